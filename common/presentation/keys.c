#include "common/presentation/keys.h"

enum { KEY_BITS = 16, KEY_MASK = (1 << KEY_BITS) - 1 };

_Static_assert((int)ALL_KEY_COUNT <= (int)KEY_MASK, "a chord has room for any key");

Key key_on_device(int device, int part) {
    return KEY_COUNT + device * CONTROLLER_PARTS + part;
}

Key key_chord(Key key, Key modifier, Key other_modifier) {
    bool in_order = other_modifier == KEY_NONE || (modifier && modifier < other_modifier);
    Key first = in_order ? modifier : other_modifier;
    Key second = in_order ? other_modifier : modifier;
    return key | first << KEY_BITS | second << 2 * KEY_BITS;
}

Key key_unmodified(Key chord) {
    return chord & KEY_MASK;
}

Key key_modifier(Key chord, int index) {
    return chord >> (index + 1) * KEY_BITS & KEY_MASK;
}

int key_modifier_count(Key chord) {
    return (key_modifier(chord, 0) != KEY_NONE) + (key_modifier(chord, 1) != KEY_NONE);
}

bool key_same_modifiers(Key a, Key b) {
    return a >> KEY_BITS == b >> KEY_BITS;
}

int key_device(Key key) {
    int number = (int)key_unmodified(key);
    return number < KEY_COUNT ? DEVICE_DESK : (number - KEY_COUNT) / CONTROLLER_PARTS;
}

/* Negative for all but axes. */
static int place_among_spans(Key key) {
    int device = key_device(key);
    return device == DEVICE_DESK
               ? -1
               : (int)(key_unmodified(key) - key_on_device(device, FIRST_AXIS_PART));
}

int key_axis(Key key) {
    return place_among_spans(key) < 0 ? -1 : place_among_spans(key) / SPAN_COUNT;
}

Span key_span(Key key) {
    return place_among_spans(key) < 0 ? SPAN_WHOLE : (Span)(place_among_spans(key) % SPAN_COUNT);
}

Key key_with_span(Key key, Span span) {
    return key - key_span(key) + span;
}

bool key_is_whole_axis(Key key) {
    return key_axis(key) >= 0 && key_span(key) == SPAN_WHOLE;
}

bool key_is_trigger(Key key) {
    return key_device(key) == DEVICE_PAD && key_axis(key) >= PAD_LEFT_TRIGGER;
}

bool keys_overlap(Key a, Key b) {
    a = key_unmodified(a);
    b = key_unmodified(b);
    return a == b || key_with_span(a, SPAN_WHOLE) == b || a == key_with_span(b, SPAN_WHOLE);
}
