/* The table that modules are handed. */
#include "common/log.h"
#include "common/text.h"
#include "server/world/private.h"

static int64_t ticks_ended(World *world) {
    return world->tick;
}

static Entity game_entity(World *world) {
    return world->game;
}

/* The game entity lasts as long as its level, and a player's until they leave. */
static void destroy_unless_lasting(World *world, Entity entity) {
    if (!entity_equal(entity, world->game) && !state_read(world, entity, &player_state)) {
        entity_destroy(world, entity);
    }
}

static void ask_for_level(World *world, const char *scenario) {
    text_copy_printable(world->next_scenario, sizeof world->next_scenario, scenario);
}

static void add_effect(World *world, const Effect *effect) {
    Effect placed = *effect;
    placed.space = entity_is_nobody(effect->space) ? world->game : effect->space;
    ARRAY_PUSH(world->effects, placed);
}

static void add_notice_about(World *world, const Notice *notice, const Entity *about,
                             size_t count) {
    Topic topic = {0};
    for (; topic.count < count && topic.count < COUNT_OF(topic.items); topic.count++) {
        topic.items[topic.count] = about[topic.count];
    }
    world->topics.count = world->notices.count;
    ARRAY_PUSH(world->topics, topic);
    ARRAY_PUSH(world->notices, *notice);
}

static void add_notice(World *world, const Notice *notice) {
    add_notice_about(world, notice, NULL, 0);
}

static const Design *pack_design(World *world, const char *id) {
    return content_design(world->content, id, NULL);
}

static const Part *pack_part(World *world, const char *id) {
    return content_part(world->content, id);
}

const Engine engine_services = {
    .version = SDK_VERSION,

    .identity_state = &identity_state,
    .form_state = &form_state,
    .controls_state = &controls_state,
    .mind_state = &mind_state,
    .player_state = &player_state,
    .level_state = &level_state,
    .space_state = &space_state,

    .declare_state = declare_state,
    .declare_action = declare_action,
    .declare_behaviour = declare_behaviour,

    .log = log_info,
    .tick = ticks_ended,
    .game = game_entity,
    .load_level = ask_for_level,

    .create = entity_create,
    .spawn = factory_spawn,
    .destroy = destroy_unless_lasting,
    .exists = entity_exists,
    .find = entity_find,

    .read = state_read,
    .write = state_write,
    .add = state_add,
    .remove = state_remove,
    .all = state_all,

    .invoke = action_invoke,
    .request = action_request,
    .hold = action_hold,
    .cancel = action_cancel,
    .current = action_current,

    .behaviour = catalogue_behaviour,
    .is_stock = catalogue_is_stock,
    .set_behaviour = behaviour_set,

    .set_form = form_set,
    .push = form_push,
    .trace = forms_trace,
    .effect = add_effect,
    .notify = add_notice,
    .notify_about = add_notice_about,

    .reshape = form_reshape,
    .transfer = space_transfer,
    .collisions = forms_collisions,

    .load_folder = folder_load,
    .cache = cache_find,
    .design = pack_design,
    .part = pack_part,
    .action = world_action,
    .reap = entities_reap,

    .has = path_has,
    .get_number = world_number,
    .get_text = world_text,
    .get_vector = path_vector,
    .get_entity = path_entity,
    .set_number = path_set_number,
    .set_text = path_set_text,
    .set_vector = path_set_vector,
    .set_entity = path_set_entity,

    .giver = equipment_giver,

    .nearby = forms_nearby,
};
