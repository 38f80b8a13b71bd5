/* The clock that is drawn by. It runs a little behind the snapshots, so that there is nearly always
 * one on each side, and corrects itself by running fast or slow rather than by jumping. */
#pragma once

#include <stdbool.h>

/* All zeros but for the first is a new one. Times are seconds: the server's, but for `now`. */
typedef struct {
    double interval; /* between snapshots */
    bool started;
    double time;
    double newest; /* the latest that the server has spoken of */
    double offset; /* what it usually is ahead of `now` as it arrives */
    double jitter;
    double last_now;
} Playback;

/* Once a frame. `newest` is the latest time that has arrived so far. */
void playback_advance(Playback *playback, double now, double newest, bool paused);
/* How far it aims to run behind the snapshots. */
double playback_delay(const Playback *playback);
