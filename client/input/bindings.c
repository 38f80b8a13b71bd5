#include "client/input/bindings.h"

#include "client/input/bindings_draft.h"
#include "common/text.h"

enum { ROLL_AXIS = 5 }; /* which the game master's camera lacks */

Bindings bindings_of(BindingList list) {
    return (Bindings){.items = list.items, .count = list.count, .capacity = list.capacity};
}

Binding *bindings_find(const Bindings *bindings, const char *id) {
    return binding_with_id(bindings->items, bindings->count, id);
}

bool binding_is_sustained(const Binding *binding) {
    bool is_held_command =
        binding->command == COMMAND_SHOW_SCORES || binding->command == COMMAND_ZOOM ||
        binding->command == COMMAND_EDIT_POINT || binding->command == COMMAND_EDIT_HEIGHT;
    return binding->kind == BINDING_AXIS || binding->kind == BINDING_HOLD ||
           (binding->kind == BINDING_COMMAND && is_held_command);
}

bool binding_is_stick_default(const Binding *binding, const Assignment *assignment) {
    return key_device(assignment->key) == DEVICE_STICK &&
           assignments_include(&binding->defaults, assignment);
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
