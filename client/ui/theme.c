#include "client/ui/theme.h"

/* A dichromat has one axis of hue and one of lightness, and each set spreads the meanings over
 * both. Each colour is still light enough to read on the HUD's backing. */
static const Color palettes[][MEANING_COUNT] = {
    [VISION_USUAL] = {{0.42, 0.84, 1, 1},
                      {0.45, 0.96, 0.66, 1},
                      {1, 0.76, 0.2, 1},
                      {1, 0.4, 0.34, 1}},
    [VISION_RED_GREEN] = {{0.42, 0.74, 1, 1},
                          {0.45, 1, 0.63, 1},
                          {1, 1, 0.16, 1},
                          {0.92, 0.52, 0.17, 1}},
    [VISION_BLUE_YELLOW] = {{0.45, 0.6, 1, 1},
                            {0.45, 1, 0.66, 1},
                            {1, 0.76, 0.2, 1},
                            {1, 0.42, 0.34, 1}},
};

/* There is one interface to a process, and nearly every line that draws it names a colour. */
static Vision vision_in_force;

void theme_set_vision(Vision vision) {
    vision_in_force = vision;
}

Color theme_color(Meaning meaning) {
    return palettes[vision_in_force][meaning];
}
