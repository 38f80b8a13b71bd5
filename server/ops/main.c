#include "common/text.h"
#include "server/admin/restore.h"
#include "server/offline/commands.h"
#include "server/ops/health.h"
#include "server/ops/serve.h"

int main(int argc, char **argv) {
    if (argc > 1 && text_equal(argv[1], "simulate")) {
        return simulate_command(argc - 1, argv + 1);
    }
    if (argc > 1 && text_equal(argv[1], "tournament")) {
        return tournament_command(argc - 1, argv + 1);
    }
    if (argc > 1 && text_equal(argv[1], "replay")) {
        return replay_command(argc - 1, argv + 1);
    }
    if (argc > 1 && text_equal(argv[1], "history")) {
        return history_command(argc - 1, argv + 1);
    }
    if (argc > 1 && text_equal(argv[1], "check-save")) {
        return check_save_command(argc - 1, argv + 1);
    }
    if (argc > 1 && text_equal(argv[1], "health")) {
        return health_command(argc - 1, argv + 1);
    }
    if (argc > 1 && text_equal(argv[1], "restore")) {
        return restore_command(argc - 1, argv + 1);
    }
    return serve_command(argc, argv);
}
