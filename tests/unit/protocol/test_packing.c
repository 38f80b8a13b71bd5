/* The scan that goes before msgpack-c, and the reader behind it. */
#include <string.h>

#include "common/random.h"
#include "protocol/packing.h"
#include "testing.h"

#define BYTES(...) ((Bytes){(uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})})

static bool is_accepted(Bytes bytes, size_t max_elements) {
    uint8_t *exact = memory_copy(bytes.data, bytes.size);
    Unpacked unpacked;
    unpack(&unpacked, (Bytes){exact, bytes.size}, max_elements);
    unpacked_free(&unpacked);
    free(exact);
    return !unpacked.failed;
}

static void pack_leaf(msgpack_packer *packer, Random *random) {
    static const char zeros[70000];
    static const size_t sizes[] = {0, 1, 2, 3, 4, 8, 16, 31, 32, 255, 256, sizeof zeros};
    size_t size = sizes[random_below(random, COUNT_OF(sizes))];
    int64_t integer = (int64_t)random_bits(random) >> random_below(random, 64);
    uint32_t kind = random_below(random, 9);
    if (kind == 0) {
        msgpack_pack_str_with_body(packer, zeros, size);
    } else if (kind == 1) {
        msgpack_pack_bin_with_body(packer, zeros, size);
    } else if (kind == 2) {
        msgpack_pack_ext_with_body(packer, zeros, size, 1);
    } else if (kind == 3) {
        msgpack_pack_float(packer, 0.5F);
    } else if (kind == 4) {
        msgpack_pack_double(packer, 0.1);
    } else if (kind == 5) {
        (integer < 0 ? msgpack_pack_nil : msgpack_pack_true)(packer);
    } else {
        msgpack_pack_int64(packer, integer);
    }
}

/* Returns how many elements are below it. */
static size_t pack_tree(msgpack_packer *packer, Random *random, int depth) {
    if (depth && (depth == 3 || random_below(random, 4))) {
        pack_leaf(packer, random);
        return 0;
    }
    bool is_map = depth && random_below(random, 2);
    size_t count = random_below(random, 20);
    (is_map ? msgpack_pack_map : msgpack_pack_array)(packer, count);
    count *= is_map ? 2 : 1;
    size_t total = count;
    for (size_t i = 0; i < count; i++) {
        total += pack_tree(packer, random, depth + 1);
    }
    return total;
}

static void whatever_msgpack_c_writes_is_taken_whole_and_only_whole(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    for (int i = 0; i < 100; i++) {
        msgpack_sbuffer buffer = {0};
        size_t elements = pack_tree(&(msgpack_packer){&buffer, msgpack_sbuffer_write}, &random, 0);
        size_t size = buffer.size;
        msgpack_sbuffer_write(&buffer, "", 1);
        const uint8_t *data = (const uint8_t *)buffer.data;
        assert_true(is_accepted((Bytes){data, size}, elements));
        assert_false(elements && is_accepted((Bytes){data, size}, elements - 1));
        assert_false(is_accepted((Bytes){data, size + 1}, elements));
        assert_false(is_accepted((Bytes){data, size - 1}, elements));
        assert_false(is_accepted((Bytes){data, random_below(&random, size)}, elements));
        msgpack_sbuffer_destroy(&buffer);
    }
}

static void a_count_larger_than_the_bytes_left_is_refused(void **state) {
    (void)state;
    assert_true(is_accepted(BYTES(0xdd, 0, 0, 0, 1, 0xdf, 0, 0, 0, 1, 1, 2), SIZE_MAX));
    assert_false(is_accepted(BYTES(0xdd, 0xff, 0xff, 0xff, 0xff), SIZE_MAX));
    for (uint8_t head = 0xc4; head <= 0xdf; head++) {
        assert_int_equal(is_accepted(BYTES(0x91, head, 0xff, 0xff, 0xff, 0xff), SIZE_MAX),
                         head == 0xca || head == 0xce || head == 0xd2);
    }
    assert_false(is_accepted(BYTES(0x91, 0xc1), SIZE_MAX));
    assert_false(is_accepted(BYTES(0x01), SIZE_MAX));
}

static void nesting_stops_at_16(void **state) {
    (void)state;
    uint8_t bytes[64];
    for (size_t arrays = 1; arrays < sizeof bytes; arrays++) {
        memset(bytes, 0x91, arrays);
        bytes[arrays] = 0;
        assert_int_equal(is_accepted((Bytes){bytes, arrays + 1}, 100), arrays <= 16);
    }
}

static void numbers_come_back_bit_for_bit(void **state) {
    (void)state;
    const double numbers[] = {0, -0.0, 0.5, 0.1, -3, 2147483648.0, 1e15, 1e-320, 1e300, 16777217.5};
    Writer writer = {0};
    write_array(&writer, COUNT_OF(numbers));
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        write_double(&writer, numbers[i]);
    }
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, (Bytes){writer.items, writer.count}, 100);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        double number = read_number(&reader, 1e300);
        assert_memory_equal(&number, &numbers[i], sizeof number);
    }
    assert_true(reader_ok(&reader));
    unpacked_free(&unpacked);
    free(writer.items);
}

/* As a number within 100, or else as a text of up to 3 bytes. */
static bool is_read(Bytes array_of_one, bool as_number) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, array_of_one, 1);
    if (as_number) {
        read_number(&reader, 100);
    } else {
        read_text(&reader, (char[4]){0}, 4);
    }
    unpacked_free(&unpacked);
    return !unpacked.failed;
}

static void numbers_must_be_finite_and_in_range(void **state) {
    (void)state;
    assert_true(is_read(BYTES(0x91, 100), true));
    assert_false(is_read(BYTES(0x91, 101), true));
    assert_false(is_read(BYTES(0x91, 0xca, 0x7f, 0xc0, 0, 0), true));
    assert_false(is_read(BYTES(0x91, 0xca, 0xff, 0x80, 0, 0), true));
    assert_false(is_read(BYTES(0x91, 0xcf, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff), true));
    assert_false(is_read(BYTES(0x91, 0xc3), true));
    assert_false(is_read(BYTES(0x90), true));
}

static void text_must_be_printable_and_fit(void **state) {
    (void)state;
    assert_true(is_read(BYTES(0x91, 0xa3, 'a', 0xc3, 0xa9), false));
    assert_false(is_read(BYTES(0x91, 0xa4, 'a', 'b', 'c', 'd'), false));
    assert_false(is_read(BYTES(0x91, 0xa2, 'a', 0xc3), false));
    assert_false(is_read(BYTES(0x91, 0xa2, 'a', 0), false));
    assert_false(is_read(BYTES(0x91, 0xa1, 0x1b), false));
    assert_false(is_read(BYTES(0x91, 0xa3, 0xe2, 0x80, 0xae), false));
}

/* Any width for any value, as another implementation may write. */
static void write_random_numbers(Writer *writer, Random *random, int depth) {
    size_t count = random_below(random, 18);
    write_array(writer, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t kind = random_below(random, 11);
        uint64_t bits = random_bits(random);
        if (kind < 8) {
            write_raw(writer, &(uint8_t){(uint8_t)(0xcc + kind)}, 1);
            write_raw(writer, &bits, (size_t)1 << kind % 4);
        } else if (kind == 8 && depth < 2) {
            write_random_numbers(writer, random, depth + 1);
        } else {
            write_integer(writer, (int64_t)(bits % 160) - 32);
        }
    }
}

static void small_messages_of_numbers_open_as_msgpack_c_opens_them(void **state) {
    (void)state;
    Random random = random_stream(7, 0);
    Writer writer = {0};
    for (int i = 0; i < 2000; i++) {
        writer.count = 0;
        write_random_numbers(&writer, &random, 0);
        Bytes bytes = {writer.items, writer.count};
        msgpack_unpacked truth;
        msgpack_unpacked_init(&truth);
        msgpack_unpack_next(&truth, (const char *)bytes.data, bytes.size, NULL);
        Unpacked unpacked;
        Reader reader = unpack(&unpacked, bytes, 10000);
        assert_true(reader_ok(&reader) && msgpack_object_equal(unpacked.tree.data, truth.data));
        bool is_count = reader.left && reader.items->type == MSGPACK_OBJECT_POSITIVE_INTEGER &&
                        reader.items->via.i64 >= 0;
        assert_int_equal(peek_integer(bytes, 0), is_count ? reader.items->via.i64 : -1);
        assert_false(is_accepted((Bytes){bytes.data, bytes.size - 1}, 10000));
        assert_true(!reader.left || !is_accepted(bytes, reader.left - 1));
        unpacked_free(&unpacked);
        msgpack_unpacked_destroy(&truth);
    }
    free(writer.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_msgpack_c_writes_is_taken_whole_and_only_whole),
        cmocka_unit_test(a_count_larger_than_the_bytes_left_is_refused),
        cmocka_unit_test(small_messages_of_numbers_open_as_msgpack_c_opens_them),
        cmocka_unit_test(nesting_stops_at_16),
        cmocka_unit_test(numbers_come_back_bit_for_bit),
        cmocka_unit_test(numbers_must_be_finite_and_in_range),
        cmocka_unit_test(text_must_be_printable_and_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
