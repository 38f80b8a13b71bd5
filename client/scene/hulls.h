/* An entity's hull and its parts, as the replica has them. Each entity must have a design. */
#pragma once

#include "client/net/replica.h"

enum { PART_TITLE_SIZE = CONTENT_NAME_SIZE + 24 };

/* Where a point in the axes of its design is, and how that moves. */
Motion hull_point(const ReplicaEntity *entity, Vec3 point);
/* Of its whole design's centre of mass, which does not jump when a part is lost. */
Motion hull_middle(const ReplicaEntity *entity);
/* From 0 for a sound part to 1 for a lost one. If the entity tells nothing of its parts, each is
 * as worn as the whole. */
void hull_wear(const ReplicaEntity *entity, double wear[MAX_PARTS]);
/* Counted from 1; NULL if it has none such, or has lost it. The entity may be NULL. */
const PlacedPart *hull_numbered_part(const ReplicaEntity *entity, double number);
/* The part of its target that a ship aims at, or NULL. Either entity may be NULL. */
const PlacedPart *hull_aimed_part(const ReplicaEntity *ship, const ReplicaEntity *target);
/* Its name, with its side if the design has others like it: "Left engine nacelle". */
void hull_part_title(const Design *design, const PlacedPart *part, char title[PART_TITLE_SIZE]);
