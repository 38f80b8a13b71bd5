/* The options. They are edited in a draft, which Apply puts in force and saves. */
#include "client/app/settings_file.h"
#include "client/screens/display_trial.h"
#include "client/screens/option_rows.h"
#include "client/screens/screens.h"
#include "client/ui/text_fit.h"
#include "common/log.h"

static const double WIDTH = 520;
static const double BODY_HEIGHT = 300; /* of the longest page, with its help */

typedef struct {
    Screen screen;
    size_t page;
    Settings draft;
    Settings applied; /* what Cancel goes back to; a display on trial is not in it */
    Settings saved;   /* the same, but for what could not be written */
    bool is_leaving;  /* by Okay, once a trial is passed */
    TrialOutcome trial;
    Error trouble;
} Options;

static bool any_differs(const Settings *a, const Settings *b) {
    bool differs = false;
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        differs |= setting_differs(&setting_table[i], a, b);
    }
    return differs;
}

/* False if it is in force but could not be saved, which the screen then says. */
static bool commit(Options *options, App *app, const Settings *settings) {
    Error error;
    bool saved = !any_differs(&options->saved, settings) ||
                 settings_file_update(app->services.storage, &options->saved, settings, &error);
    options->trouble = (Error){{0}};
    if (saved) {
        options->saved = *settings;
    } else {
        error_set(&options->trouble, "Not saved: %s", error.message);
        log_warning("%s", options->trouble.message);
    }
    options->applied = *settings;
    app_use_settings(app, settings);
    return saved;
}

static void apply(Options *options, App *app, bool is_leaving) {
    Settings safe = options->draft;
    safe.display = options->applied.display;
    options->is_leaving = commit(options, app, &safe) && is_leaving;
    if (any_differs(&safe, &options->draft)) {
        Screen *trial = display_trial_screen(app, &options->draft.display, &options->trial);
        options->screen.chosen = (Transition){SCREEN_PUSH, trial};
    } else if (options->is_leaving) {
        options->screen.chosen = (Transition){SCREEN_POP, NULL};
    }
}

static void end_trial(Options *options, App *app) {
    if (options->trial == TRIAL_FAILED) {
        options->draft = options->applied;
    } else if (commit(options, app, &options->draft) && options->is_leaving) {
        options->screen.chosen = (Transition){SCREEN_POP, NULL};
    }
    options->trial = TRIAL_NONE;
}

static void preview(const Options *options, App *app) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (setting_table[i].is_previewed) {
            setting_copy(&setting_table[i], &app->settings, &options->draft);
        }
    }
}

static void restore_page(Options *options) {
    Settings defaults = settings_default();
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (setting_table[i].page == options->page) {
            setting_copy(&setting_table[i], &options->draft, &defaults);
        }
    }
}

static void draw_swatches(Ui *ui) {
    const char *const names[] = {"Enemy", "Target", "Ally", "Goal", "Sights"};
    const Color colors[] = {COLOR_DANGER, COLOR_TARGET, COLOR_GOOD, COLOR_ACCENT, COLOR_TEXT};
    Point at = {ui->column.x + 22, ui->column.y + 26};
    size_t count = COUNT_OF(names);
    for (size_t i = 0; i < count; i++) {
        canvas_circle(ui->canvas, at, 6, 0, colors[i]);
        canvas_text(ui->canvas, (Point){at.x + 13, at.y}, style_colored(STYLE_BODY, colors[i]),
                    names[i]);
        at.x += ui->column.width / (double)count;
    }
}

/* Returns the help for the row that has the focus. */
static const char *present_settings(Options *options, Ui *ui) {
    const char *help = "";
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (setting_table[i].page == options->page) {
            help = ui->memory->focus == ui->count ? setting_table[i].help : help;
            option_row(ui, &setting_table[i], &options->draft, &options->applied);
        }
    }
    if (ui_link(ui, "Restore this page's defaults", "", COLOR_QUIET)) {
        restore_page(options);
    }
    if (options->page == PAGE_INTERFACE) {
        draw_swatches(ui);
    }
    return help;
}

static const char *present_controls(Options *options, App *app, Ui *ui) {
    if (ui_link(ui, "Keys, mouse, pads and sticks", "Set up  ›", COLOR_ACCENT)) {
        options->screen.chosen = (Transition){SCREEN_PUSH, controls_screen(app)};
    }
    ui_space(ui, 8);
    ui->column.x += UI_INSET;
    ui->column.width -= 2 * UI_INSET;
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET),
                 "Bind any action by pressing or moving the control that you want for it, and "
                 "shape each axis. A gamepad works with no set-up.");
    ui->column.x -= UI_INSET;
    ui->column.width += 2 * UI_INSET;
    return "The controls are applied and saved on their own screen.";
}

static void present_foot(Options *options, App *app, const char *help, Ui *ui) {
    bool is_troubled = options->trouble.message[0];
    ui_text_within(ui, (Point){ui->column.x + UI_INSET, ui->column.y - 12},
                   ui->page.width - UI_INSET,
                   style_colored(STYLE_NOTE, is_troubled ? COLOR_DANGER : COLOR_QUIET),
                   is_troubled ? options->trouble.message : help);
    Verdict verdict = ui_verdict_row(ui);
    if (verdict == VERDICT_CANCEL) {
        options->screen.chosen = (Transition){SCREEN_POP, NULL};
    } else if (verdict != VERDICT_NONE) {
        apply(options, app, verdict == VERDICT_OKAY);
    } else {
        preview(options, app);
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    static const char *const pages[PAGE_COUNT] = {"Display", "Sound", "Interface", "Controls"};
    Options *options = (Options *)screen;
    if (options->trial != TRIAL_NONE) {
        end_trial(options, app);
    }
    ui_wide_column(ui, "Options", WIDTH);
    ui_tabs(ui, pages, PAGE_COUNT, &options->page);
    double foot = ui->column.y + fmin(BODY_HEIGHT, ui_room(ui) - UI_BUTTON_ROW_HEIGHT);
    const char *help = options->page == PAGE_CONTROLS ? present_controls(options, app, ui)
                                                      : present_settings(options, ui);
    ui->column.y = foot;
    present_foot(options, app, help, ui);
    menu_hints(ui, app,
               any_differs(&options->draft, &options->applied) ? "cancel the changes" : "go back");
}

/* However it closes, as when the connection is lost, what was not applied is undone. */
static void close_screen(Screen *screen, App *app) {
    app_use_settings(app, &((Options *)screen)->applied);
}

Screen *options_screen(App *app) {
    static const ScreenKind kind = {
        .name = "options", .plan = overlay_plan, .present = present, .close = close_screen};
    Options *options = screen_new(&kind, sizeof *options);
    options->applied = app->settings;
    options->saved = app->settings;
    options->draft = app->settings;
    return &options->screen;
}
