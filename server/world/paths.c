/* Fields by their paths, as "health.points" or "cargo.goods.2.tonnes", for whoever lacks the
 * struct: hosts that report on a game, and modules that use each other's states. */
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/world/private.h"

#define LARGEST_INTEGER 0x1p62

/* All zeros if the path leads nowhere. */
typedef struct {
    const Store *store;
    const void *item;
    const Field *field; /* NULL for a whole state, or a list's item that has fields */
    const void *value;
    bool is_internal;
} Place;

/* Copies the first word of a path, and returns the rest. */
static const char *take_word(const char *path, char word[NAME_SIZE]) {
    size_t length = strcspn(path, ".");
    size_t kept = length < NAME_SIZE ? length : NAME_SIZE - 1;
    memcpy(word, path, kept);
    word[kept] = '\0';
    return path + length + (path[length] == '.');
}

static const void *item_named(const Field *field, const void *list, const char *word) {
    char *end = NULL;
    unsigned long index = strtoul(word, &end, 10);
    bool is_there = field->type == FIELD_LIST && end != word && !*end && index < list_count(list);
    return is_there ? list_item(field, list, index) : NULL;
}

static Place locate(World *world, Entity entity, const char *path) {
    char word[NAME_SIZE];
    path = take_word(path, word);
    Place place = {.store = store_named(world, word)};
    place.value = place.item = place.store ? store_read(world, place.store, entity) : NULL;
    const Record *record = place.store ? &place.store->state.record : NULL;
    while (place.value && *path) {
        path = take_word(path, word);
        if (place.field) {
            record = &place.field->item;
            place.value = item_named(place.field, place.value, word);
            place.field = record_is_bare(record) ? record->fields : NULL;
        } else {
            place.field = record_field(record, word);
            place.value = place.field ? field_value(place.field, place.value) : NULL;
        }
        place.is_internal = place.is_internal || (place.field && place.field->internal);
    }
    return place.value ? place : (Place){0};
}

static bool holds(Place place, FieldType type) {
    return place.field && place.field->type == type;
}

bool path_has(World *world, Entity entity, const char *path) {
    return locate(world, entity, path).value != NULL;
}

double world_number(World *world, Entity entity, const char *path) {
    Place place = locate(world, entity, path);
    if (holds(place, FIELD_LIST)) {
        return (double)list_count(place.value);
    }
    return place.field ? field_as_number(place.field, place.value) : 0;
}

const char *world_text(World *world, Entity entity, const char *path) {
    Place place = locate(world, entity, path);
    return place.field ? field_as_text(place.field, place.value) : "";
}

Vec3 path_vector(World *world, Entity entity, const char *path) {
    Place place = locate(world, entity, path);
    return holds(place, FIELD_VECTOR) ? *(const Vec3 *)place.value : VEC3_ZERO;
}

Entity path_entity(World *world, Entity entity, const char *path) {
    Place place = locate(world, entity, path);
    return holds(place, FIELD_ENTITY) ? *(const Entity *)place.value : NOBODY;
}

/* What was read may be the copy from before the tick, so only its offset carries over. */
static bool put(World *world, Entity entity, Place place, const void *value, size_t size) {
    uint8_t *item = place.is_internal ? NULL : state_write(world, entity, &place.store->state);
    if (item) {
        memmove(item + ((const uint8_t *)place.value - (const uint8_t *)place.item), value, size);
    }
    return item != NULL;
}

static bool is_in_range(const Field *field, double number) {
    bool has_range = field->min < field->max;
    return isfinite(number) && (!has_range || (number >= field->min && number <= field->max));
}

bool path_set_number(World *world, Entity entity, const char *path, double number) {
    Place place = locate(world, entity, path);
    if (!place.field || !is_in_range(place.field, number)) {
        return false;
    }
    if (holds(place, FIELD_FLAG)) {
        return put(world, entity, place, &(bool){number != 0}, sizeof(bool));
    }
    if (holds(place, FIELD_INTEGER) && fabs(number) <= LARGEST_INTEGER) {
        return put(world, entity, place, &(int64_t){llround(number)}, sizeof(int64_t));
    }
    return holds(place, FIELD_NUMBER) && put(world, entity, place, &number, sizeof number);
}

static bool set_choice(World *world, Entity entity, Place place, const char *text) {
    for (int i = 0; place.field->choices[i]; i++) {
        if (text_equal(place.field->choices[i], text)) {
            return put(world, entity, place, &i, sizeof i);
        }
    }
    return false;
}

bool path_set_text(World *world, Entity entity, const char *path, const char *text) {
    Place place = locate(world, entity, path);
    if (holds(place, FIELD_CHOICE)) {
        return set_choice(world, entity, place, text);
    }
    size_t length = strlen(text);
    if (!holds(place, FIELD_TEXT) || length >= place.field->size ||
        !text_is_printable(text, length)) {
        return false;
    }
    const char *folder = place.field->folder;
    return (!folder || content_item(world->content, folder, text, &(Error){{0}})) &&
           put(world, entity, place, text, length + 1);
}

bool path_set_vector(World *world, Entity entity, const char *path, Vec3 vector) {
    Place place = locate(world, entity, path);
    if (!holds(place, FIELD_VECTOR) || !vec3_is_finite(vector)) {
        return false;
    }
    double largest = fmax(fabs(vector.x), fmax(fabs(vector.y), fabs(vector.z)));
    return (place.field->max <= 0 || largest <= place.field->max) &&
           put(world, entity, place, &vector, sizeof vector);
}

bool path_set_entity(World *world, Entity entity, const char *path, Entity other) {
    Place place = locate(world, entity, path);
    return holds(place, FIELD_ENTITY) &&
           (entity_is_nobody(other) || field_accepts_entity(world, place.field, other)) &&
           put(world, entity, place, &other, sizeof other);
}

bool states_override(World *world, Error *error) {
    for (size_t i = 0; i < world->overrides.count; i++) {
        Override given = world->overrides.items[i];
        Place place = locate(world, world->game, given.path);
        const Field *field = place.field;
        /* The level has only just been loaded, so the state already counts as written. */
        void *value = (void *)place.value;
        if (!value || (field->type != FIELD_INTEGER && field->type != FIELD_NUMBER)) {
            return error_set(error, "this scenario has no '%s' to set", given.path);
        }
        if (!(given.value >= field->min && given.value <= field->max)) {
            return error_set(error, "'%s' must be from %g to %g", given.path, field->min,
                             field->max);
        }
        if (field->type == FIELD_INTEGER) {
            *(int64_t *)value = (int64_t)given.value;
        } else {
            *(double *)value = given.value;
        }
    }
    return true;
}
