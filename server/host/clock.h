/* How fast a hosted world's time runs. A host beats 60 times a second whatever the clock says, and
 * the clock decides how many ticks each beat runs. */
#pragma once

#include "protocol/watching.h"

typedef struct {
    bool paused;
    double speed; /* from SLOWEST_SPEED to FASTEST_SPEED */
    int steps;    /* ticks still to run although it is paused */
    double owed;  /* a part of a tick */
} Clock;

#define CLOCK_REAL_TIME ((Clock){.speed = 1})

/* Keeps it within the range. */
void clock_set_speed(Clock *clock, double speed);
/* Pauses it, after that many more ticks. */
void clock_step(Clock *clock, int ticks);
/* Once a beat: how many ticks to run. */
int clock_beat(Clock *clock);
