/* Laying a face of some parts flat against a face of the ship. */
#pragma once

#include "client/shipyard/pick.h"
#include "client/shipyard/pose.h"

#define GRID_STEP 0.25
#define FINE_STEP 0.05

typedef enum {
    SNAP_PULLED, /* to the face's centre and edges and the ship's middle, or else to the grid */
    SNAP_GRID,   /* which is counted from the face's centre */
    SNAP_FINE,
    SNAP_EXACT,
} Snap;

typedef struct {
    Pose pose;
    Mat3 untilted; /* the pose's basis, less the tilt that the surface gave it */
} Snapped;

double face_area(const Hull *hull, const HullFace *face);

/* Turns the parts by `basis`, tilts them the least that lays a face flat on the hit, spins them
 * about its normal by so many degrees, and slides them to it. There must be a part. */
Snapped snap_to_face(const PlacedPart *parts, size_t count, Mat3 basis, double spin,
                     const FaceHit *hit, Snap snap);

/* The face on which the parts marked `held` sit, among those not marked `lifted`, at the middle of
 * their own face. It has missed if there is none. */
FaceHit snap_find_seat(const BlueprintFit *fit, const bool *held, const bool *lifted);
