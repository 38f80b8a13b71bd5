#include "client/input/bindings.h"

#include "common/text.h"

enum { MAX_BINDINGS = 64 };

static const char *const kind_keys[] = {"axis", "hold", "request", "prompt", "command"};
static const char *const axis_names[] = {"left",     "up",        "forward", "pitch-up",
                                         "yaw-left", "roll-left", NULL};
static const char *const command_names[] = {"toggle-keys", "toggle-hud", "toggle-connection",
                                            "show-scores", "zoom",       "next-camera",
                                            "photo",       NULL};

static bool read_keys(const Node *list, Input *input, Keys *keys, Error *error) {
    if (!node_expect_list(list, MAX_BOUND_KEYS, error)) {
        return false;
    }
    for (size_t i = 0; list && i < list->count; i++) {
        const Node *name = &list->items[i];
        Key key = input->find_key(input, name->text);
        if (key == KEY_NONE) {
            return node_fail(name, error, "there is no key named '%s'", name->text);
        }
        keys->items[keys->count++] = key;
    }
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
    if (binding->kind == BINDING_AXIS) {
        return node_choice(purpose, axis_names, &binding->axis, error);
    }
    if (node_find(map, "opposite")) {
        return node_fail(node_find(map, "opposite"), error, "only an axis has opposite keys");
    }
    if (binding->kind == BINDING_COMMAND) {
        int command = 0;
        bool known = node_choice(purpose, command_names, &command, error);
        binding->command = (ClientCommand)command;
        return known;
    }
    return node_text(purpose, binding->action, sizeof binding->action, error);
}

static bool read_binding(const Node *map, Input *input, Binding *binding, Error *error) {
    static const char *const keys[] = {"label", "axis",     "hold",  "request", "prompt", "command",
                                       "keys",  "opposite", "group", "hint",    NULL};
    return node_expect_map(map, keys, error) && node_require(map, "keys", error) &&
           node_text(node_find(map, "label"), binding->label, sizeof binding->label, error) &&
           node_text(node_find(map, "group"), binding->group, sizeof binding->group, error) &&
           node_text(node_find(map, "hint"), binding->hint, sizeof binding->hint, error) &&
           read_purpose(map, binding, error) &&
           read_keys(node_find(map, "keys"), input, &binding->keys, error) &&
           read_keys(node_find(map, "opposite"), input, &binding->opposite, error);
}

bool bindings_read(Bindings *bindings, const Node *list, Input *input, Error *error) {
    if (!node_expect_list(list, MAX_BINDINGS, error)) {
        return false;
    }
    for (size_t i = 0; list && i < list->count; i++) {
        Binding binding = {.group = "More"};
        if (!read_binding(&list->items[i], input, &binding, error)) {
            return false;
        }
        ARRAY_PUSH(*bindings, binding);
    }
    return true;
}

static bool any_of(const Keys *keys, const bool flags[KEY_COUNT]) {
    for (size_t i = 0; i < keys->count; i++) {
        if (flags[keys->items[i]]) {
            return true;
        }
    }
    return false;
}

/* A tap that began and ended between two frames counts for one frame. */
static bool is_active(const Keys *keys, const InputFrame *frame) {
    return any_of(keys, frame->down) || any_of(keys, frame->pressed);
}

Controls bindings_controls(const Bindings *bindings, const InputFrame *frame) {
    double axes[6] = {0};
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (binding->kind == BINDING_AXIS) {
            int push = is_active(&binding->keys, frame) - is_active(&binding->opposite, frame);
            axes[binding->axis] = clamp(axes[binding->axis] + push, -1, 1);
        }
    }
    return (Controls){.thrust = {-axes[0], axes[1], -axes[2]}, .turn = {axes[3], axes[4], axes[5]}};
}

/* A mod may bind more keys to an action that already has some. */
static bool is_held(const Bindings *bindings, const InputFrame *frame, const char *action) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (binding->kind == BINDING_HOLD && text_equal(binding->action, action) &&
            is_active(&binding->keys, frame)) {
            return true;
        }
    }
    return false;
}

void bindings_send_actions(const Bindings *bindings, const InputFrame *frame, Network *network) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (binding->kind == BINDING_HOLD) {
            network->hold(network, binding->action, is_held(bindings, frame, binding->action));
        } else if (binding->kind == BINDING_REQUEST && any_of(&binding->keys, frame->pressed)) {
            network->request(network, binding->action, NULL);
        }
    }
}

static bool command_has(const Bindings *bindings, ClientCommand command,
                        const bool flags[KEY_COUNT]) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (binding->kind == BINDING_COMMAND && binding->command == command &&
            any_of(&binding->keys, flags)) {
            return true;
        }
    }
    return false;
}

bool bindings_command_given(const Bindings *bindings, const InputFrame *frame,
                            ClientCommand command) {
    return command_has(bindings, command, frame->pressed);
}

bool bindings_command_held(const Bindings *bindings, const InputFrame *frame,
                           ClientCommand command) {
    return command_has(bindings, command, frame->down);
}

Key bindings_key_for(const Bindings *bindings, const char *action) {
    for (size_t i = 0; action[0] && i < bindings->count; i++) {
        if (text_equal(bindings->items[i].action, action)) {
            return bindings->items[i].keys.items[0];
        }
    }
    return KEY_NONE;
}

const Binding *bindings_prompt(const Bindings *bindings, const InputFrame *frame) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (binding->kind == BINDING_PROMPT && any_of(&binding->keys, frame->pressed)) {
            return binding;
        }
    }
    return NULL;
}
