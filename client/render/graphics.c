#include "client/render/graphics.h"

#include <stdio.h>
#include <string.h>

const float SQUARE_CORNERS[6][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

static bool has_clip_control(void) {
    return GLAD_GL_ARB_clip_control || GLAD_GL_EXT_clip_control;
}

void graphics_start(void) {
    if (GLAD_GL_ARB_clip_control) {
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    } else if (GLAD_GL_EXT_clip_control) {
        glClipControlEXT(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    }
    if (!GLAD_GL_ES_VERSION_3_0) {
        glEnable(GL_PROGRAM_POINT_SIZE); /* ES has it always */
    }
    glClearColor(0, 0, 0, 1); /* a compositor may show the desktop through any less */
    glDisable(GL_DITHER);
    glDepthFunc(GL_GEQUAL);
    glFrontFace(GL_CW); /* since all is drawn upside down */
}

void clear_depth(void) {
    glClearBufferfv(GL_DEPTH, 0, &(GLfloat){0});
}

View view_of(const Camera *camera, int width, int height) {
    View view = {*camera, width, height, height / 2.0 / camera->slope, GLM_MAT4_ZERO_INIT};
    Quat turn = quat_inverse(camera->orientation);
    view.projection[0][0] = (float)(2 * view.focal_length / width);
    view.projection[1][1] = (float)(-2 * view.focal_length / height);
    view.projection[2][3] = -1;
    view.projection[3][2] = (float)camera->near;
    glm_quat_rotate(view.projection,
                    (versor){(float)turn.x, (float)turn.y, (float)turn.z, (float)turn.w},
                    view.projection);
    return view;
}

bool view_sees(const View *view, Vec3 center, double radius) {
    double across = view->width / 2.0 / view->focal_length;
    double up = view->camera.slope;
    return center.z < radius &&
           fabs(center.x) + center.z * across < radius * sqrt(1 + across * across) &&
           fabs(center.y) + center.z * up < radius * sqrt(1 + up * up);
}

static bool attach_shader(GLuint program, GLenum stage, const char *defines,
                          const char *const files[2], char *log, GLsizei log_size) {
    const char *sources[] = {GLAD_GL_ES_VERSION_3_0 ? "#version 300 es\n" : "#version 330 core\n",
                             has_clip_control() ? "#define CLIP_CONTROL\n" : "",
                             stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n",
                             defines,
                             "#line 1 1\n",
                             files[0],
                             "\n#line 1 0\n",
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

/* Drivers begin a complaint with the source's number and the line: "0:12(3): ", "0(12) : " or
 * "ERROR: 0:12: ". The prelude is source 1. */
static void blame(const char *path, const char *log, Error *error) {
    static const char LEAD[] = "ERROR: ";
    const char *place = log + (strncmp(log, LEAD, strlen(LEAD)) == 0 ? strlen(LEAD) : 0);
    if ((place[0] != '0' && place[0] != '1') || (place[1] != ':' && place[1] != '(')) {
        error_set(error, "%s: %.*s", path, (int)strcspn(log, "\n"), log);
        return;
    }
    const char *cause = place + strspn(place, "0123456789:() ");
    error_set(error, "%s:%ld: %.*s", place[0] == '1' ? "shaders/prelude.glsl" : path,
              strtol(place + 2, NULL, 10), (int)strcspn(cause, "\n"), cause);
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
        blame(path, log, error);
        glDeleteProgram(program);
        return 0;
    }
    return program;
}

void uniform_number(GLuint program, const char *name, double value) {
    glUniform1f(glGetUniformLocation(program, name), (float)value);
}

void uniform_texture(GLuint program, const char *name, int unit, GLenum kind, GLuint texture) {
    glUniform1i(glGetUniformLocation(program, name), unit);
    glActiveTexture((GLenum)(GL_TEXTURE0 + unit));
    glBindTexture(kind, texture);
    glActiveTexture(GL_TEXTURE0);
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

void vertices_free(const Vertices *vertices) {
    glDeleteVertexArrays(1, &vertices->array);
    glDeleteBuffers(1, &vertices->buffer);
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

void draw_placed(GLenum mode, int count) {
    /* Core OpenGL draws nothing without a vertex array, even an empty one. */
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glDrawArrays(mode, 0, count);
    glDeleteVertexArrays(1, &array);
}

void draw_square(void) {
    draw_placed(GL_TRIANGLE_STRIP, 4);
}

Sheet sheet_create(int width, int height, GLenum format) {
    Sheet sheet = {
        .texture = texture_create(1, GL_CLAMP_TO_EDGE), .width = width, .height = height};
    if (format == GL_RGB10_A2) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB10_A2, width, height, 0, GL_RGBA,
                     GL_UNSIGNED_INT_2_10_10_10_REV, NULL);
    } else {
        /* Asked like this, Mesa keeps the bytes in a window's order, which ES has no name for. */
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0,
                     GLAD_GL_ES_VERSION_3_0 ? GL_RGBA : GL_BGRA, GL_UNSIGNED_BYTE, NULL);
    }
    glGenFramebuffers(1, &sheet.target);
    glBindFramebuffer(GL_FRAMEBUFFER, sheet.target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, sheet.texture, 0);
    /* A GPU leaves old memory in it, which a sky that is not yet baked would show. */
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    return sheet;
}

void sheet_free(Sheet *sheet) {
    glDeleteFramebuffers(1, &sheet->target);
    glDeleteTextures(1, &sheet->texture);
    *sheet = (Sheet){0};
}

void sheet_bind(const Sheet *sheet) {
    glBindFramebuffer(GL_FRAMEBUFFER, sheet->target);
    glViewport(0, 0, sheet->width, sheet->height);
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
