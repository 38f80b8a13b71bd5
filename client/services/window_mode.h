/* A window's size, whether it fills the screen, and the pace of its frames. */
#pragma once

#include <SDL.h>

#include "client/app/services.h"

typedef struct {
    DisplaySettings asked; /* last */
    double due;            /* when the last frame was meant to be shown */
} WindowMode;

/* For a plain window of that size, whose OpenGL context is current. */
WindowMode window_mode_begin(Extent extent);
/* See Display for these two. */
void window_mode_set(WindowMode *mode, SDL_Window *window, const DisplaySettings *wanted);
size_t window_mode_resolutions(SDL_Window *window, Extent *out, size_t capacity);
/* After each swap: sleeps until the next frame is due. */
void window_mode_keep_pace(WindowMode *mode, SDL_Window *window);
