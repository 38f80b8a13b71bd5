/* The one description of each setting, from which the file and the options screen are made. */
#pragma once

#include <stddef.h>

#include "client/app/settings.h"

enum { SETTING_COUNT = 15, SMALLEST_WINDOW_SIDE = 64, LARGEST_WINDOW_SIDE = 8192 };

typedef enum {
    SETTING_SWITCH,  /* a bool */
    SETTING_CHOICE,  /* an enum */
    SETTING_SHARE,   /* a double, shown as a percentage */
    SETTING_DEGREES, /* a double */
    SETTING_RATE,    /* an int: frames a second, or 0 */
    SETTING_SIZE,    /* two ints */
} SettingKind;

typedef enum { PAGE_DISPLAY, PAGE_SOUND, PAGE_INTERFACE, PAGE_CONTROLS, PAGE_COUNT } SettingPage;

typedef struct {
    const char *key; /* in the file, for good: later releases must read it */
    const char *label;
    const char *help;
    SettingPage page;
    SettingKind kind;
    size_t offset; /* in Settings */
    double min, max, step;
    const char *const *words, *const *word_labels; /* of a choice; each ends with NULL */
    bool is_previewed;                             /* it takes effect while it is being chosen */
} Setting;

extern const Setting setting_table[SETTING_COUNT];

/* Where its value lies, with the type that its kind names. */
void *setting_in(const Setting *setting, Settings *settings);
bool setting_differs(const Setting *setting, const Settings *a, const Settings *b);
void setting_copy(const Setting *setting, Settings *to, const Settings *from);
/* Reads WxH. False if it is not that, or a side is out of range. */
bool setting_parse_size(const char *text, int *width, int *height);
