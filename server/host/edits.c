/* Declarations cannot say all that a module takes for granted, so an edit is first tried where a
 * crash does no harm. */
#include "common/platform.h"
#include "common/platform_rehearsal.h"
#include "server/host/host.h"
#include "server/world/edit.h"

/* The players wait meanwhile. A copy plays on for a second, or as far as it gets in this time. */
#define PLAYING_SECONDS 0.01
#define LONGEST_REHEARSAL 0.5

enum { FEWEST_TICKS = 3 };

typedef struct {
    World *world;
    const WorldEdit *edit;
} Trial;

static bool try_edit(void *context, Error *error) {
    const Trial *trial = context;
    world_watch(trial->world, (WorldWatcher){0});
    if (!world_edit(trial->world, trial->edit, NULL, error)) {
        return false;
    }
    double until = platform_thread_seconds() + PLAYING_SECONDS;
    for (int i = 0; i < FEWEST_TICKS || (i < TICKS_PER_SECOND && platform_thread_seconds() < until);
         i++) {
        world_tick(trial->world);
    }
    return true;
}

static bool survives(World *world, const WorldEdit *edit, Error *error) {
    switch (platform_rehearse(try_edit, &(Trial){world, edit}, LONGEST_REHEARSAL, error)) {
    case REHEARSAL_CRASHED:
        return error_set(error, "that crashed a copy of the game, so it was not done");
    case REHEARSAL_OVERRAN:
        return error_set(error, "that would hold up the game for over %g s, so it was not done",
                         LONGEST_REHEARSAL);
    case REHEARSAL_FAILED:
        return false;
    default:
        return true;
    }
}

/* Moves come in every frame, and do nothing that flying could not. */
bool host_edit(Host *host, const WorldEdit *edit, Entity *edited, Error *error) {
    bool is_harmless = edit->kind == EDIT_MOVE || edit->kind == EDIT_TURN;
    if (!(is_harmless || survives(host->world, edit, error)) ||
        !world_edit(host->world, edit, edited, error)) {
        return false;
    }
    net_server_note_edit(host->net);
    if (host->keeper) {
        keeper_note_edit(host->keeper);
    }
    return true;
}
