/* The bottom of the stack. Its scene also stands behind every other menu before a flight. */
#include "client/scene/showroom.h"
#include "client/screens/screens.h"
#include "client/screens/ship_list.h"

static FramePlan plan(const Screen *screen, const App *app) {
    (void)screen;
    (void)app;
    return (FramePlan){RUN_SCENE | RUN_INTERFACE, 0, INPUT_MENU};
}

static const Scene *compose(Screen *screen, App *app) {
    (void)screen;
    Extent size = app->services.display->size(app->services.display);
    Exhibit exhibit = exhibit_of_design(app->shown_ship);
    const Scene *scene =
        showroom_compose(app->stage, app->content, &exhibit, app->now - app->started,
                         (double)size.width / size.height);
    exhibit_free(&exhibit);
    return scene;
}

static void present(Screen *screen, App *app, Ui *ui) {
    if (!app->shown_ship) {
        app_show_ship(app, lightest_stock_ship(app->content));
    }
    ui_side_column(ui, "Driftyard");
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), "Every thruster is real.");
    ui_space(ui, (ui_room(ui) - 6 * UI_ROW_HEIGHT) * 0.4);
    if (ui_button(ui, "Play")) {
        screen->chosen = (Transition){SCREEN_PUSH, scenario_screen(app)};
    }
    if (ui_button(ui, "Join a server")) {
        screen->chosen = (Transition){SCREEN_PUSH, join_screen(app)};
    }
    if (ui_button(ui, "Host a game")) {
        screen->chosen = (Transition){SCREEN_PUSH, host_screen(app)};
    }
    if (ui_button(ui, "Shipyard")) {
        screen->chosen = (Transition){SCREEN_PUSH, shipyard_screen(app)};
    }
    if (ui_button(ui, "Options")) {
        screen->chosen = (Transition){SCREEN_PUSH, options_screen(app)};
    }
    if (ui_button(ui, "Quit")) {
        screen->chosen = (Transition){SCREEN_QUIT, NULL};
    }
    ui_footnote(ui, "Version " DRIFTYARD_VERSION);
}

Screen *main_menu_screen(App *app) {
    static const ScreenKind kind = {
        .name = "main menu", .plan = plan, .compose = compose, .present = present};
    app_show_ship(app, app->own_ship ? app->own_ship : lightest_stock_ship(app->content));
    return screen_new(&kind, sizeof(Screen));
}
