/* A universe that is kept in SQLite. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "cosmos.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "common/files.h"
#include "common/text.h"
#include "server/game/career/career.h"
#include "server/store/keeper.h"

extern const Module driftyard_module;

typedef struct {
    char text[HASH_TEXT_SIZE];
} Hash;

static Content *content;
static char folder[64];
static char path[PATH_SIZE];
static Module module;
static const State *extra_state; /* that the game declares besides its own, as a mod would */
static const SaveFormat *format;
static bool is_trusted, restores_backup;
static Keeper *keeper;
static SaveTrouble trouble;

static void init_with_extra(World *world, const Engine *services) {
    driftyard_module.init(world, services);
    if (extra_state) {
        services->declare_state(world, extra_state);
    }
}

static WorldDef world_def(void) {
    WorldDef def = world_default_def(content, 2, -1);
    def.module = &module;
    def.seed = 5;
    def.overrides = (Overrides){
        3, {{"universe.systems", 12}, {"universe.past_days", 2}, {"universe.day_seconds", 20}}};
    return def;
}

static bool try_open(void) {
    WorldDef world = world_def();
    SaveDef save = {{folder, "universe"}, format, restores_backup, is_trusted};
    keeper = keeper_open(&(KeeperDef){.save = save}, &world, &trouble);
    cosmos = keeper ? keeper_world(keeper) : NULL;
    return keeper != NULL;
}

static void open_save(void) {
    if (!try_open()) {
        fail_msg("%s", trouble.error.message);
    }
}

static void flush(void) {
    Error error;
    if (!keeper_flush(keeper, &error)) {
        fail_msg("%s", error.message);
    }
}

static void close_save(void) {
    flush();
    keeper_close(keeper);
    keeper = NULL;
    cosmos = NULL;
}

static Hash hash_of(World *world) {
    Hash hash;
    world_hash(world, hash.text);
    return hash;
}

static Hash hash_on_disk(SaveSummary *summary) {
    WorldDef def = world_def();
    World *world = save_load_file(path, &SAVE_FORMAT, &def, summary, &trouble);
    if (!world) {
        fail_msg("%s", trouble.error.message);
    }
    Hash hash = hash_of(world);
    world_destroy(world);
    return hash;
}

static int set_up(void **state) {
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/driftyard-store-%d", (int)getpid());
    save_path((SavePlace){folder, "universe"}, path);
    module = driftyard_module;
    module.init = init_with_extra;
    extra_state = NULL;
    format = NULL;
    is_trusted = true; /* a trial is slow under the sanitizers */
    restores_backup = false;
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    keeper_close(keeper);
    keeper = NULL;
    cosmos = NULL;
    return !platform_remove_folder(folder, &(Error){{0}});
}

/* Two players buy cargo, and one flies it to the next system. `between` runs every few seconds. */
static void play(void (*between)(void)) {
    cosmos_run(TICK_SECONDS);
    cosmos_join(1);
    cosmos_join(2);
    int bought = 0;
    for (int good = 0; good < 16; good++) {
        Invocation trade = {.amount = 1, .point = {good + 1, good, 0}};
        bought += !cosmos_request(1, "trade", trade)[0];
    }
    assert_true(bought > 0);
    int64_t start = career_at(cosmos, career_of(cosmos, cosmos_player(1)))->system;
    assert_string_equal(
        cosmos_request(1, "set_course", (Invocation){.amount = !start, .point.y = NONE}), "");
    assert_string_equal(cosmos_request(1, "travel", (Invocation){0}), "");
    for (int leg = 0; leg < 10; leg++) {
        cosmos_run(6 + TICK_SECONDS);
        between();
        if (leg == 4) {
            cosmos_leave(2);
        }
    }
    assert_int_not_equal(career_at(cosmos, career_of(cosmos, cosmos_player(1)))->system, start);
}

/* Each commit has only what was written since the last, so this also finds a write with no stamp.
 */
static void compare_with_disk(void) {
    flush();
    assert_string_equal(hash_on_disk(&(SaveSummary){0}).text, hash_of(cosmos).text);
}

static void restart(void) {
    close_save();
    open_save();
    assert_true(keeper_resumed(keeper));
}

static void a_universe_that_is_saved_and_loaded_goes_on_as_one_that_was_not(void **state) {
    open_save();
    play(compare_with_disk);
    Hash unbroken = hash_of(cosmos);
    tear_down(state);
    open_save();
    play(restart);
    assert_string_equal(hash_of(cosmos).text, unbroken.text);
}

static void a_commit_made_while_the_world_runs_holds_one_tick_whole(void **state) {
    (void)state;
    enum { TICKS = 240 };
    open_save();
    cosmos_join(1);
    int64_t first = engine->tick(cosmos) + 1;
    static Hash hashes[TICKS];
    int checked = 0;
    for (int i = 0; i < TICKS; i++) {
        cosmos_run(TICK_SECONDS);
        hashes[i] = hash_of(cosmos);
        keeper_tend(keeper, true, NULL);
        int64_t promised = keeper_saved(keeper)->tick;
        if (i % 40 == 39 && promised >= first) {
            SaveSummary summary;
            Hash found = hash_on_disk(&summary);
            assert_true(summary.tick >= promised);
            assert_string_equal(found.text, hashes[summary.tick - first].text);
            checked++;
        }
    }
    assert_true(checked > 0);
}

static atomic_int syncs;

/* SQLite's calls find this before the C library's. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) int fdatasync(int file) {
    syncs++;
    return fsync(file);
}

static void each_commit_waits_for_the_disk(void **state) {
    (void)state;
    open_save();
    for (int i = 0; i < 3; i++) {
        int before = syncs;
        cosmos_run(TICK_SECONDS);
        flush();
        assert_true(syncs > before);
    }
}

typedef struct {
    double worth;
} Coin;

typedef struct {
    double level;
    int64_t dents;
    char label[8];
    LIST(Coin, 2) coins;
    Quat tilt;
} Jar;

static const Field coin_fields[] = {FIELD(Coin, worth, FIELD_NUMBER)};
static const Field jar_fields[] = {
    FIELD(Jar, level, FIELD_NUMBER),  FIELD(Jar, dents, FIELD_INTEGER),
    FIELD(Jar, label, FIELD_TEXT),    LIST_FIELD(Jar, coins, coin_fields, ),
    FIELD(Jar, tilt, FIELD_ROTATION),
};
static const State jar_state = {.name = "jar", .record = RECORD(Jar, jar_fields)};

/* What a later version makes of the jar. */
typedef struct {
    double value;
} Token;

typedef struct {
    double handles;
    LIST(Token, 2) coins;
    char label[8];
    double depth;
    Quat tilt;
} Urn;

static const Field token_fields[] = {FIELD(Token, value, FIELD_NUMBER)};
static const Field urn_fields[] = {
    FIELD(Urn, handles, FIELD_NUMBER, .initial = 2),
    LIST_FIELD(Urn, coins, token_fields, ),
    FIELD(Urn, label, FIELD_TEXT),
    FIELD(Urn, depth, FIELD_NUMBER),
    FIELD(Urn, tilt, FIELD_ROTATION),
};
static const State urn_state = {.name = "urn", .record = RECORD(Urn, urn_fields)};

static const Migration jar_to_urn[] = {
    {1, "jar", "label", NULL}, /* a save of format 1 has had this step already */
    {2, "jar", "level", "depth"}, {2, "jar", "dents", NULL},
    {3, "jar", NULL, "urn"},      {3, "urn", "coins.worth", "value"},
};

static void save_a_jar(Jar jar) {
    extra_state = &jar_state;
    open_save();
    *(Jar *)engine->add(cosmos, engine->game(cosmos), &jar_state) = jar;
    cosmos_run(TICK_SECONDS);
    close_save();
}

static void assert_refused_untouched(SaveStatus status, const char *words) {
    size_t size = 0;
    size_t size_after = 0;
    char *before = file_read(path, 1 << 26, &size, &trouble.error);
    assert_false(try_open());
    assert_int_equal(trouble.status, status);
    assert_contains(trouble.error.message, words);
    char *after = file_read(path, 1 << 26, &size_after, &(Error){{0}});
    assert_int_equal(size_after, size);
    assert_memory_equal(after, before, size);
    free(before);
    free(after);
}

static void values_that_no_file_may_give_still_come_back(void **state) {
    (void)state;
    save_a_jar((Jar){.level = -INFINITY, .label = "a\n\xc3", .coins = {1, {{NAN}}}});
    open_save();
    const Jar *jar = engine->read(cosmos, engine->game(cosmos), &jar_state);
    assert_true(jar->level == -INFINITY && isnan(jar->coins.items[0].worth) && jar->tilt.w == 0);
    assert_string_equal(jar->label, "a\n\xc3");
}

static void a_state_or_field_that_is_missing_is_named_and_kept(void **state) {
    (void)state;
    save_a_jar((Jar){.dents = 7});
    extra_state = NULL;
    assert_refused_untouched(SAVE_LACKS_CONTENT, "the state 'jar'");
    State plainer = jar_state;
    plainer.record.field_count = 1;
    extra_state = &plainer;
    assert_refused_untouched(SAVE_LACKS_CONTENT, "the field 'dents' of 'jar', the field 'label'");
    extra_state = &jar_state;
    open_save();
    assert_true(world_number(cosmos, engine->game(cosmos), "jar.dents") == 7);
}

static void a_field_may_widen_and_one_that_cannot_hold_its_value_is_named(void **state) {
    (void)state;
    save_a_jar((Jar){.level = 0.5, .dents = 7, .label = "pickles"});
    Field fields[COUNT_OF(jar_fields)];
    memcpy(fields, jar_fields, sizeof fields);
    extra_state = &(State){.name = "jar", .record = RECORD(Jar, fields)};
    fields[0].type = FIELD_INTEGER;
    assert_refused_untouched(SAVE_LACKS_CONTENT, "a field 'level' of 'jar' that can hold");
    fields[0].type = FIELD_NUMBER;
    fields[2].size = 4;
    assert_refused_untouched(SAVE_LACKS_CONTENT, "a field 'label' of 'jar' that can hold");
    fields[2].size = jar_fields[2].size;
    fields[1].type = FIELD_NUMBER;
    open_save();
    assert_true(world_number(cosmos, engine->game(cosmos), "jar.dents") == 7);
}

static void a_world_whose_holder_is_inside_itself_is_damaged(void **state) {
    (void)state;
    open_save();
    Space *space = engine->write(cosmos, engine->game(cosmos), engine->space_state);
    space->holder = engine->create(cosmos, NOBODY);
    close_save();
    assert_refused_untouched(SAVE_DAMAGED, "its rows make no world");
}

static void back_up(void) {
    flush();
    assert_true(backup_make(keeper_place(keeper), 6, &trouble.error));
}

static void a_save_that_would_crash_the_game_gives_way_to_a_backup_that_would_not(void **state) {
    (void)state;
    open_save();
    Entity career = career_of(cosmos, cosmos_join(1));
    cosmos_leave(1);
    back_up();
    Hash sound = hash_of(cosmos);
    ((Career *)engine->write(cosmos, career, &career_state))->system = 100000;
    back_up();
    close_save();
    is_trusted = false;
    assert_refused_untouched(SAVE_DAMAGED, "it crashes the game when P1 joins");
    assert_true(trouble.has_backup);
    assert_contains(trouble.backup.path, "universe.000001.sqlite");

    is_trusted = true;
    open_save();
    assert_int_equal(career_at(cosmos, career)->system, 100000);
    close_save();

    is_trusted = false;
    restores_backup = true;
    open_save();
    assert_string_equal(hash_of(cosmos).text, sound.text);
}

static void crash_on_the_fourth_day(World *world, Phase phase) {
    if (universe_day(world) >= 3) {
        abort();
    }
    driftyard_module.frame(world, phase);
}

static void a_crash_that_is_hours_away_is_found_too(void **state) {
    (void)state;
    open_save();
    cosmos_run(TICK_SECONDS);
    close_save();
    module.frame = crash_on_the_fourth_day;
    is_trusted = false;
    assert_refused_untouched(SAVE_DAMAGED, "it crashes the game within a day");
    assert_true(trouble.failed_trial && !trouble.has_backup);
}

static void an_old_save_is_backed_up_and_migrated(void **state) {
    (void)state;
    save_a_jar((Jar){.level = 0.3, .dents = 7, .label = "jam", .coins = {2, {{1.5}, {0.1}}}});
    Hash old = hash_on_disk(&(SaveSummary){0});
    extra_state = &urn_state;
    format = &(SaveFormat){3, jar_to_urn, COUNT_OF(jar_to_urn) - 1};
    assert_refused_untouched(SAVE_LACKS_CONTENT, "the field 'worth'");

    format = &(SaveFormat){3, jar_to_urn, COUNT_OF(jar_to_urn)};
    for (int run = 0; run < 2; run++) {
        open_save();
        const Urn *urn = engine->read(cosmos, engine->game(cosmos), &urn_state);
        assert_true(urn->depth == 0.3 && urn->handles == 2 && urn->coins.items[1].value == 0.1);
        assert_string_equal(urn->label, "jam");
        close_save();
    }
    format = NULL;
    extra_state = &jar_state;
    assert_refused_untouched(SAVE_NEWER, "its format is 3");
    snprintf(path, sizeof path, "%s/backups/universe.format-1-2.sqlite", folder);
    assert_true(platform_is_absent(path));
    snprintf(path, sizeof path, "%s/backups/universe.format-1-1.sqlite", folder);
    assert_string_equal(hash_on_disk(&(SaveSummary){0}).text, old.text);
}

/* Damage to a page that holds nothing does no harm. */
static void a_changed_bit_is_found_or_changes_nothing(void **state) {
    (void)state;
    open_save();
    cosmos_join(1);
    Hash sound = hash_of(cosmos);
    close_save();
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)file_read(path, 1 << 26, &size, &trouble.error);
    Random random = random_stream(1, 1);
    int found = 0;
    for (int trial = 0; trial < 40; trial++) {
        uint32_t at = random_below(&random, (uint32_t)size);
        uint8_t bit = (uint8_t)(1 << random_below(&random, 8));
        bytes[at] ^= bit;
        FILE *file = fopen(path, "wb");
        assert_int_equal(fwrite(bytes, 1, size, file), size);
        fclose(file);
        bytes[at] ^= bit;
        WorldDef def = world_def();
        World *world = save_load_file(path, &SAVE_FORMAT, &def, &(SaveSummary){0}, &trouble);
        if (world) {
            assert_string_equal(hash_of(world).text, sound.text);
        } else {
            assert_int_equal(trouble.status, SAVE_DAMAGED);
        }
        found += !world;
        world_destroy(world);
    }
    assert_true(found > 10);
    free(bytes);
}

static int load_content(void **state) {
    (void)state;
    content = content_load(NULL, &trouble.error);
    return !content;
}

static int unload_content(void **state) {
    content_release(content);
    return cosmos_unload(state);
}

#define STORE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_universe_that_is_saved_and_loaded_goes_on_as_one_that_was_not),
        STORE_TEST(a_commit_made_while_the_world_runs_holds_one_tick_whole),
        STORE_TEST(each_commit_waits_for_the_disk),
        STORE_TEST(values_that_no_file_may_give_still_come_back),
        STORE_TEST(a_state_or_field_that_is_missing_is_named_and_kept),
        STORE_TEST(a_field_may_widen_and_one_that_cannot_hold_its_value_is_named),
        STORE_TEST(a_world_whose_holder_is_inside_itself_is_damaged),
        STORE_TEST(a_save_that_would_crash_the_game_gives_way_to_a_backup_that_would_not),
        STORE_TEST(a_crash_that_is_hours_away_is_found_too),
        STORE_TEST(an_old_save_is_backed_up_and_migrated),
        STORE_TEST(a_changed_bit_is_found_or_changes_nothing),
    };
    return cmocka_run_group_tests(tests, load_content, unload_content);
}
