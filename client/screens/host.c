#include <stdio.h>

#include "client/app/mods.h"
#include "client/screens/scenario_list.h"
#include "client/screens/screens.h"
#include "client/screens/ship_list.h"
#include "common/text.h"

static const char *const USUAL_SCENARIO = "arena";

typedef struct {
    Screen screen;
    ScenarioList scenarios;
    size_t scenario;
    ShipList ships;
    size_t ship;
    char password[PASSPHRASE_SIZE];
    SavedCareer career; /* if it has a name, it stands for the scenario and the ship */
} Host;

static void set_off(Host *host, App *app) {
    Profile *profile = &app->profile;
    menu_trim_spaces(profile->name);
    menu_trim_spaces(profile->server_name);
    menu_trim_spaces(profile->bind);
    app_save_profile(app);
    Trip trip = {.scenario = host->scenarios.items[host->scenario]->id,
                 .bind = profile->bind,
                 .ship = host->ships.items[host->ship].request};
    if (host->career.name[0]) {
        trip_choose_career(&trip, app, &host->career);
        trip.ship = NULL;
    }
    text_copy_printable(trip.password, sizeof trip.password, host->password);
    host->screen.chosen = (Transition){SCREEN_PUSH, connecting_screen(&trip)};
}

/* In a second column. True if a field was accepted. */
static bool present_server(Host *host, Profile *profile, double top, Ui *ui) {
    UiPanel panel = ui_panel_begin(ui, top, ui->column.width);
    bool accepted = ui_text_field(ui, "SERVER NAME", UNNAMED_SERVER, profile->server_name,
                                  sizeof profile->server_name);
    accepted |= ui_text_field(ui, "LISTEN ON", "address:port", profile->bind, sizeof profile->bind);
    accepted |= ui_password_field(ui, "PASSWORD", "None", host->password, sizeof host->password);
    ui_paragraph(ui, STYLE_NOTE,
                 "0.0.0.0 lets in anyone who can reach this machine. Once you are flying, the menu "
                 "shows what your friends must type.");
    ui_panel_end(ui, panel);
    return accepted;
}

static void present(Screen *screen, App *app, Ui *ui) {
    Host *host = (Host *)screen;
    Profile *profile = &app->profile;
    ui_side_column(ui, "Host a game");
    double top = ui->column.y;
    ui_selector(ui, "SCENARIO", host->scenarios.names, host->scenarios.count, &host->scenario);
    ui_selector(ui, "SHIP", host->ships.names, host->ships.count, &host->ship);
    const ListedShip *ship = ship_list_show(&host->ships, host->ship, app);
    bool accepted = ui_text_field(ui, "YOUR NAME", "Pilot", profile->name, sizeof profile->name);
    accepted |= present_server(host, profile, top, ui);
    ui_space(ui, 12);
    accepted |= ui_button(ui, "Start");
    if (accepted && ship->design) {
        set_off(host, app);
    } else if (accepted) {
        ui->cue = "refusal";
    }
    menu_back_button(screen, ui, "Back");
    ui_space(ui, 12);
    ui_scroll_begin(ui, ui_room(ui));
    listed_ship_describe(ship, ui);
    ui_space(ui, 8);
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET),
                 scenario_text(host->scenarios.items[host->scenario], "description", ""));
    ui_scroll_end(ui);
    menu_hints(ui, app, "go back");
}

static void present_career(Screen *screen, App *app, Ui *ui) {
    Host *host = (Host *)screen;
    Profile *profile = &app->profile;
    ui_side_column(ui, "Host a career");
    double top = ui->column.y;
    ui_paragraph(ui, style_colored(STYLE_ITEM, COLOR_ACCENT), host->career.name);
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET),
                 "Friends get careers of their own in your universe, which are saved with it.");
    ui_space(ui, 12);
    bool accepted = ui_text_field(ui, "YOUR NAME", "Pilot", profile->name, sizeof profile->name);
    accepted |= present_server(host, profile, top, ui);
    ui_space(ui, 12);
    accepted |= ui_button(ui, "Start");
    if (accepted) {
        set_off(host, app);
    }
    menu_back_button(screen, ui, "Back");
    menu_hints(ui, app, "go back");
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    Host *host = (Host *)screen;
    scenario_list_free(&host->scenarios);
    ship_list_free(&host->ships);
}

/* A mod can replace the base pack's scenarios and ships but not remove them, so no list is empty.
 */
Screen *host_screen(App *app) {
    static const ScreenKind kind = {
        .name = "host", .plan = menu_plan, .present = present, .close = close_screen};
    Host *host = screen_new(&kind, sizeof *host);
    host->scenarios = scenario_list_gather(app->content, app->services.mods->def.modules);
    host->ships = ship_list_gather(app);
    while (!ship_list_show(&host->ships, host->ship, app)->design) {
        host->ship++; /* past unfinished ones */
    }
    for (size_t i = 0; i < host->scenarios.count; i++) {
        if (text_equal(host->scenarios.items[i]->id, USUAL_SCENARIO)) {
            host->scenario = i;
        }
    }
    if (!app->profile.bind[0]) {
        snprintf(app->profile.bind, sizeof app->profile.bind, "0.0.0.0:%d", USUAL_PORT);
    }
    return &host->screen;
}

Screen *career_host_screen(App *app, const SavedCareer *career) {
    static const ScreenKind kind = {.name = "host a career",
                                    .plan = menu_plan,
                                    .present = present_career,
                                    .close = close_screen};
    Host *host = (Host *)host_screen(app);
    host->screen.kind = &kind;
    host->career = *career;
    return &host->screen;
}
