/* What comes out of OpenAL when the game plays. */
#include "recording.h"
#include "testing.h"

static const double SILENCE = 1e-5;

static double decibels(double ratio) {
    return 20 * log10(ratio);
}

static Heard tone_at(Vec3 place) {
    ask_for_effect("tone", place);
    record(0.1);
    Heard heard = record(0.2);
    rig.link.status = SESSION_RECONNECTING;
    record(0.2);
    rig.link.status = SESSION_PLAYING;
    record(0.1);
    return heard;
}

static void set_throttles(ReplicaEntity *ship, bool forward, double throttle) {
    ship->throttle_count = ship->design->thrust.count;
    for (size_t i = 0; i < ship->throttle_count; i++) {
        Vec3 force = vec3_unit(ship->design->thrusters[i].force);
        ship->throttles[i] = (force.z < -0.9) == forward ? throttle : 0;
    }
}

static void left_is_left(void **state) {
    (void)state;
    Heard left = tone_at((Vec3){-100, 0, 0});
    Heard right = tone_at((Vec3){100, 0, 0});
    Heard ahead = tone_at((Vec3){0, 0, -100});
    Heard half = tone_at((Vec3){-40, 0, -92});
    assert_true(decibels(left.left / left.right) > 12);
    assert_true(decibels(right.right / right.left) > 12);
    assert_near(decibels(ahead.left / ahead.right), 0, 0.1);
    assert_true(half.left > 1.3 * half.right && half.left / half.right < left.left / left.right);
}

static void the_sides_turn_with_the_ship(void **state) {
    (void)state;
    ask_for_effect("tone", (Vec3){-300, 0, 0});
    Heard before = record(0.2);
    rig.replica.avatar->motion.orientation = quat_from_turn((Vec3){0, 0, PI * 0.95});
    record(1.8);
    Heard after = record(0.2);
    assert_true(before.left > 3 * before.right);
    assert_true(after.right > 3 * after.left);
}

static void far_is_quieter(void **state) {
    (void)state;
    double near = tone_at((Vec3){0, 0, -100}).both;
    double middle = tone_at((Vec3){0, 0, -400}).both;
    double far = tone_at((Vec3){0, 0, -1600}).both;
    assert_near(decibels(middle / near), decibels(hypot(1, 1) / hypot(1, 4)), 1);
    assert_true(decibels(far / middle) < -12 && far > SILENCE);
    assert_true(tone_at((Vec3){0, 0, -3100}).both < SILENCE);
}

static void sixty_four_explosions_do_not_clip(void **state) {
    (void)state;
    ask_for_effect("explosion", (Vec3){-30, 0, 0});
    Heard one = record(1);
    for (int i = 0; i < 64; i++) {
        ask_for_effect("explosion", (Vec3){-30, 0, 0});
        rig.replica.effects[i].size = 8 + i;
    }
    Heard many = record(1);
    print_message("peak of one %.2f, of 64 %.2f; RMS %.1f and %.1f dB\n", one.peak, many.peak,
                  decibels(one.both), decibels(many.both));
    assert_int_equal(recorded_voices(), MAX_VOICES);
    assert_true(one.peak > 0.2 && one.peak < 1);
    assert_true(many.peak < 1 && many.both > one.both);
}

static void the_voice_limit_drops_the_least_audible(void **state) {
    (void)state;
    ask_for_effect("whistle", (Vec3){0, 0, -2500});
    record(0.1);
    record(0.2);
    double alone = recorded_at(3000);
    for (int i = 0; i < 100; i++) {
        ask_for_effect("tone", (Vec3){0, 0, -2000});
    }
    record(0.2);
    record(0.2);
    assert_int_equal(recorded_voices(), MAX_VOICES);
    assert_true(alone > SILENCE && recorded_at(3000) < alone / 20);

    ask_for_effect("whistle", (Vec3){0, 0, -100});
    record(0.1);
    record(0.2);
    assert_int_equal(recorded_voices(), MAX_VOICES);
    assert_true(recorded_at(3000) > 20 * alone);
}

static void an_engine_follows_its_throttle_and_stops_with_its_entity(void **state) {
    (void)state;
    ReplicaEntity *other = fake_spawn(&rig.replica, rig_design("gunship"), (Vec3){80, 0, 0});
    assert_true(record(0.2).both < SILENCE);
    double last = SILENCE;
    for (int i = 0; i < 3; i++) {
        set_throttles(other, true, (double[]){0.1, 0.4, 1}[i]);
        record(0.2);
        Heard heard = record(0.5);
        assert_true(heard.both > 1.4 * last && heard.right > 2 * heard.left);
        last = heard.both;
    }
    rig.replica.count--;
    record(0.6);
    assert_int_equal(recorded_voices(), 0);
    assert_true(record(0.1).both < SILENCE);
}

static void thrusters_and_beams_sound_while_they_fire(void **state) {
    (void)state;
    set_throttles(rig.replica.avatar, false, 0.5);
    assert_true(record(0.3).both > 0.005);
    set_throttles(rig.replica.avatar, false, 0);
    record(0.6);
    ReplicaEntity *other = fake_spawn(&rig.replica, rig_design("gunship"), (Vec3){-80, 0, 0});
    static double lengths[MAX_GUNS]; /* the teardown still draws them */
    *fake_field(other, "beams.lengths") =
        (FakeField){"beams.lengths", .numbers = lengths, .count = MAX_GUNS};
    assert_true(record(0.1).both < SILENCE);
    for (size_t i = 0; i < MAX_GUNS; i++) {
        lengths[i] = 1;
    }
    Heard beam = record(0.3);
    assert_true(beam.left > 0.005 && beam.left > 2 * beam.right);
    assert_int_equal(recorded_voices(), 1);
}

/* A sine of amplitude A and angular step w has a second difference of A w² at most. */
static void a_loop_starts_repeats_pauses_and_stops_without_a_click(void **state) {
    (void)state;
    FakeField *horn = fake_field(rig.replica.avatar, "horn.blowing");
    horn->number = 1;
    Heard playing = record(1.2);
    double most = 2 * playing.peak * pow(2 * PI * 300 / SAMPLE_RATE, 2);
    assert_true(playing.peak > 0.05 && playing.jolt < most);
    rig.link.paused = true;
    assert_true(record(0.3).jolt < most);
    rig.link.paused = false;
    assert_true(record(0.3).jolt < most);
    horn->number = 0;
    assert_true(record(0.7).jolt < most);
    assert_true(record(0.1).both < SILENCE);
}

static void the_world_s_sound_waits_through_a_pause(void **state) {
    (void)state;
    ask_for_effect("tone", (Vec3){0, 0, -100});
    record(0.1);
    double before = record(0.2).both;
    rig.link.paused = true;
    record(0.1);
    assert_true(record(3).both < SILENCE);
    rig.link.refusal = "No";
    assert_true(record(0.4).both > 0.005);
    rig.link.paused = false;
    record(0.1);
    assert_near(decibels(record(0.2).both / before), 0, 0.1);
}

static void each_volume_turns_down_its_own(void **state) {
    (void)state;
    Volumes *volumes = &rig.app->settings.volumes;
    Vec3 place = {0, 0, -100};
    double full = tone_at(place).both;
    volumes->interface = 0;
    assert_near(tone_at(place).both / full, 1, 0.01);
    rig.link.refusal = "No";
    assert_true(record(0.4).both < SILENCE);
    volumes->effects = 0.5;
    assert_near(tone_at(place).both / full, 0.25, 0.01);
    volumes->master = 0.5;
    assert_near(tone_at(place).both / full, 0.0625, 0.01);
    volumes->music = 1;
    record(2);
    assert_true(record(0.5).both > 0.001);
    volumes->music = 0;
    record(0.1);
    assert_int_equal(recorded_voices(), 0);
}

/* How many times a sound begins out of silence. */
static int count_starts(double seconds) {
    int starts = 0;
    for (int i = 0; i < seconds * 50; i++) {
        size_t before = recorded_voices();
        rig_frame();
        starts += recorded_voices() > before;
    }
    return starts;
}

static void warnings_follow_the_states_that_their_files_name(void **state) {
    (void)state;
    ReplicaEntity *ship = rig.replica.avatar;
    fake_field(ship, "health.max")->number = 200;
    fake_field(ship, "health.points")->number = 61;
    assert_int_equal(count_starts(1), 0);
    fake_field(ship, "health.points")->number = 59;
    assert_int_equal(count_starts(8.5), 3);
    fake_field(ship, "health.points")->number = 200;

    fake_field(ship, "guns.overheated")->number = 1;
    assert_int_equal(count_starts(4), 1);

    fake_field(ship, "threat.locked")->number = 1;
    record(0.4);
    assert_true(recorded_at(698) > 5 * recorded_at(1175));
    fake_field(ship, "threat.missile")->link = fake_spawn(&rig.replica, NULL, (Vec3){900, 0, 0});
    record(0.4);
    assert_true(recorded_at(1175) > 5 * recorded_at(698));
}

static void a_blow_is_heard_and_a_repair_is_not(void **state) {
    (void)state;
    FakeField *points = fake_field(rig.replica.avatar, "health.points");
    points->number = 100;
    rig_frame();
    points->number = 150;
    assert_int_equal(count_starts(0.2), 0);
    points->number = 140;
    assert_int_equal(count_starts(1), 1);
}

static void a_beam_s_hits_tick_and_do_not_buzz(void **state) {
    (void)state;
    FakeField *hits = fake_field(rig.replica.player, "marksmanship.hits");
    int ticks = 0;
    for (int i = 0; i < 50; i++) {
        hits->number++;
        ticks += count_starts(0.02);
    }
    assert_in_range(ticks, 8, 10);
}

static void objectives_and_the_radio_are_heard_once(void **state) {
    (void)state;
    ReplicaEntity *first = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
    ReplicaEntity *second = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
    fake_field(first, "objective.status")->text = "done";
    assert_int_equal(count_starts(2), 1);
    fake_field(second, "objective.status")->text = "done";
    assert_int_equal(count_starts(2), 1);
    rig_notify("radio", "Control", "Come in");
    assert_int_equal(recorded_voices(), 1);
    assert_int_equal(count_starts(1), 0);
}

static void what_changed_while_cut_off_is_no_news(void **state) {
    (void)state;
    FakeField *kills = fake_field(rig.replica.player, "pilot.kills");
    rig_frame();
    kills->number = 1;
    assert_int_equal(count_starts(1.5), 1);
    rig.link.status = SESSION_RECONNECTING;
    rig_frame();
    kills->number = 5;
    rig.link.status = SESSION_PLAYING;
    assert_int_equal(count_starts(0.5), 0);
}

static void the_menus_answer_and_leaving_the_flight_stops_its_sound(void **state) {
    (void)state;
    rig.input.gesture = GESTURE_BACK;
    record(0.3);
    assert_true(recorded_at(440) > 0.001);
    rig.input.gesture = GESTURE_DOWN;
    record(0.1);
    assert_true(recorded_at(1175) > 0.001 && recorded_at(1175) > 3 * recorded_at(880));
    ask_for_effect("tone", (Vec3){0, 0, -100});
    record(0.1);
    assert_true(recorded_at(1000) > 0.01);
    rig_click("Main menu");
    record(0.2);
    assert_true(recorded_at(880) > 0.001);
    record(0.4);
    assert_int_equal(recorded_voices(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOUND_TEST(left_is_left),
        SOUND_TEST(the_sides_turn_with_the_ship),
        SOUND_TEST(far_is_quieter),
        SOUND_TEST(sixty_four_explosions_do_not_clip),
        SOUND_TEST(the_voice_limit_drops_the_least_audible),
        SOUND_TEST(an_engine_follows_its_throttle_and_stops_with_its_entity),
        SOUND_TEST(thrusters_and_beams_sound_while_they_fire),
        SOUND_TEST(a_loop_starts_repeats_pauses_and_stops_without_a_click),
        SOUND_TEST(the_world_s_sound_waits_through_a_pause),
        SOUND_TEST(each_volume_turns_down_its_own),
        SOUND_TEST(warnings_follow_the_states_that_their_files_name),
        SOUND_TEST(a_blow_is_heard_and_a_repair_is_not),
        SOUND_TEST(a_beam_s_hits_tick_and_do_not_buzz),
        SOUND_TEST(objectives_and_the_radio_are_heard_once),
        SOUND_TEST(what_changed_while_cut_off_is_no_news),
        /* Last, since it ends the flight. */
        SOUND_TEST(the_menus_answer_and_leaving_the_flight_stops_its_sound),
    };
    return cmocka_run_group_tests(tests, recording_start, rig_stop);
}
