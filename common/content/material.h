/* What solids are made of, and how surfaces look. */
#pragma once

#include "common/content/part.h"
#include "common/document.h"

#define FINISH_KEYS "color", "metal", "roughness", "glow", "painted", "surface", "blink"

typedef struct {
    double density;  /* kg/m³ */
    double strength; /* MPa */
    double price;    /* credits a kg */
    bool offered;    /* by the workshop */
    Finish finish;
} Material;

bool material_read(const Node *root, Material *material, Error *error);

/* Plated metal in the owner's paint. */
Finish finish_default(void);
/* Lays the map's FINISH_KEYS over `finish`. */
bool finish_read(const Node *map, Finish *finish, Error *error);
/* Three numbers from 0 to 1, or "#rrggbb". Like node_vec3, it accepts a NULL node. */
bool color_read(const Node *node, Vec3 *color, Error *error);
