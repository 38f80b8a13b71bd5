#include "server/world/fields.h"

#include <string.h>

#include "common/text.h"

const Field *record_field(const Record *record, const char *name) {
    for (size_t i = 0; i < record->field_count; i++) {
        if (text_equal(record->fields[i].name, name)) {
            return &record->fields[i];
        }
    }
    return NULL;
}

static void set_default(const Field *field, void *value) {
    switch (field->type) {
    case FIELD_FLAG:
        *(bool *)value = field->initial != 0;
        break;
    case FIELD_INTEGER:
        *(int64_t *)value = (int64_t)field->initial;
        break;
    case FIELD_NUMBER:
        *(double *)value = field->initial;
        break;
    case FIELD_CHOICE:
        *(int *)value = (int)field->initial;
        break;
    case FIELD_ROTATION:
        *(Quat *)value = QUAT_IDENTITY;
        break;
    case FIELD_TEXT:
        text_copy_printable(value, field->size, field->initial_text ? field->initial_text : "");
        break;
    default:
        break;
    }
}

void value_reset(const Field *field, void *value) {
    memset(value, 0, field->size);
    set_default(field, value);
}

void record_reset(const Record *record, void *data) {
    memset(data, 0, record->size);
    for (size_t i = 0; i < record->field_count; i++) {
        set_default(&record->fields[i], field_value(&record->fields[i], data));
    }
}

void *list_append(const Field *field, void *list) {
    void *item = list_item(field, list, (*(size_t *)list)++);
    record_reset(&field->item, item);
    return item;
}

void record_visit(const Record *record, const void *data, FieldType type,
                  void (*visit)(const void *value, void *context), void *context) {
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        const void *value = field_value(field, data);
        if (field->type == type) {
            visit(value, context);
        }
        for (size_t k = 0; field->type == FIELD_LIST && k < list_count(value); k++) {
            record_visit(&field->item, list_item(field, value, k), type, visit, context);
        }
    }
}

double field_as_number(const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_FLAG:
        return *(const bool *)value;
    case FIELD_INTEGER:
        return (double)*(const int64_t *)value;
    case FIELD_NUMBER:
        return *(const double *)value;
    case FIELD_CHOICE:
        return *(const int *)value;
    default:
        return 0;
    }
}

const char *field_as_text(const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_TEXT:
        return value;
    case FIELD_CHOICE:
        return field->choices[*(const int *)value];
    case FIELD_DESIGN: {
        const Design *design = *(const Design *const *)value;
        return design ? design->id : "";
    }
    case FIELD_ACTION: {
        const Action *action = *(const Action *const *)value;
        return action ? action->name : "";
    }
    case FIELD_BEHAVIOUR: {
        const Behaviour *behaviour = *(const Behaviour *const *)value;
        return behaviour ? behaviour->name : "";
    }
    default:
        return "";
    }
}
