#include "client/shipyard/catalogue.h"

#include <string.h>
#include <strings.h>

#include "client/app/app.h"
#include "client/shipyard/own_parts.h"
#include "client/shipyard/part_card.h"
#include "client/shipyard/part_grid.h"
#include "client/shipyard/shelves.h"
#include "client/shipyard/workshop_screen.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

enum { SEARCH_WIDGET, SHELVES_WIDGET, GRID_WIDGET };
enum { EVERY_SHELF = -1, TABS_A_ROW = 3 };

static const double PADDING = 12, TAB_HEIGHT = 23, TAB_GAP = 4;
static const double FIELD_NAME_HEIGHT = 24; /* which the search field does without */

struct Catalogue {
    Shelves shelves;
    int shelf; /* or EVERY_SHELF, as it is during a search */
    char search[SEARCH_SIZE];
    PartGrid grid;
    Portraits portraits;
    UiMemory widgets;
    OwnParts own;
    uint64_t own_revision, yard_revision; /* when the player's shelf was last stocked */
    bool picks_to_edit;                   /* the next part chosen goes to the workshop */
    bool had_focus;
    bool uses_keys; /* they were used since the pointer was */
};

/* The first part that it adds takes the heading. */
static void add_matches(Catalogue *catalogue, const Shelf *shelf, Match match,
                        const char **heading) {
    for (size_t i = 0; i < shelf->parts.count; i++) {
        if (shelf_match(shelf, shelf->parts.items[i], catalogue->search) == match) {
            part_grid_add(&catalogue->grid, shelf->parts.items[i], *heading);
            *heading = NULL;
        }
    }
}

/* Parts that only mention what is sought come last. */
static void fill_grid(Catalogue *catalogue) {
    const Shelves *shelves = &catalogue->shelves;
    part_grid_clear(&catalogue->grid);
    for (size_t i = 0; i < shelves->count; i++) {
        const char *heading = shelves->items[i].name;
        if (catalogue->shelf == EVERY_SHELF || catalogue->shelf == (int)i) {
            add_matches(catalogue, &shelves->items[i], MATCH_NAME, &heading);
        }
    }
    const char *heading = "In the description";
    for (size_t i = 0; i < shelves->count; i++) {
        add_matches(catalogue, &shelves->items[i], MATCH_MENTION, &heading);
    }
}

static void show_shelf(Catalogue *catalogue, int shelf) {
    catalogue->shelf = shelf;
    catalogue->grid.cursor = 0;
    catalogue->grid.scroll = 0;
    fill_grid(catalogue);
    /* "Large wing" also finds the large fin, which is on the shelf of wings. */
    for (size_t i = catalogue->grid.tiles.count; i-- > 0;) {
        if (strcasecmp(catalogue->grid.tiles.items[i].part->name, catalogue->search) == 0) {
            catalogue->grid.cursor = i;
        }
    }
}

Catalogue *catalogue_create(const Content *content) {
    Catalogue *catalogue = memory_new(1, sizeof *catalogue);
    catalogue->portraits.content = content;
    shelves_stock(&catalogue->shelves, content);
    catalogue->own_revision = UINT64_MAX;
    show_shelf(catalogue, EVERY_SHELF);
    return catalogue;
}

Catalogue *catalogue_renew(Catalogue *old, const Content *content) {
    Catalogue *catalogue = catalogue_create(content);
    memcpy(catalogue->search, old->search, sizeof old->search);
    show_shelf(catalogue, old->shelf < (int)catalogue->shelves.count ? old->shelf : EVERY_SHELF);
    catalogue_destroy(old);
    return catalogue;
}

void catalogue_destroy(Catalogue *catalogue) {
    own_parts_free(&catalogue->own);
    shelves_free(&catalogue->shelves);
    portraits_free(&catalogue->portraits);
    free(catalogue->grid.tiles.items);
    free(catalogue);
}

/* The parts that the player has made, newest first, and then any others that the ship carries. */
static void restock_own_shelf(Catalogue *catalogue, const Yard *yard, const App *app) {
    if (catalogue->own_revision != own_parts_revision()) {
        own_parts_free(&catalogue->own);
        catalogue->own = own_parts_load(app->services.storage, app->content);
    } else if (catalogue->yard_revision == yard->revision) {
        return;
    }
    catalogue->own_revision = own_parts_revision();
    catalogue->yard_revision = yard->revision;
    shelf_clear(&catalogue->shelves.items[OWN_SHELF]);
    for (size_t i = catalogue->own.count; i-- > 0;) {
        shelves_add_own(&catalogue->shelves, catalogue->own.items[i]);
    }
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        if (yard->ship.parts.items[i].part->recipe) {
            shelves_add_own(&catalogue->shelves, yard->ship.parts.items[i].part);
        }
    }
    fill_grid(catalogue);
}

static bool is_of_pointer(Gesture gesture) {
    return gesture == GESTURE_PRESS || gesture == GESTURE_RELEASE;
}

/* What of the frame's input is the panel's. The key that brought it the focus is not. */
static InputFrame take_input(Catalogue *catalogue, Yard *yard, const Ui *ui) {
    InputFrame input = *ui->input;
    bool is_inside = box_contains(yard->layout.catalogue, ui_pointer(ui));
    if (is_inside && ui->gesture == GESTURE_PRESS) {
        yard->focus = FOCUS_CATALOGUE;
    }
    bool has_focus = yard->focus == FOCUS_CATALOGUE;
    bool has_keys = has_focus && catalogue->had_focus;
    input.gesture =
        has_keys || (has_focus && is_of_pointer(ui->gesture)) ? ui->gesture : GESTURE_NONE;
    input.wheel = is_inside ? input.wheel : 0;
    if (!has_keys) {
        input.typed[0] = '\0';
        catalogue->widgets = (UiMemory){.focus = GRID_WIDGET};
    }
    if (!has_focus || input.pointer_moved || input.wheel || is_of_pointer(input.gesture)) {
        catalogue->uses_keys = false;
    } else if (!has_keys || input.gesture != GESTURE_NONE || input.typed[0]) {
        catalogue->uses_keys = true;
    }
    catalogue->had_focus = has_focus;
    return input;
}

/* Typing anywhere in the panel searches, and Enter goes to what was found. */
static void present_search(Catalogue *catalogue, Ui *ui) {
    if (ui->input->typed[0]) {
        ui_focus(ui, SEARCH_WIDGET);
    }
    char before[SEARCH_SIZE];
    memcpy(before, catalogue->search, sizeof before);
    ui_space(ui, -FIELD_NAME_HEIGHT);
    if (ui_text_field(ui, "", "Search parts", catalogue->search, sizeof catalogue->search)) {
        ui_focus(ui, GRID_WIDGET);
    }
    if (!text_equal(before, catalogue->search)) {
        show_shelf(catalogue, EVERY_SHELF);
    }
}

/* Of the packs' shelves, those that have parts, and then the player's own. */
static int list_tabs(const Shelves *shelves, int tabs[MAX_SHELVES + 1]) {
    int count = 0;
    tabs[count++] = EVERY_SHELF;
    for (int i = OWN_SHELF + 1; i < (int)shelves->count; i++) {
        if (shelves->items[i].parts.count > 0) {
            tabs[count++] = i;
        }
    }
    tabs[count++] = OWN_SHELF;
    return count;
}

static void draw_tab(Ui *ui, Box box, const char *name, bool is_current, bool is_lit) {
    if (is_current) {
        canvas_fill(ui->canvas, box, 2, color_faded(COLOR_ACCENT, 0.22));
    }
    if (is_lit) {
        canvas_outline(ui->canvas, box, 2, COLOR_ACCENT);
    }
    TextStyle style = {12, FONT_REGULAR, is_current ? COLOR_TEXT : COLOR_QUIET, ALIGN_CENTER};
    ui_text_within(ui, row_start(box, box.width / 2), box.width + TAB_GAP / 2, style, name);
}

static void present_tabs(Catalogue *catalogue, Ui *ui) {
    int tabs[MAX_SHELVES + 1];
    int count = list_tabs(&catalogue->shelves, tabs);
    int rows = (count + TABS_A_ROW - 1) / TABS_A_ROW;
    Box all = ui_next_row(ui, rows * TAB_HEIGHT);
    Touch touch = ui_touch(ui, all, true);
    int step = ui_take_side_step(ui, touch);
    double pitch = (all.width + TAB_GAP) / TABS_A_ROW;
    int chosen = -1;
    for (int i = 0; i < count; i++) {
        int row = i / TABS_A_ROW;
        Box box = {all.x + (i % TABS_A_ROW) * pitch, all.y + row * TAB_HEIGHT, pitch - TAB_GAP,
                   TAB_HEIGHT};
        bool is_current = tabs[i] == catalogue->shelf;
        bool is_lit =
            catalogue->uses_keys ? touch.focused && is_current : box_contains(box, ui_pointer(ui));
        draw_tab(ui, box, tabs[i] == EVERY_SHELF ? "All" : catalogue->shelves.items[tabs[i]].name,
                 is_current, is_lit);
        if (is_lit && touch.clicked) {
            chosen = i;
        } else if (is_current && step != 0) {
            chosen = (i + step + count) % count;
        }
    }
    if (chosen >= 0) {
        catalogue->search[0] = '\0';
        show_shelf(catalogue, tabs[chosen]);
    }
    if (touch.focused && ui_take(ui, GESTURE_ACCEPT)) {
        ui_focus(ui, GRID_WIDGET);
    }
    ui_space(ui, TAB_GAP);
    canvas_fill(ui->canvas, ui_next_row(ui, 1), 0, color_faded(COLOR_QUIET, 0.2));
}

static void explain_empty_grid(const Catalogue *catalogue, const Ui *ui) {
    Ui note = *ui;
    ui_space(&note, PADDING);
    ui_paragraph(&note, STYLE_NOTE,
                 catalogue->search[0] ? "No part has those words in its name or description."
                                      : "The parts that you make will be kept here.");
}

static void open_workshop(Catalogue *catalogue, Yard *yard, App *app, const Part *start_from) {
    yard->next = (Transition){SCREEN_PUSH, workshop_screen(app, yard, start_from)};
    yard->focus = FOCUS_VIEW;
    catalogue->search[0] = '\0';
    show_shelf(catalogue, OWN_SHELF);
}

static void present_grid(Catalogue *catalogue, Yard *yard, App *app, Ui *ui) {
    if (catalogue->grid.tiles.count == 0) {
        explain_empty_grid(catalogue, ui);
    }
    Box box = yard->layout.catalogue;
    double room = box.y + box.height - PADDING - UI_BUTTON_ROW_HEIGHT - ui->column.y;
    GridTouch touch =
        part_grid_present(&catalogue->grid, ui, &catalogue->portraits, room, catalogue->uses_keys);
    if (touch.chosen && catalogue->picks_to_edit) {
        open_workshop(catalogue, yard, app, touch.chosen);
    } else if (touch.chosen) {
        yard_take(yard, touch.chosen);
        yard->focus = FOCUS_VIEW;
    } else if (touch.regarded) {
        part_card_draw(ui, &catalogue->portraits, touch.regarded, yard->layout.view,
                       touch.regarded_top);
    }
}

static void present_buttons(Catalogue *catalogue, Yard *yard, App *app, Ui *ui) {
    const char *const labels[] = {"Make a part",
                                  catalogue->picks_to_edit ? "Which one?" : "Edit a part"};
    bool has_own = catalogue->shelves.items[OWN_SHELF].parts.count > 0;
    int chosen = ui_button_row(ui, labels, has_own ? 2 : 1);
    if (chosen == 0) {
        open_workshop(catalogue, yard, app, NULL);
    } else if (chosen == 1) {
        catalogue->picks_to_edit ^= true;
        catalogue->search[0] = '\0';
        show_shelf(catalogue, OWN_SHELF);
        ui_focus(ui, GRID_WIDGET);
    }
}

void catalogue_present(Catalogue *catalogue, Yard *yard, App *app, Ui *ui) {
    restock_own_shelf(catalogue, yard, app);
    portraits_begin_frame(&catalogue->portraits);
    InputFrame input = take_input(catalogue, yard, ui);
    Box box = yard->layout.catalogue;
    Ui panel = ui_begin(ui->canvas, ui->display, &input, &catalogue->widgets);
    ui_hide_labels(&panel, box);
    canvas_fill(ui->canvas, box, 0, COLOR_BACKING);
    panel.column = (Box){box.x + PADDING, box.y + PADDING, box.width - 2 * PADDING, 0};

    present_search(catalogue, &panel);
    present_tabs(catalogue, &panel);
    present_grid(catalogue, yard, app, &panel);
    present_buttons(catalogue, yard, app, &panel);
    ui_end(&panel);

    if (panel.gesture == GESTURE_BACK) {
        yard->focus = FOCUS_VIEW;
    }
    catalogue->picks_to_edit &= yard->focus == FOCUS_CATALOGUE;
    ui->cue = panel.cue ? panel.cue : ui->cue;
    if (input.gesture != GESTURE_NONE && !is_of_pointer(input.gesture)) {
        ui->gesture = GESTURE_NONE;
    }
}
