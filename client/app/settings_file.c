#include "client/app/settings_file.h"

#include <stdio.h>
#include <strings.h>

#include "client/app/setting_table.h"
#include "client/app/yaml_text.h"
#include "common/document.h"
#include "common/log.h"
#include "common/text.h"

static const char *const FILE_NAME = "settings.yaml";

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

static bool read_value(const Setting *setting, const Node *node, void *value, Error *error) {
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

static bool read_settings(const Node *root, Settings *settings, Error *error) {
    bool good = node_expect_map(root, NULL, error);
    for (size_t i = 0; good && i < SETTING_COUNT; i++) {
        const Setting *setting = &setting_table[i];
        const Node *node = node_find(root, setting->key);
        good =
            node_is_empty(node) || read_value(setting, node, setting_in(setting, settings), error);
    }
    return good;
}

/* NULL, with the defaults, unless the file is there and sound. */
static Document *open_file(Storage *storage, Settings *settings, Error *error) {
    size_t size = 0;
    char *bytes = storage->read(storage, FILE_NAME, &size);
    error_set(error, "%s cannot be read, or is far too large", FILE_NAME);
    Document *document = bytes ? document_parse(FILE_NAME, bytes, size, error) : NULL;
    free(bytes);
    *settings = settings_default();
    if (document && !read_settings(document_root(document), settings, error)) {
        *settings = settings_default();
        document_destroy(document);
        return NULL;
    }
    return document;
}

Settings settings_file_peek(Storage *storage) {
    Settings settings;
    Error ignored;
    document_destroy(open_file(storage, &settings, &ignored));
    return settings;
}

/* It may be a newer release's, or a slip of the keys. */
static void warn_of_strange_key(const Node *root) {
    const char *keys[SETTING_COUNT + 1] = {0};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        keys[i] = setting_table[i].key;
    }
    Error error;
    if (!node_expect_map(root, keys, &error)) {
        log_warning("kept, but not used: %s", error.message);
    }
}

bool settings_file_load(Storage *storage, Settings *settings, Error *notice, Error *cause) {
    Document *document = open_file(storage, settings, cause);
    if (document) {
        warn_of_strange_key(document_root(document));
        document_destroy(document);
        return true;
    }
    Error stuck;
    if (!storage->set_aside(storage, FILE_NAME, &stuck)) {
        return error_set(notice, "The game has started with its defaults, and %s", stuck.message);
    }
    const char *kept = storage->last_kept(storage);
    return !kept[0] ||
           error_set(notice, "The game has started with its defaults. Your file is kept as %s",
                     kept);
}

/* The value, and beside it what else it might be. */
static void write_value(YamlText *text, const Setting *setting, const void *value) {
    const int *whole = value;
    char line[128];
    if (setting->kind == SETTING_SWITCH) {
        snprintf(line, sizeof line, "%s", *(const bool *)value ? "true" : "false");
    } else if (setting->kind == SETTING_CHOICE) {
        snprintf(line, sizeof line, "%s", setting->words[*whole]);
    } else if (setting->kind == SETTING_RATE) {
        snprintf(line, sizeof line, "%d  # 0 for none", *whole);
    } else if (setting->kind == SETTING_SIZE) {
        snprintf(line, sizeof line, "%dx%d", whole[0], whole[1]);
    } else {
        snprintf(line, sizeof line, "%g  # %g to %g", *(const double *)value, setting->min,
                 setting->max);
    }
    yaml_text_add(text, line, NULL);
    for (size_t i = 0; setting->words && setting->words[i]; i++) {
        yaml_text_add(text, i == 0 ? "  # " : ", ", NULL);
        yaml_text_add(text, setting->words[i], NULL);
    }
}

static void write_settings(YamlText *text, Settings settings) {
    yaml_text_add(text, "# Driftyard's options. A line that is left out takes its default.\n",
                  NULL);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &setting_table[i];
        yaml_text_add(text, i == 0 || setting->page != setting[-1].page ? "\n" : "", NULL);
        yaml_text_add(text, setting->key, NULL);
        yaml_text_add(text, ": ", NULL);
        write_value(text, setting, setting_in(setting, &settings));
        yaml_text_add(text, "\n", NULL);
    }
}

static bool is_known(const char *key) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (text_equal(setting_table[i].key, key)) {
            return true;
        }
    }
    return false;
}

static void write_strange_keys(YamlText *text, const Node *root) {
    for (size_t i = 0; i < root->count; i++) {
        size_t size = 0;
        const Node *item = &root->items[i];
        char *value = is_known(item->key) ? NULL : node_write(item, DOCUMENT_MAX_BYTES, &size);
        if (value) {
            yaml_text_add(text, "\n", item->key);
            yaml_text_add(text, ": ", NULL);
            yaml_text_add(text, value, NULL);
            yaml_text_add(text, "\n", NULL);
        }
        free(value);
    }
}

bool settings_file_update(Storage *storage, const Settings *before, const Settings *after,
                          Error *error) {
    Settings kept;
    Document *document = open_file(storage, &kept, error);
    if (!document && !storage->set_aside(storage, FILE_NAME, error)) {
        return false;
    }
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (setting_differs(&setting_table[i], before, after)) {
            setting_copy(&setting_table[i], &kept, after);
        }
    }
    YamlText text = {0};
    write_settings(&text, kept);
    if (document) {
        write_strange_keys(&text, document_root(document));
    }
    bool written = storage->write(storage, FILE_NAME, text.items, error);
    free(text.items);
    document_destroy(document);
    return written;
}
