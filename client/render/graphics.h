/* What the renderer's passes share: a view, and a few conveniences over OpenGL. */
#pragma once

#include <cglm/cglm.h>
#include <glad/gl.h>

#include "client/scene/scene.h"
#include "common/content/content.h"

/* Everything is drawn relative to the camera, so floats lose nothing far from the origin. */
typedef struct {
    Camera camera;
    int width, height;
    double focal_length; /* pixels that one metre covers, one metre away */
    mat4 projection;     /* from world axes about the camera */
} View;

View view_of(const Camera *camera, int width, int height);
/* Whether any of a sphere, centred there in the camera's axes, may be in the picture. */
bool view_sees(const View *view, Vec3 center, double radius);

/* Builds shaders/NAME.glsl, with `defines` ahead of it. 0 on failure. */
GLuint program_create(const Content *content, const char *name, const char *defines, Error *error);
/* Each sets a uniform of the program in use. */
void uniform_number(GLuint program, const char *name, double value);
void uniform_vec3(GLuint program, const char *name, Vec3 value);
void uniform_mat4(GLuint program, const char *name, const mat4 value);

/* A vertex array over one buffer of floats. */
typedef struct {
    GLuint array, buffer;
    size_t vertex_size;
} Vertices;

/* `widths` gives the floats in each attribute, and ends with 0. */
Vertices vertices_create(const int *widths);
/* Leaves the array bound. */
void vertices_fill(const Vertices *vertices, const void *data, size_t count, GLenum usage);

/* An empty square texture with smooth filtering, left bound. */
GLuint texture_create(int size, GLenum wrap);
/* Runs the program in use once for each texel of a square texture. */
void texture_bake(GLuint texture, int size);
/* Draws four corners that the program in use places by itself. */
void draw_square(void);

/* The corners of two triangles that make a square from -1 to 1. */
extern const float SQUARE_CORNERS[6][2];
