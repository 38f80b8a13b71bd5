/* Scenes that are written, and loaded again. */
#include "testing.h"

#include <string.h>

#include "common/text.h"
#include "server/world/scene.h"

static const Engine *const engine = &engine_services;
static Content *base;

static int load_base(void **state) {
    (void)state;
    base = content_load(NULL, &(Error){{0}});
    return !base;
}

static int release_base(void **state) {
    (void)state;
    content_release(base);
    return 0;
}

static World *open_level(Content *content, const char *scenario, uint64_t seed) {
    Error error = {""};
    WorldDef def = world_default_def(content, 8, -1);
    def.seed = seed;
    World *world = world_create(&def, &error);
    world_load_level(world, scenario, &error);
    assert_string_equal(error.message, "");
    return world;
}

static World *open_text(const char *text) {
    Error error;
    PackFiles files = {0};
    packs_put(&files, "scenarios", "scene", "scene.yaml", text, strlen(text));
    Content *content = content_with(base, &files, NULL, 0, &error);
    assert_non_null(content);
    World *world = open_level(content, "scene", 99);
    content_release(content);
    packs_free(&files);
    return world;
}

static char *write_scene(World *world) {
    Error error = {""};
    Scene *scene = scene_capture(world, &error);
    char *text = scene_write(scene, "scene", &error);
    assert_string_equal(text ? "" : error.message, "");
    scene_destroy(scene);
    return text;
}

static void play(World *world, int seconds) {
    world_input(world, &(Input){.kind = INPUT_JOIN, .player = {.number = 1, .name = "Ann"}});
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        world_tick(world);
    }
}

/* NULL unless the world has one that lies and moves like it. */
static const Form *find_twin(World *world, const Form *form) {
    StateArray all = engine->all(world, engine->form_state);
    for (const Form *other = all.items; other < (const Form *)all.items + all.count; other++) {
        Vec3 turn = quat_to_turn(quat_mul(quat_inverse(form->orientation), other->orientation));
        if (text_equal(form->design->id, other->design->id) && vec3_length(turn) < 1e-4 &&
            vec3_distance(form_motion_at(form, VEC3_ZERO).position,
                          form_motion_at(other, VEC3_ZERO).position) < 0.01 &&
            form->fixed == other->fixed && vec3_distance(form->spin, other->spin) < 0.001) {
            return other;
        }
    }
    return NULL;
}

static size_t count_fixed(World *world) {
    StateArray all = engine->all(world, engine->form_state);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        count += ((const Form *)all.items)[i].fixed;
    }
    return count;
}

static void check_scenario(const char *id) {
    World *world = open_level(base, id, 3);
    size_t scenery = count_fixed(world);
    play(world, 3);
    char before[HASH_TEXT_SIZE];
    char after[HASH_TEXT_SIZE];
    world_hash(world, before);
    char *text = write_scene(world);
    world_hash(world, after);
    assert_string_equal(before, after);

    World *loaded = open_text(text);
    assert_true(count_fixed(loaded) >= scenery);
    StateArray forms = engine->all(loaded, engine->form_state);
    for (size_t i = 0; i < forms.count; i++) {
        assert_non_null(find_twin(world, (const Form *)forms.items + i));
    }
    char *again = write_scene(loaded);
    assert_string_equal(again, text);
    free(text);
    free(again);
    world_destroy(loaded);
    world_destroy(world);
}

static void every_scenario_comes_back_as_it_stood(void **state) {
    (void)state;
    size_t count = 0;
    const ContentItem *scenarios = content_items(base, "scenarios", &count);
    for (size_t i = 0; i < count; i++) {
        if (!scenario_is_saved(base, scenarios[i].id)) {
            check_scenario(scenarios[i].id);
        }
    }
}

/* It is written as a scene would be, so it must come back letter for letter. */
static void a_tidy_file_comes_back_the_same(void **state) {
    (void)state;
    static const char tidy[] =
        "name: scene\n"
        "description: \"Quotes, \\\"colons\\\": and # é\"\n"
        "order: 100\n"
        "sky: 12\n"
        "ship: interceptor\n"
        "optional: true\n"
        "extends: rules\n"
        "states:\n"
        "  launch: {respawn: 0.25}\n"
        "doing: [destroy_all]\n"
        "\n"
        "entities:\n"
        "  - name: home\n"
        "    extends: station\n"
        "    states:\n"
        "      form: {position: [900, -500.5, -1700], orientation: [18, 35, -170]}\n"
        "  - extends: raider\n"
        "    states:\n"
        "      form: {position: [0, 0, -800], orientation: [40, 90, 0], velocity: [1, 2, 3]}\n"
        "      label: {text: \"null\"}\n"
        "      health: {points: 17}\n"
        "      route: {waypoints: [[0, 0, -2000], [5, 0, 0]], loop: true, dock: home}\n"
        "    actions: [explode]\n";
    World *world = open_text(tidy);
    char *text = write_scene(world);
    /* States come in the order of declaration. */
    char *lines = memory_copy_text(tidy);
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
        assert_contains(text, line);
    }
    assert_int_equal(strlen(text), strlen(tidy));
    free(lines);
    free(text);
    world_destroy(world);
}

static void what_is_mentioned_gets_a_name(void **state) {
    (void)state;
    World *world =
        open_text("{ship: interceptor, extends: rules, entities: ["
                  "{name: twin, extends: station},"
                  "{name: twin, extends: station, states: {form: {position: [900, 0, 0]}}},"
                  "{name: guard, extends: turret}]}");
    StateArray forms = engine->all(world, engine->form_state);
    assert_true(engine->set_entity(world, engine->find(world, "guard"), "emplacement.host",
                                   forms.entities[1]));
    char *text = write_scene(world);
    World *loaded = open_text(text);
    Entity host = engine->get_entity(loaded, engine->find(loaded, "guard"), "emplacement.host");
    assert_string_equal(world_text(loaded, host, "identity.name"), "station-1");
    assert_vec3_near(engine->get_vector(loaded, host, "form.position"), vec3_of(900, 0, 0), 0);
    free(text);
    world_destroy(loaded);
    world_destroy(world);
}

/* The clock starts again from 0, so no moment of the old one may be kept. */
static void ships_from_a_long_fight_fight_at_once(void **state) {
    (void)state;
    World *world = open_text(
        "{ship: interceptor, extends: rules, entities: ["
        "{extends: raider, states: {form: {position: [5000, 0, 0]}, health: {max: 1000000}}},"
        "{extends: raider, states: {form: {position: [5000, 0, -900]}, health: {max: 1000000}, "
        "team: {number: 3}}}]}");
    play(world, 40);
    char *text = write_scene(world);
    assert_null(strstr(text, "Ann"));
    assert_null(strstr(text, "_at:"));
    World *loaded = open_text(text);
    assert_int_equal(engine->all(loaded, engine->form_state).count, 2);
    size_t effects = 0;
    for (int tick = 0; !effects && tick < 15 * TICKS_PER_SECOND; tick++) {
        world_tick(loaded);
        world_effects(loaded, &effects);
    }
    assert_true(effects > 0);
    free(text);
    world_destroy(loaded);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scenario_comes_back_as_it_stood),
        cmocka_unit_test(a_tidy_file_comes_back_the_same),
        cmocka_unit_test(what_is_mentioned_gets_a_name),
        cmocka_unit_test(ships_from_a_long_fight_fight_at_once),
    };
    return cmocka_run_group_tests(tests, load_base, release_base);
}
