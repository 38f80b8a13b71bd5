/* Swaps rebuilt modules into a host's world, when asked or as their files change, and brings its
 * clients, its save and its recording along. */
#pragma once

#include "server/host/host.h"

/* The host must outlast it, and stay where it is. */
Swapper *swapper_open(Host *host, bool watches);
/* Accepts NULL. */
void swapper_close(Swapper *swapper);
/* Between ticks, and often. It never waits. */
void swapper_tend(Swapper *swapper);

typedef struct {
    char name[NAME_SIZE]; /* of a module, or "" for all of them */
    bool discards;        /* what the new ones have no place for */
} SwapRequest;

typedef struct {
    bool is_refused;
    Error sentence;                          /* why, or else what was reloaded */
    LIST(const char *, MAX_WORDS + 1) names; /* they last as long as the world */
    bool is_changed;                         /* some file was not the one that was running */
    double pause;               /* the longest that the ticks were held up, in seconds */
    char losses[2 * TEXT_SIZE]; /* what was discarded */
} SwapOutcome;

/* False while another swap is under way. */
bool swapper_ask(Swapper *swapper, const SwapRequest *request);
/* Of the last that was asked for; NULL until that has ended. */
const SwapOutcome *swapper_outcome(const Swapper *swapper);
