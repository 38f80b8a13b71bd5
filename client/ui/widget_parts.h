/* What widgets are made of. */
#pragma once

#include "client/ui/widgets.h"

typedef struct {
    bool focused;
    bool clicked;
    bool held; /* the pointer's button went down on it, and is down still */
} Touch;

/* Counts a widget that can have the focus, and says how the player is touching it. */
Touch ui_touch(Ui *ui, Box box, bool focus_on_hover);
/* Whether that was a click or Enter. */
bool ui_is_chosen(Ui *ui, Touch touch);
/* -1 or 1 if the widget is focused and left or right is pressed, and else 0. */
int ui_take_side_step(Ui *ui, Touch touch);
/* True if it is this frame's gesture, which then reaches nothing else. */
bool ui_take(Ui *ui, Gesture gesture);

Point ui_pointer(const Ui *ui);
/* Whether the pointer has just moved or been pressed there. */
bool ui_is_pointed_at(const Ui *ui, Box box);

Box ui_next_row(Ui *ui, double height);
/* Draws a form field's name, and returns the box under it. */
Box ui_next_field(Ui *ui, const char *name);
/* Level with the row's middle. */
Point row_start(Box row, double inset);

/* Labels lie over all plates, so those that a new panel would cover must go. */
void ui_hide_labels(Ui *ui, Box box);
void ui_draw_highlight(Ui *ui, Box row);
void ui_draw_frame(Ui *ui, Box box, bool focused);
void ui_draw_key(Ui *ui, Box box, const char *label, bool focused);
/* `detail` may be NULL. */
void ui_draw_row(Ui *ui, Box row, const char *label, const char *detail, bool focused);

/* A bar beside `view`, which shows `total` from `offset` on. Returns the offset as dragged. */
double ui_scroll_bar(Ui *ui, Box view, double total, double offset);
