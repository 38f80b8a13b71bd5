/* Where a shape lies in its part, or a part in its design. */
#pragma once

#include "common/document.h"
#include "common/memory.h"

/* Of any length or coordinate in a file, in metres. */
#define MAX_LENGTH 5000.0

enum { MAX_COPIES = 256 };

/* A point p goes to basis * p + at. */
typedef struct {
    Mat3 basis;
    Vec3 at;
} Placement;

typedef ARRAY(Placement) Placements;

/* Reads a map's `mirror`, `rotate` and `at`, which apply in that order. */
bool placement_read(const Node *map, Placement *placement, Error *error);
/* The same, then a copy for each that `repeat`, `around` and `twin` ask for, in that order. The
 * caller frees `copies`, which starts empty, even after a failure. */
bool placement_read_copies(const Node *map, Placements *copies, Error *error);

/* The unit vector at that angle from +X toward +Y; exact at right angles. */
Vec3 direction_at_degrees(double angle);
