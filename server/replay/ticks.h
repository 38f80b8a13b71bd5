/* A block of ticks: the inputs of each, and the check of the state that it left. */
#pragma once

#include "server/replay/blocks.h"
#include "server/replay/patience.h"
#include "server/replay/sticks.h"

/* All zeros is an empty one. */
typedef struct {
    Sticks sticks;
    Batch entries;
    Writer checks;
    size_t count; /* of the ticks in the block so far */
    Batch scratch;
} TickWriter;

/* A tick is its inputs, and then the world's digest. */
void ticks_write_inputs(TickWriter *ticks, World *world, const Input *inputs, size_t count);
void ticks_write_digest(TickWriter *ticks, uint64_t digest);
/* Ends the block, and begins the next. */
Block ticks_take_block(TickWriter *ticks);
void tick_writer_free(TickWriter *ticks);

/* All zeros, but for its patience, is one with no tick left. */
typedef struct {
    Sticks sticks;
    Writer body;
    Unpacked unpacked;
    Reader entries;
    Bytes checks;
    size_t count, done;
    size_t levels; /* that the tick being read is to load */
    Patience patience;
} TickReader;

/* Reads the body of the block whose head was just read. False if it is damaged. */
bool ticks_read_block(TickReader *ticks, FILE *file, const BlockHead *head);
/* Queues the inputs of the next tick. After a failure some may be queued. */
bool ticks_read_inputs(TickReader *ticks, World *world, Error *error);
/* Of the tick that was read last. */
bool ticks_digest_agrees(const TickReader *ticks, uint64_t digest);
/* Gives the world the inputs of a BLOCK_BETWEEN. */
bool ticks_take_between(TickReader *ticks, FILE *file, const BlockHead *head, World *world,
                        Error *error);
void tick_reader_free(TickReader *ticks);
