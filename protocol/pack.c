#include "protocol/packing.h"

#include <float.h>
#include <string.h>

/* Inline, so that a copy of a few bytes is no call. */
static inline int append(void *context, const char *bytes, size_t size) {
    Writer *writer = context;
    if (writer->capacity - writer->count < size) {
        ARRAY_RESERVE(*writer, writer->count + size);
    }
    if (size) {
        memcpy(writer->items + writer->count, bytes, size);
    }
    writer->count += size;
    return 0;
}

void write_raw(Writer *writer, const void *bytes, size_t size) {
    append(writer, bytes, size);
}

#define PACKER(writer) (&(msgpack_packer){.data = (writer), .callback = append})

__attribute__((flatten)) void write_array(Writer *writer, size_t count) {
    msgpack_pack_array(PACKER(writer), count);
}

void write_nil(Writer *writer) {
    msgpack_pack_nil(PACKER(writer));
}

void write_flag(Writer *writer, bool value) {
    (value ? msgpack_pack_true : msgpack_pack_false)(PACKER(writer));
}

__attribute__((flatten)) void write_integer(Writer *writer, int64_t value) {
    msgpack_pack_int64(PACKER(writer), value);
}

__attribute__((flatten)) void write_count(Writer *writer, size_t value) {
    msgpack_pack_uint64(PACKER(writer), value);
}

void write_double(Writer *writer, double value) {
    bool is_negative_zero = value == 0 && signbit(value);
    if (fabs(value) <= INT32_MAX && value == (int32_t)value && !is_negative_zero) {
        write_integer(writer, (int32_t)value);
    } else if (fabs(value) <= FLT_MAX && value == (float)value) {
        msgpack_pack_float(PACKER(writer), (float)value);
    } else {
        msgpack_pack_double(PACKER(writer), value);
    }
}

void write_vec3(Writer *writer, Vec3 value) {
    write_array(writer, 3);
    write_double(writer, value.x);
    write_double(writer, value.y);
    write_double(writer, value.z);
}

void write_quat(Writer *writer, Quat value) {
    write_array(writer, 4);
    write_double(writer, value.x);
    write_double(writer, value.y);
    write_double(writer, value.z);
    write_double(writer, value.w);
}

void write_text(Writer *writer, const char *text) {
    msgpack_pack_str_with_body(PACKER(writer), text, strlen(text));
}

void write_bytes(Writer *writer, const void *bytes, size_t size) {
    msgpack_pack_bin(PACKER(writer), size);
    write_raw(writer, bytes, size);
}

Writer *batch_next(Batch *batch) {
    batch->count++;
    return &batch->elements;
}

void write_batch(Writer *writer, Batch *batch) {
    write_array(writer, batch->count);
    write_raw(writer, batch->elements.items, batch->elements.count);
    batch->elements.count = 0;
    batch->count = 0;
}

void read_into(Reader *reader, Writer *writer) {
    if (reader_more(reader)) {
        msgpack_pack_object(PACKER(writer), *reader->items);
    }
    read_skip(reader);
}
