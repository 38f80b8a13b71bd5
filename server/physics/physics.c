#include "server/physics/physics.h"

#include "server/physics/encounters.h"
#include "server/physics/geometry.h"
#include "server/physics/sweep.h"

/* The fixed bodies, or the moving ones. */
typedef struct {
    Grid grid;
    Indices bodies; /* the one that each box covers */
    bool is_current;
} Layer;

struct Physics {
    ARRAY(Body) bodies;
    ARRAY(Pose) poses_given; /* before they were made sound */
    size_t listed_before;    /* the last list's bodies lie beyond this one's end, up to here */
    Layer fixed, moving;
    size_t count_when_fixed; /* of all bodies, when the fixed layer was filled */
    Indices boxes, near;
    ARRAY(NearBody) nearest;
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
    grid_free(&physics->fixed.grid);
    grid_free(&physics->moving.grid);
    free(physics->fixed.bodies.items);
    free(physics->moving.bodies.items);
    free(physics->poses_given.items);
    free(physics->boxes.items);
    free(physics->near.items);
    free(physics->nearest.items);
    free(physics->bodies.items);
    free(physics);
    dCloseODE();
}

void physics_clear(Physics *physics) {
    physics->fixed.is_current &= physics->count_when_fixed == physics->bodies.count;
    physics->listed_before = physics->bodies.count;
    physics->bodies.count = 0;
    physics->moving.is_current = false;
}

static Vec3 finite_or_zero(Vec3 v) {
    return isfinite(vec3_length(v)) ? v : VEC3_ZERO;
}

/* ODE aborts on a number that is not finite, and cannot recover, so none gets past here. */
static Body made_sound(const Body *body) {
    Body sound = *body;
    double mass = body->design->mass.mass;
    sound.pose.position = finite_or_zero(body->pose.position);
    Quat q = body->pose.orientation;
    bool is_finite = isfinite(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    sound.pose.orientation = is_finite ? quat_unit(q) : QUAT_IDENTITY;
    sound.velocity = vec3_limit(finite_or_zero(body->velocity), body->fixed ? 0 : MAX_SPEED);
    sound.spin = vec3_limit(finite_or_zero(body->spin), body->fixed ? 0 : MAX_SPIN);
    sound.force = vec3_limit(finite_or_zero(body->force), mass * MAX_SPEED);
    sound.torque = vec3_limit(finite_or_zero(body->torque), mass * MAX_SPEED * MAX_SPEED);
    sound.before = sound.pose;
    return sound;
}

static bool same_pose(const Pose *a, const Pose *b) {
    Quat p = a->orientation;
    Quat q = b->orientation;
    return vec3_is_zero(vec3_sub(a->position, b->position)) && p.x == q.x && p.y == q.y &&
           p.z == q.z && p.w == q.w;
}

/* Most bodies are scenery, which is listed the same every time and so keeps its place in a grid. */
void physics_add(Physics *physics, const Body *body) {
    size_t place = physics->bodies.count;
    const Body *old = place < physics->listed_before ? &physics->bodies.items[place] : NULL;
    bool was_fixed = old && old->fixed;
    if (was_fixed && body->fixed && old->tag == body->tag && old->space == body->space &&
        old->kin == body->kin && old->design == body->design &&
        same_pose(&physics->poses_given.items[place], &body->pose)) {
        physics->bodies.count++;
        return;
    }
    ARRAY_PUSH(physics->bodies, made_sound(body));
    ARRAY_RESERVE(physics->poses_given, physics->bodies.count);
    physics->poses_given.items[place] = body->pose;
    physics->fixed.is_current &= !was_fixed && !body->fixed;
    physics->moving.is_current = false;
}

const Body *physics_bodies(const Physics *physics, size_t *count) {
    *count = physics->bodies.count;
    return physics->bodies.items;
}

/* Covers each body from where it was before the last step to where it will be in `seconds`. */
static void fill_layer(Physics *physics, Layer *layer, double seconds) {
    layer->bodies.count = 0;
    for (uint32_t i = 0; i < physics->bodies.count; i++) {
        if (physics->bodies.items[i].fixed == (layer == &physics->fixed)) {
            ARRAY_PUSH(layer->bodies, i);
        }
    }
    grid_reset(&layer->grid, layer->bodies.count);
    for (size_t i = 0; i < layer->bodies.count; i++) {
        const Body *body = &physics->bodies.items[layer->bodies.items[i]];
        Vec3 end = vec3_add_scaled(body->pose.position, body->velocity, seconds);
        grid_add(&layer->grid, bounds_of_path(body->before.position, end, body->design->radius));
    }
    layer->is_current = true;
}

static void gather(Physics *physics, Layer *layer, Bounds box) {
    grid_query(&layer->grid, box, &physics->boxes);
    for (size_t i = 0; i < physics->boxes.count; i++) {
        ARRAY_PUSH(physics->near, layer->bodies.items[physics->boxes.items[i]]);
    }
}

/* Sets `near` to the bodies whose boxes overlap this one. */
static void find_near(Physics *physics, Bounds box) {
    if (!physics->fixed.is_current || physics->count_when_fixed != physics->bodies.count) {
        fill_layer(physics, &physics->fixed, 0);
        physics->count_when_fixed = physics->bodies.count;
    }
    if (!physics->moving.is_current) {
        fill_layer(physics, &physics->moving, 0);
    }
    physics->near.count = 0;
    gather(physics, &physics->fixed, box);
    gather(physics, &physics->moving, box);
}

static bool can_meet(const Body *a, const Body *b) {
    return a->space == b->space && (!a->kin || a->kin != b->kin);
}

static void find_encounters(Physics *physics, double seconds) {
    Body *bodies = physics->bodies.items;
    encounters_begin(&physics->encounters, bodies, physics->bodies.count);
    fill_layer(physics, &physics->moving, seconds);
    for (size_t box = 0; box < physics->moving.bodies.count; box++) {
        size_t i = physics->moving.bodies.items[box];
        find_near(physics, physics->moving.grid.boxes.items[box]);
        for (size_t k = 0; k < physics->near.count; k++) {
            size_t other = physics->near.items[k];
            if ((other > i || bodies[other].fixed) && can_meet(&bodies[i], &bodies[other])) {
                encounters_consider(&physics->encounters, &bodies[i], &bodies[other], seconds);
            }
        }
    }
}

void physics_step(Physics *physics, double seconds) {
    for (size_t i = 0; i < physics->bodies.count; i++) {
        Body *body = &physics->bodies.items[i];
        body->before = body->pose;
    }
    find_encounters(physics, seconds);
    encounters_step(&physics->encounters, seconds);

    stepper_begin(physics->stepper, seconds);
    for (size_t i = 0; i < physics->bodies.count; i++) {
        Body *body = &physics->bodies.items[i];
        if (!physics->encounters.is_paired.items[i] && !body->fixed) {
            stepper_add(physics->stepper, body);
        }
    }
    stepper_end(physics->stepper);
    physics->moving.is_current = false;
}

const Blow *physics_blows(const Physics *physics, size_t *count) {
    *count = physics->encounters.blows.count;
    return physics->encounters.blows.items;
}

bool physics_sweep(Physics *physics, const Sweep *sweep, SweepHit *hit) {
    *hit = (SweepHit){0};
    double radius = vec3_length(sweep->half_size);
    if (!vec3_is_finite(sweep->from) || !vec3_is_finite(sweep->to) || !isfinite(radius)) {
        return false;
    }
    find_near(physics, bounds_of_path(sweep->from, sweep->to, radius));
    for (size_t i = 0; i < physics->near.count; i++) {
        const Body *body = &physics->bodies.items[physics->near.items[i]];
        if (body->space == sweep->space && body->tag != sweep->ignore) {
            sweep_body(sweep, body, hit);
        }
    }
    return hit->body != NULL;
}

static int compare_near(const void *left, const void *right) {
    const NearBody *a = left;
    const NearBody *b = right;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : body_compare(a->body, b->body);
}

const NearBody *physics_nearest(Physics *physics, const Ball *ball, size_t most, size_t *count) {
    physics->nearest.count = 0;
    physics->near.count = 0;
    if (vec3_is_finite(ball->center) && ball->radius >= 0) {
        find_near(physics, bounds_of_path(ball->center, ball->center, ball->radius));
    }
    for (size_t i = 0; i < physics->near.count; i++) {
        const Body *body = &physics->bodies.items[physics->near.items[i]];
        double distance = vec3_distance(body->pose.position, ball->center);
        if (body->space == ball->space && body->tag != ball->ignore &&
            !(ball->moving_only && body->fixed) &&
            distance <= ball->radius + body->design->radius) {
            ARRAY_PUSH(physics->nearest, (NearBody){body, distance});
        }
    }
    ARRAY_SORT(physics->nearest, compare_near);
    *count = physics->nearest.count < most ? physics->nearest.count : most;
    return physics->nearest.items;
}
