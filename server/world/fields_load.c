/* Fields from YAML. */
#include <limits.h>

#include "common/text.h"
#include "server/world/fields.h"
#include "server/world/private.h"

/* For fields that declare no range. */
#define LARGEST_NUMBER 1e9

enum { MAX_KEYS = 128 };

static bool has_range(const Field *field) {
    return field->min < field->max;
}

static double lowest(const Field *field) {
    return has_range(field) ? field->min : -LARGEST_NUMBER;
}

static double highest(const Field *field) {
    return has_range(field) ? field->max : LARGEST_NUMBER;
}

static bool load_integer(const Field *field, const Node *node, int64_t *out, Error *error) {
    int value = 0;
    bool loaded = node_integer(node, (int)fmax(lowest(field), INT_MIN),
                               (int)fmin(highest(field), INT_MAX), &value, error);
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

static bool load_text(const Loader *loader, const Field *field, const Node *node, char *out) {
    if (!node_text(node, out, field->size, loader->error)) {
        return false;
    }
    if (field->folder && !content_item(loader->world->content, field->folder, out, loader->error)) {
        return node_fail(node, loader->error, "%s", loader->error->message);
    }
    return true;
}

static bool load_entity(const Loader *loader, const Node *node, Entity *out) {
    char name[NAME_SIZE];
    if (!node_text(node, name, sizeof name, loader->error)) {
        return false;
    }
    *out = entity_find(loader->world, name);
    return loader->checking || !entity_is_nobody(*out) ||
           node_fail(node, loader->error, "no entity is named '%s'", name);
}

static bool load_named(const Loader *loader, const Field *field, const Node *node, void *out) {
    char name[NAME_SIZE];
    if (!node_text(node, name, sizeof name, loader->error)) {
        return false;
    }
    return catalogue_find(loader->world, field->type, name, out, loader->error) ||
           node_fail(node, loader->error, "%s", loader->error->message);
}

static bool load_list(const Loader *loader, const Field *field, const Node *node, void *list) {
    if (!node_expect_list(node, field->capacity, loader->error)) {
        return false;
    }
    *(size_t *)list = 0;
    for (size_t i = 0; i < node->count; i++) {
        if (!record_load(loader, &field->item, &node->items[i], NULL, list_append(field, list))) {
            return false;
        }
    }
    return true;
}

static bool load_value(const Loader *loader, const Field *field, const Node *node, void *value) {
    Error *error = loader->error;
    switch (field->type) {
    case FIELD_FLAG:
        return node_bool(node, value, error);
    case FIELD_INTEGER:
        return load_integer(field, node, value, error);
    case FIELD_NUMBER:
        return node_number(node, lowest(field), highest(field), value, error);
    case FIELD_VECTOR:
        return node_vec3(node, highest(field), value, error);
    case FIELD_ROTATION:
        return load_rotation(node, value, error);
    case FIELD_TEXT:
        return load_text(loader, field, node, value);
    case FIELD_CHOICE:
        return node_choice(node, field->choices, value, error);
    case FIELD_ENTITY:
        return load_entity(loader, node, value);
    case FIELD_RANDOM:
        return load_random(node, value, error);
    case FIELD_LIST:
        return load_list(loader, field, node, value);
    default:
        return load_named(loader, field, node, value);
    }
}

static bool expect_keys(const Record *record, const Node *node, const char *const *other_keys,
                        Error *error) {
    const char *keys[MAX_KEYS + 1] = {0};
    size_t count = 0;
    for (; count < record->field_count && count < MAX_KEYS; count++) {
        keys[count] = record->fields[count].name;
    }
    while (other_keys && *other_keys && count < MAX_KEYS) {
        keys[count++] = *other_keys++;
    }
    return node_expect_map(node, keys, error);
}

bool record_load(const Loader *loader, const Record *record, const Node *node,
                 const char *const *other_keys, void *data) {
    if (record_is_bare(record)) {
        return load_value(loader, record->fields, node, data);
    }
    bool says_nothing = node->kind == NODE_SCALAR && !node->text[0];
    if (!says_nothing && !expect_keys(record, node, other_keys, loader->error)) {
        return false;
    }
    for (size_t i = 0; i < node->count; i++) {
        const Field *field = record_field(record, node->items[i].key);
        if (field && !load_value(loader, field, &node->items[i], field_value(field, data))) {
            return false;
        }
    }
    return true;
}
