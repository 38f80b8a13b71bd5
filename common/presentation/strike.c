#include "common/presentation/strike.h"

#include "common/memory.h"
#include "common/presentation/clip.h"

static const double HIGHEST_STEP = 0.42; /* cycles a sample; half would alias */
static const double SIXTY_DECIBELS = 6.9078;

typedef struct {
    const Layer *layer;
    double loop_seconds; /* 0 unless it loops */
    double ratio;
    uint64_t seed;
    double wobble_phase;
    double phase, fm_phase; /* cycles */
    double pink[3];
    double band, low; /* the filter's two integrators */
} Strike;

/* Whatever turns in a loop turns a whole number of times in it, so that its end meets its start. */
static double in_tune(const Strike *strike, double hertz) {
    double seconds = strike->loop_seconds;
    return seconds > 0 ? fmax(round(hertz * seconds), 1) / seconds : hertz;
}

static double wobble_at(const Strike *strike, Wobble wobble, double time) {
    double cycles = in_tune(strike, wobble.rate) * time + strike->wobble_phase;
    return wobble.depth > 0 ? wobble.depth * sin(2 * PI * cycles) : 0;
}

static double sweep_at(const Strike *strike, Sweep sweep, double time) {
    double left =
        sweep.from == sweep.to ? 1 : pow(sweep.from / sweep.to, exp(-time / strike->layer->glide));
    return sweep.to * left * strike->ratio;
}

static double envelope_at(const Strike *strike, double time) {
    const Layer *layer = strike->layer;
    if (strike->loop_seconds > 0) {
        return 1;
    }
    if (time < layer->attack) {
        double share = time / layer->attack;
        return share * share * (3 - 2 * share);
    }
    return exp(-SIXTY_DECIBELS * fmax(time - layer->attack - layer->hold, 0) / layer->decay);
}

static double amplitude_at(const Strike *strike, double time) {
    return envelope_at(strike, time) * (1 + wobble_at(strike, strike->layer->tremolo, time));
}

static double wrapped(double cycles) {
    return cycles >= 1 ? cycles - 1 : cycles;
}

/* From 1 at the start of a cycle to -1 at its middle. */
static double triangle(double phase) {
    return 4 * fabs(phase - 0.5) - 1;
}

/* The triangle, rounded by a sine's series: true to -75 dB, and much quicker than cos(). */
static double cosine(double cycles) {
    double positive = cycles + 8; /* more than any modulation takes away */
    double x = triangle(positive - (int)positive) * (PI / 2);
    double square = x * x;
    return x * (1 + square * (-1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040))));
}

/* Its jump is spread over two samples, which removes most aliasing. */
static double saw(double phase, double step) {
    double before = phase > 1 - step ? 1 - (1 - phase) / step : 0;
    double after = phase < step ? 1 - phase / step : 0;
    return 2 * phase - 1 - before * before + after * after;
}

/* From -1 to 1. It depends only on the sample's number, so a loop's noise repeats exactly. */
static double white(const Strike *strike, uint64_t index) {
    uint64_t bits = (strike->seed + index) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return (double)(int64_t)(bits >> 32) * 0x1p-31 - 1;
}

/* Poles a decade apart fall by about 3 dB an octave together. */
static double pink(Strike *strike, double input) {
    strike->pink[0] += 0.004 * (input - strike->pink[0]);
    strike->pink[1] += 0.04 * (input - strike->pink[1]);
    strike->pink[2] += 0.4 * (input - strike->pink[2]);
    return 10 * strike->pink[0] + 3.2 * strike->pink[1] + strike->pink[2];
}

static double source_at(Strike *strike, size_t index, double step, double modulation) {
    switch (strike->layer->wave) {
    case WAVE_SINE:
        return cosine(strike->phase + (modulation > 0 ? modulation * cosine(strike->fm_phase) : 0));
    case WAVE_TRIANGLE:
        return triangle(strike->phase);
    case WAVE_SAW:
        return saw(strike->phase, step);
    case WAVE_SQUARE:
        return saw(strike->phase, step) - saw(wrapped(strike->phase + 0.5), step);
    case WAVE_NOISE:
        return white(strike, index);
    case WAVE_PINK:
        return pink(strike, white(strike, index));
    case WAVE_CRACKLE:
        return fabs(white(strike, index)) < step ? white(strike, ~(uint64_t)index) : 0;
    }
    return 0;
}

static void oscillate(Strike *strike, size_t first, double time, double block[BLOCK_SIZE]) {
    const Layer *layer = strike->layer;
    double pitch = in_tune(strike, sweep_at(strike, layer->pitch, time));
    /* A bend that is linear in frequency leaves a loop's count of cycles whole. */
    double bend = 1 + wobble_at(strike, layer->vibrato, time) * (log(2) / 12);
    double step = clamp(pitch * bend / SAMPLE_RATE, 1e-9, HIGHEST_STEP);
    double fm_step = fmin(in_tune(strike, pitch * layer->fm.rate) / SAMPLE_RATE, HIGHEST_STEP);
    /* It dulls as it dies away, as struck things do. */
    double modulation =
        layer->fm.depth > 0 ? layer->fm.depth * envelope_at(strike, time) / (2 * PI) : 0;
    for (size_t i = 0; i < BLOCK_SIZE; i++) {
        block[i] = source_at(strike, first + i, step, modulation);
        strike->phase = wrapped(strike->phase + step);
        strike->fm_phase = wrapped(strike->fm_phase + fm_step);
    }
}

/* A state-variable filter with trapezoidal integrators, which stays stable while it is swept. */
static void filter(Strike *strike, double time, double block[BLOCK_SIZE]) {
    const Layer *layer = strike->layer;
    double gain = tan(PI * fmin(sweep_at(strike, layer->cutoff, time) / SAMPLE_RATE, HIGHEST_STEP));
    double feedback = 1 / layer->resonance + gain;
    double scale = 1 / (1 + gain * feedback);
    for (size_t i = 0; i < BLOCK_SIZE; i++) {
        double high = (block[i] - feedback * strike->band - strike->low) * scale;
        double band = gain * high + strike->band;
        double low = gain * band + strike->low;
        strike->band = 2 * band - strike->band;
        strike->low = 2 * low - strike->low;
        block[i] = layer->filter == FILTER_LOW ? low : (layer->filter == FILTER_BAND ? band : high);
    }
}

static void make_block(Strike *strike, size_t first, double block[BLOCK_SIZE]) {
    double time = (double)first / SAMPLE_RATE;
    oscillate(strike, first, time, block);
    if (strike->layer->filter != FILTER_NONE) {
        filter(strike, time, block);
    }
}

void strike_add(const Layer *layer, double semitones, double start, Random *random, Samples *out) {
    Strike strike = {.layer = layer,
                     .loop_seconds = out->loops ? (double)out->count / SAMPLE_RATE : 0,
                     .ratio = ratio_of_semitones(semitones),
                     .seed = random_bits(random)};
    strike.wobble_phase = random_between(random, 0, 1);
    strike.phase = random_between(random, 0, 1);
    strike.fm_phase = strike.phase; /* otherwise a ratio of 1 makes an offset */
    double block[BLOCK_SIZE];
    size_t run_up = out->count < RUN_UP_SIZE ? out->count : RUN_UP_SIZE;
    for (size_t i = out->count - run_up; out->loops && i < out->count; i += BLOCK_SIZE) {
        make_block(&strike, i, block);
    }
    size_t offset = (size_t)(start * SAMPLE_RATE);
    double length = (layer->attack + layer->hold + 1.3 * layer->decay) * SAMPLE_RATE;
    double amplitude = amplitude_at(&strike, 0);
    for (size_t i = 0; offset + i + BLOCK_SIZE <= out->count && (double)i < length;
         i += BLOCK_SIZE) {
        make_block(&strike, i, block);
        double next = amplitude_at(&strike, (double)(i + BLOCK_SIZE) / SAMPLE_RATE);
        double slope = (next - amplitude) / BLOCK_SIZE;
        for (size_t j = 0; j < BLOCK_SIZE; j++) {
            out->items[offset + i + j] += (float)(block[j] * (amplitude + slope * (double)j));
        }
        amplitude = next;
    }
}
