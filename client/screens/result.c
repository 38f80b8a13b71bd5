/* How the round went, until the next one starts. */
#include <stdio.h>

#include "client/app/mods.h"
#include "client/screens/scenario_list.h"
#include "client/screens/screens.h"
#include "client/screens/story.h"
#include "client/theatre/theatre.h"
#include "common/log.h"
#include "common/text.h"

static const double UNATTENDED_SECONDS = 3;

typedef struct {
    Screen screen;
    const Bulletin *bulletin;
    const ContentItem *sequel; /* the scenario to offer next, or NULL */
    double opened;
    bool is_ready;
} Result;

static int count_buttons(const Result *result, const App *app) {
    return 3 + (app->link.recording != NULL) + (result->sequel != NULL);
}

static const char *outcome_of(const App *app) {
    const Replica *replica = app->link.replica;
    return replica ? replica_text(replica_player(replica), "pilot.outcome") : "";
}

static void present_debriefing(const Result *result, App *app, bool won, Ui *ui) {
    const ReplicaEntity *game = replica_game(app->link.replica);
    Keyboard keyboard = keyboard_of(app);
    story_open_page(ui, app->link.replica, won ? "Mission complete" : "Mission failed",
                    count_buttons(result, app));
    ui_paragraph(ui, (TextStyle){15, FONT_BOLD, won ? COLOR_GOOD : COLOR_DANGER, ALIGN_LEFT},
                 replica_text(game, "mission.why"));
    keyed_paragraph(ui, &keyboard, STYLE_BODY,
                    replica_text(game, won ? "mission.won" : "mission.lost"));
    ui_space(ui, 16);
    char clock[32];
    format_clock(clock, sizeof clock,
                 replica_number(game, "mission.ended_at", 0) -
                     replica_number(game, "mission.started_at", 0));
    ui_figure(ui, "Mission time", clock);
}

static void offer_sequel(Result *result, App *app, Ui *ui) {
    char label[CANVAS_TEXT_SIZE];
    snprintf(label, sizeof label, "Next: %s",
             scenario_text(result->sequel, "name", result->sequel->id));
    if (ui_button(ui, label)) {
        result->screen.chosen = (Transition){SCREEN_HOME, ship_screen(app, result->sequel)};
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    Result *result = (Result *)screen;
    bool won = text_equal(outcome_of(app), "won");
    if (!won && !text_equal(outcome_of(app), "lost")) {
        return;
    }
    if (story_is_told(app->link.replica)) {
        present_debriefing(result, app, won, ui);
    } else {
        story_open_page(ui, app->link.replica, won ? "You won" : "You lost",
                        count_buttons(result, app));
    }
    readouts_draw_result(&app->readouts, app->link.replica, ui);
    ui_space(ui, 2);
    ui_scroll_end(ui);
    ui_space(ui, STORY_GAP);
    bool is_due =
        launch_is_unattended(&app->launch) && app->now - result->opened > UNATTENDED_SECONDS;
    bool is_cut_off = app->link.status == SESSION_RECONNECTING;
    const char *countdown = bulletin_countdown(result->bulletin, app->now);
    const char *offer = countdown ? "Ready" : "Play again";
    const char *label = result->is_ready ? "Waiting for the others…" : offer;
    bool again = ui_button(ui, is_cut_off ? RECONNECTING_TEXT : label);
    if (is_cut_off) {
        result->is_ready = false; /* the server may not have heard */
    } else if ((again || is_due) && !result->is_ready) {
        app->services.network->request(app->services.network, "ready", NULL);
        result->is_ready = true;
    }
    if (result->sequel) {
        offer_sequel(result, app, ui);
    }
    if (ui_button(ui, "Scores")) {
        screen->chosen = (Transition){SCREEN_PUSH, scores_screen()};
    }
    if (ui_button(ui, "Main menu")) {
        screen->chosen = (Transition){SCREEN_HOME, NULL};
    }
    replay_offer_button(screen, app, ui, "Leave and watch the replay");
    if (screen->chosen.kind == SCREEN_STAY && console_key_is_pressed(app)) {
        screen->chosen = (Transition){SCREEN_PUSH, console_screen()};
    }
    if (countdown) {
        bulletin_draw_footer(countdown, ui);
    }
}

static Transition next(Screen *screen, App *app) {
    bool is_over = screen->chosen.kind != SCREEN_HOME && text_equal(outcome_of(app), "open");
    return is_over ? (Transition){SCREEN_POP, NULL} : screen->chosen;
}

Screen *result_screen(App *app, const Trip *trip, const Bulletin *bulletin) {
    static const ScreenKind kind = {
        .name = "result", .plan = overlay_plan, .present = present, .next = next};
    Result *result = screen_new(&kind, sizeof *result);
    result->bulletin = bulletin;
    if (trip->scenario && !trip->bind && text_equal(outcome_of(app), "won")) {
        result->sequel =
            scenario_after(app->content, app->services.mods->def.modules, trip->scenario);
    }
    result->opened = app->now;
    log_info("round %s", outcome_of(app));
    return &result->screen;
}
