/* Makes a recipe into a clip. */
#pragma once

#include "common/presentation/clip.h"
#include "common/presentation/recipe.h"

/* One making of a sound. All zeros is one that is not made yet. */
typedef struct {
    Clip clip;       /* its peak is full scale */
    double loudness; /* the RMS of its loudest tenth of a second, with the bass counting less */
    float *levels;   /* see take_level */
} Take;

/* The same seed gives the same samples. The clip's number is left to the caller. */
Take take_make(const Recipe *recipe, uint64_t seed);
void take_free(Take *take);

double take_seconds(const Take *take);
/* The greatest RMS in the moment that follows that time. */
double take_level(const Take *take, double seconds);
