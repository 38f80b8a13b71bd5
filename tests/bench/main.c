#include "common/memory.h"
#include "common/options.h"
#include "common/text.h"
#include "tests/bench/commands.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"snapshots", snapshots_command}, {"feel", feel_command},
    {"figures", figures_command},     {"saves", saves_command},
    {"steps", steps_command},         {"recording", recording_command},
    {"reloading", reloading_command}, {"physics", physics_command},
    {"views", views_command},
};

int main(int argc, char **argv) {
    for (size_t i = 0; argc > 1 && i < COUNT_OF(commands); i++) {
        if (text_equal(argv[1], commands[i].name)) {
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    Command command = {.program = "driftyard-bench",
                       .usage = "COMMAND [OPTIONS]",
                       .summary =
                           "Measures Driftyard. Each command has its own --help.\n\n"
                           "  snapshots TRACE.csv   the size and accuracy of snapshots\n"
                           "  physics               physics beside Bullet, and the whole tick\n"
                           "  views                 publishing one fight to many players\n"
                           "  feel                  what is drawn, against the server's truth\n"
                           "  saves NEW_FILE        what saving a universe costs the tick\n"
                           "  recording NEW_FILE    what recording costs the tick, and seeking\n"
                           "  reloading MOD         what reloading the packs costs the tick\n"
                           "  figures               the time that the shipyard's figures take\n"
                           "  steps                 the longest ticks of a live universe"};
    command_parse(&command, argc, argv);
    command_refuse(&command, "give a command");
}
