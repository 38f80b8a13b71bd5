/* Wars, from declaration to peace. */
#include "server/game/universe/politics/private.h"

static const Field war_fields[] = {
    FIELD(War, attacker, FIELD_INTEGER, .internal = true),
    FIELD(War, defender, FIELD_INTEGER, .internal = true),
    FIELD(War, good, FIELD_INTEGER, .internal = true),
    FIELD(War, prize, FIELD_INTEGER, .internal = true),
    FIELD(War, event, FIELD_INTEGER, .internal = true),
    FIELD(War, began, FIELD_NUMBER, .internal = true),
    FIELD(War, front, FIELD_INTEGER, .internal = true),
    FIELD(War, assailant, FIELD_INTEGER, .internal = true),
    FIELD(War, front_since, FIELD_NUMBER, .internal = true),
    FIELD(War, is_scouted, FIELD_FLAG, .internal = true),
    FIELD(War, taken, FIELD_INTEGER, .internal = true),
    FIELD(War, lost, FIELD_INTEGER, .internal = true),
    FIELD(War, ships_lost, FIELD_INTEGER, .internal = true),
    FIELD(War, last_event, FIELD_INTEGER, .internal = true),
};

const State war_state = {
    .name = "war", .record = RECORD(War, war_fields), .most = MAX_GOVERNMENTS * MAX_GOVERNMENTS};

/* One that has ended has no front, for the rest of the tick. */
Entity war_entity_over(World *world, int64_t front) {
    StateArray all = engine->all(world, &war_state);
    for (size_t i = 0; i < all.count && front != NONE; i++) {
        if (((const War *)all.items)[i].front == front) {
            return all.entities[i];
        }
    }
    return NOBODY;
}

const War *war_over(World *world, int64_t front) {
    return engine->read(world, war_entity_over(world, front), &war_state);
}

bool war_scout(World *world, int64_t front) {
    War *war = engine->write(world, war_entity_over(world, front), &war_state);
    if (war) {
        war->is_scouted = true;
    }
    return war != NULL;
}

int64_t war_enemy(const War *war, int64_t side) {
    return side == war->attacker ? war->defender : war->attacker;
}

void war_begin(World *world, War war) {
    War *added = engine->add(world, engine->create(world, NOBODY), &war_state);
    if (!added) {
        return;
    }
    war.began = universe_day(world);
    war.assailant = war.attacker;
    war.front_since = war.began;
    war.last_event = war.event;
    *added = war;
    government_set_terms(world, war.attacker, war.defender, TERMS_WAR, war.event);
}

static Phrase outcome_of(World *world, const War *war) {
    int64_t gain = war->taken - war->lost;
    if (gain == 0) {
        return phrase("neither is a system the richer");
    }
    return phrase("the %s is %s the richer",
                  government_name(world, gain > 0 ? war->attacker : war->defender),
                  phrase_count(llabs(gain), "system").text);
}

void war_end(World *world, Entity entity, const char *why) {
    War *war = engine->write(world, entity, &war_state);
    Phrase length = phrase_count(llround(fmax(1, universe_day(world) - war->began)), "day");
    Phrase cost = war->ships_lost ? phrase("%s and %s lost", length.text,
                                           phrase_count(war->ships_lost, "ship").text)
                                  : phrase("%s and no battle", length.text);
    Event about = {.kind = "peace", .cause = war->event, .system = war->front, .weight = 3};
    int64_t event = chronicle_add(world, about, "%s. After %s, %s.", why, cost.text,
                                  outcome_of(world, war).text);
    government_set_terms(world, war->attacker, war->defender, TERMS_PEACE, event);
    siege_lift(world, war->front);
    war->front = NONE;
    engine->destroy(world, entity);
}
