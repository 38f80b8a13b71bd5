/* Writing controls.yaml. Each `old` is what the file had in that place, and may be NULL. */
#include <string.h>

#include "client/input/own_bindings_private.h"
#include "common/text.h"

/* A heading is written only if something comes under it. Frees the body. */
static void add_section(TextBuffer *text, const char *heading, TextBuffer *body) {
    if (body->count > 0) {
        text_append(text, "%s%s", heading, body->items);
    }
    free(body->items);
}

/* A twin with no keys is written too, or it could take the number of the one that has them. */
static bool is_worth_keeping(const Seat *seats, const Seat *seat) {
    for (int device = 1; seat->plate.model[0] && device < DEVICE_COUNT; device++) {
        if (seats[device].is_bound && text_equal(seats[device].plate.model, seat->plate.model)) {
            return true;
        }
    }
    return false;
}

static const Node *joystick_numbered(const Node *list, int device) {
    for (size_t i = 0; i < node_count(list); i++) {
        int number = 0;
        node_integer(node_find(&list->items[i], "number"), device, device, &number, &(Error){{0}});
        if (number == device) {
            return &list->items[i];
        }
    }
    return NULL;
}

static void write_joystick(const Nameplate *plate, int device, const Node *old, TextBuffer *text) {
    text_append(text, "  - {number: %d", device);
    text_append_value(text, ", name: ", plate->name);
    text_append_value(text, ", model: ", plate->model);
    if (plate->serial[0]) {
        text_append_value(text, ", serial: ", plate->serial);
    }
    if (plate->port[0]) {
        text_append_value(text, ", port: ", plate->port);
    }
    player_file_echo_strangers(text, old, STORED_JOYSTICK_KEYS, ", ", "");
    text_append(text, "}\n");
}

static void write_joysticks(const Seat *seats, const Node *old, TextBuffer *text) {
    TextBuffer body = {0};
    for (int device = 1; device < DEVICE_COUNT; device++) {
        if (is_worth_keeping(seats, &seats[device])) {
            write_joystick(&seats[device].plate, device, joystick_numbered(old, device), &body);
        }
    }
    add_section(text, "joysticks:\n", &body);
}

static Assignments removed_from(const Binding *binding) {
    Assignments removed = {0};
    const Assignments *lists[] = {&binding->defaults, &binding->refused};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i]->count && removed.count < COUNT_OF(removed.items); j++) {
            Assignment plain = assignment_of(lists[i]->items[j].key);
            if (!assignments_find(&binding->assigned, plain.key)) {
                assignments_put(&removed, &plain);
            }
        }
    }
    return removed;
}

static Assignments added_to(const Binding *binding) {
    Assignments added = {0};
    for (size_t i = 0; i < binding->assigned.count; i++) {
        if (!assignments_include(&binding->defaults, &binding->assigned.items[i])) {
            assignments_put(&added, &binding->assigned.items[i]);
        }
    }
    return added;
}

static bool is_usable(const Binding *binding, const Node *item, bool is_added) {
    Error error;
    return is_added ? own_bindings_read_added(binding, item, &(Assignment){0}, &error)
                    : key_read(item, &(Key){0}, &error);
}

/* A control's `add` or its `remove`. */
static void write_list(const Binding *binding, bool is_added, const Node *old, TextBuffer *text) {
    Assignments list = is_added ? added_to(binding) : removed_from(binding);
    TextBuffer body = {0};
    for (size_t i = 0; i < list.count; i++) {
        text_append(&body, "      - ");
        assignment_write(&list.items[i], &body);
        text_append(&body, "\n");
    }
    size_t room = COUNT_OF(list.items) - list.count;
    for (size_t i = 0; room > 0 && old && old->kind == NODE_LIST && i < old->count; i++) {
        if (!is_usable(binding, &old->items[i], is_added)) {
            text_append(&body, "      - ");
            player_file_echo(&body, &old->items[i]);
            text_append(&body, "\n");
            room--;
        }
    }
    add_section(text, is_added ? "    add:\n" : "    remove:\n", &body);
}

static void write_control(const Binding *binding, const Node *old, TextBuffer *text) {
    TextBuffer body = {0};
    write_list(binding, false, node_find(old, "remove"), &body);
    write_list(binding, true, node_find(old, "add"), &body);
    player_file_echo_strangers(&body, old, STORED_CONTROL_KEYS, "    ", "\n");
    if (body.count > 0) {
        text_append_value(text, "  ", binding->id);
    }
    add_section(text, ":\n", &body);
}

static void write_controls(const Bindings *bindings, const Node *old, TextBuffer *text) {
    TextBuffer body = {0};
    for (size_t i = 0; i < bindings->count; i++) {
        write_control(&bindings->items[i], node_find(old, bindings->items[i].id), &body);
    }
    add_section(text, "controls:\n", &body);
}

static void write_mouse(MouseSettings mouse, const Node *old, TextBuffer *text) {
    TextBuffer strangers = {0};
    player_file_echo_strangers(&strangers, old, STORED_MOUSE_KEYS, ", ", "");
    if (mouse.invert || fabs(mouse.sensitivity - USUAL_MOUSE.sensitivity) > 1e-7 ||
        strangers.count > 0) {
        text_append(text, "mouse: {sensitivity: %.8g, invert: %s", mouse.sensitivity,
                    mouse.invert ? "true" : "false");
        add_section(text, "", &strangers);
        text_append(text, "}\n");
    }
}

/* Closes the file. */
static bool write_file(PlayerFile *file, Bindings *bindings, Error *error) {
    const Node *old = &file->root;
    own_bindings_mark_joysticks(bindings);
    TextBuffer text = {0};
    text_append(&text, "# How your controls differ from the game's own.\nversion: 1\n");
    write_mouse(bindings->mouse, node_find(old, "mouse"), &text);
    write_joysticks(bindings->hardware.seats, node_find(old, "joysticks"), &text);
    write_controls(bindings, node_find(old, "controls"), &text);
    player_file_echo_strangers(&text, old, STORED_ROOT_KEYS, "", "\n");
    bool is_saved = player_file_save(file, &text, error);
    player_file_close(file);
    return is_saved;
}

bool own_bindings_save(Bindings *bindings, Storage *storage, Error *error) {
    Bindings *scratch = bindings_copy(bindings);
    bindings_reset(scratch);
    scratch->hardware = (Hardware){0};
    PlayerFile file = own_bindings_read(scratch, storage);
    bindings_free(scratch);
    return write_file(&file, bindings, error);
}

bool own_bindings_amend(const Bindings *bindings, const Bindings *before, Storage *storage,
                        Error *error) {
    /* A control that has no defaults keeps just what the file says of it. */
    Bindings stored = {0};
    for (size_t i = 0; i < bindings->count; i++) {
        Binding bare = {.kind = BINDING_ABSENT};
        memcpy(bare.id, bindings->items[i].id, sizeof bare.id);
        ARRAY_PUSH(stored, bare);
    }
    PlayerFile file = own_bindings_read(&stored, storage);
    for (size_t i = 0; i < bindings->count; i++) {
        if (binding_differs(&bindings->items[i], before)) {
            stored.items[i] = bindings->items[i];
        }
    }
    stored.mouse = bindings->mouse;
    stored.hardware = bindings->hardware;
    bool is_saved = write_file(&file, &stored, error);
    free(stored.items);
    return is_saved;
}
