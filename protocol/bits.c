#include "protocol/bits.h"

#include <assert.h>

enum { LONGEST_CODE_VALUE = 56 };

void bits_put(BitWriter *writer, uint64_t value, unsigned count) {
    while (count) {
        unsigned room = 8 - writer->count % 8;
        unsigned piece = count < room ? count : room;
        count -= piece;
        uint64_t bits = value >> count & ((1U << piece) - 1);
        writer->bytes[writer->count / 8] |= (uint8_t)(bits << (room - piece));
        writer->count += piece;
    }
}

void bits_put_all(BitWriter *writer, const uint8_t *bytes, size_t count) {
    for (; count >= 8; count -= 8) {
        bits_put(writer, *bytes++, 8);
    }
    if (count) {
        bits_put(writer, *bytes >> (8 - count), (unsigned)count);
    }
}

void bits_put_code(BitWriter *writer, uint64_t value, unsigned order) {
    uint64_t shifted = value + ((uint64_t)1 << order);
    unsigned length = 64 - (unsigned)__builtin_clzll(shifted);
    writer->count += length - 1 - order;
    bits_put(writer, shifted, length);
}

void bits_put_signed(BitWriter *writer, int64_t value, unsigned order) {
    bits_put_code(writer, (uint64_t)(value < 0 ? -2 * value - 1 : 2 * value), order);
}

uint64_t bits_take(BitReader *reader, unsigned count) {
    reader->failed |= reader->taken + count > reader->bytes.size * 8;
    uint64_t value = 0;
    for (unsigned i = 0; i < count && !reader->failed; i++, reader->taken++) {
        value = value << 1 | (reader->bytes.data[reader->taken / 8] >> (7 - reader->taken % 8) & 1);
    }
    return value;
}

uint64_t bits_take_code(BitReader *reader, unsigned order) {
    assert(order < LONGEST_CODE_VALUE);
    unsigned length = order;
    while (!reader->failed && !bits_take(reader, 1)) {
        reader->failed |= ++length >= LONGEST_CODE_VALUE;
    }
    uint64_t shifted = (uint64_t)1 << length | bits_take(reader, length);
    return reader->failed ? 0 : shifted - ((uint64_t)1 << order);
}

int64_t bits_take_signed(BitReader *reader, unsigned order) {
    int64_t number = (int64_t)bits_take_code(reader, order);
    return number % 2 ? -(number + 1) / 2 : number / 2;
}
