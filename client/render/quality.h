/* How much the renderer asks of the machine. */
#pragma once

enum { MAX_SHADOW_MAPS = 4 };

typedef struct {
    int samples;     /* a pixel; with 1, only the edges of hulls are smoothed, afterwards */
    int shadow_maps; /* how many hulls shade themselves */
    int shadow_size; /* texels a side */
    int sky_size;    /* texels a side of each face */
} Quality;

/* Low if the current context draws without a GPU, unless DRIFTYARD_QUALITY is low or high. */
Quality quality_choose(void);
