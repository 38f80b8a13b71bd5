/* driftyard-bot: many headless players, and a report of how they fared. */
#include <jansson.h>
#include <stdio.h>

#include "client/bot/bot.h"
#include "client/net/file_cache.h"
#include "common/log.h"
#include "common/memory.h"
#include "common/options.h"
#include "common/platform.h"
#include "common/text.h"

typedef struct {
    SessionDef session;
    Words ships;
    int count;
    double seconds;
    bool json;
    const char *identity;
    bool career;
    int missions;
} Settings;

typedef struct {
    json_int_t joined, dropped, snapshots, decode_errors, ships_seen, shots, hits;
    double kbit_per_s;
    json_t *careers; /* NULL without --career */
} Report;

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
    if (settings->missions >= 0 && !settings->career) {
        command_refuse(&command, "--missions needs --career");
    }
}

static void start(Bot *bots, size_t bot, const Settings *settings) {
    SessionDef def = settings->session;
    char folder[PATH_SIZE];
    if (settings->identity) {
        snprintf(folder, sizeof folder, "%s/bot-%zu", settings->identity, bot + 1);
        def.identity_folder = folder;
    }
    if (settings->ships.count) {
        const char *ship = settings->ships.items[bot % settings->ships.count];
        *(design_names_file(ship) ? &def.ship_file : &def.ship) = ship;
    }
    bot_start(&bots[bot], def, (int)bot + 1);
    if (settings->career) {
        bots[bot].trader = trader_create(settings->missions);
    }
}

/* Stops early once no bot is left. */
static void play(Bot *bots, size_t count, double seconds) {
    double next = platform_now();
    double end = next + seconds;
    for (size_t left = count; left && platform_now() < end && !platform_stop_requested();) {
        left = 0;
        for (size_t i = 0; i < count; i++) {
            bot_update(&bots[i], platform_now());
            bool has_retired = bots[i].trader && bots[i].trader->has_retired;
            left += session_status(bots[i].session) != SESSION_ENDED && !has_retired;
        }
        next = fmax(next + TICK_SECONDS, platform_now());
        platform_sleep(next - platform_now());
    }
}

static Report sum_up(const Bot *bots, size_t count, double started) {
    Report report = {0};
    for (size_t i = 0; i < count; i++) {
        const Bot *bot = &bots[i];
        SessionStats stats = session_stats(bot->session);
        report.decode_errors += stats.decode_error;
        if (bot->joined) {
            report.joined++;
            report.dropped +=
                stats.connections_lost || session_status(bot->session) == SESSION_ENDED;
            report.shots += (json_int_t)bot->shots;
            report.hits += (json_int_t)bot->hits;
            report.snapshots += (json_int_t)stats.snapshots;
            report.kbit_per_s += (double)stats.bytes * 8e-3 / (bot->last_playing - started);
        }
        if (bot->trader) {
            report.careers = report.careers ? report.careers : json_array();
            json_array_append_new(report.careers, trader_report(bot->trader));
        }
        if ((json_int_t)bot->ships_seen > report.ships_seen) {
            report.ships_seen = (json_int_t)bot->ships_seen;
        }
    }
    report.kbit_per_s /= report.joined ? (double)report.joined : 1;
    return report;
}

/* A reason that several bots in a row share is told once. */
static void tell_troubles(const Bot *bots, size_t count, const char *address) {
    const char *last = "";
    for (size_t i = 0; i < count; i++) {
        SessionStatus status = session_status(bots[i].session);
        const char *reason = status == SESSION_CONNECTING ? "No answer in the time given."
                             : status == SESSION_ENDED    ? session_end_reason(bots[i].session)
                                                          : "The connection was lost.";
        if (status != SESSION_PLAYING && !text_equal(reason, last)) {
            log_error("bot %d at %s: %s", bots[i].number, address, reason);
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
        if (bots[i].trader && bots[i].joined && !bots[i].trader->first) {
            log_error("bot %d got no career: --career needs a server of --scenario universe",
                      bots[i].number);
            return false;
        }
    }
    return true;
}

static void print(const Report *report, bool as_json) {
    if (!as_json) {
        printf("Joined         %lld\nDropped        %lld\nSnapshots      %lld\n"
               "Decode errors  %lld\nShips seen     %lld\nReceived       %.1f kbit/s each\n"
               "Shots          %lld\nHits           %lld\n",
               report->joined, report->dropped, report->snapshots, report->decode_errors,
               report->ships_seen, report->kbit_per_s, report->shots, report->hits);
        return;
    }
    json_t *json = json_pack("{sI sI sI sI sI sf sI sI}", "joined", report->joined, "dropped",
                             report->dropped, "snapshots", report->snapshots, "decode_errors",
                             report->decode_errors, "ships_seen", report->ships_seen, "kbit_per_s",
                             report->kbit_per_s, "shots", report->shots, "hits", report->hits);
    if (report->careers) {
        json_object_set(json, "careers", report->careers);
    }
    json_dumpf(json, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(json);
}

int main(int argc, char **argv) {
    Settings settings = {.count = 1, .seconds = 10, .missions = -1};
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
    size_t count = (size_t)settings.count;
    Bot *bots = memory_new(count, sizeof *bots);
    double started = platform_now();
    for (size_t i = 0; i < count; i++) {
        start(bots, i, &settings);
    }
    play(bots, count, settings.seconds);

    Report report = sum_up(bots, count, started);
    tell_troubles(bots, count, settings.session.address);
    print(&report, settings.json);
    if (!settings.json) {
        print_careers(bots, count);
    }
    bool all_well = check_careers(bots, count) && report.joined == settings.count &&
                    !report.dropped && !report.decode_errors;
    json_decref(report.careers);
    for (size_t i = 0; i < count; i++) {
        trader_destroy(bots[i].trader);
        session_close(bots[i].session);
    }
    free(bots);
    content_release(settings.session.content);
    return all_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
