#include "common/random.h"
#include "server/net/input_slot.h"
#include "testing.h"

static InputMessage input_of(int64_t sequence, double thrust, uint32_t held) {
    return (InputMessage){
        .sequence = sequence, .controls.thrust.z = thrust, .held = {held}, .held_count = 1};
}

static void offer(InputSlot *slot, InputMessage message) {
    input_slot_offer(slot, &message);
}

static void a_burst_is_one_input_with_the_newest_controls_and_every_press(void **state) {
    (void)state;
    InputSlot slot = {0};
    offer(&slot, input_of(1, 0.1, 1));
    offer(&slot, input_of(2, 0.2, 2));
    offer(&slot, input_of(4, 0.4, 4));
    offer(&slot, input_of(3, 0.3, 8));
    offer(&slot, input_of(4, 0.5, 16));
    Hands hands = input_slot_take(&slot);
    assert_near(hands.controls.thrust.z, 0.4, 0);
    assert_int_equal(hands.held, 1 | 2 | 4);
    assert_int_equal(input_slot_take(&slot).held, 4);
}

static void after_half_a_second_of_nothing_new_it_lets_go(void **state) {
    (void)state;
    InputSlot slot = {0};
    for (int tick = 0; tick < 100; tick++) {
        offer(&slot, input_of(1, 1, 1));
        Hands hands = input_slot_take(&slot);
        assert_near(hands.controls.thrust.z, tick < 30, 0);
        assert_int_equal(hands.held, tick < 30);
    }
    offer(&slot, input_of(2, 1, 1));
    assert_int_equal(input_slot_take(&slot).held, 1);
}

static void an_input_with_no_buttons_releases_them(void **state) {
    (void)state;
    InputSlot slot = {0};
    offer(&slot, input_of(1, 0, 1));
    input_slot_take(&slot);
    offer(&slot, (InputMessage){.sequence = 2});
    assert_int_equal(input_slot_take(&slot).held, 0);
}

/* A tap of one input's length, every 40. */
static InputMessage tapping(int64_t sequence) {
    InputMessage message = {.sequence = sequence};
    for (; message.held_count < INPUT_REPEATS && sequence > 0; sequence--) {
        message.held[message.held_count++] = sequence % 40 == 1;
    }
    return message;
}

static void every_tap_fires_once_through_loss_reordering_and_duplicates(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    InputSlot slot = {0};
    int presses = 0;
    uint32_t held = 0;
    for (int64_t tick = 1; tick <= 8000; tick++) {
        for (int copy = 0; copy < 2; copy++) {
            if (!random_below(&random, 3)) {
                offer(&slot, tapping(tick - random_below(&random, 4)));
            }
        }
        uint32_t before = held;
        held = input_slot_take(&slot).held;
        presses += held && !before;
    }
    assert_int_equal(presses, 8000 / 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_is_one_input_with_the_newest_controls_and_every_press),
        cmocka_unit_test(after_half_a_second_of_nothing_new_it_lets_go),
        cmocka_unit_test(an_input_with_no_buttons_releases_them),
        cmocka_unit_test(every_tap_fires_once_through_loss_reordering_and_duplicates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
