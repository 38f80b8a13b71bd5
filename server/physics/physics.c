#include "server/physics/physics.h"

#include "server/physics/encounters.h"
#include "server/physics/sweep.h"

struct Physics {
    ARRAY(Body) bodies;
    ARRAY(Vec3) free_velocities; /* what each would reach if it touched nothing */
    Grid grid;
    bool grid_fits_sweeps;
    Indices near;
    Encounters encounters;
    Stepper *stepper; /* for the bodies that meet nothing */
};

Physics *physics_create(void) {
    dInitODE2(0);
    Physics *physics = memory_new(1, sizeof *physics);
    encounters_init(&physics->encounters);
    physics->stepper = stepper_create();
    return physics;
}

void physics_destroy(Physics *physics) {
    stepper_destroy(physics->stepper);
    encounters_free(&physics->encounters);
    grid_free(&physics->grid);
    free(physics->near.items);
    free(physics->free_velocities.items);
    free(physics->bodies.items);
    free(physics);
    dCloseODE();
}

void physics_clear(Physics *physics) {
    physics->bodies.count = 0;
    physics->grid_fits_sweeps = false;
}

static Vec3 finite_or_zero(Vec3 v) {
    return isfinite(vec3_length(v)) ? v : VEC3_ZERO;
}

/* ODE aborts on a number that is not finite, and cannot recover, so none gets past here. */
void physics_add(Physics *physics, const Body *body) {
    Body sound = *body;
    double mass = body->design->mass.mass;
    sound.pose.position = finite_or_zero(body->pose.position);
    sound.pose.orientation = quat_unit(body->pose.orientation);
    sound.velocity = vec3_limit(finite_or_zero(body->velocity), body->fixed ? 0 : MAX_SPEED);
    sound.spin = vec3_limit(finite_or_zero(body->spin), body->fixed ? 0 : MAX_SPIN);
    sound.force = vec3_limit(finite_or_zero(body->force), mass * MAX_SPEED);
    sound.torque = vec3_limit(finite_or_zero(body->torque), mass * MAX_SPEED * MAX_SPEED);
    sound.before = sound.pose;
    sound.jolt = 0;
    ARRAY_PUSH(physics->bodies, sound);
    physics->grid_fits_sweeps = false;
}

const Body *physics_bodies(const Physics *physics, size_t *count) {
    *count = physics->bodies.count;
    return physics->bodies.items;
}

/* Covers each body from where it was before the last step to where it will be in `seconds`. */
static void fill_grid(Physics *physics, double seconds) {
    grid_reset(&physics->grid, physics->bodies.count);
    for (size_t i = 0; i < physics->bodies.count; i++) {
        const Body *body = &physics->bodies.items[i];
        Vec3 end = vec3_add_scaled(body->pose.position, body->velocity, seconds);
        grid_add(&physics->grid, bounds_of_path(body->before.position, end, body->design->radius));
    }
}

static void find_encounters(Physics *physics, double seconds) {
    Body *bodies = physics->bodies.items;
    encounters_begin(&physics->encounters, bodies, physics->bodies.count);
    fill_grid(physics, seconds);
    for (size_t i = 0; i < physics->bodies.count; i++) {
        if (bodies[i].fixed) {
            continue;
        }
        grid_query(&physics->grid, physics->grid.boxes.items[i], &physics->near);
        for (size_t k = 0; k < physics->near.count; k++) {
            size_t other = physics->near.items[k];
            if ((other > i || bodies[other].fixed) && bodies[other].space == bodies[i].space) {
                encounters_consider(&physics->encounters, &bodies[i], &bodies[other], seconds);
            }
        }
    }
}

void physics_step(Physics *physics, double seconds) {
    ARRAY_RESERVE(physics->free_velocities, physics->bodies.count);
    for (size_t i = 0; i < physics->bodies.count; i++) {
        Body *body = &physics->bodies.items[i];
        body->before = body->pose;
        physics->free_velocities.items[i] =
            vec3_add_scaled(body->velocity, body->force, seconds / body->design->mass.mass);
    }
    find_encounters(physics, seconds);
    encounters_step(&physics->encounters, seconds);

    stepper_begin(physics->stepper, seconds);
    for (size_t i = 0; i < physics->bodies.count; i++) {
        Body *body = &physics->bodies.items[i];
        if (physics->encounters.is_paired.items[i]) {
            body->jolt = vec3_distance(body->velocity, physics->free_velocities.items[i]);
        } else if (!body->fixed) {
            stepper_add(physics->stepper, body);
        }
    }
    stepper_end(physics->stepper);
    physics->grid_fits_sweeps = false;
}

bool physics_sweep(Physics *physics, const Sweep *sweep, SweepHit *hit) {
    *hit = (SweepHit){0};
    double radius = vec3_length(sweep->half_size);
    if (!vec3_is_finite(sweep->from) || !vec3_is_finite(sweep->to) || !isfinite(radius)) {
        return false;
    }
    if (!physics->grid_fits_sweeps) {
        fill_grid(physics, 0);
        physics->grid_fits_sweeps = true;
    }
    grid_query(&physics->grid, bounds_of_path(sweep->from, sweep->to, radius), &physics->near);
    for (size_t i = 0; i < physics->near.count; i++) {
        const Body *body = &physics->bodies.items[physics->near.items[i]];
        if (body->space == sweep->space && body->tag != sweep->ignore) {
            sweep_body(sweep, body, hit);
        }
    }
    return hit->body != NULL;
}
