/* Keys' names, which files hold and so never change, and their labels, which the player sees. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/presentation/keys.h"

enum { PART_TEXT_SIZE = 40 };

/* Any other is "Scancode N". */
/* clang-format off */
static const char *const desk_names[DESK_KEYS] = {
    [4] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R",
    "S", "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [40] = "Return", "Escape", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\", "#", ";", "'",
    "`", ",", ".", "/", "CapsLock",
    [58] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [70] = "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End",
    "PageDown", "Right", "Left", "Down", "Up", "Numlock",
    [84] = "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter", "Keypad 1", "Keypad 2",
    "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0",
    "Keypad .",
    [101] = "Application", "Power", "Keypad =",
    [104] = "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24",
    [224] = "Left Ctrl", "Left Shift", "Left Alt", "Left GUI", "Right Ctrl", "Right Shift",
    "Right Alt", "Right GUI",
    [MOUSE_KEYS] = "Mouse Left", "Mouse Middle", "Mouse Right", "Mouse Back", "Mouse Forward",
    "Wheel Up", "Wheel Down",
};
/* clang-format on */

typedef struct {
    const char *name;
    const char *labels[3]; /* by PadMarkings; the first stands in for any that is missing */
} PadPart;

/* Buttons are in SDL's order, and named for their place on an Xbox pad. */
static const PadPart pad_parts[CONTROLLER_PARTS] = {
    {"Pad A", {"A", "Cross", "B"}},
    {"Pad B", {"B", "Circle", "A"}},
    {"Pad X", {"X", "Square", "Y"}},
    {"Pad Y", {"Y", "Triangle", "X"}},
    {"Pad Back", {"Back", "Share", "Minus"}},
    {"Pad Guide", {"Guide", "PS", "Home"}},
    {"Pad Start", {"Start", "Options", "Plus"}},
    {"Pad LS", {"LS click", "L3"}},
    {"Pad RS", {"RS click", "R3"}},
    {"Pad LB", {"LB", "L1", "L"}},
    {"Pad RB", {"RB", "R1", "R"}},
    {"Pad Up", {"D-pad ↑"}},
    {"Pad Down", {"D-pad ↓"}},
    {"Pad Left", {"D-pad ←"}},
    {"Pad Right", {"D-pad →"}},
    {"Pad Extra", {"Share", "Mute", "Capture"}},
    {"Pad Paddle 1", {"P1"}},
    {"Pad Paddle 2", {"P2"}},
    {"Pad Paddle 3", {"P3"}},
    {"Pad Paddle 4", {"P4"}},
    {"Pad Touchpad", {"Touchpad"}},
    [FIRST_AXIS_PART] = {"Pad LS X", {"LS ↔"}},
    {"Pad LS Right", {"LS →"}},
    {"Pad LS Left", {"LS ←"}},
    {"Pad LS Y", {"LS ↕"}},
    {"Pad LS Up", {"LS ↑"}},
    {"Pad LS Down", {"LS ↓"}},
    {"Pad RS X", {"RS ↔"}},
    {"Pad RS Right", {"RS →"}},
    {"Pad RS Left", {"RS ←"}},
    {"Pad RS Y", {"RS ↕"}},
    {"Pad RS Up", {"RS ↑"}},
    {"Pad RS Down", {"RS ↓"}},
    [AXIS_PART(PAD_LEFT_TRIGGER, SPAN_PLUS)] = {"Pad LT", {"LT", "L2", "ZL"}},
    [AXIS_PART(PAD_RIGHT_TRIGGER, SPAN_PLUS)] = {"Pad RT", {"RT", "R2", "ZR"}},
};

static int part_of(Key key) {
    return (int)(key - key_on_device(key_device(key), 0));
}

static void write_joystick_part(Key key, char text[PART_TEXT_SIZE]) {
    static const char *const ways[] = {"Up", "Right", "Down", "Left"};
    static const char *const spans[] = {"", " Plus", " Minus"};
    int part = part_of(key);
    if (part < FIRST_HAT_PART) {
        snprintf(text, PART_TEXT_SIZE, "Button %d", part + 1);
    } else if (part < FIRST_AXIS_PART) {
        snprintf(text, PART_TEXT_SIZE, "Hat %d %s", (part - FIRST_HAT_PART) / HAT_WAYS + 1,
                 ways[(part - FIRST_HAT_PART) % HAT_WAYS]);
    } else {
        snprintf(text, PART_TEXT_SIZE, "Axis %d%s", key_axis(key) + 1, spans[key_span(key)]);
    }
}

static void append(char text[KEY_NAME_SIZE], const char *more) {
    size_t used = strlen(text);
    snprintf(text + used, KEY_NAME_SIZE - used, "%s", more);
}

static void append_joystick_key(char text[KEY_NAME_SIZE], Key key) {
    char part[PART_TEXT_SIZE];
    write_joystick_part(key, part);
    size_t used = strlen(text);
    snprintf(text + used, KEY_NAME_SIZE - used, "Joystick %d %s", key_device(key), part);
}

static void append_name(char name[KEY_NAME_SIZE], Key key) {
    if (key < DESK_KEYS && desk_names[key]) {
        append(name, desk_names[key]);
    } else if (key_device(key) == DEVICE_DESK) {
        size_t used = strlen(name);
        snprintf(name + used, KEY_NAME_SIZE - used, "Scancode %d", (int)key);
    } else if (key_device(key) != DEVICE_PAD) {
        append_joystick_key(name, key);
    } else if (pad_parts[part_of(key)].name) {
        append(name, pad_parts[part_of(key)].name);
    }
}

void key_write_name(Key key, char name[KEY_NAME_SIZE]) {
    name[0] = '\0';
    for (int i = 0; i < key_modifier_count(key); i++) {
        append_name(name, key_modifier(key, i));
        append(name, " + ");
    }
    append_name(name, key_unmodified(key));
}

Key desk_key_named(const char *name) {
    for (Key key = 1; key < DESK_KEYS; key++) {
        if (desk_names[key] && strcasecmp(name, desk_names[key]) == 0) {
            return key;
        }
    }
    if (strncasecmp(name, "Scancode ", 9) != 0) {
        return KEY_NONE;
    }
    char *end = NULL;
    long number = strtol(name + 9, &end, 10);
    return !*end && number > 0 && number < MOUSE_KEYS ? number : KEY_NONE;
}

static Key single_key_named(const char *start, size_t length) {
    size_t blanks = strspn(start, " ");
    while (length > blanks && start[length - 1] == ' ') {
        length--;
    }
    if (length <= blanks) {
        return KEY_NONE;
    }
    char name[KEY_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(length - blanks), start + blanks);
    bool is_joystick = strncasecmp(name, "Joystick ", 9) == 0;
    long device = is_joystick ? strtol(name + 9, NULL, 10) : DEVICE_PAD;
    for (int part = 0; device >= 0 && device < DEVICE_COUNT && part < CONTROLLER_PARTS; part++) {
        char known[KEY_NAME_SIZE];
        key_write_name(key_on_device((int)device, part), known);
        if (strcasecmp(name, known) == 0) {
            return key_on_device((int)device, part);
        }
    }
    return desk_key_named(name);
}

/* Takes a modifier and its plus sign off the front. "Keypad +" has one of its own, so each is
 * tried. */
static Key take_modifier(const char **name) {
    for (const char *plus = strchr(*name, '+'); plus; plus = strchr(plus + 1, '+')) {
        Key modifier = single_key_named(*name, (size_t)(plus - *name));
        if (modifier != KEY_NONE && !key_is_whole_axis(modifier)) {
            *name = plus + 1;
            return modifier;
        }
    }
    return KEY_NONE;
}

Key key_named(const char *name) {
    if (strlen(name) >= KEY_NAME_SIZE) {
        return KEY_NONE;
    }
    Key modifier = take_modifier(&name);
    Key other = take_modifier(&name);
    Key key = single_key_named(name, strlen(name));
    return key == KEY_NONE ? KEY_NONE : key_chord(key, modifier, other);
}

/* Short enough for the HUD. The first joystick and its first hat go without their numbers. */
static void append_joystick_label(char label[KEY_NAME_SIZE], Key key) {
    static const char *const arrows[] = {"↑", "→", "↓", "←"};
    char text[PART_TEXT_SIZE];
    snprintf(text, sizeof text, "J%d ", key_device(key));
    append(label, key_device(key) > 1 ? text : "");
    int part = part_of(key);
    int way = part - FIRST_HAT_PART;
    if (way < 0) {
        snprintf(text, sizeof text, "B%d", part + 1);
    } else if (way < HAT_WAYS) {
        snprintf(text, sizeof text, "Hat %s", arrows[way]);
    } else {
        write_joystick_part(key, text);
    }
    append(label, text);
}

const char *key_full_label(Key key, PadMarkings markings, const char *(*desk_label)(Key key)) {
    static char label[KEY_NAME_SIZE];
    label[0] = '\0';
    int modifiers = key_modifier_count(key);
    for (int i = 0; i <= modifiers; i++) {
        Key single = i < modifiers ? key_modifier(key, i) : key_unmodified(key);
        append(label, i > 0 ? " + " : "");
        if (key_device(single) == DEVICE_DESK) {
            append(label, desk_label(single));
        } else if (key_device(single) != DEVICE_PAD) {
            append_joystick_label(label, single);
        } else if (pad_parts[part_of(single)].name) {
            const char *const *labels = pad_parts[part_of(single)].labels;
            append(label, labels[markings] ? labels[markings] : labels[PAD_XBOX]);
        }
    }
    return label;
}
