#include "client/app/settings_file.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/app/player_file.h"
#include "client/app/setting_table.h"
#include "common/text.h"

typedef struct {
    PlayerFile file;
    const char *keys[SETTING_COUNT + 1];
    Settings settings;
    const Node *refused[SETTING_COUNT]; /* NULL but for a value that is wrong */
} SettingsFile;

static bool read_size(const Node *node, int size[2], Error *error) {
    return setting_parse_size(node->text, &size[0], &size[1]) ||
           node_fail(node, error, "'%s' must be like 1920x1080, with each side from %d to %d",
                     node->key, SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE);
}

/* People also type what the options screen shows, in any case. */
static bool read_choice(const Setting *setting, const Node *node, int *value, Error *error) {
    for (int i = 0; setting->words[i]; i++) {
        if (strcasecmp(node->text, setting->word_labels[i]) == 0) {
            *value = i;
            return true;
        }
    }
    return node_choice(node, setting->words, value, error);
}

/* Such as 80%, which is how the options screen shows it. */
static bool read_percentage(const Setting *setting, const Node *node, double *share, Error *error) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.*s", (int)strlen(node->text) - 1, node->text);
    Node number = *node;
    number.text = digits;
    double percent = 0;
    if (!node_number(&number, round(100 * setting->min), round(100 * setting->max), &percent,
                     error)) {
        return false;
    }
    *share = percent / 100;
    return true;
}

static bool read_value(const Setting *setting, const Node *node, void *value, Error *error) {
    if (setting->kind == SETTING_SHARE && text_ends_with(node->text, "%")) {
        return read_percentage(setting, node, value, error);
    }
    switch (setting->kind) {
    case SETTING_SWITCH:
        return node_bool(node, value, error);
    case SETTING_CHOICE:
        return read_choice(setting, node, value, error);
    case SETTING_RATE:
        return node_integer(node, 0, (int)setting->max, value, error);
    case SETTING_SIZE:
        return read_size(node, value, error);
    default:
        return node_number(node, setting->min, setting->max, value, error);
    }
}

static SettingsFile open_file(Storage *storage) {
    SettingsFile stored = {.file = player_file_open(storage, "settings.yaml", NODE_MAP),
                           .settings = settings_default()};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &setting_table[i];
        const Node *node = node_find(&stored.file.root, setting->key);
        Error error;
        stored.keys[i] = setting->key;
        if (!node_is_empty(node) &&
            !read_value(setting, node, setting_in(setting, &stored.settings), &error)) {
            player_file_note(&stored.file, &error);
            stored.refused[i] = node;
        }
    }
    player_file_check_keys(&stored.file, &stored.file.root, stored.keys);
    return stored;
}

Settings settings_file_peek(Storage *storage) {
    SettingsFile stored = open_file(storage);
    player_file_close(&stored.file);
    return stored.settings;
}

bool settings_file_load(Storage *storage, Settings *settings, Error *mistakes) {
    SettingsFile stored = open_file(storage);
    *settings = stored.settings;
    return player_file_report(&stored.file, mistakes);
}

/* The value, and beside it what else it might be. */
static void write_value(TextBuffer *text, const Setting *setting, const void *value) {
    const int *whole = value;
    if (setting->kind == SETTING_SWITCH) {
        text_append(text, "%s", *(const bool *)value ? "true" : "false");
    } else if (setting->kind == SETTING_CHOICE) {
        text_append(text, "%s", setting->words[*whole]);
    } else if (setting->kind == SETTING_RATE) {
        text_append(text, "%d  # 0 for none", *whole);
    } else if (setting->kind == SETTING_SIZE) {
        text_append(text, "%dx%d", whole[0], whole[1]);
    } else {
        text_append(text, "%g  # %g to %g", *(const double *)value, setting->min, setting->max);
    }
    for (size_t i = 0; setting->words && setting->words[i]; i++) {
        text_append(text, "%s%s", i == 0 ? "  # " : ", ", setting->words[i]);
    }
}

static void write_settings(TextBuffer *text, SettingsFile *stored) {
    text_append(text, "# Driftyard's options. A line that is left out takes its default.\n");
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &setting_table[i];
        text_append(text, "%s", i == 0 || setting->page != setting[-1].page ? "\n" : "");
        if (stored->refused[i]) {
            player_file_echo(text, stored->refused[i]);
        } else {
            text_append(text, "%s: ", setting->key);
            write_value(text, setting, setting_in(setting, &stored->settings));
        }
        text_append(text, "\n");
    }
    player_file_echo_strangers(text, &stored->file.root, stored->keys, "\n", "\n");
}

bool settings_file_update(Storage *storage, const Settings *before, const Settings *after,
                          Error *error) {
    SettingsFile stored = open_file(storage);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (setting_differs(&setting_table[i], before, after)) {
            setting_copy(&setting_table[i], &stored.settings, after);
            stored.refused[i] = NULL;
        }
    }
    TextBuffer text = {0};
    write_settings(&text, &stored);
    bool is_saved = player_file_save(&stored.file, &text, error);
    player_file_close(&stored.file);
    return is_saved;
}
