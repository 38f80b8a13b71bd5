#include "client/screens/screens.h"
#include "common/log.h"
#include "common/text.h"

typedef struct {
    Screen screen;
    Trip trip;
    Error reason;
} Password;

static void present(Screen *screen, App *app, Ui *ui) {
    (void)app;
    Password *password = (Password *)screen;
    Trip *trip = &password->trip;
    ui_side_column(ui, "Password");
    ui_paragraph(ui, STYLE_BODY, password->reason.message);
    ui_paragraph(ui, STYLE_NOTE, trip->address);
    ui_space(ui, 16);
    bool accepted = ui_password_field(ui, "PASSWORD", "", trip->password, sizeof trip->password);
    ui_space(ui, 12);
    accepted |= ui_button(ui, "Join");
    menu_back_button(screen, ui, "Back");
    if (accepted && trip->password[0]) {
        screen->chosen = (Transition){SCREEN_REPLACE, connecting_screen(trip)};
    }
    ui_footnote(ui, "It travels encrypted, and is not kept.");
}

Screen *password_screen(const Trip *trip, const char *reason) {
    static const ScreenKind kind = {.name = "password", .plan = menu_plan, .present = present};
    Password *password = screen_new(&kind, sizeof *password);
    password->trip = *trip;
    password->trip.password[0] = '\0';
    password->trip.is_launch = false;
    text_copy_printable(password->reason.message, sizeof password->reason.message, reason);
    log_warning("%s", reason);
    return &password->screen;
}
