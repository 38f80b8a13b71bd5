#include "client/input/controller.h"

/* They differ, so that an axis that trembles at the threshold presses once. */
static const double PRESS_AT = 0.5;
static const double RELEASE_AT = 0.35;

static void set_part(Controller *controller, int part, bool down) {
    controller->pressed[part] |= down && !controller->down[part];
    controller->down[part] = down;
}

static void set_half(Controller *controller, int part, double travel) {
    set_part(controller, part, travel > (controller->down[part] ? RELEASE_AT : PRESS_AT));
}

void controller_set_button(Controller *controller, int button, bool down) {
    if (button < CONTROLLER_BUTTONS) {
        set_part(controller, button, down);
    }
}

void controller_set_hat(Controller *controller, int hat, unsigned ways) {
    for (int way = 0; hat < CONTROLLER_HATS && way < HAT_WAYS; way++) {
        set_part(controller, HAT_PART(hat, way), ways >> way & 1);
    }
}

void controller_set_axis(Controller *controller, int axis, double position) {
    if (axis < CONTROLLER_AXES) {
        controller->axes[axis] = position;
        set_half(controller, AXIS_PART(axis, SPAN_PLUS), position);
        set_half(controller, AXIS_PART(axis, SPAN_MINUS), -position);
    }
}
