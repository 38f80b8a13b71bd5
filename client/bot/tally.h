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

/* How truly it would have drawn near ships; see lookout.h. Seconds and metres. */
typedef struct {
    size_t sightings;              /* that were judged */
    size_t neglected;              /* that could not be, for no later sample had come */
    double gap_sum;                /* between the samples on either side */
    double coasting_error_sum;     /* of the earlier one coasted on, against the later */
    double error_sum, worst_error; /* of what was drawn, against the curve through both */
} Fidelity;

typedef struct {
    bool joined, dropped, decode_error;
    Intake first, last; /* while it was playing */
    size_t ships_seen;  /* the most at once, its own included */
    double shots, hits; /* as the server counts them, over all rounds */
    Fidelity fidelity;
} Tally;

static inline void tally_playing(Tally *tally, Intake intake) {
    tally->first = tally->joined ? tally->first : intake;
    tally->last = intake;
    tally->joined = true;
}
