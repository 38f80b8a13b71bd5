/* What a part does: its thrusters, dampener, hold, reactor and shield, and its armament. */
#include "common/content/armament.h"
#include "common/content/catalog.h"
#include "common/content/placement.h"

static const double MIN_NEWTONS = 1e-6;
static const double MAX_NEWTONS = 1e12;
static const double MAX_DRAG = 1e15;
static const double MAX_HOLD = 1e9;
static const double MAX_WATTS = 1e15;

static bool read_thruster(const Node *map, Thruster *thruster, Error *error) {
    static const char *const keys[] = {"at", "force", NULL};
    const Node *force = node_find(map, "force");
    return node_expect_map(map, keys, error) && node_require(map, "force", error) &&
           node_vec3(node_find(map, "at"), MAX_LENGTH, &thruster->at, error) &&
           node_vec3(force, MAX_NEWTONS, &thruster->force, error) &&
           (vec3_length(thruster->force) >= MIN_NEWTONS ||
            node_fail(force, error, "a thruster's 'force' may not be zero"));
}

static bool read_dampener(const Node *map, Dampener *dampener, Error *error) {
    static const char *const keys[] = {"drag", "spin_drag", NULL};
    return node_expect_map(map, keys, error) &&
           node_number(node_find(map, "drag"), 0, MAX_DRAG, &dampener->drag, error) &&
           node_number(node_find(map, "spin_drag"), 0, MAX_DRAG, &dampener->spin_drag, error);
}

static bool read_reactor(const Node *map, double *watts, Error *error) {
    static const char *const keys[] = {"output", NULL};
    return !map || (node_expect_map(map, keys, error) && node_require(map, "output", error) &&
                    node_number(node_find(map, "output"), 1, MAX_WATTS, watts, error));
}

static bool read_shield(const Node *map, ShieldGenerator *shield, Error *error) {
    static const char *const keys[] = {"points", "energy", NULL};
    shield->energy = 100e3;
    return !map || (node_expect_map(map, keys, error) && node_require(map, "points", error) &&
                    node_number(node_find(map, "points"), 1, 1e6, &shield->points, error) &&
                    node_number(node_find(map, "energy"), 1, 1e12, &shield->energy, error));
}

bool equipment_read(const Node *root, Part *part, Error *error) {
    const Node *thrusters = node_find(root, "thrusters");
    if (!node_expect_list(thrusters, MAX_THRUSTERS, error)) {
        return false;
    }
    part->thruster_count = node_count(thrusters);
    part->thrusters = memory_new(part->thruster_count, sizeof *part->thrusters);
    bool ok = read_dampener(node_find(root, "dampener"), &part->dampener, error) &&
              node_number(node_find(root, "hold"), 0, MAX_HOLD, &part->hold, error) &&
              read_reactor(node_find(root, "reactor"), &part->reactor, error) &&
              read_shield(node_find(root, "shield"), &part->shield, error);
    for (size_t i = 0; ok && i < part->thruster_count; i++) {
        ok = read_thruster(&thrusters->items[i], &part->thrusters[i], error);
    }
    return ok && armament_read(root, part, error);
}
