#include "client/screens/server_ships.h"

#include "client/screens/screens.h"

static const double DESCRIPTION_HEIGHT = 140;

typedef struct {
    ARRAY(const Design *) designs; /* NULL for the server's choice */
    ARRAY(const char *) names;
} Rows;

static Rows list_rows(const App *app) {
    const Content *own = app->visiting.home ? app->visiting.home : app->content;
    Rows rows = {0};
    ARRAY_PUSH(rows.designs, NULL);
    ARRAY_PUSH(rows.names, "The server's choice");
    size_t count = 0;
    const ContentItem *ships = content_items(app->link.content, "ships", &count);
    for (size_t i = 0; i < count; i++) {
        if (!content_item(own, "ships", ships[i].id, NULL)) {
            const Design *design = content_design(app->link.content, ships[i].id, NULL);
            ARRAY_PUSH(rows.designs, design);
            ARRAY_PUSH(rows.names, design->name);
        }
    }
    return rows;
}

void server_ships_present(Screen *screen, App *app, Ui *ui, size_t *current) {
    Rows rows = list_rows(app);
    ui_side_column(ui, "Ship");
    ui_paragraph(ui, STYLE_BODY, "This server has ships of its own.");
    ui_space(ui, 12);
    bool is_chosen = ui_scrolling_list(ui, rows.names.items, NULL, rows.names.count, current,
                                       ui_room(ui) - UI_BUTTON_ROW_HEIGHT - DESCRIPTION_HEIGHT);
    const Design *ship = rows.designs.items[*current];
    if (is_chosen) {
        app->services.network->choose_ship(app->services.network, ship ? ship->id : "");
    }
    ui_space(ui, 12);
    menu_back_button(screen, ui, "Cancel");
    if (ship) {
        app_show_ship(app, ship);
        ui_space(ui, 16);
        ui_scroll_begin(ui, ui_room(ui));
        ui_paragraph(ui, STYLE_BODY, ship->description);
        ui_scroll_end(ui);
    }
    menu_hints(ui, app, "cancel");
    free(rows.designs.items);
    free(rows.names.items);
}
