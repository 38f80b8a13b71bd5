/* When a beat's work does not fit in a beat, every client gets fewer snapshots, so that the world
 * can keep its pace. This decides how many, tick by tick, from the time that is left. */
#pragma once

#include <stdbool.h>

/* Past this the world slows instead. */
#define SMALLEST_SNAPSHOT_SHARE 0.2

typedef struct {
    /* Averages of the last few ticks; costs are seconds of processor time. */
    double receiving, publishing, share;
    double lasting_share; /* an average of the last few seconds */
    bool is_overloaded;
    bool is_straining; /* it has been far short, and has not yet recovered */
} Overload;

#define OVERLOAD_NONE ((Overload){.share = 1, .lasting_share = 1})

/* The share of their turns that clients get on this tick, whose successor is due in so long. */
double overload_share(const Overload *overload, double seconds_left);
void overload_note_receiving(Overload *overload, double cost);
/* Logs the beginning and the end of an overload that lasts. */
void overload_note_publishing(Overload *overload, double share, double cost);
