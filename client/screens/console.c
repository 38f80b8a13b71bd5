/* The admin's console, over the running game. */
#include "client/console/console_panel.h"
#include "client/screens/screens.h"
#include "client/ui/text_fit.h"

static const double HEAD_HEIGHT = 44;
static const double LEAST_HEIGHT = 470;

typedef struct {
    Screen screen;
    bool has_asked; /* for the rights, on this connection */
} ConsoleScreen;

static bool is_shifted(const App *app) {
    return app->input.down[desk_key_named("Left Shift")] ||
           app->input.down[desk_key_named("Right Shift")];
}

bool console_key_is_pressed(const App *app) {
    const Binding *binding = bindings_find(&app->bindings, "command/console");
    const InputFrame *input = &app->input;
    bool is_typing = input->stroke_count > 0 || input->gesture != GESTURE_NONE;
    for (size_t i = 0; binding && !is_typing && i < binding->assigned.count; i++) {
        Key key = binding->assigned.items[i].key;
        if (key < KEY_COUNT && input->pressed[key]) {
            return !is_shifted(app);
        }
    }
    return false;
}

static const char *hints_of(const App *app) {
    if (app->link.status == SESSION_RECONNECTING) {
        return RECONNECTING_TEXT;
    }
    if (app->uses_pad || app->console.rights == RIGHTS_NONE) {
        return "The world goes on";
    }
    return "Tab completes  ·  ↑ ↓ history  ·  Click a word to copy it  ·  Esc closes";
}

/* Returns the room that is left for the panel. */
static Box draw_frame(const App *app, Ui *ui) {
    Canvas *canvas = ui->canvas;
    double height = fmax(round(0.7 * canvas->height), LEAST_HEIGHT);
    Box head = {ui->page.x, 0, ui->page.width, HEAD_HEIGHT};
    canvas_fill(canvas, (Box){0, 0, canvas->width, height}, 0, color_faded(COLOR_SHADE, 0.92));
    canvas_fill(canvas, (Box){0, height, canvas->width, 1}, 0, color_faded(COLOR_ACCENT, 0.6));
    canvas_fill(canvas, (Box){head.x, HEAD_HEIGHT, head.width, 1}, 0,
                color_faded(COLOR_QUIET, 0.22));
    double middle = HEAD_HEIGHT / 2 + 2;
    double indent = ui_text_width(ui, STYLE_ITEM, "Console") + UI_INSET;
    double hints = ui_text_width(ui, STYLE_NOTE, hints_of(app)) + UI_INSET;
    canvas_text(canvas, (Point){head.x, middle}, STYLE_ITEM, "Console");
    ui_text_within(ui, (Point){head.x + indent, middle}, head.width - indent - hints, STYLE_NOTE,
                   app->link.server_name ? app->link.server_name : "");
    canvas_text(canvas, (Point){head.x + head.width, middle},
                style_aligned(STYLE_NOTE, ALIGN_RIGHT), hints_of(app));
    return (Box){head.x, HEAD_HEIGHT + 12, head.width, height - HEAD_HEIGHT - 28};
}

static void present(Screen *screen, App *app, Ui *ui) {
    ConsoleScreen *own = (ConsoleScreen *)screen;
    bool is_closing = console_key_is_pressed(app);
    if (is_closing) {
        app->input.typed[0] = '\0'; /* the key's own character */
    }
    if (!own->has_asked && app->link.status == SESSION_PLAYING) {
        console_ask_rights(&app->console, app->services.network);
    }
    own->has_asked = app->link.status == SESSION_PLAYING;
    is_closing |= console_panel_present(&app->console, &app->services, app->now,
                                        draw_frame(app, ui), "Close", ui);
    if (is_closing || ui->gesture == GESTURE_BACK) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
}

Screen *console_screen(void) {
    static const ScreenKind kind = {.name = "console", .plan = overlay_plan, .present = present};
    return screen_new(&kind, sizeof(ConsoleScreen));
}
