#include "client/shipyard/commands.h"

#include "client/shipyard/hand.h"
#include "client/shipyard/selection.h"

static const double COARSE_DEGREES = 90;
static const double FINE_DEGREES = 15;

typedef struct {
    bool (*is_met)(const Yard *yard);
    const char *lack;
} Need;

typedef struct {
    char symbol; /* of its key; 0 if that is no letter */
    bool control;
    const Need *need; /* may be NULL */
    void (*run)(Yard *yard, bool shift);
} CommandDef;

static bool has_past(const Yard *yard) {
    return yard->history.past.count > 0;
}

static bool has_future(const Yard *yard) {
    return yard->history.future.count > 0;
}

static bool has_selection(const Yard *yard) {
    return selection_count(yard) > 0;
}

static bool has_parts(const Yard *yard) {
    return has_selection(yard) || hand_is_full(yard);
}

static bool has_clipboard(const Yard *yard) {
    return yard->clipboard.parts.count > 0;
}

static const PlacedPart *selected_gun(const Yard *yard) {
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        if (yard->selected[i] && yard->ship.parts.items[i].part->gun_count > 0) {
            return &yard->ship.parts.items[i];
        }
    }
    return NULL;
}

static bool has_gun(const Yard *yard) {
    return selected_gun(yard) != NULL;
}

static const Need PAST = {has_past, "Nothing to undo"};
static const Need FUTURE = {has_future, "Nothing to redo"};
static const Need SELECTION = {has_selection, "Click a part of the ship first"};
static const Need PARTS = {has_parts, "Click a part of the ship first"};
static const Need CLIPBOARD = {has_clipboard, "Nothing has been copied"};
static const Need GUN = {has_gun, "Click a gun first"};

static void undo(Yard *yard, bool shift) {
    (void)shift;
    yard_undo(yard);
}

static void redo(Yard *yard, bool shift) {
    (void)shift;
    yard_redo(yard);
}

static void move(Yard *yard, bool shift) {
    (void)shift;
    hand_lift(yard);
    hand_refresh(yard);
}

static void duplicate(Yard *yard, bool shift) {
    (void)shift;
    Blueprint copy = selection_copy(yard);
    hand_take_copies(yard, &copy);
    blueprint_free(&copy);
}

static void spin(Yard *yard, bool shift) {
    (hand_is_full(yard) ? hand_spin : selection_spin)(yard, shift ? FINE_DEGREES : COARSE_DEGREES);
}

static void turn_about(Yard *yard, int axis, bool shift) {
    Mat3 turn = basis_turn(vec3_axis(axis), shift ? FINE_DEGREES : COARSE_DEGREES);
    (hand_is_full(yard) ? hand_turn : selection_turn)(yard, turn);
}

static void pitch(Yard *yard, bool shift) {
    turn_about(yard, 0, shift);
}

static void yaw(Yard *yard, bool shift) {
    turn_about(yard, 1, shift);
}

static void roll(Yard *yard, bool shift) {
    turn_about(yard, 2, shift);
}

static void flip(Yard *yard, bool shift) {
    (void)shift;
    if (hand_is_full(yard)) {
        hand_flip(yard);
    } else {
        selection_turn(yard, BASIS_MIRROR);
    }
}

static void erase(Yard *yard, bool shift) {
    (void)shift;
    hand_drop(yard);
    if (has_selection(yard)) {
        selection_delete(yard);
    }
}

static void toggle_symmetry(Yard *yard, bool shift) {
    (void)shift;
    yard->is_lopsided = !yard->is_lopsided;
    yard_say(yard, yard->is_lopsided ? "Mirror symmetry is off" : "Mirror symmetry is on");
    hand_refresh(yard);
}

static void toggle_paint(Yard *yard, bool shift) {
    (void)shift;
    hand_drop(yard);
    yard->shows_paint = !yard->shows_paint;
    yard->shows_help = false;
}

static void next_group(Yard *yard, bool shift) {
    (void)shift;
    selection_set_group(yard, selected_gun(yard)->group % WEAPON_GROUPS + 1);
}

static void toggle_help(Yard *yard, bool shift) {
    (void)shift;
    yard->shows_help = !yard->shows_help;
    yard->shows_paint = false;
}

static void copy(Yard *yard, bool shift) {
    (void)shift;
    blueprint_free(&yard->clipboard);
    yard->clipboard = selection_copy(yard);
    yard_say(yard, "Copied. Ctrl+V pastes, in this ship or another");
}

static void cut(Yard *yard, bool shift) {
    copy(yard, shift);
    erase(yard, shift);
}

static void paste(Yard *yard, bool shift) {
    (void)shift;
    hand_take_copies(yard, &yard->clipboard);
}

static void select_all(Yard *yard, bool shift) {
    (void)shift;
    hand_drop(yard);
    selection_take_all(yard);
}

static void center(Yard *yard, bool shift) {
    (void)shift;
    size_t count = selection_count(yard);
    if (count == 0) {
        orbit_frame(&yard->orbit, &yard->fit);
        return;
    }
    Vec3 sum = VEC3_ZERO;
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        sum = vec3_add_scaled(sum, yard->ship.parts.items[i].center, yard->selected[i]);
    }
    orbit_center_on(&yard->orbit, vec3_scale(sum, 1 / (double)count));
}

static const CommandDef commands[COMMAND_COUNT] = {
    [COMMAND_UNDO] = {'z', true, &PAST, undo},
    [COMMAND_REDO] = {'y', true, &FUTURE, redo},
    [COMMAND_MOVE] = {'g', false, &SELECTION, move},
    [COMMAND_DUPLICATE] = {'d', true, &SELECTION, duplicate},
    [COMMAND_SPIN] = {'r', false, &PARTS, spin},
    [COMMAND_FLIP] = {'f', false, &PARTS, flip},
    [COMMAND_DELETE] = {0, false, &PARTS, erase},
    [COMMAND_SYMMETRY] = {'m', false, NULL, toggle_symmetry},
    [COMMAND_PAINT] = {'p', false, NULL, toggle_paint},
    [COMMAND_NEXT_GROUP] = {0, false, &GUN, next_group},
    [COMMAND_HELP] = {'h', false, NULL, toggle_help},
    [COMMAND_PITCH] = {'x', false, &PARTS, pitch},
    [COMMAND_YAW] = {'y', false, &PARTS, yaw},
    [COMMAND_ROLL] = {'z', false, &PARTS, roll},
    [COMMAND_COPY] = {'c', true, &SELECTION, copy},
    [COMMAND_CUT] = {'x', true, &SELECTION, cut},
    [COMMAND_PASTE] = {'v', true, &CLIPBOARD, paste},
    [COMMAND_SELECT_ALL] = {'a', true, NULL, select_all},
    [COMMAND_CENTER] = {'c', false, NULL, center},
};

bool command_can_run(const Yard *yard, YardCommand command) {
    const Need *need = commands[command].need;
    return !need || need->is_met(yard);
}

void command_run(Yard *yard, YardCommand command, bool shift) {
    if (command_can_run(yard, command)) {
        commands[command].run(yard, shift);
    } else {
        yard_say(yard, "%s", commands[command].need->lack);
    }
}

void command_take_stroke(Yard *yard, Keystroke stroke) {
    if (stroke.symbol >= '1' && stroke.symbol < '1' + WEAPON_GROUPS) {
        selection_set_group(yard, stroke.symbol - '0');
    }
    for (YardCommand command = 0; command < COMMAND_COUNT; command++) {
        if (commands[command].symbol == stroke.symbol &&
            commands[command].control == stroke.control) {
            bool is_redo = command == COMMAND_UNDO && stroke.shift;
            command_run(yard, is_redo ? COMMAND_REDO : command, stroke.shift);
        }
    }
}
