/* Keys are SDL's scancodes, which go by position, and the mouse's buttons follow them. */
#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "client/services/controllers.h"
#include "client/services/desktop.h"
#include "common/text.h"

static const char *const mouse_labels[] = {"Click",   "Middle",  "Right click", "Mouse 4",
                                           "Mouse 5", "Wheel ↑", "Wheel ↓"};

_Static_assert((int)SDL_NUM_SCANCODES == (int)MOUSE_KEYS, "every scancode is a key");

typedef struct {
    Input input;
    InputMode mode;
    bool has_focus;
    Controllers controllers;
} Devices;

static const char *desk_label(Key key) {
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (key >= MOUSE_KEYS) {
        return mouse_labels[key - MOUSE_KEYS];
    }
    if (key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP) {
        return arrows[key - SDL_SCANCODE_RIGHT];
    }
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    static char name[KEY_NAME_SIZE];
    key_write_name(key, name);
    return label[0] ? label : name;
}

static const char *key_label(Input *input, Key key) {
    return key_full_label(key, ((Devices *)input)->controllers.markings, desk_label);
}

static void set_key(InputFrame *frame, Key key, bool down) {
    if (down && !frame->down[key]) {
        frame->pressed[key] = true;
        frame->latest = key;
    }
    frame->down[key] = down;
}

static void type_text(InputFrame *frame, const char *text) {
    size_t used = strlen(frame->typed);
    text_copy_printable(frame->typed + used, sizeof frame->typed - used, text);
}

static void paste_first_line(InputFrame *frame) {
    char *text = SDL_GetClipboardText();
    text[strcspn(text, "\r\n")] = '\0';
    type_text(frame, text);
    SDL_free(text);
}

/* A key with no Latin letter or digit on it counts as the one in its place on a US keyboard. 0 if
 * that has none either. */
static char symbol_of(const SDL_Keysym *key) {
    static const char by_place[] = "abcdefghijklmnopqrstuvwxyz1234567890";
    if (key->sym >= SDLK_a && key->sym <= SDLK_z) {
        return (char)key->sym;
    }
    bool is_placed = key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_0 &&
                     (key->sym > SDLK_DELETE || key->scancode >= SDL_SCANCODE_1);
    return (char)(is_placed ? by_place[key->scancode - SDL_SCANCODE_A] : 0);
}

/* The letter that goes with Ctrl, or 0. With Alt too, it may be a way to type. */
static char command_of(const SDL_Keysym *key) {
    return (char)((key->mod & KMOD_CTRL) && !(key->mod & KMOD_ALT) ? symbol_of(key) : 0);
}

static Gesture gesture_of(const SDL_KeyboardEvent *event) {
    switch (command_of(&event->keysym)) {
    case 'a':
        return GESTURE_SELECT_ALL;
    case 'c':
        return GESTURE_COPY;
    case 'x':
        return GESTURE_CUT;
    default:
        break;
    }
    switch (event->keysym.sym) {
    case SDLK_DELETE:
        return GESTURE_DELETE;
    case SDLK_HOME:
        return GESTURE_HOME;
    case SDLK_END:
        return GESTURE_END;
    case SDLK_PAGEUP:
        return GESTURE_PAGE_UP;
    case SDLK_PAGEDOWN:
        return GESTURE_PAGE_DOWN;
    case SDLK_UP:
        return GESTURE_UP;
    case SDLK_DOWN:
        return GESTURE_DOWN;
    case SDLK_LEFT:
        return GESTURE_LEFT;
    case SDLK_RIGHT:
        return GESTURE_RIGHT;
    case SDLK_TAB:
        return event->keysym.mod & KMOD_SHIFT ? GESTURE_UP : GESTURE_DOWN;
    case SDLK_BACKSPACE:
        return GESTURE_ERASE;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return event->repeat ? GESTURE_NONE : GESTURE_ACCEPT;
    case SDLK_ESCAPE:
        return event->repeat ? GESTURE_NONE : GESTURE_BACK;
    default:
        return GESTURE_NONE;
    }
}

static void take_stroke(const SDL_Keysym *key, InputFrame *frame) {
    if (symbol_of(key) && !(key->mod & KMOD_ALT) && frame->stroke_count < MAX_KEYSTROKES) {
        frame->strokes[frame->stroke_count++] = (Keystroke){.symbol = symbol_of(key),
                                                            .shift = key->mod & KMOD_SHIFT,
                                                            .control = key->mod & KMOD_CTRL};
    }
}

static void take_key(const SDL_KeyboardEvent *event, InputMode mode, InputFrame *frame) {
    bool down = event->state == SDL_PRESSED;
    set_key(frame, (Key)event->keysym.scancode, down);
    if (!down) {
        return;
    }
    /* Repeats that slow frames have let pile up would go on after the key is let go. */
    bool is_stale = event->repeat && SDL_HasEvent(SDL_KEYDOWN);
    Gesture gesture = gesture_of(event);
    if (!is_stale && (mode == INPUT_MENU || gesture == GESTURE_BACK)) {
        frame->gesture = gesture;
        frame->extends = event->keysym.mod & KMOD_SHIFT;
        frame->by_words = event->keysym.mod & KMOD_CTRL;
    }
    if (!is_stale && mode == INPUT_MENU) {
        take_stroke(&event->keysym, frame);
    }
    if (mode == INPUT_MENU && command_of(&event->keysym) == 'v') {
        paste_first_line(frame);
    }
}

static void place_pointer(InputFrame *frame, Uint32 window, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    frame->pointer_x = (x + 0.5) / width;
    frame->pointer_y = (y + 0.5) / height;
}

static void take_button(const SDL_MouseButtonEvent *event, InputMode mode, InputFrame *frame) {
    bool down = event->state == SDL_PRESSED;
    if (event->button >= 1 && event->button <= MOUSE_BUTTONS) {
        set_key(frame, MOUSE_KEYS + event->button - 1, down);
    }
    if ((mode == INPUT_MENU || mode == INPUT_POINT) && event->button == SDL_BUTTON_LEFT) {
        place_pointer(frame, event->windowID, event->x, event->y);
        frame->gesture = down ? GESTURE_PRESS : GESTURE_RELEASE;
        frame->extends = SDL_GetModState() & KMOD_SHIFT;
        frame->by_words = event->clicks > 1;
    }
}

static void take_motion(const SDL_MouseMotionEvent *event, InputMode mode, InputFrame *frame) {
    if (mode == INPUT_FLY || (mode == INPUT_POINT && event->state & SDL_BUTTON_RMASK)) {
        frame->motion_x += event->xrel;
        frame->motion_y += event->yrel;
    } else {
        place_pointer(frame, event->windowID, event->x, event->y);
        /* A window that opens under a resting pointer is told of it with no distance. */
        frame->pointer_moved |= event->xrel != 0 || event->yrel != 0;
    }
}

static void take_wheel(const SDL_MouseWheelEvent *event, InputFrame *frame) {
    frame->wheel += event->y;
    if (event->y != 0) {
        Key key = event->y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
        set_key(frame, key, true);
        set_key(frame, key, false);
    }
}

/* SDL lets go of the keys by itself, but not of the mouse's buttons. */
static void take_focus(Devices *devices, const SDL_WindowEvent *event, InputFrame *frame) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        devices->has_focus = false;
        frame->is_unfocused = true;
        memset(frame->down, 0, sizeof frame->down);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        devices->has_focus = true;
    }
}

static void take_event(Devices *devices, const SDL_Event *event, InputFrame *frame) {
    InputMode mode = devices->mode;
    switch (event->type) {
    case SDL_QUIT:
        frame->quit = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* With no window manager, keys can come back with no word of the focus. */
        devices->has_focus |= event->type == SDL_KEYDOWN;
        take_key(&event->key, mode, frame);
        break;
    case SDL_TEXTINPUT:
        type_text(frame, event->text.text);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_button(&event->button, mode, frame);
        break;
    case SDL_MOUSEMOTION:
        take_motion(&event->motion, mode, frame);
        break;
    case SDL_MOUSEWHEEL:
        take_wheel(&event->wheel, frame);
        break;
    case SDL_DROPFILE:
        snprintf(frame->dropped, sizeof frame->dropped, "%s", event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        take_focus(devices, &event->window, frame);
        break;
    default:
        controllers_take_event(&devices->controllers, event, mode, frame);
        break;
    }
}

static void change_mode(Devices *devices, InputMode mode) {
    devices->mode = mode;
    /* A mouse that cannot be captured is no error: the keys fly the ship too. */
    SDL_SetRelativeMouseMode(mode == INPUT_FLY ? SDL_TRUE : SDL_FALSE);
    if (mode == INPUT_MENU) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
    /* Taking or freeing the pointer moves it, which is not the player's doing. */
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_MOUSEMOTION);
}

static void poll(Input *input, InputMode mode, InputFrame *frame) {
    Devices *devices = (Devices *)input;
    if (mode != devices->mode) {
        change_mode(devices, mode);
    } else if (frame->drops_accent && mode == INPUT_MENU) {
        SDL_StopTextInput();
        SDL_StartTextInput();
    }
    frame->drops_accent = false;
    input_frame_advance(frame);
    frame->is_unfocused = !devices->has_focus;
    SDL_PumpEvents();
    SDL_Event event;
    while (frame->gesture == GESTURE_NONE &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        take_event(devices, &event, frame);
    }
    controllers_finish_frame(&devices->controllers, mode, frame);
}

Input *devices_open(void) {
    Devices *devices = memory_new(1, sizeof *devices);
    *devices = (Devices){.input = {poll, key_label}, .has_focus = true};
    controllers_open(&devices->controllers);
    SDL_StartTextInput();
    return &devices->input;
}

void devices_close(Input *input) {
    SDL_SetRelativeMouseMode(SDL_FALSE);
    controllers_close(&((Devices *)input)->controllers);
    free(input);
}
