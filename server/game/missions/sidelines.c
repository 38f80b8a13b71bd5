/* Players who are out of the fight: the dead, who watch it, and those whose ships wait while they
 * are disconnected or read the briefing. */
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"
#include "server/game/universe/galaxy.h"

#define WRECK_SECONDS 1.5 /* for which a pilot looks at its own end */
/* A ship stays in harm's way for a while, so that pulling the plug is no escape. */
#define SECONDS_BEFORE_PARKING 3.0

static bool is_in_the_fight(World *world, Entity ship) {
    const Form *form = form_of(world, ship);
    return form && form->physical && health_is_alive(world, ship);
}

/* The team's next after that seat, going round; NULL if none of it is in the fight. */
static const LineupPlace *next_in_team(const Lineup *lineup, int64_t team, int64_t after) {
    size_t first = lineup_find(lineup, team, 0);
    size_t next = lineup_find(lineup, team, after + 1);
    size_t end = lineup_find(lineup, team, INT64_MAX);
    return first == end ? NULL : &lineup->places.items[next < end ? next : first];
}

static int64_t steps_to(const LineupPlace *place, int64_t after) {
    return place->seat - after + (place->seat > after ? 0 : INT32_MAX);
}

static const LineupPlace *next_of_any_team(const Lineup *lineup, int64_t after) {
    const LineupPlace *best = NULL;
    for (size_t i = 0; lineup->places.items && i < lineup->places.count;) {
        int64_t team = lineup->places.items[i].team;
        const LineupPlace *next = next_in_team(lineup, team, after);
        best = !best || steps_to(next, after) < steps_to(best, after) ? next : best;
        i = lineup_find(lineup, team, INT64_MAX);
    }
    return best;
}

static const LineupPlace *next_ally(World *world, Lineup *lineup, Entity watcher, int64_t after) {
    lineup_take(world, lineup, is_in_the_fight);
    int64_t team = team_number(world, watcher);
    return team ? next_in_team(lineup, team, after) : NULL;
}

/* The dead may watch enemies only when no ally is left for them to tip off. */
static Entity next_to_watch(World *world, Lineup *lineup, Entity watcher, Entity watched) {
    const Owned *owned = engine->read(world, watched, &owned_state);
    const Pilot *pilot = owned ? engine->read(world, owned->owner, &pilot_state) : NULL;
    int64_t seat = pilot ? pilot->seat : 0;
    const LineupPlace *next = next_ally(world, lineup, watcher, seat);
    next = next ? next : next_of_any_team(lineup, seat);
    return next ? next->ship : NOBODY;
}

static bool may_watch(World *world, Lineup *lineup, Entity watcher, Entity ship) {
    return is_in_the_fight(world, ship) &&
           (!team_number(world, watcher) || are_allies(world, watcher, ship) ||
            !next_ally(world, lineup, watcher, 0));
}

static void keep_watching(World *world, Lineup *lineup, Entity entity, const Player *player,
                          const Pilot *pilot) {
    Entity focus = NOBODY;
    if (entity_is_nobody(pilot->ship) && now(world) >= pilot->died_at + WRECK_SECONDS) {
        const Pilot *killer = engine->read(world, pilot->killer, &pilot_state);
        focus = player->focus;
        if (!is_in_the_fight(world, focus) && killer && !team_number(world, entity)) {
            focus = killer->ship;
        }
        if (!may_watch(world, lineup, entity, focus)) {
            focus = next_to_watch(world, lineup, entity, NOBODY);
        }
    }
    if (!entity_equal(focus, player->focus)) {
        Player *changed = engine->write(world, entity, engine->player_state);
        changed->focus = focus;
    }
}

/* A parked ship is out of the world, and comes back as it was, clear of whatever has drifted in. */
static void park_or_fetch(World *world, Entity entity, const Player *player, const Pilot *pilot) {
    double away = player->away ? now(world) - (double)player->away_since * TICK_SECONDS : 0;
    bool waits = away >= SECONDS_BEFORE_PARKING || mission_shelters(world, entity);
    Entity to_park = waits ? pilot->ship : NOBODY;
    if (pilot->away == player->away && entity_equal(pilot->parked, to_park)) {
        return;
    }
    Form *fetched = engine->write(world, pilot->parked, engine->form_state);
    if (fetched && !fetched->held) {
        fetched->position =
            scenery_find_room(world, identity_of(world, pilot->parked)->space, fetched->position,
                              fetched->design->radius, random_of(world, entity));
        fetched->physical = true;
    }
    if (fetched) {
        fetched->drawn = true;
    }
    Form *parked = engine->write(world, to_park, engine->form_state);
    if (parked) {
        parked->drawn = false;
        parked->physical = false;
    }
    Pilot *changed = engine->write(world, entity, &pilot_state);
    changed->away = player->away;
    changed->parked = to_park;
}

/* A career stows its own ship, and has nobody to watch. */
static void show_absence(World *world, Entity entity, const Player *player, const Pilot *pilot) {
    if (pilot->away != player->away) {
        ((Pilot *)engine->write(world, entity, &pilot_state))->away = player->away;
    }
}

void sidelines_update(World *world) {
    StateArray all = engine->all(world, engine->player_state);
    const Player *players = all.items;
    Lineup lineup = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Pilot *pilot = engine->read(world, all.entities[i], &pilot_state);
        if (pilot && universe_is_played(world)) {
            show_absence(world, all.entities[i], &players[i], pilot);
        } else if (pilot) {
            keep_watching(world, &lineup, all.entities[i], &players[i], pilot);
            park_or_fetch(world, all.entities[i], &players[i], pilot);
        }
    }
    lineup_free(&lineup);
}

static const char *refuse_watch(const ActionCall *call) {
    const Pilot *pilot = engine->read(call->world, call->user, &pilot_state);
    return entity_is_nobody(pilot->ship) ? NULL : "You have a ship to fly.";
}

static ActionResult run_watch_next(const ActionCall *call) {
    Player *player = engine->write(call->world, call->user, engine->player_state);
    Lineup lineup = {0};
    player->focus = next_to_watch(call->world, &lineup, call->user, player->focus);
    lineup_free(&lineup);
    return ACTION_DONE;
}

void sidelines_declare(World *world) {
    static const Action watch = {"watch_next", PHASE_AT_ONCE, .needs = {"player", "pilot"},
                                 .refuse = refuse_watch, .run = run_watch_next};
    engine->declare_action(world, &watch);
}
