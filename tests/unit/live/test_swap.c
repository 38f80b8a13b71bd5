/* The base game, swapped for itself in the middle of a fight. */
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "common/platform_files.h"
#include "server/host/host.h"
#include "server/world/modules.h"
#include "server/world/swap.h"

enum { SWAPS = 100, TICKS_BETWEEN = 9 };

static World *open_fight(void) {
    Error error;
    World *world = game_open(&(GameDef){.scenario = "teams", .seed = 4, .bots = -1}, &error);
    assert_non_null(world);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        world_tick(world);
    }
    return world;
}

static void reload(World *world) {
    Error error = {""};
    const LoadedModule *game = world_module(world, "game");
    const Module *before = game->table;
    ModuleCodes codes = {1, {code_read(game->path, true, &error)}};
    Swap *swap = swap_begin(world, &codes, &error);
    code_release(codes.items[0]);
    assert_non_null(swap);
    assert_true(swap_carry(swap, false, &error));
    swap_commit(swap);
    assert_ptr_not_equal(world_module(world, "game")->table, before);
    swap_end(swap);
}

static size_t count_mappings_of(const char *name) {
    FILE *maps = fopen("/proc/self/maps", "r");
    size_t count = 0;
    for (char line[PATH_SIZE]; fgets(line, sizeof line, maps);) {
        count += strstr(line, name) != NULL;
    }
    fclose(maps);
    return count;
}

static size_t count_descriptors(void) {
    size_t count = 0;
    for (int number = 0; number < 4 * SWAPS; number++) {
        char path[NAME_SIZE];
        snprintf(path, sizeof path, "/proc/self/fdinfo/%d", number);
        count += !platform_is_absent(path);
    }
    return count;
}

static double count_shots(World *world) {
    StateArray all = engine_services.all(world, engine_services.identity_state);
    double shots = 0;
    for (size_t i = 0; i < all.count; i++) {
        shots += world_number(world, all.entities[i], "shot.damage") > 0;
    }
    return shots;
}

static void a_hundred_reloads_change_nothing_and_leave_nothing(void **state) {
    (void)state;
    World *unbroken = open_fight();
    World *world = open_fight();
    size_t mappings = 0;
    size_t descriptors = 0;
    double shots = 0;
    for (int swaps = 0; swaps < SWAPS; swaps++) {
        reload(world);
        for (int tick = 0; tick < TICKS_BETWEEN; tick++) {
            world_tick(world);
            world_tick(unbroken);
        }
        char hashes[2][HASH_TEXT_SIZE];
        world_hash(world, hashes[0]);
        world_hash(unbroken, hashes[1]);
        assert_string_equal(hashes[0], hashes[1]);
        shots += count_shots(world);
        mappings = swaps ? mappings : count_mappings_of("game.so");
        descriptors = swaps ? descriptors : count_descriptors();
    }
    assert_true(shots > SWAPS);
    assert_int_equal(count_mappings_of("game.so"), mappings);
    assert_int_equal(count_descriptors(), descriptors);
    world_destroy(world);
    world_destroy(unbroken);
    assert_int_equal(count_mappings_of("game.so"), 0);
    assert_int_equal(count_descriptors(), descriptors - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_reloads_change_nothing_and_leave_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
