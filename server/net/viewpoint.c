/* Where a view looks from. The engine knows nothing of targets: whatever a visible state of the
 * player's ship refers to is of interest, and so is always seen and sent first. */
#include "server/net/view.h"

static bool has_form(const Mirror *mirror, Entity entity) {
    return engine_services.read(mirror->world, entity, engine_services.form_state) != NULL;
}

/* One that has no form, such as a pilot, stands for the first form that its visible states refer
 * to. So a spectator can follow it from ship to ship, and to one that is out of range. */
static Entity find_followed(const View *view, const Mirror *mirror) {
    const Tracked *followed = NULL;
    for (size_t id = 0; view->followed && !followed && id < mirror->tracked.count; id++) {
        if (mirror->tracked.items[id].serial == view->followed) {
            followed = &mirror->tracked.items[id];
        }
    }
    if (followed && has_form(mirror, followed->entity)) {
        return followed->entity;
    }
    for (size_t i = 0; followed && i < followed->references.count; i++) {
        if (has_form(mirror, followed->references.items[i])) {
            return followed->references.items[i];
        }
    }
    return NOBODY;
}

void view_find_player(View *view, const Mirror *mirror) {
    if (!view->is_spectator && !engine_services.exists(mirror->world, view->player)) {
        view->player = world_player(mirror->world, view->player_number);
    }
}

static void find_players_subject(View *view, const Mirror *mirror) {
    const Engine *engine = &engine_services;
    view_find_player(view, mirror);
    const Player *player = engine->read(mirror->world, view->player, engine->player_state);
    view->avatar = player ? player->avatar : NOBODY;
    view->subject =
        !player || engine->exists(mirror->world, view->avatar) ? view->avatar : player->focus;
}

static void take_interest(View *view, const Mirror *mirror, Entity entity) {
    size_t id = mirror_id(mirror, entity);
    if (id != SIZE_MAX && !view_is_interested(view, id)) {
        view->of_interest.items[view->of_interest.count++] = (uint32_t)id;
    }
}

static void find_interests(View *view, const Mirror *mirror) {
    view->of_interest.count = 0;
    take_interest(view, mirror, view->subject);
    const Tracked *avatar = mirror_last_seen(mirror, view->avatar);
    for (size_t i = 0; avatar && i < avatar->references.count; i++) {
        take_interest(view, mirror, avatar->references.items[i]);
    }
}

/* With no subject it stays where the last one was. */
static void find_eye(View *view, const Mirror *mirror) {
    const Engine *engine = &engine_services;
    World *world = mirror->world;
    const Tracked *drawn = mirror_last_seen(mirror, view->subject);
    if (drawn && drawn->form) {
        view->space = drawn->space;
        view->eye = view->roams ? view->eye : drawn->position;
        return;
    }
    if (engine->exists(world, view->subject)) {
        view->space = world_open_space(world, view->subject);
    } else if (!engine->exists(world, view->space)) {
        view->space = engine->game(world);
    }
    const Form *form = engine->read(world, view->subject, engine->form_state);
    view->eye = form && !view->roams ? form->position : view->eye;
}

void view_find_viewpoint(View *view, const Mirror *mirror) {
    const Engine *engine = &engine_services;
    if (view->is_spectator) {
        view->subject = find_followed(view, mirror);
    } else {
        find_players_subject(view, mirror);
    }
    find_eye(view, mirror);
    find_interests(view, mirror);
    const Level *level =
        engine->read(mirror->world, engine->game(mirror->world), engine->level_state);
    view->range = level ? level->view_range : 0;
    view->ration = ration_for(view, mirror);
}
