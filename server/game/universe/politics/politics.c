/* The figures that tune politics, and the order of its day. */
#include "server/game/universe/politics/private.h"

static const Field politics_fields[] = {
    FIELD(Politics, ship_hulls, FIELD_INTEGER, .initial = 6, .min = 1, .max = 1e4),
    FIELD(Politics, ship_weapons, FIELD_INTEGER, .initial = 4, .min = 1, .max = 1e4),
    FIELD(Politics, ship_fuel, FIELD_INTEGER, .initial = 8, .min = 1, .max = 1e4),
    FIELD(Politics, upkeep, FIELD_INTEGER, .initial = 200, .max = 1e6),
    FIELD(Politics, ships_a_system, FIELD_NUMBER, .initial = 0.6, .max = 4),
    FIELD(Politics, reserve, FIELD_INTEGER, .initial = 8000, .max = 1e8),
    FIELD(Politics, peace_days, FIELD_NUMBER, .initial = 20, .min = 1, .max = 1e9),
    FIELD(Politics, war_days, FIELD_NUMBER, .initial = 90, .min = 1, .max = 1e4),
    FIELD(Politics, siege_days, FIELD_NUMBER, .initial = 5, .min = 1, .max = 100),
    FIELD(Politics, bands_a_system, FIELD_NUMBER, .initial = 0.1, .max = 1),
    FIELD(Politics, raid_chance, FIELD_NUMBER, .initial = 0.004, .max = 0.15),
    FIELD(Politics, wreck_days, FIELD_NUMBER, .initial = 12, .min = 1, .max = 100),
};

static const State politics_state = {
    .name = "politics", .record = RECORD(Politics, politics_fields), .most = 1, .permanent = true};

const Politics *politics_of(World *world) {
    const Politics *politics = engine->read(world, engine->game(world), &politics_state);
    return politics ? politics : engine->add(world, engine->game(world), &politics_state);
}

void politics_declare(World *world) {
    static const State *const states[] = {&politics_state, &character_state, &government_state,
                                          &realm_state,    &security_state,  &fleet_state,
                                          &piracy_state,   &wreck_state,     &war_state};
    declare_states(world, states, COUNT_OF(states));
    engine->declare_action(world, &fleet_arrival);
}

static void run_systems(World *world) {
    Turns turns = universe_turns(world, system_count(world), 1);
    for (int64_t system = turns.first; system < turns.count; system++) {
        security_reckon(world, system);
        treasury_spend(world, system);
        pirates_gather(world, system);
        revolt_if_cut_off(world, system);
    }
}

/* A government's day is the costliest turn, so theirs are far apart. */
static void run_governments(World *world) {
    enum { SPACING = STEPS_A_DAY / MAX_GOVERNMENTS };
    int64_t step = universe_turns(world, STEPS_A_DAY, 1).first;
    int64_t government = step / SPACING;
    if (step % SPACING == 0 && government < government_count(world)) {
        navy_build(world, government);
        diplomacy_run(world, government);
        revolt_brew(world, government);
    }
}

static void run_fleets(World *world) {
    StateArray all = engine->all(world, &fleet_state);
    const Fleet *fleets = all.items;
    Turns turns = universe_turns(world, (int64_t)all.count, 1);
    for (int64_t i = turns.first; i < turns.count; i++) {
        if (fleets[i].ships == 0) {
            continue;
        }
        fleet_take_post(world, all.entities[i]);
        if (fleets[i].government == NONE) {
            pirates_run_band(world, all.entities[i]);
        } else {
            navy_run_fleet(world, all.entities[i]);
        }
    }
}

void politics_step(World *world) {
    if (government_count(world) == 0) {
        return;
    }
    run_systems(world);
    run_governments(world);
    run_fleets(world);
    campaigns_step(world);
    raids_step(world);
    wrecks_step(world);
}
