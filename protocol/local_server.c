#include "protocol/local_server.h"

#include <errno.h>
#include <string.h>

#include "common/document.h"

#define SIGNPOSTS "running"

static const char BLANKS[] = " \t\r\n";

bool variable_is_quoted(const char *value) {
    const char *closing = value[0] == '"' || value[0] == '\'' ? strchr(value + 1, value[0]) : NULL;
    return closing && !closing[1];
}

void variable_tidy(char *value) {
    for (size_t end = strlen(value); end > 0 && strchr(BLANKS, value[end - 1]); end--) {
        value[end - 1] = '\0';
    }
    char *start = value + strspn(value, BLANKS);
    if (variable_is_quoted(start)) {
        start[strlen(start) - 1] = '\0';
        start++;
    }
    memmove(value, start, strlen(start) + 1);
}

/* NULL if it is not set, or is one of those in which Kubernetes describes a service. */
static const char *variable(const char *name, char value[PATH_SIZE]) {
    const char *given = getenv(name);
    snprintf(value, PATH_SIZE, "%s", given ? given : "");
    variable_tidy(value);
    return value[0] && !strstr(value, "://") ? value : NULL;
}

static const char *setting(const char *name, const Node *key, char value[PATH_SIZE]) {
    if (variable(name, value)) {
        return value;
    }
    return node_is_empty(key) || !key->text[0] ? NULL : key->text;
}

/* A path in a file starts from that file's folder. */
static void choose_folder(const char *data, const Node *key, char folder[PATH_SIZE]) {
    char value[PATH_SIZE];
    const char *chosen = data ? data : setting("DRIFTYARD_DATA", key, value);
    if (!chosen) {
        platform_user_folder(value, USER_FOLDER_DATA);
        snprintf(folder, PATH_SIZE, "%.*s/server", PATH_SIZE - 8, value);
        return;
    }
    const char *file = key && chosen == key->text && chosen[0] != '/' ? key->file : "";
    const char *slash = strrchr(file, '/');
    snprintf(folder, PATH_SIZE, "%.*s%s", slash ? (int)(slash + 1 - file) : 0, file, chosen);
}

static bool read_address(const Node *root, LocalSettings *settings, Error *error) {
    char value[PATH_SIZE];
    const char *bind = setting("DRIFTYARD_BIND", node_find(root, "bind"), value);
    snprintf(settings->bind, sizeof settings->bind, "%.255s", bind ? bind : "0.0.0.0");
    if (!variable("DRIFTYARD_PORT", value)) {
        const Node *key = node_find(root, "port");
        return node_is_empty(key) || node_integer(key, 0, UINT16_MAX, &settings->port, error);
    }
    return node_integer(&(Node){.file = "", .text = value}, 0, UINT16_MAX, &settings->port,
                        error) ||
           error_set(error, "DRIFTYARD_PORT takes a port from 0 to 65535, not '%.80s'", value);
}

bool local_settings_read(const char *config, const char *data, LocalSettings *settings,
                         Error *error) {
    *settings = (LocalSettings){0};
    char value[PATH_SIZE];
    config = config ? config : variable("DRIFTYARD_CONFIG", value);
    Document *document = config ? document_load_or_empty(config, error) : NULL;
    if (config && !document) {
        return false;
    }
    const Node *root = document ? document_root(document) : NULL;
    choose_folder(data, node_find(root, "data"), settings->folder);
    bool ok = read_address(root, settings, error);
    document_destroy(document);
    return ok;
}

static void replace_mark(char *text, char old, char new) {
    char *place = strrchr(text, old);
    if (place) {
        *place = new;
    }
}

/* A colon would keep the folder from being copied to Windows. */
static void signpost_path(const char *folder, Address address, char path[PATH_SIZE]) {
    char name[ADDRESS_TEXT_SIZE];
    address_format(address, name);
    replace_mark(name, ':', '_');
    snprintf(path, PATH_SIZE, "%.*s/" SIGNPOSTS "/%s", PATH_SIZE - 64, folder, name);
}

void signpost_raise(Signpost *signpost, const char *folder, Address address) {
    signpost_path(folder, address, signpost->path);
    signpost->lock = file_lock_take(signpost->path);
}

void signpost_lower(Signpost *signpost) {
    if (signpost->lock) {
        remove(signpost->path);
        file_lock_release(signpost->lock);
        signpost->lock = NULL;
    }
}

/* That of a server that was killed is still there, but no longer locked. */
static bool signpost_read(const char *folder, char *name, Address *address) {
    replace_mark(name, '_', ':');
    if (name[strspn(name, "0123456789.:")] || !address_parse(name, address, &(Error){{0}})) {
        return false;
    }
    char path[PATH_SIZE];
    signpost_path(folder, *address, path);
    FileLock *lock = file_lock_take(path);
    bool is_held = !lock && errno == EWOULDBLOCK;
    file_lock_release(lock);
    return is_held;
}

/* Returns how many fit. With no port asked for, one on the usual port is the only one. */
static size_t follow_signposts(const char *folder, Address wanted, Address *found) {
    char path[PATH_SIZE + 16];
    snprintf(path, sizeof path, "%s/" SIGNPOSTS, folder);
    FolderEntries files = platform_list_files(path);
    size_t count = 0;
    for (size_t i = 0; i < files.count && !(count && found->port == DEFAULT_PORT); i++) {
        Address address;
        if (signpost_read(folder, files.items[i].name, &address) &&
            (!wanted.host || address.host == wanted.host) &&
            (!wanted.port || address.port == wanted.port)) {
            *found = address;
            count = address.port == DEFAULT_PORT ? 1 : count + 1;
        }
    }
    free(files.items);
    return count;
}

bool local_server_find(const LocalSettings *settings, Address *address, Error *error) {
    if (!address_resolve(settings->bind, (uint16_t)settings->port, address, error)) {
        return false;
    }
    size_t count = follow_signposts(settings->folder, *address, address);
    if (count > 1) {
        return error_set(error, "%zu servers are using %s; say which by its port", count,
                         settings->folder);
    }
    address->port = address->port ? address->port : DEFAULT_PORT;
    return address->host || address_resolve("127.0.0.1", address->port, address, error);
}
