/* A palette, and sliders for any other colour. It paints the selection, or else the ship. */
#pragma once

#include "client/shipyard/yard.h"

/* All zeros is a fresh one. */
typedef struct {
    Vec3 mix;          /* hue, saturation and value, each from 0 to 1 */
    int held;          /* 1 + the slider that the pointer is dragging */
    uint64_t revision; /* of the yard after the slider's last edit, which the next continues */
    int row, column;   /* that a pad is on */
} PaintPanel;

/* An empty box while it is closed. */
Box paint_panel_box(const Yard *yard);
void paint_panel_present(PaintPanel *panel, Yard *yard, Ui *ui);
