/* How much the renderer asks of the machine. */
#pragma once

#include "client/app/settings.h"

enum { MAX_SHADOW_MAPS = 4 };

typedef struct {
    int samples;   /* a pixel; with 1, edges are smoothed afterwards */
    bool is_fine;  /* 10 bits of light, wide bloom, soft shadows, and more detail in the shaders */
    double detail; /* a body is drawn as if it were this much of its size */
    int shadow_maps; /* how many bodies are shaded */
    int shadow_size; /* texels a side */
    int sky_size;    /* texels a side of each face */
} Quality;

/* What DRIFTYARD_QUALITY names, or else the preset that suits the current context. */
Preset quality_automatic(void);
/* Each takes a preset other than the automatic one. */
Quality quality_of(Preset preset);
const char *quality_name(Preset preset);
