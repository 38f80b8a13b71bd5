/* Keys are SDL's scancodes, which go by position, and the mouse's buttons follow them. */
#include <SDL.h>
#include <string.h>

#include "client/services/desktop.h"
#include "common/text.h"

enum { MOUSE_KEYS = SDL_NUM_SCANCODES };

static const char *const button_names[] = {"Mouse Left", "Mouse Middle", "Mouse Right",
                                           "Mouse Back", "Mouse Forward"};
static const char *const button_labels[] = {"Click", "Middle", "Right click", "Mouse 4", "Mouse 5"};

_Static_assert(MOUSE_KEYS + COUNT_OF(button_names) <= KEY_COUNT, "every key has a number");

typedef struct {
    Input input;
    InputMode mode;
} Devices;

static Key find_key(Input *input, const char *name) {
    (void)input;
    for (int i = 0; i < (int)COUNT_OF(button_names); i++) {
        if (SDL_strcasecmp(name, button_names[i]) == 0) {
            return MOUSE_KEYS + i;
        }
    }
    return (Key)SDL_GetScancodeFromName(name);
}

static const char *key_label(Input *input, Key key) {
    (void)input;
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (key >= MOUSE_KEYS) {
        return button_labels[key - MOUSE_KEYS];
    }
    if (key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP) {
        return arrows[key - SDL_SCANCODE_RIGHT];
    }
    return SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
}

static void set_key(InputFrame *frame, Key key, bool down) {
    frame->pressed[key] |= down && !frame->down[key];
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

static Gesture gesture_of(const SDL_KeyboardEvent *event) {
    bool is_command = (event->keysym.mod & KMOD_CTRL) && !(event->keysym.mod & KMOD_ALT);
    switch (event->keysym.sym) {
    case SDLK_a:
        return is_command ? GESTURE_SELECT_ALL : GESTURE_NONE;
    case SDLK_c:
        return is_command ? GESTURE_COPY : GESTURE_NONE;
    case SDLK_x:
        return is_command ? GESTURE_CUT : GESTURE_NONE;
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
    if (mode == INPUT_MENU && event->keysym.sym == SDLK_v && event->keysym.mod & KMOD_CTRL) {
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
    if (event->button >= 1 && event->button <= COUNT_OF(button_names)) {
        set_key(frame, MOUSE_KEYS + event->button - 1, down);
    }
    if (mode == INPUT_MENU && event->button == SDL_BUTTON_LEFT) {
        place_pointer(frame, event->windowID, event->x, event->y);
        frame->gesture = down ? GESTURE_PRESS : GESTURE_RELEASE;
        frame->extends = SDL_GetModState() & KMOD_SHIFT;
        frame->by_words = event->clicks > 1;
    }
}

static void take_motion(const SDL_MouseMotionEvent *event, InputMode mode, InputFrame *frame) {
    if (mode == INPUT_FLY) {
        frame->motion_x += event->xrel;
        frame->motion_y += event->yrel;
    } else {
        place_pointer(frame, event->windowID, event->x, event->y);
        /* A window that opens under a resting pointer is told of it with no distance. */
        frame->pointer_moved |= event->xrel != 0 || event->yrel != 0;
    }
}

static void take_event(const SDL_Event *event, InputMode mode, InputFrame *frame) {
    switch (event->type) {
    case SDL_QUIT:
        frame->quit = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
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
        frame->wheel += event->wheel.y;
        break;
    default:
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
    }
    InputFrame fresh = {.pointer_x = frame->pointer_x, .pointer_y = frame->pointer_y};
    memcpy(fresh.down, frame->down, sizeof fresh.down);
    *frame = fresh;
    SDL_PumpEvents();
    SDL_Event event;
    while (frame->gesture == GESTURE_NONE &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        take_event(&event, mode, frame);
    }
}

Input *devices_open(void) {
    Devices *devices = memory_new(1, sizeof *devices);
    *devices = (Devices){{poll, find_key, key_label}, INPUT_MENU};
    SDL_StartTextInput();
    return &devices->input;
}

void devices_close(Input *input) {
    SDL_SetRelativeMouseMode(SDL_FALSE);
    free(input);
}
