#include "client/screens/screens.h"
#include "common/log.h"
#include "common/text.h"

typedef struct {
    Screen screen;
    const char *title;
    Error reason;
} Message;

static void present(Screen *screen, App *app, Ui *ui) {
    (void)app;
    const Message *message = (Message *)screen;
    ui_side_column(ui, message->title);
    ui_paragraph(ui, STYLE_BODY, message->reason.message);
    ui_space(ui, 32);
    menu_back_button(screen, ui, "Back");
}

Screen *message_screen(const char *title, const char *text) {
    static const ScreenKind kind = {.name = "message", .plan = menu_plan, .present = present};
    Message *message = screen_new(&kind, sizeof *message);
    message->title = title;
    text_copy_printable(message->reason.message, sizeof message->reason.message, text);
    log_warning("%s: %s", title, text);
    return &message->screen;
}
