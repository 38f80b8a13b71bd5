/* The servers that the player has joined or marked, and the key that each one showed. Every change
 * starts from the file as it then is, so that two running games keep each other's. */
#pragma once

#include "client/app/services.h"
#include "common/memory.h"

typedef struct {
    char address[ADDRESS_SIZE]; /* "host:port", in lower case */
    char name[TITLE_SIZE];
    char key[KEY_DIGITS_SIZE]; /* "" until it has been reached */
    bool favourite;
} KnownServer;

/* The latest first. Release with free(servers.items). */
typedef ARRAY(KnownServer) KnownServers;

KnownServers known_servers_load(Storage *storage);
/* False, with the words for the player, if the file has mistakes. */
bool known_servers_check(Storage *storage, Error *mistakes);
/* Case, spaces round the address and leaving out the usual port make no difference. A server that
 * is not known has only its address. */
KnownServer known_servers_find(const KnownServers *servers, const char *address);

/* The same, straight from the file. */
KnownServer known_server_recall(Storage *storage, const char *address);
/* Puts it first in the file, in place of any with its address. Trouble is only a warning in the
 * log. */
void known_server_keep(Storage *storage, const KnownServer *server);
