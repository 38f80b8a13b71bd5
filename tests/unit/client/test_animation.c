#include <stdio.h>

#include "client/scene/easing.h"
#include "rig.h"
#include "testing.h"

static const Vec3 AHEAD = {0, 0, -80};

static void begin(const char *name, Vec3 place) {
    ReplicaEffect *cue = rig.replica.effects;
    *cue = (ReplicaEffect){.time = rig.replica.time, .position = place};
    snprintf(cue->name, sizeof cue->name, "%s", name);
    rig.replica.effect_count = 1;
    rig_frame();
}

/* Of the sprites within that distance of the place, but for dust. */
static double light_near(Vec3 place, double reach) {
    double sum = 0;
    for (size_t i = 0; i < rig.scene->sprites.count; i++) {
        const Sprite *sprite = &rig.scene->sprites.items[i];
        if (vec3_distance(sprite->head, place) < reach && sprite->tail_strength == 1) {
            sum += sprite->strength;
        }
    }
    return sum;
}

static double light_of(Blink blink, double time, bool is_tame) {
    Scene scene = {.tames_glare = is_tame};
    blink.strength = 1;
    blink.radius = 1;
    beacon_draw(&(Beacon){.blink = blink}, &(Motion){.orientation = QUAT_IDENTITY}, time, &scene);
    double light = scene.sprites.count ? scene.sprites.items[0].strength : 0;
    free(scene.sprites.items);
    return light;
}

static void a_strobe_flashes_twice_a_cycle_and_only_swells_when_tamed(void **state) {
    (void)state;
    Blink strobe = {BLINK_STROBE, .seconds = 1.5};
    int flashes = 0;
    for (int frame = 1; frame <= 180; frame++) {
        double now = 0.505 + frame / 60.0;
        double before = now - 1 / 60.0;
        flashes += light_of(strobe, now, false) > light_of(strobe, before, false) + 0.5;
        assert_near(light_of(strobe, now, true), light_of(strobe, before, true), 0.002);
    }
    assert_int_equal(flashes, 4);
}

static void a_chase_runs_along_its_wave(void **state) {
    (void)state;
    Blink blink = {BLINK_CHASE, .seconds = 2, .wave = {0, 0, -100}};
    ModelPiece pieces[] = {{.hull.center = {0, 0, 0}, .finish.blink = blink},
                           {.hull.center = {7, 0, -25}, .finish.blink = blink}};
    Part part = {.model = pieces, .model_count = 2};
    PlacedPart placed = {&part, mat3_from_quat(QUAT_IDENTITY), .mirrored = false};
    Beacons beacons = beacons_of(&(Design){.parts = &placed, .part_count = 1});
    assert_true(light_of(beacons.items[0].blink, 0.01, false) > 0.9);
    assert_true(light_of(beacons.items[1].blink, 0.49, false) < 0.2);
    assert_true(light_of(beacons.items[1].blink, 0.51, false) > 0.9);
    free(beacons.items);
}

/* A ship's lights and a blast beside it, one second on. */
static double light_after_a_second(bool is_watched) {
    rig_start_flying();
    ReplicaEntity *ship = fake_spawn(&rig.replica, rig_design("interceptor"), AHEAD);
    ship->motion.velocity.x = 1;
    begin("explosion", AHEAD);
    const Design *design = ship->design;
    ship->design = is_watched ? design : NULL;
    rig.replica.avatar->motion.position.x = is_watched ? 0 : 1e5;
    rig_wait(1);
    ship->design = design;
    rig.replica.avatar->motion.position.x = 0;
    rig_frame();
    double light = light_near(AHEAD, 40);
    rig_stop(NULL);
    return light;
}

static void what_was_out_of_view_looks_as_if_it_had_been_watched(void **state) {
    (void)state;
    double watched = light_after_a_second(true);
    assert_true(watched > 1);
    assert_near(light_after_a_second(false), watched, 1e-9);
}

static double swing_of_light(void) {
    double least = INFINITY;
    double most = 0;
    for (int i = 0; i < 120; i++) {
        rig_frame();
        least = fmin(least, light_near(AHEAD, 12));
        most = fmax(most, light_near(AHEAD, 12));
    }
    return most - least;
}

static void a_ship_flashes_only_while_it_is_under_way(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *ship = fake_spawn(&rig.replica, rig_design("gunship"), AHEAD);
    assert_near(swing_of_light(), 0, 0);
    ship->motion.velocity.x = 1;
    assert_true(swing_of_light() > 5);
}

static void a_blasts_flash_is_dimmed_on_request(void **state) {
    (void)state;
    rig_start_flying();
    begin("hit", AHEAD);
    double full = light_near(AHEAD, 10);
    rig_wait(1);
    rig.app->settings.reduce_flashes = true;
    begin("hit", AHEAD);
    assert_true(light_near(AHEAD, 10) < 0.3 * full);
}

/* Where along z the light of the cells' walls is centred. Each must be clear of the hull. */
static double ripple_middle(const ReplicaEntity *ship) {
    double moment = 0;
    double sum = 0;
    for (size_t i = 0; i < rig.scene->sprites.count; i++) {
        const Sprite *sprite = &rig.scene->sprites.items[i];
        Vec3 at = vec3_sub(sprite->head, ship->motion.position);
        if (vec3_length(at) < 20 && sprite->tail_strength == 1 &&
            vec3_distance(sprite->head, sprite->tail) > 0.3) {
            assert_true(vec3_length(at) > 2.5);
            moment += at.z * sprite->strength;
            sum += sprite->strength;
        }
    }
    return sum > 0 ? moment / sum : NAN;
}

static void a_ripple_spreads_from_the_hit_and_travels_with_the_ship(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *ship = fake_spawn(&rig.replica, rig_design("interceptor"), AHEAD);
    fake_field(ship, "shield.charge")->number = 1;
    begin("shield-hit", vec3_add(AHEAD, vec3_of(0, 0, -5)));
    double at_first = ripple_middle(ship);
    ship->motion.position.x += 50;
    rig_wait(0.3);
    assert_true(at_first < -5 && ripple_middle(ship) > at_first + 2);
    rig_wait(1);
    assert_true(isnan(ripple_middle(ship)));
}

static void a_shell_holds_its_ship(void **state) {
    (void)state;
    rig_start_flying();
    const Design *ship = rig_design("freighter");
    Shell shell = shell_of(ship);
    for (size_t i = 0; i < ship->hull_count; i++) {
        for (size_t j = 0; j < ship->hulls[i].hull.point_count; j++) {
            Vec3 at =
                vec3_sub(ship->hulls[i].hull.points[j], vec3_add(shell.center, ship->mass.center));
            assert_true(vec3_length(vec3_of(at.x / shell.reach.x, at.y / shell.reach.y,
                                            at.z / shell.reach.z)) < 1);
        }
    }
}

static void turrets_ease_the_short_way_and_beams_switch_at_once(void **state) {
    (void)state;
    Easing easing = {0};
    double angles[] = {3, 0};
    double length = 0;
    ReplicaEntity ship = {.key = 1,
                          .fields = {{"turrets.angles", .numbers = angles, .count = 2},
                                     {"beams.lengths", .numbers = &length, .count = 1}}};
    assert_near(easing_follow(&easing, &ship, 1)->angles[0], 3, 0);
    angles[0] = -3;
    length = 0.5;
    const Armament *drawn = easing_follow(&easing, &ship, 1.01);
    assert_true(cos(drawn->angles[0]) < cos(3) && sin(drawn->angles[0]) > 0);
    assert_near(drawn->lengths[0], 0.5, 0);
    length = 0.52;
    assert_near(easing_follow(&easing, &ship, 1.02)->lengths[0], 0.505, 0.004);
    length = 0;
    drawn = easing_follow(&easing, &ship, 2);
    assert_near(drawn->angles[0], -3, 1e-6);
    assert_near(drawn->lengths[0], 0, 0);
    easing_sweep(&easing, 3);
    assert_int_equal(easing.count, 0);
    free(easing.items);
}

static void a_swapped_mesh_is_freed_with_its_last_user(void **state) {
    (void)state;
    rig_start_flying();
    rig_wait(0.1);
    int alive = rig.meshes_alive;
    ReplicaEntity *first = fake_spawn(&rig.replica, rig_design("gunship"), AHEAD);
    ReplicaEntity *second = fake_spawn(&rig.replica, rig_design("gunship"), AHEAD);
    const struct {
        const char *first, *second;
        int meshes;
    } steps[] = {{"", "", 1},
                 {"missile", "", 2},
                 {"missile", "missile", 1},
                 {"interceptor", "interceptor", 0},
                 {"no-such-design", "", 1}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        fake_field(first, "guise.design")->text = steps[i].first;
        fake_field(second, "guise.design")->text = steps[i].second;
        rig_frame();
        assert_int_equal(rig.meshes_alive - alive, steps[i].meshes);
        assert_vec3_near(rig.scene->bodies.items[1].position, AHEAD, 1e-9);
    }
}

static void a_swapped_effect_is_freed_when_its_last_showing_ends(void **state) {
    (void)state;
    rig_start_flying();
    size_t loaded = stage_effects_loaded(rig.app->stage);
    ReplicaEntity *rock = fake_spawn(&rig.replica, rig_design("asteroid-1"), AHEAD);
    fake_field(rock, "guise.effect")->text = "hit";
    rig_wait(0.3);
    assert_true(light_near(AHEAD, 5) > 0);
    fake_field(rock, "guise.effect")->text = "missile-launch";
    rig_wait(0.2);
    assert_int_equal(stage_effects_loaded(rig.app->stage), loaded + 2);
    rig_wait(1);
    assert_int_equal(stage_effects_loaded(rig.app->stage), loaded + 1);
    fake_field(rock, "guise.effect")->text = "no-such-effect";
    rig_wait(1.5);
    assert_int_equal(stage_effects_loaded(rig.app->stage), loaded);
    assert_near(light_near(AHEAD, 5), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strobe_flashes_twice_a_cycle_and_only_swells_when_tamed),
        cmocka_unit_test(a_chase_runs_along_its_wave),
        cmocka_unit_test(what_was_out_of_view_looks_as_if_it_had_been_watched),
        RIG_TEST(a_ship_flashes_only_while_it_is_under_way),
        RIG_TEST(a_blasts_flash_is_dimmed_on_request),
        RIG_TEST(a_ripple_spreads_from_the_hit_and_travels_with_the_ship),
        RIG_TEST(a_shell_holds_its_ship),
        cmocka_unit_test(turrets_ease_the_short_way_and_beams_switch_at_once),
        RIG_TEST(a_swapped_mesh_is_freed_with_its_last_user),
        RIG_TEST(a_swapped_effect_is_freed_when_its_last_showing_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
