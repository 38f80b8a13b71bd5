/* What the client makes of assets/example-mod, of which it knows nothing but the files. */
#include "rig.h"
#include "testing.h"

static void start(void) {
    Error error;
    if (!rig_try_start((Launch){.scenario = "void"}, &(Words){{"../assets/example-mod"}, 1},
                       &error)) {
        fail_msg("%s", error.message);
    }
    rig_admit("tug");
    fake_field(rig.replica.player, "team.number")->number = 1;
}

static ReplicaEntity *add_flag(int team, Vec3 position) {
    ReplicaEntity *flag = fake_spawn(&rig.replica, rig_design("flag"), position);
    fake_field(flag, "flag.status")->text = "home";
    fake_field(flag, "team.number")->number = team;
    return flag;
}

static void its_keys_ask_for_its_actions_and_its_readouts_follow_its_state(void **state) {
    (void)state;
    start();
    ReplicaEntity *flag = add_flag(2, vec3_of(0, 0, -200));
    fake_field(rig.replica.avatar, "tractor.range")->number = 275;
    fake_field(rig.replica.avatar, "tractor.in_reach")->link = flag;
    rig_tap("Left Ctrl");
    assert_non_null(rig_label("275 m"));
    assert_non_null(rig_label("Grab it"));
    assert_null(rig_label("Holding"));

    fake_field(rig.replica.avatar, "tractor.load")->link = flag;
    fake_field(rig.replica.avatar, "tractor.strain")->number = 0.5;
    rig_tap("Left Alt");
    assert_non_null(rig_label("Holding"));
    assert_string_equal(rig.requests, "grab fling ");
}

static void a_sign_keeps_to_its_side_and_condition_and_points_off_the_picture(void **state) {
    (void)state;
    start();
    ReplicaEntity *theirs = add_flag(2, vec3_of(0, 0, -500));
    ReplicaEntity *ours = add_flag(1, vec3_of(-300, 0, -400));
    rig_frame();
    assert_near(rig_label("Steal this flag · 500 m")->at.x, RIG_WIDTH / 2.0, 1);
    assert_null(rig_label("Stop the thief · 500 m"));

    fake_field(ours, "flag.thief")->link = theirs;
    theirs->motion.position = vec3_of(400, 0, 300);
    rig_frame();
    assert_true(rig_label("Stop the thief · 500 m")->at.x < 0.4 * RIG_WIDTH);
    assert_true(rig_label("Steal this flag · 500 m")->at.x > 0.6 * RIG_WIDTH);
}

static void a_sign_gives_way_to_a_panel(void **state) {
    (void)state;
    start();
    fake_field(rig.replica.avatar, "tractor.range")->number = 275;
    ReplicaEntity *flag = add_flag(2, vec3_of(0, 0, -500));
    rig_frame();
    assert_non_null(rig_label("Steal this flag"));
    Point panel = rig_label("275 m")->at;
    Camera camera = rig.scene->camera;
    double metres = 500 * camera.slope / (RIG_HEIGHT / 2.0); /* to a unit, at that distance */
    Vec3 seen = {(panel.x - RIG_WIDTH / 2.0) * metres, (RIG_HEIGHT / 2.0 - panel.y - 28) * metres,
                 -500};
    flag->motion.position = vec3_add(camera.position, seen);
    rig_frame();
    assert_null(rig_label("Steal this flag"));
    assert_non_null(rig_label("275 m"));
}

static size_t sprites_between(Vec3 head, Vec3 tail) {
    size_t count = 0;
    for (size_t i = 0; i < rig.scene->sprites.count; i++) {
        const Sprite *sprite = &rig.scene->sprites.items[i];
        count += vec3_distance(sprite->head, head) + vec3_distance(sprite->tail, tail) < 1e-6;
    }
    return count;
}

static void the_beam_reaches_from_the_lens_to_the_load(void **state) {
    (void)state;
    static const double lens[] = {0, 1, 2};
    start();
    ReplicaEntity *ship = rig.replica.avatar;
    ReplicaEntity *flag = add_flag(2, vec3_of(20, 5, -60));
    *fake_field(ship, "tractor.lens") = (FakeField){"tractor.lens", .numbers = lens, .count = 3};
    Vec3 from = vec3_sub(vec3_of(0, 1, 2), ship->design->mass.center);
    rig_frame();
    assert_int_equal(sprites_between(from, flag->motion.position), 0);
    fake_field(ship, "tractor.load")->link = flag;
    rig_frame();
    assert_int_equal(sprites_between(from, flag->motion.position), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(its_keys_ask_for_its_actions_and_its_readouts_follow_its_state),
        RIG_TEST(a_sign_gives_way_to_a_panel),
        RIG_TEST(a_sign_keeps_to_its_side_and_condition_and_points_off_the_picture),
        RIG_TEST(the_beam_reaches_from_the_lens_to_the_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
