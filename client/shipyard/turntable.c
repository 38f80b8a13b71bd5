#include "client/shipyard/turntable.h"

#include <stdio.h>

#include "client/ui/widget_parts.h"

enum { SKY = 6 };

static const double SLOPE = 0.3;
static const double FIRST_YAW = 1.3;    /* from which an engine turns its nozzle to the camera */
static const double TURN_RATE = 0.35;   /* radians a second */
static const double DRAG_RATE = 0.01;   /* radians a canvas unit */
static const double FRAMING_RATE = 3;   /* a second; slow enough that growing shows */
static const Vec3 VIEW = {-22, 140, 0}; /* degrees */

void turntable_show(Turntable *table, const Part *part) {
    design_release(table->design);
    table->design = design_of_part(part, false);
    table->low = vec3_of(INFINITY, INFINITY, INFINITY);
    table->high = vec3_scale(table->low, -1);
    design_widen_box(table->design, &table->low, &table->high);
    Vec3 low = table->low;
    for (size_t i = 0; i < part->gun_count; i++) {
        low.z = fmin(low.z, part->guns[i].at.z);
    }
    table->middle = vec3_lerp(low, table->high, 0.5);
    table->radius = vec3_distance(low, table->high) / 2;
    if (table->framed == 0) {
        table->framed = table->radius;
        table->yaw = FIRST_YAW;
    }
}

void turntable_free(Turntable *table) {
    design_release(table->design);
    *table = (Turntable){0};
}

static Quat orientation_of(const Turntable *table) {
    Vec3 right = quat_rotate(quat_from_degrees(VIEW), vec3_axis(0));
    return quat_mul(quat_from_turn(vec3_scale(right, table->pitch)),
                    quat_from_turn(vec3_scale(VEC3_UP, table->yaw)));
}

static Vec3 place_of(const Turntable *table, Vec3 point) {
    return quat_rotate(orientation_of(table), vec3_sub(point, table->middle));
}

/* Stands off far enough, and to one side, that the part fills its box of the canvas. */
static Camera camera_for(const Turntable *table) {
    Point size = table->canvas_size;
    Box view = table->view;
    double share = size.y > 0 ? fmin(view.width, 0.85 * view.height) / size.y : 0.5;
    double distance = 1.25 * fmax(table->framed, 0.7 * table->radius) / (SLOPE * share);
    double aside = size.y > 0 ? (size.x - 2 * view.x - view.width) / size.y : 0;
    Quat facing = quat_from_degrees(VIEW);
    return (Camera){.position = quat_rotate(facing, vec3_of(aside * SLOPE * distance, 0, distance)),
                    .orientation = facing,
                    .slope = SLOPE,
                    .near = distance / 20};
}

const Scene *turntable_compose(Turntable *table, App *app, Vec3 paint) {
    table->yaw += table->is_held ? 0 : TURN_RATE * app->seconds;
    table->framed += (table->radius - table->framed) * fmin(1, FRAMING_RATE * app->seconds);
    table->camera = camera_for(table);
    stage_begin(app->stage, table->camera, SKY, app->now);
    if (table->design) {
        Motion motion = {.position = place_of(table, table->design->mass.center),
                         .orientation = orientation_of(table)};
        stage_add_actor(app->stage,
                        &(Actor){.design = table->design, .motion = motion, .paint = paint});
    }
    return stage_finish(app->stage);
}

static Point project(const Turntable *table, Vec3 point) {
    Point size = table->canvas_size;
    Vec3 seen = camera_relative(&table->camera, place_of(table, point));
    double scale = size.y / 2 / (SLOPE * fmax(-seen.z, table->camera.near));
    return (Point){size.x / 2 + seen.x * scale, size.y / 2 - seen.y * scale};
}

/* A line along an edge of the box, set out from it by `away`. */
static void draw_measure(const Turntable *table, Canvas *canvas, Vec3 from, Vec3 to, Vec3 away) {
    Color color = color_faded(COLOR_QUIET, 0.6);
    const Vec3 ends[] = {from, to};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        canvas_line(canvas, project(table, vec3_add_scaled(ends[i], away, 0.6)),
                    project(table, vec3_add_scaled(ends[i], away, 1.4)), 1, color);
    }
    canvas_line(canvas, project(table, vec3_add(from, away)), project(table, vec3_add(to, away)), 1,
                color);
    char text[32];
    snprintf(text, sizeof text, "%.4g m", vec3_distance(from, to));
    Point at = project(table, vec3_add_scaled(vec3_lerp(from, to, 0.5), away, 2.6));
    if (box_contains(table->view, at)) {
        canvas_text(canvas, at, style_aligned(style_colored(STYLE_NOTE, COLOR_TEXT), ALIGN_CENTER),
                    text);
    }
}

/* On the edges nearest the camera, so that none is drawn across the part. */
static void draw_measures(const Turntable *table, Canvas *canvas) {
    Vec3 eye = quat_unrotate(orientation_of(table), table->camera.position);
    Vec3 side = {copysign(1, eye.x), copysign(1, eye.y), copysign(1, eye.z)};
    Vec3 low = table->low;
    Vec3 high = table->high;
    Vec3 near = {side.x > 0 ? high.x : low.x, side.y > 0 ? high.y : low.y,
                 side.z > 0 ? high.z : low.z};
    Vec3 far = vec3_sub(vec3_add(low, high), near);
    Vec3 corner = {near.x, far.y, near.z};
    double gap = 0.08 * table->framed;
    draw_measure(table, canvas, corner, vec3_of(far.x, far.y, near.z), vec3_of(0, 0, gap * side.z));
    draw_measure(table, canvas, corner, vec3_of(near.x, far.y, far.z), vec3_of(gap * side.x, 0, 0));
    draw_measure(table, canvas, vec3_of(far.x, far.y, near.z), vec3_of(far.x, near.y, near.z),
                 vec3_of(-0.7 * gap * side.x, 0, 0.7 * gap * side.z));
}

void turntable_present(Turntable *table, Ui *ui, Box view) {
    table->view = view;
    table->canvas_size = (Point){ui->canvas->width, ui->canvas->height};
    if (table->design) {
        draw_measures(table, ui->canvas);
    }
    Point pointer = ui_pointer(ui);
    if (table->is_held) {
        table->yaw += DRAG_RATE * (pointer.x - table->holding.x);
        table->pitch = clamp(table->pitch + DRAG_RATE * (pointer.y - table->holding.y), -1.5, 1);
    }
    table->holding = pointer;
    table->is_held = (table->is_held && ui->input->gesture != GESTURE_RELEASE) ||
                     (ui->gesture == GESTURE_PRESS && box_contains(view, pointer));
}
