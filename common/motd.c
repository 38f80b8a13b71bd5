#include "common/motd.h"

#include <string.h>

#include "common/text.h"

static size_t break_length(const char *text) {
    if (!strncmp(text, "\r\n", 2) || !strncmp(text, "\\n", 2)) {
        return 2;
    }
    return *text == '\n';
}

static bool is_blank(const char *text) {
    while (*text == ' ' || *text == '\t' || break_length(text)) {
        text += break_length(text) ? break_length(text) : 1;
    }
    return !*text;
}

/* Returns the start of the next. */
static const char *copy_line(char *line, const char *text) {
    for (; *text && !break_length(text); text++) {
        *line++ = (char)(*text == '\t' ? ' ' : *text);
    }
    return text + break_length(text);
}

bool motd_parse(Motd *motd, const char *text, Error *error) {
    *motd = (Motd){0};
    if (text && strlen(text) > MOTD_BYTES) {
        return error_set(error, "is longer than the limit of %d bytes", MOTD_BYTES);
    }
    while (text && !is_blank(text)) {
        if (motd->count == MOTD_LINES) {
            return error_set(error, "has more than the limit of %d lines", MOTD_LINES);
        }
        char *line = motd->lines[motd->count++];
        text = copy_line(line, text);
        if (!text_is_printable(line, strlen(line))) {
            return error_set(error, "takes printable UTF-8 text, which its line %zu is not",
                             motd->count);
        }
    }
    return true;
}
