/* Seeing, addressing and kicking the players. */
#include <inttypes.h>
#include <string.h>

#include "server/admin/columns.h"
#include "server/admin/targets.h"
#include "server/admin/times.h"

static json_t *add_player(const Admin *admin, const Attendee *player, Columns *columns) {
    char key[KEY_TEXT_SIZE];
    char address[SUBJECT_TEXT_SIZE];
    char span[TIME_TEXT_SIZE];
    char ping[24] = "-";
    Subject host = subject_of_host(player->host);
    key_format(&player->key, key);
    subject_format(&host, address);
    span_format((int64_t)player->seconds, span);
    bool is_playing = player->presence == PRESENCE_PLAYING;
    bool is_away = player->presence == PRESENCE_AWAY;
    bool is_admin = admin_has_key(admin, &player->key);
    long ping_ms = lround(player->round_trip * 1000);
    if (is_playing) {
        snprintf(ping, sizeof ping, "%ld ms", ping_ms);
    }
    columns_add(columns, "%" PRId64 "\t%s\t%.*s\t%s\t%s\t%s\t%s", player->number, player->name,
                SHOWN_KEY_DIGITS, key, address, is_away ? "away" : ping, span,
                is_admin ? "admin" : "");
    return json_pack("{sI ss ss ss so? sI sb sb}", "number", (json_int_t)player->number, "name",
                     player->name, "key", key, "address", address, "ping_ms",
                     is_playing ? json_integer(ping_ms) : NULL, "seconds",
                     (json_int_t)player->seconds, "away", is_away, "admin", is_admin);
}

static bool list_players(const Order *order, bool have_left, const char *if_none) {
    Roster roster = net_server_roster(order->admin->host->net);
    json_t *list = json_array();
    Columns columns = {0};
    for (size_t i = 0; i < roster.count; i++) {
        if ((roster.items[i].presence == PRESENCE_LEFT) != have_left) {
            continue;
        }
        if (!json_array_size(list)) {
            columns_add(&columns, "%s", "#\tName\tKey\tAddress\tPing\tTime");
        }
        json_array_append_new(list, add_player(order->admin, &roster.items[i], &columns));
    }
    free(roster.items);
    const char *footer = json_array_size(list) ? "" : if_none;
    return order_answer_columns(order, json_pack("{so}", "players", list), &columns, footer);
}

static bool run_players(const Order *order, Error *error) {
    (void)error;
    return list_players(order, false, "Nobody is playing.");
}

static bool run_players_recent(const Order *order, Error *error) {
    (void)error;
    return list_players(order, true, "Nobody has left.");
}

static bool run_say(const Order *order, Error *error) {
    Notice notice = {.kind = "admin", .from = "Admin"};
    if (!order_join(order, 0, "message", notice.text, sizeof notice.text, error)) {
        return false;
    }
    if (!notice.text[strspn(notice.text, " ")]) {
        return error_set(error, "The message is empty.");
    }
    net_server_notify(order->admin->host->net, &notice);
    return order_answer(order, json_pack("{ss}", "text", notice.text), "Said: %s", notice.text);
}

/* A key stands for every seat that it has. */
static json_t *kick_seats(NetServer *net, const Target *target, const char *farewell) {
    Roster roster = net_server_roster(net);
    json_t *numbers = json_array();
    for (size_t i = 0; i < roster.count; i++) {
        const Attendee *player = &roster.items[i];
        bool is_meant = target->number ? player->number == target->number
                                       : key_equal(&player->key, &target->subject.key);
        if (is_meant && player->presence != PRESENCE_LEFT) {
            net_server_kick(net, player->number, farewell);
            json_array_append_new(numbers, json_integer(player->number));
        }
    }
    free(roster.items);
    return numbers;
}

static bool run_kick(const Order *order, Error *error) {
    Target target;
    char reason[NOTE_SIZE];
    if (!target_find_seated(order, &target, error) ||
        !order_join(order, target.words, "reason", reason, sizeof reason, error)) {
        return false;
    }
    NetServer *net = order->admin->host->net;
    char farewell[REASON_SIZE];
    snprintf(farewell, sizeof farewell, "You were kicked by %s%s%s",
             net_server_def(net)->embedded ? "the host" : "an admin", reason[0] ? ": " : ".",
             reason);
    json_t *numbers = kick_seats(net, &target, farewell);
    return order_answer(order, json_pack("{ss so}", "name", target.name, "numbers", numbers),
                        "Kicked %s.", target_label(&target).text);
}

const Verb PLAYER_VERBS[] = {
    {"players", "", "List the players", 0, 0, run_players, {0}},
    {"players recent", "", "List the last to have left", 0, 0, run_players_recent, {0}},
    {"say", "TEXT", "Tell every player something", 1, ANY_NUMBER, run_say, {0}},
    {"kick",
     "WHO [REASON]",
     "Remove a player, who may come back",
     1,
     ANY_NUMBER,
     run_kick,
     {complete_seated}},
    {0},
};
