/* Text that grows as it is written. */
#pragma once

#include "common/error.h"
#include "common/memory.h"

/* All zeros is an empty one. Once written to, `items` ends with a zero; release it with free(). */
typedef ARRAY(char) TextBuffer;

void text_append(TextBuffer *text, const char *format, ...) PRINTF_LIKE(2);
/* As a quoted YAML scalar. */
void text_append_quoted(TextBuffer *text, const char *words);
/* Adds `syntax` as it is, and then `words` in quotes. */
void text_append_value(TextBuffer *text, const char *syntax, const char *words);
