/* Edge values for every field, and every state, action and template, in the base game's scenarios.
 * Each edit is made in a copy of the process, without the rehearsal that a host would give it, and
 * the game plays on. A run tries a seeded sample; DRIFTYARD_SWEEP=N tries one edit in N. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/platform_rehearsal.h"
#include "common/text.h"
#include "server/net/mirror.h"
#include "server/world/edit.h"
#include "server/world/fields.h"
#include "server/world/store.h"
#include "testing.h"

#define REFUSED "refused"
#define LONGEST_TRIAL 3.0

enum { USUAL_STRIDE = 150, TICKS_A_SPELL = 8 };

static const Engine *const engine = &engine_services;
static Content *content;
static World *world;
static Random dice;
static char hash_before[HASH_TEXT_SIZE];
static struct { int made, refused, failed; } tally;

static uint32_t setting(const char *name, uint32_t usual) {
    const char *text = getenv(name);
    return text ? (uint32_t)strtoul(text, NULL, 10) : usual;
}

static int64_t serial_of(Entity entity) {
    const Identity *identity = engine->read(world, entity, engine->identity_state);
    return identity ? identity->serial : 0;
}

static Entity avatar_of(int number) {
    const Player *player = engine->read(world, world_player(world, number), engine->player_state);
    return player ? player->avatar : NOBODY;
}

static Entity any_with(const State *state) {
    StateArray all = engine->all(world, state);
    return all.count ? all.entities[random_below(&dice, (uint32_t)all.count)] : NOBODY;
}

static void join(int number) {
    Input input = {.kind = INPUT_JOIN, .player.number = number};
    snprintf(input.player.name, sizeof input.player.name, "P%d", number);
    snprintf(input.player.key, sizeof input.player.key, "%064d", number);
    world_input(world, &input);
}

static void request(int number, const Action *action) {
    Input input = {.kind = INPUT_REQUEST, .player.number = number, .invocation.action = action};
    world_input(world, &input);
}

/* Player 1 flies with every button down that it would survive. */
static void play(int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_input(world,
                    &(Input){.kind = INPUT_CONTROLS,
                             .player.number = 1,
                             .controls = {.thrust = {0, 0, -1}, .aim = {0, 0, -1}},
                             .held = ~world_held_bit(world, world_action(world, "scuttle"))});
        world_tick(world);
    }
}

/* What might trip over an edit later: players' requests, deaths, and comings and goings. */
static void live_on(Entity edited) {
    Mirror mirror = {.world = world};
    mirror_redeclare(&mirror);
    play(TICKS_A_SPELL);
    mirror_update(&mirror);
    mirror_free(&mirror);
    join(3);
    size_t count = 0;
    const Action *const *actions = world_actions(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (!text_equal(actions[i]->name, "scuttle")) {
            request(1, actions[i]);
            request(2, actions[i]);
        }
    }
    play(TICKS_A_SPELL);
    engine->invoke(world, edited, "scuttle", NULL);
    request(1, world_action(world, "scuttle"));
    play(TICKS_A_SPELL);
    world_input(world, &(Input){.kind = INPUT_LEAVE, .player.number = 1});
    world_input(world, &(Input){.kind = INPUT_LEAVE, .player.number = 2});
    play(2);
    join(1);
    play(TICKS_A_SPELL);
}

static bool forms_are_sound(Error *error) {
    StateArray all = engine->all(world, engine->form_state);
    const Form *forms = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (!forms[i].design || !vec3_is_finite(forms[i].position) ||
            !vec3_is_finite(forms[i].velocity) || !isfinite(forms[i].orientation.w)) {
            return error_set(error, "a form has no design, or is nowhere");
        }
    }
    return true;
}

static bool save_loads(Error *error) {
    Writer saved = {0};
    Writer again = {0};
    world_save(world, &saved);
    world_empty(world);
    bool loads = world_restore(world, (Bytes){saved.items, saved.count}, error);
    if (loads) {
        world_save(world, &again);
        loads = (saved.count == again.count && !memcmp(saved.items, again.items, saved.count)) ||
                error_set(error, "its save loads as another world");
    }
    free(saved.items);
    free(again.items);
    return loads;
}

static bool make_and_play(void *context, Error *error) {
    Entity edited = NOBODY;
    if (!world_edit(world, context, &edited, error)) {
        char hash[HASH_TEXT_SIZE];
        world_hash(world, hash);
        bool is_clean = error->message[0] && text_equal(hash, hash_before);
        return error_set(error, is_clean ? REFUSED : "its refusal changed the world");
    }
    live_on(edited);
    return forms_are_sound(error) && save_loads(error);
}

static void try_edit(WorldEdit *edit) {
    if (random_below(&dice, setting("DRIFTYARD_SWEEP", USUAL_STRIDE))) {
        return;
    }
    Error error;
    RehearsalResult result = platform_rehearse(make_and_play, edit, LONGEST_TRIAL, &error);
    if (result == REHEARSAL_PASSED) {
        tally.made++;
    } else if (result == REHEARSAL_FAILED && text_equal(error.message, REFUSED)) {
        tally.refused++;
    } else {
        tally.failed++;
        const char *end = result == REHEARSAL_CRASHED ? "crashed" : "hung";
        print_error("%s %" PRId64 " %s %.80s: %s\n", field_as_text(edit_record.fields, edit),
                    edit->serial, edit->subject, edit->value,
                    result == REHEARSAL_FAILED ? error.message : end);
    }
}

PRINTF_LIKE(4)
static void attempt(EditKind kind, Entity entity, const char *subject, const char *format, ...) {
    WorldEdit edit = {.kind = kind, .serial = serial_of(entity)};
    snprintf(edit.subject, sizeof edit.subject, "%s", subject);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(edit.value, sizeof edit.value, format, arguments);
    va_end(arguments);
    if (edit.serial) {
        try_edit(&edit);
    }
}

typedef LIST(Entity, 6) Cast;

/* One of each sort. */
static Cast cast(void) {
    return (Cast){6,
                  {engine->game(world), world_player(world, 1), avatar_of(1),
                   any_with(engine->mind_state), any_with(engine->form_state),
                   any_with(engine->identity_state)}};
}

static void set_numbers(Entity entity, const char *path, const Field *field) {
    double edges[] = {field_lowest(field), field_highest(field), 0, 1};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        bool is_inside = edges[i] > edges[0] && edges[i] < edges[1];
        if (i < 2 || is_inside) {
            attempt(EDIT_SET, entity, path, "%.17g", edges[i]);
        }
    }
}

static void set_each(Entity entity, const char *path, const char *const *values) {
    while (*values) {
        attempt(EDIT_SET, entity, path, "%s", *values++);
    }
}

static void set_texts(Entity entity, const char *path, const Field *field) {
    size_t count = 0;
    const ContentItem *items = field->folder ? content_items(content, field->folder, &count) : NULL;
    for (size_t i = 0; i < 3 && count; i++) {
        attempt(EDIT_SET, entity, path, "%s", items[random_below(&dice, (uint32_t)count)].id);
    }
    attempt(EDIT_SET, entity, path, "%s", "");
    attempt(EDIT_SET, entity, path, "%%s%0*d", (int)field->size - 3, 0);
}

static void set_entities(Entity entity, const char *path) {
    Cast others = cast();
    attempt(EDIT_SET, entity, path, "null");
    attempt(EDIT_SET, entity, path, "%" PRId64, serial_of(entity));
    for (size_t i = 0; i < others.count; i++) {
        attempt(EDIT_SET, entity, path, "%" PRId64, serial_of(others.items[i]));
    }
}

static const char *any_action(void) {
    size_t count = 0;
    const Action *const *actions = world_actions(world, &count);
    return actions[random_below(&dice, (uint32_t)count)]->name;
}

static void set_fields(Entity entity, const char *stem, const Record *record);

/* Item 0 is there, or is the one after the last. */
static void set_lists(Entity entity, const char *path, const Field *field) {
    const char *item = record_is_bare(&field->item) ? "1," : "{},";
    char full[EDIT_VALUE_SIZE - 2] = "";
    for (size_t i = 0; i < field->capacity && (i + 1) * strlen(item) < sizeof full; i++) {
        snprintf(full + i * strlen(item), strlen(item) + 1, "%s", item);
    }
    attempt(EDIT_SET, entity, path, "[]");
    attempt(EDIT_SET, entity, path, "[%s]", item);
    attempt(EDIT_SET, entity, path, "[%s]", full);
    char first[EDIT_SUBJECT_SIZE];
    snprintf(first, sizeof first, "%.100s.0", path);
    set_fields(entity, first, &field->item);
}

static void set_field(Entity entity, const char *path, const Field *field) {
    double most = field_highest(field);
    switch (field->type) {
    case FIELD_FLAG:
        set_each(entity, path, (const char *[]){"true", "false", NULL});
        break;
    case FIELD_INTEGER:
    case FIELD_NUMBER:
    case FIELD_RANDOM:
        set_numbers(entity, path, field);
        break;
    case FIELD_VECTOR:
        attempt(EDIT_SET, entity, path, "[0, 0, 0]");
        attempt(EDIT_SET, entity, path, "[%.17g, %.17g, %.17g]", most, -most, most);
        break;
    case FIELD_ROTATION:
        attempt(EDIT_SET, entity, path, "[3600, 90, -180]");
        break;
    case FIELD_TEXT:
        set_texts(entity, path, field);
        break;
    case FIELD_CHOICE:
        set_each(entity, path, field->choices);
        break;
    case FIELD_ENTITY:
        set_entities(entity, path);
        break;
    case FIELD_DESIGN:
        set_each(entity, path, (const char *[]){"station", "asteroid-3", "corvette", NULL});
        break;
    case FIELD_ACTION:
        set_each(entity, path, (const char *[]){any_action(), any_action(), any_action(), NULL});
        break;
    case FIELD_BEHAVIOUR:
        break; /* each is tried below */
    case FIELD_LIST:
        set_lists(entity, path, field);
    }
}

static void set_fields(Entity entity, const char *stem, const Record *record) {
    for (const Field *field = record->fields; field < record->fields + record->field_count;
         field++) {
        char path[EDIT_SUBJECT_SIZE];
        snprintf(path, sizeof path, "%.100s%s%.50s", stem, field->name[0] ? "." : "", field->name);
        if (field_is_editable(field)) {
            set_field(entity, path, field);
        }
    }
}

static void sweep_state(const State *state) {
    Entity holder = any_with(state);
    if (engine->read(world, avatar_of(1), state) && random_below(&dice, 2)) {
        holder = avatar_of(1);
    }
    set_fields(holder, state->name, &state->record);
    Cast others = cast();
    for (size_t i = 0; i < others.count && !state_is_games_own(state); i++) {
        if (!engine->read(world, others.items[i], state)) {
            attempt(EDIT_ADD_STATE, others.items[i], state->name, "%s",
                    text_equal(state->name, "form") ? "design: courier" : "");
        }
    }
}

static bool are_alike(Entity a, Entity b) {
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        if ((store_find(stores[i], a) == SIZE_MAX) != (store_find(stores[i], b) == SIZE_MAX)) {
            return false;
        }
    }
    return true;
}

static void take_apart(Entity entity) {
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (store_find(stores[i], entity) != SIZE_MAX) {
            attempt(EDIT_REMOVE_STATE, entity, stores[i]->state.name, "%s", "");
        }
    }
    attempt(EDIT_DELETE, entity, "", "%s", "");
    attempt(EDIT_FORM, entity, "asteroid-3", "%s", "");
}

/* The first entity to have each set of states. */
static void sweep_sorts(void) {
    StateArray all = engine->all(world, engine->identity_state);
    for (size_t i = 0; i < all.count; i++) {
        size_t first = 0;
        while (!are_alike(all.entities[first], all.entities[i])) {
            first++;
        }
        if (first == i) {
            take_apart(all.entities[i]);
        }
    }
}

static void invoke_by(Entity user, const char *name) {
    Cast others = cast();
    int64_t target = serial_of(others.items[random_below(&dice, (uint32_t)others.count)]);
    attempt(EDIT_INVOKE, user, name, "%s", "");
    attempt(EDIT_INVOKE, user, name, "%" PRId64, serial_of(user));
    attempt(EDIT_INVOKE, user, name, "targets: %" PRId64 ", amount: 1, part: %d, text: x",
            serial_of(any_with(engine->form_state)), MAX_PARTS);
    attempt(EDIT_INVOKE, user, name, "targets: %" PRId64 ", amount: -1e9", target);
    attempt(EDIT_INVOKE, user, name, "targets: %" PRId64 ", amount: 1e9, point: [1e9, -1e9, 1e9]",
            serial_of(avatar_of(1)));
    if (engine->current(world, user, name)) {
        attempt(EDIT_CANCEL, user, name, "%s", "");
    }
}

static void sweep_action(const Action *action) {
    const State *need =
        action->needs[0] ? edit_find_state(world, action->needs[0], &(Error){{0}}) : NULL;
    Cast users = need ? (Cast){1, {any_with(need)}} : cast();
    for (size_t i = 0; i < users.count; i++) {
        invoke_by(users.items[i], action->name);
    }
}

static void sweep_entity(Entity entity) {
    size_t count = 0;
    const Behaviour *const *behaviours = world_behaviours(world, &count);
    for (size_t i = 0; i < count; i++) {
        attempt(EDIT_BEHAVIOUR, entity, behaviours[i]->name, "%s", "");
    }
    static const char *const designs[] = {"station", "asteroid-3", "corvette", "courier"};
    for (size_t i = 0; i < COUNT_OF(designs); i++) {
        attempt(EDIT_FORM, entity, designs[i], "%s", "");
    }
    try_edit(&(WorldEdit){.kind = EDIT_MOVE, .serial = serial_of(entity)});
    try_edit(&(WorldEdit){EDIT_MOVE, serial_of(entity), .point = {1e9, -1e9, 1e9}});
    try_edit(&(WorldEdit){EDIT_TURN, serial_of(entity), .point = {3600, 90, 0}});
}

static void sweep_templates(void) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "entities", &count);
    for (size_t i = 0; i < count; i++) {
        attempt(EDIT_SPAWN, avatar_of(1), items[i].id, "%s", "");
        attempt(EDIT_SPAWN, engine->game(world), items[i].id, "asteroid-3");
    }
}

static void sweep(void) {
    assert_true(engine->exists(world, avatar_of(1)));
    world_hash(world, hash_before);
    sweep_sorts();
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        sweep_state(&stores[i]->state);
    }
    const Action *const *actions = world_actions(world, &count);
    for (size_t i = 0; i < count; i++) {
        sweep_action(actions[i]);
    }
    Cast all = cast();
    for (size_t i = 0; i < all.count; i++) {
        sweep_entity(all.items[i]);
    }
    sweep_templates();
    print_message("%d made, %d refused\n", tally.made, tally.refused);
    assert_int_equal(tally.failed, 0);
    assert_true(tally.made > 0);
}

static void begin(const char *scenario, int bots, Overrides overrides) {
    uint32_t seed = setting("DRIFTYARD_SEED", 1);
    WorldDef def = {content, .seed = seed, .bots = bots, .max_entities = 2048,
                    .overrides = overrides};
    Error error;
    dice = random_stream(seed, 0);
    memset(&tally, 0, sizeof tally);
    world = world_create(&def, &error);
    assert_non_null(world);
    assert_true(world_load_level(world, scenario, &error));
    join(1);
    join(2);
    world_tick(world);
    for (int number = 1; number <= 2; number++) {
        request(number, world_action(world, "close_briefing"));
        request(number, world_action(world, "ready"));
    }
    request(1, world_action(world, "undock"));
}

static void test_an_arena_survives_any_edit(void **state) {
    (void)state;
    begin("arena", 2, (Overrides){0});
    play(10 * TICKS_PER_SECOND);
    sweep();
}

static void test_a_mission_survives_any_edit(void **state) {
    (void)state;
    static const char *const missions[] = {"training", "convoy", "strike",
                                           "race",     "waves",  "teams"};
    begin(missions[setting("DRIFTYARD_SEED", 1) % COUNT_OF(missions)], -1, (Overrides){0});
    play(12 * TICKS_PER_SECOND);
    sweep();
}

/* Its model takes a step in every tick. */
static void test_a_universe_survives_any_edit(void **state) {
    (void)state;
    begin(
        "universe", -1,
        (Overrides){
            3, {{"universe.systems", 8}, {"universe.past_days", 20}, {"universe.day_seconds", 4}}});
    play(3 * TICKS_PER_SECOND);
    sweep();
}

static int load(void **state) {
    (void)state;
    content = content_load(NULL, &(Error){{0}});
    return !content;
}

static int unload(void **state) {
    (void)state;
    content_release(content);
    return 0;
}

static int end(void **state) {
    (void)state;
    world_destroy(world);
    return 0;
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(test_an_arena_survives_any_edit, end),
        cmocka_unit_test_teardown(test_a_mission_survives_any_edit, end),
        cmocka_unit_test_teardown(test_a_universe_survives_any_edit, end),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    return cmocka_run_group_tests(tests, load, unload);
}
