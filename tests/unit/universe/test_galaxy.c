/* The generator and routes, against brute force. */
#include <string.h>

#include "cosmos.h"
#include "server/game/universe/economy.h"
#include "server/game/universe/spiral.h"

enum { FAR = 10000 };

static double side_of(Vec3 from, Vec3 to, Vec3 point) {
    return vec3_cross(vec3_sub(to, from), vec3_sub(point, from)).y;
}

static bool cross(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

static size_t count_reachable(const Site *sites, size_t from, bool *seen) {
    size_t count = 1;
    seen[from] = true;
    for (size_t i = 0; i < sites[from].gates.count; i++) {
        size_t to = (size_t)sites[from].gates.items[i];
        count += seen[to] ? 0 : count_reachable(sites, to, seen);
    }
    return count;
}

static void expect_no_crossing(const Site *sites, size_t count, Vec3 from, Vec3 to) {
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < sites[i].gates.count; k++) {
            if (cross(from, to, sites[i].place, sites[sites[i].gates.items[k]].place)) {
                fail_msg("two gates cross");
            }
        }
    }
}

static void every_star_is_reachable_and_no_gates_cross(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = random_stream(seed, 0);
        size_t count = seed % 6 ? MIN_SYSTEMS + seed : 256;
        Site *sites = spiral_lay_out(&random, count);
        bool seen[256] = {false};
        assert_int_equal(count_reachable(sites, 0, seen), count);
        for (size_t i = 0; i < count; i++) {
            assert_in_range(sites[i].gates.count, 1, MAX_GATES);
            for (size_t k = 0; k < sites[i].gates.count; k++) {
                expect_no_crossing(sites, i, sites[i].place, sites[sites[i].gates.items[k]].place);
            }
        }
        free(sites);
    }
}

static void places_have_names_of_their_own(void **state) {
    (void)state;
    cosmos_begin(7, 256);
    assert_int_equal(system_count(cosmos), 256);
    for (int64_t i = 0; i < 256; i++) {
        const System *system = system_at(cosmos, i);
        assert_null(strpbrk(system->name, "0123456789"));
        assert_true(system->star[0] && system->planets.count >= 3 && system->stations.count >= 1);
        for (int64_t k = 0; k < i; k++) {
            assert_string_not_equal(system->name, system_at(cosmos, k)->name);
        }
    }
    for (int64_t i = 0; i < station_count(cosmos); i++) {
        for (int64_t k = 0; k < i; k++) {
            assert_string_not_equal(station_at(cosmos, i)->name, station_at(cosmos, k)->name);
        }
    }
}

static bool holds(int64_t number, int64_t good) {
    const System *system = system_at(cosmos, number);
    for (size_t i = 0; i < system->deposits.count; i++) {
        if (system->deposits.items[i].good == good) {
            return true;
        }
    }
    return false;
}

static void deposits_lie_in_regions(void **state) {
    (void)state;
    cosmos_begin(2, 256);
    int64_t ore = good_named(cosmos, "ore");
    double neighbours[2] = {0};
    double with_ore[2] = {0};
    for (int64_t i = 0; i < 256; i++) {
        for (size_t k = 0; k < system_at(cosmos, i)->gates.count; k++) {
            neighbours[holds(i, ore)]++;
            with_ore[holds(i, ore)] += holds(system_at(cosmos, i)->gates.items[k], ore);
        }
    }
    assert_true(with_ore[true] / neighbours[true] > 1.5 * with_ore[false] / neighbours[false]);
}

/* Relaxes every gate until nothing changes. */
static void measure_from(int64_t start, int *distances) {
    int64_t count = system_count(cosmos);
    for (int64_t i = 0; i < count; i++) {
        distances[i] = i == start ? 0 : FAR;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int64_t i = 0; i < count; i++) {
            const System *system = system_at(cosmos, i);
            for (size_t k = 0; k < system->gates.count; k++) {
                int through = distances[system->gates.items[k]] + 1;
                changed |= through < distances[i];
                distances[i] = through < distances[i] ? through : distances[i];
            }
        }
    }
}

static int64_t first_gate_nearer(int64_t from, const int *distances) {
    const System *system = system_at(cosmos, from);
    for (size_t k = 0; k < system->gates.count; k++) {
        if (distances[system->gates.items[k]] < distances[from]) {
            return system->gates.items[k];
        }
    }
    return NONE;
}

/* With more systems than a signpost can remember, and goals that compete for the same places. */
static void routes_are_the_shortest_whatever_is_remembered(void **state) {
    (void)state;
    enum { COUNT = 600 };
    cosmos_begin(4, COUNT);
    int distances[COUNT] = {0};
    for (int64_t turn = 0; turn < 40; turn++) {
        int64_t goal = (turn * 128 + turn / 10) % 640 % COUNT;
        measure_from(goal, distances);
        for (int64_t from = 0; from < COUNT; from++) {
            assert_int_equal(route_length(cosmos, from, goal), distances[from]);
            assert_int_equal(route_next(cosmos, from, goal), first_gate_nearer(from, distances));
        }
        size_t count = 0;
        const NearSystem *near = route_neighbours(cosmos, goal, &count);
        assert_int_equal(count, MAX_NEIGHBOURS);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(near[i].gates, distances[near[i].system]);
            distances[near[i].system] = FAR;
        }
        for (int64_t other = 0; other < COUNT; other++) {
            assert_true(distances[other] >= near[count - 1].gates);
        }
    }
}

static void looking_outward_meets_each_system_once_and_in_order(void **state) {
    (void)state;
    enum { COUNT = 100 };
    cosmos_begin(4, COUNT);
    int distances[COUNT] = {0};
    for (int64_t centre = 0; centre < COUNT; centre += 9) {
        measure_from(centre, distances);
        for (int64_t other = 0; other < COUNT; other++) {
            assert_int_equal(route_is_within(cosmos, centre, other, centre % 7),
                             distances[other] <= centre % 7);
        }
        int64_t gates = 0;
        for (size_t rank = 0; rank < COUNT; rank++) {
            NearSystem near = route_outward(cosmos, centre, rank);
            assert_int_equal(near.gates, distances[near.system]);
            assert_in_range(near.gates, gates, gates + 1);
            assert_int_equal(route_gates_from(cosmos, centre, near.system), near.gates);
            assert_int_equal(route_gates_from(cosmos, near.system, centre), near.gates);
            gates = near.gates;
            distances[near.system] = FAR;
        }
        assert_int_equal(route_outward(cosmos, centre, COUNT).system, NONE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_star_is_reachable_and_no_gates_cross),
        cmocka_unit_test(places_have_names_of_their_own),
        cmocka_unit_test(deposits_lie_in_regions),
        cmocka_unit_test(routes_are_the_shortest_whatever_is_remembered),
        cmocka_unit_test(looking_outward_meets_each_system_once_and_in_order),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
