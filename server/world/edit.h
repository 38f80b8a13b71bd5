/* Changing a running world by its declarations. An edit is an input that takes effect at once,
 * between two ticks; docs/editing.md says what each may do. */
#pragma once

#include "server/world/world.h"

enum { EDIT_SUBJECT_SIZE = 160, EDIT_VALUE_SIZE = 960 };

/* Each with its subject and its value. */
typedef enum {
    EDIT_SET,          /* a path; YAML */
    EDIT_ADD_STATE,    /* a state; its fields in YAML, or "" */
    EDIT_REMOVE_STATE, /* a state */
    EDIT_INVOKE,       /* an action; its arguments or its targets in YAML, or "" */
    EDIT_CANCEL,       /* an action */
    EDIT_SPAWN,        /* a template; a design, or "" */
    EDIT_DELETE,
    EDIT_MOVE,
    EDIT_TURN,
    EDIT_FORM,      /* a design */
    EDIT_BEHAVIOUR, /* a behaviour */
} EditKind;

struct WorldEdit {
    EditKind kind;
    int64_t serial; /* of the entity; for a spawn, of one in whose space it begins, or 0 */
    char subject[EDIT_SUBJECT_SIZE];
    char value[EDIT_VALUE_SIZE];
    Vec3 point;     /* a position, or degrees */
    bool has_point; /* a spawn need not */
};

extern const Record edit_record;

/* Between ticks. A refused edit is undone, and no watcher hears of it. `edited`, unless NULL, takes
 * the entity, which for a spawn is the new one. */
bool world_edit(World *world, const WorldEdit *edit, Entity *edited, Error *error);

/* By its serial, with or without a '#', or else its name; "game" is always the game. NOBODY if
 * there is none. */
Entity edit_entity_called(World *world, const char *word);
/* NULL on failure, with the nearest name. */
const State *edit_find_state(World *world, const char *name, Error *error);

/* What a path such as "route.points.2" leads to. */
typedef struct {
    const State *state;
    const Field *field;   /* NULL for a list's item that is a record */
    const Record *record; /* of such an item */
    const void *value;
    const Field *locked; /* the first field on the way that no edit may set, or NULL */
} FieldPlace;

bool edit_find_place(World *world, Entity entity, const char *path, FieldPlace *place,
                     Error *error);

static inline bool field_is_editable(const Field *field) {
    return !field->internal && !field->settled;
}

/* Whether no edit may add or remove it: it is permanent, comes from a folder's files, or holds
 * nothing but the game's own memory. */
bool state_is_games_own(const State *state);

typedef struct {
    bool has_form;
    const char *design; /* NULL if it names none */
} TemplateLooks;

TemplateLooks edit_template_looks(World *world, const char *id);
