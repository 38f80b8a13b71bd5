#include "client/input/input_frame.h"

#include <string.h>

void input_frame_advance(InputFrame *frame) {
    InputFrame fresh = {.pointer_x = frame->pointer_x, .pointer_y = frame->pointer_y};
    memcpy(fresh.down, frame->down, sizeof fresh.down);
    for (int i = 0; i < MAX_CONTROLLERS; i++) {
        fresh.controllers[i] = frame->controllers[i];
        memset(fresh.controllers[i].pressed, 0, sizeof fresh.controllers[i].pressed);
    }
    *frame = fresh;
}

bool input_frame_pad_pressed(const InputFrame *input, int button) {
    bool pressed = false;
    for (int i = 0; i < MAX_CONTROLLERS; i++) {
        pressed |= input->controllers[i].is_pad && input->controllers[i].pressed[button];
    }
    return pressed && !input->is_unfocused;
}
