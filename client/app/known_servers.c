#include "client/app/known_servers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/app/yaml_text.h"
#include "common/document.h"
#include "common/log.h"
#include "common/text.h"

/* Few enough that the file always stays within DOCUMENT_MAX_BYTES. */
enum { MAX_SERVERS = 1000, MAX_SALVAGED_LINES = 4 * MAX_SERVERS };

static const char *const FILE_NAME = "servers.yaml";

static void lower_case(char *text) {
    for (; *text; text++) {
        *text = (char)tolower((unsigned char)*text);
    }
}

/* What cannot be an address is left for the session to refuse. */
static void spell_address(char out[ADDRESS_SIZE], const char *typed) {
    char text[ADDRESS_SIZE];
    typed += strspn(typed, " \t");
    size_t host = strcspn(typed, ": \t");
    char *end = (char *)typed + host;
    long port = *end == ':' ? strtol(end + 1, &end, 10) : USUAL_PORT;
    snprintf(text, sizeof text, "%.*s:%ld", (int)host, typed, port);
    text_copy_printable(out, ADDRESS_SIZE, end[strspn(end, " \t")] ? typed : text);
    lower_case(out);
}

static bool read_key(const Node *node, char key[KEY_DIGITS_SIZE], Error *error) {
    if (!node_text(node, key, KEY_DIGITS_SIZE, error)) {
        return false;
    }
    lower_case(key);
    return !key[0] || strspn(key, "0123456789abcdef") == KEY_DIGITS_SIZE - 1 ||
           node_fail(node, error, "a key is %d hexadecimal digits", KEY_DIGITS_SIZE - 1);
}

static bool read_server(const Node *map, KnownServer *server, Error *error) {
    static const char *const keys[] = {"address", "name", "key", "favourite", NULL};
    char address[ADDRESS_SIZE] = "";
    bool good = node_expect_map(map, keys, error) && node_require(map, "address", error) &&
                node_text(node_find(map, "address"), address, sizeof address, error) &&
                node_text(node_find(map, "name"), server->name, sizeof server->name, error) &&
                read_key(node_find(map, "key"), server->key, error) &&
                node_bool(node_find(map, "favourite"), &server->favourite, error);
    spell_address(server->address, address);
    return good;
}

/* Adds each sound entry. False if there was anything else. */
static bool read_list(const char *bytes, size_t size, KnownServers *servers, Error *error) {
    Document *document = document_parse(FILE_NAME, bytes, size, error);
    const Node *list = document ? document_root(document) : NULL;
    bool is_list = list && node_expect_list(list, MAX_SERVERS, error);
    bool is_whole = is_list;
    for (size_t i = 0; is_list && i < list->count; i++) {
        KnownServer server = {0};
        if (servers->count < MAX_SERVERS && read_server(&list->items[i], &server, error)) {
            ARRAY_PUSH(*servers, server);
        } else {
            is_whole = false;
        }
    }
    document_destroy(document);
    return is_whole;
}

/* Each server is written on one line, so damage to one need not cost the others their keys. */
static void salvage_lines(const char *bytes, size_t size, KnownServers *servers) {
    for (size_t start = 0, lines = 0; start < size && lines < MAX_SALVAGED_LINES; lines++) {
        const char *end = memchr(bytes + start, '\n', size - start);
        size_t length = end ? (size_t)(end - bytes) - start : size - start;
        read_list(bytes + start, length, servers, &(Error){{0}});
        start += length + 1;
    }
}

/* False unless there is a file, and all of it was understood. */
static bool load(Storage *storage, KnownServers *servers) {
    size_t size = 0;
    char *bytes = storage->read(storage, FILE_NAME, &size);
    Error error;
    bool is_whole = bytes && read_list(bytes, size, servers, &error);
    if (bytes && !is_whole) {
        log_warning("%s", error.message);
        if (servers->count == 0) {
            salvage_lines(bytes, size, servers);
        }
    }
    free(bytes);
    return is_whole;
}

KnownServers known_servers_load(Storage *storage) {
    KnownServers servers = {0};
    load(storage, &servers);
    return servers;
}

KnownServer known_servers_find(const KnownServers *servers, const char *address) {
    KnownServer unknown = {0};
    spell_address(unknown.address, address);
    for (size_t i = 0; i < servers->count; i++) {
        if (text_equal(servers->items[i].address, unknown.address)) {
            return servers->items[i];
        }
    }
    return unknown;
}

KnownServer known_server_recall(Storage *storage, const char *address) {
    KnownServers servers = known_servers_load(storage);
    KnownServer server = known_servers_find(&servers, address);
    free(servers.items);
    return server;
}

static void write_server(YamlText *text, const KnownServer *server) {
    yaml_text_add(text, "- {address: ", server->address);
    yaml_text_add(text, ", name: ", server->name);
    yaml_text_add(text, ", key: ", server->key);
    yaml_text_add(text, server->favourite ? ", favourite: true}\n" : "}\n", NULL);
}

/* The entry that makes way for one at that address: its own, or in a full list the oldest that is
 * no favourite. SIZE_MAX if none need go. */
static size_t displaced_by(const KnownServers *servers, const char *address) {
    size_t oldest = servers->count - 1;
    for (size_t i = 0; i < servers->count; i++) {
        if (text_equal(servers->items[i].address, address)) {
            return i;
        }
        oldest = servers->items[i].favourite ? oldest : i;
    }
    return servers->count < MAX_SERVERS ? SIZE_MAX : oldest;
}

void known_server_keep(Storage *storage, const KnownServer *server) {
    KnownServers servers = {0};
    bool is_whole = load(storage, &servers);
    size_t displaced = displaced_by(&servers, server->address);
    YamlText text = {0};
    write_server(&text, server);
    for (size_t i = 0; i < servers.count; i++) {
        if (i != displaced) {
            write_server(&text, &servers.items[i]);
        }
    }
    Error error;
    if ((!is_whole && !storage->set_aside(storage, FILE_NAME, &error)) ||
        !storage->write(storage, FILE_NAME, text.items, &error)) {
        log_warning("%s", error.message);
    }
    free(text.items);
    free(servers.items);
}
