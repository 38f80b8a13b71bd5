/* Whose career is whose, and what outlasts a visit or a loss. */
#include <stdio.h>
#include <string.h>

#include "careering.h"
#include "server/game/universe/politics.h"

static int begin(void **state) {
    (void)state;
    cosmos_begin(3, 16);
    cosmos_join(1);
    return 0;
}

static void join_as(int player, const char *name, int key, const Design *design) {
    Input input = {.kind = INPUT_JOIN, .player = {.number = player, .design = design}};
    snprintf(input.player.name, sizeof input.player.name, "%s", name);
    if (key) {
        snprintf(input.player.key, sizeof input.player.key, "%064x", key);
    }
    world_input(cosmos, &input);
    cosmos_run(2 * TICK_SECONDS);
}

static void tell(int player, InputKind kind) {
    world_input(cosmos, &(Input){.kind = kind, .player.number = player});
    cosmos_run(2 * TICK_SECONDS);
}

static void new_players_start_docked_together(void **state) {
    (void)state;
    cosmos_pass(3);
    join_as(2, "Rich", 2, engine->design(cosmos, "corvette"));
    cosmos_run(3.1);
    assert_non_null(strstr(cosmos_heard(2), "buy or build the Corvette"));
    assert_string_equal(design_flown(2)->id, "courier");
    assert_int_equal(purse(2), 4000);
    assert_true(world_number(cosmos, cosmos_player(2), "status.credits") == 4000);
    assert_false(entity_is_nobody(hangar_host(cosmos, cosmos_ship(1))));
    assert_true(
        entity_equal(hangar_host(cosmos, cosmos_ship(1)), hangar_host(cosmos, cosmos_ship(2))));
    const Station *station =
        station_at(cosmos, career_at(cosmos, career_of(cosmos, cosmos_player(2)))->station);
    assert_contains(world_text(cosmos, cosmos_player(2), "whereabouts.text"), station->name);
    assert_string_equal(cosmos_request(2, "undock", (Invocation){0}), "");
    cosmos_run(0.2);
    assert_string_equal(world_text(cosmos, cosmos_player(2), "whereabouts.text"),
                        system_at(cosmos, station->system)->name);
    assert_ledger_balances();
}

static void a_ship_comes_back_as_it_was_left(void **state) {
    (void)state;
    launch(1);
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 2, .units = 17, .paid = 900});
    wear_part(1, "cannon-light", 1);
    wear_part(1, "engine-small", 0.4);
    harm_hull(cosmos_ship(1), 0.3);
    cosmos_run(11);
    Form before = *form_of(cosmos, cosmos_ship(1));
    double mass = before.design->mass.mass;
    cosmos_leave(1);
    assert_int_equal(engine->all(cosmos, &enrolment_state).count, 0);
    cosmos_reload();
    cosmos_join(1);
    assert_true(vec3_distance(form_of(cosmos, cosmos_ship(1))->position, before.position) < 1);
    assert_float_equal(design_flown(1)->mass.mass, mass, 1e-6);
    assert_true(design_flown(1)->parts[part_named(design_flown(1), "cannon-light")].lost);
    assert_float_equal(wear_of(1, "engine-small"), 0.4, 1e-9);
    assert_float_equal(hull_share(1), 0.7, 1e-9);
    assert_int_equal(freight_lot(cosmos, cosmos_ship(1), 2, 0).paid, 900);
    assert_true(world_number(cosmos, cosmos_ship(1), "log.parts_lost") == 1);
}

static void a_ship_is_moved_only_if_something_has_taken_its_place(void **state) {
    (void)state;
    assert_string_equal(cosmos_request(1, "undock", (Invocation){0}), "");
    cosmos_run(0.1);
    Vec3 in_the_bay = form_of(cosmos, cosmos_ship(1))->position;
    cosmos_leave(1);
    cosmos_join(1);
    assert_true(vec3_distance(form_of(cosmos, cosmos_ship(1))->position, in_the_bay) < 2);

    launch(1);
    Vec3 place = form_of(cosmos, cosmos_ship(1))->position;
    cosmos_leave(1);
    cosmos_join(2);
    launch(2);
    ((Form *)engine->write(cosmos, cosmos_ship(2), engine->form_state))->position = place;
    cosmos_join(1);
    assert_in_range(vec3_distance(form_of(cosmos, cosmos_ship(1))->position, place), 5, 30);
}

static void leaving_a_fight_is_no_escape_and_loses_no_ship(void **state) {
    (void)state;
    launch(1);
    Entity ship = cosmos_ship(1);
    harm_hull(ship, 0.2);
    cosmos_run(0.1);
    cosmos_leave(1);
    cosmos_run(2);
    harm_hull(ship, 0.3);
    cosmos_run(0.1);
    harm_hull(ship, 1);
    cosmos_run(0.1);
    assert_false(engine->exists(cosmos, ship));
    cosmos_join(1);
    assert_float_equal(hull_share(1), 0.5, 1e-9);
    assert_int_equal(purse(1), 4000);
}

static void a_dropped_line_stows_the_ship_until_it_returns(void **state) {
    (void)state;
    launch(1);
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 1, .units = 5});
    tell(1, INPUT_AWAY);
    assert_true(entity_is_nobody(cosmos_ship(1)));
    tell(1, INPUT_RETURN);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 5);
}

static void a_second_client_on_one_key_has_and_finds_its_own_career(void **state) {
    (void)state;
    Entity first = life(1);
    join_as(2, "Guest", 1, NULL);
    Entity second = life(2);
    assert_false(entity_equal(first, second));
    cosmos_leave(1);
    cosmos_leave(2);
    join_as(3, "Guest", 1, NULL);
    join_as(4, "Renamed", 1, NULL);
    join_as(5, "Guest 2", 9, NULL);
    assert_true(entity_equal(life(3), second));
    assert_true(entity_equal(life(4), first));
    assert_int_equal(engine->all(cosmos, &career_state).count, 3);
}

static void a_name_with_another_key_gets_another_career(void **state) {
    (void)state;
    Entity career = life(1);
    cosmos_leave(1);
    join_as(2, "P1", 9, NULL);
    assert_false(entity_equal(life(2), career));
}

static void a_client_that_crashed_gets_its_own_career_back(void **state) {
    (void)state;
    Entity career = life(1);
    tell(1, INPUT_AWAY);
    join_as(2, "P1 2", 1, NULL);
    assert_true(entity_equal(life(2), career));
    cosmos_leave(1);
    assert_false(entity_is_nobody(cosmos_ship(2)));

    /* This time it is back before the server has missed it. */
    join_as(3, "P1", 1, NULL);
    tell(2, INPUT_AWAY);
    assert_true(entity_equal(life(3), career));
    assert_false(entity_is_nobody(cosmos_ship(3)));
    assert_int_equal(engine->all(cosmos, &career_state).count, 1);
    assert_ledger_balances();
}

static void with_no_key_a_player_is_known_by_name(void **state) {
    (void)state;
    join_as(2, "Ann", 0, NULL);
    Entity career = life(2);
    cosmos_leave(2);
    join_as(3, "Bob", 0, NULL);
    join_as(4, "Ann", 0, NULL);
    assert_false(entity_equal(life(3), career));
    assert_true(entity_equal(life(4), career));
}

static void idle_careers_are_forgotten_and_busy_ones_are_not(void **state) {
    (void)state;
    Entity career = life(1);
    career_confirm(cosmos, career, "Did something.");
    for (int player = 2; player < 150; player++) {
        world_input(cosmos, &(Input){.kind = INPUT_LEAVE, .player.number = player - 1});
        join_as(player, "Bot", player, NULL);
    }
    assert_true(engine->all(cosmos, &career_state).count <= 130);
    assert_int_equal(engine->all(cosmos, &vessel_state).count,
                     engine->all(cosmos, &career_state).count);
    assert_true(engine->exists(cosmos, career));
    assert_ledger_balances();
}

static void a_crowd_in_a_hangar_lies_apart(void **state) {
    (void)state;
    enum { CROWD = 24 };
    for (int player = 2; player <= CROWD; player++) {
        cosmos_join(player);
    }
    cosmos_leave(3);
    cosmos_join(3);
    assert_true(world_number(cosmos, engine->game(cosmos), "match.pilots") == CROWD);
    for (int player = 1; player <= CROWD; player++) {
        const Form *form = form_of(cosmos, cosmos_ship(player));
        const Form *host = form_of(cosmos, hangar_host(cosmos, cosmos_ship(player)));
        Vec3 berth = form_locate(host, form->position);
        assert_true(hypot(berth.x, berth.y) + form->design->radius <= 30 && fabs(berth.z) < 80);
        for (int other = 1; other < player; other++) {
            Vec3 place = form_of(cosmos, cosmos_ship(other))->position;
            assert_true(vec3_distance(form->position, place) > 2 * form->design->radius);
        }
    }
}

static void a_full_universe_says_so(void **state) {
    (void)state;
    cosmos_run(1); /* so that the system's rocks and ships do not take the place that is freed */
    while (engine->add(cosmos, engine->create(cosmos, NOBODY), &vessel_state) ||
           !entity_is_nobody(engine->create(cosmos, NOBODY))) {
    }
    engine->destroy(cosmos, engine->all(cosmos, &vessel_state).entities[1]);
    cosmos_run(TICK_SECONDS);
    cosmos_join(2);
    assert_non_null(strstr(cosmos_heard(2), "This universe is full"));
    assert_string_equal(cosmos_request(2, "repair_ship", (Invocation){.point.x = 1}),
                        "You have no career here.");
}

static void repairs_cost_money_and_a_ticket_pays_once(void **state) {
    (void)state;
    harm_hull(cosmos_ship(1), 0.5);
    cosmos_run(5);
    assert_float_equal(hull_share(1), 0.5, 1e-9);
    assert_string_equal(deal(1, "repair_ship", (Invocation){0}), "");
    assert_float_equal(hull_share(1), 1, 0);
    int64_t left = purse(1);
    assert_int_equal(left, 4000 - ceil(0.5 * 0.025 * (double)vessel_price(design_flown(1))));
    harm_hull(cosmos_ship(1), 0.5);
    const double tickets[] = {1, 0, -4, 2.5, NAN, INFINITY, 1e300};
    for (size_t i = 0; i < COUNT_OF(tickets); i++) {
        assert_string_not_equal(
            cosmos_request(1, "repair_ship", (Invocation){.point.x = tickets[i]}), "");
    }
    assert_int_equal(purse(1), left);
}

static void a_penniless_cripple_is_towed_and_patched(void **state) {
    (void)state;
    launch(1);
    set_purse(1, 0);
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 1, .units = 5});
    wear_part(1, "wing-forward", 1);
    wear_part(1, "engine-small", 1);
    assert_non_null(strstr(cosmos_heard(1), "call a tug"));
    wear_part(1, "cannon-light", 1);
    ((Tariff *)engine->write(cosmos, engine->game(cosmos), &tariff_state))->tow_seconds = 1;
    assert_string_equal(deal(1, "call_tow", (Invocation){0}), "");
    cosmos_run(1.1);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 5);
    assert_string_equal(deal(1, "repair_ship", (Invocation){0}), "You cannot pay for that repair.");
    assert_string_equal(deal(1, "repair_ship", (Invocation){.amount = 3}), "");
    const Design *design = design_flown(1);
    for (size_t i = 0; i < design->part_count; i++) {
        assert_false(design->parts[i].lost && design->parts[i].part->thruster_count);
    }
    assert_false(design->parts[part_named(design, "wing-forward")].lost);
    assert_true(design->parts[part_named(design, "cannon-light")].lost);
}

static void a_loss_costs_the_cargo_and_the_excess_and_mends_nothing(void **state) {
    (void)state;
    launch(1);
    freight_load(cosmos, cosmos_ship(1), (Lot){.good = 1, .units = 5});
    wear_part(1, "cannon-light", 1);
    int64_t excess = (int64_t)ceil(0.05 * (double)vessel_price(design_flown(1)));
    int64_t holder = system_at(cosmos, career_at(cosmos, life(1))->system)->government;
    standing_change(cosmos, life(1), holder, -100, "test");
    health_destroy(cosmos, cosmos_ship(1));
    cosmos_run(4.2);
    assert_non_null(strstr(cosmos_heard(1), "P1 crashed"));
    assert_int_equal(purse(1), 4000 - excess);
    assert_int_equal(freight_units(cosmos, cosmos_ship(1)), 0);
    assert_true(hull_share(1) < 0.5);
    assert_true(design_flown(1)->parts[part_named(design_flown(1), "cannon-light")].lost);
    assert_true(standing_allows_docking(cosmos, life(1), career_at(cosmos, life(1))->station));

    set_purse(1, 0);
    health_destroy(cosmos, cosmos_ship(1));
    cosmos_run(4.2);
    assert_false(entity_is_nobody(hangar_host(cosmos, cosmos_ship(1))));
    assert_int_equal(purse(1), 0);
    assert_ledger_balances();
}

static void the_journal_adds_up_by_day(void **state) {
    (void)state;
    money_mint(cosmos, life(1), 700, "test");
    career_confirm(cosmos, life(1), "Paid.");
    cosmos_pass(1);
    money_burn(cosmos, life(1), 250, "test");
    career_confirm(cosmos, life(1), "Fined.");
    assert_string_equal(cosmos_request(1, "read_journal", (Invocation){.amount = NONE}), "");
    assert_true(world_number(cosmos, cosmos_player(1), "journal.day") == 1);
    assert_true(world_number(cosmos, cosmos_player(1), "journal.earned") == 700);
    assert_true(world_number(cosmos, cosmos_player(1), "journal.spent") == 250);
}

static void do_something(Random *random, int player) {
    size_t count = 0;
    const Action *const *actions = world_actions(cosmos, &count);
    uint32_t choice = random_below(random, 40);
    if (entity_is_nobody(cosmos_player(player))) {
        cosmos_join(player);
    } else if (choice < 5) {
        tell(player, choice == 0 ? INPUT_LEAVE : choice == 1 ? INPUT_AWAY : INPUT_RETURN);
    } else if (choice == 5 && !entity_is_nobody(cosmos_ship(player))) {
        health_destroy(cosmos, cosmos_ship(player));
    } else {
        const char *usual = choice < 8 ? "undock" : "accept";
        Invocation asked = {.amount = random_below(random, choice < 16 ? 60 : 4),
                            .point.y = random_below(random, 16)};
        deal(player, choice < 16 ? usual : actions[random_below(random, (uint32_t)count)]->name,
             asked);
    }
    cosmos_run(TICK_SECONDS);
}

/* Every part of the game must bear a career that has no ship, or no player, at any moment. */
static void no_order_of_visits_losses_and_requests_strands_a_career(void **state) {
    (void)state;
    Random random = random_stream(5, 0);
    cosmos_pass(10);
    ((Tariff *)engine->write(cosmos, engine->game(cosmos), &tariff_state))->waking = 0.2;
    for (int i = 0; i < 1000; i++) {
        do_something(&random, 1 + (int)random_below(&random, 3));
    }
    for (int player = 1; player <= 3; player++) {
        cosmos_leave(player);
        cosmos_join(player);
        cosmos_run(0.3);
        assert_true(health_is_alive(cosmos, cosmos_ship(player)));
    }
    assert_ledger_balances();
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, cosmos_end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(new_players_start_docked_together),
        TEST(a_ship_comes_back_as_it_was_left),
        TEST(a_ship_is_moved_only_if_something_has_taken_its_place),
        TEST(leaving_a_fight_is_no_escape_and_loses_no_ship),
        TEST(a_dropped_line_stows_the_ship_until_it_returns),
        TEST(a_second_client_on_one_key_has_and_finds_its_own_career),
        TEST(a_client_that_crashed_gets_its_own_career_back),
        TEST(a_name_with_another_key_gets_another_career),
        TEST(with_no_key_a_player_is_known_by_name),
        TEST(idle_careers_are_forgotten_and_busy_ones_are_not),
        TEST(a_crowd_in_a_hangar_lies_apart),
        TEST(a_full_universe_says_so),
        TEST(repairs_cost_money_and_a_ticket_pays_once),
        TEST(a_penniless_cripple_is_towed_and_patched),
        TEST(a_loss_costs_the_cargo_and_the_excess_and_mends_nothing),
        TEST(the_journal_adds_up_by_day),
        TEST(no_order_of_visits_losses_and_requests_strands_a_career),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
