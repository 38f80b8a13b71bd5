/* Fields from YAML. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "common/control_names.h"
#include "common/text.h"
#include "server/world/edit.h"
#include "server/world/fields.h"
#include "server/world/private.h"

/* For fields that declare no range. */
#define LARGEST_NUMBER 1e9

static bool has_range(const Field *field) {
    return field->min < field->max;
}

double field_lowest(const Field *field) {
    return has_range(field) ? field->min : -LARGEST_NUMBER;
}

double field_highest(const Field *field) {
    return has_range(field) ? field->max : LARGEST_NUMBER;
}

static bool load_integer(const Field *field, const Node *node, int64_t *out, Error *error) {
    int value = 0;
    bool loaded = node_integer(node, (int)fmax(field_lowest(field), INT_MIN),
                               (int)fmin(field_highest(field), INT_MAX), &value, error);
    *out = value;
    return loaded;
}

static bool load_random(const Node *node, Random *out, Error *error) {
    int seed = 0;
    bool loaded = node_integer(node, 0, INT_MAX, &seed, error);
    *out = random_stream((uint64_t)seed, 0);
    return loaded;
}

static bool load_rotation(const Node *node, Quat *out, Error *error) {
    Vec3 angles = VEC3_ZERO;
    bool loaded = node_vec3(node, 3600, &angles, error);
    *out = quat_from_degrees(angles);
    return loaded;
}

static bool check_control(const Loader *loader, const Node *node, const char *name) {
    static const char *const directions[] = {DIRECTION_NAMES};
    if (direction_named(name) >= 0 || world_action(loader->world, name)) {
        return true;
    }
    Suggestion suggestion = {.wrong = name};
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        suggestion_offer(&suggestion, directions[i]);
    }
    for (size_t i = 0; i < loader->world->actions.count; i++) {
        suggestion_offer(&suggestion, loader->world->actions.items[i]->name);
    }
    return node_fail(node, loader->error, "<%s> names no action or direction%s", name,
                     suggestion.hint);
}

static bool check_controls(const Loader *loader, const Node *node, const char *text) {
    for (; *text; text++) {
        char name[CONTROL_NAME_SIZE];
        if (control_mention(text, name) && !check_control(loader, node, name)) {
            return false;
        }
    }
    return true;
}

static bool load_text(const Loader *loader, const Field *field, const Node *node, char *out) {
    if (!node_text(node, out, field->size, loader->error)) {
        return false;
    }
    if (field->folder && !content_item(loader->world->content, field->folder, out, loader->error)) {
        return node_fail(node, loader->error, "%s", loader->error->message);
    }
    return !field->mentions_controls || check_controls(loader, node, out);
}

bool field_accepts_entity(World *world, const Field *field, Entity entity) {
    for (const char *const *name = field->having; name && *name; name++) {
        const Store *store = store_named(world, *name);
        if (store && store_read(world, store, entity)) {
            return true;
        }
    }
    return !field->having && entity_exists(world, entity);
}

/* "wave or form" */
static void spell_kinds(const Field *field, char *out, size_t size) {
    snprintf(out, size, "%s", field->having ? "" : "entity");
    for (const char *const *name = field->having; name && *name; name++) {
        const char *joint = name == field->having ? "" : (name[1] ? ", " : " or ");
        size_t used = strlen(out);
        snprintf(out + used, size - used, "%s%s", joint, *name);
    }
}

static Entity entity_meant(const Loader *loader, const char *name) {
    return (loader->is_edit ? edit_entity_called : entity_find)(loader->world, name);
}

static bool refuse_entity(const Loader *loader, const Field *field, const Node *node,
                          const char *name) {
    char kinds[TEXT_SIZE];
    spell_kinds(field, kinds, sizeof kinds);
    Suggestion suggestion = {.wrong = name};
    StateArray all = state_all(loader->world, &identity_state);
    const Identity *identities = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (identities[i].name[0] && field_accepts_entity(loader->world, field, all.entities[i])) {
            suggestion_offer(&suggestion, identities[i].name);
        }
    }
    if (!entity_is_nobody(entity_meant(loader, name))) {
        return node_fail(node, loader->error, "'%s' has no %s state%s", name, kinds,
                         suggestion.hint);
    }
    return node_fail(node, loader->error, "no %s is named '%s'%s", kinds, name, suggestion.hint);
}

static bool load_entity(const Loader *loader, const Field *field, const Node *node, Entity *out) {
    if (loader->is_edit && node->kind == NODE_SCALAR && !node->text[0]) {
        *out = NOBODY;
        return true;
    }
    char name[NAME_SIZE];
    if (!node_text(node, name, sizeof name, loader->error)) {
        return false;
    }
    *out = entity_meant(loader, name);
    return loader->checking || field_accepts_entity(loader->world, field, *out) ||
           refuse_entity(loader, field, node, name);
}

static bool load_named(const Loader *loader, const Field *field, const Node *node, void *out) {
    char name[NAME_SIZE];
    if (!node_text(node, name, sizeof name, loader->error)) {
        return false;
    }
    return catalogue_find(loader->world, field->type, name, out, loader->error) ||
           node_fail(node, loader->error, "%s", loader->error->message);
}

/* A list of one bare value may leave out its brackets. */
static bool load_list(const Loader *loader, const Field *field, const Node *node, void *list) {
    *(size_t *)list = 0;
    if (node->kind == NODE_SCALAR && node->text[0] && record_is_bare(&field->item)) {
        return record_load(loader, &field->item, node, NULL, list_append(field, list));
    }
    if (!node_expect_list(node, field->capacity, loader->error)) {
        return false;
    }
    for (size_t i = 0; i < node->count; i++) {
        if (!record_load(loader, &field->item, &node->items[i], NULL, list_append(field, list))) {
            return false;
        }
    }
    return true;
}

bool value_load(const Loader *loader, const Field *field, const Node *node, void *value) {
    Error *error = loader->error;
    switch (field->type) {
    case FIELD_FLAG:
        return node_bool(node, value, error);
    case FIELD_INTEGER:
        return load_integer(field, node, value, error);
    case FIELD_NUMBER:
        return node_number(node, field_lowest(field), field_highest(field), value, error);
    case FIELD_VECTOR:
        return node_vec3(node, field_highest(field), value, error);
    case FIELD_ROTATION:
        return load_rotation(node, value, error);
    case FIELD_TEXT:
        return load_text(loader, field, node, value);
    case FIELD_CHOICE:
        return node_choice(node, field->choices, value, error);
    case FIELD_ENTITY:
        return load_entity(loader, field, node, value);
    case FIELD_RANDOM:
        return load_random(node, value, error);
    case FIELD_LIST:
        return load_list(loader, field, node, value);
    default:
        return load_named(loader, field, node, value);
    }
}

void key_list_add(KeyList *keys, const char *key) {
    for (size_t i = 0; i < keys->count; i++) {
        if (text_equal(keys->items[i], key)) {
            return;
        }
    }
    if (keys->count < MAX_KEYS) {
        keys->items[keys->count++] = key;
    }
}

void key_list_add_fields(KeyList *keys, const Record *record) {
    for (size_t i = 0; i < record->field_count; i++) {
        if (!record->fields[i].internal) {
            key_list_add(keys, record->fields[i].name);
        }
    }
}

/* Between braces a comma ends a value, so the rest of a sentence reads as a key with none. */
static bool expect_whole_sentences(const Node *node, Error *error) {
    for (size_t i = 1; node->kind == NODE_MAP && i < node->count; i++) {
        const Node *item = &node->items[i];
        if (node_is_empty(item) && strchr(item->key, ' ') && strchr(item[-1].text, ' ')) {
            return node_fail(item, error, "a comma cuts '%s' off before '%s'; put it in quotes",
                             item[-1].key, item->key);
        }
    }
    return true;
}

/* As every template has once it has been checked, so spawning need not list the keys. */
static bool has_only_fields(const Record *record, const Node *node) {
    for (size_t i = 0; node->kind == NODE_MAP && i < node->count; i++) {
        const Field *field = record_field(record, node->items[i].key);
        if (!field || field->internal) {
            return false;
        }
    }
    return node->kind == NODE_MAP;
}

static bool expect_keys(const Record *record, const Node *node, const char *const *other_keys,
                        Error *error) {
    if (has_only_fields(record, node)) {
        return true;
    }
    KeyList keys = {0};
    key_list_add_fields(&keys, record);
    while (other_keys && *other_keys) {
        key_list_add(&keys, *other_keys++);
    }
    return expect_whole_sentences(node, error) && node_expect_map(node, keys.items, error);
}

bool record_load(const Loader *loader, const Record *record, const Node *node,
                 const char *const *other_keys, void *data) {
    if (record_is_bare(record)) {
        return value_load(loader, record->fields, node, data);
    }
    bool says_nothing = node->kind == NODE_SCALAR && !node->text[0];
    if (!says_nothing && !expect_keys(record, node, other_keys, loader->error)) {
        return false;
    }
    for (size_t i = 0; i < node->count; i++) {
        const Field *field = record_field(record, node->items[i].key);
        if (field && !field->internal &&
            !value_load(loader, field, &node->items[i], field_value(field, data))) {
            return false;
        }
    }
    return true;
}
