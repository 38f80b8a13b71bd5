#include <stdio.h>
#include <string.h>

#include "client/screens/screens.h"
#include "common/platform_files.h"
#include "rig.h"
#include "testing.h"

static void answer_to(int64_t id, bool ok, const char *text) {
    SessionAnswer given = {id, ok, text, "{}"};
    rig.link.answers = &given;
    rig.link.answer_count = 1;
    rig_frame();
    rig.link.answers = NULL;
    rig.link.answer_count = 0;
    rig_frame();
}

static void answer(bool ok, const char *text) {
    answer_to(rig.questions, ok, text);
}

static void open_console(bool is_admin) {
    rig_start_flying();
    rig_tap("`");
    assert_screen("console");
    answer(is_admin, "");
}

static void enter(const char *line) {
    rig_type(line);
    rig_gesture(GESTURE_ACCEPT);
}

static void press_tab(void) {
    rig.input.gesture = GESTURE_DOWN;
    rig_tap("Tab");
}

static void the_key_opens_and_closes_it_and_types_nothing(void **state) {
    (void)state;
    open_console(true);
    assert_false(rig.wants_pause);
    rig_type("sta");
    strcpy(rig.input.typed, "`");
    rig_tap("`");
    assert_screen("flight");
    rig_gesture(GESTURE_BACK);
    rig_click("Console");
    assert_screen("console");
    assert_false(rig.wants_pause);
    enter("tus");
    assert_string_equal(rig.command, "[status]");
}

static void a_key_that_the_player_has_put_to_use_stays_theirs(void **state) {
    (void)state;
    strcpy(rig.bindings, "controls: {request/next_target: {add: ['`']}}");
    rig_start_flying();
    rig_tap("`");
    assert_screen("flight");
    assert_contains(rig.requests, "next_target");
}

static void an_answer_that_comes_while_it_is_closed_is_kept(void **state) {
    (void)state;
    open_console(true);
    enter("kick \"Ann Lee\" -1");
    assert_string_equal(rig.command, "[kick][Ann Lee][-1]");
    rig_gesture(GESTURE_BACK);
    answer(false, "Nobody has that name.");
    answer_to(999, true, "For another screen");
    rig_tap("`");
    assert_non_null(rig_label("Nobody has that name."));
    assert_null(rig_label("For another screen"));
    rig_gesture(GESTURE_COPY);
    assert_string_equal(rig.clipboard, "Nobody has that name.");
}

static void tab_completes_and_shows_the_candidates(void **state) {
    (void)state;
    open_console(true);
    rig_type("kick a");
    press_tab();
    assert_string_equal(rig.completion, "[kick][a]");
    answer(true, "Ann Lee\nAnn Low");
    assert_non_null(rig_label("Ann Low"));
    rig_type("e");
    assert_null(rig_label("Ann Low"));
    press_tab();
    assert_string_equal(rig.completion, "[kick][Ann Le]");
    answer(true, "Ann Lee");
    press_tab();
    rig_type("rude");
    answer(true, "late");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.command, "[kick][Ann Lee][rude]");
}

static void history_comes_from_earlier_runs_and_keeps_the_draft(void **state) {
    (void)state;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/console-history", rig_data_folder());
    platform_write_file(path, "players\r\n", WRITE_NEW, &(Error){{0}});
    open_console(true);
    enter("save");
    rig_type("draft");
    rig_gesture(GESTURE_UP);
    rig_gesture(GESTURE_UP);
    assert_string_equal(rig.app->console.line, "players");
    rig_gesture(GESTURE_DOWN);
    rig_gesture(GESTURE_DOWN);
    assert_string_equal(rig.app->console.line, "draft");
    Recall later = {0};
    recall_load(&later, rig_data_folder());
    assert_int_equal(later.lines.count, 2);
    assert_string_equal(later.lines.items[1], "save");
    recall_free(&later);
}

static void columns_line_up_past_empty_cells_and_wide_letters(void **state) {
    (void)state;
    open_console(true);
    enter("players");
    answer(true, "NAME   TEAM  PLACE\n"
                 "Zoë Ü        Vega\n"
                 "Bo     red   Deneb");
    assert_near(rig_label("Vega")->at.x, rig_label("PLACE")->at.x, 0);
    assert_near(rig_label("Deneb")->at.x, rig_label("PLACE")->at.x, 0);
    assert_near(rig_label("Vega")->at.y, rig_label("Zoë Ü")->at.y, 0);
    assert_true(rig_label("TEAM")->at.x < rig_label("PLACE")->at.x);
    rig_click("Deneb");
    assert_string_equal(rig.clipboard, "Deneb");
}

static void long_answers_wrap_and_scroll(void **state) {
    (void)state;
    open_console(true);
    enter("bans");
    TextBuffer text = {0};
    for (int i = 0; i < 600; i++) {
        text_append(&text, "word%03d ", i);
    }
    answer(true, text.items);
    free(text.items);
    assert_non_null(rig_label("word599"));
    assert_null(rig_label("word000"));
    for (int i = 0; i < 5; i++) {
        rig_gesture(GESTURE_PAGE_UP);
    }
    assert_non_null(rig_label("word000"));
    rig_notify("chat", "Bo", "hello");
    assert_non_null(rig_label("› bans"));
}

static void press_pad(Gesture gesture) {
    rig.input.from_pad = true;
    rig_gesture(gesture);
}

static void a_pad_alone_recalls_a_command_and_runs_it(void **state) {
    (void)state;
    static const Gesture way[] = {GESTURE_DOWN, GESTURE_RIGHT, GESTURE_RIGHT, GESTURE_ACCEPT,
                                  GESTURE_LEFT, GESTURE_LEFT,  GESTURE_ACCEPT};
    open_console(true);
    enter("save");
    rig.command[0] = '\0';
    for (size_t i = 0; i < COUNT_OF(way); i++) {
        press_pad(way[i]);
    }
    assert_string_equal(rig.command, "[save]");
}

static void a_player_who_is_no_admin_gets_their_key(void **state) {
    (void)state;
    open_console(false);
    assert_non_null(rig_label("not an admin"));
    rig_click("Copy the admin command");
    assert_string_equal(rig.clipboard, "driftyard-admin admins add " RIG_OWN_KEY);
}

static void the_key_can_be_found_without_joining(void **state) {
    (void)state;
    rig_start((Launch){0});
    rig_click("Join a server");
    rig_click("Your key");
    rig_click("Copy the key");
    assert_string_equal(rig.clipboard, RIG_OWN_KEY);
}

static void what_an_admin_says_shows_over_a_menu_and_then_goes(void **state) {
    (void)state;
    rig_start_flying();
    rig_gesture(GESTURE_BACK);
    rig_notify("admin", "", "Restart at noon");
    assert_non_null(rig_label("Restart at noon"));
    rig.link.notice_count = 0;
    rig_wait(10);
    assert_null(rig_label("Restart at noon"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_key_opens_and_closes_it_and_types_nothing),
        RIG_TEST(a_key_that_the_player_has_put_to_use_stays_theirs),
        RIG_TEST(an_answer_that_comes_while_it_is_closed_is_kept),
        RIG_TEST(tab_completes_and_shows_the_candidates),
        RIG_TEST(history_comes_from_earlier_runs_and_keeps_the_draft),
        RIG_TEST(columns_line_up_past_empty_cells_and_wide_letters),
        RIG_TEST(long_answers_wrap_and_scroll),
        RIG_TEST(a_pad_alone_recalls_a_command_and_runs_it),
        RIG_TEST(a_player_who_is_no_admin_gets_their_key),
        RIG_TEST(the_key_can_be_found_without_joining),
        RIG_TEST(what_an_admin_says_shows_over_a_menu_and_then_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
