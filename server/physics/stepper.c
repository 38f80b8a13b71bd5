#include "server/physics/stepper.h"

#include "server/physics/drift.h"
#include "server/physics/ode_guard.h"

#define BOUNCE 0.3
#define SLOWEST_BOUNCE 0.5 /* m/s */
#define FRICTION 0.3
#define FASTEST_SEPARATION 3.0 /* m/s at which overlapping hulls are eased apart */
/* Each step walks over all of the world's bodies, so few are kept beyond those lent. */
enum { MOST_SPARES = 32 };

typedef struct {
    dBodyID id;
    uint64_t design_hash; /* of the mass that it has */
    Body *body;
    Vec3 momentum; /* angular, in world axes */
    Vec3 spin_given;
} Loan;

struct Stepper {
    dWorldID world;
    dJointGroupID joints;
    ARRAY(Loan) loans;
    size_t lent;
    size_t enabled;
    double seconds;
};

Stepper *stepper_create(void) {
    Stepper *stepper = memory_new(1, sizeof *stepper);
    stepper->world = dWorldCreate();
    stepper->joints = dJointGroupCreate(0);
    dWorldSetContactMaxCorrectingVel(stepper->world, FASTEST_SEPARATION);
    return stepper;
}

void stepper_destroy(Stepper *stepper) {
    dJointGroupDestroy(stepper->joints);
    dWorldDestroy(stepper->world);
    free(stepper->loans.items);
    free(stepper);
}

void stepper_begin(Stepper *stepper, double seconds) {
    stepper->lent = 0;
    stepper->seconds = seconds;
}

/* Applies a tensor that is given in a body's axes to a vector in the world's. */
static Vec3 apply_turned(const Mat3 *tensor, Quat orientation, Vec3 v) {
    return quat_rotate(orientation, mat3_apply(tensor, quat_unrotate(orientation, v)));
}

/* ODE's own free tumble loses a tenth of its energy in ten minutes. So its gyroscopic term is off,
 * and it is given the spin that turns the body as the implicit midpoint rule would, which keeps
 * both angular momentum and energy. */
static Vec3 spin_to_give(const Body *body, Vec3 world_momentum, double seconds) {
    Vec3 momentum = quat_unrotate(body->pose.orientation, world_momentum);
    Vec3 spin = midpoint_spin(&body->design->inverse_inertia, momentum, seconds);
    double half_angle = vec3_length(spin) * seconds / 2;
    double scale = half_angle > 0 ? atan(half_angle) / half_angle : 1;
    return quat_rotate(body->pose.orientation, vec3_scale(spin, scale));
}

/* The body's origin is its centre of mass exactly, or ODE aborts. */
static void set_mass(Loan *loan, const Design *design) {
    const Vec3 *inertia = design->mass.inertia.row;
    dMass mass;
    dMassSetParameters(&mass, design->mass.mass, 0, 0, 0, inertia[0].x, inertia[1].y, inertia[2].z,
                       inertia[0].y, inertia[0].z, inertia[1].z);
    dBodySetMass(loan->id, &mass);
    loan->design_hash = design->hash;
}

static Loan *lend(Stepper *stepper) {
    if (stepper->lent == stepper->loans.count) {
        dBodyID id = dBodyCreate(stepper->world);
        dBodySetGyroscopicMode(id, 0);
        dBodySetFiniteRotationMode(id, 1);
        ARRAY_PUSH(stepper->loans, (Loan){.id = id});
    }
    Loan *loan = &stepper->loans.items[stepper->lent++];
    dBodyEnable(loan->id);
    return loan;
}

dBodyID stepper_add(Stepper *stepper, Body *body) {
    const Design *design = body->design;
    Loan *loan = lend(stepper);
    if (loan->design_hash != design->hash) {
        set_mass(loan, design);
    }
    Vec3 at = body->pose.position;
    Quat q = body->pose.orientation;
    Vec3 spin_up = apply_turned(&design->inverse_inertia, q, body->torque);
    Vec3 spin = vec3_limit(vec3_add_scaled(body->spin, spin_up, stepper->seconds), MAX_SPIN);
    loan->body = body;
    loan->momentum = apply_turned(&design->mass.inertia, q, spin);
    loan->spin_given = spin_to_give(body, loan->momentum, stepper->seconds);

    dBodySetPosition(loan->id, at.x, at.y, at.z);
    dBodySetQuaternion(loan->id, (dQuaternion){q.w, q.x, q.y, q.z});
    dBodySetLinearVel(loan->id, body->velocity.x, body->velocity.y, body->velocity.z);
    dBodySetAngularVel(loan->id, loan->spin_given.x, loan->spin_given.y, loan->spin_given.z);
    dBodySetForce(loan->id, body->force.x, body->force.y, body->force.z);
    return loan->id;
}

void stepper_join(Stepper *stepper, dBodyID a, dBodyID b, Contacts *contacts) {
    for (size_t i = 0; i < contacts->count; i++) {
        dContact contact = {.surface = {.mode = dContactBounce | dContactApprox1,
                                        .mu = FRICTION,
                                        .bounce = BOUNCE,
                                        .bounce_vel = SLOWEST_BOUNCE},
                            .geom = contacts->items[i].geom};
        dJointID joint = dJointCreateContact(stepper->world, stepper->joints, &contact);
        dJointAttach(joint, a, b);
        dJointSetFeedback(joint, &contacts->items[i].feedback);
    }
}

static void take_back(const Loan *loan) {
    Body *body = loan->body;
    const Design *design = body->design;
    Vec3 added = vec3_sub(vec3_from_ode(dBodyGetAngularVel(loan->id)), loan->spin_given);
    Vec3 impulse = apply_turned(&design->mass.inertia, body->pose.orientation, added);
    const dReal *q = dBodyGetQuaternion(loan->id);
    body->pose.position = vec3_from_ode(dBodyGetPosition(loan->id));
    body->pose.orientation = (Quat){q[1], q[2], q[3], q[0]};
    body->velocity = vec3_limit(vec3_from_ode(dBodyGetLinearVel(loan->id)), MAX_SPEED);
    body->spin = apply_turned(&design->inverse_inertia, body->pose.orientation,
                              vec3_add(loan->momentum, impulse));
}

void stepper_end(Stepper *stepper) {
    if (!stepper->lent) {
        return;
    }
    for (size_t i = stepper->lent; i < stepper->enabled; i++) {
        dBodyDisable(stepper->loans.items[i].id);
    }
    stepper->enabled = stepper->lent;
    while (stepper->loans.count > stepper->lent + MOST_SPARES) {
        dBodyDestroy(stepper->loans.items[--stepper->loans.count].id);
    }
    ode_step(stepper->world, stepper->seconds);
    dJointGroupEmpty(stepper->joints);
    for (size_t i = 0; i < stepper->lent; i++) {
        take_back(&stepper->loans.items[i]);
    }
}
