/* Immediate-mode widgets in one column. Each call draws a widget and says what the player did to
 * it. The pointer and the keys move one and the same focus. */
#pragma once

#include "client/app/services.h"
#include "client/ui/theme.h"

/* What a screen's widgets keep between frames. All zeros is a fresh one. */
typedef struct {
    int focus;     /* the widget, counted from the top */
    int pressed;   /* 1 + the widget that the pointer's button went down on */
    int first_row; /* of a list that scrolls */
    bool editing;  /* the focused field has been typed in or clicked, so typing adds to it */
} UiMemory;

typedef struct {
    Canvas *canvas;
    Display *display;
    const InputFrame *input;
    UiMemory *memory;
    Gesture gesture; /* until a widget takes it */
    Box column;      /* its y is where the next widget goes */
    int count;       /* of widgets so far that can have the focus */
    /* The sound of what the player just did, or NULL. Any widget or screen may set it: "focus",
     * "adjust", "confirm", "back", "refusal". */
    const char *cue;
} Ui;

Ui ui_begin(Canvas *canvas, Display *display, const InputFrame *input, UiMemory *memory);
void ui_end(Ui *ui);
/* `widget` is what Ui.count was just before it. */
void ui_focus(Ui *ui, int widget);

/* Starts the column down the left of the picture, under a title. */
void ui_side_column(Ui *ui, const char *title);
/* A line at the foot of that column. */
void ui_footnote(Ui *ui, const char *text);
/* A dark panel a little larger than the box, for the HUD. */
void ui_backing(Ui *ui, Box box);
void ui_space(Ui *ui, double height);
/* Wraps to the column. */
void ui_paragraph(Ui *ui, TextStyle style, const char *text);
/* A name at the left and its value at the right. */
void ui_figure(Ui *ui, const char *name, const char *value);

/* True when it is clicked or accepted. */
bool ui_button(Ui *ui, const char *label);
/* `*current` follows the focus. True when that row is clicked or accepted. */
bool ui_list(Ui *ui, const char *const *labels, size_t count, size_t *current);
/* The same, with small print at the right of each row. */
bool ui_detailed_list(Ui *ui, const char *const *labels, const char *const *details, size_t count,
                      size_t *current);
/* One of several choices, stepped through sideways. */
void ui_selector(Ui *ui, const char *name, const char *const *labels, size_t count,
                 size_t *current);
/* Edits `text`, of at most `size` bytes; `hint` shows while it is empty. True when accepted. */
bool ui_text_field(Ui *ui, const char *name, const char *hint, char *text, size_t size);
/* The same, showing a dot for each character. */
bool ui_password_field(Ui *ui, const char *name, const char *hint, char *text, size_t size);
