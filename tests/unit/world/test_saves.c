/* Saving, hashing and shuffling, mostly with the real game module. */
#include "testing.h"

#include <string.h>

#include "server/world/fields.h"
#include "server/world/store.h"
#include "toy.h"

typedef struct {
    char text[HASH_TEXT_SIZE];
} Hash;

static Hash hash_of(World *world) {
    Hash hash;
    world_hash(world, hash.text);
    return hash;
}

static World *empty_game(Content *content, uint64_t seed) {
    Error error;
    WorldDef def = world_default_def(content, 1, -1);
    def.seed = seed;
    World *world = world_create(&def, &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static World *start_fight(Content *content, const char *scenario, uint64_t seed,
                          const Design *ship) {
    Error error;
    World *world = empty_game(content, seed);
    assert_true(world_load_level(world, scenario, &error));
    world_input(world,
                &(Input){INPUT_JOIN, .player = {.number = 1, .design = ship, .watching = true}});
    return world;
}

static void copy_world(World *from, World *into) {
    Error error;
    Writer saved = {0};
    world_save(from, &saved);
    if (!world_restore(into, (Bytes){saved.items, saved.count}, &error)) {
        fail_msg("%s", error.message);
    }
    free(saved.items);
}

static double hits_of(World *world) {
    return world_number(world, engine->game(world), "marksmanship.hits");
}

static void test_one_declaration_saves_and_restores_a_state(void **state) {
    World *world = toy_world(*state);
    World *copy = toy_create(*state);
    run_ticks(world, 2);
    copy_world(world, copy);
    assert_memory_equal(purse_of(copy, "bob"), purse_of(world, "bob"), sizeof(Purse));
    world_tick(copy);
    assert_int_equal(purse_of(copy, "bob")->coins, 56);
    world_destroy(world);
    world_destroy(copy);
}

/* One world runs unbroken, while the other is saved and restored every five seconds. */
static void test_a_restored_fight_reaches_the_same_hash(void **state) {
    Error error;
    Content *modded = content_load(&(Words){{"data/proving-pack"}, 1}, &error);
    const Design *ships[] = {NULL, content_design(modded, "crab", NULL)};
    for (size_t i = 0; i < COUNT_OF(ships); i++) {
        World *unbroken = start_fight(*state, "arena", 7, ships[i]);
        World *relay = start_fight(*state, "arena", 7, ships[i]);
        for (int leg = 0; leg < 10; leg++) {
            run_ticks(unbroken, 301);
            run_ticks(relay, 301);
            World *next = empty_game(*state, 99);
            copy_world(relay, next);
            world_destroy(relay);
            relay = next;
            assert_string_equal(hash_of(relay).text, hash_of(unbroken).text);
        }
        assert_true(hits_of(relay) > 50);
        world_destroy(unbroken);
        world_destroy(relay);
    }
    content_release(modded);
}

static int change_each_field(World *world, const Record *record, void *data, const Hash *before) {
    int changes = 0;
    for (const Field *field = record->fields; field < record->fields + record->field_count;
         field++) {
        uint8_t *value = field_value(field, data);
        bool is_list = field->type == FIELD_LIST;
        if (is_list && list_count(value)) {
            void *last = list_item(field, value, list_count(value) - 1);
            changes += change_each_field(world, &field->item, last, before);
        }
        uint8_t *kept = memory_copy(value, field->size);
        if (field->type >= FIELD_DESIGN || field->type == FIELD_TEXT) {
            memset(value, 0, field->size);
        } else {
            value[0] = field->type == FIELD_CHOICE ? !value[0] : value[0] ^ 1;
        }
        size_t telling = is_list ? sizeof(size_t) : field->type == FIELD_TEXT ? 1 : field->size;
        if (memcmp(value, kept, telling) != 0) {
            assert_string_not_equal(hash_of(world).text, before->text);
            changes++;
        }
        memcpy(value, kept, field->size);
        free(kept);
    }
    return changes;
}

static void test_the_hash_changes_with_any_field(void **state) {
    World *world = start_fight(*state, "duel", 1, NULL);
    for (int tick = 0; tick < 6000 && hits_of(world) == 0; tick++) {
        world_tick(world);
    }
    Hash before = hash_of(world);
    int changes = 0;
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (stores[i]->count) {
            changes +=
                change_each_field(world, &stores[i]->state.record, stores[i]->items, &before);
        }
    }
    assert_true(changes > 80);
    assert_string_equal(hash_of(world).text, before.text);
    world_destroy(world);
}

/* A member that its declaration leaves out would be lost from saves and hashes alike. */
static void check_declared_whole(const char *name, const Record *record) {
    size_t end = 0;
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        if (field->offset - end >= sizeof(double)) {
            fail_msg("%s has an undeclared member before %s", name, field->name);
        }
        if (field->type == FIELD_LIST) {
            check_declared_whole(field->name, &field->item);
        }
        end = field->offset + field->size;
    }
    assert_true(record->size - end < sizeof(double));
}

static void test_every_state_is_declared_whole(void **state) {
    World *world = empty_game(*state, 1);
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        check_declared_whole(stores[i]->state.name, &stores[i]->state.record);
    }
    world_destroy(world);
}

static void test_a_damaged_save_is_refused(void **state) {
    World *world = toy_world(*state);
    Writer saved = {0};
    world_save(world, &saved);
    world_destroy(world);
    for (size_t at = 0; at < saved.count; at++) {
        Error error;
        world = toy_create(*state);
        saved.items[at] ^= 1;
        assert_false(world_restore(world, (Bytes){saved.items, at % 2 ? at : saved.count}, &error));
        assert_contains(error.message, "damaged");
        saved.items[at] ^= 1;
        world_destroy(world);
    }
    free(saved.items);
}

static void test_a_save_that_needs_missing_content_is_refused(void **state) {
    Error error;
    World *world = toy_world(*state);
    World *other = empty_game(*state, 1);
    Writer saved = {0};
    world_save(world, &saved);
    assert_false(world_restore(other, (Bytes){saved.items, saved.count}, &error));
    assert_contains(error.message, "missing content");
    free(saved.items);
    world_destroy(world);
    world_destroy(other);
}

static double pilot_number(World *world, const char *path) {
    return world_number(world, world_player(world, 1), path);
}

static void test_shuffling_changes_no_fight(void **state) {
    const char *const scores[] = {"pilot.outcome", "pilot.kills", "pilot.deaths",
                                  "marksmanship.shots", "marksmanship.hits"};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const char *scenario = seed == 1 ? "arena" : "duel";
        World *plain = start_fight(*state, scenario, seed, NULL);
        World *shuffled = start_fight(*state, scenario, seed, NULL);
        Random random = random_stream(seed, 0);
        int ticks = seed == 1 ? 4000 : 300 * TICKS_PER_SECOND;
        for (int tick = 0; tick < ticks && pilot_number(plain, "pilot.outcome") == 0; tick++) {
            world_shuffle(shuffled, &random);
            world_tick(plain);
            world_tick(shuffled);
            assert_true(hits_of(plain) == hits_of(shuffled));
        }
        assert_true(hits_of(plain) > 50);
        assert_true(seed == 1 || pilot_number(plain, "pilot.outcome") != 0);
        for (size_t i = 0; i < COUNT_OF(scores); i++) {
            assert_near(pilot_number(shuffled, scores[i]), pilot_number(plain, scores[i]), 0);
        }
        world_destroy(plain);
        world_destroy(shuffled);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_one_declaration_saves_and_restores_a_state),
        cmocka_unit_test(test_a_restored_fight_reaches_the_same_hash),
        cmocka_unit_test(test_the_hash_changes_with_any_field),
        cmocka_unit_test(test_every_state_is_declared_whole),
        cmocka_unit_test(test_a_damaged_save_is_refused),
        cmocka_unit_test(test_a_save_that_needs_missing_content_is_refused),
        cmocka_unit_test(test_shuffling_changes_no_fight),
    };
    return cmocka_run_group_tests(tests, toy_open, toy_close);
}
