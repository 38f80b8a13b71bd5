#include "client/ui/next_step.h"

#include <stdio.h>

#include "client/ui/objectives.h"

static const double HURRY_SECONDS = 60;

typedef struct {
    Box box;
    size_t beneath;
} Backing;

static Backing panel_begin(const Ui *ui) {
    return (Backing){{ui->column.x - 12, ui->column.y - 8, ui->column.width + 24, 0},
                     ui->canvas->plates.count};
}

static void panel_end(Ui *ui, Backing backing) {
    backing.box.height = ui->column.y + 8 - backing.box.y;
    canvas_fill_beneath(ui->canvas, backing.beneath, backing.box, 6, COLOR_BACKING);
    ui_space(ui, 24);
}

static void draw_mission(const Replica *replica, const Keyboard *keyboard, Ui *ui) {
    const ReplicaEntity *player = replica_player(replica);
    double left = replica_number(player, "next_step.due", 0) - replica_time(replica);
    char clock[32];
    char text[48];
    format_clock(clock, sizeof clock, ceil(left));
    snprintf(text, sizeof text, "%s left", clock);
    Backing backing = panel_begin(ui);
    ui_paragraph(ui, style_colored(STYLE_NOTE, COLOR_TEXT),
                 replica_text(player, "next_step.title"));
    ui_paragraph(ui, (TextStyle){15, FONT_BOLD, COLOR_ACCENT, ALIGN_LEFT},
                 replica_text(player, "next_step.text"));
    keyed_paragraph(ui, keyboard, STYLE_BODY, replica_text(player, "next_step.hint"));
    ui_paragraph(ui, style_colored(STYLE_NOTE, left < HURRY_SECONDS ? COLOR_TARGET : COLOR_QUIET),
                 text);
    panel_end(ui, backing);
}

static void draw_lesson(const ReplicaEntity *player, const Keyboard *keyboard, Ui *ui) {
    Backing backing = panel_begin(ui);
    ui_paragraph(ui, style_colored(STYLE_CAPTION, COLOR_ACCENT),
                 replica_text(player, "lesson.title"));
    keyed_paragraph(ui, keyboard, STYLE_BODY, replica_text(player, "lesson.in_flight"));
    panel_end(ui, backing);
}

void next_step_draw(const MarkerView *view, const Keyboard *keyboard, Ui *ui) {
    const ReplicaEntity *player = replica_player(view->replica);
    objectives_mark_body(view, replica_link(view->replica, player, "next_step.mark"), ui);
    if (replica_text(player, "next_step.text")[0]) {
        draw_mission(view->replica, keyboard, ui);
    }
    if (replica_text(player, "lesson.in_flight")[0]) {
        draw_lesson(player, keyboard, ui);
    }
}
