#include "common/text.h"
#include "fakes.h"

/* clang-format off */
static const char *const key_names[] = {
    "", "A", "B", "C", "D", "E", "F", "G", "H", "I", "L", "O", "J", "K", "M", "N", "Q", "R", "S",
    "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "F1", "F2", "F3", "F12",
    "Up", "Down", "Left", "Right", "Space", "Return", "Tab", "Delete", "Left Shift", "Mouse Left",
    "Mouse Middle", "Mouse Right", "F5", "`", "8", "9", "0", "P", "F4", "F6", ",", ".", "-", "=",
    "F7", "Left Ctrl", "Left Alt", "Mouse Back", "Mouse Forward", "Backspace",
};
/* clang-format on */

static void poll(Input *input, InputMode mode, InputFrame *frame) {
    (void)input;
    rig.mode = mode;
    *frame = rig.input;
    input_frame_advance(&rig.input);
}

static Key find_key(Input *input, const char *name) {
    (void)input;
    for (Key key = 1; key < (Key)COUNT_OF(key_names); key++) {
        if (text_equal(key_names[key], name)) {
            return key;
        }
    }
    return KEY_NONE;
}

static const char *desk_label(Key key) {
    return key_names[key];
}

static const char *key_label(Input *input, Key key) {
    (void)input;
    return key_full_label(key, PAD_XBOX, desk_label);
}

Input fake_input = {poll, find_key, key_label, key_label};
