#include "client/ui/feed.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/text_fit.h"
#include "common/text.h"

enum { TALK_LINES = 10, KILL_LINES = 6 };

static const double TALK_SECONDS = 14;
static const double KILL_SECONDS = 7;
static const double TALK_WIDTH = 400;
static const double KILL_WIDTH = 300;
static const double LINE_HEIGHT = 18;

#define STYLE_TALK ((TextStyle){14, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT})

typedef struct {
    char lines[TALK_LINES][CANVAS_TEXT_SIZE];
    size_t count;
} Wrapped;

void feed_add(Feed *feed, const SessionNotice *notice, double now) {
    FeedColumn *column = text_equal(notice->kind, "kill") ? &feed->kills : &feed->talk;
    memmove(column->items + 1, column->items, (FEED_LENGTH - 1) * sizeof *column->items);
    column->items[0] = (FeedEntry){*notice, now};
    column->count += column->count < FEED_LENGTH;
}

/* The first line is shorter by `indent`. */
static Wrapped wrap(const Ui *ui, TextStyle style, double width, double indent, const char *text) {
    Wrapped wrapped = {0};
    do {
        size_t length = ui_line_length(ui, style, width - (wrapped.count ? 0 : indent), text);
        snprintf(wrapped.lines[wrapped.count++], CANVAS_TEXT_SIZE, "%.*s", (int)length, text);
        text += length + strspn(text + length, " ");
    } while (*text && wrapped.count < TALK_LINES);
    return wrapped;
}

static double strength_of(const FeedEntry *entry, double seconds, double now) {
    return clamp(entry->time + seconds - now, 0, 1);
}

static void draw_strip(Ui *ui, double x, double y, double width, double strength) {
    canvas_fill(ui->canvas, (Box){x - 12, y - LINE_HEIGHT / 2, width + 24, LINE_HEIGHT}, 0,
                color_faded(COLOR_BACKING, strength));
}

/* The speaker has a style of its own, so that no text can pass for another player's line, or for
 * the game's. Draws over the `below` lines that are there, and returns the new count. */
static size_t draw_remark(const SessionNotice *notice, double strength, double foot, size_t below,
                          size_t room, Ui *ui) {
    bool to_team = text_equal(notice->kind, "team-chat");
    char speaker[sizeof notice->from + 16] = "";
    if (notice->from[0]) {
        snprintf(speaker, sizeof speaker, "%s%s:", notice->from, to_team ? " (team)" : "");
    }
    TextStyle name = {14, FONT_BOLD, color_faded(to_team ? COLOR_GOOD : COLOR_ACCENT, strength),
                      ALIGN_LEFT};
    TextStyle style =
        style_colored(STYLE_TALK, color_faded(speaker[0] ? COLOR_TEXT : COLOR_TARGET, strength));
    double indent = speaker[0] ? fmin(ui_text_width(ui, name, speaker), TALK_WIDTH / 2) + 6 : 0;
    Wrapped wrapped = wrap(ui, style, TALK_WIDTH, indent, notice->text);
    if (below > 0 && below + wrapped.count > room) {
        return TALK_LINES;
    }
    double y = foot - (double)(below + wrapped.count - 1) * LINE_HEIGHT;
    ui_text_within(ui, (Point){HUD_MARGIN, y}, TALK_WIDTH / 2, name, speaker);
    for (size_t i = 0; i < wrapped.count; i++) {
        draw_strip(ui, HUD_MARGIN, y, indent + ui_text_width(ui, style, wrapped.lines[i]),
                   strength);
        canvas_text(ui->canvas, (Point){HUD_MARGIN + indent, y}, style, wrapped.lines[i]);
        indent = 0;
        y += LINE_HEIGHT;
    }
    return below + wrapped.count;
}

static size_t lines_between(double top, double foot, size_t most) {
    return (size_t)clamp((foot - top) / LINE_HEIGHT, 2, (double)most);
}

void feed_draw_talk(const Feed *feed, double now, bool recall, double top, double foot, Ui *ui) {
    size_t room = recall ? TALK_LINES : lines_between(top, foot, TALK_LINES);
    for (size_t i = 0, lines = 0; i < feed->talk.count && lines < room; i++) {
        const FeedEntry *entry = &feed->talk.items[i];
        double strength = recall ? 1 : strength_of(entry, TALK_SECONDS, now);
        if (strength > 0) {
            lines = draw_remark(&entry->notice, strength, foot, lines, room, ui);
        }
    }
}

void feed_draw_kills(const Feed *feed, double now, double top, double foot, Ui *ui) {
    size_t room = lines_between(top, foot, KILL_LINES);
    double right = ui->canvas->width - HUD_MARGIN;
    for (size_t i = 0, lines = 0; i < feed->kills.count; i++) {
        const FeedEntry *entry = &feed->kills.items[i];
        double strength = strength_of(entry, KILL_SECONDS, now);
        if (strength == 0) {
            return;
        }
        TextStyle style = {13, FONT_REGULAR, color_faded(COLOR_TEXT, strength), ALIGN_RIGHT};
        Wrapped wrapped = wrap(ui, style, KILL_WIDTH, 0, entry->notice.text);
        for (size_t j = 0; j < wrapped.count && lines < room; j++) {
            double y = top + (double)lines++ * LINE_HEIGHT;
            double width = ui_text_width(ui, style, wrapped.lines[j]);
            draw_strip(ui, right - width, y, width, strength);
            canvas_text(ui->canvas, (Point){right, y}, style, wrapped.lines[j]);
        }
    }
}
