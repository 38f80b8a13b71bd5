/* Reading controls.yaml. */
#include <string.h>

#include "client/input/own_bindings_private.h"
#include "common/log.h"
#include "common/text.h"

enum { FORMAT_VERSION = 1, MAX_STORED_CONTROLS = 4 * MAX_CONTROLS };

const char *const STORED_ROOT_KEYS[] = {"version", "mouse", "joysticks", "controls", NULL};
const char *const STORED_MOUSE_KEYS[] = {"sensitivity", "invert", NULL};
const char *const STORED_JOYSTICK_KEYS[] = {"number", "name", "model", "serial", "port", NULL};
const char *const STORED_CONTROL_KEYS[] = {"remove", "add", NULL};

/* `known` may be NULL, for any key. */
static bool is_map(PlayerFile *file, const Node *node, const char *const *known) {
    Error error;
    if (known) {
        player_file_check_keys(file, node, known);
    }
    return player_file_check(file, node_expect_map(node, NULL, &error), &error);
}

/* 0 unless it is a list of at most so many. */
static size_t length_of(PlayerFile *file, const Node *list, size_t most) {
    Error error;
    bool is_list = player_file_check(file, node_expect_list(list, most, &error), &error);
    return is_list ? node_count(list) : 0;
}

static void read_mouse(PlayerFile *file, const Node *map, MouseSettings *mouse) {
    Error error;
    is_map(file, map, STORED_MOUSE_KEYS);
    bool is_read = node_number(node_find(map, "sensitivity"), LEAST_SENSITIVITY, MAX_SENSITIVITY,
                               &mouse->sensitivity, &error);
    player_file_check(file, is_read, &error);
    player_file_check(file, node_bool(node_find(map, "invert"), &mouse->invert, &error), &error);
}

static bool read_joystick(Hardware *hardware, const Node *map, Error *error) {
    int number = 0;
    if (!node_require(map, "number", error) || !node_require(map, "model", error) ||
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

static void read_joysticks(PlayerFile *file, const Node *list, Hardware *hardware) {
    size_t count = length_of(file, list, MAX_JOYSTICKS);
    for (size_t i = 0; i < count; i++) {
        Error error;
        if (is_map(file, &list->items[i], STORED_JOYSTICK_KEYS)) {
            player_file_check(file, read_joystick(hardware, &list->items[i], &error), &error);
        }
    }
}

static void read_removed(PlayerFile *file, const Node *list, Binding *binding) {
    size_t count = length_of(file, list, COUNT_OF(binding->refused.items));
    for (size_t i = 0; i < count; i++) {
        Assignment removed = {0};
        Error error;
        if (!key_read(&list->items[i], &removed.key, &error)) {
            player_file_note(file, &error);
            continue;
        }
        assignments_remove(&binding->assigned, removed.key);
        if (!assignments_find(&binding->defaults, removed.key)) {
            assignments_put(&binding->refused, &removed);
        }
    }
}

bool own_bindings_read_added(const Binding *binding, const Node *item, Assignment *added,
                             Error *error) {
    if (!assignment_read(item, added, error)) {
        return false;
    }
    bool is_button = binding->kind != BINDING_AXIS && binding->kind != BINDING_ABSENT;
    added->opposite &= !is_button;
    return !is_button || !key_is_whole_axis(added->key) ||
           node_fail(item, error, "only half of an axis can serve as a button");
}

static void read_added(PlayerFile *file, const Node *list, Binding *binding) {
    Assignments *assigned = &binding->assigned;
    size_t count = length_of(file, list, COUNT_OF(assigned->items));
    for (size_t i = 0; i < count; i++) {
        Assignment added;
        Error error;
        if (!own_bindings_read_added(binding, &list->items[i], &added, &error)) {
            player_file_note(file, &error);
            continue;
        }
        bool fits = assigned->count < COUNT_OF(assigned->items) ||
                    assignments_find(assigned, added.key) ||
                    node_fail(&list->items[i], &error, "this control has too many keys");
        if (player_file_check(file, fits, &error)) {
            assignments_put(assigned, &added);
        }
    }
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
    log_info("%s:%d: no pack has the control '%s', so its keys are only kept%s", map->file,
             map->line, map->key, suggestion.hint);
    Binding absent = {.kind = BINDING_ABSENT};
    text_copy_printable(absent.id, sizeof absent.id, map->key);
    ARRAY_PUSH(*bindings, absent);
    return true;
}

static void read_control(PlayerFile *file, const Node *map, Bindings *bindings) {
    Error error;
    bool has_id = bindings_find(bindings, map->key) || keep_absent(bindings, map, &error);
    if (player_file_check(file, has_id, &error) && is_map(file, map, STORED_CONTROL_KEYS)) {
        Binding *binding = bindings_find(bindings, map->key);
        read_removed(file, node_find(map, "remove"), binding);
        read_added(file, node_find(map, "add"), binding);
    }
}

static void read_controls(PlayerFile *file, const Node *map, Bindings *bindings) {
    Error error;
    bool fits = node_count(map) <= MAX_STORED_CONTROLS ||
                node_fail(map, &error, "there can be at most %d controls", MAX_STORED_CONTROLS);
    if (is_map(file, map, NULL) && player_file_check(file, fits, &error)) {
        for (size_t i = 0; i < node_count(map); i++) {
            read_control(file, &map->items[i], bindings);
        }
    }
}

PlayerFile own_bindings_read(Bindings *bindings, Storage *storage) {
    PlayerFile file = player_file_open(storage, "controls.yaml", NODE_MAP);
    const Node *root = &file.root;
    Error error;
    bool is_ours = node_integer(node_find(root, "version"), 1, FORMAT_VERSION, &(int){0}, &error);
    if (!player_file_check(&file, is_ours, &error)) {
        file.root.count = 0; /* a later version's entries may mean something else */
    }
    player_file_check_keys(&file, root, STORED_ROOT_KEYS);
    read_mouse(&file, node_find(root, "mouse"), &bindings->mouse);
    read_joysticks(&file, node_find(root, "joysticks"), &bindings->hardware);
    read_controls(&file, node_find(root, "controls"), bindings);
    return file;
}

void own_bindings_mark_joysticks(Bindings *bindings) {
    Seat *seats = bindings->hardware.seats;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        seats[device].is_bound = false;
    }
    for (size_t i = 0; i < bindings->count; i++) {
        const Assignments *assigned = &bindings->items[i].assigned;
        for (size_t j = 0; j < assigned->count; j++) {
            if (binding_is_stick_default(&bindings->items[i], &assigned->items[j])) {
                continue;
            }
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

/* A control that is newer than the player's file must not take a key that they have put to use, and
 * nor must the defaults of a stick, whose parts differ from model to model. */
static void give_way(Bindings *bindings) {
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *binding = &bindings->items[i];
        for (size_t j = 0; j < binding->defaults.count; j++) {
            Key key = binding->defaults.items[j].key;
            const Assignment *kept = assignments_find(&binding->assigned, key);
            bool yields = binding->gives_way || (kept && binding_is_stick_default(binding, kept));
            if (yields && bindings_conflict(bindings, binding, key).binding) {
                assignments_remove(&binding->assigned, key);
            }
        }
    }
}

bool own_bindings_load(Bindings *bindings, Storage *storage, Error *mistakes) {
    bindings_reset(bindings);
    PlayerFile file = own_bindings_read(bindings, storage);
    give_way(bindings);
    own_bindings_mark_joysticks(bindings);
    return player_file_report(&file, mistakes);
}
