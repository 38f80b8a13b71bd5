/* The scene in Bullet, as its manual would have it: single precision, bodies that last, one shared
 * compound of convex hulls for each design, the tree broad phase, and a ray test for each shot. It
 * takes one step a tick, so it looks for contacts only where a tick finds the bodies. */
#include <btBulletDynamicsCommon.h>

#include <map>
#include <memory>
#include <vector>

extern "C" {
#include "common/controls.h"
#include "tests/bench/physics/scene.h"
}

namespace {

/* Bullet multiplies two bodies' values, which makes the server's 0.3 of each. */
const btScalar BOUNCE = 0.548F;
const btScalar FRICTION = 0.548F;

btVector3 to_bullet(Vec3 v) {
    return {btScalar(v.x), btScalar(v.y), btScalar(v.z)};
}

Vec3 from_bullet(const btVector3 &v) {
    return {v.x(), v.y(), v.z()};
}

/* Bullet wants a body's axes to be its principal ones, about its centre of mass. */
struct Shape {
    btCompoundShape compound;
    std::vector<std::unique_ptr<btConvexHullShape>> hulls;
    btMatrix3x3 principal_axes;
    btVector3 inertia;

    explicit Shape(const Design &design) {
        const Vec3 *rows = design.mass.inertia.row;
        btMatrix3x3 tensor(to_bullet(rows[0]), to_bullet(rows[1]), to_bullet(rows[2]));
        tensor.diagonalize(principal_axes, 1e-6F, 50);
        inertia = btVector3(tensor[0][0], tensor[1][1], tensor[2][2]);
        btTransform to_body = btTransform(principal_axes, to_bullet(design.mass.center)).inverse();
        for (size_t i = 0; i < design.hull_count; i++) {
            add_hull(design.hulls[i].hull, to_body);
        }
    }

    void add_hull(const Hull &hull, const btTransform &to_body) {
        hulls.push_back(std::make_unique<btConvexHullShape>());
        for (size_t i = 0; i < hull.point_count; i++) {
            hulls.back()->addPoint(to_bullet(vec3_sub(hull.points[i], hull.center)), false);
        }
        hulls.back()->recalcLocalAabb();
        btTransform place(btQuaternion::getIdentity(), to_bullet(hull.center));
        compound.addChildShape(to_body * place, hulls.back().get());
    }
};

struct RayPastShooter : btCollisionWorld::ClosestRayResultCallback {
    const btCollisionObject *shooter;

    RayPastShooter(const btVector3 &from, const btVector3 &to, const btCollisionObject *ship)
        : ClosestRayResultCallback(from, to), shooter(ship) {
    }

    bool needsCollision(btBroadphaseProxy *proxy) const override {
        return proxy->m_clientObject != shooter;
    }
};

class Bullet {
  public:
    explicit Bullet(const Scene &scene) {
        world.setGravity(btVector3(0, 0, 0));
        world.setForceUpdateAllAabbs(false); /* or the rocks' are worked out each tick */
        for (size_t i = 0; i < scene.thing_count; i++) {
            add_body(scene.things[i], i >= scene.def.ships);
        }
    }

    void step(Scene &scene) {
        steer(scene);
        world.stepSimulation(btScalar(1.0 / int{TICKS_PER_SECOND}), 0);
        take_motions(scene);
        take_contacts(scene);
        fly_shots(scene);
    }

  private:
    std::map<const Design *, Shape> shapes;
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broad_phase, &solver, &configuration};

    void add_body(const Thing &thing, bool is_fixed) {
        Shape &shape = shapes.try_emplace(thing.design, *thing.design).first->second;
        btScalar mass = is_fixed ? 0 : btScalar(thing.design->mass.mass);
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape.compound,
                                                      shape.inertia * btScalar(!is_fixed));
        Quat q = thing.motion.orientation;
        btMatrix3x3 turn(btQuaternion(btScalar(q.x), btScalar(q.y), btScalar(q.z), btScalar(q.w)));
        info.m_startWorldTransform =
            btTransform(turn * shape.principal_axes, to_bullet(thing.motion.position));
        info.m_restitution = BOUNCE;
        info.m_friction = FRICTION;
        auto body = std::make_unique<btRigidBody>(info);
        body->setUserIndex(int(bodies.size()));
        set_velocities(*body, thing.motion);
        if (!is_fixed) {
            body->setActivationState(DISABLE_DEACTIVATION);
        }
        world.addRigidBody(body.get());
        bodies.push_back(std::move(body));
    }

    static void set_velocities(btRigidBody &body, const Motion &motion) {
        body.setLinearVelocity(to_bullet(motion.velocity));
        body.setAngularVelocity(to_bullet(motion.spin));
    }

    void steer(const Scene &scene) {
        for (size_t i = 0; i < scene.def.ships; i++) {
            if (scene.things[i].was_steered) {
                set_velocities(*bodies[i], scene.things[i].motion);
            }
        }
    }

    /* The scene has no further use for orientations. */
    void take_motions(Scene &scene) const {
        for (size_t i = 0; i < scene.def.ships; i++) {
            Motion &motion = scene.things[i].motion;
            motion.position = from_bullet(bodies[i]->getCenterOfMassPosition());
            motion.velocity = from_bullet(bodies[i]->getLinearVelocity());
            motion.spin = from_bullet(bodies[i]->getAngularVelocity());
        }
    }

    static bool touches(const btPersistentManifold &manifold) {
        for (int i = 0; i < manifold.getNumContacts(); i++) {
            const btManifoldPoint &point = manifold.getContactPoint(i);
            if (point.getDistance() <= 0 || point.getAppliedImpulse() > 0) {
                return true;
            }
        }
        return false;
    }

    void take_contacts(Scene &scene) const {
        for (int i = 0; i < dispatcher.getNumManifolds(); i++) {
            const btPersistentManifold &manifold = *dispatcher.getManifoldByIndexInternal(i);
            if (touches(manifold)) {
                scene_note_contact(&scene, size_t(manifold.getBody0()->getUserIndex()),
                                   size_t(manifold.getBody1()->getUserIndex()));
            }
        }
    }

    void fly_shots(Scene &scene) {
        for (size_t i = 0; i < scene.shot_count; i++) {
            Tracer *shot = &scene.shots[i];
            btVector3 from = to_bullet(shot->position);
            btVector3 to = to_bullet(scene_shot_end(shot));
            RayPastShooter ray(from, to, bodies[i / SHOTS_A_SHIP].get());
            world.rayTest(from, to, ray);
            scene_move_shot(&scene, shot, ray.hasHit());
        }
    }
};

void *create(const Scene *scene) {
    return new Bullet(*scene);
}

void step(void *engine, Scene *scene) {
    static_cast<Bullet *>(engine)->step(*scene);
}

void destroy(void *engine) {
    delete static_cast<Bullet *>(engine);
}

} // namespace

const Contender bullet_physics = {create, step, destroy};
