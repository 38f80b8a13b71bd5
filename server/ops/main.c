#include "common/memory.h"
#include "common/text.h"
#include "server/admin/restore.h"
#include "server/offline/commands.h"
#include "server/ops/health.h"
#include "server/ops/serve.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"simulate", simulate_command}, {"tournament", tournament_command}, {"replay", replay_command},
    {"history", history_command},   {"check-save", check_save_command}, {"health", health_command},
    {"restore", restore_command},
};

int main(int argc, char **argv) {
    for (size_t i = 0; argc > 1 && i < COUNT_OF(commands); i++) {
        if (text_equal(argv[1], commands[i].name)) {
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    return serve_command(argc, argv);
}
