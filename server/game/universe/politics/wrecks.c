/* What raids and battles leave behind. */
#include "server/game/presence/presence.h"
#include "server/game/universe/politics/private.h"

static const Field wreck_fields[] = {
    FIELD(Wreck, name, FIELD_TEXT, .internal = true),
    FIELD(Wreck, system, FIELD_INTEGER, .internal = true),
    FIELD(Wreck, good, FIELD_INTEGER, .internal = true),
    FIELD(Wreck, units, FIELD_INTEGER, .internal = true),
    FIELD(Wreck, event, FIELD_INTEGER, .internal = true),
    FIELD(Wreck, day, FIELD_NUMBER, .internal = true),
};

const State wreck_state = {
    .name = "wreck", .record = RECORD(Wreck, wreck_fields), .most = MAX_WRECKS};

Entity wreck_leave(World *world, Wreck wreck) {
    bool has_room = engine->all(world, &wreck_state).count < MAX_WRECKS;
    Entity entity = has_room ? engine->create(world, NOBODY) : NOBODY;
    if (!entity_is_nobody(entity)) {
        wreck.day = universe_day(world);
        *(Wreck *)engine->add(world, entity, &wreck_state) = wreck;
    }
    return entity;
}

void wrecks_step(World *world) {
    StateArray all = engine->all(world, &wreck_state);
    Turns turns = universe_turns(world, (int64_t)all.count, 1);
    for (int64_t i = turns.first; i < turns.count; i++) {
        const Wreck *wreck = (const Wreck *)all.items + i;
        bool has_drifted = universe_day(world) > wreck->day + politics_of(world)->wreck_days &&
                           !presence_is_open(world, wreck->system);
        if (wreck->units <= 0 || has_drifted) {
            engine->destroy(world, all.entities[i]);
        }
    }
}
