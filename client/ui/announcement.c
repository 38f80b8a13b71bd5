#include "client/ui/announcement.h"

#include <string.h>

#include "common/text.h"

static const double LEAST_SECONDS = 8;
static const double LETTERS_A_SECOND = 20;
static const double WIDTH = 480;
static const double TOP = 76; /* under the HUD's top line, and the tabs of a career */

void announcements_listen(Announcements *announcements, const Link *link, double now) {
    enum { LAST = MAX_ANNOUNCEMENTS - 1 };
    for (size_t i = 0; i < link->notice_count; i++) {
        const SessionNotice *notice = &link->notices[i];
        if (text_equal(notice->kind, "admin") || text_equal(notice->kind, "server")) {
            memmove(announcements->items, announcements->items + 1,
                    LAST * sizeof *announcements->items);
            announcements->items[LAST].notice = *notice;
            announcements->items[LAST].until =
                now + LEAST_SECONDS + (double)strlen(notice->text) / LETTERS_A_SECOND;
        }
    }
}

bool announcements_are_showing(const Announcements *announcements, double now) {
    for (size_t i = 0; i < MAX_ANNOUNCEMENTS; i++) {
        if (now < announcements->items[i].until) {
            return true;
        }
    }
    return false;
}

/* Returns its height. */
static double draw_card(const SessionNotice *notice, double top, Ui *ui) {
    const char *caption = text_equal(notice->kind, "admin") ? "FROM AN ADMIN" : "FROM THE SERVER";
    const char *text = notice->text;
    double inner = WIDTH - 2 * UI_INSET;
    Box card = {round((ui->canvas->width - WIDTH) / 2), top, WIDTH,
                ui_paragraph_height(ui, STYLE_CAPTION, inner, caption) +
                    ui_paragraph_height(ui, STYLE_ROW, inner, text) + 18};
    canvas_fill(ui->canvas, card, 6, COLOR_SHADE);
    canvas_outline(ui->canvas, card, 6, COLOR_TARGET);
    ui->column = (Box){card.x + UI_INSET, card.y + 9, inner, card.height};
    ui_paragraph(ui, style_colored(STYLE_CAPTION, COLOR_TARGET), caption);
    ui_paragraph(ui, STYLE_ROW, text);
    return card.height;
}

void announcements_draw(const Announcements *announcements, double now, Ui *ui) {
    double top = TOP;
    for (size_t i = 0; i < MAX_ANNOUNCEMENTS; i++) {
        if (now < announcements->items[i].until) {
            top += draw_card(&announcements->items[i].notice, top, ui) + 6;
        }
    }
}
