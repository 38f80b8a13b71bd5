/* Failures that a user must hear about travel as a sentence, filled in where they happen. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char message[640]; /* one line of printable UTF-8 */
} Error;

/* Sets the message and returns false, for `return error_set(error, ...)`. The arguments may
 * include the error's own message. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
