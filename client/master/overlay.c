/* What is drawn over the world: the grid, names, the selection's handles and its route. */
#include <stdio.h>

#include "client/master/desk.h"
#include "client/ui/marks.h"

enum { GRID_LINES = 9 }; /* on each side of the middle */
static const double NAMED_WITHIN = 4000;

#define STYLE_MARK ((TextStyle){12, FONT_REGULAR, COLOR_TEXT, ALIGN_CENTER})

static void draw_stroke(const Plotter *plotter, Vec3 from, Vec3 to, double width, Color color) {
    plot_line(plotter, from, to, width, color, color);
}

/* 1, 2 or 5 times a power of ten, and no more than that length. */
static double round_length(double length) {
    double power = pow(10, floor(log10(length)));
    return power * (length >= 5 * power ? 5 : length >= 2 * power ? 2 : 1);
}

/* A disc of it, round where the camera looks, that fades toward its edge. */
static void draw_grid(const Desk *desk, const Plotter *plotter) {
    const Camera *camera = &plotter->camera;
    Vec3 look = quat_rotate(camera->orientation, VEC3_NOSE);
    double distance = fmax(fabs(camera->position.y - desk->level), 20) / fmax(fabs(look.y), 0.3);
    double pitch = round_length(distance / 3.5);
    Vec3 middle = vec3_add_scaled(camera->position, look, distance);
    middle.y = desk->level;
    double reach = GRID_LINES * pitch;
    for (int axis = 0; axis <= 2; axis += 2) {
        double first = round(vec3_get(middle, axis) / pitch) * pitch - vec3_get(middle, axis);
        for (int i = -GRID_LINES; i <= GRID_LINES; i++) {
            double share = fmin(fabs(first + i * pitch) / reach, 1);
            Vec3 from = vec3_add_scaled(middle, vec3_axis(axis), first + i * pitch);
            Vec3 half = vec3_scale(vec3_axis(2 - axis), reach * sqrt(1 - share * share));
            Color color = color_faded(COLOR_ACCENT, 0.26 * (1 - share));
            plot_line(plotter, from, vec3_add(from, half), 1, color, color_faded(color, 0));
            plot_line(plotter, from, vec3_sub(from, half), 1, color, color_faded(color, 0));
        }
    }
}

/* Down or up to the grid, since a picture alone does not tell height from distance. */
static void draw_stalk(const Desk *desk, const Plotter *plotter, Vec3 place, Color color) {
    Vec3 foot = {place.x, desk->level, place.z};
    Point point;
    if (fabs(place.y - foot.y) < plot_metres(plotter, place, 4)) {
        return;
    }
    draw_stroke(plotter, place, foot, 1, color);
    if (mark_project(&plotter->camera, plotter->canvas, foot, &point)) {
        canvas_circle(plotter->canvas, point, 2.5, 0, color);
    }
}

static void draw_entity(const Desk *desk, const Plotter *plotter, const ReplicaEntity *entity,
                        Names *names, Ui *ui) {
    const Design *design = replica_design(entity);
    Vec3 place = design ? replica_motion(entity).position : VEC3_ZERO;
    int64_t serial = (int64_t)replica_key(entity);
    Point at;
    if (!design || serial == desk->survey.selected ||
        !mark_project(&plotter->camera, ui->canvas, place, &at)) {
        return;
    }
    const char *title = lore_title(&desk->lore, entity);
    double size = clamp(mark_size(&plotter->camera, ui->canvas, place, design->radius), 9, 200);
    bool is_pointed = serial == desk->pointed.serial && !desk->grab.handle.kind;
    if (!title[0] && !is_pointed) {
        return;
    }
    Color color = is_pointed ? COLOR_ACCENT : color_faded(COLOR_QUIET, 0.55);
    draw_stalk(desk, plotter, place, color_faded(color, 0.7));
    if (is_pointed || size < 14) {
        canvas_circle(ui->canvas, at, size, is_pointed ? MARK_LINE : 1, color);
    }
    if (is_pointed || vec3_distance(place, plotter->camera.position) < NAMED_WITHIN) {
        mark_name(names, (Point){at.x, at.y - size - 12},
                  style_colored(STYLE_MARK, is_pointed ? COLOR_ACCENT : COLOR_TEXT),
                  title[0] ? title : design->name, ui);
    }
}

static bool is_lit(const Desk *desk, HandleKind kind, size_t waypoint) {
    Handle handle = desk->grab.handle.kind ? desk->grab.handle : desk->pointed;
    return handle.kind == kind && handle.waypoint == waypoint &&
           handle.serial == desk->survey.selected;
}

static void draw_knob(Canvas *canvas, Point at, double radius, bool lit, Color color) {
    canvas_circle(canvas, at, radius + (lit ? 2 : 0), 0, color_faded(COLOR_SHADE, 0.85));
    canvas_circle(canvas, at, radius + (lit ? 2 : 0), lit ? 2.2 : MARK_LINE,
                  lit ? COLOR_TEXT : color);
}

static void draw_chevron(Canvas *canvas, Point middle, double angle, double reach, Color color) {
    Point tip = point_along(middle, angle, reach);
    canvas_line(canvas, tip, point_along(tip, angle + 2.35, 4.5), MARK_LINE, color);
    canvas_line(canvas, tip, point_along(tip, angle - 2.35, 4.5), MARK_LINE, color);
}

static void draw_position(const Desk *desk, Point at, Vec3 place, Ui *ui) {
    char text[CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text, "%.0f, %.0f, %.0f", place.x, place.y, place.z);
    double rise = place.y - desk->level;
    if (fabs(rise) >= 0.5) {
        snprintf(text, sizeof text, "%.0f, %.0f, %.0f  ·  %.0f m %s", place.x, place.y, place.z,
                 fabs(rise), rise > 0 ? "up" : "down");
    }
    mark_note(ui, at, style_colored(STYLE_MARK, COLOR_QUIET), text);
}

static void draw_gizmo(const Desk *desk, const Plotter *plotter, const Gizmo *gizmo, Ui *ui) {
    const Camera *camera = &plotter->camera;
    Point middle;
    Point at;
    draw_stalk(desk, plotter, gizmo->middle, COLOR_ACCENT);
    if (!mark_project(camera, ui->canvas, gizmo->middle, &middle)) {
        mark_arrow(camera, ui->canvas, gizmo->middle, 0.2, 14, COLOR_ACCENT);
        return;
    }
    plot_ring(plotter, gizmo->middle, gizmo->radius, is_lit(desk, HANDLE_BODY, 0) ? 2.6 : MARK_LINE,
              COLOR_ACCENT);
    if (desk->tool != TOOL_SELECT) {
        return;
    }
    plot_line(plotter, gizmo->middle, gizmo->top, MARK_LINE, color_faded(COLOR_GOOD, 0.05),
              COLOR_GOOD);
    plot_line(plotter, gizmo->middle, gizmo->nose, MARK_LINE, color_faded(COLOR_ACCENT, 0.05),
              COLOR_ACCENT);
    if (mark_project(camera, ui->canvas, gizmo->nose, &at)) {
        draw_knob(ui->canvas, at, 9, is_lit(desk, HANDLE_NOSE, 0), COLOR_ACCENT);
        draw_chevron(ui->canvas, at, atan2(at.y - middle.y, at.x - middle.x), 2.5, COLOR_ACCENT);
    }
    if (mark_project(camera, ui->canvas, gizmo->top, &at)) {
        draw_knob(ui->canvas, at, 9, is_lit(desk, HANDLE_HEIGHT, 0), COLOR_GOOD);
        draw_chevron(ui->canvas, at, PI / 2, 5, COLOR_GOOD);
        draw_chevron(ui->canvas, at, -PI / 2, 5, COLOR_GOOD);
        mark_label(ui, (Point){at.x, at.y - 24}, 260, style_colored(STYLE_MARK, COLOR_ACCENT),
                   desk_title(desk));
    }
}

static Vec3 waypoint_at(const Desk *desk, size_t index) {
    const Handle *held = &desk->grab.handle;
    return held->kind == HANDLE_WAYPOINT && held->waypoint == index
               ? held->place
               : value_vector(json_array_get(route_points(desk), index));
}

static void draw_waypoint(const Desk *desk, const Plotter *plotter, size_t index, Color color,
                          Ui *ui) {
    Point at;
    draw_stalk(desk, plotter, waypoint_at(desk, index), color_faded(color, 0.6));
    if (mark_project(&plotter->camera, ui->canvas, waypoint_at(desk, index), &at)) {
        draw_knob(ui->canvas, at, 10, is_lit(desk, HANDLE_WAYPOINT, index), color);
        canvas_text(ui->canvas, at, (TextStyle){11, FONT_BOLD, color, ALIGN_CENTER},
                    serial_word((int64_t)index + 1).text);
    }
}

/* What is behind it is faint. Returns where the route ends. */
static Vec3 draw_route(const Desk *desk, const Plotter *plotter, Vec3 start, Ui *ui) {
    size_t count = json_array_size(route_points(desk));
    if (count == 0) {
        return start;
    }
    const RouteKind *kind = route_kind(desk);
    size_t passed = (size_t)json_integer_value(survey_value(&desk->survey, kind->passed));
    Color faint = color_faded(COLOR_TARGET, 0.4);
    for (size_t i = 1; i < count; i++) {
        draw_stroke(plotter, waypoint_at(desk, i - 1), waypoint_at(desk, i), MARK_LINE,
                    i > passed ? COLOR_TARGET : faint);
    }
    if (passed < count) {
        plot_line(plotter, start, waypoint_at(desk, passed), MARK_LINE, faint, COLOR_TARGET);
    }
    if (json_is_true(survey_value(&desk->survey, kind->loop))) {
        draw_stroke(plotter, waypoint_at(desk, count - 1), waypoint_at(desk, 0), MARK_LINE, faint);
    }
    for (size_t i = 0; i < count; i++) {
        draw_waypoint(desk, plotter, i, i < passed ? color_faded(COLOR_TARGET, 0.55) : COLOR_TARGET,
                      ui);
    }
    return waypoint_at(desk, count - 1);
}

static void draw_spot(const Desk *desk, const Plotter *plotter, Vec3 route_end, Ui *ui) {
    Vec3 spot = handling_spot(desk, plotter);
    Color color = desk->tool == TOOL_ROUTE ? COLOR_TARGET : COLOR_GOOD;
    plot_ring(plotter, spot, plot_metres(plotter, spot, desk->tool == TOOL_ROUTE ? 12 : 26),
              MARK_LINE, color);
    draw_stalk(desk, plotter, spot, color);
    draw_position(desk, (Point){desk->aim.x, desk->aim.y + 38}, spot, ui);
    if (desk->tool == TOOL_ROUTE) {
        draw_stroke(plotter, route_end, spot, 1, color_faded(color, 0.6));
    } else {
        mark_note(ui, (Point){desk->aim.x, desk->aim.y - 32}, style_colored(STYLE_MARK, color),
                  desk->template);
    }
}

void overlay_draw(const Desk *desk, Ui *ui) {
    const Replica *replica = desk->app->link.replica;
    Plotter plotter = {desk->flyer.camera, ui->canvas};
    draw_grid(desk, &plotter);
    Names names = {0};
    for (size_t i = 0; i < replica_count(replica); i++) {
        draw_entity(desk, &plotter, replica_at(replica, i), &names, ui);
    }
    Gizmo gizmo;
    Vec3 route_end = VEC3_ZERO;
    if (handling_gizmo(desk, &plotter, &gizmo)) {
        route_end = draw_route(desk, &plotter, gizmo.middle, ui);
        draw_gizmo(desk, &plotter, &gizmo, ui);
    }
    const Grab *grab = &desk->grab;
    if (grab->has_moved && grab->handle.kind != HANDLE_NOSE) {
        draw_position(desk, (Point){desk->aim.x, desk->aim.y + 38}, grab->handle.place, ui);
    }
    if (desk->tool != TOOL_SELECT && desk->aims_at_world && !desk->pointed.kind &&
        !grab->handle.kind) {
        draw_spot(desk, &plotter, route_end, ui);
    }
    if (desk->app->bindings.hardware.last_used == FAMILY_PAD && desk->aims_at_world) {
        canvas_circle(ui->canvas, desk->aim, 4, MARK_LINE, COLOR_TEXT);
    }
}
