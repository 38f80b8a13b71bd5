/* MessagePack, written and read element by element. */
#pragma once

#include <msgpack.h>
#include <stdbool.h>
#include <stdint.h>

#include "common/math3d.h"
#include "common/memory.h"

enum { MAX_NESTING = 16, FEW_ELEMENTS = 40 };

/* All zeros is an empty one. Release with free(writer.items). */
typedef ARRAY(uint8_t) Writer;

void write_array(Writer *writer, size_t count);
void write_nil(Writer *writer);
void write_flag(Writer *writer, bool value);
void write_integer(Writer *writer, int64_t value);
void write_count(Writer *writer, size_t value);
/* As an integer or a float where that is exact, and so shorter. */
void write_double(Writer *writer, double value);
void write_vec3(Writer *writer, Vec3 value);
void write_quat(Writer *writer, Quat value);
void write_text(Writer *writer, const char *text);
void write_bytes(Writer *writer, const void *bytes, size_t size);
/* Appends bytes as they are. */
void write_raw(Writer *writer, const void *bytes, size_t size);

/* An array whose length is known only once it is written. Add an element by writing to
 * batch_next(). */
typedef struct {
    Writer elements;
    size_t count;
} Batch;

Writer *batch_next(Batch *batch);
/* Writes the array, and empties the batch. */
void write_batch(Writer *writer, Batch *batch);

typedef struct {
    msgpack_unpacked tree;
    bool failed; /* some read met a missing, mistyped or out-of-range element */
    msgpack_object few[FEW_ELEMENTS]; /* a small message's, so it must not move while it is read */
} Unpacked;

/* A place in an array. After a failure reads give harmless values, so check once, at the end. */
typedef struct {
    const msgpack_object *items;
    size_t left;
    Unpacked *whole;
} Reader;

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Opens bytes that must hold exactly one array, with at most that many elements at all depths
 * together. They must outlast `unpacked`, which needs unpacked_free whatever happens. */
Reader unpack(Unpacked *unpacked, Bytes bytes, size_t max_elements);
void unpacked_free(Unpacked *unpacked);
/* An element of an array that starts with whole numbers, without opening it. -1 if it is none. */
int64_t peek_integer(Bytes bytes, size_t index);

bool reader_ok(const Reader *reader);
/* Whether there is another element, and nothing has failed. */
bool reader_more(const Reader *reader);
void reader_fail(Reader *reader);

Reader read_array(Reader *reader);
void read_skip(Reader *reader);
/* Takes the next element only if it is nil. */
bool read_nil(Reader *reader);
bool read_flag(Reader *reader);
/* Gives `min` on failure. */
int64_t read_integer(Reader *reader, int64_t min, int64_t max);
size_t read_count(Reader *reader, size_t max);
/* An integer or a float, within plus or minus `limit`. */
double read_number(Reader *reader, double limit);
Vec3 read_vec3(Reader *reader, double limit);
/* Its length is close to 1. */
Quat read_quat(Reader *reader);
/* Printable text that fits in `size` bytes with its final zero. */
void read_text(Reader *reader, char *out, size_t size);
Bytes read_bytes(Reader *reader);
/* For what we wrote ourselves, and must get back as it was: any number, infinities too, and any
 * text that fits. */
double read_any_number(Reader *reader);
void read_any_text(Reader *reader, char *out, size_t size);
/* Copies the next element, whatever it is. */
void read_into(Reader *reader, Writer *writer);
