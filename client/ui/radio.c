#include "client/ui/radio.h"

#include <string.h>

#include "client/ui/text_fit.h"

static const double LEAST_SECONDS = 5;
static const double BYTES_READ_A_SECOND = 14;

void radio_add(Radio *radio, const SessionNotice *notice) {
    memmove(radio->lines, radio->lines + 1, (RADIO_LINES - 1) * sizeof *radio->lines);
    radio->lines[RADIO_LINES - 1].notice = *notice;
    radio->lines[RADIO_LINES - 1].seconds_left =
        LEAST_SECONDS + (double)strlen(notice->text) / BYTES_READ_A_SECOND;
}

void radio_age(Radio *radio, double seconds) {
    for (size_t i = 0; i < RADIO_LINES; i++) {
        radio->lines[i].seconds_left = fmax(radio->lines[i].seconds_left - seconds, 0);
    }
}

static void draw_line(const SessionNotice *notice, double strength, const Keyboard *keyboard,
                      Ui *ui) {
    Box box = {ui->column.x - 12, ui->column.y, ui->column.width + 24, 0};
    size_t beneath = ui->canvas->plates.count;
    Color color = color_faded(COLOR_GOOD, strength);
    ui_text_within(ui, (Point){ui->column.x, box.y + 14}, ui->column.width,
                   style_colored(STYLE_CAPTION, color), notice->from);
    ui_space(ui, 21);
    keyed_paragraph(ui, keyboard, style_colored(STYLE_NOTE, color_faded(COLOR_TEXT, strength)),
                    notice->text);
    box.height = ui->column.y + 6 - box.y;
    canvas_fill_beneath(ui->canvas, beneath, box, 4, color_faded(COLOR_BACKING, strength));
    canvas_fill(ui->canvas, (Box){box.x, box.y, 2, box.height}, 0, color);
    ui_space(ui, 11);
}

void radio_draw(const Radio *radio, const Keyboard *keyboard, double foot, Ui *ui) {
    bool is_first = true;
    for (size_t i = RADIO_LINES; i-- > 0 && (is_first || ui->column.y < foot);) {
        if (radio->lines[i].seconds_left > 0) {
            draw_line(&radio->lines[i].notice, fmin(radio->lines[i].seconds_left, 1), keyboard, ui);
            is_first = false;
        }
    }
}
