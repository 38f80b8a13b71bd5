/* A gravity well is an action that a form aims at a whole space. */
#include "server/game/places/places.h"

typedef struct {
    double gravity; /* m/s² at `radius`; it falls as the square outside, and in a line inside */
    double radius;
} Well;

static const Field well_fields[] = {
    FIELD(Well, gravity, FIELD_NUMBER, .initial = 10, .max = 1e4),
    FIELD(Well, radius, FIELD_NUMBER, .initial = 100, .min = 1, .max = 1e9),
};

static const State well_state = {.name = "well", .record = RECORD(Well, well_fields)};

static Vec3 pull_of(World *world, Entity source, Vec3 point) {
    const Well *well = engine->read(world, source, &well_state);
    Vec3 inward = vec3_sub(form_of(world, source)->position, point);
    double distance = fmax(vec3_length(inward), well->radius);
    return vec3_scale(inward, well->gravity * well->radius * well->radius / pow(distance, 3));
}

Vec3 gravity_on(World *world, Entity entity) {
    StateArray all = engine->all(world, &well_state);
    Vec3 pull = VEC3_ZERO;
    for (size_t i = 0; i < all.count; i++) {
        Entity source = all.entities[i];
        if (form_of(world, source) && share_a_space(world, entity, source) &&
            engine->current(world, source, "attract")) {
            pull = vec3_add(pull, pull_of(world, source, form_of(world, entity)->position));
        }
    }
    return pull;
}

static ActionResult run_attract(const ActionCall *call) {
    const Form *form = form_of(call->world, call->target);
    Vec3 pull = pull_of(call->world, call->user, form->position);
    engine->push(call->world, call->target, vec3_scale(pull, form->design->mass.mass), VEC3_ZERO);
    return ACTION_GOES_ON;
}

void gravity_declare(World *world) {
    static const Action attract = {"attract", PHASE_ACT, .needs = {"well", "form"},
                                   .target_needs = {"form"}, .run = run_attract};
    engine->declare_state(world, &well_state);
    engine->declare_action(world, &attract);
}
