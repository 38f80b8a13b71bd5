#include "common/content/placement.h"

#include <string.h>

static const double MAX_DEGREES = 36000;
static const Mat3 IDENTITY = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

Vec3 direction_at_degrees(double angle) {
    Vec3 direction = {cos(radians(angle)), sin(radians(angle)), 0};
    return fmod(angle, 90) == 0 ? vec3_of(round(direction.x), round(direction.y), 0) : direction;
}

static Mat3 rotation_about(int axis, double angle) {
    Vec3 turn = direction_at_degrees(angle);
    Vec3 first = vec3_axis((axis + 1) % 3);
    Vec3 second = vec3_axis((axis + 2) % 3);
    Mat3 rotation = IDENTITY;
    rotation.row[(axis + 1) % 3] = vec3_add_scaled(vec3_scale(first, turn.x), second, -turn.y);
    rotation.row[(axis + 2) % 3] = vec3_add_scaled(vec3_scale(first, turn.y), second, turn.x);
    return rotation;
}

static Mat3 mirror_along(int axis) {
    Mat3 mirror = IDENTITY;
    mirror.row[axis] = vec3_scale(mirror.row[axis], -1);
    return mirror;
}

bool placement_read(const Node *map, Placement *placement, Error *error) {
    bool mirrored = false;
    Vec3 angles = VEC3_ZERO;
    placement->at = VEC3_ZERO;
    if (!node_bool(node_find(map, "mirror"), &mirrored, error) ||
        !node_vec3(node_find(map, "rotate"), MAX_DEGREES, &angles, error) ||
        !node_vec3(node_find(map, "at"), MAX_LENGTH, &placement->at, error)) {
        return false;
    }
    placement->basis = mirrored ? mirror_along(0) : IDENTITY;
    for (int axis = 0; axis < 3; axis++) {
        Mat3 rotation = rotation_about(axis, vec3_get(angles, axis));
        placement->basis = mat3_mul(&rotation, &placement->basis);
    }
    return true;
}

/* Adds the first `count` copies again, moved by `basis` and `at`. */
static void add_copies(Placements *copies, size_t count, Mat3 basis, Vec3 at) {
    for (size_t i = 0; i < count; i++) {
        Placement old = copies->items[i];
        ARRAY_PUSH(*copies, (Placement){mat3_mul(&basis, &old.basis),
                                        vec3_add(mat3_apply(&basis, old.at), at)});
    }
}

static bool read_repeat(const Node *repeat, int *count, Vec3 *step, Error *error) {
    static const char *const keys[] = {"count", "step", NULL};
    return !repeat ||
           (node_expect_map(repeat, keys, error) && node_require(repeat, "count", error) &&
            node_require(repeat, "step", error) &&
            node_integer(node_find(repeat, "count"), 1, MAX_COPIES, count, error) &&
            node_vec3(node_find(repeat, "step"), MAX_LENGTH, step, error));
}

bool placement_read_copies(const Node *map, Placements *copies, Error *error) {
    static const char *const twins[] = {"none", "x", "y", "z", "xy", "xz", "yz", "xyz", NULL};
    Placement first;
    int repeats = 1;
    Vec3 step = VEC3_ZERO;
    int turns = 1;
    int twin = 0;
    if (!placement_read(map, &first, error) ||
        !read_repeat(node_find(map, "repeat"), &repeats, &step, error) ||
        !node_integer(node_find(map, "around"), 1, MAX_COPIES, &turns, error) ||
        !node_choice(node_find(map, "twin"), twins, &twin, error)) {
        return false;
    }
    if ((repeats * turns) << (twin ? strlen(twins[twin]) : 0) > MAX_COPIES) {
        return node_fail(map, error, "more than the limit of %d copies", MAX_COPIES);
    }
    ARRAY_PUSH(*copies, first);
    for (int i = 1; i < repeats; i++) {
        add_copies(copies, 1, IDENTITY, vec3_scale(step, i));
    }
    for (int i = 1; i < turns; i++) {
        add_copies(copies, (size_t)repeats, rotation_about(2, 360.0 * i / turns), VEC3_ZERO);
    }
    for (int axis = 0; axis < 3; axis++) {
        if (strchr(twins[twin], 'x' + axis)) {
            add_copies(copies, copies->count, mirror_along(axis), VEC3_ZERO);
        }
    }
    return true;
}
