#include "client/screens/hud.h"

#include <stdio.h>

#include "client/screens/screens.h"
#include "client/ui/docking_aid.h"
#include "client/ui/key_list.h"
#include "client/ui/marks.h"
#include "client/ui/quarry_marks.h"
#include "client/ui/radar.h"
#include "client/ui/signs.h"
#include "client/ui/tables.h"
#include "client/ui/text_fit.h"
#include "common/log.h"
#include "common/text.h"

static const double NOTICE_SECONDS = 4;
static const double HINT_SECONDS = 30;
static const double DIAGRAM_SIZE = 108;

void hud_take_input(Hud *hud, const Bindings *bindings, const InputFrame *input) {
    hud->shows_keys ^= bindings_command_given(bindings, input, COMMAND_TOGGLE_KEYS);
    hud->is_hidden ^= bindings_command_given(bindings, input, COMMAND_TOGGLE_HUD);
    hud->shows_graph ^= bindings_command_given(bindings, input, COMMAND_TOGGLE_CONNECTION);
    hud->shows_scores = bindings_command_held(bindings, input, COMMAND_SHOW_SCORES);
}

void hud_show_notice(Hud *hud, const char *text) {
    text_copy_printable(hud->notice, sizeof hud->notice, text);
    hud->notice_left = NOTICE_SECONDS;
}

static void follow_damage(Hud *hud, Diagram *diagram, const ReplicaEntity *entity, const char *news,
                          double seconds) {
    const PlacedPart *lost = diagram_follow(diagram, entity, seconds);
    if (lost) {
        char title[PART_TITLE_SIZE];
        char text[CANVAS_TEXT_SIZE];
        hull_part_title(replica_design(entity), lost, title);
        snprintf(text, sizeof text, "%s %s", title, news);
        hud_show_notice(hud, text);
        log_info("damage: %s", hud->notice);
    }
}

static void log_aim(Hud *hud, const Subjects *subjects) {
    char title[PART_TITLE_SIZE];
    if (template_fill("{target.part}", subjects, title, sizeof title) &&
        !text_equal(title, hud->aimed)) {
        log_info("aiming at: %s", title);
        text_copy_printable(hud->aimed, sizeof hud->aimed, title);
    }
}

void hud_listen(Hud *hud, const App *app) {
    const Link *link = &app->link;
    hud->notice_left -= app->seconds;
    hud->age += app->seconds;
    Subjects subjects = subjects_of(link->replica);
    log_aim(hud, &subjects);
    follow_damage(hud, &hud->target, subjects.target, "shot off", app->seconds);
    follow_damage(hud, &hud->own, replica_subject(link->replica), "lost", app->seconds);
    if (link->refusal) {
        hud_show_notice(hud, link->refusal);
    }
    for (size_t i = 0; i < link->notice_count; i++) {
        const SessionNotice *notice = &link->notices[i];
        if (!notice_is_of_files(notice) && !bulletin_take(&hud->bulletin, notice, app->now)) {
            feed_add(&hud->feed, notice, app->now);
        }
        if (notice->from[0]) {
            log_info("chat from \"%s\": %s", notice->from, notice->text);
        }
    }
    bool is_up = link->status == SESSION_PLAYING;
    link_graph_record(&hud->graph, is_up ? &link->stats : &(SessionStats){.loss = 1}, app->now);
}

void hud_draw_scores(const App *app, Ui *ui) {
    const ReplicaEntity *game = replica_game(app->link.replica);
    const char *title = replica_text(game, "teams.score");
    title = title[0] ? title : replica_text(game, "level.name");
    tables_draw_scoreboard(&app->readouts, app->link.replica, title, ui);
}

static void draw_diagram(const Diagram *diagram, size_t chosen, double x, Ui *ui) {
    Box box = {x, ui->canvas->height - HUD_FOOT - DIAGRAM_SIZE, DIAGRAM_SIZE, DIAGRAM_SIZE};
    if (diagram->entity) {
        ui_backing(ui, box);
        diagram_draw(diagram, chosen, box, ui->canvas);
    }
}

/* Each stands beside the panel that tells of the same ship. */
static void draw_diagrams(const Hud *hud, const Replica *replica, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    const PlacedPart *aimed = hull_aimed_part(subjects.ship, subjects.target);
    size_t chosen = aimed ? (size_t)(aimed - replica_design(subjects.target)->parts) : SIZE_MAX;
    double inset = HUD_MARGIN + HUD_PANEL_WIDTH + 30;
    draw_diagram(&hud->own, SIZE_MAX, inset, ui);
    draw_diagram(&hud->target, chosen, ui->canvas->width - inset - DIAGRAM_SIZE, ui);
}

static void draw_notice(const Hud *hud, double below, Ui *ui) {
    Color color = color_faded(COLOR_TARGET, fmin(hud->notice_left, 1));
    Point at = {ui->canvas->width / 2, fmax(ui->canvas->height * 0.27, below + 22)};
    mark_note(ui, at, (TextStyle){17, FONT_BOLD, color, ALIGN_CENTER}, hud->notice);
}

static void draw_panels(const Hud *hud, const MarkerView *view, const App *app, Ui *ui) {
    const Replica *replica = app->link.replica;
    Canvas *canvas = ui->canvas;
    ReadoutEdges edges = readouts_draw_hud(
        &(ReadoutView){&app->readouts, replica, &app->bindings, app->services.input}, ui);
    draw_diagrams(hud, replica, ui);
    double radar_foot = fmin(edges.right, canvas->height - HUD_FOOT - DIAGRAM_SIZE - 20) + 10;
    Point radar = {canvas->width - HUD_MARGIN - HUD_PANEL_WIDTH / 2, radar_foot - RADAR_HEIGHT / 2};
    radar_draw(view, radar, canvas);
    feed_draw_kills(&hud->feed, app->now, tables_draw_corner(&app->readouts, replica, ui),
                    radar_foot - RADAR_HEIGHT, ui);
    bulletin_draw_message(&hud->bulletin, &app->link, ui);
    feed_draw_talk(&hud->feed, app->now, prompt_is_open(app), ui->column.y, edges.left - 4, ui);
    if (!app->launch.ai_pilot) {
        key_list_draw_hints(&app->bindings, app->services.input,
                            clamp(HINT_SECONDS - hud->age, 0, 1), ui);
    }
    if (hud->shows_graph) {
        link_graph_draw(&hud->graph, radar_foot - RADAR_HEIGHT - 8, ui);
    }
    double below = bulletin_draw_countdown(&hud->bulletin, app->now, edges.center, ui);
    if (hud->notice_left > 0) {
        draw_notice(hud, below, ui);
    }
    Box radar_box = {radar.x - HUD_PANEL_WIDTH / 2, radar_foot - RADAR_HEIGHT, HUD_PANEL_WIDTH,
                     RADAR_HEIGHT};
    mark_clear_panels(canvas, radar_box);
    quarry_marks_draw_names(view, radar_box, ui);
}

/* Why the world stands still. */
static void draw_standstill(Canvas *canvas, const char *reason) {
    Point at = {canvas->width / 2, canvas->height * 0.19};
    canvas_fill(canvas, (Box){at.x - 190, at.y - 24, 380, 48}, 6, color_faded(COLOR_SHADE, 0.86));
    canvas_text(canvas, at, (TextStyle){19, FONT_BOLD, COLOR_TARGET, ALIGN_CENTER}, reason);
}

void hud_draw(const Hud *hud, const MarkerView *view, const App *app, Ui *ui) {
    if (hud->shows_scores) {
        hud_draw_scores(app, ui);
        return;
    }
    if (hud->shows_keys) {
        canvas_limit_zoom(ui->canvas);
        key_list_draw_page(&app->bindings, app->services.input, SCOPE_FLYING, ui);
    } else if (!hud->is_hidden) {
        docking_aid_draw(view, ui);
        markers_draw(view, ui);
        signs_draw(&app->readouts, view, ui);
        draw_panels(hud, view, app, ui);
    }
    if (app->link.status == SESSION_RECONNECTING) {
        draw_standstill(ui->canvas, RECONNECTING_TEXT);
        mark_note(ui, (Point){ui->canvas->width / 2, ui->canvas->height * 0.19 + 38},
                  style_aligned(STYLE_NOTE, ALIGN_CENTER),
                  "The game tries for a minute. You can leave by the menu.");
    } else if (app->link.clock.is_held && !hud->is_hidden) {
        draw_standstill(ui->canvas, "Paused by an admin");
    }
}
