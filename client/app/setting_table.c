#include "client/app/setting_table.h"

#include <stdlib.h>
#include <string.h>

#define AT(member) .offset = offsetof(Settings, member)
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define VOLUME PAGE_SOUND, SETTING_SHARE, .max = 1, .step = 0.05, .is_previewed = true

_Static_assert(sizeof(Preset) == sizeof(int) && sizeof(Vision) == sizeof(int), "choices are ints");

const Setting setting_table[] = {
    {"resolution", "Resolution", "The size of the window, or of the screen when it is filled.",
     PAGE_DISPLAY, SETTING_SIZE, AT(display.width)},
    {"full_screen", "Full screen", "Fills the screen, at the nearest resolution that it has.",
     PAGE_DISPLAY, SETTING_SWITCH, AT(display.full_screen)},
    {"vsync", "Vsync", "Waits for the screen, so that the picture does not tear.", PAGE_DISPLAY,
     SETTING_SWITCH, AT(display.vsync)},
    {"frame_cap", "Frame cap", "The most frames a second. Fewer keep the machine cooler.",
     PAGE_DISPLAY, SETTING_RATE, AT(display.frame_cap), .max = 1000},
    {"quality", "Quality", "Shadows, smooth edges and the detail of the sky.", PAGE_DISPLAY,
     SETTING_CHOICE, AT(display.quality), .words = WORDS("automatic", "low", "medium", "high"),
     .word_labels = WORDS("Automatic", "Low", "Medium", "High")},
    {"field_of_view", "Field of view", "In flight, from the top of the picture to the bottom.",
     PAGE_DISPLAY, SETTING_DEGREES, AT(field_of_view), .min = 40, .max = 100, .step = 2,
     .is_previewed = true},

    {"master_volume", "Master", "All of the game's sound.", VOLUME, AT(volumes.master)},
    {"effects_volume", "Effects", "Engines, guns and explosions.", VOLUME, AT(volumes.effects)},
    {"interface_volume", "Interface", "Menus and warnings.", VOLUME, AT(volumes.interface)},
    {"music_volume", "Music", "The music in the menus and in flight.", VOLUME, AT(volumes.music)},

    {"interface_scale", "Interface scale",
     "The size of the menus and the HUD, as far as they fit and can be read.", PAGE_INTERFACE,
     SETTING_SHARE, AT(interface_scale), .min = 0.7, .max = 1.3, .step = 0.05},
    {"color_blind", "Colour-blind colours",
     "Red-green is for protanopia and deuteranopia, blue-yellow for tritanopia.", PAGE_INTERFACE,
     SETTING_CHOICE, AT(vision), .words = WORDS("none", "red-green", "blue-yellow"),
     .word_labels = WORDS("Off", "Red-green", "Blue-yellow"), .is_previewed = true},
    {"reduce_shake", "Reduce shake", "Steadies the camera under hits and blasts.", PAGE_INTERFACE,
     SETTING_SWITCH, AT(reduce_shake)},
    {"reduce_flashes", "Reduce flashes", "Softens explosions, glare and blinking marks.",
     PAGE_INTERFACE, SETTING_SWITCH, AT(reduce_flashes)},
    {"record_matches", "Record my matches",
     "Keeps the last few that you play alone or host, as replays.", PAGE_INTERFACE, SETTING_SWITCH,
     AT(record_matches)},
};

static const size_t value_sizes[] = {
    [SETTING_SWITCH] = sizeof(bool),  [SETTING_CHOICE] = sizeof(int),
    [SETTING_SHARE] = sizeof(double), [SETTING_DEGREES] = sizeof(double),
    [SETTING_RATE] = sizeof(int),     [SETTING_SIZE] = 2 * sizeof(int)};

void *setting_in(const Setting *setting, Settings *settings) {
    return (char *)settings + setting->offset;
}

bool setting_differs(const Setting *setting, const Settings *a, const Settings *b) {
    return memcmp((const char *)a + setting->offset, (const char *)b + setting->offset,
                  value_sizes[setting->kind]) != 0;
}

void setting_copy(const Setting *setting, Settings *to, const Settings *from) {
    memcpy(setting_in(setting, to), (const char *)from + setting->offset,
           value_sizes[setting->kind]);
}

static bool is_window_side(long side) {
    return side >= SMALLEST_WINDOW_SIDE && side <= LARGEST_WINDOW_SIDE;
}

bool setting_parse_size(const char *text, int *width, int *height) {
    static const char times[] = "×"; /* as the options screen writes it */
    char *end = NULL;
    long across = strtol(text, &end, 10);
    end += strspn(end, " ");
    size_t sign = strncmp(end, times, strlen(times)) == 0 ? strlen(times) : strspn(end, "xX");
    long down = sign ? strtol(end + sign, &end, 10) : 0;
    if (*end || !is_window_side(across) || !is_window_side(down)) {
        return false;
    }
    *width = (int)across;
    *height = (int)down;
    return true;
}
