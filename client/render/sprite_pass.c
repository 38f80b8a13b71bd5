#include "client/render/sprite_pass.h"

enum { BILLOWS_SIZE = 256, QUAD_INDICES = 6 };

static const double LEAST_PIXELS = 1.2; /* of radius; anything thinner would twinkle */
static const double LEAST_STRENGTH = 0.02;

/* One end of a sprite, in pixels from the middle of the picture. */
typedef struct {
    double x, y, radius;
    double depth;
    double strength;
} End;

bool sprite_pass_create(SpritePass *pass, const Content *content, Error *error) {
    static const char *const defines[SPRITE_SHAPES] = {"#define SMOKE\n", "#define FIRE\n",
                                                       "#define RING\n", "#define GLOW\n"};
    for (int i = 0; i < SPRITE_SHAPES; i++) {
        pass->programs[i] = program_create(content, "sprite", defines[i], error);
        if (!pass->programs[i]) {
            return false;
        }
    }
    GLuint program = program_create(content, "billows", "", error);
    if (!program) {
        return false;
    }
    pass->vertices = vertices_create((const int[]){3, 2, 4, 3, 2, 0});
    glGenBuffers(1, &pass->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->indices);
    pass->billows = texture_create(BILLOWS_SIZE, GL_REPEAT);
    glUseProgram(program);
    texture_bake(pass->billows, BILLOWS_SIZE);
    glDeleteProgram(program);
    return true;
}

void sprite_pass_free(SpritePass *pass) {
    for (int i = 0; i < SPRITE_SHAPES; i++) {
        glDeleteProgram(pass->programs[i]);
        free(pass->batches[i].items);
    }
    glDeleteTextures(1, &pass->billows);
    glDeleteBuffers(1, &pass->indices);
    vertices_free(&pass->vertices);
}

/* Unlike fmax and fmin, these cost no call, which counts with thousands of sprites. */
static double larger(double a, double b) {
    return a > b ? a : b;
}

static double smaller(double a, double b) {
    return a < b ? a : b;
}

static inline End project_end(const View *view, const Sprite *sprite, Vec3 seen, double radius,
                              double strength) {
    double scale = view->focal_length / -seen.z;
    double wanted = larger(radius * scale, sprite->least_radius * view->height);
    double drawn = larger(wanted, LEAST_PIXELS);
    /* Its depth is that of its near side, so that a surface which it touches does not halve it. */
    double front = larger(-seen.z - 0.7 * radius, view->camera.near * 1.01);
    /* What is about to pass through the camera fades, and does not flash over the whole picture. */
    double passing = larger(smaller(1.5 - drawn / view->height, 1), 0);
    return (End){seen.x * scale, seen.y * scale, drawn, view->camera.near / front,
                 strength * passing * wanted / drawn};
}

/* Slides an end along the sprite until it is in front of the camera. */
static Vec3 clip_end(Vec3 end, Vec3 other, double limit) {
    return end.z > limit ? vec3_lerp(end, other, (end.z - limit) / (end.z - other.z)) : end;
}

static void fill_quad(SpriteQuad *quad, const View *view, const Sprite *sprite, End head,
                      End tail) {
    double length = vec3_length(vec3_of(tail.x - head.x, tail.y - head.y, 0));
    double along_x = length > 1e-3 ? (tail.x - head.x) / length : 1;
    double along_y = length > 1e-3 ? (tail.y - head.y) / length : 0;
    double reach = larger(head.radius, tail.radius);
    double ends[2] = {smaller(-head.radius, length - tail.radius),
                      larger(length + tail.radius, head.radius)};
    double per_x = 2.0 / view->width;
    double per_y = -2.0 / view->height;
    SpriteVertex vertex = {
        .form = {(float)length, (float)head.radius, (float)tail.radius, (float)sprite->variation},
        .color = {(float)sprite->color.x, (float)sprite->color.y, (float)sprite->color.z},
        .strength = {(float)head.strength, (float)tail.strength}};
    for (int i = 0; i < 4; i++) {
        double along = ends[i & 1];
        double across = i & 2 ? reach : -reach;
        SpriteVertex *corner = &quad->corners[i];
        *corner = vertex;
        corner->position[0] = (float)((head.x + along * along_x - across * along_y) * per_x);
        corner->position[1] = (float)((head.y + along * along_y + across * along_x) * per_y);
        corner->position[2] = (float)(i & 1 ? tail.depth : head.depth);
        corner->local[0] = (float)along;
        corner->local[1] = (float)across;
    }
}

static bool is_in_picture(const View *view, End head, End tail) {
    double reach = 1.5 * larger(head.radius, tail.radius);
    return larger(smaller(head.x, tail.x), -larger(head.x, tail.x)) < view->width / 2.0 + reach &&
           larger(smaller(head.y, tail.y), -larger(head.y, tail.y)) < view->height / 2.0 + reach;
}

static void add_sprite(SpritePass *pass, const View *view, const Mat3 *into_view,
                       const Sprite *sprite) {
    Vec3 head = mat3_apply(into_view, vec3_sub(sprite->head, view->camera.position));
    Vec3 tail = mat3_apply(into_view, vec3_sub(sprite->tail, view->camera.position));
    double limit = -view->camera.near;
    if (head.z > limit && tail.z > limit) {
        return;
    }
    End first = project_end(view, sprite, clip_end(head, tail, limit), sprite->head_radius,
                            sprite->strength);
    End last = project_end(view, sprite, clip_end(tail, head, limit), sprite->tail_radius,
                           sprite->strength * sprite->tail_strength);
    if (first.strength + last.strength > LEAST_STRENGTH && is_in_picture(view, first, last)) {
        SpriteQuads *batch = &pass->batches[sprite->shape];
        ARRAY_RESERVE(*batch, batch->count + 1);
        fill_quad(&batch->items[batch->count++], view, sprite, first, last);
    }
}

/* Into the bound vertex array. */
static void reserve_indices(SpritePass *pass, size_t quads) {
    static const uint32_t corners[QUAD_INDICES] = {0, 1, 3, 0, 3, 2};
    if (quads <= pass->indexed_quads) {
        return;
    }
    pass->indexed_quads = 2 * quads;
    size_t count = pass->indexed_quads * QUAD_INDICES;
    uint32_t *indices = memory_new(count, sizeof *indices);
    for (size_t i = 0; i < count; i++) {
        indices[i] = (uint32_t)(i / QUAD_INDICES * 4) + corners[i % QUAD_INDICES];
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices,
                 GL_STATIC_DRAW);
    free(indices);
}

static void draw_batch(SpritePass *pass, SpriteShape shape) {
    SpriteQuads *batch = &pass->batches[shape];
    /* Light is screened on, so that however much piles up it only nears white. */
    glBlendFunc(GL_ONE, shape <= SPRITE_FIRE ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE_MINUS_SRC_COLOR);
    glUseProgram(pass->programs[shape]);
    vertices_fill(&pass->vertices, batch->items, 4 * batch->count, GL_STREAM_DRAW);
    reserve_indices(pass, batch->count);
    glDrawElements(GL_TRIANGLES, (GLsizei)(batch->count * QUAD_INDICES), GL_UNSIGNED_INT, NULL);
    batch->count = 0;
}

void sprite_pass_draw(SpritePass *pass, const Scene *scene, const View *view) {
    Mat3 into_view;
    for (int i = 0; i < 3; i++) {
        into_view.row[i] = quat_rotate(view->camera.orientation, vec3_axis(i));
    }
    for (size_t i = 0; i < scene->sprites.count; i++) {
        add_sprite(pass, view, &into_view, &scene->sprites.items[i]);
    }
    glBindTexture(GL_TEXTURE_2D, pass->billows);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    for (SpriteShape shape = 0; shape < SPRITE_SHAPES; shape++) {
        if (pass->batches[shape].count > 0) {
            draw_batch(pass, shape);
        }
    }
    glDepthMask(GL_TRUE);
}
