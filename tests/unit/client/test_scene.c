#include "rig.h"
#include "testing.h"

static Vec3 position_of(const Model *model, size_t index) {
    const float *position = model->vertices.items[model->indices.items[index]].position;
    return vec3_of(position[0], position[1], position[2]);
}

/* By the divergence theorem, so a triangle wound the wrong way takes volume off. */
static double enclosed_volume(const Model *model, Skin skin) {
    IndexRange range = model->sections.items[0].triangles.at[0][skin];
    range.count += model->sections.items[1].triangles.at[0][skin].count;
    double volume = 0;
    for (size_t i = range.first; i < range.first + range.count; i += 3) {
        Vec3 across = vec3_cross(position_of(model, i + 1), position_of(model, i + 2));
        volume += vec3_dot(position_of(model, i), across) / 6;
    }
    return volume;
}

/* A design of one 2 x 4 x 6 m box, placed twice: once as it is, and once mirrored. */
static Model model_of_boxes(Surface surface) {
    Vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] = vec3_of(i & 1 ? 3 : 1, i & 2 ? 2 : -2, i & 4 ? 3 : -3);
    }
    ModelPiece piece = {.finish.surface = surface};
    assert_true(hull_from_points(&piece.hull, corners, 8));
    Part part = {.model = &piece, .model_count = 1};
    PlacedPart parts[] = {{&part, mat3_from_quat(QUAT_IDENTITY), .mirrored = false},
                          {&part, mat3_from_quat(QUAT_IDENTITY), .mirrored = true}};
    parts[1].basis.row[0].x = -1;
    Model model = model_from_design(&(Design){.parts = parts, .part_count = 2, .radius = 5});
    hull_free(&piece.hull);
    return model;
}

static void models_enclose_their_hulls_even_when_mirrored(void **state) {
    (void)state;
    Model plated = model_of_boxes(SURFACE_PLATED);
    Model rocky = model_of_boxes(SURFACE_ROCK);
    assert_near(enclosed_volume(&plated, SKIN_HULL), 96, 1e-4);
    assert_near(enclosed_volume(&rocky, SKIN_ROCK), 96, 10);
    model_free(&plated);
    model_free(&rocky);
}

/* The box's eight corners are all in the picture, and some are far from its middle. */
static void check_framing(Vec3 half) {
    Vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] =
            vec3_of(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z);
    }
    PlacedHull box = {.hull = {.points = corners, .point_count = 8}};
    Design ship = {.hulls = &box, .hull_count = 1, .radius = vec3_length(half)};
    ship.whole = &ship;
    Quat heading = quat_from_degrees(vec3_of(10, 50, 120));
    Chase chase = chase_begin(vec3_of(1e5, 0, 0), VEC3_ZERO, &ship);
    Camera camera = chase_camera(&chase, heading);
    double farthest = 0;
    for (int i = 0; i < 8; i++) {
        Vec3 corner = vec3_add(chase.center, quat_rotate(heading, corners[i]));
        Vec3 seen = camera_relative(&camera, corner);
        assert_true(-seen.z > camera.near);
        farthest = fmax(farthest, fmax(fabs(seen.x), fabs(seen.y)) / -seen.z / camera.slope);
    }
    assert_true(farthest > 0.6 && farthest < 1);
}

static void the_chase_camera_frames_a_ship_of_any_size_and_shape(void **state) {
    (void)state;
    const Vec3 shapes[] = {{1, 1, 1}, {9, 1, 1}, {1, 9, 1}, {1, 1, 9}};
    for (int power = -2; power < 10; power++) {
        for (size_t i = 0; i < COUNT_OF(shapes); i++) {
            check_framing(vec3_scale(shapes[i], ldexp(1, power)));
        }
    }
}

static void ships_of_one_design_share_a_mesh_until_the_last_is_gone(void **state) {
    (void)state;
    rig_start_flying();
    int made = rig.meshes_made;
    for (int i = 0; i < 5; i++) {
        fake_spawn(&rig.replica, rig_design("freighter"), vec3_of(100 * i, 0, -500));
    }
    rig_wait(0.2);
    rig.replica.count -= 4;
    rig_wait(0.2);
    assert_int_equal(rig.meshes_made, made + 1);
    assert_int_equal(rig.meshes_alive, 2);
    rig.replica.count--;
    rig_frame();
    assert_int_equal(rig.meshes_alive, 1);
}

/* How far the sprites that start at a place reach from it. */
static Vec3 longest_sprite_from(Vec3 place) {
    Vec3 longest = VEC3_ZERO;
    for (size_t i = 0; i < rig.scene->sprites.count; i++) {
        const Sprite *sprite = &rig.scene->sprites.items[i];
        Vec3 reach = vec3_sub(sprite->tail, sprite->head);
        if (vec3_distance(sprite->head, place) < 1e-6 &&
            vec3_length(reach) > vec3_length(longest)) {
            longest = reach;
        }
    }
    return longest;
}

static void each_plume_points_away_from_its_force_and_grows_with_its_throttle(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *ship = rig.replica.avatar;
    ship->throttle_count = ship->design->thrust.count;
    for (size_t i = 0; i < ship->throttle_count; i++) {
        const Thruster *thruster = &ship->design->thrusters[i];
        Vec3 nozzle = vec3_sub(thruster->at, ship->design->mass.center);
        double lengths[3];
        for (int step = 2; step >= 0; step--) {
            ship->throttles[i] = step / 2.0;
            rig_frame();
            lengths[step] = -vec3_dot(longest_sprite_from(nozzle), vec3_unit(thruster->force));
        }
        assert_near(lengths[0], 0, 0);
        assert_true(lengths[1] > 0 && lengths[2] > 1.5 * lengths[1]);
    }
}

static void a_shot_flies_by_the_servers_clock_until_its_hit(void **state) {
    (void)state;
    rig_start_flying();
    Vec3 velocity = {0, 0, -1000};
    double fired = rig.replica.time;
    rig.replica.effects[0] = (ReplicaEffect){"shot", fired, VEC3_ZERO, velocity, 0, 2, .tag = 7};
    rig.replica.effects[1] = (ReplicaEffect){.name = "unheard-of", .time = fired};
    rig.replica.effect_count = 2;
    rig_wait(0.5);
    rig.link.paused = true;
    rig_wait(5);
    Vec3 place = vec3_scale(velocity, rig.replica.time - fired);
    assert_true(longest_sprite_from(place).z > 0);
    rig.replica.effects[0] = (ReplicaEffect){.name = "hit", .time = rig.replica.time, .ends = 7};
    rig.replica.effect_count = 1;
    rig_frame();
    assert_true(vec3_is_zero(longest_sprite_from(place)));
}

static void dust_stands_still_while_the_ship_moves(void **state) {
    (void)state;
    rig_start_flying();
    Vec3 mote = rig.scene->sprites.items[rig.scene->sprites.count - 1].head;
    rig.replica.avatar->motion.position = vec3_scale(mote, 0.1);
    rig.replica.avatar->motion.velocity = vec3_of(100, 0, 0);
    rig_frame();
    assert_vec3_near(vec3_unit(longest_sprite_from(mote)), vec3_of(1, 0, 0), 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_enclose_their_hulls_even_when_mirrored),
        cmocka_unit_test(the_chase_camera_frames_a_ship_of_any_size_and_shape),
        RIG_TEST(ships_of_one_design_share_a_mesh_until_the_last_is_gone),
        RIG_TEST(each_plume_points_away_from_its_force_and_grows_with_its_throttle),
        RIG_TEST(a_shot_flies_by_the_servers_clock_until_its_hit),
        RIG_TEST(dust_stands_still_while_the_ship_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
