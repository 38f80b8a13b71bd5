/* What a game is about. The world stands still for a player who is alone in it. */
#include "client/screens/screens.h"
#include "client/screens/story.h"
#include "common/text.h"

static const double TEXT_WIDTH = 460;

typedef struct {
    Screen screen;
    char scenario[CONTENT_ID_SIZE];
    bool is_closing;
} Briefing;

static const char *scenario_of(const App *app) {
    return replica_text(replica_game(app->link.replica), "level.scenario");
}

static void present(Screen *screen, App *app, Ui *ui) {
    Briefing *briefing = (Briefing *)screen;
    const Replica *replica = app->link.replica;
    if (!replica) {
        return;
    }
    const ReplicaEntity *game = replica_game(replica);
    Keyboard keyboard = keyboard_of(app);
    story_open_page(ui, replica, replica_text(game, "level.name"), 2);
    keyed_paragraph(ui, &keyboard, STYLE_BODY, story_briefing(replica));
    ui_space(ui, 16);
    keyed_paragraph(ui, &keyboard, style_colored(STYLE_BODY, COLOR_QUIET), story_advice(replica));
    ui_scroll_end(ui);
    ui_space(ui, STORY_GAP);
    briefing->is_closing |= ui_button(ui, "Launch") || ui->gesture == GESTURE_BACK;
    if (ui_button(ui, "Main menu")) {
        screen->chosen = (Transition){SCREEN_HOME, NULL};
    }
    if (app->link.status == SESSION_RECONNECTING) {
        ui_footnote(ui, RECONNECTING_TEXT);
    } else if (!app->link.paused && replica_number(game, "mission.started_at", 0) > 0) {
        ui_footnote(ui, "The mission is under way. Your ship joins it when you launch.");
    }
}

/* It stays until the server can hear that it has gone, or the mission would wait for ever. */
static Transition next(Screen *screen, App *app) {
    if (app->link.replica && !text_equal(((Briefing *)screen)->scenario, scenario_of(app))) {
        return (Transition){SCREEN_POP, NULL};
    }
    if (((Briefing *)screen)->is_closing && app->link.status == SESSION_PLAYING) {
        app->services.network->request(app->services.network, "close_briefing", NULL);
        return (Transition){SCREEN_POP, NULL};
    }
    return screen->chosen;
}

static void close_screen(Screen *screen, App *app) {
    (void)screen;
    app->services.network->ask_pause(app->services.network, false);
}

void story_open_page(Ui *ui, const Replica *replica, const char *title, int buttons) {
    ui_wide_column(ui, title, TEXT_WIDTH);
    if (story_is_told(replica)) {
        objectives_draw_all(replica, ui->column.y, ui);
    }
    ui_scroll_begin(ui, ui_room(ui) - STORY_GAP - buttons * UI_ROW_HEIGHT);
}

Screen *briefing_screen(App *app) {
    static const ScreenKind kind = {.name = "briefing",
                                    .plan = overlay_plan,
                                    .present = present,
                                    .next = next,
                                    .close = close_screen};
    app->services.network->ask_pause(app->services.network, true);
    Briefing *briefing = screen_new(&kind, sizeof *briefing);
    text_copy_printable(briefing->scenario, sizeof briefing->scenario, scenario_of(app));
    return &briefing->screen;
}
