#include <inttypes.h>

#include "common/log.h"
#include "server/replay/origin.h"
#include "server/replay/recording.h"
#include "server/replay/scribe.h"
#include "server/replay/ticks.h"
#include "server/world/digest.h"

/* A block ends early once it is this large. */
enum { FULL_BLOCK_BYTES = 1 << 20 };

struct Recorder {
    World *world;
    Digest *digest;
    Scribe *scribe;
    TickWriter ticks;
    bool has_warned;
};

static void tick_begins(void *context, const Input *inputs, size_t count) {
    Recorder *recorder = context;
    World *world = recorder->world;
    if (world_was_touched(world) && !recorder->has_warned) {
        recorder->has_warned = true;
        log_warning("the world was changed after tick %" PRId64
                    " by something other than an input, so its recording will not replay",
                    engine_services.tick(world));
    }
    ticks_write_inputs(&recorder->ticks, world, inputs, count);
}

static void tick_ended(void *context) {
    Recorder *recorder = context;
    TickWriter *ticks = &recorder->ticks;
    ticks_write_digest(ticks, digest_take(recorder->digest));
    if (ticks->count == MAX_BLOCK_TICKS || ticks->entries.elements.count >= FULL_BLOCK_BYTES) {
        recorder_flush(recorder);
    }
}

Recorder *recorder_open(const char *path, World *world, const Words *mods, Error *error) {
    Scribe *scribe = scribe_open(path, error);
    if (!scribe) {
        return NULL;
    }
    Recorder *recorder = memory_new(1, sizeof *recorder);
    *recorder = (Recorder){.world = world, .digest = digest_create(world), .scribe = scribe};
    scribe_give(scribe, origin_write(world, mods, digest_take(recorder->digest)));
    world_watch(world, (WorldWatcher){tick_begins, tick_ended, recorder});
    return recorder;
}

void recorder_flush(Recorder *recorder) {
    if (!recorder) {
        return;
    }
    if (recorder->ticks.count) {
        scribe_give(recorder->scribe, ticks_take_block(&recorder->ticks));
    }
    if (scribe_has_stopped(recorder->scribe)) {
        world_watch(recorder->world, (WorldWatcher){0});
    }
}

static Block write_end(World *world) {
    char hash[HASH_TEXT_SIZE];
    world_hash(world, hash);
    Block block = {.kind = BLOCK_END};
    write_array(&block.body, 1);
    write_text(&block.body, hash);
    return block;
}

bool recorder_close(Recorder *recorder) {
    if (!recorder) {
        return true;
    }
    recorder_flush(recorder);
    world_watch(recorder->world, (WorldWatcher){0});
    scribe_give(recorder->scribe, write_end(recorder->world));
    bool is_whole = scribe_close(recorder->scribe);
    tick_writer_free(&recorder->ticks);
    digest_destroy(recorder->digest);
    free(recorder);
    return is_whole;
}
