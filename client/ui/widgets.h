/* Immediate-mode widgets in one column. Each call draws a widget and says what the player did to
 * it. The pointer and the keys move one and the same focus. */
#pragma once

#include "client/app/services.h"
#include "client/ui/text_edit.h"
#include "client/ui/theme.h"

/* What a screen's widgets keep between frames. All zeros is a fresh one. */
typedef struct {
    int focus;      /* the widget, counted from the top */
    int pressed;    /* 1 + the widget that the pointer's button went down on */
    int across;     /* which button of a row has the focus */
    bool revealed;  /* the focused widget has been scrolled into view */
    int first_row;  /* of the screen's list */
    double scroll;  /* how far its scrolling part has moved up */
    bool holds_bar; /* the pointer is dragging a scroll bar */
    bool editing;   /* the focused field has been typed in or clicked */
    Selection selection;
    size_t first_shown; /* byte of that field */
    struct {
        bool is_open, is_shifted;
        int row, column;
    } keyboard; /* on the screen, for a pad */
} UiMemory;

/* The part of the column that is between ui_scroll_begin and ui_scroll_end. */
typedef struct {
    bool is_open;
    Box view;
    size_t plates, facets, labels; /* that the canvas had before it */
    int first_widget;
} UiScroll;

typedef struct {
    Canvas *canvas;
    Display *display;
    const InputFrame *input;
    UiMemory *memory;
    Gesture gesture; /* until a widget takes it */
    Box page;        /* where a menu may draw, clear of the margins and the footnote */
    Box column;      /* its y is where the next widget goes */
    int count;       /* of widgets so far that can have the focus */
    Box focused;     /* where the one that has it is */
    UiScroll scroll;
    /* The sound of what the player just did, or NULL. Any widget or screen may set it: "focus",
     * "adjust", "confirm", "back", "refusal". */
    const char *cue;
} Ui;

Ui ui_begin(Canvas *canvas, Display *display, const InputFrame *input, UiMemory *memory);
void ui_end(Ui *ui);
/* `widget` is what Ui.count was just before it. */
void ui_focus(Ui *ui, int widget);

/* ---- Layout ---- */

/* Starts the column down the left of the picture, under a title. */
void ui_side_column(Ui *ui, const char *title);
/* The same with a wider column, and a shade as wide. */
void ui_wide_column(Ui *ui, const char *title, double width);
/* A line at the foot of that column. */
void ui_footnote(Ui *ui, const char *text);
/* A dark panel a little larger than the box, for the HUD. */
void ui_backing(Ui *ui, Box box);
/* Starts a column on a panel, right of this one and level with `top`, as wide as there is
 * room for up to `width`. Hand its result to ui_panel_end, which goes back to the first column. */
typedef struct {
    Box first_column;
    double top;
    size_t plates;
} UiPanel;
UiPanel ui_panel_begin(Ui *ui, double top, double width);
void ui_panel_end(Ui *ui, UiPanel panel);
void ui_space(Ui *ui, double height);
/* The height from here to the foot of the page. */
double ui_room(const Ui *ui);
/* What comes between these two takes at most `height`, and scrolls if it needs more: with the
 * wheel, the bar and the focus. One to a screen. */
void ui_scroll_begin(Ui *ui, double height);
void ui_scroll_end(Ui *ui);

/* ---- Text ---- */

/* Wraps to the column. */
void ui_paragraph(Ui *ui, TextStyle style, const char *text);
double ui_paragraph_height(const Ui *ui, TextStyle style, double width, const char *text);
/* Over a group of rows. */
void ui_heading(Ui *ui, const char *text);
/* A name at the left and its value at the right. */
void ui_figure(Ui *ui, const char *name, const char *value);
/* A bar filled to `share`. */
void ui_progress(Ui *ui, double share);

/* ---- Buttons and lists ---- */

enum { UI_ROW_HEIGHT = 42, UI_BUTTON_ROW_HEIGHT = 52, UI_LIST_ROW_HEIGHT = 38 };
enum { UI_FIELD_NAME_HEIGHT = 24, UI_FIELD_HEIGHT = 38 };

/* True when it is clicked or accepted. */
bool ui_button(Ui *ui, const char *label);
/* Buttons side by side. Returns the one that is clicked or accepted, or -1. */
int ui_button_row(Ui *ui, const char *const *labels, int count);
/* Pages to turn between, stepped through sideways. */
void ui_tabs(Ui *ui, const char *const *labels, size_t count, size_t *current);
typedef enum { VERDICT_NONE = -1, VERDICT_OKAY, VERDICT_APPLY, VERDICT_CANCEL } Verdict;
/* Okay, Apply and Cancel. Going back is Cancel. */
Verdict ui_verdict_row(Ui *ui);

/* `*current` follows the focus. True when that row is clicked or accepted. It scrolls if it needs
 * more than `height`. One to a screen. `details`, small print for each row, may be NULL. */
bool ui_scrolling_list(Ui *ui, const char *const *labels, const char *const *details, size_t count,
                       size_t *current, double height);
/* These take the room that is left, less that of a button. */
bool ui_list(Ui *ui, const char *const *labels, size_t count, size_t *current);
bool ui_detailed_list(Ui *ui, const char *const *labels, const char *const *details, size_t count,
                      size_t *current);

/* ---- Rows with a name at the left and a value at the right; true when it changes ---- */

typedef struct {
    double min, max, step;
} SliderRange;

bool ui_toggle(Ui *ui, const char *name, bool *value);
/* `shown` is the value in words, such as "80%". */
bool ui_slider(Ui *ui, const char *name, const char *shown, SliderRange range, double *value);
bool ui_choice(Ui *ui, const char *name, const char *const *labels, size_t count, size_t *current);
/* The same two, with a short name and most of the row for the value. */
bool ui_long_slider(Ui *ui, const char *name, const char *shown, SliderRange range, double *value);
bool ui_long_choice(Ui *ui, const char *name, const char *const *labels, size_t count,
                    size_t *current);
/* Leads somewhere: true when it is clicked or accepted. */
bool ui_link(Ui *ui, const char *name, const char *value, Color color);

/* ---- Fields of a form, each under its name ---- */

/* One of several choices, stepped through sideways. */
void ui_selector(Ui *ui, const char *name, const char *const *labels, size_t count,
                 size_t *current);
/* Edits `text`, of at most `size` bytes; `hint` shows while it is empty. True when accepted. A pad
 * gets a keyboard on the screen instead. */
bool ui_text_field(Ui *ui, const char *name, const char *hint, char *text, size_t size);
/* The same with no name, in any box. */
bool ui_text_box(Ui *ui, Box box, TextStyle style, const char *hint, char *text, size_t size);
/* A field that shows a dot for each character, and is never copied. */
bool ui_password_field(Ui *ui, const char *name, const char *hint, char *text, size_t size);
