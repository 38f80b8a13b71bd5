/* A bot's career: it takes missions, trades and travels, by its reports alone. */
#pragma once

#include <jansson.h>

#include "client/net/session.h"

typedef struct {
    int missions_wanted; /* it retires in dock once so many are paid; negative for never */
    bool has_retired;
    json_int_t missions_paid, trades, dockings, refusals;
    json_t *first, *last; /* its affairs on joining, and after the last confirmation */
    json_t *confirmed;    /* the server's own lines */

    double ticket;
    bool awaits_answer;
    double next_move;
    double station; /* that it is docked at, or -1 */
    double system, lost_at;
    double goal;          /* the station that it last set out for */
    uint32_t dealt_in;    /* a bit for each good, since it docked */
    bool has_been_mended; /* or has asked to be, as with the next */
    bool has_applied;
} Trader;

Trader *trader_create(int missions_wanted);
/* Accepts NULL. */
void trader_destroy(Trader *trader);
/* Once a frame, while the session is playing. */
void trader_update(Trader *trader, Session *session, double now);
/* The caller releases it. */
json_t *trader_report(const Trader *trader);
