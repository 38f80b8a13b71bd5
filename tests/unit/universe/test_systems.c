/* Systems as spaces, their gates, and flying a course. */
#include <stdio.h>
#include <time.h>

#include "voyaging.h"

static int begin(void **state) {
    (void)state;
    begin_in_an_empty_sky(3);
    return 0;
}

/* It does not depend on the order of the forms. */
static double digest_of_scenery(void) {
    StateArray all = engine->all(cosmos, engine->form_state);
    const Form *forms = all.items;
    double sum = 0;
    for (size_t i = 0; i < all.count; i++) {
        bool is_here = presence_system(cosmos, all.entities[i]) == system_of(1)->number;
        sum += forms[i].fixed && is_here
                   ? forms[i].design->radius * vec3_distance(forms[i].position, vec3_of(1, 20, 300))
                   : 0;
    }
    return sum;
}

static void each_gate_lies_toward_its_neighbour_and_nothing_overlaps(void **state) {
    (void)state;
    for (int64_t number = 0; number < system_count(cosmos); number++) {
        presence_open(cosmos, number);
        const System *system = system_at(cosmos, number);
        for (size_t i = 0; i < system->gates.count; i++) {
            const System *to = system_at(cosmos, system->gates.items[i]);
            Entity gate = presence_gate(cosmos, number, to->number);
            Vec3 place = form_of(cosmos, gate)->position;
            assert_near(
                vec3_angle(vec3_of(place.x, 0, place.z), vec3_sub(to->place, system->place)), 0,
                1e-6);
            assert_contains(text_of(gate, "label.text"), to->name);
        }
    }
    cosmos_run(0.5);
    StateArray all = engine->all(cosmos, engine->form_state);
    const Form *forms = all.items;
    for (size_t i = 0; i < all.count; i++) {
        for (size_t j = 0; j < i && forms[i].fixed; j++) {
            double gap = vec3_distance(forms[i].position, forms[j].position) -
                         forms[i].design->radius - forms[j].design->radius;
            assert_true(gap > 0 || !forms[j].fixed ||
                        !share_a_space(cosmos, all.entities[i], all.entities[j]));
        }
    }
}

static void a_system_closes_and_is_the_same_at_the_next_visit(void **state) {
    (void)state;
    launch(1);
    cosmos_run(1);
    double before = digest_of_scenery();
    go_and_return(1);
    assert_near(digest_of_scenery(), before, 1e-3);
    assert_true(world_number(cosmos, cosmos_player(1), "bearings.sky") ==
                (double)system_of(1)->sky);
    cosmos_leave(1);
    cosmos_run(4);
    assert_int_equal(engine->all(cosmos, engine->form_state).count, 0);
    assert_int_equal(engine->all(cosmos, engine->space_state).count, 1);
}

static void ships_that_jump_together_arrive_apart(void **state) {
    (void)state;
    int64_t to = system_of(1)->gates.items[0];
    for (int player = 2; player <= 4; player++) {
        cosmos_join(player);
    }
    for (int player = 1; player <= 3; player++) {
        launch(player);
    }
    for (int player = 1; player <= 3; player++) {
        aim_at_gate(player, to);
        Form *form = engine->write(cosmos, cosmos_ship(player), engine->form_state);
        form->position.y += 30 * (player - 2);
    }
    cosmos_run(5);
    for (int player = 1; player <= 3; player++) {
        assert_int_equal(career_at(cosmos, life(player))->system, to);
        assert_true(hull_share(player) == 1);
        assert_true(vec3_distance(form_of(cosmos, cosmos_ship(player))->position,
                                  form_of(cosmos, cosmos_ship(player % 3 + 1))->position) > 30);
    }
    assert_int_not_equal(system_of(4)->number, to);
}

static void shots_do_not_cross_between_systems(void **state) {
    (void)state;
    cosmos_join(2);
    launch(1);
    launch(2);
    jump(2, system_of(2)->gates.items[0]);
    put(cosmos_ship(2), vec3_of(0, 5000, 0), VEC3_NOSE, 0);
    shoot_at(1, cosmos_ship(2), 100, 1);
    assert_true(world_number(cosmos, cosmos_player(1), "marksmanship.shots") > 5);
    assert_true(shield_charge(cosmos, cosmos_ship(2)) == 1);
}

static void a_touch_of_the_controls_ends_the_journey(void **state) {
    (void)state;
    course_set(cosmos, life(1), NONE, NONE, false);
    assert_contains(cosmos_request(1, "travel", (Invocation){0}), "Set a course");
    int64_t to = system_of(1)->gates.items[0];
    course_set(cosmos, life(1), to, NONE, false);
    cosmos_run(0.1);
    assert_string_equal(cosmos_request(1, "travel", (Invocation){0}), "");
    cosmos_run(2);
    assert_string_equal(cosmos_request(1, "target_gate", (Invocation){0}), "");
    assert_true(entity_equal(targeting_target(cosmos, cosmos_ship(1)),
                             presence_gate(cosmos, system_of(1)->number, to)));
    assert_true(world_number(cosmos, cosmos_player(1), "bearings.is_travelling") == 1);
    world_input(cosmos,
                &(Input){.kind = INPUT_CONTROLS, .player.number = 1, .controls.turn = {0, 1, 0}});
    cosmos_run(0.1);
    world_input(cosmos, &(Input){.kind = INPUT_CONTROLS, .player.number = 1});
    cosmos_run(1);
    assert_true(world_number(cosmos, cosmos_player(1), "bearings.is_travelling") == 0);
    assert_string_equal(text_of(cosmos_ship(1), "autopilot.status"), "");
}

typedef struct {
    int legs, over_a_minute, failures, scrapes;
    double total, longest, slowest_tick;
} Timetable;

static void note_leg(Timetable *table, double seconds) {
    table->legs++;
    table->total += seconds;
    table->over_a_minute += seconds > 60;
    table->longest = fmax(table->longest, seconds);
}

static void fly_to_a_station(uint64_t seed, Timetable *table) {
    size_t count = 0;
    const NearSystem *near = route_neighbours(cosmos, system_of(1)->number, &count);
    const System *goal = system_at(cosmos, near[(seed + 1) % 7].system);
    int64_t station = goal->stations.items[seed % goal->stations.count];
    if (station == career_at(cosmos, life(1))->station) {
        station = goal->stations.items[(seed + 1) % goal->stations.count];
    }
    course_set(cosmos, life(1), goal->number, station, false);
    cosmos_run(0.1);
    assert_string_equal(cosmos_request(1, "travel", (Invocation){0}), "");
    double began = now(cosmos);
    int64_t system = system_of(1)->number;
    while (now(cosmos) < began + 150 && career_at(cosmos, life(1))->station != station) {
        clock_t before = clock();
        cosmos_run(TICK_SECONDS);
        table->slowest_tick =
            fmax(table->slowest_tick, (double)(clock() - before) / CLOCKS_PER_SEC);
        const Career *career = career_at(cosmos, life(1));
        if (career->system != system || career->station == station) {
            note_leg(table, now(cosmos) - began);
            began = now(cosmos);
            system = career->system;
        }
    }
    bool has_arrived = career_at(cosmos, life(1))->station == station;
    table->failures += !has_arrived;
    table->scrapes += has_arrived && hull_share(1) < 1;
}

/* With DRIFTYARD_TRIALS it is the measurement in docs/systems.md, among each system's traffic. */
static void a_laden_ship_flies_its_course_with_no_leg_over_a_minute(void **state) {
    (void)state;
    static const char *const ships[] = {"courier", "freighter", "prospector", "corvette"};
    bool is_measured = testing_trials(0) > 0;
    for (size_t i = 0; i < (is_measured ? COUNT_OF(ships) : 2); i++) {
        Timetable table = {0};
        for (uint64_t seed = 1; seed <= (uint64_t)testing_trials(1); seed++) {
            if (is_measured) {
                cosmos_begin(seed, 32);
                cosmos_pass(10);
                cosmos_join(1);
                cosmos_run((double)(seed * 7 % 40));
            } else {
                begin_in_an_empty_sky(seed);
            }
            refit_as(1, ships[i]);
            freight_load(cosmos, cosmos_ship(1), (Lot){.good = 0, .units = 100000});
            fly_to_a_station(seed, &table);
        }
        print_message(
            "%s: %d legs, mean %.0f s, longest %.0f s, %d over a minute; %d lost, %d hurt; "
            "slowest tick %.1f ms\n",
            ships[i], table.legs, table.total / table.legs, table.longest, table.over_a_minute,
            table.failures, table.scrapes, 1000 * table.slowest_tick);
        assert_true(is_measured || table.failures + table.over_a_minute + table.scrapes == 0);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, cosmos_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_gate_lies_toward_its_neighbour_and_nothing_overlaps),
        TEST(a_system_closes_and_is_the_same_at_the_next_visit),
        TEST(ships_that_jump_together_arrive_apart),
        TEST(shots_do_not_cross_between_systems),
        TEST(a_touch_of_the_controls_ends_the_journey),
        TEST(a_laden_ship_flies_its_course_with_no_leg_over_a_minute),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
