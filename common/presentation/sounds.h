/* The sounds of the packs, by name. Files are checked at once, and samples are made later. */
#pragma once

#include "common/content/content.h"
#include "common/memory.h"
#include "common/presentation/synth.h"
#include "common/presentation/trigger.h"
#include "common/random.h"

enum { MAX_TAKES = 8, MAX_SECONDS_OF_SOUNDS = 600 };

/* Which of the player's volumes it follows. */
typedef enum { GROUP_EFFECTS, GROUP_INTERFACE, GROUP_MUSIC } SoundGroup;

typedef struct {
    const char *name;
    size_t number;
    uint64_t hash; /* of its file */
    Recipe recipe;
    SoundGroup group;
    double loudness; /* decibels below full scale, from close by */
    double reach;    /* metres at which it has lost 3 dB */
    double size;     /* of what makes it, when it sounds as written; 0 if size is nothing to it */
    double vary;     /* semitones by which playings differ */
    double bend;     /* semitones by which a loop falls as its level falls to nothing */
    double reverb;
    char follows[CONTENT_ID_SIZE]; /* a state; every entity that has it gives the loop off */
    Trigger trigger;
    Take takes[MAX_TAKES];
    size_t take_count, last_take;
} Sound;

typedef ARRAY(Sound) Sounds;

/* Reads every file in sounds/ that is not a score. Borrows the content. Free `sounds` even after a
 * failure. */
bool sounds_load(Sounds *sounds, const Content *content, Error *error);
void sounds_free(Sounds *sounds);
/* NULL if there is none. */
Sound *sounds_find(const Sounds *sounds, const char *name);
/* The one with the same name and file as a sound of another list, or NULL. Accepts NULL. */
Sound *sounds_find_same(const Sounds *sounds, const Sound *other);
/* Takes over what `old` has made and heard, for each sound that is the same in both. */
void sounds_inherit(Sounds *sounds, Sounds *old);
/* Makes one take that is not made yet, so that no fight has to wait for it. */
void sounds_make_next(Sounds *sounds);

const Take *sound_take(Sound *sound, size_t index);
/* Any but the one that it gave last. */
const Take *sound_next_take(Sound *sound, Random *random);
