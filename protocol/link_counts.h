/* What has passed over a link since it opened, whichever peers are still there. */
#pragma once

#include <stdint.h>

/* Why the gate dropped a datagram. */
typedef enum {
    GATE_MALFORMED,
    GATE_BAD_COOKIE,
    GATE_NO_SLOT,
    GATE_HANDSHAKE_LIMIT,
    GATE_STRANGER, /* it named a peer, and came from elsewhere */
    GATE_FLOOD,
    GATE_QUERY_LIMIT,
    GATE_REASON_COUNT,
} GateReason;

typedef struct {
    uint64_t datagrams;
    uint64_t bytes; /* with UDP and IP headers */
} Flow;

typedef struct {
    Flow sent, received;
    /* Peers' unreliable messages. One is lost once it is too late to be accepted. */
    uint64_t unreliable_received, unreliable_lost;
    uint64_t queries; /* answered with information */
    uint64_t refused[GATE_REASON_COUNT];
} LinkCounts;
