#include "client/screens/option_rows.h"

#include <stdio.h>

enum { MOST_OFFERS = 64, OFFER_SIZE = 32 };

/* Sizes to step through, or rates, which use only the width. */
typedef struct {
    Extent items[MOST_OFFERS];
    size_t count;
} Offers;

/* Returns its place, having put it there if it was missing. */
static size_t offer(Offers *offers, Extent value) {
    size_t place = 0;
    while (place < offers->count && (offers->items[place].width < value.width ||
                                     (offers->items[place].width == value.width &&
                                      offers->items[place].height < value.height))) {
        place++;
    }
    if (place == offers->count || offers->items[place].width != value.width ||
        offers->items[place].height != value.height) {
        for (size_t i = offers->count++; i > place; i--) {
            offers->items[i] = offers->items[i - 1];
        }
        offers->items[place] = value;
    }
    return place;
}

static void name_offer(char name[OFFER_SIZE], Extent value) {
    if (value.height > 0) {
        snprintf(name, OFFER_SIZE, "%d × %d", value.width, value.height);
    } else if (value.width > 0) {
        snprintf(name, OFFER_SIZE, "%d a second", value.width);
    } else {
        snprintf(name, OFFER_SIZE, "None");
    }
}

static Extent choose_offer(Ui *ui, const char *label, Offers *offers, Extent applied,
                           Extent value) {
    offer(offers, applied);
    size_t current = offer(offers, value);
    char names[MOST_OFFERS][OFFER_SIZE];
    const char *labels[MOST_OFFERS];
    for (size_t i = 0; i < offers->count; i++) {
        name_offer(names[i], offers->items[i]);
        labels[i] = names[i];
    }
    ui_choice(ui, label, labels, offers->count, &current);
    return offers->items[current];
}

static void size_row(Ui *ui, const char *label, DisplaySettings *draft, DisplaySettings applied) {
    Offers offers = {0};
    offers.count = ui->display->resolutions(ui->display, offers.items, MOST_OFFERS - 2);
    Extent size = choose_offer(ui, label, &offers, (Extent){applied.width, applied.height},
                               (Extent){draft->width, draft->height});
    draft->width = size.width;
    draft->height = size.height;
}

/* Few want a window's size on the whole screen, or a window as large as the screen. */
static void suit_size_to_mode(Ui *ui, DisplaySettings *draft, DisplaySettings applied) {
    Extent sizes[MOST_OFFERS];
    size_t count = ui->display->resolutions(ui->display, sizes, MOST_OFFERS);
    DisplaySettings usual = settings_default().display;
    Extent size = {usual.width, usual.height};
    if (draft->full_screen == applied.full_screen) {
        size = (Extent){applied.width, applied.height};
    } else if (count > 0 && (draft->full_screen || sizes[count - 1].width < size.width)) {
        size = sizes[count - 1];
    }
    draft->width = size.width;
    draft->height = size.height;
}

static void rate_row(Ui *ui, const char *label, int *rate, int applied) {
    static const int usual[] = {0, 30, 60, 90, 120, 144, 165, 240};
    Offers offers = {0};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        offer(&offers, (Extent){usual[i], 0});
    }
    *rate = choose_offer(ui, label, &offers, (Extent){applied, 0}, (Extent){*rate, 0}).width;
}

static void choice_row(Ui *ui, const Setting *setting, int *value) {
    size_t count = 0;
    while (setting->words[count]) {
        count++;
    }
    size_t current = (size_t)*value;
    ui_choice(ui, setting->label, setting->word_labels, count, &current);
    *value = (int)current;
}

static void number_row(Ui *ui, const Setting *setting, double *value) {
    bool is_share = setting->kind == SETTING_SHARE;
    char shown[OFFER_SIZE];
    snprintf(shown, sizeof shown, "%.0f%s", *value * (is_share ? 100 : 1), is_share ? "%" : "°");
    SliderRange range = {setting->min, setting->max, setting->step};
    if (ui_slider(ui, setting->label, shown, range, value)) {
        *value = round(*value * 100) / 100; /* so that stepping away and back is no change */
    }
}

void option_row(Ui *ui, const Setting *setting, Settings *draft, const Settings *applied) {
    void *value = setting_in(setting, draft);
    switch (setting->kind) {
    case SETTING_SWITCH:
        if (ui_toggle(ui, setting->label, value) && value == &draft->display.full_screen) {
            suit_size_to_mode(ui, &draft->display, applied->display);
        }
        break;
    case SETTING_CHOICE:
        choice_row(ui, setting, value);
        break;
    case SETTING_RATE:
        rate_row(ui, setting->label, value, applied->display.frame_cap);
        break;
    case SETTING_SIZE:
        size_row(ui, setting->label, &draft->display, applied->display);
        break;
    default:
        number_row(ui, setting, value);
        break;
    }
}
