/* The server's text, with each <CONTROL> in it drawn as the key that the player has bound to it. */
#pragma once

#include "client/input/bindings.h"
#include "client/ui/widgets.h"

typedef struct {
    const Bindings *bindings;
    Input *input;
} Keyboard;

/* Wraps to the column. A control that has no key shows its own name. */
void keyed_paragraph(Ui *ui, const Keyboard *keyboard, TextStyle style, const char *text);
