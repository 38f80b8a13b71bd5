/* What the renderer's passes share: a view, and a few conveniences over OpenGL. */
#pragma once

#include <cglm/cglm.h>
#include <glad/gl.h>

#include "client/scene/scene.h"
#include "common/content/content.h"

/* Sets up a new context. Depth is the near plane's distance over a point's own, kept as a float, so
 * it is as exact, for its distance, at 100 km as at 1 m. There is no far plane. */
void graphics_start(void);
void clear_depth(void);

/* Everything is drawn relative to the camera, so floats lose nothing far from the origin. It is
 * drawn upside down, for a window keeps its top row first, and without a GPU a copy that need not
 * turn the rows over is twenty times quicker. */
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
void uniform_texture(GLuint program, const char *name, int unit, GLenum kind, GLuint texture);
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
void vertices_free(const Vertices *vertices);

/* A texture that is drawn into. */
typedef struct {
    GLuint texture, target;
    int width, height;
} Sheet;

/* Of GL_RGBA8 or GL_RGB10_A2, and clear. Leaves its framebuffer bound. */
Sheet sheet_create(int width, int height, GLenum format);
/* Accepts one that is all zeros. */
void sheet_free(Sheet *sheet);
void sheet_bind(const Sheet *sheet);

/* An empty square texture with smooth filtering, left bound. */
GLuint texture_create(int size, GLenum wrap);
/* Runs the program in use once for each texel of a square texture. */
void texture_bake(GLuint texture, int size);
/* Draws vertices that the program in use places by itself. A square has four. */
void draw_placed(GLenum mode, int count);
void draw_square(void);

/* The corners of two triangles that make a square from -1 to 1. */
extern const float SQUARE_CORNERS[6][2];
