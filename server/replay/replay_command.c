/* Simulates a recording again, as far as it agrees. */
#include <inttypes.h>
#include <jansson.h>
#include <stdatomic.h>
#include <stdio.h>

#include "common/log.h"
#include "common/platform.h"
#include "server/replay/recording.h"

static const char *const trouble_keys[TROUBLE_KINDS] = {
    [TROUBLE_DIVERGED] = "diverged",       [TROUBLE_DAMAGED] = "damaged",
    [TROUBLE_OTHER_BUILD] = "other_build", [TROUBLE_OTHER_CONTENT] = "other_content",
    [TROUBLE_CUT_SHORT] = "cut_short",     [TROUBLE_MODULE_SWAPPED] = "module_swapped",
};

enum { LONGEST_STEP_SECONDS = 120, LOOKS_A_SECOND = 50 };

/* A playback's patience is asked only between steps, and one step of the game can last for hours.
 */
typedef struct {
    const char *path;
    atomic_int idle_looks; /* it counts these, and not time, so a debugger may pause it */
    atomic_bool is_done;
} Watchdog;

static void watch(void *context) {
    Watchdog *watchdog = context;
    while (!watchdog->is_done) {
        platform_sleep(1.0 / LOOKS_A_SECOND);
        if (++watchdog->idle_looks > LONGEST_STEP_SECONDS * LOOKS_A_SECOND) {
            log_error("cannot play %s: one step of it takes over %d s", watchdog->path,
                      LONGEST_STEP_SECONDS);
            _Exit(EXIT_FAILURE);
        }
    }
}

/* Leaves it at its end, or at the first tick that differs. NULL on failure. */
static Playback *play(const PlaybackDef *def, Error *error) {
    Watchdog watchdog = {.path = def->path};
    Thread *thread = thread_start(watch, &watchdog);
    Playback *playback = playback_open(def, error);
    while (playback && playback_facts(playback)->diverged_tick < 0 && playback_step(playback)) {
        watchdog.idle_looks = 0;
    }
    watchdog.is_done = true;
    thread_join(thread);
    return playback;
}

static bool matches(const PlaybackFacts *facts) {
    return facts->diverged_tick < 0 && !facts->troubles[TROUBLE_DAMAGED].message[0];
}

static void print_json(const PlaybackFacts *facts, int64_t ticks, const char *hash) {
    json_t *problems = json_object();
    for (int kind = 0; kind < TROUBLE_KINDS; kind++) {
        if (facts->troubles[kind].message[0]) {
            json_object_set_new(problems, trouble_keys[kind],
                                json_string(facts->troubles[kind].message));
        }
    }
    json_t *differs = facts->diverged_tick < 0 ? json_null() : json_integer(facts->diverged_tick);
    json_t *result =
        json_pack("{sI ss sb so ss sI sI so}", "ticks", (json_int_t)ticks, "state_hash", hash,
                  "matches", matches(facts), "first_differing_tick", differs, "scenario",
                  facts->scenario, "first_tick", (json_int_t)facts->first_tick, "last_tick",
                  (json_int_t)facts->last_tick, "problems", problems);
    json_dumpf(result, stdout, 0);
    putchar('\n');
    json_decref(result);
}

static void print_text(const PlaybackFacts *facts, int64_t ticks, const char *hash) {
    printf("Scenario    %s\nTicks       %" PRId64 " (%.1f s)\nState hash  %s\nMatches     %s\n",
           facts->scenario, ticks, (double)ticks * TICK_SECONDS, hash,
           matches(facts) ? "yes" : "no");
    for (int kind = 0; kind < TROUBLE_KINDS; kind++) {
        if (facts->troubles[kind].message[0]) {
            printf("\n%s\n", facts->troubles[kind].message);
        }
    }
}

int replay_command(int argc, char **argv) {
    Words files = {0};
    Words mods = {0};
    bool json = false;
    PlaybackDef def = {.mods = &mods, .never_seeks = true};
    const Option options[] = {
        {"--mod", "PATH", "a pack that the game was played with; repeatable", .words = &mods},
        MODULE_OPTIONS(def.modules),
        {"--run-crash", NULL, "if the game crashed in a tick, run that tick too",
         .flag = &def.runs_crash},
        {"--json", NULL, "print the result as JSON", .flag = &json},
    };
    Command command = {.program = "driftyard-server replay",
                       .usage = "FILE [OPTIONS]",
                       .summary = "Simulates a recording again, and reports the first tick that "
                                  "differs.",
                       .options = options,
                       .option_count = COUNT_OF(options),
                       .operands = &files};
    command_parse(&command, argc, argv);
    if (files.count != 1) {
        command_refuse(&command, "replay needs one file");
    }
    Error error;
    def.path = files.items[0];
    Playback *playback = play(&def, &error);
    if (!playback) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    const PlaybackFacts *facts = playback_facts(playback);
    char hash[HASH_TEXT_SIZE];
    world_hash(playback_world(playback), hash);
    (json ? print_json : print_text)(facts, playback_tick(playback) - facts->first_tick, hash);
    bool matched = matches(facts);
    playback_close(playback);
    return matched ? EXIT_SUCCESS : EXIT_FAILURE;
}
