#include "client/audio/music.h"

enum { BARS_IN_A_PHRASE = 4, CHORD_VOICES = 4, MAX_PITCHES = 64 };

static const double LONGEST_STEP = 0.5; /* seconds; a stall must not bunch the notes up */

/* A chord's notes in every octave of a part's range, rising. */
typedef struct {
    int items[MAX_PITCHES];
    int count;
} Pitches;

void music_free(Music *music) {
    free(music->coming.items);
}

static int pick(Music *music, int count) {
    return (int)random_below(&music->random, (uint32_t)count);
}

/* Of the chord's first `count` notes. */
static Pitches pitches_of(const MusicPart *part, const Chord *chord, size_t count) {
    Pitches pitches = {0};
    for (int pitch = part->lowest; pitch <= part->highest; pitch++) {
        bool belongs = false;
        for (size_t i = 0; i < count && i < chord->count; i++) {
            belongs |= chord->notes[i] == (pitch + 48) % 12;
        }
        if (belongs) {
            pitches.items[pitches.count++] = pitch;
        }
    }
    return pitches;
}

static void add_note(Music *music, const MusicPart *part, double beat, int pitch, double pan) {
    Cue cue = {.sound = part->sound,
               .level = random_between(&music->random, 0.7, 1),
               .semitones = pitch,
               .pan = pan};
    ARRAY_PUSH(music->coming, (MusicNote){music->time + beat * music->score.beat, cue});
}

/* From the bottom up, to alternate sides, and at least a third apart. */
static void play_chord(Music *music, const MusicPart *part, const Pitches *pitches) {
    int voices = 0;
    int last = part->lowest - 3;
    for (int i = 0; i < pitches->count && voices < CHORD_VOICES; i++) {
        if (pitches->items[i] - last > 2) {
            last = pitches->items[i];
            add_note(music, part, 0.4 * voices, last, voices % 2 ? 0.45 : -0.45);
            voices++;
        }
    }
}

static void change_motif(Music *music, Motif *motif, int index) {
    static const int steps[] = {-2, -1, -1, -1, 1, 1, 1, 2};
    static const int beats[] = {1, 1, 1, 2, 2, 3};
    motif->steps[index] = steps[pick(music, COUNT_OF(steps))];
    motif->beats[index] = beats[pick(music, COUNT_OF(beats))];
}

/* The motif changes by one note each time, so that it is known again and yet moves on. */
static void play_melody(Music *music, const MusicPart *part, Motif *motif, const Pitches *pitches) {
    int changed = pick(music, MOTIF_LENGTH);
    int length = MOTIF_LENGTH - pick(music, 3);
    int place = pitches->count / 2 + pick(music, 3) - 1;
    int beat = music->score.beats / 6; /* the last chord has to clear */
    for (int i = 0; i < length; i++) {
        if (i == changed || motif->beats[i] == 0) {
            change_motif(music, motif, i);
        }
        int step = motif->steps[i];
        place += place + step >= 0 && place + step < pitches->count ? step : -step;
        place = (int)clamp(place, 0, pitches->count - 1);
        beat += motif->beats[i];
        if (beat < music->score.beats) {
            add_note(music, part, beat, pitches->items[place],
                     random_between(&music->random, -0.4, 0.4));
        }
    }
}

/* Each phrase opens at home, on the first chord, and then wanders without turning back. */
static void choose_chord(Music *music) {
    size_t next = 0;
    if (music->bars++ % BARS_IN_A_PHRASE != 0 && music->score.chord_count > 1) {
        do {
            next = 1 + (size_t)pick(music, (int)music->score.chord_count - 1);
        } while (music->score.chord_count > 3 &&
                 (next == music->chord || next == music->chord_before));
    }
    music->chord_before = music->chord;
    music->chord = next;
}

static void compose_bar(Music *music) {
    choose_chord(music);
    const Chord *chord = &music->score.chords[music->chord];
    for (size_t i = 0; i < music->score.part_count; i++) {
        const MusicPart *part = &music->score.parts[i];
        Pitches pitches = pitches_of(part, chord, part->role == PLAYS_ROOT ? 1 : chord->count);
        if (random_between(&music->random, 0, 1) >= part->chance) {
            continue;
        }
        if (part->role == PLAYS_ROOT) {
            add_note(music, part, 0, pitches.items[0], 0);
        } else if (part->role == PLAYS_CHORD) {
            play_chord(music, part, &pitches);
        } else {
            play_melody(music, part, &music->motifs[i], &pitches);
        }
    }
    music->next_bar = music->time + music->score.beat * music->score.beats;
}

void music_play(Music *music, Mixer *mixer, double seconds) {
    music->time += fmin(seconds, LONGEST_STEP);
    if (music->score.chord_count > 0 && music->time >= music->next_bar) {
        compose_bar(music);
    }
    for (size_t i = music->coming.count; i-- > 0;) {
        if (music->coming.items[i].time <= music->time) {
            mixer_start(mixer, music->coming.items[i].cue);
            music->coming.items[i] = music->coming.items[--music->coming.count];
        }
    }
}
