#include "client/ui/canvas.h"

#include <string.h>

#include "common/math3d.h"
#include "common/text.h"

static const double USUAL_WIDTH = 1100, USUAL_HEIGHT = 720;
static const double LEAST_WIDTH = 960, LEAST_HEIGHT = 550; /* that every screen is laid out for */
static const double LEAST_LEGIBLE_SCALE = 0.75;

void canvas_begin(Canvas *canvas, int width, int height) {
    canvas->scale = fmin(width / USUAL_WIDTH, height / USUAL_HEIGHT);
    canvas->width = width / canvas->scale;
    canvas->height = height / canvas->scale;
    canvas->plates.count = 0;
    canvas->facets.count = 0;
    canvas->labels.count = 0;
}

void canvas_zoom(Canvas *canvas, double factor) {
    factor = clamp(factor, fmin(LEAST_LEGIBLE_SCALE / canvas->scale, 1),
                   fmin(canvas->width / LEAST_WIDTH, canvas->height / LEAST_HEIGHT));
    canvas->scale *= factor;
    canvas->width /= factor;
    canvas->height /= factor;
}

void canvas_limit_zoom(Canvas *canvas) {
    canvas_zoom(canvas, fmin(fmin(canvas->width / USUAL_WIDTH, canvas->height / USUAL_HEIGHT), 1));
}

void canvas_free(Canvas *canvas) {
    free(canvas->plates.items);
    free(canvas->facets.items);
    free(canvas->labels.items);
}

static bool spans(Box view, double y, double reach) {
    return y - reach >= view.y && y + reach <= view.y + view.height;
}

/* Only a level rectangle can be cut; any other shape is hidden unless all of it shows. */
static void clip_plate(Plate *plate, Box view) {
    double reach = fabs(plate->heading.y) * plate->half.x + fabs(plate->heading.x) * plate->half.y;
    double top = fmax(plate->center.y - reach, view.y);
    double foot = fmin(plate->center.y + reach, view.y + view.height);
    if (plate->heading.y == 0 && plate->corner < plate->half.y && foot - top > 2 * plate->corner) {
        plate->center.y = (top + foot) / 2;
        plate->half.y = (foot - top) / 2;
    } else if (!spans(view, plate->center.y, reach)) {
        plate->color.a = 0;
        plate->end_color.a = 0;
    }
}

void canvas_clip(Canvas *canvas, size_t plates, size_t facets, size_t labels, Box view) {
    for (size_t i = plates; i < canvas->plates.count; i++) {
        clip_plate(&canvas->plates.items[i], view);
    }
    for (size_t i = facets; i < canvas->facets.count; i++) {
        const Point *corners = canvas->facets.items[i].corners;
        if (spans(view, corners[0].y, 0) && spans(view, corners[1].y, 0) &&
            spans(view, corners[2].y, 0)) {
            canvas->facets.items[facets++] = canvas->facets.items[i];
        }
    }
    canvas->facets.count = facets;
    for (size_t i = labels; i < canvas->labels.count; i++) {
        const Label *label = &canvas->labels.items[i];
        if (spans(view, label->at.y, label->style.size * 0.6)) {
            canvas->labels.items[labels++] = *label;
        }
    }
    canvas->labels.count = labels;
}

static void add_plate(Canvas *canvas, Plate plate) {
    ARRAY_PUSH(canvas->plates, plate);
}

static Plate plate_of(Box box, double corner, Color color) {
    return (Plate){.center = {box.x + box.width / 2, box.y + box.height / 2},
                   .half = {box.width / 2, box.height / 2},
                   .heading = {1, 0},
                   .corner = fmin(corner, fmin(box.width, box.height) / 2),
                   .color = color,
                   .end_color = color};
}

void canvas_fill(Canvas *canvas, Box box, double corner, Color color) {
    add_plate(canvas, plate_of(box, corner, color));
}

void canvas_fill_beneath(Canvas *canvas, size_t plates, Box box, double corner, Color color) {
    size_t above = canvas->plates.count - plates;
    canvas_fill(canvas, box, corner, color);
    Plate *place = canvas->plates.items + plates;
    memmove(place + 1, place, above * sizeof *place);
    *place = plate_of(box, corner, color);
    for (size_t i = 0; i < canvas->facets.count; i++) {
        canvas->facets.items[i].above += canvas->facets.items[i].above > plates;
    }
}

void canvas_outline(Canvas *canvas, Box box, double corner, Color color) {
    Plate plate = plate_of(box, corner, color);
    plate.stroke = 1;
    add_plate(canvas, plate);
}

void canvas_gradient(Canvas *canvas, Box box, Color left, Color right) {
    Plate plate = plate_of(box, 0, left);
    plate.end_color = right;
    add_plate(canvas, plate);
}

void canvas_line(Canvas *canvas, Point from, Point to, double width, Color color) {
    double angle = atan2(to.y - from.y, to.x - from.x);
    double length = hypot(to.x - from.x, to.y - from.y);
    add_plate(canvas, (Plate){.center = {(from.x + to.x) / 2, (from.y + to.y) / 2},
                              .half = {(length + width) / 2, width / 2},
                              .heading = {cos(angle), sin(angle)},
                              .corner = width / 2,
                              .color = color,
                              .end_color = color});
}

void canvas_loop(Canvas *canvas, const Point *corners, size_t count, double width, Color color) {
    for (size_t i = 0; i < count; i++) {
        canvas_line(canvas, corners[i], corners[(i + 1) % count], width, color);
    }
}

void canvas_polygon(Canvas *canvas, const Point *corners, size_t count, Color color) {
    for (size_t i = 2; color.a > 0 && i < count; i++) {
        ARRAY_PUSH(canvas->facets,
                   (Facet){{corners[0], corners[i - 1], corners[i]}, color, canvas->plates.count});
    }
}

void canvas_circle(Canvas *canvas, Point center, double radius, double stroke, Color color) {
    Box box = {center.x - radius, center.y - radius, 2 * radius, 2 * radius};
    Plate plate = plate_of(box, radius, color);
    plate.stroke = stroke;
    add_plate(canvas, plate);
}

void canvas_bar(Canvas *canvas, Box box, double share, Color color) {
    canvas_fill(canvas, box, box.height, (Color){0.6, 0.7, 0.8, 0.22});
    if (share > 0) {
        box.width *= fmin(share, 1);
        canvas_fill(canvas, box, box.height, color);
    }
}

void canvas_picture(Canvas *canvas, Point center, const Picture *picture) {
    double scale = canvas->scale;
    Point corner = {round(center.x * scale - picture->size / 2.0) / scale,
                    round(center.y * scale - picture->size / 2.0) / scale};
    Box box = {corner.x, corner.y, picture->size / scale, picture->size / scale};
    Plate plate = plate_of(box, 0, (Color){0, 0, 0, 1});
    plate.picture = picture;
    plate.picture_corner = corner;
    add_plate(canvas, plate);
}

void canvas_text(Canvas *canvas, Point at, TextStyle style, const char *text) {
    Label label = {.at = at, .style = style};
    text_copy_printable(label.text, sizeof label.text, text);
    if (label.text[0]) {
        ARRAY_PUSH(canvas->labels, label);
    }
}

Color color_faded(Color color, double share) {
    color.a *= share;
    return color;
}

Color color_mixed(Color from, Color to, double share) {
    return (Color){from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                   from.b + (to.b - from.b) * share, from.a + (to.a - from.a) * share};
}

bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}
