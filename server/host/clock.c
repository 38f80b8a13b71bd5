#include "server/host/clock.h"

#define ROUNDING 1e-9 /* ten tenths must make a tick */

void clock_set_speed(Clock *clock, double speed) {
    clock->speed = clamp(speed, SLOWEST_SPEED, FASTEST_SPEED);
}

void clock_step(Clock *clock, int ticks) {
    clock->steps = (clock->paused ? clock->steps : 0) + ticks;
    clock->paused = true;
}

int clock_beat(Clock *clock) {
    if (clock->paused) {
        int ticks = clock->steps > 0;
        clock->steps -= ticks;
        return ticks;
    }
    clock->steps = 0;
    clock->owed += clock->speed;
    int ticks = (int)(clock->owed + ROUNDING);
    clock->owed -= ticks;
    return ticks;
}
