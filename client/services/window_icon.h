/* The icon that the desktop shows for the window. */
#pragma once

#include <SDL.h>

/* If the installed picture is missing, the window keeps the desktop's default. */
void window_icon_set(SDL_Window *window);
