/* A player's files from each release mean today what they meant then. Given a release's folder, it
 * writes that one's files again as today's game does; data/released/make.py uses that. */
#include <glob.h>
#include <stdio.h>

#include "client/app/known_servers.h"
#include "client/app/mods.h"
#include "client/app/own_ships.h"
#include "client/app/settings_file.h"
#include "client/app/ship_log.h"
#include "client/input/own_bindings.h"
#include "client/shipyard/own_parts.h"
#include "common/files.h"
#include "rig.h"
#include "testing.h"

static const char *release;
static Error error;

/* Good until the next call. */
static const char *path_of(const char *folder, const char *name) {
    static char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/player/%s/%s", release, folder, name);
    return path;
}

static bool write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    return fputs(text, file) >= 0 && fclose(file) == 0;
}

static char *read_file(Storage *self, const char *name, size_t *size) {
    (void)self;
    return file_read(path_of("config", name), DOCUMENT_MAX_BYTES, size, &error);
}

static bool write_file(Storage *self, const char *name, const char *text, Error *problem) {
    (void)self;
    (void)problem;
    return write_text(path_of("config", name), text);
}

static bool set_aside(Storage *self, const char *name, Error *problem) {
    (void)self;
    (void)problem;
    fail_msg("%s counts as damaged", path_of("config", name));
    return false;
}

static Storage storage = {.read = read_file, .write = write_file, .set_aside = set_aside};

static int start(void **state) {
    (void)state;
    rig_start((Launch){0});
    return !own_bindings_load(&rig.app->bindings, &storage, &error);
}

static void the_options_are_as_they_were_set(void **state) {
    (void)state;
    Settings set;
    assert_true(settings_file_load(&storage, &set, &error));
    assert_true(set.display.width == 1600 && set.display.height == 900);
    assert_true(set.display.full_screen && !set.display.vsync && set.display.frame_cap == 144);
    assert_true(set.display.quality == PRESET_MEDIUM && set.vision == VISION_BLUE_YELLOW);
    assert_true(set.field_of_view == 70 && set.interface_scale == 1.1);
    assert_true(set.volumes.master == 0.6 && set.volumes.effects == 0.9);
    assert_true(set.volumes.interface == 0.4 && set.volumes.music == 0.2);
    assert_true(set.reduce_shake && set.reduce_flashes && !set.record_matches);
}

static const Assignment *bound(const char *control, const char *key) {
    const Binding *binding = bindings_find(&rig.app->bindings, control);
    assert_true(binding && binding->kind != BINDING_ABSENT);
    return assignments_find(&binding->assigned, key_named(key));
}

static void the_controls_are_as_they_were_bound(void **state) {
    (void)state;
    const Bindings *bindings = &rig.app->bindings;
    assert_true(bindings->mouse.sensitivity == 1.5 && bindings->mouse.invert);
    assert_string_equal(bindings->hardware.seats[1].plate.model, "044f:b687/8/14");
    assert_null(bound("hold/shoot", "Space"));
    assert_non_null(bound("hold/shoot", "Mouse Left"));
    assert_int_equal(bound("hold/shoot", "Left Shift + F")->mode, BUTTON_RAW);
    assert_int_equal(bound("hold/shoot", "Joystick 1 Hat 1 Up")->mode, BUTTON_TOGGLE);
    /* Inverted, so -0.1 is 55% open, which is half way past the dead zone. */
    const AxisShape *throttle = &bound("axis/forward", "Joystick 1 Axis 3")->shape;
    assert_near(axis_push(throttle, -0.1), 0.9 * 0.5 * 0.5, 1e-9);
}

static void the_profile_and_the_servers_are_remembered(void **state) {
    (void)state;
    Profile profile = profile_peek(&storage);
    assert_string_equal(profile.name, "Zoë");
    assert_string_equal(profile.address, "example.org:27815");
    assert_string_equal(profile.server_name, "The Den");
    assert_string_equal(profile.bind, "127.0.0.1:27816");
    KnownServer den = known_server_recall(&storage, "example.org");
    assert_string_equal(den.name, "The Den");
    assert_string_equal(den.key, RIG_OWN_KEY);
    assert_true(den.favourite);
}

static void the_workshop_has_its_part_and_a_ship_its_log(void **state) {
    (void)state;
    OwnParts parts = own_parts_load(&storage, rig.content);
    assert_int_equal(parts.count, 1);
    assert_string_equal(parts.items[0]->name, "Big Bess");
    assert_int_equal(parts.items[0]->thruster_count, 1);
    own_parts_free(&parts);
    ShipLog log = ship_log_load(path_of("data", ""), "bess.yaml");
    assert_true(log.built == 1790000000 && log.distance == 12345);
    assert_true(log.kills == 7 && log.parts_lost == 3);
}

static Blueprint open_bess(void) {
    Blueprint ship;
    size_t size = 0;
    char *text =
        ship_file_load(rig.content, path_of("data", "ships/bess.yaml"), &ship, &size, &error);
    assert_non_null(text);
    free(text);
    return ship;
}

static void a_ship_opens_in_the_shipyard(void **state) {
    (void)state;
    Blueprint ship = open_bess();
    assert_string_equal(ship.maker, "Ann");
    assert_vec3_near(ship.paint, vec3_scale(vec3_of(0xd8, 0x45, 0x2f), 1 / 255.0), 1e-6);
    assert_int_equal(ship.parts.count, 6);
    blueprint_free(&ship);
}

static Mods *open_mods(void) {
    static char data[PATH_SIZE];
    static const Words none;
    snprintf(data, sizeof data, "%s", path_of("data", ""));
    return mods_open(&(ModsDef){.data_folder = data, .storage = &storage, .given = &none});
}

static void the_mods_keep_their_order_and_one_stays_off(void **state) {
    (void)state;
    Mods *mods = open_mods();
    assert_int_equal(mods->list.count, 2);
    assert_contains(mods->list.items[0].pack.path, "second");
    assert_true(!mods->list.items[0].is_on && mods->list.items[1].is_on);
    mods_close(mods);
}

static void write_again(void **state) {
    (void)state;
    Settings usual = settings_default();
    Settings set = settings_file_peek(&storage);
    assert_true(settings_file_update(&storage, &usual, &set, &error));
    assert_true(own_bindings_save(&rig.app->bindings, &storage, &error));
    Profile profile = profile_peek(&storage);
    profile_save(&profile, &storage);
    KnownServer den = known_server_recall(&storage, "example.org");
    known_server_keep(&storage, &den);
    ship_log_add(path_of("data", ""), "bess.yaml", (ShipLog){0});
    Mods *mods = open_mods();
    assert_true(mods_switch(mods, 0, false, &error));
    mods_close(mods);
    Blueprint ship = open_bess();
    char *text = blueprint_write(&ship, NULL);
    assert_true(write_text(path_of("data", "ships/bess.yaml"), text));
    free(text);
    blueprint_free(&ship);
}

int main(int argc, char **argv) {
    const struct CMUnitTest writing[] = {cmocka_unit_test(write_again)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_options_are_as_they_were_set),
        cmocka_unit_test(the_controls_are_as_they_were_bound),
        cmocka_unit_test(the_profile_and_the_servers_are_remembered),
        cmocka_unit_test(the_workshop_has_its_part_and_a_ship_its_log),
        cmocka_unit_test(a_ship_opens_in_the_shipyard),
        cmocka_unit_test(the_mods_keep_their_order_and_one_stays_off),
    };
    if (argc > 1) {
        release = argv[1];
        return cmocka_run_group_tests(writing, start, rig_stop);
    }
    glob_t releases;
    int failures = glob("data/released/[0-9]*", 0, NULL, &releases);
    for (size_t i = 0; i < releases.gl_pathc; i++) {
        release = releases.gl_pathv[i];
        failures += cmocka_run_group_tests_name(release, tests, start, rig_stop);
    }
    globfree(&releases);
    return failures;
}
