/* A socket that puts A2S queries to servers. */
#pragma once

#include "protocol/address.h"
#include "protocol/query.h"

typedef struct Asker Asker;

/* NULL on failure. */
Asker *asker_open(Error *error);
void asker_close(Asker *asker);

/* The address may be one for broadcasts. */
void asker_send(Asker *asker, Address to, const Query *question);
/* Waits up to that long for a datagram. What the answer points to lasts until the next call. */
bool asker_receive(Asker *asker, double seconds, Address *from, Query *answer);
