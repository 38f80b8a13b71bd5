/* The interface's colours and kinds of text. */
#pragma once

#include "client/app/settings.h"
#include "client/ui/canvas.h"

/* Chooses the colours that the meanings have from now on. */
void theme_set_vision(Vision vision);
Color theme_color(Meaning meaning);

#define COLOR_TEXT ((Color){0.93, 0.96, 1.00, 1})
#define COLOR_QUIET ((Color){0.66, 0.74, 0.83, 1})
#define COLOR_ACCENT theme_color(MEANING_ACCENT)
#define COLOR_GOOD theme_color(MEANING_GOOD)
#define COLOR_TARGET theme_color(MEANING_TARGET)
#define COLOR_DANGER theme_color(MEANING_DANGER)
#define COLOR_SHADE ((Color){0.015, 0.025, 0.05, 1})
/* Keeps the HUD's text readable even with the sun behind it. */
#define COLOR_BACKING color_faded(COLOR_SHADE, 0.84)

#define UI_INSET 16.0 /* from the edge of a row to its text */
#define UI_PANEL_PADDING 20.0
#define HUD_MARGIN 32.0
#define HUD_FOOT 30.0 /* from the foot of the picture to that of its panels */
#define HUD_PANEL_WIDTH 220.0

#define STYLE_TITLE ((TextStyle){40, FONT_TITLE, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_FIGURE ((TextStyle){30, FONT_TITLE, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_ITEM ((TextStyle){19, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_ROW ((TextStyle){16, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_BODY ((TextStyle){15, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT})
#define STYLE_NOTE ((TextStyle){13, FONT_REGULAR, COLOR_QUIET, ALIGN_LEFT})
#define STYLE_CAPTION ((TextStyle){12, FONT_BOLD, COLOR_QUIET, ALIGN_LEFT})

static inline TextStyle style_aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}

static inline TextStyle style_colored(TextStyle style, Color color) {
    style.color = color;
    return style;
}
