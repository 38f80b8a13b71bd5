#include "armoury.h"

#include <string.h>

#include "testing.h"

static const Engine *const services = &engine_services;
static Content *content;

int armoury_load(void **state) {
    (void)state;
    content = testing_content("data/armoury-pack");
    return !content;
}

int armoury_unload(void **state) {
    content_release(content);
    return match_unload(state);
}

int armoury_begin(void **state) {
    (void)state;
    Error error;
    match = world_create(&(WorldDef){.content = content, .max_entities = 512}, &error);
    return !match || !world_load_level(match, "armoury", &error);
}

/* The world remembers a State by its address, so each name keeps one. */
static const State *state_named(const char *name) {
    static State states[16];
    size_t i = 0;
    while (states[i].name && strcmp(states[i].name, name) != 0) {
        i++;
    }
    states[i].name = name;
    return &states[i];
}

double armoury_number(Entity entity, const char *path) {
    return world_number(match, entity, path);
}

Entity armoury_entity(Entity entity, const char *state) {
    const Entity *first = services->read(match, entity, state_named(state));
    assert_non_null(first);
    return *first;
}

const double *armoury_list(Entity entity, const char *state) {
    const LIST(double, MAX_GUNS) *first = services->read(match, entity, state_named(state));
    assert_non_null(first);
    return first->items;
}

StateArray armoury_all(const char *state) {
    return services->all(match, state_named(state));
}

const char *armoury_do(Entity entity, const char *action) {
    return services->request(match, entity, action, NULL);
}

void armoury_hold_fire(Entity ship, double seconds) {
    services->hold(match, ship, "shoot", true);
    match_run(seconds);
    services->hold(match, ship, "shoot", false);
}

void armoury_enlist(Entity entity, int team) {
    *(int64_t *)services->add(match, entity, state_named("team")) = team;
}

void armoury_clear(void) {
    StateArray all = services->all(match, services->identity_state);
    for (size_t i = 0; i < all.count; i++) {
        if (!entity_equal(all.entities[i], services->game(match))) {
            services->destroy(match, all.entities[i]);
        }
    }
    match_run(TICK_SECONDS);
}

size_t armoury_shots(Effect *shots, size_t most) {
    size_t count = 0;
    size_t found = 0;
    const Effect *effects = world_effects(match, &count);
    for (size_t i = 0; i < count && found < most; i++) {
        if (effects[i].tag) {
            shots[found++] = effects[i];
        }
    }
    return found;
}
