/* SDL's gamepads and joysticks, for the input service. */
#pragma once

#include <SDL.h>

#include "client/app/services.h"

/* All zeros is a closed one. Each is in the place that it has in a frame. */
typedef struct {
    SDL_Joystick *joysticks[MAX_CONTROLLERS];
    SDL_GameController *pads[MAX_CONTROLLERS]; /* of those that are gamepads */
    PadMarkings markings;                      /* of the pad that was used last */
    Gesture leaning;                           /* the way that a pad is held in a menu */
    Uint64 repeat_at;                          /* milliseconds */
} Controllers;

/* Trouble is only a warning in the log, since the keyboard still works. */
void controllers_open(Controllers *controllers);
void controllers_close(Controllers *controllers);
/* Ignores events of other kinds. */
void controllers_take_event(Controllers *controllers, const SDL_Event *event, InputMode mode,
                            InputFrame *frame);
/* After the frame's events. */
void controllers_finish_frame(Controllers *controllers, InputMode mode, InputFrame *frame);
