/* The rig, heard through OpenAL Soft's loopback device. */
#pragma once

#include "rig.h"

typedef struct {
    double left, right, both; /* RMS */
    double peak;
    double jolt; /* the greatest second difference, which a click makes large */
} Heard;

/* Making the sounds takes time, so one flight serves a whole group of tests. It has the mod
 * `sound-mod`, and a ship that is silent until it is given throttles. */
int recording_start(void **state);
/* Each test gets that flight as it began, on a new device, at full volume and with no music. */
#define SOUND_TEST(test) cmocka_unit_test_setup_teardown(test, recording_plug_in, recording_unplug)
int recording_plug_in(void **state);
int recording_unplug(void **state);

/* Runs frames for that long, and measures what they played. */
Heard record(double seconds);
/* The amplitude of that frequency in the last recording. */
double recorded_at(double hertz);
/* Of the last frame. */
size_t recorded_voices(void);

/* Has the server ask for an effect in the next frame, at a place in the camera's axes. */
void ask_for_effect(const char *name, Vec3 place);
