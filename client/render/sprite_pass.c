#include "client/render/sprite_pass.h"

enum { BILLOWS_SIZE = 256 };

static const double LEAST_PIXELS = 1.2; /* of radius; anything thinner would twinkle */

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
    pass->billows = texture_create(BILLOWS_SIZE, GL_REPEAT);
    glUseProgram(program);
    texture_bake(pass->billows, BILLOWS_SIZE);
    glDeleteProgram(program);
    return true;
}

void sprite_pass_free(SpritePass *pass) {
    free(pass->batch.items);
}

static End project_end(const View *view, const Sprite *sprite, Vec3 seen, double radius,
                       double strength) {
    double scale = view->focal_length / -seen.z;
    double wanted = fmax(radius * scale, sprite->least_radius * view->height);
    double drawn = fmax(wanted, LEAST_PIXELS);
    /* Its depth is that of its near side, so that a surface which it touches does not halve it. */
    double front = fmax(-seen.z - 0.7 * radius, view->camera.near * 1.01);
    /* What is about to pass through the camera fades, and does not flash over the whole picture. */
    double passing = clamp(1.5 - drawn / view->height, 0, 1);
    return (End){seen.x * scale, seen.y * scale, drawn, view->camera.near / front,
                 strength * passing * wanted / drawn};
}

/* Slides an end along the sprite until it is in front of the camera. */
static Vec3 clip_end(Vec3 end, Vec3 other, double limit) {
    return end.z > limit ? vec3_lerp(end, other, (end.z - limit) / (end.z - other.z)) : end;
}

static void add_quad(SpritePass *pass, const View *view, const Sprite *sprite, End head, End tail) {
    double length = hypot(tail.x - head.x, tail.y - head.y);
    double along_x = length > 1e-3 ? (tail.x - head.x) / length : 1;
    double along_y = length > 1e-3 ? (tail.y - head.y) / length : 0;
    double reach = fmax(head.radius, tail.radius);
    for (size_t i = 0; i < COUNT_OF(SQUARE_CORNERS); i++) {
        bool is_tail = SQUARE_CORNERS[i][0] > 0;
        double along = is_tail ? fmax(length + tail.radius, head.radius)
                               : fmin(-head.radius, length - tail.radius);
        double across = SQUARE_CORNERS[i][1] * reach;
        double x = (head.x + along * along_x - across * along_y) * 2 / view->width;
        double y = (head.y + along * along_y + across * along_x) * 2 / view->height;
        ARRAY_PUSH(
            pass->batch,
            (SpriteVertex){
                {(float)x, (float)y, (float)(is_tail ? tail.depth : head.depth)},
                {(float)along, (float)across},
                {(float)length, (float)head.radius, (float)tail.radius, (float)sprite->variation},
                {(float)sprite->color.x, (float)sprite->color.y, (float)sprite->color.z},
                {(float)head.strength, (float)tail.strength}});
    }
}

static void add_sprite(SpritePass *pass, const View *view, const Sprite *sprite) {
    Vec3 head = camera_relative(&view->camera, sprite->head);
    Vec3 tail = camera_relative(&view->camera, sprite->tail);
    double limit = -view->camera.near;
    double bound = vec3_distance(head, tail) + fmax(sprite->head_radius, sprite->tail_radius);
    if ((head.z > limit && tail.z > limit) || !view_sees(view, head, bound)) {
        return;
    }
    End first = project_end(view, sprite, clip_end(head, tail, limit), sprite->head_radius,
                            sprite->strength);
    End last = project_end(view, sprite, clip_end(tail, head, limit), sprite->tail_radius,
                           sprite->strength * sprite->tail_strength);
    if (first.strength + last.strength > 0.004) {
        add_quad(pass, view, sprite, first, last);
    }
}

void sprite_pass_draw(SpritePass *pass, const Scene *scene, const View *view) {
    glBindTexture(GL_TEXTURE_2D, pass->billows);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    for (SpriteShape shape = 0; shape < SPRITE_SHAPES; shape++) {
        pass->batch.count = 0;
        for (size_t i = 0; i < scene->sprites.count; i++) {
            if (scene->sprites.items[i].shape == shape) {
                add_sprite(pass, view, &scene->sprites.items[i]);
            }
        }
        /* Light is screened on, so that however much piles up it only nears white. */
        glBlendFunc(GL_ONE, shape <= SPRITE_FIRE ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE_MINUS_SRC_COLOR);
        glUseProgram(pass->programs[shape]);
        vertices_fill(&pass->vertices, pass->batch.items, pass->batch.count, GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, (GLsizei)pass->batch.count);
    }
    glDepthMask(GL_TRUE);
}
