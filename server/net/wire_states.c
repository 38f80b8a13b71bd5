#include "server/net/wire_states.h"

#include "common/content/catalog.h"
#include "common/text.h"
#include "protocol/messages.h"
#include "server/world/fields.h"

/* A field that all may see is seen by the owner too, who is the more trusted audience. */
static bool sees(Audience audience, Audience seen_by) {
    return seen_by != SEEN_BY_SERVER && seen_by >= audience;
}

bool wire_state_is_seen(const State *state, Audience audience) {
    bool seen = sees(audience, state->marker_seen_by);
    for (size_t i = 0; !seen && i < state->record.field_count; i++) {
        seen = sees(audience, state->record.fields[i].seen_by);
    }
    return seen;
}

/* The fields of a list's items go wherever the list does. */
static bool is_declared(const Field *field, bool in_list) {
    return in_list || field->seen_by != SEEN_BY_SERVER;
}

static size_t count_declared(const Record *record, bool in_list) {
    size_t count = 0;
    for (size_t i = 0; i < record->field_count; i++) {
        count += is_declared(&record->fields[i], in_list);
    }
    return count;
}

static WireType wire_type(const Field *field) {
    static const WireType types[] = {
        [FIELD_FLAG] = WIRE_FLAG,         [FIELD_INTEGER] = WIRE_INTEGER,
        [FIELD_NUMBER] = WIRE_NUMBER,     [FIELD_VECTOR] = WIRE_VECTOR,
        [FIELD_ROTATION] = WIRE_ROTATION, [FIELD_TEXT] = WIRE_TEXT,
        [FIELD_CHOICE] = WIRE_TEXT,       [FIELD_ENTITY] = WIRE_ENTITY,
        [FIELD_RANDOM] = WIRE_INTEGER,    [FIELD_DESIGN] = WIRE_TEXT,
        [FIELD_ACTION] = WIRE_TEXT,       [FIELD_BEHAVIOUR] = WIRE_TEXT,
        [FIELD_LIST] = WIRE_LIST,
    };
    return types[field->type];
}

static void declare_fields(const Record *record, bool in_list, Writer *writer) {
    write_array(writer, count_declared(record, in_list));
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        if (!is_declared(field, in_list)) {
            continue;
        }
        write_array(writer, 4);
        write_text(writer, field->name);
        write_integer(writer, wire_type(field));
        if (field->sampled) {
            write_array(writer, 2);
            write_double(writer, field->min);
            write_double(writer, field->max);
        } else {
            write_nil(writer);
        }
        declare_fields(&field->item, true, writer);
    }
}

uint64_t wire_definition(const State *state) {
    Writer writer = {0};
    declare_fields(&state->record, false, &writer);
    write_integer(&writer, state->marker_seen_by);
    for (size_t i = 0; i < state->record.field_count; i++) {
        if (is_declared(&state->record.fields[i], false)) {
            write_integer(&writer, state->record.fields[i].seen_by);
        }
    }
    uint64_t hash = hash_bytes(writer.items, writer.count);
    free(writer.items);
    return hash;
}

/* A state that nobody sees keeps its place in the numbering, and not its name. */
void wire_declarations(World *world, const ActionNumbers *actions, Writer *writer) {
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    write_array(writer, count);
    for (size_t i = 0; i < count; i++) {
        const State *state = &stores[i]->state;
        write_array(writer, 2);
        write_text(writer, wire_state_is_seen(state, SEEN_BY_OWNER) ? state->name : "");
        declare_fields(&state->record, false, writer);
    }
    write_array(writer, actions->count);
    for (size_t i = 0; i < actions->count; i++) {
        write_array(writer, 2);
        write_text(writer, actions->items[i].name);
        write_integer(writer, actions->items[i].wire_bit);
    }
    const ContentItem *effects = content_items(world_content(world), "effects", &count);
    write_array(writer, count);
    for (size_t i = 0; i < count; i++) {
        write_text(writer, effects[i].id);
    }
}

size_t wire_effect_name(World *world, const char *name) {
    size_t count = 0;
    const ContentItem *effects = content_items(world_content(world), "effects", &count);
    for (size_t i = 0; i < count; i++) {
        if (text_equal(effects[i].id, name)) {
            return i;
        }
    }
    return SIZE_MAX;
}

int64_t wire_serial(World *world, Entity entity) {
    const Identity *identity = engine_services.read(world, entity, engine_services.identity_state);
    return identity ? identity->serial : 0;
}

/* Clients end a connection over a number out of range, so a module's slip must not reach them. */
static double in_range(double value) {
    return isnan(value) ? 0 : clamp(value, -LARGEST_COORDINATE, LARGEST_COORDINATE);
}

static void write_value(World *world, const Field *field, const void *value, Writer *writer);

static void write_list(World *world, const Field *field, const void *list, Writer *writer) {
    write_array(writer, list_count(list));
    for (size_t i = 0; i < list_count(list); i++) {
        if (!record_is_bare(&field->item)) {
            write_array(writer, field->item.field_count);
        }
        for (size_t k = 0; k < field->item.field_count; k++) {
            const Field *part = &field->item.fields[k];
            write_value(world, part, field_value(part, list_item(field, list, i)), writer);
        }
    }
}

static void write_value(World *world, const Field *field, const void *value, Writer *writer) {
    const Vec3 *v = value;
    switch (wire_type(field)) {
    case WIRE_FLAG:
        write_flag(writer, *(const bool *)value);
        break;
    case WIRE_INTEGER:
        write_integer(writer, *(const int64_t *)value);
        break;
    case WIRE_NUMBER:
        write_double(writer, in_range(*(const double *)value));
        break;
    case WIRE_VECTOR:
        write_vec3(writer, vec3_of(in_range(v->x), in_range(v->y), in_range(v->z)));
        break;
    case WIRE_ROTATION:
        write_quat(writer, quat_unit(*(const Quat *)value));
        break;
    case WIRE_ENTITY:
        write_integer(writer, wire_serial(world, *(const Entity *)value));
        break;
    case WIRE_LIST:
        write_list(world, field, value, writer);
        break;
    case WIRE_TEXT:
        write_text(writer, field_as_text(field, value));
        break;
    }
}

void wire_values(World *world, const Record *record, const void *data, Audience audience,
                 Writer *writer) {
    write_array(writer, count_declared(record, false));
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        if (sees(audience, field->seen_by) && !field->sampled) {
            write_value(world, field, field_value(field, data), writer);
        } else if (is_declared(field, false)) {
            write_nil(writer);
        }
    }
}

/* What is not a number counts as 0. */
static uint8_t step_of(const Field *field, double number) {
    double share = ((isnan(number) ? 0 : number) - field->min) / (field->max - field->min);
    double kept = share > 0 ? (share < 1 ? share : 1) : 0;
    return (uint8_t)((unsigned)(kept * 2 * SAMPLED_STEPS + 1) / 2);
}

static void write_steps(const Field *field, const void *value, Writer *writer) {
    uint8_t steps[MAX_SAMPLED_VALUES];
    bool is_list = field->type == FIELD_LIST;
    const Field *kind = is_list ? field->item.fields : field;
    size_t count = is_list ? list_count(value) : 1;
    count = count < sizeof steps ? count : sizeof steps;
    for (size_t i = 0; i < count; i++) {
        const void *item = is_list ? list_item(field, value, i) : value;
        steps[i] = step_of(field, kind->type == FIELD_NUMBER ? *(const double *)item
                                                             : field_as_number(kind, item));
    }
    write_bytes(writer, steps, count);
}

FieldLength wire_length(const Field *field, const void *item) {
    enum { LONGEST_SHORT_LIST = 64 };
    bool is_long =
        field->type == FIELD_LIST && list_count(field_value(field, item)) > LONGEST_SHORT_LIST;
    return is_long ? LONG_FIELDS : SHORT_FIELDS;
}

void wire_sample(size_t net_id, const SampledField *sampled, const Field *field, const void *item,
                 Writer *writer) {
    write_array(writer, 4);
    write_count(writer, net_id);
    write_count(writer, sampled->state);
    write_count(writer, sampled->number);
    write_steps(field, field_value(field, item), writer);
}
