#include "common/presentation/synth.h"

#include <string.h>

#include "common/memory.h"
#include "common/presentation/strike.h"

enum { SPAN_SIZE = SAMPLE_RATE / 20 };

static const double LOWEST_HERTZ = 24;
static const double BASS_HERTZ = 150; /* below this the ear, and small speakers, give up fast */
static const double CLOSING_SHARE = 0.15;

/* The state of a one-pole high-pass filter. */
typedef struct {
    double share, low;
} HighPass;

static HighPass high_pass_at(double hertz) {
    return (HighPass){.share = 2 * PI * hertz / SAMPLE_RATE};
}

static double high_pass(HighPass *filter, double sample) {
    /* The speck keeps silence from decaying into denormal numbers, which are slow. */
    filter->low += filter->share * (sample - filter->low) + 1e-20;
    return sample - filter->low;
}

static double loudness_of(const Samples *samples) {
    HighPass ear = high_pass_at(BASS_HERTZ);
    double most = 0;
    double last = 0;
    for (size_t first = 0; first < samples->count; first += SPAN_SIZE) {
        double energy = 0;
        for (size_t i = first; i < first + SPAN_SIZE && i < samples->count; i++) {
            double heard = high_pass(&ear, samples->items[i]);
            energy += heard * heard;
        }
        most = fmax(most, energy + last);
        last = energy;
    }
    return fmax(sqrt(most / (2 * SPAN_SIZE)), 1e-9);
}

/* Each layer is measured, so that its `level` means the same whatever its wave and filter. */
static void add_layer(const Layer *layer, Random *random, Samples *scratch, Samples *sum) {
    memset(scratch->items, 0, scratch->count * sizeof *scratch->items);
    double scatter = random_between(random, -1, 1) * layer->scatter;
    for (size_t i = 0; i < layer->note_count; i++) {
        strike_add(layer, layer->notes[i] + scatter, layer->start + layer->every * (double)i,
                   random, scratch);
    }
    float gain = (float)(gain_of_decibels(layer->level) / loudness_of(scratch));
    for (size_t i = 0; i < sum->count; i++) {
        sum->items[i] += gain * scratch->items[i];
    }
}

static void normalise(Samples *samples) {
    float peak = 1e-6F;
    for (size_t i = 0; i < samples->count; i++) {
        float size = fabsf(samples->items[i]);
        peak = size > peak ? size : peak;
    }
    float gain = 1 / peak;
    for (size_t i = 0; i < samples->count; i++) {
        samples->items[i] *= gain;
    }
}

static void saturate(Samples *samples, float drive) {
    normalise(samples);
    for (size_t i = 0; i < samples->count; i++) {
        float driven = drive * samples->items[i];
        samples->items[i] = driven / sqrtf(1 + driven * driven);
    }
}

static void remove_offset(Samples *samples) {
    HighPass filter = high_pass_at(LOWEST_HERTZ);
    size_t run_up = samples->count < RUN_UP_SIZE ? samples->count : RUN_UP_SIZE;
    for (size_t i = samples->count - run_up; samples->loops && i < samples->count; i++) {
        high_pass(&filter, samples->items[i]);
    }
    for (size_t i = 0; i < samples->count; i++) {
        samples->items[i] = (float)high_pass(&filter, samples->items[i]);
    }
}

/* Whatever is still ringing at the end must not stop with a click. */
static void fade_out(Samples *samples) {
    size_t length = (size_t)(CLOSING_SHARE * (double)samples->count);
    for (size_t i = 0; i < length; i++) {
        float share = (float)i / (float)length;
        samples->items[samples->count - 1 - i] *= share * share * (3 - 2 * share);
    }
}

static float *measure_levels(const Samples *samples) {
    size_t count = samples->count / SPAN_SIZE + 1;
    float *levels = memory_new(count + 2, sizeof *levels);
    for (size_t i = 0; i < samples->count; i++) {
        levels[i / SPAN_SIZE] += samples->items[i] * samples->items[i];
    }
    for (size_t i = 0; i < count; i++) {
        levels[i] = sqrtf(fmaxf(levels[i], fmaxf(levels[i + 1], levels[i + 2])) / SPAN_SIZE);
    }
    return levels;
}

static Clip clip_of(const Samples *samples) {
    Clip clip = {.samples = memory_new(samples->count, sizeof *clip.samples),
                 .count = samples->count,
                 .loops = samples->loops};
    for (size_t i = 0; i < clip.count; i++) {
        clip.samples[i] = (int16_t)(samples->items[i] * (INT16_MAX - 1));
    }
    return clip;
}

Take take_make(const Recipe *recipe, uint64_t seed) {
    size_t count = (size_t)(recipe->seconds * SAMPLE_RATE / BLOCK_SIZE) * BLOCK_SIZE;
    Samples sum = {memory_new(count, sizeof(float)), count, recipe->loops};
    Samples scratch = {memory_new(count, sizeof(float)), count, recipe->loops};
    for (size_t i = 0; i < recipe->layer_count; i++) {
        Random random = random_stream(seed, i);
        add_layer(&recipe->layers[i], &random, &scratch, &sum);
    }
    if (recipe->drive > 0) {
        saturate(&sum, (float)recipe->drive);
    }
    remove_offset(&sum);
    if (!recipe->loops) {
        fade_out(&sum);
    }
    normalise(&sum);
    Take take = {clip_of(&sum), loudness_of(&sum), measure_levels(&sum)};
    free(scratch.items);
    free(sum.items);
    return take;
}

void take_free(Take *take) {
    free(take->clip.samples);
    free(take->levels);
}

double take_seconds(const Take *take) {
    return (double)take->clip.count / SAMPLE_RATE;
}

double take_level(const Take *take, double seconds) {
    /* A loop is steady, and its last span is only partly filled. */
    double time = take->clip.loops ? 0 : clamp(seconds, 0, take_seconds(take));
    return take->levels[(size_t)(time * SAMPLE_RATE) / SPAN_SIZE];
}
