#include "client/ui/markers.h"

#include "client/scene/hulls.h"
#include "client/ui/landmarks.h"
#include "client/ui/quarry_marks.h"

static const double SLOWEST_SHOWN = 2; /* m/s; below it the direction of travel is only noise */

static void draw_spokes(Canvas *canvas, Point center, double first_angle, int count, double inner,
                        double outer, Color color) {
    for (int i = 0; i < count; i++) {
        double angle = first_angle + i * PI / 2;
        Point from = point_along(center, angle, inner);
        Point to = point_along(center, angle, outer);
        canvas_line(canvas, from, to, MARK_LINE + 2, color_faded(COLOR_SHADE, 0.45 * color.a));
        canvas_line(canvas, from, to, MARK_LINE, color);
    }
}

/* The chosen part of the target, or its middle. */
static Motion aim_point(const Subjects *subjects) {
    const PlacedPart *part = hull_aimed_part(subjects->ship, subjects->target);
    return part ? hull_point(subjects->target, part->center) : replica_motion(subjects->target);
}

/* Where the aim point will be when a shot gets there, from where the target's middle will. */
static Vec3 lead_of_part(const Subjects *subjects, Vec3 lead, double speed) {
    const PlacedPart *part = hull_aimed_part(subjects->ship, subjects->target);
    if (!part) {
        return lead;
    }
    double seconds = vec3_distance(lead, replica_motion(subjects->ship).position) / speed;
    Motion target = replica_motion(subjects->target);
    Vec3 arm = vec3_sub(part->center, replica_design(subjects->target)->mass.center);
    return vec3_add(lead, quat_rotate(motion_coast(&target, seconds).orientation, arm));
}

/* Filled while the target is within the guns' range. */
static void draw_lead(const MarkerView *view, const Subjects *subjects, Canvas *canvas) {
    double speed = replica_number(subjects->ship, "guns.shot_speed", 0);
    Vec3 lead;
    if (speed <= 0 || !view->network->lead_point(view->network, subjects->target, speed, &lead)) {
        return;
    }
    lead = lead_of_part(subjects, lead, speed);
    /* Drawn as far off as the sights are, so that laying one on the other is a true aim. */
    Vec3 ship = replica_motion(subjects->ship).position;
    Vec3 mark = vec3_add_scaled(ship, vec3_unit(vec3_sub(lead, ship)), view->distance);
    Point at;
    if (!mark_project(&view->camera, canvas, mark, &at)) {
        return;
    }
    Point target;
    if (mark_project(&view->camera, canvas, aim_point(subjects).position, &target)) {
        canvas_line(canvas, target, at, 1, color_faded(COLOR_TARGET, 0.35));
    }
    bool in_range = vec3_distance(lead, ship) <= replica_number(subjects->ship, "guns.range", 0);
    Color color = color_faded(COLOR_TARGET, in_range ? 1 : 0.55);
    for (int i = 0; i < 4; i++) {
        canvas_line(canvas, point_along(at, i * PI / 2, 7), point_along(at, (i + 1) * PI / 2, 7),
                    MARK_LINE, color);
    }
    if (in_range) {
        canvas_circle(canvas, at, 2, 0, color);
    }
}

/* A ring on the part, and its name outside the brackets. */
static void draw_aimed_part(const MarkerView *view, const Subjects *subjects, Point above, Ui *ui) {
    const PlacedPart *part = hull_aimed_part(subjects->ship, subjects->target);
    Vec3 place = aim_point(subjects).position;
    Point at;
    if (!part || !mark_project(&view->camera, ui->canvas, place, &at)) {
        return;
    }
    char title[PART_TITLE_SIZE];
    hull_part_title(replica_design(subjects->target), part, title);
    double radius = clamp(mark_size(&view->camera, ui->canvas, place, 0.6 * part->radius), 4, 60);
    canvas_circle(ui->canvas, at, radius, 1.2, color_faded(COLOR_TEXT, 0.85));
    mark_tag(ui, above, (TextStyle){12, FONT_REGULAR, COLOR_TEXT, ALIGN_CENTER}, title);
}

/* A small ring that closes as a missile's lock takes hold. */
static void draw_lock(Point center, double lock, Ui *ui) {
    enum { STEPS = 12 };
    Color color = lock >= 1 ? COLOR_GOOD : COLOR_QUIET;
    double step = fmin(lock, 1) * 2 * PI / STEPS;
    for (int i = 0; lock > 0 && i < STEPS; i++) {
        double from = i * step - PI / 2;
        canvas_line(ui->canvas, point_along(center, from, 5), point_along(center, from + step, 5),
                    MARK_LINE, color);
    }
    if (lock >= 1) {
        mark_tag(ui, (Point){center.x + 30, center.y}, style_colored(STYLE_CAPTION, color), "LOCK");
    }
}

static void draw_target(const MarkerView *view, const Subjects *subjects, Ui *ui) {
    Vec3 place = replica_motion(subjects->target).position;
    TextStyle style = {12, FONT_BOLD, COLOR_TARGET, ALIGN_CENTER};
    Point at;
    if (mark_project(&view->camera, ui->canvas, place, &at)) {
        double half = mark_bracket_size(&view->camera, ui->canvas, subjects->target) + 6;
        mark_brackets(ui->canvas, at, half, 2, COLOR_TARGET);
        draw_lock((Point){at.x + half + 12, at.y + half - 4},
                  replica_number(subjects->ship, "missiles.lock", 0), ui);
        draw_aimed_part(view, subjects, (Point){at.x, at.y - half - 12}, ui);
        at.y += half + 14;
    } else {
        at = mark_arrow(&view->camera, ui->canvas, place, 0.19, 16, COLOR_TARGET);
    }
    char distance[32];
    format_distance(distance, sizeof distance, reference_number("target.distance", subjects));
    mark_tag(ui, at, style_colored(style, COLOR_TEXT), distance);
    bool is_place =
        replica_has(subjects->target, "hangar") || replica_has(subjects->target, "landmark");
    if (!is_place || replica_has(subjects->target, "quarry")) {
        draw_lead(view, subjects, ui->canvas);
    }
}

/* A triangle on the missile, or an arrow toward it, that pulses. */
static void draw_threat(const MarkerView *view, const Subjects *subjects, Canvas *canvas) {
    Vec3 place = replica_motion(subjects->missile).position;
    double pulse = canvas->is_steady ? 1 : sin(4 * PI * subjects->time);
    Color color = color_faded(COLOR_DANGER, 0.8 + 0.2 * pulse);
    Point at;
    if (!mark_project(&view->camera, canvas, place, &at)) {
        /* From the ship and not the camera, which a missile from astern passes first. */
        Camera at_ship = view->camera;
        at_ship.position = replica_motion(subjects->ship).position;
        at = mark_arrow(&at_ship, canvas, place, 0.25, 18, color);
    }
    Point corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = point_along(at, (i / 3.0 - 0.25) * 2 * PI, 11);
    }
    canvas_loop(canvas, corners, 3, 2, color);
}

/* A winged ring where the ship is going, or a crossed one where it has come from. */
static void draw_travel(const MarkerView *view, Motion ship, Canvas *canvas) {
    if (vec3_length(ship.velocity) < SLOWEST_SHOWN) {
        return;
    }
    Vec3 ahead = vec3_scale(vec3_unit(ship.velocity), view->distance);
    Color color = color_faded(COLOR_GOOD, 0.9);
    Point at;
    if (mark_project(&view->camera, canvas, vec3_add(ship.position, ahead), &at)) {
        canvas_circle(canvas, at, 6, MARK_LINE, color);
        draw_spokes(canvas, at, PI, 3, 6.5, 12, color);
    } else if (mark_project(&view->camera, canvas, vec3_sub(ship.position, ahead), &at)) {
        canvas_circle(canvas, at, 7, MARK_LINE, color);
        draw_spokes(canvas, at, PI / 4, 4, 0, 6, color);
    } else {
        at = mark_arrow(&view->camera, canvas, vec3_add(ship.position, ahead), 0.29, 7, color);
        canvas_circle(canvas, at, 4, MARK_LINE, color);
    }
}

static void draw_sights(const MarkerView *view, Motion ship, Canvas *canvas) {
    Vec3 nose = quat_rotate(ship.orientation, VEC3_NOSE);
    Point at;
    if (mark_project(&view->camera, canvas, vec3_add_scaled(ship.position, nose, view->distance),
                     &at)) {
        draw_spokes(canvas, at, 0, 4, 9, 15, color_faded(COLOR_TEXT, 0.9));
        canvas_circle(canvas, at, 1.2, 0, COLOR_TEXT);
        if (view->hit_glow > 0) {
            draw_spokes(canvas, at, PI / 4, 4, 12, 22, color_faded(COLOR_TEXT, view->hit_glow));
        }
    }
    Vec3 aim = vec3_add_scaled(ship.position, view->aim, view->distance);
    if (!vec3_is_zero(view->aim) && mark_project(&view->camera, canvas, aim, &at)) {
        canvas_circle(canvas, at, 22, 1.3, color_faded(COLOR_ACCENT, 0.85));
    }
}

bool markers_show_surroundings(const MarkerView *view) {
    Subjects subjects = subjects_of(view->replica);
    bool is_in_port = replica_has(subjects.player, "bearings") &&
                      replica_link(view->replica, subjects.ship, "docking.host");
    return replica_design(replica_subject(view->replica)) && !is_in_port;
}

void markers_draw(const MarkerView *view, Ui *ui) {
    Subjects subjects = subjects_of(view->replica);
    if (markers_show_surroundings(view)) {
        Names names = {0};
        landmarks_draw(view, &names, ui);
        quarry_marks_draw(view, ui);
    }
    if (!replica_design(subjects.ship)) {
        return;
    }
    draw_travel(view, replica_motion(subjects.ship), ui->canvas);
    if (replica_design(subjects.target)) {
        draw_target(view, &subjects, ui);
    }
    if (replica_design(subjects.missile)) {
        draw_threat(view, &subjects, ui->canvas);
    }
    draw_sights(view, replica_motion(subjects.ship), ui->canvas);
}
