#include "client/screens/bulletin.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/marks.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

enum { PAGE_ROWS = 6 };

static const double PAGE_SECONDS = 14;
static const double ROW_HEIGHT = 20;
static const double CARD_WIDTH = 340;
static const double PANEL_WIDTH = 520;
static const double COUNTDOWN_SECONDS = 2; /* the next comes after one */

#define STYLE_NAME ((TextStyle){15, FONT_BOLD, COLOR_ACCENT, ALIGN_LEFT})
#define STYLE_CARD ((TextStyle){14, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT})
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

/* A message's lines as the card wraps them: those of one page, and the number of all. */
typedef struct {
    char rows[PAGE_ROWS][CANVAS_TEXT_SIZE];
    size_t count, total;
} Page;

static Page find_page(const Motd *motd, size_t number, const Ui *ui) {
    Page page = {0};
    for (size_t i = 0; i < motd->count; i++) {
        const char *text = motd->lines[i];
        do {
            size_t length = *text ? ui_line_length(ui, STYLE_CARD, CARD_WIDTH, text) : 0;
            if (page.total++ / PAGE_ROWS == number) {
                snprintf(page.rows[page.count++], CANVAS_TEXT_SIZE, "%.*s", (int)length, text);
            }
            text += length + strspn(text + length, " ");
        } while (*text);
    }
    return page;
}

static void draw_heading(const char *name, size_t number, size_t pages, Box card, Ui *ui) {
    double y = card.y + ROW_HEIGHT / 2;
    ui_text_within(ui, (Point){card.x, y}, card.width - 50, STYLE_NAME, name);
    if (pages > 1) {
        char place[48];
        snprintf(place, sizeof place, "%zu of %zu", number + 1, pages);
        canvas_text(ui->canvas, (Point){card.x + card.width, y},
                    style_aligned(STYLE_NOTE, ALIGN_RIGHT), place);
    }
}

/* The ship is already in harm's way, so it takes no key and keeps clear of the sights. */
void bulletin_draw_message(const Bulletin *bulletin, const Link *link, Ui *ui) {
    size_t number = (size_t)(bulletin->shown_for / PAGE_SECONDS);
    if (!has_message(link)) {
        return;
    }
    Page page = find_page(link->motd, number, ui);
    if (!page.count) {
        return;
    }
    ui_space(ui, ui->column.y > HUD_MARGIN ? 10 : 0); /* from the objectives or the radio */
    Box card = {HUD_MARGIN, ui->column.y, CARD_WIDTH, (double)(page.count + 1) * ROW_HEIGHT};
    ui_hide_labels(ui, card);
    ui_backing(ui, card);
    draw_heading(link->server_name, number, (page.total + PAGE_ROWS - 1) / PAGE_ROWS, card, ui);
    for (size_t i = 0; i < page.count; i++) {
        canvas_text(ui->canvas, (Point){card.x, card.y + ((double)i + 1.5) * ROW_HEIGHT},
                    STYLE_CARD, page.rows[i]);
    }
    ui_space(ui, card.height + 24);
}

double bulletin_draw_countdown(const Bulletin *bulletin, double now, double top, Ui *ui) {
    const char *countdown = bulletin_countdown(bulletin, now);
    if (!countdown) {
        return top;
    }
    mark_note(ui, (Point){ui->canvas->width / 2, top + 22},
              style_aligned(STYLE_COUNTDOWN, ALIGN_CENTER), countdown);
    return top + 34;
}

void bulletin_draw_panel(const Link *link, double top, Ui *ui) {
    if (!has_message(link)) {
        return;
    }
    UiPanel panel = ui_panel_begin(ui, top, PANEL_WIDTH);
    ui_paragraph(ui, STYLE_NAME, link->server_name);
    for (size_t i = 0; i < link->motd->count; i++) {
        ui_paragraph(ui, STYLE_BODY, link->motd->lines[i]);
        ui_space(ui, link->motd->lines[i][0] ? 0 : 8);
    }
    ui_panel_end(ui, panel);
}

void bulletin_draw_footer(const char *countdown, Ui *ui) {
    ui_text_within(ui, (Point){ui->page.x, ui->canvas->height - 30}, ui->page.width,
                   STYLE_COUNTDOWN, countdown);
}
