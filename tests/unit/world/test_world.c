#include "testing.h"

#include "toy.h"

static void test_a_handle_dies_with_the_tick_and_never_revives(void **state) {
    World *world = toy_world(*state);
    Entity bob = engine->find(world, "bob");
    Invocation twice = {.targets = {2, {bob, bob}}};
    engine->destroy(world, engine->game(world));
    assert_null(engine->invoke(world, engine->find(world, "ann"), "banish", &twice));
    world_tick(world);
    assert_true(purse_of(world, "ann")->seen == 1);
    assert_false(engine->exists(world, bob));
    assert_true(engine->exists(world, engine->game(world)));
    assert_true(entity_is_nobody(engine->find(world, "bob")));

    Entity heir = engine->spawn(world, "box", NULL);
    assert_int_equal(heir.slot, bob.slot);
    assert_null(engine->read(world, bob, &purse_state));
    assert_null(engine->add(world, bob, &purse_state));
    assert_null(engine->read(world, heir, engine->form_state));
    engine->destroy(world, bob);
    world_tick(world);
    assert_true(engine->exists(world, heir));
    world_destroy(world);
}

static void test_a_full_world_gives_nobody(void **state) {
    World *world = toy_world(*state);
    for (int count = 3; count < 16; count++) {
        assert_false(entity_is_nobody(engine->create(world, NOBODY)));
    }
    assert_true(entity_is_nobody(engine->spawn(world, "box", NULL)));
    world_destroy(world);
}

static void test_templates_extend_field_by_field(void **state) {
    World *world = toy_world(*state);
    Entity ann = engine->find(world, "ann");
    Entity bob = engine->find(world, "bob");
    const Purse *purse = purse_of(world, "bob");
    assert_int_equal(purse->coins, 50);
    assert_string_equal(purse->motto, "thrift");
    assert_int_equal(purse->metal, METAL_SILVER);
    assert_int_equal(purse->notes.count, 2);
    assert_true(purse->notes.items[1].worth == 2.5 && purse->seen == -1);
    assert_true(entity_equal(purse->friend, ann));
    assert_true(entity_equal(purse_of(world, "ann")->friend, bob));
    assert_true(entity_equal(engine->find(world, "game"), engine->game(world)));

    Invocation on_ann = {.targets = {1, {ann}}};
    assert_null(engine->request(world, bob, "earn", NULL));
    assert_null(engine->request(world, bob, "tax", &on_ann));
    assert_non_null(engine->request(world, ann, "tax", &on_ann));
    world_destroy(world);
}

static void test_actions_read_the_world_as_the_tick_began(void **state) {
    World *world = toy_world(*state);
    engine->cancel(world, engine->find(world, "bob"), "earn");
    engine->invoke(world, engine->find(world, "ann"), "copy", NULL);
    engine->invoke(world, engine->find(world, "bob"), "copy", NULL);
    world_tick(world);
    assert_int_equal(purse_of(world, "ann")->coins, 50);
    assert_int_equal(purse_of(world, "bob")->coins, 5);
    world_destroy(world);
}

static void test_an_action_runs_once_a_tick_until_it_is_cancelled(void **state) {
    World *world = toy_world(*state);
    Entity ann = engine->find(world, "ann");
    for (int i = 0; i < 20; i++) {
        engine->cancel(world, ann, "earn");
        assert_null(engine->invoke(world, ann, "earn", &(Invocation){.amount = 1}));
        assert_null(engine->invoke(world, ann, "earn", &(Invocation){.amount = 10}));
    }
    run_ticks(world, 3);
    assert_int_equal(purse_of(world, "ann")->coins, 35);
    engine->cancel(world, ann, "earn");
    run_ticks(world, 3);
    assert_int_equal(purse_of(world, "ann")->coins, 35);
    assert_null(engine->current(world, ann, "earn"));
    world_destroy(world);
}

static void test_an_action_needs_states_and_ends_without_them(void **state) {
    World *world = toy_world(*state);
    Entity bob = engine->find(world, "bob");
    assert_non_null(engine->invoke(world, engine->game(world), "earn", NULL));
    assert_non_null(engine->invoke(world, bob, "tax", NULL));
    assert_non_null(engine->invoke(world, bob, "juggle", NULL));
    engine->remove(world, bob, &purse_state);
    run_ticks(world, 2);
    assert_null(engine->current(world, bob, "earn"));
    world_destroy(world);
}

static void test_an_action_takes_a_set_of_targets_or_a_space(void **state) {
    World *world = toy_world(*state);
    Entity game = engine->game(world);
    Entity ann = engine->find(world, "ann");
    Entity bare = engine->create(world, NOBODY);
    Entity room = engine->create(world, NOBODY);
    engine->add(world, room, engine->space_state);
    Entity lodger = engine->create(world, room);
    engine->add(world, lodger, &purse_state);

    engine->invoke(world, game, "tax", &(Invocation){.targets = {3, {ann, bare, lodger}}});
    run_ticks(world, 2);
    assert_int_equal(purse_of(world, "ann")->coins, 4);
    assert_true(world_number(world, lodger, "purse.coins") == 0);

    engine->invoke(world, game, "tax", &(Invocation){.targets = {1, {room}}});
    run_ticks(world, 3);
    assert_int_equal(purse_of(world, "ann")->coins, 4);
    assert_true(world_number(world, lodger, "purse.coins") == -3);
    world_destroy(world);
}

static void test_behaviours_inherit_and_swap(void **state) {
    World *world = toy_world(*state);
    Entity ann = engine->find(world, "ann");
    assert_false(engine->set_behaviour(world, ann, "shy"));
    assert_true(engine->set_behaviour(world, ann, "quiet"));
    world_tick(world);
    assert_true(purse_of(world, "ann")->seen == 1);
    assert_true(engine->set_behaviour(world, ann, "loud"));
    run_ticks(world, 30);
    assert_true(purse_of(world, "ann")->seen == 100);
    run_ticks(world, 5);
    assert_string_equal(world_text(world, ann, "mind.stance"), "rest");
    assert_true(purse_of(world, "ann")->seen == 0);
    world_destroy(world);
}

static void test_a_form_is_swapped_and_takes_its_states_with_it(void **state) {
    World *world = toy_world(*state);
    Entity bob = engine->find(world, "bob");
    const Design *rock = content_design(*state, "asteroid-4", NULL);
    assert_true(world_number(world, bob, "skin.radius") < rock->radius);
    engine->set_form(world, bob, rock);
    assert_true(world_number(world, bob, "skin.radius") == rock->radius);
    const Form *form = engine->read(world, bob, engine->form_state);
    assert_vec3_near(form->position, vec3_of(0, 0, -100), 0);
    engine->remove(world, bob, engine->form_state);
    world_tick(world);
    assert_null(engine->read(world, bob, &skin_state));
    assert_non_null(engine->read(world, bob, &purse_state));
    world_destroy(world);
}

static void test_drawing_and_physics_switch_separately(void **state) {
    for (int flags = 0; flags < 4; flags++) {
        World *world = toy_world(*state);
        Entity bob = engine->find(world, "bob");
        Form *form = engine->write(world, bob, engine->form_state);
        form->drawn = flags & 1;
        form->physical = flags & 2;
        form->velocity.z = -6;
        engine->push(world, bob, vec3_of(NAN, 0, 0), VEC3_ZERO);
        run_ticks(world, 10);
        assert_vec3_near(form->position, vec3_of(0, 0, flags & 2 ? -101 : -100), 1e-9);
        assert_int_equal(form->drawn, flags & 1);
        TraceHit hit = {0};
        assert_int_equal(engine->trace(world, &(Trace){.to = {0, 0, -200}}, &hit), flags >> 1);
        assert_int_equal(entity_equal(hit.entity, bob), flags >> 1);
        world_destroy(world);
    }
}

static void test_nearby_finds_a_form_whose_sphere_reaches_the_ball(void **state) {
    World *world = toy_world(*state);
    Entity bob = engine->find(world, "bob");
    Form *form = engine->write(world, bob, engine->form_state);
    form->position = vec3_of(5000, 0, 0);
    Vicinity ball = {.center = {5000, 300, 0}, .radius = 301 - form->design->radius};
    Neighbour found[2];
    assert_int_equal(engine->nearby(world, &ball, found, 2), 1);
    assert_true(entity_equal(found[0].entity, bob));
    assert_near(found[0].distance, 300, 0);
    ball.radius -= 2;
    assert_int_equal(engine->nearby(world, &ball, found, 2), 0);
    world_destroy(world);
}

/* Physics keeps such a form from tick to tick, and must still miss no change to it. */
static void test_a_fixed_form_is_found_where_it_now_is(void **state) {
    World *world = toy_world(*state);
    const Form *bob = engine->read(world, engine->find(world, "bob"), engine->form_state);
    Entity rocks[3];
    for (int i = 0; i < 3; i++) {
        rocks[i] = engine->create(world, NOBODY);
        engine->set_form(world, rocks[i], bob->design);
        Form *form = engine->write(world, rocks[i], engine->form_state);
        form->position = vec3_of(1000 * (i + 1), 0, 0);
        form->fixed = true;
    }
    Vicinity ball = {.center = {2000, 0, 0}, .radius = 100};
    Neighbour found[2];
    run_ticks(world, 3);
    ((Form *)engine->write(world, rocks[0], engine->form_state))->physical = false;
    run_ticks(world, 3);
    assert_int_equal(engine->nearby(world, &ball, found, 2), 1);
    assert_true(entity_equal(found[0].entity, rocks[1]));

    ((Form *)engine->write(world, rocks[2], engine->form_state))->position.x = 2050;
    assert_int_equal(engine->nearby(world, &ball, found, 2), 2);
    run_ticks(world, 3);
    engine->destroy(world, rocks[1]);
    run_ticks(world, 3);
    assert_int_equal(engine->nearby(world, &ball, found, 2), 1);
    assert_near(found[0].distance, 50, 0);

    engine->push(world, rocks[2], vec3_of(1e6, 0, 0), VEC3_ZERO);
    run_ticks(world, 1);
    Form *freed = engine->write(world, rocks[2], engine->form_state);
    assert_true(vec3_is_zero(freed->force));
    freed->fixed = false;
    freed->velocity.x = 600;
    run_ticks(world, 30);
    assert_int_equal(engine->nearby(world, &ball, found, 2), 0);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_handle_dies_with_the_tick_and_never_revives),
        cmocka_unit_test(test_a_full_world_gives_nobody),
        cmocka_unit_test(test_templates_extend_field_by_field),
        cmocka_unit_test(test_actions_read_the_world_as_the_tick_began),
        cmocka_unit_test(test_an_action_runs_once_a_tick_until_it_is_cancelled),
        cmocka_unit_test(test_an_action_needs_states_and_ends_without_them),
        cmocka_unit_test(test_an_action_takes_a_set_of_targets_or_a_space),
        cmocka_unit_test(test_behaviours_inherit_and_swap),
        cmocka_unit_test(test_a_form_is_swapped_and_takes_its_states_with_it),
        cmocka_unit_test(test_drawing_and_physics_switch_separately),
        cmocka_unit_test(test_nearby_finds_a_form_whose_sphere_reaches_the_ball),
        cmocka_unit_test(test_a_fixed_form_is_found_where_it_now_is),
    };
    return cmocka_run_group_tests(tests, toy_open, toy_close);
}
