/* Modules that are swapped in the middle of a fight. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "testing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "client/net/session.h"
#include "common/platform_files.h"
#include "server/host/swapper.h"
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

static Host host;
static Session *session;
static double deadline;

/* Once it has been seen, what both editions declare must be there in every frame. */
static double frame(void) {
    assert_true(platform_now() < deadline);
    bool was_seen = replica_has(replica_game(session_replica(session)), "tally");
    host_step(&host);
    swapper_tend(host.swapper);
    session_update(session, platform_now());
    session_send(session, platform_now());
    const ReplicaEntity *game = replica_game(session_replica(session));
    if (was_seen) {
        assert_int_equal(session_status(session), SESSION_PLAYING);
        assert_string_equal(replica_text(game, "tally.motto"), "from edition 1");
        assert_string_equal(replica_text(game, "level.scenario"), "arena");
    }
    return replica_number(game, "tally.edition", 0);
}

static void a_client_sees_no_gap_as_declarations_change(void **state) {
    (void)state;
    char folder[] = "/tmp/driftyard-swap-XXXXXX";
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/tally.so", mkdtemp(folder));
    assert_int_equal(symlink(TALLY_1, path), 0);
    Error error;
    GameDef game = {.scenario = "arena", .bots = -1, .max_players = 1};
    game.modules.paths = (Words){.items = {path}, .count = 1};
    NetServerDef net = {.max_players = 1, .keys = key_pair_random()};
    assert_true(address_resolve("127.0.0.1", 0, &net.address, &error) &&
                host_open(&host, &game, &net, &error));
    char address[ADDRESS_TEXT_SIZE];
    address_format(net_server_address(host.net), address);
    session = session_open(&(SessionDef){.address = address, .ai_pilot = true});
    deadline = platform_now() + 90;
    for (int swaps = 0; swaps < 6; swaps++) {
        int edition = 1 + swaps % 2;
        while (frame() != edition || (swaps && !swapper_outcome(host.swapper))) {
        }
        const ReplicaEntity *seen = replica_game(session_replica(session));
        const ReplicaEntity *mark = replica_row(seen, "tally.marks", 1);
        assert_near(replica_number(seen, "tally.bonus", -1), edition == 2 ? 5 : -1, 0);
        assert_near(replica_number(mark, "at", 0), 4, 0);
        assert_near(replica_number(mark, "weight", -1), edition == 2 ? 2.5 : -1, 0);
        assert_int_equal(replica_has(seen, "newer"), edition == 2);
        assert_int_equal(remove(path) || symlink(edition == 1 ? TALLY_2 : TALLY_1, path), 0);
        assert_true(swapper_ask(host.swapper, &(SwapRequest){"tally", .discards = true}));
    }
    assert_int_equal(session_stats(session).connections_lost, 0);
    session_close(session);
    host_close(&host); /* with a swap under way */
    assert_true(platform_remove_folder(folder, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_reloads_change_nothing_and_leave_nothing),
        cmocka_unit_test(a_client_sees_no_gap_as_declarations_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
