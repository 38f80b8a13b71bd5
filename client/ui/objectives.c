#include "client/ui/objectives.h"

#include <stdio.h>

#include "client/ui/text_fit.h"
#include "common/text.h"

enum { MOST_ON_THE_HUD = 6 };

static const double LINGER_SECONDS = 6; /* for which one that has ended stays on the HUD */
static const double HURRY_SECONDS = 20;
static const double INDENT = 20;
static const double PANEL_WIDTH = 340;

#define STYLE_OBJECTIVE ((TextStyle){14, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT})

/* How far the player has got with one. */
typedef struct {
    char text[64];
    double share; /* below 0 for none */
    bool is_through;
} Tally;

static size_t rank_of(const ReplicaEntity *objective) {
    return (size_t)clamp(replica_number(objective, "objective.rank", 0), 0, MAX_OBJECTIVES - 1);
}

Objectives objectives_gather(const Replica *replica) {
    Objectives objectives = {0};
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        if (replica_has(entity, "objective")) {
            objectives.items[rank_of(entity)] = entity;
        }
    }
    return objectives;
}

static bool objective_is(const ReplicaEntity *objective, const char *status) {
    return text_equal(replica_text(objective, "objective.status"), status);
}

void format_clock(char *out, size_t size, double seconds) {
    int whole = (int)clamp(seconds, 0, 1e8);
    snprintf(out, size, "%d:%02d", whole / 60, whole % 60);
}

static Tally tally_of(const Replica *replica, const ReplicaEntity *objective) {
    Tally tally = {.share = replica_number(objective, "objective.share", -1)};
    text_copy_printable(tally.text, sizeof tally.text, replica_text(objective, "objective.tally"));
    double steps = replica_number(objective, "objective.steps", 0);
    double taken[MAX_OBJECTIVES] = {0};
    replica_numbers(replica_player(replica), "progress.steps", taken, MAX_OBJECTIVES);
    double own = taken[rank_of(objective)];
    tally.is_through = steps > 0 && own >= steps;
    if (steps > 1) {
        snprintf(tally.text, sizeof tally.text, "%.0f / %.0f", floor(own), steps);
        tally.share = own / steps;
    }
    return tally;
}

/* A tick, a cross or a diamond, so that they differ by more than their colour. */
static void draw_badge(const ReplicaEntity *objective, Point at, Canvas *canvas) {
    static const Point tick[] = {{-5, 0}, {-1.5, 4}, {-1.5, 4}, {5, -4.5}};
    static const Point cross[] = {{-4, -4}, {4, 4}, {-4, 4}, {4, -4}};
    static const Point diamond[] = {{0, -5}, {5, 0},  {5, 0},  {0, 5},
                                    {0, 5},  {-5, 0}, {-5, 0}, {0, -5}};
    bool is_done = objective_is(objective, "done");
    bool is_failed = objective_is(objective, "failed");
    const Point *ends = is_done ? tick : (is_failed ? cross : diamond);
    Color color = objective_is(objective, "active") ? COLOR_ACCENT : COLOR_QUIET;
    color = is_done ? COLOR_GOOD : (is_failed ? COLOR_DANGER : color);
    for (size_t i = 0; i < (ends == diamond ? COUNT_OF(diamond) : COUNT_OF(tick)); i += 2) {
        canvas_line(canvas, (Point){at.x + ends[i].x, at.y + ends[i].y},
                    (Point){at.x + ends[i + 1].x, at.y + ends[i + 1].y}, 1.7, color);
    }
}

static void draw_heading(const ReplicaEntity *objective, const char *tally, Color color, Ui *ui) {
    char text[CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text, "%s%s", replica_text(objective, "objective.text"),
             replica_number(objective, "objective.optional", 0) != 0 ? " (optional)" : "");
    Box column = ui->column;
    double middle = column.y + STYLE_OBJECTIVE.size * 0.75;
    draw_badge(objective, (Point){column.x + 5, middle}, ui->canvas);
    canvas_text(ui->canvas, (Point){column.x + column.width, middle},
                style_aligned(STYLE_NOTE, ALIGN_RIGHT), tally);
    ui->column.x += INDENT;
    ui->column.width -= INDENT + fmin(ui_text_width(ui, STYLE_NOTE, tally) + 8, column.width / 2);
    ui_paragraph(ui, style_colored(STYLE_OBJECTIVE, color), text);
    column.y = ui->column.y;
    ui->column = column;
}

static void draw_time_left(const Replica *replica, const ReplicaEntity *objective, Ui *ui) {
    double ends_at = replica_number(objective, "objective.ends_at", 0);
    double left = ends_at - replica_time(replica);
    if (ends_at > 0) {
        char clock[32];
        char text[48];
        format_clock(clock, sizeof clock, ceil(left));
        snprintf(text, sizeof text, "%s left", clock);
        ui_paragraph(
            ui, style_colored(STYLE_NOTE, left < HURRY_SECONDS ? COLOR_TARGET : COLOR_QUIET), text);
    }
}

static void draw_details(const Replica *replica, const ReplicaEntity *objective, const Tally *tally,
                         const Keyboard *keyboard, Ui *ui) {
    const ReplicaEntity *player = replica_player(replica);
    ui->column.x += INDENT;
    ui->column.width -= INDENT;
    if (tally->share >= 0) {
        canvas_bar(ui->canvas, (Box){ui->column.x, ui->column.y + 1, ui->column.width, 3},
                   tally->share, COLOR_ACCENT);
        ui_space(ui, 7);
    }
    draw_time_left(replica, objective, ui);
    if (tally->is_through) {
        ui_paragraph(ui, STYLE_NOTE, "Waiting for the others…");
    } else if (objective == replica_link(replica, player, "guide.objective")) {
        keyed_paragraph(ui, keyboard, (TextStyle){15, FONT_BOLD, COLOR_ACCENT, ALIGN_LEFT},
                        replica_text(player, "guide.prompt"));
        keyed_paragraph(ui, keyboard, STYLE_NOTE, replica_text(objective, "objective.hint"));
    }
    ui->column.x -= INDENT;
    ui->column.width += INDENT;
}

static bool is_current(const Replica *replica, const ReplicaEntity *objective) {
    double age = replica_time(replica) - replica_number(objective, "objective.changed_at", 0);
    return objective && !objective_is(objective, "waiting") &&
           (objective_is(objective, "active") || age < LINGER_SECONDS);
}

void objectives_draw_current(const Replica *replica, const Keyboard *keyboard, Ui *ui) {
    Objectives objectives = objectives_gather(replica);
    const ReplicaEntity *focus = replica_link(replica, replica_player(replica), "guide.objective");
    Box box = {ui->column.x - 12, ui->column.y - 8, ui->column.width + 24, 0};
    size_t beneath = ui->canvas->plates.count;
    size_t shown = 0;
    for (size_t i = 0; i < MAX_OBJECTIVES; i++) {
        const ReplicaEntity *objective = objectives.items[i];
        if (!is_current(replica, objective) || (shown++ >= MOST_ON_THE_HUD && objective != focus)) {
            continue;
        }
        Tally tally = tally_of(replica, objective);
        bool is_active = objective_is(objective, "active");
        draw_heading(objective, is_active ? tally.text : "", is_active ? COLOR_TEXT : COLOR_QUIET,
                     ui);
        if (is_active) {
            draw_details(replica, objective, &tally, keyboard, ui);
        }
        ui_space(ui, 5);
    }
    if (shown) {
        box.height = ui->column.y + 3 - box.y;
        canvas_fill_beneath(ui->canvas, beneath, box, 6, COLOR_BACKING);
        ui_space(ui, 10);
    }
}

void objectives_draw_all(const Replica *replica, double top, Ui *ui) {
    Objectives objectives = objectives_gather(replica);
    UiPanel panel = ui_panel_begin(ui, top, PANEL_WIDTH);
    ui_paragraph(ui, STYLE_CAPTION, "OBJECTIVES");
    for (size_t i = 0; i < MAX_OBJECTIVES && ui_room(ui) > 30; i++) {
        const ReplicaEntity *objective = objectives.items[i];
        bool is_waiting = objective_is(objective, "waiting");
        if (objective && !(is_waiting && replica_number(objective, "objective.secret", 0) != 0)) {
            ui_space(ui, 8);
            draw_heading(objective, tally_of(replica, objective).text, COLOR_TEXT, ui);
        }
    }
    ui_panel_end(ui, panel);
}
