#include "client/shipyard/figure_marks.h"

#include <stdio.h>

#include "client/ui/marks.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

enum { MAX_NOTES = 16, ARC_POINTS = 28, DASHES = 24 };

static const double CENTER_RADIUS = 7;
static const double NOTE_HEIGHT = 19;

/* Draws within the view, and keeps notes off each other. */
typedef struct {
    Ui *ui;
    const Yard *yard;
    Box notes[MAX_NOTES];
    size_t note_count;
} Pen;

static bool place_of(const Pen *pen, Vec3 point, Point *place) {
    return yard_project(pen->yard, pen->ui->canvas, point, place) &&
           box_contains(pen->yard->layout.view, *place);
}

/* The metres at that point that cover so many units of the canvas. */
static double metres_for(const Pen *pen, Vec3 point, double units) {
    return units / mark_size(&pen->yard->camera, pen->ui->canvas, point, 1);
}

/* Dark edges keep the lines readable over a pale hull. They all go down first. */
static void stroke(const Pen *pen, const Point *path, size_t count, double width, Color color) {
    for (size_t i = 1; i < count; i++) {
        canvas_line(pen->ui->canvas, path[i - 1], path[i], width + 2,
                    color_faded(COLOR_SHADE, 0.45 * color.a));
    }
    for (size_t i = 1; i < count; i++) {
        canvas_line(pen->ui->canvas, path[i - 1], path[i], width, color);
    }
}

static void draw_line(const Pen *pen, Vec3 from, Vec3 to, double width, Color color) {
    Point path[2];
    if (place_of(pen, from, &path[0]) && place_of(pen, to, &path[1])) {
        stroke(pen, path, 2, width, color);
    }
}

/* Through at most ARC_POINTS points, with its head at the last. */
static void draw_arrow(const Pen *pen, const Vec3 *points, size_t count, double width,
                       Color color) {
    Point path[ARC_POINTS + 3];
    for (size_t i = 0; i < count; i++) {
        if (!place_of(pen, points[i], &path[i])) {
            return;
        }
    }
    Point tip = path[count - 1];
    double back = atan2(path[count - 2].y - tip.y, path[count - 2].x - tip.x);
    path[count] = point_along(tip, back + 0.5, 5 + 3 * width);
    path[count + 1] = tip;
    path[count + 2] = point_along(tip, back - 0.5, 5 + 3 * width);
    stroke(pen, path, count + 3, width, color);
}

static bool is_clear(const Pen *pen, Box box) {
    for (size_t i = 0; i < pen->note_count; i++) {
        Box other = pen->notes[i];
        if (box.x < other.x + other.width && other.x < box.x + box.width &&
            box.y < other.y + other.height && other.y < box.y + box.height) {
            return false;
        }
    }
    return pen->note_count < MAX_NOTES;
}

/* Above the point if `rise` is positive, or else below it, or failing that on the other side. One
 * that stands well off has a line to it. */
static void draw_note(Pen *pen, Vec3 point, double rise, Color color, const char *text) {
    Point at;
    if (!place_of(pen, point, &at)) {
        return;
    }
    Box view = pen->yard->layout.view;
    TextStyle style = style_colored(STYLE_NOTE, color);
    double half = ui_text_width(pen->ui, style, text) / 2 + 6;
    for (int side = 1; side >= -1; side -= 2) {
        Point middle = {
            clamp(at.x, view.x + half, view.x + view.width - half),
            clamp(at.y - side * rise, view.y + NOTE_HEIGHT, view.y + view.height - NOTE_HEIGHT)};
        Box box = {middle.x - half, middle.y - NOTE_HEIGHT / 2, 2 * half, NOTE_HEIGHT};
        if (is_clear(pen, box)) {
            pen->notes[pen->note_count++] = box;
            if (fabs(rise) > 2 * NOTE_HEIGHT) {
                Point end = {at.x, middle.y + copysign(NOTE_HEIGHT / 2, at.y - middle.y)};
                canvas_line(pen->ui->canvas, at, end, 1, color_faded(color, 0.6));
            }
            ui_hide_labels(pen->ui, box);
            mark_note(pen->ui, middle, style, text);
            return;
        }
    }
}

/* The engineer's sign: a disc in light and dark quarters. */
static void draw_center(const Pen *pen, Vec3 center) {
    Canvas *canvas = pen->ui->canvas;
    Point at;
    if (!place_of(pen, center, &at)) {
        return;
    }
    canvas_circle(canvas, at, CENTER_RADIUS + 1.5, 0, COLOR_SHADE);
    for (int half = 0; half < 2; half++) {
        Point quarter[6] = {at};
        for (int i = 0; i < 5; i++) {
            quarter[1 + i] = point_along(at, PI * (half + i / 8.0), CENTER_RADIUS);
        }
        canvas_polygon(canvas, quarter, COUNT_OF(quarter), COLOR_TEXT);
    }
    canvas_circle(canvas, at, CENTER_RADIUS, 1.4, COLOR_TEXT);
}

static void draw_thrust_line(Pen *pen, const Figures *figures) {
    const Drive *drive = &figures->drive;
    Vec3 center = figures->body.mass.center;
    Vec3 nearest = vec3_add(center, drive->offset);
    Vec3 heading = vec3_unit(drive->force);
    double beyond = metres_for(pen, nearest, 70);
    double behind = fmax(vec3_dot(vec3_sub(nearest, drive->nozzle), heading), 0) + 0.6 * beyond;
    Vec3 tail = vec3_add_scaled(nearest, heading, -behind);
    Vec3 tip = vec3_add_scaled(nearest, heading, beyond);
    Color color = drive_is_held(drive) ? COLOR_TARGET : COLOR_ACCENT;
    for (int i = 0; i + 1 < DASHES; i += 2) {
        draw_line(pen, vec3_lerp(tail, tip, (double)i / DASHES),
                  vec3_lerp(tail, tip, (i + 1.2) / DASHES), 1.4, color);
    }
    draw_arrow(pen, (Vec3[]){vec3_lerp(tail, tip, 1 - 1.0 / DASHES), tip}, 2, 1.4, color);
    char offset[48];
    char text[96] = "Line of thrust";
    if (warnings_describe_offset(drive, offset, sizeof offset)) {
        snprintf(text, sizeof text, "Thrust passes %s centre", offset);
        draw_line(pen, center, nearest, 2.5, color);
    }
    draw_note(pen, tail, -70, color, text);
}

static void draw_advice(Pen *pen, const Advice *advice) {
    Vec3 at = advice->thruster.at;
    Vec3 tail = vec3_add_scaled(at, vec3_unit(advice->thruster.force), -metres_for(pen, at, 56));
    Vec3 to_camera = vec3_sub(pen->yard->camera.position, at);
    bool is_hidden = vec3_dot(to_camera, advice->thruster.force) > 0;
    Color color = color_faded(COLOR_GOOD, is_hidden ? 0.6 : 1);
    Point place;
    Point end;
    if (!place_of(pen, at, &place)) {
        return;
    }
    canvas_circle(pen->ui->canvas, place, 6, 1.6, color);
    draw_arrow(pen, (Vec3[]){tail, at}, 2, 2, color);
    bool has_end = place_of(pen, tail, &end);
    draw_note(pen, has_end ? tail : at, has_end && end.y > place.y ? -16 : 16, COLOR_GOOD,
              is_hidden ? "Best place for a thruster (far side)" : "Best place for a thruster");
}

void figure_marks_draw(Ui *ui, const Yard *yard, const Reckoning *reckoning) {
    Pen pen = {.ui = ui, .yard = yard};
    const Figures *ship = &reckoning->ship;
    if (ship->body.part_count == 0) {
        return;
    }
    const Figures *shown = reckoning->has_trial ? &reckoning->trial : ship;
    Point before;
    draw_note(&pen, shown->body.mass.center, 110, COLOR_TEXT, "Centre of mass");
    if (shown->drive.count > 0) {
        draw_thrust_line(&pen, shown);
    }
    if (reckoning->has_trial && place_of(&pen, ship->body.mass.center, &before)) {
        canvas_circle(ui->canvas, before, CENTER_RADIUS, 1.2, COLOR_QUIET);
        draw_line(&pen, ship->body.mass.center, shown->body.mass.center, 1.2, COLOR_QUIET);
    }
    draw_center(&pen, shown->body.mass.center);
    if (reckoning->advice.is_found) {
        draw_advice(&pen, &reckoning->advice);
    }
}

static void draw_motion(const Pen *pen, Vec3 center, Way way, Color color) {
    Vec3 axis = way_vector(way);
    double size = metres_for(pen, center, 60);
    if (!way_turns(way)) {
        draw_arrow(pen, (Vec3[]){center, vec3_add_scaled(center, axis, 1.5 * size)}, 2, 2.2, color);
        return;
    }
    /* It ends on the side that faces the camera, where its head shows best. */
    Vec3 toward = vec3_sub(pen->yard->camera.position, center);
    Vec3 last = vec3_unit(vec3_add_scaled(toward, axis, -vec3_dot(toward, axis)));
    Vec3 arc[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        Quat back = quat_from_turn(vec3_scale(axis, (i + 1 - ARC_POINTS) * 1.6 * PI / ARC_POINTS));
        arc[i] = vec3_add_scaled(center, quat_rotate(back, last), size);
    }
    draw_arrow(pen, arc, ARC_POINTS, 2.2, color);
}

/* Its length shows the force, as a share of the strongest that fires. */
static Vec3 draw_flame(const Pen *pen, const Thruster *thruster, double share) {
    double length = metres_for(pen, thruster->at, 14 + 56 * sqrt(share));
    Vec3 end = vec3_add_scaled(thruster->at, vec3_unit(thruster->force), -length);
    Point nozzle;
    Point tip;
    if (place_of(pen, thruster->at, &nozzle) && place_of(pen, end, &tip)) {
        double across = atan2(tip.y - nozzle.y, tip.x - nozzle.x) + PI / 2;
        double width = 2.5 + 3 * sqrt(share);
        Point flame[] = {point_along(nozzle, across, width), tip,
                         point_along(nozzle, across, -width)};
        canvas_polygon(pen->ui->canvas, flame, COUNT_OF(flame), color_faded(COLOR_TARGET, 0.85));
        canvas_loop(pen->ui->canvas, flame, COUNT_OF(flame), 1, COLOR_TARGET);
        canvas_circle(pen->ui->canvas, nozzle, width, 0, COLOR_TARGET);
    }
    return end;
}

void figure_marks_draw_firing(Ui *ui, const Yard *yard, const Figures *figures, Way way,
                              const double throttles[MAX_THRUSTERS]) {
    Pen pen = {.ui = ui, .yard = yard};
    const Design *body = &figures->body;
    double strongest = 0;
    for (size_t i = 0; i < body->thrust.count; i++) {
        strongest = fmax(strongest, throttles[i] * vec3_length(body->thrusters[i].force));
    }
    draw_motion(&pen, body->mass.center, way,
                figures_can(figures, way) ? COLOR_ACCENT : COLOR_DANGER);
    draw_center(&pen, body->mass.center);
    for (size_t i = 0; i < body->thrust.count; i++) {
        if (throttle_fires(throttles[i])) {
            const Thruster *thruster = &body->thrusters[i];
            double share = throttles[i] * vec3_length(thruster->force) / strongest;
            char text[16];
            snprintf(text, sizeof text, "%.0f%%", 100 * throttles[i]);
            draw_note(&pen, draw_flame(&pen, thruster, share), 12, COLOR_TARGET, text);
        }
    }
}
