/* Ships, shots and asteroids in a cube, made from a seed so that every engine gets the same. */
#pragma once

#include "common/content/design.h"
#include "common/motion.h"
#include "common/random.h"

enum { SHOTS_A_SHIP = 4, ROCK_KINDS = 6 };

typedef struct {
    size_t ships, rocks;
    double spacing; /* there is a ship to each cube of this side */
    bool pile;      /* the ships start packed together instead, and press toward the middle */
    uint64_t seed;
    const Design *ship;
    const Design *rock_kinds[ROCK_KINDS];
} SceneDef;

typedef struct {
    const Design *design;
    Motion motion;
    double cruise;    /* the speed at which it is held; 0 for a rock */
    bool was_steered; /* its velocities are no longer those that the engine gave */
} Thing;

typedef struct {
    Vec3 position;
    Vec3 velocity;
    int ticks_left; /* an engine sets it to 0 on a hit */
    Random random;
} Tracer;

typedef struct {
    SceneDef def;
    double half_side;
    Thing *things; /* the ships, then the rocks */
    size_t thing_count;
    Tracer *shots; /* each ship's are together */
    size_t shot_count;
    size_t hits;
    struct Meetings *meetings;
} Scene;

Scene *scene_create(const SceneDef *def);
void scene_destroy(Scene *scene);

/* Between ticks: keeps the ships inside and at speed, and replaces the shots that are spent. */
void scene_hold(Scene *scene);
/* What a velocity becomes at the cube's walls, which turn back whatever is leaving. */
Vec3 scene_turn_back(const Scene *scene, Vec3 position, Vec3 velocity);

/* For engines, to tell what happened. A shot must be moved, whether or not it hit. */
void scene_note_contact(Scene *scene, size_t thing, size_t other);
void scene_move_shot(Scene *scene, Tracer *shot, bool has_hit);
Vec3 scene_shot_end(const Tracer *shot);
/* How many different pairs have struck each other. */
size_t scene_contacts(Scene *scene);

/* A physics engine that plays a scene. All of `step` is timed. */
typedef struct {
    void *(*create)(const Scene *scene);
    void (*step)(void *engine, Scene *scene);
    void (*destroy)(void *engine);
} Contender;

/* The server's physics; ODE moving the ships, and nothing else; and Bullet, if it is installed. */
extern const Contender our_physics, bare_ode, bullet_physics;
