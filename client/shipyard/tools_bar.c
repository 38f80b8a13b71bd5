#include "client/shipyard/tools_bar.h"

#include "client/shipyard/commands.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double WIDEST_BUTTON = 68;

typedef struct {
    YardCommand command;
    const char *label, *keys;
    bool starts_group;
} Tool;

static const Tool tools[] = {
    {COMMAND_UNDO, "Undo", "Ctrl Z", false},  {COMMAND_REDO, "Redo", "Ctrl Y", false},
    {COMMAND_MOVE, "Move", "G", true},        {COMMAND_DUPLICATE, "Copy", "Ctrl D", false},
    {COMMAND_SPIN, "Turn", "R", false},       {COMMAND_FLIP, "Flip", "F", false},
    {COMMAND_DELETE, "Delete", "Del", false}, {COMMAND_SYMMETRY, "Mirror", "M", true},
    {COMMAND_PAINT, "Paint", "P", false},     {COMMAND_NEXT_GROUP, "Group", "1-4", false},
    {COMMAND_HELP, "Keys", "F1", true},
};

enum { TOOL_COUNT = COUNT_OF(tools) };

static bool is_on(const Yard *yard, YardCommand command) {
    return (command == COMMAND_SYMMETRY && !yard->is_lopsided) ||
           (command == COMMAND_PAINT && yard->shows_paint) ||
           (command == COMMAND_HELP && yard->shows_help);
}

static void draw_tool(const Yard *yard, Ui *ui, const Tool *tool, Box box, bool is_lit) {
    Canvas *canvas = ui->canvas;
    double strength = command_can_run(yard, tool->command) ? 1 : 0.4;
    if (tool->starts_group) {
        canvas_fill(canvas, (Box){box.x, box.y + 10, 1, box.height - 20}, 0,
                    color_faded(COLOR_QUIET, 0.25));
    }
    Box face = {box.x + 2, box.y + 4, box.width - 3, box.height - 8};
    if (is_on(yard, tool->command)) {
        canvas_fill(canvas, face, 2, color_faded(COLOR_ACCENT, 0.22));
    }
    if (is_lit) {
        canvas_outline(canvas, face, 2, color_faded(COLOR_ACCENT, strength));
    }
    double middle = face.x + face.width / 2;
    TextStyle label = {13, FONT_REGULAR, color_faded(COLOR_TEXT, strength), ALIGN_CENTER};
    TextStyle keys = {11, FONT_REGULAR, color_faded(COLOR_QUIET, strength), ALIGN_CENTER};
    ui_text_within(ui, (Point){middle, box.y + 17}, box.width, label, tool->label);
    ui_text_within(ui, (Point){middle, box.y + 33}, box.width, keys, tool->keys);
}

/* The button that the keys chose, or -1. */
static int take_keys(ToolsBar *bar, Yard *yard, Ui *ui) {
    int step = ui_take(ui, GESTURE_RIGHT) - ui_take(ui, GESTURE_LEFT);
    bar->current = (bar->current + step + TOOL_COUNT) % TOOL_COUNT;
    if (ui_take(ui, GESTURE_BACK) || ui_take(ui, GESTURE_UP)) {
        yard->focus = FOCUS_VIEW;
        yard->shows_help = false;
    }
    return ui_take(ui, GESTURE_ACCEPT) ? bar->current : -1;
}

/* A click leaves the keys with the view, where the player is working. */
static int take_pointer(ToolsBar *bar, Yard *yard, Ui *ui, int pointed) {
    if (ui->gesture == GESTURE_PRESS) {
        bar->pressed = pointed + 1;
        yard->focus = pointed >= 0 ? FOCUS_VIEW : yard->focus;
    }
    bool is_click = pointed >= 0 && bar->pressed == pointed + 1 && ui_take(ui, GESTURE_RELEASE);
    return is_click ? pointed : -1;
}

void tools_bar_present(ToolsBar *bar, Yard *yard, Ui *ui) {
    Box all = yard->layout.tools;
    double pitch = fmin(all.width / TOOL_COUNT, WIDEST_BUTTON);
    double left = all.x + (all.width - pitch * TOOL_COUNT) / 2;
    bool has_keys = yard->focus == FOCUS_TOOLS && !yard->shows_paint;
    int pointed = -1;
    canvas_fill(ui->canvas, all, 0, COLOR_BACKING);
    for (int i = 0; i < TOOL_COUNT; i++) {
        Box box = {left + i * pitch, all.y, pitch, all.height};
        pointed = box_contains(box, ui_pointer(ui)) ? i : pointed;
        draw_tool(yard, ui, &tools[i], box, i == (has_keys ? bar->current : pointed));
    }
    int chosen = take_pointer(bar, yard, ui, pointed);
    chosen = chosen < 0 && has_keys ? take_keys(bar, yard, ui) : chosen;
    if (chosen >= 0) {
        YardCommand command = tools[chosen].command;
        ui->cue = command_can_run(yard, command) ? ui->cue : "refusal";
        command_run(yard, command, ui->input->extends);
        yard->focus = command == COMMAND_MOVE ? FOCUS_VIEW : yard->focus;
    }
}
