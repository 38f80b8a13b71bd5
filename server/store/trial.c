#include "server/store/trial.h"

#include <stdio.h>

#include "common/platform.h"
#include "common/platform_rehearsal.h"
#include "common/text.h"
#include "server/world/store.h"

/* Seconds of CPU. A large server's start does not wait for every career to be visited. */
#define LONGEST_VISITING 1.0
#define LONGEST_TRIAL 20.0

enum { TICKS_A_VISIT = 4 };

typedef ARRAY(Player) Visitors;

/* The engine knows no game rule, so careers are read by name. The last visitor has none. */
static Visitors list_visitors(World *world) {
    Visitors visitors = {0};
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; text_equal(stores[i]->state.name, "career") && j < stores[i]->count;
             j++) {
            Entity career = stores[i]->entities[j];
            Player player = {.number = 1};
            snprintf(player.key, sizeof player.key, "%s", world_text(world, career, "career.key"));
            text_copy_printable(player.name, sizeof player.name,
                                world_text(world, career, "career.name"));
            ARRAY_PUSH(visitors, player);
        }
    }
    ARRAY_PUSH(visitors, (Player){.number = 1, .name = "a newcomer", .key = "newcomer"});
    return visitors;
}

static void visit(World *world, const Player *player) {
    world_input(world, &(Input){.kind = INPUT_JOIN, .player = *player});
    for (int i = 0; i < TICKS_A_VISIT; i++) {
        world_tick(world);
    }
    world_dismiss_players(world);
    world_tick(world);
}

/* Before each stage it says when that is, since a crash leaves no chance to. */
static bool play(void *context, Error *when) {
    World *world = context;
    error_set(when, "at once");
    world_dismiss_players(world);
    world_tick(world);

    Visitors visitors = list_visitors(world);
    double until = platform_thread_seconds() + LONGEST_VISITING;
    for (size_t i = 0; i < visitors.count && platform_thread_seconds() < until; i++) {
        error_set(when, "when %s joins", visitors.items[i].name);
        visit(world, &visitors.items[i]);
    }
    free(visitors.items);

    error_set(when, "within a day");
    if (world_action(world, "pass_days")) {
        engine_services.invoke(world, engine_services.game(world), "pass_days",
                               &(Invocation){.amount = 1});
    }
    world_tick(world);
    return true;
}

/* The save is not to blame if no copy can be made, or if the packs are wrong. */
bool save_survives_trial(World *world, Error *error) {
    Error when;
    RehearsalResult result = platform_rehearse(play, world, LONGEST_TRIAL, &when);
    return result == REHEARSAL_PASSED || result == REHEARSAL_FAILED ||
           !world_check_content(world, &(Error){{0}}) ||
           error_set(error, "%s the game %s", result == REHEARSAL_CRASHED ? "crashes" : "hangs",
                     when.message);
}
