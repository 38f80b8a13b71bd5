/* The screens of replays, and the player's own recordings. */
#include <stdio.h>
#include <string.h>

#include "client/theatre/recordings.h"
#include "common/platform_files.h"
#include "rig.h"
#include "testing.h"

static ReplicaEntity *pilots[2], *ships[2];

static void add_pilot(size_t index, const char *name, Vec3 place) {
    pilots[index] = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
    ships[index] = fake_spawn(&rig.replica, rig_design("interceptor"), place);
    fake_field(pilots[index], "pilot.name")->text = name;
    fake_field(pilots[index], "pilot.ship")->link = ships[index];
    fake_field(ships[index], "label.text")->text = name;
}

/* Two minutes, from tick 600, with Bo's ship ahead of Ada's. */
static void admit_spectator(void) {
    rig.replica.game = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
    add_pilot(0, "Bo", vec3_of(40, 0, -300));
    add_pilot(1, "Ada", VEC3_ZERO);
    rig.replica.watched = ships[1];
    rig.replay = (ReplayStatus){600, 7800, 600, 600, .speed = 1, .warning = ""};
    rig.link = (Link){.status = SESSION_PLAYING, .replica = &rig.replica, .replay = &rig.replay};
    rig_wait(0.3);
    assert_screen("replay");
}

static void start_watching(void) {
    rig_start((Launch){.replay = "match.replay", .name = "Ada"});
    assert_string_equal(rig.visit.replay, "match.replay");
    admit_spectator();
}

static void the_console_key_says_why_there_is_none(void **state) {
    (void)state;
    start_watching();
    rig_tap("`");
    assert_non_null(rig_label("A replay cannot be changed"));
}

static void keys_work_the_clock(void **state) {
    (void)state;
    start_watching();
    assert_true(rig.replay.is_playing);
    rig_tap("L");
    assert_non_null(rig_label("0:10 / 2:00"));
    rig_tap(".");
    assert_false(rig.replay.is_playing);
    assert_int_equal(rig.replay.tick, 1201);
    rig_tap(",");
    assert_int_equal(rig.replay.tick, 1200);
    rig_tap("J");
    rig_tap("J");
    assert_int_equal(rig.replay.tick, 600);
    for (int i = 0; i < 5; i++) {
        rig_tap("=");
    }
    assert_near(rig.replay.speed, 8, 0);
    for (int i = 0; i < 9; i++) {
        rig_tap("-");
    }
    assert_non_null(rig_label("Paused  0.1×"));

    rig.replay.tick = rig.replay.wanted = rig.replay.last;
    rig_tap("Space");
    assert_true(rig.replay.is_playing);
    assert_int_equal(rig.replay.tick, 600);
    assert_string_equal(rig.requests, "");
}

static void the_bar_is_clicked_and_dragged(void **state) {
    (void)state;
    start_watching();
    rig_click("Faster");
    assert_near(rig.replay.speed, 2, 0);
    rig.input.pointer_x = 0.5;
    rig.input.pointer_y = rig_label("0:00 / 2:00")->at.y / rig.app->canvas.height;
    rig_gesture(GESTURE_PRESS);
    assert_in_range(rig.replay.tick, 4150, 4250);
    assert_false(rig.replay.is_playing);
    rig.input.pointer_x = 0;
    rig.input.pointer_y = 0.3;
    rig.input.pointer_moved = true;
    rig_frame();
    assert_int_equal(rig.replay.tick, 600);
    rig_gesture(GESTURE_RELEASE);
    assert_true(rig.replay.is_playing);
}

static void it_follows_the_player_and_then_whoever_is_chosen(void **state) {
    (void)state;
    start_watching();
    assert_int_equal(rig.followed, pilots[1]->key);
    rig_tap("N");
    assert_int_equal(rig.followed, pilots[0]->key);
    rig_tap("P");
    assert_int_equal(rig.followed, pilots[1]->key);
    const Label *name = rig_label("Bo");
    rig.input.pointer_x = name->at.x / rig.app->canvas.width;
    rig.input.pointer_y = (name->at.y + 28) / rig.app->canvas.height;
    rig_gesture(GESTURE_PRESS);
    assert_int_equal(rig.followed, pilots[0]->key);
}

static void tap_pad(int button) {
    controller_set_button(&rig.input.controllers[0], button, true);
    rig_frame();
    controller_set_button(&rig.input.controllers[0], button, false);
    rig_frame();
}

static void a_pad_works_it_and_the_bar_shows_its_buttons(void **state) {
    (void)state;
    enum { PAD_SOUTH };
    start_watching();
    rig.input.controllers[0] = (Controller){.connection = 1, .is_pad = true};
    rig_frame();
    tap_pad(PAD_SOUTH);
    assert_false(rig.replay.is_playing);
    tap_pad(PAD_NORTH);
    assert_int_equal(rig.followed, pilots[0]->key);
    controller_set_axis(&rig.input.controllers[0], PAD_RIGHT_TRIGGER, 1);
    rig_frame();
    assert_near(rig.replay.speed, 2, 0);
    assert_non_null(rig_label("RT"));
    assert_non_null(rig_label("Free camera"));
    assert_null(rig_label("Space"));
}

static void the_free_camera_flies_while_paused(void **state) {
    (void)state;
    start_watching();
    rig_tap("Space");
    Camera before = rig.scene->camera;
    rig_tap("V");
    assert_int_equal(rig.followed, 0);
    assert_vec3_near(rig.scene->camera.position, before.position, 1e-9);
    rig_key("S", true);
    rig_wait(1);
    assert_true(camera_relative(&before, rig.scene->camera.position).z > 20);
    assert_vec3_near(rig.eye, rig.scene->camera.position, 1e-9);
    rig_tap("V");
    assert_int_equal(rig.followed, pilots[1]->key);
    assert_vec3_near(rig.scene->camera.position, before.position, 1e-9);
}

static void a_jump_leaves_nothing_of_the_moment_before(void **state) {
    (void)state;
    start_watching();
    rig_tap("Space");
    size_t sprites = rig.scene->sprites.count;
    rig.replica.effects[rig.replica.effect_count++] = (ReplicaEffect){
        .name = "explosion", .time = rig.replica.time - 0.1, .position = {0, 0, -90}, .size = 9};
    rig_notify("kill", "", "Ada destroyed Cy");
    rig_wait(9);
    assert_non_null(rig_label("Ada destroyed Cy"));
    assert_true(rig.scene->sprites.count > sprites);
    rig_tap("J");
    assert_null(rig_label("Ada destroyed Cy"));
    assert_int_equal(rig.scene->sprites.count, sprites);
}

static void a_warning_shows_and_the_interface_hides(void **state) {
    (void)state;
    start_watching();
    rig.replay.warning = "It was recorded by another build.";
    rig_tap("F12");
    assert_int_equal(rig.photos, 1);
    rig_wait(5);
    assert_non_null(rig_label("another build"));
    rig_wait(10);
    assert_null(rig_label("another build"));
    rig_click("has a problem");
    assert_non_null(rig_label("another build"));
    rig_tap("F2");
    assert_int_equal(rig.canvas.labels.count, 0);
}

static void write_recording(const char *name, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/replays/%s", rig_data_folder(), name);
    assert_int_equal(platform_write_file(path, "duel recorded", WRITE_HASTILY, &(Error){{0}}),
                     WRITE_DONE);
}

static void recordings_are_listed_kept_watched_and_deleted(void **state) {
    (void)state;
    char path[PATH_SIZE];
    write_recording("2001-01-01-000000-duel.replay", path);
    rig_start((Launch){0});
    rig_click("Replays");
    assert_non_null(rig_label("2:05"));
    rig_click("Duel");
    rig_click("Keep it");
    assert_true(platform_is_absent(path));
    rig_click("Watch");
    assert_contains(rig.visit.replay, "/replays/kept/2001-01-01-000000-duel.replay");
    admit_spectator();
    rig_gesture(GESTURE_BACK);
    assert_false(rig.replay.is_playing);
    rig_click("Stop watching");
    assert_screen("replays");
    rig_click("Duel");
    rig_click("Delete");
    rig_click("Delete it");
    rig_frame();
    assert_non_null(rig_label("none yet"));
}

static void a_new_match_pushes_out_only_the_oldest_automatic_recordings(void **state) {
    (void)state;
    char path[PATH_SIZE];
    char own[PATH_SIZE];
    char kept[PATH_SIZE];
    write_recording("from a friend.replay", own);
    write_recording("kept/2001-01-01-000000-duel.replay", kept);
    for (int day = 10; day < 25; day++) {
        char name[64];
        snprintf(name, sizeof name, "2001-01-%d-000000-duel.replay", day);
        write_recording(name, path);
    }
    rig_start_flying();
    assert_contains(rig.recording, "-void.replay");
    OwnRecordings left = recordings_list(&rig.app->services);
    assert_int_equal(left.count, RECENT_RECORDINGS - 1 + 2);
    free(left.items);
    assert_true(platform_is_file(own) && platform_is_file(kept) && platform_is_file(path));

    snprintf(path, sizeof path, "%s", rig.recording);
    rig.link.recording = path;
    rig_gesture(GESTURE_BACK);
    rig_click("watch the replay");
    assert_string_equal(rig.visit.replay, path);
    assert_string_equal(rig.recording, "");
}

static void nothing_is_recorded_with_the_option_off(void **state) {
    (void)state;
    snprintf(rig.settings, sizeof rig.settings, "record_matches: false\n");
    rig_start_flying();
    assert_string_equal(rig.recording, "");
}

static void a_career_is_not_recorded(void **state) {
    (void)state;
    rig_start((Launch){.career = "Mine"});
    assert_true(rig.is_open);
    assert_string_equal(rig.recording, "");
}

static void a_dropped_recording_plays_in_place_of_another(void **state) {
    (void)state;
    start_watching();
    char path[PATH_SIZE];
    write_recording("no ending", path);
    memcpy(rig.input.dropped, path, sizeof path);
    rig_wait(0.1);
    assert_screen("connecting");
    assert_string_equal(rig.visit.replay, path);
    rig.link = (Link){.status = SESSION_ENDED, .end_reason = "its beginning is damaged"};
    rig_wait(0.1);
    assert_non_null(rig_label("Cannot watch it"));
    assert_non_null(rig_label("beginning is damaged"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(keys_work_the_clock),
        RIG_TEST(the_console_key_says_why_there_is_none),
        RIG_TEST(the_bar_is_clicked_and_dragged),
        RIG_TEST(it_follows_the_player_and_then_whoever_is_chosen),
        RIG_TEST(a_pad_works_it_and_the_bar_shows_its_buttons),
        RIG_TEST(the_free_camera_flies_while_paused),
        RIG_TEST(a_jump_leaves_nothing_of_the_moment_before),
        RIG_TEST(a_warning_shows_and_the_interface_hides),
        RIG_TEST(recordings_are_listed_kept_watched_and_deleted),
        RIG_TEST(a_new_match_pushes_out_only_the_oldest_automatic_recordings),
        RIG_TEST(nothing_is_recorded_with_the_option_off),
        RIG_TEST(a_career_is_not_recorded),
        RIG_TEST(a_dropped_recording_plays_in_place_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
