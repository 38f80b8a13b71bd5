/* The player's public key, for a server that must know it before they can join. */
#include "client/console/own_key.h"
#include "client/screens/screens.h"

static const double WIDTH = 850;

typedef struct {
    Screen screen;
    OwnKey key;
} YourKey;

static void present(Screen *screen, App *app, Ui *ui) {
    ui_wide_column(ui, "Your key", WIDTH);
    ui_paragraph(ui, STYLE_BODY,
                 "Servers know you by this key, whatever your name. It is safe to share. Whoever "
                 "runs a server needs it for these commands.");
    if (own_key_present(&((YourKey *)screen)->key, app->services.network, "Back", ui) ||
        ui->gesture == GESTURE_BACK) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
    menu_hints(ui, app, "go back");
}

Screen *your_key_screen(void) {
    static const ScreenKind kind = {.name = "your key", .plan = menu_plan, .present = present};
    return screen_new(&kind, sizeof(YourKey));
}
