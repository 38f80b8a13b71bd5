#include <inttypes.h>

#include "server/admin/columns.h"
#include "server/admin/times.h"

static const char *state_of(const Host *host) {
    if (host->draining) {
        return "draining";
    }
    return net_server_is_paused(host->net) || host->clock.paused ? "paused" : "running";
}

static void report_server(const Admin *admin, json_t *object, Columns *columns) {
    const Host *host = admin->host;
    const char *name = net_server_def(host->net)->name;
    int64_t uptime = (int64_t)(platform_now() - admin->opened_at);
    int64_t tick = engine_services.tick(host->world);
    char key[KEY_TEXT_SIZE];
    char span[TIME_TEXT_SIZE];
    key_format(&host->key, key);
    span_format(uptime, span);
    columns_add(columns, "Server\t%s (Driftyard %s)", name, DRIFTYARD_VERSION);
    columns_add(columns, "Key\t%s", key);
    columns_add(columns, "State\t%s, up %s, at tick %" PRId64, state_of(host), span, tick);
    columns_add(columns, "Scenario\t%s", host_scenario(host));
    json_object_update_new(object, json_pack("{ss ss ss ss sI sI ss}", "name", name, "version",
                                             DRIFTYARD_VERSION, "key", key, "state", state_of(host),
                                             "uptime_seconds", (json_int_t)uptime, "tick",
                                             (json_int_t)tick, "scenario", host_scenario(host)));
}

static void report_players(const Admin *admin, json_t *object, Columns *columns) {
    const Host *host = admin->host;
    const NetServerDef *def = net_server_def(host->net);
    int players = (int)net_server_player_count(host->net);
    int bots = world_bots(host->world);
    int links = (int)net_server_admin_link_count(host->net);
    columns_add(columns, "Players\t%d of %zu, and %d AI ship%s", players, def->max_players, bots,
                bots == 1 ? "" : "s");
    columns_add(columns, "Open to\t%s%s", admin->uses_allow_list ? "the allow list" : "anyone",
                def->password[0] ? ", with the password" : "");
    columns_add(columns, "Admin links\t%d", links);
    json_object_update_new(object, json_pack("{si si si si sb sb}", "players", players,
                                             "max_players", (int)def->max_players, "bots", bots,
                                             "admin_links", links, "password", def->password[0],
                                             "allow_list", admin->uses_allow_list));
}

static void report_save(const Keeper *keeper, json_t *object, Columns *columns) {
    const char *failure = keeper ? keeper_failure(keeper) : NULL;
    if (keeper) {
        char when[TIME_TEXT_SIZE];
        moment_format(keeper_saved(keeper)->saved_at, when);
        columns_add(columns, "Saved\t%s%s%s", when, failure ? ", and failing since: " : "",
                    failure ? failure : "");
    }
    json_t *saved_at = keeper ? json_integer(keeper_saved(keeper)->saved_at) : NULL;
    json_object_update_new(object,
                           json_pack("{so? ss?}", "saved_at", saved_at, "save_failure", failure));
}

static bool run_status(const Order *order, Error *error) {
    (void)error;
    json_t *object = json_object();
    Columns columns = {0};
    report_server(order->admin, object, &columns);
    report_players(order->admin, object, &columns);
    report_save(order->admin->host->keeper, object, &columns);
    return order_answer_columns(order, object, &columns, "");
}

const Verb STATUS_VERBS[] = {
    {"status", "", "Show how the server is doing", 0, 0, run_status, {0}},
    {0},
};
