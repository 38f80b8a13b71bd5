/* Whose turn it is for a snapshot. Turns follow a clock of their own, which runs slower than the
 * ticks while they are rationed. Each client has its own place on the dial, so all lose alike, and
 * the work stays spread over the ticks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All zeros is unrationed. */
typedef struct {
    double cut;            /* the share of turns that is withheld */
    double withheld;       /* turns, of all clients so far */
    int64_t tick;          /* the newest */
    int64_t lag, last_lag; /* of the clock behind that tick and the one before, in parts of one */
} Turns;

/* Once a tick. */
void turns_advance(Turns *turns, int64_t tick);
/* For the client with that number, who would have one every `period` ticks. */
bool turns_is_due(const Turns *turns, int64_t number, int64_t period);
/* The ticks by which that client's turns have fallen behind. Less these, they are a period apart.
 */
int64_t turns_lag(const Turns *turns, int64_t number);
