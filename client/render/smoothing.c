#include "client/render/smoothing.h"

static const double BLURRED_SHARE = 0.14; /* of the picture, at most */

typedef struct {
    int left, bottom, width, height;
} Patch;

bool smoothing_create(Smoothing *smoothing, int samples, const Content *content, Error *error) {
    smoothing->samples = samples;
    if (samples > 1) {
        glGenFramebuffers(1, &smoothing->target);
        glGenRenderbuffers(1, &smoothing->color);
        glGenRenderbuffers(1, &smoothing->depth);
        return true;
    }
    smoothing->copy = texture_create(1, GL_CLAMP_TO_EDGE);
    smoothing->program = program_create(content, "smooth", "", error);
    return smoothing->program != 0;
}

static void attach(const Smoothing *smoothing, GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, smoothing->samples, format, smoothing->width,
                                     smoothing->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

void smoothing_begin(Smoothing *smoothing, const View *view) {
    glBindFramebuffer(GL_FRAMEBUFFER, smoothing->target);
    glViewport(0, 0, view->width, view->height);
    if (smoothing->width == view->width && smoothing->height == view->height) {
        return;
    }
    smoothing->width = view->width;
    smoothing->height = view->height;
    if (smoothing->target) {
        attach(smoothing, smoothing->color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(smoothing, smoothing->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    } else {
        glBindTexture(GL_TEXTURE_2D, smoothing->copy);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, view->width, view->height, 0, GL_RGB,
                     GL_UNSIGNED_BYTE, NULL);
    }
}

/* The pixels that the body's box covers, and a few more. */
static Patch patch_of(const Body *body, const View *view) {
    double left = view->width;
    double bottom = view->height;
    double right = 0;
    double top = 0;
    for (int i = 0; i < 8; i++) {
        Vec3 corner = quat_rotate(body->orientation, mesh_corner(body->mesh, i));
        Vec3 seen = camera_relative(&view->camera, vec3_add(body->position, corner));
        double scale = view->focal_length / fmax(-seen.z, view->camera.near);
        double x = view->width / 2.0 + seen.x * scale;
        double y = view->height / 2.0 + seen.y * scale;
        left = fmin(left, fmax(x - 4, 0));
        bottom = fmin(bottom, fmax(y - 4, 0));
        right = fmax(right, fmin(x + 4, view->width));
        top = fmax(top, fmin(y + 4, view->height));
    }
    return (Patch){(int)left, (int)bottom, (int)right - (int)left, (int)top - (int)bottom};
}

static void copy_patch(Patch patch) {
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, patch.left, patch.bottom, patch.left, patch.bottom,
                        patch.width, patch.height);
}

/* The patch's border is read but not blurred. */
static void blur_patch(Patch patch) {
    glScissor(patch.left + 2, patch.bottom + 2, patch.width - 4, patch.height - 4);
    draw_square();
}

void smoothing_blur_hulls(const Smoothing *smoothing, const BodyPass *bodies, const View *view) {
    if (smoothing->target) {
        return;
    }
    Patch patches[16];
    size_t count = 0;
    double budget = BLURRED_SHARE * view->width * view->height;
    for (size_t i = 0; i < bodies->seen.count && count < COUNT_OF(patches); i++) {
        const Body *body = bodies->seen.items[i].body;
        Patch patch = patch_of(body, view);
        double area = (double)patch.width * patch.height;
        if (body->mesh->has_hull && patch.width > 4 && patch.height > 4 &&
            (count == 0 || area < budget)) {
            patches[count++] = patch;
            budget -= area;
        }
    }
    glBindTexture(GL_TEXTURE_2D, smoothing->copy);
    for (size_t i = 0; i < count; i++) {
        copy_patch(patches[i]);
    }
    glUseProgram(smoothing->program);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_SCISSOR_TEST);
    for (size_t i = 0; i < count; i++) {
        blur_patch(patches[i]);
    }
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
}

void smoothing_end(const Smoothing *smoothing) {
    if (smoothing->target) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, smoothing->width, smoothing->height, 0, 0, smoothing->width,
                          smoothing->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }
}
