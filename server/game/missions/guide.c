/* Each pilot's next task, as a marker for a player and as an errand for an AI. */
#include <stdio.h>

#include "server/game/missions/story.h"

typedef struct {
    Entity objective;
    Entity mark;
    bool has_point; /* it then stands in for the mark */
    Vec3 point;
    bool has_next;
    Vec3 next;
    char prompt[PROMPT_SIZE];
} Guide;

#define OWN .seen_by = SEEN_BY_OWNER, INTERNAL

static const Field guide_fields[] = {
    FIELD(Guide, objective, FIELD_ENTITY, OWN), FIELD(Guide, mark, FIELD_ENTITY, OWN),
    FIELD(Guide, has_point, FIELD_FLAG, OWN),   FIELD(Guide, point, FIELD_VECTOR, OWN),
    FIELD(Guide, has_next, FIELD_FLAG, OWN),    FIELD(Guide, next, FIELD_VECTOR, OWN),
    FIELD(Guide, prompt, FIELD_TEXT, OWN),
};

static const State guide_state = {
    .name = "guide", .record = RECORD(Guide, guide_fields), .in_scenes = SCENE_OMITS_STATE};

/* What must be done comes before what must only not be lost, and both before what is optional. */
static Entity most_urgent(World *world, Entity pilot) {
    StateArray all = engine->all(world, &objective_state);
    const Objective *objectives = all.items;
    Entity best = NOBODY;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < all.count; i++) {
        const Objective *objective = &objectives[i];
        int64_t tier = 2 * objective->optional + objective_kind(objective)->is_holding_out;
        int64_t place = tier * MAX_OBJECTIVES + objective->rank;
        if (objective->status == OBJECTIVE_ACTIVE && place < least &&
            !progress_is_through(world, objective, pilot)) {
            least = place;
            best = all.entities[i];
        }
    }
    return best;
}

static void show(World *world, Entity pilot, Entity objective, const Advice *advice) {
    Guide *guide = engine->add(world, pilot, &guide_state);
    *guide = (Guide){
        objective, advice->mark, advice->has_point, advice->point, advice->has_next, advice->next,
        ""};
    snprintf(guide->prompt, sizeof guide->prompt, "%s", advice->prompt);
}

static void guide(World *world, Entity pilot, Entity ship, bool has_started) {
    Entity task = most_urgent(world, pilot);
    const Objective *objective = engine->read(world, task, &objective_state);
    Advice advice = {.drill = NO_DRILL};
    if (objective && objective_kind(objective)->advise && form_of(world, ship)) {
        objective_kind(objective)->advise(world, objective, pilot, &advice);
    }
    if (!has_started && form_of(world, ship)) {
        advice.errand = (Errand){ERRAND_REACH, .point = form_of(world, ship)->position};
    }
    if (is_player(world, pilot)) {
        show(world, pilot, task, &advice);
    }
    const Mind *mind = engine->read(world, ship, engine->mind_state);
    if (mind && mind->behaviour) {
        *(Errand *)engine->add(world, ship, &errand_state) = advice.errand;
        drill_assign(world, ship, advice.drill);
    }
}

void guide_update(World *world, bool has_started) {
    StateArray all = engine->all(world, &pilot_state);
    const Pilot *pilots = all.items;
    for (size_t i = 0; i < all.count; i++) {
        guide(world, all.entities[i], pilots[i].ship, has_started);
    }
}

void guide_declare(World *world) {
    engine->declare_state(world, &guide_state);
}
