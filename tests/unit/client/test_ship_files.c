/* The files bar, the player's ships and their logs, played through the whole game. */
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "client/app/own_ships.h"
#include "client/app/ship_log.h"
#include "common/files.h"
#include "common/text.h"
#include "rig.h"

static const char *path_of(const char *relative) {
    static char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", rig_data_folder(), relative);
    return path;
}

static void put(const char *relative, const char *text) {
    assert_int_equal(platform_write_file(path_of(relative), text, WRITE_HASTILY, &(Error){{0}}),
                     WRITE_DONE);
}

/* "" if there is none. */
static const char *text_at(const char *path) {
    static char text[1 << 14];
    size_t size = 0;
    char *bytes = file_read(path, sizeof text - 1, &size, &(Error){{0}});
    snprintf(text, sizeof text, "%s", bytes ? bytes : "");
    free(bytes);
    return text;
}

static const char *text_of(const char *relative) {
    return text_at(path_of(relative));
}

static size_t count_files(const char *folder) {
    FolderEntries files = platform_list_files(path_of(folder));
    free(files.items);
    return files.count;
}

static void put_flier(const char *relative, const char *name) {
    Blueprint ship = blueprint_of_design(rig_design("interceptor"));
    text_copy_printable(ship.name, sizeof ship.name, name);
    text_copy_printable(ship.maker, sizeof ship.maker, "Grace");
    char *text = blueprint_write(&ship, NULL);
    put(relative, text);
    free(text);
    blueprint_free(&ship);
}

static void start(void) {
    snprintf(rig.profile, sizeof rig.profile, "name: Ada");
    rig_start((Launch){0});
}

static void enter_shipyard(void) {
    rig_click("Shipyard");
    assert_screen("shipyard");
}

static void short_cut(char symbol) {
    rig.input.strokes[rig.input.stroke_count++] = (Keystroke){symbol, .control = true};
    rig_frame();
    rig_frame();
}

static void answer(const char *label) {
    rig_frame();
    assert_screen("question");
    rig_click(label);
    rig_frame();
}

static void rename_to(const char *name) {
    rig_tap("F2");
    rig_gesture(GESTURE_ERASE);
    rig_type(name);
    rig_gesture(GESTURE_ACCEPT);
}

static void drop(const char *relative) {
    snprintf(rig.input.dropped, sizeof rig.input.dropped, "%s", path_of(relative));
    rig_wait(0.1);
}

/* As a crash or the window's close button would. */
static void restart(void) {
    app_destroy(rig.app);
    content_release(rig.content);
    start();
}

static void a_first_visit_opens_a_ship_to_make_your_own(void **state) {
    (void)state;
    start();
    enter_shipyard();
    assert_true(rig_label("My ") && rig_label("by Ada") && rig_label("Not saved yet"));
    rename_to("Dart");
    assert_non_null(rig_label("Unsaved changes"));
    short_cut('s');
    assert_null(rig_label("Unsaved changes"));
    assert_contains(text_of("ships/dart.yaml"), "name: Dart\nmaker: Ada\n");
    assert_int_equal(count_files("drafts"), 0);
    rig_gesture(GESTURE_BACK);
    enter_shipyard();
    assert_true(rig_label("Dart") && rig_label("Saved"));
}

static void no_name_overwrites_another_ship(void **state) {
    (void)state;
    static const char *const names[] = {"Dart", "Dart", "DART", "Dart?",  "Dart!", "dart-2",
                                        "../x", "a/b",  "a\\b", ".",      "..",    "🚀",
                                        "🛸", "",     "",     "Gunship"};
    start();
    enter_shipyard();
    int questions = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        short_cut('n');
        rename_to(names[i]);
        short_cut('s');
        if (text_equal(rig_screen(), "save as")) {
            rig_gesture(GESTURE_ACCEPT);
        }
        if (text_equal(rig_screen(), "question")) {
            questions++;
            rig_gesture(GESTURE_ACCEPT);
        }
        assert_screen("shipyard");
        assert_int_equal(count_files("ships"), i + 1);
    }
    assert_int_equal(questions, 2);
    assert_contains(text_of("ships/dart.yaml"), "name: Dart\n");
}

static void a_ship_is_replaced_only_when_the_player_says_so(void **state) {
    (void)state;
    put("ships/old.yml", "name: Dart\nmaker: Grace\nparts: []\n");
    start();
    enter_shipyard();
    assert_non_null(rig_label("by Grace"));
    short_cut('n');
    rename_to("dart");
    short_cut('s');
    answer("Cancel");
    assert_contains(text_of("ships/old.yml"), "Grace");
    short_cut('s');
    answer("Replace it");
    assert_contains(text_of("ships/old.yml"), "Ada");

    put("ships/old.yml", "name: dart\nmaker: Edited by hand\nparts: []\n");
    short_cut('s');
    assert_non_null(rig_label("The file has changed"));
    answer("Keep both");
    assert_contains(text_of("ships/old.yml"), "Edited by hand");
    assert_contains(text_of("ships/dart.yaml"), "Ada");
}

static void a_renamed_ship_keeps_its_log(void **state) {
    (void)state;
    put("ships/dart.yaml", "name: Dart\nparts: []\n");
    put("logs/dart.yaml.log", "built: 1000000\nkills: 7\n");
    start();
    enter_shipyard();
    rename_to("Arrow");
    short_cut('s');
    answer("Rename it");
    assert_int_equal(count_files("ships"), 1);
    ShipLog log = ship_log_load(rig_data_folder(), "arrow.yaml");
    assert_true(log.built == 1000000 && log.kills == 7);
}

static void a_failed_save_says_why_and_loses_nothing(void **state) {
    (void)state;
    put("ships", "a file where the folder should be");
    start();
    enter_shipyard();
    rename_to("Dart");
    rig_gesture(GESTURE_BACK);
    answer("Save");
    assert_true(rig_label("Not saved") && rig_label("cannot write"));
    rig_gesture(GESTURE_ACCEPT);
    assert_true(rig_label("Dart") && rig_label("Unsaved changes"));
    rig_gesture(GESTURE_BACK);
    answer("Discard");
    assert_screen("main menu");
    assert_int_equal(count_files("drafts"), 0);
}

static void unsaved_work_outlasts_the_game_and_dropped_files(void **state) {
    (void)state;
    put("gift.yaml", "name: Gift\nmaker: Grace\nparts: []\n");
    put("bad.yaml", "name: Bad\nparts:\n  - {part: nothing}\n");
    start();
    enter_shipyard();
    rename_to("Half done");
    restart();
    drop("bad.yaml");
    assert_screen("message");
    assert_non_null(rig_label("bad.yaml:3"));
    rig_gesture(GESTURE_ACCEPT);
    drop("gift.yaml");
    assert_true(rig_label("Gift") && rig_label("by Grace"));
    rig_gesture(GESTURE_BACK);
    enter_shipyard();
    assert_true(rig_label("Half done") && rig_label("Unsaved changes"));
    drop("gift.yaml");
    answer("Save");
    assert_non_null(rig_label("Gift"));
    assert_contains(text_of("ships/half-done.yaml"), "Half done");
}

static void an_unreadable_draft_is_kept_among_the_ships(void **state) {
    (void)state;
    put("drafts/1.yaml", "parts: [{part: from-a-mod-that-is-gone}]\n");
    start();
    enter_shipyard();
    assert_non_null(rig_label("cannot be opened"));
    assert_contains(text_of("ships/unsaved.yaml"), "from-a-mod");
}

static void ships_are_opened_and_deleted_from_a_list(void **state) {
    (void)state;
    put("ships/hulk.yaml", "name: Hulk\nparts: [{part: interceptor-wing, mirror: true}]\n");
    start();
    enter_shipyard();
    short_cut('o');
    assert_non_null(rig_label("no cockpit"));
    rig_click("Copy path");
    assert_string_equal(rig.clipboard, path_of("ships/hulk.yaml"));
    rig_click("Delete");
    rig_gesture(GESTURE_ACCEPT);
    assert_int_equal(count_files("ships"), 1);
    rig_click("Delete");
    answer("Delete it");
    assert_int_equal(count_files("ships"), 0);
    rig_click("Gunship");
    answer("Discard");
    assert_non_null(rig_label("My Gunship"));
}

static void one_key_goes_to_a_test_flight_and_back(void **state) {
    (void)state;
    start();
    enter_shipyard();
    rename_to("Dart");
    rig_tap("F5");
    assert_string_equal(rig.visit.scenario, "test-flight");
    assert_contains(text_at(rig.visit.session.ship_file), "name: Dart");
    rig_admit("interceptor");
    assert_screen("flight");
    rig_tap("F5");
    assert_screen("shipyard");
    assert_true(!rig.is_open && rig_label("Dart") && rig_label("Unsaved changes"));
    short_cut('z');
    assert_true(rig_label("My Courier") && !rig_label("Unsaved changes"));
    put("hulk.yaml", "parts: [{part: interceptor-wing}]\n");
    drop("hulk.yaml");
    rig_tap("F5");
    assert_non_null(rig_label("It cannot fly yet: the ship has no cockpit"));
}

static void set_log(double built, double distance, double kills) {
    fake_field(rig.replica.avatar, "log.built")->number = built;
    fake_field(rig.replica.avatar, "log.distance")->number = distance;
    fake_field(rig.replica.avatar, "log.kills")->number = kills;
    rig_frame();
}

static void become_another_entity(void) {
    rig.replica.avatar = fake_spawn(&rig.replica, rig_design("interceptor"), VEC3_ZERO);
}

static void fly_own_ship(void) {
    start();
    put_flier("ships/dart.yaml", "Dart");
    rig_click("Play");
    assert_null(rig_label("Test flight"));
    rig_gesture(GESTURE_ACCEPT);
    rig_click("Dart");
    rig_frame();
    assert_string_equal(rig.visit.session.ship_file, path_of("ships/dart.yaml"));
    rig_admit("interceptor");
}

static void a_log_adds_up_across_respawns_and_reconnections(void **state) {
    (void)state;
    fly_own_ship();
    set_log(1, 0, 0);
    set_log(1, 1000, 2);
    become_another_entity();
    set_log(50, 0, 0);
    set_log(50, 500, 1);
    rig.link.status = SESSION_RECONNECTING;
    rig_frame();
    rig.link.status = SESSION_PLAYING;
    become_another_entity();
    set_log(50, 800, 1);
    rig_gesture(GESTURE_BACK);
    rig_click("Main menu");
    ShipLog log = ship_log_load(rig_data_folder(), "dart.yaml");
    assert_true(log.distance == 1800 && log.kills == 3);
    rig_click("Play");
    rig_gesture(GESTURE_ACCEPT);
    rig_gesture(GESTURE_HOME);
    assert_true(rig_label("Made by Grace") && rig_label("Kills 3"));
}

static void a_docked_ship_is_refitted_or_refused(void **state) {
    (void)state;
    fly_own_ship();
    rig_tap("F5");
    assert_non_null(rig_label("Dock in a hangar"));
    fake_field(rig.replica.avatar, "docking.host")->link = rig.replica.game;
    rig_frame();
    assert_non_null(rig_label("F5"));
    rig_gesture(GESTURE_BACK);
    rig_click("Shipyard");
    rig_frame();
    assert_true(rig_label("Dart") && rig.wants_pause);
    rename_to("Dart II");
    rig_tap("F5");
    assert_contains(rig.refitted, "name: Dart II");
    rig.link.refusal = "That ship is too large for this hangar.";
    rig_wait(0.1);
    assert_non_null(rig_label("too large"));
    rig_gesture(GESTURE_ACCEPT);
    rig_tap("F5");
    become_another_entity();
    rig_wait(0.1);
    assert_screen("flight");
    assert_contains(rig.requests, "undock");
    assert_null(strstr(rig.requests, "travel"));
    assert_false(rig.wants_pause);

    fake_field(rig.replica.avatar, "docking.host")->link = rig.replica.game;
    rig_tap("F5");
    assert_true(rig_label("Dart II") && rig_label("Unsaved changes"));
    assert_int_equal(count_files("drafts"), 1);
    short_cut('o');
    rig.link.status = SESSION_ENDED;
    rig.link.end_reason = "The server has closed.";
    rig_wait(0.1);
    assert_non_null(rig_label("The server has closed."));
    assert_contains(text_of("drafts/1.yaml"), "Dart II");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_first_visit_opens_a_ship_to_make_your_own),
        RIG_TEST(no_name_overwrites_another_ship),
        RIG_TEST(a_ship_is_replaced_only_when_the_player_says_so),
        RIG_TEST(a_renamed_ship_keeps_its_log),
        RIG_TEST(a_failed_save_says_why_and_loses_nothing),
        RIG_TEST(unsaved_work_outlasts_the_game_and_dropped_files),
        RIG_TEST(an_unreadable_draft_is_kept_among_the_ships),
        RIG_TEST(ships_are_opened_and_deleted_from_a_list),
        RIG_TEST(one_key_goes_to_a_test_flight_and_back),
        RIG_TEST(a_log_adds_up_across_respawns_and_reconnections),
        RIG_TEST(a_docked_ship_is_refitted_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
