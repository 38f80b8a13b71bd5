/* The server has shown another key than the one remembered for its address. */
#include <string.h>

#include "client/app/known_servers.h"
#include "client/screens/screens.h"
#include "common/text.h"

typedef struct {
    Screen screen;
    Trip trip;
    char new_key[KEY_DIGITS_SIZE];
} KeyWarning;

static void trust(KeyWarning *warning, Storage *storage) {
    KnownServer server = known_server_recall(storage, warning->trip.address);
    memcpy(server.key, warning->new_key, sizeof server.key);
    known_server_keep(storage, &server);
    memcpy(warning->trip.key, warning->new_key, sizeof warning->trip.key);
    warning->screen.chosen = (Transition){SCREEN_REPLACE, connecting_screen(&warning->trip)};
}

static void present(Screen *screen, App *app, Ui *ui) {
    KeyWarning *warning = (KeyWarning *)screen;
    ui_side_column(ui, "The key has changed");
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_DANGER), warning->trip.address);
    ui_paragraph(ui, STYLE_BODY,
                 "This server has been set up afresh, or someone is posing as it. Ask whoever runs "
                 "it for its key before you trust the new one.");
    ui_space(ui, 16);
    menu_key_figure(ui, "Remembered", warning->trip.key);
    menu_key_figure(ui, "Now", warning->new_key);
    ui_space(ui, 32);
    menu_back_button(screen, ui, "Go back");
    if (ui_button(ui, "Trust the new key")) {
        trust(warning, app->services.storage);
    }
    ui_footnote(ui, "Neither your name nor a password has been sent to it.");
}

Screen *key_warning_screen(const Trip *trip, const char *new_key) {
    static const ScreenKind kind = {.name = "key warning", .plan = menu_plan, .present = present};
    KeyWarning *warning = screen_new(&kind, sizeof *warning);
    warning->trip = *trip;
    warning->trip.is_launch = false;
    text_copy_printable(warning->new_key, sizeof warning->new_key, new_key);
    return &warning->screen;
}
