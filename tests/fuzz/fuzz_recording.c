/* Playback. An input is a script of a recording's blocks, neither compressed nor summed, since no
 * mutation would pass those. A step's argument is its block's ticks. An input that begins with a
 * 'D' is the file itself. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include <assert.h>
#include <string.h>
#include <unistd.h>

#include "common/files.h"
#include "common/text.h"
#include "script.h"
#include "server/replay/blocks.h"
#include "server/replay/recording.h"

enum { MOST_TICKS = 12, MOST_BYTES = 1 << 20 };

static Content *content;
/* It keeps the game's module loaded, whose counters libFuzzer goes on reading. */
static World *anchor;
static char path[] = "/tmp/driftyard-fuzz-XXXXXX";

static void remove_file(void) {
    remove(path);
}

void target_set_up(void) {
    content = content_load(NULL, &(Error){{0}});
    anchor = world_create(&(WorldDef){.content = content, .max_entities = 1}, &(Error){{0}});
    int file = mkstemp(path);
    assert(anchor && file >= 0);
    close(file);
    atexit(remove_file);
}

/* False at the end, or at an empty block. */
static bool take_block(Bytes *rest, Block *block) {
    Step step;
    if (!script_next(rest, &step) || !step.body.size) {
        return false;
    }
    *block = (Block){.kind = step.kind, .ticks = step.argument};
    write_raw(&block->body, step.body.data, step.body.size);
    return true;
}

/* Frees its body. */
static void put_block(Writer *input, Block *block) {
    script_add(input, (Step){block->kind, block->ticks, bytes_of(&block->body)});
    free(block->body.items);
}

void target_mutate(Writer *input, Random *random) {
    Writer mutated = {0};
    uint32_t chosen = random_below(random, 5);
    Block block;
    for (Bytes rest = bytes_of(input); take_block(&rest, &block); chosen--) {
        if (!chosen) {
            mutate_message(&block.body, random);
        }
        put_block(&mutated, &block);
    }
    if (!mutated.count || !random_below(random, 8)) {
        free(mutated.items);
        mutate_bytes(input, random);
        return;
    }
    free(input->items);
    *input = mutated;
}

static void write_file(Bytes input) {
    FILE *file = fopen(path, "wb");
    assert(file);
    if (input.size && input.data[0] == 'D') {
        fwrite(input.data, 1, input.size, file);
    } else {
        signature_write(file);
        for (Block block; take_block(&input, &block); free(block.body.items)) {
            block_write(file, &block);
        }
    }
    fclose(file);
}

static void check_message(const Error *error) {
    assert(text_is_printable(error->message, strlen(error->message)));
}

void target_run(Bytes input) {
    write_file(input);
    Error error = {""};
    Playback *playback = playback_open(&(PlaybackDef){.path = path, .content = content}, &error);
    if (!playback) {
        assert(error.message[0]);
        check_message(&error);
        return;
    }
    const PlaybackFacts *facts = playback_facts(playback);
    playback_seek(playback, facts->first_tick + MOST_TICKS, INFINITY);
    playback_seek(playback, facts->first_tick + 1, INFINITY);
    assert(playback_tick(playback) <= facts->last_tick);
    for (int kind = 0; kind < TROUBLE_KINDS; kind++) {
        check_message(&facts->troubles[kind]);
    }
    playback_close(playback);
}

static void give_inputs(World *world, int tick, const Design *design) {
    const Input inputs[] = {
        {INPUT_JOIN, .player = {.number = 1, .name = "Ann", .design = design, .key = "owner"}},
        {INPUT_REQUEST, .player.number = 1, .request_id = 3,
         .invocation = {world_action(world, "say"), .targets = {1, {{1, 1}}}, .amount = 2,
                        .point = {1, 2, 3}, .part = 1, .text = "Hello"}},
        {INPUT_REQUEST, .player = {.number = 1, .offered = design},
         .invocation.action = world_action(world, "refit")},
        {INPUT_AWAY, .player.number = 1},
        {INPUT_LEVEL, .invocation.text = "duel"},
        {INPUT_LEAVE, .player.number = 1},
    };
    world_input(world, &inputs[tick]);
    Controls controls = {.thrust.z = -1, .turn.x = 0.1 * tick};
    world_input(world, &(Input){INPUT_CONTROLS, .player.number = 1, .controls = controls,
                                .held = (uint32_t)tick});
}

static void record(const Design *design, int ticks_before) {
    Error error;
    World *world = world_create(&(WorldDef){.content = content, .max_entities = 256}, &error);
    assert(world && world_load_level(world, "void", &error));
    for (int i = 0; i < ticks_before; i++) {
        world_tick(world);
    }
    remove_file();
    Recorder *recorder = recorder_open(path, world, NULL, &error);
    for (int tick = 0; tick < 6; tick++) {
        give_inputs(world, tick, design);
        world_tick(world);
        if (tick == 2) {
            recorder_flush(recorder);
        }
    }
    recorder_close(recorder);
    world_destroy(world);
}

static void save_seeds(void) {
    Writer seed = {0};
    seed.items = (uint8_t *)file_read(path, MOST_BYTES, &seed.count, &(Error){{0}});
    long size = (long)seed.count;
    fuzz_save_seed(&seed);
    FILE *file = fopen(path, "rb");
    assert(file && signature_read(file) == BLOCK_FINE);
    BlockHead head = {.next = ftell(file)};
    while (block_read_head(file, head.next, size, &head) == BLOCK_FINE) {
        Block block = {.kind = head.kind, .ticks = head.ticks};
        block_read_body(file, &head, &block.body);
        put_block(&seed, &block);
    }
    fclose(file);
    fuzz_save_seed(&seed);
}

void target_make_seeds(void) {
    static const char file[] = "parts: [{part: cockpit-small}]";
    const Design *own = design_parse_ship(content, "a.yaml", file, strlen(file), &(Error){{0}});
    assert(own);
    record(own, 0);
    save_seeds();
    record(content_design(content, "interceptor", NULL), 1);
    save_seeds();
    design_release(own);
}
