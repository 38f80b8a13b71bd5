/* Courses, and the reports behind the map and the news. */
#include "common/text.h"
#include "cosmos.h"
#include "server/game/universe/chronicle.h"
#include "server/game/universe/course.h"
#include "server/game/universe/politics.h"
#include "server/world/fields.h"
#include "server/world/store.h"

static Entity career;
static int64_t here;

static int begin(void **state) {
    (void)state;
    cosmos_begin(3, 64);
    career = career_of(cosmos, cosmos_join(1));
    here = career_at(cosmos, career)->system;
    return 0;
}

static const char *set_course(double goal, double station, bool is_safest) {
    return cosmos_request(1, "set_course",
                          (Invocation){.amount = goal, .point = {0, station, is_safest}});
}

static double reported(const char *path) {
    return world_number(cosmos, cosmos_player(1), path);
}

static const Record *record_of(const char *state) {
    size_t count = 0;
    Store *const *stores = world_stores(cosmos, &count);
    while (!text_equal((*stores)->state.name, state)) {
        stores++;
    }
    return &(*stores)->state.record;
}

/* A text of a row of a report's `rows`, or "" past their end. */
static const char *row_text(const State *report, size_t row, const char *name) {
    const Field *rows = record_field(record_of(report->name), "rows");
    const void *list = field_value(rows, engine->read(cosmos, cosmos_player(1), report));
    const Field *field = record_field(&rows->item, name);
    return row < list_count(list) ? field_value(field, list_item(rows, list, row)) : "";
}

static int64_t farthest(void) {
    int64_t far = here;
    for (int64_t i = 0; i < system_count(cosmos); i++) {
        far = route_length(cosmos, here, i) > route_length(cosmos, here, far) ? i : far;
    }
    return far;
}

static void move_to(int64_t system, int64_t station) {
    Career *life = engine->write(cosmos, career, &career_state);
    life->system = system;
    life->station = station;
    course_update(cosmos);
}

static void a_course_shortens_and_ends_in_its_dock(void **state) {
    (void)state;
    int64_t goal = farthest();
    int64_t station = system_at(cosmos, goal)->stations.items[0];
    assert_string_equal(set_course((double)goal, (double)station, false), "");
    assert_string_equal(world_text(cosmos, cosmos_player(1), "course.station_name"),
                        station_at(cosmos, station)->name);
    for (int64_t left = route_length(cosmos, here, goal); left > 0; left--) {
        int64_t next = course_next(cosmos, career);
        assert_int_equal(route_length(cosmos, next, goal), left - 1);
        move_to(next, NONE);
    }
    assert_int_equal(course_next(cosmos, career), NONE);
    assert_int_equal(course_station(cosmos, career), station);
    move_to(goal, station);
    assert_near(reported("course.goal"), NONE, 0);
}

static void wild_courses_are_refused_and_change_nothing(void **state) {
    (void)state;
    double goal = (double)farthest();
    set_course(goal, NONE, false);
    const double wild[] = {NAN, INFINITY, -2, 0.5, 64, 1e15};
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        assert_string_equal(set_course(wild[i], NONE, false), "There is no such system.");
        assert_string_equal(cosmos_request(1, "survey", (Invocation){.amount = wild[i]}), "");
    }
    assert_contains(set_course(goal, (double)system_at(cosmos, here)->stations.items[0], false),
                    "no such station");
    assert_near(reported("course.goal"), goal, 0);
    set_course(NONE, NONE, false);
    assert_near(reported("course.goal"), NONE, 0);
}

/* Returns how many of the ways are longer than they might be. */
static int check_ways_among_pirates(uint64_t seed) {
    Random random = random_stream(seed, 1);
    double cheapest[64];
    for (int64_t i = 0; i < 64; i++) {
        Security *security = engine->write(cosmos, system_entity(cosmos, i), &security_state);
        security->pirates = random_below(&random, 3) ? 0 : 4;
        cheapest[i] = i == here ? 0 : INFINITY;
    }
    for (int64_t i = 0; i < (int64_t)64 * 64; i++) {
        const System *system = system_at(cosmos, i % 64);
        for (size_t k = 0; k < system->gates.count; k++) {
            double cost =
                cheapest[system->gates.items[k]] + 1 + course_peril(cosmos, career, i % 64);
            cheapest[i % 64] = fmin(cheapest[i % 64], cost);
        }
    }
    int detours = 0;
    for (int64_t goal = 0; goal < 64; goal++) {
        Way way = course_plan(cosmos, career, goal, true);
        double cost = 0;
        for (size_t i = 0; i < way.count; i++) {
            assert_int_equal(route_length(cosmos, i ? way.items[i - 1] : here, way.items[i]), 1);
            cost += 1 + course_peril(cosmos, career, way.items[i]);
        }
        assert_near(cost, cheapest[goal], 1e-9);
        detours += (int64_t)way.count > route_length(cosmos, here, goal);
    }
    return detours;
}

static void the_safest_way_is_the_cheapest_of_all(void **state) {
    (void)state;
    int detours = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        detours += check_ways_among_pirates(seed);
    }
    assert_true(detours > 0);
}

static void places_are_found_whatever_the_case(void **state) {
    (void)state;
    static const State places = {.name = "places"};
    const char *name = station_at(cosmos, 40)->name;
    Invocation sought = {0};
    text_copy_printable(sought.text, sizeof sought.text, name);
    sought.text[0] += 'a' - 'A';
    cosmos_request(1, "find_place", sought);
    cosmos_run(0.1);
    assert_string_equal(row_text(&places, 0, "name"), name);
}

static void local_news_stays_local_and_great_news_travels(void **state) {
    (void)state;
    static const State news = {.name = "news"};
    chronicle_add(cosmos, (Event){.system = farthest(), .weight = 3}, "Great");
    chronicle_add(cosmos, (Event){.system = here, .weight = 1}, "Near");
    chronicle_add(cosmos, (Event){.system = farthest(), .weight = 1}, "Far");
    cosmos_request(1, "read_news", (Invocation){0});
    cosmos_run(0.1);
    assert_string_equal(row_text(&news, 0, "text"), "Near");
    assert_string_equal(row_text(&news, 1, "text"), "Great");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_course_shortens_and_ends_in_its_dock, begin),
        cmocka_unit_test_setup(wild_courses_are_refused_and_change_nothing, begin),
        cmocka_unit_test_setup(the_safest_way_is_the_cheapest_of_all, begin),
        cmocka_unit_test_setup(places_are_found_whatever_the_case, begin),
        cmocka_unit_test_setup(local_news_stays_local_and_great_news_travels, begin),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
