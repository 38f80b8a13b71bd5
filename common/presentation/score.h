/* What music is made up from: the chords and parts of a file in sounds/. */
#pragma once

#include "common/presentation/sounds.h"

enum { MAX_CHORDS = 16, MAX_CHORD_NOTES = 6, MAX_MUSIC_PARTS = 6 };

typedef struct {
    int notes[MAX_CHORD_NOTES]; /* semitones above the key's note, 0 to 11; the root is first */
    size_t count;
} Chord;

typedef enum { PLAYS_ROOT, PLAYS_CHORD, PLAYS_MELODY } Role;

typedef struct {
    Sound *sound; /* pitched at the key's note */
    Role role;
    int lowest, highest; /* semitones from that */
    double chance;       /* that it plays in a bar */
} MusicPart;

typedef struct {
    double beat; /* seconds */
    int beats;   /* in a bar, which has one chord */
    Chord chords[MAX_CHORDS];
    size_t chord_count;
    MusicPart parts[MAX_MUSIC_PARTS];
    size_t part_count;
} Score;

/* Reads a file that has `score`. Borrows the sounds. */
bool score_read(Score *score, const Node *root, const Sounds *sounds, Error *error);
