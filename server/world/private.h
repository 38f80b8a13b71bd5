/* What the files of this folder share. The functions that back a service are described in the SDK.
 */
#pragma once

#include "common/platform.h"
#include "server/physics/physics.h"
#include "server/world/fields.h"
#include "server/world/freezer.h"
#include "server/world/modules.h"
#include "server/world/name_index.h"
#include "server/world/store.h"
#include "server/world/world.h"

enum { ALIAS_BITS = 12, ALIAS_PLACES = 1 << ALIAS_BITS };
enum { MAX_CURRENT_ACTIONS = 8, MAX_POSSIBLE_ACTIONS = 64 };

typedef struct {
    uint32_t generation;
    bool alive;
    bool doomed;
    int64_t born_frozen; /* the stamp of the tick in whose frozen phases it was made, or 0 */
} Slot;

/* Remembers which store a State's address stands for, so that its name is looked up once. */
typedef struct {
    const State *state;
    const char *name; /* States on the stack take each other's addresses */
    Store *store;
} Alias;

typedef struct {
    Store *store;
    Entity entity;
} Removal;

typedef struct {
    char name[NAME_SIZE];
    size_t size;
    void *block;
} Cache;

typedef struct {
    LoadedModule *module;
    Error error; /* of its first wrong declaration */
} Declaring;

typedef struct {
    int64_t number;
    Entity entity;
} PlayerGuess;

/* The world's copy of an action. Every Action that the world hands out is one of these. */
typedef struct {
    Action action;
    /* The stores of the states that it names, each from when it is first needed. */
    const Store *needs[4], *target_needs[4];
} DeclaredAction;

/* What a tick needs to know of an entity's current actions, in far less memory than they take. */
typedef struct {
    uint8_t count;
    uint8_t phases; /* a bit for each in which one of them runs */
    uint8_t bare;   /* a bit for each that was invoked with no arguments */
    bool has_ended; /* one of them has, or there are none */
    struct {
        const Action *action;
        int64_t began;
    } items[MAX_CURRENT_ACTIONS];
} Agenda;

/* An INPUT_CONTROLS. Every player sends one each tick, so they are queued apart, in less room. */
typedef struct {
    size_t after; /* how many other inputs were queued before it */
    int64_t player;
    Controls controls;
    uint32_t held;
} Steering;

typedef struct Restoring Restoring;

struct World {
    /* Saved, with the stores' items: */
    uint64_t seed;
    int64_t bots;
    int64_t tick;
    int64_t serials_used;
    Entity game;
    ARRAY(Slot) slots;
    ARRAY(uint32_t) free_slots;
    ARRAY(const Design *) uploads; /* designs that the content lacks, variants among them */

    /* Declared: */
    Content *content;
    size_t max_entities;
    Overrides overrides;
    WorldWatcher watcher;
    ARRAY(LoadedModule) modules;
    Declaring *declaring; /* set while a module's `init` runs */
    ARRAY(Store *) stores;
    ARRAY(const Action *) actions;
    ARRAY(const Action *) held_actions;
    ARRAY(const Behaviour *) behaviours;
    NameIndex stores_by_name, actions_by_name, behaviours_by_name;
    ARRAY(void *) copies; /* the memory of all those declarations */

    /* Of one tick: */
    ARRAY(Input) inputs;
    ARRAY(Steering) steerings;
    ARRAY(Refusal) refusals;
    ARRAY(Effect) effects;
    ARRAY(Notice) notices;
    ARRAY(Topic) topics; /* one for each notice */
    ARRAY(Collision) collisions;
    ARRAY(Entity) doomed;
    ARRAY(Removal) removals;
    char next_scenario[CONTENT_ID_SIZE];
    double stage_began, stage_seconds[TICK_STAGE_COUNT]; /* real time, for the host alone */
    Error *spawn_error;   /* if set, takes the first failure of a spawn */
    Restoring *restoring; /* set while a save is being read */
    bool frozen;          /* in PHASE_DECIDE or PHASE_ACT */
    Freezer freezer;
    uint32_t slot_ahead; /* of an entity whose turn to be the actor comes soon */
    Entity actor;        /* whose behaviour or action is running */

    /* Derived: */
    Alias aliases[ALIAS_PLACES];
    size_t alias_count;
    Store *no_store;       /* always empty: it stands for any state that is not declared */
    ARRAY(uint64_t) slips; /* a hash of each that has been reported */
    ARRAY(Cache) caches;
    ARRAY(PlayerGuess) player_guesses;
    ARRAY(const Design *) designs_in_use; /* while the uploads are swept */
    ARRAY(Agenda) agendas;                /* of the items of `doing`, in the same order */
    Physics *physics;
    bool was_edited; /* since the last tick, so the effects and notices belong to the next */
    bool touched;    /* a state has been written since the last tick ended */
    bool bodies_stale;
    bool bodies_pinned; /* traces must go on seeing the bodies that physics has */
};

/* The stamp of the tick that is running, or that runs next. */
static inline int64_t world_stamp(const World *world) {
    return world->tick + 1;
}

/* Entities take their turns in the order of a store. */
static inline void world_give_turn(World *world, const Store *store, size_t index) {
    world->actor = store->entities[index];
    world->slot_ahead = store->entities[store_index_ahead(store, index)].slot;
}

/* engine_states.c */

/* An entity's possible actions. */
typedef struct {
    LIST(const Action *, MAX_POSSIBLE_ACTIONS) actions;
} Abilities;

/* Its current ones. One that has ended has no action, and is cleared away with the tick. */
typedef struct {
    LIST(Invocation, MAX_CURRENT_ACTIONS) actions;
} Doing;

extern const State identity_state, form_state, controls_state, mind_state, player_state,
    level_state, space_state, abilities_state, doing_state;
extern const Record invocation_record;

void engine_states_declare(World *world);

/* declarations.c */

void declare_state(World *world, const State *state);
void declare_action(World *world, const Action *action);
void declare_behaviour(World *world, const Behaviour *behaviour);

/* addresses.c */

/* Once all states are declared: shares out what a limit on the program's addresses leaves them. */
void addresses_ration(World *world);

/* slips.c */

/* Tells of a module's wrong call: once in the log, or as the failure of a strict tick. */
void module_slip(World *world, const char *format, ...) PRINTF_LIKE(2);

/* catalogue.c: the things that fields refer to by name */

/* Sets the pointer at `out` to the design, action or behaviour. */
bool catalogue_find(World *world, FieldType type, const char *name, void *out, Error *error);
const Behaviour *catalogue_behaviour(const World *world, const char *name);
/* The world's own equal of a design, which lasts while any state refers to it. */
const Design *catalogue_adopt(World *world, const Design *design);
/* The name that finds it again. */
void catalogue_design_key(World *world, const Design *design, char key[NAME_SIZE]);
/* Releases the uploads that no state refers to. */
void catalogue_sweep(World *world);
bool catalogue_is_stock(World *world, const Design *design);

/* entities.c */

Entity entity_create(World *world, Entity space);
void entity_destroy(World *world, Entity entity);
bool entity_exists(World *world, Entity entity);
Entity entity_find(World *world, const char *name);
/* Carries out the tick's removals of states and entities. */
void entities_reap(World *world);

/* states.c */

/* NULL if there is none. */
Store *store_named(const World *world, const char *name);
Store *store_by_probing(World *world, const State *state);

static inline size_t alias_place(const State *state) {
    return (uint32_t)((uintptr_t)state * 0x9e3779b1U) >> (32 - ALIAS_BITS);
}

static inline bool is_alias_of(const Alias *alias, const State *state) {
    return alias->state == state && alias->name == state->name;
}

/* An empty one with no room, if the state is not declared or has another layout. */
static inline Store *store_of(World *world, const State *state) {
    const Alias *alias = &world->aliases[alias_place(state)];
    return is_alias_of(alias, state) ? alias->store : store_by_probing(world, state);
}

static inline const void *store_read(const World *world, const Store *store, Entity entity) {
    uint32_t number = store_number(store, entity);
    if (number & PLACE_CHANGED) {
        number &= ~PLACE_CHANGED;
        if (!entity_equal(entity, world->actor)) {
            return store->stamps[number - 1].earlier;
        }
    }
    return number ? store_item(store, number - 1) : NULL;
}

/* Whether the engine changes its items without a stamp. */
bool store_is_unstamped(World *world, const Store *store);
const void *state_read(World *world, Entity entity, const State *state);
void *state_write(World *world, Entity entity, const State *state);
void *state_add(World *world, Entity entity, const State *state);
void state_remove(World *world, Entity entity, const State *state);
StateArray state_all(World *world, const State *state);
/* Runs the `fit` of each state that the entity has, or only of its form's. */
void states_fit(World *world, Entity entity, bool form_only);

/* paths.c: fields by "STATE.FIELD" */

bool path_has(World *world, Entity entity, const char *path);
Vec3 path_vector(World *world, Entity entity, const char *path);
Entity path_entity(World *world, Entity entity, const char *path);
bool path_set_number(World *world, Entity entity, const char *path, double number);
bool path_set_text(World *world, Entity entity, const char *path, const char *text);
bool path_set_vector(World *world, Entity entity, const char *path, Vec3 vector);
bool path_set_entity(World *world, Entity entity, const char *path, Entity other);
/* Fails if the game entity lacks a field, or the value is out of its range. */
bool states_override(World *world, Error *error);

/* agendas.c */

void agenda_draw_up(World *world, Store *doings, size_t index);

/* Of an item of the store of `doing`. It lasts until another is asked for, or that is written. */
static inline const Agenda *agenda_of(World *world, Store *doings, size_t index) {
    if (!doings->stamps[index].is_summarised) {
        agenda_draw_up(world, doings, index);
    }
    size_t ahead = store_index_ahead(doings, index);
    __builtin_prefetch(&doings->stamps[ahead]);
    __builtin_prefetch(&world->agendas.items[ahead]);
    __builtin_prefetch(&world->agendas.items[ahead].items[MAX_CURRENT_ACTIONS / 2]);
    return &world->agendas.items[index];
}

/* actions.c */

const char *action_invoke(World *world, Entity user, const char *name, const Invocation *given);
const char *action_request(World *world, Entity user, const char *name, const Invocation *given);
void action_hold(World *world, Entity user, const char *name, bool held);
/* The same for an action that has been looked up, and may be NULL. */
void action_keep(World *world, Entity user, const Action *action, bool held);
void action_cancel(World *world, Entity user, const char *name);
const Invocation *action_current(World *world, Entity user, const char *name);
bool action_is_possible(World *world, Entity user, const Action *action);
void actions_run(World *world, Phase phase);
/* Clears away those that have ended. */
void actions_tidy(World *world);

/* behaviours.c */

bool behaviour_set(World *world, Entity entity, const char *name);
void behaviours_run(World *world);

/* forms.c */

void form_set(World *world, Entity entity, const Design *design);
void form_reshape(World *world, Entity entity, const Variation *variation);
void form_push(World *world, Entity entity, Vec3 force, Vec3 torque);
bool forms_trace(World *world, const Trace *trace, TraceHit *hit);
size_t forms_nearby(World *world, const Vicinity *vicinity, Neighbour *found, size_t most);
/* Gives physics the forms as they now are, if they have changed. */
void forms_refresh(World *world);
void forms_step(World *world);
const Collision *forms_collisions(World *world, size_t *count);

/* equipment.c */

/* Gives the entity what its form's parts give, and takes back what only those of the design that it
 * had `before` gave. That may be NULL. */
bool equipment_fit(const Loader *loader, Entity entity, const Design *before);
const PlacedPart *equipment_giver(World *world, Entity entity, const State *state);
/* Checks what every part of the packs gives. */
bool equipment_check(const Loader *loader);

/* spaces.c */

void space_transfer(World *world, Entity entity, Entity space);
/* Brings the forms in held spaces to where their holders now are. */
void spaces_carry(World *world);
/* Empties and destroys the held spaces whose holders are going. */
void spaces_let_go(World *world);
/* Of a restored world: no holder is inside itself, and what holds or is held has a design. */
bool spaces_are_sound(World *world);

/* factory.c */

/* The keys of a template but for its name, each followed by a comma. */
#define TEMPLATE_KEYS "extends", "states", "actions", "doing",

/* Loads a template's states and possible actions into an entity; a checking loader needs none. */
bool factory_load(const Loader *loader, const Node *node, Entity entity);
/* Loads the fields of one state from a map that may also have `other_keys`. */
bool factory_load_state(const Loader *loader, const State *state, const Node *node,
                        const char *const *other_keys, Entity entity);
/* Fits the entity's states, and starts its current actions. */
bool factory_start(const Loader *loader, const Node *node, Entity entity);
/* Checks the keys of a template, and gives the entity the name that it has there. */
bool factory_name(const Loader *loader, const Node *node, Entity entity);
Entity factory_spawn(World *world, const char *template_id, const Placement *placement);

/* Logs it, or keeps it for whoever is loading a level or ticking strictly. */
void factory_report_failure(World *world, const char *id, const Error *error);

/* level.c */

/* As world_load_level, for a file that need not be in the packs. */
bool level_load(World *world, const char *scenario, const Node *node, Error *error);

/* folders.c */

void folder_load(World *world, const State *state);
/* Checks the files of every state's folder. */
bool folders_check(const Loader *loader);

/* caches.c */

void *cache_find(World *world, const char *name, size_t size);
void caches_clear(World *world);

/* sections.c: the same three steps, for the entities in a scenario's sections */

bool state_is_in_section(const State *state, const char *section);
void sections_add_keys(const World *world, KeyList *keys);
bool sections_name(const Loader *loader, const Node *scenario);
bool sections_load(const Loader *loader, const Node *scenario);
bool sections_start(const Loader *loader, const Node *scenario);

/* inputs.c */

/* Moves the steerings in among the other inputs, for a watcher to see. */
void inputs_merge(World *world);
void inputs_take(World *world);
/* Lets go of the design that a queued input holds. */
void input_release(const Input *input);
void player_join(World *world, const Player *player);

/* fields_save.c */

void entity_save(Entity entity, Writer *writer);
Entity entity_restore(Reader *reader);
