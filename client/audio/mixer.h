/* Everything that is sounding. Each keeps its place in time whether or not it is heard, and only
 * the most audible get a voice. So a pause, the voice limit and a lost device are all one case. */
#pragma once

#include "client/app/settings.h"
#include "client/audio/audio.h"
#include "client/net/replica.h"
#include "common/presentation/sounds.h"

/* A request for a sound. */
typedef struct {
    Sound *sound;     /* NULL asks for nothing */
    bool in_world;    /* it pauses and stops with the world */
    Vec3 offset;      /* metres from the listener, in world axes; zero for no place */
    Vec3 velocity;    /* relative to the listener */
    double pan;       /* of one with no place, from -1 at the left to 1 */
    double size;      /* of what makes it; 0 for the usual */
    double level;     /* 0 to 1 */
    double semitones; /* above its own pitch */
} Cue;

typedef struct {
    Cue cue;
    const Take *take;
    uint64_t owner; /* of a loop */
    bool is_held;   /* in this frame */
    double level;   /* follows the cue's */
    double audibility;
    bool has_voice;
    Voice voice;
} Sounding;

/* All zeros is a silent one. */
typedef struct {
    ARRAY(Sounding) sounding;
    Random random;
    uint64_t started;
    double squeeze; /* the share of the world's sound that is given up to leave headroom */
    Voice voices[MAX_VOICES];
    size_t voice_count;
} Mixer;

typedef struct {
    Quat orientation;
    Volumes volumes;
    bool is_paused;
    double semitones; /* by which the world's pace raises its sounds */
} Listener;

bool cue_is_in_earshot(const Cue *cue);

void mixer_free(Mixer *mixer);

/* First in each frame: moves all that is sounding on by that long. */
void mixer_advance(Mixer *mixer, double seconds, bool is_paused);
/* Plays it once. One that is a loop fades as if it had been held for a frame. */
void mixer_start(Mixer *mixer, Cue cue);
/* A loop sounds while its owner asks for it in every frame. Any other sound is ignored. */
void mixer_hold(Mixer *mixer, uint64_t owner, Cue cue);
void mixer_stop_world(Mixer *mixer);
/* Last in each frame: fills `voices`. */
void mixer_choose_voices(Mixer *mixer, const Listener *listener, double seconds);
