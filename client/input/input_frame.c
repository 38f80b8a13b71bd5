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
