/* The diagrams, the radar, warnings, docking and the keys. */
#include "client/scene/convex.h"
#include "client/ui/diagram.h"
#include "testing.h"
#include "wrecking.h"

static const Box RADAR = {1020, 420, 240, 160};

static ReplicaEntity *add_target(const char *design, Vec3 position) {
    ReplicaEntity *target = fake_spawn(&rig.replica, rig_design(design), position);
    fake_field(rig.replica.avatar, "targeting.target")->link = target;
    wrecking_conditions(target);
    return target;
}

/* The first square or round plate of that half width, within the box. */
static const Plate *find_plate(double half, Box within) {
    for (size_t i = 0; i < rig.canvas.plates.count; i++) {
        const Plate *plate = &rig.canvas.plates.items[i];
        if (plate->half.x == half && plate->half.y == half && box_contains(within, plate->center)) {
            return plate;
        }
    }
    return NULL;
}

static void a_diagram_fits_any_design_and_has_every_part(void **state) {
    (void)state;
    static const char *const folders[] = {"ships", "structures"};
    rig_start_flying();
    ReplicaEntity *entity = rig.replica.avatar;
    Diagram *diagram = memory_new(1, sizeof *diagram);
    for (size_t folder = 0; folder < COUNT_OF(folders); folder++) {
        size_t count = 0;
        const ContentItem *items = content_items(rig.content, folders[folder], &count);
        for (size_t i = 0; i < count; i++) {
            entity->design = rig_design(items[i].id);
            wrecking_conditions(entity);
            diagram_follow(diagram, entity, 0);
            size_t parts = 0;
            double reach = 0;
            for (size_t j = 0; j < diagram->outline_count; j++) {
                const Outline *outline = &diagram->outlines[j];
                parts += outline->part == parts;
                for (size_t k = 0; k < outline->count; k++) {
                    reach =
                        fmax(reach, fmax(fabs(outline->corners[k].x), fabs(outline->corners[k].y)));
                }
            }
            assert_int_equal(parts, entity->design->part_count);
            assert_near(reach, 0.95, 0.05 + 1e-9);
        }
    }
    free(diagram);
}

/* The mean place of the corners of the facets that are more red than blue; NaN if there are none.
 */
static Point hurt_place(void) {
    Point sum = {0, 0};
    double count = 0;
    for (size_t i = 0; i < rig.canvas.facets.count; i++) {
        const Facet *facet = &rig.canvas.facets.items[i];
        for (int j = 0; facet->color.r > facet->color.b + 0.3 && j < 3; j++) {
            sum = (Point){sum.x + facet->corners[j].x, sum.y + facet->corners[j].y};
            count++;
        }
    }
    return count > 0 ? (Point){sum.x / count, sum.y / count} : (Point){NAN, NAN};
}

static void the_diagrams_show_the_left_on_the_left_and_the_nose_at_the_top(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *target = add_target("gunship", vec3_of(0, 0, -300));
    rig_frame();
    assert_true(isnan(hurt_place().x));
    wrecking_conditions(target)[wrecking_part(target->design, "gunship-cockpit")] = 3;
    rig_wait(1);
    Point nose = hurt_place();
    wrecking_conditions(target)[wrecking_part(target->design, "gunship-engine")] = 3;
    rig_wait(1);
    assert_true(hurt_place().x < nose.x - 15 && hurt_place().y > nose.y + 15);
    assert_true(nose.x > RIG_WIDTH / 2.0);

    wrecking_conditions(target);
    wrecking_conditions(rig.replica.avatar)[0] = 3;
    rig_wait(1);
    assert_true(hurt_place().x < RIG_WIDTH / 2.0);
}

static void the_chosen_part_is_named_and_led_until_it_is_shot_off(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *ship = rig.replica.avatar;
    ReplicaEntity *target = add_target("gunship", vec3_of(0, 0, -200));
    size_t engine = wrecking_part(target->design, "gunship-engine");
    fake_field(ship, "guns.shot_speed")->number = 1000;
    fake_field(ship, "guns.range")->number = 1500;
    fake_field(ship, "targeting.part")->number = (double)engine + 1;
    rig.lead = vec3_of(30, 0, -200);
    Vec3 arm = vec3_sub(target->design->parts[engine].center, target->design->mass.center);
    ship->motion.orientation = quat_look(vec3_add(rig.lead, arm), VEC3_UP);
    rig_wait(1);
    Box middle = {300, 100, 680, 400};
    assert_near(find_plate(2, middle)->center.x, find_plate(1.2, middle)->center.x, 1e-6);
    assert_non_null(rig_label("Left engine nacelle"));
    wrecking_break_off(target, engine);
    rig_frame();
    assert_non_null(rig_label("Left engine nacelle shot off"));
    rig_wait(5);
    assert_null(rig_label("nacelle"));
}

static void a_new_target_with_old_damage_is_no_news(void **state) {
    (void)state;
    rig_start_flying();
    add_target("gunship", vec3_of(0, 0, -200));
    rig_frame();
    ReplicaEntity *second = add_target("gunship", vec3_of(0, 0, -400));
    wrecking_break_off(second, wrecking_part(second->design, "gunship-engine"));
    rig_frame();
    assert_null(rig_label("shot off"));
}

static Point blip_of(ReplicaEntity *enemy, Vec3 position) {
    enemy->motion.position = position;
    rig_frame();
    Point own = find_plate(1.6, RADAR)->center;
    Point blip = find_plate(2.5, RADAR)->center;
    return (Point){blip.x - own.x, blip.y - own.y};
}

static void the_radar_turns_with_the_view_and_leaves_out_wreckage(void **state) {
    (void)state;
    rig_start_flying();
    size_t plates = rig.canvas.plates.count;
    ReplicaEntity *enemy = fake_spawn(&rig.replica, rig_design("gunship"), vec3_of(0, 0, 200));
    rig_frame();
    assert_int_equal(rig.canvas.plates.count, plates);

    fake_field(enemy, "quarry");
    assert_near(blip_of(enemy, vec3_of(-500, 0, 0)).x, -52, 1e-9);
    assert_near(blip_of(enemy, vec3_of(90000, 0, 0)).x, 104, 1e-9);
    double level = blip_of(enemy, vec3_of(0, 0, 1000)).y;
    assert_true(level > 0);
    assert_true(blip_of(enemy, vec3_of(0, -600, 800)).y > level);
    assert_true(blip_of(enemy, vec3_of(0, 600, 800)).y < level / 2);
    rig.input.motion_x = 900;
    Point ahead = blip_of(enemy, vec3_of(1000, 0, 0));
    assert_near(ahead.x, 0, 1e-6);
    assert_near(ahead.y, -level, 1e-6);
}

static void a_battles_missiles_leave_room_on_the_radar_for_its_ships(void **state) {
    (void)state;
    rig_start_flying();
    for (int i = 0; i < 100; i++) {
        Vec3 place = vec3_of(400 + i, 0, 200);
        fake_field(fake_spawn(&rig.replica, rig_design("gunship"), place), "missile");
    }
    ReplicaEntity *enemy = fake_spawn(&rig.replica, rig_design("gunship"), VEC3_ZERO);
    fake_field(enemy, "quarry");
    assert_near(blip_of(enemy, vec3_of(-500, 0, 0)).x, -52, 1e-9);
}

/* The mean x of the red lines in the middle of the picture. */
static double warning_side(void) {
    double sum = 0;
    double count = 0;
    for (size_t i = 0; i < rig.canvas.plates.count; i++) {
        const Plate *plate = &rig.canvas.plates.items[i];
        if (plate->color.g == COLOR_DANGER.g && !box_contains(RADAR, plate->center)) {
            sum += plate->center.x - RIG_WIDTH / 2.0;
            count++;
        }
    }
    return count > 0 ? sum / count : 0;
}

static void a_missile_brings_a_warning_with_its_side_and_the_decoys_key(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *ship = rig.replica.avatar;
    fake_field(ship, "threat.locked")->number = 1;
    rig_frame();
    assert_non_null(rig_label("locked on you"));
    ReplicaEntity *missile = fake_spawn(&rig.replica, rig_design("missile"), vec3_of(-300, 0, 400));
    fake_field(ship, "decoys.count")->number = 3;
    fake_field(ship, "threat.missile")->link = missile;
    rig_frame();
    assert_null(rig_label("locked on you"));
    assert_non_null(rig_label("Missile 500 m"));
    assert_near(rig_label("Z")->at.y, rig_label("Decoys left: 3")->at.y, 0);
    assert_true(warning_side() < -150);
    missile->motion.position.x = 300;
    rig_frame();
    assert_true(warning_side() > 150);
}

static void lost_directions_wrap_and_none_is_cut(void **state) {
    (void)state;
    rig_start_flying();
    assert_null(rig_label("Lost"));
    fake_field(rig.replica.avatar, "flight.lost")->text =
        "forward, back, left, right, up, down, pitch up, pitch down, yaw left, yaw right, "
        "roll left, roll right";
    rig_frame();
    assert_true(rig_label("Lost: forward")->at.y < rig_label("roll right")->at.y);
    assert_null(rig_label("…"));
}

static ReplicaEntity *add_carrier(Vec3 position) {
    static const double stern[] = {0, 0, 1};
    ReplicaEntity *host = fake_spawn(&rig.replica, rig_design("carrier"), position);
    fake_field(host, "hangar.axis")->numbers = stern;
    fake_field(host, "hangar.approach")->number = 150;
    fake_field(host, "hangar.safe_speed")->number = 20;
    return host;
}

static void a_hangar_is_marked_when_near_or_targeted_and_warns_of_speed(void **state) {
    (void)state;
    rig_start_flying();
    ReplicaEntity *ship = rig.replica.avatar;
    ReplicaEntity *host = add_carrier(vec3_of(0, 0, -3000));
    rig_frame();
    assert_null(rig_label("under 20 m/s"));
    fake_field(ship, "targeting.target")->link = host;
    rig_frame();
    assert_non_null(rig_label("under 20 m/s"));

    fake_field(ship, "targeting.target")->link = NULL;
    host->motion.position.z = -120;
    ship->motion.velocity.z = -50;
    rig_frame();
    assert_near(rig_label("under 20 m/s")->style.color.g, COLOR_DANGER.g, 0);
    host->motion.velocity.z = -35;
    rig_frame();
    assert_near(rig_label("under 20 m/s")->style.color.g, COLOR_ACCENT.g, 0);
    fake_field(host, "team.number")->number = 2;
    rig_frame();
    assert_null(rig_label("under 20 m/s"));
}

static void in_a_bay_the_mouse_only_looks_and_the_camera_stays_inside(void **state) {
    (void)state;
    rig_start((Launch){.scenario = "void"});
    rig_admit("gunship");
    const Design *carrier = rig_design("carrier");
    Vec3 berth = {-14, 0, 0};
    fake_field(rig.replica.avatar, "docking.host")->link =
        add_carrier(vec3_sub(carrier->mass.center, berth));
    for (int i = 0; i < 72; i++) {
        rig.input.motion_x = 50;
        rig_frame();
        assert_true(i == 0 || vec3_is_zero(rig.controls.aim));
        for (size_t j = 0; j < carrier->hull_count; j++) {
            Crossing wall =
                convex_crossing(&carrier->hulls[j].hull, berth, rig.scene->camera.position);
            assert_true(wall.enter >= wall.leave || wall.enter > 1);
        }
    }
    assert_null(rig_label("Repairing"));
    fake_field(rig.replica.avatar, "docking.in_service")->number = 1;
    rig_frame();
    assert_non_null(rig_label("Repairing"));
    fake_field(rig.replica.avatar, "docking.in_service")->number = 0;
    fake_field(rig.replica.avatar, "docking.serviced")->number = 1;
    rig_frame();
    assert_non_null(rig_label("Repaired"));
    assert_near(rig_label("Launch")->at.y, rig_label("Repaired")->at.y, 30);
    fake_field(rig.replica.avatar, "docking.host")->link = NULL;
    rig_wait(0.1);
    assert_true(vec3_is_zero(rig.controls.aim));
}

static void the_autopilot_takes_the_view_and_the_mouse_takes_it_back(void **state) {
    (void)state;
    rig_start_flying();
    rig.input.motion_x = 200;
    rig_frame();
    fake_field(rig.replica.avatar, "autopilot.status")->text = "Following";
    rig_wait(0.1);
    assert_non_null(rig_label("Following"));
    assert_true(vec3_is_zero(rig.controls.aim));
    rig.input.motion_x = 200;
    rig_frame();
    fake_field(rig.replica.avatar, "autopilot.status")->text = "";
    rig_wait(0.1);
    assert_false(vec3_is_zero(rig.controls.aim));
}

static void the_zoom_enlarges_threefold_and_slows_the_mouse_to_match(void **state) {
    (void)state;
    rig_start_flying();
    double slope = rig.scene->camera.slope;
    rig_key("Left Shift", true);
    rig_wait(2);
    rig.input.motion_x = 300;
    rig_frame();
    assert_near(rig.scene->camera.slope, slope / 3, 1e-6);
    assert_near(degrees(vec3_angle(rig.controls.aim, VEC3_NOSE)), 10, 1e-6);
    rig_key("Left Shift", false);
    rig_wait(2);
    assert_near(rig.scene->camera.slope, slope, 1e-6);
}

static void no_key_has_two_jobs_and_the_page_has_them_all(void **state) {
    (void)state;
    rig_start_flying();
    rig_tap("H");
    for (size_t i = 0; i < rig.app->bindings.count; i++) {
        const Binding *binding = &rig.app->bindings.items[i];
        if (binding_scope(binding) & SCOPE_FLYING) {
            assert_true(rig_label(binding->label)->at.y < RIG_HEIGHT - 20);
        }
        for (size_t j = 0; j < binding->assigned.count; j++) {
            Key key = binding->assigned.items[j].key;
            assert_null(bindings_conflict(&rig.app->bindings, binding, key).binding);
        }
    }
    rig_tap("H");
    assert_non_null(rig_label("Thrust"));
    rig.link.paused = true;
    rig_wait(31);
    assert_null(rig_label("Thrust"));
    assert_non_null(rig_label("All keys"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WRECKING_TEST(a_diagram_fits_any_design_and_has_every_part),
        WRECKING_TEST(the_diagrams_show_the_left_on_the_left_and_the_nose_at_the_top),
        WRECKING_TEST(the_chosen_part_is_named_and_led_until_it_is_shot_off),
        WRECKING_TEST(a_new_target_with_old_damage_is_no_news),
        WRECKING_TEST(a_battles_missiles_leave_room_on_the_radar_for_its_ships),
        WRECKING_TEST(the_radar_turns_with_the_view_and_leaves_out_wreckage),
        WRECKING_TEST(a_missile_brings_a_warning_with_its_side_and_the_decoys_key),
        WRECKING_TEST(lost_directions_wrap_and_none_is_cut),
        WRECKING_TEST(a_hangar_is_marked_when_near_or_targeted_and_warns_of_speed),
        WRECKING_TEST(in_a_bay_the_mouse_only_looks_and_the_camera_stays_inside),
        WRECKING_TEST(the_autopilot_takes_the_view_and_the_mouse_takes_it_back),
        WRECKING_TEST(the_zoom_enlarges_threefold_and_slows_the_mouse_to_match),
        WRECKING_TEST(no_key_has_two_jobs_and_the_page_has_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
