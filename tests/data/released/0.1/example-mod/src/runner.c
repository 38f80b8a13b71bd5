/* The behaviour `runner`: the base game's fighter, with three stances more. It inherits steering,
 * path finding and gunnery, and works its beam by the same requests as a player. */
#include <string.h>

#include "mod.h"

#define FULL_SPEED 1000.0   /* m/s; more than any ship's own limit */
#define GRABBING_SPEED 90.0 /* m/s over the last stretch to a flag */
#define LAST_STRETCH 450.0  /* metres */
#define THROWING_RANGE 380.0
#define THROWING_ERROR 0.1 /* radians */
#define CHASING_GAP 250.0  /* metres behind a thief */

/* How the game stands, as one pilot sees it. Anything may be missing. */
typedef struct {
    const Tractor *tractor;
    Entity goal;  /* its own team's */
    Entity thief; /* who has that goal's flag */
    Entity prize; /* the nearest flag of another team */
} Pitch;

static Vec3 position_of(const Thought *thought, Entity entity) {
    return form_of(thought->world, entity)->position;
}

static double distance_between(const Thought *thought, Entity a, Entity b) {
    return vec3_distance(position_of(thought, a), position_of(thought, b));
}

static Entity nearest(const Thought *thought, const State *state, bool is_ours) {
    StateArray all = engine->all(thought->world, state);
    Entity best = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; i < all.count; i++) {
        double distance = distance_between(thought, thought->self, all.entities[i]);
        if (distance < least &&
            are_allies(thought->world, thought->self, all.entities[i]) == is_ours) {
            best = all.entities[i];
            least = distance;
        }
    }
    return best;
}

static Pitch survey(const Thought *thought) {
    World *world = thought->world;
    Pitch pitch = {.tractor = engine->read(world, thought->self, &tractor_state),
                   .goal = nearest(thought, &goal_state, true),
                   .prize = nearest(thought, &flag_state, false)};
    const Goal *goal = engine->read(world, pitch.goal, &goal_state);
    const Flag *ours = goal ? engine->read(world, goal->flag, &flag_state) : NULL;
    pitch.thief = ours && form_of(world, ours->thief) ? ours->thief : NOBODY;
    return pitch;
}

/* ---- Choosing a stance ---- */

/* Only AI pilots count, since a player may have other plans. */
static bool is_best_placed(const Thought *thought, Entity flag) {
    World *world = thought->world;
    double own = distance_between(thought, thought->self, flag);
    StateArray ships = engine->all(world, &tractor_state);
    for (size_t i = 0; i < ships.count; i++) {
        Entity ship = ships.entities[i];
        if (engine->read(world, ship, engine->mind_state) &&
            are_allies(world, thought->self, ship) && distance_between(thought, ship, flag) < own) {
            return false;
        }
    }
    return true;
}

/* NULL if the game has no job for it. */
static const char *find_job(const Thought *thought) {
    Pitch pitch = survey(thought);
    const Flag *prize = engine->read(thought->world, pitch.prize, &flag_state);
    if (prize && pitch.tractor && !entity_is_nobody(pitch.goal)) {
        if (entity_equal(pitch.tractor->load, pitch.prize)) {
            return "carry";
        }
        if (prize->status != FLAG_TAKEN && is_best_placed(thought, pitch.prize)) {
            return "fetch";
        }
    }
    return entity_is_nobody(pitch.thief) ? NULL : "chase";
}

/* The fighter thinks first: it drops decoys, shares out power, and knows when its ship is done for.
 * With no job to do, its choice stands. */
static const char *behave(const Thought *thought) {
    const Mind *mind = engine->read(thought->world, thought->self, engine->mind_state);
    const char *choice = engine->behaviour(thought->world, "fighter")->behave(thought);
    choice = choice ? choice : mind->stance;
    bool can_fly = strcmp(choice, "stranded") != 0 && strcmp(choice, "idle") != 0;
    const char *job = can_fly ? find_job(thought) : NULL;
    choice = job ? job : choice;
    return strcmp(choice, mind->stance) == 0 ? NULL : choice;
}

/* ---- The stances. Each runs only while find_job names it, so what it needs is there. ---- */

static const char *fetch(const Thought *thought) {
    Pitch pitch = survey(thought);
    bool is_near = distance_between(thought, thought->self, pitch.prize) < LAST_STRETCH;
    Vec3 flag = position_of(thought, pitch.prize);
    thought->table->move_to(thought, flag, is_near ? GRABBING_SPEED : FULL_SPEED);
    if (is_near) {
        thought->table->turn_to(thought, vec3_sub(flag, position_of(thought, thought->self)));
    }
    bool has_wrong_load = !entity_is_nobody(pitch.tractor->load);
    if (has_wrong_load || entity_equal(pitch.tractor->in_reach, pitch.prize)) {
        engine->request(thought->world, thought->self, "grab", NULL);
    }
    return NULL;
}

/* It throws the flag over the last of the way, unless the goal is shut. */
static const char *carry(const Thought *thought) {
    Pitch pitch = survey(thought);
    const Goal *goal = engine->read(thought->world, pitch.goal, &goal_state);
    Vec3 middle = position_of(thought, pitch.goal);
    thought->table->move_to(thought, middle, FULL_SPEED);

    Vec3 way = vec3_sub(middle, position_of(thought, pitch.prize));
    Vec3 nose = quat_rotate(form_of(thought->world, thought->self)->orientation, VEC3_NOSE);
    if (goal->opens_at == 0 && vec3_length(way) < THROWING_RANGE &&
        vec3_dot(nose, vec3_unit(way)) > cos(THROWING_ERROR)) {
        engine->request(thought->world, thought->self, "fling", NULL);
    }
    return NULL;
}

static const char *chase(const Thought *thought) {
    Entity thief = survey(thought).thief;
    Vec3 there = position_of(thought, thief);
    Vec3 back = vec3_unit(vec3_sub(position_of(thought, thought->self), there));
    Vec3 soon = vec3_add_scaled(there, form_of(thought->world, thief)->velocity, 2);
    engine->request(thought->world, thought->self, "choose_target",
                    &(Invocation){.targets = {1, {thief}}});
    thought->table->move_to(thought, vec3_add_scaled(soon, back, CHASING_GAP), FULL_SPEED);
    thought->table->fire(thought, thought->table->bring_weapons_to_bear(thought, thief));
    return NULL;
}

void runners_declare(World *world) {
    static const Stance stances[] = {{"fetch", fetch}, {"carry", carry}, {"chase", chase}};
    static const Behaviour runner = {.name = "runner",
                                     .parent = "fighter",
                                     .stances = stances,
                                     .stance_count = COUNT_OF(stances),
                                     .behave = behave};
    engine->declare_behaviour(world, &runner);
}
