/* Wrong declarations and wrong calls, and fields by their paths. */
#include "testing.h"
#include "toy.h"

#include "server/world/modules.h"

typedef struct {
    double size;
    float small;
    int kind;
    LIST(double, 4) marks;
} Thing;

static const State *trial_state;
static const Action *trial_action;
static const Behaviour *trial_behaviour;
static int trial_copies;

static ActionResult do_nothing(const ActionCall *call) {
    (void)call;
    return ACTION_DONE;
}

static void init(World *world, const Engine *services) {
    for (int i = 0; i < trial_copies; i++) {
        char name[] = {'a', (char)('a' + i / 26), (char)('a' + i % 26), '\0'};
        services->declare_action(world, &(Action){name, PHASE_ACT, true, .run = do_nothing});
    }
    if (trial_state) {
        services->declare_state(world, trial_state);
    }
    if (trial_action) {
        services->declare_action(world, trial_action);
    }
    if (trial_behaviour) {
        services->declare_behaviour(world, trial_behaviour);
    }
}

static void frame(World *world, Phase phase) {
    (void)world;
    (void)phase;
}

static void shut_down(World *world) {
    (void)world;
}

static void expect_refusal(Content *content, const char *reason) {
    static const Module module = {
        .version = SDK_VERSION, .init = init, .frame = frame, .shutdown = shut_down};
    Error error;
    WorldDef def = {.content = content, .module = &module, .max_entities = 4};
    assert_null(world_create(&def, &error));
    assert_contains(error.message, reason);
    trial_state = NULL;
    trial_action = NULL;
    trial_behaviour = NULL;
    trial_copies = 0;
}

static void a_wrong_field_is_refused(void **state) {
    static const char *const kinds[] = {"one", "two", NULL};
    static const Field a_flag[] = {VALUE(double, FIELD_FLAG)};
    static const struct {
        Field field;
        const char *reason;
    } cases[] = {
        {FIELD(Thing, small, FIELD_NUMBER), "field 'small': the member of a FIELD_NUMBER must be"},
        {FIELD(Thing, kind, FIELD_INTEGER), "must be of the type int64_t"},
        {FIELD(Thing, kind, FIELD_CHOICE), "needs its '.choices'"},
        {FIELD(Thing, kind, FIELD_CHOICE, .choices = kinds, .initial = 2), "none of its choices"},
        {FIELD(Thing, kind, FIELD_CHOICE, .choices = kinds, .sampled = true), "only a number"},
        {FIELD(Thing, kind, FIELD_CHOICE, .choices = kinds, .min = 1), "'.min' is above"},
        {FIELD(Thing, kind, (FieldType)77), "no FieldType"},
        {FIELD(Thing, marks, FIELD_LIST), "declared with LIST_FIELD"},
        {LIST_FIELD(Thing, marks, a_flag, ), "must be of the type bool"},
        {FIELD(Thing, size, FIELD_NUMBER), "declared twice"},
        {{"other", FIELD_NUMBER, .size = 8}, "overlaps the field 'size'"},
        {{"other", FIELD_NUMBER, .offset = sizeof(Thing), .size = 8}, "outside the struct"},
        {{"other", FIELD_NUMBER, .offset = 8, .size = 8, .sampled = true}, "needs a range"},
        {{"a.b", FIELD_NUMBER, .offset = 8, .size = 8}, "field 'a.b': a name is"},
        {{NULL, FIELD_NUMBER, .offset = 8, .size = 8}, "field '': a name is"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Field fields[] = {FIELD(Thing, size, FIELD_NUMBER), cases[i].field};
        trial_state = &(State){.name = "thing", .record = RECORD(Thing, fields)};
        expect_refusal(*state, cases[i].reason);
    }
}

static void other_wrong_declarations_are_refused(void **state) {
    trial_state = &(State){.name = "form"};
    expect_refusal(*state, "state 'form': that name is taken by the engine");
    trial_state = &(State){0};
    expect_refusal(*state, "state '': a name is");
    trial_action = &(Action){.name = "wave"};
    expect_refusal(*state, "action 'wave': it has no '.run'");
    trial_action = &(Action){.name = "wave", .held = true, .run = do_nothing};
    expect_refusal(*state, "a held action needs a '.phase'");
    trial_copies = 1;
    trial_action = &(Action){.name = "aaa", .run = do_nothing};
    expect_refusal(*state, "taken by the module 'game'");
    trial_copies = MAX_HELD_ACTIONS + 1;
    expect_refusal(*state, "only 32 held actions");
    trial_behaviour = &(Behaviour){.name = "child", .parent = "nobody"};
    expect_refusal(*state, "behaviour 'child': its parent 'nobody' is not declared");
    trial_behaviour = &(Behaviour){"idle", .stances = &(Stance){"wait", NULL}, .stance_count = 1};
    expect_refusal(*state, "the stance 'wait' has no '.run'");
}

static void a_declaration_knows_its_module(void **state) {
    World *world = toy_world(*state);
    assert_string_equal(module_declaring(world, DECLARED_STATE, "purse")->name, "game");
    assert_null(module_declaring(world, DECLARED_STATE, "form"));
    assert_null(module_declaring(world, DECLARED_ACTION, "purse"));
    engine->declare_action(world, &(Action){.name = "late", .run = do_nothing});
    assert_null(engine->action(world, "late"));
    world_destroy(world);
}

static void a_wrong_struct_reaches_nothing(void **state) {
    static const Field fields[] = {{"coins", FIELD_NUMBER, .size = 8}};
    static const State wrong = {.name = "purse", .record = RECORD(double, fields)};
    static const State absent = {.name = "wallet"};
    World *world = toy_world(*state);
    Entity ann = engine->find(world, "ann");
    assert_null(engine->read(world, ann, &wrong));
    assert_null(engine->add(world, ann, &wrong));
    assert_null(engine->add(world, ann, &absent));
    assert_int_equal(engine->all(world, &absent).count, 0);
    engine->remove(world, ann, &absent);
    engine->remove(world, ann, engine->identity_state);
    world_tick(world);
    assert_true(engine->has(world, ann, "identity"));

    /* An older header's struct can be read, but would step wrongly through a list. */
    static const State older = {.name = "purse", .record.size = 8};
    assert_ptr_equal(engine->read(world, ann, &older), purse_of(world, "ann"));
    assert_int_equal(engine->all(world, &older).count, 0);

    /* One address, and two names. */
    State named = {.name = "purse"};
    assert_non_null(engine->read(world, ann, &named));
    named.name = "skin";
    assert_null(engine->read(world, ann, &named));
    world_destroy(world);
}

static void paths_read_what_the_struct_holds(void **state) {
    World *world = toy_world(*state);
    Entity ann = engine->find(world, "ann");
    Entity bob = engine->find(world, "bob");
    *purse_of(world, "ann") = (Purse){7, "Thrift", METAL_SILVER, bob, {2, {{5}, {20}}}, 0};
    assert_near(engine->get_number(world, ann, "purse.coins"), 7, 0);
    assert_near(engine->get_number(world, ann, "purse.notes"), 2, 0);
    assert_near(engine->get_number(world, ann, "purse.notes.1.worth"), 20, 0);
    assert_string_equal(engine->get_text(world, ann, "purse.metal"), "silver");
    assert_true(entity_equal(engine->get_entity(world, ann, "purse.friend"), bob));
    assert_true(entity_is_nobody(engine->get_entity(world, ann, "purse.coins")));
    assert_true(vec3_is_zero(engine->get_vector(world, ann, "purse.motto")));

    const char *nowhere[] = {"",
                             ".",
                             "skin",
                             "wallet.coins",
                             "purse.gems",
                             "purse.coins.0",
                             "purse.notes.2.worth",
                             "purse.notes.-1.worth",
                             "purse.notes.worth"};
    for (size_t i = 0; i < COUNT_OF(nowhere); i++) {
        assert_false(engine->has(world, ann, nowhere[i]));
        assert_false(engine->set_number(world, ann, nowhere[i], 1));
        assert_string_equal(engine->get_text(world, ann, nowhere[i]), "");
    }
    assert_false(engine->has(world, NOBODY, "purse"));
    world_destroy(world);
}

static void paths_write_only_what_is_declared(void **state) {
    World *world = toy_world(*state);
    Entity bob = engine->find(world, "bob");
    Purse *purse = purse_of(world, "bob");
    purse->notes.count = 2;
    assert_true(engine->set_number(world, bob, "purse.coins", 2.6));
    assert_true(engine->set_number(world, bob, "purse.notes.1.worth", 50));
    assert_true(engine->set_text(world, bob, "purse.motto", "Spend"));
    assert_true(engine->set_text(world, bob, "purse.metal", "silver"));
    assert_true(engine->set_entity(world, bob, "purse.friend", bob));
    assert_true(engine->set_vector(world, bob, "form.velocity", vec3_of(1, 2, 3)));

    assert_false(engine->set_number(world, bob, "purse.coins", NAN));
    assert_false(engine->set_number(world, bob, "purse.coins", 1e30));
    assert_false(engine->set_number(world, bob, "purse.notes", 9));
    assert_false(engine->set_number(world, bob, "purse.metal", 5));
    assert_false(engine->set_number(world, bob, "form.sight", -1));
    assert_false(engine->set_number(world, engine->game(world), "level.filled", 1));
    assert_false(engine->set_text(world, bob, "purse.motto", "Sixteen letters!"));
    assert_false(engine->set_text(world, bob, "purse.metal", "gold"));
    assert_false(engine->set_entity(world, bob, "purse.friend", (Entity){9, 9}));
    assert_false(engine->set_vector(world, bob, "form.velocity", vec3_of(0, 1e12, 0)));

    assert_int_equal(purse->coins, 3);
    assert_near(purse->notes.items[1].worth, 50, 0);
    assert_string_equal(purse->motto, "Spend");
    assert_int_equal(purse->metal, METAL_SILVER);
    assert_true(entity_equal(purse->friend, bob));
    const Form *form = engine->read(world, bob, engine->form_state);
    assert_vec3_near(form->velocity, vec3_of(1, 2, 3), 0);
    world_destroy(world);
}

static ActionResult rob(const ActionCall *call) {
    engine->set_number(call->world, call->target, "purse.coins", 0);
    engine->cancel(call->world, call->target, "earn");
    engine->invoke(call->world, call->target, "copy", NULL);
    return ACTION_DONE;
}

static void writing_another_entity_while_frozen_is_reported(void **state) {
    World *world = toy_world(*state);
    ((Action *)engine->action(world, "banish"))->run = rob;
    purse_of(world, "bob")->coins = 10;
    Invocation on_bob = {.targets = {1, {engine->find(world, "bob")}}};
    assert_null(engine->invoke(world, engine->find(world, "ann"), "banish", &on_bob));
    Error error;
    assert_false(world_tick_strictly(world, &error));
    assert_contains(error.message, "writes another entity's 'purse'");
    assert_int_equal(purse_of(world, "bob")->coins, 12);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_field_is_refused),
        cmocka_unit_test(other_wrong_declarations_are_refused),
        cmocka_unit_test(a_declaration_knows_its_module),
        cmocka_unit_test(a_wrong_struct_reaches_nothing),
        cmocka_unit_test(paths_read_what_the_struct_holds),
        cmocka_unit_test(paths_write_only_what_is_declared),
        cmocka_unit_test(writing_another_entity_while_frozen_is_reported),
    };
    return cmocka_run_group_tests(tests, toy_open, toy_close);
}
