#include "tests/bench/physics/scene.h"

#include "common/controls.h"
#include "common/memory.h"

#define SLOWEST 150.0
#define FASTEST 250.0
#define FASTEST_SPIN 1.0
#define SHOT_SPEED 1400.0  /* as a light cannon's, */
#define SHOT_SECONDS 1.3   /* and its range */
#define PILE_PRESSURE 30.0 /* m/s² */

enum { TRIES_FOR_A_PLACE = 100 };

struct Meetings {
    ARRAY(uint64_t) pairs;
};

static bool is_clear(const Thing *thing, const Thing *others, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Vec3 apart = vec3_sub(others[i].motion.position, thing->motion.position);
        double reach = thing->design->radius + others[i].design->radius;
        if (vec3_dot(apart, apart) < reach * reach) {
            return false;
        }
    }
    return true;
}

/* Things are placed from the last to the first, so that the rocks find room. */
static void place_at_random(Scene *scene, size_t index, Random *random) {
    Thing *thing = &scene->things[index];
    for (int i = 0; i < TRIES_FOR_A_PLACE; i++) {
        thing->motion.position.x = random_between(random, -scene->half_side, scene->half_side);
        thing->motion.position.y = random_between(random, -scene->half_side, scene->half_side);
        thing->motion.position.z = random_between(random, -scene->half_side, scene->half_side);
        if (is_clear(thing, thing + 1, scene->thing_count - index - 1)) {
            return;
        }
    }
}

/* In a block whose bounding spheres touch, and all making for its middle. */
static void place_in_pile(Scene *scene, size_t index) {
    Thing *ship = &scene->things[index];
    size_t row = (size_t)ceil(cbrt((double)scene->def.ships) - 1e-9);
    size_t cell[] = {index % row, index / row % row, index / row / row};
    double middle = (double)(row - 1) / 2;
    Vec3 place =
        vec3_of((double)cell[0] - middle, (double)cell[1] - middle, (double)cell[2] - middle);
    ship->motion.position = vec3_scale(place, 2 * ship->design->radius);
    ship->motion.velocity = vec3_scale(vec3_unit(place), -ship->cruise);
}

static void make_thing(Scene *scene, size_t index) {
    const SceneDef *def = &scene->def;
    Random random = random_stream(def->seed, index);
    Thing *thing = &scene->things[index];
    bool is_ship = index < def->ships;
    thing->design = is_ship ? def->ship : def->rock_kinds[index % ROCK_KINDS];
    thing->motion.orientation = random_orientation(&random);
    if (is_ship) {
        thing->cruise = random_between(&random, SLOWEST, FASTEST);
        thing->motion.velocity = vec3_scale(random_direction(&random), thing->cruise);
        double spin = random_between(&random, 0, FASTEST_SPIN);
        thing->motion.spin = vec3_scale(random_direction(&random), spin);
    }
    if (is_ship && def->pile) {
        place_in_pile(scene, index);
    } else {
        place_at_random(scene, index, &random);
    }
}

static void fire(Tracer *shot, const Thing *ship) {
    shot->position = ship->motion.position;
    shot->velocity =
        vec3_add_scaled(ship->motion.velocity, random_direction(&shot->random), SHOT_SPEED);
    shot->ticks_left = (int)(SHOT_SECONDS * TICKS_PER_SECOND);
}

Scene *scene_create(const SceneDef *def) {
    Scene *scene = memory_new(1, sizeof *scene);
    *scene = (Scene){.def = *def,
                     .half_side = def->spacing * cbrt((double)def->ships) / 2,
                     .thing_count = def->ships + def->rocks,
                     .shot_count = def->ships * SHOTS_A_SHIP,
                     .meetings = memory_new(1, sizeof *scene->meetings)};
    scene->things = memory_new(scene->thing_count, sizeof *scene->things);
    scene->shots = memory_new(scene->shot_count, sizeof *scene->shots);
    for (size_t i = scene->thing_count; i-- > 0;) {
        make_thing(scene, i);
    }
    for (size_t i = 0; i < scene->shot_count; i++) {
        scene->shots[i].random = random_stream(def->seed, scene->thing_count + i);
        fire(&scene->shots[i], &scene->things[i / SHOTS_A_SHIP]);
    }
    return scene;
}

void scene_destroy(Scene *scene) {
    free(scene->meetings->pairs.items);
    free(scene->meetings);
    free(scene->things);
    free(scene->shots);
    free(scene);
}

static double turned_back(double half_side, double position, double speed) {
    return fabs(position) > half_side && position * speed > 0 ? -speed : speed;
}

Vec3 scene_turn_back(const Scene *scene, Vec3 position, Vec3 velocity) {
    return vec3_of(turned_back(scene->half_side, position.x, velocity.x),
                   turned_back(scene->half_side, position.y, velocity.y),
                   turned_back(scene->half_side, position.z, velocity.z));
}

static void hold_ship(const Scene *scene, Thing *ship) {
    Motion *motion = &ship->motion;
    Vec3 velocity = scene_turn_back(scene, motion->position, motion->velocity);
    if (scene->def.pile) {
        velocity =
            vec3_add_scaled(velocity, vec3_unit(motion->position), -PILE_PRESSURE * TICK_SECONDS);
    } else if (fabs(vec3_length(velocity) - ship->cruise) > 0.01) {
        velocity = vec3_scale(vec3_unit(velocity), ship->cruise);
    }
    ship->was_steered = !vec3_is_zero(vec3_sub(velocity, motion->velocity));
    if (ship->was_steered) {
        motion->velocity = velocity;
        motion->spin = vec3_limit(motion->spin, FASTEST_SPIN);
    }
}

static bool is_spent(const Scene *scene, const Tracer *shot) {
    Vec3 inside = scene_turn_back(scene, shot->position, shot->velocity);
    return shot->ticks_left <= 0 || !vec3_is_zero(vec3_sub(inside, shot->velocity));
}

void scene_hold(Scene *scene) {
    for (size_t i = 0; i < scene->def.ships; i++) {
        hold_ship(scene, &scene->things[i]);
    }
    for (size_t i = 0; i < scene->shot_count; i++) {
        if (is_spent(scene, &scene->shots[i])) {
            fire(&scene->shots[i], &scene->things[i / SHOTS_A_SHIP]);
        }
    }
}

void scene_note_contact(Scene *scene, size_t thing, size_t other) {
    uint64_t pair = thing < other ? (uint64_t)thing << 32 | other : (uint64_t)other << 32 | thing;
    ARRAY_PUSH(scene->meetings->pairs, pair);
}

Vec3 scene_shot_end(const Tracer *shot) {
    return vec3_add_scaled(shot->position, shot->velocity, TICK_SECONDS);
}

void scene_move_shot(Scene *scene, Tracer *shot, bool has_hit) {
    shot->position = scene_shot_end(shot);
    shot->ticks_left = has_hit ? 0 : shot->ticks_left - 1;
    scene->hits += has_hit;
}

static int compare_pairs(const void *a, const void *b) {
    return COMPARE(*(const uint64_t *)a, *(const uint64_t *)b);
}

size_t scene_contacts(Scene *scene) {
    ARRAY_SORT(scene->meetings->pairs, compare_pairs);
    const uint64_t *pairs = scene->meetings->pairs.items;
    size_t different = 0;
    for (size_t i = 0; i < scene->meetings->pairs.count; i++) {
        different += i == 0 || pairs[i] != pairs[i - 1];
    }
    return different;
}
