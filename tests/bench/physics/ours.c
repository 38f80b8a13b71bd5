/* The scene in the server's physics, which is called as the world calls it. */
#include "common/controls.h"
#include "server/physics/physics.h"
#include "tests/bench/physics/scene.h"

static void *create(const Scene *scene) {
    (void)scene;
    return physics_create();
}

static void destroy(void *engine) {
    physics_destroy(engine);
}

static void list_bodies(Physics *physics, const Scene *scene) {
    physics_clear(physics);
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Motion *motion = &scene->things[i].motion;
        physics_add(physics, &(Body){.tag = i + 1,
                                     .design = scene->things[i].design,
                                     .fixed = i >= scene->def.ships,
                                     .pose = {motion->position, motion->orientation},
                                     .velocity = motion->velocity,
                                     .spin = motion->spin});
    }
}

static void take_results(const Physics *physics, Scene *scene) {
    size_t count = 0;
    const Body *bodies = physics_bodies(physics, &count);
    for (size_t i = 0; i < scene->def.ships; i++) {
        const Body *body = &bodies[i];
        scene->things[i].motion =
            (Motion){body->pose.position, body->pose.orientation, body->velocity, body->spin};
    }
    const Blow *blows = physics_blows(physics, &count);
    for (size_t i = 0; i < count; i++) {
        scene_note_contact(scene, blows[i].bodies[0]->tag - 1, blows[i].bodies[1]->tag - 1);
    }
}

static void fly_shots(Physics *physics, Scene *scene) {
    for (size_t i = 0; i < scene->shot_count; i++) {
        Tracer *shot = &scene->shots[i];
        Sweep sweep = {.from = shot->position,
                       .to = scene_shot_end(shot),
                       .ignore = i / SHOTS_A_SHIP + 1,
                       .swept = true};
        SweepHit hit;
        scene_move_shot(scene, shot, physics_sweep(physics, &sweep, &hit));
    }
}

static void step(void *engine, Scene *scene) {
    list_bodies(engine, scene);
    physics_step(engine, TICK_SECONDS);
    take_results(engine, scene);
    fly_shots(engine, scene);
}

const Contender our_physics = {create, step, destroy};
