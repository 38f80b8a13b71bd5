/* What the screens of the controls share. All edit a draft, which the first of them owns. */
#pragma once

#include "client/input/own_bindings.h"
#include "client/screens/screens.h"

/* One control of the draft. */
typedef struct {
    Bindings *draft;
    Binding *binding;
} Rebinding;

/* Lists what is bound to the control. */
Screen *control_screen(Rebinding control);
/* Waits for something to bind, in place of `replaced` unless that is KEY_NONE. */
Screen *binding_prompt_screen(Rebinding control, bool opposite, Key replaced);
/* The settings of one of the control's keys. */
Screen *tuning_screen(Rebinding control, Key key);

/* Starts a column of up to `width`, leaving room for a panel beside it however large the
 * interface is. */
void rebinding_column(Ui *ui, const char *title, double width);
/* Tells the pad's A from the keyboard's. Good until the next call. */
const char *rebinding_label(Input *input, Key key);
/* Another control that the assignment works too, or NULL. */
const Binding *rebinding_conflict(Rebinding control, const Assignment *assignment);
/* Whether it moves the control by degrees, and so has a shape. */
bool rebinding_is_analog(Rebinding control, const Assignment *assignment);
/* One way of an axis, such as "pitch up". Good until the next call. */
const char *rebinding_direction(Rebinding control, bool opposite);
/* The keyboard, the gamepad or a joystick by name, and whether it is unplugged. */
void rebinding_device_title(const App *app, int device, char title[CANVAS_TEXT_SIZE]);
