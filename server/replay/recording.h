/* Recordings: how a world began, every input that it took, and a check of its state after each
 * tick. docs/replays.md describes the file. Ticks are the world's own: how many have ended. */
#pragma once

#include "server/world/world.h"

typedef struct Recorder Recorder;

/* Between ticks. From now on each tick of the world is recorded, whoever runs it; a thread of the
 * recorder's own writes the file. A recording that is at `path` already is kept under a numbered
 * name. `mods` are those of the world's content, and may be NULL. NULL on failure.
 *
 * If writing fails later, that is logged once and the recording ends there. If the thread that
 * ticks crashes, all that it had is written first. */
Recorder *recorder_open(const char *path, World *world, const Words *mods, Error *error);
/* Between ticks: sends what it holds to the disk. For when no tick will come for a while. Accepts
 * NULL. */
void recorder_flush(Recorder *recorder);
/* Between ticks, before a changed module is swapped in: the recording ends there, and says why.
 * Accepts NULL. */
void recorder_stop_at_swap(Recorder *recorder, const char *module);
/* Before the world is destroyed, on the thread that ticked it or after that has ended. Returns
 * whether the recording is whole. Accepts NULL. */
bool recorder_close(Recorder *recorder);

enum { DEFAULT_SNAPSHOT_BYTES = 256 << 20 };

typedef struct {
    const char *path;
    const Words *mods; /* may be NULL */
    ModuleChoice modules;
    size_t snapshot_bytes; /* the memory that makes seeking quick; 0 for the default */
    bool never_seeks;      /* keeps no snapshot but the first */
    bool runs_crash;       /* plays the tick in which the game crashed too */
    Content *content;      /* NULL loads the base pack and the mods */
    double patience;       /* see patience.h; 0 for the default */
} PlaybackDef;

typedef enum {
    TROUBLE_DIVERGED,
    TROUBLE_DAMAGED, /* from some tick on it cannot be read */
    TROUBLE_OTHER_BUILD,
    TROUBLE_OTHER_CONTENT,
    TROUBLE_CUT_SHORT,
    TROUBLE_MODULE_SWAPPED,
    TROUBLE_KINDS,
} PlaybackTrouble;

typedef struct {
    char scenario[CONTENT_ID_SIZE]; /* at the start */
    uint64_t seed;
    int64_t recorded_at; /* seconds since 1970 */
    int64_t first_tick;
    int64_t last_tick;     /* falls if playing meets damage */
    int64_t diverged_tick; /* the first after which the state was found to differ, or -1 */
    /* For each kind a sentence for people, which is empty unless it is so. */
    Error troubles[TROUBLE_KINDS];
} PlaybackFacts;

typedef struct Playback Playback;

/* Stands at the first tick. NULL if there is nothing to play. */
Playback *playback_open(const PlaybackDef *def, Error *error);
/* The facts that need no world: not whether it diverges, or has another build or content. */
bool playback_peek(const char *path, PlaybackFacts *facts, Error *error);
/* Destroys the world too. Accepts NULL. */
void playback_close(Playback *playback);

/* The same one for as long as the playback lasts. Only read it. A seek may replace all that is in
 * it, designs too, and move its tick backwards. */
World *playback_world(const Playback *playback);
/* They are kept up to date as it plays. */
const PlaybackFacts *playback_facts(const Playback *playback);
int64_t playback_tick(const Playback *playback);

/* Runs one tick; false, with nothing changed, at the end. It goes on after it has diverged. */
bool playback_step(Playback *playback);
/* Works towards a tick, which is held to the recording's, for about that many seconds (INFINITY for
 * as long as it takes). Returns whether it is there; if not, call it again. */
bool playback_seek(Playback *playback, int64_t tick, double seconds);

/* `driftyard-server replay`. Returns the exit status. */
int replay_command(int argc, char **argv);
