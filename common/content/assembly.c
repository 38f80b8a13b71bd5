#include "common/content/assembly.h"

#include "common/content/mass.h"
#include "common/content/solid.h"
#include "common/memory.h"

static const double MAX_DAMPING = 20; /* a second; more would overshoot within a tick */

static void add_mass(Design *design, const PlacedPart *placed) {
    MassProperties mass = mass_placed(&placed->part->mass, &placed->basis, placed->at);
    mass = mass_scaled(mass, 1 + placed->load / mass.mass);
    mass_add(&design->mass, &mass);
}

static void add_thrusters(Design *design, const PlacedPart *placed, size_t *count) {
    for (size_t i = 0; i < placed->part->thruster_count; i++) {
        const Thruster *own = &placed->part->thrusters[i];
        design->thrusters[(*count)++] =
            (Thruster){placed_point(placed, own->at), mat3_apply(&placed->basis, own->force)};
    }
}

static void add_guns(Design *design, size_t index, size_t first_mount) {
    const PlacedPart *placed = &design->parts[index];
    for (size_t i = 0; i < placed->part->gun_count; i++) {
        Gun gun = placed->part->guns[i];
        gun.at = placed_point(placed, gun.at);
        gun.direction = mat3_apply(&placed->basis, gun.direction);
        gun.turret.pivot = placed_point(placed, gun.turret.pivot);
        gun.turret.up = mat3_apply(&placed->basis, gun.turret.up);
        gun.part = index;
        gun.mount = first_mount + i;
        design->guns[design->gun_count++] = gun;
    }
}

static void make_room(Design *design) {
    size_t thrusters = 0;
    size_t guns = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        thrusters += design->parts[i].part->thruster_count;
        guns += design->parts[i].part->gun_count;
    }
    design->thrusters = memory_new(thrusters, sizeof *design->thrusters);
    design->guns = memory_new(guns, sizeof *design->guns);
    design->gun_count = 0;
    design->mass = (MassProperties){0};
    design->dampener = (Dampener){0};
}

size_t assembly_add_up(Design *design) {
    make_room(design);
    size_t thruster_count = 0;
    size_t mounts = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        if (!placed->lost) {
            add_mass(design, placed);
            add_thrusters(design, placed, &thruster_count);
            add_guns(design, i, mounts);
            design->dampener.drag += placed->part->dampener.drag;
            design->dampener.spin_drag += placed->part->dampener.spin_drag;
        }
        mounts += placed->part->gun_count;
    }
    return thruster_count;
}

/* Between a third of the smallest moment of inertia and all of it. */
static double least_moment(const MassProperties *body) {
    Mat3 inverse = mat3_inverse(&body->inertia);
    return 1 / mat3_trace(&inverse);
}

bool assembly_is_stable(const Design *design) {
    const MassProperties *body = &design->mass;
    double least = least_moment(body);
    double gyration = design->radius * MIN_GYRATION_SHARE;
    return mat3_determinant(&body->inertia) > 0 && least >= body->mass * gyration * gyration &&
           least * MAX_INERTIA_RATIO >= mat3_trace(&body->inertia);
}

void assembly_finish(Design *design, size_t thruster_count) {
    const MassProperties *body = &design->mass;
    Dampener *dampener = &design->dampener;
    design->inverse_inertia = mat3_inverse(&body->inertia);
    dampener->drag = fmin(dampener->drag, MAX_DAMPING * body->mass);
    dampener->spin_drag = fmin(dampener->spin_drag, MAX_DAMPING * least_moment(body));
    design->thrust = thrust_model_create(design->thrusters, thruster_count, body);
}
