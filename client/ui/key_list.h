/* The reminder of the keys, made from the bindings. */
#pragma once

#include "client/input/bindings.h"
#include "client/ui/widgets.h"

/* Lists every binding that has a label, down from `at`. */
void key_list_draw(const Bindings *bindings, Input *input, Point at, Ui *ui);
