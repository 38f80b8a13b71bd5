#include "client/master/values.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"

Word number_word(double number, int digits) {
    Word word;
    double size = fabs(number);
    if (size >= 1e15) {
        snprintf(word.text, sizeof word.text, "%.*g", digits, number);
        return word;
    }
    int decimals = (int)clamp(digits - 1 - floor(log10(fmax(size, 1e-3))), 0, 9);
    size_t length = (size_t)snprintf(word.text, sizeof word.text, "%.*f", decimals, number);
    while (decimals > 0 && word.text[length - 1] == '0') {
        length--;
    }
    word.text[length - (word.text[length - 1] == '.')] = '\0';
    return text_equal(word.text, "-0") ? (Word){"0"} : word;
}

Word serial_word(int64_t serial) {
    Word word;
    snprintf(word.text, sizeof word.text, "%" PRId64, serial);
    return word;
}

Word vector_word(Vec3 vector) {
    Word word;
    snprintf(word.text, sizeof word.text, "[%.1f, %.1f, %.1f]", vector.x, vector.y, vector.z);
    return word;
}

const char *value_text(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

const char *member_text(const json_t *object, const char *key) {
    return value_text(json_object_get(object, key));
}

bool answer_is_ok(const json_t *answer) {
    return json_is_true(json_object_get(answer, "ok"));
}

Vec3 value_vector(const json_t *value) {
    return vec3_of(json_number_value(json_array_get(value, 0)),
                   json_number_value(json_array_get(value, 1)),
                   json_number_value(json_array_get(value, 2)));
}

json_t *vector_value(Vec3 vector) {
    return json_pack("[fff]", vector.x, vector.y, vector.z);
}

const json_t *value_find(const json_t *list, const char *key, const char *text) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (text_equal(member_text(json_array_get(list, i), key), text)) {
            return json_array_get(list, i);
        }
    }
    return NULL;
}

static void append_value(TextBuffer *out, const json_t *value, int digits);

static void append_items(TextBuffer *out, const json_t *list, int digits) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        text_append(out, "%s", i ? ", " : "");
        append_value(out, json_array_get(list, i), digits);
    }
}

static void append_members(TextBuffer *out, const json_t *object, int digits) {
    const char *separator = "";
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach((json_t *)object, key, member) {
        text_append(out, "%s%s: ", separator, key);
        append_value(out, member, digits);
        separator = ", ";
    }
}

static void append_value(TextBuffer *out, const json_t *value, int digits) {
    if (json_is_array(value)) {
        text_append(out, "[");
        append_items(out, value, digits);
        text_append(out, "]");
    } else if (json_is_object(value)) {
        text_append(out, "{");
        append_members(out, value, digits);
        text_append(out, "}");
    } else if (json_is_string(value)) {
        text_append_quoted(out, json_string_value(value));
    } else if (json_is_real(value)) {
        text_append(out, "%s", number_word(json_real_value(value), digits).text);
    } else if (json_is_integer(value)) {
        text_append(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else {
        text_append(out, "%s",
                    json_is_true(value)    ? "true"
                    : json_is_false(value) ? "false"
                                           : "null");
    }
}

char *value_spell(const json_t *value, bool is_vector, int digits) {
    TextBuffer out = {0};
    text_append(&out, "%s", value_text(value));
    if (is_vector && json_is_array(value)) {
        append_items(&out, value, digits);
    } else if (!json_is_string(value)) {
        append_value(&out, value, digits);
    }
    size_t size = strlen(out.items) + 1;
    char *printable = memory_new(size, 1);
    text_copy_printable(printable, size, out.items);
    free(out.items);
    return printable;
}

char *value_exactly(const json_t *value) {
    if (json_is_string(value)) {
        return memory_copy_text(json_string_value(value));
    }
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return text ? text : memory_copy_text("null");
}

Vec3 rotation_value(Quat rotation) {
    Mat3 m = mat3_from_quat(rotation);
    double level = hypot(m.row[0].x, m.row[1].x);
    double y = degrees(atan2(-m.row[2].x, level));
    if (level < 1e-7) { /* X and Z are then the same axis */
        return vec3_of(degrees(atan2(-m.row[1].z, m.row[1].y)), y, 0);
    }
    return vec3_of(degrees(atan2(m.row[2].y, m.row[2].z)), y,
                   degrees(atan2(m.row[1].x, m.row[0].x)));
}
