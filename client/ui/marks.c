#include "client/ui/marks.h"

#include "client/ui/text_fit.h"

Point point_along(Point from, double angle, double distance) {
    return (Point){from.x + cos(angle) * distance, from.y + sin(angle) * distance};
}

/* Canvas units that one metre covers, one metre from the camera. */
static double focal_length(const Camera *camera, const Canvas *canvas) {
    return canvas->height / 2 / camera->slope;
}

double mark_size(const Camera *camera, const Canvas *canvas, Vec3 place, double metres) {
    return metres * focal_length(camera, canvas) / fmax(vec3_distance(place, camera->position), 1);
}

bool mark_project(const Camera *camera, const Canvas *canvas, Vec3 place, Point *point) {
    Vec3 seen = camera_relative(camera, place);
    if (seen.z >= 0) {
        return false;
    }
    double scale = focal_length(camera, canvas) / -seen.z;
    *point = (Point){canvas->width / 2 + seen.x * scale, canvas->height / 2 - seen.y * scale};
    return box_contains((Box){0, 0, canvas->width, canvas->height}, *point);
}

Point mark_arrow(const Camera *camera, Canvas *canvas, Vec3 place, double reach, double size,
                 Color color) {
    Vec3 seen = camera_relative(camera, place);
    double angle = atan2(-seen.y, seen.x);
    Point tip = {canvas->width / 2 + cos(angle) * canvas->height * reach * 1.4,
                 canvas->height / 2 + sin(angle) * canvas->height * reach};
    for (int layer = 0; layer < 2; layer++) {
        Color ink = layer ? color : color_faded(COLOR_SHADE, 0.6);
        double width = size / 5.5 + (layer ? 0 : 2.5);
        canvas_line(canvas, tip, point_along(tip, angle + 2.45, size), width, ink);
        canvas_line(canvas, tip, point_along(tip, angle - 2.45, size), width, ink);
    }
    return point_along(tip, angle, -size - 10 - 16 * fabs(cos(angle)));
}

void mark_brackets(Canvas *canvas, Point center, double half, double width, Color color) {
    double arm = clamp(half * 0.4, 4, 12);
    for (int corner = 0; corner < 4; corner++) {
        double x = corner & 1 ? 1 : -1;
        double y = corner & 2 ? 1 : -1;
        Point tip = {center.x + x * half, center.y + y * half};
        for (int layer = 0; layer < 2; layer++) {
            Color ink = layer ? color : color_faded(COLOR_SHADE, 0.5);
            double breadth = width + (layer ? 0 : 2);
            canvas_line(canvas, tip, (Point){tip.x - x * arm, tip.y}, breadth, ink);
            canvas_line(canvas, tip, (Point){tip.x, tip.y - y * arm}, breadth, ink);
        }
    }
}

double mark_bracket_size(const Camera *camera, const Canvas *canvas, const ReplicaEntity *entity) {
    Vec3 place = replica_motion(entity).position;
    return clamp(mark_size(camera, canvas, place, 0.8 * replica_design(entity)->radius) + 4, 10,
                 200);
}

void mark_note(Ui *ui, Point middle, TextStyle style, const char *text) {
    mark_label(ui, middle, ui->canvas->width - 4 * HUD_MARGIN, style, text);
}

void mark_label(Ui *ui, Point middle, double widest, TextStyle style, const char *text) {
    if (!text[0]) {
        return;
    }
    double width = fmin(ui_text_width(ui, style, text), widest);
    Box strip = {middle.x - (width + 0.8 * style.size) / 2, middle.y - 0.72 * style.size,
                 width + 0.8 * style.size, 1.44 * style.size};
    canvas_fill(ui->canvas, strip, 4, color_faded(COLOR_BACKING, style.color.a));
    ui_text_within(ui, middle, width + 1, style_aligned(style, ALIGN_CENTER), text);
}

static const double WIDEST_TAG = 260;

void mark_tag(Ui *ui, Point middle, TextStyle style, const char *text) {
    size_t strip = ui->canvas->plates.count;
    mark_label(ui, middle, WIDEST_TAG, style, text);
    if (text[0]) {
        ui->canvas->plates.items[strip].is_tag = true;
    }
}

static bool overlap(Box a, Box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

void mark_name(Names *names, Point middle, TextStyle style, const char *text, Ui *ui) {
    double width = fmin(ui_text_width(ui, style, text), WIDEST_TAG) + style.size;
    Box box = {middle.x - width / 2, middle.y - 0.8 * style.size, width, 1.6 * style.size};
    bool is_clear = text[0] && names->count < COUNT_OF(names->boxes);
    for (size_t i = 0; i < names->count; i++) {
        is_clear = is_clear && !overlap(box, names->boxes[i]);
    }
    if (is_clear) {
        names->boxes[names->count++] = box;
        mark_tag(ui, middle, style, text);
    }
}

/* The dark outline of a mark's stroke is too thin to count. */
static bool is_backing(const Plate *plate) {
    Color shade = COLOR_SHADE;
    return plate->color.r == shade.r && plate->color.g == shade.g && plate->color.b == shade.b &&
           plate->half.y > 5;
}

static Box box_of(const Plate *plate) {
    return (Box){plate->center.x - plate->half.x, plate->center.y - plate->half.y,
                 2 * plate->half.x, 2 * plate->half.y};
}

void mark_keep_names_off_backings(Names *names, const Canvas *canvas) {
    for (size_t i = 0; i < canvas->plates.count && names->count < COUNT_OF(names->boxes); i++) {
        if (is_backing(&canvas->plates.items[i])) {
            names->boxes[names->count++] = box_of(&canvas->plates.items[i]);
        }
    }
}

static bool is_on_panel(const Canvas *canvas, Box box) {
    for (size_t i = 0; i < canvas->plates.count; i++) {
        const Plate *plate = &canvas->plates.items[i];
        if (!plate->is_tag && plate->color.a > 0 && is_backing(plate) &&
            overlap(box, box_of(plate))) {
            return true;
        }
    }
    return false;
}

static void erase_tag(Canvas *canvas, Plate *strip) {
    for (size_t i = 0; i < canvas->labels.count; i++) {
        Label *label = &canvas->labels.items[i];
        if (hypot(label->at.x - strip->center.x, label->at.y - strip->center.y) < 1e-6) {
            *label = canvas->labels.items[--canvas->labels.count];
            break;
        }
    }
    strip->color.a = 0;
    strip->end_color.a = 0;
}

void mark_clear_panels(Canvas *canvas, Box also) {
    for (size_t i = 0; i < canvas->plates.count; i++) {
        Plate *plate = &canvas->plates.items[i];
        if (plate->is_tag && (overlap(box_of(plate), also) || is_on_panel(canvas, box_of(plate)))) {
            erase_tag(canvas, plate);
        }
    }
}

static uint64_t sides_in(const ReplicaEntity *entity, const char *field) {
    return (uint64_t)clamp(replica_number(entity, field, 0), 0, 0x1p53);
}

bool mark_is_foe(const ReplicaEntity *entity, const Subjects *subjects) {
    if (!replica_has(entity, "quarry")) {
        return false;
    }
    return replica_has(entity, "allegiance")
               ? sides_in(entity, "allegiance.sides") & sides_in(subjects->ship, "allegiance.foes")
               : !mark_is_friend(entity, subjects);
}

bool mark_is_friend(const ReplicaEntity *entity, const Subjects *subjects) {
    uint64_t friends = sides_in(subjects->ship, "allegiance.friends") &
                       ~sides_in(subjects->ship, "allegiance.foes");
    if (sides_in(entity, "allegiance.sides") & friends) {
        return true;
    }
    double team = replica_number(subjects->player, "team.number", 0);
    return team != 0 && replica_number(entity, "team.number", 0) == team;
}
