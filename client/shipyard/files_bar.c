#include "client/shipyard/files_bar.h"

#include <string.h>

#include "client/career/career_screen.h"
#include "client/shipyard/bill_card.h"
#include "client/shipyard/clerk.h"
#include "client/ui/key_list.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

enum { NAME_WIDGET = 1, NO_WIDGET = -1 };

static const double GAP = 6;
static const double BUTTON_HEIGHT = 32;
static const double NAME_WIDTH = 270;
static const double FLY_WIDTH = 150;
static const double NEWS_WIDTH = 480;
static const char FLY_KEY[] = "F5";
static const char RENAME_KEY[] = "F2";

static const struct {
    const char *label;
    double width;
    Keystroke stroke;
    ClerkStep run;
} commands[] = {
    {"New", 62, {'n', .control = true}, clerk_new},
    {"Open", 68, {'o', .control = true}, clerk_open},
    {"Save", 66, {'s', .control = true}, clerk_save},
    {"Save as", 86, {'s', .shift = true, .control = true}, clerk_save_as},
};

struct FilesBar {
    Clerk clerk;
    UiMemory widgets;
    bool is_naming;
    char name[CONTENT_NAME_SIZE]; /* as it is being typed */
    ClerkStep command;            /* given in this frame */
};

FilesBar *files_bar_create(App *app, Yard *yard, FlownShip *docked) {
    FilesBar *bar = memory_new(1, sizeof *bar);
    bar->clerk.work = (Work){.app = app, .yard = yard};
    bar->clerk.docked = docked;
    if (docked) {
        work_open_flown(&bar->clerk.work, docked);
    } else if (app->dropped[0]) {
        work_open_new(&bar->clerk.work); /* any draft is left for the next visit */
    } else {
        work_resume(&bar->clerk.work);
    }
    return bar;
}

static void finish_naming(FilesBar *bar) {
    if (bar->is_naming) {
        bar->is_naming = false;
        menu_trim_spaces(bar->name);
        clerk_rename(&bar->clerk, bar->name);
    }
}

void files_bar_destroy(FilesBar *bar) {
    Network *network = bar->clerk.work.app->services.network;
    if (bar->clerk.docked) {
        network->ask_pause(network, false);
    }
    finish_naming(bar);
    work_close(&bar->clerk.work);
    bar->clerk.work.app->dropped[0] = '\0';
    free(bar);
}

static Box button_box(Box bar, double x, double width) {
    return (Box){x, bar.y + (bar.height - BUTTON_HEIGHT) / 2, width, BUTTON_HEIGHT};
}

static bool press_button(Ui *ui, Box box, const char *label) {
    Touch touch = ui_touch(ui, box, false);
    bool is_lit = touch.focused || box_contains(box, ui_pointer(ui));
    canvas_fill(ui->canvas, box, 2, color_faded(COLOR_ACCENT, is_lit ? 0.22 : 0));
    TextStyle style = style_colored(STYLE_BODY, is_lit ? COLOR_TEXT : COLOR_QUIET);
    canvas_text(ui->canvas, row_start(box, box.width / 2), style_aligned(style, ALIGN_CENTER),
                label);
    return ui_is_chosen(ui, touch);
}

static void present_name(FilesBar *bar, Box box, Ui *ui) {
    Yard *yard = bar->clerk.work.yard;
    if (!bar->is_naming) {
        memcpy(bar->name, yard->ship.name, sizeof bar->name);
    }
    ui->column = (Box){box.x, box.y + (box.height - UI_FIELD_HEIGHT) / 2 - UI_FIELD_NAME_HEIGHT,
                       box.width, 0};
    if (ui_text_field(ui, "", "Name your ship", bar->name, sizeof bar->name)) {
        yard->focus = FOCUS_VIEW;
    }
    bar->is_naming |= ui->memory->focus == NAME_WIDGET;
    if (yard->focus != FOCUS_FILES || ui->memory->focus != NAME_WIDGET) {
        finish_naming(bar);
    }
}

static void draw_standing(const Work *work, Box box, Ui *ui) {
    bool is_unsaved = work_is_unsaved(work);
    const char *standing = work->origin.file[0] ? "Saved" : "Not saved yet";
    TextStyle style = style_colored(STYLE_NOTE, is_unsaved ? COLOR_TARGET : COLOR_QUIET);
    const char *maker = work->yard->ship.maker;
    Point at = row_start(box, 0);
    if (maker[0]) {
        char credit[CONTENT_NAME_SIZE + 8];
        snprintf(credit, sizeof credit, "by %s", maker);
        ui_text_within(ui, (Point){at.x, at.y - 9}, box.width, STYLE_NOTE, credit);
        at.y += 9;
    }
    ui_text_within(ui, at, box.width, style, is_unsaved ? "• Unsaved changes" : standing);
}

static void present_fly_button(FilesBar *bar, Box box, Ui *ui) {
    canvas_outline(ui->canvas, box, 2, COLOR_ACCENT);
    if (press_button(ui, box, "")) {
        bar->command = clerk_fly;
    }
    canvas_text(ui->canvas, row_start(box, 14), STYLE_BODY,
                bar->clerk.docked ? "Launch" : "Test flight");
    key_cap_draw(ui, row_start(box, box.width - 10 - key_cap_width(ui, FLY_KEY)), FLY_KEY, 1);
}

static void present_widgets(FilesBar *bar, Box box, Ui *ui) {
    Box back = button_box(box, box.x + GAP, 76);
    if (press_button(ui, back, "‹ Back")) {
        bar->command = clerk_leave;
    }
    Box name = {back.x + back.width + GAP, box.y, NAME_WIDTH, box.height};
    present_name(bar, name, ui);
    Box fly = button_box(box, box.x + box.width - 2 * GAP - FLY_WIDTH, FLY_WIDTH);
    double x = fly.x - GAP;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        x -= commands[i].width + GAP;
    }
    double left = name.x + name.width + 2 * GAP;
    draw_standing(&bar->clerk.work, (Box){left, box.y, x - GAP - left, box.height}, ui);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (press_button(ui, button_box(box, x, commands[i].width), commands[i].label)) {
            bar->command = commands[i].run;
        }
        x += commands[i].width + GAP;
    }
    present_fly_button(bar, fly, ui);
}

static void draw_news(const Work *work, Ui *ui) {
    if (work->app->now >= work->news_until) {
        return;
    }
    Box view = work->yard->layout.view;
    double width = fmin(fmin(NEWS_WIDTH, view.width - 48),
                        ui_text_width(ui, STYLE_BODY, work->news.message) + 2);
    double height = ui_paragraph_height(ui, STYLE_BODY, width, work->news.message);
    ui->column = (Box){view.x + (view.width - width) / 2, view.y + 20, width, height};
    ui_backing(ui, ui->column);
    ui_paragraph(ui, style_colored(STYLE_BODY, work->is_bad_news ? COLOR_DANGER : COLOR_TEXT),
                 work->news.message);
}

static bool is_pressed(const Ui *ui, const char *name) {
    Key key = desk_key_named(name);
    return key != KEY_NONE && ui->input->pressed[key];
}

/* These work wherever the focus is. */
static void take_short_cuts(FilesBar *bar, Ui *ui) {
    const Work *work = &bar->clerk.work;
    for (int i = 0; i < ui->input->stroke_count; i++) {
        const Keystroke *given = &ui->input->strokes[i];
        for (size_t j = 0; j < COUNT_OF(commands); j++) {
            const Keystroke *own = &commands[j].stroke;
            if (given->control && given->symbol == own->symbol && given->shift == own->shift) {
                bar->command = commands[j].run;
            }
        }
    }
    if (is_pressed(ui, FLY_KEY)) {
        bar->command = clerk_fly;
    }
    if (is_pressed(ui, RENAME_KEY)) {
        work->yard->focus = FOCUS_FILES;
        ui_focus(ui, NAME_WIDGET);
    }
}

/* Without the focus it has only the pointer. */
static void take_focus(FilesBar *bar, Ui *own, Ui *ui) {
    Yard *yard = bar->clerk.work.yard;
    if (ui->input->gesture == GESTURE_PRESS && box_contains(yard->layout.files, ui_pointer(ui))) {
        yard->focus = FOCUS_FILES;
        bar->widgets.focus = bar->is_naming ? NAME_WIDGET : NO_WIDGET;
    } else if (ui->input->gesture == GESTURE_PRESS && yard->focus == FOCUS_FILES) {
        yard->focus = FOCUS_VIEW;
    } else if (yard->focus == FOCUS_FILES && ui->input->from_pad &&
               bar->widgets.focus == NO_WIDGET) {
        bar->widgets.focus = 0;
    }
    if (yard->focus == FOCUS_FILES && ui_take(ui, GESTURE_BACK)) {
        bar->is_naming = false;
        yard->focus = FOCUS_VIEW;
    }
    if (yard->focus == FOCUS_FILES) {
        ui->gesture = GESTURE_NONE;
    } else {
        bar->widgets = (UiMemory){.focus = NO_WIDGET};
        own->gesture = GESTURE_NONE;
    }
}

void files_bar_present(FilesBar *bar, Ui *ui) {
    Yard *yard = bar->clerk.work.yard;
    Box box = yard->layout.files;
    canvas_fill(ui->canvas, box, 0, color_faded(COLOR_SHADE, 0.92));
    canvas_fill(ui->canvas, (Box){box.x, box.y + box.height - 1, box.width, 1}, 0,
                color_faded(COLOR_QUIET, 0.2));
    Ui own = ui_begin(ui->canvas, ui->display, ui->input, &bar->widgets);
    take_short_cuts(bar, &own);
    take_focus(bar, &own, ui);
    present_widgets(bar, box, &own);
    if (bar->clerk.docked && career_is_played(bar->clerk.work.app)) {
        bill_card_draw(&bar->clerk.work, &own);
    }
    draw_news(&bar->clerk.work, &own);
    if (bar->widgets.focus != NO_WIDGET) {
        ui_end(&own);
    } else if (yard->focus == FOCUS_FILES) {
        yard->focus = FOCUS_VIEW;
    }
    ui->cue = own.cue ? own.cue : ui->cue;
}

Transition files_bar_next(FilesBar *bar) {
    Clerk *clerk = &bar->clerk;
    Yard *yard = clerk->work.yard;
    Network *network = clerk->work.app->services.network;
    if (clerk->docked) {
        network->ask_pause(network, true);
    }
    if (yard->next.kind == SCREEN_POP) {
        yard->next.kind = SCREEN_STAY;
        bar->command = clerk_leave;
    }
    work_follow(&clerk->work);
    if (clerk->work.app->dropped[0]) {
        finish_naming(bar);
    }
    if (yard->next.kind == SCREEN_STAY) {
        clerk_attend(clerk);
    }
    if (yard->next.kind == SCREEN_STAY && bar->command) {
        finish_naming(bar);
        yard->focus = FOCUS_VIEW;
        bar->command(clerk);
    }
    bar->command = NULL;
    return yard->next;
}
