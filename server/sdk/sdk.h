/* The whole contract between the engine and a game module. A module exports one Module table and is
 * handed one Engine table. Both carry a version, and only ever grow at their ends.
 *
 * A module keeps nothing between ticks: all that it knows is in states. Pointers to states last
 * until the tick ends. */
#pragma once

#include "common/content/design.h"
#include "common/controls.h"
#include "common/error.h"
#include "common/motion.h"
#include "common/random.h"
#include "server/sdk/state.h"

enum { SDK_VERSION = 1 };

/* Every state, action and behaviour that a later release adds has a name that begins so, and no
 * other module's may. */
#define RESERVED_PREFIX "base_"
enum { NAME_SIZE = 64, WORD_SIZE = 32, TEXT_SIZE = 256, MAX_TARGETS = 16, PLAYER_KEY_SIZE = 65 };

/* The steps of a tick in which a module's code runs.
 *
 * In DECIDE and ACT every other entity reads as it stood when the tick began, and an entity may
 * write only to itself and to what it has just created. So none gains from its place in a list. */
typedef enum {
    PHASE_AT_ONCE, /* for actions alone: it runs once, inside the call that invokes it */
    PHASE_DECIDE,
    PHASE_ACT,
    PHASE_HITS, /* after physics */
    PHASE_RULES,
} Phase;

/* ---- Actions ---- */

typedef struct Action Action;

/* An action with what it was asked to do. */
typedef struct {
    const Action *action; /* set by the engine, as is the next */
    int64_t began;        /* a tick */
    /* It runs for each of them, or once if there are none. A space stands for all its members. */
    LIST(Entity, MAX_TARGETS) targets;
    double amount;
    Vec3 point;
    int64_t part; /* of the target's design, from 1; 0 for none */
    char text[TEXT_SIZE];
} Invocation;

typedef struct {
    World *world;
    Entity user;
    Entity target;
    const Invocation *invocation;
} ActionCall;

typedef enum { ACTION_DONE, ACTION_GOES_ON } ActionResult;

struct Action {
    const char *name;
    Phase phase;
    bool held;                   /* a player runs it by holding a button down */
    const char *needs[4];        /* the states that its user must have */
    const char *target_needs[4]; /* targets that lack these are passed over */
    /* Why it cannot begin, as a sentence for the player, or NULL. May itself be NULL. */
    const char *(*refuse)(const ActionCall *call);
    ActionResult (*run)(const ActionCall *call);
    bool internal; /* a step of the game's own, which no edit may invoke */

    uint64_t reserved[4]; /* as a Field's */
};

/* ---- Behaviours ---- */

typedef struct Behaviour Behaviour;

typedef struct {
    World *world;
    Entity self;
    const Behaviour *table; /* call through it, so that a child's functions are used */
    double seconds;         /* in the present stance */
} Thought;

/* A node of a behaviour's state machine. `run` names the next stance, or returns NULL to stay. */
typedef struct {
    const char *name;
    const char *(*run)(const Thought *thought);
} Stance;

/* Whatever is left out comes from the parent, which must be declared first. */
struct Behaviour {
    const char *name;
    const char *parent;
    const Stance *stances; /* the first is where it starts */
    size_t stance_count;
    /* Runs before the stance, and may name another to change to. */
    const char *(*behave)(const Thought *thought);
    void (*move_to)(const Thought *thought, Vec3 point, double speed);
    void (*turn_to)(const Thought *thought, Vec3 direction);
    /* The next point to head for on the way to a goal. */
    Vec3 (*plot_path)(const Thought *thought, Vec3 goal);
    void (*follow_path)(const Thought *thought, Vec3 goal, double speed);
    /* Returns whether a shot is now worth taking. */
    bool (*bring_weapons_to_bear)(const Thought *thought, Entity target);
    void (*fire)(const Thought *thought, bool firing);

    uint64_t reserved[8]; /* as a Field's */
};

/* ---- The engine's own states ---- */

/* Every entity has one. */
typedef struct {
    int64_t serial; /* never used twice in a world */
    char name[NAME_SIZE];
    Entity space;
    Random random; /* its own stream, so that others' draws do not move it */
} Identity;

/* What an entity is in space. Vectors are in world axes. */
typedef struct {
    const Design *design;
    Vec3 position; /* of the centre of mass */
    Quat orientation;
    Vec3 velocity;
    Vec3 spin;  /* rad/s: the angular momentum over the inertia at this orientation */
    Vec3 force; /* gathered by `push` for the next step */
    Vec3 torque;
    bool drawn;
    bool physical; /* it moves, collides and stops traces */
    bool fixed;    /* nothing moves it */
    int64_t kin;   /* forms that share one, other than 0, pass through each other */
    double sight;  /* metres within which players are sent it; 0 for the level's `view_range` */
    /* In a space that a form holds it has no physics, and the engine carries it along. Its
     * design's origin and axes then lie like this in the holder's design: */
    bool held;
    Vec3 held_at;
    Quat held_facing;
} Form;

static inline Motion form_motion(const Form *form) {
    return (Motion){form->position, form->orientation, form->velocity, form->spin};
}

/* Of a point in the axes of its design. */
static inline Motion form_motion_at(const Form *form, Vec3 point) {
    Motion motion = form_motion(form);
    return motion_at(&motion, vec3_sub(point, form->design->mass.center));
}

/* A point of the world, in the axes of its design. */
static inline Vec3 form_locate(const Form *form, Vec3 point) {
    Vec3 arm = quat_unrotate(form->orientation, vec3_sub(point, form->position));
    return vec3_add(form->design->mass.center, arm);
}

/* It marks an entity that others are members of. */
typedef struct {
    /* The form that holds it, if any. When that goes, so does the space, and its members are left
     * where they are in the space outside. */
    Entity holder;
} Space;

typedef struct {
    const Behaviour *behaviour;
    char stance[WORD_SIZE];
    int64_t since; /* a tick */
} Mind;

/* Someone outside the world who sends it inputs. */
typedef struct {
    int64_t number;
    char name[NAME_SIZE];
    const Design *design; /* the ship asked for */
    bool watching;        /* asks for an AI to fly it; its controls are ignored */
    Entity avatar;        /* what the game gives it to control */
    Entity focus;         /* what it looks from while it has no avatar */
    bool away;            /* its connection has dropped, and may come back */
    int64_t away_since;   /* a tick */
    /* A ship that came with a request, for as long as the action is being invoked. */
    const Design *offered;
    /* The public key that it proved, in hex; "owner" for whoever runs the game from a client, and
     * "" with no network. */
    char key[PLAYER_KEY_SIZE];
} Player;

/* The game entity's: the top-level keys of its scenario. */
typedef struct {
    char scenario[CONTENT_ID_SIZE];
    char name[CONTENT_NAME_SIZE];
    char description[CONTENT_DESCRIPTION_SIZE];
    int64_t order;
    int64_t sky;
    int64_t bots;
    double view_range; /* metres within which players are sent what moves */
    const Design *ship;
    char player[CONTENT_ID_SIZE]; /* the template that players are made from */
    int64_t room;                 /* for entities, beyond what any level has */
    bool saved;                   /* it is kept in the data folder, and goes on from there */
    int64_t fill;   /* pilots that the game should make up with AI, while players are too few */
    int64_t filled; /* how many of those it has now, for hosts to report */
} Level;

/* ---- Services ---- */

typedef struct {
    size_t count;
    const Entity *entities;
    const void *items; /* live values, in the same order */
} StateArray;

typedef struct {
    const Design *design; /* NULL keeps the template's */
    Entity space;         /* NOBODY for the level's own */
    Vec3 position;
    Quat orientation;
} Placement;

/* A ray, or a box if it has a size, moved along a line. */
typedef struct {
    Entity space;
    Vec3 from, to;
    Vec3 half_size;
    Quat orientation; /* of a box */
    Entity ignore;
    /* In PHASE_HITS: it travelled during this tick's step, while the forms did too. */
    bool swept;
    bool fixed_only; /* it passes through all other forms, which is far quicker in a crowd */
} Trace;

typedef struct {
    Entity entity;
    size_t part;  /* of its design */
    double share; /* of the way from `from` to `to`; 0 if it began inside */
    Vec3 point;   /* where the ray's end, or the box's centre, was then */
    Vec3 normal;
} TraceHit;

/* A ball in which to look for forms. */
typedef struct {
    Entity space;
    Vec3 center;
    double radius;
    Entity ignore;
    bool moving_only; /* passes over fixed forms */
} Vicinity;

typedef struct {
    Entity entity;
    double distance; /* from the ball's centre to its centre of mass */
} Neighbour;

/* Two parts that struck each other. */
typedef struct {
    Entity entities[2];
    size_t parts[2];
    Vec3 point;
    double speed;  /* at which they closed */
    double energy; /* joules that it took out of their motion */
} Collision;

/* Something for players to see or hear. It changes nothing in the world. */
typedef struct {
    char name[CONTENT_ID_SIZE]; /* of a file in effects/ */
    Entity space;
    double delay; /* seconds into this tick */
    Vec3 position;
    Vec3 velocity;
    double size;
    double seconds;
    uint32_t tag;  /* not 0 if a later effect may end this one */
    uint32_t ends; /* such a tag */
    bool reliable; /* worth sending again if it is lost */
} Effect;

/* A line for players to read. */
typedef struct {
    Entity to; /* a player, or NOBODY for all */
    char kind[WORD_SIZE];
    char from[NAME_SIZE];
    char text[TEXT_SIZE];
    bool confirms; /* it is held back until this tick is on disk */
} Notice;

typedef struct {
    int version;

    const State *identity_state;
    const State *form_state;
    const State *controls_state; /* Controls */
    const State *mind_state;
    const State *player_state;
    const State *level_state;
    const State *space_state;

    /* For `init`. The engine copies what it is given. */
    void (*declare_state)(World *world, const State *state);
    void (*declare_action)(World *world, const Action *action);
    void (*declare_behaviour)(World *world, const Behaviour *behaviour);

    void (*log)(const char *format, ...) PRINTF_LIKE(1);
    /* How many ticks have ended. */
    int64_t (*tick)(World *world);
    Entity (*game)(World *world);
    /* When this tick ends, replaces everything with a scenario, and joins the players to it. */
    void (*load_level)(World *world, const char *scenario);

    /* These two give NOBODY if the world is full. `placement` may be NULL. */
    Entity (*create)(World *world, Entity space);
    Entity (*spawn)(World *world, const char *template_id, const Placement *placement);
    /* Marks it; it exists until the tick ends. The game's and a player's cannot be destroyed. */
    void (*destroy)(World *world, Entity entity);
    bool (*exists)(World *world, Entity entity);
    Entity (*find)(World *world, const char *name);

    /* NULL if the entity lacks the state. A State is matched by name. One that holds nothing but
     * its name lists, adds and removes another module's, whose fields are then reached by path. One
     * whose record differs from the declared one matches nothing. */
    const void *(*read)(World *world, Entity entity, const State *state);
    void *(*write)(World *world, Entity entity, const State *state);
    /* Like `write`, but first gives the entity the state, with its defaults, if it lacks it. */
    void *(*add)(World *world, Entity entity, const State *state);
    /* The state goes when the tick ends. */
    void (*remove)(World *world, Entity entity, const State *state);
    /* A State whose struct is shorter than the declared one lists nothing. */
    StateArray (*all)(World *world, const State *state);

    /* These two return why the action was refused, or NULL. `invocation` may be NULL. Invoking a
     * current action replaces it. `request` is what a player's input does: it allows only the
     * entity's possible actions. */
    const char *(*invoke)(World *world, Entity user, const char *action,
                          const Invocation *invocation);
    const char *(*request)(World *world, Entity user, const char *action,
                           const Invocation *invocation);
    /* What a player's button does: keeps an action current, or cancels it. */
    void (*hold)(World *world, Entity user, const char *action, bool held);
    void (*cancel)(World *world, Entity user, const char *action);
    /* NULL unless the action is current. */
    const Invocation *(*current)(World *world, Entity user, const char *action);

    /* NULL, and false, if there is no such behaviour. */
    const Behaviour *(*behaviour)(const World *world, const char *name);
    bool (*set_behaviour)(World *world, Entity entity, const char *behaviour);

    /* Gives the entity a form of that design, keeping the pose and motion of any that it had. */
    void (*set_form)(World *world, Entity entity, const Design *design);
    /* Adds to the force at the centre of mass, and the torque, of any form, in world axes. */
    void (*push)(World *world, Entity entity, Vec3 force, Vec3 torque);
    bool (*trace)(World *world, const Trace *trace, TraceHit *hit);
    void (*effect)(World *world, const Effect *effect);
    void (*notify)(World *world, const Notice *notice);

    /* Swaps a form's design for a variant of it. Every part that stays keeps its place and its
     * velocity. Does nothing if no part would be left. */
    void (*reshape)(World *world, Entity entity, const Variation *variation);
    /* Moves an entity to another space, keeping its pose in the world. Not in DECIDE or ACT. */
    void (*transfer)(World *world, Entity entity, Entity space);
    /* Those of this tick's step. */
    const Collision *(*collisions)(World *world, size_t *count);
    /* Whether the design is, or is a variant of, one in the server's packs, and no player's own. */
    bool (*is_stock)(World *world, const Design *design);

    /* Makes an entity of each file in the state's folder, in the order of their ids, which become
     * their names. A file may name those of a folder that was loaded before. */
    void (*load_folder)(World *world, const State *state);
    /* A block that is zeroed when it is new, when its size changes, and when a level is loaded. It
     * is never saved, sent or hashed, so it may hold only what follows from states. */
    void *(*cache)(World *world, const char *name, size_t size);
    /* A ship or structure of the packs, or NULL. */
    const Design *(*design)(World *world, const char *id);
    /* For a field that holds one. NULL if there is no such action. */
    const Action *(*action)(const World *world, const char *name);
    /* Removes now what would go when the tick ends, which outdates all pointers to states. Only for
     * an action that runs between ticks, or while a level is loaded. */
    void (*reap)(World *world);
    /* A part of the packs, or NULL. */
    const Part *(*part)(World *world, const char *id);

    /* Any module's fields, with no need of its structs. A path is "STATE.FIELD", and goes on into a
     * list as "STATE.LIST.0.FIELD". What is not there, or is of another type, reads as 0, "", a
     * zero vector or NOBODY. */
    bool (*has)(World *world, Entity entity, const char *path); /* a field, or just "STATE" */
    /* A flag, an integer, a number, or how many items a list has. */
    double (*get_number)(World *world, Entity entity, const char *path);
    /* A text, a choice, or the name of a design, an action or a behaviour. */
    const char *(*get_text)(World *world, Entity entity, const char *path);
    Vec3 (*get_vector)(World *world, Entity entity, const char *path);
    Entity (*get_entity)(World *world, Entity entity, const char *path);
    /* False, with nothing changed, if the field is not there, is internal, or its declaration does
     * not allow the value. */
    bool (*set_number)(World *world, Entity entity, const char *path, double number);
    bool (*set_text)(World *world, Entity entity, const char *path, const char *text);
    bool (*set_vector)(World *world, Entity entity, const char *path, Vec3 vector);
    bool (*set_entity)(World *world, Entity entity, const char *path, Entity other);

    /* The part of the entity's design that `gives` it the state, or NULL. */
    const PlacedPart *(*giver)(World *world, Entity entity, const State *state);

    /* The physical forms, as traces see them, whose designs' spheres reach into the ball: the
     * `most` nearest, nearest first. Returns how many. Asking for few is quick however wide the
     * ball. */
    size_t (*nearby)(World *world, const Vicinity *vicinity, Neighbour *found, size_t most);

    /* Like `notify`, for news of up to four entities. In a crowd it goes only to players who are,
     * fly or are near one of them. */
    void (*notify_about)(World *world, const Notice *notice, const Entity *about, size_t count);
} Engine;

typedef struct {
    int version; /* the SDK_VERSION that it was built with */
    void (*init)(World *world, const Engine *engine);
    /* Called in each phase of each tick, before that phase's actions. */
    void (*frame)(World *world, Phase phase);
    void (*shutdown)(World *world);
    /* Just before a player's entity and avatar are destroyed. May be NULL. */
    void (*player_leaves)(World *world, Entity player);
    /* Whether the match has its result, so that a server may move on to another scenario or give
     * its place in a fleet back. It changes nothing. NULL for a game that never ends. */
    bool (*match_has_ended)(World *world);
} Module;

/* A module defines its table as: EXPORT_MODULE = {.version = SDK_VERSION, ...}; */
#define EXPORT_MODULE __attribute__((visibility("default"))) const Module driftyard_module
