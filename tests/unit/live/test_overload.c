/* Overload, with costs that are made up, so that nothing depends on this machine's speed. */
#include "client/net/session.h"
#include "common/platform.h"
#include "protocol/input_pace.h"
#include "server/host/host.h"
#include "server/net/turns.h"
#include "testing.h"

typedef struct {
    Overload overload;
    double behind, most_behind; /* seconds by which a tick began late */
    double share;
} Machine;

static void run(Machine *machine, int ticks, double world, double full_publishing) {
    const double receiving = 0.003;
    machine->most_behind = 0;
    for (int i = 0; i < ticks; i++) {
        double left = TICK_SECONDS - machine->behind - world;
        machine->share = overload_share(&machine->overload, left);
        double publishing = full_publishing * (0.1 + 0.9 * machine->share);
        overload_note_publishing(&machine->overload, machine->share, publishing);
        overload_note_receiving(&machine->overload, receiving);
        machine->behind = fmax(publishing + receiving - left, 0);
        machine->most_behind = fmax(machine->most_behind, machine->behind);
    }
}

static void it_sends_as_much_as_keeps_the_ticks_on_time_and_recovers(void **state) {
    (void)state;
    Machine machine = {.overload = OVERLOAD_NONE};
    run(&machine, 300, 0.004, 0.008);
    assert_true(machine.overload.lasting_share == 1);

    run(&machine, 300, 0.008, 0.012);
    assert_true(machine.most_behind < TICK_SECONDS);
    assert_true(machine.overload.is_overloaded);
    double room = TICK_SECONDS - 0.008 - 0.003;
    assert_near(machine.share, (room / 0.012 - 0.1) / 0.9, 0.01);

    run(&machine, 10, 0.004, 0.008);
    assert_true(machine.share == 1);
    run(&machine, 600, 0.004, 0.008);
    assert_false(machine.overload.is_overloaded);
}

static void it_strains_only_when_far_short_and_until_it_has_recovered(void **state) {
    (void)state;
    Machine machine = {.overload = OVERLOAD_NONE};
    run(&machine, 600, 0.004, 0.012);
    assert_true(machine.overload.is_overloaded && !machine.overload.is_straining);
    run(&machine, 600, 0.008, 0.012);
    assert_true(machine.overload.is_straining);
    run(&machine, 600, 0.004, 0.012);
    assert_true(machine.overload.is_straining);
    run(&machine, 600, 0.004, 0.008);
    assert_false(machine.overload.is_straining);
}

static void fewer_inputs_hold_back_no_button(void **state) {
    (void)state;
    InputPace pace = {.ticks = 2};
    InputMessage input = {0};
    const char *buttons = "0000110100000";
    char sent[16] = "";
    for (size_t tick = 0; buttons[tick]; tick++) {
        uint32_t held = buttons[tick] == '1';
        sent[tick] = input_pace_allows(&pace, &input, held) ? 'x' : '.';
        if (sent[tick] == 'x') {
            input_advance(&input, (Controls){0}, held);
        }
    }
    assert_string_equal(sent, ".x.xx.xxx.x.x");
}

static void rationed_turns_stay_a_period_apart_less_their_lag(void **state) {
    (void)state;
    for (int client = 1; client < 100; client++) {
        Turns turns = {0};
        int64_t last = 0;
        for (int tick = 1; tick < 200; tick++) {
            turns.cut = tick * 7 % 9 / 10.0;
            turns_advance(&turns, tick);
            if (turns_is_due(&turns, client, 2)) {
                int64_t own = tick - turns_lag(&turns, client);
                assert_true(!last || own == last + 2);
                last = own;
            }
        }
        assert_true(last > 100);
    }
}

static void only_what_helps_is_withheld_and_never_everything(void **state) {
    (void)state;
    Machine machine = {.overload = OVERLOAD_NONE};
    run(&machine, 100, 0.03, 0.001);
    assert_true(machine.overload.lasting_share == 1);
    run(&machine, 100, 0.03, 0.1);
    assert_true(machine.share == SMALLEST_SNAPSHOT_SHARE);
}

static void turns_are_cut_alike_for_all_and_stay_spread_over_the_ticks(void **state) {
    (void)state;
    enum { CLIENTS = 1000, TICKS = 200 };
    static const double shares[] = {1, 0.9, 0.67, 0.5, 0.2};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        Turns turns = {.cut = 1 - shares[i]};
        int had[CLIENTS] = {0};
        for (int tick = 1; tick <= TICKS; tick++) {
            turns_advance(&turns, tick);
            int served = 0;
            for (int client = 0; client < CLIENTS; client++) {
                bool is_due = turns_is_due(&turns, client + 1, 2);
                assert_true(shares[i] < 1 || is_due == ((tick + client + 1) % 2 == 0));
                had[client] += is_due;
                served += is_due;
            }
            assert_near(served, shares[i] * CLIENTS / 2, 10);
        }
        for (int client = 0; client < CLIENTS; client++) {
            assert_near(had[client], shares[i] * TICKS / 2, 1.1);
        }
    }
}

enum { PLAYERS = 3, TICKS_WATCHED = 200 };

static Host host;
static Session *sessions[PLAYERS];

/* A beat that does not wait, after ticks in which publishing seemed to cost that much. */
static void beat(double publishing) {
    static double now;
    now += TICK_SECONDS;
    host.next_tick = platform_now();
    host.overload.publishing = publishing;
    host_step(&host);
    for (size_t i = 0; i < PLAYERS; i++) {
        session_update(sessions[i], platform_now() + now);
        session_send(sessions[i], platform_now() + now);
    }
}

static void assert_each_gets(double share, double publishing) {
    uint64_t before[PLAYERS];
    for (size_t i = 0; i < PLAYERS; i++) {
        before[i] = session_stats(sessions[i]).snapshots;
    }
    for (int i = 0; i < TICKS_WATCHED; i++) {
        beat(publishing);
    }
    for (size_t i = 0; i < PLAYERS; i++) {
        double got = (double)(session_stats(sessions[i]).snapshots - before[i]);
        assert_near(got, share * TICKS_WATCHED / 2, 3);
    }
}

static void join_players(void) {
    Error error;
    NetServerDef net = {
        .keys = key_pair_random(), .max_players = PLAYERS, .ship_limits = DEFAULT_SHIP_LIMITS};
    assert_true(address_resolve("127.0.0.1", 0, &net.address, &error));
    assert_true(host_open(&host, &(GameDef){.scenario = "void", .bots = -1, .max_players = PLAYERS},
                          &net, &error));
    char address[ADDRESS_TEXT_SIZE];
    address_format(net_server_address(host.net), address);
    for (size_t i = 0; i < PLAYERS; i++) {
        sessions[i] = session_open(&(SessionDef){.address = address});
    }
    double deadline = platform_now() + 60;
    for (size_t i = 0; i < PLAYERS; i++) {
        while (session_status(sessions[i]) != SESSION_PLAYING) {
            assert_true(platform_now() < deadline);
            beat(0);
            platform_sleep(TICK_SECONDS);
        }
    }
}

static void real_players_all_get_less_and_then_everything_again(void **state) {
    (void)state;
    join_players();
    assert_each_gets(SMALLEST_SNAPSHOT_SHARE, 1);
    assert_true(host.overload.is_overloaded);
    NetReport report;
    net_server_report(host.net, &report);
    assert_near((double)report.counts.snapshots_withheld, 0.8 * PLAYERS * TICKS_WATCHED / 2, 2);

    assert_each_gets(1, 0);
    assert_each_gets(1, 0);
    assert_false(host.overload.is_overloaded);
    for (size_t i = 0; i < PLAYERS; i++) {
        assert_int_equal(session_stats(sessions[i]).connections_lost, 0);
        session_close(sessions[i]);
    }
    host_close(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sends_as_much_as_keeps_the_ticks_on_time_and_recovers),
        cmocka_unit_test(it_strains_only_when_far_short_and_until_it_has_recovered),
        cmocka_unit_test(fewer_inputs_hold_back_no_button),
        cmocka_unit_test(rationed_turns_stay_a_period_apart_less_their_lag),
        cmocka_unit_test(only_what_helps_is_withheld_and_never_everything),
        cmocka_unit_test(turns_are_cut_alike_for_all_and_stay_spread_over_the_ticks),
        cmocka_unit_test(real_players_all_get_less_and_then_everything_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
