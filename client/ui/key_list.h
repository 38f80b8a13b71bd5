/* What the keys do, under the names that the player's own keyboard gives them. */
#pragma once

#include "client/input/bindings.h"
#include "client/ui/widgets.h"

/* A page of every control that has a label and works in that scope, by group. */
void key_list_draw_page(const Bindings *bindings, Input *input, BindingScope scope, Ui *ui);
/* One line at the foot of the picture, of the controls that have a hint. */
void key_list_draw_hints(const Bindings *bindings, Input *input, double strength, Ui *ui);

double key_cap_width(const Ui *ui, const char *name);
/* From its left edge, level with `at`. */
void key_cap_draw(Ui *ui, Point at, const char *name, double strength);
