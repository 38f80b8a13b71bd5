/* Other players choose much of this text, and each measure costs, so every cut is a bisection. */
#include "client/ui/text_fit.h"

#include <stdio.h>
#include <string.h>

static const char ELLIPSIS[] = "…";

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t character_start(const char *text, size_t index) {
    while (index > 0 && continues_character(text[index])) {
        index--;
    }
    return index;
}

size_t character_end(const char *text, size_t index) {
    index += text[index] != '\0';
    while (continues_character(text[index])) {
        index++;
    }
    return index;
}

double ui_text_width(const Ui *ui, TextStyle style, const char *text) {
    return ui->display->text_width(ui->display, text, style, ui->canvas->scale);
}

static bool fits(const Ui *ui, TextStyle style, double width, const char *text) {
    return strlen(text) < CANVAS_TEXT_SIZE && ui_text_width(ui, style, text) <= width;
}

/* The most bytes of whole characters that fit, with room in a label for an ellipsis. */
static size_t fitting_length(const Ui *ui, TextStyle style, double width, const char *text) {
    size_t low = 0;
    size_t high = (size_t)fmin((double)strlen(text), CANVAS_TEXT_SIZE - sizeof ELLIPSIS);
    while (low < high) {
        char start[CANVAS_TEXT_SIZE];
        size_t middle = (low + high + 1) / 2;
        snprintf(start, sizeof start, "%.*s", (int)character_start(text, middle), text);
        if (fits(ui, style, width, start)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return character_start(text, low);
}

void ui_text_within(Ui *ui, Point at, double width, TextStyle style, const char *text) {
    char shown[CANVAS_TEXT_SIZE];
    if (!fits(ui, style, width, text)) {
        double room = width - ui_text_width(ui, style, ELLIPSIS);
        snprintf(shown, sizeof shown, "%.*s%s", (int)fitting_length(ui, style, room, text), text,
                 ELLIPSIS);
        text = shown;
    }
    canvas_text(ui->canvas, at, style, text);
}

size_t ui_line_length(const Ui *ui, TextStyle style, double width, const char *text) {
    if (fits(ui, style, width, text)) {
        return strlen(text);
    }
    size_t length = fitting_length(ui, style, width, text);
    for (size_t end = length; end > 0; end--) {
        if (text[end] == ' ') {
            return end;
        }
    }
    while (text[length] && (length == 0 || continues_character(text[length]))) {
        length++;
    }
    return length;
}
