/* The objectives `destroy`, `protect` and `survive`. */
#include <stdio.h>

#include "server/game/combat/combat.h"
#include "server/game/flight/navigation.h"
#include "server/game/missions/story.h"

#define WORN_HULL 0.8    /* the share below which a lull is best spent in a hangar */
#define GAUGE_STEPS 50.0 /* so that not every hit makes news */

static double gauge(double share) {
    return ceil(share * GAUGE_STEPS) / GAUGE_STEPS;
}

bool objective_check_count(World *world, const Objective *objective, Entity name, Error *error) {
    const Wave *wave = engine->read(world, name, &wave_state);
    int64_t most = wave ? (int64_t)wave_least_size(wave) : 1;
    if (wave && wave->rounds != 1 && entity_equal(name, objective->destroy)) {
        most = wave->rounds ? wave->rounds : INT64_MAX;
    }
    return objective->count <= most ||
           error_set(error, "'count' is %d, but '%s' has only %d", (int)objective->count,
                     identity_of(world, name)->name, (int)most);
}

static bool is_destroy(const Objective *objective) {
    return !entity_is_nobody(objective->destroy);
}

static bool check_destroy(World *world, const Objective *objective, Error *error) {
    const Wave *wave = engine->read(world, objective->destroy, &wave_state);
    if (wave && !wave->rounds && !objective->count && !objective->optional) {
        return error_set(error, "that wave has no end, so this needs a 'count' or 'optional'");
    }
    return objective_check_count(world, objective, objective->destroy, error);
}

/* Of a wave that comes again and again, it counts the rounds. */
static Verdict judge_rounds(Objective *objective, const Wave *wave) {
    int64_t needed = objective->count ? objective->count : wave->rounds;
    if (!needed) {
        snprintf(objective->tally, sizeof objective->tally, "%d", (int)wave->cleared);
    }
    return objective_count(objective, (double)wave->cleared, (double)needed);
}

static bool is_any_player_armed(World *world) {
    StateArray all = engine->all(world, engine->player_state);
    const Player *players = all.items;
    for (size_t i = 0; i < all.count; i++) {
        const Design *design = players[i].design ? players[i].design : level_of(world)->ship;
        if (design->gun_count) {
            return true;
        }
    }
    return false;
}

static Verdict judge_destroy(const Task *task) {
    Objective *objective = task->objective;
    if (objective->needs_guns && !is_any_player_armed(task->world)) {
        chat_announce(task->world, "news", "Passed over for want of guns: %s", objective->text);
        return VERDICT_MET;
    }
    const Wave *wave = engine->read(task->world, objective->destroy, &wave_state);
    if (wave && wave->rounds != 1) {
        return judge_rounds(objective, wave);
    }
    double all = (double)crowd_roll(task->world, objective->destroy).count;
    double dead = all - (double)crowd_living(task->world, objective->destroy).count;
    if (all == 1) {
        objective->share = 1 - gauge(crowd_hull(task->world, objective->destroy));
    }
    return objective_count(objective, dead, objective->count ? (double)objective->count : all);
}

/* While there is nothing to shoot. */
static void advise_lull(World *world, const Objective *objective, Entity ship, Advice *advice) {
    const Cue *cue = engine->read(world, objective->destroy, &cue_state);
    char countdown[WORD_SIZE] = "";
    if (cue && cue->status == CUE_DUE) {
        snprintf(countdown, sizeof countdown, "Next wave in %.0f s. ",
                 ceil(cue->begins_at - now(world)));
    }
    Entity host = lane_nearest_host(world, ship);
    bool is_worn =
        crowd_hull(world, ship) < WORN_HULL || !design_is_intact(form_of(world, ship)->design);
    bool should_dock = is_worn && !entity_is_nobody(host);
    if (should_dock) {
        advise_docking(world, ship, host, advice);
    }
    snprintf(advice->prompt, sizeof advice->prompt, "%s%s", countdown,
             should_dock ? "Press <dock> to go in for repairs." : "");
}

/* It keeps to the one that it has targeted, so that the errand does not flit between them. */
static void advise_destroy(World *world, const Objective *objective, Entity pilot, Advice *advice) {
    Entity ship = ship_of(world, pilot);
    Entity victim = crowd_nearest(world, objective->destroy, form_of(world, ship)->position);
    if (entity_is_nobody(victim)) {
        advise_lull(world, objective, ship, advice);
        return;
    }
    Crowd living = crowd_living(world, objective->destroy);
    for (size_t i = 0; i < living.count; i++) {
        victim =
            entity_equal(living.items[i], targeting_target(world, ship)) ? living.items[i] : victim;
    }
    if (!form_of(world, ship)->design->whole->gun_count) {
        snprintf(advice->prompt, sizeof advice->prompt, "This ship has no guns.");
    }
    advice->mark = victim;
    advice->errand.target = victim;
    advice->errand.kind = ERRAND_DESTROY;
}

const ObjectiveKind destroy_kind = {"destroy", is_destroy, .check = check_destroy,
                                    .judge = judge_destroy, .advise = advise_destroy};

static bool is_protect(const Objective *objective) {
    return !entity_is_nobody(objective->protect);
}

static bool check_protect(World *world, const Objective *objective, Error *error) {
    return objective_check_count(world, objective, objective->protect, error);
}

static Verdict judge_protect(const Task *task) {
    Objective *objective = task->objective;
    size_t all = crowd_roll(task->world, objective->protect).count;
    size_t left = crowd_living(task->world, objective->protect).count;
    if (all > 1) {
        snprintf(objective->tally, sizeof objective->tally, "%zu of %zu left", left, all);
    }
    objective->share = gauge(crowd_hull(task->world, objective->protect));
    if (all && left < (objective->count ? (size_t)objective->count : all)) {
        return VERDICT_MISSED;
    }
    return cue_status(task->world, objective->until) == CUE_DONE ? VERDICT_MET : VERDICT_OPEN;
}

void advise_escort(World *world, Entity name, Advice *advice) {
    Crowd living = crowd_living(world, name);
    for (size_t i = living.count; i-- > 0;) {
        if (!form_of(world, living.items[i])->held) {
            advice->mark = living.items[i];
            advice->errand.kind = ERRAND_PROTECT;
            advice->errand.target = living.items[i];
        }
    }
}

static void advise_protect(World *world, const Objective *objective, Entity pilot, Advice *advice) {
    (void)pilot;
    advise_escort(world, objective->protect, advice);
}

const ObjectiveKind protect_kind = {"protect",
                                    is_protect,
                                    .is_holding_out = true,
                                    .check = check_protect,
                                    .judge = judge_protect,
                                    .advise = advise_protect};

static bool is_survive(const Objective *objective) {
    return objective->survive > 0;
}

/* Its time limit meets it, unless the pilots run out of ships first. */
const ObjectiveKind survive_kind = {"survive", is_survive, .is_holding_out = true};
