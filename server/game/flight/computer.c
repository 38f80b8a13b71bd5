/* The flight computer's control laws. They know a ship only by its mass and its measured authority,
 * so they fly any design. Unless said otherwise, vectors here are in ship axes. */
#include "server/game/flight/flight.h"

#define VELOCITY_SECONDS 0.25 /* in which a small error is mended */
#define SPIN_SECONDS 0.06
#define AIM_GAIN 6.0        /* rad/s for each radian off the aim */
#define AIM_BRAKING 0.6     /* the share of its torque that a turn counts on to stop */
#define FASTEST_TURN 1.75   /* rad/s */
#define QUIET_VELOCITY 1e-3 /* errors below these leave the thrusters silent */
#define QUIET_SPIN 1e-5
#define SETTLED_ANGLE 2e-3 /* newtonian lets go of an aim that is this near, in rad and rad/s */

static double side(Vec3 positive, Vec3 negative, int axis, double sign) {
    return vec3_get(sign < 0 ? negative : positive, axis);
}

/* Each share, from -1 to 1, of what there is in its direction. */
static Vec3 shares_of(Vec3 shares, Vec3 positive, Vec3 negative) {
    return vec3_of(shares.x * side(positive, negative, 0, shares.x),
                   shares.y * side(positive, negative, 1, shares.y),
                   shares.z * side(positive, negative, 2, shares.z));
}

static Vec3 clamp_each(Vec3 v, Vec3 positive, Vec3 negative) {
    return vec3_of(clamp(v.x, -negative.x, positive.x), clamp(v.y, -negative.y, positive.y),
                   clamp(v.z, -negative.z, positive.z));
}

/* Each figure of an authority may need the same thrusters as the others, so only a mixture whose
 * shares add up to 1 is sure to be possible. This shortens v to that, keeping its direction among
 * the axes that have anything to give. */
static Vec3 shorten_to_fit(Vec3 v, Vec3 positive, Vec3 negative) {
    double shares = 0;
    for (int axis = 0; axis < 3; axis++) {
        double wanted = vec3_get(v, axis);
        double most = side(positive, negative, axis, wanted);
        shares += most > 0 ? fabs(wanted) / most : 0;
    }
    return clamp_each(vec3_scale(v, 1 / fmax(shares, 1)), positive, negative);
}

double computer_braking(const Design *design) {
    return design->thrust.authority.positive.force.z / design->mass.mass;
}

/* rad/s² in the weaker direction about an axis. */
static double turn_acceleration(const Design *design, int axis) {
    const Authority *authority = &design->thrust.authority;
    double torque = fmin(vec3_get(authority->positive.torque, axis),
                         vec3_get(authority->negative.torque, axis));
    return torque / vec3_get(design->mass.inertia.row[axis], axis);
}

/* The spin that a full turn control asks for: one that stops within about 25 degrees. */
static Vec3 turn_rates(const Design *design) {
    double rates[3];
    for (int axis = 0; axis < 3; axis++) {
        rates[axis] = fmin(0.9 * sqrt(turn_acceleration(design, axis)), FASTEST_TURN);
    }
    return vec3_of(rates[0], rates[1], rates[2]);
}

static Vec3 aim_error(const Form *form, const Controls *controls) {
    if (vec3_is_zero(controls->aim)) {
        return VEC3_ZERO;
    }
    return quat_to_turn(quat_between(VEC3_NOSE, quat_unrotate(form->orientation, controls->aim)));
}

/* As fast as still lets the turn stop on the aim. */
static Vec3 spin_toward(const Design *design, Vec3 error) {
    double angle = vec3_length(error);
    double braking = AIM_BRAKING * fmin(turn_acceleration(design, 0), turn_acceleration(design, 1));
    return vec3_scale(vec3_unit(error), fmin(AIM_GAIN * angle, sqrt(2 * braking * angle)));
}

static Vec3 torque_for_spin(const Form *form, const Controls *controls) {
    const Design *design = form->design;
    const Authority *authority = &design->thrust.authority;
    Vec3 rates = turn_rates(design);
    Vec3 steering =
        vec3_limit(spin_toward(design, aim_error(form, controls)), fmin(rates.x, rates.y));
    Vec3 wanted =
        clamp_each(vec3_add(steering, shares_of(controls->turn, rates, rates)), rates, rates);
    Vec3 spin = quat_unrotate(form->orientation, form->spin);
    if (vec3_length(wanted) < QUIET_SPIN && vec3_length(spin) < QUIET_SPIN) {
        return VEC3_ZERO;
    }
    Vec3 change = vec3_scale(vec3_sub(wanted, spin), 1 / SPIN_SECONDS);
    Vec3 gyroscopic = vec3_cross(spin, mat3_apply(&design->mass.inertia, spin));
    Vec3 torque = vec3_add(mat3_apply(&design->mass.inertia, change), gyroscopic);
    return shorten_to_fit(torque, authority->positive.torque, authority->negative.torque);
}

static Vec3 force_for_velocity(const Form *form, const Flight *flight, Vec3 thrust) {
    const Authority *authority = &form->design->thrust.authority;
    Vec3 wanted = vec3_scale(vec3_limit(thrust, 1), flight->speed_limit);
    Vec3 error = vec3_sub(wanted, quat_unrotate(form->orientation, form->velocity));
    if (vec3_length(error) < QUIET_VELOCITY) {
        return VEC3_ZERO;
    }
    Vec3 force = vec3_scale(error, form->design->mass.mass / VELOCITY_SECONDS);
    return clamp_each(force, authority->positive.force, authority->negative.force);
}

/* With an aim, pitch and yaw are steered until the nose rests on it. */
static Vec3 newtonian_torque(const Form *form, const Controls *controls) {
    const Authority *authority = &form->design->thrust.authority;
    Vec3 torque = shares_of(controls->turn, authority->positive.torque, authority->negative.torque);
    Vec3 spin = quat_unrotate(form->orientation, form->spin);
    bool settled = vec3_length(aim_error(form, controls)) < SETTLED_ANGLE &&
                   hypot(spin.x, spin.y) < SETTLED_ANGLE;
    if (vec3_is_zero(controls->aim) || settled) {
        return torque;
    }
    Vec3 steering = torque_for_spin(form, controls);
    return vec3_of(steering.x, steering.y, torque.z);
}

/* Forward thrust fades out at the speed limit, since dampening does not slow straight flight. */
static Vec3 governed(const Form *form, const Flight *flight, Vec3 thrust) {
    double spare = flight->speed_limit - vec3_dot(form->velocity, nose_of(form));
    thrust.z = fmax(thrust.z, -clamp(spare / (0.05 * flight->speed_limit), 0, 1));
    return thrust;
}

Wrench computer_demand(const Form *form, const Flight *flight, const Controls *controls) {
    Vec3 positive = form->design->thrust.authority.positive.force;
    Vec3 negative = form->design->thrust.authority.negative.force;
    switch (flight->mode) {
    case MODE_NEWTONIAN:
        return (Wrench){shares_of(controls->thrust, positive, negative),
                        newtonian_torque(form, controls)};
    case MODE_DAMPENER:
        return (Wrench){shares_of(governed(form, flight, controls->thrust), positive, negative),
                        torque_for_spin(form, controls)};
    default:
        return (Wrench){force_for_velocity(form, flight, controls->thrust),
                        torque_for_spin(form, controls)};
    }
}

/* However strong the dampener, a tick takes at most half of what it damps, or it would overshoot
 * and feed the motion. */
Wrench computer_dampening(const Form *form) {
    const Design *design = form->design;
    Vec3 velocity = quat_unrotate(form->orientation, form->velocity);
    Vec3 slip = vec3_sub(vec3_scale(VEC3_NOSE, vec3_length(velocity)), velocity);
    double drag = fmin(design->dampener.drag, 0.5 * design->mass.mass / TICK_SECONDS);

    const Vec3 *inverse = design->inverse_inertia.row;
    double least_inertia = 1 / (inverse[0].x + inverse[1].y + inverse[2].z);
    double spin_drag = fmin(design->dampener.spin_drag, 0.5 * least_inertia / TICK_SECONDS);
    Vec3 spin = quat_unrotate(form->orientation, form->spin);
    return (Wrench){vec3_scale(slip, drag), vec3_scale(spin, -spin_drag)};
}

Vec3 computer_thrust_for(const Form *form, const Flight *flight, Vec3 velocity) {
    Vec3 share = vec3_scale(quat_unrotate(form->orientation, velocity), 1 / flight->speed_limit);
    return vec3_limit(share, 1);
}

static double share_of(double wanted, double most) {
    return most > 0 ? clamp(wanted / most, -1, 1) : 0;
}

Vec3 computer_turn_for(const Form *form, Vec3 spin) {
    Vec3 rates = turn_rates(form->design);
    Vec3 own = quat_unrotate(form->orientation, spin);
    return vec3_of(share_of(own.x, rates.x), share_of(own.y, rates.y), share_of(own.z, rates.z));
}
