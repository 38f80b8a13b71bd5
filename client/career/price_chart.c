#include <stdio.h>

#include "client/career/market.h"

static const double SCALE_WIDTH = 44, AXIS_HEIGHT = 18;

typedef struct {
    Box box;
    double least, most;
} Plot;

static double height_of(const Plot *plot, double price) {
    double share = (price - plot->least) / (plot->most - plot->least);
    return plot->box.y + plot->box.height * (1 - share);
}

static Plot plot_for(Box box, const double *prices, size_t count, double usual) {
    Plot plot = {{box.x, box.y, box.width - SCALE_WIDTH, box.height - AXIS_HEIGHT}, usual, usual};
    for (size_t i = 0; i < count; i++) {
        plot.least = fmin(plot.least, prices[i]);
        plot.most = fmax(plot.most, prices[i]);
    }
    double margin = fmax((plot.most - plot.least) * 0.15, fmax(usual * 0.05, 1));
    plot.least = fmax(plot.least - margin, 0);
    plot.most += margin;
    return plot;
}

static void draw_mark(Ui *ui, const Plot *plot, double price, double y, Color color) {
    char text[32];
    snprintf(text, sizeof text, "%.0f", price);
    canvas_text(ui->canvas, (Point){plot->box.x + plot->box.width + 8, y},
                style_colored(STYLE_NOTE, color), text);
}

static void draw_scale(Ui *ui, const Plot *plot, double usual, size_t days) {
    const Box *box = &plot->box;
    double foot = box->y + box->height;
    double y = height_of(plot, usual);
    canvas_fill(ui->canvas, *box, 3, color_faded(COLOR_QUIET, 0.06));
    for (int dash = 0; dash < (int)(box->width / 10); dash++) {
        canvas_fill(ui->canvas, (Box){box->x + dash * 10, y, 5, 1}, 0,
                    color_faded(COLOR_QUIET, 0.6));
    }
    draw_mark(ui, plot, usual, y, COLOR_TEXT);
    if (y - box->y > 24) {
        draw_mark(ui, plot, plot->most, box->y + 6, COLOR_QUIET);
    }
    if (foot - y > 24) {
        draw_mark(ui, plot, plot->least, foot - 6, COLOR_QUIET);
    }
    char text[32];
    snprintf(text, sizeof text, "%zu %s ago", days, days == 1 ? "day" : "days");
    canvas_text(ui->canvas, (Point){box->x, foot + 11}, STYLE_NOTE, text);
    canvas_text(ui->canvas, (Point){box->x + box->width / 2, foot + 11},
                style_aligned(STYLE_NOTE, ALIGN_CENTER), "Dashes: the usual price");
    canvas_text(ui->canvas, (Point){box->x + box->width, foot + 11},
                style_aligned(STYLE_NOTE, ALIGN_RIGHT), "Now");
}

void price_chart_draw(Ui *ui, Box box, const double *prices, size_t count, double usual) {
    if (count < 2) {
        return;
    }
    Plot plot = plot_for(box, prices, count, usual);
    draw_scale(ui, &plot, usual, count - 1);
    double foot = plot.box.y + plot.box.height;
    Point last = {plot.box.x, height_of(&plot, prices[0])};
    for (size_t i = 1; i < count; i++) {
        Point next = {plot.box.x + plot.box.width * (double)i / (double)(count - 1),
                      height_of(&plot, prices[i])};
        const Point beneath[] = {last, next, {next.x, foot}, {last.x, foot}};
        canvas_polygon(ui->canvas, beneath, COUNT_OF(beneath), color_faded(COLOR_ACCENT, 0.13));
        canvas_line(ui->canvas, last, next, 2, COLOR_ACCENT);
        last = next;
    }
    canvas_circle(ui->canvas, last, 4, 0, COLOR_TEXT);
}
