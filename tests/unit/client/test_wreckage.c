/* What is drawn of ships that are hurt, and of their weapons. */
#include "common/content/turret.h"
#include "testing.h"
#include "wrecking.h"

static ReplicaEntity *start_in(const char *ship) {
    rig_start((Launch){.scenario = "void"});
    rig_admit(ship);
    ReplicaEntity *entity = rig.replica.avatar;
    entity->motion.position = vec3_of(500, -20, 70);
    entity->motion.orientation = quat_from_degrees(vec3_of(20, 130, -40));
    wrecking_conditions(entity);
    rig_wait(4);
    return entity;
}

/* The run of the first body that draws that index of the finest level, or NULL. */
static const Run *run_drawing(size_t index) {
    const Body *body = rig.scene->bodies.items;
    for (size_t i = 0; i < body->run_count; i++) {
        const Run *run = &rig.scene->runs.items[body->first_run + i];
        IndexRange range = run->triangles.at[0][SKIN_HULL];
        if (index >= range.first && index < range.first + range.count) {
            return run;
        }
    }
    return NULL;
}

static size_t first_index(const Section *section) {
    return section->triangles.at[0][SKIN_HULL].first;
}

static void losing_each_part_in_turn_moves_neither_hull_nor_camera(void **state) {
    static const char *const ships[] = {"interceptor", "gunship", "freighter"};
    for (size_t i = 0; i < COUNT_OF(ships); i++) {
        ReplicaEntity *ship = start_in(ships[i]);
        Body body = rig.scene->bodies.items[0];
        Camera camera = rig.scene->camera;
        int meshes = rig.meshes_made;
        for (size_t part = ship->design->part_count - 1; part > 0; part--) {
            wrecking_break_off(ship, part);
            rig_frame();
            assert_ptr_equal(rig.scene->bodies.items[0].mesh, body.mesh);
            assert_vec3_near(rig.scene->bodies.items[0].position, body.position, 1e-9);
            assert_vec3_near(rig.scene->camera.position, camera.position, 1e-6);
        }
        assert_true(vec3_distance(ship->motion.position, body.position) > 1);
        assert_int_equal(rig.meshes_made, meshes);
        assert_int_equal(wrecking_stop(state), 0);
    }
}

static void a_lost_part_is_hidden_and_leaves_stumps_on_its_neighbours(void **state) {
    (void)state;
    ReplicaEntity *ship = start_in("gunship");
    const Design *whole = ship->design;
    size_t engine = wrecking_part(whole, "gunship-engine");
    assert_false(rig.scene->bodies.items[0].is_hurt);
    wrecking_break_off(ship, engine);
    rig_frame();
    Model model = model_from_design(whole);
    size_t stumps = 0;
    for (size_t i = 0; i < model.sections.count; i++) {
        const Section *section = &model.sections.items[i];
        bool is_due = section->is_stump ? section->neighbour == engine : section->part != engine;
        if (section->triangles.at[0][SKIN_HULL].count > 0) {
            assert_int_equal(run_drawing(first_index(section)) != NULL, is_due);
        }
        if (section->is_stump && is_due && section->part == wrecking_part(whole, "gunship-pylon")) {
            /* The ship's file has the nacelle's flank at x = -2.6. */
            assert_near(section->at.x + whole->mass.center.x, -2.6, 0.05);
            stumps++;
        }
    }
    assert_int_equal(stumps, 1);
    assert_true(rig.scene->bodies.items[0].is_hurt);
    model_free(&model);
}

static void only_the_hurt_part_is_burnt(void **state) {
    (void)state;
    ReplicaEntity *ship = start_in("gunship");
    size_t engine = wrecking_part(ship->design, "gunship-engine");
    wrecking_conditions(ship)[engine] = 4;
    rig_frame();
    Model model = model_from_design(ship->design);
    for (size_t i = 0; i < ship->design->part_count; i++) {
        const Run *run = run_drawing(first_index(&model.sections.items[i]));
        assert_near(run->wear, i == engine ? 0.6 : 0, 1e-9);
    }
    model_free(&model);
}

static size_t count_sprites(SpriteShape shape) {
    size_t count = 0;
    for (size_t i = 0; i < rig.scene->sprites.count; i++) {
        count += rig.scene->sprites.items[i].shape == shape;
    }
    return count;
}

static void a_wound_smokes_alike_at_any_frame_rate_until_it_is_mended(void **state) {
    (void)state;
    ReplicaEntity *ship = start_in("gunship");
    assert_int_equal(count_sprites(SPRITE_SMOKE), 0);
    wrecking_break_off(ship, wrecking_part(ship->design, "gunship-engine"));
    rig_wait(3);
    size_t puffs = count_sprites(SPRITE_SMOKE);
    assert_true(puffs > 5);
    for (int i = 0; i < 15; i++) {
        rig.replica.time += 0.18;
        rig_frame();
    }
    assert_near((double)count_sprites(SPRITE_SMOKE), (double)puffs, 1);
    ship->design = ship->design->whole;
    wrecking_conditions(ship);
    rig_wait(3);
    assert_int_equal(count_sprites(SPRITE_SMOKE), 0);
}

static const Gun *find_gun(const Design *design, bool turns, GunKind kind) {
    for (size_t i = 0; i < design->gun_count; i++) {
        if (design->guns[i].turret.turns == turns && design->guns[i].kind == kind) {
            return &design->guns[i];
        }
    }
    fail_msg("the design has no such gun");
    return design->guns;
}

static void a_turrets_barrel_is_drawn_where_the_server_fires_from(void **state) {
    (void)state;
    ReplicaEntity *ship = start_in("gunship");
    const Design *design = ship->design;
    const Gun *gun = find_gun(design, true, GUN_CANNON);
    double angles[2 * MAX_GUNS] = {0};
    angles[2 * gun->mount] = 2;
    angles[2 * gun->mount + 1] = 0.5;
    *fake_field(ship, "turrets.angles") =
        (FakeField){"turrets.angles", .numbers = angles, .count = 2 * design->gun_count};
    rig_frame();
    Model model = model_from_design(design);
    size_t joints = 0;
    for (size_t i = 0; i < model.sections.count; i++) {
        const Section *section = &model.sections.items[i];
        if (section->part == gun->part && !section->is_stump) {
            const Run *run = run_drawing(first_index(section));
            Vec3 resting = vec3_sub(gun->at, design->mass.center);
            Vec3 drawn = vec3_add(quat_rotate(run->turn, resting), run->shift);
            Vec3 muzzle = turret_point(gun, section->joint, (TurretAngles){2, 0.5}, gun->at);
            assert_vec3_near(vec3_add(drawn, design->mass.center), muzzle, 1e-9);
            joints++;
        }
    }
    assert_int_equal(joints, 3);
    model_free(&model);
}

static bool has_sprite_between(Vec3 head, Vec3 tail) {
    for (size_t i = 0; i < rig.scene->sprites.count; i++) {
        const Sprite *sprite = &rig.scene->sprites.items[i];
        if (vec3_distance(sprite->head, head) + vec3_distance(sprite->tail, tail) < 1e-6) {
            return true;
        }
    }
    return false;
}

static void a_beam_runs_from_its_muzzle_to_a_target_within_its_gimbal(void **state) {
    (void)state;
    ReplicaEntity *ship = start_in("gunship");
    ship->motion = (Motion){ship->design->mass.center, .orientation = QUAT_IDENTITY};
    const Gun *gun = find_gun(ship->design, false, GUN_BEAM);
    Vec3 near_the_line = vec3_add(gun->at, vec3_of(4, 0, -300));
    ReplicaEntity *target = fake_spawn(&rig.replica, rig_design("freighter"), near_the_line);
    double lengths[MAX_GUNS] = {0};
    lengths[gun->mount] = hypot(4, 300) / gun->range;
    *fake_field(ship, "beams.lengths") =
        (FakeField){"beams.lengths", .numbers = lengths, .count = MAX_GUNS};
    fake_field(ship, "beams.target")->link = target;
    rig_frame();
    assert_true(has_sprite_between(gun->at, near_the_line));
    target->motion.position.x += 200;
    rig_frame();
    assert_true(has_sprite_between(gun->at, vec3_add(gun->at, vec3_of(0, 0, -hypot(4, 300)))));
}

static void a_missile_leaves_a_trail_behind_it(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *missile = fake_spawn(&rig.replica, rig_design("missile"), vec3_of(0, 0, -900));
    fake_field(missile, "missile");
    missile->motion.velocity = vec3_of(300, 0, 0);
    for (int i = 0; i < 50; i++) {
        missile->motion = motion_coast(&missile->motion, 0.02);
        rig_frame();
    }
    for (int x = 20; x < 280; x += 3) {
        bool is_covered = false;
        for (size_t i = 0; i < rig.scene->sprites.count; i++) {
            const Sprite *sprite = &rig.scene->sprites.items[i];
            is_covered |= sprite->head.z == -900 && sprite->tail.x <= x && sprite->head.x >= x;
        }
        assert_true(is_covered);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WRECKING_TEST(losing_each_part_in_turn_moves_neither_hull_nor_camera),
        WRECKING_TEST(a_lost_part_is_hidden_and_leaves_stumps_on_its_neighbours),
        WRECKING_TEST(only_the_hurt_part_is_burnt),
        WRECKING_TEST(a_wound_smokes_alike_at_any_frame_rate_until_it_is_mended),
        WRECKING_TEST(a_turrets_barrel_is_drawn_where_the_server_fires_from),
        WRECKING_TEST(a_beam_runs_from_its_muzzle_to_a_target_within_its_gimbal),
        WRECKING_TEST(a_missile_leaves_a_trail_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
