/* What a part does: its thrusters, guns, dampener and hold. */
#include "common/content/catalog.h"
#include "common/content/placement.h"

static const double MIN_NEWTONS = 1e-6;
static const double MAX_NEWTONS = 1e12;
static const double MAX_DRAG = 1e15;
static const double MAX_HOLD = 1e9;

static bool read_thruster(const Node *map, Thruster *thruster, Error *error) {
    static const char *const keys[] = {"at", "force", NULL};
    const Node *force = node_find(map, "force");
    return node_expect_map(map, keys, error) && node_require(map, "force", error) &&
           node_vec3(node_find(map, "at"), MAX_LENGTH, &thruster->at, error) &&
           node_vec3(force, MAX_NEWTONS, &thruster->force, error) &&
           (vec3_length(thruster->force) >= MIN_NEWTONS ||
            node_fail(force, error, "a thruster's 'force' may not be zero"));
}

static bool read_gun(const Node *map, Gun *gun, Error *error) {
    static const char *const keys[] = {"at",       "direction", "speed",  "range",  "damage",
                                       "interval", "gimbal",    "spread", "effect", NULL};
    *gun = (Gun){.direction = VEC3_NOSE,
                 .speed = 1200,
                 .range = 1800,
                 .damage = 6,
                 .interval = 0.15,
                 .effect = "shot"};
    double gimbal = 5;
    double spread = 0.15;
    if (!node_expect_map(map, keys, error) ||
        !node_vec3(node_find(map, "at"), MAX_LENGTH, &gun->at, error) ||
        !node_vec3(node_find(map, "direction"), MAX_LENGTH, &gun->direction, error) ||
        !node_number(node_find(map, "speed"), 10, 1e6, &gun->speed, error) ||
        !node_number(node_find(map, "range"), 1, 20000, &gun->range, error) ||
        !node_number(node_find(map, "damage"), 0, 1e6, &gun->damage, error) ||
        !node_number(node_find(map, "interval"), 0.02, 600, &gun->interval, error) ||
        !node_number(node_find(map, "gimbal"), 0, 180, &gimbal, error) ||
        !node_number(node_find(map, "spread"), 0, 45, &spread, error) ||
        !node_text(node_find(map, "effect"), gun->effect, sizeof gun->effect, error)) {
        return false;
    }
    gun->gimbal = radians(gimbal);
    gun->spread = radians(spread);
    gun->direction = vec3_unit(gun->direction);
    return !vec3_is_zero(gun->direction) ||
           node_fail(map, error, "a gun's 'direction' may not be zero");
}

static bool read_dampener(const Node *map, Dampener *dampener, Error *error) {
    static const char *const keys[] = {"drag", "spin_drag", NULL};
    return node_expect_map(map, keys, error) &&
           node_number(node_find(map, "drag"), 0, MAX_DRAG, &dampener->drag, error) &&
           node_number(node_find(map, "spin_drag"), 0, MAX_DRAG, &dampener->spin_drag, error);
}

bool equipment_read(const Node *root, Part *part, Error *error) {
    const Node *thrusters = node_find(root, "thrusters");
    const Node *guns = node_find(root, "guns");
    if (!node_expect_list(thrusters, MAX_THRUSTERS, error) ||
        !node_expect_list(guns, MAX_GUNS, error)) {
        return false;
    }
    part->thruster_count = node_count(thrusters);
    part->thrusters = memory_new(part->thruster_count, sizeof *part->thrusters);
    part->gun_count = node_count(guns);
    part->guns = memory_new(part->gun_count, sizeof *part->guns);
    bool ok = read_dampener(node_find(root, "dampener"), &part->dampener, error) &&
              node_number(node_find(root, "hold"), 0, MAX_HOLD, &part->hold, error);
    for (size_t i = 0; ok && i < part->thruster_count; i++) {
        ok = read_thruster(&thrusters->items[i], &part->thrusters[i], error);
    }
    for (size_t i = 0; ok && i < part->gun_count; i++) {
        ok = read_gun(&guns->items[i], &part->guns[i], error);
    }
    return ok;
}
