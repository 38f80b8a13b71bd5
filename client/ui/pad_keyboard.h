/* A keyboard on the screen, with which a pad fills the focused field. While it is open it has all
 * the gestures. */
#pragma once

#include "client/ui/widgets.h"

void pad_keyboard_open(Ui *ui);
void pad_keyboard_operate(Ui *ui, TextEdit edit);
/* Over all else, and clear of the field. */
void pad_keyboard_draw(Ui *ui);
