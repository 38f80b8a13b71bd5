#include "client/ui/link_graph.h"

#include <stdio.h>
#include <string.h>

static const double SAMPLE_SECONDS = 0.25;
static const double ROW_HEIGHT = 44;
static const double PLOT_HEIGHT = 20;

static const struct {
    const char *name;
    const char *unit;
    double least_top; /* so that noise does not fill the plot */
    double bad;       /* above which a bar is red */
} measures[LINK_MEASURES] = {
    {"PING", "ms", 100, 250},
    {"LOSS", "%", 10, 15},
    {"RATE", "kbit/s", 100, INFINITY},
    {"DELAY", "ms", 150, 250},
};

void link_graph_record(LinkGraph *graph, const SessionStats *stats, double now) {
    if (now < graph->next_sample) {
        return;
    }
    graph->next_sample = fmax(graph->next_sample, now - SAMPLE_SECONDS) + SAMPLE_SECONDS;
    const double latest[LINK_MEASURES] = {stats->round_trip * 1000, stats->loss * 100,
                                          stats->bits_per_second / 1000, stats->delay * 1000};
    for (size_t i = 0; i < LINK_MEASURES; i++) {
        double *samples = graph->samples[i];
        memmove(samples, samples + 1, (LINK_SAMPLES - 1) * sizeof *samples);
        samples[LINK_SAMPLES - 1] = latest[i];
    }
}

static void draw_plot(const double *samples, size_t measure, Box box, Canvas *canvas) {
    double top = measures[measure].least_top;
    for (size_t i = 0; i < LINK_SAMPLES; i++) {
        top = fmax(top, samples[i]);
    }
    double step = box.width / LINK_SAMPLES;
    for (size_t i = 0; i < LINK_SAMPLES; i++) {
        double height = fmax(box.height * samples[i] / top, 1);
        Color color = samples[i] > measures[measure].bad ? COLOR_DANGER : COLOR_ACCENT;
        Box bar = {box.x + (double)i * step, box.y + box.height - height, step - 1, height};
        canvas_fill(canvas, bar, 0, color_faded(color, 0.8));
    }
}

void link_graph_draw(const LinkGraph *graph, double foot, Ui *ui) {
    Canvas *canvas = ui->canvas;
    double height = LINK_MEASURES * ROW_HEIGHT;
    Box box = {canvas->width - HUD_MARGIN - HUD_PANEL_WIDTH, foot - height, HUD_PANEL_WIDTH,
               height};
    ui_backing(ui, box);
    for (size_t i = 0; i < LINK_MEASURES; i++) {
        double y = box.y + (double)i * ROW_HEIGHT;
        char value[48];
        snprintf(value, sizeof value, "%.0f %s", graph->samples[i][LINK_SAMPLES - 1],
                 measures[i].unit);
        canvas_text(canvas, (Point){box.x, y + 8}, STYLE_CAPTION, measures[i].name);
        canvas_text(canvas, (Point){box.x + box.width, y + 8},
                    (TextStyle){13, FONT_REGULAR, COLOR_TEXT, ALIGN_RIGHT}, value);
        draw_plot(graph->samples[i], i, (Box){box.x, y + 18, box.width, PLOT_HEIGHT}, canvas);
    }
}
