/* One gamepad, stick, throttle or set of pedals, as a frame finds it. */
#pragma once

#include <stdbool.h>

#include "common/presentation/keys.h"

enum { CONTROLLER_TEXT_SIZE = 64 };

/* What tells one joystick from another. The serial and the port may be empty. */
typedef struct {
    char name[CONTROLLER_TEXT_SIZE];
    char model[CONTROLLER_TEXT_SIZE];
    char serial[CONTROLLER_TEXT_SIZE];
    char port[CONTROLLER_TEXT_SIZE];
} Nameplate;

typedef struct {
    int connection; /* new each time that it is plugged in; 0 if there is none */
    bool is_pad;
    bool is_stick; /* a joystick that is not known for a throttle, pedals or the like */
    Nameplate plate;
    double axes[CONTROLLER_AXES]; /* -1 to 1 */
    bool down[CONTROLLER_PARTS];
    bool pressed[CONTROLLER_PARTS]; /* went down in this frame, and may be up again */
} Controller;

/* These ignore what is past a controller's limits. */
void controller_set_button(Controller *controller, int button, bool down);
/* `ways` has a bit for each HatWay. */
void controller_set_hat(Controller *controller, int hat, unsigned ways);
void controller_set_axis(Controller *controller, int axis, double position);
