#include "common/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/text.h"

static void log_line(const char *prefix, const char *format, va_list arguments) {
    char raw[1024];
    char line[sizeof raw];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_copy_printable(line, sizeof line, raw);
    fprintf(stderr, "%s%s\n", prefix, line);
}

void log_info(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_line("", format, arguments);
    va_end(arguments);
}

void log_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_line("warning: ", format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_line("error: ", format, arguments);
    va_end(arguments);
}
