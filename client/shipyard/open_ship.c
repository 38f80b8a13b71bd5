/* The list of ships to open, each shown as it is pointed at. */
#include <string.h>

#include "client/scene/showroom.h"
#include "client/screens/ship_list.h"
#include "client/shipyard/clerk.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

enum { LIST_WIDGET, ACTIONS_WIDGET };

static const double ACTIONS_WIDTH = 220;

typedef struct {
    Screen screen;
    char *request;
    int *answer;
    ShipList ships;
    size_t current;
    const ListedShip *copied; /* whose path is on the clipboard */
    int deletes;              /* the answer to that question */
    Exhibit exhibit;
    const ListedShip *exhibited;
} Opening;

static const Scene *compose(Screen *screen, App *app) {
    Opening *opening = (Opening *)screen;
    const ListedShip *ship = ship_list_show(&opening->ships, opening->current, app);
    if (ship != opening->exhibited) {
        exhibit_free(&opening->exhibit);
        opening->exhibit =
            ship->design ? exhibit_of_design(ship->design) : exhibit_of_parts(&ship->blueprint);
        opening->exhibited = ship;
    }
    Extent size = app->services.display->size(app->services.display);
    return showroom_compose(app->stage, app->content, &opening->exhibit, app->now - app->started,
                            (double)size.width / size.height);
}

static void ask_to_delete(Opening *opening, const ListedShip *ship) {
    Question question = {"Delete this ship?", .answers = {"Keep it", "Delete it"}};
    snprintf(question.text, sizeof question.text, "“%s”, in %s, and its log will be gone for good.",
             ship_title(&ship->blueprint), ship->file);
    opening->screen.chosen =
        (Transition){SCREEN_PUSH, question_screen(&question, &opening->deletes)};
}

static void delete_current(Opening *opening, App *app) {
    Error error;
    const char *file = opening->ships.items[opening->current].file;
    if (!own_ship_delete(app->services.data_folder, file, &error)) {
        opening->screen.chosen =
            (Transition){SCREEN_PUSH, message_screen("Not deleted", error.message)};
    }
    ship_list_free(&opening->ships);
    opening->ships = ship_list_gather(app);
    opening->current -= opening->current >= opening->ships.count;
    opening->copied = opening->exhibited = NULL;
    opening->screen.widgets.focus = LIST_WIDGET;
}

/* They stand beside its row, so that the pointer crosses no other on its way to them. */
static void present_actions(Opening *opening, const ListedShip *ship, double top, Ui *ui) {
    Box column = ui->column;
    double row = (double)opening->current - ui->memory->first_row;
    ui->column =
        (Box){column.x + column.width + 28,
              top + (row + 1) * UI_LIST_ROW_HEIGHT - UI_BUTTON_ROW_HEIGHT, ACTIONS_WIDTH, 0};
    if (ui->memory->focus == LIST_WIDGET && ui_take(ui, GESTURE_RIGHT)) {
        ui_focus(ui, ACTIONS_WIDGET);
    }
    const char *const labels[] = {opening->copied == ship ? "Copied" : "Copy path", "Delete"};
    int chosen = ui_button_row(ui, labels, COUNT_OF(labels));
    if (chosen == 0) {
        ui->display->copy_text(ui->display, ship->request);
        opening->copied = ship;
    } else if (chosen == 1 || ui_take(ui, GESTURE_DELETE)) {
        ask_to_delete(opening, ship);
    }
    ui->column = column;
}

static void present_card(const ListedShip *ship, Ui *ui) {
    char place[CANVAS_TEXT_SIZE] = "A stock ship. It opens as a copy for you to change.";
    if (design_names_file(ship->request)) {
        text_copy_printable(place, sizeof place, ship->request);
    }
    double width = menu_card_width(ui);
    double height =
        listed_ship_height(ship, ui, width) + ui_paragraph_height(ui, STYLE_NOTE, width, place);
    UiPanel card = menu_card_begin(ui, ship->blueprint.name, ship->blueprint.description, height);
    listed_ship_describe(ship, ui);
    ui_paragraph(ui, style_colored(STYLE_NOTE, COLOR_ACCENT), place);
    ui_panel_end(ui, card);
}

static void present(Screen *screen, App *app, Ui *ui) {
    Opening *opening = (Opening *)screen;
    ShipList *ships = &opening->ships;
    if (opening->deletes == 1) {
        opening->deletes = NO_ANSWER;
        delete_current(opening, app);
    }
    canvas_limit_zoom(ui->canvas);
    *ui = ui_begin(ui->canvas, ui->display, ui->input, ui->memory);
    ui_side_column(ui, "Open a ship");
    double top = ui->column.y;
    bool is_chosen =
        ui_detailed_list(ui, ships->names, ships->details, ships->count, &opening->current);
    const ListedShip *ship = ship_list_show(ships, opening->current, app);
    if (ship->file) {
        present_actions(opening, ship, top, ui);
    }
    ui_space(ui, 12);
    menu_back_button(screen, ui, "Back");
    present_card(ship, ui);
    ui_footnote(ui, "To share a ship, send its file. Drop a friend's on this window to open it.");
    if (is_chosen && !ship->is_damaged) {
        snprintf(opening->request, PATH_SIZE, "%s", ship->request);
        *opening->answer = 0;
    }
    if (screen->chosen.kind == SCREEN_STAY && (*opening->answer == 0 || app->dropped[0])) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
}

static void close_screen(Screen *screen, App *app) {
    Opening *opening = (Opening *)screen;
    app_show_ship(app, lightest_stock_ship(app->content));
    exhibit_free(&opening->exhibit);
    ship_list_free(&opening->ships);
}

Screen *open_ship_screen(App *app, char request[PATH_SIZE], int *answer) {
    static const ScreenKind kind = {.name = "open a ship",
                                    .plan = showcase_plan,
                                    .compose = compose,
                                    .present = present,
                                    .close = close_screen};
    Opening *opening = screen_new(&kind, sizeof *opening);
    opening->request = request;
    opening->answer = answer;
    opening->deletes = NO_ANSWER;
    opening->ships = ship_list_gather(app);
    return &opening->screen;
}
