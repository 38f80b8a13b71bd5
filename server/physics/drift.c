#include "server/physics/drift.h"

#include "server/physics/vectors.h"

/* All that decides how a body turns. */
typedef struct {
    Quat orientation;
    Vec3 spin, torque;
    Mat3 inertia, inverse_inertia;
} Tumble;

static inline Quat normalised(Quat q) {
    double scale = 1 / sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return (Quat){q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

/* It works in the body's axes, and needs no trigonometry. */
static inline void turn(Tumble *tumble, double seconds) {
    Quat q = tumble->orientation;
    const Mat3 *inverse = &tumble->inverse_inertia;
    Vec3 spin_up = mat3_apply(inverse, quat_unrotate(q, tumble->torque));
    Vec3 spin = vec3_add_scaled(quat_unrotate(q, tumble->spin), spin_up, seconds);
    Vec3 momentum = mat3_apply(&tumble->inertia, vec3_limit(spin, MAX_SPIN));
    Vec3 half = vec3_scale(midpoint_spin(inverse, momentum, seconds), seconds / 2);
    Quat step = normalised((Quat){half.x, half.y, half.z, 1});
    tumble->orientation = normalised(quat_mul(q, step));
    tumble->spin =
        quat_rotate(tumble->orientation, mat3_apply(inverse, quat_unrotate(step, momentum)));
}

static inline void travel(Body *body, double seconds) {
    Vec3 velocity = vec3_add_scaled(body->velocity, body->force, seconds / body->design->mass.mass);
    body->pose.position = vec3_add_scaled(body->pose.position, velocity, seconds);
    bool is_too_fast = vec3_dot(velocity, velocity) > MAX_SPEED * MAX_SPEED;
    body->velocity = is_too_fast ? vec3_limit(velocity, MAX_SPEED) : velocity;
}

static inline Tumble tumble_of(const Body *body) {
    return (Tumble){body->pose.orientation, body->spin, body->torque, body->design->mass.inertia,
                    body->design->inverse_inertia};
}

void drift_body(Body *body, double seconds) {
    Tumble tumble = tumble_of(body);
    turn(&tumble, seconds);
    body->pose.orientation = tumble.orientation;
    body->spin = tumble.spin;
    travel(body, seconds);
}

/* Several bodies' tumbles, laid out so that the compiler turns them with vector instructions. */
typedef struct {
    double x[LANES], y[LANES], z[LANES];
} Vec3Lanes;

typedef struct {
    Vec3Lanes axis; /* with `w`, the orientation */
    double w[LANES];
    Vec3Lanes spin, torque;
    Vec3Lanes inertia[3], inverse_inertia[3];
} TumbleLanes;

static inline Vec3 get_vector(const Vec3Lanes *lanes, int lane) {
    return (Vec3){lanes->x[lane], lanes->y[lane], lanes->z[lane]};
}

static inline void put_vector(Vec3Lanes *lanes, int lane, Vec3 v) {
    lanes->x[lane] = v.x;
    lanes->y[lane] = v.y;
    lanes->z[lane] = v.z;
}

static inline Mat3 get_matrix(const Vec3Lanes rows[3], int lane) {
    return (Mat3){
        {get_vector(&rows[0], lane), get_vector(&rows[1], lane), get_vector(&rows[2], lane)}};
}

static inline void put_matrix(Vec3Lanes rows[3], int lane, const Mat3 *m) {
    put_vector(&rows[0], lane, m->row[0]);
    put_vector(&rows[1], lane, m->row[1]);
    put_vector(&rows[2], lane, m->row[2]);
}

static inline Quat get_orientation(const TumbleLanes *lanes, int lane) {
    return (Quat){lanes->axis.x[lane], lanes->axis.y[lane], lanes->axis.z[lane], lanes->w[lane]};
}

static inline void put_motion(TumbleLanes *lanes, int lane, Quat orientation, Vec3 spin) {
    put_vector(&lanes->axis, lane, vec3_of(orientation.x, orientation.y, orientation.z));
    lanes->w[lane] = orientation.w;
    put_vector(&lanes->spin, lane, spin);
}

WIDE_PATH static void drift_lanes(Body *const bodies[LANES], double seconds) {
    TumbleLanes lanes;
    for (int lane = 0; lane < LANES; lane++) {
        const Body *body = bodies[lane];
        put_motion(&lanes, lane, body->pose.orientation, body->spin);
        put_vector(&lanes.torque, lane, body->torque);
        put_matrix(lanes.inertia, lane, &body->design->mass.inertia);
        put_matrix(lanes.inverse_inertia, lane, &body->design->inverse_inertia);
    }
    for (int lane = 0; lane < LANES; lane++) {
        Tumble tumble = {get_orientation(&lanes, lane), get_vector(&lanes.spin, lane),
                         get_vector(&lanes.torque, lane), get_matrix(lanes.inertia, lane),
                         get_matrix(lanes.inverse_inertia, lane)};
        turn(&tumble, seconds);
        put_motion(&lanes, lane, tumble.orientation, tumble.spin);
    }
    for (int lane = 0; lane < LANES; lane++) {
        bodies[lane]->pose.orientation = get_orientation(&lanes, lane);
        bodies[lane]->spin = get_vector(&lanes.spin, lane);
        travel(bodies[lane], seconds);
    }
}

void drift_bodies(Body *const *bodies, size_t count, double seconds, bool wide) {
    size_t done = 0;
    for (; wide && done + LANES <= count; done += LANES) {
        drift_lanes(bodies + done, seconds);
    }
    for (; done < count; done++) {
        drift_body(bodies[done], seconds);
    }
}
