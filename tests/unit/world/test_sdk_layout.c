/* What modules are compiled against, on 64-bit machines. Add to these tables, but never change a
 * figure: every module that has been built would then misread the engine.
 *
 * It is built twice: with the engine's headers, and with the SDK's own. */
#include "testing.h"

#include "server/sdk/sdk.h"

typedef struct {
    const char *what;
    size_t is, promised;
} Pin;

/* clang-format off */
#define IS(value, promised) {#value, value, promised}
#define SIZE(Type, size) IS(sizeof(Type), size)
/* NOLINTBEGIN(bugprone-sizeof-expression) */
#define AT(Type, member, offset, size) \
    {"the place of " #Type "." #member, offsetof(Type, member), offset}, \
    {"the size of " #Type "." #member, sizeof MEMBER(Type, member), size}

static const Pin structs[] = {
    SIZE(Vec3, 24), AT(Vec3, x, 0, 8), AT(Vec3, y, 8, 8), AT(Vec3, z, 16, 8),
    SIZE(Quat, 32), AT(Quat, x, 0, 8), AT(Quat, y, 8, 8), AT(Quat, z, 16, 8), AT(Quat, w, 24, 8),
    SIZE(Mat3, 72), AT(Mat3, row, 0, 72),
    SIZE(Motion, 104), AT(Motion, position, 0, 24), AT(Motion, orientation, 24, 32),
    AT(Motion, velocity, 56, 24), AT(Motion, spin, 80, 24),
    SIZE(Controls, 72), AT(Controls, thrust, 0, 24), AT(Controls, turn, 24, 24),
    AT(Controls, aim, 48, 24),
    SIZE(Random, 8), AT(Random, state, 0, 8),
    SIZE(Error, 640), AT(Error, message, 0, 640),
    SIZE(Entity, 8), AT(Entity, slot, 0, 4), AT(Entity, generation, 4, 4),
    SIZE(Record, 24), AT(Record, fields, 0, 8), AT(Record, field_count, 8, 8),
    AT(Record, size, 16, 8),
    SIZE(Field, 176), AT(Field, name, 0, 8), AT(Field, type, 8, 4), AT(Field, offset, 16, 8),
    AT(Field, size, 24, 8), AT(Field, seen_by, 32, 4), AT(Field, sampled, 36, 1),
    AT(Field, initial, 40, 8), AT(Field, initial_text, 48, 8), AT(Field, min, 56, 8),
    AT(Field, max, 64, 8), AT(Field, choices, 72, 8), AT(Field, folder, 80, 8),
    AT(Field, item, 88, 24), AT(Field, capacity, 112, 8), AT(Field, internal, 120, 1),
    AT(Field, having, 128, 8), AT(Field, mentions_controls, 136, 1), AT(Field, settled, 137, 1),
    AT(Field, working, 138, 1), AT(Field, ranks, 139, 1),
    SIZE(State, 200), AT(State, name, 0, 8), AT(State, record, 8, 24),
    AT(State, marker_seen_by, 32, 4), AT(State, of_form, 36, 1), AT(State, fit, 40, 8),
    AT(State, check, 48, 8), AT(State, sections, 56, 8), AT(State, folder, 64, 8),
    AT(State, most, 72, 8), AT(State, permanent, 80, 1), AT(State, needs, 88, 32),
    AT(State, in_scenes, 120, 4), AT(State, rewind, 128, 8), AT(State, reference, 81, 1),
    SIZE(Invocation, 448), AT(Invocation, action, 0, 8), AT(Invocation, began, 8, 8),
    AT(Invocation, targets, 16, 136), AT(Invocation, amount, 152, 8),
    AT(Invocation, point, 160, 24), AT(Invocation, part, 184, 8), AT(Invocation, text, 192, 256),
    SIZE(ActionCall, 32), AT(ActionCall, world, 0, 8), AT(ActionCall, user, 8, 8),
    AT(ActionCall, target, 16, 8), AT(ActionCall, invocation, 24, 8),
    SIZE(Action, 136), AT(Action, name, 0, 8), AT(Action, phase, 8, 4), AT(Action, held, 12, 1),
    AT(Action, needs, 16, 32), AT(Action, target_needs, 48, 32), AT(Action, refuse, 80, 8),
    AT(Action, run, 88, 8), AT(Action, internal, 96, 1),
    SIZE(Thought, 32), AT(Thought, world, 0, 8), AT(Thought, self, 8, 8), AT(Thought, table, 16, 8),
    AT(Thought, seconds, 24, 8),
    SIZE(Stance, 16), AT(Stance, name, 0, 8), AT(Stance, run, 8, 8),
    SIZE(Behaviour, 152), AT(Behaviour, name, 0, 8), AT(Behaviour, parent, 8, 8),
    AT(Behaviour, stances, 16, 8), AT(Behaviour, stance_count, 24, 8), AT(Behaviour, behave, 32, 8),
    AT(Behaviour, move_to, 40, 8), AT(Behaviour, turn_to, 48, 8), AT(Behaviour, plot_path, 56, 8),
    AT(Behaviour, follow_path, 64, 8), AT(Behaviour, bring_weapons_to_bear, 72, 8),
    AT(Behaviour, fire, 80, 8),
    SIZE(Identity, 88), AT(Identity, serial, 0, 8), AT(Identity, name, 8, 64),
    AT(Identity, space, 72, 8), AT(Identity, random, 80, 8),
    SIZE(Form, 248), AT(Form, design, 0, 8), AT(Form, position, 8, 24),
    AT(Form, orientation, 32, 32), AT(Form, velocity, 64, 24), AT(Form, spin, 88, 24),
    AT(Form, force, 112, 24), AT(Form, torque, 136, 24), AT(Form, drawn, 160, 1),
    AT(Form, physical, 161, 1), AT(Form, fixed, 162, 1), AT(Form, kin, 168, 8),
    AT(Form, sight, 176, 8), AT(Form, held, 184, 1), AT(Form, held_at, 192, 24),
    AT(Form, held_facing, 216, 32),
    SIZE(Space, 8), AT(Space, holder, 0, 8),
    SIZE(Mind, 48), AT(Mind, behaviour, 0, 8), AT(Mind, stance, 8, 32), AT(Mind, since, 40, 8),
    SIZE(Player, 192), AT(Player, number, 0, 8), AT(Player, name, 8, 64), AT(Player, design, 72, 8),
    AT(Player, watching, 80, 1), AT(Player, avatar, 84, 8), AT(Player, focus, 92, 8),
    AT(Player, away, 100, 1), AT(Player, away_since, 104, 8), AT(Player, offered, 112, 8),
    AT(Player, key, 120, 65),
    SIZE(Level, 616), AT(Level, scenario, 0, 64), AT(Level, name, 64, 96),
    AT(Level, description, 160, 320), AT(Level, order, 480, 8), AT(Level, sky, 488, 8),
    AT(Level, bots, 496, 8), AT(Level, view_range, 504, 8), AT(Level, ship, 512, 8),
    AT(Level, player, 520, 64), AT(Level, room, 584, 8), AT(Level, saved, 592, 1),
    AT(Level, fill, 600, 8), AT(Level, filled, 608, 8),
    SIZE(StateArray, 24), AT(StateArray, count, 0, 8), AT(StateArray, entities, 8, 8),
    AT(StateArray, items, 16, 8),
    SIZE(Placement, 72), AT(Placement, design, 0, 8), AT(Placement, space, 8, 8),
    AT(Placement, position, 16, 24), AT(Placement, orientation, 40, 32),
    SIZE(Trace, 128), AT(Trace, space, 0, 8), AT(Trace, from, 8, 24), AT(Trace, to, 32, 24),
    AT(Trace, half_size, 56, 24), AT(Trace, orientation, 80, 32), AT(Trace, ignore, 112, 8),
    AT(Trace, swept, 120, 1), AT(Trace, fixed_only, 121, 1),
    SIZE(TraceHit, 72), AT(TraceHit, entity, 0, 8), AT(TraceHit, part, 8, 8),
    AT(TraceHit, share, 16, 8), AT(TraceHit, point, 24, 24), AT(TraceHit, normal, 48, 24),
    SIZE(Collision, 72), AT(Collision, entities, 0, 16), AT(Collision, parts, 16, 16),
    AT(Collision, point, 32, 24), AT(Collision, speed, 56, 8), AT(Collision, energy, 64, 8),
    SIZE(Effect, 160), AT(Effect, name, 0, 64), AT(Effect, space, 64, 8), AT(Effect, delay, 72, 8),
    AT(Effect, position, 80, 24), AT(Effect, velocity, 104, 24), AT(Effect, size, 128, 8),
    AT(Effect, seconds, 136, 8), AT(Effect, tag, 144, 4), AT(Effect, ends, 148, 4),
    AT(Effect, reliable, 152, 1),
    SIZE(Notice, 364), AT(Notice, to, 0, 8), AT(Notice, kind, 8, 32), AT(Notice, from, 40, 64),
    AT(Notice, text, 104, 256), AT(Notice, confirms, 360, 1),
    SIZE(MassProperties, 104), AT(MassProperties, mass, 0, 8), AT(MassProperties, center, 8, 24),
    AT(MassProperties, inertia, 32, 72),
    SIZE(Variation, 4504), AT(Variation, lost, 0, 500), AT(Variation, loads, 504, 4000),
};

/* These may grow. */
static const Pin tables[] = {
    AT(Engine, version, 0, 4), AT(Engine, identity_state, 8, 8), AT(Engine, form_state, 16, 8),
    AT(Engine, controls_state, 24, 8), AT(Engine, mind_state, 32, 8),
    AT(Engine, player_state, 40, 8), AT(Engine, level_state, 48, 8), AT(Engine, space_state, 56, 8),
    AT(Engine, declare_state, 64, 8), AT(Engine, declare_action, 72, 8),
    AT(Engine, declare_behaviour, 80, 8), AT(Engine, log, 88, 8), AT(Engine, tick, 96, 8),
    AT(Engine, game, 104, 8), AT(Engine, load_level, 112, 8), AT(Engine, create, 120, 8),
    AT(Engine, spawn, 128, 8), AT(Engine, destroy, 136, 8), AT(Engine, exists, 144, 8),
    AT(Engine, find, 152, 8), AT(Engine, read, 160, 8), AT(Engine, write, 168, 8),
    AT(Engine, add, 176, 8), AT(Engine, remove, 184, 8), AT(Engine, all, 192, 8),
    AT(Engine, invoke, 200, 8), AT(Engine, request, 208, 8), AT(Engine, hold, 216, 8),
    AT(Engine, cancel, 224, 8), AT(Engine, current, 232, 8), AT(Engine, behaviour, 240, 8),
    AT(Engine, set_behaviour, 248, 8), AT(Engine, set_form, 256, 8), AT(Engine, push, 264, 8),
    AT(Engine, trace, 272, 8), AT(Engine, effect, 280, 8), AT(Engine, notify, 288, 8),
    AT(Engine, reshape, 296, 8), AT(Engine, transfer, 304, 8), AT(Engine, collisions, 312, 8),
    AT(Engine, is_stock, 320, 8), AT(Engine, load_folder, 328, 8), AT(Engine, cache, 336, 8),
    AT(Engine, design, 344, 8), AT(Engine, action, 352, 8), AT(Engine, reap, 360, 8),
    AT(Engine, part, 368, 8), AT(Engine, has, 376, 8), AT(Engine, get_number, 384, 8),
    AT(Engine, get_text, 392, 8), AT(Engine, get_vector, 400, 8), AT(Engine, get_entity, 408, 8),
    AT(Engine, set_number, 416, 8), AT(Engine, set_text, 424, 8), AT(Engine, set_vector, 432, 8),
    AT(Engine, set_entity, 440, 8), AT(Engine, giver, 448, 8), AT(Engine, nearby, 456, 8),
    AT(Engine, notify_about, 464, 8),
    SIZE(Vicinity, 56), AT(Vicinity, space, 0, 8), AT(Vicinity, center, 8, 24),
    AT(Vicinity, radius, 32, 8), AT(Vicinity, ignore, 40, 8), AT(Vicinity, moving_only, 48, 1),
    SIZE(Neighbour, 16), AT(Neighbour, entity, 0, 8), AT(Neighbour, distance, 8, 8),
    AT(Module, version, 0, 4), AT(Module, init, 8, 8), AT(Module, frame, 16, 8),
    AT(Module, shutdown, 24, 8), AT(Module, player_leaves, 32, 8),
    AT(Module, match_has_ended, 40, 8),
};

static const Pin content[] = {
    AT(Design, id, 8, 64), AT(Design, name, 72, 96), AT(Design, is_ship, 608, 1),
    AT(Design, parts, 640, 8), AT(Design, part_count, 648, 8), AT(Design, mass, 736, 104),
    AT(Design, inverse_inertia, 840, 72), AT(Design, radius, 912, 8),
    SIZE(PlacedPart, 200), AT(PlacedPart, part, 0, 8), AT(PlacedPart, basis, 8, 72),
    AT(PlacedPart, at, 80, 24), AT(PlacedPart, mirrored, 104, 1), AT(PlacedPart, center, 112, 24),
    AT(PlacedPart, radius, 136, 8), AT(PlacedPart, lost, 144, 1), AT(PlacedPart, load, 152, 8),
    AT(Part, id, 0, 64), AT(Part, name, 64, 96), AT(Part, cockpit, 648, 1), AT(Part, price, 656, 8),
    AT(Part, mass, 664, 104),
};

static const Pin constants[] = {
    IS(FIELD_FLAG, 0), IS(FIELD_INTEGER, 1), IS(FIELD_NUMBER, 2), IS(FIELD_VECTOR, 3),
    IS(FIELD_ROTATION, 4), IS(FIELD_TEXT, 5), IS(FIELD_CHOICE, 6), IS(FIELD_ENTITY, 7),
    IS(FIELD_RANDOM, 8), IS(FIELD_DESIGN, 9), IS(FIELD_ACTION, 10), IS(FIELD_BEHAVIOUR, 11),
    IS(FIELD_LIST, 12), IS(SEEN_BY_SERVER, 0), IS(SEEN_BY_OWNER, 1), IS(SEEN_BY_ALL, 2),
    IS(SCENE_KEEPS_STATE, 0), IS(SCENE_RESETS_STATE, 1), IS(SCENE_OMITS_STATE, 2),
    IS(SCENE_OMITS_ENTITY, 3), IS(NAME_SIZE, 64), IS(WORD_SIZE, 32), IS(TEXT_SIZE, 256),
    IS(MAX_TARGETS, 16), IS(PLAYER_KEY_SIZE, 65), IS(PHASE_AT_ONCE, 0), IS(PHASE_DECIDE, 1),
    IS(PHASE_ACT, 2), IS(PHASE_HITS, 3), IS(PHASE_RULES, 4), IS(ACTION_DONE, 0),
    IS(ACTION_GOES_ON, 1), IS(TICKS_PER_SECOND, 60), IS(MAX_PARTS, 500), IS(CONTENT_ID_SIZE, 64),
    IS(CONTENT_NAME_SIZE, 96), IS(CONTENT_DESCRIPTION_SIZE, 320),
};
/* NOLINTEND(bugprone-sizeof-expression) */
/* clang-format on */

static void check(const Pin *pins, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (pins[i].is != pins[i].promised) {
            fail_msg("%s is %zu, and modules rely on %zu", pins[i].what, pins[i].is,
                     pins[i].promised);
        }
    }
}

static void nothing_that_modules_rely_on_has_moved(void **state) {
    (void)state;
    if (sizeof(void *) != 8) {
        skip();
    }
    check(structs, COUNT_OF(structs));
    check(tables, COUNT_OF(tables));
    check(content, COUNT_OF(content));
    check(constants, COUNT_OF(constants));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_that_modules_rely_on_has_moved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
