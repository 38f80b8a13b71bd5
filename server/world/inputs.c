/* The first step of a tick: everything from outside enters here, and nothing in it is trusted. */
#include <stdio.h>

#include "common/log.h"
#include "common/text.h"
#include "server/world/edit.h"
#include "server/world/private.h"
#include "server/world/renewal.h"

/* NULL if it brings none. */
static const Design *design_in(const Input *input) {
    return input->kind == INPUT_JOIN ? input->player.design : input->player.offered;
}

void world_input(World *world, const Input *input) {
    if (input->kind == INPUT_EDIT) {
        world_edit(world, input->edit, NULL, &(Error){{0}});
        return;
    }
    if (input->kind == INPUT_CONTENT) {
        world_renew(world, input->renewal, &(Error){{0}});
        return;
    }
    if (input->kind == INPUT_CONTROLS) {
        ARRAY_PUSH(world->steerings, (Steering){world->inputs.count, input->player.number,
                                                input->controls, input->held});
        return;
    }
    if (design_in(input)) {
        design_retain(design_in(input));
    }
    ARRAY_PUSH(world->inputs, *input);
}

void inputs_merge(World *world) {
    size_t others = world->inputs.count;
    world->inputs.count += world->steerings.count;
    ARRAY_RESERVE(world->inputs, world->inputs.count);
    Input *inputs = world->inputs.items;
    for (size_t left = world->steerings.count; left > 0; left--) {
        const Steering *steering = &world->steerings.items[left - 1];
        for (; others > steering->after; others--) {
            inputs[others + left - 1] = inputs[others - 1];
        }
        inputs[others + left - 1] = (Input){.kind = INPUT_CONTROLS,
                                            .player.number = steering->player,
                                            .controls = steering->controls,
                                            .held = steering->held};
    }
    world->steerings.count = 0;
}

void input_release(const Input *input) {
    design_release(design_in(input));
}

void world_dismiss_players(World *world) {
    StateArray all = state_all(world, &player_state);
    const Player *players = all.items;
    for (size_t i = 0; i < all.count; i++) {
        world_input(world, &(Input){.kind = INPUT_LEAVE, .player.number = players[i].number});
    }
}

void player_join(World *world, const Player *player) {
    const Level *level = state_read(world, world->game, &level_state);
    Player *joined = state_add(world, factory_spawn(world, level->player, NULL), &player_state);
    if (joined) {
        *joined = *player;
        joined->avatar = NOBODY;
        joined->focus = NOBODY;
        joined->offered = NULL;
        joined->design = player->design ? catalogue_adopt(world, player->design) : NULL;
    }
}

static Vec3 sound_control(Vec3 v) {
    return vec3_is_finite(v) ? vec3_of(clamp(v.x, -1, 1), clamp(v.y, -1, 1), clamp(v.z, -1, 1))
                             : VEC3_ZERO;
}

static void take_controls(World *world, const Player *player, const Controls *given,
                          uint32_t held) {
    if (player->watching) {
        return;
    }
    Controls *controls = state_write(world, player->avatar, &controls_state);
    if (controls) {
        controls->thrust = sound_control(given->thrust);
        controls->turn = sound_control(given->turn);
        controls->aim = vec3_unit(sound_control(given->aim));
    }
    for (size_t i = 0; i < world->held_actions.count; i++) {
        action_keep(world, player->avatar, world->held_actions.items[i], held >> i & 1);
    }
}

/* A space stands for all its members, so one request would run an action that has no use for a
 * target once for every entity: a line of chat would be said hundreds of times. */
static Invocation without_crowds(World *world, Invocation invocation) {
    for (size_t i = 0; !invocation.action->target_needs[0] && i < invocation.targets.count; i++) {
        if (state_read(world, invocation.targets.items[i], &space_state)) {
            invocation.targets.count = 0;
        }
    }
    return invocation;
}

/* The avatar acts if it can, and otherwise the player's own entity. */
static void take_request(World *world, Entity entity, const Player *player, const Input *input) {
    const Action *action = input->invocation.action;
    Entity user = action_is_possible(world, player->avatar, action) ? player->avatar : entity;
    if (input->kind == INPUT_CANCEL) {
        if (action_is_possible(world, user, action)) {
            action_cancel(world, user, action->name);
        }
        return;
    }
    Invocation invocation = without_crowds(world, input->invocation);
    const char *reason = action_request(world, user, action->name, &invocation);
    if (reason) {
        Refusal refusal = {.player = player->number, .request_id = input->request_id};
        text_copy_printable(refusal.reason, sizeof refusal.reason, reason);
        ARRAY_PUSH(world->refusals, refusal);
    }
}

static void take_offer(World *world, Entity entity, const Input *input) {
    Player *player = state_write(world, entity, &player_state);
    player->offered = catalogue_adopt(world, input->player.offered);
    take_request(world, entity, player, input);
    player->offered = NULL;
}

/* In a crowd, only those whom it concerns hear of it. */
static void announce(World *world, const Player *player, const char *news) {
    Notice notice = {.kind = "news"};
    snprintf(notice.text, sizeof notice.text, "%s %s", player->name, news);
    Entity about[] = {world_player(world, player->number), player->avatar};
    engine_services.notify_about(world, &notice, about, COUNT_OF(about));
}

/* A player who is away lets go of the controls. */
static void take_presence(World *world, Entity entity, bool away) {
    Player *player = state_write(world, entity, &player_state);
    if (player->away != away) {
        announce(world, player, away ? "lost the connection" : "is back");
        take_controls(world, player, &(Controls){0}, 0);
        player->away = away;
        player->away_since = away ? world->tick : 0;
    }
}

static void take_level(World *world, const Input *input) {
    Error error;
    entities_reap(world); /* or a player who has just left would be joined to it */
    if (!world_load_level(world, input->invocation.text, &error)) {
        log_error("%s", error.message);
    }
}

static void take(World *world, const Input *input) {
    if (input->kind == INPUT_LEVEL) {
        take_level(world, input);
        return;
    }
    if (input->kind == INPUT_JOIN) {
        player_join(world, &input->player);
        announce(world, &input->player, "joined");
        return;
    }
    Entity entity = world_player(world, input->player.number);
    const Player *player = state_read(world, entity, &player_state);
    if (!player) {
        return;
    }
    if (input->kind == INPUT_LEAVE) {
        modules_see_off(world, entity);
        entity_destroy(world, player->avatar);
        entity_destroy(world, entity);
        announce(world, player, "left");
    } else if (input->kind == INPUT_AWAY || input->kind == INPUT_RETURN) {
        take_presence(world, entity, input->kind == INPUT_AWAY);
    } else if (input->kind == INPUT_CONTROLS) {
        take_controls(world, player, &input->controls, input->held);
    } else if (input->invocation.action && input->player.offered) {
        take_offer(world, entity, input);
    } else if (input->invocation.action) {
        take_request(world, entity, player, input);
    }
}

/* Takes those from `first` on that came before the other input of that index, and returns the next.
 */
static size_t take_steerings(World *world, size_t first, size_t input) {
    for (; first < world->steerings.count && world->steerings.items[first].after <= input;
         first++) {
        const Steering *steering = &world->steerings.items[first];
        const Player *player =
            state_read(world, world_player(world, steering->player), &player_state);
        if (player) {
            take_controls(world, player, &steering->controls, steering->held);
        }
    }
    return first;
}

void inputs_take(World *world) {
    size_t steered = take_steerings(world, 0, 0);
    for (size_t i = 0; i < world->inputs.count; i++) {
        take(world, &world->inputs.items[i]);
        input_release(&world->inputs.items[i]);
        steered = take_steerings(world, steered, i + 1);
    }
    world->steerings.count = 0;
    world->inputs.count = 0;
    /* So that the rules never give a ship to a player who has just left. */
    entities_reap(world);
}
