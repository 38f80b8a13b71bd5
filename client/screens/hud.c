#include "client/screens/hud.h"

#include "client/screens/screens.h"
#include "client/ui/key_list.h"
#include "client/ui/tables.h"
#include "client/ui/text_fit.h"
#include "common/log.h"
#include "common/text.h"

static const double NOTICE_SECONDS = 4;

void hud_take_input(Hud *hud, const Bindings *bindings, const InputFrame *input) {
    hud->hides_keys ^= bindings_command_given(bindings, input, COMMAND_TOGGLE_KEYS);
    hud->is_hidden ^= bindings_command_given(bindings, input, COMMAND_TOGGLE_HUD);
    hud->shows_graph ^= bindings_command_given(bindings, input, COMMAND_TOGGLE_CONNECTION);
    hud->shows_scores = bindings_command_held(bindings, input, COMMAND_SHOW_SCORES);
}

void hud_show_notice(Hud *hud, const char *text) {
    text_copy_printable(hud->notice, sizeof hud->notice, text);
    hud->notice_left = NOTICE_SECONDS;
}

void hud_listen(Hud *hud, const App *app) {
    const Link *link = &app->link;
    hud->notice_left -= app->seconds;
    if (link->refusal) {
        hud_show_notice(hud, link->refusal);
    }
    for (size_t i = 0; i < link->notice_count; i++) {
        const SessionNotice *notice = &link->notices[i];
        feed_add(&hud->feed, notice, app->now);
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

static void draw_panels(const Hud *hud, const App *app, Ui *ui) {
    readouts_draw_hud(&app->readouts, app->link.replica, ui);
    double below_tables = tables_draw_corner(&app->readouts, app->link.replica, ui);
    feed_draw_kills(&hud->feed, app->now, below_tables, ui);
    feed_draw_talk(&hud->feed, app->now, prompt_is_open(app), ui);
    if (!hud->hides_keys && !app->launch.ai_pilot) {
        key_list_draw(&app->bindings, app->services.input, (Point){HUD_MARGIN, 36}, ui);
    }
    if (hud->shows_graph) {
        link_graph_draw(&hud->graph, ui);
    }
    if (hud->notice_left > 0) {
        Color color = color_faded(COLOR_TARGET, fmin(hud->notice_left, 1));
        ui_text_within(ui, (Point){ui->canvas->width / 2, ui->canvas->height * 0.36}, 700,
                       (TextStyle){17, FONT_BOLD, color, ALIGN_CENTER}, hud->notice);
    }
}

static void draw_reconnecting(Canvas *canvas) {
    Point at = {canvas->width / 2, canvas->height * 0.19};
    canvas_fill(canvas, (Box){at.x - 190, at.y - 24, 380, 48}, 6, color_faded(COLOR_SHADE, 0.86));
    canvas_text(canvas, at, (TextStyle){19, FONT_BOLD, COLOR_TARGET, ALIGN_CENTER},
                RECONNECTING_TEXT);
}

void hud_draw(const Hud *hud, const MarkerView *view, const App *app, Ui *ui) {
    if (hud->shows_scores) {
        hud_draw_scores(app, ui);
        return;
    }
    if (!hud->is_hidden) {
        markers_draw(view, ui);
        draw_panels(hud, app, ui);
    }
    if (app->link.status == SESSION_RECONNECTING) {
        draw_reconnecting(ui->canvas);
    }
}
