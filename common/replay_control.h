/* What the client's screens know of a recording, and ask of the server that plays it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/error.h"

/* What a menu shows of one. */
typedef struct {
    char scenario[64];
    int64_t recorded_at; /* seconds since 1970 */
    double seconds;
    const char *problem; /* NULL, or a few words on what is wrong with it */
} ReplayGlance;

typedef enum {
    REPLAY_PLAY,
    REPLAY_PAUSE,
    REPLAY_SET_SPEED,
    REPLAY_SEEK, /* to that tick */
    REPLAY_STEP, /* pauses, one tick on */
} ReplayOrder;

/* An order shows here at once, though carrying it out may take a while. */
typedef struct {
    int64_t first, last; /* ticks */
    int64_t tick;        /* that it has reached */
    int64_t wanted;      /* that it is seeking; otherwise the same */
    bool is_playing;
    double speed;
    const char *warning; /* "", or sentences on what is wrong with the recording */
} ReplayStatus;
