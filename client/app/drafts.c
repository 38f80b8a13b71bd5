/* A draft is a ship file whose first line is a comment that names its origin. */
#include "client/app/drafts.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

#include "common/files.h"
#include "common/text.h"

enum { MAX_DRAFTS = 1000 };

static const char HEADING[] = "# Unsaved work on ";

Origin origin_of(const char *file, const char *text, size_t size) {
    static const unsigned char key[crypto_shorthash_KEYBYTES];
    Origin origin = {0};
    snprintf(origin.file, sizeof origin.file, "%s", file);
    crypto_shorthash((unsigned char *)&origin.hash, (const unsigned char *)text, size, key);
    return origin;
}

static bool take(Draft *draft, const char *data, const char *file) {
    char lock[PATH_SIZE];
    snprintf(lock, sizeof lock, "%s/drafts/.%s.lock", data, file);
    snprintf(draft->path, sizeof draft->path, "%s/drafts/%s", data, file);
    draft->lock = file_lock_take(lock);
    return draft->lock != NULL;
}

static bool holds_ship(const Draft *draft, const char *text) {
    size_t size = 0;
    char *kept = file_read(draft->path, DOCUMENT_MAX_BYTES, &size, &(Error){{0}});
    const char *line_end = kept ? strchr(kept, '\n') : NULL;
    bool is_same = line_end && text_equal(line_end + 1, text);
    free(kept);
    return is_same;
}

bool draft_take_left(Draft *draft, const char *data, const char *text) {
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s/drafts", data);
    FolderEntries files = platform_list_files(folder);
    for (size_t i = 0; i < files.count && !draft->lock; i++) {
        const char *file = files.items[i].name;
        bool is_taken = text_ends_with(file, ".yaml") && take(draft, data, file);
        if (!is_taken || (text && !holds_ship(draft, text))) {
            draft_leave(draft);
        }
    }
    free(files.items);
    return draft->lock != NULL;
}

static Origin origin_in(const char *text) {
    Origin origin = {0};
    if (strncmp(text, HEADING, strlen(HEADING)) == 0) {
        char *end = NULL;
        origin.hash = strtoull(text + strlen(HEADING), &end, 16);
        const char *file = end + strspn(end, " ");
        snprintf(origin.file, sizeof origin.file, "%.*s", (int)strcspn(file, "/\r\n"), file);
    }
    return origin;
}

bool draft_read(const Draft *draft, const Content *content, Blueprint *ship, Origin *origin,
                Error *error) {
    size_t size = 0;
    char *text = ship_file_load(content, draft->path, ship, &size, error);
    if (!text) {
        return false;
    }
    *origin = origin_in(text);
    free(text);
    return true;
}

static bool take_empty(Draft *draft, const char *data, Error *error) {
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s/drafts", data);
    if (!platform_make_folder(folder, error)) {
        return false;
    }
    for (int number = 1; number <= MAX_DRAFTS; number++) {
        char file[32];
        snprintf(file, sizeof file, "%d.yaml", number);
        if (take(draft, data, file) && platform_is_absent(draft->path)) {
            return true;
        }
        draft_leave(draft);
    }
    return error_set(error, "cannot make a draft in %s", folder);
}

bool draft_write(Draft *draft, const char *data, const char *text, const Origin *origin,
                 Error *error) {
    if (!draft->lock && !take_empty(draft, data, error)) {
        return false;
    }
    size_t size = strlen(text) + sizeof HEADING + sizeof origin->file + 32;
    char *whole = memory_new(size, 1);
    snprintf(whole, size, "%s%016" PRIx64 " %s\n%s", HEADING, origin->hash, origin->file, text);
    WriteResult result = platform_write_file(draft->path, whole, WRITE_HASTILY, error);
    free(whole);
    return result == WRITE_DONE;
}

void draft_discard(Draft *draft) {
    if (draft->lock) {
        remove(draft->path);
    }
    draft_leave(draft);
}

void draft_leave(Draft *draft) {
    file_lock_release(draft->lock);
    *draft = (Draft){0};
}
