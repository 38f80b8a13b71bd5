/* The settings of one key or axis of a control. */
#include <stdio.h>

#include "client/screens/rebinding.h"
#include "client/ui/axis_plot.h"

static const double WIDTH = 520;
static const double PLOT_WIDTH = 360;
static const double STEP = 0.01;

typedef struct {
    Screen screen;
    Rebinding control;
    Key key;
    double lowest, highest; /* that the axis has been seen at */
} Tuning;

static void percent_slider(Ui *ui, const char *name, SliderRange range, double *value) {
    char shown[16];
    snprintf(shown, sizeof shown, "%ld%%", lround(100 * *value));
    if (ui_slider(ui, name, shown, range, value)) {
        *value = round(*value / STEP) * STEP;
    }
}

static void present_range(Tuning *tuning, AxisShape *shape, Ui *ui) {
    double least = key_is_whole_axis(tuning->key) ? -1 : 0;
    percent_slider(ui, "Range: low end", (SliderRange){least, 1, STEP}, &shape->low);
    shape->low = fmin(shape->low, shape->high - LEAST_RANGE);
    if (!shape->one_way) {
        percent_slider(ui, "Range: centre", (SliderRange){least, 1, STEP}, &shape->center);
        shape->center = clamp(shape->center, shape->low, shape->high);
    }
    percent_slider(ui, "Range: high end", (SliderRange){least, 1, STEP}, &shape->high);
    shape->high = fmax(shape->high, shape->low + LEAST_RANGE);
    double low = ceil(tuning->lowest / STEP) * STEP;
    double high = floor(tuning->highest / STEP) * STEP;
    bool is_swept = high - low >= 2 * LEAST_RANGE;
    char seen[64] = "Move it to both ends";
    if (is_swept) {
        snprintf(seen, sizeof seen, "%ld%% to %ld%%", lround(100 * low), lround(100 * high));
    }
    if (ui_link(ui, "Take the range seen", seen, COLOR_QUIET) && is_swept) {
        shape->low = low;
        shape->high = high;
    }
}

static void present_shape(Tuning *tuning, Assignment *assignment, Ui *ui) {
    AxisShape *shape = &assignment->shape;
    ui_toggle(ui, "Invert", &shape->invert);
    if (key_is_whole_axis(assignment->key)) {
        char name[CANVAS_TEXT_SIZE];
        snprintf(name, sizeof name, "Throttle: %s only",
                 rebinding_direction(tuning->control, assignment->opposite));
        ui_toggle(ui, name, &shape->one_way);
    }
    percent_slider(ui, "Dead zone", (SliderRange){0, MAX_DEAD_ZONE, STEP}, &shape->dead_zone);
    char curve[16];
    snprintf(curve, sizeof curve, "%.1f", shape->curve);
    ui_slider(ui, "Curve", curve, (SliderRange){1, MAX_CURVE, 0.1}, &shape->curve);
    percent_slider(ui, "Strength", (SliderRange){LEAST_STRENGTH, 1, 0.05}, &shape->strength);
    present_range(tuning, shape, ui);
}

static void present_plot(Tuning *tuning, const Assignment *assignment, const App *app, Ui *ui) {
    const Hardware *hardware = &app->bindings.hardware;
    double position = NAN;
    char reading[CANVAS_TEXT_SIZE] = "Plug it in to see it move.";
    if (hardware_has(hardware, tuning->key)) {
        position = hardware_position(hardware, tuning->key);
        tuning->lowest = fmin(tuning->lowest, position);
        tuning->highest = fmax(tuning->highest, position);
        double push = axis_push(&assignment->shape, position);
        snprintf(reading, sizeof reading, "At %ld%%, it gives %ld%% %s", lround(100 * position),
                 lround(100 * fabs(push)),
                 rebinding_direction(tuning->control, assignment->opposite != (push < 0)));
    }
    UiPanel panel = ui_panel_begin(ui, ui->column.y + 8, PLOT_WIDTH);
    Box box = {ui->column.x, ui->column.y, ui->column.width, ui->column.width * 0.85};
    axis_plot_draw(ui->canvas, box, &assignment->shape, key_is_whole_axis(tuning->key), position);
    ui_space(ui, box.height + 12);
    ui_paragraph(ui, STYLE_BODY, reading);
    ui_paragraph(ui, STYLE_NOTE, "Across is the axis; up is what the ship gets.");
    ui_panel_end(ui, panel);
}

static void present_mode(const Binding *binding, Assignment *assignment, Ui *ui) {
    static const char *const sustained[] = {"While held", "Toggles on and off",
                                            "Repeats while held"};
    static const char *const single[] = {"Once a press", "Repeats while held"};
    bool is_sustained = binding_is_sustained(binding);
    size_t choice = is_sustained ? assignment->mode : assignment->mode == BUTTON_REPEAT;
    if (ui_choice(ui, "Works", is_sustained ? sustained : single, is_sustained ? 3 : 2, &choice)) {
        assignment->mode = is_sustained || !choice ? (ButtonMode)choice : BUTTON_REPEAT;
    }
}

static void present_conflict(Tuning *tuning, Input *input, Ui *ui) {
    Conflict conflict =
        bindings_conflict(tuning->control.draft, tuning->control.binding, tuning->key);
    if (!conflict.binding) {
        return;
    }
    char text[2 * CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text, "Conflict: %s also works “%s”.",
             rebinding_label(input, conflict.key), binding_title(conflict.binding));
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_DANGER), text);
    snprintf(text, sizeof text, "Take it from “%s”", binding_title(conflict.binding));
    if (ui_button(ui, text)) {
        assignments_remove(&conflict.binding->assigned, conflict.key);
    }
}

/* Trying the left stick out must not also work the sliders. */
static void ignore_left_stick(const Hardware *hardware, Key key, Ui *ui) {
    bool is_tuned =
        key_device(key) == DEVICE_PAD && key_axis(key) >= 0 && key_axis(key) <= PAD_LEFT_Y;
    const double *axes = hardware->axes[DEVICE_PAD];
    bool is_step = ui->gesture >= GESTURE_UP && ui->gesture <= GESTURE_RIGHT;
    if (is_tuned && is_step && ui->input->from_pad &&
        hypot(axes[PAD_LEFT_X], axes[PAD_LEFT_Y]) > 0.3) {
        ui->gesture = GESTURE_NONE;
    }
}

static void present_choices(Tuning *tuning, const Assignment *assignment, Ui *ui) {
    enum { DONE, CHANGE, REMOVE };
    static const char *const labels[] = {"Done", "Change", "Remove"};
    int choice = ui_button_row(ui, labels, COUNT_OF(labels));
    if (choice == CHANGE) {
        tuning->screen.chosen =
            (Transition){SCREEN_REPLACE,
                         binding_prompt_screen(tuning->control, assignment->opposite, tuning->key)};
    } else if (choice >= 0 || ui->gesture == GESTURE_BACK) {
        tuning->screen.chosen = (Transition){SCREEN_POP, NULL};
    }
    if (choice == REMOVE) {
        assignments_remove(&tuning->control.binding->assigned, tuning->key);
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    Tuning *tuning = (Tuning *)screen;
    Binding *binding = tuning->control.binding;
    Input *input = app->services.input;
    const Assignment *found = assignments_find(&binding->assigned, tuning->key);
    if (!found) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
        return;
    }
    Assignment assignment = *found;
    bool is_analog = rebinding_is_analog(tuning->control, &assignment);
    char device[CANVAS_TEXT_SIZE];
    char subject[2 * CANVAS_TEXT_SIZE];
    rebinding_device_title(app, key_device(tuning->key), device);
    snprintf(subject, sizeof subject, "%s   ·   %s", binding_title(binding), device);
    rebinding_column(ui, rebinding_label(input, tuning->key), WIDTH);
    if (is_analog) {
        ignore_left_stick(&app->bindings.hardware, tuning->key, ui);
        present_plot(tuning, &assignment, app, ui);
    }
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), subject);
    ui_space(ui, 10);
    present_conflict(tuning, input, ui);
    ui_scroll_begin(ui, ui_room(ui) - UI_BUTTON_ROW_HEIGHT - 12);
    if (is_analog) {
        present_shape(tuning, &assignment, ui);
    } else {
        present_mode(binding, &assignment, ui);
    }
    ui_scroll_end(ui);
    ui_space(ui, 12);
    assignments_put(&binding->assigned, &assignment);
    present_choices(tuning, &assignment, ui);
}

Screen *tuning_screen(Rebinding control, Key key) {
    static const ScreenKind kind = {.name = "tuning", .plan = overlay_plan, .present = present};
    Tuning *tuning = screen_new(&kind, sizeof *tuning);
    tuning->control = control;
    tuning->key = key;
    tuning->lowest = 1;
    tuning->highest = -1;
    return &tuning->screen;
}
