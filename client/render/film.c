#include "client/render/film.h"

enum { MAX_PATCHES = 48, GRID_ROWS = 18, BLOOM_UNIT = 1, QUAD = COUNT_OF(SQUARE_CORNERS) };

typedef struct {
    double strength;
    double brightest; /* in whites: the most that any point adds to it */
} Glare;

static const double BLURRED_SHARE = 0.14;

static const Glare USUAL_GLARE = {1.35, 20};
static const Glare TAMED_GLARE = {0.35, 3};

/* Of the picture, from -1 to 1. */
typedef struct {
    double left, bottom, right, top;
} Patch;

static const Patch WHOLE_PICTURE = {-1, -1, 1, 1};

bool film_create(Film *film, Quality quality, const Content *content, Error *error) {
    film->quality = quality;
    film->patches = vertices_create((const int[]){2, 0});
    glGenRenderbuffers(1, &film->depth);
    if (quality.samples > 1) {
        glGenFramebuffers(1, &film->multisampled);
        glGenRenderbuffers(1, &film->samples);
    }
    film->plain_program =
        program_create(content, "develop", quality.is_fine ? "" : "#define SPARSE\n", error);
    film->blurring_program = program_create(content, "develop", "#define BLUR_EDGES\n", error);
    return film->plain_program && film->blurring_program &&
           bloom_create(&film->bloom, quality.is_fine, content, error);
}

void film_free(Film *film) {
    sheet_free(&film->picture);
    glDeleteFramebuffers(1, &film->multisampled);
    glDeleteRenderbuffers(1, &film->samples);
    glDeleteRenderbuffers(1, &film->depth);
    bloom_free(&film->bloom);
    glDeleteProgram(film->plain_program);
    glDeleteProgram(film->blurring_program);
    vertices_free(&film->patches);
}

static void attach(const Film *film, GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                     film->multisampled ? film->quality.samples : 0, format,
                                     film->picture.width, film->picture.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static void resize(Film *film, const View *view) {
    GLenum format = film->quality.is_fine ? GL_RGB10_A2 : GL_RGBA8;
    sheet_free(&film->picture);
    film->picture = sheet_create(view->width, view->height, format);
    if (film->multisampled) {
        glBindFramebuffer(GL_FRAMEBUFFER, film->multisampled);
        attach(film, film->samples, format, GL_COLOR_ATTACHMENT0);
    }
    attach(film, film->depth, GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
    bloom_resize(&film->bloom, &film->picture, format);
}

void film_begin(Film *film, const View *view) {
    if (film->picture.width != view->width || film->picture.height != view->height) {
        resize(film, view);
    }
    sheet_bind(&film->picture);
    if (film->multisampled) {
        glBindFramebuffer(GL_FRAMEBUFFER, film->multisampled);
    }
    clear_depth();
}

/* What the body's box covers, and a little more. */
static Patch patch_of(const Body *body, const View *view) {
    Patch patch = {1, 1, -1, -1};
    double margin = 4.0 / view->height;
    for (int i = 0; i < 8; i++) {
        Vec3 corner = quat_rotate(body->orientation, mesh_corner(body->mesh, i));
        Vec3 seen = camera_relative(&view->camera, vec3_add(body->position, corner));
        double scale = 2 * view->focal_length / fmax(-seen.z, view->camera.near);
        double x = seen.x * scale / view->width;
        double y = seen.y * scale / view->height;
        patch.left = fmin(patch.left, fmax(x - margin, -1));
        patch.bottom = fmin(patch.bottom, fmax(y - margin, -1));
        patch.right = fmax(patch.right, fmin(x + margin, 1));
        patch.top = fmax(patch.top, fmin(y + margin, 1));
    }
    return patch;
}

/* Round the nearest bodies that fit in a share of the picture, and always the nearest
 * hull. */
static size_t find_patches(const BodyPass *bodies, const View *view, Patch patches[MAX_PATCHES]) {
    size_t count = 0;
    double budget = BLURRED_SHARE;
    bool has_hull = false;
    for (size_t i = 0; i < bodies->seen.count && i < MAX_PATCHES; i++) {
        const Body *body = bodies->seen.items[i].body;
        Patch patch = patch_of(body, view);
        double share = (patch.right - patch.left) * (patch.top - patch.bottom) / 4;
        if (share > 0 && (share < budget || (body->mesh->has_hull && !has_hull))) {
            patches[count++] = patch;
            budget -= share;
            has_hull |= body->mesh->has_hull;
        }
    }
    return count;
}

static void use_program(GLuint program, Glare glare) {
    glUseProgram(program);
    uniform_number(program, "glare", glare.strength);
    glUniform1i(glGetUniformLocation(program, "bloom"), BLOOM_UNIT);
}

static void draw_patches(const Film *film, const Patch *patches, size_t count) {
    float corners[MAX_PATCHES * QUAD][2];
    for (size_t i = 0; i < count * QUAD; i++) {
        const Patch *patch = &patches[i / QUAD];
        corners[i][0] = (float)(SQUARE_CORNERS[i % QUAD][0] < 0 ? patch->left : patch->right);
        corners[i][1] = (float)(SQUARE_CORNERS[i % QUAD][1] < 0 ? patch->bottom : patch->top);
    }
    vertices_fill(&film->patches, corners, count * QUAD, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)(count * QUAD));
}

static void resolve_samples(const Film *film, const View *view) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, film->picture.target);
    glBlitFramebuffer(0, 0, view->width, view->height, 0, 0, view->width, view->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void copy_to_window(const Film *film, const View *view) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, film->picture.target);
    glBlitFramebuffer(0, view->height, view->width, 0, 0, 0, view->width, view->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

/* Without a GPU, one pass over every pixel is a third of a frame. So the picture is copied, and
 * drawn again only where it has bloom or the edges of near bodies. */
static void develop_sparsely(const Film *film, Glare glare, const BodyPass *bodies,
                             const View *view) {
    copy_to_window(film, view);
    int columns = GRID_ROWS * view->width / view->height + 1;
    use_program(film->plain_program, glare);
    glUniform2i(glGetUniformLocation(film->plain_program, "grid"), columns, GRID_ROWS);
    draw_placed(GL_TRIANGLES, columns * GRID_ROWS * QUAD);

    Patch patches[MAX_PATCHES];
    use_program(film->blurring_program, glare);
    draw_patches(film, patches, find_patches(bodies, view, patches));
}

void film_develop(const Film *film, const Scene *scene, const BodyPass *bodies, const View *view) {
    if (film->multisampled) {
        resolve_samples(film, view);
    }
    Glare glare = scene->tames_glare ? TAMED_GLARE : USUAL_GLARE;
    GLuint bloom = bloom_draw(&film->bloom, &film->picture, glare.brightest);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, view->width, view->height);
    glActiveTexture(GL_TEXTURE0 + BLOOM_UNIT);
    glBindTexture(GL_TEXTURE_2D, bloom);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, film->picture.texture);
    if (film->quality.is_fine) {
        use_program(film->multisampled ? film->plain_program : film->blurring_program, glare);
        draw_patches(film, &WHOLE_PICTURE, 1);
    } else {
        develop_sparsely(film, glare, bodies, view);
    }
}
