/* The view's panels, each with a focus and a scroll of its own, and their small widgets. A panel
 * has the keys only while it is typed in or has been gone to; otherwise they fly the camera. */
#pragma once

#include "client/master/desk.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

enum { PANE_ROW_HEIGHT = 26, PANE_BUTTON_HEIGHT = 28, PANE_GAP = 6 };

#define STYLE_SMALL ((TextStyle){13, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT})

/* Places them on the canvas, and returns the room that they leave. */
Box panes_lay_out(Desk *desk, const Canvas *canvas);
void panes_present(Desk *desk, Ui *ui);
/* PANE_NONE if the camera has them. */
PaneId panes_keyed(const Desk *desk);
/* Its first widget takes the focus, and its scroll goes back to the top. */
void pane_reset(Desk *desk, PaneId pane);

/* A row of the column, lit under the pointer or the focus. */
typedef struct {
    Box box;
    bool is_chosen;
    bool is_lit;
    bool is_in_view; /* a long list need draw no others */
} PaneRow;

PaneRow pane_row(Ui *ui);
/* The same in any box, and with nothing drawn. */
PaneRow pane_spot(Ui *ui, Box box);
/* A row of a list, which shows as current if `is_on`. True when it is chosen. */
bool pane_item(Ui *ui, const char *label, const char *detail, bool is_on);
bool pane_button(Ui *ui, Box box, const char *label, bool is_on);
/* The box of one of `count` buttons that share a row. */
Box pane_share(Box row, int index, int count);
/* True when it is accepted. */
bool pane_text_box(Desk *desk, Ui *ui, Box box, const char *hint, char *text, size_t size);
/* A triangle that points right, or down. */
void pane_draw_fold(Ui *ui, Point middle, bool is_open, Color color);
/* Whether the filter is in the text, in either case. */
bool pane_filter_passes(const char *filter, const char *text);
