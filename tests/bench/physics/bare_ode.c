/* ODE's step over the ships alone: no shapes, no contacts, no shots, and nothing read back. */
#include <ode/ode.h>

#include "common/controls.h"
#include "tests/bench/physics/scene.h"

static void add_ship(dWorldID world, const Thing *ship) {
    const Motion *motion = &ship->motion;
    const Vec3 *inertia = ship->design->mass.inertia.row;
    dMass mass;
    dMassSetParameters(&mass, ship->design->mass.mass, 0, 0, 0, inertia[0].x, inertia[1].y,
                       inertia[2].z, inertia[0].y, inertia[0].z, inertia[1].z);
    dBodyID body = dBodyCreate(world);
    Quat q = motion->orientation;
    dBodySetMass(body, &mass);
    dBodySetGyroscopicMode(body, 0);
    dBodySetPosition(body, motion->position.x, motion->position.y, motion->position.z);
    dBodySetQuaternion(body, (dQuaternion){q.w, q.x, q.y, q.z});
    dBodySetLinearVel(body, motion->velocity.x, motion->velocity.y, motion->velocity.z);
    dBodySetAngularVel(body, motion->spin.x, motion->spin.y, motion->spin.z);
}

static void *create(const Scene *scene) {
    dInitODE2(0);
    dWorldID world = dWorldCreate();
    for (size_t i = 0; i < scene->def.ships; i++) {
        add_ship(world, &scene->things[i]);
    }
    return world;
}

static void step(void *engine, Scene *scene) {
    (void)scene;
    dWorldQuickStep(engine, TICK_SECONDS);
}

static void destroy(void *engine) {
    dWorldDestroy(engine);
    dCloseODE();
}

const Contender bare_ode = {create, step, destroy};
