#include "server/game/presence/locales.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/text.h"
#include "server/game/career/career.h"
#include "server/game/missions/missions.h"
#include "server/game/presence/layout.h"

enum { LINGER_TICKS = 3 * TICKS_PER_SECOND, CENSUS_TICKS = 30 };
enum { MOST_CLOSED_AT_ONCE = 4 }; /* since every client must read the news of each body's going */

static const Field embodiment_fields[] = {
    FIELD(Embodiment, subject, FIELD_ENTITY, .internal = true),
};

const State embodiment_state = {.name = "embodiment",
                                .record = RECORD(Embodiment, embodiment_fields)};

static const Field locale_fields[] = {
    FIELD(Locale, system, FIELD_INTEGER, .internal = true),
    FIELD(Locale, visited, FIELD_INTEGER, .internal = true),
    FIELD(Locale, opened, FIELD_INTEGER, .internal = true),
    FIELD(Locale, rocks, FIELD_INTEGER, .internal = true),
};

const State locale_state = {.name = "locale", .record = RECORD(Locale, locale_fields)};

static const Field jump_gate_fields[] = {
    FIELD(JumpGate, to, FIELD_INTEGER, .seen_by = SEEN_BY_ALL, .internal = true),
};

const State jump_gate_state = {
    .name = "jump_gate", .record = RECORD(JumpGate, jump_gate_fields), .of_form = true};

Entity body_spawn(World *world, const char *template_id, const Placement *placement,
                  Entity subject) {
    Entity body = engine->spawn(world, template_id, placement);
    if (!entity_is_nobody(body) && !entity_is_nobody(subject)) {
        *(Embodiment *)engine->add(world, body, &embodiment_state) = (Embodiment){subject};
    }
    return body;
}

Entity body_subject(World *world, Entity body) {
    const Embodiment *embodiment = engine->read(world, body, &embodiment_state);
    return embodiment ? embodiment->subject : NOBODY;
}

void body_label(World *world, Entity body, const char *format, ...) {
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Label wanted = {0};
    text_copy_printable(wanted.text, sizeof wanted.text, text);
    const Label *present = engine->read(world, body, &label_state);
    if (engine->exists(world, body) && !(present && text_equal(present->text, wanted.text))) {
        *(Label *)engine->add(world, body, &label_state) = wanted;
    }
}

/* A hangar opens astern, and a gate is passed nose first. */
static Placement place_at(Entity space, Site site) {
    return (Placement){NULL, space, site.position, quat_look(vec3_scale(site.inward, -1), VEC3_UP)};
}

static void build_station(World *world, Entity space, const System *system, int64_t number) {
    Placement placement = place_at(space, layout_station(system, number));
    Entity body = body_spawn(world, "system-station", &placement, station_entity(world, number));
    body_label(world, body, "%s", station_at(world, number)->name);
}

static void build_gate(World *world, Entity space, const System *system, int64_t to) {
    Placement placement = place_at(space, layout_gate(system, world, to));
    Entity body = body_spawn(world, "jump-gate", &placement, NOBODY);
    JumpGate *gate = engine->add(world, body, &jump_gate_state);
    if (gate) {
        gate->to = to;
    }
    body_label(world, body, "Gate to %s", system_at(world, to)->name);
}

/* Rocks and traffic follow over the next ticks, so that none of those runs late. */
Entity presence_open(World *world, int64_t system) {
    const System *map = system_at(world, system);
    Entity space = locale_find(world, system);
    if (!map || !entity_is_nobody(space)) {
        return space;
    }
    space = engine->create(world, NOBODY);
    if (!engine->add(world, space, engine->space_state)) {
        return NOBODY;
    }
    *(Locale *)engine->add(world, space, &locale_state) =
        (Locale){.system = system, .visited = engine->tick(world), .opened = engine->tick(world)};
    for (size_t i = 0; i < map->stations.count; i++) {
        build_station(world, space, map, map->stations.items[i]);
    }
    for (size_t i = 0; i < map->gates.count; i++) {
        build_gate(world, space, map, map->gates.items[i]);
    }
    return space;
}

bool presence_is_open(World *world, int64_t system) {
    return !entity_is_nobody(locale_find(world, system));
}

/* A hangar is a space within a system's. */
static Entity locale_around(World *world, Entity entity) {
    const Identity *identity = identity_of(world, entity);
    Entity space = identity ? identity->space : NOBODY;
    const Space *inner = engine->read(world, space, engine->space_state);
    return inner && !entity_is_nobody(inner->holder) ? locale_around(world, inner->holder) : space;
}

int64_t presence_system(World *world, Entity body) {
    const Locale *locale = engine->read(world, locale_around(world, body), &locale_state);
    return locale ? locale->system : NONE;
}

static void note_visitors(World *world) {
    StateArray all = engine->all(world, &career_state);
    const Career *careers = all.items;
    for (size_t i = 0; i < all.count; i++) {
        bool is_there = !entity_is_nobody(careers[i].player) || !entity_is_nobody(careers[i].ship);
        Entity space = is_there ? locale_find(world, careers[i].system) : NOBODY;
        Locale *locale = engine->write(world, space, &locale_state);
        if (locale) {
            locale->visited = engine->tick(world);
        }
    }
}

static bool is_closed(const Locale *locale) {
    return locale && locale->system == NONE;
}

static void clear_the_closed(World *world) {
    StateArray all = engine->all(world, engine->identity_state);
    const Identity *identities = all.items;
    Entity game = engine->game(world);
    for (size_t i = 0; i < all.count; i++) {
        Entity entity = all.entities[i];
        bool is_of_the_model =
            entity_is_nobody(identities[i].space) || entity_equal(identities[i].space, game);
        if (is_of_the_model ||
            !is_closed(engine->read(world, locale_around(world, entity), &locale_state))) {
            continue;
        }
        Embodiment *embodiment = engine->write(world, entity, &embodiment_state);
        if (embodiment) {
            embodiment->subject = NOBODY;
        }
        engine->destroy(world, entity);
    }
}

/* A closed one lasts until the tick ends, so it forgets its system, which may be opened again
 * before then. */
void locales_update(World *world) {
    if (engine->tick(world) % CENSUS_TICKS) {
        return;
    }
    note_visitors(world);
    StateArray all = engine->all(world, &locale_state);
    const Locale *locales = all.items;
    int closed = 0;
    for (size_t i = 0; i < all.count && closed < MOST_CLOSED_AT_ONCE; i++) {
        if (engine->tick(world) > locales[i].visited + LINGER_TICKS) {
            ((Locale *)engine->write(world, all.entities[i], &locale_state))->system = NONE;
            engine->destroy(world, all.entities[i]);
            closed++;
        }
    }
    if (closed) {
        clear_the_closed(world);
    }
}

void locales_declare(World *world) {
    static const State *const states[] = {&embodiment_state, &locale_state, &jump_gate_state};
    declare_states(world, states, COUNT_OF(states));
}
