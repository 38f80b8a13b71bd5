/* A running world takes up other content. The truths are F = ma, and the hashes of the world that
 * was recorded. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include <stdio.h>
#include <string.h>

#include "common/platform_files.h"
#include "server/replay/recording.h"
#include "server/world/renewal.h"
#include "testing.h"

/* Solid cubes in a row, of 100 kg/m³: 800 kg, and two of 100. */
#define SLED "parts: [{part: cab}, {part: motor, at: [0, 0, 1.5]}, {part: lump, at: [0, 0, -1.5]}]"

enum { LUMP = 2, TICKS = 400 };

static const Engine *const engine = &engine_services;
static Content *first;
static World *world;

static const char *motor(int newtons) {
    static char text[128];
    snprintf(text, sizeof text,
             "solids: [{box: [1, 1, 1], material: cork}]\n"
             "thrusters: [{at: [0, 0, 0], force: [0, 0, %d]}]",
             -newtons);
    return text;
}

/* Pairs of a path and its text, or NULL to remove it. They end with NULL. */
static Content *edited(const Content *content, const char *const *pairs) {
    PackFiles files = {0};
    const char *removed[4];
    size_t count = 0;
    Error error;
    for (; *pairs; pairs += 2) {
        if (pairs[1]) {
            assert_true(
                packs_put_path(&files, pairs[0], pairs[0], pairs[1], strlen(pairs[1]), &error));
        } else {
            removed[count++] = pairs[0];
        }
    }
    Content *result = content_with(content, &files, removed, count, &error);
    packs_free(&files);
    assert_string_equal(result ? "" : error.message, "");
    return result;
}

#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Returns why it was refused, or "". It prepares, as a host does and a replay does not. */
static const char *save(const char *const *pairs) {
    static Error error;
    Content *content = edited(world_content(world), pairs);
    Renewal *renewal = renewal_create(content);
    content_release(content);
    renewal_prepare(renewal, renewal_list_designs(world));
    bool is_taken = world_renew(world, renewal, &error);
    renewal_destroy(renewal);
    return is_taken ? "" : error.message;
}

static int load(void **state) {
    static const char coaster[] =
        "{states: {controls: {thrust: [0, 0, -1]}, flight: {mode: newtonian},"
        " thrusters: {}, parts: {debris: splinter}}, doing: [thrust]}";
    (void)state;
    Content *base = content_load(NULL, &(Error){{0}});
    first = edited(base, FILES("materials/cork.yaml", "density: 100", "parts/cab.yaml",
                               "{cockpit: true, solids: [{box: [2, 2, 2], material: cork}]}",
                               "parts/lump.yaml", "solids: [{box: [1, 1, 1], material: cork}]",
                               "parts/motor.yaml", motor(2000), "ships/sled.yaml", SLED,
                               "entities/splinter.yaml", "states: {lifetime: {}}",
                               "entities/coaster.yaml", coaster));
    content_release(base);
    return 0;
}

static int unload(void **state) {
    (void)state;
    content_release(first);
    return 0;
}

static void begin(const char *scenario, int bots) {
    WorldDef def = {.content = first, .seed = 7, .bots = bots, .max_entities = 1024};
    Error error;
    world = world_create(&def, &error);
    assert_true(world && world_load_level(world, scenario, &error));
}

static int end(void **state) {
    (void)state;
    world_destroy(world);
    world = NULL;
    return 0;
}

static const Form *form_of(Entity entity) {
    return engine->read(world, entity, engine->form_state);
}

static const Design *own_design(const char *text) {
    Error error;
    const Design *design =
        design_parse_ship(world_content(world), "mine.yaml", text, strlen(text), &error);
    assert_string_equal(design ? "" : error.message, "");
    return design;
}

/* Of the packs' sled if `text` is NULL. Each has a lane of its own. */
static Entity launch(const char *text, int lane) {
    const Design *design = text ? own_design(text) : design_retain(engine->design(world, "sled"));
    Placement placement = {design, .position.x = 100.0 * lane, .orientation = QUAT_IDENTITY};
    Entity ship = engine->spawn(world, "coaster", &placement);
    design_release(design);
    return ship;
}

static void knock_off_lump(Entity ship) {
    Variation variation;
    design_variation(form_of(ship)->design, &variation);
    variation.lost[LUMP] = true;
    engine->reshape(world, ship, &variation);
}

static double acceleration_of(Entity ship) {
    world_tick(world);
    double before = form_of(ship)->velocity.z;
    world_tick(world);
    return (before - form_of(ship)->velocity.z) / TICK_SECONDS;
}

static void assert_restores(void) {
    Writer saved = {0};
    world_save(world, &saved);
    WorldDef def = world_def_of(world);
    Error error;
    World *copy = world_create(&def, &error);
    assert_true(world_restore(copy, (Bytes){saved.items, saved.count}, &error));
    char hashes[2][HASH_TEXT_SIZE];
    world_hash(world, hashes[0]);
    world_hash(copy, hashes[1]);
    assert_string_equal(hashes[0], hashes[1]);
    world_destroy(copy);
    free(saved.items);
}

static void every_ship_in_flight_feels_a_change_of_thrust(void **state) {
    (void)state;
    begin("void", 0);
    const Entity ships[] = {launch(NULL, 0), launch(SLED, 1), launch(NULL, 2), launch(SLED, 3)};
    const double masses[] = {1000, 1000, 900, 900};
    knock_off_lump(ships[2]);
    knock_off_lump(ships[3]);
    for (size_t i = 0; i < COUNT_OF(ships); i++) {
        assert_near(acceleration_of(ships[i]), 2000 / masses[i], 1e-3);
    }
    Form before = *form_of(ships[0]);
    assert_string_equal(save(FILES("parts/motor.yaml", motor(7000))), "");
    assert_vec3_near(form_of(ships[0])->position, before.position, 1e-12);
    assert_vec3_near(form_of(ships[0])->velocity, before.velocity, 1e-12);
    for (size_t i = 0; i < COUNT_OF(ships); i++) {
        assert_near(acceleration_of(ships[i]), 7000 / masses[i], 1e-3);
    }
    assert_true(engine->is_stock(world, form_of(ships[2])->design));
    assert_restores();
}

static void a_heavier_part_moves_the_centre_of_mass_and_no_part(void **state) {
    (void)state;
    begin("void", 0);
    Entity ship = launch(SLED, 0);
    Vec3 cab = form_motion_at(form_of(ship), VEC3_ZERO).position;
    assert_string_equal(save(FILES("materials/lead.yaml", "density: 1100", "parts/lump.yaml",
                                   "solids: [{box: [1, 1, 1], material: lead}]")),
                        "");
    assert_near(form_of(ship)->position.z, cab.z - 1.5 * 1000 / 2000, 1e-9);
    assert_near(acceleration_of(ship), 2000.0 / 2000, 1e-3);
}

static void a_ship_keeps_its_custom_parts(void **state) {
    (void)state;
    begin("void", 0);
    Entity ship = launch("{custom_parts: {lump: {kind: hull, size: [1, 1, 1]}}, " SLED "}", 0);
    double mass = form_of(ship)->design->mass.mass;
    assert_string_equal(save(FILES("parts/motor.yaml", motor(7000), "parts/lump.yaml",
                                   "solids: [{box: [3, 3, 1], material: cork}]")),
                        "");
    assert_non_null(form_of(ship)->design->parts[LUMP].part->recipe);
    assert_near(acceleration_of(ship), 7000 / mass, 1e-3);
}

static void a_new_list_of_parts_is_for_undamaged_ships(void **state) {
    (void)state;
    begin("void", 0);
    const char *twin =
        "parts: [{part: motor, at: [0, 0, 1.5]}, {part: cab}, {part: motor, at: [0, 0, 2.5]}]";
    Entity whole = launch(NULL, 0);
    Entity damaged = launch(NULL, 1);
    knock_off_lump(damaged);
    assert_string_equal(save(FILES("parts/motor.yaml", motor(7000), "ships/sled.yaml", twin)), "");
    assert_near(acceleration_of(whole), 14000.0 / 1000, 1e-3);
    assert_near(acceleration_of(damaged), 7000.0 / 900, 1e-3);
    assert_restores();
}

#define TORCH "parts/interceptor-engine.yaml"

static const char *other_torch(void) {
    static char text[4096];
    snprintf(text, sizeof text, "%s\ndampener: {drag: 10, spin_drag: 10}\n",
             packs_find(content_files(first), TORCH)->bytes);
    return text;
}

static void magazines_are_not_refilled(void **state) {
    (void)state;
    begin("void", 0);
    Placement placement = {engine->design(world, "interceptor"), .orientation = QUAT_IDENTITY};
    Entity ship = engine->spawn(world, "ship", &placement);
    double full = world_number(world, ship, "decoys.count");
    assert_null(engine->invoke(world, ship, "drop_decoy", NULL));
    world_tick(world);
    assert_string_equal(save(FILES(TORCH, other_torch())), "");
    assert_near(world_number(world, ship, "decoys.count"), full - 1, 0);
}

static void what_would_break_the_world_changes_nothing(void **state) {
    (void)state;
    begin("void", 0);
    launch(NULL, 0);
    launch("{name: Rosebud, " SLED "}", 1);
    char hashes[2][HASH_TEXT_SIZE];
    world_hash(world, hashes[0]);
    assert_contains(save(FILES("parts/lump.yaml", NULL, "ships/sled.yaml", "parts: [{part: cab}]")),
                    "it would break 'Rosebud', which is in use: unknown part 'lump'");
    assert_contains(save(FILES("entities/splinter.yaml", NULL)), "entities/splinter.yaml is gone");
    assert_contains(save(FILES("scenarios/void.yaml", NULL)), "is being played");
    world_hash(world, hashes[1]);
    assert_string_equal(hashes[0], hashes[1]);
    assert_ptr_equal(world_content(world), first);
}

static void a_ship_whose_file_is_deleted_flies_on(void **state) {
    (void)state;
    begin("void", 0);
    Entity ship = launch(NULL, 0);
    assert_string_equal(save(FILES("ships/sled.yaml", NULL)), "");
    assert_near(acceleration_of(ship), 2000.0 / 1000, 1e-3);
    assert_restores();
}

static void a_template_is_for_what_is_made_next(void **state) {
    (void)state;
    begin("void", 0);
    Entity old = launch(NULL, 0);
    assert_string_equal(save(FILES("entities/coaster.yaml", "states: {health: {max: 77}}")), "");
    assert_near(world_number(world, old, "health.max"), 0, 0);
    assert_near(world_number(world, launch(NULL, 1), "health.max"), 77, 0);
}

static void join(int number, const char *text) {
    const Design *design = own_design(text);
    world_input(world, &(Input){.kind = INPUT_JOIN,
                                .player = {.number = number, .name = "Zoë", .design = design}});
    design_release(design);
}

static void a_player_who_is_just_joining_gets_the_new_parts(void **state) {
    (void)state;
    begin("void", 0);
    join(1, SLED);
    assert_string_equal(save(FILES("parts/motor.yaml", motor(7000))), "");
    world_tick(world);
    const Player *player = engine->read(world, world_player(world, 1), engine->player_state);
    assert_near(player->design->thrusters[0].force.z, -7000, 0);
}

static void give_events(int tick) {
    if (tick == 0 || tick == 150) {
        join(1 + tick, SLED);
    }
    if (tick == 150) {
        assert_string_equal(save(FILES("parts/motor.yaml", motor(3000))), "");
        assert_string_equal(save(FILES("parts/motor.yaml", motor(9000))), "");
    } else if (tick == 290) {
        assert_string_equal(save(FILES(TORCH, other_torch(), "ships/sled.yaml", NULL)), "");
    }
    world_input(world,
                &(Input){.kind = INPUT_CONTROLS, .player.number = 1, .controls.thrust.z = -1});
}

/* The sled's files are on no disk. */
static void a_recording_holds_its_files_and_seeks_across_them(void **state) {
    (void)state;
    static char hashes[TICKS + 1][HASH_TEXT_SIZE];
    char folder[] = "/tmp/driftyard-reloading-XXXXXX";
    char path[PATH_SIZE];
    Error error;
    snprintf(path, sizeof path, "%s/a.replay", mkdtemp(folder));
    begin("arena", 2);
    Recorder *recorder = recorder_open(path, world, NULL, &error);
    for (int tick = 0; tick < TICKS; tick++) {
        give_events(tick);
        world_tick(world);
        world_hash(world, hashes[tick + 1]);
    }
    assert_true(recorder_close(recorder));

    Playback *playback = playback_open(&(PlaybackDef){.path = path}, &error);
    assert_non_null(playback);
    const int stops[] = {TICKS, 100, 151, 150, 300, 289, 1, 380};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        char hash[HASH_TEXT_SIZE];
        assert_true(playback_seek(playback, stops[i], INFINITY));
        world_hash(playback_world(playback), hash);
        assert_string_equal(hash, hashes[stops[i]]);
    }
    for (int kind = 0; kind < TROUBLE_KINDS; kind++) {
        assert_string_equal(playback_facts(playback)->troubles[kind].message, "");
    }
    playback_close(playback);
    assert_true(platform_remove_folder(folder, &error));
}

#define TEST(name) cmocka_unit_test_teardown(name, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_ship_in_flight_feels_a_change_of_thrust),
        TEST(a_heavier_part_moves_the_centre_of_mass_and_no_part),
        TEST(a_ship_keeps_its_custom_parts),
        TEST(a_new_list_of_parts_is_for_undamaged_ships),
        TEST(magazines_are_not_refilled),
        TEST(what_would_break_the_world_changes_nothing),
        TEST(a_ship_whose_file_is_deleted_flies_on),
        TEST(a_template_is_for_what_is_made_next),
        TEST(a_player_who_is_just_joining_gets_the_new_parts),
        TEST(a_recording_holds_its_files_and_seeks_across_them),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
