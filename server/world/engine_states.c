/* The engine's own states, declared the way that a module declares its. */
#include "server/world/private.h"

static const Field identity_fields[] = {
    FIELD(Identity, serial, FIELD_INTEGER, .internal = true),
    FIELD(Identity, name, FIELD_TEXT, .working = true),
    FIELD(Identity, space, FIELD_ENTITY),
    FIELD(Identity, random, FIELD_RANDOM, .working = true),
};

const State identity_state = {.name = "identity", .record = RECORD(Identity, identity_fields)};

static const Field form_fields[] = {
    FIELD(Form, design, FIELD_DESIGN),
    FIELD(Form, position, FIELD_VECTOR),
    FIELD(Form, orientation, FIELD_ROTATION),
    FIELD(Form, velocity, FIELD_VECTOR, .max = MAX_SPEED),
    FIELD(Form, spin, FIELD_VECTOR, .max = MAX_SPIN),
    FIELD(Form, force, FIELD_VECTOR, .working = true),
    FIELD(Form, torque, FIELD_VECTOR, .working = true),
    FIELD(Form, drawn, FIELD_FLAG, .initial = true),
    FIELD(Form, physical, FIELD_FLAG, .initial = true),
    FIELD(Form, fixed, FIELD_FLAG),
    FIELD(Form, kin, FIELD_INTEGER, .working = true),
    FIELD(Form, sight, FIELD_NUMBER, .max = 1e9),
    FIELD(Form, held, FIELD_FLAG, .working = true, .settled = true),
    FIELD(Form, held_at, FIELD_VECTOR, .working = true),
    FIELD(Form, held_facing, FIELD_ROTATION, .working = true),
};

const State form_state = {.name = "form", .record = RECORD(Form, form_fields)};

static const Field controls_fields[] = {
    FIELD(Controls, thrust, FIELD_VECTOR, .max = 1),
    FIELD(Controls, turn, FIELD_VECTOR, .max = 1),
    FIELD(Controls, aim, FIELD_VECTOR, .max = 1),
};

const State controls_state = {.name = "controls", .record = RECORD(Controls, controls_fields)};

static const Field mind_fields[] = {
    FIELD(Mind, behaviour, FIELD_BEHAVIOUR),
    FIELD(Mind, stance, FIELD_TEXT, .working = true),
    FIELD(Mind, since, FIELD_INTEGER, .working = true),
};

const State mind_state = {.name = "mind", .record = RECORD(Mind, mind_fields)};

static const Field player_fields[] = {
    FIELD(Player, number, FIELD_INTEGER, .settled = true),
    FIELD(Player, name, FIELD_TEXT),
    FIELD(Player, design, FIELD_DESIGN),
    FIELD(Player, watching, FIELD_FLAG),
    FIELD(Player, avatar, FIELD_ENTITY, .settled = true),
    FIELD(Player, focus, FIELD_ENTITY),
    FIELD(Player, away, FIELD_FLAG, .settled = true),
    FIELD(Player, away_since, FIELD_INTEGER),
    FIELD(Player, offered, FIELD_DESIGN, .internal = true),
    FIELD(Player, key, FIELD_TEXT, .internal = true),
};

const State player_state = {.name = "player",
                            .record = RECORD(Player, player_fields),
                            .marker_seen_by = SEEN_BY_ALL,
                            .in_scenes = SCENE_OMITS_ENTITY,
                            .permanent = true};

static const Field level_fields[] = {
    FIELD(Level, scenario, FIELD_TEXT, .seen_by = SEEN_BY_ALL, .working = true, .settled = true),
    FIELD(Level, name, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
    FIELD(Level, description, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
    FIELD(Level, order, FIELD_INTEGER),
    FIELD(Level, sky, FIELD_INTEGER, .max = 1e9, .seen_by = SEEN_BY_ALL),
    FIELD(Level, bots, FIELD_INTEGER, .max = MAX_BOTS),
    FIELD(Level, view_range, FIELD_NUMBER, .initial = 20000, .min = 100, .max = 1e9),
    FIELD(Level, ship, FIELD_DESIGN),
    FIELD(Level, player, FIELD_TEXT, .folder = "entities", .initial_text = "player"),
    FIELD(Level, room, FIELD_INTEGER, .max = MAX_ROOM, .settled = true),
    FIELD(Level, saved, FIELD_FLAG, .seen_by = SEEN_BY_ALL, .settled = true),
    FIELD(Level, fill, FIELD_INTEGER, .max = MAX_FILL),
    FIELD(Level, filled, FIELD_INTEGER, .internal = true),
};

const State level_state = {
    .name = "level", .record = RECORD(Level, level_fields), .permanent = true};

static const Field space_fields[] = {FIELD(Space, holder, FIELD_ENTITY, .internal = true)};

const State space_state = {
    .name = "space", .record = RECORD(Space, space_fields), .permanent = true};

static const Field an_action[] = {VALUE(const Action *, FIELD_ACTION)};

static const Field abilities_fields[] = {LIST_FIELD(Abilities, actions, an_action, )};

const State abilities_state = {.name = "abilities", .record = RECORD(Abilities, abilities_fields)};

static const Field an_entity[] = {VALUE(Entity, FIELD_ENTITY)};

static const Field invocation_fields[] = {
    FIELD(Invocation, action, FIELD_ACTION),
    FIELD(Invocation, began, FIELD_INTEGER, .working = true),
    LIST_FIELD(Invocation, targets, an_entity, ),
    FIELD(Invocation, amount, FIELD_NUMBER),
    FIELD(Invocation, point, FIELD_VECTOR),
    FIELD(Invocation, part, FIELD_INTEGER, .max = MAX_PARTS),
    FIELD(Invocation, text, FIELD_TEXT),
};

const Record invocation_record = RECORD(Invocation, invocation_fields);

static const Field doing_fields[] = {
    LIST_FIELD(Doing, actions, invocation_fields, .settled = true)};

const State doing_state = {.name = "doing", .record = RECORD(Doing, doing_fields)};

void engine_states_declare(World *world) {
    static const State *const states[] = {
        &identity_state, &form_state,  &controls_state,  &mind_state,  &player_state,
        &level_state,    &space_state, &abilities_state, &doing_state,
    };
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        declare_state(world, states[i]);
    }
}
