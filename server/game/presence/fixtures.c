/* Finding an open system's space, stations and gates without a search. They stay put while it is
 * open, so they are looked up once and kept in a cache. */
#include "server/game/presence/parts.h"

typedef struct {
    uint32_t place; /* at which its locale was last found */
    Entity space;   /* that `fixtures` were listed for */
    Fixtures fixtures;
} Gazette;

static Gazette *gazette_of(World *world, int64_t system) {
    size_t count = (size_t)system_count(world);
    Gazette *all = engine->cache(world, "gazettes", count * sizeof *all);
    return (uint64_t)system < count ? &all[system] : NULL;
}

static Entity find_space(World *world, int64_t system, Gazette *gazette) {
    StateArray all = engine->all(world, &locale_state);
    const Locale *locales = all.items;
    if (gazette->place < all.count && locales[gazette->place].system == system) {
        return all.entities[gazette->place];
    }
    for (uint32_t i = 0; i < all.count; i++) {
        if (locales[i].system == system) {
            gazette->place = i;
            return all.entities[i];
        }
    }
    return NOBODY;
}

Entity locale_find(World *world, int64_t system) {
    Gazette *gazette = gazette_of(world, system);
    return gazette ? find_space(world, system, gazette) : NOBODY;
}

static Entity search_bodies(World *world, Entity subject) {
    StateArray all = engine->all(world, &embodiment_state);
    const Embodiment *embodiments = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (entity_equal(embodiments[i].subject, subject)) {
            return all.entities[i];
        }
    }
    return NOBODY;
}

static void list_fixtures(World *world, const System *system, Entity space, Fixtures *fixtures) {
    *fixtures = (Fixtures){0};
    for (size_t i = 0; i < system->stations.count; i++) {
        fixtures->stations.items[fixtures->stations.count++] =
            search_bodies(world, station_entity(world, system->stations.items[i]));
    }
    StateArray all = engine->all(world, &jump_gate_state);
    for (size_t i = 0; i < all.count && fixtures->gates.count < MAX_GATES; i++) {
        if (entity_equal(identity_of(world, all.entities[i])->space, space)) {
            fixtures->gates.items[fixtures->gates.count++] = all.entities[i];
        }
    }
}

const Fixtures *fixtures_of(World *world, int64_t system) {
    static const Fixtures none = {0};
    Gazette *gazette = gazette_of(world, system);
    Entity space = gazette ? find_space(world, system, gazette) : NOBODY;
    if (entity_is_nobody(space)) {
        return &none;
    }
    if (!entity_equal(gazette->space, space)) {
        gazette->space = space;
        list_fixtures(world, system_at(world, system), space, &gazette->fixtures);
    }
    return &gazette->fixtures;
}

Entity presence_body(World *world, Entity subject) {
    const Station *station = engine->read(world, subject, &station_state);
    if (!station) {
        return entity_is_nobody(subject) ? NOBODY : search_bodies(world, subject);
    }
    const Fixtures *fixtures = fixtures_of(world, station->system);
    for (size_t i = 0; i < fixtures->stations.count; i++) {
        if (entity_equal(body_subject(world, fixtures->stations.items[i]), subject)) {
            return fixtures->stations.items[i];
        }
    }
    return NOBODY;
}

Entity presence_gate(World *world, int64_t system, int64_t to) {
    const Fixtures *fixtures = fixtures_of(world, system);
    for (size_t i = 0; i < fixtures->gates.count; i++) {
        const JumpGate *gate = engine->read(world, fixtures->gates.items[i], &jump_gate_state);
        if (gate && gate->to == to) {
            return fixtures->gates.items[i];
        }
    }
    return NOBODY;
}
