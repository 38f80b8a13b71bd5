#include "client/shipyard/figures_panel.h"

#include <stdio.h>

#include "client/shipyard/figure_marks.h"
#include "client/shipyard/figure_rows.h"
#include "client/ui/widget_parts.h"

static const double MARGIN = 16;
static const double TOTAL_HEIGHT = 18;
static const double WAY_HEIGHT = 22;
static const double SWITCH_WIDTH = 66;
static const double VIEW_FOOT = 34; /* where the view has its own line of help */
static const double HINT_WIDTH = 250;

static const Way LISTED_WAYS[WAYS] = {WAY_FORWARD,  WAY_BACK,      WAY_LEFT,      WAY_RIGHT,
                                      WAY_UP,       WAY_DOWN,      WAY_PITCH_UP,  WAY_PITCH_DOWN,
                                      WAY_YAW_LEFT, WAY_YAW_RIGHT, WAY_ROLL_LEFT, WAY_ROLL_RIGHT};

/* The row that the player is asking about, with the pointer or the keys. */
typedef struct {
    Way way;             /* or WAYS */
    const char *meaning; /* or NULL */
    double y;
} Query;

typedef struct {
    FiguresPanel *panel;
    Ui *ui;
    bool has_keys;
    Query query;
} Sheet;

static void offer_query(Sheet *sheet, Box row, Way way, const char *meaning) {
    Ui *ui = sheet->ui;
    Box reach = {row.x - MARGIN / 2, row.y, row.width + MARGIN, row.height};
    Touch touch = ui_touch(ui, reach, true);
    bool is_hovered = box_contains(reach, ui_pointer(ui)) &&
                      (!ui->scroll.is_open || box_contains(ui->scroll.view, ui_pointer(ui)));
    if (sheet->has_keys ? touch.focused : is_hovered) {
        canvas_fill(ui->canvas, reach, 0, color_faded(COLOR_ACCENT, 0.12));
        sheet->query = (Query){way, meaning, row.y};
    }
}

static void present_switch(Sheet *sheet) {
    static const char *const names[] = {[HOLDS_EMPTY] = "Empty", [HOLDS_FULL] = "Loaded"};
    Ui *ui = sheet->ui;
    Holds *holds = &sheet->panel->holds;
    Box row = ui_next_row(ui, 24);
    canvas_text(ui->canvas, row_start(row, 0), style_colored(STYLE_CAPTION, COLOR_ACCENT),
                "FIGURES");
    for (Holds choice = HOLDS_EMPTY; choice <= HOLDS_FULL; choice++) {
        Box box = {row.x + row.width - SWITCH_WIDTH * (2 - choice), row.y, SWITCH_WIDTH,
                   row.height};
        bool is_pointed_at = box_contains(box, ui_pointer(ui));
        if ((is_pointed_at && ui_take(ui, GESTURE_PRESS)) ||
            ui_take(ui, choice == HOLDS_FULL ? GESTURE_RIGHT : GESTURE_LEFT)) {
            *holds = choice;
        }
        bool is_on = *holds == choice;
        Color ink = is_on ? COLOR_ACCENT : (is_pointed_at ? COLOR_TEXT : COLOR_QUIET);
        canvas_fill(ui->canvas, box, 0, color_faded(ink, is_on ? 0.18 : 0.06));
        canvas_text(ui->canvas, row_start(box, box.width / 2),
                    style_aligned(style_colored(STYLE_NOTE, ink), ALIGN_CENTER), names[choice]);
    }
    ui_space(ui, 6);
}

static void present_figures(Sheet *sheet) {
    Ui *ui = sheet->ui;
    const Reckoning *reckoning = &sheet->panel->reckoning;
    for (size_t i = 0; i < TOTAL_ROWS; i++) {
        Box row = ui_next_row(ui, TOTAL_HEIGHT);
        offer_query(sheet, row, WAYS, figure_row_meaning(i));
        figure_row_total(ui, row, reckoning, i);
    }
    for (size_t i = 0; i < WAYS; i++) {
        Way way = LISTED_WAYS[i];
        if (way == WAY_FORWARD || way == WAY_PITCH_UP) {
            ui_space(ui, 8);
            figure_row_heading(ui, ui_next_row(ui, TOTAL_HEIGHT), reckoning, way_turns(way));
        }
        Box row = ui_next_row(ui, WAY_HEIGHT);
        offer_query(sheet, row, way, NULL);
        figure_row_way(ui, row, reckoning, way);
    }
}

static void present_remark(Sheet *sheet, Color color, Way way, const char *text) {
    const double indent = 10;
    Ui *ui = sheet->ui;
    TextStyle style = style_colored(STYLE_NOTE, COLOR_TEXT);
    Box row = ui->column;
    row.height = ui_paragraph_height(ui, style, row.width - indent, text);
    offer_query(sheet, row, way, NULL);
    canvas_fill(ui->canvas, (Box){row.x, row.y + 4, 2, row.height - 8}, 0, color);
    ui->column.x += indent;
    ui->column.width -= indent;
    ui_paragraph(ui, style, text);
    ui->column.x = row.x;
    ui->column.width = row.width;
    ui_space(ui, 2);
}

static void present_advice(Sheet *sheet, const Advice *advice) {
    char text[128];
    snprintf(text, sizeof text, "For more %s%s, add a thruster at the green arrow",
             advice->helps == WAY_BACK ? "braking" : way_name(advice->helps),
             advice->helps == WAY_BACK || way_turns(advice->helps) ? "" : " thrust");
    present_remark(sheet, COLOR_GOOD, WAYS, text);
}

/* With a part in hand they are those of the ship as it would be. */
static void present_warnings(Sheet *sheet, double foot) {
    Ui *ui = sheet->ui;
    const Reckoning *reckoning = &sheet->panel->reckoning;
    const Warnings *warnings =
        reckoning->has_trial ? &reckoning->trial_warnings : &reckoning->warnings;
    const Color colors[SEVERITIES] = {COLOR_DANGER, COLOR_TARGET, COLOR_QUIET};
    ui_space(ui, 8);
    canvas_text(ui->canvas, row_start(ui_next_row(ui, TOTAL_HEIGHT), 0),
                style_colored(STYLE_CAPTION, COLOR_ACCENT),
                reckoning->has_trial ? "WARNINGS, WITH THE HELD PART" : "WARNINGS");
    ui_scroll_begin(ui, foot - ui->column.y);
    for (size_t i = 0; i < warnings->count; i++) {
        const Warning *warning = &warnings->items[i];
        present_remark(sheet, colors[warning->severity], warning->way, warning->text);
    }
    if (warnings->count == 0) {
        bool is_empty = reckoning->ship.body.part_count == 0 && !reckoning->has_trial;
        ui_paragraph(ui, STYLE_NOTE,
                     is_empty ? "Place a part to see its figures."
                              : "None. It flies in all twelve directions.");
    }
    if (reckoning->advice.is_found) {
        present_advice(sheet, &reckoning->advice);
    }
    ui_scroll_end(ui);
}

static void explain_way(const FiguresPanel *panel, Way way, char *text, size_t size) {
    const Figures *ship = &panel->reckoning.ship;
    size_t firing = 0;
    for (size_t i = 0; i < ship->body.thrust.count; i++) {
        firing += throttle_fires(panel->throttles[i]);
    }
    const char *name = figure_row_way_name(way);
    const char *lesson = way_turns(way)
                             ? "The farther from the centre of mass, the faster they turn it."
                             : "Some are held back, or fire only to stop a spin, unless "
                               "they balance about the centre of mass.";
    if (!figures_can(ship, way)) {
        snprintf(text, size, "%s: %s", name,
                 way_turns(way) ? "no thrusters turn the ship this way alone. It needs a pair that "
                                  "push opposite ways, either side of the centre of mass."
                                : "no thrusters push this way without spinning the ship. It needs "
                                  "one in line with the centre of mass, or one either side of it.");
        return;
    }
    snprintf(text, size, "%s: %zu %s. %s", name, firing,
             firing == 1 ? "thruster fires" : "thrusters fire",
             figures_is_clean(ship, way)
                 ? lesson
                 : "Nothing cancels the side push, so the ship drifts, and only assist uses this.");
}

/* Beside the row, at the edge of the view. */
static void draw_hint(Ui *ui, Box view, double y, const char *text) {
    const double padding = 10;
    TextStyle style = style_colored(STYLE_NOTE, COLOR_TEXT);
    double height = ui_paragraph_height(ui, style, HINT_WIDTH, text) + 2 * padding;
    double width = HINT_WIDTH + 2 * padding;
    Box box = {view.x + view.width - width - 8,
               clamp(y, view.y + 8, view.y + view.height - height - VIEW_FOOT), width, height};
    canvas_fill(ui->canvas, box, 0, COLOR_BACKING);
    ui->column = (Box){box.x + padding, box.y + padding, HINT_WIDTH, 0};
    ui_paragraph(ui, style, text);
}

static void answer_query(FiguresPanel *panel, const Yard *yard, Ui *ui, Query query) {
    const Figures *ship = &panel->reckoning.ship;
    if (query.meaning) {
        draw_hint(ui, yard->layout.view, query.y, query.meaning);
    } else if (query.way == WAYS || ship->body.part_count == 0) {
        figure_marks_draw(ui, yard, &panel->reckoning);
    } else {
        if (!panel->has_throttles || panel->throttled != query.way) {
            figures_throttles(ship, query.way, panel->throttles);
            panel->has_throttles = true;
            panel->throttled = query.way;
        }
        char text[256];
        explain_way(panel, query.way, text, sizeof text);
        figure_marks_draw_firing(ui, yard, ship, query.way, panel->throttles);
        draw_hint(ui, yard->layout.view, INFINITY, text);
    }
}

void figures_panel_present(FiguresPanel *panel, Yard *yard, Ui *outer) {
    Box box = yard->layout.figures;
    bool is_pointed_at = box_contains(box, ui_pointer(outer));
    if (is_pointed_at && outer->input->gesture == GESTURE_PRESS) {
        yard->focus = FOCUS_FIGURES;
    } else if (yard->focus == FOCUS_FIGURES &&
               ((!is_pointed_at && outer->input->pointer_moved && !panel->memory.holds_bar) ||
                ui_take(outer, GESTURE_BACK))) {
        yard->focus = FOCUS_VIEW;
    }
    /* The panel hears only what is meant for it. */
    InputFrame input = *outer->input;
    input.wheel = is_pointed_at ? input.wheel : 0;
    Ui ui = ui_begin(outer->canvas, outer->display, &input, &panel->memory);
    Sheet sheet = {panel, &ui, yard->focus == FOCUS_FIGURES, {.way = WAYS}};
    ui.gesture = sheet.has_keys ? outer->gesture : GESTURE_NONE;
    ui.column = (Box){box.x + MARGIN, box.y + 10, box.width - 2 * MARGIN, 0};

    canvas_fill(ui.canvas, box, 0, COLOR_BACKING);
    present_switch(&sheet);
    if (reckoning_update(&panel->reckoning, yard, panel->holds)) {
        panel->has_throttles = false;
    }
    present_figures(&sheet);
    present_warnings(&sheet, box.y + box.height - 6);
    answer_query(panel, yard, &ui, sheet.query);
    ui_end(&ui);
    outer->cue = sheet.has_keys && ui.cue ? ui.cue : outer->cue;
}

void figures_panel_free(FiguresPanel *panel) {
    reckoning_free(&panel->reckoning);
}
