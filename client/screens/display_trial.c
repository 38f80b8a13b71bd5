#include "client/screens/display_trial.h"

#include <stdio.h>

#include "client/screens/screens.h"
#include "common/log.h"

static const double SECONDS = 15;

typedef struct {
    Screen screen;
    Settings before;
    double ends;
    bool is_kept;
    TrialOutcome *outcome;
} Trial;

/* The focus starts on going back, so that Enter at a blank screen does not keep it. */
static void present(Screen *screen, App *app, Ui *ui) {
    Trial *trial = (Trial *)screen;
    double left = trial->ends - app->now;
    char text[64];
    snprintf(text, sizeof text, "Going back to the old one in %.0f s.", ceil(fmax(left, 0)));
    ui_side_column(ui, "Keep this display?");
    ui_paragraph(ui, STYLE_BODY, text);
    ui_progress(ui, left / SECONDS);
    ui_space(ui, 24);
    menu_back_button(screen, ui, "Go back");
    trial->is_kept = ui_button(ui, "Keep it");
    if (trial->is_kept || left <= 0) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
}

static void close_screen(Screen *screen, App *app) {
    Trial *trial = (Trial *)screen;
    *trial->outcome = trial->is_kept ? TRIAL_PASSED : TRIAL_FAILED;
    if (!trial->is_kept) {
        app_use_settings(app, &trial->before);
    }
    log_info("display %s", trial->is_kept ? "kept" : "reverted");
}

Screen *display_trial_screen(App *app, const DisplaySettings *wanted, TrialOutcome *outcome) {
    static const ScreenKind kind = {
        .name = "display trial", .plan = overlay_plan, .present = present, .close = close_screen};
    Trial *trial = screen_new(&kind, sizeof *trial);
    trial->before = app->settings;
    trial->ends = app->now + SECONDS;
    trial->outcome = outcome;
    Settings tried = app->settings;
    tried.display = *wanted;
    app_use_settings(app, &tried);
    return &trial->screen;
}
