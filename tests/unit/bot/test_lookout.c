/* What a bot reports of a near ship, against the closed forms for a steady acceleration. */
#include "client/bot/lookout.h"
#include "client/net/replica_private.h"
#include "testing.h"

#define ACCELERATION 20.0
#define GAP 0.0625

/* Samples come every GAP, and the ship is drawn half way between two, `delay` behind the newest. */
static Fidelity watch(double distance, double delay, double silent_from) {
    Design design = {.is_ship = true};
    Replica replica = {.roles[ROLE_AVATAR] = 1};
    Track tracks[2] = {0};
    ReplicaEntity ships[2];
    for (int i = 0; i < 2; i++) {
        ships[i] = (ReplicaEntity){&replica, i + 1, .design = &design, .track = &tracks[i]};
        entities_insert(&replica.shown, &ships[i]);
        entities_insert(&replica.received, &ships[i]);
    }
    Lookout lookout = {0};
    Fidelity fidelity = {0};
    for (int turn = 0; turn < 48; turn++) {
        double time = turn * GAP;
        Motion motion = {.position = {distance, ACCELERATION * time * time / 2, 0},
                         .orientation = QUAT_IDENTITY,
                         .velocity = {0, ACCELERATION * time, 0}};
        if (time < silent_from) {
            track_add(&tracks[1], &(Waypoint){.time = time, .motion = motion});
        }
        replica.time = time - delay;
        lookout_update(&lookout, &replica, &fidelity);
    }
    lookout_free(&lookout);
    free(replica.shown.items);
    free(replica.received.items);
    return fidelity;
}

static void a_ship_drawn_between_its_samples_is_true(void **state) {
    (void)state;
    Fidelity fidelity = watch(100, GAP / 2, INFINITY);
    assert_int_equal(fidelity.sightings, 10);
    assert_int_equal(fidelity.neglected, 0);
    assert_near(fidelity.worst_error, 0, 1e-9);
    assert_near(fidelity.gap_sum / 10, GAP, 1e-9);
    assert_near(fidelity.coasting_error_sum / 10, ACCELERATION * GAP * GAP / 2, 1e-9);
}

static void one_drawn_past_them_is_out_by_its_acceleration(void **state) {
    (void)state;
    Fidelity fidelity = watch(100, -GAP / 2, INFINITY);
    double expected = ACCELERATION * (GAP / 2) * (GAP / 2) / 2;
    assert_near(fidelity.worst_error, expected, 1e-9);
    assert_near(fidelity.error_sum / (double)fidelity.sightings, expected, 1e-9);
}

static void one_that_is_no_longer_sent_is_neglected_and_a_far_one_ignored(void **state) {
    (void)state;
    Fidelity silent = watch(100, GAP / 2, 1);
    assert_int_equal(silent.sightings, 3);
    assert_int_equal(silent.neglected, 7);
    Fidelity far = watch(600, GAP / 2, INFINITY);
    assert_int_equal(far.sightings + far.neglected, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_drawn_between_its_samples_is_true),
        cmocka_unit_test(one_drawn_past_them_is_out_by_its_acceleration),
        cmocka_unit_test(one_that_is_no_longer_sent_is_neglected_and_a_far_one_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
