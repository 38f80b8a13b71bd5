/* A line typed over the flight, such as chat. */
#include <stdio.h>

#include "client/screens/screens.h"

static const double WIDEST = 500;

typedef struct {
    Screen screen;
    Binding binding;
    char text[sizeof((SessionNotice){0}).text];
} Prompt;

static FramePlan plan(const Screen *screen, const App *app) {
    FramePlan overlay = overlay_plan(screen, app);
    overlay.beneath |= RUN_INTERFACE;
    return overlay;
}

/* While the connection is down the line waits here, where it would otherwise be lost. */
static void present(Screen *screen, App *app, Ui *ui) {
    Prompt *prompt = (Prompt *)screen;
    double width = fmin(WIDEST, ui->canvas->width - 2 * (HUD_PANEL_WIDTH + 2 * HUD_MARGIN));
    ui->column = (Box){(ui->canvas->width - width) / 2, ui->canvas->height - 280, width, 112};
    ui_backing(ui, ui->column);
    char hint[CANVAS_TEXT_SIZE] = "Enter to send  ·  Esc to cancel";
    if (app->uses_pad) {
        snprintf(hint, sizeof hint, "%s to type", menu_pad_label(app, "Pad A"));
    }
    bool accepted =
        ui_text_field(ui, prompt->binding.label, hint, prompt->text, sizeof prompt->text);
    ui_space(ui, -12);
    int button = ui_button_row(ui, (const char *const[]){"Send", "Cancel"}, 2);
    if ((accepted || button == 0) && app->link.status == SESSION_PLAYING) {
        menu_trim_spaces(prompt->text);
        if (prompt->text[0]) {
            Network *network = app->services.network;
            network->request(network, prompt->binding.action, prompt->text);
        }
        screen->chosen = (Transition){SCREEN_POP, NULL};
    } else if (button == 1 || ui->gesture == GESTURE_BACK) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
}

static const ScreenKind kind = {.name = "prompt", .plan = plan, .present = present};

Screen *prompt_screen(const Binding *binding) {
    Prompt *prompt = screen_new(&kind, sizeof *prompt);
    prompt->binding = *binding;
    return &prompt->screen;
}

bool prompt_is_open(const App *app) {
    return screens_top(&app->screens)->kind == &kind;
}
