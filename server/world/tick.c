#include "common/log.h"
#include "common/platform.h"
#include "server/world/private.h"

enum { TICKS_BETWEEN_SWEEPS = 10 * TICKS_PER_SECOND };

static void end_stage(World *world, TickStage stage) {
    double now = platform_now();
    world->stage_seconds[stage] = now - world->stage_began;
    world->stage_began = now;
}

double world_stage_seconds(const World *world, TickStage stage) {
    return world->stage_seconds[stage];
}

static void run_phase(World *world, Phase phase) {
    modules_frame(world, phase);
    actions_run(world, phase);
}

static void decide_and_act(World *world) {
    forms_refresh(world);
    world->bodies_pinned = true;
    world->frozen = true;
    behaviours_run(world);
    run_phase(world, PHASE_DECIDE);
    end_stage(world, TICK_DECIDE);
    run_phase(world, PHASE_ACT);
    end_stage(world, TICK_ACT);
    world->frozen = false;
    freezer_thaw(&world->freezer);
}

static void change_level(World *world) {
    Error error;
    if (!world_load_level(world, world->next_scenario, &error)) {
        log_error("%s", error.message);
    }
    world->next_scenario[0] = '\0';
}

static void finish(World *world) {
    actions_tidy(world);
    spaces_let_go(world);
    entities_reap(world);
    if (world->next_scenario[0]) {
        change_level(world);
    }
    if (++world->tick % TICKS_BETWEEN_SWEEPS == 0) {
        catalogue_sweep(world);
    }
}

static void run_tick(World *world) {
    world->stage_began = platform_now();
    if (!world->was_edited) {
        world->effects.count = 0;
        world->notices.count = 0;
    }
    world->was_edited = false;
    world->refusals.count = 0;
    inputs_take(world);
    end_stage(world, TICK_INPUTS);
    decide_and_act(world);
    forms_step(world);
    spaces_carry(world);
    end_stage(world, TICK_PHYSICS);
    run_phase(world, PHASE_HITS);
    end_stage(world, TICK_HITS);
    world->bodies_pinned = false;
    run_phase(world, PHASE_RULES);
    end_stage(world, TICK_RULES);
    finish(world);
    end_stage(world, TICK_TIDY);
}

void world_tick(World *world) {
    WorldWatcher watcher = world->watcher;
    if (watcher.tick_begins) {
        inputs_merge(world);
        watcher.tick_begins(watcher.context, world->inputs.items, world->inputs.count);
    }
    run_tick(world);
    world->touched = false;
    if (watcher.tick_ended) {
        watcher.tick_ended(watcher.context);
    }
}

void world_watch(World *world, WorldWatcher watcher) {
    world->watcher = watcher;
    world->touched = false;
}

bool world_was_touched(const World *world) {
    return world->touched;
}

bool world_tick_strictly(World *world, Error *error) {
    error->message[0] = '\0';
    world->spawn_error = error;
    world_tick(world);
    world->spawn_error = NULL;
    return !error->message[0];
}

const Refusal *world_refusals(const World *world, size_t *count) {
    *count = world->refusals.count;
    return world->refusals.items;
}

const Effect *world_effects(const World *world, size_t *count) {
    *count = world->effects.count;
    return world->effects.items;
}

const Topic *world_notice_topics(const World *world) {
    return world->topics.items;
}

const Notice *world_notices(const World *world, size_t *count) {
    *count = world->notices.count;
    return world->notices.items;
}
