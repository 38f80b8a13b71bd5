/* How one bot has fared, whatever its kind. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What it had received by some moment. */
typedef struct {
    double time;
    uint64_t snapshots;
    uint64_t bytes; /* with UDP and IP headers */
} Intake;

typedef struct {
    bool joined, dropped, decode_error;
    Intake first, last; /* while it was playing */
    size_t ships_seen;  /* the most at once, its own included */
    double shots, hits; /* as the server counts them, over all rounds */
} Tally;

static inline void tally_playing(Tally *tally, Intake intake) {
    tally->first = tally->joined ? tally->first : intake;
    tally->last = intake;
    tally->joined = true;
}
