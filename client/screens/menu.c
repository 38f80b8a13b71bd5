/* What all menus have in common. */
#include "client/screens/screens.h"

FramePlan menu_plan(const Screen *screen, const App *app) {
    (void)screen;
    (void)app;
    return (FramePlan){RUN_INTERFACE, RUN_SCENE, INPUT_MENU};
}

FramePlan overlay_plan(const Screen *screen, const App *app) {
    (void)screen;
    (void)app;
    return (FramePlan){RUN_INTERFACE, RUN_NETWORK | RUN_SCENE, INPUT_MENU};
}

void menu_back_button(Screen *screen, Ui *ui, const char *label) {
    if (ui_button(ui, label) || ui->gesture == GESTURE_BACK) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
}
