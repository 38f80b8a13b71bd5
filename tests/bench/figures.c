/* driftyard-bench figures: what the shipyard's figures cost on the largest ships. */
#include <stdio.h>

#include "common/content/advice.h"
#include "common/content/blueprint.h"
#include "common/content/content.h"
#include "common/content/warnings.h"
#include "common/log.h"
#include "common/random.h"
#include "tests/bench/commands.h"
#include "tests/bench/measuring.h"

static const double FRAME_MILLISECONDS = 16;

typedef enum { LAYOUT_EVEN, LAYOUT_CROOKED, LAYOUT_ONE_END, LAYOUT_ONE_WAY, LAYOUTS } Layout;

static const char *const LAYOUT_NAMES[LAYOUTS] = {"all round", "at any angle", "all at one end",
                                                  "none pushing up"};

/* The worst of each, in milliseconds. */
typedef struct {
    double edit, hover, step;
    int steps;
} Costs;

static double cpu_milliseconds(void) {
    return 1000 * processor_seconds();
}

static Mat3 jet_basis(Random *random, Layout layout) {
    if (layout == LAYOUT_CROOKED) {
        return mat3_from_quat(random_orientation(random));
    }
    Way way = (Way)random_below(random, WAY_PITCH_UP);
    way = layout == LAYOUT_ONE_WAY && way == WAY_UP ? WAY_FORWARD : way;
    return mat3_from_quat(quat_between(way_vector(WAY_LEFT), way_vector(way)));
}

/* The figures do not ask whether parts fit, so these are simply strewn through a box. */
static Blueprint strew(const Content *content, Random *random, Layout layout, size_t jets) {
    Blueprint ship = blueprint_empty();
    for (size_t i = 0; i < MAX_PARTS; i++) {
        bool is_jet = i < jets;
        Vec3 at = {random_between(random, -12, 12), 0, 0};
        at.y = random_between(random, -6, 6);
        at.z = random_between(random, is_jet && layout == LAYOUT_ONE_END ? 27 : -30, 30);
        Mat3 basis = is_jet ? jet_basis(random, layout) : mat3_from_quat(QUAT_IDENTITY);
        const Part *part = content_part(content, is_jet ? "yaw-jet" : "cargo-pod");
        blueprint_add(&ship, part_placed(part, basis, at));
    }
    return ship;
}

static void measure(const Blueprint *ship, Costs *costs) {
    double start = cpu_milliseconds();
    Figures figures = figures_of(ship->parts.items, ship->parts.count, HOLDS_FULL);
    Warnings warnings;
    warnings_find(&figures, &warnings);
    costs->edit = fmax(costs->edit, cpu_milliseconds() - start);
    for (Way way = 0; way < WAYS; way++) {
        double throttles[MAX_THRUSTERS];
        start = cpu_milliseconds();
        figures_throttles(&figures, way, throttles);
        costs->hover = fmax(costs->hover, cpu_milliseconds() - start);
    }
    AdviceSearch *search = advice_search_create(&figures);
    bool is_over = false;
    for (int steps = 1; !is_over; steps++) {
        Advice advice;
        start = cpu_milliseconds();
        is_over = advice_search_step(search, &advice);
        costs->step = fmax(costs->step, cpu_milliseconds() - start);
        costs->steps = steps > costs->steps ? steps : costs->steps;
    }
    advice_search_destroy(search);
    figures_free(&figures);
}

int figures_command(int argc, char **argv) {
    int ships = 20;
    const Option options[] = {
        {"--ships", "N", "of each layout (20)", .integer = &ships, .min = 2, .max = 10000}};
    const Command command = {.program = "driftyard-bench figures",
                             .usage = "[--ships N]",
                             .summary = "Times the shipyard's figures at the limits of parts and "
                                        "thrusters: the worst of N ships, in ms of processor time.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    Error error;
    Content *content = content_load(NULL, &error);
    if (!content) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    printf("%-18s %8s %10s %8s %12s %6s\n", "thrusters", "edit", "of a frame", "hover",
           "advice step", "steps");
    for (Layout layout = 0; layout < LAYOUTS; layout++) {
        Costs costs = {0};
        for (int i = 0; i < ships; i++) {
            /* Every other ship has room for one more thruster, and so gets advice. */
            Random random = random_stream((uint64_t)i, layout);
            Blueprint ship = strew(content, &random, layout, MAX_THRUSTERS - (size_t)i % 2);
            measure(&ship, &costs);
            blueprint_free(&ship);
        }
        printf("%-18s %8.2f %9.0f%% %8.2f %12.2f %6d\n", LAYOUT_NAMES[layout], costs.edit,
               100 * costs.edit / FRAME_MILLISECONDS, costs.hover, costs.step, costs.steps);
    }
    content_release(content);
    return EXIT_SUCCESS;
}
