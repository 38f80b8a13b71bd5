#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "common/content/workshop.h"
#include "common/memory.h"
#include "common/random.h"
#include "common/text.h"

#define CUBE "solids: [{box: [1, 1, 1], material: airframe, fill: 0.1}]"

static Content *content;
static Error error;

static int load(void **state) {
    (void)state;
    content = content_load(NULL, &error);
    return content ? 0 : -1;
}

static int release(void **state) {
    (void)state;
    content_release(content);
    return 0;
}

static const Part *try_make(const char *recipe) {
    Document *document = document_parse("recipe", recipe, strlen(recipe), &error);
    assert_non_null(document);
    const Part *part = workshop_make_part(content, "own", document_root(document), &error);
    document_destroy(document);
    return part;
}

static const Part *make(const char *recipe) {
    const Part *part = try_make(recipe);
    if (!part) {
        fail_msg("%s", error.message);
    }
    return part;
}

static double thrust_of(const Part *part) {
    double thrust = 0;
    for (size_t i = 0; i < part->thruster_count; i++) {
        thrust += vec3_length(part->thrusters[i].force);
    }
    return thrust;
}

static double output_of(const Part *part) {
    double damage = part->gun_count ? part->guns->damage / part->guns->interval : 0;
    return thrust_of(part) + part->reactor + part->hold + damage;
}

static void a_hull_weighs_what_a_hollow_box_does(void **state) {
    (void)state;
    const Part *part = make("{kind: hull, size: [2, 1, 4], material: steel, wall: 0.05}");
    double outer = 7850 * 2 * 1 * 4;
    double inner = 7850 * 1.9 * 0.9 * 3.9;
    assert_near(part->mass.mass, outer - inner, 1e-6);
    assert_vec3_near(part->mass.center, VEC3_ZERO, 1e-9);
    assert_near(part->mass.inertia.row[0].x,
                (outer * (1 + 16) - inner * (0.9 * 0.9 + 3.9 * 3.9)) / 12, 1e-6);
    assert_near(part->mass.inertia.row[2].z,
                (outer * (4 + 1) - inner * (1.9 * 1.9 + 0.9 * 0.9)) / 12, 1e-6);
    assert_near(part->strength, 10 * sqrt((outer - inner) / 7850 * 600), 1e-6);
    assert_near(part->price, 1.1 * (50 + 0.6 * (outer - inner)), 1);
    part_release(part);
}

/* A square frustum's walls lean, so its hollow is narrower by the wall over their cosine. */
static void a_taper_weighs_what_two_frustums_differ_by(void **state) {
    (void)state;
    const Part *part =
        make("{kind: hull, shape: taper, size: [3, 3, 2], tip: 0.5, material: steel, wall: 0.1}");
    double inset = 2 * 0.1 * hypot(1, 0.375);
    double front = 1.5 + 0.75 * 0.1 - inset;
    double back = 3 - 0.75 * 0.1 - inset;
    double hollow = 1.8 * (front * front + front * back + back * back) / 3;
    assert_near(part->mass.mass, 7850 * (2 * (2.25 + 4.5 + 9) / 3 - hollow), 1e-5);
    part_release(part);
}

static void walls_that_meet_make_a_solid_with_no_room(void **state) {
    (void)state;
    const Part *part = make("{kind: armour, size: [1, 0.25, 1], material: steel, wall: 0.2}");
    assert_near(part->mass.mass, 7850 * 0.25, 1e-6);
    part_release(part);
    assert_null(try_make("{kind: engine, size: [1, 0.25, 1], wall: 0.2}"));
    assert_contains(error.message, "no room inside");
}

static PartRecipe random_recipe(Random *random, const WorkshopOffer *offer) {
    PartRecipe recipe = {.kind = (PartKind)random_below(random, PART_KINDS),
                         .form = (PartForm)random_below(random, PART_FORMS),
                         .tip = clamp(random_between(random, -0.2, 1.2), 0.1, 1)};
    /* A good many land on the limits: specks, needles, sheets, and walls of paper. */
    double sides[3];
    for (int axis = 0; axis < 3; axis++) {
        sides[axis] = clamp(round(exp(random_between(random, -0.7, 4.6))) / 4, 0.25, 16);
    }
    recipe.size = vec3_of(sides[0], sides[1], sides[2]);
    recipe.wall = clamp(exp(random_between(random, -7.5, -1)), offer->thinnest_wall, 0.5);
    text_copy_printable(recipe.material, sizeof recipe.material,
                        offer->materials[random_below(random, offer->material_count)].id);
    return recipe;
}

static bool is_of_kind(const Part *part, PartKind kind) {
    bool does_more = part->cockpit || part->shield.points > 0 || part->dampener.drag > 0 ||
                     (part->magazine.count > 0 && !part->gun_count);
    const bool does[PART_KINDS] = {output_of(part) == 0,
                                   output_of(part) == 0,
                                   part->thruster_count == 1,
                                   part->thruster_count == 1,
                                   part->reactor > 0,
                                   part->hold > 0,
                                   part->gun_count == 1 && part->guns->kind == GUN_CANNON &&
                                       !part->guns->turret.turns};
    return does[kind] && !does_more;
}

static void check_against_stock(const PartRecipe *recipe, const Part *made) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "parts", &count);
    for (size_t i = 0; i < count; i++) {
        const Part *stock = content_part(content, items[i].id);
        bool is_outranged =
            made->gun_count && stock->gun_count && made->guns->range < stock->guns->range;
        if (!is_outranged && stock->category[0] && is_of_kind(stock, recipe->kind) &&
            output_of(made) >= output_of(stock) && made->mass.mass <= stock->mass.mass &&
            made->strength >= stock->strength && made->price <= stock->price) {
            fail_msg("%s is better than %s on every count", made->recipe, stock->id);
        }
    }
}

static void check_conventions(const PartRecipe *recipe, const Part *part) {
    double lowest = INFINITY;
    for (size_t i = 0; i < part->hulls->point_count; i++) {
        lowest = fmin(lowest, part->hulls->points[i].y);
    }
    bool stands =
        recipe->kind != KIND_HULL && recipe->kind != KIND_ENGINE && recipe->kind != KIND_HOLD;
    assert_near(lowest, stands ? 0 : -recipe->size.y / 2, 1e-7);
    if (recipe->kind == KIND_ENGINE || recipe->kind == KIND_THRUSTER) {
        Vec3 way = recipe->kind == KIND_ENGINE ? VEC3_NOSE : vec3_of(0, -1, 0);
        assert_vec3_near(vec3_unit(part->thrusters->force), way, 1e-12);
    }
}

/* What the rules allow a kg and a credit to give, with no walls at all. */
static void check_ceilings(const Part *part) {
    double mass = part->mass.mass;
    assert_true(thrust_of(part) <= 1350 * mass && thrust_of(part) <= 130 * part->price);
    assert_true(part->reactor <= 18000 * mass && part->hold <= 2 * mass);
    assert_true(!part->gun_count || output_of(part) <= 0.6 * mass);
    assert_true(part->strength <= 0.5 * mass && part->price > 50 + 0.6 * mass);
}

static void no_corner_of_the_recipes_is_a_free_lunch(void **state) {
    (void)state;
    WorkshopOffer offer = workshop_offer(content);
    Random random = random_stream(6, 0);
    const char *wanted = getenv("DRIFTYARD_RECIPES");
    int count = wanted ? atoi(wanted) : 700;
    int made = 0;
    for (int i = 0; i < count; i++) {
        PartRecipe recipe = random_recipe(&random, &offer);
        const Part *part = workshop_shape_part(content, "own", &recipe, &error);
        if (!part && !strstr(error.message, "no room inside")) {
            fail_msg("%s%s", part_recipe_write(&recipe), error.message);
        }
        if (part) {
            made++;
            check_conventions(&recipe, part);
            check_ceilings(part);
            check_against_stock(&recipe, part);
        }
        part_release(part);
    }
    assert_true(made > 0.85 * count);
}

static void a_made_part_is_about_as_good_as_a_stock_one(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"interceptor-engine", "{kind: engine, shape: cylinder, size: [1.5, 1.5, 2], wall: 0.015}"},
        {"freighter-engine", "{kind: engine, shape: cylinder, size: [2.5, 2.5, 3.75], wall: 0.03}"},
        {"lift-jets", "{kind: thruster, size: [2, 0.25, 1], wall: 0.002}"},
        {"reactor-light", "{kind: reactor, size: [0.75, 0.5, 1.25], wall: 0.004}"},
        {"cargo-pod", "{kind: hold, size: [2.5, 2.5, 6], wall: 0.025}"},
        {"cannon-light", "{kind: gun, size: [0.5, 0.25, 1.5], wall: 0.004}"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const Part *stock = content_part(content, pairs[i][0]);
        const Part *part = make(pairs[i][1]);
        assert_near(output_of(part) / output_of(stock), 1, 0.25);
        assert_near(part->mass.mass / stock->mass.mass, 1, 0.25);
        assert_near(part->price / stock->price, 1, 0.25);
        part_release(part);
    }
}

static void eight_small_parts_cost_more_for_what_they_give_than_one_large(void **state) {
    (void)state;
    for (PartKind kind = KIND_ENGINE; kind < PART_KINDS; kind++) {
        PartRecipe recipe = {
            .kind = kind, .size = {0.25, 0.25, 0.25}, .material = "airframe", .wall = 0.002};
        const Part *small = workshop_shape_part(content, "small", &recipe, &error);
        recipe.size = vec3_scale(recipe.size, 2);
        const Part *large = workshop_shape_part(content, "large", &recipe, &error);
        assert_true(!small || output_of(small) / small->price < output_of(large) / large->price);
        assert_true(!small ||
                    output_of(small) / small->mass.mass < output_of(large) / large->mass.mass);
        part_release(small);
        part_release(large);
    }
}

static void claims_past_the_rules_gain_nothing(void **state) {
    (void)state;
    const Part *bold =
        make("{price: 0, solids: [{box: [1, 1, 1], material: lamp-white, fill: 1e-6}],"
             " thrusters: [{force: [0, 0, -1e12]}]}");
    const Part *shaped = make("{kind: engine, size: [1, 1, 1], wall: 0.002}");
    assert_near(thrust_of(bold) / thrust_of(shaped), 1, 0.01);
    assert_near(bold->mass.mass / shaped->mass.mass, 1, 0.01);
    assert_near(bold->price / shaped->price, 1, 0.01);
    const Part *stacked = make("{solids: [{box: [1, 1, 1], material: airframe, fill: 1e-6,"
                               " repeat: {count: 50, step: [0, 0, 0]}}],"
                               " thrusters: [{force: [0, 0, -1e12]}]}");
    assert_near(thrust_of(stacked) / thrust_of(bold), 1, 0.01);
    part_release(bold);
    part_release(shaped);
    part_release(stacked);
}

static void modest_claims_are_kept(void **state) {
    (void)state;
    const Part *part =
        make("{" CUBE ", thrusters: [{at: [0, 0.2, 0.5], force: [0, 3000, -4000]}]}");
    assert_near(part->mass.mass, 280, 1e-6);
    assert_vec3_near(part->thrusters->force, vec3_of(0, 3000, -4000), 0);
    assert_vec3_near(part->thrusters->at, vec3_of(0, 0.2, 0.5), 0);
    part_release(part);
}

static void weapons_and_shields_are_held_to_the_limits(void **state) {
    (void)state;
    const Part *part =
        make("{" CUBE ", guns: [{damage: 1e6, interval: 0.02, speed: 1e6, range: 2e4,"
             " gimbal: 180, spread: 0, shot_mass: 1e4, cooling: 100}]}");
    const Gun *gun = part->guns;
    assert_true(output_of(part) < 60 && gun->speed == 1400 && gun->range == 1800);
    assert_true(gun->gimbal <= radians(5) && gun->spread > 0 && gun->energy >= 1e5 * gun->damage);
    assert_true(gun->heat / gun->interval > gun->cooling);
    assert_true(gun->shot_mass * gun->speed < 31 * gun->damage);
    part_release(part);
    part = make("{" CUBE ", shield: {points: 1e6, energy: 1}}");
    assert_true(part->shield.points < 270 && part->shield.energy == 120e3);
    part_release(part);
    part = make("{" CUBE ", missiles: {count: 999, mass: 0.001, velocity: [0, 0, -1000]}}");
    assert_true(part->magazine.count == 3 && part->stocked == 180);
    assert_near(vec3_length(part->magazine.velocity), 50, 1e-9);
    part_release(part);
}

static void a_shell_round_a_speck_and_a_long_hair_have_mass(void **state) {
    (void)state;
    const Part *part = make("{solids: [{box: [0.01, 0.01, 0.01], material: airframe}],"
                            " collision: [{box: [10, 10, 10]}]}");
    assert_near(part->mass.mass, 600 * 0.002 * 2800, 1);
    assert_true(part->mass.inertia.row[0].x > 10 * part->mass.mass);
    part_release(part);
    part = make("{solids: [{box: [0.001, 0.001, 100], material: airframe}]}");
    assert_true(part->mass.mass > 190);
    part_release(part);
}

static void what_cannot_be_made_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"kind: hull\nsize: [1, 1, 1]\nmaterial: gold-foil",
         "recipe:3: the workshop does not offer"},
        {"kind: hull\nsize: [1, 1, 1]\nwall: 0.0001", "recipe:3: 'wall' must be from 0.002"},
        {"kind: hull\nsize: [1, 1, 17]", "recipe:2: 'size' must be from 0.25 to 16"},
        {"kind: engin\nsize: [1, 1, 1]", "did you mean 'engine'"},
        {"{kind: gun, size: [1, 1, 1], damage: 900}", "unknown key 'damage'"},
        {"{" CUBE ", rated: {mass: 1}}", "unknown key 'rated'"},
        {CUBE "\nthrusters:\n- {at: [9, 0, 0], force: [0, 1, 0]}", "recipe:3: a thruster at"},
        {"{" CUBE ", guns: [{at: [0, 0, -50]}]}", "a muzzle at"},
        {"{" CUBE ", decoys: {count: 1, mass: 3, at: [0, 0, -50]}}", "a rack at"},
        {"{" CUBE ", collision: [{box: [0.1, 0.1, 0.1]}]}", "do not cover its 'solids'"},
        {"{" CUBE ", model: [{box: [3, 3, 3]}]}", "do not cover its 'model'"},
        {"{solids: [{box: [1, 1, 1], material: steel, at: [9, 0, 0], twin: x}]}", "in one piece"},
        {"{solids: [{points: [[0, 0, 0], [0, 0, 0.01], [0, 0.01, 0], [0.01, 0, 0], [-40, 0, 0]],"
         " material: steel}], thrusters: [{at: [-44, 0, 0], force: [0, 1, 0]}]}",
         "a thruster at"},
        {"{cockpit: true, solids: [{box: [0.1, 0.1, 0.1], material: steel}]}", "for its cockpit"},
        {"{solids: [&a {sphere: 1, sides: 24, material: steel, around: 256}, *a, *a]}",
         "too much content"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(try_make(cases[i][0]));
        assert_contains(error.message, cases[i][1]);
    }
}

static void check_same_part(const Part *copy, const Part *part) {
    assert_memory_equal(&copy->mass, &part->mass, sizeof part->mass);
    assert_true(copy->strength == part->strength && copy->price == part->price);
    assert_true(output_of(copy) == output_of(part) && copy->stocked == part->stocked);
    assert_string_equal(copy->maker, part->maker);
    assert_string_equal(copy->recipe ? copy->recipe : "", part->recipe ? part->recipe : "");
}

static void a_ships_text_carries_its_custom_parts_to_the_bit(void **state) {
    (void)state;
    static const char file[] =
        "parts:\n"
        "  - {part: cabin, at: [0, 0, -1]}\n"
        "  - {part: interceptor-engine}\n"
        "  - {part: gun, at: [0, 1, -1]}\n"
        "  - {part: cannon-light, at: [0, -1, -1], rotate: [0, 0, 180]}\n"
        "custom_parts:\n"
        "  interceptor-engine: {maker: \"Ann: #1\", kind: engine, size: [1, 1, 1]}\n"
        "  gun: {kind: gun, size: [0.5, 0.5, 1]}\n"
        "  cabin: {cockpit: true, price: 1, reactor: {output: 1e15},\n"
        "          solids: [{box: [2, 2, 2], material: steel, fill: 0.01}]}\n";
    const Design *design = design_parse_ship(content, "a.yaml", file, strlen(file), &error);
    assert_non_null(design);
    assert_string_equal(design->parts[1].part->maker, "Ann: #1");
    assert_null(content_part(content, "interceptor-engine")->recipe);
    const Design *copy = design_from_text(design->text, design->text_size, &error);
    assert_non_null(copy);
    assert_string_equal(copy->text, design->text);
    assert_memory_equal(&copy->thrust.authority, &design->thrust.authority, sizeof(Authority));
    for (size_t i = 0; i < design->part_count; i++) {
        const Part *part = copy->parts[i].part;
        check_same_part(part, design->parts[i].part);
        const Part *again = part->recipe ? make(part->recipe) : part_retain(part);
        check_same_part(again, part);
        part_release(again);
    }
    design_release(copy);
    design_release(design);
}

static void a_mods_part_travels_with_its_look_but_not_its_claims(void **state) {
    (void)state;
    Content *modded = content_load(&(Words){{"data/workshop-pack"}, 1}, &error);
    const Part *trusted = content_part(modded, "moon-drive");
    assert_true(thrust_of(trusted) == 5e7 && trusted->price == 7 && trusted->strength > 9000);
    char *recipe = workshop_recipe_of(modded, trusted);
    const Part *part = make(recipe);
    assert_near(part->mass.mass, 1000, 1e-3);
    assert_true(thrust_of(part) < 2.2e5 && part->price > 4000 && part->strength < 135);
    assert_vec3_near(part->model->finish.color, vec3_of(0.25, 0.5, 1), 0);
    assert_true(part->model->finish.glow == 2 && !part->model->finish.painted);
    assert_string_equal(part->maker, "Ann");
    part_release(part);
    free(recipe);
    content_release(modded);
}

static double price_of(const char *ship) {
    const Design *design = content_design(content, ship, NULL);
    double price = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        price += design->parts[i].part->price;
    }
    return price;
}

static void stock_ships_cost_what_the_manual_says(void **state) {
    (void)state;
    assert_near(price_of("interceptor"), 60e3, 6e3);
    assert_near(price_of("freighter"), 500e3, 100e3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hull_weighs_what_a_hollow_box_does),
        cmocka_unit_test(a_taper_weighs_what_two_frustums_differ_by),
        cmocka_unit_test(walls_that_meet_make_a_solid_with_no_room),
        cmocka_unit_test(no_corner_of_the_recipes_is_a_free_lunch),
        cmocka_unit_test(a_made_part_is_about_as_good_as_a_stock_one),
        cmocka_unit_test(eight_small_parts_cost_more_for_what_they_give_than_one_large),
        cmocka_unit_test(claims_past_the_rules_gain_nothing),
        cmocka_unit_test(modest_claims_are_kept),
        cmocka_unit_test(weapons_and_shields_are_held_to_the_limits),
        cmocka_unit_test(a_shell_round_a_speck_and_a_long_hair_have_mass),
        cmocka_unit_test(what_cannot_be_made_is_refused_with_its_cause),
        cmocka_unit_test(a_ships_text_carries_its_custom_parts_to_the_bit),
        cmocka_unit_test(a_mods_part_travels_with_its_look_but_not_its_claims),
        cmocka_unit_test(stock_ships_cost_what_the_manual_says),
    };
    return cmocka_run_group_tests(tests, load, release);
}
