#include "client/input/own_bindings.h"

#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/text.h"

enum { FORMAT_VERSION = 1, MAX_STORED_CONTROLS = 4 * MAX_CONTROLS };

static const char *const FILE_NAME = "controls.yaml";
static const MouseSettings USUAL_MOUSE = {.sensitivity = 1};

void bindings_reset(Bindings *bindings) {
    bindings->mouse = USUAL_MOUSE;
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *binding = &bindings->items[i];
        if (binding->kind != BINDING_ABSENT) {
            binding->assigned = binding->defaults;
            binding->refused.count = 0;
        }
    }
}

Bindings *bindings_copy(const Bindings *bindings) {
    Bindings *copy = memory_copy(bindings, sizeof *bindings);
    copy->items = NULL;
    copy->count = copy->capacity = 0;
    for (size_t i = 0; i < bindings->count; i++) {
        ARRAY_PUSH(*copy, bindings->items[i]);
    }
    return copy;
}

void bindings_free(Bindings *copy) {
    free(copy->items);
    free(copy);
}

/* Other content may have brought a control since the copy was made. */
static const Binding *counterpart(const Bindings *copy, const Binding *binding) {
    const Binding *found = bindings_find(copy, binding->id);
    return found ? found : binding;
}

void bindings_adopt(Bindings *bindings, const Bindings *copy) {
    bindings->mouse = copy->mouse;
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *binding = &bindings->items[i];
        const Binding *edited = counterpart(copy, binding);
        binding->assigned = edited->assigned;
        binding->refused = edited->refused;
        memset(binding->grips, 0, sizeof binding->grips);
    }
}

static bool is_among(const Assignments *list, const Assignment *assignment) {
    const Assignment *namesake = assignments_find(list, assignment->key);
    return namesake && assignment_equal(namesake, assignment);
}

static bool was_edited(const Binding *binding, const Bindings *copy) {
    const Assignments *edited = &counterpart(copy, binding)->assigned;
    bool differ = edited->count != binding->assigned.count;
    for (size_t i = 0; i < edited->count; i++) {
        differ |= !is_among(&binding->assigned, &edited->items[i]);
    }
    return differ;
}

bool bindings_differ(const Bindings *bindings, const Bindings *copy) {
    bool differ = fabs(bindings->mouse.sensitivity - copy->mouse.sensitivity) > 1e-7 ||
                  bindings->mouse.invert != copy->mouse.invert;
    for (size_t i = 0; i < bindings->count; i++) {
        differ |= was_edited(&bindings->items[i], copy);
    }
    return differ;
}

static bool read_mouse(MouseSettings *mouse, const Node *map, Error *error) {
    static const char *const keys[] = {"sensitivity", "invert", NULL};
    return node_expect_map(map, keys, error) &&
           node_number(node_find(map, "sensitivity"), LEAST_SENSITIVITY, MAX_SENSITIVITY,
                       &mouse->sensitivity, error) &&
           node_bool(node_find(map, "invert"), &mouse->invert, error);
}

static bool read_joystick(Hardware *hardware, const Node *map, Error *error) {
    static const char *const keys[] = {"number", "name", "model", "serial", "port", NULL};
    int number = 0;
    if (!node_expect_map(map, keys, error) || !node_require(map, "number", error) ||
        !node_require(map, "model", error) ||
        !node_integer(node_find(map, "number"), 1, MAX_JOYSTICKS, &number, error)) {
        return false;
    }
    Nameplate *plate = &hardware->seats[number].plate;
    if (plate->model[0]) {
        return node_fail(map, error, "there is already a joystick %d", number);
    }
    return node_text(node_find(map, "name"), plate->name, sizeof plate->name, error) &&
           node_text(node_find(map, "model"), plate->model, sizeof plate->model, error) &&
           node_text(node_find(map, "serial"), plate->serial, sizeof plate->serial, error) &&
           node_text(node_find(map, "port"), plate->port, sizeof plate->port, error);
}

static bool read_removed(Binding *binding, const Node *list, Input *input, Error *error) {
    if (!node_expect_list(list, COUNT_OF(binding->refused.items), error)) {
        return false;
    }
    for (size_t i = 0; i < node_count(list); i++) {
        Assignment removed = {0};
        if (!key_read(&list->items[i], input, &removed.key, error)) {
            return false;
        }
        assignments_remove(&binding->assigned, removed.key);
        if (!assignments_find(&binding->defaults, removed.key)) {
            assignments_put(&binding->refused, &removed);
        }
    }
    return true;
}

static bool read_added(Binding *binding, const Node *list, Input *input, Error *error) {
    if (!node_expect_list(list, COUNT_OF(binding->assigned.items), error)) {
        return false;
    }
    bool is_button = binding->kind != BINDING_AXIS && binding->kind != BINDING_ABSENT;
    for (size_t i = 0; i < node_count(list); i++) {
        Assignment added;
        if (!assignment_read(&list->items[i], input, &added, error)) {
            return false;
        }
        if (is_button && key_is_whole_axis(added.key)) {
            return node_fail(&list->items[i], error, "only half of an axis can serve as a button");
        }
        if (binding->assigned.count == COUNT_OF(binding->assigned.items) &&
            !assignments_find(&binding->assigned, added.key)) {
            return node_fail(&list->items[i], error, "this control has too many keys");
        }
        added.opposite &= !is_button;
        assignments_put(&binding->assigned, &added);
    }
    return true;
}

/* An id that no pack knows may be a mod's or a slip of the hand, so the log has a word on it. */
static bool keep_absent(Bindings *bindings, const Node *map, Error *error) {
    if (strlen(map->key) >= CONTROL_ID_SIZE || !text_is_printable(map->key, strlen(map->key))) {
        return node_fail(map, error, "this is not the id of a control");
    }
    Suggestion suggestion = {.wrong = map->key};
    for (size_t i = 0; i < bindings->count; i++) {
        suggestion_offer(&suggestion, bindings->items[i].id);
    }
    log_info("%s:%d: no pack has the control '%s', so its keys are only kept%s", FILE_NAME,
             map->line, map->key, suggestion.hint);
    Binding absent = {.kind = BINDING_ABSENT};
    text_copy_printable(absent.id, sizeof absent.id, map->key);
    ARRAY_PUSH(*bindings, absent);
    return true;
}

static bool read_control(Bindings *bindings, const Node *map, Input *input, Error *error) {
    static const char *const keys[] = {"remove", "add", NULL};
    if (!node_expect_map(map, keys, error) ||
        (!bindings_find(bindings, map->key) && !keep_absent(bindings, map, error))) {
        return false;
    }
    Binding *binding = bindings_find(bindings, map->key);
    return read_removed(binding, node_find(map, "remove"), input, error) &&
           read_added(binding, node_find(map, "add"), input, error);
}

static bool read_root(Bindings *bindings, const Node *root, Input *input, Error *error) {
    static const char *const keys[] = {"version", "mouse", "joysticks", "controls", NULL};
    const Node *joysticks = node_find(root, "joysticks");
    const Node *controls = node_find(root, "controls");
    int version = FORMAT_VERSION;
    bool is_read = node_integer(node_find(root, "version"), 1, FORMAT_VERSION, &version, error) &&
                   node_expect_map(root, keys, error) &&
                   read_mouse(&bindings->mouse, node_find(root, "mouse"), error) &&
                   node_expect_list(joysticks, MAX_JOYSTICKS, error) &&
                   node_expect_map(controls, NULL, error);
    if (is_read && node_count(controls) > MAX_STORED_CONTROLS) {
        return node_fail(controls, error, "there can be at most %d controls", MAX_STORED_CONTROLS);
    }
    for (size_t i = 0; is_read && i < node_count(joysticks); i++) {
        is_read = read_joystick(&bindings->hardware, &joysticks->items[i], error);
    }
    for (size_t i = 0; is_read && i < node_count(controls); i++) {
        is_read = read_control(bindings, &controls->items[i], input, error);
    }
    return is_read;
}

static void mark_bound_joysticks(Bindings *bindings) {
    Seat *seats = bindings->hardware.seats;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        seats[device].is_bound = false;
    }
    for (size_t i = 0; i < bindings->count; i++) {
        const Assignments *assigned = &bindings->items[i].assigned;
        for (size_t j = 0; j < assigned->count; j++) {
            Key key = assigned->items[j].key;
            Key keys[] = {key, key_modifier(key, 0), key_modifier(key, 1)};
            for (size_t k = 0; k < COUNT_OF(keys); k++) {
                if (key_family(keys[k]) == FAMILY_JOYSTICK) {
                    seats[key_device(keys[k])].is_bound = true;
                }
            }
        }
    }
}

/* Reads into a copy, so that a file that breaks half way leaves no trace. */
static bool read_whole(Bindings *bindings, const char *bytes, size_t size, Input *input,
                       Error *error) {
    Document *document = document_parse(FILE_NAME, bytes, size, error);
    Bindings *copy = bindings_copy(bindings);
    bool is_whole = document && read_root(copy, document_root(document), input, error);
    if (is_whole) {
        free(bindings->items);
        *bindings = *copy;
        copy->items = NULL;
    }
    bindings_free(copy);
    document_destroy(document);
    return is_whole;
}

/* A control that is newer than the player's file must not take a key that they have put to use. */
static void give_way(Bindings *bindings) {
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *binding = &bindings->items[i];
        for (size_t j = 0; binding->gives_way && j < binding->defaults.count; j++) {
            Key key = binding->defaults.items[j].key;
            if (bindings_conflict(bindings, binding, key).binding) {
                assignments_remove(&binding->assigned, key);
            }
        }
    }
}

bool own_bindings_reload(Bindings *bindings, Input *input, Storage *storage, Error *cause) {
    bindings_reset(bindings);
    size_t size = 0;
    char *bytes = storage->read(storage, FILE_NAME, &size);
    bool is_whole = !bytes || read_whole(bindings, bytes, size, input, cause);
    free(bytes);
    give_way(bindings);
    return is_whole;
}

bool own_bindings_load(Bindings *bindings, Input *input, Storage *storage, Error *notice,
                       Error *cause) {
    bindings_reset(bindings);
    size_t size = 0;
    char *bytes = storage->read(storage, FILE_NAME, &size);
    error_set(cause, "%s cannot be read, or is far too large", FILE_NAME);
    bool is_whole = bytes && read_whole(bindings, bytes, size, input, cause);
    free(bytes);
    give_way(bindings);
    if (is_whole) {
        mark_bound_joysticks(bindings);
        return true;
    }
    Error stuck;
    if (!storage->set_aside(storage, FILE_NAME, &stuck)) {
        return error_set(notice, "The game has started with its own controls, and %s",
                         stuck.message);
    }
    const char *kept = storage->last_kept(storage);
    return !kept[0] ||
           error_set(notice, "The game has started with its own controls. Your file is kept as %s",
                     kept);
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

static void write_joysticks(const Seat *seats, YamlText *text) {
    const char *heading = "joysticks:\n";
    for (int device = 1; device < DEVICE_COUNT; device++) {
        const Nameplate *plate = &seats[device].plate;
        if (is_worth_keeping(seats, &seats[device])) {
            char start[64];
            snprintf(start, sizeof start, "%s  - {number: %d, name: ", heading, device);
            heading = "";
            yaml_text_add(text, start, plate->name);
            yaml_text_add(text, ", model: ", plate->model);
            if (plate->serial[0]) {
                yaml_text_add(text, ", serial: ", plate->serial);
            }
            if (plate->port[0]) {
                yaml_text_add(text, ", port: ", plate->port);
            }
            yaml_text_add(text, "}\n", NULL);
        }
    }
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
        if (!is_among(&binding->defaults, &binding->assigned.items[i])) {
            assignments_put(&added, &binding->assigned.items[i]);
        }
    }
    return added;
}

static void write_list(const char *heading, const Assignments *list, Input *input, YamlText *text) {
    for (size_t i = 0; i < list->count; i++) {
        yaml_text_add(text, i == 0 ? heading : "", NULL);
        yaml_text_add(text, "      - ", NULL);
        assignment_write(&list->items[i], input, text);
        yaml_text_add(text, "\n", NULL);
    }
}

static void write_controls(const Bindings *bindings, Input *input, YamlText *text) {
    const char *heading = "controls:\n  ";
    for (size_t i = 0; i < bindings->count; i++) {
        Assignments removed = removed_from(&bindings->items[i]);
        Assignments added = added_to(&bindings->items[i]);
        if (removed.count || added.count) {
            yaml_text_add(text, heading, bindings->items[i].id);
            heading = "  ";
            yaml_text_add(text, ":\n", NULL);
            write_list("    remove:\n", &removed, input, text);
            write_list("    add:\n", &added, input, text);
        }
    }
}

static void write_mouse(MouseSettings mouse, YamlText *text) {
    if (mouse.invert || fabs(mouse.sensitivity - USUAL_MOUSE.sensitivity) > 1e-7) {
        char line[80];
        snprintf(line, sizeof line, "mouse: {sensitivity: %.8g, invert: %s}\n", mouse.sensitivity,
                 mouse.invert ? "true" : "false");
        yaml_text_add(text, line, NULL);
    }
}

bool own_bindings_save(Bindings *bindings, Input *input, Storage *storage, Error *error) {
    mark_bound_joysticks(bindings);
    YamlText text = {0};
    yaml_text_add(&text, "# How your controls differ from the game's own.\nversion: 1\n", NULL);
    write_mouse(bindings->mouse, &text);
    write_joysticks(bindings->hardware.seats, &text);
    write_controls(bindings, input, &text);
    bool is_written = storage->write(storage, FILE_NAME, text.items, error);
    free(text.items);
    return is_written;
}

/* A control that has no defaults keeps just what the file says of it. */
static bool read_as_written(Bindings *stored, const Bindings *bindings, Input *input,
                            Storage *storage, Error *error) {
    for (size_t i = 0; i < bindings->count; i++) {
        Binding bare = {.kind = BINDING_ABSENT};
        memcpy(bare.id, bindings->items[i].id, sizeof bare.id);
        ARRAY_PUSH(*stored, bare);
    }
    return own_bindings_reload(stored, input, storage, error);
}

bool own_bindings_amend(const Bindings *bindings, const Bindings *before, Input *input,
                        Storage *storage, Error *error) {
    Bindings stored = {0};
    bool is_read = read_as_written(&stored, bindings, input, storage, error);
    for (size_t i = 0; i < bindings->count; i++) {
        if (was_edited(&bindings->items[i], before)) {
            stored.items[i] = bindings->items[i];
        }
    }
    stored.mouse = bindings->mouse;
    stored.hardware = bindings->hardware;
    bool is_written = is_read && own_bindings_save(&stored, input, storage, error);
    free(stored.items);
    return is_written;
}
