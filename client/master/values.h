/* Values as the editing commands give them, in JSON, and as people and those commands read them. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "common/math3d.h"
#include "common/text_buffer.h"

/* A short text, to use within the expression that made it. */
typedef struct {
    char text[96];
} Word;

/* With about that many digits, and an exponent only if it is huge. */
Word number_word(double number, int digits);
Word serial_word(int64_t serial);
/* "[x, y, z]", to a tenth. */
Word vector_word(Vec3 vector);

/* "" unless it is a string. */
const char *value_text(const json_t *value);
const char *member_text(const json_t *object, const char *key);
bool answer_is_ok(const json_t *answer);
Vec3 value_vector(const json_t *value);
json_t *vector_value(Vec3 vector);
/* The item of a list of objects whose `key` is that text, or NULL. */
const json_t *value_find(const json_t *list, const char *key, const char *text);

/* YAML on one line, with numbers of that many digits. The caller frees it. A vector's brackets are
 * left off, and a text is as it is. */
char *value_spell(const json_t *value, bool is_vector, int digits);
/* What `set` takes to make a field exactly so. The caller frees it. */
char *value_exactly(const json_t *value);
/* The degrees that quat_from_degrees takes. */
Vec3 rotation_value(Quat rotation);
