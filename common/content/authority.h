/* The twelve linear programmes behind a ship's `force` and `torque` figures. */
#pragma once

#include "common/content/thrust.h"

enum { WRENCH_SIZE = 6 };

/* Components 0 to 2 are the force, and 3 to 5 the torque. */
static inline double wrench_get(const Wrench *wrench, int component) {
    return vec3_get(component < 3 ? wrench->force : wrench->torque, component % 3);
}

static inline Wrench wrench_of(const double components[WRENCH_SIZE]) {
    return (Wrench){{components[0], components[1], components[2]},
                    {components[3], components[4], components[5]}};
}

/* The twelve directions: each component of a wrench, positive and then negative. */
typedef enum {
    WAY_RIGHT,
    WAY_LEFT,
    WAY_UP,
    WAY_DOWN,
    WAY_BACK,
    WAY_FORWARD,
    WAY_PITCH_UP,
    WAY_PITCH_DOWN,
    WAY_YAW_LEFT,
    WAY_YAW_RIGHT,
    WAY_ROLL_LEFT,
    WAY_ROLL_RIGHT,
    WAYS
} Way;

/* "left", "pitch up" */
const char *way_name(Way way);
/* The push that is most nearly along the vector. */
Way way_nearest(Vec3 vector);

static inline bool way_turns(Way way) {
    return way >= WAY_PITCH_UP;
}

static inline int way_axis(Way way) {
    return (int)way / 2 % 3;
}

static inline Way way_opposite(Way way) {
    return (Way)(way ^ 1);
}

/* The unit vector that it pushes along or turns about. */
static inline Vec3 way_vector(Way way) {
    return vec3_scale(vec3_axis(way_axis(way)), way % 2 ? -1 : 1);
}

/* So many newtons, or newton metres, that way. */
static inline Wrench way_wrench(Way way, double amount) {
    Vec3 vector = vec3_scale(way_vector(way), amount);
    return way_turns(way) ? (Wrench){.torque = vector} : (Wrench){.force = vector};
}

static inline double authority_along(const Authority *authority, Way way) {
    return wrench_get(way % 2 ? &authority->negative : &authority->positive, (int)way / 2);
}

/* `arm` is a length typical of the body: levers far shorter than it are rounding errors. */
Authority authority_solve(const Wrench *effects, size_t count, double arm);
