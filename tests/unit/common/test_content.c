#include "testing.h"

#include <stdio.h>

#include "common/content/content.h"
#include "common/memory.h"
#include "common/platform.h"
#include "common/random.h"
#include "hull_checks.h"

static const Words PROVING_PACK = {{"data/proving-pack"}, 1};

static int load(void **state) {
    Error error;
    *state = content_load(&PROVING_PACK, &error);
    if (!*state) {
        print_error("%s\n", error.message);
    }
    return *state ? 0 : -1;
}

static int release(void **state) {
    content_release(*state);
    return 0;
}

static void for_each_design(const Content *content, void (*check)(const Design *design)) {
    const char *const folders[] = {"ships", "structures"};
    for (size_t folder = 0; folder < COUNT_OF(folders); folder++) {
        size_t count = 0;
        const ContentItem *items = content_items(content, folders[folder], &count);
        assert_true(count >= 5);
        for (size_t i = 0; i < count; i++) {
            check(content_design(content, items[i].id, NULL));
        }
    }
}

static void check_round_trip(const Design *design) {
    Error error;
    const Design *copy = design_from_text(design->text, design->text_size, &error);
    assert_non_null(copy);
    assert_string_equal(copy->text, design->text);
    assert_string_equal(copy->name, design->name);
    assert_true(copy->hash == design->hash && copy->is_ship == design->is_ship);
    assert_memory_equal(&copy->mass, &design->mass, sizeof design->mass);
    assert_memory_equal(&copy->thrust.authority, &design->thrust.authority, sizeof(Authority));
    assert_int_equal(copy->hull_count, design->hull_count);
    for (size_t i = 0; i < design->hull_count; i++) {
        const Hull *hull = &design->hulls[i].hull;
        assert_memory_equal(copy->hulls[i].hull.points, hull->points,
                            hull->point_count * sizeof(Vec3));
    }
    design_release(copy);
}

static void text_gives_back_the_same_design(void **state) {
    for_each_design(*state, check_round_trip);
}

static void check_hulls(const Design *design) {
    for (size_t i = 0; i < design->hull_count; i++) {
        assert_sound_hull(&design->hulls[i].hull);
    }
    for (size_t index = 0; index < design->part_count; index++) {
        const Part *part = design->parts[index].part;
        for (size_t i = 0; i < part->model_count; i++) {
            assert_sound_hull(&part->model[i].hull);
        }
    }
}

static void every_hull_is_sound(void **state) {
    for_each_design(*state, check_hulls);
}

static void damaged_text_is_refused_or_gives_a_finite_design(void **state) {
    const Design *design = content_design(*state, "crab", NULL);
    Random random = random_stream(1, 0);
    int accepted = 0;
    for (int i = 0; i < 1500; i++) {
        static const char bytes[] = "0123456789e-.,:[]{}*&' \n\xff";
        char *text = memory_copy(design->text, design->text_size);
        for (int change = 0; change <= i % 3; change++) {
            char byte = bytes[random_below(&random, sizeof bytes)];
            text[random_below(&random, design->text_size)] = byte;
        }
        Error error;
        const Design *damaged = design_from_text(text, design->text_size, &error);
        if (damaged) {
            accepted++;
            assert_true(mat3_determinant(&damaged->inverse_inertia) > 0);
            assert_true(isfinite(damaged->radius + damaged->thrust.authority.negative.force.z));
        } else {
            assert_contains(error.message, "design:");
        }
        design_release(damaged);
        free(text);
    }
    assert_in_range(accepted, 20, 1000);
}

/* A structure of one part, which may use the material `m`, of density 1. */
static const Design *design_of_part_file(const char *part) {
    char text[1024];
    int size = snprintf(text, sizeof text,
                        "{format: 1, id: a, ship: false, materials: {m: {density: 1}},"
                        " design: {parts: [{part: p}]}, parts: {p: {%s}}}",
                        part);
    Error error;
    const Design *design = design_from_text(text, size, &error);
    if (!design) {
        fail_msg("%s", error.message);
    }
    return design;
}

static void keys_of_a_later_release_are_passed_over_and_kept(void **state) {
    (void)state;
    const Design *design = design_of_part_file(
        "cloak: {watts: 5}, solids: [{box: [1, 2, 3], material: m, bevel_of_tomorrow: 1}]");
    assert_near(design->mass.mass, 6, 1e-12);
    assert_contains(design->text, "cloak");
    check_round_trip(design);
    design_release(design);
}

static void copies_are_repeated_then_turned_then_twinned(void **state) {
    (void)state;
    const Design *design =
        design_of_part_file("solids: [{box: [1, 1, 1], material: m, at: [2, 0, 1],"
                            " repeat: {count: 2, step: [1, 0, 0]}, around: 4,"
                            " twin: z}]");
    assert_near(design->mass.mass, 16, 1e-12);
    assert_near(design->mass.inertia.row[2].z, 16 / 6.0 + 8 * 4 + 8 * 9, 1e-10);
    assert_vec3_near(design->hulls[15].hull.center, vec3_of(0, -3, -1), 1e-12);
    design_release(design);
}

static void each_list_of_shapes_has_its_own_job(void **state) {
    (void)state;
    const Design *design = design_of_part_file(
        "solids: [{box: [1, 1, 1], material: m}], collision: [{box: [2, 2, 2]}],"
        " model: [{box: [4, 4, 4], color: '#ff0033'}], dampener: {drag: 1e9}");
    assert_near(design->mass.mass, 1, 1e-12);
    assert_near(design->hulls[0].hull.radius, sqrt(3), 1e-12);
    assert_near(design->radius, 2 * sqrt(3), 1e-12);
    assert_near(design->dampener.drag, 20, 1e-9);
    const Finish *finish = &design->parts[0].part->model[0].finish;
    assert_vec3_near(finish->color, vec3_of(1, 0, 0.2), 1e-12);
    assert_false(finish->painted);
    design_release(design);
}

static bool ray_hits(const Hull *hull, Vec3 from, Vec3 direction, double reach) {
    double enter = 0;
    double leave = reach;
    for (size_t i = 0; i < hull->face_count; i++) {
        double height = vec3_dot(hull->faces[i].normal, from) - hull->faces[i].offset;
        double climb = vec3_dot(hull->faces[i].normal, direction);
        if (climb < 0) {
            enter = fmax(enter, -height / climb);
        } else if (climb > 0) {
            leave = fmin(leave, -height / climb);
        } else if (height > 0) {
            return false;
        }
    }
    return enter < leave;
}

static void assert_clear_of_model(const Design *design, Vec3 from, Vec3 direction, double reach) {
    for (size_t index = 0; index < design->part_count; index++) {
        const PlacedPart *placed = &design->parts[index];
        Mat3 back = mat3_transpose(&placed->basis);
        Vec3 along = mat3_apply(&back, direction);
        Vec3 start = vec3_add_scaled(mat3_apply(&back, vec3_sub(from, placed->at)), along, 0.01);
        for (size_t i = 0; i < placed->part->model_count; i++) {
            if (ray_hits(&placed->part->model[i].hull, start, along, reach)) {
                fail_msg("%s: %s is in the way of %.2f %.2f %.2f", design->id, placed->part->id,
                         from.x, from.y, from.z);
            }
        }
    }
}

static void stock_ships_fly_differently_and_fire_into_free_space(void **state) {
    const struct {
        const char *id;
        double forward, sideways, pitch;
        size_t guns;
        double plume_room; /* metres */
    } ships[] = {
        {"interceptor", 38, 20, 7, 2, INFINITY}, {"gunship", 32, 23, 1.7, 4, INFINITY},
        {"freighter", 14, 7, 0.5, 3, INFINITY},  {"courier", 27, 16, 6.5, 2, INFINITY},
        {"prospector", 40, 18, 5.5, 3, 3},       {"corvette", 36, 15, 3.2, 7, INFINITY},
    };
    for (size_t index = 0; index < COUNT_OF(ships); index++) {
        const Design *ship = content_design(*state, ships[index].id, NULL);
        const Authority *authority = &ship->thrust.authority;
        assert_near(authority->negative.force.z / ship->mass.mass / ships[index].forward, 1, 0.1);
        assert_near(authority->positive.force.x / ship->mass.mass / ships[index].sideways, 1, 0.1);
        assert_near(authority->positive.torque.x / ship->mass.inertia.row[0].x / ships[index].pitch,
                    1, 0.1);
        assert_int_equal(ship->gun_count, ships[index].guns);
        assert_true(ship->part_count >= 15 && ship->thrust.count <= 32);
        for (size_t i = 0; i < ship->thrust.count; i++) {
            Vec3 exhaust = vec3_unit(vec3_scale(ship->thrusters[i].force, -1));
            assert_clear_of_model(ship, ship->thrusters[i].at, exhaust, ships[index].plume_room);
        }
        for (size_t i = 0; i < ship->gun_count; i++) {
            assert_clear_of_model(ship, ship->guns[i].at, ship->guns[i].direction, INFINITY);
        }
    }
}

static void a_design_outlives_its_content(void **state) {
    Error error;
    Content *base = content_load(NULL, &error);
    assert_true(content_hash(base) != content_hash(*state));
    assert_null(design_open_ship(base, "station", &error));
    const Design *ship = design_open_ship(base, "gunship", &error);
    content_release(base);
    check_hulls(ship);
    assert_true(ship->hash == content_design(*state, "gunship", NULL)->hash);
    design_release(ship);
}

static void hash_on_thread(void *hash) {
    Error error;
    Content *content = content_load(&PROVING_PACK, &error);
    *(uint64_t *)hash = content ? content_hash(content) : 0;
    content_release(content);
}

static void two_threads_load_at_once(void **state) {
    uint64_t hashes[2] = {0};
    Thread *thread = thread_start(hash_on_thread, &hashes[0]);
    hash_on_thread(&hashes[1]);
    thread_join(thread);
    assert_true(hashes[0] == content_hash(*state) && hashes[1] == hashes[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_gives_back_the_same_design),
        cmocka_unit_test(every_hull_is_sound),
        cmocka_unit_test(damaged_text_is_refused_or_gives_a_finite_design),
        cmocka_unit_test(keys_of_a_later_release_are_passed_over_and_kept),
        cmocka_unit_test(copies_are_repeated_then_turned_then_twinned),
        cmocka_unit_test(each_list_of_shapes_has_its_own_job),
        cmocka_unit_test(stock_ships_fly_differently_and_fire_into_free_space),
        cmocka_unit_test(a_design_outlives_its_content),
        cmocka_unit_test(two_threads_load_at_once),
    };
    return cmocka_run_group_tests(tests, load, release);
}
