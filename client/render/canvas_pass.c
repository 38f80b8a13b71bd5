#include "client/render/canvas_pass.h"

enum { QUAD = COUNT_OF(SQUARE_CORNERS) };

bool canvas_pass_create(CanvasPass *pass, const Content *content, Error *error) {
    pass->vertices = vertices_create((const int[]){2, 2, 4, 4, 0});
    pass->plate_program = program_create(content, "canvas", "", error);
    pass->label_program = program_create(content, "canvas", "#define LABEL\n", error);
    pass->picture_program = program_create(content, "canvas", "#define PICTURE\n", error);
    pass->lettering = lettering_create(error);
    return pass->plate_program && pass->label_program && pass->picture_program && pass->lettering;
}

void canvas_pass_free(CanvasPass *pass) {
    glDeleteProgram(pass->plate_program);
    glDeleteProgram(pass->label_program);
    glDeleteProgram(pass->picture_program);
    vertices_free(&pass->vertices);
    lettering_destroy(pass->lettering);
    picture_textures_free(&pass->pictures);
    free(pass->batch.items);
}

static CanvasVertex vertex_at(const Canvas *canvas, Point pixel, Point local, Color color) {
    double x = 2 * pixel.x / (canvas->width * canvas->scale) - 1;
    double y = 1 - 2 * pixel.y / (canvas->height * canvas->scale);
    return (CanvasVertex){
        .position = {(float)x, (float)y},
        .local = {(float)local.x, (float)local.y},
        .color = {(float)color.r, (float)color.g, (float)color.b, (float)color.a}};
}

static void add_plate(CanvasPass *pass, const Canvas *canvas, const Plate *plate) {
    double scale = canvas->scale;
    for (size_t i = 0; i < QUAD; i++) {
        /* One pixel more all round leaves room for the soft edge. */
        Point local = {SQUARE_CORNERS[i][0] * (plate->half.x * scale + 1),
                       SQUARE_CORNERS[i][1] * (plate->half.y * scale + 1)};
        Point pixel = {
            plate->center.x * scale + local.x * plate->heading.x - local.y * plate->heading.y,
            plate->center.y * scale + local.x * plate->heading.y + local.y * plate->heading.x};
        CanvasVertex vertex =
            vertex_at(canvas, pixel, local, local.x < 0 ? plate->color : plate->end_color);
        vertex.form[0] = (float)(plate->half.x * scale);
        vertex.form[1] = (float)(plate->half.y * scale);
        vertex.form[2] = (float)(plate->corner * scale);
        vertex.form[3] = plate->stroke > 0 ? (float)(plate->stroke * scale) : 1e5F;
        ARRAY_PUSH(pass->batch, vertex);
    }
}

/* To the shader, it is the very middle of a plate. */
static void add_facet(CanvasPass *pass, const Canvas *canvas, const Facet *facet) {
    for (size_t i = 0; i < COUNT_OF(facet->corners); i++) {
        Point pixel = {facet->corners[i].x * canvas->scale, facet->corners[i].y * canvas->scale};
        CanvasVertex vertex = vertex_at(canvas, pixel, (Point){0, 0}, facet->color);
        glm_vec4_ucopy((vec4){1, 1, 0, 1e5F}, vertex.form);
        ARRAY_PUSH(pass->batch, vertex);
    }
}

/* With the texture that is bound. */
static void draw_batch(CanvasPass *pass, GLuint program) {
    vertices_fill(&pass->vertices, pass->batch.items, pass->batch.count, GL_STREAM_DRAW);
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)pass->batch.count);
    pass->batch.count = 0;
}

static void draw_labels(CanvasPass *pass) {
    lettering_bind_atlas(pass->lettering);
    draw_batch(pass, pass->label_program);
}

/* What lies under it is drawn first. */
static void draw_picture(CanvasPass *pass, const Canvas *canvas, const Plate *plate) {
    double scale = canvas->scale;
    draw_batch(pass, pass->plate_program);
    for (size_t i = 0; i < QUAD; i++) {
        Point pixel = {(plate->center.x + SQUARE_CORNERS[i][0] * plate->half.x) * scale,
                       (plate->center.y + SQUARE_CORNERS[i][1] * plate->half.y) * scale};
        Point texel = {pixel.x - plate->picture_corner.x * scale,
                       pixel.y - plate->picture_corner.y * scale};
        ARRAY_PUSH(pass->batch, vertex_at(canvas, pixel, texel, plate->color));
    }
    picture_textures_bind(&pass->pictures, plate->picture);
    draw_batch(pass, pass->picture_program);
}

static void add_shapes(CanvasPass *pass, const Canvas *canvas) {
    size_t facet = 0;
    for (size_t i = 0; i <= canvas->plates.count; i++) {
        while (facet < canvas->facets.count && canvas->facets.items[facet].above <= i) {
            add_facet(pass, canvas, &canvas->facets.items[facet++]);
        }
        if (i < canvas->plates.count && canvas->plates.items[i].picture) {
            draw_picture(pass, canvas, &canvas->plates.items[i]);
        } else if (i < canvas->plates.count) {
            add_plate(pass, canvas, &canvas->plates.items[i]);
        }
    }
}

static void add_image(CanvasPass *pass, const Canvas *canvas, TextImage image, Point corner,
                      Color color) {
    for (size_t i = 0; i < QUAD; i++) {
        Point local = {SQUARE_CORNERS[i][0] > 0, SQUARE_CORNERS[i][1] > 0};
        Point pixel = {corner.x + local.x * image.width, corner.y + local.y * image.height};
        Point texel = {image.x + local.x * image.width, image.y + local.y * image.height};
        ARRAY_PUSH(pass->batch, vertex_at(canvas, pixel, texel, color));
    }
}

static TextImage image_of(CanvasPass *pass, const Label *label, double scale) {
    TextImage image;
    if (lettering_image(pass->lettering, label->text, label->style, scale, &image)) {
        return image;
    }
    draw_labels(pass);
    lettering_empty_atlas(pass->lettering);
    bool fits = lettering_image(pass->lettering, label->text, label->style, scale, &image);
    return fits ? image : (TextImage){0};
}

/* On whole pixels to be sharp, and over a shadow to be read against a bright sky. */
static void add_label(CanvasPass *pass, const Canvas *canvas, const Label *label) {
    TextImage image = image_of(pass, label, canvas->scale);
    Point corner = {
        round(label->at.x * canvas->scale - image.width * (double)label->style.align / 2),
        round(label->at.y * canvas->scale - image.height / 2.0)};
    double drop = ceil(canvas->scale * 0.7);
    add_image(pass, canvas, image, (Point){corner.x + drop, corner.y + drop},
              (Color){0, 0, 0, 0.7 * label->style.color.a});
    add_image(pass, canvas, image, corner, label->style.color);
}

void canvas_pass_draw(CanvasPass *pass, const Canvas *canvas) {
    add_shapes(pass, canvas);
    draw_batch(pass, pass->plate_program);
    for (size_t i = 0; i < canvas->labels.count; i++) {
        add_label(pass, canvas, &canvas->labels.items[i]);
    }
    draw_labels(pass);
    picture_textures_age(&pass->pictures);
}
