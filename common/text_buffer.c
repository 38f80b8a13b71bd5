#include "common/text_buffer.h"

#include <stdarg.h>
#include <stdio.h>

void text_append(TextBuffer *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    ARRAY_RESERVE(*text, text->count + length + 1);
    va_start(arguments, format);
    vsnprintf(text->items + text->count, length + 1, format, arguments);
    va_end(arguments);
    text->count += length;
}

void text_append_quoted(TextBuffer *text, const char *words) {
    text_append(text, "\"");
    for (const char *at = words; *at; at++) {
        /* YAML refuses U+FFFE and U+FFFF unless they are escaped. */
        if (at[0] == '\xef' && at[1] == '\xbf' && (at[2] == '\xbe' || at[2] == '\xbf')) {
            text_append(text, "\\uFFF%c", at[2] == '\xbe' ? 'E' : 'F');
            at += 2;
        } else if ((unsigned char)*at < ' ' || *at == '\x7f') {
            text_append(text, "\\u%04X", (unsigned)*at);
        } else {
            text_append(text, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
        }
    }
    text_append(text, "\"");
}

void text_append_value(TextBuffer *text, const char *syntax, const char *words) {
    text_append(text, "%s", syntax);
    text_append_quoted(text, words);
}
