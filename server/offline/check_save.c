/* Loads a save as a server would, changes nothing, and says what is in it. */
#include <inttypes.h>
#include <jansson.h>

#include "common/log.h"
#include "common/packs_survey.h"
#include "common/platform_files.h"
#include "common/text.h"
#include "protocol/local_server.h"
#include "server/host/saving.h"
#include "server/host/state_json.h"
#include "server/offline/commands.h"

typedef struct {
    Words mods, files, states;
    ModuleChoice modules;
    const char *data, *config;
    const char *scenario;
    bool json;

    LocalSettings server;
    char path[PATH_SIZE];
    World *world;
    SaveSummary summary;
    SaveTrouble trouble;
} Check;

static const char *const STATUS_NAMES[] = {
    [SAVE_FINE] = "ok",
    [SAVE_ABSENT] = "absent",
    [SAVE_DAMAGED] = "damaged",
    [SAVE_NEWER] = "newer",
    [SAVE_LACKS_CONTENT] = "missing-content",
    [SAVE_IN_USE] = "in-use",
    [SAVE_UNREACHABLE] = "unreadable",
};

static void parse(Check *check, int argc, char **argv) {
    const Option options[] = {
        {"--data", "DIR", "the server's folder (default: DRIFTYARD_DATA, or the user's own)",
         .text = &check->data},
        {"--config", "FILE", "the server's settings, for its folder", .text = &check->config},
        {"--scenario", "ID", "whose save in that folder (default: universe)",
         .text = &check->scenario},
        {"--state", "NAME", "print every value of this state; repeatable", .words = &check->states},
        {"--mod", "PATH", "lay a pack over the base one; repeatable", .words = &check->mods},
        MODULE_OPTIONS(check->modules),
        {"--json", NULL, "print the result as JSON", .flag = &check->json},
    };
    Command command = {.program = "driftyard-server check-save",
                       .usage = "[FILE | --data DIR] [OPTIONS]",
                       .summary = "Checks that a save is whole and would load, and says what is in "
                                  "it.\nIt changes nothing, and may be run while the server is.",
                       .options = options,
                       .option_count = COUNT_OF(options),
                       .operands = &check->files};
    command_parse(&command, argc, argv);
    if (check->files.count + (check->data != NULL) > 1) {
        command_refuse(&command, "give one file, or --data");
    }
    Error error;
    if (!check->files.count &&
        !local_settings_read(check->config, check->data, &check->server, &error)) {
        command_refuse(&command, "%s", error.message);
    }
}

/* A save in a server's folder is checked with the mods that are there. */
static Content *load_content(const Check *check, Error *error) {
    char folder[PATH_SIZE + 8];
    snprintf(folder, sizeof folder, "%s/mods", check->server.folder);
    Words mods = check->mods;
    FoundPacks found = {0};
    bool ok = check->files.count || platform_is_absent(folder) ||
              packs_add_folder(folder, &mods, &found, error);
    Content *content = ok ? content_load(&mods, error) : NULL;
    found_packs_free(&found);
    return content;
}

static void load(Check *check) {
    Content *content = load_content(check, &check->trouble.error);
    if (!content) {
        check->trouble.status = SAVE_LACKS_CONTENT;
        return;
    }
    WorldDef world = world_default_def(content, 0, -1);
    world.modules = check->modules;
    if (check->files.count) {
        snprintf(check->path, sizeof check->path, "%s", check->files.items[0]);
        check->world =
            save_try_file(check->path, &(SaveDef){0}, &world, &check->summary, &check->trouble);
    } else {
        SaveDef def = {.place = {check->server.folder, check->scenario}};
        save_path(def.place, check->path);
        check->world = save_load(&def, &world, &check->summary, &check->trouble);
    }
    content_release(content);
}

static json_t *json_printable(const char *text) {
    char printable[PATH_SIZE];
    text_copy_printable(printable, sizeof printable, text);
    return json_string(printable);
}

static json_int_t sum_of(const json_t *records, const char *field) {
    json_int_t sum = 0;
    for (size_t i = 0; i < json_array_size(records); i++) {
        sum += json_integer_value(json_object_get(json_array_get(records, i), field));
    }
    return sum;
}

/* The engine knows no game rule, so the ledger is read by name. Null if the game has none. */
static json_t *count_money(World *world) {
    json_t *purses = state_json(world, "purse");
    json_t *ledgers = state_json(world, "ledger");
    const json_t *flows = json_object_get(json_array_get(ledgers, 0), "flows");
    json_int_t held = sum_of(purses, "credits");
    json_int_t minted = sum_of(flows, "minted");
    json_int_t burned = sum_of(flows, "burned");
    json_t *money = flows ? json_pack("{sI sI sI sb}", "held", held, "minted", minted, "burned",
                                      burned, "balances", held == minted - burned)
                          : json_null();
    json_decref(purses);
    json_decref(ledgers);
    return money;
}

static json_t *count_states(World *world) {
    json_t *counts = json_object();
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (stores[i]->count) {
            json_object_set_new(counts, stores[i]->state.name,
                                json_integer((json_int_t)stores[i]->count));
        }
    }
    return counts;
}

/* NULL if a state that was asked for is not declared. */
static json_t *describe(const Check *check) {
    World *world = check->world;
    json_t *states = json_object();
    for (size_t i = 0; i < check->states.count; i++) {
        const char *name = check->states.items[i];
        if (json_object_set_new(states, name, state_json(world, name)) != 0) {
            log_error("the game has no state '%s'", name);
            json_decref(states);
            return NULL;
        }
    }
    char hash[HASH_TEXT_SIZE];
    char seed[WORD_SIZE];
    world_hash(world, hash);
    snprintf(seed, sizeof seed, "%" PRIu64, check->summary.seed);
    const char *scenario = world_text(world, engine_services.game(world), "level.scenario");
    return json_pack("{ss so si so ss sI sI ss so so so}", "status", "ok", "file",
                     json_printable(check->path), "format", check->summary.format, "scenario",
                     json_printable(scenario), "seed", seed, "tick",
                     (json_int_t)check->summary.tick, "saved_at",
                     (json_int_t)check->summary.saved_at, "state_hash", hash, "money",
                     count_money(world), "counts", count_states(world), "states", states);
}

static json_t *describe_trouble(const Check *check) {
    const SaveTrouble *trouble = &check->trouble;
    log_error("%s", trouble->error.message);
    if (trouble->has_backup) {
        log_info("the newest good backup is %s", trouble->backup.path);
    }
    return json_pack("{ss so ss so}", "status", STATUS_NAMES[trouble->status], "file",
                     json_printable(check->path), "problem", trouble->error.message, "backup",
                     trouble->has_backup ? json_printable(trouble->backup.path) : json_null());
}

static json_int_t integer_in(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static const char *text_in(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static void print_readably(const Check *check, const json_t *result) {
    char when[WORD_SIZE];
    saving_format_time(check->summary.saved_at, when);
    const json_t *counts = json_object_get(result, "counts");
    const json_t *money = json_object_get(result, "money");
    printf("%s is whole, and loads.\nFormat      %d\nScenario    %s, seed %s\n"
           "Saved       %s, at tick %" PRId64 "\nEntities    %lld\nCareers     %lld\n"
           "State hash  %s\n",
           text_in(result, "file"), check->summary.format, text_in(result, "scenario"),
           text_in(result, "seed"), when, check->summary.tick, integer_in(counts, "identity"),
           integer_in(counts, "career"), text_in(result, "state_hash"));
    if (json_is_object(money)) {
        printf("Money       %lld held; %lld minted, %lld burned\n", integer_in(money, "held"),
               integer_in(money, "minted"), integer_in(money, "burned"));
    }
    if (check->states.count) {
        json_dumpf(json_object_get(result, "states"), stdout, JSON_INDENT(2));
        putchar('\n');
    }
}

int check_save_command(int argc, char **argv) {
    Check check = {.scenario = "universe"};
    parse(&check, argc, argv);
    load(&check);
    json_t *result = check.world ? describe(&check) : describe_trouble(&check);
    bool is_fine = check.world && result;
    if (result && check.json) {
        json_dumpf(result, stdout, 0);
        putchar('\n');
    } else if (is_fine) {
        print_readably(&check, result);
    }
    if (json_is_false(json_object_get(json_object_get(result, "money"), "balances"))) {
        log_error("the ledger does not balance");
        is_fine = false;
    }
    json_decref(result);
    world_destroy(check.world);
    return is_fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
