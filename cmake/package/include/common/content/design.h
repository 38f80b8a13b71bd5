/* What the SDK has of the engine's header of this name: the members that stay from release to
 * release, in the same places. Only the engine makes designs and parts, and they never change. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/math3d.h"

enum { CONTENT_ID_SIZE = 64, CONTENT_NAME_SIZE = 96, CONTENT_DESCRIPTION_SIZE = 320 };
enum { MAX_PARTS = 500 };

typedef struct {
    double mass;  /* kg */
    Vec3 center;  /* of mass */
    Mat3 inertia; /* kg m², about the centre of mass */
} MassProperties;

/* In its own axes. The engine's goes on past the end of this. */
typedef struct {
    char id[CONTENT_ID_SIZE];
    char name[CONTENT_NAME_SIZE];
    char reserved_1[480];
    const void *reserved_2;
    bool cockpit;
    double price;        /* credits */
    MassProperties mass; /* empty */
} Part;

/* A point p of the part lies at basis * p + at in the design. */
typedef struct {
    const Part *part;
    Mat3 basis; /* its determinant is -1 if mirrored */
    Vec3 at;
    bool mirrored;
    Vec3 center;   /* of its mass */
    double radius; /* about that */
    bool lost;     /* it keeps its place in the list, and is otherwise gone */
    double load;   /* kg that it carries */
    double reserved_1[4];
    int reserved_2;
} PlacedPart;

/* Parts joined into one rigid body. Positions are in the axes of its file, whose origin is not its
 * centre of mass. The engine's goes on past the end of this. */
typedef struct Design {
    const void *reserved_1;
    char id[CONTENT_ID_SIZE];
    char name[CONTENT_NAME_SIZE];
    char reserved_2[416];
    uint64_t reserved_3;
    size_t reserved_4[2];
    bool is_ship;
    double reserved_5[3];
    const PlacedPart *parts;
    size_t part_count;
    size_t reserved_6[8];
    double reserved_7[2];
    MassProperties mass;
    Mat3 inverse_inertia;
    double radius; /* about the centre of mass */
} Design;

/* What a variant has of its whole design, by part. */
typedef struct {
    bool lost[MAX_PARTS];
    double loads[MAX_PARTS]; /* kg */
} Variation;
