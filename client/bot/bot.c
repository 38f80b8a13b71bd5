#include "client/bot/bot.h"

#include "common/text.h"

#define FIRING_CONE radians(6)
#define STANDOFF_METRES 350.0

enum { FRAMES_A_COUNT = 6 };

void bot_start(Bot *bot, const SessionDef *def, int number) {
    *bot = (Bot){.session = session_open(def), .number = number};
}

/* The server's count starts again with each round. */
static void follow_count(double *total, double *last, double count) {
    *total += count >= *last ? count - *last : count;
    *last = count;
}

static size_t count_ships(const Replica *replica) {
    size_t ships = 0;
    for (size_t i = 0; i < replica_count(replica); i++) {
        const Design *design = replica_design(replica_at(replica, i));
        ships += design && design->is_ship;
    }
    return ships;
}

/* Closes in, circles, and fires at the lead marker. With no target it cruises in a wide loop and
 * fires now and then. */
static void fly(Bot *bot, const ReplicaEntity *ship, double now) {
    const ReplicaEntity *target =
        replica_link(session_replica(bot->session), ship, "targeting.target");
    Motion own = replica_motion(ship);
    double phase = now / 3 + bot->number;
    Controls controls = {.thrust = {0, 0, -0.5}, .turn = {0.1 * sin(phase), 0.15, 0}};
    bool firing = sin(phase * 3) > 0.8;
    Vec3 lead;
    if (session_lead_point(bot->session, target, replica_number(ship, "guns.shot_speed", 0),
                           &lead)) {
        Vec3 offset = vec3_sub(lead, own.position);
        double closing = clamp((vec3_length(offset) - STANDOFF_METRES) / 600, -0.3, 1);
        controls = (Controls){.thrust = {0.4 * cos(phase), 0.4 * sin(phase), -closing},
                              .aim = vec3_unit(offset)};
        firing = vec3_length(offset) < replica_number(ship, "guns.range", 0) * 0.7 &&
                 vec3_angle(quat_rotate(own.orientation, VEC3_NOSE), offset) < FIRING_CONE;
    }
    session_set_controls(bot->session, controls);
    session_hold(bot->session, "shoot", firing);
}

static void ask_for_another_round(Bot *bot, const ReplicaEntity *pilot, double now) {
    const char *outcome = replica_text(pilot, "pilot.outcome");
    bool is_out = text_equal(outcome, "won") || text_equal(outcome, "lost");
    if (is_out && now >= bot->next_request) {
        bot->next_request = now + 2;
        session_request(bot->session, "ready", NULL, NULL);
    }
}

/* A career begins in a station. */
static void leave_dock(Bot *bot, const ReplicaEntity *player, double now) {
    if (replica_number(player, "status.station", -1) >= 0 && now >= bot->next_request) {
        bot->next_request = now + 2;
        session_request(bot->session, "undock", NULL, NULL);
    }
}

void bot_update(Bot *bot, double now) {
    session_update(bot->session, now);
    SessionStats stats = session_stats(bot->session);
    bot->tally.decode_error = stats.decode_error;
    if (session_status(bot->session) != SESSION_PLAYING) {
        bot->tally.dropped = bot->tally.joined;
        return;
    }
    tally_playing(&bot->tally, (Intake){now, stats.snapshots, stats.bytes});
    const Replica *replica = session_replica(bot->session);
    if (bot->frames++ % FRAMES_A_COUNT == 0) {
        size_t ships = count_ships(replica);
        bot->tally.ships_seen = ships > bot->tally.ships_seen ? ships : bot->tally.ships_seen;
    }
    lookout_update(&bot->lookout, replica, &bot->tally.fidelity);
    if (bot->trader) {
        trader_update(bot->trader, bot->session, now);
    } else if (replica_avatar(replica)) {
        leave_dock(bot, replica_player(replica), now);
        fly(bot, replica_avatar(replica), now);
    }
    const ReplicaEntity *pilot = replica_player(replica);
    follow_count(&bot->tally.shots, &bot->round_shots,
                 replica_number(pilot, "marksmanship.shots", bot->round_shots));
    follow_count(&bot->tally.hits, &bot->round_hits,
                 replica_number(pilot, "marksmanship.hits", bot->round_hits));
    ask_for_another_round(bot, pilot, now);
    session_send(bot->session, now);
}

const char *bot_trouble(const Bot *bot) {
    switch (session_status(bot->session)) {
    case SESSION_CONNECTING:
        return "No answer in the time given.";
    case SESSION_ENDED:
        return session_end_reason(bot->session);
    case SESSION_RECONNECTING:
        return "The connection was lost.";
    default:
        return NULL;
    }
}
