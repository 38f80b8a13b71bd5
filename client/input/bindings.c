#include "client/input/bindings.h"

#include <stdio.h>

#include "common/text.h"

enum { ROLL_AXIS = 5 }; /* which the game master's camera lacks */

static const char *const kind_keys[] = {"axis", "hold", "request", "prompt", "command"};
static const char *const axis_names[] = {"left",     "up",        "forward", "pitch-up",
                                         "yaw-left", "roll-left", NULL};
static const char *const command_names[] = {
    "toggle-keys", "toggle-hud",     "toggle-connection", "show-scores",   "zoom",
    "next-camera", "photo",          "shipyard",          "console",       "career",
    "game-master", "free-camera",    "next-ship",         "previous-ship", "pause",
    "slower",      "faster",         "skip-back",         "skip-on",       "step-back",
    "step-on",     "edit-point",     "edit-height",       "edit-panels",   "edit-undo",
    "edit-look",   "edit-turn-left", "edit-turn-right",   "edit-route",    "edit-delete",
    "edit-save",   "edit-pause",     "edit-step",         "edit-slower",   "edit-faster",
    NULL};

static bool read_keys(const Node *list, bool opposite, Input *input, Binding *binding,
                      Error *error) {
    if (!node_expect_list(list, MAX_ASSIGNED, error)) {
        return false;
    }
    for (size_t i = 0; i < node_count(list); i++) {
        const Node *node = &list->items[i];
        Assignment assignment;
        if (!assignment_read(node, input, &assignment, error)) {
            return false;
        }
        assignment.opposite |= opposite;
        if (binding->kind != BINDING_AXIS && assignment.opposite) {
            return node_fail(node, error, "only an axis has opposite keys");
        }
        if (binding->kind != BINDING_AXIS && key_is_whole_axis(assignment.key)) {
            return node_fail(node, error, "only half of an axis can serve as a button");
        }
        assignments_put(&binding->defaults, &assignment);
        if (binding->defaults.count > MAX_ASSIGNED) {
            return node_fail(node, error, "a control has at most %d keys", MAX_ASSIGNED);
        }
    }
    binding->assigned = binding->defaults;
    return true;
}

static bool read_purpose(const Node *map, Binding *binding, Error *error) {
    const Node *purpose = NULL;
    int found = 0;
    for (size_t i = 0; i < COUNT_OF(kind_keys); i++) {
        if (node_find(map, kind_keys[i])) {
            purpose = node_find(map, kind_keys[i]);
            binding->kind = (BindingKind)i;
            found++;
        }
    }
    if (found != 1) {
        return node_fail(map, error,
                         "a control needs exactly one of axis, hold, request, prompt, command");
    }
    snprintf(binding->id, sizeof binding->id, "%s/%s", kind_keys[binding->kind], purpose->text);
    if (binding->kind == BINDING_AXIS) {
        return node_choice(purpose, axis_names, &binding->axis, error);
    }
    if (binding->kind == BINDING_COMMAND) {
        int command = 0;
        bool known = node_choice(purpose, command_names, &command, error);
        binding->command = (ClientCommand)command;
        return known;
    }
    return node_text(purpose, binding->action, sizeof binding->action, error);
}

static bool read_binding(Bindings *bindings, const Node *map, Input *input, Error *error) {
    static const char *const keys[] = {
        "label",    "axis",  "hold", "request",        "prompt",    "command", "keys",
        "opposite", "group", "hint", "parks_throttle", "gives_way", NULL};
    Binding fresh = {.group = "More"};
    if (!node_expect_map(map, keys, error) || !node_require(map, "keys", error) ||
        !read_purpose(map, &fresh, error)) {
        return false;
    }
    if (!bindings_find(bindings, fresh.id)) {
        if (bindings->count == MAX_CONTROLS) {
            return node_fail(map, error, "there can be at most %d controls", MAX_CONTROLS);
        }
        ARRAY_PUSH(*bindings, fresh);
    }
    Binding *binding = bindings_find(bindings, fresh.id);
    return node_text(node_find(map, "label"), binding->label, sizeof binding->label, error) &&
           node_text(node_find(map, "group"), binding->group, sizeof binding->group, error) &&
           node_text(node_find(map, "hint"), binding->hint, sizeof binding->hint, error) &&
           node_bool(node_find(map, "parks_throttle"), &binding->parks_throttle, error) &&
           node_bool(node_find(map, "gives_way"), &binding->gives_way, error) &&
           read_keys(node_find(map, "keys"), false, input, binding, error) &&
           read_keys(node_find(map, "opposite"), true, input, binding, error);
}

bool bindings_read(Bindings *bindings, const Node *list, Input *input, Error *error) {
    if (!node_expect_list(list, MAX_CONTROLS, error)) {
        return false;
    }
    for (size_t i = 0; i < node_count(list); i++) {
        if (!read_binding(bindings, &list->items[i], input, error)) {
            return false;
        }
    }
    return true;
}

Binding *bindings_find(const Bindings *bindings, const char *id) {
    for (size_t i = 0; i < bindings->count; i++) {
        if (text_equal(bindings->items[i].id, id)) {
            return &bindings->items[i];
        }
    }
    return NULL;
}

bool binding_is_sustained(const Binding *binding) {
    bool is_held_command =
        binding->command == COMMAND_SHOW_SCORES || binding->command == COMMAND_ZOOM ||
        binding->command == COMMAND_EDIT_POINT || binding->command == COMMAND_EDIT_HEIGHT;
    return binding->kind == BINDING_AXIS || binding->kind == BINDING_HOLD ||
           (binding->kind == BINDING_COMMAND && is_held_command);
}

BindingScope binding_scope(const Binding *binding) {
    ClientCommand command = binding->command;
    if (binding->kind == BINDING_AXIS) {
        return binding->axis == ROLL_AXIS ? SCOPE_BOTH : SCOPE_ANYWHERE;
    }
    if (binding->kind != BINDING_COMMAND) {
        return SCOPE_FLYING;
    }
    if (command == COMMAND_TOGGLE_KEYS || command == COMMAND_TOGGLE_HUD) {
        return SCOPE_ANYWHERE;
    }
    if (command == COMMAND_CONSOLE || command == COMMAND_GAME_MASTER) {
        return SCOPE_OWN_GAME;
    }
    if (command >= COMMAND_EDIT_POINT) {
        return SCOPE_EDITING;
    }
    if (command >= COMMAND_FREE_CAMERA) {
        return SCOPE_WATCHING;
    }
    return command > COMMAND_PHOTO || command == COMMAND_TOGGLE_CONNECTION ? SCOPE_FLYING
                                                                           : SCOPE_BOTH;
}

const char *binding_title(const Binding *binding) {
    return binding->label[0] ? binding->label : binding->id;
}

/* KEY_NONE if it cannot push that way. */
static Key key_toward(const Assignment *assignment, bool opposite) {
    bool agrees = assignment->opposite == opposite;
    if (!key_is_whole_axis(assignment->key) || assignment->shape.one_way) {
        return agrees ? assignment->key : KEY_NONE;
    }
    return key_with_span(assignment->key,
                         agrees != assignment->shape.invert ? SPAN_PLUS : SPAN_MINUS);
}

static Key key_of_family(const Bindings *bindings, const Binding *binding, Family family,
                         bool opposite, size_t skip) {
    for (size_t i = 0; i < binding->assigned.count; i++) {
        Key key = key_toward(&binding->assigned.items[i], opposite);
        if (key != KEY_NONE && key_family(key) == family &&
            hardware_has(&bindings->hardware, key) && skip-- == 0) {
            return key;
        }
    }
    return KEY_NONE;
}

Key binding_shown_key(const Bindings *bindings, const Binding *binding, bool opposite,
                      size_t skip) {
    const Family families[] = {bindings->hardware.last_used, FAMILY_DESK, FAMILY_JOYSTICK,
                               FAMILY_PAD};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (key_of_family(bindings, binding, families[i], opposite, 0) != KEY_NONE) {
            return key_of_family(bindings, binding, families[i], opposite, skip);
        }
    }
    return KEY_NONE;
}

Key bindings_key_for(const Bindings *bindings, const char *action) {
    for (size_t i = 0; action[0] && i < bindings->count; i++) {
        if (text_equal(bindings->items[i].action, action) ||
            text_equal(bindings->items[i].id, action)) {
            return binding_shown_key(bindings, &bindings->items[i], false, 0);
        }
    }
    return KEY_NONE;
}

/* A modifier does its own job too, whenever it is held for a chord. */
static bool is_modifier_of(Key key, Key chord) {
    for (int i = 0; key_modifier_count(key) == 0 && i < key_modifier_count(chord); i++) {
        if (keys_overlap(key, key_modifier(chord, i))) {
            return true;
        }
    }
    return false;
}

static bool keys_clash(Key a, Key b) {
    return (keys_overlap(a, b) && key_same_modifiers(a, b)) || is_modifier_of(a, b) ||
           is_modifier_of(b, a);
}

Conflict bindings_conflict(const Bindings *bindings, const Binding *owner, Key key) {
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *other = &bindings->items[i];
        bool is_rival = other != owner && other->kind != BINDING_ABSENT &&
                        (binding_scope(other) & binding_scope(owner));
        for (size_t j = 0; is_rival && j < other->assigned.count; j++) {
            if (keys_clash(key, other->assigned.items[j].key)) {
                return (Conflict){other, other->assigned.items[j].key};
            }
        }
    }
    return (Conflict){0};
}
