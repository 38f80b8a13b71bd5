#include "client/screens/story.h"

#include "client/ui/next_step.h"
#include "common/log.h"
#include "common/text.h"

static const double COLUMN_WIDTH = 290;

void story_free(Story *story) {
    free(story->other_notices.items);
}

bool story_is_told(const Replica *replica) {
    return replica_has(replica_game(replica), "mission");
}

const char *story_briefing(const Replica *replica) {
    return replica_text(replica_game(replica),
                        story_is_told(replica) ? "mission.briefing" : "briefing.text");
}

const char *story_advice(const Replica *replica) {
    return replica_text(replica_game(replica),
                        story_is_told(replica) ? "mission.advice" : "briefing.advice");
}

Keyboard keyboard_of(const App *app) {
    return (Keyboard){&app->bindings, app->services.input};
}

void story_prepare_briefing(Story *story, App *app) {
    const ReplicaEntity *game = replica_game(app->link.replica);
    char scenario[CONTENT_ID_SIZE];
    text_copy_printable(scenario, sizeof scenario, replica_text(game, "level.scenario"));
    if (story_briefing(app->link.replica)[0] && !text_equal(scenario, story->briefed) &&
        !launch_is_unattended(&app->launch)) {
        text_copy_printable(story->briefed, sizeof story->briefed, scenario);
        story->is_briefing_due = true;
        app->services.network->request(app->services.network, "open_briefing", NULL);
    }
}

static void take_radio(Story *story, Link *link) {
    story->other_notices.count = 0;
    for (size_t i = 0; i < link->notice_count; i++) {
        const SessionNotice *notice = &link->notices[i];
        if (text_equal(notice->kind, "radio")) {
            radio_add(&story->radio, notice);
            log_info("radio from \"%s\": %s", notice->from, notice->text);
        } else {
            ARRAY_PUSH(story->other_notices, *notice);
        }
    }
    link->notices = story->other_notices.items;
    link->notice_count = story->other_notices.count;
}

static void log_objectives(Story *story, const Replica *replica) {
    Objectives objectives = objectives_gather(replica);
    for (size_t i = 0; i < MAX_OBJECTIVES; i++) {
        char status[sizeof story->statuses[i]];
        text_copy_printable(status, sizeof status,
                            replica_text(objectives.items[i], "objective.status"));
        if (status[0] && !text_equal(status, "waiting") &&
            !text_equal(status, story->statuses[i])) {
            log_info("objective %s: %s", status,
                     replica_text(objectives.items[i], "objective.text"));
        }
        text_copy_printable(story->statuses[i], sizeof story->statuses[i], status);
    }
}

void story_listen(Story *story, App *app) {
    radio_age(&story->radio, app->link.paused ? 0 : app->seconds);
    take_radio(story, &app->link);
    story_prepare_briefing(story, app);
    if (story_is_told(app->link.replica)) {
        log_objectives(story, app->link.replica);
    }
}

void story_draw(const Story *story, const MarkerView *view, const App *app, Ui *ui) {
    Keyboard keyboard = keyboard_of(app);
    ui->column = (Box){HUD_MARGIN, 28, COLUMN_WIDTH, 0};
    if (story_is_told(view->replica)) {
        objectives_draw_marker(view, ui);
        objectives_draw_current(view->replica, &keyboard, ui);
    }
    next_step_draw(view, &keyboard, ui);
    radio_draw(&story->radio, &keyboard, ui->canvas->height * 0.33, ui);
}
