/* Waits for the player to press or move what they want to bind. */
#include <stdio.h>

#include "client/input/capture.h"
#include "client/screens/rebinding.h"
#include "common/log.h"

static const double WIDTH = 620;
static const double PATIENCE = 10; /* seconds; the mouse has no other way out */

typedef struct {
    Screen screen;
    Rebinding control;
    bool opposite;
    Key replaced;
    Capture capture;
    double waited;
} BindingPrompt;

/* Arrows, Enter and clicks are things to bind here, and not gestures. */
static FramePlan plan(const Screen *screen, const App *app) {
    FramePlan overlay = overlay_plan(screen, app);
    overlay.input = INPUT_WATCH;
    return overlay;
}

/* What needs a second look gets one. */
static Transition bind(const BindingPrompt *prompt, Assignment answer, Input *input) {
    Rebinding control = prompt->control;
    answer.opposite = prompt->opposite;
    assignments_remove(&control.binding->assigned, prompt->replaced);
    assignments_put(&control.binding->assigned, &answer);
    log_info("bound to %s: %s", control.binding->id, rebinding_label(input, answer.key));
    if (rebinding_is_analog(control, &answer) || rebinding_conflict(control, &answer)) {
        return (Transition){SCREEN_REPLACE, tuning_screen(control, answer.key)};
    }
    return (Transition){SCREEN_POP, NULL};
}

static void listen_for_key(BindingPrompt *prompt, App *app, Ui *ui) {
    Assignment answer;
    prompt->waited += app->seconds;
    bool is_late = prompt->waited >= PATIENCE;
    bool has_answer = capture_update(&prompt->capture, &app->bindings.hardware, ui->input, &answer);
    /* A switch that stays on is never released. */
    if (!has_answer && is_late && capture_held(&prompt->capture) != KEY_NONE) {
        answer = assignment_of(capture_held(&prompt->capture));
        has_answer = true;
    }
    if (ui->gesture == GESTURE_BACK || (is_late && !has_answer)) {
        ui->cue = "back";
        prompt->screen.chosen = (Transition){SCREEN_POP, NULL};
    } else if (has_answer) {
        ui->cue = "confirm";
        prompt->screen.chosen = bind(prompt, answer, app->services.input);
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    BindingPrompt *prompt = (BindingPrompt *)screen;
    Input *input = app->services.input;
    listen_for_key(prompt, app, ui);
    ui_wide_column(ui, binding_title(prompt->control.binding), WIDTH);
    char request[CANVAS_TEXT_SIZE] = "Press a key, a button or a hat.";
    if (prompt->capture.for_axis) {
        snprintf(request, sizeof request, "Press a key or button, or move an axis, for “%s”.",
                 rebinding_direction(prompt->control, prompt->opposite));
    }
    ui_paragraph(ui, STYLE_ITEM, request);
    ui_space(ui, 8);
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET),
                 "For a combination, first hold one or two other keys or buttons.");
    if (prompt->capture.for_axis) {
        ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET),
                     "Push a throttle from closed toward open.");
    }
    ui_space(ui, 28);
    Key held = capture_held(&prompt->capture);
    ui_paragraph(ui, style_colored(STYLE_FIGURE, COLOR_ACCENT),
                 held == KEY_NONE ? "…" : rebinding_label(input, held));
    ui_space(ui, 20);
    ui_progress(ui, fmax(1 - prompt->waited / PATIENCE, 0));
    ui_footnote(ui, "To cancel, press Esc or a gamepad's Start, or wait.");
}

Screen *binding_prompt_screen(Rebinding control, bool opposite, Key replaced) {
    static const ScreenKind kind = {.name = "binding prompt", .plan = plan, .present = present};
    BindingPrompt *prompt = screen_new(&kind, sizeof *prompt);
    prompt->control = control;
    prompt->opposite = opposite;
    prompt->replaced = replaced;
    prompt->capture.for_axis = control.binding->kind == BINDING_AXIS;
    return &prompt->screen;
}
