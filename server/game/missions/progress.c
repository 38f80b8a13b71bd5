/* Objectives that each pilot meets alone, in steps, and the contests that they make. */
#include <stdio.h>

#include "server/game/missions/story.h"

static const Field a_number[] = {VALUE(double, FIELD_NUMBER)};

static const Field progress_fields[] = {
    LIST_FIELD(Progress, steps, a_number, .seen_by = SEEN_BY_OWNER, INTERNAL),
    FIELD(Progress, standing, FIELD_NUMBER, SHOWN, INTERNAL),
    FIELD(Progress, result, FIELD_TEXT, SHOWN, INTERNAL),
};

static const State progress_state = {.name = "progress",
                                     .record = RECORD(Progress, progress_fields),
                                     .in_scenes = SCENE_OMITS_STATE};

size_t progress_step(World *world, const Objective *objective, Entity pilot) {
    const Progress *progress = engine->read(world, pilot, &progress_state);
    size_t rank = (size_t)objective->rank;
    return progress && rank < progress->steps.count ? (size_t)progress->steps.items[rank] : 0;
}

bool progress_is_through(World *world, const Objective *objective, Entity pilot) {
    return objective->steps && progress_step(world, objective, pilot) >= (size_t)objective->steps;
}

static double *steps_taken(Progress *progress, const Objective *objective) {
    while (progress->steps.count <= (size_t)objective->rank) {
        progress->steps.items[progress->steps.count++] = 0;
    }
    return &progress->steps.items[objective->rank];
}

/* Of two who have taken as many steps, the one who did so sooner stands higher. */
static void post_result(const Task *task, Progress *progress, double steps) {
    const Objective *objective = task->objective;
    double seconds = now(task->world) - objective->changed_at;
    long hundredths = lround(seconds * 100);
    progress->standing = steps + 1 / (2 + seconds);
    if (steps < (double)objective->steps) {
        snprintf(progress->result, sizeof progress->result, "%.0f / %d", steps,
                 (int)objective->steps);
    } else {
        snprintf(progress->result, sizeof progress->result, "%d:%02d.%02d",
                 (int)(hundredths / 6000), (int)(hundredths / 100 % 60), (int)(hundredths % 100));
    }
}

static void advance(const Task *task, Entity pilot, StepJudge judge) {
    World *world = task->world;
    Progress *progress = engine->add(world, pilot, &progress_state);
    double *steps = steps_taken(progress, task->objective);
    double whole = floor(*steps);
    Entity ship = ship_of(world, pilot);
    if (whole < (double)task->objective->steps && form_of(world, ship)) {
        *steps = fmin(*steps + judge(task, pilot, ship, (size_t)whole), whole + 1);
    }
    if (task->objective->contest && (*steps >= whole + 1 || !progress->result[0])) {
        post_result(task, progress, floor(*steps));
    }
}

/* Bots do not learn a player's lessons for it, but they may win a contest. */
static void note_first(const Task *task, Entity pilot) {
    Objective *objective = task->objective;
    if (objective->closes_at == 0 && (objective->contest || is_player(task->world, pilot))) {
        objective->closes_at = now(task->world) + fmax(objective->wait, TICK_SECONDS / 2);
        if (objective->contest) {
            mission_crown(task->world, pilot);
        }
    }
}

Verdict progress_judge(const Task *task, size_t steps, StepJudge judge) {
    World *world = task->world;
    Objective *objective = task->objective;
    objective->steps = (int64_t)steps;
    bool anyone_is_behind = false;
    Entities pilots = entities_in_order(world, &pilot_state);
    for (size_t i = 0; i < pilots.count; i++) {
        Entity pilot = pilots.items[i];
        advance(task, pilot, judge);
        if (progress_is_through(world, objective, pilot)) {
            note_first(task, pilot);
        } else {
            anyone_is_behind |= is_player(world, pilot) && pilot_is_in_play(world, pilot);
        }
    }
    free(pilots.items);
    bool is_over = !anyone_is_behind || now(world) >= objective->closes_at;
    return objective->closes_at > 0 && is_over ? VERDICT_MET : VERDICT_OPEN;
}

void progress_declare(World *world) {
    engine->declare_state(world, &progress_state);
}
