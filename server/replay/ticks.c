#include "server/replay/ticks.h"

#include "server/world/input_save.h"

/* A reader passes over the entries from FIRST_NOTE on that it does not know. */
enum { ENTRY_CHANGES, ENTRY_PLAYERS, ENTRY_INPUT, FIRST_NOTE = 64 };
enum { CHECK_SIZE = 2, MAX_ENTRIES_A_TICK = 1 << 14, MAX_LEVELS_A_TICK = 16 };

/* An entry is [tick within the block, kind, what follows...]. */
static Writer *begin_entry(TickWriter *ticks, size_t kind, size_t following) {
    Writer *writer = batch_next(&ticks->entries);
    write_array(writer, 2 + following);
    write_count(writer, ticks->count);
    write_count(writer, kind);
    return writer;
}

static void write_scratch(TickWriter *ticks, size_t kind) {
    Batch *scratch = &ticks->scratch;
    Writer *writer = begin_entry(ticks, kind, scratch->count);
    if (scratch->count) {
        write_raw(writer, scratch->elements.items, scratch->elements.count);
    }
    scratch->count = 0;
    scratch->elements.count = 0;
}

/* The controls that end a tick's inputs are sticks; any before another kind are written whole. */
void ticks_write_inputs(TickWriter *ticks, World *world, const Input *inputs, size_t count) {
    size_t whole = count;
    while (whole && count - whole < MAX_STICKS && input_is_only_controls(&inputs[whole - 1])) {
        whole--;
    }
    for (size_t i = 0; i < whole; i++) {
        input_save(world, &inputs[i], begin_entry(ticks, ENTRY_INPUT, 2));
    }
    const Input *controls = whole ? inputs + whole : inputs;
    if (sticks_write_players(&ticks->sticks, controls, count - whole, &ticks->scratch)) {
        write_scratch(ticks, ENTRY_PLAYERS);
    }
    sticks_write_changes(&ticks->sticks, controls, &ticks->scratch);
    if (ticks->scratch.count) {
        write_scratch(ticks, ENTRY_CHANGES);
    }
    ticks->count++;
}

void ticks_write_digest(TickWriter *ticks, uint64_t digest) {
    write_raw(&ticks->checks, (uint8_t[]){(uint8_t)digest, (uint8_t)(digest >> 8)}, CHECK_SIZE);
}

Block ticks_take_block(TickWriter *ticks) {
    Block block = {.kind = BLOCK_TICKS, .ticks = (uint8_t)ticks->count};
    write_array(&block.body, 2);
    write_bytes(&block.body, ticks->checks.items, ticks->checks.count);
    write_batch(&block.body, &ticks->entries);
    ticks->checks.count = 0;
    ticks->count = 0;
    return block;
}

void tick_writer_free(TickWriter *ticks) {
    free(ticks->sticks.items);
    free(ticks->entries.elements.items);
    free(ticks->checks.items);
    free(ticks->scratch.elements.items);
}

bool ticks_read_block(TickReader *ticks, FILE *file, const BlockHead *head) {
    ticks->count = 0;
    ticks->done = 0;
    if (!block_read_body(file, head, &ticks->body)) {
        return false;
    }
    unpacked_free(&ticks->unpacked);
    Bytes body = {ticks->body.items, ticks->body.count};
    Reader reader = unpack(&ticks->unpacked, body, MAX_BLOCK_ELEMENTS);
    ticks->checks = read_bytes(&reader);
    ticks->entries = read_array(&reader);
    if (reader_ok(&reader) && ticks->checks.size == (size_t)head->ticks * CHECK_SIZE) {
        ticks->count = head->ticks;
    }
    return ticks->count > 0;
}

static bool read_input(TickReader *ticks, Reader *entry, World *world, Error *error) {
    Input input;
    bool restored = input_restore(world, entry, &input, error);
    if (restored && input.kind == INPUT_LEVEL && ++ticks->levels > MAX_LEVELS_A_TICK) {
        restored = error_set(error, "a tick loads more than %d levels", MAX_LEVELS_A_TICK);
    }
    if (restored) {
        world_input(world, &input);
    }
    input_forget(&input);
    return restored && patience_lasts(&ticks->patience, error);
}

bool ticks_take_between(TickReader *ticks, FILE *file, const BlockHead *head, World *world,
                        Error *error) {
    Writer body = {0};
    bool is_whole = block_read_body(file, head, &body);
    Unpacked unpacked;
    Reader inputs = unpack(&unpacked, (Bytes){body.items, body.count}, MAX_BLOCK_ELEMENTS);
    bool is_taken = true;
    while (is_whole && is_taken && reader_more(&inputs)) {
        Reader input = read_array(&inputs);
        is_taken = read_input(ticks, &input, world, error);
    }
    is_whole = is_whole && reader_ok(&inputs);
    unpacked_free(&unpacked);
    free(body.items);
    return is_taken && (is_whole || error_set(error, "a block is corrupt")) &&
           patience_lasts(&ticks->patience, error);
}

static bool read_entry(TickReader *ticks, Reader *entry, World *world, Error *error) {
    size_t kind = read_count(entry, INT32_MAX);
    switch (kind) {
    case ENTRY_CHANGES:
        sticks_read_changes(&ticks->sticks, entry);
        return true;
    case ENTRY_PLAYERS:
        sticks_read_players(&ticks->sticks, entry);
        return true;
    case ENTRY_INPUT:
        return read_input(ticks, entry, world, error);
    default:
        return kind >= FIRST_NOTE ||
               error_set(error, "only a newer version knows entries of kind %zu", kind);
    }
}

bool ticks_read_inputs(TickReader *ticks, World *world, Error *error) {
    for (size_t taken = 0; reader_more(&ticks->entries); taken++) {
        Reader rest = ticks->entries;
        Reader entry = read_array(&rest);
        int64_t done = (int64_t)ticks->done;
        if (read_integer(&entry, done, (int64_t)ticks->count - 1) > done) {
            break;
        }
        if (taken == MAX_ENTRIES_A_TICK) {
            return error_set(error, "a tick has more than %d inputs", MAX_ENTRIES_A_TICK);
        }
        ticks->entries = rest;
        if (!read_entry(ticks, &entry, world, error)) {
            return false;
        }
    }
    if (!reader_ok(&ticks->entries)) {
        return error_set(error, "an entry is malformed");
    }
    sticks_give(&ticks->sticks, world);
    ticks->done++;
    ticks->levels = 0;
    return true;
}

bool ticks_digest_agrees(const TickReader *ticks, uint64_t digest) {
    const uint8_t *check = ticks->checks.data + (ticks->done - 1) * CHECK_SIZE;
    return check[0] == (uint8_t)digest && check[1] == (uint8_t)(digest >> 8);
}

void tick_reader_free(TickReader *ticks) {
    free(ticks->sticks.items);
    free(ticks->body.items);
    unpacked_free(&ticks->unpacked);
}
