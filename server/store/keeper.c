#include "server/store/keeper.h"

#include <stdatomic.h>
#include <time.h>

#include "common/log.h"

#define COMMIT_SECONDS 3.0
#define RETRY_SECONDS 1.0

enum { TICKS_WORTH_A_BACKUP = 30 * TICKS_PER_SECOND };

struct Keeper {
    KeeperDef def; /* it owns the texts of its place */
    FileLock *lock;
    World *world;
    bool resumed;

    /* The world's thread's: */
    SaveSummary saved;
    Progress progress;
    bool is_committing;
    bool is_failing;
    Error failure;
    double last_start;
    uint64_t edits, edits_pending, edits_saved;
    SaveCounts counts;

    /* The writer's, from when `work` rings until it rings `done`: */
    Image *image;
    SaveFile *file;
    SaveSummary pending;
    bool committed;
    double commit_seconds;
    Error error;

    Thread *writer;
    Bell *work, *done;
    atomic_bool stopping;

    /* A backup has a thread of its own, so that no confirmation waits for it. */
    Thread *copier;
    atomic_bool is_copying;
    _Atomic uint64_t backups_made, backups_failed;
    double next_backup;
    int64_t backed_up_tick; /* or the one that this run began at */
};

static void copy_save(void *context) {
    Keeper *keeper = context;
    Error error;
    if (backup_make(keeper->def.save.place, (size_t)keeper->def.backups, &error)) {
        keeper->backups_made++;
    } else {
        keeper->backups_failed++;
        log_warning("no backup was made: %s", error.message);
    }
    atomic_store(&keeper->is_copying, false);
}

static void back_up_if_due(Keeper *keeper) {
    if (!keeper->def.backups || platform_now() < keeper->next_backup ||
        atomic_exchange(&keeper->is_copying, true)) {
        return;
    }
    if (keeper->copier) {
        thread_join(keeper->copier);
    }
    keeper->next_backup = platform_now() + keeper->def.backup_minutes * 60;
    keeper->backed_up_tick = keeper->pending.tick;
    keeper->copier = thread_start(copy_save, keeper);
}

/* Restarting makes none sooner, or a server that keeps failing would rotate the old ones away. */
static double first_backup_time(const KeeperDef *def) {
    Backups backups = backups_list(def->save.place);
    double interval = def->backup_minutes * 60;
    double age = backups.count ? (double)time(NULL) - backups.items[0].made : interval;
    free(backups.items);
    return platform_now() + interval - clamp(age, 0, interval);
}

static void write_commits(void *context) {
    Keeper *keeper = context;
    for (bell_wait(keeper->work); !atomic_load(&keeper->stopping); bell_wait(keeper->work)) {
        double began = platform_now();
        keeper->committed =
            save_file_commit(keeper->file, keeper->image, &keeper->pending, false, &keeper->error);
        keeper->commit_seconds = platform_now() - began;
        if (keeper->committed) {
            image_settle(keeper->image);
            back_up_if_due(keeper);
        }
        bell_ring(keeper->done);
    }
}

static void capture(Keeper *keeper) {
    image_capture(keeper->image);
    keeper->pending.tick = engine_services.tick(keeper->world);
    keeper->pending.saved_at = time(NULL);
    keeper->pending.progress = keeper->progress;
    keeper->last_start = platform_now();
}

static void start_commit(Keeper *keeper) {
    capture(keeper);
    keeper->edits_pending = keeper->edits;
    keeper->is_committing = true;
    bell_ring(keeper->work);
}

static void await_commit(Keeper *keeper) {
    if (!keeper->is_committing) {
        return;
    }
    bell_wait(keeper->done);
    keeper->is_committing = false;
    keeper->is_failing = !keeper->committed;
    if (keeper->committed) {
        keeper->saved = keeper->pending;
        keeper->edits_saved = keeper->edits_pending;
        histogram_add(&keeper->counts.seconds, keeper->commit_seconds);
    } else {
        keeper->counts.failures++;
        keeper->failure = keeper->error;
    }
}

void keeper_note_edit(Keeper *keeper) {
    keeper->edits++;
}

bool keeper_holds(const Keeper *keeper, int64_t tick) {
    return keeper->saved.tick > tick ||
           (keeper->saved.tick == tick && keeper->edits_saved == keeper->edits);
}

void keeper_tend(Keeper *keeper, bool at_once, const Progress *progress) {
    if (progress) {
        keeper->progress = *progress;
    }
    if (keeper->is_committing && !bell_has_rung(keeper->done)) {
        return;
    }
    await_commit(keeper);
    double wait = keeper->is_failing ? RETRY_SECONDS : at_once ? 0 : COMMIT_SECONDS;
    if (!keeper_holds(keeper, engine_services.tick(keeper->world)) &&
        platform_now() >= keeper->last_start + wait) {
        start_commit(keeper);
    }
}

bool keeper_flush(Keeper *keeper, Error *error) {
    await_commit(keeper);
    start_commit(keeper);
    await_commit(keeper);
    *error = keeper->failure;
    return !keeper->is_failing;
}

bool keeper_is_committing(const Keeper *keeper) {
    return keeper->is_committing;
}

void keeper_redeclare(Keeper *keeper) {
    image_redeclare(keeper->image);
}

/* It gets its name only when it is whole, so an empty file under that name is a damaged one. */
static bool create_file(Keeper *keeper, const char *path, Error *error) {
    char folder[PATH_SIZE + 16];
    char draft[PATH_SIZE + 32];
    char log[PATH_SIZE + 48];
    snprintf(folder, sizeof folder, "%s.new", path);
    snprintf(draft, sizeof draft, "%s/draft", folder);
    snprintf(log, sizeof log, "%s-wal", draft);
    platform_remove_folder(folder, &(Error){{0}});
    SaveFile *file = platform_make_folder(folder, error) ? save_file_open(draft, error) : NULL;
    bool created = file && save_file_commit(file, keeper->image, &keeper->pending, true, error);
    save_file_close(file);
    if (created && !platform_is_absent(log)) {
        created = error_set(error, "cannot write the save %s: the disk is full", path);
    }
    created = created && platform_move_file(draft, path, error);
    platform_remove_folder(folder, &(Error){{0}});
    return created;
}

/* The first commit proves that the disk takes one, and is what migrates an old save. */
static bool open_file(Keeper *keeper, Error *error) {
    SavePlace place = keeper->def.save.place;
    char path[PATH_SIZE];
    save_path(place, path);
    int found_format = keeper->pending.format;
    keeper->pending.format = save_format(&keeper->def.save)->number;
    bool migrates = keeper->resumed && found_format < keeper->pending.format;
    keeper->image = image_create(keeper->world);
    capture(keeper);
    if (migrates && !backup_before_migration(place, found_format, error)) {
        return false;
    }
    if (!keeper->resumed) {
        if (!create_file(keeper, path, error)) {
            return false;
        }
        image_settle(keeper->image);
    }
    keeper->file = save_file_open(path, error);
    if (!keeper->file ||
        !save_file_commit(keeper->file, keeper->image, &keeper->pending, migrates, error)) {
        return false;
    }
    image_settle(keeper->image);
    keeper->saved = keeper->pending;
    return true;
}

static bool find_world(Keeper *keeper, const WorldDef *def, SaveTrouble *trouble) {
    SaveSummary *summary = &keeper->pending;
    keeper->world = save_load(&keeper->def.save, def, summary, trouble);
    keeper->resumed = keeper->world != NULL;
    keeper->progress = summary->progress;
    summary->room = (int64_t)fmax((double)summary->room, (double)def->max_entities);
    if (trouble->status != SAVE_ABSENT) {
        return keeper->resumed && world_check_content(keeper->world, &trouble->error);
    }
    summary->seed = def->seed;
    keeper->world = world_create(def, &trouble->error);
    return keeper->world && world_check_content(keeper->world, &trouble->error) &&
           world_load_level(keeper->world, keeper->def.save.place.name, &trouble->error);
}

Keeper *keeper_open(const KeeperDef *def, const WorldDef *world, SaveTrouble *trouble) {
    platform_survive_size_limits();
    *trouble = (SaveTrouble){0};
    Keeper *keeper = memory_new(1, sizeof *keeper);
    keeper->def = *def;
    SavePlace *place = &keeper->def.save.place;
    *place = (SavePlace){memory_copy_text(place->folder), memory_copy_text(place->name)};
    keeper->lock = save_folder_lock(place->folder, trouble);
    if (!keeper->lock || !find_world(keeper, world, trouble) ||
        !open_file(keeper, &trouble->error)) {
        bool is_blameless = trouble->status == SAVE_FINE || trouble->status == SAVE_ABSENT;
        trouble->status = is_blameless ? SAVE_UNREACHABLE : trouble->status;
        keeper_close(keeper);
        return NULL;
    }
    trouble->status = SAVE_FINE;
    keeper->next_backup = first_backup_time(&keeper->def);
    keeper->backed_up_tick = keeper->saved.tick;
    keeper->work = bell_create();
    keeper->done = bell_create();
    keeper->writer = thread_start(write_commits, keeper);
    return keeper;
}

static void stop_threads(Keeper *keeper) {
    await_commit(keeper);
    atomic_store(&keeper->stopping, true);
    bell_ring(keeper->work);
    thread_join(keeper->writer);
    if (keeper->copier) {
        thread_join(keeper->copier);
    }
    bell_destroy(keeper->work);
    bell_destroy(keeper->done);
}

/* So that damage to a save at rest, which is where most happens, loses nothing. */
static void back_up_last_play(Keeper *keeper) {
    if (keeper->def.backups &&
        keeper->saved.tick >= keeper->backed_up_tick + TICKS_WORTH_A_BACKUP) {
        copy_save(keeper);
    }
}

void keeper_close(Keeper *keeper) {
    if (!keeper) {
        return;
    }
    if (keeper->writer) {
        stop_threads(keeper);
        back_up_last_play(keeper);
    }
    save_file_close(keeper->file);
    image_destroy(keeper->image);
    world_destroy(keeper->world);
    file_lock_release(keeper->lock);
    free((char *)keeper->def.save.place.folder);
    free((char *)keeper->def.save.place.name);
    free(keeper);
}

World *keeper_world(const Keeper *keeper) {
    return keeper->world;
}

SavePlace keeper_place(const Keeper *keeper) {
    return keeper->def.save.place;
}

bool keeper_resumed(const Keeper *keeper) {
    return keeper->resumed;
}

SaveCounts keeper_counts(const Keeper *keeper) {
    SaveCounts counts = keeper->counts;
    counts.backups = keeper->backups_made;
    counts.backup_failures = keeper->backups_failed;
    return counts;
}

const SaveSummary *keeper_saved(const Keeper *keeper) {
    return &keeper->saved;
}

const char *keeper_failure(const Keeper *keeper) {
    return keeper->is_failing ? keeper->failure.message : NULL;
}
