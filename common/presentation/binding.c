#include "common/presentation/binding.h"

#include <stdio.h>

#include "common/text.h"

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

static bool read_keys(const Node *list, bool opposite, Binding *binding, Error *error) {
    if (!node_expect_list(list, MAX_ASSIGNED, error)) {
        return false;
    }
    for (size_t i = 0; i < node_count(list); i++) {
        const Node *node = &list->items[i];
        Assignment assignment;
        if (!assignment_read(node, &assignment, error)) {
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

static bool read_binding(BindingList *bindings, const Node *map, Error *error) {
    static const char *const keys[] = {
        "label",    "axis",  "hold", "request",        "prompt",    "command", "keys",
        "opposite", "group", "hint", "parks_throttle", "gives_way", NULL};
    Binding fresh = {.group = "More"};
    if (!node_expect_map(map, keys, error) || !node_require(map, "keys", error) ||
        !read_purpose(map, &fresh, error)) {
        return false;
    }
    if (!binding_with_id(bindings->items, bindings->count, fresh.id)) {
        if (bindings->count == MAX_CONTROLS) {
            return node_fail(map, error, "there can be at most %d controls", MAX_CONTROLS);
        }
        ARRAY_PUSH(*bindings, fresh);
    }
    Binding *binding = binding_with_id(bindings->items, bindings->count, fresh.id);
    return node_text(node_find(map, "label"), binding->label, sizeof binding->label, error) &&
           node_text(node_find(map, "group"), binding->group, sizeof binding->group, error) &&
           node_text(node_find(map, "hint"), binding->hint, sizeof binding->hint, error) &&
           node_bool(node_find(map, "parks_throttle"), &binding->parks_throttle, error) &&
           node_bool(node_find(map, "gives_way"), &binding->gives_way, error) &&
           read_keys(node_find(map, "keys"), false, binding, error) &&
           read_keys(node_find(map, "opposite"), true, binding, error);
}

bool binding_list_read(BindingList *bindings, const Node *list, Error *error) {
    if (!node_expect_list(list, MAX_CONTROLS, error)) {
        return false;
    }
    for (size_t i = 0; i < node_count(list); i++) {
        if (!read_binding(bindings, &list->items[i], error)) {
            return false;
        }
    }
    return true;
}

Binding *binding_with_id(Binding *bindings, size_t count, const char *id) {
    for (size_t i = 0; i < count; i++) {
        if (text_equal(bindings[i].id, id)) {
            return &bindings[i];
        }
    }
    return NULL;
}
