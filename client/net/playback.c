#include "client/net/playback.h"

#include "common/math3d.h"

#define SMOOTHING 0.05     /* the weight of each new arrival */
#define JITTERS_OF_DELAY 3 /* in mean deviations */
#define SPARE_DELAY 0.005
#define LONGEST_DELAY 0.4
#define CORRECTION_SECONDS 0.5
#define LARGEST_SKEW 0.1      /* of the clock's rate */
#define LARGEST_DRIFT 0.5     /* beyond which it starts afresh */
#define LONGEST_LEAD 0.5      /* past the newest snapshot */
#define SETTLING_SECONDS 0.08 /* in which it runs on to where the server's clock stopped */

static double speed_of(const Playback *playback) {
    return playback->speed > 0 ? playback->speed : 1;
}

/* A fast world's snapshots are this many times further apart, and its limits as much wider. */
static double haste_of(const Playback *playback) {
    return ceil(speed_of(playback));
}

double playback_delay(const Playback *playback) {
    double haste = haste_of(playback);
    double delay = (playback->interval + SPARE_DELAY) * haste + JITTERS_OF_DELAY * playback->jitter;
    return fmin(delay, LONGEST_DELAY * haste);
}

void playback_set_pace(Playback *playback, double speed, bool is_held, double time) {
    if (playback->is_held && !is_held) {
        playback->offset = playback->held_at - playback->paced;
        playback->is_resuming = true;
    }
    playback->jitter *= speed / speed_of(playback);
    playback->speed = speed;
    playback->is_held = is_held;
    playback->held_at = time;
}

void playback_jump(Playback *playback, double time) {
    playback->time = time;
    playback->newest = time;
    playback->offset = time - playback->paced;
}

static void note_arrival(Playback *playback, double newest) {
    double surprise = newest - playback->paced - playback->offset;
    playback->newest = newest;
    if (!playback->started || fabs(surprise) > LARGEST_DRIFT * haste_of(playback)) {
        playback->offset = newest - playback->paced;
        return;
    }
    playback->offset += SMOOTHING * surprise;
    playback->jitter += SMOOTHING * (fabs(surprise) - playback->jitter);
}

/* It ends on the very tick, even if it had run past. */
static void settle(Playback *playback, double elapsed) {
    double gap = playback->held_at - playback->time;
    double rate = fmax(fmax(speed_of(playback), 1), gap / SETTLING_SECONDS);
    playback->time = fmin(playback->time + elapsed * rate, playback->held_at);
}

static void run_on(Playback *playback, double elapsed) {
    double haste = haste_of(playback);
    double wanted = playback->paced + playback->offset - playback_delay(playback);
    double error = wanted - (playback->time + elapsed);
    double skew = clamp(error / CORRECTION_SECONDS, -LARGEST_SKEW, LARGEST_SKEW);
    double correction = clamp(elapsed * skew, -fabs(error), fabs(error));
    playback->is_resuming &= wanted < playback->time;
    bool is_lost = playback->is_resuming || fabs(error) > haste * LARGEST_DRIFT / 2;
    double next = is_lost ? wanted : playback->time + elapsed + correction;
    playback->time = fmax(playback->time, fmin(next, playback->newest + LONGEST_LEAD));
}

void playback_advance(Playback *playback, double now, double newest, bool paused) {
    double elapsed = playback->started ? now - playback->last_now : 0;
    double passed = paused || playback->is_held ? 0 : elapsed * speed_of(playback);
    playback->last_now = now;
    playback->paced += passed;
    if (!playback->started || (newest > playback->newest && !playback->is_held)) {
        note_arrival(playback, newest);
    }
    if (!playback->started) {
        playback->started = true;
        playback->time = playback->is_held ? playback->held_at : newest - playback_delay(playback);
    } else if (playback->is_held) {
        settle(playback, elapsed);
    } else if (!paused) {
        run_on(playback, passed);
    }
}
