#include "common/log.h"

#include <jansson.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "common/platform.h"
#include "common/text.h"
#include "common/text_buffer.h"

enum { LONGEST_TEXT = 1024 };

typedef struct {
    LogLevel level;
    const char *name; /* NULL if it is only a message */
    const LogField *fields;
    char time[TIMESTAMP_SIZE];
    char message[LONGEST_TEXT];
} Event;

static const char *const level_names[] = {"info", "warning", "error"};
static LogFormat chosen_format;

static void write_to_stderr(const char *line) {
    fputs(line, stderr);
}

static void (*output)(const char *line) = write_to_stderr;

void log_set_output(void (*write_line)(const char *line)) {
    output = write_line;
}

void log_set_format(LogFormat format) {
    chosen_format = format;
}

/* The message comes last, so that nothing in it can pass for a field. */
static void append_text(TextBuffer *line, const Event *event) {
    text_append(line, "%s %s", event->time, level_names[event->level]);
    if (event->name) {
        text_append(line, " %s", event->name);
    }
    for (const LogField *field = event->fields; field && field->name; field++) {
        text_append(line, " %s=", field->name);
        if (field->text) {
            char text[LONGEST_TEXT];
            text_copy_printable(text, sizeof text, field->text);
            text_append_quoted(line, text);
        } else {
            text_append(line, "%.15g", field->number);
        }
    }
    text_append(line, ": %s\n", event->message);
}

static json_t *field_json(const LogField *field) {
    if (field->text) {
        char text[LONGEST_TEXT];
        text_copy_printable(text, sizeof text, field->text);
        return json_string(text);
    }
    bool is_whole = fabs(field->number) < 1e15 && field->number == floor(field->number);
    return is_whole ? json_integer((json_int_t)field->number) : json_real(field->number);
}

static void append_json(TextBuffer *line, const Event *event) {
    json_t *object =
        json_pack("{ss ss ss ss}", "time", event->time, "level", level_names[event->level], "event",
                  event->name ? event->name : "message", "message", event->message);
    for (const LogField *field = event->fields; field && field->name; field++) {
        if (!json_object_get(object, field->name)) {
            json_object_set_new(object, field->name, field_json(field));
        }
    }
    char *text = json_dumps(object, JSON_COMPACT | JSON_REAL_PRECISION(15));
    text_append(line, "%s\n", text ? text : "{}");
    free(text);
    json_decref(object);
}

static void write_event(Event *event, const char *format, va_list arguments) {
    char raw[LONGEST_TEXT];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_copy_printable(event->message, sizeof event->message, raw);
    platform_timestamp(event->time);
    TextBuffer line = {0};
    if (chosen_format == LOG_JSON) {
        append_json(&line, event);
    } else if (chosen_format == LOG_TEXT) {
        append_text(&line, event);
    } else if (event->level == LOG_INFO) {
        text_append(&line, "%s\n", event->message);
    } else {
        text_append(&line, "%s: %s\n", level_names[event->level], event->message);
    }
    output(line.items);
    free(line.items);
}

void log_event(LogLevel level, const char *event, const LogField *fields, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_event(&(Event){.level = level, .name = event, .fields = fields}, format, arguments);
    va_end(arguments);
}

void log_info(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_event(&(Event){.level = LOG_INFO}, format, arguments);
    va_end(arguments);
}

void log_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_event(&(Event){.level = LOG_WARNING}, format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_event(&(Event){.level = LOG_ERROR}, format, arguments);
    va_end(arguments);
}
