/* driftyard-tool check: loads a pack as the game would, and says what is wrong with it. */
#include <stdio.h>

#include "assets/pipeline/commands.h"
#include "common/content/part_mesh.h"
#include "common/log.h"
#include "common/memory.h"
#include "common/packs_survey.h"
#include "common/platform.h"
#include "common/presentation/check.h"
#include "common/text.h"
#include "server/world/modules.h"

/* Entities and scenarios mean what the game module declares, so a real world tries them. */
static bool check_game(Content *content, const ModuleChoice *modules, Error *error) {
    WorldDef def = world_default_def(content, 1, -1);
    def.modules = *modules;
    World *world = world_create(&def, error);
    bool ok = world && world_check_content(world, error);
    if (ok) {
        world_input(world, &(Input){.kind = INPUT_JOIN, .player.number = 1});
    }
    size_t count = 0;
    const ContentItem *scenarios = content_items(content, "scenarios", &count);
    for (size_t i = 0; ok && i < count; i++) {
        ok = !world_can_use(world, "scenarios", scenarios[i].id) ||
             (world_load_level(world, scenarios[i].id, error) && world_tick_strictly(world, error));
    }
    world_destroy(world);
    return ok;
}

/* The game does without a mesh, so this is no failure. */
static void warn_of_meshes(const Content *content) {
    size_t count = 0;
    const ContentItem *files = content_items(content, "parts", &count);
    for (size_t i = 0; i < count; i++) {
        const Part *part = content_part(content, files[i].id);
        PartMesh mesh = {0};
        Error error;
        if (part->mesh.id[0] && !part_mesh_load(content, &part->mesh, &mesh, &error)) {
            log_warning("%s: %s, so the part is drawn as its shapes; import it again",
                        files[i].root->file, error.message);
        }
        part_mesh_free(&mesh);
    }
}

static void print_summary(const Content *content, const char *pack) {
    static const char *const folders[] = {"materials",  "parts",    "ships",
                                          "structures", "entities", "scenarios"};
    char name[PATH_SIZE];
    text_copy_printable(name, sizeof name, pack);
    printf("%s: ok. With the base pack:", name);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        size_t count = 0;
        content_items(content, folders[i], &count);
        printf(" %zu %s%s", count, folders[i], i + 1 < COUNT_OF(folders) ? "," : ".\n");
    }
}

int check_command(int argc, char **argv) {
    Words packs = {0};
    Words operands = {0};
    ModuleChoice modules = {0};
    const Option options[] = {
        {"--mod", "PATH", "a pack that PACK builds on (may be repeated)", .words = &packs},
        MODULE_OPTIONS(modules),
    };
    const Command command = {
        .program = "driftyard-tool check",
        .usage = "PACK [--mod PATH] [--module PATH]",
        .summary = "Checks a content pack, a folder or a zip, laid over the base pack.",
        .options = options,
        .option_count = COUNT_OF(options),
        .operands = &operands,
    };
    command_parse(&command, argc, argv);
    if (operands.count != 1) {
        command_refuse(&command, "give one pack: a folder or a zip");
    }
    if (packs.count == MAX_WORDS) {
        command_refuse(&command, "too many packs");
    }
    packs.items[packs.count++] = operands.items[0];

    Error error;
    Content *content = content_load(&packs, &error);
    bool ok = content && packs_check_modules(&packs, &modules.paths, &error) &&
              presentation_check(content, &error) && check_game(content, &modules, &error);
    if (ok) {
        warn_of_meshes(content);
        print_summary(content, operands.items[0]);
    } else {
        log_error("%s", error.message);
    }
    content_release(content);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
