#include "server/ops/metrics.h"

#include "common/platform_usage.h"
#include "server/ops/exposition.h"

static const char *const stage_names[TICK_STAGE_COUNT] = {
    [TICK_INPUTS] = "inputs",   [TICK_DECIDE] = "decide", [TICK_ACT] = "act",
    [TICK_PHYSICS] = "physics", [TICK_HITS] = "hits",     [TICK_RULES] = "rules",
    [TICK_TIDY] = "tidy",
};
static const char *const chore_names[CHORE_COUNT] = {
    [CHORE_PUBLISH] = "publish",
    [CHORE_SAVE] = "save",
};
static const char *const gate_reasons[GATE_REASON_COUNT] = {
    [GATE_MALFORMED] = "malformed",     [GATE_BAD_COOKIE] = "bad_cookie",
    [GATE_NO_SLOT] = "no_slot",         [GATE_HANDSHAKE_LIMIT] = "handshake_limit",
    [GATE_STRANGER] = "stranger",       [GATE_FLOOD] = "flood",
    [GATE_QUERY_LIMIT] = "query_limit",
};
static const char *const bye_reasons[BYE_CODE_LIMIT] = {
    [BYE_MALFORMED] = "malformed", [BYE_VERSION] = "version",
    [BYE_FULL] = "full",           [BYE_SHIP] = "ship",
    [BYE_TIMEOUT] = "timeout",     [BYE_PASSWORD] = "password",
    [BYE_KICKED] = "kicked",       [BYE_ADDRESS_LIMIT] = "address_limit",
    [BYE_REPLACED] = "replaced",   [BYE_NOT_ADMIN] = "not_admin",
    [BYE_BANNED] = "banned",       [BYE_NOT_ALLOWED] = "not_allowed",
    [BYE_DRAINING] = "draining",
};
static const char *const request_reasons[REQUEST_REASON_COUNT] = {
    [REQUEST_TOO_OFTEN] = "too_often",
    [REQUEST_AGAINST_RULES] = "rules",
    [REQUEST_BAD_SHIP] = "ship",
};

void metrics_read(const Host *host, Readings *readings) {
    *readings = (Readings){.ticks = host->vitals.ticks,
                           .overload = host->overload,
                           .is_paused = net_server_is_paused(host->net) || host->clock.paused,
                           .is_draining = host->draining,
                           .is_saved = host->keeper != NULL};
    net_server_report(host->net, &readings->net);
    if (host->keeper) {
        readings->is_save_failing = keeper_failure(host->keeper) != NULL;
        readings->saves = keeper_counts(host->keeper);
        readings->unsaved_ticks =
            engine_services.tick(host->world) - keeper_saved(host->keeper)->tick;
    }
}

static void write_identity(TextBuffer *page, const Readings *readings) {
    const ServerInfo *info = &readings->net.info;
    const Label labels[] = {
        {"name", info->name}, {"scenario", info->scenario}, {"version", DRIFTYARD_VERSION}};
    Family family = expose_family(page, "driftyard_info", "gauge", "What the server is; always 1.");
    expose_sample(family, labels, COUNT_OF(labels), 1);
    expose_gauge(page, "driftyard_paused", readings->is_paused, "1 while the world is paused.");
    expose_gauge(page, "driftyard_draining", readings->is_draining,
                 "1 while the server admits nobody, and waits to empty.");
}

static void write_ticks(TextBuffer *page, const TickCounts *ticks) {
    expose_counter(page, "driftyard_ticks_total", ticks->seconds.count, "Ticks run.");
    expose_counter(page, "driftyard_ticks_late_total", ticks->late,
                   "Ticks that began over one tick late.");
    expose_histogram(page, "driftyard_tick_seconds", &ticks->seconds, "How long each tick took.");
    Family phases = expose_family(page, "driftyard_tick_phase_seconds_total", "counter",
                                  "Time spent in each phase of the tick.");
    for (size_t i = 0; i < TICK_STAGE_COUNT; i++) {
        expose_sample(phases, &(Label){"phase", stage_names[i]}, 1, ticks->stage_seconds[i]);
    }
    for (size_t i = 0; i < CHORE_COUNT; i++) {
        expose_sample(phases, &(Label){"phase", chore_names[i]}, 1, ticks->chore_seconds[i]);
    }
}

static void write_load(TextBuffer *page, const Readings *readings) {
    Family receiving = expose_family(page, "driftyard_receive_seconds_total", "counter",
                                     "Processor time spent reading the network between ticks.");
    expose_sample(receiving, NULL, 0, readings->ticks.receive_seconds);
    expose_gauge(page, "driftyard_overloaded", readings->overload.is_overloaded,
                 "1 while every player gets fewer snapshots, for want of processor time.");
    expose_gauge(page, "driftyard_snapshot_share", readings->overload.lasting_share,
                 "The share of their snapshots that there has lately been time to send players.");
    expose_counter(page, "driftyard_snapshots_withheld_total",
                   readings->net.counts.snapshots_withheld,
                   "Snapshots not sent, for want of processor time.");
}

static void write_players(TextBuffer *page, const NetReport *net) {
    expose_gauge(page, "driftyard_players", (double)net->connected,
                 "Players who are connected. AI ships and admins' links are not players.");
    expose_gauge(page, "driftyard_players_away", (double)(net->info.players - net->connected),
                 "Seats kept for players whose connections dropped.");
    expose_gauge(page, "driftyard_players_max", (double)net->info.max_players,
                 "The limit on players, with those who are away.");
    expose_gauge(page, "driftyard_ai_ships", (double)net->info.bots,
                 "AI ships that fly as pilots.");
    expose_counter(page, "driftyard_joins_total", net->counts.joins, "Players given a seat.");
    expose_gauge(page, "driftyard_round_trip_mean_seconds", net->mean_round_trip,
                 "The mean of the players' round trips.");
    expose_gauge(page, "driftyard_round_trip_max_seconds", net->worst_round_trip,
                 "The longest of the players' round trips.");
}

static void write_traffic(TextBuffer *page, const LinkCounts *link) {
    expose_counter(page, "driftyard_sent_bytes_total", link->sent.bytes,
                   "Sent from the game port, with UDP and IP headers.");
    expose_counter(page, "driftyard_received_bytes_total", link->received.bytes,
                   "Received on the game port, with UDP and IP headers.");
    expose_counter(page, "driftyard_sent_packets_total", link->sent.datagrams,
                   "Datagrams sent from the game port.");
    expose_counter(page, "driftyard_received_packets_total", link->received.datagrams,
                   "Datagrams received on the game port.");
    expose_counter(page, "driftyard_queries_total", link->queries,
                   "A2S info and player queries answered.");
}

static void write_loss(TextBuffer *page, const NetReport *net) {
    expose_counter(page, "driftyard_snapshots_sent_total", net->counts.snapshots_sent,
                   "Snapshots sent to clients.");
    expose_counter(page, "driftyard_snapshots_lost_total", net->counts.snapshots_lost,
                   "Snapshots that their clients never confirmed.");
    expose_counter(page, "driftyard_inputs_received_total", net->link.unreliable_received,
                   "Clients' input messages that arrived.");
    expose_counter(page, "driftyard_inputs_lost_total", net->link.unreliable_lost,
                   "Clients' input messages that never arrived.");
}

/* Every reason is there from the start, so that its first rise can be seen. */
static void write_reasons(Family family, const char *stage, const char *const *reasons,
                          const uint64_t *counts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Label labels[] = {{"reason", reasons[i]}, {"stage", stage}};
        if (reasons[i]) {
            expose_sample(family, labels, stage ? 2 : 1, (double)counts[i]);
        }
    }
}

static void write_refusals(TextBuffer *page, const NetReport *net) {
    Family refusals = expose_family(page, "driftyard_refusals_total", "counter",
                                    "Datagrams refused at the gate, clients refused admission, "
                                    "and players' requests refused.");
    write_reasons(refusals, "gate", gate_reasons, net->link.refused, GATE_REASON_COUNT);
    write_reasons(refusals, "admission", bye_reasons, net->counts.turned_away, BYE_CODE_LIMIT);
    write_reasons(refusals, "request", request_reasons, net->counts.requests_refused,
                  REQUEST_REASON_COUNT);
    Family dismissals = expose_family(page, "driftyard_dismissals_total", "counter",
                                      "Admitted clients that the server sent away.");
    write_reasons(dismissals, NULL, bye_reasons, net->counts.dismissed, BYE_CODE_LIMIT);
}

static void write_saves(TextBuffer *page, const Readings *readings) {
    const SaveCounts *saves = &readings->saves;
    expose_gauge(page, "driftyard_save_enabled", readings->is_saved, "1 if the world is saved.");
    expose_gauge(page, "driftyard_save_failing", readings->is_save_failing,
                 "1 if the last commit failed.");
    expose_gauge(page, "driftyard_unsaved_seconds", (double)readings->unsaved_ticks * TICK_SECONDS,
                 "The play that a crash would lose now.");
    expose_counter(page, "driftyard_saves_total", saves->seconds.count, "Commits of the save.");
    expose_counter(page, "driftyard_save_failures_total", saves->failures, "Commits that failed.");
    expose_histogram(page, "driftyard_save_seconds", &saves->seconds,
                     "How long each commit took, beside the tick.");
    expose_counter(page, "driftyard_backups_total", saves->backups, "Timed backups made.");
    expose_counter(page, "driftyard_backup_failures_total", saves->backup_failures,
                   "Timed backups that failed.");
}

void metrics_write_host(TextBuffer *page, const Readings *readings) {
    write_identity(page, readings);
    write_ticks(page, &readings->ticks);
    write_load(page, readings);
    write_players(page, &readings->net);
    write_traffic(page, &readings->net.link);
    write_loss(page, &readings->net);
    write_refusals(page, &readings->net);
    write_saves(page, readings);
}

void metrics_write_process(TextBuffer *page, double silence, double started_at) {
    ProcessUsage usage = platform_usage();
    expose_gauge(page, "driftyard_heartbeat_age_seconds", silence,
                 "The time since the server's loop last came round.");
    Family cpu = expose_family(page, "process_cpu_seconds_total", "counter",
                               "Processor time used by all threads.");
    expose_sample(cpu, NULL, 0, usage.cpu_seconds);
    expose_gauge(page, "process_resident_memory_bytes", usage.resident_bytes, "Memory in use.");
    expose_gauge(page, "process_virtual_memory_bytes", usage.virtual_bytes, "Addresses reserved.");
    expose_gauge(page, "process_start_time_seconds", started_at,
                 "When the server started, in Unix time.");
}
