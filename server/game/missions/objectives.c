/* What all objectives have in common. Each kind is a row of the table below. */
#include <stdio.h>

#include "server/game/missions/story.h"

static const ObjectiveKind *const kinds[] = {
    &destroy_kind, &protect_kind, &survive_kind, &deliver_kind,
    &carry_kind,   &reach_kind,   &dock_kind,    &practise_kind,
};

const ObjectiveKind *objective_kind(const Objective *objective) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i]->is_given(objective)) {
            return kinds[i];
        }
    }
    return NULL;
}

static void fit_objective(World *world, Entity entity, void *state) {
    Objective *objective = state;
    StateArray all = engine->all(world, &objective_state);
    objective->rank = 0;
    for (size_t i = 0; i < all.count; i++) {
        objective->rank +=
            identity_of(world, all.entities[i])->serial < identity_of(world, entity)->serial;
    }
}

/* A key that does nothing for this kind is more likely a mistake than meant. */
static bool check_extras(const Objective *objective, const ObjectiveKind *kind, Error *error) {
    bool is_personal = kind == &reach_kind || kind == &dock_kind || kind == &practise_kind;
    const struct {
        const char *key;
        bool is_stray;
    } extras[] = {
        {"count", objective->count && kind != &destroy_kind && kind != &protect_kind &&
                      kind != &deliver_kind},
        {"to", !entity_is_nobody(objective->to) && kind != &deliver_kind && kind != &carry_kind},
        {"pickup", !entity_is_nobody(objective->pickup) && kind != &carry_kind},
        {"until", !entity_is_nobody(objective->until) && kind != &protect_kind},
        {"seconds", objective->seconds > 0 && kind == &survive_kind},
        {"wait", objective->wait > 0 && !is_personal},
        {"contest", objective->contest && !is_personal},
        {"needs_guns", objective->needs_guns && kind != &destroy_kind},
    };
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        if (extras[i].is_stray) {
            return error_set(error, "'%s' does not go with '%s'", extras[i].key, kind->key);
        }
    }
    return true;
}

static bool check_objective(World *world, Entity entity, const void *state, Error *error) {
    const Objective *objective = state;
    if (!engine->read(world, entity, &cue_state) || form_of(world, entity)) {
        return error_set(error, "an objective belongs under the scenario's 'objectives'");
    }
    size_t given = 0;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        given += kinds[i]->is_given(objective);
    }
    if (given != 1) {
        return error_set(error, "an objective needs exactly one of destroy, protect, survive, "
                                "deliver, carry, reach, waypoints, dock and practise");
    }
    if (!objective->text[0]) {
        return error_set(error, "an objective needs a 'text' for the HUD");
    }
    if (objective->rank >= MAX_OBJECTIVES) {
        return error_set(error, "a mission may have at most %d objectives", MAX_OBJECTIVES);
    }
    const ObjectiveKind *kind = objective_kind(objective);
    return check_extras(objective, kind, error) &&
           (!kind->check || kind->check(world, objective, error));
}

static const char *const victims[] = {"wave", "health", NULL};
static const char *const hosts[] = {"wave", "hangar", NULL};
static const char *const status_names[] = {"waiting", "active", "done", "failed", NULL};
static const Field a_point[] = {VALUE(Vec3, FIELD_VECTOR, .max = 1e7)};
static const Field a_drill[] = {VALUE(Drill, FIELD_CHOICE, .choices = drill_names)};
static const Field an_entity[] = {VALUE(Entity, FIELD_ENTITY)};

static const Field objective_fields[] = {
    FIELD(Objective, text, FIELD_TEXT, SHOWN),
    FIELD(Objective, hint, FIELD_TEXT, SHOWN, .mentions_controls = true),
    FIELD(Objective, optional, FIELD_FLAG, SHOWN),
    FIELD(Objective, secret, FIELD_FLAG, SHOWN),
    FIELD(Objective, destroy, FIELD_ENTITY, .having = victims),
    FIELD(Objective, protect, FIELD_ENTITY, .having = victims),
    FIELD(Objective, reach, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Objective, dock, FIELD_ENTITY, .having = hosts),
    FIELD(Objective, deliver, FIELD_ENTITY, .having = crowd_kinds),
    LIST_FIELD(Objective, waypoints, a_point, ),
    LIST_FIELD(Objective, practise, a_drill, ),
    FIELD(Objective, survive, FIELD_NUMBER, .min = 0.1, .max = 1e6),
    FIELD(Objective, carry, FIELD_NUMBER, .min = 1, .max = 1e9),
    FIELD(Objective, count, FIELD_INTEGER, .min = 1, .max = 1e6),
    FIELD(Objective, pickup, FIELD_ENTITY, .having = hosts),
    FIELD(Objective, to, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Objective, until, FIELD_ENTITY, .having = cue_kinds),
    FIELD(Objective, radius, FIELD_NUMBER, .min = 1, .max = 1e7),
    FIELD(Objective, seconds, FIELD_NUMBER, .min = 0.1, .max = 1e6),
    FIELD(Objective, wait, FIELD_NUMBER, .max = 1e6),
    FIELD(Objective, contest, FIELD_FLAG),
    FIELD(Objective, needs_guns, FIELD_FLAG),
    FIELD(Objective, status, FIELD_CHOICE, .choices = status_names, SHOWN, INTERNAL),
    FIELD(Objective, rank, FIELD_INTEGER, SHOWN, INTERNAL),
    FIELD(Objective, steps, FIELD_INTEGER, SHOWN, INTERNAL),
    FIELD(Objective, tally, FIELD_TEXT, SHOWN, INTERNAL),
    FIELD(Objective, share, FIELD_NUMBER, .initial = -1, SHOWN, INTERNAL),
    FIELD(Objective, changed_at, FIELD_NUMBER, SHOWN, INTERNAL),
    FIELD(Objective, ends_at, FIELD_NUMBER, SHOWN, INTERNAL),
    FIELD(Objective, closes_at, FIELD_NUMBER, INTERNAL),
    LIST_FIELD(Objective, arrived, an_entity, INTERNAL),
    FIELD(Objective, carried, FIELD_NUMBER, INTERNAL),
};

static const char *const objective_sections[] = {"objectives", NULL};

const State objective_state = {.name = "objective",
                               .record = RECORD(Objective, objective_fields),
                               .fit = fit_objective,
                               .check = check_objective,
                               .sections = objective_sections,
                               .needs = {"cue"}};

Verdict objective_count(Objective *objective, double done, double needed) {
    done = fmin(done, needed);
    if (needed > 1) {
        snprintf(objective->tally, sizeof objective->tally, "%.0f / %.0f", floor(done), needed);
        objective->share = done / needed;
    }
    return needed > 0 && done >= needed ? VERDICT_MET : VERDICT_OPEN;
}

void objective_close(const Task *task, Verdict verdict) {
    bool is_met = verdict == VERDICT_MET;
    task->objective->status = is_met ? OBJECTIVE_DONE : OBJECTIVE_FAILED;
    task->objective->changed_at = now(task->world);
    cue_end(task->world, task->entity, is_met ? CUE_DONE : CUE_FAILED);
    mission_log(task->world, task->entity, is_met ? "done" : "failed");
}

static void begin(World *world, Objective *objective) {
    double seconds = fmax(objective->seconds, objective->survive);
    objective->status = OBJECTIVE_ACTIVE;
    objective->changed_at = now(world);
    objective->ends_at = seconds > 0 ? now(world) + seconds : 0;
}

/* Time is on the side of whoever only has to hold out. */
static void judge(const Task *task) {
    Objective *objective = task->objective;
    if (objective->status == OBJECTIVE_WAITING) {
        begin(task->world, objective);
    }
    const ObjectiveKind *kind = objective_kind(objective);
    Verdict verdict = kind->judge ? kind->judge(task) : VERDICT_OPEN;
    bool is_late = objective->ends_at > 0 && now(task->world) >= objective->ends_at;
    if (verdict == VERDICT_OPEN && is_late) {
        verdict = kind->is_holding_out || objective->closes_at > 0 ? VERDICT_MET : VERDICT_MISSED;
    }
    if (verdict != VERDICT_OPEN) {
        objective_close(task, verdict);
    }
    if (verdict == VERDICT_MISSED && !objective->optional) {
        char why[TEXT_SIZE];
        snprintf(why, sizeof why, "%s: %s", is_late ? "Out of time" : "Failed", objective->text);
        mission_lose(task->world, why);
    }
}

void objectives_update(World *world) {
    Entities objectives = entities_in_order(world, &objective_state);
    for (size_t i = 0; i < objectives.count; i++) {
        Entity entity = objectives.items[i];
        if (cue_status(world, entity) == CUE_ACTIVE) {
            judge(&(Task){world, entity, engine->write(world, entity, &objective_state)});
        }
    }
    free(objectives.items);
}

void objectives_declare(World *world) {
    engine->declare_state(world, &objective_state);
}
