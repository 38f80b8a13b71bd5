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

static ActionResult run_attract(const ActionCall *call) {
    const Well *well = engine->read(call->world, call->user, &well_state);
    const Form *form = form_of(call->world, call->target);
    Vec3 inward = vec3_sub(form_of(call->world, call->user)->position, form->position);
    double distance = fmax(vec3_length(inward), well->radius);
    double per_metre = well->gravity * well->radius * well->radius / pow(distance, 3);
    engine->push(call->world, call->target, vec3_scale(inward, per_metre * form->design->mass.mass),
                 VEC3_ZERO);
    return ACTION_GOES_ON;
}

void gravity_declare(World *world) {
    static const Action attract = {"attract", PHASE_ACT, .needs = {"well", "form"},
                                   .target_needs = {"form"}, .run = run_attract};
    engine->declare_state(world, &well_state);
    engine->declare_action(world, &attract);
}
