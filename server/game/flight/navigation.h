/* Getting from here to there unharmed, for the autopilot and AI pilots alike. Vectors are in world
 * axes. All of it is for PHASE_DECIDE. */
#pragma once

#include "server/game/flight/flight.h"

/* True once in that many ticks, and at different ticks for different ships. */
static inline bool is_my_turn(World *world, Entity ship, int64_t ticks) {
    return (engine->tick(world) + identity_of(world, ship)->serial) % ticks == 0;
}

/* They lie all over memory, so it is quicker to ask for them together. Some may be NULL. */
static inline void forms_of_neighbours(World *world, const Neighbour *neighbours, size_t count,
                                       const Form **forms) {
    for (size_t i = 0; i < count; i++) {
        forms[i] = form_of(world, neighbours[i].entity);
        if (forms[i]) {
            __builtin_prefetch(&forms[i]->design);
            __builtin_prefetch(&forms[i]->velocity);
        }
    }
}

/* The part of v that is square to a unit vector. */
static inline Vec3 across(Vec3 v, Vec3 line) {
    return vec3_add_scaled(v, line, -vec3_dot(v, line));
}

/* helm.c */

/* The velocity to have now, and how that is changing. */
typedef struct {
    Vec3 velocity;
    Vec3 acceleration;
} Course;

/* A place to come to rest at, which may itself be moving. */
typedef struct {
    Vec3 point;
    Vec3 velocity;
    double speed; /* the most at which to close on it */
} Goal;

/* The speed along a heading from which it can slow to `final` within the distance. */
double helm_safe_speed(const Craft *craft, Vec3 heading, double distance, double final);
/* By way of a corner, which is the goal's own point if the way is clear. */
Course helm_arrive(const Craft *craft, Goal goal, Vec3 corner);
/* Sets the helm's velocity. If the ship must turn its drive to the task, this also replaces the
 * spin, and returns true. */
bool helm_follow(const Craft *craft, Course course, Helm *helm);

/* path.c */

void path_declare(World *world);
/* In each tick, before anyone decides. */
void path_list_hulks(World *world);
/* Sweeps the ship's outline along a heading, past small things on the move. */
bool path_is_blocked(const Craft *craft, Vec3 heading, double length, TraceHit *hit);
/* The next point to head for on the way to a goal. */
Vec3 path_plot(const Craft *craft, Vec3 goal);
/* Whether the last plot went round something. */
bool path_is_detour(const Craft *craft);
/* The most for the last plot; infinite if that was straight. */
double path_safe_speed(const Craft *craft);

/* lookout.c */

void lookout_declare(World *world);
/* Bends the course away from whatever it would hit, and returns whether that was needed. */
bool lookout_keep_clear(const Craft *craft, Course *course);

/* lanes.c */

typedef enum { LANE_FINDING, LANE_WAITING, LANE_INSIDE } LaneStage;

typedef struct {
    LaneStage stage;
    Course course;
    Vec3 facing;
    double to_go; /* metres */
    Entity left;  /* the host, on the way out */
} Passage;

void lanes_declare(World *world);
/* The way into the hangar of a host that has one. */
Passage lane_enter(const Craft *craft, Entity host);
/* The way out of a hangar; false unless the ship is in one, with its host in the way. */
bool lane_leave(const Craft *craft, Passage *passage);
/* Tells lane_leave that this is in the way. Does nothing unless the ship is in its hangar. */
void lane_note_obstacle(const Craft *craft, Entity obstacle);
/* Whether the ship is on its way into a hangar, or out of one. */
bool lane_is_used_by(const Craft *craft);
/* Whether any ship is docking within that many metres of the bay, or leaving it. */
bool lane_is_busy(World *world, Entity host, double within);
/* For a docked ship, each tick: has those outside queue, and says whether none is still coming in.
 */
bool lane_claim_way_out(World *world, Entity host, Entity ship);
/* The nearest host that would take the ship in, or NOBODY. */
Entity lane_nearest_host(World *world, Entity ship);

/* autopilot.c */

void autopilot_declare(World *world);
/* For PHASE_ACT: what the autopilot wants in this tick. False if it is off. */
bool autopilot_helm(World *world, Entity ship, Helm *helm);
/* Why the ship could not fly itself anywhere, as a sentence for the player, or NULL. */
const char *autopilot_inability(const Craft *craft);
