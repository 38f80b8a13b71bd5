/* One control, with all that is bound to it. */
#include <stdio.h>

#include "client/screens/rebinding.h"

static const double WIDTH = 620;

typedef struct {
    Screen screen;
    Rebinding control;
} KeyList;

static void describe(Rebinding control, const Assignment *assignment, const App *app,
                     char text[CANVAS_TEXT_SIZE]) {
    static const char *const modes[] = {"", ", toggles", ", repeats"};
    static const char *const families[] = {"Keyboard or mouse", "Gamepad", "Joystick"};
    const Binding *other = rebinding_conflict(control, assignment);
    if (other) {
        snprintf(text, CANVAS_TEXT_SIZE, "Also “%s”", binding_title(other));
        return;
    }
    bool is_axis = control.binding->kind == BINDING_AXIS;
    bool is_analog = rebinding_is_analog(control, assignment);
    const char *way = is_analog && !assignment->shape.one_way
                          ? "both ways"
                          : rebinding_direction(control, assignment->opposite);
    snprintf(text, CANVAS_TEXT_SIZE, "%s%s%s%s%s", families[key_family(assignment->key)],
             hardware_has(&app->bindings.hardware, assignment->key) ? "" : " (unplugged)",
             is_axis ? ", " : "", is_axis ? way : "", is_analog ? "" : modes[assignment->mode]);
}

static void present_keys(KeyList *list, App *app, Ui *ui) {
    Input *input = app->services.input;
    const Assignments *assigned = &list->control.binding->assigned;
    if (assigned->count == 0) {
        ui_paragraph(ui, STYLE_BODY, "Nothing is bound to it.");
    }
    for (size_t i = 0; i < assigned->count; i++) {
        const Assignment *assignment = &assigned->items[i];
        char detail[CANVAS_TEXT_SIZE];
        describe(list->control, assignment, app, detail);
        Color color = rebinding_conflict(list->control, assignment) ? COLOR_DANGER : COLOR_QUIET;
        if (ui_link(ui, rebinding_label(input, assignment->key), detail, color)) {
            list->screen.chosen =
                (Transition){SCREEN_PUSH, tuning_screen(list->control, assignment->key)};
        }
    }
}

static void present_adding(KeyList *list, Ui *ui) {
    const Binding *binding = list->control.binding;
    if (binding->assigned.count >= MAX_ASSIGNED) {
        ui_paragraph(ui, STYLE_NOTE, "It has as many keys as it can. Remove one to add another.");
        return;
    }
    bool is_axis = binding->kind == BINDING_AXIS;
    for (int opposite = 0; opposite <= is_axis; opposite++) {
        char label[CANVAS_TEXT_SIZE] = "Add a key or button";
        if (is_axis) {
            snprintf(label, sizeof label, "Add a key or axis for “%s”",
                     rebinding_direction(list->control, opposite));
        }
        if (ui_button(ui, label)) {
            list->screen.chosen =
                (Transition){SCREEN_PUSH, binding_prompt_screen(list->control, opposite, KEY_NONE)};
        }
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    KeyList *list = (KeyList *)screen;
    Binding *binding = list->control.binding;
    ui_wide_column(ui, binding_title(binding), WIDTH);
    present_adding(list, ui);
    ui_heading(ui, "BOUND TO IT");
    ui_scroll_begin(ui, ui_room(ui) - 2 * UI_ROW_HEIGHT - 16);
    present_keys(list, app, ui);
    ui_scroll_end(ui);
    ui_space(ui, 16);
    if (ui_button(ui, "Reset this control")) {
        binding->assigned = binding->defaults;
    }
    menu_back_button(screen, ui, "Back");
    ui_footnote(ui, "Choose a key to tune, change or remove it.");
}

Screen *control_screen(Rebinding control) {
    static const ScreenKind kind = {.name = "control", .plan = overlay_plan, .present = present};
    KeyList *list = screen_new(&kind, sizeof *list);
    list->control = control;
    return &list->screen;
}
