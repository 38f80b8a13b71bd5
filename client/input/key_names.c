/* Keys' names, which files hold and so never change, and their labels, which the player sees. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/input/keys.h"

enum { PART_TEXT_SIZE = 40 };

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

static void append(char text[KEY_TEXT_SIZE], const char *more) {
    size_t used = strlen(text);
    snprintf(text + used, KEY_TEXT_SIZE - used, "%s", more);
}

static void append_joystick_key(char text[KEY_TEXT_SIZE], const char *prefix, Key key) {
    char part[PART_TEXT_SIZE];
    write_joystick_part(key, part);
    size_t used = strlen(text);
    snprintf(text + used, KEY_TEXT_SIZE - used, "%s%d %s", prefix, key_device(key), part);
}

static void append_name(char name[KEY_TEXT_SIZE], Input *input, Key key) {
    if (key_device(key) == DEVICE_DESK) {
        append(name, input->key_name(input, key));
    } else if (key_device(key) != DEVICE_PAD) {
        append_joystick_key(name, "Joystick ", key);
    } else if (pad_parts[part_of(key)].name) {
        append(name, pad_parts[part_of(key)].name);
    }
}

void key_write_name(Input *input, Key key, char name[KEY_TEXT_SIZE]) {
    name[0] = '\0';
    for (int i = 0; i < key_modifier_count(key); i++) {
        append_name(name, input, key_modifier(key, i));
        append(name, " + ");
    }
    append_name(name, input, key_unmodified(key));
}

static Key single_key_named(Input *input, const char *start, size_t length) {
    size_t blanks = strspn(start, " ");
    while (length > blanks && start[length - 1] == ' ') {
        length--;
    }
    if (length <= blanks) {
        return KEY_NONE;
    }
    char name[KEY_TEXT_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(length - blanks), start + blanks);
    bool is_joystick = strncasecmp(name, "Joystick ", 9) == 0;
    long device = is_joystick ? strtol(name + 9, NULL, 10) : DEVICE_PAD;
    for (int part = 0; device >= 0 && device < DEVICE_COUNT && part < CONTROLLER_PARTS; part++) {
        char known[KEY_TEXT_SIZE];
        key_write_name(input, key_on_device((int)device, part), known);
        if (strcasecmp(name, known) == 0) {
            return key_on_device((int)device, part);
        }
    }
    return input->find_key(input, name);
}

/* Takes a modifier and its plus sign off the front. "Keypad +" has one of its own, so each is
 * tried. */
static Key take_modifier(Input *input, const char **name) {
    for (const char *plus = strchr(*name, '+'); plus; plus = strchr(plus + 1, '+')) {
        Key modifier = single_key_named(input, *name, (size_t)(plus - *name));
        if (modifier != KEY_NONE && !key_is_whole_axis(modifier)) {
            *name = plus + 1;
            return modifier;
        }
    }
    return KEY_NONE;
}

Key key_named(Input *input, const char *name) {
    if (strlen(name) >= KEY_TEXT_SIZE) {
        return KEY_NONE;
    }
    Key modifier = take_modifier(input, &name);
    Key other = take_modifier(input, &name);
    Key key = single_key_named(input, name, strlen(name));
    return key == KEY_NONE ? KEY_NONE : key_chord(key, modifier, other);
}

const char *key_full_label(Key key, PadMarkings markings, const char *(*desk_label)(Key key)) {
    static char label[KEY_TEXT_SIZE];
    label[0] = '\0';
    int modifiers = key_modifier_count(key);
    for (int i = 0; i <= modifiers; i++) {
        Key single = i < modifiers ? key_modifier(key, i) : key_unmodified(key);
        append(label, i > 0 ? " + " : "");
        if (key_device(single) == DEVICE_DESK) {
            append(label, desk_label(single));
        } else if (key_device(single) != DEVICE_PAD) {
            append_joystick_key(label, "J", single);
        } else if (pad_parts[part_of(single)].name) {
            const char *const *labels = pad_parts[part_of(single)].labels;
            append(label, labels[markings] ? labels[markings] : labels[PAD_XBOX]);
        }
    }
    return label;
}
