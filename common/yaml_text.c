#include "common/yaml_text.h"

#include <jansson.h>
#include <string.h>

static void append(YamlText *text, const char *more) {
    size_t length = strlen(more);
    ARRAY_RESERVE(*text, text->count + length + 1);
    memcpy(text->items + text->count, more, length + 1);
    text->count += length;
}

/* A JSON string is also a YAML one. */
void yaml_text_add(YamlText *text, const char *syntax, const char *value) {
    append(text, syntax);
    if (value) {
        json_t *string = json_string(value);
        char *quoted = json_dumps(string, JSON_ENCODE_ANY);
        append(text, quoted);
        free(quoted);
        json_decref(string);
    }
}
