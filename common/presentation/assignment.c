#include "common/presentation/assignment.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const char *const mode_names[] = {"raw", "toggle", "repeat", NULL};

/* Players' files leave these out, so a change here would change what they have stored. */
Assignment assignment_of(Key key) {
    bool is_half = key_span(key) != SPAN_WHOLE;
    bool is_thumbstick = key_device(key) == DEVICE_PAD && !key_is_trigger(key);
    return (Assignment){.key = key,
                        .shape = {.low = is_half ? 0 : -1,
                                  .high = 1,
                                  .dead_zone = is_thumbstick ? 0.2 : 0.05,
                                  .curve = 1,
                                  .strength = 1,
                                  .one_way = is_half}};
}

/* Finer than the file's digits, and coarser than a slider's rounding. */
static bool is_same(double a, double b) {
    return fabs(a - b) < 1e-7;
}

bool assignment_equal(const Assignment *a, const Assignment *b) {
    const AxisShape *x = &a->shape;
    const AxisShape *y = &b->shape;
    return a->key == b->key && a->opposite == b->opposite && a->mode == b->mode &&
           is_same(x->low, y->low) && is_same(x->center, y->center) && is_same(x->high, y->high) &&
           is_same(x->dead_zone, y->dead_zone) && is_same(x->curve, y->curve) &&
           is_same(x->strength, y->strength) && x->invert == y->invert && x->one_way == y->one_way;
}

bool key_read(const Node *name, Key *key, Error *error) {
    *key = key_named(name->text);
    return *key != KEY_NONE || node_fail(name, error, "there is no key named '%s'", name->text);
}

static bool read_range(const Node *node, AxisShape *shape, Error *error) {
    double range[2] = {shape->low, shape->high};
    if (!node_numbers(node, 2, -1, 1, range, error)) {
        return false;
    }
    if (range[1] - range[0] < LEAST_RANGE - 1e-9) {
        return node_fail(node, error, "a range runs from low to high, at least %g apart",
                         LEAST_RANGE);
    }
    shape->low = range[0];
    shape->high = range[1];
    return true;
}

static bool read_shape(const Node *map, AxisShape *shape, Error *error) {
    return read_range(node_find(map, "range"), shape, error) &&
           node_number(node_find(map, "center"), -1, 1, &shape->center, error) &&
           node_number(node_find(map, "dead_zone"), 0, MAX_DEAD_ZONE, &shape->dead_zone, error) &&
           node_number(node_find(map, "curve"), 1, MAX_CURVE, &shape->curve, error) &&
           node_number(node_find(map, "strength"), LEAST_STRENGTH, 1, &shape->strength, error) &&
           node_bool(node_find(map, "invert"), &shape->invert, error) &&
           node_bool(node_find(map, "one_way"), &shape->one_way, error);
}

bool assignment_read(const Node *node, Assignment *assignment, Error *error) {
    static const char *const keys[] = {"key",    "opposite",  "mode",  "range",
                                       "center", "dead_zone", "curve", "strength",
                                       "invert", "one_way",   NULL};
    bool is_map = node->kind == NODE_MAP;
    if (is_map && !(node_expect_map(node, keys, error) && node_require(node, "key", error))) {
        return false;
    }
    Key key = KEY_NONE;
    if (!key_read(is_map ? node_find(node, "key") : node, &key, error)) {
        return false;
    }
    *assignment = assignment_of(key);
    int mode = BUTTON_RAW;
    bool is_read = node_bool(node_find(node, "opposite"), &assignment->opposite, error) &&
                   node_choice(node_find(node, "mode"), mode_names, &mode, error) &&
                   read_shape(node, &assignment->shape, error);
    assignment->mode = (ButtonMode)mode;
    return is_read;
}

static void write_flag(TextBuffer *text, const char *name, bool value, bool usual) {
    if (value != usual) {
        text_append(text, ", %s: %s", name, value ? "true" : "false");
    }
}

static void write_number(TextBuffer *text, const char *name, double value, double usual) {
    if (!is_same(value, usual)) {
        text_append(text, ", %s: %.8g", name, value);
    }
}

static void write_shape(TextBuffer *text, const AxisShape *shape, const AxisShape *usual) {
    write_flag(text, "one_way", shape->one_way, usual->one_way);
    write_flag(text, "invert", shape->invert, usual->invert);
    if (!is_same(shape->low, usual->low) || !is_same(shape->high, usual->high)) {
        text_append(text, ", range: [%.8g, %.8g]", shape->low, shape->high);
    }
    write_number(text, "center", shape->center, usual->center);
    write_number(text, "dead_zone", shape->dead_zone, usual->dead_zone);
    write_number(text, "curve", shape->curve, usual->curve);
    write_number(text, "strength", shape->strength, usual->strength);
}

void assignment_write(const Assignment *assignment, TextBuffer *text) {
    char name[KEY_NAME_SIZE];
    key_write_name(assignment->key, name);
    Assignment usual = assignment_of(assignment->key);
    if (assignment_equal(assignment, &usual)) {
        text_append_quoted(text, name);
        return;
    }
    text_append_value(text, "{key: ", name);
    write_flag(text, "opposite", assignment->opposite, false);
    if (assignment->mode != BUTTON_RAW) {
        text_append(text, ", mode: %s", mode_names[assignment->mode]);
    }
    write_shape(text, &assignment->shape, &usual.shape);
    text_append(text, "}");
}

static size_t place_of(const Assignments *list, Key key) {
    size_t place = 0;
    while (place < list->count && list->items[place].key != key) {
        place++;
    }
    return place;
}

const Assignment *assignments_find(const Assignments *list, Key key) {
    size_t place = place_of(list, key);
    return place < list->count ? &list->items[place] : NULL;
}

size_t assignments_put(Assignments *list, const Assignment *assignment) {
    size_t place = place_of(list, assignment->key);
    assert(place < COUNT_OF(list->items));
    list->items[place] = *assignment;
    list->count += place == list->count;
    return place;
}

void assignments_remove(Assignments *list, Key key) {
    size_t place = place_of(list, key);
    if (place < list->count) {
        list->count--;
        memmove(&list->items[place], &list->items[place + 1],
                (list->count - place) * sizeof *list->items);
    }
}
