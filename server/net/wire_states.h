/* States as clients see them, driven by their declarations alone. */
#pragma once

#include "server/net/action_numbers.h"
#include "server/world/store.h"
#include "server/world/world.h"

/* Whether that audience learns of the state at all. */
bool wire_state_is_seen(const State *state, Audience audience);

/* The three elements of a WELCOME that declare the states, the actions and the effects. */
void wire_declarations(World *world, const ActionNumbers *actions, Writer *writer);
/* A hash of all that decides how a state is sent, and to whom. */
uint64_t wire_definition(const State *state);
/* An array with an element for each declared field; nil for those that this audience does not get
 * reliably. */
void wire_values(World *world, const Record *record, const void *data, Audience audience,
                 Writer *writer);

/* A long field is a list of so many numbers that a snapshot has room for only one or two. */
typedef enum { SHORT_FIELDS, LONG_FIELDS } FieldLength;

typedef struct {
    size_t state;  /* its place among the world's */
    size_t place;  /* among that state's fields */
    size_t number; /* among those that clients know */
} SampledField;

/* `item` is the whole state. */
FieldLength wire_length(const Field *field, const void *item);
void wire_sample(size_t net_id, const SampledField *sampled, const Field *field, const void *item,
                 Writer *writer);

/* An effect's place among those declared; SIZE_MAX if the content has no file for it. */
size_t wire_effect_name(World *world, const char *name);
/* The number by which clients know an entity; 0 if it does not exist. */
int64_t wire_serial(World *world, Entity entity);
