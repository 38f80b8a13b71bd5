/* Who has done what of a contract. Each of a crew is paid for its own part, so that nobody gains by
 * joining and standing by. */
#include "server/game/contracts/kinds.h"

size_t share_place(const Contract *contract, Entity career) {
    size_t place = 0;
    while (place < contract->crew.count && !entity_equal(contract->crew.items[place], career)) {
        place++;
    }
    return place;
}

const Hand *share_hand(const Contract *contract, Entity career) {
    static const Hand idle = {0};
    size_t place = share_place(contract, career);
    return place < contract->hands.count ? &contract->hands.items[place] : &idle;
}

static Hand *hand_to_change(World *world, Entity contract, Entity career) {
    Contract *terms = engine->write(world, contract, &contract_state);
    terms->hands.count = terms->crew.count;
    return &terms->hands.items[share_place(terms, career)];
}

void share_note_place(World *world, Entity contract, Entity career) {
    const Contract *terms = contract_at(world, contract);
    const Career *pilot = career_at(world, career);
    if (pilot->system == terms->start && pilot->station == NONE &&
        !share_hand(terms, career)->has_set_out) {
        hand_to_change(world, contract, career)->has_set_out = true;
    }
}

void share_add_work(World *world, Entity contract, Entity career, int64_t work) {
    hand_to_change(world, contract, career)->work += work;
}

/* One who sits in a hangar has no part in what is done in flight. */
static bool is_beside(World *world, const Contract *contract, Entity other, const Career *doer) {
    const Career *pilot = career_at(world, other);
    return share_hand(contract, other)->has_set_out && !entity_is_nobody(pilot->ship) &&
           pilot->system == doer->system && (pilot->station == NONE || doer->station != NONE);
}

/* Goods that a pilot has bought are its own, whoever flew beside it. */
void share_note_deeds(World *world, Entity contract, Entity career, int64_t deeds) {
    Contract *terms = engine->write(world, contract, &contract_state);
    bool is_own = kind_of(terms)->load == LOAD_BOUGHT;
    LIST(Entity, MAX_CREW) doers = {1, {career}};
    for (size_t i = 0; i < terms->crew.count && !is_own; i++) {
        Entity other = terms->crew.items[i];
        if (!entity_equal(other, career) &&
            is_beside(world, terms, other, career_at(world, career))) {
            doers.items[doers.count++] = other;
        }
    }
    deeds = lesser(deeds, terms->amount - terms->done);
    terms->done += deeds;
    for (size_t i = 0; i < doers.count; i++) {
        share_add_work(world, contract, doers.items[i],
                       deeds * WORK_PER_DEED / (int64_t)doers.count);
    }
}

/* Of the first so many. */
static int64_t work_of(const Contract *contract, size_t members) {
    int64_t work = 0;
    for (size_t i = 0; i < members; i++) {
        work += contract->hands.items[i].work;
    }
    return work;
}

/* The work of those who have left is not paid for. Rounding the running total loses no credit. */
int64_t share_earned(const Contract *contract, size_t place) {
    int64_t earned = contract->reward * contract->done / contract->amount;
    int64_t work = work_of(contract, contract->crew.count);
    int64_t all = work > contract->done * WORK_PER_DEED ? work : contract->done * WORK_PER_DEED;
    if (!all) {
        return 0;
    }
    return earned * work_of(contract, place + 1) / all - earned * work_of(contract, place) / all;
}
