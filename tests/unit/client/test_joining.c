/* Finding, trusting and hosting servers. */
#include <stdio.h>
#include <string.h>

#include "client/app/known_servers.h"
#include "rig.h"
#include "testing.h"

#define OLD_KEY "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
#define NEW_KEY "fedcba9876543210fedcba9876543210fedcba9876543210fedcba9876543210"
#define DEN "- {address: \"den.test:27815\", name: Den, key: " OLD_KEY "}\n"

static void store(const char *servers) {
    snprintf(rig.servers, sizeof rig.servers, "%s", servers);
}

static KnownServer recall(const char *address) {
    return known_server_recall(rig.app->services.storage, address);
}

static void end_visit(SessionEnding ending, const char *key) {
    rig.link = (Link){
        .status = SESSION_ENDED, .end_reason = "It said no.", .ending = ending, .server_key = key};
    rig_wait(0.1);
}

static void a_key_is_remembered_however_the_address_is_spelt(void **state) {
    (void)state;
    rig_start((Launch){.address = " Den.Test "});
    assert_null(rig.visit.session.server_key);
    rig.link.server_key = OLD_KEY;
    rig.link.server_name = "The \"Den\": #1}";
    rig_admit("interceptor");
    assert_string_equal(recall("den.test:27815").key, OLD_KEY);
    assert_string_equal(recall("DEN.TEST").name, "The \"Den\": #1}");
    assert_string_equal(recall("den.test:27816").key, "");
}

static void playing_alone_remembers_no_server(void **state) {
    (void)state;
    rig_start((Launch){.scenario = "void"});
    rig.link.server_key = OLD_KEY;
    rig_admit("interceptor");
    assert_string_equal(rig.servers, "");
}

static void a_changed_key_is_refused_by_default(void **state) {
    (void)state;
    store(DEN);
    rig_start((Launch){.address = "den.test"});
    assert_string_equal(rig.visit.session.server_key, OLD_KEY);
    end_visit(ENDED_KEY_CHANGED, NEW_KEY);
    assert_non_null(rig_label("0123 4567 89ab cdef"));
    assert_non_null(rig_label("fedc ba98 7654 3210"));
    rig_gesture(GESTURE_ACCEPT);
    assert_screen("main menu");
    assert_string_equal(rig.servers, DEN);
}

static void trusting_the_new_key_joins_with_that_key_alone(void **state) {
    (void)state;
    store(DEN);
    rig_start((Launch){.address = "den.test", .password = "sesame"});
    end_visit(ENDED_KEY_CHANGED, NEW_KEY);
    rig_click("Trust the new key");
    assert_string_equal(rig.visit.session.server_key, NEW_KEY);
    assert_string_equal(rig.visit.session.password, "sesame");
    assert_string_equal(recall("den.test").key, NEW_KEY);
}

static void unattended_it_flies_under_a_changed_key_and_forgets_it(void **state) {
    (void)state;
    store(DEN);
    rig_start((Launch){.address = "den.test", .quit_after = 1});
    end_visit(ENDED_KEY_CHANGED, NEW_KEY);
    assert_string_equal(rig.visit.session.server_key, NEW_KEY);
    rig.link.server_key = NEW_KEY;
    rig_admit("interceptor");
    rig_wait(2);
    assert_false(rig.is_running);
    assert_false(rig.app->failed);
    assert_string_equal(rig.servers, DEN);
}

static void unattended_it_sends_no_password_to_a_changed_key(void **state) {
    (void)state;
    store(DEN);
    rig_start((Launch){.address = "den.test", .password = "sesame", .quit_after = 1});
    end_visit(ENDED_KEY_CHANGED, NEW_KEY);
    assert_true(rig.app->failed);
    assert_string_equal(rig.visit.session.server_key, OLD_KEY);
}

static void a_password_is_masked_goes_to_the_key_that_asked_and_is_not_kept(void **state) {
    (void)state;
    rig_start((Launch){.address = "den.test"});
    end_visit(ENDED_PASSWORD, OLD_KEY);
    assert_non_null(rig_label("It said no."));
    rig_type("sésame");
    assert_null(rig_label("same"));
    assert_string_equal(rig_label("•")->text, "••••••");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.visit.session.password, "sésame");
    assert_string_equal(rig.visit.session.server_key, OLD_KEY);
    rig.link.server_key = OLD_KEY;
    rig_admit("interceptor");
    assert_null(strstr(rig.servers, "same"));
    assert_null(strstr(rig.profile, "same"));
}

static void damage_costs_no_other_server_and_the_file_is_kept(void **state) {
    static const char *const files[] = {
        DEN "- {address: \"cut.test:1\", na",
        "\xff\xfe{{{\n" DEN,
        "- {address: short.test, key: 12ab}\n" DEN,
        "- {address: later.test, colour: blue}\n- 7\n" DEN,
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        store(files[i]);
        rig_start((Launch){.address = "other.test"});
        assert_non_null(rig_label("servers.yaml:"));
        rig_click("Okay");
        rig.link.server_key = NEW_KEY;
        rig_admit("interceptor");
        assert_string_equal(rig.set_aside, files[i]);
        assert_string_equal(recall("den.test").key, OLD_KEY);
        assert_string_equal(recall("other.test").key, NEW_KEY);
        assert_int_equal(rig_stop(state), 0);
    }
}

static void a_lost_server_can_be_joined_again_with_the_same_password_and_key(void **state) {
    (void)state;
    rig_start((Launch){.address = "den.test", .password = "sesame"});
    rig.link.server_key = OLD_KEY;
    rig_admit("interceptor");
    rig.link = (Link){.status = SESSION_ENDED, .end_reason = "The server has shut down."};
    rig_wait(0.1);
    rig.visit = (Visit){0};
    rig_click("Try again");
    assert_screen("connecting");
    assert_string_equal(rig.visit.session.address, "den.test");
    assert_string_equal(rig.visit.session.password, "sesame");
    assert_string_equal(rig.visit.session.server_key, OLD_KEY);
}

static void a_damaged_profile_is_kept_too(void **state) {
    (void)state;
    snprintf(rig.profile, sizeof rig.profile, "name: \"Wre");
    rig_start((Launch){0});
    assert_non_null(rig_label("profile.yaml:1"));
    rig_click("Okay");
    rig_click("Join a server");
    rig_type("den.test");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.set_aside, "name: \"Wre");
    assert_contains(rig.profile, "den.test");
}

static void a_later_release_s_keys_outlive_a_visit(void **state) {
    (void)state;
    snprintf(rig.profile, sizeof rig.profile, "name: Wren\nclan: {tag: 'A, B'}\n");
    store("- {address: far.test, region: north}\n- address: den.test\n  visits: [1, 2]\n");
    rig_start((Launch){0});
    rig_click("Join a server");
    rig_click("den.test");
    rig_gesture(GESTURE_ACCEPT);
    rig.link.server_key = NEW_KEY;
    rig_admit("interceptor");
    app_save_profile(rig.app);
    assert_contains(rig.profile, "\nclan: {tag: 'A, B'}\n");
    assert_contains(rig.servers, NEW_KEY "\", visits: [1, 2]}\n");
    assert_contains(rig.servers, ", region: north}\n");
    assert_string_equal(rig.set_aside, "");
}

static void a_favourite_is_listed_first_and_keeps_its_key(void **state) {
    (void)state;
    store("- {address: \"latest.test:9\"}\n" DEN);
    rig_start((Launch){0});
    rig_click("Join a server");
    assert_true(rig_label("latest.test:9")->at.y < rig_label("Den")->at.y);
    rig_click("Den");
    rig_click("Add to favourites");
    assert_true(rig_label("★ Den")->at.y < rig_label("latest.test:9")->at.y);
    rig_click("Remove from favourites");
    assert_null(rig_label("★"));
    assert_string_equal(recall("den.test").key, OLD_KEY);
}

static void the_search_waits_for_its_button_and_lists_what_answers(void **state) {
    (void)state;
    rig_start((Launch){0});
    rig_click("Join a server");
    assert_int_equal(rig.searches, 0);
    rig_click("Search the local network");
    assert_non_null(rig_label("Searching"));
    rig.is_searching = false;
    rig_frame();
    assert_non_null(rig_label("No server answered"));
    rig.sightings[rig.sighting_count++] =
        (Sighting){"lan.test:1", "Attic", "teams", 3, 16, true, 0.0119, REACH_ANSWERED};
    rig_frame();
    assert_non_null(rig_label("teams  ·  3/16  ·  password  ·  12 ms"));
    rig_click("Attic");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.visit.session.address, "lan.test:1");
}

static void a_remembered_server_shows_how_it_is_doing_and_its_best_players(void **state) {
    (void)state;
    rig_start((Launch){0});
    rig_click("Join a server");
    rig_type("far.test");
    rig.checked.reach = REACH_ASKING;
    rig_click("Add to favourites");
    assert_non_null(rig_label("★ far.test:27815"));
    rig.checked =
        (Sighting){"10.0.0.1:27815", "Ceres", "arena", 40, 64, false, 0.08, REACH_ANSWERED};
    for (int i = 0; i < 12; i++) {
        SightedPlayer *player = &rig.players[rig.player_count++];
        snprintf(player->name, sizeof player->name, "Ace %c", 'A' + i);
        player->score = i;
    }
    rig_frame();
    assert_non_null(rig_label("★ Ceres"));
    assert_non_null(rig_label("arena  ·  40/64  ·  80 ms"));
    assert_non_null(rig_label("Ace L"));
    assert_non_null(rig_label("Ace D"));
    assert_null(rig_label("Ace C"));
    assert_non_null(rig_label("and 31 more"));

    rig.checked.reach = REACH_SILENT;
    rig_frame();
    assert_non_null(rig_label("no answer"));
    assert_null(rig_label("Ace L"));
    rig_click("★ Ceres");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(rig.visit.session.address, "far.test:27815");
}

static void add_pilot(const char *name, bool is_player) {
    ReplicaEntity *pilot = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
    fake_field(pilot, "pilot.name")->text = name;
    if (is_player) {
        fake_field(pilot, "player");
    }
}

static void the_host_sees_the_address_and_kicks_only_other_players(void **state) {
    (void)state;
    rig_start((Launch){0});
    rig_click("Host a game");
    rig_click("None");
    rig_type("sesame");
    rig_click("Start");
    assert_string_equal(rig.visit.scenario, "arena");
    assert_string_equal(rig.visit.bind, "0.0.0.0:27815");
    assert_string_equal(rig.visit.session.password, "sesame");
    assert_null(strstr(rig.profile, "sesame"));
    rig.link.invitation = "lan.test:27815";
    rig.link.server_key = OLD_KEY;
    rig_admit("interceptor");
    assert_non_null(rig_label("lan.test:27815"));
    fake_field(rig.replica.player, "pilot.name")->text = "Myself";
    fake_field(rig.replica.player, "player");
    add_pilot("Bandit", false);
    add_pilot("Guest", true);
    rig_gesture(GESTURE_BACK);
    assert_non_null(rig_label("lan.test:27815"));
    assert_string_equal(rig_label("Guest")->text, "Guest");
    rig_click("Kick a player");
    assert_null(rig_label("Myself"));
    assert_null(rig_label("Bandit"));
    rig_click("Guest");
    assert_string_equal(rig.command, "[kick][ Guest]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_key_is_remembered_however_the_address_is_spelt),
        RIG_TEST(playing_alone_remembers_no_server),
        RIG_TEST(a_changed_key_is_refused_by_default),
        RIG_TEST(trusting_the_new_key_joins_with_that_key_alone),
        RIG_TEST(unattended_it_flies_under_a_changed_key_and_forgets_it),
        RIG_TEST(unattended_it_sends_no_password_to_a_changed_key),
        RIG_TEST(a_password_is_masked_goes_to_the_key_that_asked_and_is_not_kept),
        RIG_TEST(damage_costs_no_other_server_and_the_file_is_kept),
        RIG_TEST(a_lost_server_can_be_joined_again_with_the_same_password_and_key),
        RIG_TEST(a_damaged_profile_is_kept_too),
        RIG_TEST(a_later_release_s_keys_outlive_a_visit),
        RIG_TEST(a_favourite_is_listed_first_and_keeps_its_key),
        RIG_TEST(the_search_waits_for_its_button_and_lists_what_answers),
        RIG_TEST(a_remembered_server_shows_how_it_is_doing_and_its_best_players),
        RIG_TEST(the_host_sees_the_address_and_kicks_only_other_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
