#include "client/bot/trader.h"

#include <string.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/text.h"

enum { MOST_LINES = 10000 };

static const double SECONDS_A_MOVE = 0.3, SECONDS_FOR_AN_ANSWER = 10, SECONDS_TO_RESUME = 3;
static const double SECONDS_UNTIL_LOST = 150; /* in flight in one system */

/* All that a move needs. */
typedef struct {
    Trader *trader;
    Session *session;
    const ReplicaEntity *player;
    const ReplicaEntity *mission; /* that it is doing; may be NULL */
    double now;
} Turn;

static double number(const ReplicaEntity *entity, const char *field) {
    return replica_number(entity, field, 0);
}

static json_int_t whole(const ReplicaEntity *entity, const char *field) {
    return (json_int_t)number(entity, field);
}

Trader *trader_create(int missions_wanted) {
    Trader *trader = memory_new(1, sizeof *trader);
    *trader = (Trader){
        .missions_wanted = missions_wanted, .confirmed = json_array(), .station = -1, .goal = -1};
    return trader;
}

void trader_destroy(Trader *trader) {
    if (trader) {
        json_decref(trader->first);
        json_decref(trader->last);
        json_decref(trader->confirmed);
        free(trader);
    }
}

json_t *trader_report(const Trader *trader) {
    return json_pack("{sI sI sI sI sO? sO? sO}", "missions_paid", trader->missions_paid, "trades",
                     trader->trades, "dockings", trader->dockings, "refusals", trader->refusals,
                     "first", trader->first, "last", trader->last, "confirmed", trader->confirmed);
}

static json_t *affairs_of(const ReplicaEntity *player) {
    json_t *cargo = json_object();
    for (size_t i = 0; i < replica_rows(player, "exchange.wares"); i++) {
        const ReplicaEntity *ware = replica_row(player, "exchange.wares", i);
        if (whole(ware, "held")) {
            json_object_set_new(cargo, replica_text(ware, "name"),
                                json_integer(whole(ware, "held")));
        }
    }
    json_t *missions = json_array();
    for (size_t i = 0; i < replica_rows(player, "missions.rows"); i++) {
        const ReplicaEntity *row = replica_row(player, "missions.rows", i);
        json_array_append_new(missions, json_pack("{sI ss ss sI}", "id", whole(row, "id"), "kind",
                                                  replica_text(row, "kind"), "title",
                                                  replica_text(row, "title"), "reward",
                                                  whole(row, "reward")));
    }
    return json_pack("{sI sI ss ss sI so so}", "credits", whole(player, "status.credits"), "ticket",
                     whole(player, "status.ticket"), "system",
                     replica_text(player, "status.system_name"), "station",
                     replica_text(player, "status.station_name"), "aboard",
                     whole(player, "exchange.aboard"), "cargo", cargo, "missions", missions);
}

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void hear(Trader *trader, Session *session, double now) {
    size_t count = 0;
    const SessionNotice *notices = session_notices(session, &count);
    const char *refusal = session_take_refusal(session);
    bool is_answered = refusal != NULL;
    if (refusal) {
        trader->refusals++;
        log_warning("refused: %s", refusal);
    }
    for (size_t i = 0; i < count; i++) {
        const char *text = notices[i].text;
        if (!text_equal(notices[i].kind, "deal")) {
            continue;
        }
        is_answered = true;
        trader->trades += begins(text, "Bought ") || begins(text, "Sold ");
        trader->missions_paid += begins(text, "Mission done");
        if (json_array_size(trader->confirmed) == MOST_LINES) {
            json_array_remove(trader->confirmed, 0);
        }
        json_array_append_new(trader->confirmed, json_string(text));
    }
    if (is_answered) {
        trader->awaits_answer = false;
        trader->next_move = now + SECONDS_A_MOVE;
    }
}

static bool deal(const Turn *turn, const char *action, double amount, double good) {
    Trader *trader = turn->trader;
    trader->ticket = fmax(trader->ticket, number(turn->player, "status.ticket")) + 1;
    trader->awaits_answer = true;
    trader->next_move = turn->now + SECONDS_FOR_AN_ANSWER;
    session_ask(turn->session, action,
                (Particulars){.amount = amount, .point = {trader->ticket, good, 0}});
    return true;
}

static uint32_t bit_of(const ReplicaEntity *ware) {
    return 1U << ((uint32_t)whole(ware, "good") % 32);
}

/* False if there is nothing to trade, or it has dealt in that good here already. */
static bool trade(const Turn *turn, const ReplicaEntity *ware, double units) {
    if (units == 0 || turn->trader->dealt_in & bit_of(ware)) {
        return false;
    }
    turn->trader->dealt_in |= bit_of(ware);
    return deal(turn, "trade", units, number(ware, "good"));
}

static const ReplicaEntity *ware_at(const Turn *turn, size_t index) {
    return replica_row(turn->player, "exchange.wares", index);
}

/* Such a mission's goods are the pilot's own until they are handed over. */
static bool is_promised(const Turn *turn, const ReplicaEntity *ware) {
    return text_equal(replica_text(turn->mission, "kind"), "relief") &&
           number(turn->mission, "good") == number(ware, "good");
}

static bool sell(const Turn *turn) {
    for (size_t i = 0; ware_at(turn, i); i++) {
        const ReplicaEntity *ware = ware_at(turn, i);
        bool gains = number(ware, "sell") * number(ware, "held") > number(ware, "paid") * 1.05;
        bool is_last_stop = !turn->mission && turn->trader->goal == turn->trader->station;
        if ((gains || is_last_stop) && !is_promised(turn, ware) &&
            trade(turn, ware, -number(ware, "most_sold"))) {
            return true;
        }
    }
    return false;
}

static bool mend(const Turn *turn) {
    const ReplicaEntity *ship = replica_avatar(session_replica(turn->session));
    bool is_hurt = number(ship, "health.points") < number(ship, "health.max") - 1;
    if (!is_hurt || turn->trader->has_been_mended) {
        return false;
    }
    turn->trader->has_been_mended = true;
    return deal(turn, "repair_ship", 0, 0);
}

/* It joins no other pilot's: with the load in another hold, it would only hang about the station.
 */
static double merit_of_mission(const Turn *turn, const ReplicaEntity *row) {
    const char *kind = replica_text(row, "kind");
    bool is_simple =
        text_equal(kind, "freight") || text_equal(kind, "relief") || text_equal(kind, "evacuation");
    bool can_take = !replica_text(row, "refusal")[0] && !replica_text(row, "crew")[0] &&
                    whole(row, "fits") &&
                    number(row, "outlay") * 1.2 <= number(turn->player, "status.credits");
    return is_simple && can_take ? 1 / (number(row, "gates") + 1) : 0;
}

static bool take_mission(const Turn *turn) {
    const ReplicaEntity *best = NULL;
    for (size_t i = 0; i < replica_rows(turn->player, "board.rows"); i++) {
        const ReplicaEntity *row = replica_row(turn->player, "board.rows", i);
        best = merit_of_mission(turn, row) > merit_of_mission(turn, best) ? row : best;
    }
    if (!best || turn->mission || turn->trader->has_applied) {
        return false;
    }
    turn->trader->has_applied = true;
    return deal(turn, "accept", number(best, "id"), 0);
}

/* Of those that it holds, or else of those that it does not. NULL if there is none to go by. */
static const ReplicaEntity *best_ware(const Turn *turn, bool is_held) {
    const ReplicaEntity *best = NULL;
    double best_merit = -INFINITY;
    for (size_t i = 0; ware_at(turn, i); i++) {
        const ReplicaEntity *ware = ware_at(turn, i);
        double merit = number(ware, "best_profit") / (number(ware, "best_gates") + 1);
        if (whole(ware, "best_units") && (whole(ware, "held") > 0) == is_held &&
            merit > best_merit) {
            best = ware;
            best_merit = merit;
        }
    }
    return best;
}

/* It keeps room and credits for its mission. */
static bool buy(const Turn *turn) {
    double own = 0;
    double promised = 0;
    for (size_t i = 0; ware_at(turn, i); i++) {
        const ReplicaEntity *ware = ware_at(turn, i);
        own += number(ware, "held");
        if (is_promised(turn, ware)) {
            promised = number(ware, "held");
            double lacking = fmax(number(turn->mission, "units") - promised, 0);
            if (number(turn->mission, "station") == turn->trader->station &&
                trade(turn, ware, fmin(lacking, number(ware, "most_bought")))) {
                return true;
            }
        }
    }
    double room = number(turn->player, "exchange.capacity") - number(turn->mission, "units");
    bool is_saving = number(turn->mission, "outlay") > 0 && promised == 0;
    const ReplicaEntity *best = best_ware(turn, false);
    return best && own == promised && !is_saving && !is_promised(turn, best) &&
           trade(turn, best, clamp(room, 0, number(best, "best_units")));
}

/* With nothing to carry, it goes to see another station that it has heard of. */
static Particulars destination(const Turn *turn) {
    const ReplicaEntity *ware = best_ware(turn, true);
    const ReplicaEntity *place = turn->mission;
    if (!place || number(place, "station") == turn->trader->station) {
        if (ware) {
            return (Particulars){.amount = number(ware, "best_system"),
                                 .point.y = number(ware, "best_station")};
        }
        size_t known = replica_rows(turn->player, "prices.rows");
        place = replica_row(turn->player, "prices.rows", known ? (size_t)turn->now % known : 0);
    }
    return (Particulars){.amount = number(place, "system"), .point.y = number(place, "station")};
}

static bool call_tug_if_lost(const Turn *turn) {
    Trader *trader = turn->trader;
    double system = number(turn->player, "status.system");
    bool is_lost = trader->station < 0 && system == trader->system && trader->lost_at > 0;
    if (is_lost && turn->now < trader->lost_at) {
        return false;
    }
    trader->system = system;
    trader->lost_at = turn->now + SECONDS_UNTIL_LOST;
    return is_lost && deal(turn, "call_tow", 0, 0);
}

static void set_out(const Turn *turn) {
    Particulars course = destination(turn);
    bool keeps_course = turn->trader->station < 0 && !turn->mission &&
                        replica_number(turn->player, "course.station", -1) >= 0;
    if (!keeps_course) {
        turn->trader->goal = course.point.y;
        session_ask(turn->session, "set_course", course);
    }
    session_request(turn->session, "travel", NULL, NULL);
    turn->trader->next_move = turn->now + (turn->trader->station < 0 ? SECONDS_TO_RESUME : 1);
}

/* True if it has just docked or launched, so that the other reports may still be on their way. */
static bool note_station(Trader *trader, const ReplicaEntity *player) {
    double station = number(player, "status.station");
    if (station == trader->station) {
        return false;
    }
    trader->dockings += station >= 0 && trader->first;
    trader->station = station;
    trader->dealt_in = 0;
    trader->has_been_mended = false;
    trader->has_applied = false;
    return true;
}

void trader_update(Trader *trader, Session *session, double now) {
    const Replica *replica = session_replica(session);
    const ReplicaEntity *player = replica_player(replica);
    hear(trader, session, now);
    if (!replica_has(player, "exchange") || !replica_avatar(replica) || trader->has_retired) {
        return;
    }
    if (note_station(trader, player)) {
        trader->next_move = now + 2 * SECONDS_A_MOVE;
    }
    if (now < trader->next_move) {
        return;
    }
    if (!trader->awaits_answer) {
        json_decref(trader->last);
        trader->last = affairs_of(player);
        trader->first = trader->first ? trader->first : json_incref(trader->last);
    }
    Turn turn = {trader, session, player, replica_row(player, "missions.rows", 0), now};
    bool is_docked = trader->station >= 0;
    if (is_docked && (sell(&turn) || mend(&turn) || take_mission(&turn) || buy(&turn))) {
        return;
    }
    trader->has_retired = is_docked && trader->missions_wanted >= 0 &&
                          trader->missions_paid >= trader->missions_wanted;
    if (!trader->has_retired && !call_tug_if_lost(&turn)) {
        set_out(&turn);
    }
}
