/* In a crowded world a fighter makes up its mind only every few ticks, which is still far quicker
 * than it reacts. In between, it keeps its hands where they were. */
#include "server/game/ai/ai.h"

enum { CROWD = 100 /* minds */ };

typedef struct {
    int64_t until; /* the tick of its next decision */
    Vec3 thrust;   /* its controls', in world axes */
} Intent;

static const Field intent_fields[] = {
    FIELD(Intent, until, FIELD_INTEGER),
    FIELD(Intent, thrust, FIELD_VECTOR),
};

static const State intent_state = {.name = "intent",
                                   .record = RECORD(Intent, intent_fields),
                                   .of_form = true,
                                   .in_scenes = SCENE_OMITS_STATE};

/* The next decision falls on its own turn, as do all its slower thoughts. */
void intent_settle(const Craft *craft) {
    World *world = craft->world;
    if (engine->all(world, engine->mind_state).count <= CROWD) {
        return;
    }
    const Controls *controls = engine->read(world, craft->self, engine->controls_state);
    int64_t tick = engine->tick(world);
    int64_t since_turn = (tick + identity_of(world, craft->self)->serial) % DECISION_TICKS;
    *(Intent *)engine->add(world, craft->self, &intent_state) =
        (Intent){tick + DECISION_TICKS - since_turn,
                 quat_rotate(craft->form->orientation, controls->thrust)};
}

/* NULL if it is time to decide again. */
static const Intent *standing_intent(const Thought *thought) {
    const Intent *intent = engine->read(thought->world, thought->self, &intent_state);
    bool stands = intent && engine->tick(thought->world) < intent->until && !stance_is_new(thought);
    return stands ? intent : NULL;
}

bool intent_stands(const Thought *thought) {
    return standing_intent(thought) != NULL;
}

/* The thrust control is in the ship's axes, so left alone it would swing round with the nose. */
bool intent_carry_on(const Thought *thought) {
    World *world = thought->world;
    const Intent *intent = standing_intent(thought);
    Controls *controls =
        intent ? engine->write(world, thought->self, engine->controls_state) : NULL;
    if (controls) {
        controls->thrust =
            quat_unrotate(form_of(world, thought->self)->orientation, intent->thrust);
    }
    return intent != NULL;
}

void intent_declare(World *world) {
    engine->declare_state(world, &intent_state);
}
