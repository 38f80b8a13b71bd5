#include "server/game/missions/log.h"

static void fit_log(World *world, Entity ship, void *state) {
    (void)ship;
    Log *log = state;
    log->built = log->built != 0 ? log->built : now(world);
}

static const Field log_fields[] = {
    FIELD(Log, built, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER),
    FIELD(Log, distance, FIELD_NUMBER, .max = 1e15, .seen_by = SEEN_BY_OWNER),
    FIELD(Log, kills, FIELD_INTEGER, .max = 1e9, .seen_by = SEEN_BY_OWNER),
    FIELD(Log, parts_lost, FIELD_INTEGER, .max = 1e9, .seen_by = SEEN_BY_OWNER),
    FIELD(Log, unlogged, FIELD_NUMBER, .internal = true),
};

const State log_state = {.name = "log",
                         .record = RECORD(Log, log_fields),
                         .fit = fit_log,
                         .in_scenes = SCENE_RESETS_STATE};

/* A distance that changed on every tick would be news to its owner on every tick. A ship that is
 * carried or parked flies nowhere. */
void logs_update(World *world) {
    bool is_due = (engine->tick(world) + 1) % TICKS_PER_SECOND == 0;
    StateArray all = engine->all(world, &log_state);
    for (size_t i = 0; i < all.count; i++) {
        const Form *form = form_of(world, all.entities[i]);
        Log *log = engine->write(world, all.entities[i], &log_state);
        if (form && form->physical) {
            log->unlogged += vec3_length(form->velocity) * TICK_SECONDS;
        }
        if (is_due) {
            log->distance += log->unlogged;
            log->unlogged = 0;
        }
    }
}

void log_add(World *world, Entity ship, Log more) {
    Log *log = engine->write(world, ship, &log_state);
    if (log) {
        log->kills += more.kills;
        log->parts_lost += more.parts_lost;
    }
}

void logs_declare(World *world) {
    engine->declare_state(world, &log_state);
}
