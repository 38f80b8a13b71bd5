/* Music that is made up as it goes, from a score's chords. */
#pragma once

#include "client/audio/mixer.h"
#include "common/presentation/score.h"

enum { MOTIF_LENGTH = 5 };

/* A tune's shape, which is fitted to each chord. */
typedef struct {
    int steps[MOTIF_LENGTH]; /* through the chord's notes, from the one before */
    int beats[MOTIF_LENGTH]; /* after the one before */
} Motif;

typedef struct {
    double time;
    Cue cue;
} MusicNote;

/* All zeros is no music. */
typedef struct {
    Score score;
    Motif motifs[MAX_MUSIC_PARTS];
    Random random;
    size_t bars;
    size_t chord, chord_before;
    double time, next_bar;
    ARRAY(MusicNote) coming;
} Music;

void music_free(Music *music);
/* Starts the notes that fall due in that much more time. */
void music_play(Music *music, Mixer *mixer, double seconds);
