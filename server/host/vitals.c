#include "server/host/vitals.h"

#include "common/platform.h"

#define WEIGHT_OF_NEWEST_TICK 0.01

void vitals_open(Vitals *vitals) {
    vitals->opened = platform_now();
    vitals_beat(vitals);
}

void vitals_beat(Vitals *vitals) {
    vitals->heartbeat = platform_now();
}

void vitals_begin_tick(Vitals *vitals, double due) {
    vitals->tick_began = platform_now();
    vitals->lap_began = vitals->tick_began;
    vitals->ticks.late += vitals->tick_began - due > TICK_SECONDS;
}

static double end_lap(Vitals *vitals) {
    double began = vitals->lap_began;
    vitals->lap_began = platform_now();
    return vitals->lap_began - began;
}

/* What the world did not time itself is the handing over of its inputs. */
void vitals_count_world(Vitals *vitals, const World *world) {
    double rest = end_lap(vitals);
    for (TickStage stage = 0; stage < TICK_STAGE_COUNT; stage++) {
        double seconds = world_stage_seconds(world, stage);
        vitals->ticks.stage_seconds[stage] += seconds;
        rest -= seconds;
    }
    vitals->ticks.stage_seconds[TICK_INPUTS] += fmax(rest, 0);
}

void vitals_count_chore(Vitals *vitals, Chore chore) {
    vitals->ticks.chore_seconds[chore] += end_lap(vitals);
}

void vitals_end_tick(Vitals *vitals) {
    TickCounts *ticks = &vitals->ticks;
    double seconds = vitals->lap_began - vitals->tick_began;
    histogram_add(&ticks->seconds, seconds);
    double weight = fmax(WEIGHT_OF_NEWEST_TICK, 1 / (double)ticks->seconds.count);
    ticks->recent += weight * (seconds - ticks->recent);
}

double vitals_silence(const Vitals *vitals) {
    double heartbeat = vitals->heartbeat;
    return platform_now() - heartbeat;
}

bool vitals_are_good(const Vitals *vitals) {
    return vitals_silence(vitals) < STUCK_SECONDS;
}
