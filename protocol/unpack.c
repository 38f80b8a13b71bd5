#include "protocol/packing.h"

#include <string.h>

#include "common/text.h"

/* How to step over an element whose first byte is from 0xc0 to 0xdf. */
typedef struct {
    uint8_t length_bytes; /* of the length that follows the first byte */
    uint8_t fixed_bytes;  /* of the body, besides that length */
    uint8_t children;     /* for each unit of the length; 0 if it counts bytes */
} Format;

static const Format formats[32] = {
    [0x04] = {1, 0, 0}, [0x05] = {2, 0, 0},  [0x06] = {4, 0, 0}, /* bin */
    [0x07] = {1, 1, 0}, [0x08] = {2, 1, 0},  [0x09] = {4, 1, 0}, /* ext */
    [0x0a] = {0, 4, 0}, [0x0b] = {0, 8, 0},                      /* float */
    [0x0c] = {0, 1, 0}, [0x0d] = {0, 2, 0},  [0x0e] = {0, 4, 0},
    [0x0f] = {0, 8, 0}, /* uint */
    [0x10] = {0, 1, 0}, [0x11] = {0, 2, 0},  [0x12] = {0, 4, 0},
    [0x13] = {0, 8, 0},                                          /* int */
    [0x14] = {0, 2, 0}, [0x15] = {0, 3, 0},  [0x16] = {0, 5, 0}, /* fixext */
    [0x17] = {0, 9, 0}, [0x18] = {0, 17, 0},                     /* fixext */
    [0x19] = {1, 0, 0}, [0x1a] = {2, 0, 0},  [0x1b] = {4, 0, 0}, /* str */
    [0x1c] = {2, 0, 1}, [0x1d] = {4, 0, 1},  [0x1e] = {2, 0, 2},
    [0x1f] = {4, 0, 2}, /* array, map */
};

static bool advance(Bytes *rest, uint64_t size) {
    if (size > rest->size) {
        return false;
    }
    rest->data += size;
    rest->size -= size;
    return true;
}

/* Steps over an element, less its children, and counts those. */
static bool skip_head(Bytes *rest, uint64_t *children) {
    const uint8_t *head = rest->data;
    *children = 0;
    if (!advance(rest, 1)) {
        return false;
    }
    if (head[0] < 0x80 || head[0] >= 0xe0) {
        return true;
    }
    if (head[0] < 0xa0) {
        *children = (uint64_t)(head[0] & 0x0f) * (head[0] < 0x90 ? 2 : 1);
        return true;
    }
    if (head[0] < 0xc0) {
        return advance(rest, head[0] & 0x1f);
    }
    Format format = formats[head[0] - 0xc0];
    if (!advance(rest, format.length_bytes)) {
        return false;
    }
    uint64_t length = 0;
    for (size_t i = 1; i <= format.length_bytes; i++) {
        length = length << 8 | head[i];
    }
    *children = length * format.children;
    return format.children || advance(rest, length + format.fixed_bytes);
}

/* msgpack-c allocates whatever a header declares, so five bytes could reserve 8 GiB. This proves
 * first that every declared element is there. */
static bool skip_element(Bytes *rest, int depth, size_t *elements_left) {
    uint64_t children = 0;
    if (depth > MAX_NESTING || !skip_head(rest, &children) || children > *elements_left) {
        return false;
    }
    *elements_left -= children;
    for (uint64_t i = 0; i < children; i++) {
        if (!skip_element(rest, depth + 1, elements_left)) {
            return false;
        }
    }
    return true;
}

/* From 0xcc to 0xd3 come the unsigned and then the signed, of 1, 2, 4 and 8 bytes. */
static inline bool open_integer(Bytes *rest, msgpack_object *object) {
    const uint8_t *head = rest->data;
    bool is_long = rest->size && head[0] >= 0xcc && head[0] <= 0xd3;
    size_t size = is_long ? (size_t)1 << (head[0] & 3) : 0;
    bool is_short = rest->size && (head[0] < 0x80 || head[0] >= 0xe0);
    if (!(is_long || is_short) || !advance(rest, 1 + size)) {
        return false;
    }
    bool is_negative = head[0] >= 0xd0 && head[is_long] >= 0x80;
    uint64_t bits = is_negative ? UINT64_MAX : 0;
    for (size_t i = is_long; i <= size; i++) {
        bits = bits << 8 | head[i];
    }
    object->type = is_negative ? MSGPACK_OBJECT_NEGATIVE_INTEGER : MSGPACK_OBJECT_POSITIVE_INTEGER;
    object->via.u64 = bits;
    return true;
}

typedef struct {
    msgpack_object *next;
    size_t left;
} Spares;

static bool open_small_array(Bytes *rest, msgpack_object *object, Spares *spares, int depth) {
    bool is_array = rest->size && (rest->data[0] >> 4 == 9 || rest->data[0] == 0xdc);
    uint64_t count = 0;
    if (!is_array || depth > 1 || !skip_head(rest, &count) || count > spares->left) {
        return false;
    }
    msgpack_object *items = spares->next;
    *spares = (Spares){items + count, spares->left - count};
    *object = (msgpack_object){MSGPACK_OBJECT_ARRAY, {.array = {(uint32_t)count, items}}};
    for (size_t i = 0; i < count; i++) {
        if (!open_integer(rest, &items[i]) &&
            !open_small_array(rest, &items[i], spares, depth + 1)) {
            return false;
        }
    }
    return true;
}

/* A full server opens 60,000 inputs a second, which are a few whole numbers each. Those need no
 * scan, and none of the memory that msgpack-c would allocate. */
static bool open_small(Unpacked *unpacked, Bytes bytes, size_t max_elements) {
    Spares spares = {unpacked->few, max_elements < FEW_ELEMENTS ? max_elements : FEW_ELEMENTS};
    return open_small_array(&bytes, &unpacked->tree.data, &spares, 0) && !bytes.size;
}

static bool open_any(Unpacked *unpacked, Bytes bytes, size_t max_elements) {
    Bytes rest = bytes;
    return skip_element(&rest, 0, &max_elements) && !rest.size &&
           msgpack_unpack_next(&unpacked->tree, (const char *)bytes.data, bytes.size, NULL) ==
               MSGPACK_UNPACK_SUCCESS;
}

Reader unpack(Unpacked *unpacked, Bytes bytes, size_t max_elements) {
    msgpack_unpacked_init(&unpacked->tree);
    unpacked->failed =
        !open_small(unpacked, bytes, max_elements) && !open_any(unpacked, bytes, max_elements);
    Reader root = {.items = &unpacked->tree.data, .left = 1, .whole = unpacked};
    return read_array(&root);
}

void unpacked_free(Unpacked *unpacked) {
    msgpack_unpacked_destroy(&unpacked->tree);
}

int64_t peek_integer(Bytes bytes, size_t index) {
    uint64_t count = 0;
    msgpack_object object = {0};
    bool is_there = skip_head(&bytes, &count) && index < count;
    for (size_t i = 0; is_there && i <= index; i++) {
        is_there = open_integer(&bytes, &object);
    }
    return is_there && object.via.i64 >= 0 ? object.via.i64 : -1;
}

bool reader_ok(const Reader *reader) {
    return !reader->whole->failed;
}

bool reader_more(const Reader *reader) {
    return reader->left && reader_ok(reader);
}

void reader_fail(Reader *reader) {
    reader->whole->failed = true;
}

static bool next_is(const Reader *reader, msgpack_object_type type) {
    return reader_more(reader) && reader->items->type == type;
}

/* Zeros on failure. */
static msgpack_object_union take(Reader *reader, msgpack_object_type type) {
    if (!next_is(reader, type)) {
        reader_fail(reader);
        return (msgpack_object_union){.array = {0, NULL}};
    }
    reader->left--;
    return reader->items++->via;
}

Reader read_array(Reader *reader) {
    msgpack_object_array array = take(reader, MSGPACK_OBJECT_ARRAY).array;
    return (Reader){.items = array.ptr, .left = array.size, .whole = reader->whole};
}

void read_skip(Reader *reader) {
    take(reader, reader_more(reader) ? reader->items->type : MSGPACK_OBJECT_NIL);
}

bool read_nil(Reader *reader) {
    bool is_nil = next_is(reader, MSGPACK_OBJECT_NIL);
    if (is_nil) {
        read_skip(reader);
    }
    return is_nil;
}

bool read_flag(Reader *reader) {
    return take(reader, MSGPACK_OBJECT_BOOLEAN).boolean;
}

int64_t read_integer(Reader *reader, int64_t min, int64_t max) {
    bool negative = next_is(reader, MSGPACK_OBJECT_NEGATIVE_INTEGER);
    int64_t value =
        take(reader, negative ? MSGPACK_OBJECT_NEGATIVE_INTEGER : MSGPACK_OBJECT_POSITIVE_INTEGER)
            .i64;
    if (negative != (value < 0) || value < min || value > max) {
        reader_fail(reader);
    }
    return reader_ok(reader) ? value : min;
}

size_t read_count(Reader *reader, size_t max) {
    return (size_t)read_integer(reader, 0, (int64_t)max);
}

double read_any_number(Reader *reader) {
    bool is_float =
        next_is(reader, MSGPACK_OBJECT_FLOAT32) || next_is(reader, MSGPACK_OBJECT_FLOAT64);
    return is_float ? take(reader, reader->items->type).f64
                    : (double)read_integer(reader, INT64_MIN, INT64_MAX);
}

double read_number(Reader *reader, double limit) {
    double value = read_any_number(reader);
    if (!(fabs(value) <= limit)) {
        reader_fail(reader);
    }
    return reader_ok(reader) ? value : 0;
}

Vec3 read_vec3(Reader *reader, double limit) {
    Reader parts = read_array(reader);
    Vec3 value;
    value.x = read_number(&parts, limit);
    value.y = read_number(&parts, limit);
    value.z = read_number(&parts, limit);
    return value;
}

Quat read_quat(Reader *reader) {
    Reader parts = read_array(reader);
    Quat q;
    q.x = read_number(&parts, 2);
    q.y = read_number(&parts, 2);
    q.z = read_number(&parts, 2);
    q.w = read_number(&parts, 2);
    if (fabs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) > 1e-3) {
        reader_fail(reader);
    }
    return reader_ok(reader) ? q : QUAT_IDENTITY;
}

static void take_text(Reader *reader, char *out, size_t size, bool printable) {
    msgpack_object_str text = take(reader, MSGPACK_OBJECT_STR).str;
    out[0] = '\0';
    if (!text.size) {
        return;
    }
    if (text.size >= size || (printable && !text_is_printable(text.ptr, text.size))) {
        reader_fail(reader);
        return;
    }
    memcpy(out, text.ptr, text.size);
    out[text.size] = '\0';
}

void read_text(Reader *reader, char *out, size_t size) {
    take_text(reader, out, size, true);
}

void read_any_text(Reader *reader, char *out, size_t size) {
    take_text(reader, out, size, false);
}

Bytes read_bytes(Reader *reader) {
    msgpack_object_bin bin = take(reader, MSGPACK_OBJECT_BIN).bin;
    return (Bytes){(const uint8_t *)bin.ptr, bin.size};
}
