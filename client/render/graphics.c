#include "client/render/graphics.h"

#include <stdio.h>
#include <string.h>

const float SQUARE_CORNERS[6][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

static const float FARTHEST = 1e6F; /* metres */

View view_of(const Camera *camera, int width, int height) {
    View view = {*camera, width, height, height / 2.0 / camera->slope, GLM_MAT4_IDENTITY_INIT};
    Quat turn = quat_inverse(camera->orientation);
    glm_perspective((float)(2 * atan(camera->slope)), (float)width / (float)height,
                    (float)camera->near, FARTHEST, view.projection);
    glm_quat_rotate(view.projection,
                    (versor){(float)turn.x, (float)turn.y, (float)turn.z, (float)turn.w},
                    view.projection);
    return view;
}

bool view_sees(const View *view, Vec3 center, double radius) {
    double across = view->width / 2.0 / view->focal_length;
    double up = view->camera.slope;
    return center.z < radius && fabs(center.x) + center.z * across < radius * hypot(1, across) &&
           fabs(center.y) + center.z * up < radius * hypot(1, up);
}

static bool attach_shader(GLuint program, GLenum stage, const char *defines,
                          const char *const files[2], char *log, GLsizei log_size) {
    const char *sources[] = {"#version 330 core\n",
                             stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n",
                             defines,
                             files[0],
                             "\n#line 1\n",
                             files[1]};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(sources), sources, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, log_size, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

GLuint program_create(const Content *content, const char *name, const char *defines, Error *error) {
    char path[CONTENT_ID_SIZE];
    snprintf(path, sizeof path, "shaders/%s.glsl", name);
    const char *files[] = {content_file(content, "shaders/prelude.glsl"),
                           content_file(content, path)};
    if (!files[0] || !files[1]) {
        error_set(error, "the packs lack %s", files[0] ? path : "shaders/prelude.glsl");
        return 0;
    }
    char log[512] = "";
    GLint linked = 0;
    GLuint program = glCreateProgram();
    if (attach_shader(program, GL_VERTEX_SHADER, defines, files, log, sizeof log) &&
        attach_shader(program, GL_FRAGMENT_SHADER, defines, files, log, sizeof log)) {
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        glGetProgramInfoLog(program, sizeof log, NULL, log);
    }
    if (!linked) {
        error_set(error, "%s: %.*s", path, (int)strcspn(log, "\n"), log);
        glDeleteProgram(program);
        return 0;
    }
    return program;
}

void uniform_number(GLuint program, const char *name, double value) {
    glUniform1f(glGetUniformLocation(program, name), (float)value);
}

void uniform_vec3(GLuint program, const char *name, Vec3 value) {
    glUniform3f(glGetUniformLocation(program, name), (float)value.x, (float)value.y,
                (float)value.z);
}

void uniform_mat4(GLuint program, const char *name, const mat4 value) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, value[0]);
}

Vertices vertices_create(const int *widths) {
    Vertices vertices = {0};
    for (const int *width = widths; *width; width++) {
        vertices.vertex_size += (size_t)*width * sizeof(float);
    }
    glGenVertexArrays(1, &vertices.array);
    glGenBuffers(1, &vertices.buffer);
    glBindVertexArray(vertices.array);
    glBindBuffer(GL_ARRAY_BUFFER, vertices.buffer);
    size_t offset = 0;
    for (GLuint i = 0; widths[i]; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, widths[i], GL_FLOAT, GL_FALSE, (GLsizei)vertices.vertex_size,
                              (const void *)offset);
        offset += (size_t)widths[i] * sizeof(float);
    }
    return vertices;
}

void vertices_fill(const Vertices *vertices, const void *data, size_t count, GLenum usage) {
    glBindVertexArray(vertices->array);
    glBindBuffer(GL_ARRAY_BUFFER, vertices->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * vertices->vertex_size), data, usage);
}

GLuint texture_create(int size, GLenum wrap) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, (GLint)wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, (GLint)wrap);
    return texture;
}

void draw_square(void) {
    /* Core OpenGL draws nothing without a vertex array, even an empty one. */
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDeleteVertexArrays(1, &array);
}

void texture_bake(GLuint texture, int size) {
    GLuint target = 0;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glViewport(0, 0, size, size);
    glDisable(GL_BLEND);
    draw_square();
    glDeleteFramebuffers(1, &target);
}
