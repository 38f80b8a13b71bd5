#include "common/text.h"

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_SUGGESTION = 64 };

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    size_t ending_length = strlen(ending);
    return length >= ending_length && text_equal(text + length - ending_length, ending);
}

static bool is_printable(uint32_t point) {
    bool control = point < 0x20 || (point >= 0x7f && point < 0xa0);
    bool layout = (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
    bool invalid = (point >= 0xd800 && point < 0xe000) || point > 0x10ffff;
    return !control && !layout && !invalid;
}

/* The length in bytes of the printable character at `bytes`, or 0 if there is none. */
static size_t printable_length(const char *bytes, size_t available) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)bytes[0];
    size_t length = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (length > available || (lead & 0xc0) == 0x80 || lead >= 0xf8) {
        return 0;
    }
    uint32_t point = length == 1 ? lead : lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        uint32_t next = (unsigned char)bytes[i];
        if ((next & 0xc0) != 0x80) {
            return 0;
        }
        point = point << 6 | (next & 0x3f);
    }
    return point >= smallest[length] && is_printable(point) ? length : 0;
}

void text_copy_printable(char *out, size_t size, const char *text) {
    const char *end = text + strlen(text);
    size_t used = 0;
    while (text < end) {
        size_t length = printable_length(text, (size_t)(end - text));
        size_t step = length ? length : 1;
        if (used + step >= size) {
            break;
        }
        memcpy(out + used, length ? text : "?", step);
        used += step;
        text += step;
    }
    out[used] = '\0';
}

bool text_is_printable(const char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        size_t step = printable_length(bytes + at, length - at);
        if (step == 0) {
            return false;
        }
        at += step;
    }
    return true;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Levenshtein distance, ignoring case. `known` is at most LONGEST_SUGGESTION bytes. */
static size_t edit_distance(const char *wrong, const char *known) {
    size_t length = strlen(known);
    size_t costs[LONGEST_SUGGESTION + 1];
    for (size_t j = 0; j <= length; j++) {
        costs[j] = j;
    }
    for (size_t i = 0; wrong[i] && i < LONGEST_SUGGESTION; i++) {
        size_t diagonal = costs[0]++;
        for (size_t j = 1; j <= length; j++) {
            bool same = tolower((unsigned char)wrong[i]) == tolower((unsigned char)known[j - 1]);
            size_t cost = smaller(smaller(costs[j], costs[j - 1]) + 1, diagonal + !same);
            diagonal = costs[j];
            costs[j] = cost;
        }
    }
    return costs[length];
}

void suggestion_offer(Suggestion *suggestion, const char *known) {
    if (strlen(known) > LONGEST_SUGGESTION) {
        return;
    }
    size_t distance = edit_distance(suggestion->wrong, known);
    size_t length = strlen(known);
    bool has_ending =
        strncmp(suggestion->wrong, known, length) == 0 && suggestion->wrong[length] == '.';
    bool related = distance <= 2 || 2 * distance <= length + 1 || has_ending ||
                   (strlen(suggestion->wrong) > 2 && strstr(known, suggestion->wrong));
    if (related && (!suggestion->hint[0] || distance < suggestion->best_distance)) {
        suggestion->best_distance = distance;
        /* macOS stores an accent as a mark after its letter, which looks the same and is not. */
        snprintf(suggestion->hint, sizeof suggestion->hint,
                 strchr(known, '\xcc') ? "; rename '%s' without accents" : "; did you mean '%s'?",
                 known);
    }
}
