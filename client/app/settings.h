/* What the player has chosen in the options, but for the controls. */
#pragma once

#include <stdbool.h>

typedef enum { PRESET_AUTOMATIC, PRESET_LOW, PRESET_MEDIUM, PRESET_HIGH } Preset;

/* Which colours the player has trouble telling apart. */
typedef enum { VISION_USUAL, VISION_RED_GREEN, VISION_BLUE_YELLOW } Vision;

typedef struct {
    int width, height;
    bool full_screen;
    bool vsync;
    int frame_cap; /* frames a second; 0 for none */
    Preset quality;
} DisplaySettings;

/* Each from 0 to 1. */
typedef struct {
    double master, effects, interface, music;
} Volumes;

typedef struct {
    DisplaySettings display;
    double field_of_view; /* degrees, from the top of the picture to the bottom */
    double interface_scale;
    Volumes volumes;
    Vision vision;
    bool reduce_shake;
    bool reduce_flashes;
    bool record_matches;
} Settings;

Settings settings_default(void);
