/* A ship names its pilot's level, and the game entity has a state of that name with the numbers. */
#include "common/text.h"
#include "server/game/ai/ai.h"

#define USUAL_REACTION 0.5
#define USUAL_AIM_ERROR 7.0

static const char *const level_names[] = {"rookie", "regular", "ace", NULL};

static const Field skill_fields[] = {
    FIELD(Skill, level, FIELD_CHOICE, .choices = level_names, .initial = SKILL_REGULAR),
};

const State skill_state = {.name = "skill", .record = RECORD(Skill, skill_fields)};

static const Field talent_fields[] = {
    FIELD(Talent, reaction, FIELD_NUMBER, .initial = USUAL_REACTION, .min = 0.02, .max = 10),
    FIELD(Talent, aim_error, FIELD_NUMBER, .initial = USUAL_AIM_ERROR, .max = 45),
};

static const State talent_states[SKILL_LEVELS] = {
    {.name = "rookie", .record = RECORD(Talent, talent_fields)},
    {.name = "regular", .record = RECORD(Talent, talent_fields)},
    {.name = "ace", .record = RECORD(Talent, talent_fields)},
};

Talent skill_talent(World *world, Entity ship) {
    const Skill *skill = engine->read(world, ship, &skill_state);
    const State *level = &talent_states[skill ? skill->level : SKILL_REGULAR];
    const Talent *talent = engine->read(world, engine->game(world), level);
    return talent ? *talent : (Talent){USUAL_REACTION, USUAL_AIM_ERROR};
}

/* SKILL_LEVELS if there is no such level. */
static SkillLevel level_named(const char *name) {
    int level = 0;
    while (level_names[level] && !text_equal(level_names[level], name)) {
        level++;
    }
    return (SkillLevel)level;
}

static const char *refuse_skill(const ActionCall *call) {
    bool exists = level_named(call->invocation->text) != SKILL_LEVELS;
    return exists ? NULL : "The skill levels are rookie, regular and ace.";
}

static ActionResult run_set_skill(const ActionCall *call) {
    Skill *skill = engine->add(call->world, call->user, &skill_state);
    skill->level = level_named(call->invocation->text);
    return ACTION_DONE;
}

void skill_declare(World *world) {
    static const Action set = {"set_skill", PHASE_AT_ONCE, .refuse = refuse_skill,
                               .run = run_set_skill};
    engine->declare_state(world, &skill_state);
    for (int level = 0; level < SKILL_LEVELS; level++) {
        engine->declare_state(world, &talent_states[level]);
    }
    engine->declare_action(world, &set);
}
