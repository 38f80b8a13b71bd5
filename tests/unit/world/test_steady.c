/* A fight in which no ship is built, broken or lightened asks for no memory. */
#include "testing.h"

#include <stdio.h>

#include "server/world/world.h"

enum { BOTS = 60, PLAYERS = 4, WARMING_TICKS = 300, COUNTED_TICKS = 400 };

static size_t allocations;

#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier) */
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
__attribute__((visibility("default"))) void __sanitizer_malloc_hook(void *block, size_t size) {
    (void)block;
    (void)size;
    allocations++;
}
#else
/* These stand in for the C library's own, in the module and every other library too. */
/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

__attribute__((visibility("default"))) void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

__attribute__((visibility("default"))) void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

__attribute__((visibility("default"))) void *realloc(void *block, size_t size) {
    allocations++;
    return __libc_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
#endif

static const Engine *const engine = &engine_services;

/* Changes when a form comes, goes or is reshaped. */
static uint64_t sum_of_designs(World *world) {
    StateArray all = engine->all(world, engine->form_state);
    uint64_t sum = 0;
    for (size_t i = 0; i < all.count; i++) {
        sum += ((const Form *)all.items)[i].design->hash + all.entities[i].generation;
    }
    return sum;
}

static void play_tick(World *world) {
    bool firing = engine->tick(world) / 20 % 2;
    for (int number = 1; number <= PLAYERS; number++) {
        Input input = {.kind = INPUT_CONTROLS, .player.number = number};
        input.controls.turn.y = 0.3;
        input.held = firing ? world_held_bit(world, world_action(world, "shoot")) : 0;
        world_input(world, &input);
    }
    world_tick(world);
}

static World *begin_fight(Content *content) {
    Error error;
    WorldDef def = world_default_def(content, PLAYERS, BOTS);
    World *world = world_create(&def, &error);
    assert_true(world && world_load_level(world, "arena", &error));
    for (int number = 1; number <= PLAYERS; number++) {
        Input join = {.kind = INPUT_JOIN, .player.number = number};
        snprintf(join.player.name, sizeof join.player.name, "P%d", number);
        world_input(world, &join);
    }
    return world;
}

/* The fight is played twice, so that every array has already grown as far as it will. The first
 * ticks of the second are left to fill the modules' caches again. */
static void a_steady_tick_allocates_nothing(void **state) {
    (void)state;
    Content *content = content_load(NULL, &(Error){{0}});
    World *world = begin_fight(content);
    assert_true(allocations > 0);
    while (engine->tick(world) < WARMING_TICKS) {
        play_tick(world);
    }
    Writer saved = {0};
    world_save(world, &saved);
    for (int i = 0; i < COUNTED_TICKS; i++) {
        play_tick(world);
    }
    world_empty(world);
    assert_true(world_restore(world, (Bytes){saved.items, saved.count}, &(Error){{0}}));

    double hits = world_number(world, engine->game(world), "marksmanship.hits");
    int steady = 0;
    int allocating = 0;
    bool was_steady = false;
    for (int i = 0; i < COUNTED_TICKS; i++) {
        uint64_t designs = sum_of_designs(world);
        size_t before = allocations;
        play_tick(world);
        bool is_steady = designs == sum_of_designs(world);
        if (i >= TICKS_PER_SECOND && is_steady && was_steady) {
            steady++;
            allocating += allocations != before;
        }
        was_steady = is_steady;
    }
    assert_true(world_number(world, engine->game(world), "marksmanship.hits") > hits + 100);
    assert_true(steady > COUNTED_TICKS / 4);
    assert_int_equal(allocating, 0);
    free(saved.items);
    world_destroy(world);
    content_release(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_steady_tick_allocates_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
