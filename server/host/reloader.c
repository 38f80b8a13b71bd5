#include "server/host/reloader.h"

#include <string.h>

#include "common/content/changes.h"
#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"
#include "server/host/watcher.h"
#include "server/net/oversight.h"

/* An editor that empties a file and then writes it may take this long over it. */
#define BENEFIT_OF_DOUBT 0.25

struct Reloader {
    World *world;
    NetServer *net;
    char base[PATH_SIZE];
    Words mods;
    Watcher *watcher;     /* NULL unless it watches */
    PackReading *reading; /* NULL unless one is under way */
    bool is_due;
    int64_t begun, ended, asked; /* the numbers of readings */
    double began_at;
    ReloadOutcome outcome;
    double tells_at;   /* when its refusal is to be told; 0 if it has been */
    Error last_logged; /* "" while the files are sound */
};

static Watcher *watch_packs(const Reloader *reloader) {
    const char *paths[MAX_WORDS + 1] = {reloader->base};
    memcpy(paths + 1, reloader->mods.items, reloader->mods.count * sizeof *paths);
    log_info("watching the packs: files are taken up as they are saved");
    return watcher_open(paths, reloader->mods.count + 1);
}

Reloader *reloader_open(World *world, NetServer *net, const Words *mods, bool watches) {
    Reloader *reloader = memory_new(1, sizeof *reloader);
    reloader->world = world;
    reloader->net = net;
    platform_installed_path(reloader->base, "share/driftyard/base");
    for (size_t i = 0; mods && i < mods->count; i++) {
        reloader->mods.items[reloader->mods.count++] = memory_copy_text(mods->items[i]);
    }
    reloader->watcher = watches ? watch_packs(reloader) : NULL;
    reloader->is_due = watches; /* a file may have been saved while the world was being made */
    return reloader;
}

void reloader_add_pack(Reloader *reloader, const char *path) {
    Words *mods = &reloader->mods;
    char wanted[PATH_SIZE];
    platform_absolute_path(wanted, path);
    for (size_t i = 0; i < mods->count; i++) {
        char known[PATH_SIZE];
        platform_absolute_path(known, mods->items[i]);
        if (text_equal(known, wanted) || mods->count == MAX_WORDS) {
            return;
        }
    }
    mods->items[mods->count++] = memory_copy_text(path);
    if (reloader->watcher) {
        watcher_close(reloader->watcher);
        reloader->watcher = watch_packs(reloader);
        reloader->is_due = true;
    }
}

void reloader_reconsider(Reloader *reloader) {
    reloader->is_due |= reloader->watcher && (reloader->outcome.is_refused || reloader->reading);
}

static void paths_free(Paths *paths) {
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->items[i]);
    }
    free(paths->items);
}

static void forget_outcome(Reloader *reloader) {
    paths_free(&reloader->outcome.changed);
    paths_free(&reloader->outcome.removed);
    reloader->outcome = (ReloadOutcome){0};
}

void reloader_close(Reloader *reloader) {
    if (!reloader) {
        return;
    }
    if (reloader->reading) {
        Renewal *unused = NULL;
        pack_reading_finish(reloader->reading, &unused, &(Error){{0}});
        renewal_destroy(unused);
    }
    watcher_close(reloader->watcher);
    forget_outcome(reloader);
    for (size_t i = 0; i < reloader->mods.count; i++) {
        free((char *)reloader->mods.items[i]);
    }
    free(reloader);
}

int64_t reloader_ask(Reloader *reloader) {
    reloader->is_due = true;
    reloader->asked = reloader->begun + 1;
    return reloader->asked;
}

const ReloadOutcome *reloader_outcome(const Reloader *reloader, int64_t ticket) {
    return reloader->ended >= ticket ? &reloader->outcome : NULL;
}

/* If the sentence begins with a pack's path, the same from that pack's own name on. */
static const char *from_name_of(const char *pack, const char *sentence) {
    size_t length = strlen(pack);
    if (strncmp(sentence, pack, length) != 0) {
        return sentence;
    }
    while (length && pack[length - 1] == '/') {
        length--;
    }
    while (length && pack[length - 1] != '/') {
        length--;
    }
    return sentence + length;
}

/* A notice is short, and the cause comes last. */
static void show(const Reloader *reloader, const char *kind, const char *sentence) {
    sentence = from_name_of(reloader->base, sentence);
    for (size_t i = 0; i < reloader->mods.count; i++) {
        sentence = from_name_of(reloader->mods.items[i], sentence);
    }
    Notice notice = {0};
    text_copy_printable(notice.kind, sizeof notice.kind, kind);
    text_copy_printable(notice.text, sizeof notice.text, sentence);
    net_server_notify_admins(reloader->net, &notice);
}

/* A log that is kept inside a pack would otherwise set off one reading after another. */
static void tell_refusal(Reloader *reloader) {
    const Error *cause = &reloader->outcome.sentence;
    if (reloader->ended == reloader->asked ||
        !text_equal(cause->message, reloader->last_logged.message)) {
        log_event(LOG_ERROR, "reload_refused", NULL, "%s (the game keeps what it had)",
                  cause->message);
    }
    show(reloader, "mistake", cause->message);
    reloader->last_logged = *cause;
    reloader->tells_at = 0;
}

static void tell_success(Reloader *reloader) {
    const ReloadOutcome *outcome = &reloader->outcome;
    size_t count = outcome->changed.count + outcome->removed.count;
    if (count || reloader->last_logged.message[0]) {
        log_event(LOG_INFO, "reloaded",
                  LOG_FIELDS({"files", .number = (double)count},
                             {"milliseconds",
                              .number = round((platform_now() - reloader->began_at) * 1000)}),
                  "%s", outcome->sentence.message);
        show(reloader, "reload", outcome->sentence.message);
    }
    reloader->last_logged.message[0] = '\0';
}

/* Its sentence becomes the first of the files, and how many more there are. */
static void list_changes(ReloadOutcome *outcome, const Content *old, const Content *content) {
    FileChanges changes = content_changes(old, content);
    for (size_t i = 0; i < changes.count; i++) {
        char path[PATH_SIZE];
        text_copy_printable(path, sizeof path, changes.items[i].file->path);
        if (changes.items[i].file->layer) {
            *strrchr(path, '/') = '\0'; /* it is known by the item that it extends */
        }
        Paths *paths = changes.items[i].is_gone ? &outcome->removed : &outcome->changed;
        ARRAY_PUSH(*paths, memory_copy_text(path));
        if (i == 0) {
            error_set(&outcome->sentence, changes.count > 1 ? "%s and %zu more" : "%s", path,
                      changes.count - 1);
        }
    }
    free(changes.items);
}

static bool take_up(World *world, Renewal *renewal, ReloadOutcome *outcome) {
    Error *sentence = &outcome->sentence;
    Error cause;
    list_changes(outcome, world_content(world), renewal_content(renewal));
    if (!world_renew(world, renewal, &cause)) {
        return error_set(sentence, "%s: %s", sentence->message, cause.message);
    }
    error_set(sentence, "%s %s.", outcome->changed.count ? "Reloaded" : "Removed",
              sentence->message);
    return true;
}

static void end_reading(Reloader *reloader) {
    ReloadOutcome *outcome = &reloader->outcome;
    Renewal *renewal = NULL;
    forget_outcome(reloader);
    outcome->is_refused = !pack_reading_finish(reloader->reading, &renewal, &outcome->sentence) ||
                          (renewal && !take_up(reloader->world, renewal, outcome));
    reloader->reading = NULL;
    reloader->ended = reloader->begun;
    if (outcome->is_refused) {
        reloader->tells_at =
            platform_now() + (reloader->ended == reloader->asked ? 0 : BENEFIT_OF_DOUBT);
    } else if (renewal) {
        net_server_note_edit(reloader->net);
        tell_success(reloader);
    } else {
        error_set(&outcome->sentence, "The files are as the game has them.");
        tell_success(reloader);
    }
    renewal_destroy(renewal);
}

/* One that was read in the middle of a save is passed over: the next reading decides. */
static void tend_refusal(Reloader *reloader) {
    bool was_asked = reloader->ended == reloader->asked;
    if (!was_asked && (reloader->is_due || watcher_is_stirred(reloader->watcher))) {
        reloader->tells_at = 0;
    } else if (platform_now() >= reloader->tells_at) {
        tell_refusal(reloader);
    }
}

void reloader_tend(Reloader *reloader) {
    if (reloader->watcher && watcher_take_change(reloader->watcher)) {
        reloader->is_due = true;
    }
    if (reloader->reading && pack_reading_is_done(reloader->reading)) {
        end_reading(reloader);
    }
    if (reloader->tells_at > 0) {
        tend_refusal(reloader);
    }
    if (!reloader->reading && reloader->is_due) {
        reloader->is_due = false;
        reloader->begun++;
        reloader->began_at = platform_now();
        reloader->reading = pack_reading_start(reloader->world, &reloader->mods);
    }
}
