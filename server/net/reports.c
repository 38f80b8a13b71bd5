/* What the server says of itself, to server lists and to its operator. The engine knows no game
 * rule, so a player's score is whichever field `ranks` it. */
#include <string.h>

#include "common/platform.h"
#include "common/text.h"
#include "server/net/connection.h"

enum { FEW_PLAYERS = 64 };

void report_info(void *context, ServerInfo *info) {
    const NetServer *server = context;
    World *world = server->world;
    Entity game = engine_services.game(world);
    memcpy(info->name, server->def.name, sizeof info->name);
    text_copy_printable(info->scenario, sizeof info->scenario,
                        world_text(world, game, "level.scenario"));
    info->players = server->seats.count;
    info->max_players = server->def.max_players;
    info->bots = (size_t)world_bots(world);
    info->has_password = server->def.password[0];
}

bool report_player(void *context, size_t index, ListedPlayer *player) {
    const NetServer *server = context;
    if (index >= server->seats.count) {
        return false;
    }
    const Seat *seat = &server->seats.items[index];
    const Tracked *tracked =
        mirror_last_seen(&server->mirror, world_player(server->world, seat->number));
    double score = tracked && isfinite(tracked->score) ? tracked->score : 0;
    text_copy_printable(player->name, sizeof player->name, seat->name);
    player->score = (int32_t)clamp(score, INT32_MIN, INT32_MAX);
    player->seconds = (float)(platform_now() - seat->taken_at);
    return true;
}

static RoundTrips measure_round_trips(const NetServer *server, size_t connected) {
    RoundTrips trips = {.measured_at = platform_now()};
    for (size_t i = 0; i < server->seats.count; i++) {
        const Connection *connection = server->seats.items[i].connection;
        if (connection) {
            double trip = link_peer(server->link, connection->view.peer).round_trip;
            trips.mean += trip / (double)connected;
            trips.worst = fmax(trips.worst, trip);
        }
    }
    return trips;
}

/* It is asked for on every tick, and a crowd's round trips are measured once a second. */
void net_server_report(NetServer *server, NetReport *report) {
    *report = (NetReport){.counts = server->counts, .link = *link_counts(server->link)};
    report->counts.joins = (uint64_t)server->players_ever;
    report->counts.snapshots_withheld = (uint64_t)server->turns.withheld;
    report_info(server, &report->info);
    for (size_t i = 0; i < server->seats.count; i++) {
        report->connected += server->seats.items[i].connection != NULL;
    }
    if (report->connected <= FEW_PLAYERS || platform_now() > server->round_trips.measured_at + 1) {
        server->round_trips = measure_round_trips(server, report->connected);
    }
    report->mean_round_trip = server->round_trips.mean;
    report->worst_round_trip = server->round_trips.worst;
}
