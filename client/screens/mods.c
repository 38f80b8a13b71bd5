/* The player's mods, and what can be done with one. */
#include "client/app/mods.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/screens.h"
#include "common/text.h"

static const double WIDTH = 460;
static const char *const STANDINGS[] = {[MOD_LOADED] = "On",
                                        [MOD_OFF] = "Off",
                                        [MOD_REFUSED] = "Refused",
                                        [MOD_SUPERSEDED] = "Given by --mod"};

typedef struct {
    Screen screen;
    size_t current;
    bool has_copied;
} ModList;

typedef struct {
    Screen screen;
    size_t index;
} ModChoice;

typedef struct {
    char text[PACK_NAME_SIZE + PACK_VERSION_SIZE + 8];
} Title;

static Title title_of(const Mod *mod) {
    const PackManifest *manifest = &mod->pack.manifest;
    Title title;
    snprintf(title.text, sizeof title.text, "%s%s%s", pack_title(manifest),
             manifest->version[0] ? " " : "", manifest->version);
    return title;
}

/* Without the path of the folder, which is the same for all. */
static const char *reason_of(const Mods *mods, const Mod *mod) {
    const char *reason = mod->refusal.message;
    size_t length = strlen(mods->folder);
    return strncmp(reason, mods->folder, length) == 0 && reason[length] ? reason + length + 1
                                                                        : reason;
}

static void present_needs(const char *name, const PackNeeds *needs, Ui *ui) {
    for (size_t i = 0; i < needs->count; i++) {
        const PackNeed *need = &needs->items[i];
        char text[PACK_NAME_SIZE + PACK_VERSION_SIZE + 16];
        snprintf(text, sizeof text, "%s %s%s", need->name, need->version,
                 need->version[0] ? " or later" : "");
        ui_figure(ui, name, text);
    }
}

static void present_facts(const Mods *mods, const Mod *mod, Ui *ui) {
    const PackManifest *manifest = &mod->pack.manifest;
    if (mod->standing == MOD_REFUSED) {
        ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_DANGER), "Refused, and left out:");
        ui_paragraph(ui, STYLE_BODY, reason_of(mods, mod));
        ui_space(ui, 8);
    } else if (mod->standing == MOD_SUPERSEDED) {
        ui_paragraph(ui, STYLE_BODY, "A pack of this name is given by --mod, and takes its place.");
        ui_space(ui, 8);
    }
    if (manifest->description[0]) {
        ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), manifest->description);
        ui_space(ui, 8);
    }
    char text[CANVAS_TEXT_SIZE];
    text_copy_printable(text, sizeof text, mod->pack.file);
    ui_figure(ui, "File", text);
    if (manifest->author[0]) {
        ui_figure(ui, "By", manifest->author);
    }
    present_needs("Needs", &manifest->packs, ui);
    present_needs("Needs the module", &manifest->modules, ui);
}

/* False if the choice could not be saved. */
static bool present_actions(ModChoice *choice, Mods *mods, Ui *ui, Error *error) {
    size_t from = choice->index;
    bool is_on = mods->list.items[from].is_on;
    bool ok = !ui_toggle(ui, "Use it", &is_on) || mods_switch(mods, from, is_on, error);
    char place[64];
    snprintf(place, sizeof place, "%zu of %zu", from + 1, mods->list.count);
    ui_figure(ui, "Place in the order", place);
    int button = ui_button_row(ui, (const char *const[]){"Earlier", "Later"}, 2);
    choice->index -= button == 0 && from > 0;
    choice->index += button == 1 && from + 1 < mods->list.count;
    return choice->index == from ? ok : mods_move(mods, from, choice->index, error);
}

/* The buttons come first, so that they stay put when a refusal comes or goes. */
static void present_choice(Screen *screen, App *app, Ui *ui) {
    ModChoice *choice = (ModChoice *)screen;
    Mods *mods = app->services.mods;
    if (choice->index >= mods->list.count) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
        return;
    }
    ui_wide_column(ui, "Mod", WIDTH);
    ui_paragraph(ui, style_colored(STYLE_ITEM, COLOR_ACCENT),
                 title_of(&mods->list.items[choice->index]).text);
    ui_space(ui, 6);
    Error error;
    bool saved = present_actions(choice, mods, ui, &error);
    ui_space(ui, 12);
    ui_scroll_begin(ui, ui_room(ui) - UI_ROW_HEIGHT - 12);
    present_facts(mods, &mods->list.items[choice->index], ui);
    ui_scroll_end(ui);
    ui_space(ui, 12);
    menu_back_button(screen, ui, "Back");
    menu_hints(ui, app, "go back");
    if (!saved) {
        screen->chosen = (Transition){SCREEN_PUSH, message_screen("Not saved", error.message)};
    }
}

Screen *mod_screen(size_t index) {
    static const ScreenKind kind = {.name = "mod", .plan = menu_plan, .present = present_choice};
    ModChoice *choice = screen_new(&kind, sizeof *choice);
    choice->index = index;
    return &choice->screen;
}

static bool present_rows(ModList *list, const Mods *mods, Ui *ui) {
    size_t count = mods->list.count;
    Title *titles = memory_new(count, sizeof *titles);
    const char **labels = memory_new(2 * count, sizeof *labels);
    for (size_t i = 0; i < count; i++) {
        titles[i] = title_of(&mods->list.items[i]);
        labels[i] = titles[i].text;
        labels[count + i] = STANDINGS[mods->list.items[i].standing];
    }
    double height = ui_room(ui) - UI_BUTTON_ROW_HEIGHT - UI_ROW_HEIGHT - 24;
    bool is_chosen = ui_scrolling_list(ui, labels, labels + count, count, &list->current, height);
    free(labels);
    free(titles);
    return is_chosen;
}

static void present_folder_buttons(ModList *list, App *app, Ui *ui) {
    Mods *mods = app->services.mods;
    const char *copy = list->has_copied ? "Copied" : "Copy the folder's path";
    int button = ui_button_row(ui, (const char *const[]){"Look again", copy}, 2);
    if (button == 0) {
        mods_rescan(mods);
    } else if (button == 1) {
        app->services.display->copy_text(app->services.display, mods->folder);
        list->has_copied = true;
    }
}

static void explain(const Mods *mods, Ui *ui) {
    char text[PATH_SIZE + 128];
    char folder[PATH_SIZE];
    text_copy_printable(folder, sizeof folder, mods->folder);
    snprintf(text, sizeof text, "Drop a zip on this window, or put a zip or a folder in %s",
             folder);
    ui_paragraph(ui, STYLE_NOTE, text);
    ui_paragraph(ui, STYLE_NOTE, "Where two mods change the same thing, the lower one wins.");
    if (mods->def.given->count > 0) {
        snprintf(text, sizeof text, "After these: %zu given by --mod.", mods->def.given->count);
        ui_paragraph(ui, STYLE_NOTE, text);
    }
    ui_space(ui, 12);
}

static void present_card(const Mods *mods, const Mod *mod, Ui *ui) {
    bool is_refused = mod->standing == MOD_REFUSED;
    const char *text = is_refused ? reason_of(mods, mod) : mod->pack.manifest.description;
    if (text[0]) {
        ui_panel_end(ui, menu_card_begin(ui, is_refused ? "Why it is refused" : title_of(mod).text,
                                         text, 0));
    }
}

static void present_list(Screen *screen, App *app, Ui *ui) {
    ModList *list = (ModList *)screen;
    const Mods *mods = app->services.mods;
    ui_wide_column(ui, "Mods", WIDTH);
    explain(mods, ui);
    if (!mods->list.count) {
        ui_paragraph(ui, STYLE_BODY, "There are none yet.");
    } else if (present_rows(list, mods, ui)) {
        screen->chosen = (Transition){SCREEN_PUSH, mod_screen(list->current)};
    }
    ui_space(ui, 12);
    present_folder_buttons(list, app, ui);
    menu_back_button(screen, ui, "Back");
    menu_hints(ui, app, "go back");
    if (list->current < mods->list.count && screen->widgets.focus == 0) {
        present_card(mods, &mods->list.items[list->current], ui);
    }
}

Screen *mods_screen(App *app) {
    static const ScreenKind kind = {.name = "mods", .plan = menu_plan, .present = present_list};
    Mods *mods = app->services.mods;
    platform_make_folder(mods->folder, &(Error){{0}}); /* so that the player can find it */
    if (mods_folder_has_changed(mods)) {
        mods_rescan(mods);
    }
    return screen_new(&kind, sizeof(ModList));
}
