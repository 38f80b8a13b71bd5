/* Private to model.c and its helpers: one piece of a part's model, where its design has put it.
 */
#pragma once

#include "client/scene/model.h"

typedef struct {
    const Design *design;
    const PlacedPart *placed;
    const ModelPiece *shape;
} Piece;

/* From a point and a normal in the part's axes. */
ModelVertex piece_vertex(const Piece *piece, Vec3 point, Vec3 normal);
/* From a point and its face's normal, in the part's axes. */
void piece_lay_plates(const Piece *piece, Vec3 point, Vec3 normal, float plates[3]);
/* From vertices that are counter-clockwise in the part's axes. */
void piece_triangle(const Piece *piece, Model *model, size_t a, size_t b, size_t c);

/* Adds the piece as weathered stone that keeps close to its hull. */
void piece_add_rock(const Piece *piece, Model *model, int level);

/* Where a part meets a neighbour, in the design's axes. */
typedef struct {
    const Hull *own, *other;
    Vec3 at;
    double radius; /* of the smaller of the two parts */
} Stump;

Stump stump_between(const Design *design, size_t part, size_t neighbour);
void stump_add_spars(const Stump *stump, const Design *design, Model *model);
