/* One gamepad, stick, throttle or set of pedals, as a frame finds it. */
#pragma once

#include <stdbool.h>

enum { CONTROLLER_BUTTONS = 128, CONTROLLER_HATS = 4, CONTROLLER_AXES = 16 };
enum { CONTROLLER_TEXT_SIZE = 64 };

typedef enum { HAT_UP, HAT_RIGHT, HAT_DOWN, HAT_LEFT, HAT_WAYS } HatWay;
/* Each half of an axis also serves as a button. */
typedef enum { SPAN_WHOLE, SPAN_PLUS, SPAN_MINUS, SPAN_COUNT } Span;

/* Its parts are numbered: buttons, then the ways of each hat, then the spans of each axis. */
enum {
    FIRST_HAT_PART = CONTROLLER_BUTTONS,
    FIRST_AXIS_PART = FIRST_HAT_PART + CONTROLLER_HATS * HAT_WAYS,
    CONTROLLER_PARTS = FIRST_AXIS_PART + CONTROLLER_AXES * SPAN_COUNT,
};

#define HAT_PART(hat, way) (FIRST_HAT_PART + (hat)*HAT_WAYS + (int)(way))
#define AXIS_PART(axis, span) (FIRST_AXIS_PART + (axis)*SPAN_COUNT + (int)(span))

/* Every gamepad has this layout. Right and up are positive, and a trigger rests at 0. */
enum { PAD_LEFT_X, PAD_LEFT_Y, PAD_RIGHT_X, PAD_RIGHT_Y, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER };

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
