/* Rigid bodies, contacts and traces. The caller owns the truth and hands over a copy each time:
 * nothing that affects a later step is kept here, and the bodies' order changes no result. */
#pragma once

#include "common/content/design.h"

/* Nothing goes faster, so no force can drive a body's numbers out of range. */
#define MAX_SPEED 1e6
#define MAX_SPIN 60.0

typedef struct {
    Vec3 position; /* of the centre of mass */
    Quat orientation;
} Pose;

/* In world axes. */
typedef struct {
    uint64_t tag; /* the caller's name for it; not 0 */
    uint64_t space;
    int64_t kin; /* bodies that share one, other than 0, pass through each other */
    const Design *design;
    bool fixed;
    Pose pose;
    Vec3 velocity;
    Vec3 spin;
    Vec3 force;
    Vec3 torque;
    /* Results of a step: */
    Pose before;
} Body;

/* Two parts that struck each other during a step. */
typedef struct {
    const Body *bodies[2];
    size_t parts[2];
    Vec3 point;
    double speed;  /* the fastest at which they closed */
    double energy; /* joules that the blow took out of the motion, friction aside */
} Blow;

/* A ray, or a box if it has a size, moved along a line. */
typedef struct {
    uint64_t space;
    Vec3 from, to;
    Vec3 half_size;
    Quat orientation;
    uint64_t ignore; /* a tag */
    bool swept;      /* it moved during the last step, while the bodies did */
    bool fixed_only;
} Sweep;

typedef struct {
    const Body *body;
    size_t part;
    double share;
    Vec3 normal;
} SweepHit;

/* A ball in which to look for bodies. */
typedef struct {
    uint64_t space;
    Vec3 center;
    double radius;
    uint64_t ignore; /* a tag */
    bool moving_only;
} Ball;

typedef struct {
    const Body *body;
    double distance; /* between the centres */
} NearBody;

typedef struct Physics Physics;

Physics *physics_create(void);
void physics_destroy(Physics *physics);
/* Vector instructions are used where the processor has them, unless this forbids it. They change no
 * result. Returns whether they are now in use. */
bool physics_allow_vectors(Physics *physics, bool allowed);

/* Forgets all bodies, for physics_add to list them afresh. */
void physics_clear(Physics *physics);
void physics_add(Physics *physics, const Body *body);
/* In place of adding a fixed body that is as it was. False if it was not next in the last list. */
bool physics_keep(Physics *physics, uint64_t tag);
/* In the order of adding. */
const Body *physics_bodies(const Physics *physics, size_t *count);

void physics_step(Physics *physics, double seconds);
/* Of the last step, until the bodies are cleared. */
const Blow *physics_blows(const Physics *physics, size_t *count);
bool physics_sweep(Physics *physics, const Sweep *sweep, SweepHit *hit);
/* The `most` nearest bodies whose spheres reach into the ball, nearest first, until the next call.
 */
const NearBody *physics_nearest(Physics *physics, const Ball *ball, size_t most, size_t *count);
