/* The parts of a mission. Each objective, wave and trigger is a named entity with a `cue`, which
 * says when it begins, and which others wait on. */
#pragma once

#include "server/game/ai/duties.h"
#include "server/game/missions/missions.h"

enum { MAX_LINKS = 8, MAX_MEMBERS = 32, MAX_OBJECTIVES = 64, MAX_STEPS = 16 };

#define SHOWN .seen_by = SEEN_BY_ALL
#define INTERNAL .internal = true

/* crowds.c: a file names ships by a wave, by one entity, or by nothing for the pilots' own */

typedef LIST(Entity, MAX_MEMBERS) Crowd;
typedef ARRAY(Entity) Entities;

extern const char *const crowd_kinds[];

/* Those that have a state, the oldest first, for the caller to free. */
Entities entities_in_order(World *world, const State *state);
/* The dead too; of a wave, its latest round. */
Crowd crowd_roll(World *world, Entity name);
Crowd crowd_living(World *world, Entity name);
/* NOBODY if none lives. */
Entity crowd_nearest(World *world, Entity name, Vec3 point);
/* The mean position and velocity of the living; false if there are none. */
bool crowd_middle(World *world, Entity name, Motion *middle);
/* Whether they came, and none is left. */
bool crowd_is_gone(World *world, Entity name);
/* The mean share of hull left, in which the dead count as 0; 1 before any has come. */
double crowd_hull(World *world, Entity name);

/* cues.c */

typedef enum { CUE_WAITING, CUE_DUE, CUE_ACTIVE, CUE_DONE, CUE_FAILED, CUE_DROPPED } CueStatus;

typedef LIST(Entity, MAX_LINKS) Links;

typedef struct {
    Links after;  /* all are done */
    Links with;   /* all have begun */
    Links failed; /* all have failed */
    Links unless; /* it is dropped if any is done first */
    Entity near;  /* one of `who` is `within` metres of one of these */
    Entity who;
    double within;
    Entity hurt; /* their hull is `below` a share */
    double below;
    double delay; /* seconds from then */
    char radio[TEXT_SIZE];
    char from[NAME_SIZE];

    CueStatus status;
    double begins_at; /* seconds */
} Cue;

extern const State cue_state;
extern const char *const cue_kinds[];

void cues_declare(World *world);
/* Begins those whose time has come. */
void cues_update(World *world);
/* Begins the waves that wait for nothing, so that the scene is set behind the briefing. */
void cues_set_scene(World *world);
CueStatus cue_status(World *world, Entity entity);
void cue_end(World *world, Entity entity, CueStatus status);
/* Has it begin again in that many seconds. */
void cue_repeat(World *world, Entity entity, double seconds);

/* triggers.c */

void triggers_declare(World *world);
void triggers_update(World *world);

/* waves.c */

typedef char TemplateId[CONTENT_ID_SIZE];
typedef char Callsign[WORD_SIZE];

typedef struct {
    LIST(TemplateId, 16) entity; /* taken in turn */
    LIST(Callsign, 16) labels;
    int64_t count;
    double per_pilot; /* more, for each pilot after the first */
    int64_t rounds;   /* 0 for no end */
    double grow;      /* more, for each round after the first */
    double pause;     /* seconds between rounds */

    Vec3 at;
    LIST(Vec3, MAX_MEMBERS) places; /* from `at`; else they stand in a wedge */
    Entity around;                  /* with a `distance`, they come that far from these */
    double distance;
    Vec3 direction; /* zero draws one */
    Vec3 facing;
    double spacing;

    Entity attack;
    bool wingmen;
    LIST(Vec3, 16) route;
    double speed;
    Entity dock;

    Crowd members; /* a file may name them, in place of `entity` */
    int64_t round; /* how many have been sent */
    int64_t cleared;
    bool has_route;
} Wave;

extern const State wave_state;

void waves_declare(World *world);
/* Sends those that are due, and notes those that are gone. */
void waves_update(World *world);
/* How many it sends first, to a lone pilot. */
size_t wave_least_size(const Wave *wave);

/* wave_orders.c */

/* Gives waves' ships their targets, leaders and routes. */
void waves_command(World *world);

/* objectives.c */

enum { NO_DRILL = -1, PROMPT_SIZE = 96 };

typedef int Drill; /* a direction, or after those a flight mode */

/* Its cue's, as far as players need to know it. */
typedef enum {
    OBJECTIVE_WAITING,
    OBJECTIVE_ACTIVE,
    OBJECTIVE_DONE,
    OBJECTIVE_FAILED
} ObjectiveStatus;

typedef struct {
    char text[128];
    char hint[TEXT_SIZE];
    bool optional;
    bool secret; /* left out of the briefing */

    /* Exactly one of these is given. */
    Entity destroy, protect, reach, dock, deliver;
    LIST(Vec3, MAX_STEPS) waypoints;
    LIST(Drill, MAX_STEPS) practise;
    double survive; /* seconds */
    double carry;   /* kg */

    int64_t count;
    Entity pickup, to, until;
    double radius;
    double seconds; /* a limit; for `protect`, how long */
    double wait;    /* seconds for the other pilots, once the first is through */
    bool contest;
    bool needs_guns; /* it is passed over if no player has any */

    ObjectiveStatus status;
    int64_t rank;      /* its place in the file, from 0 */
    int64_t steps;     /* that each pilot takes; 0 if they work at it together */
    char tally[48];    /* "2 / 5" */
    double share;      /* for a gauge; below 0 for none */
    double changed_at; /* seconds, when its status did */
    double ends_at;    /* 0 for no limit */
    double closes_at;  /* 0 until a pilot is through */
    Crowd arrived;
    double carried;
} Objective;

extern const State objective_state;

typedef enum { VERDICT_OPEN, VERDICT_MET, VERDICT_MISSED } Verdict;

/* What a pilot should be doing. */
typedef struct {
    Errand errand;
    Entity mark; /* what to show it, if anything */
    bool has_point;
    Vec3 point;
    bool has_next; /* the place after that */
    Vec3 next;
    char prompt[PROMPT_SIZE];
    Drill drill;
} Advice;

typedef struct {
    World *world;
    Entity entity;
    Objective *objective;
} Task;

/* One kind of objective. */
typedef struct {
    const char *key;
    bool (*is_given)(const Objective *objective);
    bool is_holding_out; /* it is met when its time is up, and is nobody's first task */
    /* Any of these may be NULL. */
    bool (*check)(World *world, const Objective *objective, Error *error);
    Verdict (*judge)(const Task *task);
    /* The pilot has a ship. */
    void (*advise)(World *world, const Objective *objective, Entity pilot, Advice *advice);
} ObjectiveKind;

void objectives_declare(World *world);
void objectives_update(World *world);
const ObjectiveKind *objective_kind(const Objective *objective);
/* Sets the tally and the gauge. */
Verdict objective_count(Objective *objective, double done, double needed);
void objective_close(const Task *task, Verdict verdict);

/* fighting.c, hauling.c, courses.c and drills.c */

extern const ObjectiveKind destroy_kind, protect_kind, survive_kind, deliver_kind, carry_kind,
    reach_kind, dock_kind, practise_kind;
extern const char *const drill_names[];

void courses_declare(World *world);
void drills_declare(World *world);
/* Refuses a `count` that is more than there are. */
bool objective_check_count(World *world, const Objective *objective, Entity name, Error *error);
void advise_escort(World *world, Entity name, Advice *advice);
void advise_docking(World *world, Entity ship, Entity name, Advice *advice);
bool is_docked_at(World *world, Entity ship, Entity name);
bool gate_is(World *world, Entity entity);
/* Has the AI that flies a ship work through a drill, or with NO_DRILL go back to its own ways. */
void drill_assign(World *world, Entity ship, Drill drill);

/* progress.c: objectives that each pilot meets alone */

typedef struct {
    LIST(double, MAX_OBJECTIVES) steps; /* taken, by an objective's rank */
    /* In a contest: */
    double standing; /* the greater, the better */
    char result[WORD_SIZE];
} Progress;

/* How much of its next step a pilot's ship has done in this tick, from 0 to 1. */
typedef double (*StepJudge)(const Task *task, Entity pilot, Entity ship, size_t step);

void progress_declare(World *world);
Verdict progress_judge(const Task *task, size_t steps, StepJudge judge);
size_t progress_step(World *world, const Objective *objective, Entity pilot);
bool progress_is_through(World *world, const Objective *objective, Entity pilot);

/* guide.c: each pilot's next task, as a marker for a player and an errand for an AI */

void guide_declare(World *world);
/* Until the mission has started, an AI stays where it is. */
void guide_update(World *world, bool has_started);

/* mission.c */

/* The first verdict stands. `why` is for the debriefing. */
void mission_win(World *world, const char *why);
void mission_lose(World *world, const char *why);
/* Makes a pilot the only one who can win. */
void mission_crown(World *world, Entity pilot);
/* A line of the log, which tells an author how the mission went. */
void mission_log(World *world, Entity part, const char *news);
/* Who speaks on the radio when nobody else is named. */
const char *mission_voice(World *world);

static inline Entity ship_of(World *world, Entity pilot) {
    return ((const Pilot *)engine->read(world, pilot, &pilot_state))->ship;
}

static inline bool is_player(World *world, Entity entity) {
    return engine->read(world, entity, engine->player_state) != NULL;
}
