#include "client/services/controllers.h"

#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/math3d.h"
#include "common/text.h"

enum { REPEAT_DELAY = 400, REPEAT_PERIOD = 90 }; /* milliseconds */

_Static_assert(SDL_HAT_UP == 1 << HAT_UP && SDL_HAT_RIGHT == 1 << HAT_RIGHT &&
                   SDL_HAT_DOWN == 1 << HAT_DOWN && SDL_HAT_LEFT == 1 << HAT_LEFT,
               "hats have SDL's bits");
_Static_assert((int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT == PAD_RIGHT_TRIGGER, "pads have SDL's axes");

static const struct {
    int button, lean;
    Gesture gesture;
} ways[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, AXIS_PART(PAD_LEFT_Y, SPAN_PLUS), GESTURE_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, AXIS_PART(PAD_LEFT_Y, SPAN_MINUS), GESTURE_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, AXIS_PART(PAD_LEFT_X, SPAN_MINUS), GESTURE_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, AXIS_PART(PAD_LEFT_X, SPAN_PLUS), GESTURE_RIGHT},
};

static const Gesture button_gestures[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = GESTURE_ACCEPT,
    [SDL_CONTROLLER_BUTTON_B] = GESTURE_BACK,
    [SDL_CONTROLLER_BUTTON_X] = GESTURE_ERASE,
    [SDL_CONTROLLER_BUTTON_START] = GESTURE_BACK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = GESTURE_PAGE_UP,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = GESTURE_PAGE_DOWN,
};

void controllers_open(Controllers *controllers) {
    *controllers = (Controllers){0};
    /* Without this SDL misses what moves while another window has the focus. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        log_warning("gamepads and joysticks will not work: %s", SDL_GetError());
    }
}

static void close_one(Controllers *controllers, size_t place) {
    if (controllers->pads[place]) {
        SDL_GameControllerClose(controllers->pads[place]);
    } else if (controllers->joysticks[place]) {
        SDL_JoystickClose(controllers->joysticks[place]);
    }
    controllers->pads[place] = NULL;
    controllers->joysticks[place] = NULL;
}

void controllers_close(Controllers *controllers) {
    for (size_t place = 0; place < MAX_CONTROLLERS; place++) {
        close_one(controllers, place);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/* Linux numbers its event devices by order of arrival, and tells beside each what does not change:
 * the socket ("phys") and the serial ("uniq"). */
static void read_kernel_note(SDL_Joystick *joystick, const char *note,
                             char text[CONTROLLER_TEXT_SIZE]) {
    const char *path = SDL_JoystickPath(joystick);
    const char *node = path ? strrchr(path, '/') : NULL;
    char file_name[256];
    snprintf(file_name, sizeof file_name, "/sys/class/input%s/device/%s", node ? node : "", note);
    FILE *file = node ? fopen(file_name, "r") : NULL;
    char line[CONTROLLER_TEXT_SIZE];
    if (file && fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        text_copy_printable(text, CONTROLLER_TEXT_SIZE, line);
    }
    if (file) {
        fclose(file);
    }
}

/* The model is not SDL's GUID, which changes with the firmware and with SDL itself. It has the
 * counts of parts because a stick and its throttle can be two devices of one USB product. */
static Nameplate nameplate_of(SDL_Joystick *joystick) {
    Nameplate plate = {0};
    const char *name = SDL_JoystickName(joystick);
    const char *serial = SDL_JoystickGetSerial(joystick);
    text_copy_printable(plate.name, sizeof plate.name, name ? name : "Joystick");
    snprintf(plate.model, sizeof plate.model, "%04x:%04x/%d/%d", SDL_JoystickGetVendor(joystick),
             SDL_JoystickGetProduct(joystick), SDL_JoystickNumAxes(joystick),
             SDL_JoystickNumButtons(joystick));
    text_copy_printable(plate.serial, sizeof plate.serial, serial ? serial : "");
    read_kernel_note(joystick, "uniq", plate.serial);
    read_kernel_note(joystick, "phys", plate.port);
    return plate;
}

static void move_axis(Controller *controller, int axis, Sint16 value) {
    bool is_downward = controller->is_pad && (axis == PAD_LEFT_Y || axis == PAD_RIGHT_Y);
    double position = clamp(value / (double)SDL_JOYSTICK_AXIS_MAX, -1, 1);
    controller_set_axis(controller, axis, is_downward ? -position : position);
}

/* SDL sends no event for where an axis rests, so this asks. */
static void read_axes(const Controllers *controllers, size_t place, Controller *controller) {
    SDL_GameController *pad = controllers->pads[place];
    SDL_Joystick *joystick = controllers->joysticks[place];
    int count = pad ? SDL_CONTROLLER_AXIS_MAX : SDL_JoystickNumAxes(joystick);
    for (int axis = 0; axis < count; axis++) {
        if (pad) {
            move_axis(controller, axis, SDL_GameControllerGetAxis(pad, axis));
        } else {
            move_axis(controller, axis, SDL_JoystickGetAxis(joystick, axis));
        }
    }
}

/* A switch that is on as it is plugged in has not been pressed. */
static void read_rest(const Controllers *controllers, size_t place, Controller *controller) {
    SDL_Joystick *joystick = controllers->joysticks[place];
    SDL_JoystickUpdate();
    read_axes(controllers, place, controller);
    for (int i = 0; !controller->is_pad && i < SDL_JoystickNumButtons(joystick); i++) {
        controller_set_button(controller, i, SDL_JoystickGetButton(joystick, i));
    }
    memset(controller->pressed, 0, sizeof controller->pressed);
}

static bool is_gamepad(int index) {
    SDL_JoystickType type = SDL_JoystickGetDeviceType(index);
    return SDL_IsGameController(index) && type != SDL_JOYSTICK_TYPE_FLIGHT_STICK &&
           type != SDL_JOYSTICK_TYPE_THROTTLE && type != SDL_JOYSTICK_TYPE_WHEEL;
}

/* SDL knows the kind of few models, so the name and the parts must tell. */
static bool is_flight_stick(SDL_Joystick *joystick) {
    static const char *const others[] = {"throttle", "quadrant", "pedal", "rudder", "wheel"};
    Nameplate plate = nameplate_of(joystick);
    const char *name = SDL_strlwr(plate.name);
    SDL_JoystickType type = SDL_JoystickGetType(joystick);
    bool is_other = type == SDL_JOYSTICK_TYPE_THROTTLE || type == SDL_JOYSTICK_TYPE_WHEEL;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        is_other |= strstr(name, others[i]) != NULL;
    }
    return !is_other && SDL_JoystickNumAxes(joystick) >= 2 && SDL_JoystickNumButtons(joystick) > 0;
}

/* MAX_CONTROLLERS if there is none. A connection is SDL's instance id plus 1. */
static size_t place_of(const InputFrame *frame, int connection) {
    size_t place = 0;
    while (place < MAX_CONTROLLERS && frame->controllers[place].connection != connection) {
        place++;
    }
    return place;
}

static void open_one(Controllers *controllers, int index, InputFrame *frame) {
    size_t place = place_of(frame, 0);
    if (place == MAX_CONTROLLERS) {
        log_warning("only %d gamepads and joysticks can be used at once", MAX_CONTROLLERS);
        return;
    }
    SDL_GameController *pad = is_gamepad(index) ? SDL_GameControllerOpen(index) : NULL;
    SDL_Joystick *joystick = pad ? SDL_GameControllerGetJoystick(pad) : SDL_JoystickOpen(index);
    if (!joystick) {
        log_warning("cannot open a joystick: %s", SDL_GetError());
        return;
    }
    controllers->pads[place] = pad;
    controllers->joysticks[place] = joystick;
    frame->controllers[place] = (Controller){.connection = SDL_JoystickInstanceID(joystick) + 1,
                                             .is_pad = pad != NULL,
                                             .is_stick = !pad && is_flight_stick(joystick),
                                             .plate = nameplate_of(joystick)};
    read_rest(controllers, place, &frame->controllers[place]);
}

/* The index in an event is stale if another device has gone since, so this looks at them all. */
static void follow_plugs(Controllers *controllers, InputFrame *frame) {
    for (size_t place = 0; place < MAX_CONTROLLERS; place++) {
        if (controllers->joysticks[place] &&
            !SDL_JoystickGetAttached(controllers->joysticks[place])) {
            close_one(controllers, place);
            frame->controllers[place] = (Controller){0};
        }
    }
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (place_of(frame, SDL_JoystickGetDeviceInstanceID(index) + 1) == MAX_CONTROLLERS) {
            open_one(controllers, index, frame);
        }
    }
}

static PadMarkings markings_of(SDL_GameController *pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_NINTENDO;
    default:
        return PAD_XBOX;
    }
}

static void give_gesture(InputFrame *frame, Gesture gesture) {
    if (!frame->is_unfocused && gesture != GESTURE_NONE) {
        frame->gesture = gesture;
        frame->from_pad = true;
    }
}

/* A stick that is pushed into a corner keeps to the way that it took first. */
static Gesture leaning_of(const InputFrame *frame, Gesture so_far) {
    Gesture leaning = GESTURE_NONE;
    for (size_t place = 0; place < MAX_CONTROLLERS; place++) {
        const Controller *pad = &frame->controllers[place];
        for (size_t i = 0; pad->is_pad && i < COUNT_OF(ways); i++) {
            if ((pad->down[ways[i].button] || pad->down[ways[i].lean]) &&
                (leaning == GESTURE_NONE || ways[i].gesture == so_far)) {
                leaning = ways[i].gesture;
            }
        }
    }
    return leaning;
}

/* A stick that is still pushed from the flight does not run through the menu that opens. */
static void follow_leaning(Controllers *controllers, InputMode mode, InputFrame *frame) {
    Gesture leaning = leaning_of(frame, controllers->leaning);
    bool is_new = leaning != controllers->leaning;
    Uint64 now = SDL_GetTicks64();
    controllers->leaning = leaning;
    if (mode != INPUT_MENU) {
        controllers->repeat_at = UINT64_MAX;
    } else if (is_new) {
        controllers->repeat_at = now + REPEAT_DELAY;
        give_gesture(frame, leaning);
    }
}

static void take_pad_event(Controllers *controllers, size_t place, const SDL_Event *event,
                           InputMode mode, InputFrame *frame) {
    Controller *pad = &frame->controllers[place];
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        move_axis(pad, event->caxis.axis, event->caxis.value);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        int button = event->cbutton.button;
        controller_set_button(pad, button, event->cbutton.state);
        if (event->cbutton.state && button < (int)COUNT_OF(button_gestures) &&
            (mode == INPUT_MENU || button == SDL_CONTROLLER_BUTTON_START)) {
            give_gesture(frame, button_gestures[button]);
        }
    }
    if (memchr(pad->pressed, true, sizeof pad->pressed)) {
        controllers->markings = markings_of(controllers->pads[place]);
    }
    follow_leaning(controllers, mode, frame);
}

static void take_joystick_event(Controller *joystick, const SDL_Event *event) {
    if (event->type == SDL_JOYAXISMOTION) {
        move_axis(joystick, event->jaxis.axis, event->jaxis.value);
    } else if (event->type == SDL_JOYHATMOTION) {
        controller_set_hat(joystick, event->jhat.hat, event->jhat.value);
    } else if (event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) {
        controller_set_button(joystick, event->jbutton.button, event->jbutton.state);
    }
}

void controllers_take_event(Controllers *controllers, const SDL_Event *event, InputMode mode,
                            InputFrame *frame) {
    if (event->type == SDL_JOYDEVICEADDED || event->type == SDL_JOYDEVICEREMOVED) {
        follow_plugs(controllers, frame);
        return;
    }
    if (event->type < SDL_JOYAXISMOTION || event->type > SDL_CONTROLLERBUTTONUP) {
        return;
    }
    /* All of these events have the device in the same place. */
    size_t place = place_of(frame, event->jdevice.which + 1);
    /* A device that is pulled out sends a last round of made-up movements. */
    if (place == MAX_CONTROLLERS || !SDL_JoystickGetAttached(controllers->joysticks[place])) {
        return;
    }
    if (controllers->pads[place]) {
        take_pad_event(controllers, place, event, mode, frame);
    } else {
        take_joystick_event(&frame->controllers[place], event);
    }
}

void controllers_finish_frame(Controllers *controllers, InputMode mode, InputFrame *frame) {
    if (frame->gesture != GESTURE_NONE) {
        return; /* events are still waiting, and SDL's own state is ahead of them */
    }
    for (size_t place = 0; place < MAX_CONTROLLERS; place++) {
        if (controllers->joysticks[place]) {
            read_axes(controllers, place, &frame->controllers[place]);
        }
    }
    follow_leaning(controllers, mode, frame);
    if (SDL_GetTicks64() >= controllers->repeat_at) {
        controllers->repeat_at = SDL_GetTicks64() + REPEAT_PERIOD;
        give_gesture(frame, controllers->leaning);
    }
}
