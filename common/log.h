/* One line an event, on standard error. Whatever the arguments hold is written as printable text.
 * Any thread may log. */
#pragma once

#include "common/error.h"

typedef enum { LOG_INFO, LOG_WARNING, LOG_ERROR } LogLevel;

typedef enum {
    LOG_PLAIN, /* the message alone, for whoever has just typed the command */
    LOG_TEXT,  /* TIME LEVEL EVENT NAME="VALUE"...: MESSAGE */
    LOG_JSON,  /* an object of time, level, event, message and the fields */
} LogFormat;

typedef struct {
    const char *name; /* not time, level, event or message */
    const char *text; /* NULL if it is a number */
    double number;
} LogField;

/* LOG_FIELDS({"name", .text = name}, {"players", .number = 3}) */
#define LOG_FIELDS(...) ((const LogField[]){__VA_ARGS__, {0}})

/* An event that programs may look for by its name, which is in snake_case. The message is a whole
 * sentence for people, and `fields`, which may be NULL, has its facts for programs. */
void log_event(LogLevel level, const char *event, const LogField *fields, const char *format, ...)
    PRINTF_LIKE(4);

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

/* Call these before a second thread logs. */
void log_set_format(LogFormat format);
/* Each line, with its end, then goes to that function. */
void log_set_output(void (*write_line)(const char *line));
