/* Which scenarios the menus offer. */
#include "client/screens/scenario_list.h"
#include "testing.h"

static size_t count_offered(const Words *mods, bool no_base_game) {
    Content *content = content_load(mods, &(Error){{0}});
    assert_non_null(content);
    ScenarioList list =
        scenario_list_gather(content, &(ModuleChoice){.no_base_game = no_base_game});
    size_t count = list.count;
    scenario_list_free(&list);
    content_release(content);
    return count;
}

static void the_base_games_scenarios_go_with_it_unless_that_leaves_none(void **state) {
    (void)state;
    const Words hop = {{"data/modules/hop-pack"}, 1};
    assert_int_equal(count_offered(&hop, true), 1);
    assert_int_equal(count_offered(&hop, false), count_offered(NULL, true) + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_base_games_scenarios_go_with_it_unless_that_leaves_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
