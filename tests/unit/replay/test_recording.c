/* Recordings against the worlds that they were made of, whose full hashes are the truth. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/files.h"
#include "common/platform_files.h"
#include "server/replay/landmarks.h"
#include "server/replay/recording.h"
#include "server/world/digest.h"
#include "testing.h"

enum { TICKS = 420, PLAYERS = 3 };

static Content *content;
static char folder[] = "/tmp/driftyard-recording-XXXXXX";
static char whole_path[PATH_SIZE], other_path[PATH_SIZE];
static char hashes[TICKS + 1][HASH_TEXT_SIZE];

static World *begin(const char *scenario, Overrides overrides) {
    WorldDef def = {
        .content = content, .seed = 7, .bots = 2, .max_entities = 1024, .overrides = overrides};
    world_make_room(&def, scenario);
    Error error;
    World *world = world_create(&def, &error);
    assert_true(world && world_load_level(world, scenario, &error));
    return world;
}

static void tell(World *world, InputKind kind, int player) {
    world_input(world, &(Input){.kind = kind, .player.number = player});
}

static void join(World *world, int player) {
    Input input = {.kind = INPUT_JOIN, .player = {.number = player, .name = "Zoë"}};
    snprintf(input.player.key, sizeof input.player.key, "%064x", (unsigned)player);
    input.player.design = player == 2 ? content_design(content, "gunship", NULL) : NULL;
    world_input(world, &input);
}

/* Steps of the wire, values that it cannot carry, and nonsense. */
static double any_control(Random *random) {
    const double values[] = {
        0, -0.0, 1, ((double)random_below(random, 255) - 127) / 127, random_between(random, -1, 1),
        5, NAN};
    return values[random_below(random, COUNT_OF(values))];
}

static void give_controls(World *world, int player, int tick) {
    Random random = random_stream((uint64_t)player, (uint64_t)tick / (uint64_t)(player * 9));
    Input input = {.kind = INPUT_CONTROLS, .player.number = player};
    input.controls.thrust.z = any_control(&random);
    input.controls.turn.x = any_control(&random);
    input.controls.aim.y = any_control(&random);
    input.held = random_below(&random, 2) * world_held_bit(world, world_action(world, "shoot"));
    world_input(world, &input);
}

static void give_events(World *world, int tick) {
    if (tick < PLAYERS) {
        join(world, tick + 1);
    } else if (tick == 50 || tick == 70) {
        tell(world, tick == 50 ? INPUT_AWAY : INPUT_RETURN, 2);
    } else if (tick == 90 || tick == 95) {
        give_controls(world, 1, 9999); /* before another kind of input */
        world_input(world, &(Input){.kind = tick == 90 ? INPUT_REQUEST : INPUT_CANCEL,
                                    .player.number = 1,
                                    .invocation = {world_action(world, "say"), .text = "o7"}});
    } else if (tick == 200) {
        world_input(world, &(Input){.kind = INPUT_LEVEL, .invocation.text = "teams"});
    } else if (tick == 300) {
        tell(world, INPUT_LEAVE, 1);
    }
}

static int record_match(void **state) {
    (void)state;
    Error error;
    content = content_load(NULL, &error);
    assert_non_null(mkdtemp(folder));
    snprintf(whole_path, sizeof whole_path, "%s/whole.replay", folder);
    snprintf(other_path, sizeof other_path, "%s/other.replay", folder);
    World *world = begin("duel", (Overrides){0});
    Recorder *recorder = recorder_open(whole_path, world, NULL, &error);
    assert_non_null(recorder);
    world_hash(world, hashes[0]);
    for (int tick = 0; tick < TICKS; tick++) {
        give_events(world, tick);
        for (int player = 1 + (tick > 300); player <= PLAYERS && tick % 100 < 95; player++) {
            give_controls(world, player, tick);
        }
        world_tick(world);
        world_hash(world, hashes[tick + 1]);
    }
    assert_true(recorder_close(recorder));
    world_destroy(world);
    return 0;
}

static int clean_up(void **state) {
    (void)state;
    content_release(content);
    return !platform_remove_folder(folder, &(Error){{0}});
}

static Playback *play(const char *path, size_t snapshot_bytes) {
    PlaybackDef def = {.path = path, .content = content, .snapshot_bytes = snapshot_bytes};
    return playback_open(&def, &(Error){{0}});
}

static void assert_is_at(Playback *playback, int64_t tick) {
    char hash[HASH_TEXT_SIZE];
    world_hash(playback_world(playback), hash);
    assert_int_equal(playback_tick(playback), tick);
    assert_string_equal(hash, hashes[tick]);
    assert_int_equal(playback_facts(playback)->diverged_tick, -1);
}

static void it_plays_as_it_was_played(void **state) {
    (void)state;
    Playback *playback = play(whole_path, 0);
    for (int tick = 0; tick < TICKS; tick++) {
        assert_true(playback_step(playback));
    }
    assert_false(playback_step(playback));
    assert_is_at(playback, TICKS);
    for (int kind = 0; kind < TROUBLE_KINDS; kind++) {
        assert_string_equal(playback_facts(playback)->troubles[kind].message, "");
    }
    playback_close(playback);
}

static void seeks_equal_straight_play(void **state) {
    (void)state;
    static const int targets[] = {250, 249, 0, 419, 181, 360, 361, 199, 201, TICKS};
    static const size_t budgets[] = {0, 1};
    for (size_t b = 0; b < COUNT_OF(budgets); b++) {
        Playback *playback = play(whole_path, budgets[b]);
        const World *world = playback_world(playback);
        for (size_t i = 0; i < (b ? 3 : COUNT_OF(targets)); i++) {
            assert_true(playback_seek(playback, targets[i], INFINITY));
            assert_is_at(playback, targets[i]);
        }
        assert_ptr_equal(playback_world(playback), world);
        assert_true(playback_seek(playback, -5, INFINITY));
        assert_is_at(playback, 0);
        playback_close(playback);
    }
}

static void a_seek_with_no_time_goes_a_tick_a_call(void **state) {
    (void)state;
    Playback *playback = play(whole_path, 0);
    int calls = 1;
    while (!playback_seek(playback, INT64_MAX, 0)) {
        calls++;
    }
    assert_int_equal(calls, TICKS);
    for (calls = 1; !playback_seek(playback, 400, 0); calls++) {
    }
    assert_in_range(calls, 2, 200); /* from a snapshot */
    assert_is_at(playback, 400);
    playback_close(playback);
}

static void snapshots_thin_out_to_fit_their_memory(void **state) {
    (void)state;
    World *world = begin("void", (Overrides){0});
    Landmarks landmarks = {.most_bytes = SIZE_MAX};
    for (int tick = 0; tick < 3000; tick++) {
        landmarks_pass(&landmarks, world, 0, &(Sticks){0});
        landmarks.most_bytes = tick ? landmarks.most_bytes : 8 * landmarks.bytes;
        assert_true(landmarks.bytes <= landmarks.most_bytes);
        world_tick(world);
    }
    assert_true(landmarks.kept.count > 1);
    for (int tick = 0; tick < 3000; tick++) {
        assert_in_range(tick - landmarks_find(&landmarks, tick)->tick, 0, 2 * landmarks.spacing);
    }
    landmarks_free(&landmarks);
    world_destroy(world);
}

static void write_other(const char *bytes, size_t size) {
    FILE *file = fopen(other_path, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

static void it_plays_up_to_any_cut(void **state) {
    (void)state;
    size_t size = 0;
    char *bytes = file_read(whole_path, 1 << 20, &size, &(Error){{0}});
    int64_t last = -1;
    for (size_t cut = (size - 1) % 41; cut < size; cut += 41) {
        write_other(bytes, cut);
        Playback *playback = play(other_path, 0);
        if (!playback) {
            assert_int_equal(last, -1);
            continue;
        }
        const PlaybackFacts *facts = playback_facts(playback);
        assert_contains(facts->troubles[TROUBLE_CUT_SHORT].message, "cut short");
        assert_true(facts->last_tick >= last);
        if (facts->last_tick > last && facts->last_tick <= 120) {
            playback_seek(playback, TICKS, INFINITY);
            assert_is_at(playback, facts->last_tick);
        }
        last = facts->last_tick;
        playback_close(playback);
    }
    assert_int_equal(last, TICKS);
    free(bytes);
}

static void a_changed_byte_is_damage_and_what_precedes_it_plays(void **state) {
    (void)state;
    size_t size = 0;
    char *bytes = file_read(whole_path, 1 << 20, &size, &(Error){{0}});
    for (size_t at = size / 5; at < size; at += size / 5 - 1) {
        bytes[at] ^= 1; /* a higher bit may only be padding at the end of a deflated block */
        write_other(bytes, size);
        bytes[at] ^= 1;
        Playback *playback = play(other_path, 0);
        const PlaybackFacts *facts = playback_facts(playback);
        assert_true(playback_seek(playback, TICKS, INFINITY));
        assert_contains(facts->troubles[TROUBLE_DAMAGED].message, "cannot be read after tick");
        assert_is_at(playback, facts->last_tick);
        playback_close(playback);
    }
    free(bytes);
}

static void a_write_that_is_no_input_is_found_at_its_tick(void **state) {
    (void)state;
    World *world = begin("duel", (Overrides){0});
    Recorder *recorder = recorder_open(other_path, world, NULL, &(Error){{0}});
    for (int tick = 0; tick < 40; tick++) {
        assert_false(world_was_touched(world));
        if (tick == 25) {
            const Engine *engine = &engine_services;
            Identity *identity = engine->write(world, engine->game(world), engine->identity_state);
            random_bits(&identity->random);
            assert_true(world_was_touched(world));
        }
        world_tick(world);
    }
    recorder_close(recorder);
    world_destroy(world);
    Playback *playback = play(other_path, 0);
    playback_seek(playback, 40, INFINITY);
    assert_int_equal(playback_facts(playback)->diverged_tick, 26);
    playback_close(playback);
}

/* A write with no stamp would show here, and would make a seek seem to diverge. */
static void a_running_digest_equals_a_fresh_one(void **state) {
    (void)state;
    static const char *const scenarios[] = {"convoy", "universe"};
    for (size_t i = 0; i < COUNT_OF(scenarios); i++) {
        World *world = begin(scenarios[i], (Overrides){i, {{"universe.systems", 8}}});
        Digest *running = digest_create(world);
        join(world, 1);
        for (int tick = 0; tick < 120; tick++) {
            give_controls(world, 1, tick);
            world_tick(world);
            Digest *fresh = digest_create(world);
            assert_int_equal(digest_take(running), digest_take(fresh));
            digest_destroy(fresh);
        }
        digest_destroy(running);
        world_destroy(world);
    }
}

static void a_recording_that_costs_too_much_stops_there(void **state) {
    (void)state;
    PlaybackDef def = {.path = whole_path, .content = content, .patience = 1e-9};
    Playback *playback = playback_open(&def, &(Error){{0}});
    playback_seek(playback, TICKS, INFINITY);
    assert_true(playback_tick(playback) <= 1);
    assert_contains(playback_facts(playback)->troubles[TROUBLE_DAMAGED].message, "far longer");
    playback_close(playback);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_that_costs_too_much_stops_there),
        cmocka_unit_test(it_plays_as_it_was_played),
        cmocka_unit_test(seeks_equal_straight_play),
        cmocka_unit_test(a_seek_with_no_time_goes_a_tick_a_call),
        cmocka_unit_test(snapshots_thin_out_to_fit_their_memory),
        cmocka_unit_test(it_plays_up_to_any_cut),
        cmocka_unit_test(a_changed_byte_is_damage_and_what_precedes_it_plays),
        cmocka_unit_test(a_write_that_is_no_input_is_found_at_its_tick),
        cmocka_unit_test(a_running_digest_equals_a_fresh_one),
    };
    return cmocka_run_group_tests(tests, record_match, clean_up);
}
