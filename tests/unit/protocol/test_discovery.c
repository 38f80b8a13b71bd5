#include "common/platform.h"
#include "protocol/discovery.h"
#include "protocol/link.h"
#include "testing.h"

static size_t player_count;

static void describe(void *context, ServerInfo *info) {
    (void)context;
    *info = (ServerInfo){.name = "Ceres", .players = player_count};
}

static bool list_player(void *context, size_t index, ListedPlayer *player) {
    (void)context;
    *player = (ListedPlayer){.name = "A\x1b", .score = -(int32_t)index, .seconds = 1.5F};
    return index < player_count;
}

static const Findings *serve_until_listed(Link *link, Discovery *discovery) {
    for (double end = platform_now() + 30;;) {
        assert_true(platform_now() < end);
        link_poll(link, 0.005, &(LinkEvent){0});
        const Findings *findings = discovery_look(discovery);
        if (findings->roll.count == player_count) {
            return findings;
        }
    }
}

static void a_watched_server_is_asked_again_and_its_players_are_listed(void **state) {
    (void)state;
    Error error;
    ListenDef def = {.peer_count = 1, .describe = describe, .list_player = list_player};
    assert_true(address_resolve("127.0.0.1", 0, &def.address, &error));
    Link *link = link_listen(&def, &error);
    Discovery *discovery = discovery_open(&error);
    discovery_watch(discovery, link_address(link));
    discovery_select(discovery, link_address(link));
    for (player_count = 2; player_count <= 3; player_count++) {
        const Findings *findings = serve_until_listed(link, discovery);
        assert_int_equal(findings->count, 1);
        assert_string_equal(findings->servers[0].info.name, "Ceres");
        assert_int_equal(findings->servers[0].info.players, player_count);
        assert_false(findings->servers[0].is_local);
        assert_string_equal(findings->roll.items[1].name, "A?");
        assert_int_equal(findings->roll.items[1].score, -1);
        assert_true(findings->roll.items[1].seconds == 1.5F);
    }
    discovery_close(discovery);
    link_close(link);
}

static void a_list_cut_anywhere_gives_the_players_who_are_whole(void **state) {
    (void)state;
    enum { HEAD = 6, EACH = 12 };
    player_count = 4000;
    Writer answer = {0};
    query_write_players(&answer, list_player, NULL);
    assert_int_equal(answer.count, HEAD + (MAX_ANSWER_BYTES - HEAD) / EACH * EACH);
    for (size_t size = HEAD; size <= answer.count; size++) {
        uint8_t *cut = memory_copy(answer.items, size);
        Query query = query_read((Bytes){cut, size});
        Roll roll;
        query_read_roll(&query, &roll);
        assert_int_equal(roll.count, (size - HEAD) / EACH);
        free(cut);
    }
    free(answer.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_watched_server_is_asked_again_and_its_players_are_listed),
        cmocka_unit_test(a_list_cut_anywhere_gives_the_players_who_are_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
