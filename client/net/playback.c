#include "client/net/playback.h"

#include "common/math3d.h"

#define SMOOTHING 0.05     /* the weight of each new arrival */
#define JITTERS_OF_DELAY 3 /* in mean deviations */
#define SPARE_DELAY 0.005
#define LONGEST_DELAY 0.4
#define CORRECTION_SECONDS 0.5
#define LARGEST_SKEW 0.1  /* of the clock's rate */
#define LARGEST_DRIFT 0.5 /* beyond which it starts afresh */
#define LONGEST_LEAD 0.5  /* past the newest snapshot */

double playback_delay(const Playback *playback) {
    double delay = playback->interval + JITTERS_OF_DELAY * playback->jitter + SPARE_DELAY;
    return fmin(delay, LONGEST_DELAY);
}

static void note_arrival(Playback *playback, double now, double newest) {
    double surprise = newest - now - playback->offset;
    playback->newest = newest;
    if (!playback->started || fabs(surprise) > LARGEST_DRIFT) {
        playback->offset = newest - now;
        return;
    }
    playback->offset += SMOOTHING * surprise;
    playback->jitter += SMOOTHING * (fabs(surprise) - playback->jitter);
}

void playback_advance(Playback *playback, double now, double newest, bool paused) {
    double elapsed = now - playback->last_now;
    playback->last_now = now;
    if (!playback->started || newest > playback->newest) {
        note_arrival(playback, now, newest);
    }
    if (!playback->started) {
        playback->started = true;
        playback->time = newest - playback_delay(playback);
        return;
    }
    if (paused) {
        playback->offset -= elapsed;
        return;
    }
    double wanted = now + playback->offset - playback_delay(playback);
    double error = wanted - (playback->time + elapsed);
    double skew = clamp(error / CORRECTION_SECONDS, -LARGEST_SKEW, LARGEST_SKEW);
    double correction = clamp(elapsed * skew, -fabs(error), fabs(error));
    double next = fabs(error) > LARGEST_DRIFT / 2 ? wanted : playback->time + elapsed + correction;
    playback->time = fmax(playback->time, fmin(next, playback->newest + LONGEST_LEAD));
}
