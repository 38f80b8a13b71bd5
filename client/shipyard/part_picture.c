#include "client/shipyard/part_picture.h"

#include "client/scene/model.h"

enum { SAMPLES = 3 }; /* along each side of a pixel */

/* The light, in the axes of the view: x right, y up, z toward the eye. */
static const Vec3 KEY_LIGHT = {-0.35, 0.8, 0.487};
static const Vec3 RIM_LIGHT = {0.9, -0.1, 0.424};
static const Vec3 RIM_COLOR = {0.1, 0.16, 0.26};
static const double MARGIN = 0.03; /* of the picture, on each side */

/* The nearest surface at one point of the picture. */
typedef struct {
    const ModelVertex *corners[3]; /* NULL where there is none */
    Vec3 shares;                   /* of those */
    double depth;                  /* greater is nearer */
} Sample;

typedef struct {
    const Model *model;
    Mat3 view;    /* from the model's axes */
    Vec3 paint;   /* linear */
    Vec3 *places; /* of the model's vertices, in samples */
    int side;     /* samples */
    Sample *samples;
} Studio;

static Vec3 vec3_of_floats(const float values[3]) {
    return vec3_of(values[0], values[1], values[2]);
}

/* From above, ahead and the right; or from astern, if that is where its nozzles are. */
static Mat3 view_for(const Part *part) {
    Vec3 push = VEC3_ZERO;
    double total = 0;
    for (size_t i = 0; i < part->thruster_count; i++) {
        push = vec3_add(push, part->thrusters[i].force);
        total += vec3_length(part->thrusters[i].force);
    }
    bool is_engine = vec3_dot(push, VEC3_NOSE) > total / 4;
    Quat eye = quat_from_degrees(vec3_of(-26, is_engine ? 48 : 132, 0));
    return mat3_from_quat(quat_inverse(eye));
}

static IndexRange finest(const Section *section, Skin skin) {
    return section->is_stump ? (IndexRange){0} : section->triangles.at[0][skin];
}

/* Centres the model. Small ones do not fill the picture, so that sizes can be told apart. */
static void place_vertices(Studio *studio) {
    const Model *model = studio->model;
    Point low = {INFINITY, INFINITY};
    Point high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < model->vertices.count; i++) {
        Vec3 seen = mat3_apply(&studio->view, vec3_of_floats(model->vertices.items[i].position));
        low = (Point){fmin(low.x, seen.x), fmin(low.y, seen.y)};
        high = (Point){fmax(high.x, seen.x), fmax(high.y, seen.y)};
        studio->places[i] = seen;
    }
    double share = fmin(0.68 + 0.1 * model->radius, 1 - 2 * MARGIN);
    double scale = studio->side * share / fmax(high.x - low.x, high.y - low.y);
    for (size_t i = 0; i < model->vertices.count; i++) {
        Vec3 *place = &studio->places[i];
        place->x = studio->side / 2.0 + (place->x - (low.x + high.x) / 2) * scale;
        place->y = studio->side / 2.0 - (place->y - (low.y + high.y) / 2) * scale;
    }
}

/* Twice the area of a triangle in the picture; positive if it faces the eye. */
static double facing_area(Vec3 a, Vec3 b, Vec3 c) {
    return (c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y);
}

static int sample_at(const Studio *studio, double place) {
    return (int)clamp(place, 0, studio->side - 1);
}

static void draw_triangle(Studio *studio, const uint32_t indices[3]) {
    const ModelVertex *vertices = studio->model->vertices.items;
    Vec3 a = studio->places[indices[0]];
    Vec3 b = studio->places[indices[1]];
    Vec3 c = studio->places[indices[2]];
    double area = facing_area(a, b, c);
    if (!(area > 1e-9)) {
        return;
    }
    int left = sample_at(studio, fmin(a.x, fmin(b.x, c.x)));
    int right = sample_at(studio, fmax(a.x, fmax(b.x, c.x)));
    int foot = sample_at(studio, fmax(a.y, fmax(b.y, c.y)));
    for (int y = sample_at(studio, fmin(a.y, fmin(b.y, c.y))); y <= foot; y++) {
        for (int x = left; x <= right; x++) {
            Vec3 at = {x + 0.5, y + 0.5, 0};
            Vec3 shares = {facing_area(at, b, c), facing_area(a, at, c), facing_area(a, b, at)};
            if (shares.x < 0 || shares.y < 0 || shares.z < 0) {
                continue;
            }
            shares = vec3_scale(shares, 1 / area);
            double depth = vec3_dot(shares, vec3_of(a.z, b.z, c.z));
            Sample *sample = &studio->samples[y * studio->side + x];
            if (!sample->corners[0] || depth > sample->depth) {
                *sample =
                    (Sample){{vertices + indices[0], vertices + indices[1], vertices + indices[2]},
                             shares,
                             depth};
            }
        }
    }
}

static void draw_model(Studio *studio) {
    const Model *model = studio->model;
    for (size_t i = 0; i < model->sections.count; i++) {
        for (Skin skin = 0; skin < SKIN_COUNT; skin++) {
            IndexRange range = finest(&model->sections.items[i], skin);
            for (uint32_t j = 0; j < range.count; j += 3) {
                draw_triangle(studio, &model->indices.items[range.first + j]);
            }
        }
    }
}

/* Linear. Dark metal is lifted a little, since it is shown on a dark panel. */
static Vec3 shade(const Studio *studio, const Sample *sample) {
    Vec3 normal = VEC3_ZERO;
    double openness = 0;
    for (int i = 0; i < 3; i++) {
        double share = vec3_get(sample->shares, i);
        normal = vec3_add_scaled(normal, vec3_of_floats(sample->corners[i]->normal), share);
        openness += sample->corners[i]->openness * share;
    }
    normal = vec3_unit(mat3_apply(&studio->view, normal));
    const ModelVertex *vertex = sample->corners[0];
    Vec3 color = model_vertex_color(studio->model, vertex, studio->paint);
    color = vec3_add(color, vec3_of(0.025, 0.028, 0.034));
    double gloss = 1 - vertex->finish[1];
    double glow = fmin(vertex->finish[2], 1); /* any more would bleach its colour */

    double lit = fmax(vec3_dot(normal, KEY_LIGHT), 0);
    double glint = fmax(vec3_dot(normal, vec3_unit(vec3_add(KEY_LIGHT, vec3_axis(2)))), 0);
    glint = gloss * gloss * 0.4 * pow(glint, 4 + 24 * gloss * gloss);
    color = vec3_scale(color, (0.2 + 0.9 * lit) * (0.4 + 0.6 * openness) + 0.7 * glow);
    color = vec3_add_scaled(color, RIM_COLOR, 0.4 * fmax(vec3_dot(normal, RIM_LIGHT), 0));
    return vec3_add(color, vec3_of(glint, glint, glint));
}

static uint8_t byte_of(double share) {
    return (uint8_t)lround(255 * clamp(share, 0, 1));
}

static void develop_pixel(const Studio *studio, int column, int row, uint8_t pixel[4]) {
    Vec3 sum = VEC3_ZERO;
    double covered = 0;
    for (int y = row * SAMPLES; y < (row + 1) * SAMPLES; y++) {
        for (int x = column * SAMPLES; x < (column + 1) * SAMPLES; x++) {
            const Sample *sample = &studio->samples[y * studio->side + x];
            if (sample->corners[0]) {
                sum = vec3_add(sum, shade(studio, sample));
                covered++;
            }
        }
    }
    double alpha = covered / (SAMPLES * SAMPLES);
    for (int i = 0; covered > 0 && i < 3; i++) {
        pixel[i] = byte_of(alpha * pow(fmin(vec3_get(sum, i) / covered, 1), 1 / 2.2));
    }
    pixel[3] = byte_of(alpha);
}

static uint8_t *develop(const Studio *studio, int size) {
    uint8_t *pixels = memory_new((size_t)size * (size_t)size, 4);
    uint8_t *pixel = pixels;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++, pixel += 4) {
            develop_pixel(studio, column, row, pixel);
        }
    }
    return pixels;
}

Picture part_picture(const Content *content, const Part *part, Vec3 paint, int size) {
    static uint64_t pictures_made;
    const Design *design = design_of_part(part, false);
    Model model = model_with_meshes(design, content);
    size_t side = (size_t)size * SAMPLES;
    Studio studio = {.model = &model,
                     .view = view_for(part),
                     .paint = linear_from_srgb(paint),
                     .places = memory_new(model.vertices.count + 1, sizeof *studio.places),
                     .side = (int)side,
                     .samples = memory_new(side * side, sizeof *studio.samples)};
    place_vertices(&studio);
    draw_model(&studio);
    Picture picture = {.id = ++pictures_made, .size = size, .pixels = develop(&studio, size)};
    free(studio.samples);
    free(studio.places);
    model_free(&model);
    design_release(design);
    return picture;
}
