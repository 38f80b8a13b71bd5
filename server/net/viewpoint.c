/* Who sees what. The engine knows nothing of targets: whatever a visible state of the player's ship
 * refers to is of interest, and so is always seen and sent first. */
#include "server/net/view.h"
#include "server/world/fields.h"
#include "server/world/store.h"

/* What is seen stays seen a little further out, so that nothing flickers at the edge. */
#define RANGE_SLACK 1.1

static void note_references(View *view, const Record *record, const void *item) {
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        if (field->type == FIELD_ENTITY && field->seen_by != SEEN_BY_SERVER &&
            view->of_interest.count < MAX_OF_INTEREST) {
            view->of_interest.items[view->of_interest.count++] =
                *(const Entity *)field_value(field, item);
        }
    }
}

static void find_interests(View *view, const Mirror *mirror, Entity entity) {
    view->of_interest.count = 0;
    if (!engine_services.exists(mirror->world, entity)) {
        return;
    }
    size_t count = 0;
    Store *const *stores = world_stores(mirror->world, &count);
    for (size_t s = 0; s < mirror->seen_states.count; s++) {
        const Store *store = stores[mirror->seen_states.items[s].store];
        size_t index = store_find(store, entity);
        if (index != SIZE_MAX) {
            note_references(view, &store->state.record, store_item(store, index));
        }
    }
}

static bool has_form(const Mirror *mirror, Entity entity) {
    return engine_services.read(mirror->world, entity, engine_services.form_state) != NULL;
}

/* One that has no form, such as a pilot, stands for the first form that its visible states refer
 * to. So a spectator can follow it from ship to ship, and to one that is out of range. */
static Entity find_followed(View *view, const Mirror *mirror) {
    Entity followed = NOBODY;
    for (size_t id = 0; view->followed && id < mirror->tracked.count; id++) {
        if (mirror->tracked.items[id].serial == view->followed) {
            followed = mirror->tracked.items[id].entity;
        }
    }
    if (has_form(mirror, followed)) {
        return followed;
    }
    find_interests(view, mirror, followed);
    for (size_t i = 0; i < view->of_interest.count; i++) {
        if (has_form(mirror, view->of_interest.items[i])) {
            return view->of_interest.items[i];
        }
    }
    return NOBODY;
}

static void find_players_subject(View *view, World *world) {
    const Engine *engine = &engine_services;
    if (!engine->exists(world, view->player)) {
        view->player = world_player(world, view->player_number);
    }
    const Player *player = engine->read(world, view->player, engine->player_state);
    view->avatar = player ? player->avatar : NOBODY;
    view->subject = !player || engine->exists(world, view->avatar) ? view->avatar : player->focus;
}

/* With no subject it stays where the last one was. */
void view_find_viewpoint(View *view, const Mirror *mirror) {
    const Engine *engine = &engine_services;
    World *world = mirror->world;
    if (view->is_spectator) {
        view->subject = find_followed(view, mirror);
    } else {
        find_players_subject(view, world);
    }
    if (engine->exists(world, view->subject)) {
        view->space = world_open_space(world, view->subject);
    } else if (!engine->exists(world, view->space)) {
        view->space = engine->game(world);
    }
    const Form *form = engine->read(world, view->subject, engine->form_state);
    view->eye = form && !view->roams ? form->position : view->eye;
    const Level *level = engine->read(world, engine->game(world), engine->level_state);
    view->range = level ? level->view_range : 0;
    find_interests(view, mirror, view->avatar);
}

bool view_is_interested(const View *view, Entity entity) {
    bool interested = entity_equal(entity, view->subject);
    for (size_t i = 0; i < view->of_interest.count; i++) {
        interested |= entity_equal(entity, view->of_interest.items[i]);
    }
    return interested;
}

/* What has no form is seen from everywhere, and a still form from all over its space. */
bool view_may_see(const View *view, const Tracked *tracked, bool sees_already) {
    if (!tracked->has_form || entity_equal(tracked->entity, view->subject)) {
        return true;
    }
    if (!tracked->form || !entity_equal(tracked->space, view->space)) {
        return false;
    }
    double sight = tracked->form->sight > 0 ? tracked->form->sight : view->range;
    double range = fmin(sight, view->range) * (sees_already ? RANGE_SLACK : 1);
    return form_is_still(tracked->form) || view_is_interested(view, tracked->entity) ||
           vec3_distance(tracked->form->position, view->eye) < range;
}
