/* The menu over the flight. */
#include "client/screens/screens.h"

static void present(Screen *screen, App *app, Ui *ui) {
    ui_side_column(ui, "Menu");
    ui_paragraph(ui, STYLE_BODY,
                 app->link.paused
                     ? "The world is paused."
                     : "The world goes on. It pauses only for a player who is alone in it.");
    ui->column.y = ui->canvas->height / 2 - 160; /* the buttons stay put whichever it says */
    ui_space(ui, 32);
    menu_back_button(screen, ui, "Resume");
    if (ui_button(ui, "Main menu")) {
        screen->chosen = (Transition){SCREEN_HOME, NULL};
    }
    if (ui_button(ui, "Quit")) {
        screen->chosen = (Transition){SCREEN_QUIT, NULL};
    }
}

static void close_screen(Screen *screen, App *app) {
    (void)screen;
    app->services.network->ask_pause(app->services.network, false);
}

Screen *pause_screen(App *app) {
    static const ScreenKind kind = {
        .name = "flight menu", .plan = overlay_plan, .present = present, .close = close_screen};
    app->services.network->ask_pause(app->services.network, true);
    return screen_new(&kind, sizeof(Screen));
}
