/* What the tests of careers and of their property share. */
#pragma once

#include <string.h>

#include "cosmos.h"
#include "server/game/career/property.h"
#include "server/game/combat/combat.h"
#include "server/game/places/places.h"
#include "server/game/universe/ledger.h"

static inline Entity life(int player) {
    return career_of(cosmos, cosmos_player(player));
}

static inline int64_t purse(int player) {
    return money_of(cosmos, life(player));
}

static inline void set_purse(int player, int64_t credits) {
    money_burn(cosmos, life(player), purse(player), "test");
    money_mint(cosmos, life(player), credits, "test");
}

/* With the next ticket. */
static inline const char *deal(int player, const char *action, Invocation invocation) {
    const Career *career = career_at(cosmos, life(player));
    invocation.point.x = career ? (double)career->ticket + 1 : 1;
    return cosmos_request(player, action, invocation);
}

static inline void launch(int player) {
    assert_string_equal(cosmos_request(player, "undock", (Invocation){0}), "");
    cosmos_run(0.1);
    Form *form = engine->write(cosmos, cosmos_ship(player), engine->form_state);
    form->position = vec3_of(900 * player, 9000, 40);
    assert_int_equal(career_at(cosmos, life(player))->station, NONE);
}

static inline const Design *design_flown(int player) {
    return form_of(cosmos, cosmos_ship(player))->design;
}

static inline size_t part_named(const Design *design, const char *id) {
    for (size_t i = 0; i < design->part_count; i++) {
        if (strcmp(design->parts[i].part->id, id) == 0) {
            return i;
        }
    }
    fail_msg("no %s", id);
    return 0;
}

/* Takes that share of the part's strength, and nothing from the hull. */
static inline void wear_part(int player, const char *id, double share) {
    size_t part = part_named(design_flown(player), id);
    parts_harm(cosmos, cosmos_ship(player), part,
               share * design_flown(player)->parts[part].part->strength);
    cosmos_run(TICK_SECONDS);
}

static inline double wear_of(int player, const char *id) {
    const Parts *parts = engine->read(cosmos, cosmos_ship(player), &parts_state);
    return parts->wear.items[part_named(design_flown(player), id)];
}

static inline double hull_share(int player) {
    const Health *health = engine->read(cosmos, cosmos_ship(player), &health_state);
    return health->points / health->max;
}

static inline void harm_hull(Entity ship, double share) {
    const Health *health = engine->read(cosmos, ship, &health_state);
    health_harm(cosmos, ship, ship, 0, share * health->max);
}

static inline void assert_ledger_balances(void) {
    Flow flows = money_flows(cosmos);
    assert_int_equal(money_total(cosmos), flows.minted - flows.burned);
}
