#include <stdio.h>

#include "client/screens/screens.h"
#include "client/screens/ship_list.h"
#include "common/content/figures.h"
#include "common/text.h"

static const double FIGURE_HEIGHT = 34;
static const double DESCRIPTION_HEIGHT = 140;
static const double FIGURE_GAP = 28;

typedef struct {
    Screen screen;
    const char *scenario;
    ShipList ships;
    Figures *figures; /* by ship, each worked out when it is first needed */
    size_t current;
} ShipChoice;

static double tonnes(const Figures *ship) {
    return ship->body.mass.mass / 1000;
}

static double forward(const Figures *ship) {
    return ship->ways[WAY_FORWARD].assisted;
}

static double braking(const Figures *ship) {
    return ship->ways[WAY_BACK].assisted;
}

static double sideways(const Figures *ship) {
    return fmin(ship->ways[WAY_LEFT].assisted, ship->ways[WAY_RIGHT].assisted);
}

static double pitching(const Figures *ship) {
    return degrees(fmin(ship->ways[WAY_PITCH_UP].assisted, ship->ways[WAY_PITCH_DOWN].assisted));
}

static double firepower(const Figures *ship) {
    return ship->firepower;
}

/* Of a listed ship that has a design. */
static const Figures *figures_at(const ShipChoice *choice, size_t index) {
    const Design *design = choice->ships.items[index].design;
    if (choice->figures[index].body.part_count == 0) {
        choice->figures[index] = figures_of(design->parts, design->part_count, HOLDS_EMPTY);
    }
    return &choice->figures[index];
}

static const struct {
    const char *name;
    const char *unit;
    double (*measure)(const Figures *ship);
} figures[] = {
    {"MASS", "t", tonnes},        {"FORWARD", "m/s²", forward},
    {"BRAKING", "m/s²", braking}, {"SIDEWAYS", "m/s²", sideways},
    {"PITCH", "°/s²", pitching},  {"FIREPOWER", "hull/s", firepower},
};

/* Each bar is a share of the greatest among this ship and the stock ones. */
static void draw_figures(const ShipChoice *choice, Ui *ui) {
    Canvas *canvas = ui->canvas;
    double pitch = (ui->column.width + FIGURE_GAP) / 2;
    double width = pitch - FIGURE_GAP;
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        double value = figures[i].measure(figures_at(choice, choice->current));
        double greatest = 0;
        for (size_t j = 0; j < choice->ships.count; j++) {
            const ListedShip *other = &choice->ships.items[j];
            greatest =
                fmax(greatest, other->file ? value : figures[i].measure(figures_at(choice, j)));
        }
        char text[48];
        snprintf(text, sizeof text, "%.*f %s", value < 100 ? 1 : 0, value, figures[i].unit);
        size_t row = i / 2;
        Point at = {ui->column.x + pitch * (double)(i % 2),
                    ui->column.y + 14 + FIGURE_HEIGHT * (double)row};
        canvas_text(canvas, at, STYLE_CAPTION, figures[i].name);
        canvas_text(canvas, (Point){at.x + width, at.y - 1}, style_aligned(STYLE_BODY, ALIGN_RIGHT),
                    text);
        canvas_bar(canvas, (Box){at.x, at.y + 12, width, 3}, value / greatest, COLOR_ACCENT);
    }
}

static void present_card(const ShipChoice *choice, const ListedShip *ship, Ui *ui) {
    size_t rows = ship->design ? (COUNT_OF(figures) + 1) / 2 : 0;
    double height = (FIGURE_HEIGHT + 1) * (double)rows;
    UiPanel card =
        menu_card_begin(ui, "", "", height + listed_ship_height(ship, ui, menu_card_width(ui)));
    if (ship->design) {
        draw_figures(choice, ui);
    }
    ui_space(ui, height);
    listed_ship_describe(ship, ui);
    ui_panel_end(ui, card);
}

static void describe_ship(const Design *ship, Ui *ui) {
    char summary[128];
    snprintf(summary, sizeof summary, "Parts %zu  ·  Thrusters %zu  ·  Guns %zu%s",
             ship->part_count, ship->thrust.count, ship->gun_count,
             ship->dampener.drag > 0 ? "  ·  Dampener" : "");
    ui_space(ui, 16);
    ui_scroll_begin(ui, ui_room(ui));
    ui_paragraph(ui, STYLE_BODY, ship->description);
    ui_space(ui, 8);
    ui_paragraph(ui, STYLE_NOTE, summary);
    ui_scroll_end(ui);
}

static void present(Screen *screen, App *app, Ui *ui) {
    ShipChoice *choice = (ShipChoice *)screen;
    ui_side_column(ui, "Ship");
    ShipList *ships = &choice->ships;
    bool is_chosen =
        ui_scrolling_list(ui, ships->names, ships->details, ships->count, &choice->current,
                          ui_room(ui) - UI_BUTTON_ROW_HEIGHT - DESCRIPTION_HEIGHT);
    const ListedShip *ship = ship_list_show(ships, choice->current, app);
    if (is_chosen && ship->design) {
        Trip trip = {.scenario = choice->scenario, .ship = ship->request};
        screen->chosen = (Transition){SCREEN_PUSH, connecting_screen(&trip)};
    } else if (is_chosen) {
        ui->cue = "refusal";
    }
    ui_space(ui, 12);
    menu_back_button(screen, ui, "Back");
    if (ship->design) {
        describe_ship(ship->design, ui);
    }
    present_card(choice, ship, ui);
    menu_hints(ui, app, "go back");
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    ShipChoice *choice = (ShipChoice *)screen;
    for (size_t i = 0; i < choice->ships.count; i++) {
        figures_free(&choice->figures[i]);
    }
    free(choice->figures);
    ship_list_free(&choice->ships);
}

Screen *ship_screen(App *app, const ContentItem *scenario) {
    static const ScreenKind kind = {
        .name = "ship choice", .plan = menu_plan, .present = present, .close = close_screen};
    ShipChoice *choice = screen_new(&kind, sizeof *choice);
    choice->scenario = scenario->id;
    choice->ships = ship_list_gather(app);
    choice->figures = memory_new(choice->ships.count, sizeof *choice->figures);
    const Node *usual = app->own_ship ? NULL : node_find(scenario->root, "ship");
    for (size_t i = 0; usual && i < choice->ships.count; i++) {
        if (text_equal(choice->ships.items[i].request, usual->text)) {
            choice->current = i;
        }
    }
    return &choice->screen;
}
