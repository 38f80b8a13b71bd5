/* Where pilots' ships appear. */
#include "server/game/combat/combat.h"
#include "server/game/missions/story.h"

#define USUAL_SPACING 70.0
#define CLEARANCE 30.0 /* metres around a new ship */

enum { WEDGE_PLACES = 15 };

static const Field start_fields[] = {
    FIELD(Start, at, FIELD_VECTOR, .max = 1e7),
    FIELD(Start, facing, FIELD_VECTOR),
    FIELD(Start, spacing, FIELD_NUMBER, .initial = USUAL_SPACING, .max = 1e5),
    FIELD(Start, beside, FIELD_ENTITY, .having = crowd_kinds),
};

const State start_state = {.name = "start", .record = RECORD(Start, start_fields)};

Vec3 wedge_place(size_t index) {
    size_t row = (index + 1) / 2;
    return vec3_of((double)row * (index % 2 ? 1 : -1), 0, 0.5 * (double)row);
}

/* A team starts together. Otherwise the first two seats start opposite each other, and every other
 * start is anywhere on the sphere. */
static Vec3 direction_on_sphere(World *world, Entity entity, Quat layout, Random *random) {
    const Pilot *pilot = engine->read(world, entity, &pilot_state);
    Vec3 home;
    if (teams_home(world, entity, &home)) {
        Vec3 spread = vec3_add_scaled(home, random_direction(random), 0.15);
        return quat_rotate(layout, vec3_unit(spread));
    }
    Vec3 side = quat_rotate(layout, vec3_of(0, 0, pilot->seat == 1 ? 1 : -1));
    return pilot->seat <= 2 && !pilot->deaths ? side : random_direction(random);
}

/* A crowd starts all through the room that it has grown to, or it would meet in the middle. */
static double distance_out(World *world, double radius, Random *random) {
    double growth = arena_growth(world);
    return growth > 1 ? radius * cbrt(random_between(random, 1, growth * growth * growth)) : radius;
}

static Motion on_sphere(World *world, Entity pilot, double radius, Quat layout) {
    Random *random = random_of(world, pilot);
    Vec3 outward = direction_on_sphere(world, pilot, layout, random);
    Vec3 facing = vec3_add_scaled(vec3_scale(outward, -1), random_direction(random), 0.25);
    return (Motion){.position = vec3_scale(outward, distance_out(world, radius, random)),
                    .orientation = quat_look(facing, VEC3_UP)};
}

static size_t seat_of(World *world, Entity pilot) {
    return (size_t)((const Pilot *)engine->read(world, pilot, &pilot_state))->seat;
}

/* From 0, so that every team's wedge has the same shape. */
static size_t rank_in_team(World *world, Entity pilot, Lineup *lineup) {
    lineup_take(world, lineup, NULL);
    int64_t team = team_number(world, pilot);
    return lineup_find(lineup, team, (int64_t)seat_of(world, pilot)) - lineup_find(lineup, team, 0);
}

static Motion in_wedge(World *world, size_t rank, const Start *start) {
    Motion motion = {0};
    if (!entity_is_nobody(start->beside)) {
        crowd_middle(world, start->beside, &motion);
    }
    motion.orientation =
        quat_look(vec3_is_zero(start->facing) ? VEC3_NOSE : start->facing, VEC3_UP);
    Vec3 place = vec3_scale(wedge_place(rank % WEDGE_PLACES), start->spacing);
    motion.position =
        vec3_add(vec3_add(motion.position, start->at), quat_rotate(motion.orientation, place));
    return motion;
}

Motion start_find(World *world, Entity pilot, const Design *design, double radius, Quat layout,
                  Lineup *lineup) {
    const Start *start = engine->read(world, pilot, &start_state);
    start = start ? start : engine->read(world, engine->game(world), &start_state);
    Motion motion = {.orientation = QUAT_IDENTITY};
    Start home = {.spacing = start ? start->spacing : USUAL_SPACING};
    if (teams_start(world, pilot, &home)) {
        motion = in_wedge(world, rank_in_team(world, pilot, lineup), &home);
    } else if (radius > 0) {
        motion = on_sphere(world, pilot, radius, layout);
    } else if (start) {
        motion = in_wedge(world, seat_of(world, pilot) - 1, start);
    }
    motion.position = scenery_find_room(world, engine->game(world), motion.position,
                                        design->radius + CLEARANCE, random_of(world, pilot));
    return motion;
}
