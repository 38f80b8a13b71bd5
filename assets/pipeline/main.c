#include <stdio.h>

#include "assets/pipeline/commands.h"
#include "common/log.h"
#include "common/memory.h"
#include "common/options.h"
#include "common/text.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
} COMMANDS[] = {
    {"ship", ship_command},
    {"check", check_command},
    {"items", items_command},
    {"import", import_command},
};

/* A report that was cut short, as on a full disk, is a failure. */
static int finish_output(int status) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_error("cannot write to standard output");
        return EXIT_FAILURE;
    }
    return status;
}

int main(int argc, char **argv) {
    const Command tool = {
        .program = "driftyard-tool",
        .usage = "COMMAND [ARGUMENTS]",
        .summary =
            "Inspects, checks and imports Driftyard content. Each command has its own --help.\n\n"
            "Commands:\n"
            "  ship ID_OR_FILE            show a ship's mass, inertia and thrust\n"
            "  check PACK                 check every file of a content pack\n"
            "  items [FOLDER[/ID]]        show which pack each item comes from\n"
            "  import MODEL --out PACK    turn a glTF or GLB model into a part",
    };
    if (argc < 2 || argv[1][0] == '-') {
        command_parse(&tool, argc, argv);
        command_refuse(&tool, "give a command: ship, check, items or import");
    }
    Suggestion suggestion = {.wrong = argv[1]};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_equal(argv[1], COMMANDS[i].name)) {
            return finish_output(COMMANDS[i].run(argc - 1, argv + 1));
        }
        suggestion_offer(&suggestion, COMMANDS[i].name);
    }
    command_refuse(&tool, "unknown command '%s'%s", argv[1], suggestion.hint);
}
