/* Queries are answered by the thread that ticks, between ticks, so an answer proves that the loop
 * is going round. */
#include "server/ops/health.h"

#include <stdio.h>

#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"
#include "protocol/asker.h"
#include "protocol/local_server.h"
#include "server/ops/settings_table.h"

#define PATIENCE_SECONDS 2.0
#define RETRY_SECONDS 0.25

static const char HELP[] =
    "Usage: driftyard-server health [--data DIR] [--bind ADDR] [--port N] [--config FILE]\n\n"
    "Asks a running server over its game port whether it is ticking, and exits with 0 if it\n"
    "answers within 2 s. It reads the server's variables and file. If they give no port, it\n"
    "asks the server that is using the data folder.\n";

static bool await_info(Asker *asker, Address server, ServerInfo *info) {
    Query question = {.kind = QUERY_ASK_INFO};
    for (double end = platform_now() + PATIENCE_SECONDS; platform_now() < end;) {
        asker_send(asker, server, &question);
        Address from;
        Query answer;
        if (!asker_receive(asker, RETRY_SECONDS, &from, &answer) || !address_equal(from, server)) {
            continue;
        }
        if (answer.kind == QUERY_INFO) {
            *info = answer.info;
            return true;
        }
        question.has_cookie = answer.has_cookie;
        question.cookie = answer.cookie;
    }
    return false;
}

static bool find_server(const Settings *settings, Address *server, Error *error) {
    bool has_port = setting_origin(settings, setting_find("port")).source != SOURCE_DEFAULT;
    LocalSettings local = {.port = has_port ? settings->port : 0};
    snprintf(local.folder, sizeof local.folder, "%s", settings->data);
    snprintf(local.bind, sizeof local.bind, "%s", settings->bind);
    return local_server_find(&local, server, error);
}

static bool ask(Address server, ServerInfo *info, Error *error) {
    Asker *asker = asker_open(error);
    if (!asker) {
        return false;
    }
    bool answered = await_info(asker, server, info);
    asker_close(asker);
    char where[ADDRESS_TEXT_SIZE];
    address_format(server, where);
    return answered ||
           error_set(error, "no answer from %s in %.0f s: the server is stuck, or is not running",
                     where, PATIENCE_SECONDS);
}

int health_command(int argc, char **argv) {
    if (argc > 1 && (text_equal(argv[1], "--help") || text_equal(argv[1], "-h"))) {
        fputs(HELP, stdout);
        return EXIT_SUCCESS;
    }
    Settings settings;
    settings_read(&settings, argc, argv);
    Address server = {0};
    ServerInfo info = {0};
    Error error;
    bool is_found = find_server(&settings, &server, &error);
    settings_release(&settings);
    if (!is_found || !ask(server, &info, &error)) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    printf("healthy: %s, %zu playing\n", info.scenario, info.players);
    return EXIT_SUCCESS;
}
