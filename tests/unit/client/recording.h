/* The rig, heard through OpenAL Soft's loopback device. */
#pragma once

#include "rig.h"

typedef struct {
    double left, right, both; /* RMS */
    double peak;
    double jolt; /* the greatest second difference, which a click makes large */
} Heard;

#define SOUND_TEST(test) cmocka_unit_test_teardown(test, recording_stop)

/* Starts in the main menu, with the mod `sound-mod`, at full volume and with no music. */
void recording_start(void);
/* The same in flight. The ship is silent until it is given throttles. */
void recording_start_flying(void);
int recording_stop(void **state);

/* Runs frames for that long, and measures what they played. */
Heard record(double seconds);
/* The amplitude of that frequency in the last recording. */
double recorded_at(double hertz);
/* Of the last frame. */
size_t recorded_voices(void);

/* Has the server ask for an effect in the next frame, at a place in the camera's axes. */
void ask_for_effect(const char *name, Vec3 place);
