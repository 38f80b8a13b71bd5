#include "client/ui/axis_plot.h"

#include <math.h>

#include "client/ui/theme.h"

enum { SEGMENTS = 100, GRID = 4 };

static const double INSET = 8;

typedef struct {
    Box box;
    double least_position, least_push;
} Plot;

static Point point_at(const Plot *plot, double position, double push) {
    double across = (position - plot->least_position) / (1 - plot->least_position);
    double up = (push - plot->least_push) / (1 - plot->least_push);
    return (Point){plot->box.x + across * plot->box.width,
                   plot->box.y + (1 - up) * plot->box.height};
}

static void draw_grid(Canvas *canvas, const Plot *plot) {
    Box box = plot->box;
    Color faint = color_faded(COLOR_QUIET, 0.14);
    for (int i = 0; i <= GRID; i++) {
        canvas_fill(canvas, (Box){box.x + box.width * i / GRID - 0.5, box.y, 1, box.height}, 0,
                    faint);
        canvas_fill(canvas, (Box){box.x, box.y + box.height * i / GRID - 0.5, box.width, 1}, 0,
                    faint);
    }
    canvas_line(canvas, point_at(plot, plot->least_position, 0), point_at(plot, 1, 0), 1,
                color_faded(COLOR_QUIET, 0.45));
}

void axis_plot_draw(Canvas *canvas, Box box, const AxisShape *shape, bool is_whole,
                    double position) {
    Plot plot = {{box.x + INSET, box.y + INSET, box.width - 2 * INSET, box.height - 2 * INSET},
                 is_whole ? -1 : 0,
                 shape->one_way ? 0 : -1};
    draw_grid(canvas, &plot);
    double step = (1 - plot.least_position) / SEGMENTS;
    for (int i = 0; i < SEGMENTS; i++) {
        double from = plot.least_position + i * step;
        double start = axis_push(shape, from);
        double end = axis_push(shape, from + step);
        canvas_line(canvas, point_at(&plot, from, start), point_at(&plot, from + step, end), 2.5,
                    start == 0 && end == 0 ? COLOR_QUIET : COLOR_ACCENT);
    }
    if (!isnan(position)) {
        canvas_line(canvas, point_at(&plot, position, plot.least_push),
                    point_at(&plot, position, 1), 1, color_faded(COLOR_TARGET, 0.5));
        canvas_circle(canvas, point_at(&plot, position, axis_push(shape, position)), 6, 0,
                      COLOR_TARGET);
    }
}
