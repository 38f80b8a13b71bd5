/* What the tests of contracts share. */
#pragma once

#include "careering.h"
#include "server/game/contracts/office.h"
#include "server/game/presence/presence.h"
#include "server/game/universe/course.h"

static inline const Career *pilot(int player) {
    return career_at(cosmos, life(player));
}

static inline const Board *board_of(int player) {
    return engine->read(cosmos, cosmos_player(player), &board_state);
}

static inline const Missions *missions_of(int player) {
    return engine->read(cosmos, cosmos_player(player), &missions_state);
}

static inline const Listing *listing(int player, int64_t id) {
    for (size_t i = 0; i < board_of(player)->rows.count; i++) {
        if (board_of(player)->rows.items[i].id == id) {
            return &board_of(player)->rows.items[i];
        }
    }
    static const Listing none = {0};
    fail_msg("the board lacks it");
    return &none;
}

/* NULL once it is settled. */
static inline const Contract *terms_of(int64_t id) {
    return contract_at(cosmos, contract_find(cosmos, id));
}

static inline const char *shown(int player, const char *field) {
    return world_text(cosmos, cosmos_player(player), field);
}

/* With its cargo, to a berth, or with no station to open space far from everything. */
static inline void move_to(int player, int64_t system, int64_t station) {
    body_note(cosmos, life(player));
    body_remove(cosmos, life(player));
    Career *career = engine->write(cosmos, life(player), &career_state);
    career->system = system;
    career->station = station;
    career->home = station == NONE ? career->home : station;
    Garage *garage = engine->write(cosmos, life(player), &garage_state);
    garage->position = vec3_of(300 * player, 20000, 0);
    garage->velocity = VEC3_ZERO;
    cosmos_run(3 * TICK_SECONDS);
    assert_int_equal(pilot(player)->station, station);
}

static inline void dock_at(int player, int64_t station) {
    move_to(player, system_of(cosmos, station), station);
}

static inline const char *take(int player, int64_t id) {
    return deal(player, "accept", (Invocation){.amount = (double)id});
}

static inline const char *abandon(int player, int64_t id) {
    return deal(player, "abandon", (Invocation){.amount = (double)id});
}

static inline const Event *latest_news(void) {
    int64_t id = chronicle_latest(cosmos);
    while (strcmp(chronicle_find(cosmos, id)->kind, "mission") != 0 &&
           strcmp(chronicle_find(cosmos, id)->kind, "failure") != 0) {
        assert_non_null(chronicle_find(cosmos, --id));
    }
    return chronicle_find(cosmos, id);
}

static inline int64_t stock_of(int64_t station, int64_t good) {
    return stall_at(cosmos, station, good)->stock;
}

/* The model then stands still. */
static inline void enter(int player) {
    cosmos_set_day_seconds(86400);
    cosmos_join(player);
    cosmos_run(3 * TICK_SECONDS);
}
