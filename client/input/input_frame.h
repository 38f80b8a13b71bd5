/* What the player did since the last frame. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "client/input/controller.h"
#include "common/platform.h"

enum { MAX_CONTROLLERS = 12, TYPED_TEXT_SIZE = 256 };

typedef enum {
    INPUT_MENU,  /* a free pointer, and typing */
    INPUT_WATCH, /* keys only */
    INPUT_POINT, /* keys and a free pointer, which turns the view while it drags with the right */
    INPUT_FLY,   /* keys and a captured mouse */
} InputMode;

/* A frame holds at most one, and it comes after the frame's typing. Later ones wait their turn, so
 * that a slow frame loses none. */
typedef enum {
    GESTURE_NONE,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_ACCEPT,
    GESTURE_BACK,
    GESTURE_ERASE,
    GESTURE_PRESS, /* the pointer's button */
    GESTURE_RELEASE,
    /* Short cuts for text and long lists. No screen needs them. A paste arrives as typing. */
    GESTURE_DELETE,
    GESTURE_HOME,
    GESTURE_END,
    GESTURE_PAGE_UP,
    GESTURE_PAGE_DOWN,
    GESTURE_SELECT_ALL,
    GESTURE_COPY,
    GESTURE_CUT,
} Gesture;

/* A letter or a digit, for short cuts, which go by what is printed on a key and not by its place.
 */
typedef struct {
    char symbol; /* lower case */
    bool shift, control;
} Keystroke;

enum { MAX_KEYSTROKES = 16 };

/* What the player's keys for one control come to. */
typedef struct {
    double push; /* along an axis, from -1 to 1 */
    bool held;
    bool given; /* in this frame */
} Reaction;

typedef struct {
    bool down[KEY_COUNT];
    bool pressed[KEY_COUNT];     /* went down in this frame, and may be up again */
    Key latest;                  /* the last of those */
    double motion_x, motion_y;   /* of a captured mouse, in its own counts; +y is down */
    double pointer_x, pointer_y; /* shares of the window, from its top left */
    bool pointer_moved;
    int wheel; /* notches; positive is up */
    char typed[TYPED_TEXT_SIZE];
    Keystroke strokes[MAX_KEYSTROKES]; /* in a menu; they come before the gesture */
    int stroke_count;
    Gesture gesture;
    bool extends;            /* the gesture came with Shift, and so stretches a selection */
    bool by_words;           /* it came with Ctrl, or is a double click */
    bool from_pad;           /* it came from a device that cannot type */
    char dropped[PATH_SIZE]; /* the path of a file that was dropped on the window */
    bool quit;
    bool drops_accent; /* set by the game: the next poll forgets any dead key that is waiting */
    bool is_unfocused; /* another window has the keys */
    Controller controllers[MAX_CONTROLLERS];
    Reaction reactions[MAX_CONTROLS]; /* by binding; bindings_react fills them in */
} InputFrame;

/* Keeps what lasts from one frame to the next, and clears the rest. */
void input_frame_advance(InputFrame *frame);

enum { PAD_WEST = 2, PAD_NORTH = 3 }; /* buttons */

/* Whether that button of any pad went down in this frame. */
bool input_frame_pad_pressed(const InputFrame *input, int button);
