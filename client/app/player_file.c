#include "client/app/player_file.h"

#include <string.h>

#include "common/log.h"
#include "common/text.h"

enum { MAX_SALVAGED_LINES = 4096, MAX_MISTAKES_TOLD = 3 };

void player_file_note(PlayerFile *file, const Error *mistake) {
    const char *earlier = file->mistakes.message;
    file->mistake_count++;
    if (file->mistake_count <= MAX_MISTAKES_TOLD) {
        error_set(&file->mistakes, "%s%s%s", earlier, earlier[0] ? "  ·  " : "", mistake->message);
    } else if (file->mistake_count == MAX_MISTAKES_TOLD + 1) {
        error_set(&file->mistakes, "%s  ·  and more", earlier);
    }
}

bool player_file_check(PlayerFile *file, bool is_sound, const Error *mistake) {
    if (!is_sound) {
        player_file_note(file, mistake);
        file->is_damaged = true;
    }
    return is_sound;
}

/* Of two entries with one key, the later counts. */
static void put_entry(PlayerFile *file, const Node *entry) {
    for (size_t i = 0; entry->key && i < file->entries.count; i++) {
        if (text_equal(file->entries.items[i].key, entry->key)) {
            file->entries.items[i] = *entry;
            return;
        }
    }
    ARRAY_PUSH(file->entries, *entry);
}

/* NULL unless the bytes are YAML of the right kind. */
static const Node *parse(PlayerFile *file, const char *bytes, size_t size, Error *error) {
    Document *document = document_parse(file->name, bytes, size, error);
    if (!document) {
        return NULL;
    }
    ARRAY_PUSH(file->documents, document);
    const Node *root = document_root(document);
    bool is_right = file->root.kind == NODE_MAP ? node_expect_map(root, NULL, error)
                                                : node_expect_list(root, SIZE_MAX, error);
    return is_right ? root : NULL;
}

/* Empty lines in front of it keep its line numbers true. */
static void salvage_entry(PlayerFile *file, const char *bytes, size_t size, size_t lines_before) {
    char *padded = memory_new(lines_before + size, 1);
    memset(padded, '\n', lines_before);
    memcpy(padded + lines_before, bytes, size);
    Error error;
    const Node *root = parse(file, padded, lines_before + size, &error);
    const char *first_end = memchr(bytes, '\n', size);
    if (!player_file_check(file, root != NULL, &error) && first_end) {
        /* What follows its first line may be the next entry, indented by a slip. */
        root = parse(file, padded, lines_before + (size_t)(first_end - bytes), &error);
    }
    for (size_t i = 0; root && i < root->count; i++) {
        put_entry(file, &root->items[i]);
    }
    free(padded);
}

static bool says_nothing(const char *line, const char *file_end) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    line += strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    line += strspn(line, " \t\r");
    return line == file_end || *line == '\n' || *line == '#' || strncmp(line, "---", 3) == 0;
}

/* Reads each entry, from one line at the margin to the next, by itself. False if there are none. */
static bool salvage(PlayerFile *file, const char *bytes, size_t size) {
    const char *continuations = file->root.kind == NODE_MAP ? " \t]}-" : " \t]}";
    const char *entry = NULL;
    size_t entry_line = 0;
    const char *line = bytes;
    for (size_t number = 0; line < bytes + size && number < MAX_SALVAGED_LINES; number++) {
        if (!says_nothing(line, bytes + size) && (!entry || !strchr(continuations, *line))) {
            if (entry) {
                salvage_entry(file, entry, (size_t)(line - entry), entry_line);
            }
            entry = line;
            entry_line = number;
        }
        const char *end = memchr(line, '\n', size - (size_t)(line - bytes));
        line = end ? end + 1 : bytes + size;
    }
    if (entry) {
        salvage_entry(file, entry, (size_t)(line - entry), entry_line);
    }
    file->root.items = file->entries.items;
    file->root.count = file->entries.count;
    return entry || line < bytes + size;
}

PlayerFile player_file_open(Storage *storage, const char *name, NodeKind kind) {
    PlayerFile file = {storage, name, .root = {.kind = kind, .file = name, .line = 1, .text = ""}};
    size_t size = 0;
    char *bytes = storage->read(storage, name, &size);
    file.was_read = bytes != NULL;
    Error error;
    const Node *root = bytes ? parse(&file, bytes, size, &error) : NULL;
    if (root) {
        file.root = *root;
    } else if (bytes && salvage(&file, bytes, size) && !file.is_damaged) {
        player_file_check(&file, false, &error); /* each entry is sound, but not all together */
    }
    free(bytes);
    return file;
}

void player_file_close(PlayerFile *file) {
    for (size_t i = 0; i < file->documents.count; i++) {
        document_destroy(file->documents.items[i]);
    }
    free(file->documents.items);
    free(file->entries.items);
}

static bool is_among(const char *const *known, const char *key) {
    while (*known && !text_equal(*known, key)) {
        known++;
    }
    return *known != NULL;
}

static size_t key_count(const Node *map) {
    return map && map->kind == NODE_MAP ? map->count : 0;
}

void player_file_check_keys(PlayerFile *file, const Node *map, const char *const *known) {
    for (size_t i = 0; i < key_count(map); i++) {
        const Node *entry = &map->items[i];
        if (is_among(known, entry->key)) {
            continue;
        }
        Suggestion suggestion = {.wrong = entry->key};
        for (size_t k = 0; known[k]; k++) {
            suggestion_offer(&suggestion, known[k]);
        }
        Error error;
        node_fail(entry, &error, "unknown key '%s'%s", entry->key, suggestion.hint);
        if (suggestion.hint[0]) {
            player_file_note(file, &error);
        } else if (!file->stranger.message[0]) {
            file->stranger = error;
        }
    }
}

/* Storage tells a missing file from an unreadable one only by having something to set aside. */
static void set_aside_if_unreadable(PlayerFile *file) {
    Storage *storage = file->storage;
    Error error;
    if (storage->set_aside(storage, file->name, &error)) {
        const char *kept = storage->last_kept(storage);
        if (!kept[0]) {
            return;
        }
        error_set(&error, "it is kept as %s", kept);
    }
    error_set(&error, "%s cannot be read, or is far too large; %s", file->name, error.message);
    player_file_note(file, &error);
}

bool player_file_report(PlayerFile *file, Error *mistakes) {
    if (!file->was_read) {
        set_aside_if_unreadable(file);
    }
    if (file->stranger.message[0]) {
        log_warning("kept, but not used: %s", file->stranger.message);
    }
    *mistakes = file->mistakes;
    player_file_close(file);
    return file->mistake_count == 0;
}

/* Written as the only item between brackets, it is sound both between others and on a line of its
 * own. */
void player_file_echo(TextBuffer *text, const Node *node) {
    Node wrapper = {.kind = node->key ? NODE_MAP : NODE_LIST, .items = node, .count = 1};
    size_t size = 0;
    char *written = node_write(&wrapper, DOCUMENT_MAX_BYTES, &size);
    if (written) {
        *strrchr(written, node->key ? '}' : ']') = '\0';
        text_append(text, "%s", written + 1);
    }
    free(written);
}

void player_file_echo_strangers(TextBuffer *text, const Node *map, const char *const *known,
                                const char *before, const char *after) {
    for (size_t i = 0; i < key_count(map); i++) {
        if (!is_among(known, map->items[i].key)) {
            text_append(text, "%s", before);
            player_file_echo(text, &map->items[i]);
            text_append(text, "%s", after);
        }
    }
}

bool player_file_save(const PlayerFile *file, TextBuffer *text, Error *error) {
    Storage *storage = file->storage;
    bool loses_nothing = file->was_read && !file->is_damaged;
    bool is_saved = (loses_nothing || storage->set_aside(storage, file->name, error)) &&
                    storage->write(storage, file->name, text->items, error);
    free(text->items);
    return is_saved;
}
