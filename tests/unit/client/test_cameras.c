#include "client/scene/cockpit.h"
#include "client/scene/viewpoint.h"
#include "rig.h"
#include "testing.h"

static void next_camera(int times) {
    for (int i = 0; i < times; i++) {
        rig_tap("B");
    }
}

static bool holds(const Hull *hull, Vec3 point) {
    for (size_t i = 0; i < hull->face_count; i++) {
        if (vec3_dot(hull->faces[i].normal, point) > hull->faces[i].offset) {
            return false;
        }
    }
    return true;
}

/* By walking the line, where the game clips it. */
static void check_view_ahead(const Design *design) {
    Vec3 eye = cockpit_eye(design);
    assert_true(vec3_distance(eye, design->mass.center) < 1.5 * design->radius);
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        Mat3 into_part = mat3_transpose(&placed->basis);
        for (int step = 0; step < 200; step++) {
            Vec3 ahead = vec3_add_scaled(eye, VEC3_NOSE, design->radius * step / 100);
            Vec3 at = mat3_apply(&into_part, vec3_sub(ahead, placed->at));
            for (size_t j = 0; j < placed->part->model_count; j++) {
                const ModelPiece *piece = &placed->part->model[j];
                assert_true(piece->finish.surface == SURFACE_GLASS || !holds(&piece->hull, at));
            }
        }
    }
}

static void nothing_hides_the_sights_from_any_designs_cockpit(void **state) {
    (void)state;
    rig_start_flying();
    const char *ids[] = {"interceptor", "gunship", "freighter", "carrier", "missile", "turret"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        check_view_ahead(rig_design(ids[i]));
    }
}

static void the_cockpit_rides_the_hull_and_gives_way_when_the_ship_is_gone(void **state) {
    (void)state;
    rig_start_flying();
    const Design *ship = rig_design("interceptor");
    next_camera(1);
    assert_non_null(rig_label("Cockpit"));
    rig.replica.avatar->motion.orientation = quat_from_degrees(vec3_of(0, 90, 0));
    rig_wait(1);
    Vec3 eye = vec3_sub(cockpit_eye(ship), ship->mass.center);
    assert_vec3_near(rig.scene->camera.position, vec3_of(eye.z, eye.y, -eye.x), 1e-9);
    rig.replica.avatar = NULL;
    rig_frame();
    assert_true(vec3_length(rig.scene->camera.position) > ship->radius);
}

static void the_orbit_camera_circles_the_ship_and_does_not_steer_it(void **state) {
    (void)state;
    rig_start_flying();
    next_camera(2);
    Vec3 before = rig.scene->camera.position;
    rig.input.motion_x = 600;
    rig_key("W", true);
    Vec3 after = rig.scene->camera.position;
    assert_near(vec3_length(after), vec3_length(before), 1e-9);
    assert_near(degrees(vec3_angle(before, after)), 90, 1e-6);
    assert_vec3_near(vec3_unit(camera_relative(&rig.scene->camera, VEC3_ZERO)), VEC3_NOSE, 1e-9);
    assert_true(vec3_is_zero(rig.controls.aim) && rig.controls.thrust.z < 0);
    rig.input.wheel = 2;
    rig_frame();
    assert_true(vec3_length(rig.scene->camera.position) < 0.9 * vec3_length(after));
}

static void the_free_camera_takes_the_controls_from_the_ship(void **state) {
    (void)state;
    rig_start_flying();
    next_camera(3);
    Camera before = rig.scene->camera;
    rig_key("R", true);
    rig_wait(0.5);
    assert_true(vec3_is_zero(rig.controls.thrust));
    assert_vec3_near(vec3_unit(camera_relative(&before, rig.scene->camera.position)), VEC3_UP,
                     1e-9);
    next_camera(1);
    assert_true(rig.controls.thrust.y > 0);
}

static bool is_inside(const ReplicaEntity *body, Vec3 place) {
    const Design *design = body->design;
    Vec3 within = vec3_add(vec3_sub(place, body->motion.position), design->mass.center);
    for (size_t i = 0; i < design->hull_count; i++) {
        if (holds(&design->hulls[i].hull, within)) {
            return true;
        }
    }
    return false;
}

/* It is put where the camera would be, and clear of the ship. */
static void the_orbit_camera_stays_in_front_of_a_large_hull(void **state) {
    (void)state;
    rig_start_flying();
    next_camera(2);
    rig.input.wheel = -20;
    rig_frame();
    Vec3 wanted = rig.scene->camera.position;
    const Design *carrier = rig_design("carrier");
    Vec3 solid = vec3_sub(carrier->hulls[0].hull.center, carrier->mass.center);
    ReplicaEntity *wall = fake_spawn(&rig.replica, carrier, vec3_sub(wanted, solid));
    assert_true(is_inside(wall, wanted));
    rig_frame();
    for (int step = 1; step <= 100; step++) {
        assert_false(is_inside(wall, vec3_scale(rig.scene->camera.position, step / 100.0)));
    }
    wall->design = NULL;
    rig_wait(4);
    assert_vec3_near(rig.scene->camera.position, wanted, 0.1);
}

static void the_free_camera_slides_round_a_hull(void **state) {
    (void)state;
    rig_start_flying();
    next_camera(3);
    rig_key("W", true); /* it faces the ship */
    double nearest = INFINITY;
    for (int frame = 0; frame < 150; frame++) {
        rig_frame();
        assert_false(is_inside(rig.replica.avatar, rig.scene->camera.position));
        nearest = fmin(nearest, vec3_length(rig.scene->camera.position));
    }
    assert_true(nearest < rig.replica.avatar->design->radius);
}

static void the_field_of_view_follows_the_setting(void **state) {
    (void)state;
    rig_start_flying();
    rig.app->settings.field_of_view = 90;
    for (int i = 0; i < VIEW_MODES; i++) {
        next_camera(1);
        assert_near(rig.scene->camera.slope, 1, 1e-9);
    }
}

/* The most that the camera turns, in degrees, in the moments after a blast. */
static double shake_from(Vec3 place) {
    rig_wait(1);
    rig.replica.effects[0] =
        (ReplicaEffect){.name = "explosion", .time = rig.replica.time, .position = place};
    rig.replica.effect_count = 1;
    double most = 0;
    for (int i = 0; i < 20; i++) {
        rig_frame();
        most = fmax(most, degrees(vec3_length(quat_to_turn(rig.scene->camera.orientation))));
    }
    return most;
}

static void near_blasts_shake_the_camera_unless_the_player_says_not(void **state) {
    (void)state;
    rig_start_flying();
    double near = shake_from(vec3_of(20, 0, 0));
    assert_true(near > 0.2 && near < 1.5);
    assert_near(shake_from(vec3_of(900, 0, 0)), 0, 1e-9);
    rig.app->settings.reduce_shake = true;
    assert_near(shake_from(vec3_of(20, 0, 0)), 0, 1e-9);
}

static void a_photo_says_where_it_went_even_with_no_hud(void **state) {
    (void)state;
    rig_start_flying();
    rig_tap("F2");
    rig_tap("F12");
    assert_int_equal(rig.photos, 1);
    assert_non_null(rig_label("/photos/1.png"));
    rig_wait(5);
    assert_null(rig_label("/photos/1.png"));
}

static void a_camera_is_named_or_posed(void **state) {
    (void)state;
    Viewpoint viewpoint;
    Error error;
    assert_true(viewpoint_begin(&viewpoint, "free:1,2,-3,0,90,0", &error));
    Camera camera = viewpoint_camera(&viewpoint, QUAT_IDENTITY);
    assert_vec3_near(camera_relative(&camera, vec3_of(-4, 2, -3)), vec3_of(0, 0, -5), 1e-9);
    rig_start((Launch){.scenario = "void", .camera = "free:0,0,1,0,0,0"});
    rig_admit("interceptor");
    assert_vec3_near(rig.scene->camera.position, vec3_of(0, 0, 1), 1e-9);
    const char *wrong[] = {
        "", "top", "free:", "free:1,2,3", "free:1,2,3,4,5,6,", "free:nan,0,0,0,0,0"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(viewpoint_begin(&viewpoint, wrong[i], &error));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(nothing_hides_the_sights_from_any_designs_cockpit),
        RIG_TEST(the_cockpit_rides_the_hull_and_gives_way_when_the_ship_is_gone),
        RIG_TEST(the_orbit_camera_circles_the_ship_and_does_not_steer_it),
        RIG_TEST(the_free_camera_takes_the_controls_from_the_ship),
        RIG_TEST(the_orbit_camera_stays_in_front_of_a_large_hull),
        RIG_TEST(the_free_camera_slides_round_a_hull),
        RIG_TEST(the_field_of_view_follows_the_setting),
        RIG_TEST(near_blasts_shake_the_camera_unless_the_player_says_not),
        RIG_TEST(a_photo_says_where_it_went_even_with_no_hud),
        RIG_TEST(a_camera_is_named_or_posed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
