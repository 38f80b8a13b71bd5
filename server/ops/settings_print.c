/* The table as --help and as the reference page, and the settings in force. */
#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "common/text.h"
#include "common/text_buffer.h"
#include "server/ops/settings_table.h"

enum { HELP_MARGIN = 29, HELP_WIDTH = 100, COMMENT_COLUMN = 40 };

static const char USAGE[] =
    "Usage: driftyard-server [OPTIONS]\n"
    "       driftyard-server COMMAND [OPTIONS]\n\n"
    "Hosts a game of Driftyard until Ctrl-C or SIGTERM. A setting such as --max-players may also\n"
    "be the variable DRIFTYARD_MAX_PLAYERS, or the key max_players in the file that --config\n"
    "names. A flag beats a variable, and a variable beats the file. --no-NAME turns a switch "
    "off.\n\n"
    "Commands, each with its own --help:\n"
    "  simulate                   run a scenario with no network\n"
    "  tournament                 play AI duels\n"
    "  history                    run a universe with no players\n"
    "  check-save                 inspect a saved universe\n"
    "  restore BACKUP             go back to a backup of one\n"
    "  replay                     run a recording again, and check it\n"
    "  health                     ask whether the server with these settings is ticking\n";

static const char PAGE_HEAD[] =
    "# The server's settings\n\n"
    "`driftyard-server --help-markdown` writes this page from the server's own table. A flag beats "
    "a variable, and a variable\nbeats a key in the file. [server.md](server.md#settings) says how "
    "each is written.\n";

static void append_meaning(TextBuffer *text, const Setting *setting) {
    text_append(text, "%s", setting->help);
    for (size_t i = 0; setting->choices && setting->choices[i]; i++) {
        text_append(text, "%s%s", i == 0 ? ": " : " or ", setting->choices[i]);
    }
    if (setting->kind == SETTING_LIST) {
        text_append(text, "; repeatable");
    }
}

static void print_wrapped(const char *text) {
    while (strlen(text) > HELP_WIDTH - HELP_MARGIN) {
        int length = HELP_WIDTH - HELP_MARGIN;
        while (length > 1 && text[length] != ' ') {
            length--;
        }
        printf("%.*s\n%*s", length, text, HELP_MARGIN, "");
        text += length + 1;
    }
    puts(text);
}

static void print_flag(const char *name, const char *argument, const char *meaning) {
    char call[SETTING_NAME_SIZE];
    snprintf(call, sizeof call, "--%s %s", name, argument ? argument : "");
    printf("  %-*s ", HELP_MARGIN - 3, call);
    print_wrapped(meaning);
}

void settings_print_help(void) {
    fputs(USAGE, stdout);
    for (const Setting *setting = settings_table; setting->name; setting++) {
        if (setting->heading) {
            printf("\n%s:\n", setting->heading);
        }
        TextBuffer meaning = {0};
        append_meaning(&meaning, setting);
        if (setting->initial || setting->otherwise) {
            text_append(&meaning, " (default: %s)",
                        setting->initial ? setting->initial : setting->otherwise);
        }
        print_flag(setting->name, setting->argument, meaning.items);
        free(meaning.items);
    }
    print_flag("help", NULL, "show this help");
    print_flag("help-markdown", NULL, "show the settings as a reference page");
    print_flag("version", NULL, "show the version");
}

static void print_code_cell(const char *code) {
    printf(code ? " `%s` |" : " |", code);
}

static void print_reference_row(const Setting *setting) {
    char name[SETTING_NAME_SIZE];
    printf("| `--%s%s%s` |", setting->name, setting->argument ? " " : "",
           setting->argument ? setting->argument : "");
    setting_variable(setting, name);
    print_code_cell(setting->weakest_source <= SOURCE_VARIABLE ? name : NULL);
    setting_key(setting, name);
    print_code_cell(setting->weakest_source <= SOURCE_FILE ? name : NULL);
    if (setting->initial) {
        print_code_cell(setting->initial);
    } else {
        const char *unset = setting->kind == SETTING_SWITCH ? "off" : "none";
        printf(" %s |", setting->otherwise ? setting->otherwise : unset);
    }
    TextBuffer meaning = {0};
    append_meaning(&meaning, setting);
    if (setting->kind == SETTING_INTEGER || setting->kind == SETTING_NUMBER) {
        text_append(&meaning, " (%.10g to %.10g)", setting->min, setting->max);
    } else if (setting->max > 0) {
        text_append(&meaning, " (up to %.0f bytes)", setting->max);
    }
    printf(" %s |\n", meaning.items);
    free(meaning.items);
}

void settings_print_reference(void) {
    fputs(PAGE_HEAD, stdout);
    for (const Setting *setting = settings_table; setting->name; setting++) {
        if (setting->heading) {
            printf(
                "\n## %s\n\n| Flag | Variable | Key | Default | Meaning |\n|---|---|---|---|---|\n",
                setting->heading);
        }
        print_reference_row(setting);
    }
}

/* Paths are made absolute, so that they mean the same in a file kept elsewhere. */
static json_t *text_json(const Setting *setting, const char *text) {
    if (setting->has_lines) {
        return json_string(text);
    }
    char path[PATH_SIZE];
    char printable[PATH_SIZE];
    if (setting->is_path) {
        platform_absolute_path(path, text);
    }
    text_copy_printable(printable, sizeof printable, setting->is_path ? path : text);
    return json_string(printable);
}

static json_t *list_json(const Setting *setting, const Words *words) {
    json_t *list = json_array();
    for (size_t i = 0; i < words->count; i++) {
        json_array_append_new(list, text_json(setting, words->items[i]));
    }
    return list;
}

/* JSON's readers round large numbers, so those go as text. */
static json_t *unsigned_json(uint64_t number) {
    return number < (1ULL << 53) ? json_integer((json_int_t)number)
                                 : json_sprintf("%" PRIu64, number);
}

static json_t *value_json(const Settings *settings, const Setting *setting) {
    const void *value = (const char *)settings + setting->offset;
    switch (setting->kind) {
    case SETTING_SWITCH:
        return json_boolean(*(const bool *)value);
    case SETTING_INTEGER:
        return json_integer(*(const int *)value);
    case SETTING_UNSIGNED:
        return unsigned_json(*(const uint64_t *)value);
    case SETTING_NUMBER:
        return json_real(*(const double *)value);
    case SETTING_TEXT:
        return text_json(setting, *(const char *const *)value);
    default:
        return list_json(setting, value);
    }
}

void setting_describe_origin(const Settings *settings, const Setting *setting,
                             char text[PATH_SIZE]) {
    SettingOrigin origin = setting_origin(settings, setting);
    for (const Setting *file = settings_table; file->name; file++) {
        bool holds_it = file->holds && text_equal(file->holds, setting->name);
        if (holds_it && *(const char *const *)((const char *)settings + file->offset)) {
            setting = file;
        }
    }
    char raw[PATH_SIZE] = "default";
    if (origin.source == SOURCE_FLAG) {
        snprintf(raw, sizeof raw, "--%s", setting->name);
    } else if (origin.source == SOURCE_VARIABLE) {
        setting_variable(setting, raw);
    } else if (origin.source == SOURCE_FILE) {
        snprintf(raw, sizeof raw, "%s:%d", settings->config, origin.line);
    }
    text_copy_printable(text, PATH_SIZE, raw);
}

/* JSON is YAML too, so a value is written the same way in both. */
static void print_line(const Setting *setting, const char *key, const json_t *value,
                       const char *source, bool is_hidden) {
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    int length = 0;
    if (is_hidden) {
        length = printf("# %s: (hidden)", key);
    } else if (json_is_null(value)) {
        length = printf("# %s: (%s)", key, setting->otherwise ? setting->otherwise : "none");
    } else {
        length = printf("%s: %s", key, text);
    }
    printf("%*s  # %s\n", length < COMMENT_COLUMN ? COMMENT_COLUMN - length : 0, "", source);
    free(text);
}

void settings_print(const Settings *settings) {
    json_t *all = json_object();
    for (const Setting *setting = settings_table; setting->name; setting++) {
        if (setting->weakest_source > SOURCE_FILE) {
            continue;
        }
        SettingOrigin origin = setting_origin(settings, setting);
        char key[SETTING_NAME_SIZE];
        char source[PATH_SIZE];
        setting_key(setting, key);
        setting_describe_origin(settings, setting, source);
        bool is_hidden = origin.has_value && setting->is_secret;
        json_t *value =
            origin.has_value && !is_hidden ? value_json(settings, setting) : json_null();
        if (!settings->prints_json) {
            print_line(setting, key, value, source, is_hidden);
        }
        json_object_set_new(
            all, key,
            json_pack("{so ss sb}", "value", value, "source", source, "hidden", is_hidden));
    }
    if (settings->prints_json) {
        json_dumpf(all, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
        putchar('\n');
    }
    json_decref(all);
}
