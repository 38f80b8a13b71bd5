/* The bar along the top: the clock, undoing, saving and leaving. */
#include <stdio.h>

#include "client/master/panes.h"
#include "client/screens/screens.h"

static const double TITLE_WIDTH = 246;

static bool next_button(Ui *ui, double *x, double width, const char *label, bool is_on) {
    Box box = {*x, ui->page.y, width, PANE_BUTTON_HEIGHT};
    *x += width + PANE_GAP;
    return pane_button(ui, box, label, is_on);
}

static void present_clock(Desk *desk, double x, Ui *ui) {
    const Link *link = &desk->app->link;
    if (next_button(ui, &x, 76, link->paused ? "Resume" : "Pause", link->paused)) {
        desk_toggle_pause(desk);
    }
    if (next_button(ui, &x, 54, "Step", false)) {
        desk_step(desk);
    }
    x += 8;
    if (next_button(ui, &x, 28, "−", false)) {
        desk_change_speed(desk, false);
    }
    char text[CANVAS_TEXT_SIZE];
    double middle = ui->page.y + PANE_BUTTON_HEIGHT / 2.0;
    snprintf(text, sizeof text, "%s×", number_word(link->clock.speed, 3).text);
    TextStyle style =
        style_colored(STYLE_SMALL, link->clock.speed == 1 ? COLOR_TEXT : COLOR_TARGET);
    canvas_text(ui->canvas, (Point){x + 17, middle}, style_aligned(style, ALIGN_CENTER), text);
    x += 40;
    if (next_button(ui, &x, 28, "+", false)) {
        desk_change_speed(desk, true);
    }
    snprintf(text, sizeof text, "Paused at %.2f s", replica_time(link->replica));
    canvas_text(ui->canvas, (Point){x + 8, middle},
                style_colored(STYLE_NOTE, link->paused ? COLOR_TARGET : COLOR_QUIET),
                link->paused ? text : "Running");
}

void toolbar_present(Desk *desk, Ui *ui) {
    Box bar = desk->panes[PANE_TOOLBAR].box;
    canvas_fill(ui->canvas, (Box){0, bar.height, bar.width, 1}, 0,
                color_faded(desk->app->link.paused ? COLOR_TARGET : COLOR_ACCENT, 0.6));
    canvas_text(ui->canvas, row_start(ui->page, 10),
                (TextStyle){24, FONT_TITLE, COLOR_TEXT, ALIGN_LEFT}, "Game master");
    present_clock(desk, bar.x + TITLE_WIDTH + 10, ui);
    double x = bar.width - 382;
    if (next_button(ui, &x, 58, "Undo", false)) {
        desk_undo(desk);
    }
    if (next_button(ui, &x, 96, "Save scene", desk->saving.is_open)) {
        save_form_open(desk);
    }
    if (next_button(ui, &x, 74, "Console", false)) {
        desk->wanted = (Transition){SCREEN_PUSH, console_screen()};
    }
    if (next_button(ui, &x, 56, "Keys", false)) {
        desk->shows_keys = true;
        desk->navigated = PANE_NONE;
    }
    if (next_button(ui, &x, 64, "Leave", false)) {
        desk->wanted = (Transition){SCREEN_POP, NULL};
    }
}
