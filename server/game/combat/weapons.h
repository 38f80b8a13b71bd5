/* Guns, turrets, missiles and decoys, and the magazines that they draw on. */
#pragma once

#include "server/game/game.h"

/* guns.c */

typedef struct {
    double ready_at; /* seconds */
    double heat;     /* 0 to 1 */
    bool overheated;
} Barrel;

/* The held action `shoot` fires the chosen guns: those that are not in a turret, which are the
 * fixed guns, or one weapon group of them. */
typedef struct {
    double heat;        /* of the hottest chosen gun */
    bool overheated;    /* one chosen gun is, and that stops them all */
    double resume_heat; /* to which an overheated gun must cool */
    double wait_cone;   /* degrees: beams wait for a target within it to be in range */
    int64_t rounds;     /* in all its magazines */
    /* Of its first chosen cannon, or else beam, for aiming; 0 if it has none: */
    double shot_speed;
    double range;
    int64_t group;                  /* the chosen one; 0 for all */
    bool has_choice;                /* its fixed guns are in several groups */
    LIST(Barrel, MAX_GUNS) barrels; /* by mount */
} Guns;

/* `guns` adds it to a form that has beams. A beam leaves its gun's muzzle along the barrel, which
 * a turret turns. A fixed one points instead at `target`, or that `part` of it, while that is
 * within the gun's gimbal. */
typedef struct {
    LIST(double, MAX_GUNS) lengths; /* by mount: the share of its range that it reaches, or 0 */
    Entity target;
    int64_t part;                   /* from 1; 0 for the middle */
    LIST(int64_t, MAX_GUNS) dwells; /* by mount: ticks of hits whose damage is still to come */
} Beams;

extern const State guns_state, beams_state;

void guns_declare(World *world);
void guns_cool(World *world);
/* The direction in which a shot of that speed from `muzzle` meets the target; zero if none does. */
Vec3 guns_lead(const Form *shooter, Vec3 muzzle, double speed, const Motion *target);
/* Whether a fixed gun is left that has what it needs to fire, now or once it is cool and charged.
 */
bool guns_can_fire(World *world, Entity ship);
/* Whether that gun has rounds and a source of energy, if it needs them. */
bool guns_is_fed(World *world, Entity ship, const Gun *gun);
/* Whether it is cool, and its interval has passed. */
bool guns_is_ready(World *world, Entity ship, const Gun *gun);
/* A direction, put off at random by the gun's spread. */
Vec3 guns_stray(World *world, Entity ship, const Gun *gun, Vec3 direction);
/* Fires one shot if it can be paid for. Both vectors are in world axes. */
void guns_discharge(World *world, Entity ship, const Gun *gun, Vec3 muzzle, Vec3 direction);

/* magazines.c */

/* The states that draw on it add it. The action `rearm` fills it. */
extern const State magazines_state;

void magazines_declare(World *world);
/* Reshapes the ships that have spent enough to matter. */
void magazines_weigh(World *world);
/* What one part has left to fire. */
int64_t magazines_left(World *world, Entity ship, size_t part);
void magazines_set(World *world, Entity ship, size_t part, int64_t left);
bool magazines_feed(World *world, Entity ship, const Gun *gun);
/* The gun must be fed. */
void magazines_take_round(World *world, Entity ship, const Gun *gun);
/* Throws out a missile or a decoy, made from that template. NOBODY if it cannot. */
Entity magazines_eject(World *world, Entity ship, Stock stock, const char *template_id);

/* turrets.c */

typedef enum {
    TURRETS_FREE,   /* missiles, then the ship's target, then any enemy */
    TURRETS_TARGET, /* missiles, then the ship's target */
    TURRETS_DEFEND, /* missiles */
    TURRETS_HOLD,
} TurretMode;

/* `guns` adds it to a form that has turrets. They work while `man_turrets` is current. */
typedef struct {
    LIST(double, 2 * MAX_GUNS) angles; /* yaw, then pitch, by mount; see content/turret.h */
    LIST(Entity, MAX_GUNS) marks;      /* by mount: what it is following */
    TurretMode mode;
    double rethink; /* seconds between looks for something better to shoot at */
    double rethink_at;
    double reach; /* the share of its gun's range within which a turret engages */
} Turrets;

extern const State turrets_state;

void turrets_declare(World *world);
void turrets_set_mode(World *world, Entity ship, TurretMode mode);
/* Whether one of its turrets could be turned to hit the other, as things stand. */
bool turrets_can_engage(World *world, Entity ship, Entity other);

/* missiles.c */

/* A ship's launchers. The lock grows while its target is near enough its nose, and in sight. */
typedef struct {
    int64_t count;
    double lock;   /* 0 to 1; `fire_missile` needs 1 */
    Entity target; /* that the lock is on */
    char entity[CONTENT_ID_SIZE];
    double lock_seconds;
    double lock_cone; /* degrees off the nose */
    double lock_range;
    bool has_sight; /* the target was in the seeker when it last looked */
    double look_at; /* seconds */
} Missiles;

/* One in flight. */
typedef struct {
    Entity target; /* a ship, or the decoy that has fooled it */
    int64_t part;  /* of that, from 1; 0 for its middle */
    Entity decoy;  /* the last that it has had to judge */
    double cruise; /* m/s at which it closes */
    double gain;   /* of its proportional navigation */
    double burn;   /* seconds of thrust */
    double fuse;   /* metres beyond its target's radius within which a near miss sets it off */
    bool spent;    /* it has given up, and destroys itself */
    bool counted, scored;
} Missile;

typedef struct {
    Entity missile; /* the nearest that is homing on it */
    bool locked;    /* somebody has a full lock on it */
} Threat;

extern const State missiles_state, missile_state, threat_state;

void missiles_declare(World *world);
void missiles_fuse(World *world);
void missiles_lock_on(World *world);
/* What a missile is making for, given the form of its target. */
Motion missiles_mark(const Missile *missile, const Form *target);
/* Counts the first blow that a missile lands. Any other weapon is passed over. */
void missiles_score(World *world, Entity weapon, Entity victim);
/* Whether `fire_missile` would work. */
bool missiles_have_lock(World *world, Entity ship);
/* The nearest missile that is homing on the ship, or NOBODY. */
Entity missiles_incoming(World *world, Entity ship);

/* decoys.c */

typedef struct {
    int64_t count;
    char entity[CONTENT_ID_SIZE];
    double interval; /* seconds between drops */
    double ready_at;
    Entity latest;
} Decoys;

/* Each missile that is homing on the ship that dropped it judges it once, when within `range`. */
typedef struct {
    double odds; /* that it is fooled */
    double range;
    double seconds; /* for which it burns */
    double ends_at;
} Decoy;

extern const State decoys_state, decoy_state;

void decoys_declare(World *world);
void decoys_burn(World *world);
/* Whether `drop_decoy` would work. */
bool decoys_are_ready(World *world, Entity ship);

/* ai/missile.c and ai/turret.c: the behaviours of those names */

void missile_behaviour_declare(World *world);
void turret_behaviour_declare(World *world);
/* An emplacement goes with what it stands on. */
void emplacements_fall(World *world);
