/* The menu over the flight. */
#include <stdio.h>
#include <string.h>

#include "client/career/career_screen.h"
#include "client/master/master.h"
#include "client/screens/screens.h"
#include "client/theatre/theatre.h"

typedef struct {
    Screen screen;
    bool is_test;
    bool *wants_shipyard;
} Pause;

static const char *state_of_world(const Link *link) {
    if (link->status == SESSION_RECONNECTING) {
        return RECONNECTING_TEXT;
    }
    return link->paused ? "The world is paused."
                        : "The world goes on. It pauses only for a player who is alone in it.";
}

/* A host who waits here for friends would not otherwise see them come. */
static void present_guests(const Replica *replica, Ui *ui) {
    char names[CANVAS_TEXT_SIZE] = "";
    for (size_t i = 0; replica && i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        size_t used = strlen(names);
        if (replica_has(entity, "player") && entity != replica_player(replica)) {
            snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                     replica_text(entity, "pilot.name"));
        }
    }
    ui_paragraph(ui, STYLE_CAPTION, "WHO HAS JOINED");
    ui_paragraph(ui, STYLE_BODY, names[0] ? names : "Nobody yet");
}

static void present_hosting(const Link *link, double top, Ui *ui) {
    UiPanel panel = ui_panel_begin(ui, top, 360);
    ui_paragraph(ui, STYLE_CAPTION, "FRIENDS JOIN YOU AT");
    ui_paragraph(ui, style_colored(STYLE_ITEM, COLOR_ACCENT), link->invitation);
    ui_space(ui, 8);
    ui_paragraph(ui, STYLE_NOTE,
                 "From beyond your own network they need your public address, and your router must "
                 "forward this UDP port. The game ends for all when you leave it.");
    ui_space(ui, 16);
    present_guests(link->replica, ui);
    ui_space(ui, 16);
    menu_key_figure(ui, "Server key", link->server_key);
    ui_panel_end(ui, panel);
}

static void present(Screen *screen, App *app, Ui *ui) {
    const Pause *pause = (Pause *)screen;
    ui_side_column(ui, "Menu");
    double top = ui->column.y;
    ui_paragraph(ui, STYLE_BODY, state_of_world(&app->link));
    if (career_is_played(app)) {
        ui_paragraph(ui, STYLE_NOTE, "Your career saves itself: leave at any time.");
    }
    ui->column.y = top + 80; /* the buttons stay put whichever it says */
    menu_back_button(screen, ui, "Resume");
    if ((pause->is_test || player_is_docked(app)) &&
        ui_button(ui, pause->is_test ? "Back to the shipyard" : "Shipyard")) {
        *pause->wants_shipyard = true;
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
    if (app->link.invitation && ui_button(ui, "Kick a player")) {
        screen->chosen = (Transition){SCREEN_PUSH, kick_screen()};
    }
    if (ui_button(ui, "Main menu")) {
        screen->chosen = (Transition){SCREEN_HOME, NULL};
    }
    if (ui_button(ui, "Console") || console_key_is_pressed(app)) {
        screen->chosen = (Transition){SCREEN_REPLACE, console_screen()};
    }
    if (ui_button(ui, "Game master")) {
        screen->chosen = (Transition){SCREEN_REPLACE, master_screen(app)};
    }
    if (ui_button(ui, "Options")) {
        screen->chosen = (Transition){SCREEN_PUSH, options_screen(app)};
    }
    replay_offer_button(screen, app, ui, "Leave and watch the replay");
    if (ui_button(ui, "Quit")) {
        screen->chosen = (Transition){SCREEN_QUIT, NULL};
    }
    if (app->link.invitation) {
        present_hosting(&app->link, top, ui);
    } else {
        bulletin_draw_panel(&app->link, top, ui);
    }
    menu_hints(ui, app, "resume");
}

static void close_screen(Screen *screen, App *app) {
    (void)screen;
    app->services.network->ask_pause(app->services.network, false);
}

Screen *pause_screen(App *app, const Trip *trip, bool *wants_shipyard) {
    static const ScreenKind kind = {
        .name = "flight menu", .plan = overlay_plan, .present = present, .close = close_screen};
    app->services.network->ask_pause(app->services.network, true);
    Pause *pause = screen_new(&kind, sizeof *pause);
    pause->is_test = trip->test_of != NULL;
    pause->wants_shipyard = wants_shipyard;
    return &pause->screen;
}
