/* A design's authority counts only pushes and turns with no side effect, and on a damaged or
 * half-built ship that is often nothing, so the rest is found by trying the allocator. */
#include "common/content/handling.h"

#include "common/content/authority.h"

#define AMPLE 0.3          /* a pure figure is used if it is this share of the coupled one */
#define STRAY_TURN 0.2     /* of a turn, the share that may go about other axes */
#define USELESS_AXIS 0.004 /* of the best axis's agility */

enum { SIDES = 2, POSITIVE = 0, NEGATIVE = 1 };

static double sign_of(int side) {
    return side == POSITIVE ? 1 : -1;
}

static double figure(const Authority *authority, int component, int side) {
    return wrench_get(side == POSITIVE ? &authority->positive : &authority->negative, component);
}

static double moment(const Design *design, int axis) {
    return vec3_get(design->mass.inertia.row[axis], axis);
}

/* What every thruster that helps would give together, whatever else came of it. */
static double utmost(const Design *design, int component, int side) {
    double sum = 0;
    for (size_t i = 0; i < design->thrust.count; i++) {
        sum += fmax(0, sign_of(side) * wrench_get(&design->thrust.effects[i], component));
    }
    return sum;
}

/* A design's own weights guard its weakest axis most, which would bar every thruster that stirs a
 * lost one. These weigh an error of torque by the energy of the spin that it leaves, so the nearest
 * torque to one that slows a tumble slows it too. */
ThrustModel handling_lenient_model(const Design *design) {
    ThrustModel model = design->thrust;
    Vec3 roots = {sqrt(moment(design, 0)), sqrt(moment(design, 1)), sqrt(moment(design, 2))};
    Vec3 own = model.weights.torque;
    double scale = smaller(own.x * roots.x, smaller(own.y * roots.y, own.z * roots.z));
    model.weights.torque = vec3_of(scale / roots.x, scale / roots.y, scale / roots.z);
    return model;
}

/* `throttles` holds the answer to a like demand, or zeros. */
static Wrench try_again(const Design *design, Wrench demand, double throttles[MAX_THRUSTERS]) {
    ThrustModel model = handling_lenient_model(design);
    thrust_allocate(&model, demand, throttles);
    return thrust_total(&model, throttles);
}

static Wrench try_demand(const Design *design, Wrench demand) {
    double throttles[MAX_THRUSTERS] = {0};
    return try_again(design, demand, throttles);
}

static Vec3 try_force(const Design *design, Vec3 force) {
    return try_demand(design, (Wrench){.force = force}).force;
}

/* Asks for less and less until it gets what it asked for. */
static double coupled_torque(const Design *design, int axis, int side) {
    double torque = utmost(design, 3 + axis, side);
    double throttles[MAX_THRUSTERS] = {0};
    for (int tries = 0; torque > 0 && tries < 12; tries++) {
        Vec3 wanted = vec3_scale(vec3_axis(axis), sign_of(side) * torque);
        Vec3 error =
            vec3_sub(try_again(design, (Wrench){.torque = wanted}, throttles).torque, wanted);
        double stray = 0;
        for (int other = 0; other < 3; other++) {
            stray += pow(vec3_get(error, other), 2) / moment(design, other);
        }
        if (sqrt(stray * moment(design, axis)) < STRAY_TURN * torque) {
            return torque - fabs(vec3_get(error, axis));
        }
        torque *= 0.7;
    }
    return 0;
}

static double coupled_force(const Design *design, int axis, int side) {
    Vec3 direction = vec3_scale(vec3_axis(axis), sign_of(side));
    Vec3 got = try_force(design, vec3_scale(direction, utmost(design, axis, side)));
    return fmax(0, vec3_dot(got, direction));
}

static double measure_reach(const Design *design, int component, int side, bool *is_coupled) {
    double pure = figure(&design->thrust.authority, component, side);
    if (pure > AMPLE * utmost(design, component, side)) {
        return pure;
    }
    double coupled = component < 3 ? coupled_force(design, component, side)
                                   : coupled_torque(design, component - 3, side);
    bool is_ample = pure > AMPLE * coupled;
    *is_coupled |= !is_ample;
    return is_ample ? pure : coupled;
}

/* Forward is preferred, since that is where a pilot looks. */
static Vec3 measure_drive(const Design *design, const Handling *handling) {
    Vec3 best = vec3_scale(VEC3_NOSE, design->thrust.authority.negative.force.z);
    double best_worth = 2 * vec3_length(best);
    for (int way = 0; handling->is_coupled && way < 3 * SIDES; way++) {
        int axis = way / SIDES;
        int side = way % SIDES;
        double asked = 2 * sign_of(side) * utmost(design, axis, side);
        Vec3 got = try_force(design, vec3_scale(vec3_axis(axis), asked));
        double worth = vec3_length(got) + 0.5 * fmax(0, -got.z);
        if (worth > best_worth) {
            best = got;
            best_worth = worth;
        }
    }
    return vec3_scale(best, 1 / design->mass.mass);
}

static void measure_turns(const Design *design, const Authority *reach, Handling *handling) {
    double agility[3];
    for (int axis = 0; axis < 3; axis++) {
        double torque = fmin(figure(reach, 3 + axis, POSITIVE), figure(reach, 3 + axis, NEGATIVE));
        agility[axis] = torque / moment(design, axis);
    }
    double best = fmax(agility[0], fmax(agility[1], agility[2]));
    for (int axis = 0; handling->is_coupled && axis < 3; axis++) {
        agility[axis] = agility[axis] > USELESS_AXIS * best ? agility[axis] : 0;
        for (int side = 0; agility[axis] > 0 && side < SIDES; side++) {
            double torque = 0.5 * sign_of(side) * agility[axis] * moment(design, axis);
            Wrench got =
                try_demand(design, (Wrench){.torque = vec3_scale(vec3_axis(axis), torque)});
            double push = vec3_length(got.force) / design->mass.mass;
            handling->sway = fmax(handling->sway, push / (0.5 * agility[axis]));
        }
    }
    handling->agility = vec3_of(agility[0], agility[1], agility[2]);
}

Handling handling_of(const Design *design) {
    Handling handling = {.weakest = INFINITY};
    double figures[SIDES][WRENCH_SIZE];
    for (int side = 0; side < SIDES; side++) {
        for (int component = 0; component < WRENCH_SIZE; component++) {
            figures[side][component] = measure_reach(design, component, side, &handling.is_coupled);
        }
        for (int axis = 0; axis < 3; axis++) {
            double pure = figure(&design->thrust.authority, axis, side);
            handling.weakest = fmin(handling.weakest, pure / design->mass.mass);
        }
    }
    Authority reach = {wrench_of(figures[POSITIVE]), wrench_of(figures[NEGATIVE])};
    handling.positive_force = reach.positive.force;
    handling.negative_force = reach.negative.force;
    handling.positive_torque = reach.positive.torque;
    handling.negative_torque = reach.negative.torque;
    handling.drive = measure_drive(design, &handling);
    measure_turns(design, &reach, &handling);
    return handling;
}
