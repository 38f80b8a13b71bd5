/* Whether the fights that boards offer can be won, with the AI flying the player's ship. With
 * DRIFTYARD_TRIALS it is the measurement in docs/contracts.md. */
#include "server/game/universe/politics/private.h"
#include "voyaging.h"

static int64_t ships_of(Entity fleet) {
    return fleet_of(cosmos, fleet) ? fleet_of(cosmos, fleet)->ships : 0;
}

/* Alone against all of them at once, from a gate, and with no going in for repairs. */
static bool wins(uint64_t seed, const char *design, bool are_pirates, int64_t ships) {
    begin_in_an_empty_sky(seed);
    refit_as(1, design);
    const System *home = system_of(1);
    launch(1);
    Entity ship = cosmos_ship(1);
    standing_change(cosmos, life(1), home->government, -100, "test");
    Entity fleet = are_pirates ? pirates_form(cosmos, home->number, ships)
                               : fleet_create(cosmos, home->government, home->number, ships);
    Site gate = layout_gate(home, cosmos, home->gates.items[0]);
    put(ship, vec3_add_scaled(gate.position, gate.inward, 300), gate.inward, 45);
    engine->set_behaviour(cosmos, ship, "fighter");
    for (int seconds = 0; seconds < 180 * ships && ships_of(fleet); seconds++) {
        cosmos_run(1);
        if (!health_is_alive(cosmos, ship)) {
            return false;
        }
    }
    return !ships_of(fleet);
}

static void measure(const char *design, bool are_pirates, int64_t ships) {
    int won = 0;
    for (int seed = 1; seed <= testing_trials(0); seed++) {
        won += wins((uint64_t)seed, design, are_pirates, ships);
    }
    print_message("%s against %d %s: %d of %d\n", design, (int)ships,
                  are_pirates ? "pirates" : "warships", won, testing_trials(0));
}

static void a_starter_can_beat_a_small_band(void **state) {
    (void)state;
    static const char *const designs[] = {"courier", "interceptor", "gunship", "corvette"};
    for (size_t i = 0; testing_trials(0) && i < COUNT_OF(designs); i++) {
        measure(designs[i], true, 2);
        measure(designs[i], true, 4);
        measure(designs[i], false, 2);
        measure(designs[i], false, 3);
    }
    assert_true(wins(1, "courier", true, 2) || wins(2, "courier", true, 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_starter_can_beat_a_small_band, cosmos_end),
    };
    return cmocka_run_group_tests(tests, cosmos_load, cosmos_unload);
}
