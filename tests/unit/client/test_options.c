#include <stdio.h>
#include <string.h>

#include "client/app/setting_table.h"
#include "client/app/settings_file.h"
#include "rig.h"
#include "testing.h"

/* As the first release wrote it, with no setting at its default. Never edit it. */
static const char FIRST_RELEASE[] = "resolution: 1920x1080\n"
                                    "full_screen: true\n"
                                    "vsync: false\n"
                                    "frame_cap: 144  # 0 for none\n"
                                    "quality: medium\n"
                                    "field_of_view: 74\n"
                                    "master_volume: 0.35\n"
                                    "effects_volume: 0.9\n"
                                    "interface_volume: 0.6\n"
                                    "music_volume: 0\n"
                                    "interface_scale: 1.15\n"
                                    "color_blind: blue-yellow\n"
                                    "reduce_shake: true\n"
                                    "reduce_flashes: true\n";

static void open_options(const char *file, Launch launch) {
    snprintf(rig.settings, sizeof rig.settings, "%s", file);
    rig_start(launch);
    rig_click("Options");
    assert_screen("options");
}

static void raise_setting(const char *label) {
    rig_click(label);
    rig_gesture(GESTURE_RIGHT);
}

static Settings saved(void) {
    return settings_file_peek(rig.app->services.storage);
}

static void the_first_release_s_file_opens_whole(void **state) {
    (void)state;
    open_options(FIRST_RELEASE, (Launch){0});
    const Settings *settings = &rig.app->settings;
    assert_true(rig.display.width == 1920 && rig.display.height == 1080);
    assert_true(rig.display.full_screen && !rig.display.vsync && rig.display.frame_cap == 144);
    assert_int_equal(rig.quality, PRESET_MEDIUM);
    assert_true(settings->field_of_view == 74 && settings->interface_scale == 1.15);
    assert_true(settings->volumes.master == 0.35 && settings->volumes.effects == 0.9);
    assert_true(settings->volumes.interface == 0.6 && settings->volumes.music == 0);
    assert_int_equal(settings->vision, VISION_BLUE_YELLOW);
    assert_true(settings->reduce_shake && settings->reduce_flashes);

    Settings defaults = settings_default();
    rig.settings[0] = '\0';
    assert_true(
        settings_file_update(rig.app->services.storage, &defaults, settings, &(Error){{0}}));
    Settings again = saved();
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        assert_false(setting_differs(&setting_table[i], settings, &again));
    }
}

static void cancel_undoes_only_what_came_after_apply(void **state) {
    (void)state;
    open_options("", (Launch){0});
    raise_setting("Field of view");
    assert_string_equal(rig.settings, "");
    rig_click("Apply");
    assert_screen("options");
    assert_near(saved().field_of_view, 60, 0);
    raise_setting("Field of view");
    assert_near(rig.app->settings.field_of_view, 62, 0);
    rig_click("Cancel");
    assert_screen("main menu");
    assert_near(rig.app->settings.field_of_view, 60, 0);
    assert_near(saved().field_of_view, 60, 0);
}

static void okay_saves_and_closes_by_gestures_alone(void **state) {
    (void)state;
    open_options("", (Launch){0});
    const Gesture way[] = {GESTURE_RIGHT, GESTURE_DOWN, GESTURE_LEFT,
                           GESTURE_UP,    GESTURE_UP,   GESTURE_ACCEPT};
    for (size_t i = 0; i < COUNT_OF(way); i++) {
        rig_gesture(way[i]);
    }
    assert_screen("main menu");
    assert_near(rig.app->settings.volumes.master, 0.75, 0);
    assert_non_null(strstr(rig.settings, "master_volume: 0.75 "));
}

static void an_unconfirmed_display_is_never_saved_and_reverts_after_15_seconds(void **state) {
    (void)state;
    open_options("", (Launch){0});
    rig_click("Resolution");
    raise_setting("Field of view");
    assert_int_equal(rig.display.width, 1280);
    rig_click("Okay");
    rig_wait(14.8);
    assert_screen("display trial");
    assert_int_equal(rig.display.width, 1920);
    assert_int_equal(saved().display.width, 1280);
    rig_wait(0.4);
    assert_screen("options");
    assert_non_null(rig_label("1280 × 720"));
    assert_int_equal(rig.display.width, 1280);
    assert_int_equal(saved().display.width, 1280);
    assert_near(saved().field_of_view, 60, 0);
}

static void a_confirmed_display_is_saved(void **state) {
    (void)state;
    open_options("", (Launch){0});
    rig_click("Full screen");
    rig_click("Okay");
    rig_click("Keep it");
    rig_wait(16);
    assert_screen("main menu");
    assert_true(rig.display.full_screen && saved().display.full_screen);
    assert_int_equal(saved().display.width, 1920); /* the desktop's */
}

static void a_flight_goes_on_behind_the_options_and_its_end_ends_a_trial(void **state) {
    (void)state;
    rig_start_flying();
    rig_gesture(GESTURE_BACK);
    rig_click("Options");
    rig_click("Vsync");
    rig_click("Apply");
    assert_false(rig.display.vsync);
    assert_non_null(rig.scene);
    rig.link = (Link){.status = SESSION_ENDED, .end_reason = "Gone."};
    rig_wait(0.1);
    assert_screen("message");
    assert_true(rig.display.vsync);
    assert_string_equal(rig.settings, "");
}

static void flags_hold_for_the_run_and_are_not_saved(void **state) {
    (void)state;
    snprintf(rig.profile, sizeof rig.profile, "name: Wren\naddress: 127.0.0.1:9\n");
    open_options(FIRST_RELEASE, (Launch){.width = 800, .height = 500, .name = "Guest"});
    rig_click("Vsync");
    rig_click("Okay");
    rig_click("Keep it");
    assert_true(rig.display.width == 800 && !rig.display.full_screen);
    assert_true(saved().display.vsync && saved().display.full_screen);
    assert_int_equal(saved().display.width, 1920);
    rig_frame();
    rig_click("Join a server");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.visit.session.name, "Guest");
    assert_non_null(strstr(rig.profile, "Wren"));
}

static void a_newer_release_s_keys_outlive_a_save(void **state) {
    (void)state;
    open_options("hdr: {peak: 600, on: [a, 'b: c']}\nvsync: no\nmotto: 'x # y'\nnothing:\n"
                 "quality: High\nresolution: 1920 × 1080\nframe_cap:\n",
                 (Launch){0});
    for (int i = 0; i < 2; i++) {
        raise_setting("Field of view");
        rig_click("Apply");
    }
    assert_string_equal(rig.set_aside, "");
    Document *document = document_parse("saved", rig.settings, strlen(rig.settings), &(Error){{0}});
    const Node *root = document_root(document);
    assert_string_equal(node_find(node_find(root, "hdr"), "on")->items[1].text, "b: c");
    assert_string_equal(node_find(root, "motto")->text, "x # y");
    assert_string_equal(node_find(root, "vsync")->text, "false");
    assert_string_equal(node_find(root, "quality")->text, "high");
    assert_string_equal(node_find(root, "resolution")->text, "1920x1080");
    assert_int_equal(root->count, SETTING_COUNT + 3);
    document_destroy(document);
}

static void a_wrong_value_costs_only_itself_until_it_is_set_again(void **state) {
    (void)state;
    const char *file = "vsync: false\nmusic_volume: 80\nfield_of_view: wide\nmaster_volume: 35 %\n"
                       "ful_screen: true\n";
    snprintf(rig.settings, sizeof rig.settings, "%s", file);
    rig_start((Launch){0});
    assert_non_null(rig_label("settings.yaml:2:"));
    assert_non_null(rig_label("'full_screen'"));
    assert_false(rig.display.vsync);
    assert_true(rig.app->settings.volumes.master == 0.35);
    assert_true(rig.app->settings.volumes.music == settings_default().volumes.music);
    assert_string_equal(rig.settings, file);
    rig_click("Okay");
    rig_click("Options");
    raise_setting("Field of view");
    rig_click("Okay");
    assert_contains(rig.settings, "\nmusic_volume: 80\n");
    assert_contains(rig.settings, "\nfield_of_view: 60 ");
    assert_contains(rig.settings, "\nful_screen: true\n");
    assert_string_equal(rig.set_aside, "");
}

static void a_line_that_is_no_yaml_costs_only_itself_and_a_save_keeps_the_file(void **state) {
    static const char *const files[] = {
        "# mine\n\nquality:high\nvsync: false\n",
        "# mine\nvsync: false\nquality: [\n",
        "# mine\nvsync: true\nvsync: false\n",
        "vsync: false\r\nframe_cap: 0\r\nmotto: caf\xe9\r\n",
        "vsync: false\n quality: high\n",
    };
    static const char *const places[] = {".yaml:3:", ".yaml:", ".yaml:3:", ".yaml:3:", ".yaml:2:"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        snprintf(rig.settings, sizeof rig.settings, "%s", files[i]);
        rig_start((Launch){0});
        assert_non_null(rig_label(places[i]));
        assert_false(rig.display.vsync);
        assert_string_equal(rig.settings, files[i]);
        rig_click("Okay");
        rig_click("Options");
        raise_setting("Field of view");
        rig_click("Okay");
        assert_string_equal(rig.set_aside, files[i]);
        assert_false(saved().display.vsync);
        assert_int_equal(rig_stop(state), 0);
    }
}

static void a_file_of_only_comments_is_no_mistake(void **state) {
    (void)state;
    snprintf(rig.settings, sizeof rig.settings, "\xef\xbb\xbf# vsync: false\r\n\r\n  ");
    rig_start((Launch){0});
    assert_screen("main menu");
}

static void a_failed_save_is_shown_and_can_be_tried_again(void **state) {
    (void)state;
    open_options("", (Launch){0});
    rig.is_disk_full = true;
    raise_setting("Field of view");
    rig_click("Okay");
    assert_non_null(rig_label("Not saved: the disk is full"));
    rig.is_disk_full = false;
    rig_click("Okay");
    assert_screen("main menu");
    assert_near(saved().field_of_view, 60, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_first_release_s_file_opens_whole),
        RIG_TEST(cancel_undoes_only_what_came_after_apply),
        RIG_TEST(okay_saves_and_closes_by_gestures_alone),
        RIG_TEST(an_unconfirmed_display_is_never_saved_and_reverts_after_15_seconds),
        RIG_TEST(a_confirmed_display_is_saved),
        RIG_TEST(a_flight_goes_on_behind_the_options_and_its_end_ends_a_trial),
        RIG_TEST(flags_hold_for_the_run_and_are_not_saved),
        RIG_TEST(a_newer_release_s_keys_outlive_a_save),
        RIG_TEST(a_wrong_value_costs_only_itself_until_it_is_set_again),
        RIG_TEST(a_line_that_is_no_yaml_costs_only_itself_and_a_save_keeps_the_file),
        RIG_TEST(a_file_of_only_comments_is_no_mistake),
        RIG_TEST(a_failed_save_is_shown_and_can_be_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
