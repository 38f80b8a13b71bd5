/* An admin's link to a server, one question at a time. It connects whenever it needs to, and never
 * sends a command twice. */
#pragma once

#include "client/net/commands.h"
#include "protocol/link.h"

/* Fill in the first four, and leave the rest zero. */
typedef struct {
    const char *address;
    KeyPair keys;
    bool knows_server; /* from the first connection on, it does */
    PublicKey server_key;

    Link *link; /* NULL while it is not connected */
    double trusted_until;
    int64_t questions;
    double allowance;
    Writer message;
    Writer chunks;
} Remote;

/* Does nothing if the link is known to be good. */
bool remote_connect(Remote *remote, Error *error);
/* Waits for the answer to a MESSAGE_COMMAND or MESSAGE_COMPLETE. Any trouble comes back as a failed
 * one. Either needs answer_free. */
Answer remote_ask(Remote *remote, MessageType type, const char *const *words, size_t count);
/* Has the link tested before the next question. */
void remote_doubt(Remote *remote);
/* Keeps an idle link alive, if it is called a few times a second. */
void remote_tend(Remote *remote);
/* Says goodbye. It can connect again afterwards. */
void remote_close(Remote *remote);
