#include "client/app/own_ships.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

#include "client/app/ship_log.h"
#include "common/files.h"
#include "common/packs.h"
#include "common/text.h"

enum { STEM_SIZE = 41 };

void own_ship_path(const char *data, const char *file, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/ships/%s", data, file);
}

const char *own_ship_file(const char *data, const char *path) {
    char folder[PATH_SIZE];
    own_ship_path(data, "", folder);
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && !strchr(path + length, '/') ? path + length : NULL;
}

FolderEntries own_ships_list(const char *data) {
    char folder[PATH_SIZE];
    own_ship_path(data, "", folder);
    FolderEntries files = platform_list_files(folder);
    size_t kept = 0;
    for (size_t i = 0; i < files.count; i++) {
        const char *name = files.items[i].name;
        if (packs_yaml_ending_length(name) > 0 && text_is_printable(name, strlen(name))) {
            files.items[kept++] = files.items[i];
        }
    }
    files.count = kept;
    return files;
}

static bool is_named(const char *data, const char *file, const char *name) {
    char path[PATH_SIZE];
    own_ship_path(data, file, path);
    Document *document = document_load(path, &(Error){{0}});
    const Node *own = document ? node_find(document_root(document), "name") : NULL;
    bool is_same = own && strcasecmp(own->text, name) == 0;
    document_destroy(document);
    return is_same;
}

bool own_ship_find(const char *data, const char *name, char file[SHIP_FILE_SIZE]) {
    FolderEntries files = own_ships_list(data);
    bool found = false;
    for (size_t i = 0; i < files.count && !found; i++) {
        memcpy(file, files.items[i].name, SHIP_FILE_SIZE);
        found = is_named(data, file, name);
    }
    free(files.items);
    return found;
}

/* Letters of any script and digits, with a dash for whatever lay between them. */
static void stem_of(const char *name, char stem[STEM_SIZE]) {
    char start[STEM_SIZE];
    text_copy_printable(start, sizeof start, name);
    size_t length = 0;
    for (const unsigned char *byte = (const unsigned char *)start; *byte; byte++) {
        if (*byte > 127 || isalnum(*byte)) {
            stem[length++] = (char)tolower(*byte);
        } else if (length > 0 && stem[length - 1] != '-') {
            stem[length++] = '-';
        }
    }
    length -= length > 0 && stem[length - 1] == '-';
    stem[length] = '\0';
    if (length == 0) {
        snprintf(stem, STEM_SIZE, "ship");
    }
}

bool own_ship_add(const char *data, const char *name, const char *text, char file[SHIP_FILE_SIZE],
                  Error *error) {
    char stem[STEM_SIZE];
    stem_of(name, stem);
    snprintf(file, SHIP_FILE_SIZE, "%s.yaml", stem);
    for (int number = 2;; number++) {
        char path[PATH_SIZE];
        own_ship_path(data, file, path);
        WriteResult result = platform_write_file(path, text, WRITE_NEW, error);
        if (result != WRITE_NAME_TAKEN) {
            return result == WRITE_DONE;
        }
        snprintf(file, SHIP_FILE_SIZE, "%s-%d.yaml", stem, number);
    }
}

bool own_ship_delete(const char *data, const char *file, Error *error) {
    char path[PATH_SIZE];
    own_ship_path(data, file, path);
    if (remove(path) != 0 && errno != ENOENT) {
        return error_set(error, "cannot delete %s: %s", path, strerror(errno));
    }
    ship_log_forget(data, file);
    return true;
}

char *ship_file_load(const Content *content, const char *path, Blueprint *ship, size_t *size,
                     Error *error) {
    *ship = blueprint_empty();
    if (!platform_is_file(path)) {
        error_set(error, "%s: %s", path,
                  platform_is_absent(path) ? "there is no such file" : "it is not a file");
        return NULL;
    }
    char *text = file_read(path, DOCUMENT_MAX_BYTES, size, error);
    if (text && !blueprint_read(content, path, text, *size, ship, error)) {
        free(text);
        return NULL;
    }
    return text;
}

const char *ship_title(const Blueprint *ship) {
    return ship->name[strspn(ship->name, " ")] ? ship->name : "Unnamed ship";
}
