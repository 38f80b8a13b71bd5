#include "client/shipyard/reckoning.h"

/* Work is counted in thrusters reckoned with. A frame starts no job once it has done this much. */
enum { FRAME_WORK = 128, PARTS_A_THRUSTER = 8, SEARCH_STEP_WORK = 64 };

static size_t reckon(Figures *figures, const Blueprint *blueprint, Holds holds) {
    figures_free(figures);
    *figures = figures_of(blueprint->parts.items, blueprint->parts.count, holds);
    return figures->body.thrust.count + blueprint->parts.count / PARTS_A_THRUSTER;
}

static size_t start_afresh(Reckoning *reckoning, const Yard *yard, Holds holds) {
    advice_search_destroy(reckoning->search);
    size_t work = reckon(&reckoning->ship, &yard->ship, holds);
    warnings_find(&reckoning->ship, &reckoning->warnings);
    /* Until then the guide is asking for hull and an engine, which advice would contradict. */
    bool can_move = reckoning->ship.body.thrust.count > 0;
    reckoning->search = can_move ? advice_search_create(&reckoning->ship) : NULL;
    reckoning->advice = (Advice){0};
    reckoning->has_begun = true;
    reckoning->revision = yard->revision;
    reckoning->holds = holds;
    reckoning->has_trial = false;
    reckoning->has_other = false;
    reckoning->owes_other = reckoning->ship.hold > 0;
    return work;
}

static size_t do_next_job(Reckoning *reckoning, const Yard *yard) {
    if (reckoning->owes_trial) {
        size_t work = reckon(&reckoning->trial, &yard->trial, reckoning->holds);
        warnings_find(&reckoning->trial, &reckoning->trial_warnings);
        reckoning->owes_trial = false;
        reckoning->has_trial = true;
        return work;
    }
    if (reckoning->owes_other) {
        reckoning->owes_other = false;
        reckoning->has_other = true;
        return reckon(&reckoning->other, &yard->ship,
                      reckoning->holds == HOLDS_FULL ? HOLDS_EMPTY : HOLDS_FULL);
    }
    if (advice_search_step(reckoning->search, &reckoning->advice)) {
        advice_search_destroy(reckoning->search);
        reckoning->search = NULL;
    }
    return SEARCH_STEP_WORK;
}

static bool reckoning_is_done(const Reckoning *reckoning) {
    return !reckoning->owes_trial && !reckoning->owes_other && !reckoning->search;
}

bool reckoning_update(Reckoning *reckoning, const Yard *yard, Holds holds) {
    bool is_new =
        !reckoning->has_begun || reckoning->revision != yard->revision || reckoning->holds != holds;
    size_t work = is_new ? start_afresh(reckoning, yard, holds) : 0;
    if (is_new || reckoning->hand_revision != yard->hand_revision) {
        reckoning->hand_revision = yard->hand_revision;
        reckoning->owes_trial =
            yard->hand_fits && yard->hand.parts.count > 0 && yard->trial.parts.count > 0;
        reckoning->has_trial &= reckoning->owes_trial;
    }
    while (work < FRAME_WORK && !reckoning_is_done(reckoning)) {
        work += do_next_job(reckoning, yard);
    }
    return is_new;
}

void reckoning_free(Reckoning *reckoning) {
    advice_search_destroy(reckoning->search);
    figures_free(&reckoning->ship);
    figures_free(&reckoning->trial);
    figures_free(&reckoning->other);
    *reckoning = (Reckoning){0};
}
