/* What contracts do in each tick of play. */
#include "server/game/contracts/office.h"

/* In flight, nothing but a launch or a jump needs the very tick. It divides a second. */
enum { TICKS_BETWEEN_LOOKS_IN_FLIGHT = 6 };

/* Of a player: where it was when its reports were last made. */
typedef struct {
    int64_t system, station;
} Whereabouts;

static const Field whereabouts_fields[] = {
    FIELD(Whereabouts, system, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Whereabouts, station, FIELD_INTEGER, .initial = NONE, .internal = true),
};

static const State whereabouts_state = {.name = "last_reported",
                                        .record = RECORD(Whereabouts, whereabouts_fields),
                                        .most = MAX_REPORTS};

void contracts_declare(World *world) {
    engine->declare_state(world, &contract_state);
    engine->declare_state(world, &whereabouts_state);
    rates_declare(world);
    offers_declare(world);
    crews_declare(world);
    deeds_declare(world);
    provenance_declare(world);
    pursuit_declare(world);
    reports_declare(world);
    lessons_declare(world);
}

/* How the crew, rather than the model, has brought it to an end. */
static Outcome judge(World *world, const Contract *contract) {
    bool is_attended = false;
    bool can_dock = false;
    for (size_t i = 0; i < contract->crew.count; i++) {
        is_attended |= !entity_is_nobody(career_at(world, contract->crew.items[i])->player);
        can_dock |= eligibility_can_dock(world, contract, contract->crew.items[i]);
    }
    LoadSource load = kind_of(contract)->load;
    if ((load == LOAD_SUPPLIED || load == LOAD_FOUND) && consignment_is_spent(world, contract)) {
        /* A wreck may hold less than it did, through no fault of the crew. */
        return load == LOAD_FOUND && contract->done
                   ? (Outcome){FATE_WITHDRAWN, "there is no more to be had"}
                   : (Outcome){FATE_FAILED, "the load was lost"};
    }
    if (!can_dock) {
        return (Outcome){FATE_WITHDRAWN, "the station is closed to you"};
    }
    if (now(world) < contract->due) {
        return STILL_OPEN;
    }
    return is_attended ? (Outcome){FATE_FAILED, "time ran out"}
                       : (Outcome){FATE_WITHDRAWN, "time ran out while you were away"};
}

static void advance(World *world, Entity contract, Entity career) {
    const Kind *kind = kind_of(contract_at(world, contract));
    if (kind && !entity_is_nobody(career_at(world, career)->ship)) {
        share_note_place(world, contract, career);
        consignment_attend(world, contract, career);
        if (kind->attend) {
            kind->attend(world, contract, career);
        }
    }
    Outcome outcome =
        offers_review(world, contract) ? judge(world, contract_at(world, contract)) : STILL_OPEN;
    if (outcome.fate != FATE_OPEN) {
        contract_settle(world, contract, outcome);
    }
}

static bool is_somewhere_new(World *world, const Career *pilot) {
    const Whereabouts *last = engine->read(world, pilot->player, &whereabouts_state);
    return !last || last->system != pilot->system || last->station != pilot->station;
}

static void serve(World *world, Entity career, bool is_its_turn) {
    const Career *pilot = career_at(world, career);
    bool has_moved = is_somewhere_new(world, pilot);
    if (has_moved) {
        *(Whereabouts *)engine->add(world, pilot->player, &whereabouts_state) =
            (Whereabouts){pilot->system, pilot->station};
    }
    if (has_moved && pilot->station != NONE) {
        offers_canvass(world, pilot->station, freight_capacity(world, pilot->ship));
    }
    if (has_moved || is_its_turn) {
        consignment_sweep(world, career);
        reports_refresh(world, career);
    }
}

void contracts_update(World *world) {
    StateArray all = engine->all(world, &career_state);
    const Career *pilots = all.items;
    for (size_t i = 0; i < all.count; i++) {
        Entity career = all.entities[i];
        bool is_aboard = !entity_is_nobody(pilots[i].player) && !entity_is_nobody(pilots[i].ship);
        int64_t phase = engine->tick(world) + (int64_t)i;
        bool is_its_turn = phase % TICKS_PER_SECOND == 0;
        bool is_due = pilots[i].station != NONE || phase % TICKS_BETWEEN_LOOKS_IN_FLIGHT == 0 ||
                      is_somewhere_new(world, &pilots[i]);
        if (is_aboard) {
            provenance_watch(world, career);
        }
        Holdings held =
            (is_aboard && is_due) || is_its_turn ? crew_holdings(world, career) : (Holdings){0};
        for (size_t k = 0; k < held.count; k++) {
            advance(world, held.items[k], career);
        }
        if (is_aboard) {
            serve(world, career, is_its_turn);
        }
    }
}
