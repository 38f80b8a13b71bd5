/* The list of the controls, each with what is bound to it. */
#include "client/screens/screens.h"

static void present(Screen *screen, App *app, Ui *ui) {
    (void)app;
    ui_side_column(ui, "Controls");
    menu_back_button(screen, ui, "Back");
}

static FramePlan plan(const Screen *screen, const App *app) {
    return app->link.replica ? overlay_plan(screen, app) : menu_plan(screen, app);
}

Screen *controls_screen(App *app) {
    static const ScreenKind kind = {.name = "controls", .plan = plan, .present = present};
    (void)app;
    return screen_new(&kind, sizeof(Screen));
}
