/* One numbering for all that can be bound. The keyboard and mouse come first, then the parts of the
 * gamepad, then those of each joystick. A key may be a chord, which also carries the modifiers that
 * must be held with it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Key;

/* The keyboard's keys go by their place, and have the numbers that USB gives them, as SDL's
 * scancodes do. The mouse's buttons and wheel follow. */
enum { KEY_NONE = 0, MOUSE_KEYS = 512, MOUSE_BUTTONS = 5, KEY_COUNT = 544 };
enum { KEY_WHEEL_UP = MOUSE_KEYS + MOUSE_BUTTONS, KEY_WHEEL_DOWN, DESK_KEYS };

enum { CONTROLLER_BUTTONS = 128, CONTROLLER_HATS = 4, CONTROLLER_AXES = 16 };

typedef enum { HAT_UP, HAT_RIGHT, HAT_DOWN, HAT_LEFT, HAT_WAYS } HatWay;
/* Each half of an axis also serves as a button. */
typedef enum { SPAN_WHOLE, SPAN_PLUS, SPAN_MINUS, SPAN_COUNT } Span;

/* A controller's parts are numbered: buttons, then the ways of each hat, then the spans of each
 * axis. */
enum {
    FIRST_HAT_PART = CONTROLLER_BUTTONS,
    FIRST_AXIS_PART = FIRST_HAT_PART + CONTROLLER_HATS * HAT_WAYS,
    CONTROLLER_PARTS = FIRST_AXIS_PART + CONTROLLER_AXES * SPAN_COUNT,
};

#define HAT_PART(hat, way) (FIRST_HAT_PART + (hat)*HAT_WAYS + (int)(way))
#define AXIS_PART(axis, span) (FIRST_AXIS_PART + (axis)*SPAN_COUNT + (int)(span))

/* Every gamepad has this layout. Right and up are positive, and a trigger rests at 0. */
enum { PAD_LEFT_X, PAD_LEFT_Y, PAD_RIGHT_X, PAD_RIGHT_Y, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER };
enum { MAX_CONTROLS = 256 };

enum { DEVICE_DESK = -1, DEVICE_PAD = 0, MAX_JOYSTICKS = 16, DEVICE_COUNT = 1 + MAX_JOYSTICKS };
enum { ALL_KEY_COUNT = KEY_COUNT + DEVICE_COUNT * CONTROLLER_PARTS };
enum { MAX_MODIFIERS = 2, KEY_NAME_SIZE = 128 };

/* What is printed on a gamepad's buttons. */
typedef enum { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO } PadMarkings;

Key key_on_device(int device, int part);
/* Modifiers may be KEY_NONE, and their order does not matter. */
Key key_chord(Key key, Key modifier, Key other_modifier);
Key key_unmodified(Key chord);
/* KEY_NONE past the last. */
Key key_modifier(Key chord, int index);
int key_modifier_count(Key chord);
bool key_same_modifiers(Key a, Key b);

/* These go by a chord's main key. Joysticks are devices from 1 up. */
int key_device(Key key);
/* -1 unless it is an axis, or half of one. */
int key_axis(Key key);
Span key_span(Key key);
Key key_with_span(Key key, Span span);
bool key_is_whole_axis(Key key);
bool key_is_trigger(Key key);
/* Whether working one can also work the other, whatever their modifiers. */
bool keys_overlap(Key a, Key b);

/* The key of the keyboard or mouse at the place that has this name on a US one, or KEY_NONE. */
Key desk_key_named(const char *name);
/* From a name as files have it, such as "Left Ctrl + X" or "Joystick 1 Hat 1 Up"; or KEY_NONE. */
Key key_named(const char *name);
void key_write_name(Key key, char name[KEY_NAME_SIZE]);
/* For Input.key_label, given how to label the keyboard and mouse. Good until the next call. */
const char *key_full_label(Key key, PadMarkings markings, const char *(*desk_label)(Key key));
