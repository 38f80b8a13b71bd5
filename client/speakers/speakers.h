/* The audio service, as OpenAL Soft gives it. A process has one at a time. */
#pragma once

#include "client/audio/audio.h"

/* The computer's usual device. It returns at once, and opens the device on a thread. While there
 * is none, the service is closed and looks for one every few seconds. */
Audio *speakers_open(void);
/* A device that is heard only through speakers_render. NULL if OpenAL has none such. */
Audio *speakers_open_loopback(void);
/* The next `count` pairs of left and right samples, at SAMPLE_RATE. */
void speakers_render(Audio *loopback, float *pairs, size_t count);
void speakers_close(Audio *audio);
