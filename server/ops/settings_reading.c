#include "server/ops/settings_reading.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "common/document.h"
#include "common/files.h"
#include "common/text.h"

enum { LARGEST_SECRET_FILE = 4096 };

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

typedef union {
    bool is_on;
    int integer;
    uint64_t unsigned_integer;
    double number;
} Value;

void reading_complain(Reading *reading, LogLevel level, const char *format, ...) {
    reading->has_failed |= level == LOG_ERROR;
    /* Warnings leave room for the error that stops the start. */
    if (reading->complaint_count >= (level == LOG_ERROR ? MAX_COMPLAINTS : MAX_COMPLAINTS / 2)) {
        return;
    }
    Complaint *complaint = &reading->complaints[reading->complaint_count++];
    complaint->level = level;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint->error.message, sizeof complaint->error.message, format, arguments);
    va_end(arguments);
}

bool settings_blame(const Settings *settings, const char *name, Error *error) {
    const Setting *setting = setting_find(name);
    char source[PATH_SIZE];
    setting_describe_origin(settings, setting, source);
    return setting_origin(settings, setting).source != SOURCE_DEFAULT &&
           error_set(error, "%s: %s", source, error->message);
}

void reading_blame(Reading *reading, const char *name, Error *error) {
    settings_blame(reading->settings, name, error);
    reading_complain(reading, LOG_ERROR, "%s", error->message);
}

const char *settings_keep(Settings *settings, const char *text) {
    char *copy = memory_copy_text(text);
    ARRAY_PUSH(settings->texts, copy);
    return copy;
}

static bool parse_switch(const char *text, bool *is_on, Error *error) {
    *is_on = text_equal(text, "1");
    return *is_on || text_equal(text, "0") ||
           node_bool(&(Node){.file = "", .text = text}, is_on, error) ||
           error_set(error, "takes true or false, not '%.80s'", text);
}

static bool parse_number(const Setting *setting, const char *text, Value *value, Error *error) {
    Node node = {.file = "", .text = text};
    bool is_whole = setting->kind == SETTING_INTEGER;
    bool ok =
        is_whole ? node_integer(&node, (int)setting->min, (int)setting->max, &value->integer, error)
                 : node_number(&node, setting->min, setting->max, &value->number, error);
    return ok || error_set(error, "takes a %s from %.10g to %.10g, not '%.80s'",
                           is_whole ? "whole number" : "number", setting->min, setting->max, text);
}

static bool parse_unsigned(const char *text, uint64_t *number, Error *error) {
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return (!errno && text[0] && !text[strspn(text, "0123456789")]) ||
           error_set(error, "takes a whole number from 0 to 2^64 - 1, not '%.80s'", text);
}

static bool check_choice(const char *const *choices, const char *text, Error *error) {
    error_set(error, "takes");
    for (size_t i = 0; choices[i]; i++) {
        if (text_equal(choices[i], text)) {
            return true;
        }
        error_set(error, "%s%s %s", error->message, i == 0 ? "" : " or", choices[i]);
    }
    return error_set(error, "%s, not '%.80s'", error->message, text);
}

/* No complaint quotes the text, which may be a secret. */
static bool check_text(const Setting *setting, const char *text, Error *error) {
    size_t length = strlen(text);
    size_t longest = setting->max > 0 ? (size_t)setting->max : PATH_SIZE / 2;
    if (length == 0) {
        bool needs_one = setting->initial || (setting->is_path && setting->otherwise);
        return !needs_one || error_set(error, "needs a value: %s", setting->argument);
    }
    if (length > longest) {
        return error_set(error, "is longer than the limit of %zu bytes", longest);
    }
    if (!setting->is_path && !setting->has_lines && !text_is_printable(text, length)) {
        return error_set(error, "takes one line of printable UTF-8 text");
    }
    return (!setting->choices || check_choice(setting->choices, text, error)) &&
           (!setting->check || setting->check(text, error));
}

static bool parse(const Setting *setting, const char *text, Value *value, Error *error) {
    switch (setting->kind) {
    case SETTING_SWITCH:
        return parse_switch(text, &value->is_on, error);
    case SETTING_INTEGER:
    case SETTING_NUMBER:
        return parse_number(setting, text, value, error);
    case SETTING_UNSIGNED:
        return parse_unsigned(text, &value->unsigned_integer, error);
    default:
        return check_text(setting, text, error);
    }
}

static void *member(Settings *settings, const Setting *setting) {
    return (char *)settings + setting->offset;
}

static bool store(Settings *settings, const Setting *setting, const char *text, Value value,
                  Error *error) {
    void *out = member(settings, setting);
    Words *list = out;
    switch (setting->kind) {
    case SETTING_SWITCH:
        *(bool *)out = value.is_on;
        break;
    case SETTING_INTEGER:
        *(int *)out = value.integer;
        break;
    case SETTING_UNSIGNED:
        *(uint64_t *)out = value.unsigned_integer;
        break;
    case SETTING_NUMBER:
        *(double *)out = value.number;
        break;
    case SETTING_TEXT:
        *(const char **)out = text[0] ? settings_keep(settings, text) : NULL;
        break;
    case SETTING_LIST:
        if (!text[0]) {
            list->count = 0;
        } else if (list->count == MAX_WORDS) {
            return error_set(error, "has more than the limit of %d items", MAX_WORDS);
        } else {
            list->items[list->count++] = settings_keep(settings, text);
        }
    }
    return true;
}

void reading_take(Reading *reading, const Mention *mention, const char *text) {
    const Setting *setting = mention->setting;
    SettingOrigin *origin = &reading->settings->origins[setting - settings_table];
    char tidy[PATH_SIZE];
    if (setting->is_tidied) {
        text_copy_printable(tidy, (size_t)setting->max + 1, text);
        if (!text_equal(tidy, text)) {
            reading_complain(reading, LOG_WARNING,
                             "%s is held to one printable line of %.0f bytes: '%s'", mention->label,
                             setting->max, tidy);
        }
        text = tidy;
    }
    Value value = {0};
    Error error;
    bool ok = parse(setting, text, &value, &error);
    if (ok && mention->source >= origin->source) {
        *origin = (SettingOrigin){mention->source, mention->line, .has_value = text[0] != '\0'};
        ok = store(reading->settings, setting, text, value, &error);
    }
    if (!ok) {
        reading_complain(reading, LOG_ERROR, "%s %s", mention->label, error.message);
    }
}

void reading_take_items(Reading *reading, const Mention *mention, const char *text) {
    const Setting *setting = mention->setting;
    if (setting->kind != SETTING_LIST || !text[0] ||
        (setting->is_path && mention->source != SOURCE_VARIABLE)) {
        reading_take(reading, mention, text);
        return;
    }
    char *copy = memory_copy_text(text);
    for (char *item = strtok(copy, ",\r\n"); item; item = strtok(NULL, ",\r\n")) {
        item += strspn(item, " ");
        for (size_t end = strlen(item); end > 0 && item[end - 1] == ' '; end--) {
            item[end - 1] = '\0';
        }
        if (item[0]) {
            reading_take(reading, mention, item);
        }
    }
    free(copy);
}

void reading_drop_line_end(char *text) {
    for (size_t end = strlen(text); end > 0 && strchr("\r\n", text[end - 1]); end--) {
        text[end - 1] = '\0';
    }
}

/* The file's one line, without what editors put around it. */
static bool read_secret(Settings *settings, const Setting *secret, const char *path, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, LARGEST_SECRET_FILE, &size, error);
    if (!bytes) {
        return false;
    }
    while (size > 0 && (bytes[size - 1] == '\n' || bytes[size - 1] == '\r')) {
        bytes[--size] = '\0';
    }
    size_t mark = strlen(BYTE_ORDER_MARK);
    const char *text = bytes + (strncmp(bytes, BYTE_ORDER_MARK, mark) == 0 ? mark : 0);
    bool ok = false;
    if (strlen(bytes) != size) {
        error_set(error, "%s:1: it holds a NUL byte, as UTF-16 does; save it as UTF-8 text", path);
    } else if (!text[0]) {
        error_set(error, "%s:1: the file is empty", path);
    } else if (!check_text(secret, text, error)) {
        error_set(error, "%s:1: the %s %s", path, secret->name, error->message);
    } else {
        ok = store(settings, secret, text, (Value){0}, error);
    }
    free(bytes);
    return ok;
}

/* A secret and its file are one setting: the stronger source has its way. */
static void open_secret(Reading *reading, const Setting *file, const Setting *secret) {
    SettingOrigin *of_file = &reading->settings->origins[file - settings_table];
    SettingOrigin *of_secret = &reading->settings->origins[secret - settings_table];
    const char **path = member(reading->settings, file);
    Error error;
    if (!*path || of_file->source < of_secret->source) {
        *path = NULL;
        *of_file = (SettingOrigin){0};
    } else if (of_file->source == of_secret->source && of_secret->has_value) {
        reading_complain(reading, LOG_ERROR, "both %s and %s are set; keep one", secret->name,
                         file->name);
    } else if (read_secret(reading->settings, secret, *path, &error)) {
        *of_secret = *of_file;
    } else {
        reading_blame(reading, file->name, &error);
    }
}

void reading_open_secrets(Reading *reading) {
    for (const Setting *setting = settings_table; setting->name; setting++) {
        if (setting->holds) {
            open_secret(reading, setting, setting_find(setting->holds));
        }
    }
}
