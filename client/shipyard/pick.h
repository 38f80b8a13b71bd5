/* What a ray meets in a ship. */
#pragma once

#include "common/content/blueprint_fit.h"

typedef struct {
    Vec3 origin;
    Vec3 direction; /* unit */
} Ray;

/* It lasts until the fit changes. */
typedef struct {
    size_t part; /* NO_PART if the ray missed */
    const Hull *hull;
    const HullFace *face;
    Vec3 point;
} FaceHit;

/* The first face that a part could be joined to. It passes through the parts marked `ignored`. */
FaceHit pick_face(const BlueprintFit *fit, const bool *ignored, Ray ray);
/* The first part as it is drawn, barrels and all; or NO_PART. */
size_t pick_part(const BlueprintFit *fit, Ray ray);
