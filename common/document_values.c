/* Reads typed values from a document's nodes. */
#include "common/document.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/lookalikes.h"
#include "common/memory.h"
#include "common/text.h"

static const char COMMA_HINT[] = "; write decimals with a point, and no comma inside a number";

bool node_fail(const Node *node, Error *error, const char *format, ...) {
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    /* A very long path loses its start, so that the cause still fits. */
    size_t length = strlen(node->file);
    size_t cut = length > sizeof cause / 2 ? length - sizeof cause / 2 : 0;
    const char *hint = lookalike_hint(node->key ? node->key : "");
    hint = hint[0] || node->is_quoted || !node->text ? hint : lookalike_hint(node->text);
    char *guess = hint[0] ? strstr(cause, "; did you mean") : NULL;
    if (guess) {
        *guess = '\0';
    }
    return error_set(error, "%s%s:%d: %s%s", cut ? "..." : "", node->file + cut, node->line, cause,
                     hint);
}

static const char *spacing_hint(const char *text, const char *otherwise) {
    return strchr(text, ':') && !lookalike_hint(text)[0] ? "; put a space after the colon"
                                                         : otherwise;
}

/* "'density' must be a number, not 'heavy'" */
static bool fail_expected(const Node *node, const char *expected, const char *hint, Error *error) {
    char subject[80] = "this";
    char found[80] = "nothing";
    if (node->key) {
        snprintf(subject, sizeof subject, "'%.60s'", node->key);
    }
    if (node->kind != NODE_SCALAR) {
        snprintf(found, sizeof found, "a %s", node->kind == NODE_LIST ? "list" : "map");
    } else if (node->text[0]) {
        snprintf(found, sizeof found, "'%.60s'", node->text);
    }
    return node_fail(node, error, "%s must be %s, not %s%s", subject, expected, found, hint);
}

bool node_is_empty(const Node *node) {
    return !node || (node->kind == NODE_SCALAR && !node->text[0]);
}

size_t node_count(const Node *node) {
    return node ? node->count : 0;
}

const Node *node_find(const Node *map, const char *key) {
    for (size_t i = 0; map && map->kind == NODE_MAP && i < map->count; i++) {
        if (text_equal(map->items[i].key, key)) {
            return &map->items[i];
        }
    }
    return NULL;
}

bool node_require(const Node *map, const char *key, Error *error) {
    if (!map) {
        return error_set(error, "the key '%s' is missing", key);
    }
    return node_find(map, key) || node_fail(map, error, "the key '%s' is missing", key);
}

/* -1 if it is not among them; then the suggestion holds the nearest. */
static int find_word(const char *const *words, Suggestion *suggestion) {
    for (int i = 0; words[i]; i++) {
        if (text_equal(words[i], suggestion->wrong)) {
            return i;
        }
    }
    for (int i = 0; words[i]; i++) {
        suggestion_offer(suggestion, words[i]);
    }
    return -1;
}

static void list_words(const char *const *words, char *out, size_t size) {
    size_t used = 0;
    out[0] = '\0';
    for (size_t i = 0; words[i] && used < size; i++) {
        const char *separator = i == 0 ? "" : (words[i + 1] ? ", " : " or ");
        used += (size_t)snprintf(out + used, size - used, "%s%s", separator, words[i]);
    }
}

static bool fail_key(const Node *value, const char *const *keys, const char *hint, Error *error) {
    /* `{fill: 0,5}` reads as the keys "fill" and "5". */
    bool split_number = isdigit((unsigned char)value->key[0]) && node_is_empty(value);
    hint = split_number ? COMMA_HINT : spacing_hint(value->key, hint);
    char known[256];
    list_words(keys, known, sizeof known);
    return node_fail(value, error, "unknown key '%.80s'%s%s", value->key,
                     hint[0] ? hint : "; expected ", hint[0] ? "" : known);
}

bool node_expect_map(const Node *node, const char *const *keys, Error *error) {
    if (node_is_empty(node)) {
        return true;
    }
    if (node->kind != NODE_MAP) {
        const char *hint = spacing_hint(node->text, "");
        return fail_expected(node, "a map of 'key: value' pairs", hint, error);
    }
    for (size_t i = 0; keys && !node->is_open && i < node->count; i++) {
        Suggestion suggestion = {.wrong = node->items[i].key};
        if (find_word(keys, &suggestion) < 0) {
            return fail_key(&node->items[i], keys, suggestion.hint, error);
        }
    }
    return true;
}

bool node_expect_list(const Node *node, size_t max_count, Error *error) {
    if (node_is_empty(node)) {
        return true;
    }
    if (node->kind != NODE_LIST) {
        const char *hint =
            node->kind == NODE_MAP ? "; start each item with '- '" : "; put it in [brackets]";
        return fail_expected(node, "a list", hint, error);
    }
    return node->count <= max_count ||
           node_fail(node, error, "'%s' has %zu items, more than the limit of %zu",
                     node->key ? node->key : "this list", node->count, max_count);
}

bool node_bool(const Node *node, bool *out, Error *error) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "n", "y"};
    if (!node) {
        return true;
    }
    char lower[8] = "";
    for (size_t i = 0; node->text[i] && i + 1 < sizeof lower; i++) {
        lower[i] = (char)tolower((unsigned char)node->text[i]);
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equal(lower, words[i])) {
            *out = i % 2 == 1;
            return true;
        }
    }
    return fail_expected(node, "true or false", "", error);
}

/* Decimal only, so 090 is ninety, and NaN and infinity are no numbers. */
static bool parse_number(const char *text, double *number) {
    char digits[128];
    size_t length = 0;
    for (const char *at = text; *at; at++) {
        if (length + 1 == sizeof digits || !strchr("0123456789+-.eE_ ", *at)) {
            return false;
        }
        if (*at != '_' || length == 0) {
            digits[length++] = *at;
        }
    }
    digits[length] = '\0';
    char *end = NULL;
    *number = strtod(digits, &end);
    return end != digits && !end[strspn(end, " ")] && isfinite(*number);
}

static const char *number_hint(const char *text) {
    if (strchr(text, ',')) {
        return COMMA_HINT;
    }
    char *rest = NULL;
    strtod(text, &rest);
    bool has_more = rest != text && *rest && !lookalike_hint(text)[0];
    return has_more ? "; write it alone, with no unit and no gaps" : spacing_hint(text, "");
}

bool node_number(const Node *node, double min, double max, double *out, Error *error) {
    if (!node) {
        return true;
    }
    double number = 0;
    if (!parse_number(node->text, &number)) {
        return fail_expected(node, "a finite number", number_hint(node->text), error);
    }
    if (number < min || number > max) {
        char range[80];
        snprintf(range, sizeof range, "from %.10g to %.10g", min, max);
        return fail_expected(node, range, "", error);
    }
    *out = number;
    return true;
}

bool node_integer(const Node *node, int min, int max, int *out, Error *error) {
    if (!node) {
        return true;
    }
    double number = 0;
    if (!node_number(node, min, max, &number, error)) {
        return false;
    }
    if (number != floor(number)) {
        return fail_expected(node, "a whole number", "", error);
    }
    *out = (int)number;
    return true;
}

bool node_numbers(const Node *node, size_t count, double min, double max, double *out,
                  Error *error) {
    if (!node) {
        return true;
    }
    if (node->kind != NODE_LIST) {
        char expected[64];
        snprintf(expected, sizeof expected, "a list of %zu numbers in brackets", count);
        return fail_expected(node, expected, "", error);
    }
    if (node->count != count) {
        return node_fail(node, error, "'%s' must have %zu numbers, not %zu%s",
                         node->key ? node->key : "this list", count, node->count,
                         node->count > count ? COMMA_HINT : "; put commas between them");
    }
    for (size_t i = 0; i < count; i++) {
        Node item = node->items[i];
        item.key = node->key;
        if (!node_number(&item, min, max, &out[i], error)) {
            return false;
        }
    }
    return true;
}

bool node_vec3(const Node *node, double limit, Vec3 *out, Error *error) {
    if (!node) {
        return true;
    }
    double numbers[3] = {0};
    if (!node_numbers(node, 3, -limit, limit, numbers, error)) {
        return false;
    }
    *out = vec3_of(numbers[0], numbers[1], numbers[2]);
    return true;
}

bool node_text(const Node *node, char *out, size_t size, Error *error) {
    if (!node) {
        return true;
    }
    size_t length = strlen(node->text);
    /* The block styles, > and |, end their text with a line break. */
    while (length > 0 && node->text[length - 1] == '\n') {
        length--;
    }
    if (node->kind != NODE_SCALAR || !text_is_printable(node->text, length)) {
        return fail_expected(node, "one line of printable text", "", error);
    }
    if (length >= size) {
        return node_fail(node, error, "'%s' is longer than the limit of %zu bytes",
                         node->key ? node->key : "this text", size - 1);
    }
    memcpy(out, node->text, length);
    out[length] = '\0';
    return true;
}

bool node_choice(const Node *node, const char *const *choices, int *out, Error *error) {
    if (!node) {
        return true;
    }
    Suggestion suggestion = {.wrong = node->text};
    int index = find_word(choices, &suggestion);
    if (index < 0) {
        char known[256];
        list_words(choices, known, sizeof known);
        return fail_expected(node, known, suggestion.hint, error);
    }
    *out = index;
    return true;
}
