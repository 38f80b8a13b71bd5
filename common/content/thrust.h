/* What a set of thrusters can do, and the throttles that make them do it. */
#pragma once

#include "common/content/part.h"

enum { MAX_THRUSTERS = 256 };

/* A force and a torque about the centre of mass, in ship axes. */
typedef struct {
    Vec3 force;
    Vec3 torque;
} Wrench;

/* The most that the thrusters can give along each component while the other five stay zero. Both
 * sides are positive numbers. */
typedef struct {
    Wrench positive;
    Wrench negative;
} Authority;

typedef struct {
    Wrench *effects; /* of each thruster at full throttle */
    size_t count;
    Wrench weights; /* what an error in each component costs the allocator */
    Authority authority;
    double *shares; /* each thruster's part of the ship's total thrust: what firing it costs */
} ThrustModel;

/* Works out the model of at most MAX_THRUSTERS thrusters, none with a zero force, on this body. */
ThrustModel thrust_model_create(const Thruster *thrusters, size_t count,
                                const MassProperties *body);
void thrust_model_destroy(ThrustModel *model);

/* Sets one throttle a thruster, each from 0 to 1, to come as near to `wanted` as the ship can,
 * torque first, and without waste. On entry `throttles` holds the last answer, as a warm start; the
 * result depends on nothing else. Wanting nothing gives exact zeros. Allocates no memory. */
void thrust_allocate(const ThrustModel *model, Wrench wanted, double *throttles);
/* What those throttles really give. */
Wrench thrust_total(const ThrustModel *model, const double *throttles);
