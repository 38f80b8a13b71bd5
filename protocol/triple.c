/* A triple is its size, then its shape, which is how many bits each number falls short of that
 * size, and then what is left to say of each number. */
#include "protocol/triple.h"

/* A shortfall of FAR_SHORT stands for that or more. Only the first shapes can have a size of 1. */
enum { FAR_SHORT = 2, SHAPE_COUNT = 19, SMALL_SHAPE_COUNT = 7 };

/* Each with its number. The earlier have the shorter codes. */
/* clang-format off */
#define SHAPES(X)                                                                              \
    X(0, 0, 1, 1)  X(1, 1, 0, 1)  X(2, 1, 1, 0)  X(3, 0, 0, 1)  X(4, 0, 1, 0)  X(5, 1, 0, 0)   \
    X(6, 0, 0, 0)  X(7, 0, 1, 2)  X(8, 0, 2, 1)  X(9, 1, 0, 2)  X(10, 1, 2, 0) X(11, 2, 0, 1)  \
    X(12, 2, 1, 0) X(13, 0, 2, 2) X(14, 2, 0, 2) X(15, 2, 2, 0) X(16, 0, 0, 2) X(17, 0, 2, 0)  \
    X(18, 2, 0, 0)
/* clang-format on */
#define SHORTFALLS(number, x, y, z) [number] = {x, y, z},
#define NUMBER(number, x, y, z) [x][y][z] = (number),

static const uint8_t shortfalls_of_shape[SHAPE_COUNT][3] = {SHAPES(SHORTFALLS)};
static const uint8_t shape_of_shortfalls[3][3][3] = {SHAPES(NUMBER)};

/* Sizes rank as usual, usual - 1, usual + 1, usual - 2 and so on. */
static unsigned rank_of_size(unsigned size, unsigned usual) {
    unsigned rank = 2 * (unsigned)abs((int)size - (int)usual) - (size < usual);
    return size > 2 * usual ? size : rank;
}

static unsigned size_of_rank(unsigned rank, unsigned usual) {
    unsigned size = rank % 2 ? usual - (rank + 1) / 2 : usual + rank / 2;
    return rank > 2 * usual ? rank : size;
}

/* Truncated binary: the first `brief` shapes take `width` bits, and the rest one more. */
typedef struct {
    unsigned width, brief;
} ShapeCode;

static ShapeCode shape_code(unsigned size) {
    static const ShapeCode codes[] = {{2, 8 - SMALL_SHAPE_COUNT}, {4, 32 - SHAPE_COUNT}};
    return codes[size > 1];
}

/* For a number of a known length, that many bits hold the sign and all but the leading one. One
 * that is far short only has a known bound. */
static unsigned width_of(unsigned size, unsigned shortfall) {
    return (size - (shortfall > 0)) * (size != shortfall);
}

/* What a number has added to it so as not to be negative. */
static int64_t bias_of(unsigned size, unsigned shortfall, bool is_negative) {
    int64_t largest = ((int64_t)1 << size >> shortfall) - 1;
    return largest * (is_negative | (shortfall == FAR_SHORT));
}

static inline unsigned shortfall_of(int64_t value, unsigned size) {
    unsigned shortfall = size - bit_length((uint64_t)llabs(value));
    return shortfall < FAR_SHORT ? shortfall : FAR_SHORT;
}

static inline void put_number(BitWriter *writer, int64_t value, unsigned size, unsigned shortfall) {
    bits_put(writer, (uint64_t)(value + bias_of(size, shortfall, value < 0)),
             width_of(size, shortfall));
}

/* With no branch, since the numbers are the part of a motion that could not be predicted. */
void triple_put(BitWriter *writer, const int64_t values[3], unsigned usual) {
    unsigned size = bit_length((uint64_t)(llabs(values[0]) | llabs(values[1]) | llabs(values[2])));
    unsigned x = shortfall_of(values[0], size);
    unsigned y = shortfall_of(values[1], size);
    unsigned z = shortfall_of(values[2], size);
    ShapeCode code = shape_code(size);
    unsigned shape = (unsigned)shape_of_shortfalls[x][y][z] * (size > 0);
    bool is_long = shape >= code.brief;
    unsigned shape_width = (code.width + is_long) * (size > 0);
    /* A copy, which the compiler can keep in registers while bytes are written. */
    BitWriter out = *writer;
    bits_put(&out, 1, rank_of_size(size, usual) + 1);
    bits_put(&out, shape + is_long * code.brief, shape_width);
    put_number(&out, values[0], size, x);
    put_number(&out, values[1], size, y);
    put_number(&out, values[2], size, z);
    *writer = out;
}

static unsigned take_shape(BitReader *reader, ShapeCode code) {
    uint64_t shape = bits_take(reader, code.width);
    return (unsigned)(shape < code.brief ? shape : 2 * shape + bits_take(reader, 1) - code.brief);
}

void triple_take(BitReader *reader, int64_t values[3], unsigned usual) {
    values[0] = values[1] = values[2] = 0;
    unsigned size = size_of_rank(bits_take_zeros(reader), usual);
    reader->failed |= size > LARGEST_TRIPLE_SIZE;
    if (!size || reader->failed) {
        return;
    }
    const uint8_t *shortfalls = shortfalls_of_shape[take_shape(reader, shape_code(size))];
    for (int i = 0; i < 3; i++) {
        unsigned width = width_of(size, shortfalls[i]);
        uint64_t biased = bits_take(reader, width);
        values[i] = (int64_t)biased - bias_of(size, shortfalls[i], bit_length(biased) < width);
    }
}
