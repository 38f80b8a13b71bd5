/* A client may run a game and a replay at once, each on a thread of its own. */
#include "testing.h"

#include "bench.h"
#include "common/platform.h"

enum { CUBES = 6, TICKS = 200 };

typedef struct {
    Bench bench;
    Body cubes[CUBES];
} Crush;

/* They start inside one another, so every step has contacts to solve. */
static Crush crush_of(const Bench *bench) {
    Crush crush = {.bench = {bench->content, physics_create()}};
    for (int i = 0; i < CUBES; i++) {
        crush.cubes[i] = bench_body(bench, "cube", vec3_of(0.3 * i, 0.1 * (i % 3), 0.2 * (i % 2)));
    }
    return crush;
}

static void run_crush(void *context) {
    Crush *crush = context;
    const Crush start = *crush;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < CUBES; i++) {
            crush->cubes[i].pose.position = start.cubes[i].pose.position;
        }
        bench_run(&crush->bench, crush->cubes, CUBES, 1);
    }
    physics_destroy(crush->bench.physics);
}

static void two_threads_step_as_one_does_alone(void **state) {
    Crush alone = crush_of(*state);
    Crush together[] = {crush_of(*state), crush_of(*state)};
    run_crush(&alone);
    Thread *thread = thread_start(run_crush, &together[0]);
    run_crush(&together[1]);
    thread_join(thread);
    assert_false(vec3_is_zero(alone.cubes[0].velocity));
    for (int i = 0; i < 2 * CUBES; i++) {
        assert_vec3_near(together[i % 2].cubes[i / 2].velocity, alone.cubes[i / 2].velocity, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_threads_step_as_one_does_alone)};
    return cmocka_run_group_tests(tests, bench_open, bench_close);
}
