/* Opening a save whose rows pass their checksums and are wrong all the same. Each step of an input
 * replaces one row of a sound universe, or with no body drops it.
 *
 * What opens is played by the engine alone, which must stand anything: with the game's
 * declarations, and none of its code. The game trusts its states, so it gets only what passes the
 * trial. */
#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/text.h"
#include "script.h"
#include "server/store/migrations.h"
#include "server/store/trial.h"
#include "server/world/modules.h"
#include "server/world/store.h"
#include "universe.h"

enum { MOST_STEPS = 8, TICKS = 2 };

static World *real, *hollow;
static Rows sound;
static ARRAY(size_t) firsts; /* where the rows of each kind begin; then their count */
static pid_t fuzzer;

/* A trial's copy may crash. That is no finding, and its report would take seconds. */
static void end_if_a_copy(void) {
    if (fuzzer && getpid() != fuzzer) {
        _exit(EXIT_FAILURE);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void __asan_on_error(void);
void __ubsan_on_report(void);

void __asan_on_error(void) {
    end_if_a_copy();
}

void __ubsan_on_report(void) {
    end_if_a_copy();
}
/* NOLINTEND(bugprone-reserved-identifier) */

static ActionResult go_on(const ActionCall *call) {
    (void)call;
    return ACTION_GOES_ON;
}

static void declare_hollow(World *world, const Engine *engine) {
    size_t count = 0;
    Store *const *stores = world_stores(real, &count);
    for (size_t i = 0; i < count; i++) {
        State state = stores[i]->state;
        state.fit = NULL;
        if (module_declaring(real, DECLARED_STATE, state.name)) {
            engine->declare_state(world, &state);
        }
    }
    const Action *const *actions = world_actions(real, &count);
    for (size_t i = 0; i < count; i++) {
        Action action = *actions[i];
        action.refuse = NULL;
        action.run = go_on;
        engine->declare_action(world, &action);
    }
    const Behaviour *const *behaviours = world_behaviours(real, &count);
    for (size_t i = 0; i < count; i++) {
        engine->declare_behaviour(world, &(Behaviour){.name = behaviours[i]->name});
    }
}

static void rest(World *world, Phase phase) {
    (void)world;
    (void)phase;
}

static void shut_down(World *world) {
    (void)world;
}

static bool keep_row(void *context, const char *kind, int64_t place, Bytes body) {
    (void)context;
    if (!sound.count || !text_equal(sound.items[sound.count - 1].kind, kind)) {
        ARRAY_PUSH(firsts, sound.count);
    }
    Row row = {.place = place, .body = {memory_copy(body.data, body.size), body.size}};
    snprintf(row.kind, sizeof row.kind, "%s", kind);
    ARRAY_PUSH(sound, row);
    return true;
}

static bool drop_nothing(void *context, const char *kind, int64_t first, int64_t last) {
    (void)context;
    (void)kind;
    return first <= last;
}

void target_set_up(void) {
    static const Module module = {SDK_VERSION, declare_hollow, rest, .shutdown = shut_down};
    fuzzer = getpid();
    real = universe_begin();
    hollow = universe_world(&module);
    Image *image = image_create(real);
    image_capture(image);
    bool is_written = image_write(image, &(RowSink){keep_row, drop_nothing, NULL});
    assert(is_written);
    image_destroy(image);
    ARRAY_PUSH(firsts, sound.count);
}

/* A step's kind is the kind of row, and its argument which of those, from the last. */
static size_t row_meant(Step step) {
    size_t kind = step.kind % (firsts.count - 1);
    size_t end = firsts.items[kind + 1];
    return end - 1 - step.argument % (end - firsts.items[kind]);
}

static SaveContents spoil(Bytes input) {
    Row *rows = memory_copy(sound.items, sound.count * sizeof *rows);
    Step step;
    for (int i = 0; i < MOST_STEPS && script_next(&input, &step); i++) {
        rows[row_meant(step)].body = step.body;
    }
    SaveContents contents = {.summary.format = 1};
    for (Row *row = rows; row < rows + sound.count; row++) {
        if (row->body.size) {
            row->body.data = memory_copy(row->body.data, row->body.size);
            ARRAY_PUSH(contents.rows, *row);
        }
    }
    free(rows);
    return contents;
}

static bool open_save(SaveContents *contents) {
    static const Migration steps[] = {{2, "level", "filled", NULL},
                                      {2, "doing", "actions.part", "part"}};
    if (!save_migrate(contents, &(SaveFormat){2, steps, COUNT_OF(steps)})) {
        return false;
    }
    Error error = {""};
    world_empty(hollow);
    bool is_open = image_restore(hollow, &contents->rows, &error) == RESTORE_DONE;
    assert(is_open ||
           (error.message[0] && text_is_printable(error.message, strlen(error.message))));
    return is_open;
}

/* As a server does, which then commits: so what it writes must load. */
static bool resume_game(Rows *rows) {
    Error error;
    world_empty(real);
    if (image_restore(real, rows, &error) != RESTORE_DONE || !save_survives_trial(real, &error)) {
        return false;
    }
    world_dismiss_players(real);
    world_tick(real);
    universe_reload(real);
    return true;
}

void target_run(Bytes input) {
    SaveContents contents = spoil(input);
    bool is_open = open_save(&contents);
    bool has_resumed = is_open && resume_game(&contents.rows);
    save_contents_free(&contents);
    assert(has_resumed || input.size);
    for (int i = 0; is_open && i < TICKS; i++) {
        world_tick(hollow);
    }
    if (is_open) {
        universe_reload(hollow);
    }
}

/* The engine has few kinds of row, and gets half the turns for them. */
static Step any_row(Random *random) {
    bool wants_engines = random_below(random, 2);
    while (true) {
        Step step = {(uint8_t)random_bits(random), (uint8_t)random_bits(random), {0}};
        const Row *row = &sound.items[row_meant(step)];
        if (!wants_engines || !module_declaring(real, DECLARED_STATE, row->kind)) {
            return (Step){step.kind, step.argument, row->body};
        }
    }
}

static void add_spoilt_row(Writer *input, Random *random) {
    Step step = any_row(random);
    Writer body = {0};
    write_raw(&body, step.body.data, step.body.size);
    mutate_message(&body, random);
    step.body = bytes_of(&body);
    script_add(input, step);
    free(body.items);
}

/* Sound rows all reach the same code, so the corpus would keep only one of them as a seed. */
void target_mutate(Writer *input, Random *random) {
    uint32_t choice = random_below(random, 4);
    input->count = choice < 2 ? 0 : input->count;
    (choice < 3 ? add_spoilt_row : script_mutate)(input, random);
}

void target_make_seeds(void) {
    Random random = random_stream(1, 0);
    Writer seed = {0};
    script_add(&seed, any_row(&random));
    fuzz_save_seed(&seed);
}
