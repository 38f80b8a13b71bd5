#include "server/admin/orders.h"

static void tell_players(const Host *host, const char *text) {
    Notice notice = {.kind = "server"};
    snprintf(notice.text, sizeof notice.text, "%s", text);
    net_server_notify(host->net, &notice);
}

static bool run_drain(const Order *order, Error *error) {
    (void)error;
    Host *host = order->admin->host;
    if (!host->draining) {
        tell_players(host, "The server takes no new players, and stops when the last has left.");
    }
    host->draining = true;
    int players = (int)net_server_player_count(host->net);
    json_t *object = json_pack("{sb si}", "draining", true, "players", players);
    if (!players) {
        return order_answer(order, object, "Nobody is playing, so the server is stopping.");
    }
    return order_answer(order, object,
                        "Draining: the server stops when the last player has left (%d playing).",
                        players);
}

static bool run_drain_cancel(const Order *order, Error *error) {
    Host *host = order->admin->host;
    if (host->stopping) {
        return error_set(error, "It is too late: the server is stopping.");
    }
    if (host->draining) {
        tell_players(host, "The server stays open after all.");
    }
    host->draining = false;
    return order_answer(order, json_pack("{sb}", "draining", false),
                        "The server is open to new players.");
}

static bool run_stop(const Order *order, Error *error) {
    (void)error;
    order->admin->host->stopping = true;
    return order_answer(order, json_pack("{sb}", "stopping", true), "The server is stopping.");
}

const Verb STOP_VERBS[] = {
    {"drain", "", "Admit nobody new, and stop once empty", 0, 0, run_drain, {0}},
    {"drain cancel", "", "Admit new players again", 0, 0, run_drain_cancel, {0}},
    {"stop", "", "Save, say goodbye, and stop the server", 0, 0, run_stop, {0}},
    {0},
};
