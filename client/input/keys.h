/* One numbering for all that can be bound. The keyboard and mouse come first, then the parts of the
 * gamepad, then those of each joystick. A key may be a chord, which also carries the modifiers that
 * must be held with it. */
#pragma once

#include "client/app/services.h"

enum { DEVICE_DESK = -1, DEVICE_PAD = 0, MAX_JOYSTICKS = 16, DEVICE_COUNT = 1 + MAX_JOYSTICKS };
enum { ALL_KEY_COUNT = KEY_COUNT + DEVICE_COUNT * CONTROLLER_PARTS };
enum { MAX_MODIFIERS = 2, KEY_TEXT_SIZE = 128 };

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

/* From a name as files have it, such as "Left Ctrl + X" or "Joystick 1 Hat 1 Up"; or KEY_NONE. */
Key key_named(Input *input, const char *name);
void key_write_name(Input *input, Key key, char name[KEY_TEXT_SIZE]);
/* For Input.key_label, given how to label the keyboard and mouse. Good until the next call. */
const char *key_full_label(Key key, PadMarkings markings, const char *(*desk_label)(Key key));
