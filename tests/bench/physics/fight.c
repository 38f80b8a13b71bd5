#include "tests/bench/physics/fight.h"

#include "common/memory.h"

/* Where the game launches ships, for them to be brought in from. */
#define LAUNCH_RADIUS 20000.0

enum { TRIES_FOR_A_PLACE = 20 };

static const Engine *const engine = &engine_services;

static StateArray all_with(const Fight *fight, const char *state) {
    return engine->all(fight->world, &(State){.name = state});
}

static bool set_rules(const Fight *fight) {
    World *world = fight->world;
    Entity game = engine->game(world);
    Level *level = engine->write(world, game, engine->level_state);
    level->ship = fight->scene->def.ship;
    return engine->set_text(world, game, "launch.ship", "rival") &&
           engine->set_number(world, game, "launch.radius", LAUNCH_RADIUS) &&
           engine->set_number(world, game, "launch.respawn", TICK_SECONDS);
}

static void add_rocks(const Fight *fight) {
    const Scene *scene = fight->scene;
    for (size_t i = scene->def.ships; i < scene->thing_count; i++) {
        const Thing *rock = &scene->things[i];
        Placement place = {rock->design, NOBODY, rock->motion.position, rock->motion.orientation};
        engine->spawn(fight->world, "rock", &place);
    }
}

bool fight_open(Fight *fight, Content *content, const SceneDef *def, Error *error) {
    WorldDef world_def = world_default_def(content, 0, (int)def->ships);
    world_def.seed = def->seed;
    *fight = (Fight){.world = world_create(&world_def, error),
                     .scene = scene_create(def),
                     .random = random_stream(def->seed, UINT64_MAX)};
    if (!fight->world || !world_load_level(fight->world, "void", error)) {
        return false;
    }
    if (!set_rules(fight)) {
        return error_set(error, "the game has no rules for launching ships");
    }
    add_rocks(fight);
    return world_tick_strictly(fight->world, error);
}

void fight_close(Fight *fight) {
    world_destroy(fight->world);
    scene_destroy(fight->scene);
}

static bool is_vacant(const Fight *fight, const Thing *start) {
    double radius = start->design->radius;
    Trace room = {.from = start->motion.position,
                  .to = vec3_add_scaled(start->motion.position, start->motion.velocity, 0.1),
                  .half_size = {radius, radius, radius},
                  .orientation = QUAT_IDENTITY};
    TraceHit hit;
    return !engine->trace(fight->world, &room, &hit);
}

/* The first ships take the scene's starts in turn, and later ones any that is vacant. */
static Motion next_start(Fight *fight) {
    const Scene *scene = fight->scene;
    if (fight->launched < scene->def.ships) {
        return scene->things[fight->launched++].motion;
    }
    fight->launched++;
    for (int tries = 1;; tries++) {
        const Thing *start =
            &scene->things[random_below(&fight->random, (uint32_t)scene->def.ships)];
        if (tries == TRIES_FOR_A_PLACE || is_vacant(fight, start)) {
            return start->motion;
        }
    }
}

static void bring_in(Fight *fight, Entity ship) {
    Motion start = next_start(fight);
    Form *form = engine->write(fight->world, ship, engine->form_state);
    form->position = start.position;
    form->orientation = start.orientation;
    form->velocity = start.velocity;
    form->spin = start.spin;
}

static void keep_inside(const Fight *fight, Entity ship) {
    const Form *form = engine->read(fight->world, ship, engine->form_state);
    Vec3 velocity = scene_turn_back(fight->scene, form->position, form->velocity);
    if (!vec3_is_zero(vec3_sub(velocity, form->velocity))) {
        ((Form *)engine->write(fight->world, ship, engine->form_state))->velocity = velocity;
    }
}

void fight_hold(Fight *fight) {
    StateArray ships = all_with(fight, "quarry");
    int64_t known = fight->newest_ship;
    for (size_t i = 0; i < ships.count; i++) {
        const Identity *identity =
            engine->read(fight->world, ships.entities[i], engine->identity_state);
        if (identity->serial > known) {
            bring_in(fight, ships.entities[i]);
        } else {
            keep_inside(fight, ships.entities[i]);
        }
        if (identity->serial > fight->newest_ship) {
            fight->newest_ship = identity->serial;
        }
    }
}

Census fight_census(const Fight *fight) {
    Entity game = engine->game(fight->world);
    size_t ships = all_with(fight, "quarry").count;
    return (Census){.ships = ships,
                    .shots = all_with(fight, "shot").count,
                    .bodies = all_with(fight, "form").count,
                    .fired = (size_t)world_number(fight->world, game, "marksmanship.shots"),
                    .hits = (size_t)world_number(fight->world, game, "marksmanship.hits"),
                    .deaths = fight->launched - ships};
}
