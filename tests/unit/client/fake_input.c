#include "fakes.h"

static void poll(Input *input, InputMode mode, InputFrame *frame) {
    (void)input;
    rig.mode = mode;
    *frame = rig.input;
    input_frame_advance(&rig.input);
}

static const char *desk_label(Key key) {
    static char name[KEY_NAME_SIZE];
    key_write_name(key, name);
    return name;
}

static const char *key_label(Input *input, Key key) {
    (void)input;
    return key_full_label(key, PAD_XBOX, desk_label);
}

Input fake_input = {poll, key_label};
