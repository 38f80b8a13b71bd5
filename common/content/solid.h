/* One solid of a part, as the workshop weighs it. Private to this folder. */
#pragma once

#include "common/content/material.h"
#include "common/memory.h"

/* The mass properties are at 1 kg/m³, so their masses are volumes. */
typedef struct {
    Hull hull;
    const Material *material;
    bool is_shell;
    MassProperties matter; /* where its material is, thinned by its fill */
    MassProperties inside; /* a shell's hollow, which may be nothing; otherwise all of it */
} Solid;

typedef ARRAY(Solid) Solids;

/* Fills in `matter` and `inside` for a hull with walls of that thickness; 0 for no shell. */
void solid_measure(Solid *solid, const Hull *hull, double wall, double fill);
void solids_free(Solids *solids);

/* The same body, `factor` times as dense. */
MassProperties mass_scaled(MassProperties body, double factor);
/* The damage that destroys a part, from its solids' volumes times their strengths. */
double strength_of_megajoules(double megajoules);
