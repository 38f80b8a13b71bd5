/* What clients that decode are sent of a fight, small and large, against the world itself. */
#include "testing.h"
#include "tests/bench/throng.h"

enum { FEW = 12, MIDDLING = 250, MANY = 600, LEADERS = 24 };

static const Engine *const engine = &engine_services;
static Throng *throng;
static Accuracy small_fight;

static void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
        throng_tick(throng);
    }
}

static void run_to_turn_of(const Member *member) {
    do {
        throng_tick(throng);
    } while (!throng_had_turn(throng, member) || member->view.has_rested);
}

static int gather(int players, int witness_period) {
    throng = throng_create(players + 1, 7, &(Error){{0}});
    for (int i = 0; throng && i < players; i++) {
        throng_join(throng, i % witness_period == 0);
    }
    if (throng) {
        run(2 * TICKS_PER_SECOND);
        throng->accuracy = (Accuracy){0};
    }
    return !throng;
}

static int gather_few(void **state) {
    (void)state;
    return gather(FEW, 3);
}

static int gather_many(void **state) {
    (void)state;
    return gather(MANY, 75);
}

static int gather_middling(void **state) {
    (void)state;
    return gather(MIDDLING, 16);
}

static int disperse(void **state) {
    (void)state;
    throng_destroy(throng);
    return 0;
}

static void every_message_made_sense(void **state) {
    (void)state;
    size_t mistakes = 0;
    for (size_t i = 0; i < throng->members.count; i++) {
        const Witness *witness = throng->members.items[i]->witness;
        mistakes += witness ? witness->mistakes : 0;
    }
    assert_int_equal(mistakes, 0);
}

static Witnessed *seen_by(const Member *member, Entity entity) {
    return witness_find(member->witness, wire_serial(throng->world, entity));
}

/* A reference to what has gone stays until its state is written, so those are passed over. */
static bool has_references(const State *state) {
    bool has = false;
    for (size_t i = 0; i < state->record.field_count; i++) {
        has |= state->record.fields[i].type == FIELD_ENTITY;
    }
    return has;
}

static void assert_states_are_true(const Member *member, Entity entity) {
    const Witnessed *seen = seen_by(member, entity);
    assert_non_null(seen);
    bool is_own =
        entity_equal(entity, member->view.player) || entity_equal(entity, member->view.avatar);
    Audience audience = is_own ? SEEN_BY_OWNER : SEEN_BY_ALL;
    size_t count = 0;
    Store *const *stores = world_stores(throng->world, &count);
    for (size_t s = 0; s < count; s++) {
        const State *state = &stores[s]->state;
        size_t index = store_find(stores[s], entity);
        bool is_shown = index != SIZE_MAX && wire_state_is_seen(state, audience);
        assert_int_equal(s < seen->states.count && seen->states.items[s].count, is_shown);
        if (is_shown && !has_references(state)) {
            Writer truth = {0};
            wire_values(throng->world, &state->record, store_item(stores[s], index), audience,
                        &truth);
            assert_int_equal(seen->states.items[s].count, truth.count);
            assert_memory_equal(seen->states.items[s].items, truth.items, truth.count);
            free(truth.items);
        }
    }
}

static size_t count_known(const Member *member) {
    size_t count = 0;
    for (size_t id = 0; id < member->witness->entities.count; id++) {
        count += member->witness->entities.items[id].serial != 0;
    }
    return count;
}

/* Every form in sight and every pilot, and nothing that has gone. */
static void assert_all_is_true(const Member *member) {
    size_t known = 0;
    StateArray all = engine->all(throng->world, engine->identity_state);
    for (size_t i = 0; i < all.count; i++) {
        const Form *form = engine->read(throng->world, all.entities[i], engine->form_state);
        bool is_due =
            form ? form->drawn && (!form->sight ||
                                   vec3_distance(form->position, member->view.eye) < form->sight)
                 : engine->has(throng->world, all.entities[i], "pilot");
        if (is_due || seen_by(member, all.entities[i])) {
            assert_states_are_true(member, all.entities[i]);
            known++;
        }
    }
    assert_int_equal(count_known(member), known);
}

static void a_small_game_is_told_whole_on_every_turn(void **state) {
    (void)state;
    const Member *member = throng->members.items[0];
    for (int turn = 0; turn < 450; turn++) {
        run_to_turn_of(member);
        assert_all_is_true(member);
    }
    small_fight = throng->accuracy;
    assert_true(small_fight.sightings > 1000 && small_fight.effects > 50);
    assert_int_equal(small_fight.missing + small_fight.stale + small_fight.effects_missed, 0);
}

static void one_that_missed_more_news_than_is_kept_catches_up(void **state) {
    (void)state;
    Member *member = throng->members.items[3];
    member->deaf_until = INT64_MAX;
    for (uint64_t before = throng->mirror.news_count;
         throng->mirror.news_count - before <= NEWS_KEPT;) {
        world_input(throng->world, &(Input){.kind = INPUT_LEVEL, .invocation.text = "arena"});
        run(40);
    }
    member->deaf_until = 0;
    run_to_turn_of(member);
    assert_all_is_true(member);
}

static double mean_error(const Accuracy *accuracy) {
    return accuracy->error_sum / (double)accuracy->sightings;
}

static void near_ships_are_as_accurate_in_a_throng_on_the_same_line(void **state) {
    (void)state;
    const Member *member = throng->members.items[0];
    size_t before = member->snapshot_bytes + member->reliable_bytes;
    run(2 * TICKS_PER_SECOND);
    const Accuracy *large = &throng->accuracy;
    assert_true(large->sightings > 1000);
    assert_true(large->missing + large->stale <= large->sightings / 200);
    assert_true(mean_error(large) < 1.5 * mean_error(&small_fight));
    assert_true(large->effects_missed <= large->effects / 10);
    assert_in_range(member->snapshot_bytes + member->reliable_bytes - before, 1, 2 * 320000 / 8);
    assert_in_range(member->view.movers.count, 50, MANY / 4);
}

static Entity ship_of(size_t member) {
    return throng->members.items[member]->view.avatar;
}

static Entity furthest_ship(const Member *member) {
    Entity furthest = NOBODY;
    double most = 0;
    for (size_t i = 0; i < MANY; i++) {
        const Form *form = engine->read(throng->world, ship_of(i), engine->form_state);
        if (form && !seen_by(member, ship_of(i)) &&
            vec3_distance(form->position, member->view.eye) > most) {
            most = vec3_distance(form->position, member->view.eye);
            furthest = ship_of(i);
        }
    }
    return furthest;
}

static void lock_on(Entity ship, Entity target) {
    engine->remove(throng->world, ship, engine->mind_state);
    run(1);
    assert_true(engine->set_entity(throng->world, ship, "targeting.target", target));
}

static void a_target_and_an_attacker_are_seen_from_across_a_throng(void **state) {
    (void)state;
    const Member *member = throng->members.items[75];
    Entity target = furthest_ship(member);
    lock_on(member->view.avatar, target);
    run_to_turn_of(member);
    assert_states_are_true(member, target);
    assert_states_are_true(member, member->view.avatar);
    Entity attacker = furthest_ship(member);
    lock_on(attacker, member->view.avatar);
    run(TICKS_PER_SECOND);
    assert_non_null(seen_by(member, attacker));
}

static Entity pilot_of(size_t member) {
    return throng->members.items[member]->view.player;
}

static void the_scores_of_a_throng_are_the_leaders_and_ones_own(void **state) {
    (void)state;
    const Member *member = throng->members.items[150];
    for (size_t i = 0; i < MANY; i++) {
        assert_true(engine->set_number(throng->world, pilot_of(i), "pilot.kills", 100.0 * i));
    }
    run(TICKS_PER_SECOND / 2);
    run_to_turn_of(member);
    for (size_t i = 0; i < MANY; i++) {
        if (i == 150 || i >= MANY - LEADERS) {
            assert_states_are_true(member, pilot_of(i));
        } else {
            assert_null(seen_by(member, pilot_of(i)));
        }
    }
}

static void a_kill_is_news_to_both_sides_and_not_to_the_far(void **state) {
    (void)state;
    const Member *victim = throng->members.items[225];
    Entity killer = furthest_ship(victim);
    Invocation blow = {.targets = {1, {victim->view.avatar}}, .amount = 1e6};
    assert_null(engine->invoke(throng->world, killer, "damage", &blow));
    run(1);
    size_t count = 0;
    const Notice *notices = world_notices(throng->world, &count);
    while (count && !strstr(notices[count - 1].text, "destroyed Player 226")) {
        count--;
    }
    assert_true(count);
    const Topic *topic = &world_notice_topics(throng->world)[count - 1];
    for (size_t i = 0; i < MANY; i++) {
        const View *view = &throng->members.items[i]->view;
        bool hears = view_hears_of(view, &throng->mirror, topic);
        if (view == &victim->view || entity_equal(view->avatar, killer)) {
            assert_true(hears);
        } else if (vec3_distance(view->eye, victim->view.eye) > 2500) {
            assert_false(hears);
        }
    }
}

static void a_newcomer_is_told_of_a_throng_over_turns_and_then_plays(void **state) {
    (void)state;
    const Member *member = throng_join(throng, true);
    run_to_turn_of(member);
    assert_in_range(count_known(member), 1, 32);
    assert_int_equal(member->witness->roles[ROLE_GAME], 0);
    run(2 * TICKS_PER_SECOND);
    assert_int_equal(member->witness->roles[ROLE_PLAYER],
                     wire_serial(throng->world, member->view.player));
    StateArray all = engine->all(throng->world, engine->form_state);
    for (size_t i = 0; i < all.count; i++) {
        assert_true(!((const Form *)all.items)[i].fixed || seen_by(member, all.entities[i]));
    }
}

static void a_spectator_sees_all_of_a_throng(void **state) {
    (void)state;
    Member *member = throng->members.items[300];
    view_free(&member->view);
    member->view = (View){.listener = member->view.listener, .is_spectator = true};
    pacing_init(&member->view.pacing, 2, throng->bytes_per_second);
    witness_free(member->witness);
    *member->witness = (Witness){0};
    for (int turn = 0; turn < 3; turn++) {
        run_to_turn_of(member);
    }
    assert_all_is_true(member);
}

/* Each knows every ship here, and is still in debt for being told of them when its line narrows. */
static void overdue_far_ships_do_not_crowd_out_the_near(void **state) {
    (void)state;
    throng->bytes_per_second /= 2;
    run(TICKS_PER_SECOND);
    const Accuracy *accuracy = &throng->accuracy;
    assert_true(accuracy->sightings > 500);
    assert_in_range(accuracy->stale, 0, accuracy->sightings / 50);
}

int main(void) {
    const struct CMUnitTest few[] = {
        cmocka_unit_test(a_small_game_is_told_whole_on_every_turn),
        cmocka_unit_test(one_that_missed_more_news_than_is_kept_catches_up),
        cmocka_unit_test(every_message_made_sense),
    };
    const struct CMUnitTest middling[] = {
        cmocka_unit_test(overdue_far_ships_do_not_crowd_out_the_near),
    };
    const struct CMUnitTest many[] = {
        cmocka_unit_test(near_ships_are_as_accurate_in_a_throng_on_the_same_line),
        cmocka_unit_test(a_target_and_an_attacker_are_seen_from_across_a_throng),
        cmocka_unit_test(the_scores_of_a_throng_are_the_leaders_and_ones_own),
        cmocka_unit_test(a_kill_is_news_to_both_sides_and_not_to_the_far),
        cmocka_unit_test(a_newcomer_is_told_of_a_throng_over_turns_and_then_plays),
        cmocka_unit_test(a_spectator_sees_all_of_a_throng),
        cmocka_unit_test(every_message_made_sense),
    };
    return cmocka_run_group_tests(few, gather_few, disperse) +
           cmocka_run_group_tests(middling, gather_middling, disperse) +
           cmocka_run_group_tests(many, gather_many, disperse);
}
