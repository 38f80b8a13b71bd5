/* AI pilots. They work a ship's controls and buttons exactly as a player does. */
#pragma once

#include "server/game/ai/duties.h"
#include "server/game/flight/navigation.h"

static inline bool stance_is_new(const Thought *thought) {
    return thought->seconds <= TICK_SECONDS;
}

/* pilot.c: the behaviours "pilot", which does its duty and harms nobody, and "hauler" */

/* Declares every state, action and behaviour of this header. */
void pilots_declare(World *world);
/* False if the entity lacks a state that flying takes. */
bool pilot_read_craft(const Thought *thought, Craft *craft);
/* For every stance but "idle", in which alone it may have none. */
Craft pilot_craft(const Thought *thought);
/* The stance for its errand or its route; `otherwise` if it has neither. */
const char *pilot_duty(const Thought *thought, const Craft *craft, const char *otherwise);
/* What `behave` returns in order to be in that stance. */
const char *pilot_take_stance(const Thought *thought, const char *stance);
bool pilot_is_in_stance(const Thought *thought, const char *stance);

/* steering.c: the flying functions of the behaviour table */

void steering_turn_to(const Thought *thought, Vec3 direction);
void steering_move_to(const Thought *thought, Vec3 point, double speed);
Vec3 steering_plot_path(const Thought *thought, Vec3 goal);
void steering_follow_path(const Thought *thought, Vec3 goal, double speed);
void steering_spin(const Craft *craft, Vec3 spin);
/* Sets the thrust, keeping clear of what is in the way. It comes after any turn: a ship that cannot
 * slide turns to the course instead, unless it `is_aiming` and in no danger. */
void steering_fly(const Craft *craft, Course course, bool is_aiming);
/* Flies to a goal by the table's path, and there turns to `facing`, which may be zero. */
void steering_travel(const Thought *thought, Goal goal, Vec3 facing);

/* intent.c */

/* A period that a fighter gives to is_my_turn must be a multiple of this. */
enum { DECISION_TICKS = 3 };

void intent_declare(World *world);
/* In a crowded world, lets the controls, as they now are, stand until its next turn to decide. */
void intent_settle(const Craft *craft);
bool intent_stands(const Thought *thought);
/* Flies on as it last decided to. False if it is time to decide again. */
bool intent_carry_on(const Thought *thought);

/* errands.c: stances */

void errands_declare(World *world);
const char *errand_patrol(const Thought *thought);
const char *errand_route(const Thought *thought);
const char *errand_reach(const Thought *thought);
const char *errand_dock(const Thought *thought);
const char *errand_leave(const Thought *thought);
const char *errand_docked(const Thought *thought);
/* Where its errand, or else its route, ends in a hangar; otherwise NOBODY. */
Entity errand_berth(const Thought *thought);
/* Leaves the flying to the autopilot, as a player would. False if that refuses. */
bool errand_dock_at(const Thought *thought, Entity host);

/* formation.c */

void formation_declare(World *world);
/* Whom it is to stay by: the one that its errand protects, or else its leader. May be NOBODY. */
Entity formation_ward(const Thought *thought);
const char *formation_hold(const Thought *thought);

/* skill.c */

/* All that a level of skill changes. */
typedef struct {
    double reaction;  /* seconds */
    double aim_error; /* degrees by which its aim wanders */
} Talent;

void skill_declare(World *world);
Talent skill_talent(World *world, Entity ship);

/* gunnery.c: the fighting functions of the behaviour table */

void gunnery_declare(World *world);
bool gunnery_bring_to_bear(const Thought *thought, Entity target);
void gunnery_fire(const Thought *thought, bool firing);
/* Metres to which its best weapons carry; 0 if it has none that work. */
double gunnery_range(const Thought *thought);
/* Whether it lately had a clear line to its target. */
bool gunnery_sees_target(const Thought *thought);
/* Without turning the ship: fires if its target happens to be in reach of a weapon. */
void gunnery_take_chances(const Thought *thought);

/* systems.c */

void systems_declare(World *world);
void systems_launch_missiles(const Thought *thought, Entity enemy);
void systems_drop_decoys(const Thought *thought);
void systems_share_power(const Thought *thought, bool needs_speed);

/* enemies.c */

bool enemy_is_fair_game(const Thought *thought, Entity entity);
Entity enemy_nearest(const Thought *thought, double range);
/* Whom its errand, its orders and its own safety say to fight, or NOBODY. */
Entity enemy_choose(const Thought *thought, Entity present, double sight, bool is_under_fire);

/* fighter.c: the behaviours "fighter" and "escort" */

void fighter_declare(World *world);

/* sparring.c: the behaviours "charger" and "sniper", which each know one trick */

void sparring_declare(World *world);

/* orders.c */

void orders_declare(World *world);
