/* driftyard-tool import, in a build for a server, which is spared the libraries that it needs. */
#include <stdlib.h>

#include "assets/pipeline/commands.h"
#include "common/log.h"

int import_command(int argc, char **argv) {
    (void)argc;
    (void)argv;
    log_error("this build cannot import models, for want of Assimp and stb; ./run build adds them");
    return EXIT_FAILURE;
}
