#include "assets/pipeline/import/properties.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/document.h"
#include "common/memory.h"
#include "common/text.h"

json_t *property_find(const json_t *properties, const char *key) {
    const char *name = NULL;
    json_t *value = NULL;
    size_t length = strlen(key);
    json_object_foreach((json_t *)properties, name, value) {
        name += strspn(name, " ");
        if (strncasecmp(name, key, length) == 0 && !name[length + strspn(name + length, " ")]) {
            return value;
        }
    }
    return NULL;
}

/* A comma is refused: it is a point to some people, and parts thousands for others. */
static bool parse_number(const char *text, const char *unit, double *number) {
    char packed[64] = "";
    size_t length = 0;
    for (; *text && length + 1 < sizeof packed; text++) {
        if (!strchr(" _" NO_BREAK_SPACE, *text)) {
            packed[length++] = *text;
        }
    }
    char *rest = NULL;
    *number = strtod(packed, &rest);
    if (rest == packed || *text) {
        return false;
    }
    if (unit && *rest && strchr("kKM", *rest) && strcasecmp(rest, unit) != 0) {
        *number *= *rest++ == 'M' ? 1e6 : 1e3;
    }
    return isfinite(*number) && (!*rest || (unit && strcasecmp(rest, unit) == 0));
}

static bool refuse(const json_t *value, const char *owner, const char *key, const char *wanted,
                   Error *error) {
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    error_set(error, "the property '%s' of '%.80s' is %.60s, and must be %s", key, owner, text,
              wanted);
    free(text);
    return false;
}

bool property_number(const json_t *properties, const char *owner, const char *key, const char *unit,
                     double *out, Error *error) {
    const json_t *value = property_find(properties, key);
    if (json_is_number(value)) {
        *out = json_number_value(value);
        return true;
    }
    return !value || (json_is_string(value) && parse_number(json_string_value(value), unit, out)) ||
           refuse(value, owner, key, "a number with no commas, such as 1500 or 0.5", error);
}

bool property_truth(const json_t *properties, const char *owner, const char *key, bool *out,
                    Error *error) {
    static const char *const words[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    const json_t *value = property_find(properties, key);
    if (json_is_number(value) || json_is_boolean(value)) {
        *out = json_is_true(value) || json_number_value(value) != 0;
        return true;
    }
    for (size_t i = 0; json_is_string(value) && i < COUNT_OF(words); i++) {
        if (strcasecmp(json_string_value(value), words[i]) == 0) {
            *out = i % 2;
            return true;
        }
    }
    return !value || refuse(value, owner, key, "1 or 0", error);
}

bool property_text(const json_t *properties, const char *owner, const char *key, char *out,
                   size_t size, Error *error) {
    const json_t *value = property_find(properties, key);
    const char *text = json_string_value(value);
    if (!text) {
        return !value || refuse(value, owner, key, "text", error);
    }
    text_copy_printable(out, size, text + strspn(text, " "));
    for (size_t length = strlen(out); length > 0 && out[length - 1] == ' '; length--) {
        out[length - 1] = '\0';
    }
    return true;
}
