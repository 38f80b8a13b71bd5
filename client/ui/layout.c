/* Columns, panels, and what only stands in them to be read. */
#include <stdio.h>
#include <string.h>

#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double COLUMN_WIDTH = 340;

Box ui_next_row(Ui *ui, double height) {
    Box row = {ui->column.x, ui->column.y, ui->column.width, height};
    ui->column.y += height;
    return row;
}

Box ui_next_field(Ui *ui, const char *name) {
    canvas_text(ui->canvas, row_start(ui_next_row(ui, UI_FIELD_NAME_HEIGHT), 0), STYLE_CAPTION,
                name);
    Box box = ui_next_row(ui, UI_FIELD_HEIGHT);
    ui_space(ui, 8);
    return box;
}

Point row_start(Box row, double inset) {
    return (Point){row.x + inset, row.y + row.height / 2};
}

void ui_space(Ui *ui, double height) {
    ui->column.y += height;
}

double ui_room(const Ui *ui) {
    return ui->page.y + ui->page.height - ui->column.y;
}

/* Even under the column, and then eased away so that it has no edge. */
static void shade_left(Canvas *canvas, double edge) {
    enum { STEPS = 12 };
    static const double darkest = 0.84;
    double step = round(28 * canvas->scale) / canvas->scale;
    edge = round(edge * canvas->scale) / canvas->scale; /* or the strips' seams would show */
    canvas_fill(canvas, (Box){0, -2, edge, canvas->height + 4}, 0,
                color_faded(COLOR_SHADE, darkest));
    for (int i = 0; i < STEPS; i++) {
        canvas_gradient(canvas, (Box){edge + i * step, -2, step, canvas->height + 4},
                        color_faded(COLOR_SHADE, darkest * (1 + cos(PI * i / STEPS)) / 2),
                        color_faded(COLOR_SHADE, darkest * (1 + cos(PI * (i + 1) / STEPS)) / 2));
    }
}

void ui_wide_column(Ui *ui, const char *title, double width) {
    ui->column = (Box){ui->page.x, ui->page.y, fmin(width, ui->page.width), 0};
    /* A narrow column's words seldom reach its right edge. */
    shade_left(ui->canvas, ui->column.x + ui->column.width - (width > COLUMN_WIDTH ? 20 : 110));
    ui_text_within(ui, row_start(ui_next_row(ui, 56), 0), ui->page.width, STYLE_TITLE, title);
    canvas_fill(ui->canvas, (Box){ui->column.x, ui->column.y + 4, 44, 2}, 0, COLOR_ACCENT);
    ui_space(ui, 24);
}

void ui_side_column(Ui *ui, const char *title) {
    ui_wide_column(ui, title, COLUMN_WIDTH);
}

void ui_footnote(Ui *ui, const char *text) {
    ui_text_within(ui, (Point){ui->page.x, ui->canvas->height - 30}, ui->page.width, STYLE_NOTE,
                   text);
}

void ui_hide_labels(Ui *ui, Box box) {
    for (size_t i = ui->canvas->labels.count; i-- > 0;) {
        Label *label = &ui->canvas->labels.items[i];
        double width =
            ui->display->text_width(ui->display, label->text, label->style, ui->canvas->scale);
        double left = label->at.x - width * (double)label->style.align / 2;
        double reach = label->style.size / 2;
        if (left < box.x + box.width && left + width > box.x && label->at.y + reach > box.y &&
            label->at.y - reach < box.y + box.height) {
            *label = ui->canvas->labels.items[--ui->canvas->labels.count];
        }
    }
}

void ui_backing(Ui *ui, Box box) {
    canvas_fill(ui->canvas, (Box){box.x - 12, box.y - 8, box.width + 24, box.height + 14}, 6,
                COLOR_BACKING);
}

UiPanel ui_panel_begin(Ui *ui, double top, double width) {
    UiPanel panel = {ui->column, top, ui->canvas->plates.count};
    double left = ui->column.x + ui->column.width + 32 + UI_PANEL_PADDING;
    double room = ui->page.x + ui->page.width - UI_PANEL_PADDING - left;
    ui->column = (Box){left, top + UI_PANEL_PADDING - 6, fmin(width, room), 0};
    return panel;
}

void ui_panel_end(Ui *ui, UiPanel panel) {
    Box box = {ui->column.x - UI_PANEL_PADDING, panel.top, ui->column.width + 2 * UI_PANEL_PADDING,
               ui->column.y + UI_PANEL_PADDING - 6 - panel.top};
    canvas_fill_beneath(ui->canvas, panel.plates, box, 6, COLOR_BACKING);
    ui->column = panel.first_column;
}

void ui_paragraph(Ui *ui, TextStyle style, const char *text) {
    while (*text) {
        char line[CANVAS_TEXT_SIZE];
        size_t length = ui_line_length(ui, style, ui->column.width, text);
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        canvas_text(ui->canvas, row_start(ui_next_row(ui, style.size * 1.5), 0), style, line);
        text += length + strspn(text + length, " ");
    }
}

double ui_paragraph_height(const Ui *ui, TextStyle style, double width, const char *text) {
    double height = 0;
    while (*text) {
        size_t length = ui_line_length(ui, style, width, text);
        text += length + strspn(text + length, " ");
        height += style.size * 1.5;
    }
    return height;
}

void ui_heading(Ui *ui, const char *text) {
    ui_space(ui, 8);
    Box row = ui_next_row(ui, 28);
    canvas_text(ui->canvas, row_start(row, UI_INSET), style_colored(STYLE_CAPTION, COLOR_ACCENT),
                text);
}

void ui_figure(Ui *ui, const char *name, const char *value) {
    Box row = ui_next_row(ui, 28);
    canvas_text(ui->canvas, row_start(row, 0), style_colored(STYLE_BODY, COLOR_QUIET), name);
    canvas_text(ui->canvas, row_start(row, row.width), style_aligned(STYLE_BODY, ALIGN_RIGHT),
                value);
    canvas_fill(ui->canvas, (Box){row.x, row.y + row.height, row.width, 1}, 0,
                color_faded(COLOR_QUIET, 0.14));
}

void ui_progress(Ui *ui, double share) {
    Box row = ui_next_row(ui, 24);
    canvas_bar(ui->canvas, (Box){row.x, row.y + 10, row.width, 4}, share, COLOR_ACCENT);
}
