/* What all menus have in common. */
#include <stdio.h>
#include <string.h>

#include "client/screens/screens.h"

static const double CARD_WIDTH = 540;

FramePlan showcase_plan(const Screen *screen, const App *app) {
    (void)screen;
    (void)app;
    return (FramePlan){RUN_SCENE | RUN_INTERFACE, 0, INPUT_MENU};
}

FramePlan menu_plan(const Screen *screen, const App *app) {
    (void)screen;
    (void)app;
    return (FramePlan){RUN_INTERFACE, RUN_SCENE, INPUT_MENU};
}

FramePlan overlay_plan(const Screen *screen, const App *app) {
    (void)screen;
    (void)app;
    return (FramePlan){RUN_INTERFACE, RUN_NETWORK | RUN_SCENE, INPUT_MENU};
}

void menu_back_button(Screen *screen, Ui *ui, const char *label) {
    if (ui_button(ui, label) || ui->gesture == GESTURE_BACK) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
}

const char *menu_pad_label(const App *app, const char *button) {
    Input *input = app->services.input;
    return input->key_label(input, key_named(button));
}

void menu_hints(Ui *ui, const App *app, const char *back) {
    char choose[KEY_NAME_SIZE];
    snprintf(choose, sizeof choose, "%s", app->uses_pad ? menu_pad_label(app, "Pad A") : "Enter");
    char text[2 * CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text, "%s to move  ·  %s to choose  ·  %s to %s",
             app->uses_pad ? "D-pad or stick" : "Arrows or mouse", choose,
             app->uses_pad ? menu_pad_label(app, "Pad B") : "Esc", back);
    ui_footnote(ui, text);
}

void menu_progress(Ui *ui, const char *title, const char *step, double share) {
    ui_side_column(ui, title);
    ui_progress(ui, share);
    ui_paragraph(ui, STYLE_BODY, step);
}

double menu_card_width(const Ui *ui) {
    Ui trial = *ui;
    ui_panel_begin(&trial, 0, CARD_WIDTH);
    return trial.column.width;
}

UiPanel menu_card_begin(Ui *ui, const char *heading, const char *text, double extra) {
    UiPanel panel = ui_panel_begin(ui, ui->page.y + ui->page.height, CARD_WIDTH);
    double height = 2 * (ui->column.y - panel.top) + extra +
                    ui_paragraph_height(ui, STYLE_ITEM, ui->column.width, heading) +
                    ui_paragraph_height(ui, STYLE_BODY, ui->column.width, text);
    panel.top -= height;
    ui->column.x = ui->page.x + ui->page.width - UI_PANEL_PADDING - ui->column.width;
    ui->column.y -= height;
    ui_paragraph(ui, STYLE_ITEM, heading);
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), text);
    return panel;
}

void menu_trim_spaces(char *text) {
    const char *start = text + strspn(text, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    memmove(text, start, length);
    text[length] = '\0';
}

void menu_key_figure(Ui *ui, const char *name, const char *key) {
    char start[21] = {0};
    snprintf(start, sizeof start, "%s", key);
    char grouped[32];
    snprintf(grouped, sizeof grouped, "%.4s %.4s %.4s %.4s %.4s", start, start + 4, start + 8,
             start + 12, start + 16);
    ui_figure(ui, name, grouped);
}
