#include <string.h>

#include "client/screens/screens.h"
#include "client/screens/ship_list.h"

typedef struct {
    Screen screen;
    ShipList ships;
    size_t ship; /* one past the list leaves the choice to the server */
    bool lacks_address;
} Join;

/* A pasted address often comes with spaces round it. */
static void trim_spaces(char *text) {
    const char *start = text + strspn(text, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    memmove(text, start, length);
    text[length] = '\0';
}

static void set_off(Join *join, App *app) {
    trim_spaces(app->profile.address);
    trim_spaces(app->profile.name);
    join->lacks_address = !app->profile.address[0];
    if (join->lacks_address) {
        return;
    }
    profile_save(&app->profile, app->services.storage);
    Trip trip = {.address = app->profile.address};
    if (join->ship < join->ships.count) {
        trip.ship = ship_list_request(&join->ships, join->ship, app);
    }
    join->screen.chosen = (Transition){SCREEN_PUSH, connecting_screen(trip)};
}

static void present(Screen *screen, App *app, Ui *ui) {
    Join *join = (Join *)screen;
    Profile *profile = &app->profile;
    ui_side_column(ui, "Join a server");
    bool accepted = ui_text_field(ui, "ADDRESS", "host or host:port", profile->address,
                                  sizeof profile->address);
    accepted |= ui_text_field(ui, "YOUR NAME", "Pilot", profile->name, sizeof profile->name);
    ui_selector(ui, "SHIP", join->ships.names, join->ships.count + 1, &join->ship);
    if (join->ship < join->ships.count) {
        app->shown_ship = join->ships.designs[join->ship];
    }
    ui_space(ui, 12);
    if (ui_button(ui, "Join") || accepted) {
        set_off(join, app);
    }
    menu_back_button(screen, ui, "Back");
    if (join->lacks_address) {
        ui_space(ui, 16);
        ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_DANGER), "Type the server's address.");
    }
    ui_footnote(ui, "Tab for the next field  ·  Enter to join  ·  Esc to go back");
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    ship_list_free(&((Join *)screen)->ships);
}

Screen *join_screen(App *app) {
    static const ScreenKind kind = {
        .name = "join", .plan = menu_plan, .present = present, .close = close_screen};
    Join *join = screen_new(&kind, sizeof *join);
    join->ships = ship_list_gather(app);
    join->ships.names[join->ships.count] = "The server's choice";
    join->ship = app->own_ship ? 0 : join->ships.count;
    return &join->screen;
}
