/* A custom part's figures as a design's text carries them: in SI units and radians, to the bit. */
#include <stddef.h>
#include <string.h>

#include "common/content/rating.h"
#include "common/text_buffer.h"

enum { MAX_NUMBERS = 9 };

/* So many doubles at an offset in a struct. A table of them ends with no key. */
typedef struct {
    const char *key;
    size_t offset, count;
    double min, max;
} Figure;

static const Figure OF_PART[] = {{"mass", offsetof(Part, mass.mass), 1, 1e-30, 1e30},
                                 {"center", offsetof(Part, mass.center), 3, -1e7, 1e7},
                                 {"inertia", offsetof(Part, mass.inertia), 9, -1e40, 1e40},
                                 {"strength", offsetof(Part, strength), 1, 1e-30, 1e30},
                                 {"price", offsetof(Part, price), 1, 0, 1e40},
                                 {"hold", offsetof(Part, hold), 1, 0, 1e9},
                                 {"reactor", offsetof(Part, reactor), 1, 0, 1e15},
                                 {"shield", offsetof(Part, shield.points), 1, 0, 1e6},
                                 {"shield_energy", offsetof(Part, shield.energy), 1, 1, 1e12},
                                 {"drag", offsetof(Part, dampener.drag), 1, 0, 1e15},
                                 {"spin_drag", offsetof(Part, dampener.spin_drag), 1, 0, 1e15},
                                 {"store_mass", offsetof(Part, magazine.mass), 1, 0.001, 1e6},
                                 {"launch", offsetof(Part, magazine.velocity), 3, -1000, 1000},
                                 {0}};

static const Figure OF_THRUSTER[] = {{"force", offsetof(Thruster, force), 3, -1e12, 1e12}, {0}};

static const Figure OF_GUN[] = {{"speed", offsetof(Gun, speed), 1, 10, 2e6},
                                {"range", offsetof(Gun, range), 1, 1, 20000},
                                {"damage", offsetof(Gun, damage), 1, 0, 1e6},
                                {"interval", offsetof(Gun, interval), 1, 0.01, 600},
                                {"gimbal", offsetof(Gun, gimbal), 1, 0, 4},
                                {"spread", offsetof(Gun, spread), 1, 0, 1},
                                {"shot_mass", offsetof(Gun, shot_mass), 1, 0, 1e8},
                                {"energy", offsetof(Gun, energy), 1, 0, 1e15},
                                {"heat", offsetof(Gun, heat), 1, 0, 1},
                                {"cooling", offsetof(Gun, cooling), 1, 0.001, 100},
                                {"yaw_rate", offsetof(Gun, turret.yaw_rate), 1, 0, 100},
                                {"pitch_rate", offsetof(Gun, turret.pitch_rate), 1, 0, 100},
                                {0}};

static void write_figures(TextBuffer *text, const Figure *table, const void *object) {
    for (const Figure *figure = table; figure->key; figure++) {
        double numbers[MAX_NUMBERS];
        memcpy(numbers, (const char *)object + figure->offset, figure->count * sizeof *numbers);
        text_append(text, "%s: %s", figure->key, figure->count > 1 ? "[" : "");
        for (size_t i = 0; i < figure->count; i++) {
            text_append(text, "%s%.17g", i ? ", " : "", numbers[i]);
        }
        text_append(text, "%s, ", figure->count > 1 ? "]" : "");
    }
}

static void write_list(TextBuffer *text, const char *key, const Figure *table, const void *items,
                       size_t count, size_t size) {
    text_append(text, "%s: [", key);
    for (size_t i = 0; i < count; i++) {
        text_append(text, "{");
        write_figures(text, table, (const char *)items + i * size);
        text_append(text, "}, ");
    }
    text_append(text, "], ");
}

char *rating_write(const Part *part) {
    TextBuffer text = {0};
    text_append(&text, "{");
    write_figures(&text, OF_PART, part);
    write_list(&text, "thrusters", OF_THRUSTER, part->thrusters, part->thruster_count,
               sizeof(Thruster));
    write_list(&text, "guns", OF_GUN, part->guns, part->gun_count, sizeof(Gun));
    text_append(&text, "store_count: %d}", part->magazine.count);
    return text.items;
}

static bool read_figures(const Node *map, const Figure *table, void *object, Error *error) {
    for (const Figure *figure = table; figure->key; figure++) {
        const Node *node = node_find(map, figure->key);
        double numbers[MAX_NUMBERS] = {0};
        if (!node_require(map, figure->key, error) ||
            !(figure->count > 1
                  ? node_numbers(node, figure->count, figure->min, figure->max, numbers, error)
                  : node_number(node, figure->min, figure->max, numbers, error))) {
            return false;
        }
        memcpy((char *)object + figure->offset, numbers, figure->count * sizeof *numbers);
    }
    return true;
}

static bool read_list(const Node *map, const char *key, const Figure *table, void *items,
                      size_t count, size_t size, Error *error) {
    const Node *list = node_find(map, key);
    bool ok = node_expect_list(list, count, error);
    for (size_t i = 0; ok && i < node_count(list); i++) {
        ok = read_figures(&list->items[i], table, (char *)items + i * size, error);
    }
    return ok;
}

/* Whether it is symmetric and positive definite, but for rounding. */
static bool is_inertia(const Mat3 *inertia) {
    const Vec3 *row = inertia->row;
    double slack = 1e-9 * (row[0].x + row[1].y + row[2].z);
    double skew = fabs(row[0].y - row[1].x) + fabs(row[0].z - row[2].x) + fabs(row[1].z - row[2].y);
    Mat3 padded = *inertia;
    for (int axis = 0; axis < 3; axis++) {
        padded.row[axis] = vec3_add_scaled(row[axis], vec3_axis(axis), slack);
    }
    return skew < slack && padded.row[0].x > 0 &&
           padded.row[0].x * padded.row[1].y > row[0].y * row[0].y && mat3_determinant(&padded) > 0;
}

bool rating_read(const Node *map, Part *part, Error *error) {
    Magazine *store = &part->magazine;
    bool ok = read_figures(map, OF_PART, part, error) &&
              read_list(map, "thrusters", OF_THRUSTER, part->thrusters, part->thruster_count,
                        sizeof(Thruster), error) &&
              read_list(map, "guns", OF_GUN, part->guns, part->gun_count, sizeof(Gun), error) &&
              node_integer(node_find(map, "store_count"), 0, store->count, &store->count, error);
    part->stocked = store->count * store->mass;
    return ok && (is_inertia(&part->mass.inertia) ||
                  node_fail(map, error, "no body has such an 'inertia'"));
}
