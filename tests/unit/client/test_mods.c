#include <stdio.h>
#include <string.h>

#include "client/app/mods.h"
#include "common/platform_files.h"
#include "rig.h"
#include "testing.h"

static void put(const char *path, const char *text) {
    char whole[PATH_SIZE];
    snprintf(whole, sizeof whole, "%s/mods/%s", rig_data_folder(), path);
    assert_int_equal(platform_write_file(whole, text, WRITE_HASTILY, &(Error){{0}}), WRITE_DONE);
}

static const char *gunship_name(void) {
    return content_design(rig.app->content, "gunship", NULL)->name;
}

static void restart(void) {
    app_destroy(rig.app);
    content_release(rig.content);
    rig_start((Launch){0});
}

static void drop(const char *path) {
    snprintf(rig.input.dropped, sizeof rig.input.dropped, "%s", path);
    rig_frame();
    rig_frame();
}

static void order_and_switches_hold_at_once_and_are_remembered(void **state) {
    (void)state;
    put("alpha/ships/gunship.yaml", "{patch: true, name: Alpha}");
    put("beta/ships/gunship.yaml", "{patch: true, name: Beta}");
    rig_start((Launch){0});
    assert_string_equal(gunship_name(), "Beta");
    rig_click("Mods");
    rig_click("beta");
    rig_click("Earlier");
    assert_string_equal(gunship_name(), "Alpha");
    assert_ptr_equal(rig.own_content, rig.app->content);
    assert_non_null(strstr(rig.mods->paths.items[1], "alpha"));
    rig_click("Use it");
    assert_int_equal(rig.mods->paths.count, 1);
    restart();
    assert_int_equal(rig.mods->paths.count, 1);
    assert_string_equal(rig.mods->list.items[0].pack.file, "beta");
    assert_string_equal(gunship_name(), "Alpha");
}

static void a_broken_mod_is_left_out_and_says_why(void **state) {
    (void)state;
    put("bad-key/interface/mine.yaml", "controls: [{hold: shoot, keys: [Pad Q]}]");
    put("good/ships/gunship.yaml", "{patch: true, name: Good}");
    put("leans/pack.yaml", "needs: bad-key");
    put("odd/scenarios/unhostable.yaml", "name: Odd");
    rig_start((Launch){0});
    assert_string_equal(gunship_name(), "Good");
    rig_click("Mods (3 refused)");
    assert_non_null(rig_label("bad-key/interface/mine.yaml:1"));
    put("bad-key/interface/mine.yaml", "controls: [{hold: wave, keys: [Pad A]}]");
    put("shady/shaders/broken.glsl", "");
    rig_click("Look again");
    assert_int_equal(mods_count(rig.mods, MOD_LOADED), 3);
    assert_int_equal(mods_count(rig.mods, MOD_REFUSED), 2);
    assert_non_null(bindings_find(&rig.app->bindings, "hold/wave"));
}

static void a_dropped_zip_is_copied_in_and_takes_its_older_versions_place(void **state) {
    (void)state;
    put("old/pack.yaml", "{name: Heavy engines, version: 1}");
    put("other/pack.yaml", "name: Other");
    rig_start((Launch){0});
    drop("data/heavy engines.zip");
    assert_screen("mod");
    assert_non_null(rig_label("Heavy engines 1.2"));
    assert_string_equal(content_part(rig.app->content, "engine-large")->name, "Heavy engine");
    assert_int_equal(rig.mods->paths.count, 2);
    assert_non_null(strstr(rig.mods->paths.items[0], "/mods/heavy engines.zip"));
    drop("data/absent.zip");
    assert_screen("message");
    assert_int_equal(rig.mods->list.count, 3);
}

static void a_mod_on_the_command_line_stands_in_for_its_copy(void **state) {
    (void)state;
    put("copy/pack.yaml", "name: Heavy engines");
    assert_true(rig_try_start((Launch){0}, &(Words){{"data/heavy engines.zip"}, 1}, &(Error){{0}}));
    assert_int_equal(mods_count(rig.mods, MOD_SUPERSEDED), 1);
    assert_int_equal(rig.mods->paths.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(order_and_switches_hold_at_once_and_are_remembered),
        RIG_TEST(a_broken_mod_is_left_out_and_says_why),
        RIG_TEST(a_dropped_zip_is_copied_in_and_takes_its_older_versions_place),
        RIG_TEST(a_mod_on_the_command_line_stands_in_for_its_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
