/* A docked player swaps its ship for the one that it offers. */
#include "server/game/career/career.h"
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"
#include "server/game/places/places.h"

static double cargo_aboard(World *world, Entity ship) {
    const Cargo *cargo = engine->read(world, ship, &cargo_state);
    return cargo ? cargo->mass : 0;
}

static const char *refuse_refit(const ActionCall *call) {
    World *world = call->world;
    const Player *player = engine->read(world, call->user, engine->player_state);
    const Hangar *hangar = engine->read(world, hangar_host(world, player->avatar), &hangar_state);
    if (!player->offered) {
        return "A refit needs a ship file.";
    }
    if (!hangar || !health_is_alive(world, player->avatar)) {
        return "Dock in a hangar to refit.";
    }
    Entity career = career_of(world, call->user);
    if (!entity_is_nobody(career)) {
        return rebuild_refusal(world, career, player->offered);
    }
    if (player->offered->radius > hangar->room) {
        return "That ship is too large for this hangar.";
    }
    bool has_room = cargo_aboard(world, player->avatar) <= cargo_room_of(player->offered) + 1e-6;
    return has_room ? NULL : "That ship has no room for your cargo.";
}

/* The new ship is a new entity, so that no state carries over what was true of other parts. */
static ActionResult run_refit(const ActionCall *call) {
    World *world = call->world;
    Player *player = engine->write(world, call->user, engine->player_state);
    Entity career = career_of(world, call->user);
    if (!entity_is_nobody(career)) {
        rebuild(world, career, player->offered);
        return ACTION_DONE;
    }
    Entity old = player->avatar;
    Entity ship = roster_replace_ship(world, call->user, player->offered);
    if (!entity_is_nobody(ship)) {
        player->design = player->offered;
        hangar_hand_over(world, old, ship);
        engine->invoke(world, ship, "load_cargo",
                       &(Invocation){.amount = cargo_aboard(world, old)});
    }
    return ACTION_DONE;
}

void refit_declare(World *world) {
    static const Action refit = {"refit", PHASE_AT_ONCE, .needs = {"player", "pilot"},
                                 .refuse = refuse_refit, .run = run_refit};
    engine->declare_action(world, &refit);
}
