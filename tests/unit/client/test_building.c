/* The editor's rules, on a yard with no screen. The loader of ships is the truth. */
#include <stdio.h>
#include <string.h>

#include "client/shipyard/commands.h"
#include "client/shipyard/hand.h"
#include "client/shipyard/selection.h"
#include "common/content/blueprint_file.h"
#include "common/content/content.h"
#include "common/content/workshop.h"
#include "common/random.h"
#include "common/text_buffer.h"
#include "testing.h"

#define YARD_TEST(test) cmocka_unit_test_teardown(test, clear_yard)

static Content *content;
static Yard yard;

static const char *const kit[] = {"body-small",    "cube-small", "wedge-small",  "corner-small",
                                  "cluster-small", "jet-small",  "engine-small", "wing-small",
                                  "cannon-light",  "nose-small", "taper-small",  "cockpit-dome"};

static int load_content(void **state) {
    (void)state;
    Error error;
    content = content_load(NULL, &error);
    return content == NULL;
}

static int free_content(void **state) {
    (void)state;
    content_release(content);
    return 0;
}

static int clear_yard(void **state) {
    (void)state;
    yard_free(&yard);
    yard = (Yard){0};
    return 0;
}

static void open_text(const char *parts) {
    char text[1024];
    Blueprint ship;
    Error error;
    snprintf(text, sizeof text, "parts: [%s]", parts);
    assert_true(blueprint_read(content, "ship.yaml", text, strlen(text), &ship, &error));
    yard_open(&yard, ship);
}

/* A 2 m cube about the origin, with a cockpit on its front. */
static void open_cube(void) {
    open_text("{part: cockpit-small, at: [0, 0, -1]}, {part: cube-medium}");
}

static void aim(Vec3 at, Vec3 normal) {
    hand_aim(&yard, (Ray){vec3_add_scaled(at, normal, 30), vec3_scale(normal, -1)}, false);
}

static void hold(const char *id, Vec3 at, Vec3 normal) {
    yard_take(&yard, content_part(content, id));
    aim(at, normal);
}

static void place(const char *id, Vec3 at, Vec3 normal) {
    hold(id, at, normal);
    assert_string_equal(yard.holding.objection.message, "");
    assert_true(hand_put_down(&yard, NULL));
    hand_drop(&yard);
}

static void select_only(size_t part) {
    selection_clear(&yard);
    yard.selected[part] = true;
}

static const PlacedPart *part_at(size_t index) {
    assert_true(index < yard.ship.parts.count);
    return &yard.ship.parts.items[index];
}

static Vec3 held_way(Vec3 own) {
    assert_true(yard.hand_fits);
    return mat3_apply(&yard.hand.parts.items[0].basis, own);
}

static bool loads(const Blueprint *ship) {
    Error error;
    const Design *design = blueprint_build(content, ship, &error);
    design_release(design);
    return design != NULL;
}

static Vec3 reflected(Vec3 v) {
    return vec3_of(-v.x, v.y, v.z);
}

static void test_parts_take_a_sensible_stance_on_every_side(void **state) {
    (void)state;
    open_cube();
    static const Vec3 sides[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        hold("engine-small", sides[i], sides[i]);
        assert_vec3_near(held_way(VEC3_NOSE), VEC3_NOSE, 1e-12);
        hold("jet-small", sides[i], sides[i]);
        assert_vec3_near(held_way(VEC3_UP), sides[i], 1e-12);
        assert_vec3_near(yard.hand.parts.items[0].at, sides[i], 1e-12);
        hold("cannon-light", sides[i], sides[i]);
        assert_vec3_near(held_way(VEC3_NOSE), sides[i].z > 0 ? sides[i] : VEC3_NOSE, 1e-12);
    }
    hold("nose-small", vec3_of(0, 0, 1), vec3_of(0, 0, 1));
    assert_vec3_near(held_way(VEC3_NOSE), vec3_of(0, 0, 1), 1e-12);
}

static void test_a_part_is_pulled_to_centres_and_edges_or_else_to_the_grid(void **state) {
    (void)state;
    open_text("{part: cockpit-small, at: [0.3, 0, -1.5]}, {part: cube-large, at: [0.3, 0, 0]}");
    yard.is_lopsided = true;
    static const double cases[][2] = {{0.4, 0.3}, {-0.1, 0}, {1.46, 1.55}, {1.1, 1.05}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hold("jet-small", vec3_of(cases[i][0], 1.5, 0.1), VEC3_UP);
        assert_vec3_near(yard.hand.parts.items[0].at, vec3_of(cases[i][1], 1.5, 0), 1e-9);
    }
}

static void test_a_part_lies_flat_on_a_slanted_face_and_loads_again(void **state) {
    (void)state;
    open_cube();
    place("wedge-medium", VEC3_UP, VEC3_UP);
    hold("jet-small", vec3_of(0.6, 2, 0.3), VEC3_UP);
    assert_vec3_near(held_way(VEC3_UP), vec3_unit(vec3_of(0, 2, -1)), 1e-9);
    assert_true(hand_put_down(&yard, NULL));
    hand_drop(&yard);
    Vec3 before = part_at(3)->at;
    select_only(3);
    selection_nudge(&yard, vec3_of(0, 0, -0.25));
    assert_vec3_near(vec3_sub(part_at(3)->at, before),
                     vec3_scale(vec3_unit(vec3_of(0, -1, -2)), 0.25), 1e-5);
    assert_true(loads(&yard.ship));
}

static void test_twins_have_mirrored_thrust_and_inertia(void **state) {
    (void)state;
    Error error;
    const Design *halves[2];
    for (size_t side = 0; side < 2; side++) {
        open_cube();
        hold("corner-small", vec3_of(1, 0.4, 0), vec3_of(1, 0, 0));
        hand_spin(&yard, 15);
        assert_true(hand_put_down(&yard, NULL));
        hold("cluster-small", vec3_of(0.6, -1, 0.6), vec3_of(0, -1, 0));
        hand_spin(&yard, 30);
        assert_true(hand_put_down(&yard, NULL));
        Blueprint half = blueprint_copy(&yard.ship);
        assert_int_equal(half.parts.count, 6);
        blueprint_remove(&half, 4 + side);
        blueprint_remove(&half, 2 + side);
        halves[side] = blueprint_build(content, &half, &error);
        assert_non_null(halves[side]);
        blueprint_free(&half);
    }
    const Mat3 *left = &halves[0]->mass.inertia;
    const Mat3 *right = &halves[1]->mass.inertia;
    assert_true(fabs(left->row[0].y) > 1 && fabs(left->row[0].z) > 1);
    assert_vec3_near(halves[0]->mass.center, reflected(halves[1]->mass.center), 1e-6);
    for (int i = 0; i < 3; i++) {
        assert_vec3_near(left->row[i], vec3_scale(reflected(right->row[i]), i ? 1 : -1), 1e-3);
    }
    assert_int_equal(halves[0]->thrust.count, 5);
    for (size_t i = 0; i < halves[0]->thrust.count; i++) {
        assert_vec3_near(halves[0]->thrusters[i].at, reflected(halves[1]->thrusters[i].at), 1e-6);
        assert_vec3_near(halves[0]->thrusters[i].force, reflected(halves[1]->thrusters[i].force),
                         1e-2);
    }
    design_release(halves[0]);
    design_release(halves[1]);
}

static void test_edits_act_on_the_twin_and_a_part_on_the_middle_has_none(void **state) {
    (void)state;
    open_cube();
    place("jet-small", VEC3_UP, VEC3_UP);
    assert_int_equal(yard.ship.parts.count, 3);
    place("cannon-light", vec3_of(1, 0, 0), vec3_of(1, 0, 0));
    select_only(4);
    selection_set_group(&yard, 3);
    selection_paint(&yard, &(Vec3){1, 0, 0}, false);
    selection_nudge(&yard, vec3_of(0, 0.25, 0));
    assert_int_equal(part_at(3)->group, 3);
    assert_true(part_at(3)->has_paint && !part_at(2)->has_paint);
    assert_vec3_near(part_at(3)->at, vec3_of(1, 0.25, 0), 1e-9);

    command_run(&yard, COMMAND_MOVE, false);
    aim(vec3_of(0, -1, 0), vec3_of(0, -1, 0));
    assert_true(hand_put_down(&yard, NULL));
    assert_int_equal(yard.ship.parts.count, 4);
    assert_vec3_near(mat3_apply(&part_at(3)->basis, VEC3_UP), vec3_of(0, -1, 0), 1e-12);
    assert_int_equal(part_at(3)->group, 3);
    yard_undo(&yard);
    select_only(3);
    selection_delete(&yard);
    assert_int_equal(yard.ship.parts.count, 3);
}

static void test_a_moved_part_takes_along_what_hangs_from_it(void **state) {
    (void)state;
    open_cube();
    place("wing-small", vec3_of(1, 0, 0), vec3_of(1, 0, 0));
    place("jet-small", vec3_of(3, 0, 0.85), vec3_of(1, 0, 0));
    Vec3 before[] = {part_at(4)->at, part_at(5)->at};
    select_only(2);
    selection_nudge(&yard, vec3_of(0, -0.25, 0));
    for (size_t i = 0; i < 2; i++) {
        assert_vec3_near(vec3_sub(part_at(4 + i)->at, before[i]), vec3_of(0, -0.25, 0), 1e-9);
    }
    selection_delete(&yard);
    assert_int_equal(yard.fit.loose_count, 2);
    assert_false(loads(&yard.ship));
}

static void test_a_refused_place_says_why_and_changes_nothing(void **state) {
    (void)state;
    open_cube();
    place("jet-small", VEC3_UP, VEC3_UP);
    hold("cube-small", vec3_of(0, 1, 0.45), VEC3_UP);
    assert_string_equal(yard.holding.objection.message, "Overlaps Small jet");
    assert_int_equal(yard.holding.blocker, 2);
    assert_false(hand_put_down(&yard, NULL));
    hand_drop(&yard);

    select_only(2);
    selection_nudge(&yard, vec3_of(0, 0.25, 0));
    assert_string_equal(yard.remark.message, "Touches no flat face");
    select_only(0);
    selection_nudge(&yard, vec3_of(0, 0, -0.25));
    assert_int_equal(yard.history.past.count, 1);
}

/* A cockpit, and that many parts in a row behind it, each `pitch` long and against the last. */
static void open_row(const char *id, size_t count, double pitch) {
    open_text("{part: cockpit-small}");
    Blueprint ship = blueprint_copy(&yard.ship);
    for (size_t i = 0; i < count; i++) {
        Vec3 at = {0, 0, ((double)i + 0.5) * pitch};
        blueprint_add(&ship, part_placed(content_part(content, id), BASIS_UPRIGHT, at));
    }
    yard_open(&yard, ship);
}

static void test_the_last_part_within_each_limit_is_allowed_and_the_next_is_not(void **state) {
    (void)state;
    static const struct {
        const char *id;
        size_t count;
        double pitch;
        const char *added, *limit;
    } rows[] = {{"cube-small", MAX_PARTS - 2, 1, "plate-small", "500 parts"},
                {"cannon-rotary", MAX_GUNS - 1, 1.5, "turret-light", "32 guns"},
                {"cluster-small", MAX_THRUSTERS / 5, 0.5, "jet-small", "256 thrusters"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        open_row(rows[i].id, rows[i].count, rows[i].pitch);
        place(rows[i].added, vec3_of(0, 0, 5.25), VEC3_UP);
        assert_true(loads(&yard.ship));
        hold(rows[i].added, vec3_of(0, 0, 11.25), VEC3_UP);
        assert_contains(yard.holding.objection.message, rows[i].limit);
        assert_false(hand_put_down(&yard, NULL) || loads(&yard.trial));
    }
}

/* A 1 m cube of a new kind, on the end of the row. */
static void add_own_kind(Blueprint *ship, const Node *recipe) {
    char id[32];
    Error error;
    snprintf(id, sizeof id, "own-%zu", ship->parts.count);
    const Part *part = workshop_make_part(content, id, recipe, &error);
    assert_non_null(part);
    Vec3 at = {0, 0, (double)ship->parts.count - 0.5};
    blueprint_add(ship, part_placed(part, BASIS_UPRIGHT, at));
    part_release(part);
}

/* What the editor allows must load, and it must not stop the builder much too soon. */
static void check_limit_on_kinds(const char *text, const char *limit) {
    Document *recipe = document_parse("recipe", text, strlen(text), &(Error){{0}});
    open_text("{part: cockpit-small}");
    while (!yard.fit.excess.message[0]) {
        add_own_kind(&yard.ship, document_root(recipe));
        blueprint_fit_follow(&yard.fit, &yard.ship);
    }
    assert_contains(yard.fit.excess.message, limit);
    blueprint_remove(&yard.ship, yard.ship.parts.count - 1);
    assert_true(loads(&yard.ship));
    for (size_t more = 2 + yard.ship.parts.count / 10; more > 0; more--) {
        add_own_kind(&yard.ship, document_root(recipe));
    }
    assert_false(loads(&yard.ship));
    document_destroy(recipe);
}

static void test_the_work_and_the_text_of_custom_parts_are_foreseen(void **state) {
    (void)state;
    check_limit_on_kinds("{kind: hull, size: [1, 1, 1]}", "fewer kinds of your own");
    TextBuffer wordy = {0};
    char zeros[192];
    snprintf(zeros, sizeof zeros, "[%.56f, %.56f, %.56f]", 0.0, 0.0, 0.0);
    text_append(&wordy, "{solids: [{box: [1, 1, 1], material: steel}], model: [");
    for (int i = 0; i < 60; i++) {
        text_append(&wordy, "{box: [%.56f, %.56f, %.56f], at: %s, rotate: %s}, ", 1.0, 1.0, 1.0,
                    zeros, zeros);
    }
    text_append(&wordy, "]}");
    check_limit_on_kinds(wordy.items, "512 KiB");
    free(wordy.items);
}

static void aim_at_random(Random *random) {
    Vec3 at = part_at(random_below(random, (uint32_t)yard.ship.parts.count))->center;
    aim(vec3_add_scaled(at, random_direction(random), 0.4), random_direction(random));
}

static void select_at_random(Random *random) {
    selection_clear(&yard);
    for (uint32_t left = 1 + random_below(random, 2); left > 0; left--) {
        yard.selected[random_below(random, (uint32_t)yard.ship.parts.count)] = true;
    }
}

/* A new part, a copy or a move; perhaps turned; aimed at some part. */
static void hold_at_random(Random *random) {
    static const YardCommand turns[] = {COMMAND_SPIN, COMMAND_FLIP, COMMAND_PITCH, COMMAND_YAW,
                                        COMMAND_ROLL};
    yard.is_lopsided = random_below(random, 3) == 0;
    uint32_t kind = random_below(random, 5);
    if (kind < 2) {
        select_at_random(random);
        command_run(&yard, kind ? COMMAND_MOVE : COMMAND_DUPLICATE, false);
    } else {
        yard_take(&yard, content_part(content, kit[random_below(random, COUNT_OF(kit))]));
    }
    aim_at_random(random);
    if (random_below(random, 2)) {
        command_run(&yard, turns[random_below(random, COUNT_OF(turns))], random_below(random, 2));
    }
}

static void test_the_editor_allows_just_the_ships_that_load(void **state) {
    (void)state;
    size_t verdicts[2] = {0};
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Random random = random_stream(seed, 0);
        open_cube();
        for (int step = 0; step < 40; step++) {
            hold_at_random(&random);
            if (!yard.holding.is_adrift && yard.hand_fits != loads(&yard.trial)) {
                fail_msg("seed %d, step %d: '%s'", (int)seed, step, yard.holding.objection.message);
            }
            verdicts[yard.hand_fits] += !yard.holding.is_adrift;
            hand_put_down(&yard, NULL);
            hand_drop(&yard);
        }
    }
    assert_true(verdicts[false] > 40 && verdicts[true] > 40);
}

static void edit_at_random(Random *random) {
    select_at_random(random);
    switch (random_below(random, 9)) {
    case 0:
        command_run(&yard,
                    selection_count(&yard) * 4 < yard.ship.parts.count ? COMMAND_DELETE
                                                                       : COMMAND_FLIP,
                    false);
        break;
    case 1:
        selection_nudge(&yard, vec3_scale(vec3_axis((int)random_below(random, 3)), GRID_STEP));
        break;
    case 2:
        selection_paint(&yard, &(Vec3){random_between(random, 0, 1), 0, 1}, false);
        break;
    case 3:
        selection_take_all(&yard);
        selection_set_group(&yard, 1 + (int)random_below(random, WEAPON_GROUPS));
        break;
    case 4:
        command_run(&yard, random_below(random, 2) ? COMMAND_SPIN : COMMAND_ROLL, false);
        break;
    default:
        hold_at_random(random);
        hand_put_down(&yard, NULL);
    }
    hand_drop(&yard);
}

static char *ship_text(void) {
    size_t size = 0;
    return blueprint_write(&yard.ship, &size);
}

static void assert_ship_is(const char *expected) {
    char *text = ship_text();
    assert_string_equal(text, expected);
    free(text);
}

/* Against a fit that is made from nothing, and against the loader. */
static void assert_fit_is_true(void) {
    BlueprintFit fresh = {0};
    blueprint_fit_follow(&fresh, &yard.ship);
    assert_int_equal(yard.fit.contacts.count, fresh.contacts.count);
    assert_int_equal(yard.fit.loose_count, fresh.loose_count);
    assert_int_equal(blueprint_fit_is_sound(&yard.fit), loads(&yard.ship));
    blueprint_fit_free(&fresh);
}

static void test_undo_and_redo_retrace_any_edits(void **state) {
    (void)state;
    enum { STEPS = 40 };
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Random random = random_stream(seed, 1);
        open_cube();
        char *texts[STEPS + 1] = {ship_text()};
        for (size_t step = 1; step <= STEPS; step++) {
            while (yard.history.past.count < step) {
                assert_ship_is(texts[step - 1]);
                edit_at_random(&random);
            }
            texts[step] = ship_text();
        }
        for (size_t step = STEPS; step-- > 0;) {
            assert_true(yard_undo(&yard));
            assert_ship_is(texts[step]);
            assert_fit_is_true();
        }
        assert_false(yard_undo(&yard));
        for (size_t step = 0; step <= STEPS; step++) {
            assert_ship_is(texts[step]);
            assert_int_equal(yard_redo(&yard), step < STEPS);
            free(texts[step]);
        }
    }
}

static void test_the_history_forgets_its_oldest_steps_to_keep_within_its_memory(void **state) {
    (void)state;
    open_row("cube-small", MAX_PARTS - 1, 1);
    History history = {0};
    for (int i = 0; i < 400; i++) {
        history_record(&history, blueprint_copy(&yard.ship), i == 399 ? "Last" : "Earlier");
        assert_true(history_bytes(&history) <= HISTORY_MAX_BYTES);
    }
    assert_in_range(history.past.count, 200, 399);
    assert_string_equal(history_undo(&history, &yard.ship), "Last");
    history_free(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        YARD_TEST(test_parts_take_a_sensible_stance_on_every_side),
        YARD_TEST(test_a_part_is_pulled_to_centres_and_edges_or_else_to_the_grid),
        YARD_TEST(test_a_part_lies_flat_on_a_slanted_face_and_loads_again),
        YARD_TEST(test_twins_have_mirrored_thrust_and_inertia),
        YARD_TEST(test_edits_act_on_the_twin_and_a_part_on_the_middle_has_none),
        YARD_TEST(test_a_moved_part_takes_along_what_hangs_from_it),
        YARD_TEST(test_a_refused_place_says_why_and_changes_nothing),
        YARD_TEST(test_the_work_and_the_text_of_custom_parts_are_foreseen),
        YARD_TEST(test_the_last_part_within_each_limit_is_allowed_and_the_next_is_not),
        YARD_TEST(test_the_editor_allows_just_the_ships_that_load),
        YARD_TEST(test_undo_and_redo_retrace_any_edits),
        YARD_TEST(test_the_history_forgets_its_oldest_steps_to_keep_within_its_memory),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
