/* What a net server has done since it opened, and who is on it now. */
#pragma once

#include "protocol/link.h"
#include "protocol/messages.h"

enum { BYE_CODE_LIMIT = 32 };

typedef enum {
    REQUEST_TOO_OFTEN,
    REQUEST_AGAINST_RULES,
    REQUEST_BAD_SHIP,
    REQUEST_REASON_COUNT,
} RequestReason;

typedef struct {
    uint64_t joins;
    /* A snapshot is lost once it is too old to be confirmed. */
    uint64_t snapshots_sent, snapshots_lost;
    uint64_t snapshots_withheld;          /* for want of time */
    uint64_t turned_away[BYE_CODE_LIMIT]; /* by ByeCode, before they were let in */
    uint64_t dismissed[BYE_CODE_LIMIT];   /* the same, after */
    uint64_t requests_refused[REQUEST_REASON_COUNT];
} NetCounts;

typedef struct {
    NetCounts counts;
    LinkCounts link;
    ServerInfo info;                          /* its players include those who are away */
    size_t connected;                         /* players */
    double mean_round_trip, worst_round_trip; /* theirs, in seconds */
} NetReport;
