#include "protocol/sample.h"

#include <string.h>

enum { POSITION_STEPS = 64, VELOCITY_STEPS = 4, SPIN_STEPS = 32, TURN_STEPS = 1024, FINENESS = 16 };
enum { LARGEST_VELOCITY = 1 << 27, LARGEST_SPIN = 1 << 16, FIXED_ONE = 1 << 14 };

#define LARGEST_POSITION ((int64_t)1 << 50)

/* The orders of the Exp-Golomb codes. */
typedef struct {
    unsigned velocity, spin, position, turn;
} Orders;

static int64_t scale_of(const Sample *sample) {
    return sample->fine ? FINENESS : 1;
}

static int64_t to_steps(double value, int64_t steps, int64_t largest) {
    double scaled = isnan(value) ? 0 : value * (double)steps;
    return llround(clamp(scaled, (double)-largest, (double)largest));
}

/* The first of equals. */
static uint8_t largest_part(const int64_t q[4]) {
    uint8_t largest = 0;
    for (uint8_t i = 1; i < 4; i++) {
        largest = llabs(q[i]) > llabs(q[largest]) ? i : largest;
    }
    return largest;
}

/* Which of x, y, z, w one of the three kept parts is. */
static int part_of(int kept, int largest) {
    return kept + (kept >= largest);
}

Sample sample_of(const Motion *motion, int64_t tick, uint8_t epoch, bool fine) {
    Sample sample = {.tick = tick, .epoch = epoch % (1 << EPOCH_BITS), .fine = fine};
    int64_t scale = scale_of(&sample);
    Quat unit = quat_unit(motion->orientation);
    const double q[] = {unit.x, unit.y, unit.z, unit.w};
    for (uint8_t i = 1; i < 4; i++) {
        sample.largest = fabs(q[i]) > fabs(q[sample.largest]) ? i : sample.largest;
    }
    double sign = q[sample.largest] < 0 ? -1 : 1;
    for (int i = 0; i < 3; i++) {
        sample.position[i] =
            to_steps(vec3_get(motion->position, i), POSITION_STEPS * scale, LARGEST_POSITION);
        sample.velocity[i] = (int32_t)to_steps(vec3_get(motion->velocity, i),
                                               VELOCITY_STEPS * scale, LARGEST_VELOCITY);
        sample.spin[i] =
            (int32_t)to_steps(vec3_get(motion->spin, i), SPIN_STEPS * scale, LARGEST_SPIN);
        sample.turn[i] = (int16_t)to_steps(sign * q[part_of(i, sample.largest)], TURN_STEPS * scale,
                                           TURN_STEPS * scale);
    }
    return sample;
}

Motion sample_motion(const Sample *sample) {
    double scale = (double)scale_of(sample);
    double position[3];
    double q[4];
    double rest = 1;
    for (int i = 0; i < 3; i++) {
        double part = sample->turn[i] / (TURN_STEPS * scale);
        q[part_of(i, sample->largest)] = part;
        rest -= part * part;
        position[i] = (double)sample->position[i] / (POSITION_STEPS * scale);
    }
    q[sample->largest] = sqrt(fmax(rest, 0));
    Vec3 velocity = {sample->velocity[0], sample->velocity[1], sample->velocity[2]};
    Vec3 spin = {sample->spin[0], sample->spin[1], sample->spin[2]};
    return (Motion){.position = {position[0], position[1], position[2]},
                    .orientation = quat_unit((Quat){q[0], q[1], q[2], q[3]}),
                    .velocity = vec3_scale(velocity, 1 / (VELOCITY_STEPS * scale)),
                    .spin = vec3_scale(spin, 1 / (SPIN_STEPS * scale))};
}

/* To the nearest, and halves upward. The divisor is positive. */
static int64_t divide(int64_t dividend, int64_t divisor) {
    int64_t twice = 2 * dividend + divisor;
    return twice / (2 * divisor) - (twice % (2 * divisor) < 0);
}

/* Rounded down. */
static int64_t square_root(int64_t value) {
    int64_t root = (int64_t)sqrt((double)value);
    root -= root * root > value;
    return root + ((root + 1) * (root + 1) <= value);
}

/* Twice the sum of a rate over the ticks between, had it changed evenly. A step moves a body by its
 * new rate, hence the (n + 1). */
static int64_t twice_the_sum(int64_t before, int64_t after, int64_t ticks) {
    return 2 * ticks * before + (ticks + 1) * (after - before);
}

/* The turn between two samples, as a quaternion of some length: (tan of half the turn, 1). */
static void predict_step(const Sample *baseline, const Sample *sample, int64_t step[4]) {
    /* Half of a turn of twice_the_sum / (2 * 60 ticks a second * 32 steps) radians. */
    int64_t divisor = scale_of(sample) * 4 * 60 * SPIN_STEPS;
    int64_t squared = 0;
    for (int i = 0; i < 3; i++) {
        int64_t sum =
            twice_the_sum(baseline->spin[i], sample->spin[i], sample->tick - baseline->tick);
        int64_t half = divide(sum * FIXED_ONE, divisor);
        step[i] = half < -FIXED_ONE ? -FIXED_ONE : (half > FIXED_ONE ? FIXED_ONE : half);
        squared += step[i] * step[i];
    }
    for (int i = 0; i < 3; i++) {
        step[i] += divide(step[i] * squared, (int64_t)3 * FIXED_ONE * FIXED_ONE);
    }
    step[3] = FIXED_ONE;
}

/* The whole quaternion that the baseline and both spins lead to, in the sample's steps. */
static void predict_turn(const Sample *baseline, const Sample *sample, int64_t out[4]) {
    int64_t one = TURN_STEPS * scale_of(sample);
    int64_t q[4];
    int64_t rest = (int64_t)FIXED_ONE * FIXED_ONE;
    for (int i = 0; i < 3; i++) {
        int64_t part = baseline->turn[i] * (FIXED_ONE / one);
        q[part_of(i, baseline->largest)] = part;
        rest -= part * part;
    }
    q[baseline->largest] = square_root(rest > 0 ? rest : 0);
    int64_t d[4];
    predict_step(baseline, sample, d);
    out[0] = d[3] * q[0] + d[0] * q[3] + d[1] * q[2] - d[2] * q[1];
    out[1] = d[3] * q[1] - d[0] * q[2] + d[1] * q[3] + d[2] * q[0];
    out[2] = d[3] * q[2] + d[0] * q[1] - d[1] * q[0] + d[2] * q[3];
    out[3] = d[3] * q[3] - d[0] * q[0] - d[1] * q[1] - d[2] * q[2];
    int64_t length =
        square_root(out[0] * out[0] + out[1] * out[1] + out[2] * out[2] + out[3] * out[3]);
    for (int i = 0; i < 4; i++) {
        out[i] = divide(out[i] * one, length);
    }
}

/* What a sample's pose is coded against: all zeros if there is no baseline. */
typedef struct {
    int64_t position[3];
    int64_t turn[4];
} Prediction;

static Prediction predict(const Sample *baseline, const Sample *sample) {
    Prediction prediction = {0};
    if (!baseline) {
        return prediction;
    }
    int64_t ticks = sample->tick - baseline->tick;
    for (int i = 0; i < 3; i++) {
        /* 64 position steps / (2 * 60 ticks a second * 4 velocity steps) is 2 / 15. */
        int64_t sum = twice_the_sum(baseline->velocity[i], sample->velocity[i], ticks);
        prediction.position[i] = baseline->position[i] + divide(2 * sum, 15);
    }
    predict_turn(baseline, sample, prediction.turn);
    return prediction;
}

static int64_t predicted_part(const Prediction *prediction, int kept, int largest) {
    int64_t part = prediction->turn[part_of(kept, largest)];
    return prediction->turn[largest] < 0 ? -part : part;
}

/* Changes grow with the baseline's age, and what prediction misses grows faster. */
static Orders orders_for(const Sample *baseline, const Sample *sample) {
    static const struct {
        int64_t oldest;
        Orders coarse, fine;
    } rows[] = {
        {0, {8, 4, 16, 9}, {12, 8, 20, 13}},
        {2, {3, 0, 0, 0}, {6, 4, 0, 0}},
        {4, {4, 1, 0, 0}, {7, 5, 1, 1}},
        {8, {4, 2, 0, 0}, {8, 6, 2, 3}},
        {15, {5, 3, 1, 1}, {9, 7, 4, 5}},
        {27, {6, 4, 3, 4}, {10, 8, 7, 8}},
        {OLDEST_BASELINE, {7, 5, 6, 6}, {11, 9, 10, 10}},
    };
    size_t row = 0;
    while (baseline && rows[row].oldest < sample->tick - baseline->tick) {
        row++;
    }
    return sample->fine ? rows[row].fine : rows[row].coarse;
}

void sample_encode(const Sample *sample, const Sample *baseline, MotionRecord *record) {
    static const Sample at_rest = {0};
    const Sample *rates = baseline ? baseline : &at_rest;
    Orders orders = orders_for(baseline, sample);
    Prediction prediction = predict(baseline, sample);
    memset(record->bits, 0, sizeof record->bits);
    BitWriter writer = {.bytes = record->bits};
    for (int i = 0; i < 3; i++) {
        bits_put_signed(&writer, sample->velocity[i] - rates->velocity[i], orders.velocity);
        bits_put_signed(&writer, sample->spin[i] - rates->spin[i], orders.spin);
    }
    bool foreseen = baseline && sample->largest == largest_part(prediction.turn);
    bits_put(&writer, baseline ? foreseen : sample->epoch, baseline ? 1 : EPOCH_BITS);
    bits_put(&writer, sample->largest, foreseen ? 0 : 2);
    for (int i = 0; i < 3; i++) {
        bits_put_signed(&writer, sample->position[i] - prediction.position[i], orders.position);
        bits_put_signed(&writer, sample->turn[i] - predicted_part(&prediction, i, sample->largest),
                        orders.turn);
    }
    record->age = baseline ? (uint8_t)(sample->tick - baseline->tick) : 0;
    record->bit_count = (uint16_t)writer.count;
}

static int64_t take_value(BitReader *reader, int64_t expected, unsigned order, int64_t largest) {
    int64_t value = expected + bits_take_signed(reader, order);
    reader->failed |= llabs(value) > largest;
    return reader->failed ? 0 : value;
}

void sample_decode(BitReader *reader, const Sample *baseline, Sample *sample) {
    static const Sample at_rest = {0};
    const Sample *rates = baseline ? baseline : &at_rest;
    Orders orders = orders_for(baseline, sample);
    for (int i = 0; i < 3; i++) {
        sample->velocity[i] =
            (int32_t)take_value(reader, rates->velocity[i], orders.velocity, LARGEST_VELOCITY);
        sample->spin[i] = (int32_t)take_value(reader, rates->spin[i], orders.spin, LARGEST_SPIN);
    }
    Prediction prediction = predict(baseline, sample);
    sample->epoch = baseline ? baseline->epoch : (uint8_t)bits_take(reader, EPOCH_BITS);
    bool foreseen = baseline && bits_take(reader, 1);
    sample->largest = foreseen ? largest_part(prediction.turn) : (uint8_t)bits_take(reader, 2);
    for (int i = 0; i < 3; i++) {
        sample->position[i] =
            take_value(reader, prediction.position[i], orders.position, LARGEST_POSITION);
        sample->turn[i] =
            (int16_t)take_value(reader, predicted_part(&prediction, i, sample->largest),
                                orders.turn, TURN_STEPS * scale_of(sample));
    }
}

void history_add(History *history, const Sample *sample) {
    Sample *place = &history->samples[sample->tick % HISTORY_TICKS];
    if (sample->tick >= place->tick) {
        *place = *sample;
    }
}

const Sample *history_at(const History *history, int64_t tick) {
    const Sample *sample = tick > 0 ? &history->samples[tick % HISTORY_TICKS] : NULL;
    return sample && sample->tick == tick ? sample : NULL;
}
