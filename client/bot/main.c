/* driftyard-bot: many headless players, and a report of how they fared. */
#include <stdio.h>

#include "client/bot/bot.h"
#include "client/bot/flock.h"
#include "client/bot/report.h"
#include "client/net/file_cache.h"
#include "common/log.h"
#include "common/memory.h"
#include "common/options.h"
#include "common/platform.h"
#include "common/text.h"

enum { DECODING_BOTS = 16, BOTS_A_SLICE = 100 };

typedef struct {
    SessionDef session;
    Words ships;
    int count;
    double seconds;
    bool light, json;
    const char *identity;
    bool career;
    int missions;
} Settings;

/* The first of them decode, and the rest are light. */
typedef struct {
    Bot *bots;
    size_t bot_count;
    Flock **flocks;
    size_t flock_count, count;
    size_t arrived; /* all before this one have joined */
} Crowd;

typedef struct {
    char name[32];
    char identity_folder[PATH_SIZE];
} Papers;

static void parse(Settings *settings, int argc, char **argv) {
    const Option options[] = {
        {"--connect", "HOST:PORT", "the server to join", .text = &settings->session.address},
        {"--password", "TEXT", "the server's password", .text = &settings->session.password},
        {"--ship", "ID_OR_FILE", "what to fly; several are flown in turn (default: the scenario's)",
         .words = &settings->ships},
        {"--count", "N", "how many players (default: 1)", .integer = &settings->count, .min = 1,
         .max = 4000},
        {"--seconds", "S", "how long to play (default: 10)", .number = &settings->seconds,
         .min = 0.1, .max = 1e7},
        {"--light", NULL, "all but 16 acknowledge snapshots without decoding them, and fly blind",
         .flag = &settings->light},
        {"--identity", "DIR", "keep the players' keys here, so that they come back as themselves",
         .text = &settings->identity},
        {"--career", NULL, "in a universe: take missions, travel and trade",
         .flag = &settings->career},
        {"--missions", "N", "with --career: stop in dock once so many are paid",
         .integer = &settings->missions, .max = 1e6},
        {"--fetch", NULL, "fetch the server's mods first, as the game does",
         .flag = &settings->session.fetches},
        {"--json", NULL, "print the report as JSON", .flag = &settings->json},
    };
    Command command = {.program = "driftyard-bot",
                       .usage = "--connect HOST:PORT [OPTIONS]",
                       .summary = "Joins a server with headless players, who fight or trade.",
                       .options = options,
                       .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    if (!settings->session.address) {
        command_refuse(&command, "--connect is needed");
    }
    if (settings->light && settings->career) {
        command_refuse(&command, "--career cannot be played with --light");
    }
    if (settings->missions >= 0 && !settings->career) {
        command_refuse(&command, "--missions needs --career");
    }
}

/* The definition points into the papers. */
static SessionDef describe(const Settings *settings, size_t bot, Papers *papers) {
    SessionDef def = settings->session;
    snprintf(papers->name, sizeof papers->name, "Bot %zu", bot + 1);
    def.name = papers->name;
    if (settings->identity) {
        snprintf(papers->identity_folder, PATH_SIZE, "%s/bot-%zu", settings->identity, bot + 1);
        def.identity_folder = papers->identity_folder;
    }
    if (settings->ships.count) {
        const char *ship = settings->ships.items[bot % settings->ships.count];
        *(design_names_file(ship) ? &def.ship_file : &def.ship) = ship;
    }
    return def;
}

static bool add_flock(Crowd *crowd, const Settings *settings, size_t first, Error *error) {
    Papers papers[FLOCK_SIZE];
    SessionDef defs[FLOCK_SIZE];
    size_t count = 0;
    for (; count < FLOCK_SIZE && first + count < crowd->count; count++) {
        defs[count] = describe(settings, first + count, &papers[count]);
    }
    Flock *flock = flock_open(defs, count, (int)first + 1, error);
    crowd->flocks[crowd->flock_count++] = flock;
    return flock != NULL;
}

/* It must be dispersed whatever happens. */
static bool gather(Crowd *crowd, const Settings *settings, Error *error) {
    size_t count = (size_t)settings->count;
    *crowd = (Crowd){.count = count,
                     .bot_count = settings->light && count > DECODING_BOTS ? DECODING_BOTS : count,
                     .flocks = memory_new(count / FLOCK_SIZE + 1, sizeof(Flock *))};
    crowd->bots = memory_new(crowd->bot_count, sizeof *crowd->bots);
    for (size_t i = 0; i < crowd->bot_count; i++) {
        Papers papers;
        SessionDef def = describe(settings, i, &papers);
        bot_start(&crowd->bots[i], &def, (int)i + 1);
        crowd->bots[i].trader = settings->career ? trader_create(settings->missions) : NULL;
    }
    bool ok = true;
    for (size_t first = crowd->bot_count; ok && first < count; first += FLOCK_SIZE) {
        ok = add_flock(crowd, settings, first, error);
    }
    return ok;
}

static void disperse(Crowd *crowd) {
    for (size_t i = 0; i < crowd->bot_count; i++) {
        trader_destroy(crowd->bots[i].trader);
        lookout_free(&crowd->bots[i].lookout);
        session_close(crowd->bots[i].session);
    }
    for (size_t i = 0; i < crowd->flock_count; i++) {
        flock_close(crowd->flocks[i]);
    }
    free(crowd->bots);
    free(crowd->flocks);
}

/* Returns how many of that slice are left. */
static size_t play_slice(Crowd *crowd, size_t slice, size_t slices) {
    size_t left = 0;
    for (size_t i = slice; i < crowd->bot_count; i += slices) {
        Bot *bot = &crowd->bots[i];
        bot_update(bot, platform_now());
        bool has_retired = bot->trader && bot->trader->has_retired;
        left += session_status(bot->session) != SESSION_ENDED && !has_retired;
    }
    for (size_t i = slice; i < crowd->flock_count; i += slices) {
        left += flock_update(crowd->flocks[i], platform_now());
    }
    return left;
}

static const Tally *tally_of(const Crowd *crowd, size_t bot) {
    size_t light = bot - crowd->bot_count;
    return bot < crowd->bot_count
               ? &crowd->bots[bot].tally
               : flock_tally(crowd->flocks[light / FLOCK_SIZE], light % FLOCK_SIZE);
}

/* Accuracy is measured afresh once all are in, so that it is that of the whole crowd. */
static void count_arrivals(Crowd *crowd) {
    size_t before = crowd->arrived;
    while (crowd->arrived < crowd->count && tally_of(crowd, crowd->arrived)->joined) {
        crowd->arrived++;
    }
    bool is_complete = before < crowd->count && crowd->arrived == crowd->count;
    for (size_t i = 0; is_complete && i < crowd->bot_count; i++) {
        crowd->bots[i].tally.fidelity = (Fidelity){0};
    }
}

/* Real players' frames do not begin together, so a large crowd takes turns through each frame.
 * Stops early once no bot is left. */
static void play(Crowd *crowd, double seconds) {
    size_t slices = crowd->count / BOTS_A_SLICE + 1;
    double next = platform_now();
    double end = next + seconds;
    for (size_t left = 1; left && platform_now() < end && !platform_stop_requested();) {
        left = 0;
        count_arrivals(crowd);
        for (size_t slice = 0; slice < slices; slice++) {
            left += play_slice(crowd, slice, slices);
            double longest_catch_up = TICK_SECONDS - TICK_SECONDS / (double)slices;
            next = fmax(next + TICK_SECONDS / (double)slices, platform_now() - longest_catch_up);
            platform_sleep(next - platform_now());
        }
    }
}

static const char *trouble_of(const Crowd *crowd, size_t bot) {
    size_t light = bot - crowd->bot_count;
    return bot < crowd->bot_count
               ? bot_trouble(&crowd->bots[bot])
               : flock_trouble(crowd->flocks[light / FLOCK_SIZE], light % FLOCK_SIZE);
}

static Report sum_up(const Crowd *crowd, double started) {
    Report report = {0};
    for (size_t i = 0; i < crowd->count; i++) {
        report_add(&report, tally_of(crowd, i), started);
    }
    for (size_t i = 0; i < crowd->bot_count && crowd->bots[i].trader; i++) {
        report.careers = report.careers ? report.careers : json_array();
        json_array_append_new(report.careers, trader_report(crowd->bots[i].trader));
    }
    return report;
}

/* A reason that bots in a row share is told once. */
static void tell_troubles(const Crowd *crowd, const char *address) {
    const char *last = "";
    for (size_t i = 0; i < crowd->count; i++) {
        const char *reason = trouble_of(crowd, i);
        if (reason && !text_equal(reason, last)) {
            log_error("bot %zu at %s: %s", i + 1, address, reason);
            last = reason;
        }
    }
}

static void print_careers(const Bot *bots, size_t count) {
    for (size_t i = 0; i < count && bots[i].trader; i++) {
        const Trader *trader = bots[i].trader;
        printf("Bot %-10d %lld credits, %lld missions paid, %lld trades\n", bots[i].number,
               json_integer_value(json_object_get(trader->last, "credits")), trader->missions_paid,
               trader->trades);
    }
}

/* False if a bot was to play a career, and found none. */
static bool check_careers(const Bot *bots, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (bots[i].trader && bots[i].tally.joined && !bots[i].trader->first) {
            log_error("bot %d got no career: --career needs a server of --scenario universe",
                      bots[i].number);
            return false;
        }
    }
    return true;
}

/* True if all went well. */
static bool run(Crowd *crowd, const Settings *settings) {
    double started = platform_now();
    Error error;
    if (!gather(crowd, settings, &error)) {
        log_error("%s", error.message);
        return false;
    }
    play(crowd, settings->seconds);
    Report report = sum_up(crowd, started);
    tell_troubles(crowd, settings->session.address);
    report_print(&report, settings->json);
    if (!settings->json) {
        print_careers(crowd->bots, crowd->bot_count);
    }
    json_decref(report.careers);
    return check_careers(crowd->bots, crowd->bot_count) && report.joined == settings->count &&
           !report.dropped && !report.decode_errors;
}

int main(int argc, char **argv) {
    Settings settings = {.session.draws_nothing = true, .count = 1, .seconds = 10, .missions = -1};
    parse(&settings, argc, argv);
    platform_catch_stop_signals();

    Error error;
    settings.session.content = content_load(NULL, &error);
    if (!settings.session.content) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    char cache_folder[PATH_SIZE];
    file_cache_usual_folder(cache_folder);
    settings.session.cache_folder = cache_folder;
    Crowd crowd;
    bool all_well = run(&crowd, &settings);
    disperse(&crowd);
    content_release(settings.session.content);
    return all_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
