/* Streams of bits, the most significant of each byte first, and plain codes in them. Writing is
 * inline and a word at a time, since a large game appends tens of thousands of records a tick. */
#pragma once

#include <string.h>

#include "protocol/packing.h"

/* The most bits that one call moves, and the bytes past a stream's end that writing may touch. */
enum { MOST_BITS_AT_ONCE = 56, BITS_SLACK = 8 };

/* The bytes need room for all that is put, and the slack. The last is padded with zeros. */
typedef struct {
    uint8_t *bytes;
    size_t count;    /* of bits */
    uint64_t latest; /* the bits put last, so that a byte in part filled is never read back */
} BitWriter;

/* How many bits a number has, up to its highest one. It is less than 2^63. */
static inline unsigned bit_length(uint64_t value) {
    return 63 - (unsigned)__builtin_clzll(2 * value + 1);
}

static inline uint64_t bits_big_endian(uint64_t word) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word : __builtin_bswap64(word);
}

/* The value must fit in `count` bits. */
static inline void bits_put(BitWriter *writer, uint64_t value, unsigned count) {
    uint8_t *place = writer->bytes + writer->count / 8;
    unsigned unfinished = writer->count % 8 + count;
    writer->latest = writer->latest << count | value;
    writer->count += count;
    uint64_t word = bits_big_endian(writer->latest << (63 - unfinished) << 1);
    memcpy(place, &word, sizeof word);
}

/* Appends the first `count` bits of other bytes, which have slack too. */
static inline void bits_put_all(BitWriter *writer, const uint8_t *bytes, size_t count) {
    for (; count; bytes += MOST_BITS_AT_ONCE / 8) {
        unsigned piece = count < MOST_BITS_AT_ONCE ? (unsigned)count : MOST_BITS_AT_ONCE;
        uint64_t word;
        memcpy(&word, bytes, sizeof word);
        bits_put(writer, bits_big_endian(word) >> (64 - piece), piece);
        count -= piece;
    }
}

/* Exp-Golomb. With m = value + 2^order: a zero for each bit of m beyond order + 1, and then m,
 * which may have 28 bits. */
static inline void bits_put_code(BitWriter *writer, uint64_t value, unsigned order) {
    uint64_t shifted = value + ((uint64_t)1 << order);
    bits_put(writer, shifted, 2 * bit_length(shifted) - 1 - order);
}

/* After a failure reads give 0. */
typedef struct {
    Bytes bytes;
    size_t taken; /* bits */
    bool failed;
} BitReader;

uint64_t bits_take(BitReader *reader, unsigned count);
/* Counts zeros, and takes the one that ends them. Fails on 56. */
unsigned bits_take_zeros(BitReader *reader);
/* Fails on a code whose m has more than 28 bits. */
uint64_t bits_take_code(BitReader *reader, unsigned order);
