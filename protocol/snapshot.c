#include "protocol/snapshot.h"

#include <assert.h>

#include "protocol/messages.h"

enum { AGE_ORDER = 3, LARGEST_ENTRY_HEADER_BYTES = 6, MAX_HISTORIES = 16384, RECEIPT_BITS = 32 };
enum { HEADER_ORDER_BITS = 3 };

/* Of the code for entries' headers: the further apart their ids, the higher. */
static unsigned header_order(const SnapshotEntry *entries, size_t count) {
    size_t skipped = entries[count - 1].id - entries[0].id + 1 - count;
    unsigned order = bit_length(skipped / count);
    return order < 1 << HEADER_ORDER_BITS ? order : (1 << HEADER_ORDER_BITS) - 1;
}

/* Where ids are dense, an entry's header is one bit if it has the next id and the same age as the
 * entry before. */
void snapshot_pack(Writer *motion, const SnapshotEntry *entries, size_t count) {
    size_t most = count * (LARGEST_ENTRY_HEADER_BYTES + LARGEST_RECORD_BYTES);
    ARRAY_RESERVE(*motion, 1 + most + BITS_SLACK);
    BitWriter writer = {.bytes = motion->items};
    unsigned order = count ? header_order(entries, count) : 0;
    bits_put(&writer, order, count ? HEADER_ORDER_BITS : 0);
    size_t next_id = 0;
    uint8_t age = 0;
    for (size_t i = 0; i < count; i++) {
        const MotionRecord *record = entries[i].record;
        bool new_age = record->age != age;
        bits_put_code(&writer, (entries[i].id - next_id) * 2 + new_age, order);
        if (new_age) {
            bits_put_code(&writer, record->age, AGE_ORDER);
        }
        bits_put_all(&writer, record->bits, record->bit_count);
        next_id = entries[i].id + 1;
        age = record->age;
    }
    motion->count = (writer.count + 7) / 8;
}

void snapshot_begin(Writer *message, int64_t tick, size_t fine_id, size_t count,
                    const Writer *motion) {
    message_begin(message, MESSAGE_SNAPSHOT, 6);
    write_integer(message, tick);
    write_integer(message, fine_id == SIZE_MAX ? -1 : (int64_t)fine_id);
    write_count(message, count);
    write_bytes(message, motion->items, motion->count);
}

bool receipts_have(Receipts receipts, int64_t tick) {
    int64_t back = receipts.newest - tick;
    return back == 0 || (back > 0 && back <= RECEIPT_BITS && receipts.before >> (back - 1) & 1);
}

bool receipts_want(Receipts receipts, int64_t tick) {
    return tick > 0 && tick >= receipts.newest - LATEST_SNAPSHOT && !receipts_have(receipts, tick);
}

void receipts_add(Receipts *receipts, int64_t tick) {
    int64_t advance = tick - receipts->newest;
    assert(advance != 0 && advance >= -RECEIPT_BITS);
    if (advance < 0) {
        receipts->before |= 1U << (-advance - 1);
        return;
    }
    uint64_t with_newest = (uint64_t)receipts->before << 1 | (receipts->newest != 0);
    receipts->before = advance <= RECEIPT_BITS ? (uint32_t)(with_newest << (advance - 1)) : 0;
    receipts->newest = tick;
}

static bool is_forgotten(const History *history, int64_t tick) {
    for (size_t i = 0; i < HISTORY_TICKS; i++) {
        if (history->samples[i].tick > tick - HISTORY_TICKS) {
            return false;
        }
    }
    return true;
}

static void prune(SnapshotDecoder *decoder, int64_t tick) {
    for (size_t id = 0; id < decoder->histories.count; id++) {
        History **history = &decoder->histories.items[id];
        if (*history && is_forgotten(*history, tick)) {
            free(*history);
            *history = NULL;
            decoder->history_count--;
        }
    }
    decoder->next_pruning = tick + 4 * HISTORY_TICKS;
}

/* NULL if there are too many. */
static History *history_of(SnapshotDecoder *decoder, size_t id) {
    while (decoder->histories.count <= id) {
        ARRAY_PUSH(decoder->histories, NULL);
    }
    if (!decoder->histories.items[id] && decoder->history_count < MAX_HISTORIES) {
        decoder->histories.items[id] = memory_new(1, sizeof(History));
        decoder->history_count++;
    }
    return decoder->histories.items[id];
}

static bool decode_entry(SnapshotDecoder *decoder, BitReader *bits, DecodedSample entry,
                         uint64_t age) {
    History *history = entry.id < MAX_NET_IDS ? history_of(decoder, entry.id) : NULL;
    if (!history || age > OLDEST_BASELINE) {
        return false;
    }
    const Sample *baseline = age ? history_at(history, entry.sample.tick - (int64_t)age) : NULL;
    if (age && (!baseline || baseline->fine != entry.sample.fine)) {
        return false;
    }
    sample_decode(bits, baseline, &entry.sample);
    history_add(history, &entry.sample);
    ARRAY_PUSH(decoder->decoded, entry);
    return !bits->failed;
}

static bool decode_entries(SnapshotDecoder *decoder, Reader *reader, int64_t tick) {
    int64_t fine_id = read_integer(reader, -1, MAX_NET_IDS - 1);
    size_t count = read_count(reader, MAX_SNAPSHOT_RECORDS);
    BitReader bits = {.bytes = read_bytes(reader)};
    unsigned order = count ? (unsigned)bits_take(&bits, HEADER_ORDER_BITS) : 0;
    size_t next_id = 0;
    uint64_t age = 0;
    bool ok = reader_ok(reader);
    for (size_t i = 0; ok && i < count; i++) {
        uint64_t header = bits_take_code(&bits, order);
        size_t id = next_id + header / 2;
        age = header % 2 ? bits_take_code(&bits, AGE_ORDER) : age;
        Sample sample = {.tick = tick, .fine = (int64_t)id == fine_id};
        ok = decode_entry(decoder, &bits, (DecodedSample){id, sample}, age);
        next_id = id + 1;
    }
    return ok;
}

bool snapshot_decode(SnapshotDecoder *decoder, Reader *reader, int64_t *tick) {
    *tick = read_integer(reader, 1, LARGEST_TICK);
    decoder->decoded.count = 0;
    if (!reader_ok(reader) || !receipts_want(decoder->receipts, *tick)) {
        return false;
    }
    if (!decode_entries(decoder, reader, *tick)) {
        reader_fail(reader);
        return false;
    }
    receipts_add(&decoder->receipts, *tick);
    if (*tick >= decoder->next_pruning) {
        prune(decoder, decoder->receipts.newest);
    }
    return true;
}

void snapshot_decoder_free(SnapshotDecoder *decoder) {
    for (size_t id = 0; id < decoder->histories.count; id++) {
        free(decoder->histories.items[id]);
    }
    free(decoder->histories.items);
    free(decoder->decoded.items);
}
