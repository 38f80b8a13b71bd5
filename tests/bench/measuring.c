#include "tests/bench/measuring.h"

#include <stdio.h>
#include <time.h>

#include "common/platform_files.h"

static int compare_samples(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

double samples_at(Samples *samples, double share) {
    ARRAY_SORT(*samples, compare_samples);
    size_t index = (size_t)(share * (double)samples->count);
    return samples->items[index < samples->count ? index : samples->count - 1];
}

double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

void join_player(World *world, int number, bool watching) {
    Input join = {.kind = INPUT_JOIN,
                  .player = {.number = number, .name = "Pilot", .watching = watching}};
    snprintf(join.player.key, sizeof join.player.key, "%064x", (unsigned)number);
    world_input(world, &join);
}

const char *new_file_operand(const Command *command) {
    const Words *files = command->operands;
    if (files->count != 1 || !platform_is_absent(files->items[0])) {
        command_refuse(command, "name one file that does not exist yet");
    }
    return files->items[0];
}
