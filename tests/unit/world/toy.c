#include "toy.h"

#include "testing.h"

const Engine *const engine = &engine_services;

static const char *const metals[] = {"copper", "silver", NULL};
static const Field note_fields[] = {FIELD(Note, worth, FIELD_NUMBER)};
static const Field purse_fields[] = {
    FIELD(Purse, coins, FIELD_INTEGER, .initial = 1),
    FIELD(Purse, motto, FIELD_TEXT),
    FIELD(Purse, metal, FIELD_CHOICE, .choices = metals),
    FIELD(Purse, friend, FIELD_ENTITY),
    LIST_FIELD(Purse, notes, note_fields, ),
    FIELD(Purse, seen, FIELD_NUMBER, .initial = -1),
};
const State purse_state = {.name = "purse", .record = RECORD(Purse, purse_fields)};

static void fit_skin(World *world, Entity entity, void *state) {
    const Form *form = engine->read(world, entity, engine->form_state);
    ((Skin *)state)->radius = form->design->radius;
}

static const Field skin_fields[] = {FIELD(Skin, radius, FIELD_NUMBER)};
const State skin_state = {
    .name = "skin", .record = RECORD(Skin, skin_fields), .of_form = true, .fit = fit_skin};

static ActionResult run_earn(const ActionCall *call) {
    Purse *purse = engine->write(call->world, call->user, &purse_state);
    purse->coins += (int64_t)call->invocation->amount;
    return ACTION_GOES_ON;
}

/* Takes as many coins as the friend has. */
static ActionResult run_copy(const ActionCall *call) {
    Purse *purse = engine->write(call->world, call->user, &purse_state);
    purse->coins = ((const Purse *)engine->read(call->world, purse->friend, &purse_state))->coins;
    return ACTION_DONE;
}

static ActionResult run_tax(const ActionCall *call) {
    ((Purse *)engine->write(call->world, call->target, &purse_state))->coins--;
    return ACTION_DONE;
}

/* Destroys its target, and notes whether that still exists. */
static ActionResult run_banish(const ActionCall *call) {
    engine->destroy(call->world, call->target);
    Purse *purse = engine->write(call->world, call->user, &purse_state);
    purse->seen = engine->exists(call->world, call->target);
    return ACTION_DONE;
}

static void note(const Thought *thought, double seen) {
    ((Purse *)engine->write(thought->world, thought->self, &purse_state))->seen = seen;
}

static void fire_softly(const Thought *thought, bool firing) {
    note(thought, firing ? 1 : 0);
}

static void fire_loudly(const Thought *thought, bool firing) {
    note(thought, firing ? 100 : 0);
}

static const char *work(const Thought *thought) {
    thought->table->fire(thought, true);
    return thought->seconds > 0.5 ? "rest" : NULL;
}

static const char *rest(const Thought *thought) {
    thought->table->fire(thought, false);
    return NULL;
}

static void init(World *world, const Engine *services) {
    static const Stance stances[] = {{"work", work}, {"rest", rest}};
    const Action actions[] = {
        {"earn", PHASE_ACT, .needs = {"purse"}, .run = run_earn},
        {"copy", PHASE_ACT, .needs = {"purse"}, .run = run_copy},
        {"tax", PHASE_RULES, .target_needs = {"purse"}, .run = run_tax},
        {"banish", PHASE_ACT, .needs = {"purse"}, .run = run_banish},
    };
    services->declare_state(world, &purse_state);
    services->declare_state(world, &skin_state);
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        services->declare_action(world, &actions[i]);
    }
    services->declare_behaviour(
        world, &(Behaviour){"quiet", .stances = stances, .stance_count = 2, .fire = fire_softly});
    services->declare_behaviour(world, &(Behaviour){"loud", "quiet", .fire = fire_loudly});
}

static void frame(World *world, Phase phase) {
    (void)world;
    (void)phase;
}

static void shut_down(World *world) {
    (void)world;
}

int toy_open(void **state) {
    *state = testing_content("data/toy-pack");
    return *state ? 0 : -1;
}

int toy_close(void **state) {
    content_release(*state);
    return 0;
}

World *toy_create(Content *content) {
    static const Module module = {
        .version = SDK_VERSION, .init = init, .frame = frame, .shutdown = shut_down};
    Error error;
    return world_create(&(WorldDef){.content = content, .module = &module, .max_entities = 16},
                        &error);
}

World *toy_world(Content *content) {
    World *world = toy_create(content);
    Error error;
    if (!world_load_level(world, "toys", &error)) {
        fail_msg("%s", error.message);
    }
    return world;
}

Purse *purse_of(World *world, const char *name) {
    Purse *purse = engine->write(world, engine->find(world, name), &purse_state);
    assert_non_null(purse);
    return purse;
}

void run_ticks(World *world, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_tick(world);
    }
}
