/* Fields to and from MessagePack, bit for bit. A record is an array of names and values. */
#include <string.h>

#include "common/text.h"
#include "server/world/fields.h"
#include "server/world/saving.h"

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

void value_save(World *world, const Field *field, const void *value, Writer *writer) {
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
        value_save(world, record->fields, data, writer);
        return;
    }
    write_array(writer, record->field_count * 2);
    for (size_t i = 0; i < record->field_count; i++) {
        write_text(writer, record->fields[i].name);
        value_save(world, &record->fields[i], field_value(&record->fields[i], data), writer);
    }
}

static int restore_choice(World *world, const Field *field, Reader *reader) {
    char name[NAME_SIZE];
    read_text(reader, name, sizeof name);
    for (int i = 0; field->choices[i]; i++) {
        if (text_equal(field->choices[i], name)) {
            return i;
        }
    }
    restoring_lacks(world, "the choice '%s' of '%s'", name, field->name);
    return 0;
}

static void restore_named(World *world, const Field *field, Reader *reader, void *value) {
    char name[NAME_SIZE];
    Error error;
    read_text(reader, name, sizeof name);
    if (name[0] && !catalogue_find(world, field->type, name, value, &error)) {
        const char *kind = field->type == FIELD_DESIGN   ? "design"
                           : field->type == FIELD_ACTION ? "action"
                                                         : "behaviour";
        restoring_lacks(world, "the %s '%s'", kind, name);
    }
}

static void restore_text(World *world, const Field *field, Reader *reader, char *text) {
    memset(text, 0, field->size);
    read_any_text(reader, text, field->size);
    if (field->folder && text[0] && !content_item(world->content, field->folder, text, NULL)) {
        restoring_lacks(world, "the file %s/%s.yaml", field->folder, text);
    }
}

static Vec3 restore_vector(Reader *parts) {
    Vec3 vector;
    vector.x = read_any_number(parts);
    vector.y = read_any_number(parts);
    vector.z = read_any_number(parts);
    return vector;
}

static Quat restore_rotation(Reader *parts) {
    Vec3 axis = restore_vector(parts);
    return (Quat){.x = axis.x, .y = axis.y, .z = axis.z, .w = read_any_number(parts)};
}

static void restore_list(World *world, const Field *field, Reader *reader, void *list) {
    Reader items = read_array(reader);
    *(size_t *)list = 0;
    if (items.left > field->capacity) {
        restoring_lacks(world, "room for %zu '%s'", items.left, field->name);
        return;
    }
    while (reader_more(&items)) {
        record_restore(world, &field->item, &items, list_append(field, list));
    }
}

/* Nothing is held to a range: a game that went wrong must still open. */
void value_restore(World *world, const Field *field, Reader *reader, void *value) {
    Reader parts;
    switch (field->type) {
    case FIELD_FLAG:
        *(bool *)value = read_flag(reader);
        break;
    case FIELD_INTEGER:
    case FIELD_RANDOM:
        *(int64_t *)value = read_integer(reader, INT64_MIN, INT64_MAX);
        break;
    case FIELD_NUMBER:
        *(double *)value = read_any_number(reader);
        break;
    case FIELD_VECTOR:
        parts = read_array(reader);
        *(Vec3 *)value = restore_vector(&parts);
        break;
    case FIELD_ROTATION:
        parts = read_array(reader);
        *(Quat *)value = restore_rotation(&parts);
        break;
    case FIELD_TEXT:
        restore_text(world, field, reader, value);
        break;
    case FIELD_CHOICE:
        *(int *)value = restore_choice(world, field, reader);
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

/* Damage is found by a checksum before this. A value that does not fit was saved by a version or a
 * mod in which the field is of another type or size, and no backup would do better. */
static void restore_field(World *world, const Field *field, Reader *reader, void *data) {
    bool was_ok = reader_ok(reader);
    value_restore(world, field, reader, field_value(field, data));
    if (was_ok && !reader_ok(reader)) {
        restoring_lacks(world, "a field '%s' of '%s' that can hold what was saved", field->name,
                        world->restoring->state);
    }
}

void record_restore(World *world, const Record *record, Reader *reader, void *data) {
    if (record_is_bare(record)) {
        value_restore(world, record->fields, reader, data);
        return;
    }
    for (Reader pairs = read_array(reader); reader_more(&pairs);) {
        char name[NAME_SIZE];
        read_text(&pairs, name, sizeof name);
        const Field *field = record_field(record, name);
        if (field) {
            restore_field(world, field, &pairs, data);
        } else {
            restoring_lacks(world, "the field '%s' of '%s'", name, world->restoring->state);
            read_skip(&pairs);
        }
    }
}
