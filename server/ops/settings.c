/* The three sources of settings, read from the strongest to the weakest. */
#include "server/ops/settings.h"

#include <sodium.h>
#include <string.h>

#include "common/document.h"
#include "common/packs_survey.h"
#include "common/platform_files.h"
#include "common/text.h"
#include "common/text_buffer.h"
#include "server/host/saving.h"
#include "server/ops/settings_reading.h"

static void answer_standard_flags(const char *word) {
    if (text_equal(word, "--help") || text_equal(word, "-h")) {
        settings_print_help();
    } else if (text_equal(word, "--help-markdown")) {
        settings_print_reference();
    } else if (text_equal(word, "--version")) {
        printf("driftyard-server %s\n", DRIFTYARD_VERSION);
    } else {
        return;
    }
    exit(EXIT_SUCCESS);
}

static const Setting *find_flag(Reading *reading, const char *flag, bool *is_negated) {
    Suggestion suggestion = {.wrong = flag};
    for (const Setting *setting = settings_table; setting->name; setting++) {
        char known[SETTING_NAME_SIZE];
        snprintf(known, sizeof known, "--no-%s", setting->name);
        *is_negated = setting->kind == SETTING_SWITCH && text_equal(flag, known);
        snprintf(known, sizeof known, "--%s", setting->name);
        if (*is_negated || text_equal(flag, known)) {
            return setting;
        }
        suggestion_offer(&suggestion, known);
    }
    reading_complain(reading, LOG_ERROR, "unknown option '%s'%s", flag, suggestion.hint);
    return NULL;
}

/* Returns how many words it used. `next` is NULL at the end. */
static int take_flag(Reading *reading, const char *word, const char *next) {
    char flag[SETTING_NAME_SIZE];
    snprintf(flag, sizeof flag, "%.*s", (int)strcspn(word, "="), word);
    const char *equals = strchr(word, '=');
    bool is_negated = false;
    Mention mention = {find_flag(reading, flag, &is_negated), SOURCE_FLAG, .label = flag};
    if (!mention.setting) {
        /* What follows may be its value, and a secret. */
        return !equals && next && strncmp(next, "--", 2) != 0 ? 2 : 1;
    }
    if (equals && is_negated) {
        reading_complain(reading, LOG_ERROR, "%s takes no value", flag);
    } else if (equals) {
        reading_take_items(reading, &mention, equals + 1);
    } else if (mention.setting->kind == SETTING_SWITCH) {
        reading_take(reading, &mention, is_negated ? "false" : "true");
    } else if (next) {
        reading_take_items(reading, &mention, next);
        return 2;
    } else {
        reading_complain(reading, LOG_ERROR, "%s needs a value: %s", flag,
                         mention.setting->argument);
    }
    return 1;
}

static void read_flags(Reading *reading, int argc, char **argv) {
    for (int i = 1; i < argc;) {
        answer_standard_flags(argv[i]);
        if (argv[i][0] == '-') {
            i += take_flag(reading, argv[i], i + 1 < argc ? argv[i + 1] : NULL);
        } else {
            reading_complain(reading, LOG_ERROR, "unexpected argument '%s'", argv[i++]);
        }
    }
}

static void read_scalar(Reading *reading, const Mention *mention, const Node *node) {
    if (node->kind != NODE_SCALAR) {
        reading_complain(
            reading, LOG_ERROR, "%s takes %s, not a %s; text that has [ { or : needs quotes",
            mention->label,
            mention->setting->kind == SETTING_LIST ? "a list of plain values" : "one value",
            node->kind == NODE_LIST ? "list" : "map");
        return;
    }
    if (node_is_empty(node)) {
        /* To YAML, a password such as #1, !go or null is nothing, which would leave the door open.
         */
        if (mention->setting->is_secret && !node->is_quoted) {
            reading_complain(reading, LOG_ERROR,
                             "%s has no value; put it in quotes, or write \"\" for none",
                             mention->label);
        }
        return;
    }
    const char *slash = strrchr(node->file, '/');
    bool is_relative = mention->setting->is_path && node->text[0] != '/' && slash;
    TextBuffer text = {0};
    text_append(&text, "%.*s%s", is_relative ? (int)(slash + 1 - node->file) : 0, node->file,
                node->text);
    reading_drop_line_end(text.items);
    reading_take_items(reading, mention, text.items);
    free(text.items);
}

static const Setting *find_key(Reading *reading, const Node *node) {
    Suggestion suggestion = {.wrong = node->key};
    for (const Setting *setting = settings_table; setting->name; setting++) {
        char key[SETTING_NAME_SIZE];
        setting_key(setting, key);
        if (setting->weakest_source > SOURCE_FILE) {
            continue;
        }
        if (text_equal(node->key, key)) {
            return setting;
        }
        suggestion_offer(&suggestion, key);
    }
    reading_complain(reading, LOG_ERROR, "%s:%d: unknown setting '%.80s'%s", node->file, node->line,
                     node->key, suggestion.hint);
    return NULL;
}

static void read_key(Reading *reading, const Node *node) {
    Error label;
    node_fail(node, &label, "'%.80s'", node->key);
    Mention mention = {find_key(reading, node), SOURCE_FILE, node->line, label.message};
    if (mention.setting && mention.setting->kind == SETTING_LIST && node->kind == NODE_LIST) {
        for (size_t i = 0; i < node->count; i++) {
            node_fail(&node->items[i], &label, "'%s'", node->key);
            read_scalar(reading, &mention, &node->items[i]);
        }
    } else if (mention.setting) {
        read_scalar(reading, &mention, node);
    }
}

static void read_file(Reading *reading, const char *path) {
    Error error;
    Document *document = document_load_or_empty(path, &error);
    const Node *root = document ? document_root(document) : NULL;
    if (!root) {
        reading_blame(reading, "config", &error);
    } else if (root->kind != NODE_MAP && !node_is_empty(root)) {
        /* It is not quoted, since it may hold a secret. */
        reading_complain(reading, LOG_ERROR,
                         "%s:%d: settings are lines of 'key: value', with a "
                         "colon and an ordinary space",
                         path, root->line);
    } else {
        for (size_t i = 0; i < root->count; i++) {
            read_key(reading, &root->items[i]);
        }
    }
    document_destroy(document);
}

static void read_defaults(Reading *reading) {
    for (const Setting *setting = settings_table; setting->name; setting++) {
        Mention mention = {setting, SOURCE_DEFAULT, .label = setting->name};
        if (setting->initial) {
            reading_take_items(reading, &mention, setting->initial);
        } else if (setting->kind == SETTING_SWITCH) {
            reading_take(reading, &mention, "false");
        }
    }
}

/* Fills in what follows from the settings. */
static void complete(Settings *settings) {
    char folder[PATH_SIZE];
    host_data_folder(settings->data, folder);
    settings->data = settings_keep(settings, folder);
    settings->origins[setting_find("data") - settings_table].has_value = true;
    settings->game.data = settings->data;
    settings->game.mods = &settings->mods;
    settings->game.modules.no_base_game = !settings->has_base_game;
    settings->game.max_players = (size_t)settings->max_players;
    settings->game.seed_is_chosen = setting_origin(settings, setting_find("seed")).has_value;
    if (settings->rotation.scenarios.count &&
        setting_origin(settings, setting_find("scenario")).source == SOURCE_DEFAULT) {
        settings->game.scenario = settings->rotation.scenarios.items[0];
        settings->plays_rotation_first = true;
    }
    if (settings->systems) {
        game_set_systems(&settings->game, settings->systems);
    }
    if (settings->day_seconds > 0) {
        game_override(&settings->game, "universe.day_seconds", settings->day_seconds);
    }
}

static void report(const Reading *reading) {
    log_set_format(text_equal(reading->settings->log_format, "json") ? LOG_JSON : LOG_TEXT);
    for (size_t i = 0; i < reading->complaint_count; i++) {
        const Complaint *complaint = &reading->complaints[i];
        log_event(complaint->level, "setting", NULL, "%s", complaint->error.message);
    }
    if (reading->has_failed) {
        log_info("See 'driftyard-server --help'.");
        exit(EXIT_WRONG_CALL);
    }
}

void settings_read(Settings *settings, int argc, char **argv) {
    *settings = (Settings){.game = {.seed = randombytes_random(), .bots = -1}};
    Reading reading = {.settings = settings};
    read_flags(&reading, argc, argv);
    reading_take_variables(&reading);
    if (settings->config) {
        read_file(&reading, settings->config);
    }
    read_defaults(&reading);
    reading_open_secrets(&reading);
    complete(settings);
    report(&reading);
    if (settings->prints_settings) {
        settings_print(settings);
        exit(EXIT_SUCCESS);
    }
}

/* Those that cannot even be opened. A fault inside one names its own file and line. */
static bool check_paths(const Settings *settings, Error *error) {
    for (size_t i = 0; i < settings->mods.count; i++) {
        PackManifest manifest;
        if (!pack_describe(settings->mods.items[i], &manifest, error)) {
            return settings_blame(settings, "mod", error);
        }
    }
    const Words *modules = &settings->game.modules.paths;
    for (size_t i = 0; i < modules->count; i++) {
        if (platform_is_absent(modules->items[i])) {
            error_set(error, "cannot load the module %s: there is no such file", modules->items[i]);
            return settings_blame(settings, "module", error);
        }
    }
    return true;
}

bool settings_find_mods(Settings *settings, Error *error) {
    if (!check_paths(settings, error)) {
        return false;
    }
    char usual[PATH_SIZE + 8];
    snprintf(usual, sizeof usual, "%s/mods", settings->data);
    const char *folder = settings->mods_folder ? settings->mods_folder : usual;
    FoundPacks found = {0};
    bool ok = (!settings->mods_folder && platform_is_absent(usual)) ||
              packs_add_folder(folder, &settings->mods, &found, error) ||
              settings_blame(settings, "mods-folder", error);
    settings->mods_folder = settings_keep(settings, folder);
    for (size_t i = 0; ok && i < settings->mods.count; i++) {
        settings->mods.items[i] = settings_keep(settings, settings->mods.items[i]);
        log_info("mod: %s", settings->mods.items[i]);
    }
    found_packs_free(&found);
    return ok;
}

void settings_release(Settings *settings) {
    for (size_t i = 0; i < settings->texts.count; i++) {
        free(settings->texts.items[i]);
    }
    free(settings->texts.items);
}
