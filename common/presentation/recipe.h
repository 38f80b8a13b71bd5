/* How a sound is made: layers of oscillators and noise, each with a filter and an envelope. */
#pragma once

#include "common/document.h"

enum { MAX_SOUND_LAYERS = 12, MAX_LAYER_NOTES = 8 };

typedef enum {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_NOISE,
    WAVE_PINK,
    WAVE_CRACKLE,
} Wave;

typedef enum { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH } FilterKind;

/* A frequency in hertz that settles from one value toward another. */
typedef struct {
    double from, to;
} Sweep;

typedef struct {
    double rate, depth;
} Wobble;

typedef struct {
    Wave wave;
    double level; /* decibels, of its loudest moment */
    Sweep pitch;  /* for a crackle, its clicks a second */
    FilterKind filter;
    Sweep cutoff;
    double resonance;
    double glide;                      /* seconds: the time constant of both sweeps */
    double start, attack, hold, decay; /* seconds; the decay is to -60 dB */
    Wobble fm;                         /* a multiple of the pitch, and radians */
    Wobble vibrato;                    /* hertz and semitones */
    Wobble tremolo;                    /* hertz and a share */
    double scatter;                    /* semitones by which takes differ */
    double notes[MAX_LAYER_NOTES];     /* semitones; it is struck once for each */
    size_t note_count;
    double every; /* seconds between those */
} Layer;

typedef struct {
    double seconds;
    bool loops;
    double drive; /* how hard the sum is saturated; 0 for not at all */
    Layer layers[MAX_SOUND_LAYERS];
    size_t layer_count;
} Recipe;

/* Reads `seconds`, `loop`, `drive` and `layers`. */
bool recipe_read(Recipe *recipe, const Node *root, Error *error);

static inline double ratio_of_semitones(double semitones) {
    return exp2(semitones / 12);
}

static inline double gain_of_decibels(double decibels) {
    return pow(10, decibels / 20);
}
