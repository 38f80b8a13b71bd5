#include <string.h>

#include "common/random.h"
#include "protocol/triple.h"
#include "testing.h"

static void check_spelling(const BitWriter *writer, const char *expected) {
    char text[129] = "";
    for (size_t i = 0; i < writer->count; i++) {
        text[i] = writer->bytes[i / 8] & 0x80 >> i % 8 ? '1' : '0';
    }
    assert_string_equal(text, expected);
}

static void codes_are_those_of_the_textbook(void **state) {
    (void)state;
    static const struct {
        unsigned order;
        uint64_t value;
        const char *bits;
    } rows[] = {{0, 0, "1"},     {0, 1, "010"},     {0, 2, "011"},       {0, 3, "00100"},
                {0, 6, "00111"}, {0, 7, "0001000"}, {1, 0, "10"},        {1, 2, "0100"},
                {2, 3, "111"},   {2, 4, "01000"},   {3, 24, "00100000"}, {3, 7, "1111"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        BitWriter writer = {.bytes = (uint8_t[16]){0}};
        bits_put_code(&writer, rows[i].value, rows[i].order);
        check_spelling(&writer, rows[i].bits);
        BitReader reader = {.bytes = {writer.bytes, 16}};
        assert_int_equal(bits_take_code(&reader, rows[i].order), rows[i].value);
        assert_int_equal(reader.taken, strlen(rows[i].bits));
    }
}

/* Worked from the protocol's page: the size, the shape, and the numbers. */
static void triples_are_spelt_as_documented(void **state) {
    (void)state;
    static const struct {
        unsigned usual;
        int64_t values[3];
        const char *bits;
    } rows[] = {{0, {0, 0, 0}, "1"},           {1, {0, 0, 0}, "01"},
                {1, {1, 0, 0}, "1001"},        {1, {0, -1, 1}, "111001"},
                {1, {3, -1, 0}, "0010111110"}, {4, {-9, 0, -3}, "1110100110011000"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        BitWriter writer = {.bytes = (uint8_t[16]){0}};
        triple_put(&writer, rows[i].values, rows[i].usual);
        check_spelling(&writer, rows[i].bits);
    }
}

static uint64_t low_bits(int64_t value, unsigned count) {
    return (uint64_t)value & ((1ULL << count) - 1);
}

static void a_random_stream_reads_back_at_every_alignment(void **state) {
    (void)state;
    enum { COUNT = 4000 };
    static uint8_t bytes[COUNT * 36];
    static uint8_t shifted[sizeof bytes];
    static int64_t values[COUNT][3];
    Random random = random_stream(1, 0);
    BitWriter writer = {.bytes = bytes};
    for (unsigned i = 0; i < COUNT; i++) {
        unsigned shift = i % 2 ? 10 + random_below(&random, 50) : 60;
        for (int axis = 0; axis < 3; axis++) {
            values[i][axis] = (int64_t)random_bits(&random) >> (shift + random_below(&random, 4));
        }
        triple_put(&writer, values[i], i % 27);
        bits_put(&writer, low_bits(values[i][0], i % 57), i % 57);
    }
    for (unsigned offset = 0; offset < 8; offset++) {
        memset(shifted, 0xff, sizeof shifted);
        BitWriter copy = {.bytes = shifted, .count = offset};
        bits_put_all(&copy, bytes, writer.count);
        BitReader reader = {.bytes = {shifted, (copy.count + 7) / 8}, .taken = offset};
        for (unsigned i = 0; i < COUNT; i++) {
            int64_t taken[3];
            triple_take(&reader, taken, i % 27);
            assert_memory_equal(taken, values[i], sizeof taken);
            assert_int_equal(bits_take(&reader, i % 57), low_bits(values[i][0], i % 57));
        }
        assert_int_equal(reader.taken, offset + writer.count);
        assert_int_equal(bits_take(&reader, -copy.count % 8), 0);
        assert_false(reader.failed);
    }
}

static void reading_past_the_end_fails_and_gives_zeros(void **state) {
    (void)state;
    BitReader reader = {.bytes = {(uint8_t[]){0xff}, 1}};
    assert_int_equal(bits_take(&reader, 7), 127);
    assert_int_equal(bits_take(&reader, 2), 0);
    assert_true(reader.failed);
    assert_int_equal(bits_take(&reader, 1), 0);
    assert_int_equal(bits_take_code(&reader, 5), 0);
}

static void a_code_may_have_27_zeros_and_no_more(void **state) {
    (void)state;
    for (unsigned zeros = 27; zeros <= 56; zeros++) {
        uint8_t bytes[16] = {0};
        bytes[zeros / 8] = 0x80 >> zeros % 8;
        BitReader reader = {.bytes = {bytes, sizeof bytes}};
        assert_int_equal(bits_take_code(&reader, 0), zeros == 27 ? (1ULL << 27) - 1 : 0);
        assert_int_equal(reader.failed, zeros > 27);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_are_those_of_the_textbook),
        cmocka_unit_test(triples_are_spelt_as_documented),
        cmocka_unit_test(a_random_stream_reads_back_at_every_alignment),
        cmocka_unit_test(reading_past_the_end_fails_and_gives_zeros),
        cmocka_unit_test(a_code_may_have_27_zeros_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
