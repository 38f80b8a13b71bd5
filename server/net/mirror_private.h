/* What the mirror's own files share. */
#pragma once

#include "server/net/mirror.h"

/* A quick hash for telling whether something has changed. It is never 0. */
static inline uint64_t digest_word(uint64_t digest, uint64_t word) {
    uint64_t mixed = (digest ^ word ^ word >> 32) * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 29) | (uint64_t)1 << 63;
}

static inline uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        digest = digest_word(digest, word);
    }
    for (word = size; size; size--) {
        word = word << 8 | *next++;
    }
    return digest_word(digest, word);
}

/* mirror.c */

/* Its id, which it is given if it has none; SIZE_MAX if none is left. Moves `tracked`. */
size_t mirror_track(Mirror *mirror, Entity entity);
void mirror_add_news(Mirror *mirror, size_t id);

/* mirror_states.c */

void mirror_watch_states(Mirror *mirror);
void mirror_forget_states(Mirror *mirror, size_t id);
void seen_states_free(SeenStates *states);

/* census.c */

/* At the end of each update. */
void census_tend(Mirror *mirror);
void census_free(Census *census);

/* effect_log.c */

void effect_page_free(EffectPage *page);
