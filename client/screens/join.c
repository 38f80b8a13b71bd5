#include <stdio.h>

#include "client/screens/screens.h"
#include "client/screens/server_list.h"
#include "client/screens/ship_list.h"

static const double LIST_WIDTH = 580;

typedef struct {
    Screen screen;
    ShipList ships;
    size_t ship; /* one past the list leaves the choice to the server */
    ServerList servers;
    bool is_list_current; /* with the file, which a visit changes */
    bool has_searched;
    Error trouble;
} Join;

static bool require_address(Join *join, Profile *profile) {
    menu_trim_spaces(profile->address);
    error_set(&join->trouble, "%s", profile->address[0] ? "" : "Type the server's address.");
    return profile->address[0];
}

static void set_off(Join *join, App *app) {
    menu_trim_spaces(app->profile.name);
    app_save_profile(app);
    Trip trip = {.address = app->profile.address};
    if (join->ship < join->ships.count) {
        trip.ship = join->ships.items[join->ship].request;
    }
    join->is_list_current = false;
    join->screen.chosen = (Transition){SCREEN_PUSH, connecting_screen(&trip)};
}

static void present_favourite_button(Join *join, App *app, Ui *ui) {
    Storage *storage = app->services.storage;
    bool was = known_servers_find(&join->servers.known, app->profile.address).favourite;
    if (ui_button(ui, was ? "Remove from favourites" : "Add to favourites") &&
        require_address(join, &app->profile)) {
        KnownServer server = known_server_recall(storage, app->profile.address);
        server.favourite = !was;
        known_server_keep(storage, &server);
        join->is_list_current = false;
    }
}

static void refresh_list(Join *join, const Services *services) {
    ServerList *list = &join->servers;
    if (!join->is_list_current) {
        free(list->known.items);
        list->known = known_servers_load(services->storage);
        join->is_list_current = true;
    }
    if (join->has_searched) {
        list->sighting_count =
            services->scout->found(services->scout, list->sightings, MAX_SIGHTINGS);
    }
}

static void describe_list(const Join *join, Scout *scout, char *text, size_t size) {
    size_t found = join->servers.sighting_count;
    if (!join->has_searched) {
        snprintf(text, size, "%s",
                 join->servers.known.count ? "Favourite and recent servers"
                                           : "Servers that you join or find will be listed here.");
    } else if (scout->is_searching(scout)) {
        snprintf(text, size, "Searching the local network…");
    } else if (found == 0) {
        snprintf(text, size, "No server answered on the local network.");
    } else {
        snprintf(text, size, "%zu found on the local network", found);
    }
}

/* Beside the form. True if a server was picked. */
static bool present_list(Join *join, App *app, double top, Ui *ui) {
    char heading[64];
    describe_list(join, app->services.scout, heading, sizeof heading);
    UiPanel panel = ui_panel_begin(ui, top, LIST_WIDTH);
    ui_paragraph(ui, STYLE_NOTE, heading);
    ui_space(ui, 4);
    bool is_picked =
        server_list_present(&join->servers, app->services.scout, app->profile.address, ui);
    ui_panel_end(ui, panel);
    return is_picked;
}

static void present(Screen *screen, App *app, Ui *ui) {
    Join *join = (Join *)screen;
    Profile *profile = &app->profile;
    refresh_list(join, &app->services);
    ui_side_column(ui, "Join a server");
    double top = ui->column.y;
    bool accepted = ui_text_field(ui, "ADDRESS", "host or host:port", profile->address,
                                  sizeof profile->address);
    accepted |= ui_text_field(ui, "YOUR NAME", "Pilot", profile->name, sizeof profile->name);
    ui_selector(ui, "SHIP", join->ships.names, join->ships.count + 1, &join->ship);
    const ListedShip *ship =
        join->ship < join->ships.count ? ship_list_show(&join->ships, join->ship, app) : NULL;
    int join_button = ui->count;
    if ((ui_button(ui, "Join") || accepted) && require_address(join, profile) &&
        (!ship || ship->design)) {
        set_off(join, app);
    }
    if (ui_button(ui, "Search the local network")) {
        join->trouble = (Error){{0}};
        join->has_searched = app->services.scout->search(app->services.scout, &join->trouble);
    }
    present_favourite_button(join, app, ui);
    if (ui_button(ui, "Your key")) {
        screen->chosen = (Transition){SCREEN_PUSH, your_key_screen()};
    }
    menu_back_button(screen, ui, "Back");
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_DANGER), join->trouble.message);
    if (ship) {
        ui_scroll_begin(ui, ui_room(ui));
        listed_ship_describe(ship, ui);
        ui_scroll_end(ui);
    }
    if (present_list(join, app, top, ui)) {
        ui_focus(ui, join_button);
    }
    menu_hints(ui, app, "go back");
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    Join *join = (Join *)screen;
    ship_list_free(&join->ships);
    free(join->servers.known.items);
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
