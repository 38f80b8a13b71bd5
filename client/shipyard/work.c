#include "client/shipyard/work.h"

#include <string.h>

#include "common/files.h"
#include "common/log.h"
#include "common/text.h"

static const char STARTER[] = "courier"; /* small, and made of parts that fit many others */
static const double NEWS_SECONDS = 6;
static const double WELCOME_SECONDS = 20;

static const char *data_of(const Work *work) {
    return work->app->services.data_folder;
}

static void work_tell(Work *work, double seconds, const char *news) {
    error_set(&work->news, "%s", news);
    work->is_bad_news = false;
    work->news_until = work->app->now + seconds;
    log_info("%s", work->news.message);
}

void work_warn(Work *work, const char *what, Error *cause) {
    error_set(cause, "%s: %s", what, cause->message);
    work_tell(work, 2 * NEWS_SECONDS, cause->message);
    work->is_bad_news = true;
}

static void write_text(Work *work) {
    free(work->text);
    work->text = blueprint_write_portable(work->app->content, &work->yard->ship, NULL);
    work->revision = work->yard->revision;
}

bool work_is_unsaved(const Work *work) {
    return !work->safe_text || !text_equal(work->text, work->safe_text);
}

static void keep_draft(Work *work) {
    Error error;
    if (!work_is_unsaved(work)) {
        draft_discard(&work->draft);
    } else if (!draft_write(&work->draft, data_of(work), work->text, &work->origin, &error)) {
        work_warn(work, "This work would not survive a crash", &error);
    }
}

void work_follow(Work *work) {
    if (work->revision != work->yard->revision) {
        work->news_until = 0;
        write_text(work);
        keep_draft(work);
    }
}

static void set_safe_text(Work *work, const char *text) {
    free(work->safe_text);
    work->safe_text = text ? memory_copy_text(text) : NULL;
}

static void take_up(Work *work, Blueprint ship, Origin origin) {
    yard_open(work->yard, ship);
    work->origin = origin;
    work->news_until = 0;
    write_text(work);
    log_info("building: %s", ship_title(&work->yard->ship));
}

static void start_from(Work *work, Blueprint ship, Origin origin) {
    take_up(work, ship, origin);
    set_safe_text(work, work->text);
    draft_discard(&work->draft);
}

/* It becomes the player's, under another name. */
static void start_from_stock(Work *work, Blueprint ship) {
    char name[2 * CONTENT_NAME_SIZE];
    snprintf(name, sizeof name, "My %s", ship.name);
    text_copy_printable(ship.name, sizeof ship.name, ship.name[0] ? name : "");
    text_copy_printable(ship.maker, sizeof ship.maker, work->app->profile.name);
    ship.description[0] = '\0';
    start_from(work, ship, (Origin){0});
}

void work_open_new(Work *work) {
    start_from_stock(work, blueprint_empty());
}

bool work_open(Work *work, const char *request, Error *error) {
    const Content *content = work->app->content;
    if (!design_names_file(request)) {
        start_from_stock(work, blueprint_of_design(content_design(content, request, NULL)));
        return true;
    }
    Blueprint ship;
    size_t size = 0;
    char *text = ship_file_load(content, request, &ship, &size, error);
    if (!text) {
        return false;
    }
    const char *file = own_ship_file(data_of(work), request);
    start_from(work, ship, file ? origin_of(file, text, size) : (Origin){0});
    free(text);
    return true;
}

/* Among the ships it is in sight, and can be mended or deleted. */
static void shelve_unreadable_draft(Work *work, Error *cause) {
    size_t size = 0;
    char *text = file_read(work->draft.path, DOCUMENT_MAX_BYTES, &size, &(Error){{0}});
    char file[SHIP_FILE_SIZE];
    if (text && own_ship_add(data_of(work), "unsaved", text, file, &(Error){{0}})) {
        error_set(cause, "%s. It is kept among your ships as %s", cause->message, file);
        draft_discard(&work->draft);
    }
    draft_leave(&work->draft);
    free(text);
}

/* False with no error if there is none to restore. */
static bool restore_draft(Work *work, const char *text, Error *error) {
    Blueprint ship;
    Origin origin;
    if (!draft_take_left(&work->draft, data_of(work), text)) {
        return false;
    }
    if (!draft_read(&work->draft, work->app->content, &ship, &origin, error)) {
        shelve_unreadable_draft(work, error);
        return false;
    }
    take_up(work, ship, origin);
    return true;
}

static bool open_last_saved(Work *work) {
    FolderEntries files = own_ships_list(data_of(work));
    bool is_open = false;
    for (size_t i = 0; i < files.count && !is_open; i++) {
        char path[PATH_SIZE];
        own_ship_path(data_of(work), files.items[i].name, path);
        is_open = work_open(work, path, &(Error){{0}});
    }
    free(files.items);
    return is_open;
}

void work_resume(Work *work) {
    Error error = {{0}};
    if (restore_draft(work, NULL, &error)) {
        work_tell(work, NEWS_SECONDS, "Your unsaved work is as you left it.");
    } else if (!open_last_saved(work)) {
        start_from_stock(work,
                         blueprint_of_design(content_design(work->app->content, STARTER, NULL)));
        work_tell(work, WELCOME_SECONDS,
                  "This ship is yours to change. Add a part from the left, and press F5 to fly it. "
                  "New starts from nothing.");
    }
    if (error.message[0]) {
        work_warn(work, "Your unsaved work cannot be opened", &error);
    }
}

/* Reading it again gives our own packs' parts, unless the server has some that they lack. */
static Blueprint blueprint_of_avatar(const App *app) {
    const Design *design = replica_design(replica_avatar(app->link.replica));
    Blueprint theirs = design ? blueprint_of_design(design) : blueprint_empty();
    size_t size = 0;
    char *text = blueprint_write(&theirs, &size);
    Blueprint ours;
    bool is_known = blueprint_read(app->content, "", text, size, &ours, &(Error){{0}});
    free(text);
    blueprint_free(is_known ? &theirs : &ours);
    return is_known ? ours : theirs;
}

void work_open_flown(Work *work, const FlownShip *flown) {
    Blueprint ship;
    Error ignored;
    const char *name = replica_text(replica_player(work->app->link.replica), "yard_stock.name");
    if (!flown->text && name[0]) {
        /* A career's ship is the player's own already, and keeps its name. */
        ship = blueprint_of_avatar(work->app);
        text_copy_printable(ship.name, sizeof ship.name, name);
        start_from(work, ship, (Origin){0});
    } else if (!flown->text) {
        start_from_stock(work, blueprint_of_avatar(work->app));
    } else if (!restore_draft(work, flown->text, &ignored)) {
        bool is_known =
            blueprint_read(work->app->content, "", flown->text, flown->size, &ship, &ignored);
        start_from(work, is_known ? ship : blueprint_of_avatar(work->app), flown->origin);
    }
}

void work_close(Work *work) {
    work_follow(work);
    draft_leave(&work->draft);
    free(work->text);
    free(work->safe_text);
}

void work_check_origin(Work *work) {
    char path[PATH_SIZE];
    own_ship_path(data_of(work), work->origin.file, path);
    if (work->origin.file[0] && platform_is_absent(path)) {
        work->origin = (Origin){0};
        set_safe_text(work, NULL);
        keep_draft(work);
    }
}

/* Any log under that file's name was another ship's. */
static void note_saved(Work *work, const char *file, ShipLog log) {
    ship_log_forget(data_of(work), file);
    ship_log_add(data_of(work), file, log);
    work->origin = origin_of(file, work->text, strlen(work->text));
    set_safe_text(work, work->text);
    draft_discard(&work->draft);
    char path[PATH_SIZE];
    own_ship_path(data_of(work), work->origin.file, path);
    Error news;
    error_set(&news, "Saved as %s", path);
    work_tell(work, NEWS_SECONDS, news.message);
}

static bool check_size(const Work *work, Error *error) {
    return strlen(work->text) <= DOCUMENT_MAX_BYTES ||
           error_set(error, "with its custom parts, the file would be over the limit of %d KiB",
                     DOCUMENT_MAX_BYTES / 1024);
}

static bool add_ship(Work *work, ShipLog log, Error *error) {
    char file[SHIP_FILE_SIZE];
    if (!check_size(work, error) ||
        !own_ship_add(data_of(work), work->yard->ship.name, work->text, file, error)) {
        return false;
    }
    note_saved(work, file, log);
    return true;
}

bool work_save_new(Work *work, Error *error) {
    return add_ship(work, (ShipLog){0}, error);
}

bool work_save_renamed(Work *work, Error *error) {
    Origin old = work->origin;
    return add_ship(work, ship_log_load(data_of(work), old.file), error) &&
           (text_equal(old.file, work->origin.file) ||
            own_ship_delete(data_of(work), old.file, error));
}

bool work_save_over(Work *work, const char *file, Error *error) {
    char path[PATH_SIZE];
    own_ship_path(data_of(work), file, path);
    if (!check_size(work, error) ||
        platform_write_file(path, work->text, WRITE_OVER, error) != WRITE_DONE) {
        return false;
    }
    bool is_same_ship = text_equal(file, work->origin.file);
    note_saved(work, file, is_same_ship ? ship_log_load(data_of(work), file) : (ShipLog){0});
    return true;
}
