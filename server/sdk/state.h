/* Declaring a state. A state is a plain struct and a table of its fields; from that table the
 * engine loads it from YAML, replicates it, saves it and hashes it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/error.h"
#include "common/math3d.h"
#include "common/memory.h"

typedef struct World World;

/* A handle that stops resolving once its entity is gone. Live generations start at 1. */
typedef struct {
    uint32_t slot;
    uint32_t generation;
} Entity;

#define NOBODY ((Entity){0, 0})

static inline bool entity_equal(Entity a, Entity b) {
    return a.slot == b.slot && a.generation == b.generation;
}

static inline bool entity_is_nobody(Entity entity) {
    return entity.generation == 0;
}

/* Each with the C type of its member. */
typedef enum {
    FIELD_FLAG,      /* bool */
    FIELD_INTEGER,   /* int64_t */
    FIELD_NUMBER,    /* double */
    FIELD_VECTOR,    /* Vec3 */
    FIELD_ROTATION,  /* Quat; in YAML, degrees about X, then Y, then Z */
    FIELD_TEXT,      /* char[N] */
    FIELD_CHOICE,    /* an enum, named by `choices` */
    FIELD_ENTITY,    /* Entity; in YAML, its name */
    FIELD_RANDOM,    /* Random; in YAML, a seed */
    FIELD_DESIGN,    /* const Design *, or NULL */
    FIELD_ACTION,    /* const Action *, or NULL */
    FIELD_BEHAVIOUR, /* const Behaviour *, or NULL */
    FIELD_LIST,      /* LIST(Item, N) */
} FieldType;

/* An entity's owner is the player that it is, or whose avatar it is. */
typedef enum { SEEN_BY_SERVER, SEEN_BY_OWNER, SEEN_BY_ALL } Audience;

typedef struct Field Field;

/* The layout of a struct. */
typedef struct {
    const Field *fields;
    size_t field_count;
    size_t size;
} Record;

struct Field {
    const char *name; /* "" for the items of a list of bare values */
    FieldType type;
    size_t offset;
    size_t size;

    Audience seen_by;
    /* For a number, or a list of bare numbers, that changes all the time: it is sent unreliably, in
     * 255 steps of its range, and only to those near enough to see it. */
    bool sampled;

    double initial;           /* the default of a flag, number or choice */
    const char *initial_text; /* of a text */
    double min, max;          /* what a file may say; for a vector, max bounds each component */

    const char *const *choices; /* ends with NULL */
    const char *folder;         /* a text must be the id of a file in this folder of the content */

    Record item; /* of a list */
    size_t capacity;

    bool internal; /* the game's own memory, which no file may set */
    /* An entity must have one of these states; it ends with NULL. */
    const char *const *having;
    /* In a text, each <NAME> must be an action or a direction; see common/control_names.h. */
    bool mentions_controls;
    bool settled; /* a file may set it, but no edit of a running game */
    /* The game works it out as it goes, so a saved scene leaves it out. Any moment on the world's
     * clock is such a field. */
    bool working;
    /* A number that orders entities with no form, as a score does pilots. Of a crowd of those, a
     * player is sent only the highest, and its own. */
    bool ranks;

    uint64_t reserved[4]; /* zero; later versions take their options from it */
};

/* What becomes of a state when the running scene is saved as a scenario. */
typedef enum {
    SCENE_KEEPS_STATE,
    SCENE_RESETS_STATE, /* all its fields are `working` ones */
    SCENE_OMITS_STATE,  /* the game adds it when it is needed */
    SCENE_OMITS_ENTITY, /* what has it soon passes, or is made again by the rules */
} SceneRole;

typedef struct {
    const char *name;
    Record record;
    /* Who is told that an entity has it, besides those who may see one of its fields. */
    Audience marker_seen_by;
    /* It belongs to the entity's form: it needs one, and goes when the form does. */
    bool of_form;
    /* Works out what follows from the entity's other states, once the factory has loaded them all.
     * A form's states are fitted again when it is swapped or reshaped. May be NULL. */
    void (*fit)(World *world, Entity entity, void *state);
    /* Refuses what a file said, once it is fitted; the engine adds the line. May be NULL. */
    bool (*check)(World *world, Entity entity, const void *state, Error *error);
    /* Keys of a scenario, ending with NULL. Each holds a map of names to fields, and each name
     * becomes an entity with every state that lists that key. */
    const char *const *sections;
    /* A folder of the packs whose files each give this state's fields; see Engine.load_folder. */
    const char *folder;
    /* How many entities can have it, if not all: `add` gives NULL for any more. Room for them is
     * reserved, so a large state should say. */
    size_t most;
    /* The game counts on it staying: no edit adds it, removes it or deletes an entity that has it.
     */
    bool permanent;
    /* Entities that have it and no form are many, and seldom looked at, as a map's places are. A
     * player is sent them only once it asks. */
    bool reference;
    /* Other states that its entity must have, which no edit may leave it without. */
    const char *needs[4];
    SceneRole in_scenes;
    /* Undoes, in a copy of the world that is being saved as a scene, what the state will do again
     * when that is played. May be NULL. */
    void (*rewind)(World *world, Entity entity, void *state);

    uint64_t reserved[8]; /* as a Field's */
} State;

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression) */

#define LIST(Item, most)  \
    struct {              \
        size_t count;     \
        Item items[most]; \
    }

#define RECORD(Struct, field_table) \
    { field_table, COUNT_OF(field_table), sizeof(Struct) }

#define MEMBER(Struct, member) (((Struct *)0)->member)

/* The type comes first among the rest: FIELD(Health, points, FIELD_NUMBER, .max = 1e9). */
#define FIELD(Struct, member, ...)                                 \
    {                                                              \
        .name = #member, .offset = offsetof(Struct, member),       \
        .size = sizeof MEMBER(Struct, member), .type = __VA_ARGS__ \
    }

/* `item_fields` describes one item: a table of FIELDs, or of one VALUE. */
#define LIST_FIELD(Struct, member, item_fields, ...)                                      \
    FIELD(Struct, member, FIELD_LIST, .capacity = COUNT_OF(MEMBER(Struct, member).items), \
          .item = RECORD(MEMBER(Struct, member).items[0], item_fields), __VA_ARGS__)

#define VALUE(Type, ...) \
    { .name = "", .size = sizeof(Type), .type = __VA_ARGS__ }

/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */
