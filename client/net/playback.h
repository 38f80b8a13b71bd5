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
    double paced;  /* `now`, had it run at the server's speed */
    double offset; /* what `newest` usually is ahead of that as it arrives */
    double jitter;
    double last_now;
    double speed; /* of the server's clock; 0 counts as 1 */
    bool is_held; /* that clock has stopped, at `held_at` */
    double held_at;
    bool is_resuming; /* it waits there until the snapshots are a delay ahead again */
} Playback;

/* Once a frame. `newest` is the latest time that has arrived so far. */
void playback_advance(Playback *playback, double now, double newest, bool paused);
/* The server's clock now runs at that speed, from `time`, or stands there. */
void playback_set_pace(Playback *playback, double speed, bool is_held, double time);
/* Goes straight to that time, which has just arrived. */
void playback_jump(Playback *playback, double time);
/* How far it aims to run behind the snapshots. */
double playback_delay(const Playback *playback);
