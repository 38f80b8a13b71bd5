/* A sample as what a prediction from its baseline misses. Each quantity is predicted from those
 * that are coded before it. */
#include "protocol/sample_steps.h"
#include "protocol/triple.h"

enum { TURN_BITS = 10, FRACTION_BITS = 20, FIXED_ONE = 1 << FRACTION_BITS };

/* The usual size of each triple. */
typedef struct {
    uint8_t acceleration, velocity, spin, position, turn;
} Sizes;

/* Changes grow with the baseline's age, and what prediction misses grows faster. */
static Sizes usual_sizes(int64_t age, bool fine) {
    static const struct {
        uint8_t oldest;
        Sizes coarse, fine;
    } rows[] = {
        {0, {2, 9, 4, 18, 10}, {6, 13, 8, 22, 14}},
        {4, {0, 1, 1, 1, 1}, {3, 1, 4, 1, 1}},
        {7, {1, 1, 2, 1, 1}, {4, 2, 5, 1, 1}},
        {10, {1, 2, 2, 1, 1}, {4, 3, 6, 1, 3}},
        {15, {1, 2, 2, 2, 2}, {5, 4, 6, 2, 5}},
        {22, {2, 3, 3, 2, 3}, {6, 6, 7, 4, 6}},
        {32, {2, 4, 4, 3, 4}, {6, 7, 8, 6, 8}},
        {OLDEST_BASELINE, {3, 5, 4, 5, 6}, {7, 9, 8, 8, 10}},
    };
    size_t row = 0;
    while (rows[row].oldest < age) {
        row++;
    }
    return fine ? rows[row].fine : rows[row].coarse;
}

/* To the nearest, and halves upward. The divisor is small and even, the dividend within 2^48. */
static inline int64_t divide(int64_t dividend, int64_t divisor) {
    const int64_t lift = (int64_t)1 << 48; /* unsigned division rounds down, and is quicker */
    return (int64_t)((uint64_t)(dividend + divisor / 2 + lift * divisor) / (uint64_t)divisor) -
           lift;
}

/* The same, by 2^bits. */
static inline int64_t shift_down(int64_t value, int bits) {
    return (value + ((int64_t)1 << (bits - 1))) >> bits;
}

/* Twice the sum of a rate over the ticks between, had it changed evenly. A step moves a body by its
 * new rate, hence the (n + 1). */
static int64_t twice_the_sum(int64_t before, int64_t after, int64_t ticks) {
    return 2 * ticks * before + (ticks + 1) * (after - before);
}

/* A sample with no baseline is coded against one at rest at the origin, no ticks before. */
typedef struct {
    const Sample *from;
    int64_t ticks;
} Basis;

static Basis basis_of(const Sample *baseline, const Sample *sample) {
    static const Sample at_rest = {0};
    return baseline ? (Basis){baseline, sample->tick - baseline->tick} : (Basis){&at_rest, 0};
}

/* A step of acceleration is half a step of velocity a tick. */
static inline int64_t predict_velocity(Basis basis, const Sample *sample, int axis) {
    int64_t sum =
        twice_the_sum(basis.from->acceleration[axis], sample->acceleration[axis], basis.ticks);
    return basis.ticks ? basis.from->velocity[axis] + divide(sum, 4) : 0;
}

/* A step of velocity is 24 / 90 steps of position a tick. A change of thrust bends the path. */
static inline int64_t predict_position(Basis basis, const Sample *sample, int axis) {
    int64_t sum = twice_the_sum(basis.from->velocity[axis], sample->velocity[axis], basis.ticks);
    int64_t bend = (basis.ticks * basis.ticks - 1) *
                   (sample->acceleration[axis] - basis.from->acceleration[axis]);
    return basis.ticks ? basis.from->position[axis] + divide(12 * sum - bend, 90) : 0;
}

/* The turn between two samples, as a quaternion, by the series for the sine and cosine. */
static void predict_step(Basis basis, const Sample *sample, int64_t step[4]) {
    /* Half of twice_the_sum / (2 * 60 ticks * 32 steps) radians, and 2^20 / 7680 is 4096 / 30. */
    int64_t factor = sample->fine ? 4096 / FINENESS : 4096;
    int64_t squared = 0;
    for (int i = 0; i < 3; i++) {
        int64_t sum = twice_the_sum(basis.from->spin[i], sample->spin[i], basis.ticks);
        int64_t half = divide(sum * factor, 30);
        step[i] = half < -FIXED_ONE ? -FIXED_ONE : (half > FIXED_ONE ? FIXED_ONE : half);
        squared += step[i] * step[i];
    }
    squared = shift_down(squared, FRACTION_BITS);
    int64_t fourth = shift_down(squared * squared, FRACTION_BITS);
    int64_t sine_ratio = FIXED_ONE + divide(fourth - 20 * squared, 120);
    for (int i = 0; i < 3; i++) {
        step[i] = shift_down(step[i] * sine_ratio, FRACTION_BITS);
    }
    step[3] = FIXED_ONE + divide(fourth - 12 * squared, 24);
}

/* The whole quaternion that the baseline and both spins lead to, in units of 2^-40. */
static void predict_orientation(Basis basis, const Sample *sample, int64_t out[4]) {
    int64_t factor = sample->fine ? FIXED_ONE / TURN_STEPS / FINENESS : FIXED_ONE / TURN_STEPS;
    int64_t q[4] = {0};
    int64_t rest = (int64_t)FIXED_ONE * FIXED_ONE;
    for (int i = 0; i < 3; i++) {
        int64_t part = basis.from->turn[i] * factor;
        q[part_of(i, basis.from->largest)] = part;
        rest -= part * part;
    }
    /* Below 2^52, the root of a double never rounds up to a whole number. */
    q[basis.from->largest] = rest > 0 && basis.ticks ? (int64_t)sqrt((double)rest) : 0;
    int64_t d[4];
    predict_step(basis, sample, d);
    out[0] = d[3] * q[0] + d[0] * q[3] + d[1] * q[2] - d[2] * q[1];
    out[1] = d[3] * q[1] - d[0] * q[2] + d[1] * q[3] + d[2] * q[0];
    out[2] = d[3] * q[2] + d[0] * q[1] - d[1] * q[0] + d[2] * q[3];
    out[3] = d[3] * q[3] - d[0] * q[0] - d[1] * q[1] - d[2] * q[2];
}

/* One of the sample's three kept parts. */
static inline int64_t predict_turn(const int64_t orientation[4], const Sample *sample, int kept) {
    int64_t part = orientation[part_of(kept, sample->largest)];
    part = orientation[sample->largest] < 0 ? -part : part;
    return shift_down(part * scale_of(sample), 2 * FRACTION_BITS - TURN_BITS);
}

/* The first of equals. */
static uint8_t largest_part(const int64_t q[4]) {
    uint8_t largest = 0;
    for (uint8_t i = 1; i < 4; i++) {
        largest = llabs(q[i]) > llabs(q[largest]) ? i : largest;
    }
    return largest;
}

void sample_encode(const Sample *sample, const Sample *baseline, MotionRecord *record) {
    Basis basis = basis_of(baseline, sample);
    int64_t orientation[4];
    predict_orientation(basis, sample, orientation);
    struct {
        int64_t acceleration[3], velocity[3], spin[3], position[3], turn[3];
    } missed;
    for (int i = 0; i < 3; i++) {
        missed.acceleration[i] = sample->acceleration[i] - basis.from->acceleration[i];
        missed.velocity[i] = sample->velocity[i] - predict_velocity(basis, sample, i);
        missed.spin[i] = sample->spin[i] - basis.from->spin[i];
        missed.position[i] = sample->position[i] - predict_position(basis, sample, i);
        missed.turn[i] = sample->turn[i] - predict_turn(orientation, sample, i);
    }
    Sizes usual = usual_sizes(basis.ticks, sample->fine);
    BitWriter writer = {.bytes = record->bits};
    triple_put(&writer, missed.acceleration, usual.acceleration);
    triple_put(&writer, missed.velocity, usual.velocity);
    triple_put(&writer, missed.spin, usual.spin);
    triple_put(&writer, missed.position, usual.position);
    bool foreseen = baseline && sample->largest == largest_part(orientation);
    bits_put(&writer, baseline ? foreseen : sample->epoch, baseline ? 1 : EPOCH_BITS);
    if (!foreseen) {
        bits_put(&writer, sample->largest, 2);
    }
    triple_put(&writer, missed.turn, usual.turn);
    record->age = (uint8_t)basis.ticks;
    record->bit_count = (uint16_t)writer.count;
}

static int64_t within(BitReader *reader, int64_t value, int64_t largest) {
    reader->failed |= llabs(value) > largest;
    return reader->failed ? 0 : value;
}

static void decode_rates(BitReader *reader, Basis basis, Sizes usual, Sample *sample) {
    int64_t acceleration[3];
    int64_t velocity[3];
    int64_t spin[3];
    triple_take(reader, acceleration, usual.acceleration);
    triple_take(reader, velocity, usual.velocity);
    triple_take(reader, spin, usual.spin);
    for (int i = 0; i < 3; i++) {
        sample->acceleration[i] =
            (int16_t)within(reader, basis.from->acceleration[i] + acceleration[i],
                            LARGEST_ACCELERATION * scale_of(sample));
        sample->velocity[i] = (int32_t)within(
            reader, predict_velocity(basis, sample, i) + velocity[i], LARGEST_VELOCITY);
        sample->spin[i] = (int32_t)within(reader, basis.from->spin[i] + spin[i], LARGEST_SPIN);
    }
}

void sample_decode(BitReader *reader, const Sample *baseline, Sample *sample) {
    Basis basis = basis_of(baseline, sample);
    Sizes usual = usual_sizes(basis.ticks, sample->fine);
    decode_rates(reader, basis, usual, sample);
    int64_t position[3];
    triple_take(reader, position, usual.position);
    int64_t orientation[4];
    predict_orientation(basis, sample, orientation);
    sample->epoch = baseline ? baseline->epoch : (uint8_t)bits_take(reader, EPOCH_BITS);
    bool foreseen = baseline && bits_take(reader, 1);
    sample->largest = foreseen ? largest_part(orientation) : (uint8_t)bits_take(reader, 2);
    int64_t turn[3];
    triple_take(reader, turn, usual.turn);
    for (int i = 0; i < 3; i++) {
        sample->position[i] =
            within(reader, predict_position(basis, sample, i) + position[i], LARGEST_POSITION);
        sample->turn[i] = (int16_t)within(reader, predict_turn(orientation, sample, i) + turn[i],
                                          TURN_STEPS * scale_of(sample));
    }
}
