/* What a career's pilot should do next, and the guide for new pilots, on the HUD. */
#pragma once

#include "client/ui/keyed_text.h"
#include "client/ui/markers.h"

/* Panels down the column, and a marker in space. Nothing outside a career. */
void next_step_draw(const MarkerView *view, const Keyboard *keyboard, Ui *ui);
