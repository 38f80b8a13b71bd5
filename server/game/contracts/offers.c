/* Making offers from what the model holds, and withdrawing them. Each subject is looked at in its
 * turn, so the cost follows the size of the universe. */
#include "server/game/contracts/office.h"

enum { REVIEWS_A_DAY = 2, CANVASSED_SYSTEMS = 6 };
/* A prime, by which subjects' turns are spread over their period, where they would come in a row.
 */
enum { SCATTER = 7919 };
/* The most contracts at which more are made: for a galaxy at large, and where a player docks. The
 * rest of the room is for new pilots' first missions. */
enum { MOST_UNASKED = 3072, MOST_CANVASSED = MAX_CONTRACTS - MAX_REPORTS };

/* The game entity's. */
typedef struct {
    int64_t latest; /* id */
} Registry;

/* Of a subject: the contracts that were born of it. Some may be gone. */
typedef struct {
    LIST(Entity, 8) contracts;
} Postings;

static const Field registry_fields[] = {FIELD(Registry, latest, FIELD_INTEGER, .internal = true)};
static const State registry_state = {
    .name = "registry", .record = RECORD(Registry, registry_fields), .most = 1};

static const Field entity_fields[] = {VALUE(Entity, FIELD_ENTITY)};
static const Field postings_fields[] = {
    LIST_FIELD(Postings, contracts, entity_fields, .internal = true)};
static const State postings_state = {.name = "postings",
                                     .record = RECORD(Postings, postings_fields)};

void offers_declare(World *world) {
    engine->declare_state(world, &registry_state);
    engine->declare_state(world, &postings_state);
    freight_kind_declare(world);
}

/* A subject has one of each kind and another in bulk, but a station may offer freight again once a
 * load is taken. */
static bool wants_another(World *world, Entity subject, const Kind *kind, bool is_bulk) {
    const Postings *postings = engine->read(world, subject, &postings_state);
    size_t open = 0;
    for (size_t i = 0; postings && i < postings->contracts.count; i++) {
        const Contract *contract = contract_at(world, postings->contracts.items[i]);
        if (!contract_is_open(contract)) {
            continue;
        }
        if (kind_of(contract) == kind && contract->is_bulk == is_bulk &&
            (contract->on_offer || kind != &freight_kind)) {
            return false;
        }
        open++;
    }
    return open < COUNT_OF(MEMBER(Postings, contracts).items);
}

static void note_posting(World *world, Entity subject, Entity contract) {
    Postings *postings = engine->add(world, subject, &postings_state);
    Postings kept = {{1, {contract}}};
    for (size_t i = 0; i < postings->contracts.count; i++) {
        if (contract_is_open(contract_at(world, postings->contracts.items[i]))) {
            kept.contracts.items[kept.contracts.count++] = postings->contracts.items[i];
        }
    }
    *postings = kept;
}

const Contract *contract_taken_about(World *world, Entity subject) {
    const Postings *postings = engine->read(world, subject, &postings_state);
    for (size_t i = 0; postings && i < postings->contracts.count; i++) {
        const Contract *contract = contract_at(world, postings->contracts.items[i]);
        if (contract && contract->crew.count) {
            return contract;
        }
    }
    return NULL;
}

static void begin_draft(Contract *draft, Entity subject) {
    *draft = (Contract){.subject = subject,
                        .origin = NONE,
                        .station = NONE,
                        .enemy = NONE,
                        .good = NONE,
                        .on_offer = true};
}

/* The reward and the cargo are set aside at once, so that both are there when they are wanted. */
static Entity post(World *world, const Kind *kind, Contract *draft) {
    bool has_room = engine->all(world, &contract_state).count < MAX_CONTRACTS;
    Entity contract = has_room ? engine->create(world, NOBODY) : NOBODY;
    if (entity_is_nobody(contract)) {
        return NOBODY;
    }
    if (!money_pay(world, draft->payer, contract, draft->reward)) {
        engine->destroy(world, contract);
        return NOBODY;
    }
    if (kind->load == LOAD_SUPPLIED) {
        draft->waiting = draft->amount;
        if (draft->good != NONE) {
            market_deliver(world, draft->origin, draft->good, -draft->amount);
        }
    }
    if (!draft->cause && kind->announce) {
        draft->cause = kind->announce(world, draft);
    }
    Registry *registry = engine->add(world, engine->game(world), &registry_state);
    draft->id = ++registry->latest;
    draft->expires = universe_day(world) + kind->days;
    COMPOSE(draft->kind, "%s", kind->name);
    *(Contract *)engine->add(world, contract, &contract_state) = *draft;
    return contract;
}

/* `bulk` is the largest load, or 0 for the usual sizes. */
static void consider(World *world, const Kind *kind, Entity subject, size_t most, int64_t bulk) {
    Contract draft;
    if (!wants_another(world, subject, kind, bulk > 0)) {
        return;
    }
    begin_draft(&draft, subject);
    draft.is_bulk = bulk > 0;
    draft.amount = bulk;
    if (!kind->draft(world, &draft) || !draft_is_affordable(world, &draft) ||
        engine->all(world, &contract_state).count >= most) {
        return;
    }
    Entity contract = post(world, kind, &draft);
    if (!entity_is_nobody(contract)) {
        note_posting(world, subject, contract);
        offers_review(world, contract);
    }
}

static bool has_lapsed(World *world, const Contract *contract) {
    const Career *pilot = career_at(world, contract->reserved);
    bool is_passed_up =
        pilot && (pilot->home != contract->origin || entity_is_nobody(pilot->player));
    return contract->on_offer && (is_passed_up || universe_day(world) >= contract->expires);
}

bool offers_review(World *world, Entity contract) {
    const Contract *terms = contract_at(world, contract);
    if (!contract_is_open(terms)) {
        return false;
    }
    Outcome outcome = {FATE_WITHDRAWN, "it is no longer wanted"};
    if (terms->done >= terms->amount) {
        outcome.fate = FATE_DONE;
    } else if (kind_of(terms) && !has_lapsed(world, terms)) {
        outcome = kind_of(terms)->review(world, contract);
    }
    if (outcome.fate != FATE_OPEN) {
        contract_settle(world, contract, outcome);
    }
    return outcome.fate == FATE_OPEN;
}

static void ask_station(World *world, Entity subject, int64_t bulk) {
    consider(world, &freight_kind, subject, MOST_CANVASSED, bulk);
    consider(world, &relief_kind, subject, MOST_CANVASSED, bulk);
}

void offers_canvass(World *world, int64_t station, int64_t hold) {
    size_t count = 0;
    const NearSystem *neighbours = route_neighbours(world, system_of(world, station), &count);
    for (size_t i = 0; i < count && i < CANVASSED_SYSTEMS; i++) {
        const System *system = system_at(world, neighbours[i].system);
        /* Every station of this system, and one of each other. */
        for (size_t k = 0; k < system->stations.count && (!i || !k); k++) {
            size_t pick = (k + (size_t)station) % system->stations.count;
            Entity subject = station_entity(world, system->stations.items[pick]);
            ask_station(world, subject, 0);
            if (hold >= LEAST_BULK) {
                ask_station(world, subject, hold);
            }
        }
    }
}

void offers_welcome(World *world, Entity career) {
    StateArray all = engine->all(world, &contract_state);
    const Contract *contracts = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (entity_equal(contracts[i].reserved, career) && offers_review(world, all.entities[i])) {
            return;
        }
    }
    Contract draft;
    begin_draft(&draft, station_entity(world, career_at(world, career)->station));
    draft.reserved = career;
    if (freight_draft_first(world, &draft, career)) {
        post(world, &freight_kind, &draft);
    }
}

/* Some of those that the stations' shifts are passing, which are in the processor's cache. */
static void consider_subjects(World *world, const Kind *kind) {
    const Universe *universe = engine->read(world, engine->game(world), &universe_state);
    StateArray subjects = engine->all(world, kind->subjects);
    Turns turns = universe_turns(world, (int64_t)subjects.count, SHIFTS_A_DAY);
    int64_t shift = universe->steps * SHIFTS_A_DAY / STEPS_A_DAY;
    int64_t stride = SHIFTS_A_DAY * kind->every;
    int64_t first = turns.first + (shift * SCATTER + stride - turns.first % stride) % stride;
    for (int64_t i = first; i < turns.count; i += stride) {
        consider(world, kind, subjects.entities[i], MOST_UNASKED, 0);
    }
}

void contracts_step(World *world) {
    StateArray all = engine->all(world, &contract_state);
    Turns turns = universe_turns(world, (int64_t)all.count, REVIEWS_A_DAY);
    for (int64_t i = turns.first; i < turns.count; i++) {
        offers_review(world, all.entities[i]);
    }
    size_t count = 0;
    const Kind *const *kinds = kinds_all(&count);
    for (size_t k = 0; k < count; k++) {
        consider_subjects(world, kinds[k]);
    }
}
