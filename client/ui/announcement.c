#include "client/ui/announcement.h"

#include <string.h>

#include "common/text.h"

static const double LETTERS_A_SECOND = 20;
static const double WIDTH = 480;
static const double TOP = 76; /* under the HUD's top line, and the tabs of a career */

typedef struct {
    const char *name; /* of the notices */
    const char *caption;
    Meaning meaning;
    double least_seconds;
    bool is_of_files; /* it outdates the last such */
} Kind;

static const Kind KINDS[] = {
    {"admin", "FROM AN ADMIN", MEANING_TARGET, 8, false},
    {"server", "FROM THE SERVER", MEANING_TARGET, 8, false},
    {"reload", "FILES", MEANING_GOOD, 2, true},
    {"mistake", "A MISTAKE: THE GAME KEEPS WHAT IT HAD", MEANING_DANGER, 30, true},
};

/* NULL if it is no announcement. */
static const Kind *kind_of(const SessionNotice *notice) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (text_equal(notice->kind, KINDS[i].name)) {
            return &KINDS[i];
        }
    }
    return NULL;
}

bool notice_is_of_files(const SessionNotice *notice) {
    return kind_of(notice) && kind_of(notice)->is_of_files;
}

void announcements_add(Announcements *announcements, const SessionNotice *notice, double now) {
    enum { LAST = MAX_ANNOUNCEMENTS - 1 };
    size_t outdated = 0;
    for (size_t i = 0; i <= LAST && notice_is_of_files(notice); i++) {
        outdated = notice_is_of_files(&announcements->items[i].notice) ? i : outdated;
    }
    memmove(announcements->items + outdated, announcements->items + outdated + 1,
            (LAST - outdated) * sizeof *announcements->items);
    announcements->items[LAST].notice = *notice;
    announcements->items[LAST].until =
        now + kind_of(notice)->least_seconds + (double)strlen(notice->text) / LETTERS_A_SECOND;
}

void announcements_listen(Announcements *announcements, const Link *link, double now) {
    for (size_t i = 0; i < link->notice_count; i++) {
        if (kind_of(&link->notices[i])) {
            announcements_add(announcements, &link->notices[i], now);
        }
    }
}

void announcements_dismiss(Announcements *announcements, const SessionNotice *notice) {
    for (size_t i = 0; i < MAX_ANNOUNCEMENTS; i++) {
        if (text_equal(announcements->items[i].notice.text, notice->text)) {
            announcements->items[i].until = 0;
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
    const char *caption = kind_of(notice)->caption;
    Color color = theme_color(kind_of(notice)->meaning);
    const char *text = notice->text;
    double inner = WIDTH - 2 * UI_INSET;
    Box card = {round((ui->canvas->width - WIDTH) / 2), top, WIDTH,
                ui_paragraph_height(ui, STYLE_CAPTION, inner, caption) +
                    ui_paragraph_height(ui, STYLE_ROW, inner, text) + 18};
    canvas_fill(ui->canvas, card, 6, COLOR_SHADE);
    canvas_outline(ui->canvas, card, 6, color);
    ui->column = (Box){card.x + UI_INSET, card.y + 9, inner, card.height};
    ui_paragraph(ui, style_colored(STYLE_CAPTION, color), caption);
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
