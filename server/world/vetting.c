#include "server/world/vetting.h"

#include <string.h>

#include "common/text.h"
#include "server/world/fields.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

enum { MAX_FIELDS = 100, MAX_LIST_DEPTH = 4, MAX_STATE_BYTES = 16 << 20 };

static const struct {
    const char *name;
    const char *member;
    size_t size; /* 0 if it varies */
} TYPES[] = {
    [FIELD_FLAG] = {"FIELD_FLAG", "bool", sizeof(bool)},
    [FIELD_INTEGER] = {"FIELD_INTEGER", "int64_t", sizeof(int64_t)},
    [FIELD_NUMBER] = {"FIELD_NUMBER", "double", sizeof(double)},
    [FIELD_VECTOR] = {"FIELD_VECTOR", "Vec3", sizeof(Vec3)},
    [FIELD_ROTATION] = {"FIELD_ROTATION", "Quat", sizeof(Quat)},
    [FIELD_TEXT] = {"FIELD_TEXT", "char[N]", 0},
    [FIELD_CHOICE] = {"FIELD_CHOICE", "enum", sizeof(int)},
    [FIELD_ENTITY] = {"FIELD_ENTITY", "Entity", sizeof(Entity)},
    [FIELD_RANDOM] = {"FIELD_RANDOM", "Random", sizeof(Random)},
    [FIELD_DESIGN] = {"FIELD_DESIGN", "const Design *", sizeof(void *)},
    [FIELD_ACTION] = {"FIELD_ACTION", "const Action *", sizeof(void *)},
    [FIELD_BEHAVIOUR] = {"FIELD_BEHAVIOUR", "const Behaviour *", sizeof(void *)},
    [FIELD_LIST] = {"FIELD_LIST", "LIST(Item, N)", 0},
};

bool vet_name(const char *name, Error *error) {
    size_t length = name ? strlen(name) : 0;
    return (length > 0 && length < WORD_SIZE && strspn(name, NAME_LETTERS) == length) ||
           error_set(error, "a name is 1 to %d letters, digits, '_' and '-'", WORD_SIZE - 1);
}

static bool vet_record(const Record *record, int depth, Error *error);

static bool vet_choice(const Field *field, Error *error) {
    size_t count = 0;
    while (field->choices && field->choices[count]) {
        count++;
    }
    if (!count) {
        return error_set(error, "a FIELD_CHOICE needs its '.choices'");
    }
    return (field->initial >= 0 && field->initial < (double)count) ||
           error_set(error, "its '.initial' is none of its choices");
}

static bool vet_list(const Field *field, int depth, Error *error) {
    size_t head = offsetof(AnyList, items);
    if (!field->item.field_count || !field->item.size || field->size < head ||
        field->capacity > (field->size - head) / field->item.size) {
        return error_set(error, "a list is a LIST(Item, N), declared with LIST_FIELD");
    }
    if (depth == MAX_LIST_DEPTH) {
        return error_set(error, "lists nest %d deep at most", MAX_LIST_DEPTH);
    }
    return vet_record(&field->item, depth + 1, error);
}

static bool vet_sampling(const Field *field, Error *error) {
    bool is_bare_list = field->type == FIELD_LIST && record_is_bare(&field->item);
    FieldType type = is_bare_list ? field->item.fields[0].type : field->type;
    if (type != FIELD_NUMBER && type != FIELD_INTEGER) {
        return error_set(error, "only a number, or a list of bare numbers, can be sampled");
    }
    return field->min < field->max ||
           error_set(error, "a sampled field needs a range: '.min' below '.max'");
}

static bool vet_layout(const Field *field, const Record *record, Error *error) {
    if ((size_t)field->type >= COUNT_OF(TYPES)) {
        return error_set(error, "its type is no FieldType");
    }
    size_t size = TYPES[field->type].size;
    if (!field->size || (size && size != field->size)) {
        return error_set(error, "the member of a %s must be of the type %s",
                         TYPES[field->type].name, TYPES[field->type].member);
    }
    if (field->offset > record->size || field->size > record->size - field->offset) {
        return error_set(error, "it lies outside the struct that RECORD names");
    }
    for (const Field *other = record->fields; other < field; other++) {
        if (text_equal(other->name, field->name)) {
            return error_set(error, "it is declared twice");
        }
        if (other->offset < field->offset + field->size &&
            field->offset < other->offset + other->size) {
            return error_set(error, "it overlaps the field '%s'", other->name);
        }
    }
    return true;
}

static bool vet_field(const Field *field, const Record *record, int depth, Error *error) {
    bool is_bare = depth > 0 && field->name && record_is_bare(record);
    if ((!is_bare && !vet_name(field->name, error)) || !vet_layout(field, record, error)) {
        return false;
    }
    if ((unsigned)field->seen_by > SEEN_BY_ALL) {
        return error_set(error, "its '.seen_by' is no Audience");
    }
    if (!isfinite(field->initial) || isnan(field->min) || isnan(field->max)) {
        return error_set(error, "its '.initial', '.min' and '.max' must be numbers");
    }
    if (field->min > field->max) {
        return error_set(error, "its '.min' is above its '.max'");
    }
    return (field->type != FIELD_CHOICE || vet_choice(field, error)) &&
           (field->type != FIELD_LIST || vet_list(field, depth, error)) &&
           (!field->sampled || vet_sampling(field, error));
}

static bool vet_record(const Record *record, int depth, Error *error) {
    if (record->field_count > MAX_FIELDS || (record->field_count && !record->fields)) {
        return error_set(error, "a record has a table of up to %d fields", MAX_FIELDS);
    }
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        if (!vet_field(field, record, depth, error)) {
            return error_set(error, "field '%s': %s", field->name ? field->name : "",
                             error->message);
        }
    }
    return true;
}

bool vet_state(const State *state, Error *error) {
    if (state->record.size > MAX_STATE_BYTES) {
        return error_set(error, "it is over %d MiB", MAX_STATE_BYTES >> 20);
    }
    if ((unsigned)state->marker_seen_by > SEEN_BY_ALL) {
        return error_set(error, "its '.marker_seen_by' is no Audience");
    }
    return vet_record(&state->record, 0, error);
}

bool vet_action(const Action *action, Error *error) {
    if (!action->run) {
        return error_set(error, "it has no '.run'");
    }
    if ((unsigned)action->phase > PHASE_RULES) {
        return error_set(error, "its '.phase' is no Phase");
    }
    return !action->held || action->phase != PHASE_AT_ONCE ||
           error_set(error, "a held action needs a '.phase', such as PHASE_ACT");
}

bool vet_behaviour(const Behaviour *behaviour, Error *error) {
    if (behaviour->stance_count && !behaviour->stances) {
        return error_set(error, "it has a '.stance_count' and no '.stances'");
    }
    for (size_t i = 0; i < behaviour->stance_count; i++) {
        const Stance *stance = &behaviour->stances[i];
        if (!vet_name(stance->name, error)) {
            return error_set(error, "stance %zu: %s", i + 1, error->message);
        }
        if (!stance->run) {
            return error_set(error, "the stance '%s' has no '.run'", stance->name);
        }
    }
    return true;
}
