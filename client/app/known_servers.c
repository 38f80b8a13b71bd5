#include "client/app/known_servers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/app/player_file.h"
#include "common/log.h"
#include "common/text.h"

/* Few enough that the file always stays within DOCUMENT_MAX_BYTES. */
enum { MAX_SERVERS = 1000 };

static const char *const KEYS[] = {"address", "name", "key", "favourite", NULL};

typedef struct {
    PlayerFile file;
    KnownServers servers;
    const Node *entries[MAX_SERVERS]; /* that they were read from */
} ServersFile;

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
    char digits[KEY_DIGITS_SIZE] = "";
    if (!node_text(node, digits, sizeof digits, error)) {
        return false;
    }
    lower_case(digits);
    if (digits[0] && strspn(digits, "0123456789abcdef") != KEY_DIGITS_SIZE - 1) {
        return node_fail(node, error, "a key is %d hexadecimal digits", KEY_DIGITS_SIZE - 1);
    }
    memcpy(key, digits, sizeof digits);
    return true;
}

/* False if it has no address. Any other mistake costs only its field, so that the key stays. */
static bool read_server(PlayerFile *file, const Node *map, KnownServer *server) {
    char address[ADDRESS_SIZE] = "";
    Error error;
    bool has_address = node_expect_map(map, NULL, &error) && node_require(map, "address", &error) &&
                       node_text(node_find(map, "address"), address, sizeof address, &error);
    if (!player_file_check(file, has_address, &error)) {
        return false;
    }
    spell_address(server->address, address);
    const Node *name = node_find(map, "name");
    const Node *favourite = node_find(map, "favourite");
    player_file_check(file, node_text(name, server->name, sizeof server->name, &error), &error);
    player_file_check(file, read_key(node_find(map, "key"), server->key, &error), &error);
    player_file_check(file, node_bool(favourite, &server->favourite, &error), &error);
    player_file_check_keys(file, map, KEYS);
    return true;
}

static ServersFile open_file(Storage *storage) {
    ServersFile stored = {.file = player_file_open(storage, "servers.yaml", NODE_LIST)};
    const Node *list = &stored.file.root;
    Error error;
    player_file_check(&stored.file, node_expect_list(list, MAX_SERVERS, &error), &error);
    for (size_t i = 0; i < list->count && stored.servers.count < MAX_SERVERS; i++) {
        KnownServer server = {0};
        if (read_server(&stored.file, &list->items[i], &server)) {
            stored.entries[stored.servers.count] = &list->items[i];
            ARRAY_PUSH(stored.servers, server);
        }
    }
    return stored;
}

KnownServers known_servers_load(Storage *storage) {
    ServersFile stored = open_file(storage);
    player_file_close(&stored.file);
    return stored.servers;
}

bool known_servers_check(Storage *storage, Error *mistakes) {
    ServersFile stored = open_file(storage);
    free(stored.servers.items);
    return player_file_report(&stored.file, mistakes);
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

/* `entry` is what the file had of it, and may be NULL. */
static void write_server(TextBuffer *text, const KnownServer *server, const Node *entry) {
    text_append_value(text, "- {address: ", server->address);
    text_append_value(text, ", name: ", server->name);
    text_append_value(text, ", key: ", server->key);
    text_append(text, "%s", server->favourite ? ", favourite: true" : "");
    player_file_echo_strangers(text, entry, KEYS, ", ", "");
    text_append(text, "}\n");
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
    ServersFile stored = open_file(storage);
    const KnownServers *servers = &stored.servers;
    size_t displaced = displaced_by(servers, server->address);
    bool was_known = displaced < servers->count &&
                     text_equal(servers->items[displaced].address, server->address);
    TextBuffer text = {0};
    write_server(&text, server, was_known ? stored.entries[displaced] : NULL);
    for (size_t i = 0; i < servers->count; i++) {
        if (i != displaced) {
            write_server(&text, &servers->items[i], stored.entries[i]);
        }
    }
    Error error;
    if (!player_file_save(&stored.file, &text, &error)) {
        log_warning("%s", error.message);
    }
    player_file_close(&stored.file);
    free(stored.servers.items);
}
