#include "tests/frames/calls.h"

#include <glad/gl.h>

static struct {
    PFNGLDRAWARRAYSPROC draw_arrays;
    PFNGLDRAWARRAYSINSTANCEDPROC draw_arrays_instanced;
    PFNGLDRAWELEMENTSPROC draw_elements;
    PFNGLDRAWELEMENTSINSTANCEDPROC draw_elements_instanced;
    PFNGLCLEARBUFFERFVPROC clear_buffer;
    PFNGLBLITFRAMEBUFFERPROC blit;
} real;

static Calls counted;
static bool muted;

/* Returns whether to pass the call on. */
static bool count(GLenum mode, GLsizei corners, GLsizei instances) {
    counted.draws++;
    counted.triangles += mode == GL_TRIANGLES ? (size_t)corners / 3 * (size_t)instances : 0;
    return !muted;
}

static void GLAD_API_PTR draw_arrays(GLenum mode, GLint first, GLsizei corners) {
    if (count(mode, corners, 1)) {
        real.draw_arrays(mode, first, corners);
    }
}

static void GLAD_API_PTR draw_arrays_instanced(GLenum mode, GLint first, GLsizei corners,
                                               GLsizei instances) {
    if (count(mode, corners, instances)) {
        real.draw_arrays_instanced(mode, first, corners, instances);
    }
}

static void GLAD_API_PTR draw_elements(GLenum mode, GLsizei corners, GLenum type,
                                       const void *indices) {
    if (count(mode, corners, 1)) {
        real.draw_elements(mode, corners, type, indices);
    }
}

static void GLAD_API_PTR draw_elements_instanced(GLenum mode, GLsizei corners, GLenum type,
                                                 const void *indices, GLsizei instances) {
    if (count(mode, corners, instances)) {
        real.draw_elements_instanced(mode, corners, type, indices, instances);
    }
}

static void GLAD_API_PTR clear_buffer(GLenum buffer, GLint index, const GLfloat *value) {
    if (!muted) {
        real.clear_buffer(buffer, index, value);
    }
}

static void GLAD_API_PTR blit(GLint left, GLint bottom, GLint right, GLint top, GLint to_left,
                              GLint to_bottom, GLint to_right, GLint to_top, GLbitfield mask,
                              GLenum filter) {
    if (!muted) {
        real.blit(left, bottom, right, top, to_left, to_bottom, to_right, to_top, mask, filter);
    }
}

void calls_watch(void) {
    real.draw_arrays = glDrawArrays;
    real.draw_arrays_instanced = glDrawArraysInstanced;
    real.draw_elements = glDrawElements;
    real.draw_elements_instanced = glDrawElementsInstanced;
    real.clear_buffer = glClearBufferfv;
    real.blit = glBlitFramebuffer;
    glDrawArrays = draw_arrays;
    glDrawArraysInstanced = draw_arrays_instanced;
    glDrawElements = draw_elements;
    glDrawElementsInstanced = draw_elements_instanced;
    glClearBufferfv = clear_buffer;
    glBlitFramebuffer = blit;
}

Calls calls_take(void) {
    Calls calls = counted;
    counted = (Calls){0};
    return calls;
}

void calls_mute(bool is_muted) {
    muted = is_muted;
}
