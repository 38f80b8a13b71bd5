#include "server/world/swap_carry.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"

enum { LONGEST_LOSSES = 240 };

typedef struct {
    World *to;
    const char *state; /* that is being carried */
    TextBuffer *losses;
} Carrier;

PRINTF_LIKE(2) static void lose(const Carrier *carrier, const char *format, ...) {
    char loss[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(loss, sizeof loss, format, arguments);
    va_end(arguments);
    TextBuffer *losses = carrier->losses;
    if (!losses->count) {
        text_append(losses, "%s", loss);
    } else if (!strstr(losses->items, loss) && !text_ends_with(losses->items, " and more")) {
        text_append(losses, losses->count < LONGEST_LOSSES ? ", %s" : " and more", loss);
    }
}

static bool is_numeric(const Field *field) {
    return field->type == FIELD_FLAG || field->type == FIELD_INTEGER || field->type == FIELD_NUMBER;
}

/* False unless the other type holds it exactly. */
static bool convert_number(double number, const Field *to, void *out) {
    if (to->type == FIELD_NUMBER) {
        *(double *)out = number;
    } else if (to->type == FIELD_INTEGER && number == floor(number) && fabs(number) < 0x1p63) {
        *(int64_t *)out = (int64_t)number;
    } else if (to->type == FIELD_FLAG && (number == 0 || number == 1)) {
        *(bool *)out = number != 0;
    } else {
        return false;
    }
    return true;
}

static bool carry_choice(const Carrier *carrier, const char *name, const Field *to, int *out) {
    for (int i = 0; to->choices[i]; i++) {
        if (text_equal(to->choices[i], name)) {
            *out = i;
            return true;
        }
    }
    lose(carrier, "the choice '%s' of '%s.%s'", name, carrier->state, to->name);
    return false;
}

/* An action or a behaviour. `out` may be where its name came from. */
static bool carry_named(const Carrier *carrier, const char *name, FieldType type, void *out) {
    const void *found = type == FIELD_ACTION ? (const void *)world_action(carrier->to, name)
                                             : catalogue_behaviour(carrier->to, name);
    *(const void **)out = found;
    if (name[0] && !found) {
        lose(carrier, "the %s '%s'", type == FIELD_ACTION ? "action" : "behaviour", name);
    }
    return found || !name[0];
}

static bool carry_record(const Carrier *carrier, const Record *from, const void *data,
                         const Record *to, void *out);

/* An item that was nothing but what is lost goes from the list. */
static void carry_list(const Carrier *carrier, const Field *from, const void *list, const Field *to,
                       void *out) {
    for (size_t i = 0; i < list_count(list); i++) {
        if (list_count(out) == to->capacity) {
            lose(carrier, "more than %zu of '%s.%s'", to->capacity, carrier->state, to->name);
            return;
        }
        bool is_whole = carry_record(carrier, &from->item, list_item(from, list, i), &to->item,
                                     list_append(to, out));
        *(size_t *)out -= !is_whole && record_is_bare(&to->item);
    }
}

/* Nothing is lost with a field that says no more than its default. */
static bool is_default(const Field *field, const void *value) {
    if (field->type == FIELD_LIST) {
        return !list_count(value);
    }
    void *initial = memory_new(1, field->size);
    value_reset(field, initial);
    bool is_same = field->type == FIELD_TEXT ? text_equal(value, initial)
                                             : memcmp(value, initial, field->size) == 0;
    free(initial);
    return is_same;
}

static bool carry_value(const Carrier *carrier, const Field *from, const void *value,
                        const Field *to, void *out) {
    switch (from->type) {
    case FIELD_TEXT:
        if (strlen(value) >= to->size) {
            text_copy_printable(out, to->size, value);
            lose(carrier, "the end of a long '%s.%s'", carrier->state, to->name);
        } else {
            memcpy(out, value, strlen(value) + 1);
        }
        return true;
    case FIELD_CHOICE:
        return carry_choice(carrier, field_as_text(from, value), to, out);
    case FIELD_ACTION:
    case FIELD_BEHAVIOUR:
        return carry_named(carrier, field_as_text(from, value), from->type, out);
    case FIELD_LIST:
        carry_list(carrier, from, value, to, out);
        return true;
    default:
        memcpy(out, value, to->size);
        return true;
    }
}

/* `to` is NULL if the field has gone. */
static bool carry_field(const Carrier *carrier, const Field *from, const void *value,
                        const Field *to, void *out) {
    if (to && to->type == from->type) {
        return carry_value(carrier, from, value, to, field_value(to, out));
    }
    if ((to && is_numeric(from) &&
         convert_number(field_as_number(from, value), to, field_value(to, out))) ||
        is_default(from, value)) {
        return true;
    }
    lose(carrier, "the field '%s.%s'%s", carrier->state, from->name,
         to ? " (its type has changed)" : "");
    return false;
}

/* Over the defaults that `out` holds. Returns whether nothing was lost. */
static bool carry_record(const Carrier *carrier, const Record *from, const void *data,
                         const Record *to, void *out) {
    bool is_whole = true;
    for (size_t i = 0; i < from->field_count; i++) {
        const Field *field = &from->fields[i];
        is_whole &= carry_field(carrier, field, field_value(field, data),
                                record_field(to, field->name), out);
    }
    return is_whole;
}

static bool have_same_choices(const Field *a, const Field *b) {
    size_t i = 0;
    while (a->choices[i] && b->choices[i] && text_equal(a->choices[i], b->choices[i])) {
        i++;
    }
    return !a->choices[i];
}

/* Whether the bytes of one mean the same in the other, which spares nearly all states the walk. */
static bool can_copy(const Record *from, const Record *to) {
    bool can = from->size == to->size && from->field_count == to->field_count;
    for (size_t i = 0; can && i < from->field_count; i++) {
        const Field *a = &from->fields[i];
        const Field *b = &to->fields[i];
        can = a->type == b->type && a->offset == b->offset && a->size == b->size &&
              a->type != FIELD_ACTION && a->type != FIELD_BEHAVIOUR &&
              text_equal(a->name, b->name) &&
              (a->type != FIELD_CHOICE || have_same_choices(a, b)) &&
              (a->type != FIELD_LIST || can_copy(&a->item, &b->item));
    }
    return can;
}

static void carry_store(const Carrier *carrier, const World *world, const Store *from, Store *to) {
    const Record *record = &from->state.record;
    bool copies = can_copy(record, &to->state.record);
    const Store *forms = store_named(world, form_state.name);
    for (size_t i = 0; i < from->count; i++) {
        if (to->count == to->capacity) {
            lose(carrier, "more than %zu of the state '%s'", to->capacity, carrier->state);
            return;
        }
        if (to->state.of_form && !from->state.of_form &&
            store_find(forms, from->entities[i]) == SIZE_MAX) {
            lose(carrier, "the state '%s' of what has no form", carrier->state);
            continue;
        }
        size_t index = store_add(to, from->entities[i]);
        to->stamps[index].written = from->stamps[i].written;
        if (copies) {
            memcpy(store_item(to, index), store_item(from, i), record->size);
        } else {
            carry_record(carrier, record, store_item(from, i), &to->state.record,
                         store_item(to, index));
        }
    }
}

void states_carry(const World *from, World *to, TextBuffer *losses) {
    for (size_t i = 0; i < from->stores.count; i++) {
        const Store *store = from->stores.items[i];
        Carrier carrier = {to, store->state.name, losses};
        Store *successor = store->count ? store_named(to, store->state.name) : NULL;
        if (successor) {
            carry_store(&carrier, from, store, successor);
        } else if (store->count) {
            lose(&carrier, "the state '%s'", store->state.name);
        }
    }
}
