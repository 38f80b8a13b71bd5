#include "client/screens/bulletin.h"

#include <string.h>

#include "client/ui/marks.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

static const double WIDEST = 520;
static const double HUD_SIDE = 340; /* taken at each side by objectives and scores */
static const double LEAST_SECONDS = 8;
static const double BYTES_READ_A_SECOND = 20;
static const double COUNTDOWN_SECONDS = 2; /* the next comes after one */

#define STYLE_COUNTDOWN ((TextStyle){17, FONT_BOLD, COLOR_ACCENT, ALIGN_LEFT})

bool bulletin_take(Bulletin *bulletin, const SessionNotice *notice, double now) {
    if (!text_equal(notice->kind, "countdown")) {
        return false;
    }
    bulletin->countdown = *notice;
    bulletin->countdown_until = now + COUNTDOWN_SECONDS;
    return true;
}

const char *bulletin_countdown(const Bulletin *bulletin, double now) {
    return now < bulletin->countdown_until ? bulletin->countdown.text : NULL;
}

static bool has_message(const Link *link) {
    return link->motd && link->motd->count;
}

static double reading_seconds(const Motd *motd) {
    size_t bytes = 0;
    for (size_t i = 0; i < motd->count; i++) {
        bytes += strlen(motd->lines[i]);
    }
    return LEAST_SECONDS + (double)bytes / BYTES_READ_A_SECOND;
}

static void write_message(const Link *link, Ui *ui) {
    ui_paragraph(ui, (TextStyle){15, FONT_BOLD, COLOR_ACCENT, ALIGN_LEFT}, link->server_name);
    for (size_t i = 0; i < link->motd->count; i++) {
        ui_paragraph(ui, STYLE_BODY, link->motd->lines[i]);
        ui_space(ui, link->motd->lines[i][0] ? 0 : 8);
    }
}

static double message_width(const Link *link, const Ui *ui) {
    double width = ui_text_width(ui, STYLE_ITEM, link->server_name);
    for (size_t i = 0; i < link->motd->count; i++) {
        width = fmax(width, ui_text_width(ui, STYLE_BODY, link->motd->lines[i]) + 1);
    }
    return fmin(width, WIDEST);
}

/* It takes no key, since the ship is already in harm's way. */
static double draw_card(const Link *link, double top, Ui *ui) {
    double room = fmax(ui->canvas->width - 2 * (HUD_SIDE + UI_PANEL_PADDING), 300);
    double width = fmin(message_width(link, ui), room);
    size_t labels = ui->canvas->labels.count;
    UiPanel panel = ui_panel_begin(ui, top, width);
    ui->column.x = (ui->canvas->width - width) / 2;
    ui->column.width = width;
    Box column = ui->column;
    write_message(link, ui);
    /* Text is drawn over all plates, so the markers' names must go: measure, clear, and write. */
    ui->canvas->labels.count = labels;
    double foot = ui->column.y + UI_PANEL_PADDING;
    ui_hide_labels(
        ui, (Box){column.x - UI_PANEL_PADDING, top, width + 2 * UI_PANEL_PADDING, foot - top});
    ui->column = column;
    write_message(link, ui);
    ui_panel_end(ui, panel);
    return foot;
}

double bulletin_draw(const Bulletin *bulletin, const App *app, double top, Ui *ui) {
    const char *countdown = bulletin_countdown(bulletin, app->now);
    if (countdown) {
        mark_note(ui, (Point){ui->canvas->width / 2, top + 22},
                  style_aligned(STYLE_COUNTDOWN, ALIGN_CENTER), countdown);
        top += 34;
    }
    bool is_unread =
        has_message(&app->link) && bulletin->shown_for < reading_seconds(app->link.motd);
    return is_unread ? draw_card(&app->link, top + 8, ui) : top;
}

void bulletin_draw_panel(const Link *link, double top, Ui *ui) {
    if (has_message(link)) {
        UiPanel panel = ui_panel_begin(ui, top, message_width(link, ui));
        write_message(link, ui);
        ui_panel_end(ui, panel);
    }
}

void bulletin_draw_footer(const char *countdown, Ui *ui) {
    ui_text_within(ui, (Point){ui->page.x, ui->canvas->height - 30}, ui->page.width,
                   STYLE_COUNTDOWN, countdown);
}
