/* A fight that grows with its pilots, and that nobody can fly away from. */
#include "server/game/missions/missions.h"

#define WAY_IN 0.95 /* of the edge's radius: where a ship that crossed it comes back */

/* The game entity's. */
typedef struct {
    int64_t pilots; /* for whom `launch.radius` is enough */
    double margin;  /* metres from the outermost starts to the edge; 0 for no edge */
} Arena;

static const Field arena_fields[] = {
    FIELD(Arena, pilots, FIELD_INTEGER, .initial = 32, .min = 1, .max = 1e6),
    FIELD(Arena, margin, FIELD_NUMBER, .max = 1e7),
};

static const State arena_state = {.name = "arena", .record = RECORD(Arena, arena_fields)};

static const Arena *arena_of(World *world) {
    return engine->read(world, engine->game(world), &arena_state);
}

static int64_t extra_pilots(World *world, const Arena *arena) {
    return (int64_t)engine->all(world, &pilot_state).count - arena->pilots;
}

/* Each pilot keeps its share of the volume. */
double arena_growth(World *world) {
    const Arena *arena = arena_of(world);
    int64_t extra = arena ? extra_pilots(world, arena) : 0;
    return extra > 0 ? cbrt(1 + (double)extra / (double)arena->pilots) : 1;
}

/* It keeps its velocity, so on the far side it is heading in. */
static void bring_round(World *world, Entity pilot, Entity ship, double edge) {
    Form *form = engine->write(world, ship, engine->form_state);
    Vec3 far_side = vec3_scale(vec3_unit(form->position), -WAY_IN * edge);
    form->position = scenery_find_room(world, engine->game(world), far_side, form->design->radius,
                                       random_of(world, pilot));
    if (engine->read(world, pilot, engine->player_state)) {
        engine->notify(world, &(Notice){.to = pilot,
                                        .kind = "news",
                                        .text = "You left the arena, and are on its far side."});
    }
}

static void keep_ships_within(World *world, double edge) {
    StateArray all = engine->all(world, &pilot_state);
    const Pilot *pilots = all.items;
    for (size_t i = 0; i < all.count; i++) {
        const Form *form = form_of(world, pilots[i].ship);
        if (form && form->physical && vec3_dot(form->position, form->position) > edge * edge &&
            vec3_dot(form->position, form->velocity) > 0) {
            bring_round(world, all.entities[i], pilots[i].ship, edge);
        }
    }
}

void arena_update(World *world, double launch_radius) {
    const Arena *arena = arena_of(world);
    if (!arena) {
        return;
    }
    double edge = launch_radius * arena_growth(world) + arena->margin;
    scenery_spread(world, extra_pilots(world, arena), edge);
    if (arena->margin > 0) {
        keep_ships_within(world, edge);
    }
}

void arena_declare(World *world) {
    engine->declare_state(world, &arena_state);
}
