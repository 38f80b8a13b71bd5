/* A server's content in the client: the wait for it, its keys and readouts, and its going. */
#include <stdio.h>
#include <string.h>

#include "client/screens/screens.h"
#include "rig.h"
#include "testing.h"

static const char HORN[] = "controls: [{label: Horn, request: toot, keys: [F1]}]\n"
                           "readouts: [{place: top, text: Honk}]\n";

static Content *served;

static void serve(const char *folder, const char *text) {
    PackFiles files = {0};
    Error error;
    packs_put(&files, folder, "visit", "visit.yaml", text, strlen(text));
    content_release(served);
    served = content_with(rig.content, &files, NULL, 0, &error);
    assert_non_null(served);
    packs_free(&files);
    rig.link.content = served;
    rig_frame();
    rig_frame();
}

static void fly_with_keys(const char *file) {
    snprintf(rig.bindings, sizeof rig.bindings, "%s", file);
    rig_start_flying();
}

static void leave(void) {
    screens_go_home(&rig.app->screens, rig.app);
    rig_frame();
    assert_false(rig.is_open);
}

static int stop(void **state) {
    content_release(served);
    served = NULL;
    return rig_stop(state);
}

static void a_download_shows_its_progress_and_can_be_cancelled(void **state) {
    (void)state;
    rig_start((Launch){.address = "server"});
    rig.link.fetching = (FetchProgress){FETCH_DOWNLOADING, 1500000, 4200000, 1};
    rig_frame();
    assert_non_null(rig_label("1.5 of 4.2 MB"));
    rig_click("Cancel");
    assert_false(rig.is_open);
}

static void a_servers_own_ships_are_offered_once_they_are_known(void **state) {
    (void)state;
    rig_start((Launch){0});
    screens_push(&rig.app->screens, connecting_screen(&(Trip){.address = "server"}));
    rig_frame();
    assert_true(rig.visit.session.chooses_late);
    serve("ships", "name: Wasp\nparts: [{part: interceptor-cockpit}]\n");
    rig.link.awaits_ship = true;
    rig_frame();
    assert_null(rig_label("Interceptor"));
    rig_click("Wasp");
    assert_string_equal(rig.chosen_ship, "visit");
}

static void only_a_long_download_in_flight_is_shown(void **state) {
    (void)state;
    rig_start_flying();
    rig.link.fetching = (FetchProgress){FETCH_DOWNLOADING, 16000, 110000, 0};
    rig_wait(0.3);
    assert_null(rig_label("16 of 110 kB"));
    rig_wait(0.4);
    assert_non_null(rig_label("16 of 110 kB"));
}

static void its_keys_and_readouts_last_as_long_as_the_visit(void **state) {
    (void)state;
    rig_start_flying();
    serve("interface", HORN);
    assert_non_null(rig_label("Honk"));
    rig_tap("F1");
    assert_string_equal(rig.requests, "toot ");
    leave();
    assert_ptr_equal(rig.app->content, rig.content);
    assert_null(bindings_find(&rig.app->bindings, "request/toot"));
    assert_string_equal(rig.bindings, "");
}

static void a_mistake_is_shown_and_the_last_good_set_stays(void **state) {
    (void)state;
    rig_start_flying();
    serve("interface", HORN);
    serve("sounds", "seconds: long\n");
    assert_screen("flight");
    assert_non_null(rig_label("visit.yaml:1"));
    assert_non_null(rig_label("Honk"));
}

/* The player's file has an axis for what this server makes a button. */
static void a_file_of_keys_that_does_not_fit_is_left_alone(void **state) {
    (void)state;
    static const char file[] = "controls: {request/toot: {add: [Joystick 1 Axis 1]}}\n";
    fly_with_keys(file);
    serve("interface", HORN);
    assert_string_equal(rig.bindings, file);
    assert_string_equal(rig.set_aside, "");
}

static void saving_keys_during_a_visit_loses_none_of_the_players_own(void **state) {
    (void)state;
    fly_with_keys("controls: {hold/shoot: {add: [F1]}}\n");
    serve("interface", "controls: [{hold: shoot, keys: [F1]}]\n");
    screens_push(&rig.app->screens, controls_screen(rig.app));
    rig_frame();
    rig_click("Next flight mode");
    rig_click("Add a key");
    rig_tap("X");
    rig_frame();
    rig_click("Done");
    rig_click("Back");
    rig_click("Okay");
    assert_contains(rig.bindings, "shoot\":\n    add:\n      - \"F1\"");
    assert_contains(rig.bindings, "next_flight_mode\":\n    add:\n      - \"X\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_download_shows_its_progress_and_can_be_cancelled, stop),
        cmocka_unit_test_teardown(a_servers_own_ships_are_offered_once_they_are_known, stop),
        cmocka_unit_test_teardown(only_a_long_download_in_flight_is_shown, stop),
        cmocka_unit_test_teardown(its_keys_and_readouts_last_as_long_as_the_visit, stop),
        cmocka_unit_test_teardown(a_mistake_is_shown_and_the_last_good_set_stays, stop),
        cmocka_unit_test_teardown(a_file_of_keys_that_does_not_fit_is_left_alone, stop),
        cmocka_unit_test_teardown(saving_keys_during_a_visit_loses_none_of_the_players_own, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
