/* The flight computer's control laws. They know a ship only by its mass and its measured handling,
 * so they fly any design. Unless said otherwise, vectors here are in ship axes. */
#include "server/game/flight/flight.h"
#include "server/game/places/places.h"

#define SPIN_SECONDS 0.06
#define AIM_GAIN 6.0    /* rad/s for each radian off the aim */
#define AIM_BRAKING 0.7 /* the share of its torque that a turn counts on to stop */
#define STRAYING_COST 8.0
#define QUIET_VELOCITY 1e-3 /* errors below these leave the thrusters silent */
#define QUIET_SPIN 1e-8
#define LAST_SPIN 1e-4
#define SETTLED_ANGLE 2e-3 /* newtonian lets go of an aim that is this near, in rad and rad/s */

static inline double part_of(double share, double positive, double negative) {
    return share * (share < 0 ? negative : positive);
}

/* Each share, from -1 to 1, of what there is in its direction. */
static inline Vec3 shares_of(Vec3 shares, Vec3 positive, Vec3 negative) {
    return vec3_of(part_of(shares.x, positive.x, negative.x),
                   part_of(shares.y, positive.y, negative.y),
                   part_of(shares.z, positive.z, negative.z));
}

static inline Vec3 clamp_each(Vec3 v, Vec3 positive, Vec3 negative) {
    return vec3_of(smaller(positive.x, larger(-negative.x, v.x)),
                   smaller(positive.y, larger(-negative.y, v.y)),
                   smaller(positive.z, larger(-negative.z, v.z)));
}

static inline double share_of(double wanted, double most) {
    return most > 0 ? wanted / most : 0;
}

static inline double axis_load(double wanted, double positive, double negative) {
    return larger(share_of(wanted, positive), share_of(-wanted, negative));
}

/* The sum of the shares that v takes of the axes that have anything to give. */
static inline double load_of(Vec3 v, Vec3 positive, Vec3 negative) {
    return axis_load(v.x, positive.x, negative.x) + axis_load(v.y, positive.y, negative.y) +
           axis_load(v.z, positive.z, negative.z);
}

/* Each figure of an authority may need the same thrusters as the others, so only a mixture whose
 * shares add up to 1 is sure to be possible. This shortens v to that, keeping its direction. */
static inline Vec3 shorten_to_fit(Vec3 v, Vec3 positive, Vec3 negative) {
    return clamp_each(vec3_scale(v, 1 / larger(load_of(v, positive, negative), 1)), positive,
                      negative);
}

static inline Vec3 turn_shares(const Craft *craft, Vec3 spin) {
    Vec3 rates = craft->turn_rates;
    return vec3_of(share_of(spin.x, rates.x), share_of(spin.y, rates.y), share_of(spin.z, rates.z));
}

/* A turn that points `own` the same way in the end, but not about the lost axis. If no twist about
 * `own` can stand in for that, it banks until the axis that it has will do, as an aircraft does. */
static Vec3 turn_without(Vec3 turn, Vec3 own, Vec3 lost) {
    double along = vec3_dot(own, lost);
    if (fabs(along) > 0.4) {
        return vec3_add_scaled(turn, own, -vec3_dot(turn, lost) / along);
    }
    Vec3 hinge = vec3_unit(vec3_cross(own, lost));
    double useful = vec3_dot(turn, hinge);
    double aside = copysign(1, useful) * vec3_dot(vec3_cross(hinge, turn), own);
    double bank = copysign(quick_angle(fabs(aside), fabs(useful)), aside);
    return vec3_add_scaled(vec3_scale(hinge, useful), own,
                           bank * smaller(1, 10 * vec3_length(turn)));
}

/* As fast as still lets the turn stop on the direction, which is in world axes. */
static Vec3 spin_toward(const Craft *craft, Vec3 own, Vec3 direction) {
    if (vec3_is_zero(direction)) {
        return VEC3_ZERO;
    }
    Vec3 turn = quick_turn_between(own, quat_unrotate(craft->form->orientation, direction));
    for (int axis = 0; axis < 3; axis++) {
        if (vec3_get(craft->agility, axis) == 0) {
            turn = turn_without(turn, vec3_unit(own), vec3_axis(axis));
            break;
        }
    }
    double angle = vec3_length(turn);
    Vec3 axis = vec3_unit(turn);
    double load = load_of(axis, craft->agility, craft->agility);
    double rate = smaller(AIM_GAIN * angle, sqrt(2 * share_of(AIM_BRAKING, load) * angle));
    return vec3_scale(axis, rate / larger(1, rate * vec3_length(turn_shares(craft, axis))));
}

static Vec3 torque_for_spin(const Craft *craft, Vec3 wanted) {
    const Mat3 *inertia = &craft->form->design->mass.inertia;
    Vec3 rates = craft->turn_rates;
    Vec3 spin = quat_unrotate(craft->form->orientation, craft->form->spin);
    /* The last of a spin goes at once, or it would creep off an aim and wake the thrusters. */
    if (vec3_is_shorter(wanted, LAST_SPIN) && vec3_is_shorter(spin, LAST_SPIN)) {
        Vec3 stop = mat3_apply(inertia, vec3_scale(spin, -1 / TICK_SECONDS));
        return vec3_length(spin) < QUIET_SPIN ? VEC3_ZERO : stop;
    }
    Vec3 change = vec3_scale(vec3_sub(clamp_each(wanted, rates, rates), spin), 1 / SPIN_SECONDS);
    Vec3 torque = mat3_apply(inertia, change);
    /* Cancelled about only some axes, the gyroscopic torque would feed a tumble. */
    if (rates.x > 0 && rates.y > 0 && rates.z > 0) {
        torque = vec3_add(torque, vec3_cross(spin, mat3_apply(inertia, spin)));
    }
    return shorten_to_fit(torque, craft->reach.positive.torque, craft->reach.negative.torque);
}

static Vec3 steered_torque(const Craft *craft, const Controls *controls) {
    Vec3 rates = craft->turn_rates;
    Vec3 steering = spin_toward(craft, VEC3_NOSE, controls->aim);
    return torque_for_spin(craft, vec3_add(steering, shares_of(controls->turn, rates, rates)));
}

/* Where one push brings another with it, the demand keeps its direction, so that the allocator
 * weighs what a thruster mends against what it spoils. Straying counts for more than being slow. */
static Vec3 coupled_acceleration(const Craft *craft, Vec3 change, Vec3 heading) {
    double most = MOST_DEMAND * vec3_length(craft->drive);
    double along = vec3_dot(change, heading);
    double excess = along - clamp(along, -most, most);
    return vec3_limit(vec3_add_scaled(change, heading, -excess * (1 - 1 / STRAYING_COST)), most);
}

static Vec3 force_for_velocity(const Craft *craft, Vec3 wanted) {
    const Form *form = craft->form;
    Vec3 velocity =
        vec3_add_scaled(form->velocity, gravity_on(craft->world, craft->self), VELOCITY_SECONDS);
    Vec3 error = vec3_sub(wanted, quat_unrotate(form->orientation, velocity));
    if (vec3_is_shorter(error, QUIET_VELOCITY)) {
        return VEC3_ZERO;
    }
    double mass = form->design->mass.mass;
    Vec3 change = vec3_scale(error, 1 / VELOCITY_SECONDS);
    if (craft->is_coupled && !craft->slides) {
        return vec3_scale(coupled_acceleration(craft, change, vec3_unit(wanted)), mass);
    }
    return clamp_each(vec3_scale(change, mass), craft->reach.positive.force,
                      craft->reach.negative.force);
}

/* The controls of an undamaged ship are shares of its published figures. */
static Authority full_controls(const Craft *craft) {
    const Design *design = craft->form->design;
    if (!design_is_intact(design)) {
        return craft->reach;
    }
    const Authority *pure = &design->thrust.authority;
    double power = craft->flight->power;
    return (Authority){wrench_scale(pure->positive, power), wrench_scale(pure->negative, power)};
}

/* With an aim, pitch and yaw are steered until the nose rests on it. */
static Vec3 newtonian_torque(const Craft *craft, const Authority *full, const Controls *controls) {
    const Form *form = craft->form;
    Vec3 torque = shares_of(controls->turn, full->positive.torque, full->negative.torque);
    Vec3 spin = quat_unrotate(form->orientation, form->spin);
    if (vec3_is_zero(controls->aim) ||
        (quick_angle_between(nose_of(form), controls->aim) < SETTLED_ANGLE &&
         vec3_is_shorter(vec3_of(spin.x, spin.y, 0), SETTLED_ANGLE))) {
        return torque;
    }
    Vec3 steering = steered_torque(craft, controls);
    return vec3_of(steering.x, steering.y, torque.z);
}

/* Forward thrust fades out at the speed limit, since dampening does not slow straight flight. */
static Vec3 governed(const Craft *craft, Vec3 thrust) {
    double limit = craft->flight->speed_limit;
    double spare = limit - vec3_dot(craft->form->velocity, nose_of(craft->form));
    thrust.z = larger(thrust.z, -clamp(spare / (0.05 * limit), 0, 1));
    return thrust;
}

Wrench computer_demand(const Craft *craft, const Controls *controls) {
    if (craft->flight->mode == MODE_ASSIST) {
        Vec3 velocity = vec3_scale(vec3_limit(controls->thrust, 1), craft->flight->speed_limit);
        return (Wrench){force_for_velocity(craft, velocity), steered_torque(craft, controls)};
    }
    Authority full = full_controls(craft);
    bool is_newtonian = craft->flight->mode == MODE_NEWTONIAN;
    Vec3 thrust = is_newtonian ? controls->thrust : governed(craft, controls->thrust);
    return (Wrench){shares_of(thrust, full.positive.force, full.negative.force),
                    is_newtonian ? newtonian_torque(craft, &full, controls)
                                 : steered_torque(craft, controls)};
}

Wrench computer_hold(const Craft *craft, Helm helm) {
    Quat orientation = craft->form->orientation;
    return (Wrench){force_for_velocity(craft, quat_unrotate(orientation, helm.velocity)),
                    torque_for_spin(craft, quat_unrotate(orientation, helm.spin))};
}

/* However strong the dampener, a tick takes at most half of what it damps, or it would overshoot
 * and feed the motion. */
Wrench computer_dampening(const Form *form) {
    const Design *design = form->design;
    Vec3 velocity = quat_unrotate(form->orientation, form->velocity);
    Vec3 slip = vec3_sub(vec3_scale(VEC3_NOSE, vec3_length(velocity)), velocity);
    double drag = smaller(design->dampener.drag, 0.5 * design->mass.mass / TICK_SECONDS);

    const Vec3 *inverse = design->inverse_inertia.row;
    double least_inertia = 1 / (inverse[0].x + inverse[1].y + inverse[2].z);
    double spin_drag = smaller(design->dampener.spin_drag, 0.5 * least_inertia / TICK_SECONDS);
    Vec3 spin = quat_unrotate(form->orientation, form->spin);
    return (Wrench){vec3_scale(slip, drag), vec3_scale(spin, -spin_drag)};
}

Vec3 computer_spin_toward(const Craft *craft, Vec3 own, Vec3 direction) {
    return quat_rotate(craft->form->orientation, spin_toward(craft, own, direction));
}

double computer_flip_seconds(const Craft *craft) {
    double slowest = 0;
    for (int axis = 0; axis < 3; axis++) {
        double agility = vec3_get(craft->agility, axis);
        double rate = vec3_get(craft->turn_rates, axis);
        slowest = larger(slowest, share_of(PI, rate) + share_of(rate, agility));
    }
    return slowest;
}

Vec3 computer_thrust_for(const Craft *craft, Vec3 velocity) {
    Vec3 own = quat_unrotate(craft->form->orientation, velocity);
    return vec3_limit(vec3_scale(own, 1 / craft->flight->speed_limit), 1);
}

Vec3 computer_turn_for(const Craft *craft, Vec3 spin) {
    Vec3 full = vec3_of(1, 1, 1);
    return clamp_each(turn_shares(craft, quat_unrotate(craft->form->orientation, spin)), full,
                      full);
}
