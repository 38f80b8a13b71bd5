/* Streams of bits, the most significant of each byte first, and Exp-Golomb codes in them. */
#pragma once

#include "protocol/packing.h"

/* The bytes must start as zeros, and have room for all that is put. */
typedef struct {
    uint8_t *bytes;
    size_t count; /* of bits */
} BitWriter;

void bits_put(BitWriter *writer, uint64_t value, unsigned count);
/* Appends the first `count` bits of other bytes. */
void bits_put_all(BitWriter *writer, const uint8_t *bytes, size_t count);
/* With m = value + 2^order: a zero for each bit of m beyond order + 1, and then m. */
void bits_put_code(BitWriter *writer, uint64_t value, unsigned order);
/* The same, after numbering 0, -1, 1, -2, 2 ... from 0 up. */
void bits_put_signed(BitWriter *writer, int64_t value, unsigned order);

/* After a failure reads give 0. */
typedef struct {
    Bytes bytes;
    size_t taken; /* bits */
    bool failed;
} BitReader;

uint64_t bits_take(BitReader *reader, unsigned count);
/* Fails on a code whose m has more than 56 bits. */
uint64_t bits_take_code(BitReader *reader, unsigned order);
int64_t bits_take_signed(BitReader *reader, unsigned order);
