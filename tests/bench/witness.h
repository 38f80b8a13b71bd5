/* A client that only decodes, so that what it was sent can be held against the server's truth. */
#pragma once

#include "protocol/messages.h"
#include "protocol/snapshot.h"
#include "server/world/world.h"

/* Its index is a network id. */
typedef struct {
    int64_t serial; /* 0 while the id stands for nothing */
    bool has_form;
    Motion motion; /* the newest, which is of this tick: */
    int64_t moved;
    ARRAY(Writer) states; /* by number: their values, still packed; empty for none */
} Witnessed;

/* All zeros is a new one. */
typedef struct {
    SnapshotDecoder decoder;
    ARRAY(Witnessed) entities;
    int64_t roles[ROLE_COUNT];
    ARRAY(WireEffect) effects; /* until its user empties it */
    size_t mistakes;           /* messages that are malformed, or make no sense after the others */
} Witness;

void witness_read(Witness *witness, const Writer *message);
/* NULL unless it knows that entity. */
Witnessed *witness_find(const Witness *witness, int64_t serial);
void witness_free(Witness *witness);
