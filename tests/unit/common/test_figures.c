#include "testing.h"

#include <string.h>

#include "common/content/advice.h"
#include "common/content/blueprint.h"
#include "common/content/content.h"
#include "common/content/warnings.h"
#include "common/random.h"

static Content *content;

static void put(Blueprint *ship, const char *id, Vec3 at, Vec3 nose) {
    Mat3 basis = mat3_from_quat(quat_between(VEC3_NOSE, nose));
    blueprint_add(ship, part_placed(content_part(content, id), basis, at));
}

static Figures reckon(const Blueprint *ship, Holds holds) {
    return figures_of(ship->parts.items, ship->parts.count, holds);
}

/* A cube with four jets on each face, 0.8 m from its middle, less those that push `without`. */
static Blueprint cube_with_jets(const char *cube, Way without) {
    Blueprint ship = blueprint_empty();
    put(&ship, cube, VEC3_ZERO, VEC3_NOSE);
    for (Way way = 0; way < WAY_PITCH_UP; way++) {
        for (Way aside = 0; way != without && aside < WAY_PITCH_UP; aside++) {
            if (way_axis(aside) != way_axis(way)) {
                Vec3 at = vec3_sub(vec3_scale(way_vector(aside), 0.8), way_vector(way));
                put(&ship, "test-jet", at, way_vector(way));
            }
        }
    }
    return ship;
}

/* Frees the ship. */
static Warnings warnings_of(Blueprint ship) {
    Figures figures = reckon(&ship, HOLDS_EMPTY);
    Warnings warnings;
    warnings_find(&figures, &warnings);
    for (size_t i = 1; i < warnings.count; i++) {
        assert_true(warnings.items[i - 1].severity <= warnings.items[i].severity);
    }
    figures_free(&figures);
    blueprint_free(&ship);
    return warnings;
}

static void a_cube_has_the_figures_of_the_closed_forms(void **state) {
    (void)state;
    Blueprint ship = cube_with_jets("test-crate", WAYS);
    for (Holds holds = HOLDS_EMPTY; holds <= HOLDS_FULL; holds++) {
        Figures figures = reckon(&ship, holds);
        double cube = holds == HOLDS_FULL ? 3200 : 800;
        double jets = 24 * 0.8;
        double push = 40000 / (cube + jets);
        double moment = cube * 4 / 6 + jets * (0.04 / 6 + (1.1 * 1.1 + 0.8 * 0.8) * 2 / 3);
        for (Way way = 0; way < WAYS; way++) {
            assert_near(figures.ways[way].clean, way_turns(way) ? 32000 / moment : push, 1e-6);
            assert_true(figures_is_clean(&figures, way));
        }
        assert_near(figures.top_speed, sqrt(2000 * push), 1e-6);
        assert_near(figures.braking_distance, 5000 / push, 1e-6);
        assert_near(figures.hold, 2400, 0);
        assert_near(figures.cost,
                    ship.parts.items[0].part->price + 24 * ship.parts.items[1].part->price, 1e-6);
        figures_free(&figures);
    }
    assert_int_equal(warnings_of(ship).count, 0);
}

static void an_engine_off_the_line_is_held_back(void **state) {
    (void)state;
    /* The jets hold 24 kN m, and the engine at full throttle gives 40. */
    Blueprint ship = blueprint_empty();
    put(&ship, "test-block", VEC3_ZERO, VEC3_NOSE);
    put(&ship, "test-engine", vec3_of(0, -0.4, 1), VEC3_NOSE);
    put(&ship, "test-jet", vec3_of(0, 1, -1.2), vec3_of(0, -1, 0));
    put(&ship, "test-jet", vec3_of(0, -1, 1.2), VEC3_UP);
    Figures figures = reckon(&ship, HOLDS_EMPTY);
    assert_vec3_near(figures.drive.offset, vec3_of(0, -0.4, 0), 1e-3);
    assert_vec3_near(figures.drive.nozzle, vec3_of(0, -0.4, 1.2), 1e-9);
    assert_near(figures.drive.throttle, 10000 * 2.4 / (100000 * 0.4), 0.002);
    figures_free(&figures);
    Warnings warnings = warnings_of(ship);
    size_t held = 0;
    while (warnings.items[held].severity == SEVERITY_FAULT) {
        held++;
    }
    assert_string_equal(warnings.items[held].text,
                        "The main engine is held to 60% to fly straight: thrust passes 0.40 m "
                        "below the centre of mass");
}

static void what_is_missing_is_named(void **state) {
    (void)state;
    assert_string_equal(warnings_of(cube_with_jets("test-block", WAY_BACK)).items[0].text,
                        "Cannot brake");
    assert_string_equal(warnings_of(cube_with_jets("test-block", WAY_UP)).items[0].text,
                        "Cannot slide up");
    Blueprint ship = cube_with_jets("test-block", WAYS);
    for (size_t i = ship.parts.count; i-- > 1;) {
        const PlacedPart *jet = &ship.parts.items[i];
        if (vec3_cross(jet->at, mat3_apply(&jet->basis, VEC3_NOSE)).z > 0.1) {
            blueprint_remove(&ship, i);
        }
    }
    assert_string_equal(warnings_of(ship).items[0].text, "Cannot roll left");
}

static void an_exhaust_that_is_buried_is_noted(void **state) {
    (void)state;
    /* The blocks are 2 m, and the side jets' nozzles are 1.2 m out. */
    for (int is_near = 0; is_near <= 1; is_near++) {
        Blueprint ship = cube_with_jets("test-crate", WAYS);
        put(&ship, "test-block", vec3_of(is_near ? 2.4 : 2.5, 0, 0), VEC3_UP);
        Warnings warnings = warnings_of(ship);
        int found = 0;
        for (const Warning *each = warnings.items; each < warnings.items + warnings.count; each++) {
            found +=
                strstr(each->text, "test-jet is buried in test-block") && each->way == WAY_LEFT;
        }
        assert_int_equal(found, is_near);
    }
}

static void unfinished_and_overfull_ships_have_figures(void **state) {
    (void)state;
    Blueprint ship = blueprint_empty();
    Figures figures = reckon(&ship, HOLDS_FULL);
    assert_false(advice_of(&figures).is_found);
    assert_int_equal(warnings_of(blueprint_empty()).count, 0);
    put(&ship, "test-block", VEC3_ZERO, VEC3_NOSE);
    assert_contains(warnings_of(blueprint_copy(&ship)).items[0].text, "Cannot move");
    put(&ship, "test-engine", vec3_of(0.5, 0, 9), VEC3_NOSE);
    assert_contains(warnings_of(blueprint_copy(&ship)).items[0].text,
                    "without spinning: thrust passes 0.50 m right of");
    for (int i = 0; i < MAX_THRUSTERS + 2; i++) {
        put(&ship, "test-jet", vec3_of(i, 0, 0), VEC3_UP);
    }
    figures = reckon(&ship, HOLDS_EMPTY);
    assert_false(advice_of(&figures).is_found);
    figures_free(&figures);
    assert_contains(warnings_of(ship).items[0].text, "3 over the limit");
}

/* Blocks that wander from the origin on a grid of 2 m. */
static Blueprint random_hull(Random *random) {
    Blueprint ship = blueprint_empty();
    Vec3 at = VEC3_ZERO;
    for (uint32_t left = 1 + random_below(random, 4); left > 0; left--) {
        put(&ship, "test-block", at, VEC3_NOSE);
        at = vec3_add_scaled(at, vec3_axis((int)random_below(random, 3)), 2);
    }
    return ship;
}

static void follow(Blueprint *ship, Advice advice) {
    assert_true(advice.is_found);
    put(ship, "test-jet", advice.thruster.at, vec3_unit(advice.thruster.force));
}

static size_t count_clean_ways(const Figures *figures) {
    size_t count = 0;
    for (Way way = 0; way < WAYS; way++) {
        count += figures->ways[way].clean > 0.1 * figures_yardstick(way);
    }
    return count;
}

static void following_the_advice_makes_a_bare_hull_fly(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_stream(seed, 1);
        Blueprint ship = random_hull(&random);
        if (seed % 2) {
            put(&ship, "test-wedge", vec3_of(0, 0, -2), VEC3_NOSE);
        }
        if (seed % 3 == 0) {
            put(&ship, "test-engine", vec3_of(0.3, -1.2, 1), VEC3_NOSE);
        }
        Figures figures = reckon(&ship, HOLDS_EMPTY);
        int added = 0;
        for (; count_clean_ways(&figures) < WAYS; added++) {
            assert_true(added < 12);
            follow(&ship, advice_of(&figures));
            figures_free(&figures);
            figures = reckon(&ship, HOLDS_EMPTY);
        }
        figures_free(&figures);
        blueprint_free(&ship);
    }
}

/* Whether a line from the point meets no block. */
static bool is_open(const Blueprint *ship, size_t blocks, Vec3 point, Vec3 outward) {
    for (size_t i = 0; i < blocks; i++) {
        Vec3 to = vec3_sub(ship->parts.items[i].at, point);
        Vec3 aside = vec3_cross(to, outward);
        if (vec3_dot(to, outward) > 0 &&
            fmax(fabs(aside.x), fmax(fabs(aside.y), fabs(aside.z))) < 1) {
            return false;
        }
    }
    return true;
}

static double best_gain_on_a_grid(const Blueprint *ship, size_t blocks, const Figures *figures,
                                  double newtons) {
    double best = 0;
    for (size_t spot = 0; spot < blocks * 6 * 9; spot++) {
        Way side = (Way)(spot / 9 % 6);
        Vec3 at = vec3_add(ship->parts.items[spot / 54].at, way_vector(side));
        at = vec3_add_scaled(at, vec3_axis((way_axis(side) + 1) % 3), 0.7 * ((int)spot % 3 - 1));
        at =
            vec3_add_scaled(at, vec3_axis((way_axis(side) + 2) % 3), 0.7 * ((int)spot / 3 % 3 - 1));
        if (is_open(ship, blocks, at, way_vector(side))) {
            Thruster thruster = {at, vec3_scale(way_vector(side), -newtons)};
            best = fmax(best, advice_gain(figures, thruster));
        }
    }
    return best;
}

static void the_advice_is_on_the_surface_and_as_good_as_brute_force(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_stream(seed, 2);
        Blueprint ship = random_hull(&random);
        size_t blocks = ship.parts.count;
        for (uint64_t i = 0; i < seed; i++) {
            put(&ship, "test-jet", vec3_scale(random_direction(&random), 0.7),
                way_vector((Way)random_below(&random, 6)));
        }
        Figures figures = reckon(&ship, HOLDS_EMPTY);
        Advice advice = advice_of(&figures);
        Vec3 outward = vec3_scale(vec3_unit(advice.thruster.force), -1);
        assert_true(is_open(&ship, blocks, advice.thruster.at, outward));
        assert_false(
            is_open(&ship, blocks, vec3_add_scaled(advice.thruster.at, outward, -1.001), outward));
        assert_true(
            is_open(&ship, blocks, vec3_add_scaled(advice.thruster.at, outward, -0.999), outward));
        double best =
            best_gain_on_a_grid(&ship, blocks, &figures, vec3_length(advice.thruster.force));
        assert_true(advice.gain > 0.8 * best);
        figures_free(&figures);
        blueprint_free(&ship);
    }
}

static void the_advice_mends_what_is_missing(void **state) {
    (void)state;
    for (Way way = 0; way < WAY_PITCH_UP; way++) {
        Blueprint ship = cube_with_jets("test-block", way);
        Figures figures = reckon(&ship, HOLDS_EMPTY);
        Advice advice = advice_of(&figures);
        assert_int_equal(advice.helps, way);
        follow(&ship, advice);
        figures_free(&figures);
        figures = reckon(&ship, HOLDS_EMPTY);
        assert_near(figures.ways[way].clean, 10000 / figures.body.mass.mass, 1e-6);
        figures_free(&figures);
        blueprint_free(&ship);
    }
}

int main(void) {
    Error error;
    content = content_load(&(Words){{"data/figures-pack"}, 1}, &error);
    if (!content) {
        print_error("%s\n", error.message);
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cube_has_the_figures_of_the_closed_forms),
        cmocka_unit_test(an_engine_off_the_line_is_held_back),
        cmocka_unit_test(what_is_missing_is_named),
        cmocka_unit_test(an_exhaust_that_is_buried_is_noted),
        cmocka_unit_test(unfinished_and_overfull_ships_have_figures),
        cmocka_unit_test(following_the_advice_makes_a_bare_hull_fly),
        cmocka_unit_test(the_advice_is_on_the_surface_and_as_good_as_brute_force),
        cmocka_unit_test(the_advice_mends_what_is_missing),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    content_release(content);
    return failures;
}
