/* Music that is made up as it goes, from a score's chords. */
#pragma once

#include "client/audio/mixer.h"

enum { MAX_CHORDS = 16, MAX_CHORD_NOTES = 6, MAX_MUSIC_PARTS = 6, MOTIF_LENGTH = 5 };

typedef struct {
    int notes[MAX_CHORD_NOTES]; /* semitones above the key's note, 0 to 11; the root is first */
    size_t count;
} Chord;

typedef enum { PLAYS_ROOT, PLAYS_CHORD, PLAYS_MELODY } Role;

/* A tune's shape, which is fitted to each chord. */
typedef struct {
    int steps[MOTIF_LENGTH]; /* through the chord's notes, from the one before */
    int beats[MOTIF_LENGTH]; /* after the one before */
} Motif;

typedef struct {
    Sound *sound; /* pitched at the key's note */
    Role role;
    int lowest, highest; /* semitones from that */
    double chance;       /* that it plays in a bar */
    Motif motif;
} MusicPart;

typedef struct {
    double time;
    Cue cue;
} MusicNote;

/* All zeros is no music. */
typedef struct {
    double beat; /* seconds */
    int beats;   /* in a bar, which has one chord */
    Chord chords[MAX_CHORDS];
    size_t chord_count;
    MusicPart parts[MAX_MUSIC_PARTS];
    size_t part_count;

    Random random;
    size_t bars;
    size_t chord, chord_before;
    double time, next_bar;
    ARRAY(MusicNote) coming;
} Music;

/* Reads a file that has `score`. Borrows the sounds. */
bool music_read(Music *music, const Node *root, const Sounds *sounds, Error *error);
void music_free(Music *music);
/* Starts the notes that fall due in that much more time. */
void music_play(Music *music, Mixer *mixer, double seconds);
