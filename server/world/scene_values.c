/* Fields as YAML, the way that a person would write them. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/world/scene_private.h"

/* A number with more digits than this was worked out, not typed, and is rounded. */
enum { TYPED_DIGITS = 10, ROUNDED_DIGITS = 6 };

bool field_is_staged(const Field *field) {
    return !field->internal && !field->working && field->type != FIELD_RANDOM;
}

bool value_can_be_written(World *world, const Field *field, const void *value) {
    const char *name = field_as_text(field, value);
    switch (field->type) {
    case FIELD_NUMBER:
        return isfinite(*(const double *)value);
    case FIELD_VECTOR:
        return vec3_is_finite(*(const Vec3 *)value);
    case FIELD_TEXT:
        return !field->folder || content_item(world->content, field->folder, name, NULL);
    case FIELD_ENTITY:
        return field_accepts_entity(world, field, *(const Entity *)value);
    case FIELD_DESIGN:
        return content_design(world->content, name, NULL) != NULL;
    case FIELD_ACTION:
    case FIELD_BEHAVIOUR:
        return name[0];
    default:
        return true;
    }
}

static bool is_plain(const char *scalar) {
    size_t length = strlen(scalar);
    for (size_t i = 0; i < length; i++) {
        if (!isalnum((unsigned char)scalar[i]) && (!i || !strchr(" _-.'!/()", scalar[i]))) {
            return false;
        }
    }
    return length && scalar[length - 1] != ' ' && !document_word_is_null(scalar);
}

void scalar_write(const char *scalar, TextBuffer *text) {
    if (is_plain(scalar)) {
        text_append(text, "%s", scalar);
    } else {
        text_append_quoted(text, scalar);
    }
}

static double round_to_digits(double number, int digits) {
    char written[WORD_SIZE];
    snprintf(written, sizeof written, "%.*g", digits, number);
    return strtod(written, NULL);
}

static double round_to_steps(double number, double steps_in_one) {
    return round(number * steps_in_one) / steps_in_one + 0.0; /* which turns -0 into 0 */
}

static void number_write(double number, TextBuffer *text) {
    if (round_to_digits(number, TYPED_DIGITS) != number) {
        number = fabs(number) < 1000 ? round_to_digits(number, ROUNDED_DIGITS)
                                     : round_to_steps(number, 1000);
    }
    text_append(text, "%.15g", number);
}

static void vector_write(Vec3 vector, double limit, TextBuffer *text) {
    for (int axis = 0; axis < 3; axis++) {
        double part = clamp(vec3_get(vector, axis), -limit, limit);
        text_append(text, "%s%.15g", axis ? ", " : "[", round_to_steps(part, 1000));
    }
    text_append(text, "]");
}

/* One that has none is called after its design: "interceptor-2". */
static const char *name_of(World *world, Entity entity) {
    Identity *identity = state_write(world, entity, &identity_state);
    const Form *form = state_read(world, entity, &form_state);
    for (int number = 1; !identity->name[0]; number++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%.48s-%d", form && form->design ? form->design->id : "entity",
                 number);
        if (entity_is_nobody(entity_find(world, name))) {
            text_copy_printable(identity->name, sizeof identity->name, name);
        }
    }
    return identity->name;
}

static void list_write(World *world, const Field *field, const void *list, TextBuffer *text) {
    text_append(text, "[");
    for (size_t i = 0; i < list_count(list); i++) {
        text_append(text, "%s", i ? ", " : "");
        record_write(world, &field->item, list_item(field, list, i), text);
    }
    text_append(text, "]");
}

static double within_range(const Field *field, const void *value) {
    return clamp(field_as_number(field, value), field_lowest(field), field_highest(field));
}

void value_write(World *world, const Field *field, const void *value, TextBuffer *text) {
    switch (field->type) {
    case FIELD_FLAG:
        text_append(text, "%s", *(const bool *)value ? "true" : "false");
        break;
    case FIELD_INTEGER:
    case FIELD_RANDOM:
        text_append(text, "%d", (int)clamp(within_range(field, value), INT_MIN, INT_MAX));
        break;
    case FIELD_NUMBER:
        number_write(within_range(field, value), text);
        break;
    case FIELD_VECTOR:
        vector_write(*(const Vec3 *)value, field_highest(field), text);
        break;
    case FIELD_ROTATION:
        vector_write(quat_to_degrees(quat_unit(*(const Quat *)value)), 360, text);
        break;
    case FIELD_ENTITY:
        scalar_write(name_of(world, *(const Entity *)value), text);
        break;
    case FIELD_LIST:
        list_write(world, field, value, text);
        break;
    default:
        scalar_write(field_as_text(field, value), text);
    }
}

void record_write(World *world, const Record *record, const void *data, TextBuffer *text) {
    if (record_is_bare(record)) {
        value_write(world, record->fields, data, text);
        return;
    }
    void *defaults = memory_new(1, record->size);
    record_reset(record, defaults);
    text_append(text, "{");
    size_t written = 0;
    for (const Field *field = record->fields; field < record->fields + record->field_count;
         field++) {
        const void *value = field_value(field, data);
        if (field_is_staged(field) &&
            !values_agree(world, field, value, field_value(field, defaults))) {
            text_append(text, "%s%s: ", written++ ? ", " : "", field->name);
            value_write(world, field, value, text);
        }
    }
    text_append(text, "}");
    free(defaults);
}

static bool lists_agree(World *world, const Field *field, const void *a, const void *b) {
    bool agree = list_count(a) == list_count(b);
    for (size_t i = 0; agree && i < list_count(a); i++) {
        for (size_t k = 0; agree && k < field->item.field_count; k++) {
            const Field *part = &field->item.fields[k];
            agree = !field_is_staged(part) ||
                    values_agree(world, part, field_value(part, list_item(field, a, i)),
                                 field_value(part, list_item(field, b, i)));
        }
    }
    return agree;
}

static bool are_rounded_alike(World *world, const Field *field, const void *a, const void *b) {
    TextBuffer first = {0};
    TextBuffer second = {0};
    value_write(world, field, a, &first);
    value_write(world, field, b, &second);
    bool agree = text_equal(first.items, second.items);
    free(first.items);
    free(second.items);
    return agree;
}

bool values_agree(World *world, const Field *field, const void *a, const void *b) {
    if (field->type == FIELD_LIST) {
        return lists_agree(world, field, a, b);
    }
    if (memcmp(a, b, field->size) == 0) {
        return true;
    }
    if (field->type == FIELD_VECTOR || field->type == FIELD_ROTATION) {
        return are_rounded_alike(world, field, a, b);
    }
    const char *name = field_as_text(field, a);
    return (name[0] || field->type == FIELD_TEXT) && text_equal(name, field_as_text(field, b));
}
