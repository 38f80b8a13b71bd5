#include "common/content/armament.h"

#include "common/content/design.h"
#include "common/content/placement.h"
#include "common/controls.h"

enum { MAX_STOCK = 1000000 };

static const double MAX_STOCKED = 1e9; /* kg */
/* Newton seconds, whatever the speed of its shots, for a gun that gives them no mass. */
static const double USUAL_RECOIL = 120;

/* Degrees in the file, and radians in `angle`. */
static bool read_angle(const Node *node, double min, double max, double *angle, Error *error) {
    double given = 0;
    bool ok = node_number(node, min, max, &given, error);
    *angle = node ? radians(given) : *angle;
    return ok;
}

static bool read_direction(const Node *node, Vec3 *direction, Error *error) {
    if (!node_vec3(node, MAX_LENGTH, direction, error)) {
        return false;
    }
    *direction = vec3_unit(*direction);
    return !vec3_is_zero(*direction) ||
           node_fail(node, error, "a gun's '%s' may not be zero", node->key);
}

static bool read_turret(const Node *map, Gun *gun, Error *error) {
    static const char *const keys[] = {"pivot",     "up",     "yaw_rate", "pitch_rate",
                                       "yaw_limit", "lowest", "highest",  NULL};
    Turret *turret = &gun->turret;
    *turret = (Turret){.turns = true,
                       .up = VEC3_UP,
                       .yaw_rate = radians(90),
                       .pitch_rate = radians(60),
                       .yaw_limit = PI,
                       .lowest = radians(-5),
                       .highest = radians(90)};
    return node_expect_map(map, keys, error) &&
           node_vec3(node_find(map, "pivot"), MAX_LENGTH, &turret->pivot, error) &&
           read_direction(node_find(map, "up"), &turret->up, error) &&
           read_angle(node_find(map, "yaw_rate"), 0.1, 3600, &turret->yaw_rate, error) &&
           read_angle(node_find(map, "pitch_rate"), 0.1, 3600, &turret->pitch_rate, error) &&
           read_angle(node_find(map, "yaw_limit"), 0, 180, &turret->yaw_limit, error) &&
           read_angle(node_find(map, "lowest"), -90, 0, &turret->lowest, error) &&
           read_angle(node_find(map, "highest"), 0, 90, &turret->highest, error) &&
           (fabs(vec3_dot(turret->up, gun->direction)) < 1e-6 ||
            node_fail(map, error, "a turret's 'up' must be square to its gun's 'direction'"));
}

static Gun default_gun(GunKind kind) {
    Gun cannon = {.direction = VEC3_NOSE,
                  .speed = 1200,
                  .range = 1800,
                  .damage = 6,
                  .interval = 0.15,
                  .gimbal = radians(5),
                  .spread = radians(0.15),
                  .cooling = 0.2,
                  .effect = "shot"};
    Gun beam = {.kind = GUN_BEAM,
                .direction = VEC3_NOSE,
                .range = 800,
                .damage = 40,
                .gimbal = radians(3),
                .cooling = 0.2,
                .effect = "beam"};
    return kind == GUN_BEAM ? beam : cannon;
}

/* A file gives a beam's figures by the second. */
static bool finish_beam(const Node *map, Gun *gun, Error *error) {
    static const char *const of_cannon[] = {"speed", "interval", "spread", "shot_mass",
                                            "ammunition"};
    for (size_t i = 0; i < COUNT_OF(of_cannon); i++) {
        const Node *node = node_find(map, of_cannon[i]);
        if (node) {
            return node_fail(node, error, "a beam has no '%s'", of_cannon[i]);
        }
    }
    gun->interval = TICK_SECONDS;
    gun->speed = gun->range / TICK_SECONDS;
    gun->damage *= TICK_SECONDS;
    gun->energy *= TICK_SECONDS;
    gun->heat *= TICK_SECONDS;
    return true;
}

static bool read_shot_mass(const Node *node, Gun *gun, Error *error) {
    gun->shot_mass = gun->kind == GUN_BEAM ? 0 : USUAL_RECOIL / gun->speed;
    return node_number(node, 0, 1e4, &gun->shot_mass, error);
}

static bool read_gun(const Node *map, Gun *gun, Error *error) {
    static const char *const keys[] = {"kind",   "at",       "direction", "speed",      "range",
                                       "damage", "interval", "gimbal",    "spread",     "shot_mass",
                                       "energy", "heat",     "cooling",   "ammunition", "effect",
                                       "turret", NULL};
    static const char *const kinds[] = {"cannon", "beam", NULL};
    int kind = GUN_CANNON;
    if (!node_expect_map(map, keys, error) ||
        !node_choice(node_find(map, "kind"), kinds, &kind, error)) {
        return false;
    }
    *gun = default_gun((GunKind)kind);
    const Node *turret = node_find(map, "turret");
    return node_vec3(node_find(map, "at"), MAX_LENGTH, &gun->at, error) &&
           read_direction(node_find(map, "direction"), &gun->direction, error) &&
           node_number(node_find(map, "speed"), 10, 1e6, &gun->speed, error) &&
           node_number(node_find(map, "range"), 1, 20000, &gun->range, error) &&
           node_number(node_find(map, "damage"), 0, 1e6, &gun->damage, error) &&
           node_number(node_find(map, "interval"), 0.02, 600, &gun->interval, error) &&
           read_angle(node_find(map, "gimbal"), 0, 180, &gun->gimbal, error) &&
           read_angle(node_find(map, "spread"), 0, 45, &gun->spread, error) &&
           read_shot_mass(node_find(map, "shot_mass"), gun, error) &&
           node_number(node_find(map, "energy"), 0, 1e15, &gun->energy, error) &&
           node_number(node_find(map, "heat"), 0, 1, &gun->heat, error) &&
           node_number(node_find(map, "cooling"), 0.001, 100, &gun->cooling, error) &&
           node_text(node_find(map, "ammunition"), gun->ammunition, CONTENT_ID_SIZE, error) &&
           node_text(node_find(map, "effect"), gun->effect, CONTENT_ID_SIZE, error) &&
           (!turret || read_turret(turret, gun, error)) &&
           (kind != GUN_BEAM || finish_beam(map, gun, error));
}

static bool read_stock(const Node *map, Stock stock, Magazine *magazine, Error *error) {
    static const char *const round_keys[] = {"ammunition", "count", "mass", NULL};
    static const char *const rack_keys[] = {"count", "mass", "at", "velocity", NULL};
    bool of_rounds = stock == STOCK_ROUNDS;
    *magazine = (Magazine){.stock = stock, .velocity = {0, 10, 0}};
    return node_expect_map(map, of_rounds ? round_keys : rack_keys, error) &&
           node_require(map, "count", error) && node_require(map, "mass", error) &&
           (!of_rounds || node_require(map, "ammunition", error)) &&
           node_integer(node_find(map, "count"), 1, MAX_STOCK, &magazine->count, error) &&
           node_number(node_find(map, "mass"), 0.001, 1e6, &magazine->mass, error) &&
           node_text(node_find(map, "ammunition"), magazine->ammunition, CONTENT_ID_SIZE, error) &&
           node_vec3(node_find(map, "at"), MAX_LENGTH, &magazine->at, error) &&
           node_vec3(node_find(map, "velocity"), 1000, &magazine->velocity, error) &&
           (magazine->count * magazine->mass <= MAX_STOCKED ||
            node_fail(map, error, "'count' times 'mass' is over the limit of %g kg", MAX_STOCKED));
}

/* A part has one load, so it can store only one thing. */
static bool read_magazine(const Node *root, Part *part, Error *error) {
    static const char *const keys[STOCK_KINDS] = {"magazine", "missiles", "decoys"};
    for (Stock stock = 0; stock < STOCK_KINDS; stock++) {
        const Node *map = node_find(root, keys[stock]);
        if (map && (part->hold > 0 || part->magazine.count)) {
            return node_fail(map, error,
                             "a part may have only one of 'hold', 'magazine', 'missiles' and "
                             "'decoys'; make two parts of it");
        }
        if (map && !read_stock(map, stock, &part->magazine, error)) {
            return false;
        }
    }
    part->stocked = part->magazine.count * part->magazine.mass;
    return true;
}

static bool check_joints(const Node *root, const Part *part, Error *error) {
    bool has_turret = false;
    for (size_t i = 0; i < part->gun_count; i++) {
        has_turret |= part->guns[i].turret.turns;
    }
    for (size_t i = 0; !has_turret && i < part->model_count; i++) {
        if (part->model[i].joint != JOINT_FIXED) {
            return node_fail(root, error, "a shape has a 'joint', but no gun has a 'turret'");
        }
    }
    return true;
}

bool armament_read(const Node *root, Part *part, Error *error) {
    const Node *guns = node_find(root, "guns");
    if (!node_expect_list(guns, MAX_GUNS, error)) {
        return false;
    }
    part->gun_count = node_count(guns);
    part->guns = memory_new(part->gun_count, sizeof *part->guns);
    bool ok = true;
    for (size_t i = 0; ok && i < part->gun_count; i++) {
        ok = read_gun(&guns->items[i], &part->guns[i], error);
    }
    return ok && read_magazine(root, part, error) && check_joints(root, part, error);
}
