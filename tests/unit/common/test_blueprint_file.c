#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "common/content/blueprint_file.h"
#include "common/random.h"

static const Words PROVING_PACK = {{"data/proving-pack"}, 1};

static Content *content;
static Error error;

static Blueprint read_text(const char *text) {
    Blueprint ship;
    if (!blueprint_read(content, "ship.yaml", text, strlen(text), &ship, &error)) {
        fail_msg("%s in\n%s", error.message, text);
    }
    return ship;
}

/* Also checks that a second trip changes nothing. */
static Blueprint round_trip(const Blueprint *ship) {
    char *text = blueprint_write(ship, NULL);
    Blueprint copy = read_text(text);
    char *again = blueprint_write(&copy, NULL);
    assert_string_equal(again, text);
    free(text);
    free(again);
    return copy;
}

static void check_same_parts(const Blueprint *ship, double tolerance) {
    Blueprint copy = round_trip(ship);
    assert_int_equal(copy.parts.count, ship->parts.count);
    for (size_t i = 0; i < ship->parts.count; i++) {
        const PlacedPart *was = &ship->parts.items[i];
        const PlacedPart *is = &copy.parts.items[i];
        assert_ptr_equal(is->part, was->part);
        assert_vec3_near(is->at, was->at, 1e-6);
        assert_vec3_near(is->paint, was->paint, 1e-6);
        assert_true(is->mirrored == was->mirrored && is->has_paint == was->has_paint);
        assert_int_equal(is->group, was->group);
        for (int row = 0; row < 3; row++) {
            assert_vec3_near(is->basis.row[row], was->basis.row[row], tolerance);
        }
    }
    blueprint_free(&copy);
}

static void all_48_square_poses_come_back_exactly(void **state) {
    (void)state;
    static const int orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                    {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    Blueprint ship = blueprint_empty();
    for (int pose = 0; pose < 48; pose++) {
        Mat3 basis;
        for (int row = 0; row < 3; row++) {
            basis.row[row] = vec3_scale(vec3_axis(orders[pose / 8][row]), pose >> row & 1 ? -1 : 1);
        }
        blueprint_add(&ship, part_placed(content_part(content, "crab-pod"), basis, VEC3_ZERO));
    }
    check_same_parts(&ship, 0);
    blueprint_free(&ship);
}

static void random_poses_come_back_even_near_gimbal_lock(void **state) {
    (void)state;
    Random random = random_stream(6, 0);
    Blueprint ship = blueprint_empty();
    for (int i = 0; i < MAX_PARTS; i++) {
        double off_lock = i % 5 ? pow(10, random_between(&random, -5, 0)) : 0;
        Vec3 angles = {random_between(&random, -180, 180), (i & 4 ? 90 : -90) + off_lock,
                       random_between(&random, -180, 180)};
        Mat3 basis =
            mat3_from_quat(i & 1 ? random_orientation(&random) : quat_from_degrees(angles));
        basis.row[1] = vec3_scale(basis.row[1], i & 2 ? -1 : 1);
        PlacedPart placed = part_placed(content_part(content, "mule-pod"), basis,
                                        vec3_scale(random_direction(&random), i));
        placed.group = 1 + i % WEAPON_GROUPS;
        placed.has_paint = i % 3;
        placed.paint = vec3_scale(vec3_of(1, i % 256, 255), (i % 3) / 510.0);
        blueprint_add(&ship, placed);
    }
    check_same_parts(&ship, 1e-7);
    blueprint_free(&ship);
}

static void a_file_is_written_as_a_person_would(void **state) {
    (void)state;
    static const char text[] = "name: Dart\n"
                               "maker: Ada\n"
                               "paint: \"#d8452f\"\n"
                               "parts:\n"
                               "  - {part: crab-pod, at: [0.3, -10, 0], rotate: [0, 180, 0]}\n"
                               "  - {part: crab-pod, at: [0, 0, 100], rotate: [0, -16.1, 0], "
                               "mirror: true, paint: [0.5, 0, 1], group: 2}\n";
    Blueprint ship = read_text(text);
    ship.parts.items[0].at = vec3_of(0.1 + 0.2, -10, -1e-17);
    char *written = blueprint_write(&ship, NULL);
    assert_string_equal(written, text);
    free(written);
    blueprint_free(&ship);
}

static void any_name_survives(void **state) {
    (void)state;
    static const char *const pieces[] = {
        "null", "~",  "'", "\"", "\\", ": ", " #",  "- ",       "[",           "]",
        "{",    "}",  ",", " ",  "🚀",  "é",  "&",   "*",        "!",           "|",
        ">",    "<<", "%", "@",  "?",  ":",  "---", "\xc2\xa0", "\xef\xbf\xbf"};
    Random random = random_stream(6, 1);
    for (int i = 0; i < 2000; i++) {
        Blueprint ship = blueprint_empty();
        for (int count = i % 5; count > 0; count--) {
            size_t used = strlen(ship.name);
            snprintf(ship.name + used, sizeof ship.name - used, "%s",
                     pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        Blueprint copy = round_trip(&ship);
        assert_string_equal(copy.name, ship.name);
        blueprint_free(&copy);
    }
}

static void stock_ships_are_built_again_as_they_were(void **state) {
    (void)state;
    size_t count = 0;
    const ContentItem *ships = content_items(content, "ships", &count);
    for (size_t i = 0; i < count; i++) {
        const Design *stock = content_design(content, ships[i].id, NULL);
        Blueprint ship = blueprint_of_design(stock);
        const Design *built = blueprint_build(content, &ship, &error);
        assert_non_null(built);
        assert_vec3_near(built->mass.center, stock->mass.center, 1e-6);
        assert_int_equal(built->join_count, stock->join_count);
        design_release(built);
        blueprint_free(&ship);
    }
}

static void an_unfinished_ship_is_read_but_not_built(void **state) {
    (void)state;
    Blueprint ship = read_text("parts: [{part: crab-pod}]");
    assert_null(blueprint_build(content, &ship, &error));
    assert_ptr_equal(strstr(error.message, "the ship has no cockpit"), error.message);
    blueprint_free(&ship);
    static const char wrong[] = "parts:\n- {part: crab-pod}\n- {part: crab-pad}";
    assert_false(blueprint_read(content, "ship.yaml", wrong, strlen(wrong), &ship, &error));
    assert_contains(error.message, "ship.yaml:3: unknown part 'crab-pad'");
    assert_int_equal(ship.parts.count, 0);
}

static void two_custom_parts_of_one_id_both_survive(void **state) {
    (void)state;
    Blueprint ship =
        read_text("parts: [{part: slab}]\n"
                  "custom_parts: {slab: {solids: [{box: [1, 1, 1], material: steel}]}}");
    Blueprint other =
        read_text("parts: [{part: slab}]\n"
                  "custom_parts: {slab: {solids: [{box: [1, 1, 2], material: steel}]}}");
    blueprint_add(&ship, other.parts.items[0]);
    Blueprint copy = round_trip(&ship);
    assert_near(copy.parts.items[0].part->mass.mass, other.parts.items[0].part->mass.mass / 2,
                1e-6);
    assert_near(copy.parts.items[1].part->mass.mass, other.parts.items[0].part->mass.mass, 1e-6);
    blueprint_free(&ship);
    blueprint_free(&other);
    blueprint_free(&copy);
}

static void a_mod_s_parts_travel_and_come_home_as_they_were(void **state) {
    (void)state;
    const Design *crab = content_design(content, "crab", NULL);
    Blueprint ship = blueprint_of_design(crab);
    size_t size = 0;
    char *text = blueprint_write_portable(content, &ship, &size);
    Blueprint home = read_text(text);
    for (size_t i = 0; i < crab->part_count; i++) {
        assert_ptr_equal(home.parts.items[i].part, crab->parts[i].part);
    }
    const Design *served = design_parse_ship(content, "crab.yaml", text, size, &error);
    assert_ptr_equal(served->parts[0].part, crab->parts[0].part);
    design_release(served);
    Content *bare = content_load(NULL, &error);
    Blueprint abroad;
    assert_true(blueprint_read(bare, "crab.yaml", text, size, &abroad, &error));
    const Design *built = blueprint_build(bare, &abroad, &error);
    assert_non_null(built);
    assert_int_equal(built->hull_count, crab->hull_count);

    /* Saved again by one who lacks the mod, it is still known to one who has it. */
    char *again = blueprint_write_portable(bare, &abroad, NULL);
    assert_string_equal(again, text);
    design_release(built);
    content_release(bare);
    blueprint_free(&ship);
    blueprint_free(&home);
    blueprint_free(&abroad);
    free(text);
    free(again);
}

static int load(void **state) {
    (void)state;
    content = content_load(&PROVING_PACK, &error);
    return content ? 0 : -1;
}

static int release(void **state) {
    (void)state;
    content_release(content);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_48_square_poses_come_back_exactly),
        cmocka_unit_test(random_poses_come_back_even_near_gimbal_lock),
        cmocka_unit_test(a_file_is_written_as_a_person_would),
        cmocka_unit_test(any_name_survives),
        cmocka_unit_test(stock_ships_are_built_again_as_they_were),
        cmocka_unit_test(an_unfinished_ship_is_read_but_not_built),
        cmocka_unit_test(two_custom_parts_of_one_id_both_survive),
        cmocka_unit_test(a_mod_s_parts_travel_and_come_home_as_they_were),
    };
    return cmocka_run_group_tests(tests, load, release);
}
