/* Mutations that know the formats. Blind ones nearly always die in the parser. */
#include <string.h>

#include "fuzz.h"
#include "protocol/messages.h"

#define ONE_OF(array, random) (array)[random_below(random, COUNT_OF(array))]

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t largest);

void mutate_bytes(Writer *bytes, Random *random) {
    size_t largest = bytes->count + 1 + random_below(random, 300);
    ARRAY_RESERVE(*bytes, largest);
    bytes->count = LLVMFuzzerMutate(bytes->items, bytes->count, largest);
}

static void splice(Writer *text, size_t from, size_t to, Bytes replacement) {
    Writer result = {0};
    write_raw(&result, text->items, from);
    write_raw(&result, replacement.data, replacement.size);
    write_raw(&result, text->items + to, text->count - to);
    free(text->items);
    *text = result;
}

static bool is_in_number(uint8_t byte) {
    return (byte >= '0' && byte <= '9') || byte == '.' || byte == '-';
}

static void replace_number(Writer *text, size_t at, Random *random) {
    static const char *const numbers[] = {
        "0",     "1",     "-1",     "2",   "3",   "0.5",   "0.001", "0.01",
        "1e-6",  "1e-9",  "1e-300", "64",  "90",  "180",   "360",   "500",
        "1000",  "-1000", "1e4",    "1e6", "1e9", "1e308", "nan",   ".inf",
        "0.999", "true",  "[]",     "{}",  "~",   "*a",    "&a 1",  "2147483648"};
    while (at < text->count && !is_in_number(text->items[at])) {
        at++;
    }
    size_t end = at;
    while (end < text->count && is_in_number(text->items[end])) {
        end++;
    }
    while (at && is_in_number(text->items[at - 1])) {
        at--;
    }
    const char *number = ONE_OF(numbers, random);
    splice(text, at, end, (Bytes){(const uint8_t *)number, strlen(number)});
}

static void repeat_or_drop_line(Writer *text, size_t at, Random *random) {
    size_t end = at;
    while (at && text->items[at - 1] != '\n') {
        at--;
    }
    while (end < text->count && text->items[end++] != '\n') {
    }
    bool repeats = random_below(random, 2);
    splice(text, at, repeats ? at : end, (Bytes){text->items + at, repeats ? end - at : 0});
}

void mutate_text(Writer *text, Random *random) {
    uint32_t choice = random_below(random, 8);
    if (!text->count || choice < 3) {
        mutate_bytes(text, random);
    } else if (choice < 7) {
        replace_number(text, random_below(random, (uint32_t)text->count), random);
    } else {
        repeat_or_drop_line(text, random_below(random, (uint32_t)text->count), random);
    }
}

static void write_awkward(Writer *out, Random *random) {
    static const double reals[] = {0.5,   -1e-300, 1e6,   -1e9,     1e15,
                                   -1e15, 1e19,    1e308, INFINITY, NAN};
    uint32_t choice = random_below(random, 12);
    if (choice < 5) {
        write_integer(out, (int64_t)random_below(random, 32) - 1);
    } else if (choice < 8) {
        uint64_t edge = ((uint64_t)1 << random_below(random, 64)) - random_below(random, 2);
        write_integer(out, (int64_t)(random_below(random, 4) ? edge : ~edge));
    } else if (choice < 10) {
        write_double(out, ONE_OF(reals, random));
    } else if (choice == 10) {
        write_nil(out);
    } else {
        write_array(out, 0);
    }
}

static void write_mutated_body(Writer *out, const msgpack_object *old, Random *random) {
    Writer body = {0};
    bool is_text = old->type == MSGPACK_OBJECT_STR;
    write_raw(&body, is_text ? old->via.str.ptr : old->via.bin.ptr,
              is_text ? old->via.str.size : old->via.bin.size);
    body.count = random_below(random, 16) ? body.count : 0;
    if (random_below(random, 16)) {
        mutate_text(&body, random);
    }
    if (is_text) {
        ARRAY_PUSH(body, 0);
        write_text(out, (const char *)body.items);
    } else {
        write_bytes(out, body.items, body.count);
    }
    free(body.items);
}

static void write_mutated_leaf(Writer *out, const msgpack_object *old, Random *random) {
    bool has_body = old->type == MSGPACK_OBJECT_STR || old->type == MSGPACK_OBJECT_BIN;
    if (has_body && random_below(random, 8)) {
        write_mutated_body(out, old, random);
    } else if (old->type == MSGPACK_OBJECT_BOOLEAN) {
        write_flag(out, !old->via.boolean);
    } else if (old->type == MSGPACK_OBJECT_POSITIVE_INTEGER && random_below(random, 2)) {
        write_integer(out, (int64_t)(old->via.u64 + random_below(random, 7) - 3));
    } else {
        write_awkward(out, random);
    }
}

static int append(void *writer, const char *bytes, size_t size) {
    write_raw(writer, bytes, size);
    return 0;
}

/* Goes down one random path, and changes what is at its end, or drops or repeats something. */
static void write_mutated(Writer *out, const msgpack_object *old, Random *random) {
    if (old->type != MSGPACK_OBJECT_ARRAY || !old->via.array.size || !random_below(random, 32)) {
        write_mutated_leaf(out, old, random);
        return;
    }
    msgpack_object_array array = old->via.array;
    size_t chosen = random_below(random, array.size);
    uint32_t fate = random_below(random, 24);
    size_t copies = fate == 0 ? 0 : (fate == 1 ? 2 : 1);
    write_array(out, array.size - 1 + copies);
    for (size_t i = 0; i < array.size; i++) {
        if (i != chosen || copies == 2) {
            msgpack_pack_object(&(msgpack_packer){out, append}, array.ptr[i]);
        }
        if (i == chosen && copies) {
            write_mutated(out, &array.ptr[i], random);
        }
    }
}

void mutate_message(Writer *message, Random *random) {
    Unpacked unpacked;
    unpack(&unpacked, bytes_of(message), MAX_SERVER_ELEMENTS);
    if (unpacked.failed || !random_below(random, 8)) {
        mutate_bytes(message, random);
    } else {
        Writer mutated = {0};
        write_mutated(&mutated, &unpacked.tree.data, random);
        free(message->items);
        *message = mutated;
    }
    unpacked_free(&unpacked);
}
