/* Beginning, finding, hosting and deleting the single player's careers. */
#include <string.h>

#include "client/app/careers.h"
#include "common/platform_files.h"
#include "rig.h"
#include "testing.h"

static const char *folder_of(const char *name) {
    static char folder[PATH_SIZE];
    career_folder(&(Services){.data_folder = rig_data_folder()}, name, folder);
    return folder;
}

/* The rig takes the longest name for the last to be played. */
static void make_career(const char *name) {
    assert_true(platform_make_folder(folder_of(name), &(Error){{0}}));
}

static void continue_is_there_only_with_a_career_and_opens_the_latest(void **state) {
    rig_start((Launch){0});
    assert_null(rig_label("Continue"));
    rig_stop(state);
    make_career("Old");
    make_career("The latest");
    rig_start((Launch){0});
    assert_non_null(rig_label("Day 41  ·  1,234,567 credits"));
    rig_gesture(GESTURE_ACCEPT);
    rig_wait(0.1);
    assert_string_equal(rig.visit.scenario, "universe");
    assert_string_equal(rig.save_folder, folder_of("The latest"));
}

static void any_name_has_a_folder_of_its_own_and_is_listed_as_typed(void **state) {
    (void)state;
    const char *const names[] = {"..", "../../x", "a/b",       "a%2Fb",
                                 ".",  "Ærø 星",  "'; DROP--", "%s%n"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        make_career(names[i]);
    }
    rig_start((Launch){0});
    Careers careers = careers_list(&rig.app->services);
    assert_int_equal(careers.count, COUNT_OF(names));
    free(careers.items);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        SavedCareer found;
        assert_true(career_find(&rig.app->services, names[i], &found));
        assert_string_equal(found.name, names[i]);
    }
}

static void a_new_career_takes_no_others_name_and_only_a_number_for_a_seed(void **state) {
    (void)state;
    make_career("Vagrant");
    rig_start((Launch){0});
    rig_click("Career");
    rig_click("New career");
    rig_type(" vagrant ");
    rig_click("Begin");
    assert_non_null(rig_label("already have a career of that name"));
    rig_click("vagrant");
    rig_type("2");
    rig_click("Random");
    rig_type("-4");
    rig_click("Begin");
    assert_non_null(rig_label("A seed is a whole number"));
    assert_false(rig.is_open);
}

static void a_new_career_gets_a_free_name_and_the_seed(void **state) {
    (void)state;
    make_career("Career 1");
    rig_start((Launch){0});
    rig_click("Career");
    rig_click("New career");
    rig_click("Random");
    rig_type("42");
    rig_click("Begin");
    rig_wait(0.1);
    assert_non_null(rig_label("Making a galaxy"));
    assert_string_equal(rig.save_folder, folder_of("Career 2"));
    assert_true(rig.visit.has_seed && rig.visit.seed == 42);
}

static void a_first_career_needs_no_list(void **state) {
    (void)state;
    rig_start((Launch){0});
    rig_click("Career");
    assert_screen("new career");
}

static void deleting_asks_first(void **state) {
    (void)state;
    make_career("Vagrant");
    rig_start((Launch){0});
    rig_click("Career");
    rig_click("Vagrant");
    rig_click("Delete");
    rig_gesture(GESTURE_ACCEPT);
    assert_false(platform_is_absent(folder_of("Vagrant")));
    rig_click("Delete");
    rig_click("Delete it");
    rig_wait(0.1);
    assert_screen("careers");
    assert_true(platform_is_absent(folder_of("Vagrant")));
    assert_null(rig_label("Vagrant"));
    rig_click("Back");
    assert_null(rig_label("Continue"));
}

static void a_career_can_be_hosted(void **state) {
    (void)state;
    make_career("Vagrant");
    rig_start((Launch){0});
    rig_click("Career");
    rig_click("Vagrant");
    rig_click("Host for friends");
    rig_click("Start");
    rig_wait(0.1);
    assert_string_equal(rig.visit.bind, "0.0.0.0:27815");
    assert_string_equal(rig.save_folder, folder_of("Vagrant"));
}

static void a_damaged_save_offers_its_backup(void **state) {
    (void)state;
    make_career("Vagrant");
    rig_start((Launch){.career = "VAGRANT"});
    assert_false(rig.visit.restores_backup);
    SaveGlance backup = {.has_begun = true, .day = 40, .credits = 1005};
    rig.link = (Link){.status = SESSION_ENDED, .end_reason = "Damaged.", .backup = &backup};
    rig_wait(0.1);
    assert_non_null(rig_label("Day 40  ·  1,005 credits"));
    rig_click("Go on from the backup");
    rig_wait(0.1);
    assert_true(rig.visit.restores_backup);
    assert_string_equal(rig.save_folder, folder_of("Vagrant"));
}

static void only_a_saved_scenario_has_a_default_career(void **state) {
    rig_start((Launch){.scenario = "duel"});
    assert_string_equal(rig.save_folder, "");
    rig_stop(state);
    rig_start((Launch){.scenario = "universe"});
    assert_string_equal(rig.save_folder, folder_of("Universe"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(continue_is_there_only_with_a_career_and_opens_the_latest),
        RIG_TEST(any_name_has_a_folder_of_its_own_and_is_listed_as_typed),
        RIG_TEST(a_new_career_takes_no_others_name_and_only_a_number_for_a_seed),
        RIG_TEST(a_new_career_gets_a_free_name_and_the_seed),
        RIG_TEST(a_first_career_needs_no_list),
        RIG_TEST(deleting_asks_first),
        RIG_TEST(a_career_can_be_hosted),
        RIG_TEST(a_damaged_save_offers_its_backup),
        RIG_TEST(only_a_saved_scenario_has_a_default_career),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
