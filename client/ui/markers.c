#include "client/ui/markers.h"

#include "client/ui/template.h"
#include "client/ui/text_fit.h"

enum { MAX_LESSER_ARROWS = 6 };

static const double LINE = 1.6;
static const double SLOWEST_SHOWN = 2; /* m/s; below it the direction of travel is only noise */
static const double NAMED_WITHIN = 1200;

static Point point_along(Point from, double angle, double distance) {
    return (Point){from.x + cos(angle) * distance, from.y + sin(angle) * distance};
}

/* Canvas units that one metre covers, one metre from the camera. */
static double focal_length(const Camera *camera, const Canvas *canvas) {
    return canvas->height / 2 / camera->slope;
}

/* False if it is out of the picture. */
static bool project(const Camera *camera, const Canvas *canvas, Vec3 place, Point *point) {
    Vec3 seen = camera_relative(camera, place);
    if (seen.z >= 0) {
        return false;
    }
    double scale = focal_length(camera, canvas) / -seen.z;
    *point = (Point){canvas->width / 2 + seen.x * scale, canvas->height / 2 - seen.y * scale};
    return box_contains((Box){0, 0, canvas->width, canvas->height}, *point);
}

static void draw_spokes(Canvas *canvas, Point center, double first_angle, int count, double inner,
                        double outer, Color color) {
    for (int i = 0; i < count; i++) {
        double angle = first_angle + i * PI / 2;
        Point from = point_along(center, angle, inner);
        Point to = point_along(center, angle, outer);
        canvas_line(canvas, from, to, LINE + 2, color_faded(COLOR_SHADE, 0.45 * color.a));
        canvas_line(canvas, from, to, LINE, color);
    }
}

/* On an ellipse round the middle, pointing the shortest way to turn. `reach` is a share of the
 * picture's height. Returns a place just inside it, for a note. */
static Point draw_arrow(const Camera *camera, Canvas *canvas, Vec3 place, double reach, double size,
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

static void draw_brackets(Canvas *canvas, Point center, double half, double width, Color color) {
    double arm = clamp(half * 0.4, 4, 12);
    for (int corner = 0; corner < 4; corner++) {
        double x = corner & 1 ? 1 : -1;
        double y = corner & 2 ? 1 : -1;
        Point tip = {center.x + x * half, center.y + y * half};
        canvas_line(canvas, tip, (Point){tip.x - x * arm, tip.y}, width, color);
        canvas_line(canvas, tip, (Point){tip.x, tip.y - y * arm}, width, color);
    }
}

static double bracket_size(const MarkerView *view, const Canvas *canvas,
                           const ReplicaEntity *entity) {
    double distance = vec3_distance(replica_motion(entity).position, view->camera.position);
    double radius = replica_design(entity)->radius * focal_length(&view->camera, canvas);
    return clamp(radius / fmax(distance, 1) + 4, 10, 110);
}

static bool is_friend(const ReplicaEntity *entity, const Subjects *subjects) {
    double team = replica_number(subjects->player, "team.number", 0);
    return team != 0 && replica_number(entity, "team.number", 0) == team;
}

/* A chevron and not brackets, so that it differs by more than its colour. */
static void draw_friend(const MarkerView *view, const ReplicaEntity *friend, bool is_near, Ui *ui) {
    Point at;
    if (project(&view->camera, ui->canvas, replica_motion(friend).position, &at)) {
        at.y -= bracket_size(view, ui->canvas, friend);
        canvas_line(ui->canvas, at, (Point){at.x - 6, at.y - 6}, 2, COLOR_GOOD);
        canvas_line(ui->canvas, at, (Point){at.x + 6, at.y - 6}, 2, COLOR_GOOD);
        ui_text_within(ui, (Point){at.x, at.y - 16}, 140,
                       (TextStyle){11, FONT_REGULAR, COLOR_GOOD, ALIGN_CENTER},
                       is_near ? replica_text(friend, "label.text") : "");
    }
}

static void draw_other_quarry(const MarkerView *view, const Subjects *subjects, Ui *ui) {
    Color color = color_faded(COLOR_DANGER, 0.85);
    TextStyle name = {11, FONT_REGULAR, color, ALIGN_CENTER};
    int arrows = 0;
    for (size_t i = 0; i < replica_count(view->replica); i++) {
        const ReplicaEntity *entity = replica_at(view->replica, i);
        if (entity == subjects->ship || entity == subjects->watched || entity == subjects->target ||
            !replica_has(entity, "quarry") || !replica_design(entity)) {
            continue;
        }
        Vec3 place = replica_motion(entity).position;
        bool is_near = vec3_distance(place, view->camera.position) < NAMED_WITHIN;
        Point at;
        if (is_friend(entity, subjects)) {
            draw_friend(view, entity, is_near, ui);
        } else if (project(&view->camera, ui->canvas, place, &at)) {
            double half = bracket_size(view, ui->canvas, entity);
            draw_brackets(ui->canvas, at, half, 1.2, color);
            ui_text_within(ui, (Point){at.x, at.y - half - 10}, 140, name,
                           is_near ? replica_text(entity, "label.text") : "");
        } else if (is_near || arrows++ < MAX_LESSER_ARROWS) {
            draw_arrow(&view->camera, ui->canvas, place, 0.36, 9,
                       color_faded(color, is_near ? 1 : 0.6));
        }
    }
}

/* Filled while the target is within the guns' range. */
static void draw_lead(const MarkerView *view, const Subjects *subjects, Canvas *canvas) {
    double speed = replica_number(subjects->ship, "guns.shot_speed", 0);
    Vec3 lead;
    if (speed <= 0 || !view->network->lead_point(view->network, subjects->target, speed, &lead)) {
        return;
    }
    /* Drawn as far off as the sights are, so that laying one on the other is a true aim. */
    Vec3 ship = replica_motion(subjects->ship).position;
    Vec3 mark = vec3_add_scaled(ship, vec3_unit(vec3_sub(lead, ship)), view->distance);
    Point at;
    if (!project(&view->camera, canvas, mark, &at)) {
        return;
    }
    Point target;
    if (project(&view->camera, canvas, replica_motion(subjects->target).position, &target)) {
        canvas_line(canvas, target, at, 1, color_faded(COLOR_TARGET, 0.35));
    }
    bool in_range = vec3_distance(lead, ship) <= replica_number(subjects->ship, "guns.range", 0);
    Color color = color_faded(COLOR_TARGET, in_range ? 1 : 0.55);
    for (int i = 0; i < 4; i++) {
        canvas_line(canvas, point_along(at, i * PI / 2, 7), point_along(at, (i + 1) * PI / 2, 7),
                    LINE, color);
    }
    if (in_range) {
        canvas_circle(canvas, at, 2, 0, color);
    }
}

static void draw_target(const MarkerView *view, const Subjects *subjects, Ui *ui) {
    Vec3 place = replica_motion(subjects->target).position;
    TextStyle style = {12, FONT_BOLD, COLOR_TARGET, ALIGN_CENTER};
    Point at;
    if (project(&view->camera, ui->canvas, place, &at)) {
        double half = bracket_size(view, ui->canvas, subjects->target) + 6;
        draw_brackets(ui->canvas, at, half, 2, COLOR_TARGET);
        at.y += half + 14;
    } else {
        at = draw_arrow(&view->camera, ui->canvas, place, 0.19, 16, COLOR_TARGET);
    }
    char distance[32];
    format_distance(distance, sizeof distance, reference_number("target.distance", subjects));
    canvas_text(ui->canvas, at, style_colored(style, COLOR_TEXT), distance);
    draw_lead(view, subjects, ui->canvas);
}

/* A winged ring where the ship is going, or a crossed one where it has come from. */
static void draw_travel(const MarkerView *view, Motion ship, Canvas *canvas) {
    if (vec3_length(ship.velocity) < SLOWEST_SHOWN) {
        return;
    }
    Vec3 ahead = vec3_scale(vec3_unit(ship.velocity), view->distance);
    Color color = color_faded(COLOR_GOOD, 0.9);
    Point at;
    if (project(&view->camera, canvas, vec3_add(ship.position, ahead), &at)) {
        canvas_circle(canvas, at, 6, LINE, color);
        draw_spokes(canvas, at, PI, 3, 6.5, 12, color);
    } else if (project(&view->camera, canvas, vec3_sub(ship.position, ahead), &at)) {
        canvas_circle(canvas, at, 7, LINE, color);
        draw_spokes(canvas, at, PI / 4, 4, 0, 6, color);
    } else {
        at = draw_arrow(&view->camera, canvas, vec3_add(ship.position, ahead), 0.29, 7, color);
        canvas_circle(canvas, at, 4, LINE, color);
    }
}

static void draw_sights(const MarkerView *view, Motion ship, Canvas *canvas) {
    Vec3 nose = quat_rotate(ship.orientation, VEC3_NOSE);
    Point at;
    if (project(&view->camera, canvas, vec3_add_scaled(ship.position, nose, view->distance), &at)) {
        draw_spokes(canvas, at, 0, 4, 9, 15, color_faded(COLOR_TEXT, 0.9));
        canvas_circle(canvas, at, 1.2, 0, COLOR_TEXT);
        if (view->hit_glow > 0) {
            draw_spokes(canvas, at, PI / 4, 4, 12, 22, color_faded(COLOR_TEXT, view->hit_glow));
        }
    }
    Vec3 aim = vec3_add_scaled(ship.position, view->aim, view->distance);
    if (!vec3_is_zero(view->aim) && project(&view->camera, canvas, aim, &at)) {
        canvas_circle(canvas, at, 22, 1.3, color_faded(COLOR_ACCENT, 0.85));
    }
}

void markers_draw(const MarkerView *view, Ui *ui) {
    Subjects subjects = subjects_of(view->replica);
    if (replica_design(replica_subject(view->replica))) {
        draw_other_quarry(view, &subjects, ui);
    }
    if (!replica_design(subjects.ship)) {
        return;
    }
    draw_travel(view, replica_motion(subjects.ship), ui->canvas);
    if (replica_design(subjects.target)) {
        draw_target(view, &subjects, ui);
    }
    draw_sights(view, replica_motion(subjects.ship), ui->canvas);
}
