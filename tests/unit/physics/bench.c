#include "bench.h"

#include <string.h>

#include "common/memory.h"
#include "testing.h"

int bench_open(void **state) {
    static Bench bench;
    bench.content = testing_content("data/shapes-pack");
    if (!bench.content) {
        return -1;
    }
    bench.physics = physics_create();
    *state = &bench;
    return 0;
}

int bench_close(void **state) {
    Bench *bench = *state;
    physics_destroy(bench->physics);
    content_release(bench->content);
    return 0;
}

Body bench_body(const Bench *bench, const char *design, Vec3 position) {
    static uint64_t tags;
    Body body = {.tag = ++tags,
                 .design = content_design(bench->content, design, NULL),
                 .pose = {position, QUAT_IDENTITY}};
    assert_non_null(body.design);
    return body;
}

void bench_list(const Bench *bench, const Body *bodies, size_t count) {
    physics_clear(bench->physics);
    for (size_t i = 0; i < count; i++) {
        physics_add(bench->physics, &bodies[i]);
    }
}

void bench_run(const Bench *bench, Body *bodies, size_t count, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        bench_list(bench, bodies, count);
        physics_step(bench->physics, TICK_SECONDS);
        memcpy(bodies, physics_bodies(bench->physics, &count), count * sizeof *bodies);
    }
}
