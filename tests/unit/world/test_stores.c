/* The engine's short cuts to states, actions and players, against plain lists. */
#include "testing.h"

#include <string.h>

#include "toy.h"

enum { CROWD = 150, ROUNDS = 60, MOST_ITEMS = 300 };

/* Large enough that a tick's frozen copies fill several trays. */
typedef struct {
    int64_t head;
    LIST(int64_t, MOST_ITEMS) first;
    int64_t middle;
    LIST(int64_t, MOST_ITEMS) last;
} Ledger;

static const Field an_integer[] = {VALUE(int64_t, FIELD_INTEGER)};
static const Field ledger_fields[] = {
    LIST_FIELD(Ledger, last, an_integer, ),
    FIELD(Ledger, head, FIELD_INTEGER),
    LIST_FIELD(Ledger, first, an_integer, ),
    FIELD(Ledger, middle, FIELD_INTEGER),
};
static const State ledger_state = {.name = "ledger", .record = RECORD(Ledger, ledger_fields)};

typedef struct {
    Entity entity;
    bool has_ledger;
    Ledger ledger;
    bool is_noting;
    Invocation noting;
} Member;

static Member as_it_stood[CROWD], as_it_is[CROWD];
static Random dice;
static int scribbles, notes;

static void assert_ledger(const Ledger *ledger, const Member *expected) {
    assert_int_equal(ledger != NULL, expected->has_ledger);
    if (ledger) {
        const Ledger *truth = &expected->ledger;
        assert_true(ledger->head == truth->head && ledger->middle == truth->middle);
        assert_memory_equal(&ledger->first, &truth->first, 8 + 8 * truth->first.count);
        assert_memory_equal(&ledger->last, &truth->last, 8 + 8 * truth->last.count);
    }
}

static void assert_noting(const Invocation *given, const Member *expected) {
    assert_int_equal(given != NULL, expected->is_noting);
    if (given) {
        const Invocation *truth = &expected->noting;
        assert_true(given->began == truth->began && given->amount == truth->amount);
        assert_true(given->part == truth->part && given->point.z == truth->point.z);
        assert_string_equal(given->text, truth->text);
    }
}

static void assert_member(World *world, const Member *member) {
    assert_ledger(engine->read(world, member->entity, &ledger_state), member);
    assert_noting(engine->current(world, member->entity, "note"), member);
}

static Member *member_of(Entity entity) {
    size_t index = 0;
    while (!entity_equal(as_it_is[index].entity, entity)) {
        index++;
    }
    return &as_it_is[index];
}

static void fill(Ledger *ledger) {
    ledger->head = random_below(&dice, 1000);
    ledger->middle = random_below(&dice, 1000);
    ledger->first.count = random_below(&dice, MOST_ITEMS + 1);
    ledger->last.count = random_below(&dice, MOST_ITEMS + 1);
    for (size_t i = 0; i < MOST_ITEMS; i++) {
        ledger->first.items[i] = ledger->head + (int64_t)i;
        ledger->last.items[i] = ledger->middle - (int64_t)i;
    }
}

/* Begins it with one argument or none, ends it, or leaves it be. */
static void change_noting(World *world, Member *member) {
    uint32_t choice = random_below(&dice, 9);
    if (choice < 5) {
        member->noting = (Invocation){.began = engine->tick(world),
                                      .amount = choice == 1,
                                      .part = choice == 2,
                                      .point.z = choice == 3,
                                      .text = {choice == 4 ? 'x' : '\0'}};
        assert_null(engine->invoke(world, member->entity, "note", &member->noting));
        member->is_noting = true;
    } else if (choice < 7) {
        engine->cancel(world, member->entity, "note");
        member->is_noting = false;
    }
}

static ActionResult run_scribble(const ActionCall *call) {
    Member *self = member_of(call->user);
    for (uint32_t left = random_below(&dice, 3); left > 0; left--) {
        fill(&self->ledger);
        self->has_ledger = true;
        *(Ledger *)engine->add(call->world, call->user, &ledger_state) = self->ledger;
    }
    change_noting(call->world, self);
    for (int i = 0; i < 4; i++) {
        size_t other = random_below(&dice, CROWD);
        assert_member(call->world, &as_it_is[other] == self ? self : &as_it_stood[other]);
    }
    assert_member(call->world, self);
    scribbles++;
    return ACTION_GOES_ON;
}

static ActionResult run_note(const ActionCall *call) {
    assert_noting(call->invocation, member_of(call->user));
    notes++;
    return ACTION_GOES_ON;
}

static void init(World *world, const Engine *services) {
    services->declare_state(world, &ledger_state);
    services->declare_action(world, &(Action){"scribble", PHASE_ACT, .run = run_scribble});
    services->declare_action(world, &(Action){"note", PHASE_RULES, .run = run_note});
}

static void frame(World *world, Phase phase) {
    (void)world;
    (void)phase;
}

static void shut_down(World *world) {
    (void)world;
}

static World *create_world(Content *content) {
    static const Module module = {
        .version = SDK_VERSION, .init = init, .frame = frame, .shutdown = shut_down};
    WorldDef def = {.content = content, .module = &module, .max_entities = (size_t)4 * CROWD};
    return world_create(&def, &(Error){{0}});
}

static void enlist(World *world, Member *member) {
    *member = (Member){.entity = engine->create(world, NOBODY)};
    assert_null(engine->invoke(world, member->entity, "scribble", NULL));
}

static void replace_some(World *world) {
    for (int i = 0; i < CROWD / 10; i++) {
        Member *member = &as_it_is[random_below(&dice, CROWD)];
        Entity old = member->entity;
        engine->destroy(world, old);
        engine->reap(world);
        enlist(world, member);
        assert_member(world, &(Member){.entity = old});
    }
}

static void others_read_what_stood_and_each_reads_its_own(void **state) {
    World *world = create_world(*state);
    dice = random_stream(5, 0);
    for (size_t i = 0; i < CROWD; i++) {
        enlist(world, &as_it_is[i]);
    }
    for (int round = 0; round < ROUNDS; round++) {
        memcpy(as_it_stood, as_it_is, sizeof as_it_is);
        scribbles = notes = 0;
        world_tick(world);
        for (size_t i = 0; i < CROWD; i++) {
            assert_member(world, &as_it_is[i]);
            notes -= as_it_is[i].is_noting;
        }
        assert_true(scribbles == CROWD && notes == 0);
        replace_some(world);
        if (round % 3 == 0) {
            world_shuffle(world, &dice);
        }
    }
    world_destroy(world);
}

static void players_are_found_as_they_come_and_go(void **state) {
    World *world = create_world(*state);
    Entity entities[CROWD] = {{0}};
    dice = random_stream(6, 0);
    for (int step = 0; step < 2000; step++) {
        uint32_t changed = random_below(&dice, CROWD);
        if (entity_is_nobody(entities[changed])) {
            entities[changed] = engine->create(world, NOBODY);
            Player *player = engine->add(world, entities[changed], engine->player_state);
            player->number = (int64_t)changed * 64;
        } else {
            engine->remove(world, entities[changed], engine->player_state);
            engine->reap(world);
            engine->destroy(world, entities[changed]);
            entities[changed] = NOBODY;
        }
        uint32_t other = random_below(&dice, CROWD);
        assert_true(entity_equal(world_player(world, (int64_t)other * 64), entities[other]));
        assert_true(entity_equal(world_player(world, (int64_t)changed * 64), entities[changed]));
    }
    world_destroy(world);
}

static ARRAY(Input) queued;

static void compare_inputs(void *context, const Input *inputs, size_t count) {
    (void)context;
    assert_int_equal(count, queued.count);
    for (size_t i = 0; i < count; i++) {
        const Input *truth = &queued.items[i];
        assert_true(inputs[i].kind == truth->kind && inputs[i].held == truth->held);
        assert_true(inputs[i].controls.turn.x == truth->controls.turn.x);
    }
}

/* Going away lets go of the controls, so what is left depends on the order. */
static void controls_keep_their_place_among_other_inputs(void **state) {
    World *world = create_world(*state);
    Entity self = engine->create(world, NOBODY);
    const Controls *controls = engine->add(world, self, engine->controls_state);
    *(Player *)engine->add(world, self, engine->player_state) = (Player){1, .avatar = self};
    static const InputKind kinds[] = {INPUT_CONTROLS, INPUT_AWAY, INPUT_RETURN};
    double turn = 0;
    bool away = false;
    dice = random_stream(7, 0);
    for (int tick = 0; tick < 400; tick++) {
        queued.count = 0;
        for (uint32_t left = random_below(&dice, 7); left > 0; left--) {
            Input input = {.kind = kinds[random_below(&dice, 3)], .player.number = 1};
            if (input.kind == INPUT_CONTROLS) {
                input.held = 1 + random_below(&dice, 100);
                turn = input.controls.turn.x = input.held / 100.0;
            } else if (away != (input.kind == INPUT_AWAY)) {
                away = !away;
                turn = 0;
            }
            world_input(world, &input);
            ARRAY_PUSH(queued, input);
        }
        world_watch(world, (WorldWatcher){.tick_begins = tick % 2 ? compare_inputs : NULL});
        world_tick(world);
        assert_true(controls->turn.x == turn);
    }
    free(queued.items);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(others_read_what_stood_and_each_reads_its_own),
        cmocka_unit_test(players_are_found_as_they_come_and_go),
        cmocka_unit_test(controls_keep_their_place_among_other_inputs),
    };
    return cmocka_run_group_tests(tests, toy_open, toy_close);
}
