#include "client/services/window_icon.h"

#include <stb_image.h>

#include "common/platform.h"

enum { RGBA = 4 };

void window_icon_set(SDL_Window *window) {
    char path[PATH_SIZE];
    platform_installed_path(path, "share/icons/hicolor/128x128/apps/driftyard.png");
    int width = 0;
    int height = 0;
    unsigned char *pixels = stbi_load(path, &width, &height, NULL, RGBA);
    if (!pixels) {
        return;
    }
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 8 * RGBA,
                                                           width * RGBA, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    stbi_image_free(pixels);
}
