#include "client/master/plotting.h"

static const double EDGE_ON = 0.06;  /* the sine of the flattest look at a level that is of use */
static const double FARTHEST = 20;   /* times as far as the place that a plane goes through */
static const double NEAREST = 0.01;  /* metres */
static const double UNBOUNDED = 2e4; /* metres that are never too far */

static double focal_length(const Plotter *plotter) {
    return plotter->canvas->height / 2 / plotter->camera.slope;
}

Vec3 plot_ray(const Plotter *plotter, Point point) {
    Vec3 seen = {point.x - plotter->canvas->width / 2, plotter->canvas->height / 2 - point.y,
                 -focal_length(plotter)};
    return vec3_unit(quat_rotate(plotter->camera.orientation, seen));
}

bool plot_onto_plane(const Plotter *plotter, Point point, Vec3 through, Vec3 normal, Vec3 *place) {
    Vec3 ray = plot_ray(plotter, point);
    Vec3 offset = vec3_sub(through, plotter->camera.position);
    double distance = vec3_dot(offset, normal) / vec3_dot(ray, normal);
    if (!(distance > 0 && distance < fmax(FARTHEST * vec3_length(offset), UNBOUNDED))) {
        return false;
    }
    *place = vec3_add_scaled(plotter->camera.position, ray, distance);
    return true;
}

static bool plot_onto_wall(const Plotter *plotter, Point point, Vec3 through, Vec3 *place) {
    Vec3 normal = vec3_sub(through, plotter->camera.position);
    normal.y = 0;
    return plot_onto_plane(plotter, point, through, vec3_unit(normal), place);
}

bool plot_onto_level(const Plotter *plotter, Point point, Vec3 through, Vec3 *place) {
    if (fabs(vec3_unit(vec3_sub(through, plotter->camera.position)).y) > EDGE_ON) {
        return plot_onto_plane(plotter, point, through, VEC3_UP, place);
    }
    if (!plot_onto_wall(plotter, point, through, place)) {
        return false;
    }
    place->y = through.y;
    return true;
}

bool plot_onto_upright(const Plotter *plotter, Point point, Vec3 through, Vec3 *place) {
    if (!plot_onto_wall(plotter, point, through, place)) {
        return false;
    }
    *place = vec3_of(through.x, place->y, through.z);
    return true;
}

double plot_metres(const Plotter *plotter, Vec3 place, double units) {
    return units * vec3_distance(place, plotter->camera.position) / focal_length(plotter);
}

/* Narrows a span of a line to where a measure, linear along it, is not negative. */
static void narrow(double span[2], double at_start, double at_end) {
    if (at_start < 0 && at_end < 0) {
        span[1] = -1;
    } else if (at_start < 0) {
        span[0] = fmax(span[0], at_start / (at_start - at_end));
    } else if (at_end < 0) {
        span[1] = fmin(span[1], at_start / (at_start - at_end));
    }
}

static Point point_of(const Plotter *plotter, Vec3 seen) {
    double scale = focal_length(plotter) / -seen.z;
    return (Point){plotter->canvas->width / 2 + seen.x * scale,
                   plotter->canvas->height / 2 - seen.y * scale};
}

void plot_line(const Plotter *plotter, Vec3 from, Vec3 to, double width, Color start, Color end) {
    Canvas *canvas = plotter->canvas;
    Vec3 a = camera_relative(&plotter->camera, from);
    Vec3 b = camera_relative(&plotter->camera, to);
    double tall = plotter->camera.slope;
    double wide = tall * canvas->width / canvas->height;
    double span[2] = {0, 1};
    narrow(span, -a.z - NEAREST, -b.z - NEAREST);
    for (int side = -1; side <= 1; side += 2) {
        narrow(span, side * a.x - a.z * wide, side * b.x - b.z * wide);
        narrow(span, side * a.y - a.z * tall, side * b.y - b.z * tall);
    }
    if (span[0] >= span[1]) {
        return;
    }
    size_t plate = canvas->plates.count;
    canvas_line(canvas, point_of(plotter, vec3_lerp(a, b, span[0])),
                point_of(plotter, vec3_lerp(a, b, span[1])), width, start);
    if (plate < canvas->plates.count) {
        canvas->plates.items[plate].color = color_mixed(start, end, span[0]);
        canvas->plates.items[plate].end_color = color_mixed(start, end, span[1]);
    }
}

void plot_ring(const Plotter *plotter, Vec3 middle, double radius, double width, Color color) {
    enum { SIDES = 40 };
    Vec3 last = vec3_add(middle, vec3_of(radius, 0, 0));
    for (int i = 1; i <= SIDES; i++) {
        double angle = 2 * PI * i / SIDES;
        Vec3 next = vec3_add_scaled(middle, vec3_of(cos(angle), 0, sin(angle)), radius);
        plot_line(plotter, last, next, width, color, color);
        last = next;
    }
}
