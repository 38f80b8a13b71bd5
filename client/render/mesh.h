/* A model in OpenGL's buffers. */
#pragma once

#include "client/render/decals.h"

enum { MESH_ATTRIBUTES = 6 };

struct Mesh {
    Vertices vertices;
    GLuint indices;
    Decals *decals; /* NULL if it has no images */
    Triangles *sections;
    size_t section_count;
    uint64_t number; /* in the order of creation, which unlike an address is the same each time */
    bool has_hull;
    double radius;
    vec3 box[2]; /* its least and greatest coordinates */
};

Mesh *mesh_create(const Model *model);
void mesh_destroy(Mesh *mesh);

/* One of the eight of its box. */
Vec3 mesh_corner(const Mesh *mesh, int corner);
