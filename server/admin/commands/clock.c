/* Stopping, stepping and hurrying the game's time. */
#include <inttypes.h>

#include "server/admin/world_words.h"

enum { MOST_STEPS = 60 * TICKS_PER_SECOND };

/* Players hear of a change, and not of a command that made none. */
static bool answer_clock(const Order *order, const char *news) {
    Host *host = order->admin->host;
    if (news) {
        Notice notice = {.kind = "admin", .from = "Admin"};
        snprintf(notice.text, sizeof notice.text, "%s", news);
        net_server_notify(host->net, &notice);
    }
    const Clock *clock = &host->clock;
    int64_t tick = engine_services.tick(host->world) + (clock->paused ? clock->steps : 0);
    json_t *object = json_pack("{sb sf sI}", "paused", clock->paused, "speed", clock->speed, "tick",
                               (json_int_t)tick);
    return clock->paused ? order_answer(order, object, "Paused at tick %" PRId64 ".", tick)
                         : order_answer(order, object, "Running at speed %g.", clock->speed);
}

static bool pause_after(const Order *order, int ticks) {
    Clock *clock = &order->admin->host->clock;
    bool was_paused = clock->paused;
    clock_step(clock, ticks);
    return answer_clock(order, was_paused ? NULL : "The game is paused.");
}

static bool run_pause(const Order *order, Error *error) {
    (void)error;
    order->admin->host->clock.steps = 0;
    return pause_after(order, 0);
}

static bool run_step(const Order *order, Error *error) {
    Host *host = order->admin->host;
    double ticks = 1;
    if (order_argument_count(order) && !order_number(order, 0, &ticks, error)) {
        return false;
    }
    if (ticks < 1 || ticks > MOST_STEPS || ticks != floor(ticks)) {
        return error_set(error, "N is a whole number of ticks, from 1 to %d.", MOST_STEPS);
    }
    if (host->clock.paused && host->clock.steps > MOST_STEPS) {
        return error_set(error, "%d ticks are still to run.", host->clock.steps);
    }
    net_server_unpause(host->net);
    return pause_after(order, (int)ticks);
}

static bool run_resume(const Order *order, Error *error) {
    (void)error;
    Host *host = order->admin->host;
    bool was_paused = host->clock.paused;
    host->clock.paused = false;
    return answer_clock(order, was_paused ? "The game goes on." : NULL);
}

static bool run_speed(const Order *order, Error *error) {
    Clock *clock = &order->admin->host->clock;
    double speed = 1;
    if (!order_number(order, 0, &speed, error)) {
        return false;
    }
    if (speed < SLOWEST_SPEED || speed > FASTEST_SPEED) {
        return error_set(error, "The speed must be from %g to %g.", SLOWEST_SPEED, FASTEST_SPEED);
    }
    char news[TEXT_SIZE];
    snprintf(news, sizeof news,
             speed == 1 ? "Time runs as usual." : "Time runs at %g times its rate.", speed);
    bool is_new = speed != clock->speed;
    clock_set_speed(clock, speed);
    return answer_clock(order, is_new ? news : NULL);
}

const Verb CLOCK_VERBS[] = {
    {"pause", "", "Stop time for everyone", 0, 0, run_pause, {0}},
    {"resume", "", "Start it again", 0, 0, run_resume, {0}},
    {"step", "[N]", "Run N ticks, or one, and pause", 0, 1, run_step, {0}},
    {"speed", "X", "Run time at 0.1 to 8 times its rate", 1, 1, run_speed, {0}},
    {0},
};
