#include "server/net/turns.h"

#include <math.h>

/* The multiples of the golden ratio spread evenly, however many are taken. */
enum { PARTS_A_TICK = 1024, GOLDEN_PARTS = 633 };

void turns_advance(Turns *turns, int64_t tick) {
    turns->tick = tick;
    turns->last_lag = turns->lag;
    turns->lag += llround(turns->cut * PARTS_A_TICK);
}

static int64_t clock_of(const Turns *turns, int64_t number) {
    return turns->tick * PARTS_A_TICK - turns->lag + number * GOLDEN_PARTS % PARTS_A_TICK;
}

int64_t turns_lag(const Turns *turns, int64_t number) {
    return turns->tick - clock_of(turns, number) / PARTS_A_TICK;
}

bool turns_is_due(const Turns *turns, int64_t number, int64_t period) {
    int64_t clock = clock_of(turns, number) + number * PARTS_A_TICK;
    int64_t step = PARTS_A_TICK - (turns->lag - turns->last_lag);
    return clock % (period * PARTS_A_TICK) < step;
}
