/* A model in OpenGL's buffers. */
#pragma once

#include "client/render/graphics.h"

struct Mesh {
    Vertices vertices;
    GLuint indices;
    bool has_hull;
    double radius;
    vec3 box[2]; /* its least and greatest coordinates */
};

Mesh *mesh_create(const Model *model);
void mesh_destroy(Mesh *mesh);

/* One of the eight of its box. */
Vec3 mesh_corner(const Mesh *mesh, int corner);
void mesh_draw(const Mesh *mesh, IndexRange range);
