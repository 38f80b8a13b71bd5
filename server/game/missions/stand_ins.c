/* AI pilots who hold the places of the level's `fill` that no player has. */
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"

typedef struct {
    int64_t number; /* in its name */
    bool has_left;  /* it lasts until the tick ends */
} StandIn;

static const Field stand_in_fields[] = {
    FIELD(StandIn, number, FIELD_INTEGER, .internal = true),
    FIELD(StandIn, has_left, FIELD_FLAG, .internal = true),
};

static const State stand_in_state = {.name = "stand_in",
                                     .record = RECORD(StandIn, stand_in_fields)};

/* The lowest numbers that are free come first. Returns how many the world had room for. */
static int64_t call_up(World *world, size_t count) {
    StateArray all = engine->all(world, &stand_in_state);
    int64_t first = level_of(world)->bots + 1;
    size_t span = all.count + count;
    bool *taken = memory_new(span, sizeof *taken);
    for (size_t i = 0; i < all.count; i++) {
        size_t place = (size_t)(((const StandIn *)all.items)[i].number - first);
        if (place < span) {
            taken[place] = true;
        }
    }
    size_t made = 0;
    for (size_t place = 0; made < count; place++) {
        int64_t number = first + (int64_t)place;
        if (!taken[place]) {
            StandIn *stand_in = engine->add(world, roster_add_bot(world, number), &stand_in_state);
            if (!stand_in) {
                break;
            }
            stand_in->number = number;
            made++;
        }
    }
    free(taken);
    return (int64_t)made;
}

/* NOBODY unless a player has yet to be put on a team. */
static Entity find_newcomer(World *world) {
    StateArray all = engine->all(world, engine->player_state);
    Entity oldest = NOBODY;
    for (size_t i = 0; i < all.count; i++) {
        Entity player = all.entities[i];
        if (!team_number(world, player) &&
            (entity_is_nobody(oldest) ||
             identity_of(world, player)->serial < identity_of(world, oldest)->serial)) {
            oldest = player;
        }
    }
    return oldest;
}

/* Within a team one that is flying goes first, so that a round's odds stay as they were. */
static bool leaves_before(World *world, const Muster *muster, Entity a, Entity b,
                          bool for_newcomer) {
    const Pilot *first = engine->read(world, a, &pilot_state);
    const Pilot *second = engine->read(world, b, &pilot_state);
    int order = teams_compare_surplus(world, muster, a, b, for_newcomer);
    order = order ? order : entity_is_nobody(second->ship) - entity_is_nobody(first->ship);
    return order ? order > 0 : identity_of(world, a)->serial > identity_of(world, b)->serial;
}

static Entity choose_leaver(World *world, bool for_newcomer) {
    StateArray all = engine->all(world, &stand_in_state);
    const StandIn *stand_ins = all.items;
    Muster muster = teams_muster(world);
    Entity leaver = NOBODY;
    for (size_t i = 0; i < all.count; i++) {
        if (!stand_ins[i].has_left &&
            (entity_is_nobody(leaver) ||
             leaves_before(world, &muster, all.entities[i], leaver, for_newcomer))) {
            leaver = all.entities[i];
        }
    }
    return leaver;
}

/* Nobody scores by it, and for the rest of the tick the rules do not count it. */
static void dismiss(World *world, Entity entity) {
    ((StandIn *)engine->write(world, entity, &stand_in_state))->has_left = true;
    Pilot *pilot = engine->write(world, entity, &pilot_state);
    engine->destroy(world, pilot->ship);
    pilot->ship = NOBODY;
    pilot->respawn_at = 0;
    Team *team = engine->write(world, entity, &team_state);
    if (team) {
        team->number = 0;
    }
    engine->destroy(world, entity);
}

static void give_up_a_place(World *world) {
    Entity newcomer = find_newcomer(world);
    dismiss(world, choose_leaver(world, !entity_is_nobody(newcomer)));
    if (!entity_is_nobody(newcomer)) {
        Muster muster = teams_muster(world);
        teams_enrol(world, &muster, newcomer);
    }
}

void stand_ins_update(World *world) {
    const Level *level = level_of(world);
    if ((!level->fill && !level->filled) || mission_is_idle(world)) {
        return;
    }
    int64_t to_be_even = level->fill ? (int64_t)teams_even_size(world) : 0;
    int64_t places = level->fill > to_be_even ? level->fill : to_be_even;
    int64_t wanted = places - level->bots - (int64_t)engine->all(world, engine->player_state).count;
    int64_t present = (int64_t)engine->all(world, &stand_in_state).count;
    for (; present > 0 && present > wanted; present--) {
        give_up_a_place(world);
    }
    present += wanted > present ? call_up(world, (size_t)(wanted - present)) : 0;
    if (present != level->filled) {
        ((Level *)engine->write(world, engine->game(world), engine->level_state))->filled = present;
    }
}

void stand_ins_declare(World *world) {
    engine->declare_state(world, &stand_in_state);
}
