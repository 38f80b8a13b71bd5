/* Moving placed parts as one, and their mirror images across the ship's middle, where X is zero. */
#pragma once

#include "common/content/blueprint_fit.h"

/* A point p goes to basis * p + shift. The basis is a rotation, and may also mirror. */
typedef struct {
    Mat3 basis;
    Vec3 shift;
} Pose;

#define BASIS_UPRIGHT ((Mat3){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}})
#define BASIS_MIRROR ((Mat3){{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}})

/* Turns or mirrors about a point. */
Pose pose_about(Mat3 basis, Vec3 pivot);
/* The part moved, to a place that a ship's file can hold exactly. */
PlacedPart pose_apply(Pose pose, const PlacedPart *placed);
PlacedPart pose_reflect(const PlacedPart *placed);

/* `first`, and then `second`. */
Mat3 basis_then(Mat3 first, Mat3 second);
Mat3 basis_turn(Vec3 axis, double angle_in_degrees);
/* The rotation that is left when any mirroring of the part's own X is taken out. */
Quat basis_orientation(Mat3 basis);

/* Whether it reaches to both sides, so that it would overlap its mirror image. */
bool part_is_on_middle(const PlacedPart *placed);
/* Whether they are the same part in the same space, however each is turned. */
bool parts_coincide(const PlacedPart *a, const PlacedPart *b);
/* The part that is the mirror image of that one, or NO_PART. */
size_t blueprint_twin(const Blueprint *blueprint, size_t part);
