/* Fields to and from MessagePack, bit for bit. A record is an array of names and values. */
#include <float.h>
#include <string.h>

#include "common/text.h"
#include "server/world/fields.h"
#include "server/world/private.h"

void entity_save(Entity entity, Writer *writer) {
    write_array(writer, 2);
    write_count(writer, entity.slot);
    write_count(writer, entity.generation);
}

Entity entity_restore(Reader *reader) {
    Reader parts = read_array(reader);
    Entity entity;
    entity.slot = (uint32_t)read_count(&parts, UINT32_MAX);
    entity.generation = (uint32_t)read_count(&parts, UINT32_MAX);
    return entity;
}

static void save_list(World *world, const Field *field, const void *list, Writer *writer) {
    write_array(writer, list_count(list));
    for (size_t i = 0; i < list_count(list); i++) {
        record_save(world, &field->item, list_item(field, list, i), writer);
    }
}

static void save_value(World *world, const Field *field, const void *value, Writer *writer) {
    char key[NAME_SIZE];
    switch (field->type) {
    case FIELD_FLAG:
        write_flag(writer, *(const bool *)value);
        break;
    case FIELD_INTEGER:
    case FIELD_RANDOM:
        write_integer(writer, *(const int64_t *)value);
        break;
    case FIELD_NUMBER:
        write_double(writer, *(const double *)value);
        break;
    case FIELD_VECTOR:
        write_vec3(writer, *(const Vec3 *)value);
        break;
    case FIELD_ROTATION:
        write_quat(writer, *(const Quat *)value);
        break;
    case FIELD_ENTITY:
        entity_save(*(const Entity *)value, writer);
        break;
    case FIELD_DESIGN:
        catalogue_design_key(world, *(const Design *const *)value, key);
        write_text(writer, key);
        break;
    case FIELD_LIST:
        save_list(world, field, value, writer);
        break;
    default:
        write_text(writer, field_as_text(field, value));
    }
}

void record_save(World *world, const Record *record, const void *data, Writer *writer) {
    if (record_is_bare(record)) {
        save_value(world, record->fields, data, writer);
        return;
    }
    write_array(writer, record->field_count * 2);
    for (size_t i = 0; i < record->field_count; i++) {
        write_text(writer, record->fields[i].name);
        save_value(world, &record->fields[i], field_value(&record->fields[i], data), writer);
    }
}

static int restore_choice(const Field *field, Reader *reader) {
    char name[NAME_SIZE];
    read_text(reader, name, sizeof name);
    for (int i = 0; field->choices[i]; i++) {
        if (text_equal(field->choices[i], name)) {
            return i;
        }
    }
    reader_fail(reader);
    return 0;
}

static void restore_named(World *world, const Field *field, Reader *reader, void *value) {
    char name[NAME_SIZE];
    Error error;
    read_text(reader, name, sizeof name);
    if (name[0] && !catalogue_find(world, field->type, name, value, &error)) {
        reader_fail(reader);
    }
}

static void restore_list(World *world, const Field *field, Reader *reader, void *list) {
    Reader items = read_array(reader);
    *(size_t *)list = 0;
    if (items.left > field->capacity) {
        reader_fail(reader);
    }
    while (reader_more(&items)) {
        record_restore(world, &field->item, &items, list_append(field, list));
    }
}

static void restore_value(World *world, const Field *field, Reader *reader, void *value) {
    switch (field->type) {
    case FIELD_FLAG:
        *(bool *)value = read_flag(reader);
        break;
    case FIELD_INTEGER:
    case FIELD_RANDOM:
        *(int64_t *)value = read_integer(reader, INT64_MIN, INT64_MAX);
        break;
    case FIELD_NUMBER:
        *(double *)value = read_number(reader, DBL_MAX);
        break;
    case FIELD_VECTOR:
        *(Vec3 *)value = read_vec3(reader, DBL_MAX);
        break;
    case FIELD_ROTATION:
        *(Quat *)value = read_quat(reader);
        break;
    case FIELD_TEXT:
        read_text(reader, value, field->size);
        break;
    case FIELD_CHOICE:
        *(int *)value = restore_choice(field, reader);
        break;
    case FIELD_ENTITY:
        *(Entity *)value = entity_restore(reader);
        break;
    case FIELD_LIST:
        restore_list(world, field, reader, value);
        break;
    default:
        restore_named(world, field, reader, value);
    }
}

void record_restore(World *world, const Record *record, Reader *reader, void *data) {
    if (record_is_bare(record)) {
        restore_value(world, record->fields, reader, data);
        return;
    }
    for (Reader pairs = read_array(reader); reader_more(&pairs);) {
        char name[NAME_SIZE];
        read_text(&pairs, name, sizeof name);
        const Field *field = record_field(record, name);
        if (field) {
            restore_value(world, field, &pairs, field_value(field, data));
        } else {
            read_skip(&pairs);
        }
    }
}
