#include "common/content/shape.h"

#include "common/content/placement.h"
#include "common/random.h"

enum { MAX_SIDES = 48, MAX_SECTIONS = 32, ROCK_CUTS = 14 };
enum { STEPS_A_HULL = 10000, STEPS_A_POINT = 11000, STEPS_A_POINT_PAIR = 35 };

/* The points whose hull is the shape. */
typedef struct {
    ARRAY(Vec3) points;
    int sides; /* of anything round */
    bool curved;
} Cloud;

/* One number for all `count` axes, or one for each. */
static bool read_sizes(const Node *node, size_t count, double *sizes, Error *error) {
    if (!node || node->kind == NODE_LIST) {
        return node_numbers(node, count, 0, MAX_LENGTH, sizes, error);
    }
    bool ok = node_number(node, 0, MAX_LENGTH, &sizes[0], error);
    for (size_t i = 1; i < count; i++) {
        sizes[i] = sizes[0];
    }
    return ok;
}

/* The radii are measured to the flats, one of which faces down, so that parts can join there. */
static void add_ring(Cloud *cloud, Vec3 center, double radius_x, double radius_y) {
    double step = 360.0 / cloud->sides;
    double to_corner = 1 / cos(radians(step / 2));
    for (int i = 0; i < cloud->sides; i++) {
        Vec3 corner = vec3_scale(direction_at_degrees((i + 0.5) * step - 90), to_corner);
        Vec3 offset = {corner.x * radius_x, corner.y * radius_y, 0};
        ARRAY_PUSH(cloud->points, vec3_add(center, offset));
    }
    cloud->curved = cloud->sides > 6;
}

static bool read_box(const Node *node, Cloud *cloud, Error *error) {
    double size[3] = {0};
    if (!node_numbers(node, 3, 0, MAX_LENGTH, size, error)) {
        return false;
    }
    for (int i = 0; i < 8; i++) {
        Vec3 corner = {size[0] * (i & 1 ? 0.5 : -0.5), size[1] * (i & 2 ? 0.5 : -0.5),
                       size[2] * (i & 4 ? 0.5 : -0.5)};
        ARRAY_PUSH(cloud->points, corner);
    }
    return true;
}

static bool read_points(const Node *node, Cloud *cloud, Error *error) {
    bool ok = node_expect_list(node, MAX_SHAPE_POINTS, error);
    for (size_t i = 0; ok && i < node->count; i++) {
        Node item = node->items[i];
        item.key = node->key;
        Vec3 point = VEC3_ZERO;
        ok = node_vec3(&item, MAX_LENGTH, &point, error);
        ARRAY_PUSH(cloud->points, point);
    }
    return ok;
}

static bool add_rectangle(const Node *section, Vec3 center, Cloud *cloud, Error *error) {
    double size[2] = {0};
    double cut[2] = {0};
    if (!read_sizes(node_find(section, "size"), 2, size, error) ||
        !read_sizes(node_find(section, "cut"), 2, cut, error)) {
        return false;
    }
    if (2 * cut[0] > size[0] || 2 * cut[1] > size[1]) {
        return node_fail(section, error, "'cut' may be at most half of 'size'");
    }
    for (int i = 0; i < 8; i++) {
        double x = size[0] / 2 - (i & 4 ? cut[0] : 0);
        double y = size[1] / 2 - (i & 4 ? 0 : cut[1]);
        ARRAY_PUSH(cloud->points, vec3_add(center, vec3_of(i & 1 ? x : -x, i & 2 ? y : -y, 0)));
    }
    return true;
}

static bool read_section(const Node *section, Cloud *cloud, Error *error) {
    static const char *const box_keys[] = {"x", "y", "z", "size", "cut", NULL};
    static const char *const ring_keys[] = {"x", "y", "z", "radius", NULL};
    const Node *radius = node_find(section, "radius");
    Vec3 center = VEC3_ZERO;
    double radii[2] = {0};
    if (!node_expect_map(section, radius ? ring_keys : box_keys, error) ||
        !node_require(section, "z", error) ||
        !node_number(node_find(section, "x"), -MAX_LENGTH, MAX_LENGTH, &center.x, error) ||
        !node_number(node_find(section, "y"), -MAX_LENGTH, MAX_LENGTH, &center.y, error) ||
        !node_number(node_find(section, "z"), -MAX_LENGTH, MAX_LENGTH, &center.z, error) ||
        !read_sizes(radius, 2, radii, error)) {
        return false;
    }
    if (!radius) {
        return node_require(section, "size", error) && add_rectangle(section, center, cloud, error);
    }
    add_ring(cloud, center, radii[0], radii[1]);
    return true;
}

static bool read_loft(const Node *node, Cloud *cloud, Error *error) {
    bool ok = node_expect_list(node, MAX_SECTIONS, error);
    for (size_t i = 0; ok && i < node->count; i++) {
        ok = read_section(&node->items[i], cloud, error);
    }
    return ok;
}

static bool read_cylinder(const Node *node, Cloud *cloud, Error *error) {
    static const char *const keys[] = {"radius", "length", "end_radius", NULL};
    double radius = 0;
    double length = 0;
    if (!node_expect_map(node, keys, error) || !node_require(node, "radius", error) ||
        !node_require(node, "length", error) ||
        !node_number(node_find(node, "radius"), 0, MAX_LENGTH, &radius, error) ||
        !node_number(node_find(node, "length"), 0, MAX_LENGTH, &length, error)) {
        return false;
    }
    double end_radius = radius;
    if (!node_number(node_find(node, "end_radius"), 0, MAX_LENGTH, &end_radius, error)) {
        return false;
    }
    add_ring(cloud, vec3_of(0, 0, -length / 2), radius, radius);
    add_ring(cloud, vec3_of(0, 0, length / 2), end_radius, end_radius);
    return true;
}

static bool read_sphere(const Node *node, Cloud *cloud, Error *error) {
    double radii[3] = {0};
    if (!read_sizes(node, 3, radii, error)) {
        return false;
    }
    int rings = (cloud->sides + 1) / 2;
    double to_corner = 1 / cos(PI / (2 * rings));
    for (int i = 0; i < rings; i++) {
        Vec3 along = vec3_scale(direction_at_degrees((i + 0.5) * 180 / rings), to_corner);
        add_ring(cloud, vec3_of(0, 0, along.x * radii[2]), along.y * radii[0], along.y * radii[1]);
    }
    return true;
}

/* Points spread over a ball, then pressed in by a few random planes, as if chips had broken off. */
static void add_rock(Cloud *cloud, const double size[3], int seed, int count) {
    Random random = random_stream((uint64_t)seed, 0);
    Vec3 cuts[ROCK_CUTS];
    for (int i = 0; i < ROCK_CUTS; i++) {
        Vec3 normal = random_direction(&random);
        cuts[i] = vec3_scale(normal, 1 / random_between(&random, 0.68, 0.95));
    }
    const double golden_angle = 180 * (3 - sqrt(5));
    for (int i = 0; i < count; i++) {
        double height = 1 - (2 * i + 1.0) / count;
        Vec3 point = vec3_scale(direction_at_degrees(i * golden_angle), sqrt(1 - height * height));
        point.z = height;
        point = vec3_unit(vec3_add_scaled(point, random_direction(&random), 1 / sqrt(count)));
        double excess = 1;
        for (int cut = 0; cut < ROCK_CUTS; cut++) {
            excess = fmax(excess, vec3_dot(point, cuts[cut]));
        }
        point = vec3_scale(point, random_between(&random, 0.49, 0.5) / excess);
        ARRAY_PUSH(cloud->points, vec3_of(point.x * size[0], point.y * size[1], point.z * size[2]));
    }
}

static bool read_rock(const Node *node, Cloud *cloud, Error *error) {
    static const char *const keys[] = {"size", "seed", "points", NULL};
    double size[3] = {0};
    int seed = 0;
    int count = 40;
    if (!node_expect_map(node, keys, error) || !node_require(node, "size", error) ||
        !read_sizes(node_find(node, "size"), 3, size, error) ||
        !node_integer(node_find(node, "seed"), 0, INT32_MAX, &seed, error) ||
        !node_integer(node_find(node, "points"), 8, MAX_SHAPE_POINTS, &count, error)) {
        return false;
    }
    add_rock(cloud, size, seed, count);
    return true;
}

static const struct {
    const char *key;
    bool (*read)(const Node *node, Cloud *cloud, Error *error);
} KINDS[] = {
    {"box", read_box},           {"points", read_points}, {"loft", read_loft},
    {"cylinder", read_cylinder}, {"sphere", read_sphere}, {"rock", read_rock},
};

static bool read_cloud(const Node *map, Cloud *cloud, Error *error) {
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const Node *node = node_find(map, KINDS[i].key);
        if (!node) {
            continue;
        }
        if (found) {
            return node_fail(node, error, "a shape is '%s' or '%s', not both", found, node->key);
        }
        found = node->key;
        if (!KINDS[i].read(node, cloud, error)) {
            return false;
        }
    }
    return found || node_fail(map, error,
                              "a shape needs one of box, points, loft, cylinder, sphere or rock");
}

static bool build_hull(const Node *map, const Cloud *cloud, double bevel, Hull *hull,
                       Error *error) {
    if (!hull_from_points(hull, cloud->points.items, cloud->points.count)) {
        return node_fail(map, error,
                         "the hull is flat: a shape needs a volume, with four or more points that "
                         "are not in one plane");
    }
    if (bevel > 0 && !hull_bevel(hull, bevel)) {
        hull_free(hull);
        return node_fail(map, error, "a bevel of %g m leaves nothing of this shape", bevel);
    }
    return true;
}

bool shape_read(const Node *map, Shape *shape, Budget *budget, Error *error) {
    Cloud cloud = {.sides = 12};
    double bevel = 0;
    bool ok = node_integer(node_find(map, "sides"), 3, MAX_SIDES, &cloud.sides, error) &&
              node_number(node_find(map, "bevel"), 0, MAX_LENGTH, &bevel, error) &&
              read_cloud(map, &cloud, error);
    size_t count = cloud.points.count;
    size_t steps =
        (STEPS_A_HULL + count * (STEPS_A_POINT + STEPS_A_POINT_PAIR * count)) * (bevel > 0 ? 4 : 1);
    ok = ok && budget_spend(budget, steps, map, error) &&
         build_hull(map, &cloud, bevel, &shape->hull, error);
    shape->curved = cloud.curved;
    free(cloud.points.items);
    return ok;
}
