/* The file is {format: 1, parts: {ID: RECIPE}}. Every change reads it afresh and keeps the other
 * entries as they are, so neither a second client nor a missing mod loses any. */
#include "client/shipyard/own_parts.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/content/workshop.h"
#include "common/log.h"
#include "common/text.h"
#include "common/text_buffer.h"

static const char FILE_NAME[] = "parts.yaml";
static const char FORMAT[] = "1";

static uint64_t revision;

typedef struct {
    Document *document; /* NULL if there is no file */
    const Node *parts;  /* may be NULL */
} PartsFile;

static bool check_file(const Node *root, Error *error) {
    static const char *const keys[] = {"format", "parts", NULL};
    const Node *format = node_find(root, "format");
    if (format && !text_equal(format->text, FORMAT)) {
        return node_fail(format, error, "the parts are in format '%.20s'; this version reads %s",
                         format->text, FORMAT);
    }
    return node_expect_map(root, keys, error) &&
           node_expect_map(node_find(root, "parts"), NULL, error);
}

/* Destroy the document even after a failure. */
static bool open_file(Storage *storage, PartsFile *file, Error *error) {
    size_t size = 0;
    char *bytes = storage->read(storage, FILE_NAME, &size);
    bool is_blank = !bytes || size == 0;
    *file = (PartsFile){is_blank ? NULL : document_parse(FILE_NAME, bytes, size, error), NULL};
    free(bytes);
    if (!file->document || !check_file(document_root(file->document), error)) {
        return is_blank;
    }
    file->parts = node_find(document_root(file->document), "parts");
    return true;
}

OwnParts own_parts_load(Storage *storage, const Content *content) {
    OwnParts parts = {0};
    PartsFile file;
    Error error;
    if (!open_file(storage, &file, &error)) {
        log_warning("%s", error.message);
    }
    Budget budget = {.limit = (size_t)4 * CONTENT_MAX_STEPS};
    for (size_t i = 0; file.parts && i < file.parts->count && i < MAX_OWN_PARTS; i++) {
        const Node *entry = &file.parts->items[i];
        const Part *part = workshop_make_part_within(content, entry->key, entry, &budget, &error);
        if (part) {
            ARRAY_PUSH(parts, part);
        } else {
            log_warning("%s", error.message);
        }
    }
    document_destroy(file.document);
    return parts;
}

void own_parts_free(OwnParts *parts) {
    for (size_t i = 0; i < parts->count; i++) {
        part_release(parts->items[i]);
    }
    free(parts->items);
    *parts = (OwnParts){0};
}

uint64_t own_parts_revision(void) {
    return revision;
}

static void add_entry(TextBuffer *text, const char *id, const char *recipe) {
    if (recipe) {
        text_append(text, "  ");
        text_append_quoted(text, id);
        text_append(text, ": %.*s\n", (int)strcspn(recipe, "\n"), recipe);
    }
}

/* With the entry of that id replaced, added, or left out if `recipe` is NULL. */
static bool write_file(Storage *storage, const Node *parts, const char *id, const char *recipe,
                       Error *error) {
    TextBuffer text = {0};
    text_append(&text, "format: %s\nparts:\n", FORMAT);
    for (size_t i = 0; parts && i < parts->count; i++) {
        const Node *entry = &parts->items[i];
        size_t size = 0;
        char *kept = node_write(entry, (size_t)4 * DOCUMENT_MAX_BYTES, &size);
        add_entry(&text, entry->key, text_equal(entry->key, id) ? recipe : kept);
        free(kept);
    }
    add_entry(&text, id, node_find(parts, id) ? NULL : recipe);
    Document *proof = document_parse(FILE_NAME, text.items, text.count, error);
    bool ok = proof && storage->write(storage, FILE_NAME, text.items, error);
    document_destroy(proof);
    free(text.items);
    revision += ok;
    return ok;
}

/* The name's plain letters and digits, with a number if a pack or the file has that id. */
static void choose_id(const Content *content, const Node *parts, const PartRecipe *recipe,
                      char *id) {
    char stem[CONTENT_ID_SIZE - 16] = "";
    size_t length = 0;
    bool gap = false;
    for (const char *at = recipe->name; *at && length + 2 < sizeof stem; at++) {
        bool is_plain = isalnum((unsigned char)*at) && (unsigned char)*at < 128;
        if (is_plain && gap && length) {
            stem[length++] = '-';
        }
        if (is_plain) {
            stem[length++] = (char)tolower((unsigned char)*at);
        }
        gap = !is_plain;
    }
    const char *start = length ? stem : PART_KIND_NAMES[recipe->kind];
    snprintf(id, CONTENT_ID_SIZE, "%s", start);
    for (int number = 2; node_find(parts, id) || content_part(content, id); number++) {
        snprintf(id, CONTENT_ID_SIZE, "%s-%d", start, number);
    }
}

const Part *own_parts_save(Storage *storage, const Content *content, const PartRecipe *recipe,
                           const char *replaces, Error *error) {
    PartsFile file;
    bool ok = open_file(storage, &file, error) || storage->set_aside(storage, FILE_NAME, error);
    char id[CONTENT_ID_SIZE];
    if (replaces) {
        text_copy_printable(id, sizeof id, replaces);
    } else {
        choose_id(content, file.parts, recipe, id);
    }
    if (ok && node_count(file.parts) >= MAX_OWN_PARTS && !node_find(file.parts, id)) {
        ok = error_set(error, "you have %d parts, which is the limit; delete one first",
                       MAX_OWN_PARTS);
    }
    const Part *part = ok ? workshop_shape_part(content, id, recipe, error) : NULL;
    if (part && !write_file(storage, file.parts, id, part->recipe, error)) {
        part_release(part);
        part = NULL;
    }
    document_destroy(file.document);
    return part;
}

bool own_parts_delete(Storage *storage, const char *id, Error *error) {
    PartsFile file;
    bool ok = open_file(storage, &file, error) && write_file(storage, file.parts, id, NULL, error);
    document_destroy(file.document);
    return ok;
}
