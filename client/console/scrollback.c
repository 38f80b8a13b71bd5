#include "client/console/scrollback.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double ROW_HEIGHT = 20;
static const double ROWS_A_NOTCH = 3;

static Color color_of(Tone tone) {
    const Color colors[] = {[TONE_ANSWER] = COLOR_TEXT,
                            [TONE_COMMAND] = COLOR_ACCENT,
                            [TONE_FAILURE] = COLOR_DANGER,
                            [TONE_ASIDE] = COLOR_QUIET};
    return colors[tone];
}

/* Returns all the rows. What is being read stays put while more comes. */
static double set_blocks(Transcript *transcript, double *rows_back, const Ui *ui, double width) {
    double total = 0;
    for (size_t i = 0; i < transcript->count; i++) {
        Block *block = &transcript->items[i];
        bool is_new = block->width == 0;
        block_set(block, ui, width);
        total += (double)block->rows;
        *rows_back += is_new && *rows_back > 0 ? (double)block->rows : 0;
    }
    return total;
}

static double width_of(const char *text, size_t length, const Ui *ui) {
    char start[CANVAS_TEXT_SIZE];
    snprintf(start, sizeof start, "%.*s", (int)length, text);
    return ui_text_width(ui, STYLE_TRANSCRIPT, start);
}

/* All of it, even if it was wrapped. */
static void copy_word(const char *text, size_t index, Ui *ui) {
    while (index > 0 && !strchr(" \n", text[index - 1])) {
        index--;
    }
    char *word = memory_copy_text(text + index);
    word[strcspn(word, " \n")] = '\0';
    ui->display->copy_text(ui->display, word);
    free(word);
}

/* Lights the word under the pointer. True if it is clicked. */
static bool offer_words(const Block *block, const Stretch *run, Point corner, Ui *ui) {
    const char *text = block->text + run->start;
    for (size_t start = 0; start < run->length; start += strspn(text + start, " ")) {
        size_t end =
            (size_t)fmin((double)(start + strcspn(text + start, " \n")), (double)run->length);
        double left = width_of(text, start, ui);
        Box box = {corner.x + left - 2, corner.y, width_of(text, end, ui) - left + 4, ROW_HEIGHT};
        if (box_contains(box, ui_pointer(ui))) {
            canvas_fill(ui->canvas, box, 3, color_faded(COLOR_ACCENT, 0.2));
            bool is_clicked = ui_take(ui, GESTURE_PRESS);
            if (is_clicked) {
                copy_word(block->text, run->start + start, ui);
            }
            return is_clicked;
        }
        start = end;
    }
    return false;
}

/* `top` is where its first row would be. */
static bool present_block(const Block *block, double top, Box view, Ui *ui) {
    bool has_copied = false;
    for (size_t i = 0; i < block->runs.count; i++) {
        const Stretch *run = &block->runs.items[i];
        Box row = {view.x + run->x, top + (double)run->row * ROW_HEIGHT, view.width, ROW_HEIGHT};
        if (!box_contains(view, row_start(row, 1))) {
            continue;
        }
        char text[CANVAS_TEXT_SIZE];
        snprintf(text, sizeof text, "%.*s", (int)run->length, block->text + run->start);
        canvas_text(ui->canvas, row_start(row, 0),
                    style_colored(STYLE_TRANSCRIPT, color_of(block->tone)), text);
        has_copied |=
            box_contains(row, ui_pointer(ui)) && offer_words(block, run, (Point){row.x, row.y}, ui);
    }
    return has_copied;
}

bool scrollback_present(Transcript *transcript, double *rows_back, int pages, Box view, Ui *ui) {
    double room = fmax(floor(view.height / ROW_HEIGHT), 1);
    view.y += view.height - room * ROW_HEIGHT;
    view.height = room * ROW_HEIGHT;
    double total = set_blocks(transcript, rows_back, ui, view.width);
    double hidden = fmax(total - room, 0);
    *rows_back =
        clamp(*rows_back + ROWS_A_NOTCH * ui->input->wheel + pages * (room - 1), 0, hidden);
    if (hidden > 0) {
        double offset =
            ui_scroll_bar(ui, view, total * ROW_HEIGHT, (hidden - *rows_back) * ROW_HEIGHT);
        *rows_back = hidden - round(offset / ROW_HEIGHT);
    }
    bool has_copied = false;
    double top = view.y + view.height + *rows_back * ROW_HEIGHT;
    for (size_t i = transcript->count; i-- > 0 && top > view.y;) {
        top -= (double)transcript->items[i].rows * ROW_HEIGHT;
        has_copied |= present_block(&transcript->items[i], top, view, ui);
    }
    return has_copied;
}
