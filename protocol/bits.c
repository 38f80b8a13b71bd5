#include "protocol/bits.h"

enum { LONGEST_CODE_VALUE = 28 };

/* The next 56 bits, with zeros for those past the end. */
static uint64_t peek(const BitReader *reader) {
    size_t first = reader->taken / 8;
    uint64_t word = 0;
    if (first + sizeof word <= reader->bytes.size) {
        memcpy(&word, reader->bytes.data + first, sizeof word);
    } else if (first < reader->bytes.size) {
        memcpy(&word, reader->bytes.data + first, reader->bytes.size - first);
    }
    return bits_big_endian(word) << reader->taken % 8 >> (64 - MOST_BITS_AT_ONCE);
}

uint64_t bits_take(BitReader *reader, unsigned count) {
    reader->failed |= count > MOST_BITS_AT_ONCE || reader->taken + count > reader->bytes.size * 8;
    if (reader->failed) {
        return 0;
    }
    uint64_t value = peek(reader) >> (MOST_BITS_AT_ONCE - count);
    reader->taken += count;
    return value;
}

unsigned bits_take_zeros(BitReader *reader) {
    unsigned zeros = MOST_BITS_AT_ONCE - bit_length(peek(reader));
    reader->failed |= zeros >= MOST_BITS_AT_ONCE;
    if (reader->failed) {
        return 0;
    }
    reader->taken += zeros + 1;
    return zeros;
}

uint64_t bits_take_code(BitReader *reader, unsigned order) {
    unsigned length = order + bits_take_zeros(reader);
    reader->failed |= length >= LONGEST_CODE_VALUE;
    uint64_t low = bits_take(reader, length);
    return reader->failed ? 0 : ((uint64_t)1 << length | low) - ((uint64_t)1 << order);
}
