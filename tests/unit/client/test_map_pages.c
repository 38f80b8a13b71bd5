/* The Map and News pages, over a galaxy of three systems in a row. */
#include <string.h>

#include "rig.h"
#include "testing.h"

static ReplicaEntity rows[3];

static void add_system(int number, const char *name, const double *gates, size_t gate_count) {
    static double places[3][3];
    places[number][0] = 8.0 * number;
    places[number][2] = number % 2;
    ReplicaEntity *system = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
    fake_field(system, "system.number")->number = number;
    fake_field(system, "system.name")->text = name;
    fake_field(system, "system.place")->numbers = places[number];
    fake_field(system, "system.gates")->numbers = gates;
    fake_field(system, "system.gates")->count = gate_count;
}

static void report(const char *field, const ReplicaEntity *first, size_t count) {
    fake_field(rig.replica.player, field)->rows = first;
    fake_field(rig.replica.player, field)->count = count;
}

static void open_page(const char *name) {
    static const double middle[] = {1};
    static const double ends[] = {0, 2};
    rig_start_flying();
    memset(rows, 0, sizeof rows);
    add_system(0, "Aldera", middle, 1);
    add_system(1, "Brenn", ends, 2);
    add_system(2, "Corvus", middle, 1);
    fake_field(rig.replica.player, "status.system")->number = 0;
    fake_field(rig.replica.player, "status.station")->number = 0;
    rig_wait(0.2);
    rig_click(name);
    rig_wait(0.2);
}

static void a_search_leads_to_a_course_that_is_flown(void **state) {
    (void)state;
    open_page("Map");
    assert_non_null(rig_label("Brenn"));
    rig_type("corv");
    assert_non_null(strstr(rig.requests, "find_place"));
    assert_string_equal(rig.request_text, "corv");

    fake_field(&rows[0], "name")->text = "Corvus";
    fake_field(&rows[0], "system")->number = 2;
    fake_field(rig.replica.player, "places.sought")->text = "corv";
    report("places.rows", rows, 1);
    rig_gesture(GESTURE_ACCEPT);
    rig_wait(0.2);
    rig_click("Set course");
    assert_non_null(strstr(rig.requests, "set_course"));
    assert_true(rig.asked.amount == 2);
    assert_null(strstr(rig.requests, "travel"));
}

static void a_search_that_finds_nothing_says_so(void **state) {
    (void)state;
    open_page("Map");
    rig_type("zz");
    assert_null(rig_label("No system or station"));
    fake_field(rig.replica.player, "places.sought")->text = "zz";
    rig_frame();
    assert_non_null(rig_label("No system or station"));
    rig_gesture(GESTURE_BACK);
    assert_screen("career");
}

static void news_shows_its_own_causes_and_leads_to_its_place(void **state) {
    (void)state;
    open_page("News");
    fake_field(&rows[0], "id")->number = 9;
    fake_field(&rows[0], "system")->number = 2;
    fake_field(&rows[0], "text")->text = "Corvus has fallen.";
    fake_field(&rows[1], "of")->number = 9;
    fake_field(&rows[1], "text")->text = "A siege began.";
    fake_field(&rows[2], "of")->number = 8;
    fake_field(&rows[2], "text")->text = "A hauler was lost.";
    report("news.rows", rows, 1);
    report("news.causes", rows + 1, 2);
    rig_wait(0.2);
    assert_non_null(rig_label("A siege began."));
    assert_null(rig_label("A hauler was lost."));

    rig_click("Show on the map");
    rig_wait(0.2);
    assert_non_null(strstr(rig.requests, "survey"));
    assert_true(rig.asked.amount == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_search_leads_to_a_course_that_is_flown),
        RIG_TEST(a_search_that_finds_nothing_says_so),
        RIG_TEST(news_shows_its_own_causes_and_leads_to_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
