/* The words by which the view explains itself, with the player's own keys in them. */
#include "client/master/desk.h"
#include "client/screens/screens.h"
#include "client/ui/keyed_text.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double PADDING = 12;

static bool uses_pad(const Desk *desk) {
    return desk->app->bindings.hardware.last_used == FAMILY_PAD;
}

static void write_keyed(const Desk *desk, TextStyle style, const char *text, Ui *ui) {
    keyed_paragraph(ui, &(Keyboard){&desk->app->bindings, desk->app->services.input}, style, text);
}

static const char *hint_for_handle(HandleKind kind) {
    static const char *const hints[] = {
        [HANDLE_BODY] = "Drag to move it, with <command/edit-height> for up and down. "
                        "<command/edit-turn-left> <command/edit-turn-right> turn it.",
        [HANDLE_HEIGHT] = "Drag to raise or lower it.",
        [HANDLE_NOSE] = "Drag to turn it, with <command/edit-height> to raise or lower its nose.",
        [HANDLE_WAYPOINT] = "Drag this waypoint, with <command/edit-height> for up and down. "
                            "<command/edit-delete> removes it."};
    return hints[kind];
}

static const char *hint_of(const Desk *desk) {
    HandleKind handle = desk->grab.handle.kind ? desk->grab.handle.kind : desk->pointed.kind;
    if (desk->app->link.status == SESSION_RECONNECTING) {
        return RECONNECTING_TEXT;
    }
    if (desk->typing.path[0]) {
        return "Enter sets it for everyone. Esc leaves it as it was.";
    }
    if (desk->navigated) {
        return "↑ ↓ move through this panel, and ← → to the next. Going back returns to the "
               "camera.";
    }
    if (handle) {
        return hint_for_handle(handle);
    }
    if (desk->tool == TOOL_PLACE) {
        return uses_pad(desk) ? "<command/edit-point> places one on the grid. Start ends placing."
                              : "Each click places one on the grid. Esc ends placing.";
    }
    if (desk->tool == TOOL_ROUTE) {
        return uses_pad(desk)
                   ? "<command/edit-point> adds a waypoint. <command/edit-route> ends the route."
                   : "Each click adds a waypoint. <command/edit-route> or Esc ends the route.";
    }
    return uses_pad(desk)
               ? "The sticks fly the camera. <command/edit-point> takes hold, and "
                 "<command/edit-panels> goes to the panels."
               : "<forward> <left> <back> <right> <up> <down> fly the camera, a right drag "
                 "turns it, and the wheel goes in and out.";
}

static void draw_news(const Desk *desk, Box room, Ui *ui) {
    const char *text = desk->news.text.message;
    TextStyle style = style_colored(STYLE_BODY, desk->news.is_bad ? COLOR_DANGER : COLOR_TEXT);
    double width = fmin(ui_text_width(ui, style, text) + 2, room.width - 2 * PADDING);
    double height = ui_paragraph_height(ui, style, width, text);
    ui->column =
        (Box){room.x + (room.width - width) / 2, room.y + room.height - height - 16, width, 0};
    Box card = {ui->column.x - PADDING, ui->column.y - 7, width + 2 * PADDING, height + 14};
    ui_hide_labels(ui, card);
    canvas_fill(ui->canvas, card, 6, color_faded(COLOR_SHADE, 0.92));
    canvas_outline(ui->canvas, card, 6,
                   color_faded(desk->news.is_bad ? COLOR_DANGER : COLOR_ACCENT, 0.6));
    ui_paragraph(ui, style, text);
}

static double keyed_height(const Desk *desk, double width, const char *text, const Ui *ui) {
    Canvas scratch = {.scale = ui->canvas->scale};
    Ui trial = {.canvas = &scratch, .display = ui->display, .column = {.width = width}};
    write_keyed(desk, STYLE_NOTE, text, &trial);
    canvas_free(&scratch);
    return trial.column.y;
}

void guidance_draw_hints(const Desk *desk, Box room, Ui *ui) {
    double width = room.width - 2 * PADDING;
    double height = keyed_height(desk, width, hint_of(desk), ui) + 10;
    room.height -= height;
    Box strip = {room.x, room.y + room.height, room.width, height};
    ui_hide_labels(ui, strip);
    canvas_fill(ui->canvas, strip, 6, COLOR_BACKING);
    ui->column = (Box){strip.x + PADDING, strip.y + 5, width, 0};
    write_keyed(desk, STYLE_NOTE, hint_of(desk), ui);
    if (desk->app->now < desk->news.until) {
        draw_news(desk, room, ui);
    }
}

void guidance_draw_welcome(const Desk *desk, Ui *ui) {
    static const char *const steps[][2] = {
        {"CHANGE", "Choose anything in the picture or the list to see its states, and change them. "
                   "The game's rules are first in the list."},
        {"MOVE", "Drag it over the grid. Its green handle lifts it, and its blue one turns it."},
        {"PLACE", "Choose a template under Place, and then where it goes."},
        {"SEND", "With a ship selected, <command/edit-route> draws waypoints for its AI to fly."},
        {"TAKE YOUR TIME", "<command/edit-pause> stops the world, and <command/edit-step> moves it "
                           "on a tick. <command/edit-undo> takes a change back."},
        {"KEEP", "<command/edit-save> saves the scene as a scenario."},
    };
    ui_paragraph(ui, STYLE_ITEM, "The world is yours");
    ui_paragraph(ui, STYLE_NOTE,
                 "Every player sees each change as you make it. Your own ship is "
                 "left to itself meanwhile.");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        ui_space(ui, 14);
        ui_paragraph(ui, style_colored(STYLE_CAPTION, COLOR_ACCENT), steps[i][0]);
        write_keyed(desk, style_colored(STYLE_NOTE, COLOR_TEXT), steps[i][1], ui);
    }
}
