/* What all menus have in common. */
#include <stdio.h>
#include <string.h>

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

void menu_trim_spaces(char *text) {
    const char *start = text + strspn(text, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    memmove(text, start, length);
    text[length] = '\0';
}

void menu_key_figure(Ui *ui, const char *name, const char *key) {
    char start[21] = {0};
    snprintf(start, sizeof start, "%s", key);
    char grouped[32];
    snprintf(grouped, sizeof grouped, "%.4s %.4s %.4s %.4s %.4s", start, start + 4, start + 8,
             start + 12, start + 16);
    ui_figure(ui, name, grouped);
}
