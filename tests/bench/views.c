/* What it costs to work out what each of many players is sent, and how well they see the fight. */
#include <stdio.h>

#include "common/log.h"
#include "common/options.h"
#include "tests/bench/commands.h"
#include "tests/bench/throng.h"

enum { WITNESSES = 16, JOINS_A_TICK = 16, SETTLING_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    double ticks, mirror_seconds, view_seconds, worst_seconds;
} Costs;

static void run(Throng *throng, int ticks, Costs *costs) {
    for (int i = 0; i < ticks; i++) {
        throng_tick(throng);
        costs->ticks++;
        costs->mirror_seconds += throng->mirror_seconds;
        costs->view_seconds += throng->view_seconds;
        costs->worst_seconds =
            fmax(costs->worst_seconds, throng->mirror_seconds + throng->view_seconds);
    }
}

/* Returns the longest that a tick's publishing took. */
static double gather(Throng *throng, int players) {
    Costs costs = {0};
    for (int i = 0; i < players; i++) {
        throng_join(throng, i % ((players / WITNESSES) | 1) == 0);
        run(throng, i % JOINS_A_TICK == 0, &costs);
    }
    run(throng, SETTLING_TICKS, &costs);
    throng->accuracy = (Accuracy){0};
    for (int i = 0; i < players; i++) {
        Member *member = throng->members.items[i];
        member->snapshots = member->snapshot_bytes = 0;
        member->reliable_messages = member->reliable_bytes = 0;
    }
    return costs.worst_seconds;
}

static void print_costs(const Throng *throng, const Costs *costs, double worst_joining) {
    Member sum = {0};
    size_t mistakes = 0;
    for (size_t i = 0; i < throng->members.count; i++) {
        const Member *member = throng->members.items[i];
        sum.snapshots += member->snapshots;
        sum.snapshot_bytes += member->snapshot_bytes;
        sum.reliable_messages += member->reliable_messages;
        sum.reliable_bytes += member->reliable_bytes;
        mistakes += member->witness ? member->witness->mistakes : 0;
    }
    double snapshots = (double)sum.snapshots;
    double kbit = 8e-3 / (costs->ticks * TICK_SECONDS * (double)throng->members.count);
    printf("Publishing   %.2f ms a tick: %.2f shared, and %.1f us a snapshot\n",
           1e3 * (costs->mirror_seconds + costs->view_seconds) / costs->ticks,
           1e3 * costs->mirror_seconds / costs->ticks, 1e6 * costs->view_seconds / snapshots);
    printf("Worst tick   %.2f ms, and %.2f while joining\n", 1e3 * costs->worst_seconds,
           1e3 * worst_joining);
    printf("Each gets    %.0f kbit/s in snapshots, and %.0f in %.2f reliable messages a snapshot\n",
           kbit * (double)sum.snapshot_bytes, kbit * (double)sum.reliable_bytes,
           (double)sum.reliable_messages / snapshots);
    printf("Decoded      with %zu mistakes\n", mistakes);
}

static void print_accuracy(const Accuracy *accuracy) {
    double sightings = fmax((double)accuracy->sightings, 1);
    printf("Near ships   %.2f%% unknown, %.2f%% not in the last snapshot, of %zu; "
           "off by %.1f mm, at worst %.0f\n",
           100 * (double)accuracy->missing / sightings, 100 * (double)accuracy->stale / sightings,
           accuracy->sightings, 1e3 * accuracy->error_sum / sightings, 1e3 * accuracy->worst_error);
    printf("Near effects %zu missed of %zu\n", accuracy->effects_missed, accuracy->effects);
}

int views_command(int argc, char **argv) {
    int players = 1024;
    int seconds = 10;
    int kbit = 0;
    uint64_t seed = 1;
    const Option options[] = {
        {"--players", "N", "(default: 1024)", .integer = &players, .min = 1, .max = 4000},
        {"--seconds", "S", "of the fight (default: 10)", .integer = &seconds, .min = 1, .max = 600},
        {"--kbit", "K", "that each may be sent a second (default: 288)", .integer = &kbit, .min = 1,
         .max = 1000},
        {"--seed", "N", "(default: 1)", .unsigned_integer = &seed},
    };
    command_parse(&(Command){.program = "driftyard-bench views",
                             .usage = "[OPTIONS]",
                             .summary = "Publishes a fight in the arena to many players, with no "
                                        "sockets.\nNear is within 500 m for a ship, and 200 m for "
                                        "an effect.",
                             .options = options,
                             .option_count = COUNT_OF(options)},
                  argc, argv);
    Error error;
    Throng *throng = throng_create(players, seed, &error);
    if (!throng) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    throng->bytes_per_second = kbit ? kbit * 125 : throng->bytes_per_second;
    double worst_joining = gather(throng, players);
    Costs costs = {0};
    run(throng, seconds * TICKS_PER_SECOND, &costs);
    print_costs(throng, &costs, worst_joining);
    print_accuracy(&throng->accuracy);
    throng_destroy(throng);
    return EXIT_SUCCESS;
}
