/* A world, as its host sees it: inputs go in, it ticks, and it can be read, saved and restored. The
 * same build, content, seed and inputs give the same state, bit for bit. */
#pragma once

#include "common/content/content.h"
#include "common/module_choice.h"
#include "protocol/packing.h"
#include "server/sdk/sdk.h"

enum { MAX_STATES = 256, MAX_ACTIONS = 256, MAX_HELD_ACTIONS = 32, MAX_BOTS = 16384 };
enum { MAX_ENTITIES = 1 << 21, MAX_ROOM = 1 << 16, MAX_FILL = 256, HASH_TEXT_SIZE = 33 };

#define BASE_GAME_PATH "lib/driftyard/game.so"

/* A number of the game entity's, by its "STATE.FIELD" path, that replaces what a scenario says. */
typedef struct {
    const char *path;
    double value;
} Override;

typedef LIST(Override, 4) Overrides;

typedef struct ModuleCode ModuleCode;
typedef LIST(ModuleCode *, MAX_WORDS + 1) ModuleCodes;

typedef struct {
    Content *content;
    const Module *module; /* stands in for the base game's file; may be NULL */
    ModuleChoice modules;
    ModuleCodes codes;   /* already read, and used in place of the files with their paths */
    bool copies_modules; /* so that their files may be overwritten while it runs */
    uint64_t seed;
    int bots; /* negative leaves it to each scenario */
    size_t max_entities;
    Overrides overrides; /* their paths must outlast the world */
} WorldDef;

/* With room for that many players and bots. */
WorldDef world_default_def(Content *content, int players, int bots);

/* What it was made from, but for `module`. */
WorldDef world_def_of(const World *world);

/* Adds the most `room` that this scenario, or any that can be changed to, asks for. */
void world_make_room(WorldDef *def, const char *scenario);

/* An empty world, for world_load_level or world_restore to fill. NULL on failure. */
World *world_create(const WorldDef *def, Error *error);
/* Accepts NULL. */
void world_destroy(World *world);

/* Checks every template and scenario of the content against the declarations. */
bool world_check_content(World *world, Error *error);
/* Replaces everything with a scenario, and joins any players to it. Not during a tick. */
bool world_load_level(World *world, const char *scenario, Error *error);

typedef enum {
    INPUT_JOIN,
    INPUT_LEAVE,
    INPUT_CONTROLS,
    INPUT_REQUEST,
    INPUT_CANCEL,
    INPUT_AWAY, /* the player's connection has dropped */
    INPUT_RETURN,
    INPUT_LEVEL,   /* replaces everything with the scenario whose id is `invocation.text` */
    INPUT_CONTENT, /* the world goes on with the content of `renewal` */
    INPUT_EDIT,    /* an admin's; see edit.h */
} InputKind;

typedef struct Renewal Renewal;
typedef struct WorldEdit WorldEdit;

/* Anything from outside. */
typedef struct {
    InputKind kind;
    Player player; /* its number; for a join, all but its avatar; for a request, any `offered` */
    Controls controls;
    uint32_t held;         /* a bit for each held action, in the order of declaration */
    Invocation invocation; /* of a request or a cancellation */
    int64_t request_id;
    Renewal *renewal; /* see renewal.h */
    const WorldEdit *edit;
} Input;

/* Queues it for the start of the next tick. An edit, or other content, is taken at once. */
void world_input(World *world, const Input *input);
void world_tick(World *world);
/* The same, but a template that cannot be spawned is a failure, not a line in the log. */
bool world_tick_strictly(World *world, Error *error);

typedef enum {
    TICK_INPUTS,
    TICK_DECIDE,
    TICK_ACT,
    TICK_PHYSICS,
    TICK_HITS,
    TICK_RULES,
    TICK_TIDY,
    TICK_STAGE_COUNT,
} TickStage;

/* The real time that a stage of the last tick took. It is no part of the state. */
double world_stage_seconds(const World *world, TickStage stage);

/* Is told of every tick. All zeros is nobody. */
typedef struct {
    void (*tick_begins)(void *context, const Input *inputs, size_t count);
    void (*tick_ended)(void *context);
    void *context;
    /* An input has taken effect at once, between two ticks. May be NULL. */
    void (*took_at_once)(void *context, const Input *input);
} WorldWatcher;

/* A world has one at most. */
void world_watch(World *world, WorldWatcher watcher);
/* Whether a state was written since the last tick or world_watch, and so by no input. */
bool world_was_touched(const World *world);

typedef struct {
    int64_t player;
    int64_t request_id;
    char reason[160];
} Refusal;

typedef LIST(Entity, 4) Topic;

/* What the last tick gave. */
const Refusal *world_refusals(const World *world, size_t *count);
const Effect *world_effects(const World *world, size_t *count);
const Notice *world_notices(const World *world, size_t *count);
/* What each of those notices is about. */
const Topic *world_notice_topics(const World *world);

/* The AI pilots: the level's own, and those that fill places. */
int world_bots(World *world);
/* As any of its modules says. */
bool world_match_has_ended(World *world);
/* Queues a leaving for every player. */
void world_dismiss_players(World *world);
/* NOBODY if no player has that number. */
Entity world_player(World *world, int64_t number);
/* The space that an entity is in, or if a form holds that, the one outside all holders. */
Entity world_open_space(World *world, Entity entity);
Content *world_content(const World *world);
/* In the order of declaration. */
const Action *const *world_actions(const World *world, size_t *count);
const Behaviour *const *world_behaviours(const World *world, size_t *count);
/* NULL if there is none. */
const Action *world_action(const World *world, const char *name);
/* The bit of Input.held for an action; 0 unless it is a held one. */
uint32_t world_held_bit(const World *world, const Action *action);

/* Fields by their "STATE.FIELD" paths, for hosts that report on a game. 0, "" and NOBODY stand for
 * what is not there. */
double world_number(World *world, Entity entity, const char *path);
const char *world_text(World *world, Entity entity, const char *path);

typedef enum { RESTORE_DONE, RESTORE_DAMAGED, RESTORE_LACKS_CONTENT } RestoreResult;

/* Between ticks: everything that affects a later one. */
void world_save(World *world, Writer *writer);
/* Between ticks: leaves nothing in it, for world_restore to fill. */
void world_empty(World *world);
/* Into an empty world, which after a failure is fit only to be destroyed. */
bool world_restore(World *world, Bytes saved, Error *error);
/* Of all that world_save writes. */
void world_hash(World *world, char hash[HASH_TEXT_SIZE]);

/* Reorders every list of entities, which must change nothing that happens. */
void world_shuffle(World *world, Random *random);

/* The services that modules get. Hosts and tests may use them too. */
extern const Engine engine_services;
