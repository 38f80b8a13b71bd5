/* The mission that a pilot is about: its course, and the report `next_step` for the HUD. */
#include <string.h>

#include "server/game/combat/combat.h"
#include "server/game/contracts/office.h"
#include "server/game/presence/presence.h"
#include "server/game/universe/course.h"

/* A career's. */
typedef struct {
    Entity contract;
    int64_t system, station; /* to which it last set the course */
} Pursuit;

typedef struct {
    char title[LINE_SIZE];
    char text[TEXT_SIZE]; /* "" with no mission */
    double due;
    Entity mark; /* a body */
    char hint[LINE_SIZE];
    Entity foe; /* that the pilot had targeted in place of the mark */
} NextStep;

#define OWN .seen_by = SEEN_BY_OWNER, .internal = true

static const Field pursuit_fields[] = {
    FIELD(Pursuit, contract, FIELD_ENTITY, .internal = true),
    FIELD(Pursuit, system, FIELD_INTEGER, .internal = true),
    FIELD(Pursuit, station, FIELD_INTEGER, .internal = true),
};

static const Field next_step_fields[] = {
    FIELD(NextStep, title, FIELD_TEXT, OWN), FIELD(NextStep, text, FIELD_TEXT, OWN),
    FIELD(NextStep, due, FIELD_NUMBER, OWN), FIELD(NextStep, mark, FIELD_ENTITY, OWN),
    FIELD(NextStep, hint, FIELD_TEXT, OWN),  FIELD(NextStep, foe, FIELD_ENTITY, .internal = true),
};

static const State pursuit_state = {
    .name = "pursuit", .record = RECORD(Pursuit, pursuit_fields), .most = MAX_CAREERS};
static const State next_step_state = {
    .name = "next_step", .record = RECORD(NextStep, next_step_fields), .most = MAX_REPORTS};

Step pursuit_step(World *world, const Contract *contract, Entity career) {
    const Kind *kind = kind_of(contract);
    return (kind->direct ? kind->direct : consignment_direct)(world, contract, career);
}

const Contract *pursuit_contract(World *world, Entity career) {
    const Pursuit *pursuit = engine->read(world, career, &pursuit_state);
    const Contract *contract = pursuit ? contract_at(world, pursuit->contract) : NULL;
    return contract && crew_has(contract, career) && kind_of(contract) ? contract : NULL;
}

static void aim(World *world, Entity career, Entity contract, bool sets_course) {
    Step step = pursuit_step(world, contract_at(world, contract), career);
    *(Pursuit *)engine->add(world, career, &pursuit_state) =
        (Pursuit){contract, step.system, step.station};
    if (sets_course) {
        course_set(world, career, step.system, step.station, false);
    }
}

void pursuit_begin(World *world, Entity career, Entity contract) {
    aim(world, career, contract, true);
}

/* A course that the pilot has set to somewhere else is left alone. */
static void keep_course(World *world, Entity career) {
    const Pursuit *pursuit = engine->read(world, career, &pursuit_state);
    if (!pursuit || entity_is_nobody(pursuit->contract)) {
        return;
    }
    int64_t goal = course_goal(world, career);
    bool is_ours = goal == NONE ||
                   (goal == pursuit->system && course_station(world, career) == pursuit->station);
    const Contract *contract = pursuit_contract(world, career);
    Holdings held = crew_holdings(world, career);
    if (contract) {
        Step step = pursuit_step(world, contract, career);
        const Career *pilot = career_at(world, career);
        bool is_there = pilot->system == step.system &&
                        (step.station == NONE || step.station == pilot->station);
        bool has_changed = step.system != pursuit->system || step.station != pursuit->station;
        if (has_changed || (goal == NONE && !is_there)) {
            aim(world, career, pursuit->contract, is_ours);
        }
    } else if (held.count && kind_of(contract_at(world, held.items[0]))) {
        aim(world, career, held.items[0], is_ours);
    } else {
        *(Pursuit *)engine->write(world, career, &pursuit_state) = (Pursuit){0};
        if (is_ours) {
            course_set(world, career, NONE, NONE, false);
        }
    }
}

/* A ship with no target takes any enemy in the system, so having one does not tell. */
static bool is_in_a_fight(World *world, Entity ship, Entity target) {
    static const double range = 800; /* metres */
    const Form *enemy = targeting_is_enemy(world, ship, target) ? form_of(world, target) : NULL;
    return enemy && vec3_distance(enemy->position, form_of(world, ship)->position) < range;
}

/* A ship or a wreck is targeted as it becomes the mark, and again when the enemy that took its
 * place is gone, unless the pilot is in a fight. */
static void offer_target(World *world, const Career *pilot, const char *hint, NextStep *report) {
    const NextStep *last = engine->read(world, pilot->player, &next_step_state);
    Entity target = targeting_target(world, pilot->ship);
    bool is_new = !last || !entity_equal(last->mark, report->mark) || entity_is_nobody(target);
    bool has_won = !is_new && !entity_is_nobody(last->foe) &&
                   !targeting_is_enemy(world, pilot->ship, last->foe);
    if ((is_new || has_won) && !is_in_a_fight(world, pilot->ship, target)) {
        engine->invoke(world, pilot->ship, "choose_target",
                       &(Invocation){.targets = {1, {report->mark}}});
    }
    target = targeting_target(world, pilot->ship);
    if (entity_equal(target, report->mark)) {
        COMPOSE(report->hint, "%s", hint);
    } else if (targeting_is_enemy(world, pilot->ship, target)) {
        report->foe = target;
    }
}

static void point_the_way(World *world, Entity career, Step step, NextStep *report) {
    const Career *pilot = career_at(world, career);
    if (pilot->system == step.system) {
        /* A ship or a wreck is no mark in dock, so that it is new, and targeted, at the launch. */
        bool is_inside =
            pilot->station != NONE && (step.station == NONE || step.station == pilot->station);
        Entity subject = step.station == NONE ? step.mark : station_entity(world, step.station);
        report->mark =
            is_inside || entity_is_nobody(subject) ? NOBODY : presence_body(world, subject);
        COMPOSE(report->text, "%s", step.text);
        const Form *form = form_of(world, report->mark);
        if (step.hint && pilot->station == NONE && form && form->physical &&
            form_of(world, pilot->ship)) {
            offer_target(world, pilot, step.hint, report);
        }
        return;
    }
    int64_t next = course_goal(world, career) == step.system
                       ? course_next(world, career)
                       : route_next(world, pilot->system, step.system);
    report->mark = presence_gate(world, pilot->system, next);
    if (next == step.system) {
        COMPOSE(report->text, "Take the gate to %s. %s", system_at(world, next)->name, step.text);
    } else {
        COMPOSE(report->text, "Take the gate to %s, and %" PRId64 " more. %s",
                system_at(world, next)->name, route_length(world, next, step.system), step.text);
    }
}

void pursuit_update(World *world, Entity career) {
    keep_course(world, career);
    const Contract *contract = pursuit_contract(world, career);
    NextStep report;
    memset(&report, 0, sizeof report);
    if (contract) {
        COMPOSE(report.title, "%s", contract->title);
        report.due = contract->due;
        point_the_way(world, career, pursuit_step(world, contract, career), &report);
    }
    career_report(world, career_at(world, career)->player, &next_step_state, &report);
}

static ActionResult run_pursue(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    Entity contract = crew_asked_for(call);
    if (offers_review(world, contract)) {
        pursuit_begin(world, career, contract);
        career_tell(world, career, "Course set. %s",
                    pursuit_step(world, contract_at(world, contract), career).text);
        reports_refresh(world, career);
    }
    return ACTION_DONE;
}

void pursuit_declare(World *world) {
    static const Action pursue = {"pursue", PHASE_AT_ONCE, .refuse = crew_refuse_stranger,
                                  .run = run_pursue};
    engine->declare_state(world, &pursuit_state);
    engine->declare_state(world, &next_step_state);
    engine->declare_action(world, &pursue);
}
