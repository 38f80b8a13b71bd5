/* Measures text, and cuts it between characters to fit a width. */
#pragma once

#include "client/ui/widgets.h"

/* The first byte of the character that the byte at `index` belongs to. */
size_t character_start(const char *text, size_t index);
/* Just past that character, unless it is the final zero. */
size_t character_end(const char *text, size_t index);

double ui_text_width(const Ui *ui, TextStyle style, const char *text);
/* Draws text, cut short with an ellipsis if it is wider than `width`. */
void ui_text_within(Ui *ui, Point at, double width, TextStyle style, const char *text);
/* The bytes that go on the first line: whole words, or else as much of one as there is room for,
 * and at least a character. They fit in a label. */
size_t ui_line_length(const Ui *ui, TextStyle style, double width, const char *text);
