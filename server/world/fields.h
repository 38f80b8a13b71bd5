/* What the engine can do with any struct, given its declaration. */
#pragma once

#include "common/document.h"
#include "protocol/packing.h"
#include "server/sdk/sdk.h"

/* Every LIST begins with its count; its items follow at the same offset whatever their type. */
typedef LIST(uint8_t, 1) AnyList;

static inline size_t list_count(const void *list) {
    return *(const size_t *)list;
}

static inline void *list_item(const Field *field, const void *list, size_t index) {
    return (uint8_t *)list + offsetof(AnyList, items) + index * field->item.size;
}

static inline void *field_value(const Field *field, const void *record) {
    return (uint8_t *)record + field->offset;
}

/* Whether the record is one VALUE, which is written with no name around it. */
static inline bool record_is_bare(const Record *record) {
    return record->field_count == 1 && !record->fields[0].name[0];
}

/* NULL if there is none. */
const Field *record_field(const Record *record, const char *name);
void value_reset(const Field *field, void *value);
void record_reset(const Record *record, void *data);
/* Adds an item with its defaults to a list that has room, and returns it. */
void *list_append(const Field *field, void *list);
/* Calls `visit` for each value of a type, inside lists too. */
void record_visit(const Record *record, const void *data, FieldType type,
                  void (*visit)(const void *value, void *context), void *context);

/* What a file may say for a number. The highest also bounds a vector's components either way. */
double field_lowest(const Field *field);
double field_highest(const Field *field);

/* A flag, integer, number or choice as a number; otherwise 0. */
double field_as_number(const Field *field, const void *value);
/* A text or choice, or the name of a design, action or behaviour; otherwise "". */
const char *field_as_text(const Field *field, const void *value);

/* Whether a file may name that entity there. */
bool field_accepts_entity(World *world, const Field *field, Entity entity);

typedef struct {
    World *world;
    bool checking; /* nothing is being made, so entities' names cannot be looked up */
    Error *error;
    bool is_edit; /* an entity may also be given by its serial, or as null */
} Loader;

enum { MAX_KEYS = 128 };

/* The keys that a map may have, ending with NULL. All zeros is an empty one. */
typedef struct {
    const char *items[MAX_KEYS + 1];
    size_t count;
} KeyList;

/* Each passes over a key that is there already. */
void key_list_add(KeyList *keys, const char *key);
void key_list_add_fields(KeyList *keys, const Record *record);

/* Loads what a YAML node gives over what `data` holds. `other_keys` are the caller's to read; it
 * ends with NULL, or is NULL. */
bool record_load(const Loader *loader, const Record *record, const Node *node,
                 const char *const *other_keys, void *data);

/* The same for one field's value. */
bool value_load(const Loader *loader, const Field *field, const Node *node, void *value);

/* By name and exactly. Fields that were not saved keep their defaults. */
void record_save(World *world, const Record *record, const void *data, Writer *writer);
void record_restore(World *world, const Record *record, Reader *reader, void *data);
/* The same for one field's value. */
void value_save(World *world, const Field *field, const void *value, Writer *writer);
void value_restore(World *world, const Field *field, Reader *reader, void *value);
