#include <string.h>

#include "client/net/replica_private.h"
#include "testing.h"

enum { SERIAL = 7, LEFT_ENGINE = 6 };

static Content *content;
static const Design *gunship;
static Replica *replica;
static Writer message;

static const Motion start = {{100, 20, -300}, {0, 0, 0, 1}, {50, 0, -10}, {0.3, 0.6, 0.1}};

static bool deliver(void (*read)(Replica *, Reader *)) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, (Bytes){message.items, message.count}, SIZE_MAX);
    read(replica, &reader);
    bool ok = reader_ok(&reader);
    unpacked_free(&unpacked);
    message.count = 0;
    return ok;
}

static void begin_change(int64_t tick, ChangeType type, size_t more) {
    write_array(&message, 2);
    write_integer(&message, tick);
    write_array(&message, 1);
    write_array(&message, 2 + more);
    write_integer(&message, type);
    write_integer(&message, SERIAL);
}

/* `lost` is NULL for a whole ship. */
static bool tell_form(int64_t tick, const uint8_t *lost, size_t size) {
    Motion motion = motion_coast(&start, (double)tick * TICK_SECONDS);
    begin_change(tick, CHANGE_FORM, lost ? 4 : 2);
    write_count(&message, 0);
    motion_write(&message, &motion);
    if (lost) {
        write_vec3(&message, gunship->mass.center);
        write_bytes(&message, lost, size);
    }
    return deliver(replica_read_changes);
}

static int show_a_gunship(void **state) {
    (void)state;
    content = content_load(NULL, &(Error){{0}});
    gunship = content_design(content, "gunship", NULL);
    replica = replica_create(content);
    write_array(&message, 3);
    write_count(&message, 0);
    write_integer(&message, (int64_t)gunship->hash);
    write_nil(&message);
    bool ok = deliver(replica_read_design);
    begin_change(1, CHANGE_SPAWN, 1);
    write_count(&message, 0);
    return !(ok && deliver(replica_read_changes) && tell_form(1, NULL, 0));
}

static int clear_away(void **state) {
    (void)state;
    replica_destroy(replica);
    content_release(content);
    free(message.items);
    message = (Writer){0};
    return 0;
}

/* The news of tick 10 comes only when tick 20 is being drawn. */
static void the_hull_holds_its_line_however_late_it_hears_of_a_lost_part(void **state) {
    (void)state;
    uint8_t lost[MAX_PARTS / 8] = {1 << LEFT_ENGINE};
    for (int tick = 1; tick < 30; tick++) {
        assert_true(tick != 20 || tell_form(10, lost, (gunship->part_count + 7) / 8));
        replica_advance(replica, tick * TICK_SECONDS);
        const Design *drawn = replica_design(replica_at(replica, 0));
        Motion motion = replica_motion(replica_at(replica, 0));
        Vec3 shift = vec3_sub(gunship->mass.center, drawn->mass.center);
        assert_int_equal(drawn->parts[LEFT_ENGINE].lost, tick >= 20);
        assert_int_equal(vec3_length(shift) > 0.3, tick >= 20);
        assert_vec3_near(motion_at(&motion, shift).position,
                         motion_coast(&start, tick * TICK_SECONDS).position, 0.01);
    }
}

static void a_list_of_lost_parts_must_fit_and_leave_one(void **state) {
    (void)state;
    uint8_t lost[MAX_PARTS / 8] = {1};
    size_t size = (gunship->part_count + 7) / 8;
    assert_false(tell_form(2, lost, size - 1));
    assert_false(tell_form(2, lost, size + 1));
    memset(lost, 0xff, sizeof lost);
    assert_false(tell_form(2, lost, size));
}

static void begin_field(const char *name, WireType type, size_t inner_fields) {
    write_array(&message, 4);
    write_text(&message, name);
    write_integer(&message, type);
    write_nil(&message);
    write_array(&message, inner_fields);
}

/* The only state that is declared. Its one field comes next. */
static void begin_fleet(int64_t tick) {
    write_array(&message, 4);
    write_integer(&message, tick);
    write_array(&message, 1);
    write_array(&message, 2);
    write_text(&message, "fleet");
    write_array(&message, 1);
}

/* With no actions and no effects. */
static bool deliver_declarations(void) {
    write_array(&message, 0);
    write_array(&message, 0);
    return deliver(replica_read_declarations);
}

/* fleet: {wings: [{pilots: [{name, kills}]}]} */
static bool declare_fleet(int64_t tick) {
    begin_fleet(tick);
    begin_field("wings", WIRE_LIST, 1);
    begin_field("pilots", WIRE_LIST, 2);
    begin_field("name", WIRE_TEXT, 0);
    begin_field("kills", WIRE_INTEGER, 0);
    return deliver_declarations();
}

static void a_row_holds_rows_which_outlast_new_declarations(void **state) {
    (void)state;
    assert_true(declare_fleet(1));
    begin_change(2, CHANGE_STATE, 2);
    write_count(&message, 0);
    for (int depth = 0; depth < 3; depth++) {
        write_array(&message, 1); /* the state's values, its wings, and the first one's values */
    }
    write_array(&message, 2);
    for (int pilot = 0; pilot < 2; pilot++) {
        write_array(&message, 2);
        write_text(&message, pilot ? "Wren" : "Kit");
        write_integer(&message, 5 + pilot);
    }
    assert_true(deliver(replica_read_changes));
    replica_advance(replica, 1);
    for (int round = 0; round < 2; round++) {
        const ReplicaEntity *wing = replica_row(replica_at(replica, 0), "fleet.wings", 0);
        assert_int_equal(replica_rows(wing, "pilots"), 2);
        assert_string_equal(replica_text(replica_row(wing, "pilots", 1), "name"), "Wren");
        assert_true(replica_number(replica_row(wing, "pilots", 0), "kills", 0) == 5);
        assert_true(declare_fleet(3 + round));
    }
}

/* Nothing keeps the fields that a number claims to have, so the sanitizer would see them leak. */
static void a_list_of_numbers_is_one_whatever_fields_its_number_claims(void **state) {
    (void)state;
    begin_fleet(1);
    begin_field("speeds", WIRE_LIST, 1);
    begin_field("", WIRE_NUMBER, 1);
    begin_field("name", WIRE_TEXT, 0);
    assert_true(deliver_declarations());
    replica_advance(replica, 1);
    assert_true(replica->declarations.states.items[0].fields.items[0].holds_numbers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            the_hull_holds_its_line_however_late_it_hears_of_a_lost_part, show_a_gunship,
            clear_away),
        cmocka_unit_test_setup_teardown(a_list_of_lost_parts_must_fit_and_leave_one, show_a_gunship,
                                        clear_away),
        cmocka_unit_test_setup_teardown(a_row_holds_rows_which_outlast_new_declarations,
                                        show_a_gunship, clear_away),
        cmocka_unit_test_setup_teardown(a_list_of_numbers_is_one_whatever_fields_its_number_claims,
                                        show_a_gunship, clear_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
