#include "client/screens/screens.h"
#include "common/log.h"
#include "common/text.h"

static const double WIDTH = 460;

typedef struct {
    Screen screen;
    const char *title;
    Error reason, detail;
    Trip trip; /* to try again, if it has an address */
} Message;

static void present(Screen *screen, App *app, Ui *ui) {
    (void)app;
    const Message *message = (Message *)screen;
    int buttons = message->trip.address ? 2 : 1;
    ui_wide_column(ui, message->title, WIDTH);
    ui_scroll_begin(ui, ui_room(ui) - buttons * UI_ROW_HEIGHT - 24);
    ui_paragraph(ui, STYLE_BODY, message->reason.message);
    ui_space(ui, 8);
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), message->detail.message);
    ui_scroll_end(ui);
    ui_space(ui, 24);
    menu_back_button(screen, ui, "Okay");
    if (message->trip.address && ui_button(ui, "Try again")) {
        screen->chosen = (Transition){SCREEN_REPLACE, connecting_screen(&message->trip)};
    }
}

Screen *message_screen(const char *title, const char *text) {
    static const ScreenKind kind = {.name = "message", .plan = menu_plan, .present = present};
    Message *message = screen_new(&kind, sizeof *message);
    message->title = title;
    text_copy_printable(message->reason.message, sizeof message->reason.message, text);
    log_warning("%s: %s", title, text);
    return &message->screen;
}

Screen *detailed_message_screen(const char *title, const char *text, const char *detail) {
    Message *message = (Message *)message_screen(title, text);
    text_copy_printable(message->detail.message, sizeof message->detail.message, detail);
    log_warning("%s", detail);
    return &message->screen;
}

Screen *trip_message_screen(const char *title, const char *text, const Trip *trip) {
    Message *message = (Message *)message_screen(title, text);
    message->trip = *trip;
    return &message->screen;
}
