/* The audio service. Each frame it is told all that should be heard, so it can lose its device and
 * find another without the game knowing. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/math3d.h"
#include "common/presentation/clip.h"

enum { MAX_VOICES = 48 };

typedef struct {
    uint64_t id; /* not 0; the same from frame to frame */
    const Clip *clip;
    double seconds;    /* into the clip, if it has to be started */
    double gain;       /* 0 to 1 */
    double speed;      /* 2 is an octave up */
    double brightness; /* 0 to 1: the gain of its treble */
    double reverb;     /* 0 to 1: the share that also goes to the echo */
    /* In the listener's axes, where +X is right and -Z is ahead. One that is shorter than 1 is
     * spread wider, and zero is all round. */
    Vec3 direction;
} Voice;

typedef struct Audio Audio;
struct Audio {
    /* Whether there is a device at present. It never waits for one. */
    bool (*is_open)(Audio *audio, double now);
    /* Only while it is open. A voice that is no longer listed fades out. */
    void (*play)(Audio *audio, const Voice *voices, size_t count, double now);
};
