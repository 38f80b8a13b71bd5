#include "server/host/state_json.h"

#include "common/text.h"
#include "server/world/fields.h"

typedef struct {
    World *world;
    bool has_degrees; /* for a rotation, as in a file */
} Style;

static json_t *record_json(const Style *style, const Record *record, const void *data);

/* JSON has no infinities. */
static json_t *number_json(double number) {
    return isfinite(number) ? json_real(number) : json_null();
}

static json_t *entity_json(World *world, Entity entity) {
    const Identity *identity = engine_services.read(world, entity, engine_services.identity_state);
    return identity ? json_integer(identity->serial) : json_null();
}

static json_t *numbers_json(const double *numbers, size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(array, number_json(numbers[i]));
    }
    return array;
}

static json_t *degrees_json(Quat rotation) {
    Vec3 angles = quat_to_degrees(rotation);
    return numbers_json((double[]){angles.x, angles.y, angles.z}, 3);
}

static json_t *list_json(const Style *style, const Field *field, const void *list) {
    json_t *array = json_array();
    for (size_t i = 0; i < list_count(list); i++) {
        json_array_append_new(array, record_json(style, &field->item, list_item(field, list, i)));
    }
    return array;
}

static json_t *text_json(const Field *field, const void *value) {
    size_t size = field->size + CONTENT_ID_SIZE;
    char *printable = memory_new(1, size);
    text_copy_printable(printable, size, field_as_text(field, value));
    json_t *text = json_string(printable);
    free(printable);
    return text;
}

static json_t *value_json(const Style *style, const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_FLAG:
        return json_boolean(*(const bool *)value);
    case FIELD_INTEGER:
    case FIELD_RANDOM:
        return json_integer(*(const int64_t *)value);
    case FIELD_NUMBER:
        return number_json(*(const double *)value);
    case FIELD_VECTOR:
        return numbers_json(value, 3);
    case FIELD_ROTATION:
        return style->has_degrees ? degrees_json(*(const Quat *)value) : numbers_json(value, 4);
    case FIELD_ENTITY:
        return entity_json(style->world, *(const Entity *)value);
    case FIELD_LIST:
        return list_json(style, field, value);
    default:
        return text_json(field, value);
    }
}

static json_t *record_json(const Style *style, const Record *record, const void *data) {
    if (record_is_bare(record)) {
        return value_json(style, record->fields, data);
    }
    json_t *object = json_object();
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        json_object_set_new(object, field->name,
                            value_json(style, field, field_value(field, data)));
    }
    return object;
}

json_t *state_json(World *world, const char *name) {
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    const Store *store = NULL;
    for (size_t i = 0; i < count; i++) {
        store = text_equal(stores[i]->state.name, name) ? stores[i] : store;
    }
    json_t *array = store ? json_array() : NULL;
    for (size_t i = 0; store && i < store->count; i++) {
        json_t *item =
            record_json(&(Style){.world = world}, &store->state.record, store_item(store, i));
        json_object_set_new(item, "#", entity_json(world, store->entities[i]));
        json_array_append_new(array, item);
    }
    return array;
}

json_t *place_json(World *world, const FieldPlace *place) {
    Style style = {.world = world, .has_degrees = true};
    return place->field ? value_json(&style, place->field, place->value)
                        : record_json(&style, place->record, place->value);
}
