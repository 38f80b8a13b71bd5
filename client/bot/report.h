/* How all the bots fared. */
#pragma once

#include <jansson.h>

#include "client/bot/tally.h"

/* All zeros is an empty one. Rates are of the time that a bot was playing. */
typedef struct {
    json_int_t joined, dropped, snapshots, decode_errors, ships_seen, shots, hits;
    double join_seconds;                /* until the last was playing */
    double kbit_per_s, snapshots_per_s; /* sums over those who joined */
    double most_kbit_per_s, fewest_snapshots_per_s;
    Fidelity fidelity; /* of all who decode */
    json_t *careers;   /* NULL without --career */
} Report;

void report_add(Report *report, const Tally *tally, double started);
void report_print(const Report *report, bool as_json);
