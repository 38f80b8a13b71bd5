#include "server/physics/physics.h"

#include "server/physics/drift.h"
#include "server/physics/nearest.h"
#include "server/physics/ode_guard.h"
#include "server/physics/pairing.h"
#include "server/physics/sweep.h"

struct Physics {
    ARRAY(Body) bodies;
    Atlas atlas;
    bool atlas_is_current;
    Pairing pairing;
    Encounters encounters;
    ARRAY(Body *) alone; /* those that meet nothing in this step */
    Nearest nearest;
    bool wide;
};

Physics *physics_create(void) {
    ode_prepare_thread();
    Physics *physics = memory_new(1, sizeof *physics);
    encounters_init(&physics->encounters);
    physics_allow_vectors(physics, true);
    return physics;
}

void physics_destroy(Physics *physics) {
    ode_prepare_thread();
    encounters_free(&physics->encounters);
    pairing_free(&physics->pairing);
    atlas_free(&physics->atlas);
    free(physics->alone.items);
    nearest_free(&physics->nearest);
    free(physics->bodies.items);
    free(physics);
}

bool physics_allow_vectors(Physics *physics, bool allowed) {
    physics->wide = allowed && wide_path_runs_here();
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        physics->atlas.grids[layer].wide = physics->wide;
    }
    return physics->wide;
}

void physics_clear(Physics *physics) {
    physics->bodies.count = 0;
    physics->atlas_is_current = false;
}

/* Zero if it is not finite. */
static inline void keep_within(Vec3 *v, double limit) {
    double length_squared = vec3_dot(*v, *v);
    if (!(length_squared <= limit * limit)) {
        *v = isfinite(length_squared) ? vec3_limit(*v, limit) : VEC3_ZERO;
    }
}

/* ODE aborts on a number that is not finite, and cannot recover, so none gets past here. */
static void make_sound(Body *body) {
    Quat q = body->pose.orientation;
    double length_squared = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
    if (!(fabs(length_squared - 1) < 1e-14)) {
        body->pose.orientation = isfinite(length_squared) ? quat_unit(q) : QUAT_IDENTITY;
    }
    double mass = body->design->mass.mass;
    keep_within(&body->pose.position, 1e150);
    keep_within(&body->velocity, body->fixed ? 0 : MAX_SPEED);
    keep_within(&body->spin, body->fixed ? 0 : MAX_SPIN);
    keep_within(&body->force, mass * MAX_SPEED);
    keep_within(&body->torque, mass * MAX_SPEED * MAX_SPEED);
}

void physics_add(Physics *physics, const Body *body) {
    if (physics->bodies.count == physics->bodies.capacity) {
        ARRAY_RESERVE(physics->bodies, physics->bodies.count + 1);
    }
    if (physics->bodies.count < physics->atlas.covers.count) {
        physics->atlas.settled.items[physics->bodies.count] = 0;
    }
    Body *added = &physics->bodies.items[physics->bodies.count++];
    *added = *body;
    make_sound(added);
    added->before = added->pose;
    physics->atlas_is_current = false;
}

bool physics_keep(Physics *physics, uint64_t tag) {
    size_t place = physics->bodies.count;
    bool is_there =
        place < physics->atlas.covers.count && physics->atlas.settled.items[place] == tag;
    physics->bodies.count += is_there;
    return is_there;
}

const Body *physics_bodies(const Physics *physics, size_t *count) {
    *count = physics->bodies.count;
    return physics->bodies.items;
}

static void drift_the_unpaired(Physics *physics, double seconds) {
    ARRAY_RESERVE(physics->alone, physics->bodies.count);
    physics->alone.count = 0;
    for (size_t i = 0; i < physics->bodies.count; i++) {
        if (!physics->encounters.is_paired.items[i] && !physics->atlas.settled.items[i]) {
            physics->alone.items[physics->alone.count++] = &physics->bodies.items[i];
        }
    }
    drift_bodies(physics->alone.items, physics->alone.count, seconds, physics->wide);
}

void physics_step(Physics *physics, double seconds) {
    ode_prepare_thread();
    Body *bodies = physics->bodies.items;
    size_t count = physics->bodies.count;
    for (size_t i = 0; i < count; i++) {
        if (i >= physics->atlas.covers.count || !physics->atlas.settled.items[i]) {
            bodies[i].before = bodies[i].pose;
        }
    }
    atlas_update(&physics->atlas, bodies, count, seconds);
    encounters_begin(&physics->encounters, bodies, count);
    pairing_run(&physics->pairing, &physics->atlas, &physics->encounters, seconds);
    encounters_step(&physics->encounters, seconds);
    drift_the_unpaired(physics, seconds);
    physics->atlas_is_current = false;
}

const Blow *physics_blows(const Physics *physics, size_t *count) {
    *count = physics->encounters.blows.count;
    return physics->encounters.blows.items;
}

static Atlas *current_atlas(Physics *physics) {
    if (!physics->atlas_is_current) {
        atlas_update(&physics->atlas, physics->bodies.items, physics->bodies.count, 0);
        physics->atlas_is_current = true;
        physics->nearest.crowd_is_current = false;
    }
    return &physics->atlas;
}

typedef struct {
    const Sweep *sweep;
    SweepHit *hit;
    Probe *probe;
} Sweeping;

static bool sweep_past(void *context, Body *body) {
    const Sweeping *sweeping = context;
    if (body->tag != sweeping->sweep->ignore) {
        sweep_body(sweeping->sweep, body, sweeping->hit);
        sweeping->probe->last = sweeping->hit->body ? sweeping->hit->share : 1;
    }
    return true;
}

bool physics_sweep(Physics *physics, const Sweep *sweep, SweepHit *hit) {
    *hit = (SweepHit){0};
    double radius = vec3_length(sweep->half_size);
    if (!vec3_is_finite(vec3_sub(sweep->to, sweep->from)) || !isfinite(radius)) {
        return false;
    }
    Atlas *atlas = current_atlas(physics);
    Probe probe;
    probe_init(&probe, sweep->space, &sweep->from, &sweep->to, radius);
    Sweeping sweeping = {sweep, hit, &probe};
    atlas_search(atlas, LAYER_FIXED, &probe, sweep_past, &sweeping);
    if (!sweep->fixed_only) {
        atlas_search(atlas, LAYER_MOVING, &probe, sweep_past, &sweeping);
    }
    return hit->body != NULL;
}

const NearBody *physics_nearest(Physics *physics, const Ball *ball, size_t most, size_t *count) {
    nearest_find(&physics->nearest, current_atlas(physics), ball, most);
    *count = physics->nearest.found.count;
    return physics->nearest.found.items;
}
