#include "client/shipyard/clerk.h"

#include <string.h>

#include "client/career/career_screen.h"
#include "client/career/page.h"
#include "client/shipyard/bill_card.h"
#include "common/text.h"

static const Blueprint *ship_of(const Clerk *clerk) {
    return &clerk->work.yard->ship;
}

static const char *data_of(const Clerk *clerk) {
    return clerk->work.app->services.data_folder;
}

static void show(Clerk *clerk, Screen *screen) {
    clerk->work.yard->next = (Transition){SCREEN_PUSH, screen};
}

static void await(Clerk *clerk, Screen *screen, ClerkStep first, ClerkStep second) {
    clerk->is_waiting = true;
    clerk->answer = NO_ANSWER;
    clerk->steps[0] = first;
    clerk->steps[1] = second;
    show(clerk, screen);
}

static void ask(Clerk *clerk, const Question *question, ClerkStep first, ClerkStep second) {
    await(clerk, question_screen(question, &clerk->answer), first, second);
}

static void go_on(Clerk *clerk) {
    ClerkStep step = clerk->after_saving;
    clerk->after_saving = NULL;
    if (step) {
        step(clerk);
    }
}

static void finish_saving(Clerk *clerk, bool is_saved, const Error *error) {
    if (is_saved) {
        go_on(clerk);
        return;
    }
    clerk->after_saving = NULL;
    show(clerk, detailed_message_screen("Not saved", "Your work is still in the shipyard.",
                                        error->message));
}

static void keep_both(Clerk *clerk) {
    Error error;
    finish_saving(clerk, work_save_new(&clerk->work, &error), &error);
}

static void replace(Clerk *clerk) {
    Error error;
    finish_saving(clerk, work_save_over(&clerk->work, clerk->file, &error), &error);
}

static void save_renamed(Clerk *clerk) {
    Error error;
    finish_saving(clerk, work_save_renamed(&clerk->work, &error), &error);
}

static void save_as_another(Clerk *clerk) {
    if (!own_ship_find(data_of(clerk), ship_of(clerk)->name, clerk->file)) {
        keep_both(clerk);
        return;
    }
    Question question = {"That name is taken", .answers = {"Keep both", "Replace it"}};
    snprintf(question.text, sizeof question.text, "You have a ship called “%s”, in %s.",
             ship_of(clerk)->name, clerk->file);
    ask(clerk, &question, keep_both, replace);
}

static void save_over_origin(Clerk *clerk) {
    const Origin *origin = &clerk->work.origin;
    memcpy(clerk->file, origin->file, sizeof clerk->file);
    char path[PATH_SIZE];
    own_ship_path(data_of(clerk), origin->file, path);
    Blueprint old;
    size_t size = 0;
    char *text = ship_file_load(clerk->work.app->content, path, &old, &size, &(Error){{0}});
    if (!text || origin_of(origin->file, text, size).hash != origin->hash) {
        Question question = {"The file has changed", .answers = {"Keep both", "Replace it"}};
        snprintf(question.text, sizeof question.text,
                 "Something else has written to %s since you opened it.", origin->file);
        ask(clerk, &question, keep_both, replace);
    } else if (!text_equal(old.name, ship_of(clerk)->name)) {
        Question question = {"A new name", .answers = {"Keep both", "Rename it"}};
        snprintf(question.text, sizeof question.text, "This ship was “%s”, and is now “%s”.",
                 ship_title(&old), ship_title(ship_of(clerk)));
        ask(clerk, &question, save_as_another, save_renamed);
    } else {
        replace(clerk);
    }
    blueprint_free(&old);
    free(text);
}

static void relabel(Clerk *clerk, const char *name, const char *maker) {
    const Blueprint *ship = ship_of(clerk);
    if (!text_equal(name, ship->name) || !text_equal(maker, ship->maker)) {
        Blueprint changed = blueprint_copy(ship);
        text_copy_printable(changed.name, sizeof changed.name, name);
        text_copy_printable(changed.maker, sizeof changed.maker, maker);
        yard_edit(clerk->work.yard, changed, "Rename");
        work_follow(&clerk->work);
    }
}

void clerk_rename(Clerk *clerk, const char *name) {
    relabel(clerk, name, ship_of(clerk)->maker);
}

static void save_under_new_name(Clerk *clerk) {
    const char *maker = ship_of(clerk)->maker;
    relabel(clerk, clerk->name, maker[0] ? maker : clerk->work.app->profile.name);
    save_as_another(clerk);
}

void clerk_save_as(Clerk *clerk) {
    memcpy(clerk->name, ship_of(clerk)->name, sizeof clerk->name);
    await(clerk, save_as_screen(clerk->name, !ship_of(clerk)->maker[0], &clerk->answer),
          save_under_new_name, NULL);
}

void clerk_save(Clerk *clerk) {
    work_check_origin(&clerk->work);
    if (clerk->work.origin.file[0]) {
        save_over_origin(clerk);
    } else if (ship_of(clerk)->name[0] && ship_of(clerk)->maker[0]) {
        save_as_another(clerk);
    } else {
        clerk_save_as(clerk);
    }
}

/* Takes the step once the work is safe, or given up. */
static void put_work_away(Clerk *clerk, ClerkStep step, ClerkStep without_saving) {
    work_check_origin(&clerk->work);
    if (!work_is_unsaved(&clerk->work)) {
        step(clerk);
        return;
    }
    clerk->after_saving = step;
    Question question = {"Unsaved changes", .answers = {"Save", "Discard the changes"}};
    snprintf(question.text, sizeof question.text, "“%s” has changes that are not saved.",
             ship_title(ship_of(clerk)));
    ask(clerk, &question, clerk_save, without_saving);
}

static void start_anew(Clerk *clerk) {
    work_open_new(&clerk->work);
}

void clerk_new(Clerk *clerk) {
    put_work_away(clerk, start_anew, go_on);
}

static void open_path(Clerk *clerk) {
    Error error;
    if (!work_open(&clerk->work, clerk->path, &error)) {
        show(clerk, message_screen("Cannot open it", error.message));
    }
}

static void open_chosen(Clerk *clerk) {
    put_work_away(clerk, open_path, go_on);
}

void clerk_open(Clerk *clerk) {
    await(clerk, open_ship_screen(clerk->work.app, clerk->path, &clerk->answer), open_chosen, NULL);
}

static void leave(Clerk *clerk) {
    clerk->work.yard->next = (Transition){SCREEN_POP, NULL};
}

static void discard_and_leave(Clerk *clerk) {
    draft_discard(&clerk->work.draft);
    leave(clerk);
}

void clerk_leave(Clerk *clerk) {
    put_work_away(clerk, leave, discard_and_leave);
}

/* Unsaved work stays in its draft, which the next visit finds. */
static void launch(Clerk *clerk) {
    const Work *work = &clerk->work;
    Network *network = work->app->services.network;
    flown_ship_change(clerk->docked, work->text, &work->origin, work->app);
    network->request(network, "undock", NULL);
    if (replica_number(replica_player(work->app->link.replica), "course.goal", -1) >= 0) {
        network->request(network, "travel", NULL); /* as a launch from the career's pages does */
    }
    leave(clerk);
}

static void send_refit(Clerk *clerk) {
    await(clerk, refit_screen(&clerk->work, &clerk->answer), launch, NULL);
}

/* Nothing is spent unasked, and a design that cannot be paid for can wait. */
static void settle_bill(Clerk *clerk) {
    YardBill bill = yard_bill(clerk->work.app, ship_of(clerk));
    char total[48];
    char purse[48];
    credits_format(total, sizeof total, bill.total);
    credits_format(purse, sizeof purse, bill.purse);
    Question question = {"The bill", .answers = {"Pay and launch"}};
    snprintf(question.text, sizeof question.text,
             "Building “%s” costs %s, and you have %s. Parts that are left over join your spares.",
             ship_title(ship_of(clerk)), total, purse);
    if (bill.total > bill.purse) {
        question.title = "You cannot pay for it yet";
        question.answers[0] = "Save the design for later";
        snprintf(question.text, sizeof question.text, "Building “%s” costs %s, and you have %s.",
                 ship_title(ship_of(clerk)), total, purse);
        ask(clerk, &question, clerk_save, NULL);
    } else if (bill.total > 0) {
        ask(clerk, &question, send_refit, NULL);
    } else {
        send_refit(clerk);
    }
}

/* The server names a ship that has no name after its file. */
static bool write_test_ship(Clerk *clerk, Error *error) {
    const Design *design = blueprint_build(clerk->work.app->content, ship_of(clerk), error);
    bool can_fly = design != NULL;
    design_release(design);
    snprintf(clerk->path, sizeof clerk->path, "%s/test-flight/Unnamed ship.yaml", data_of(clerk));
    char *text = blueprint_write(ship_of(clerk), NULL);
    can_fly = can_fly && platform_write_file(clerk->path, text, WRITE_HASTILY, error) == WRITE_DONE;
    free(text);
    return can_fly;
}

void clerk_fly(Clerk *clerk) {
    Error error;
    if (ship_of(clerk)->parts.count == 0) {
        error_set(&error, "it has no parts; start with a cockpit");
        work_warn(&clerk->work, "It cannot fly yet", &error);
    } else if (clerk->docked && career_is_played(clerk->work.app)) {
        settle_bill(clerk);
    } else if (clerk->docked) {
        send_refit(clerk);
    } else if (write_test_ship(clerk, &error)) {
        Trip trip = {
            .scenario = TEST_SCENARIO, .ship = clerk->path, .test_of = clerk->work.origin.file};
        show(clerk, connecting_screen(&trip));
    } else {
        work_warn(&clerk->work, "It cannot fly yet", &error);
    }
}

void clerk_attend(Clerk *clerk) {
    App *app = clerk->work.app;
    if (clerk->is_waiting) {
        clerk->is_waiting = false;
        work_check_origin(&clerk->work);
        if (clerk->answer == NO_ANSWER) {
            clerk->after_saving = NULL;
        } else {
            clerk->steps[clerk->answer](clerk);
        }
    } else if (app->dropped[0]) {
        memcpy(clerk->path, app->dropped, sizeof clerk->path);
        app->dropped[0] = '\0';
        open_chosen(clerk);
    }
}
