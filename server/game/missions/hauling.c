/* The objectives `deliver`, in which ships must arrive, and `carry`, in which cargo must. */
#include <stdio.h>

#include "server/game/missions/story.h"
#include "server/game/places/places.h"

#define USUAL_RADIUS 400.0 /* metres beyond the hull of a destination that has no hangar */

static bool is_in(const Crowd *crowd, Entity entity) {
    for (size_t i = 0; i < crowd->count; i++) {
        if (entity_equal(crowd->items[i], entity)) {
            return true;
        }
    }
    return false;
}

bool is_docked_at(World *world, Entity ship, Entity name) {
    Crowd hosts = crowd_living(world, name);
    return is_in(&hosts, hangar_host(world, ship));
}

static bool is_deliver(const Objective *objective) {
    return !entity_is_nobody(objective->deliver);
}

static bool check_deliver(World *world, const Objective *objective, Error *error) {
    if (entity_is_nobody(objective->to)) {
        return error_set(error, "'deliver' needs 'to': where they are going");
    }
    return objective_check_count(world, objective, objective->deliver, error);
}

static bool has_arrived(World *world, const Objective *objective, Entity ship) {
    Vec3 place = form_of(world, ship)->position;
    Entity goal = crowd_nearest(world, objective->to, place);
    const Form *form = form_of(world, goal);
    if (!form || (objective->radius == 0 && engine->read(world, goal, &hangar_state))) {
        return is_docked_at(world, ship, objective->to);
    }
    double radius = objective->radius > 0 ? objective->radius : form->design->radius + USUAL_RADIUS;
    return vec3_distance(form->position, place) <= radius;
}

static Verdict judge_deliver(const Task *task) {
    Objective *objective = task->objective;
    Crowd *arrived = &objective->arrived;
    Crowd living = crowd_living(task->world, objective->deliver);
    size_t on_the_way = 0;
    for (size_t i = 0; i < living.count && arrived->count < MAX_MEMBERS; i++) {
        if (is_in(arrived, living.items[i])) {
            continue;
        }
        if (has_arrived(task->world, objective, living.items[i])) {
            arrived->items[arrived->count++] = living.items[i];
        } else {
            on_the_way++;
        }
    }
    size_t all = crowd_roll(task->world, objective->deliver).count;
    size_t needed = objective->count ? (size_t)objective->count : all;
    Verdict verdict = objective_count(objective, (double)arrived->count, (double)needed);
    bool too_few = all && arrived->count + on_the_way < needed;
    return verdict == VERDICT_OPEN && (too_few || crowd_is_gone(task->world, objective->to))
               ? VERDICT_MISSED
               : verdict;
}

static void advise_deliver(World *world, const Objective *objective, Entity pilot, Advice *advice) {
    (void)pilot;
    advise_escort(world, objective->deliver, advice);
}

const ObjectiveKind deliver_kind = {"deliver", is_deliver, .check = check_deliver,
                                    .judge = judge_deliver, .advise = advise_deliver};

static bool is_carry(const Objective *objective) {
    return objective->carry > 0;
}

static bool check_carry(World *world, const Objective *objective, Error *error) {
    if (entity_is_nobody(objective->pickup) || entity_is_nobody(objective->to)) {
        return error_set(error, "'carry' needs 'pickup' and 'to'");
    }
    if (entity_equal(objective->pickup, objective->to)) {
        return error_set(error, "'pickup' and 'to' must differ");
    }
    return engine->read(world, objective->to, &hangar_state) ||
           engine->read(world, objective->to, &wave_state) ||
           error_set(error, "'%s' has no hangar to unload in",
                     identity_of(world, objective->to)->name);
}

static void handle_cargo(World *world, Objective *objective, Entity ship) {
    const Cargo *cargo = engine->read(world, ship, &cargo_state);
    double amount = 0;
    if (cargo && is_docked_at(world, ship, objective->pickup)) {
        amount = fmax(fmin(cargo->room, objective->carry - objective->carried) - cargo->mass, 0);
    } else if (cargo && is_docked_at(world, ship, objective->to)) {
        amount = -cargo->mass;
        objective->carried += cargo->mass;
    }
    if (fabs(amount) > 1e-3) {
        engine->invoke(world, ship, "load_cargo", &(Invocation){.amount = amount});
    }
}

static Verdict judge_carry(const Task *task) {
    Objective *objective = task->objective;
    Crowd ships = crowd_living(task->world, NOBODY);
    for (size_t i = 0; i < ships.count; i++) {
        handle_cargo(task->world, objective, ships.items[i]);
    }
    Verdict verdict = objective_count(objective, objective->carried + 0.01, objective->carry);
    snprintf(objective->tally, sizeof objective->tally, "%.4g / %.4g t", objective->carried / 1000,
             objective->carry / 1000);
    return verdict == VERDICT_OPEN && crowd_is_gone(task->world, objective->to) ? VERDICT_MISSED
                                                                                : verdict;
}

static void advise_carry(World *world, const Objective *objective, Entity pilot, Advice *advice) {
    Entity ship = ship_of(world, pilot);
    const Cargo *cargo = engine->read(world, ship, &cargo_state);
    if (!cargo || cargo->room == 0) {
        snprintf(advice->prompt, sizeof advice->prompt, "This ship has no hold.");
        return;
    }
    Entity next = cargo->mass > 0 ? objective->to : objective->pickup;
    advise_docking(world, ship, next, advice);
    snprintf(advice->prompt, sizeof advice->prompt, "Dock to %s.",
             cargo->mass > 0 ? "unload" : "load");
}

const ObjectiveKind carry_kind = {"carry", is_carry, .check = check_carry, .judge = judge_carry,
                                  .advise = advise_carry};
