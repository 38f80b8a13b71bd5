/* The Standing page, over a report that the test writes. */
#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "testing.h"

enum { GOVERNMENTS = 16 };

static ReplicaEntity dossiers[GOVERNMENTS];
static char names[GOVERNMENTS][16];

static void open_page(void) {
    rig_start_flying();
    for (int i = 0; i < GOVERNMENTS; i++) {
        dossiers[i] = (ReplicaEntity){0};
        snprintf(names[i], sizeof names[i], "Realm %c", 'A' + i);
        fake_field(&dossiers[i], "number")->number = i;
        fake_field(&dossiers[i], "name")->text = names[i];
        fake_field(&dossiers[i], "rank")->text = i == 3 ? "Hunted" : "Neutral";
    }
    fake_field(&dossiers[2], "is_here")->number = 1;
    fake_field(&dossiers[2], "wars")->text = "Realm of Foes";
    fake_field(&dossiers[3], "points")->number = -60;
    fake_field(&dossiers[3], "fine")->number = 7200;
    FakeField *report = fake_field(rig.replica.player, "standings.governments");
    report->rows = dossiers;
    report->count = GOVERNMENTS;
    fake_field(rig.replica.player, "status.station")->number = 0;
    rig_wait(0.2);
    rig_click("Standing");
}

static void it_opens_on_the_government_here_and_lists_them_all(void **state) {
    (void)state;
    open_page();
    assert_non_null(rig_label("Realm of Foes"));
    assert_null(rig_label("Pay the fine"));
    assert_true(rig_label("Realm P")->at.y < rig.canvas.height - 48);
}

static void a_fine_is_paid_by_keys_in_two_steps(void **state) {
    (void)state;
    open_page();
    rig_gesture(GESTURE_DOWN);
    assert_non_null(rig_label("Your standing: Hunted (−60)"));
    assert_non_null(rig_label("Pay the fine: 7,200 cr"));
    rig_gesture(GESTURE_ACCEPT);
    assert_null(strstr(rig.requests, "pay_fine"));
    rig_gesture(GESTURE_ACCEPT);
    assert_non_null(strstr(rig.requests, "pay_fine"));
    assert_true(rig.asked.amount == 3 && rig.asked.point.x == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_opens_on_the_government_here_and_lists_them_all),
        RIG_TEST(a_fine_is_paid_by_keys_in_two_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
