/* Users' text: keeping it printable, and guessing what a misspelt name meant. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool text_equal(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending);

/* Copies whole characters while they fit in `size` bytes with the final zero. Invalid UTF-8, and
 * characters that control a terminal, break a line or reverse its direction, become '?'. */
void text_copy_printable(char *out, size_t size, const char *text);
/* Whether text_copy_printable would leave these bytes as they are. */
bool text_is_printable(const char *bytes, size_t length);

/* Finds the known name nearest to a wrong one. Start from {.wrong = name}, then offer each. */
typedef struct {
    const char *wrong;
    size_t best_distance;
    char hint[96]; /* "; did you mean 'x'?", or empty: made to end an error message */
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *known);
