/* The player's recordings, and what can be done with one. */
#include <stdio.h>
#include <time.h>

#include "client/screens/scenario_list.h"
#include "client/screens/screens.h"
#include "client/theatre/recordings.h"
#include "client/theatre/theatre.h"
#include "client/ui/objectives.h"
#include "common/text.h"

static const double WIDTH = 460;

typedef struct {
    char title[128], date[48], length[32], detail[192];
} Description;

typedef struct {
    Screen screen;
    OwnRecordings recordings;
    Description *descriptions;
    const char **titles, **details;
    size_t current;
    bool is_stale; /* another screen has been over it */
} ReplayList;

typedef struct {
    Screen screen;
    OwnRecording recording;
    int answer; /* to the question of deleting it */
} ReplayChoice;

static Description describe(const OwnRecording *recording, const Content *content) {
    const ReplayGlance *glance = &recording->glance;
    Description text;
    ContentItem scenario = {.root = content_item(content, "scenarios", glance->scenario, NULL)};
    const char *fallback = glance->scenario[0] ? glance->scenario : recording->name;
    text_copy_printable(text.title, sizeof text.title, scenario_text(&scenario, "name", fallback));
    time_t moment = (time_t)glance->recorded_at;
    struct tm calendar = {0};
    const struct tm *local = localtime(&moment);
    strftime(text.date, sizeof text.date, "%d %b %Y, %H:%M", local ? local : &calendar);
    format_clock(text.length, sizeof text.length, floor(glance->seconds));
    snprintf(text.detail, sizeof text.detail, "%s  ·  %s%s%s%s", text.date, text.length,
             recording->is_kept ? "  ·  kept" : "", glance->problem ? "  ·  " : "",
             glance->problem ? glance->problem : "");
    return text;
}

static void present_actions(ReplayChoice *choice, App *app, Ui *ui) {
    Screen *screen = &choice->screen;
    if (ui_button(ui, "Watch")) {
        char path[PATH_SIZE];
        recording_path(&app->services, &choice->recording, path);
        screen->chosen = (Transition){SCREEN_REPLACE, replay_launch_screen(app, path, false)};
    }
    bool is_kept = choice->recording.is_kept;
    Error error;
    bool can_move = is_kept || recording_is_passing(&choice->recording);
    if (can_move && ui_button(ui, is_kept ? "Stop keeping it" : "Keep it") &&
        !recording_set_kept(&app->services, &choice->recording, !is_kept, &error)) {
        screen->chosen = (Transition){SCREEN_PUSH, message_screen("Cannot move it", error.message)};
    }
    if (ui_button(ui, "Delete")) {
        static const Question question = {.title = "Delete this replay?",
                                          .text = "It will be gone for good.",
                                          .answers = {"Leave it", "Delete it"}};
        screen->chosen = (Transition){SCREEN_PUSH, question_screen(&question, &choice->answer)};
    }
    menu_back_button(screen, ui, "Back");
}

static void delete_recording(ReplayChoice *choice, App *app) {
    Error error;
    choice->answer = NO_ANSWER;
    choice->screen.chosen =
        recording_delete(&app->services, &choice->recording, &error)
            ? (Transition){SCREEN_POP, NULL}
            : (Transition){SCREEN_PUSH, message_screen("Cannot delete it", error.message)};
}

static void present_choice(Screen *screen, App *app, Ui *ui) {
    ReplayChoice *choice = (ReplayChoice *)screen;
    const OwnRecording *recording = &choice->recording;
    if (choice->answer == 1) {
        delete_recording(choice, app);
        return;
    }
    Description text = describe(recording, app->content);
    ui_wide_column(ui, "Replay", WIDTH);
    ui_paragraph(ui, style_colored(STYLE_ITEM, COLOR_ACCENT), text.title);
    ui_space(ui, 12);
    ui_figure(ui, "Recorded", text.date);
    ui_figure(ui, "Length", text.length);
    if (recording->glance.problem) {
        ui_figure(ui, "Condition", recording->glance.problem);
    }
    ui_space(ui, 8);
    ui_paragraph(ui, STYLE_NOTE,
                 !recording_is_passing(recording)
                     ? "It is kept until you delete it."
                     : "Newer matches will take its place, unless you keep it.");
    ui_space(ui, 20);
    present_actions(choice, app, ui);
    menu_hints(ui, app, "go back");
}

static Screen *choice_screen(const OwnRecording *recording) {
    static const ScreenKind kind = {
        .name = "recording", .plan = menu_plan, .present = present_choice};
    ReplayChoice *choice = screen_new(&kind, sizeof *choice);
    choice->recording = *recording;
    choice->answer = NO_ANSWER;
    return &choice->screen;
}

static void close_list(Screen *screen, App *app) {
    (void)app;
    ReplayList *list = (ReplayList *)screen;
    free(list->recordings.items);
    free(list->descriptions);
    free(list->titles);
    free(list->details);
}

static void refresh(ReplayList *list, App *app) {
    close_list(&list->screen, app);
    list->recordings = recordings_list(&app->services);
    size_t count = list->recordings.count;
    list->descriptions = memory_new(count + 1, sizeof *list->descriptions);
    list->titles = memory_new(count + 1, sizeof *list->titles);
    list->details = memory_new(count + 1, sizeof *list->details);
    for (size_t i = 0; i < count; i++) {
        list->descriptions[i] = describe(&list->recordings.items[i], app->content);
        list->titles[i] = list->descriptions[i].title;
        list->details[i] = list->descriptions[i].detail;
    }
    list->current = list->current < count ? list->current : 0;
    list->is_stale = false;
}

static void explain(const App *app, Ui *ui) {
    char text[CANVAS_TEXT_SIZE] =
        "Your matches are not being recorded. The options can change that.";
    if (app->settings.record_matches) {
        snprintf(
            text, sizeof text,
            "Matches that you play alone or host are recorded. The last %d stay, within %d MB.",
            RECENT_RECORDINGS, RECENT_RECORDINGS_MEGABYTES);
    }
    ui_paragraph(ui, STYLE_NOTE, text);
    ui_paragraph(ui, STYLE_NOTE, "To watch any other recording, drop its file on this window.");
    ui_space(ui, 12);
}

static void present_list(Screen *screen, App *app, Ui *ui) {
    ReplayList *list = (ReplayList *)screen;
    if (list->is_stale) {
        refresh(list, app);
    }
    ui_wide_column(ui, "Replays", WIDTH);
    explain(app, ui);
    size_t count = list->recordings.count;
    if (!count) {
        ui_paragraph(ui, STYLE_BODY, "There are none yet.");
    } else if (ui_detailed_list(ui, list->titles, list->details, count, &list->current)) {
        screen->chosen =
            (Transition){SCREEN_PUSH, choice_screen(&list->recordings.items[list->current])};
        list->is_stale = true;
    }
    ui_space(ui, 12);
    menu_back_button(screen, ui, "Back");
    menu_hints(ui, app, "go back");
}

Screen *replay_list_screen(void) {
    static const ScreenKind kind = {
        .name = "replays", .plan = menu_plan, .present = present_list, .close = close_list};
    ReplayList *list = screen_new(&kind, sizeof *list);
    list->is_stale = true;
    return &list->screen;
}
