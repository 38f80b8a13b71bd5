/* driftyard-bench-editing: what the shipyard's editor costs on a ship of 500 parts. */
#include <stdio.h>
#include <time.h>

#include "client/shipyard/hand.h"
#include "client/shipyard/selection.h"
#include "common/content/blueprint_file.h"
#include "common/log.h"
#include "common/random.h"

enum { ROUNDS = 100, SIDE = 7, SPARE_PARTS = 2 };

typedef struct {
    const Content *content;
    Yard yard;
    Random random;
} Bench;

typedef struct {
    const char *name;
    void (*prepare)(Bench *bench); /* not timed */
    void (*run)(Bench *bench);
} Task;

/* Packed solid, so that each part has as many neighbours as it can. */
static Blueprint solid_block(const Content *content) {
    Blueprint ship = blueprint_empty();
    blueprint_add(&ship,
                  part_placed(content_part(content, "cockpit-small"), BASIS_UPRIGHT, VEC3_ZERO));
    for (int i = 0; ship.parts.count < MAX_PARTS - SPARE_PARTS; i++) {
        div_t layer = div(i, SIDE * SIDE);
        div_t row = div(layer.rem, SIDE);
        Vec3 at = {row.rem - (SIDE - 1) / 2.0, row.quot - (SIDE - 1) / 2.0, layer.quot + 0.5};
        blueprint_add(&ship, part_placed(content_part(content, "cube-small"), BASIS_UPRIGHT, at));
    }
    return ship;
}

static Ray ray_from_above(Bench *bench) {
    double x = random_between(&bench->random, -3, 3);
    return (Ray){{x, 30, random_between(&bench->random, 0, 10)}, {0, -1, 0}};
}

static void point(Bench *bench) {
    pick_part(&bench->yard.fit, ray_from_above(bench));
}

static void aim(Bench *bench) {
    hand_aim(&bench->yard, ray_from_above(bench), false);
}

static void take(Bench *bench) {
    yard_take(&bench->yard, content_part(bench->content, "cluster-small"));
    aim(bench);
}

static void place(Bench *bench) {
    hand_put_down(&bench->yard, NULL);
}

static void select_one(Bench *bench) {
    selection_clear(&bench->yard);
    bench->yard.selected[1 + random_below(&bench->random, MAX_PARTS - SPARE_PARTS - 1)] = true;
}

static void select_all(Bench *bench) {
    selection_take_all(&bench->yard);
}

static void erase(Bench *bench) {
    selection_delete(&bench->yard);
}

static void erase_one(Bench *bench) {
    select_one(bench);
    erase(bench);
}

static void undo(Bench *bench) {
    yard_undo(&bench->yard);
}

static void nudge(Bench *bench) {
    selection_nudge(&bench->yard, vec3_of(0, GRID_STEP, 0));
}

static void paint(Bench *bench) {
    selection_paint(&bench->yard, &VEC3_UP, false);
}

static void load(Bench *bench) {
    Error error;
    design_release(blueprint_build(bench->content, &bench->yard.ship, &error));
}

/* The first is the yardstick. */
static const Task tasks[] = {
    {"write and load the ship", select_one, load}, {"point at a part", select_one, point},
    {"aim a part and its twin", take, aim},        {"place them", take, place},
    {"delete a pair", select_one, erase},          {"undo that", erase_one, undo},
    {"paint every part", select_all, paint},       {"nudge every part", select_all, nudge},
};

static double measure(Bench *bench, const Task *task, double *worst) {
    double total = 0;
    for (int i = 0; i < ROUNDS; i++) {
        task->prepare(bench);
        clock_t start = clock();
        task->run(bench);
        double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        total += milliseconds;
        *worst = fmax(*worst, milliseconds);
        hand_drop(&bench->yard);
        yard_undo(&bench->yard);
    }
    return total / ROUNDS;
}

int main(int argc, char **argv) {
    const Command command = {.program = "driftyard-bench-editing",
                             .usage = "",
                             .summary = "Times the shipyard's editor on a solid block of 500 "
                                        "parts, in ms of processor time."};
    command_parse(&command, argc, argv);
    Error error;
    Content *content = content_load(NULL, &error);
    if (!content) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    Bench bench = {.content = content, .random = random_stream(1, 0)};
    yard_open(&bench.yard, solid_block(content));
    take(&bench);
    hand_drop(&bench.yard);
    printf("%-26s %8s %8s %12s\n", "", "mean", "worst", "of a load");
    double yardstick = 0;
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        double worst = 0;
        double mean = measure(&bench, &tasks[i], &worst);
        yardstick = i == 0 ? mean : yardstick;
        printf("%-26s %8.2f %8.2f %11.1f%%\n", tasks[i].name, mean, worst, 100 * mean / yardstick);
    }
    yard_free(&bench.yard);
    content_release(content);
    return EXIT_SUCCESS;
}
