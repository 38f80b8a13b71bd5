#include <inttypes.h>

#include "common/log.h"
#include "common/platform_crash.h"
#include "server/replay/origin.h"
#include "server/replay/recording.h"
#include "server/replay/scribe.h"
#include "server/replay/ticks.h"
#include "server/world/digest.h"
#include "server/world/input_save.h"

/* A block ends early once it is this large. */
enum { FULL_BLOCK_BYTES = 1 << 20 };

struct Recorder {
    World *world;
    Digest *digest;
    Scribe *scribe;
    TickWriter ticks;
    Batch between; /* the inputs taken since the last tick; while it has any, `ticks` has none */
    bool is_in_tick;
    bool has_warned;
    bool has_ended;   /* at a swap */
    bool has_content; /* the set that the world began with has been written */
};

/* The recorder of the world that this thread runs, while its own code is not running. */
static _Thread_local Recorder *volatile at_rest;

static void give_between(Recorder *recorder) {
    if (recorder->between.count) {
        Block block = {.kind = BLOCK_BETWEEN};
        write_batch(&block.body, &recorder->between);
        scribe_give(recorder->scribe, block);
    }
}

/* The inputs of a tick that crashed are what it takes to make it crash again. */
static void give_last_blocks(void *context) {
    Recorder *recorder = context;
    give_between(recorder);
    if (recorder->is_in_tick) {
        ticks_write_digest(&recorder->ticks, 0);
    }
    if (recorder->ticks.count) {
        scribe_give(recorder->scribe, ticks_take_block(&recorder->ticks));
    }
    if (recorder->is_in_tick) {
        Block block = {.kind = BLOCK_CRASH};
        write_array(&block.body, 0);
        scribe_give(recorder->scribe, block);
    }
}

static void salvage(void) {
    Recorder *recorder = at_rest;
    if (recorder) {
        scribe_salvage(recorder->scribe, give_last_blocks, recorder);
    }
}

/* Once a file has been reloaded, what the world began with is on no disk. */
static void keep_first_content(Recorder *recorder) {
    if (!recorder->has_content) {
        recorder->has_content = true;
        scribe_give(recorder->scribe, origin_write_content(world_content(recorder->world)));
    }
}

static void tick_begins(void *context, const Input *inputs, size_t count) {
    Recorder *recorder = context;
    World *world = recorder->world;
    if (world_was_touched(world) && !recorder->has_warned) {
        recorder->has_warned = true;
        log_warning("the world was changed after tick %" PRId64
                    " by something other than an input, so its recording will not replay",
                    engine_services.tick(world));
    }
    at_rest = NULL;
    give_between(recorder);
    ticks_write_inputs(&recorder->ticks, world, inputs, count);
    recorder->is_in_tick = true;
    at_rest = recorder;
}

static void tick_ended(void *context) {
    Recorder *recorder = context;
    TickWriter *ticks = &recorder->ticks;
    uint64_t digest = digest_take(recorder->digest);
    at_rest = NULL;
    ticks_write_digest(ticks, digest);
    recorder->is_in_tick = false;
    at_rest = recorder;
    if (ticks->count == MAX_BLOCK_TICKS || ticks->entries.elements.count >= FULL_BLOCK_BYTES) {
        recorder_flush(recorder);
    }
}

static void took_at_once(void *context, const Input *input) {
    Recorder *recorder = context;
    if (recorder->ticks.count || recorder->between.elements.count >= FULL_BLOCK_BYTES) {
        recorder_flush(recorder);
    }
    at_rest = NULL;
    if (input->kind == INPUT_CONTENT) {
        keep_first_content(recorder);
    }
    Writer *writer = batch_next(&recorder->between);
    write_array(writer, 2);
    input_save(recorder->world, input, writer);
    at_rest = recorder;
}

Recorder *recorder_open(const char *path, World *world, const Words *mods, Error *error) {
    Scribe *scribe = scribe_open(path, error);
    if (!scribe) {
        return NULL;
    }
    Recorder *recorder = memory_new(1, sizeof *recorder);
    *recorder = (Recorder){.world = world, .digest = digest_create(world), .scribe = scribe};
    scribe_give(scribe, origin_write(world, mods, digest_take(recorder->digest)));
    world_watch(world, (WorldWatcher){tick_begins, tick_ended, recorder, took_at_once});
    platform_catch_crashes(salvage);
    return recorder;
}

void recorder_flush(Recorder *recorder) {
    if (!recorder) {
        return;
    }
    at_rest = NULL;
    give_between(recorder);
    if (recorder->ticks.count) {
        scribe_give(recorder->scribe, ticks_take_block(&recorder->ticks));
    }
    at_rest = recorder;
    if (scribe_has_stopped(recorder->scribe)) {
        world_watch(recorder->world, (WorldWatcher){0});
    }
}

void recorder_stop_at_swap(Recorder *recorder, const char *module) {
    if (!recorder || recorder->has_ended) {
        return;
    }
    recorder_flush(recorder);
    at_rest = NULL;
    world_watch(recorder->world, (WorldWatcher){0});
    recorder->has_ended = true;
    Block block = {.kind = BLOCK_SWAP};
    write_array(&block.body, 1);
    write_text(&block.body, module);
    scribe_give(recorder->scribe, block);
    log_warning("the recording ends at tick %" PRId64 ", since the module '%s' has changed",
                engine_services.tick(recorder->world), module);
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
    at_rest = NULL;
    world_watch(recorder->world, (WorldWatcher){0});
    if (!recorder->has_ended) {
        scribe_give(recorder->scribe, write_end(recorder->world));
    }
    bool is_whole = scribe_close(recorder->scribe);
    tick_writer_free(&recorder->ticks);
    free(recorder->between.elements.items);
    digest_destroy(recorder->digest);
    free(recorder);
    return is_whole;
}
