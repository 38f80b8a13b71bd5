/* An entity does not remember its template. The one that leaves the least to be said is found by
 * making each, and comparing. */
#include <string.h>

#include "server/world/scene_private.h"

/* Setting one field may change what another is fitted to, and that a third. */
enum { MOST_FITTINGS = 4 };

bool template_starts(const Template *template, const Action *action) {
    for (size_t i = 0; i < template->doing.count; i++) {
        if (template->doing.items[i] == action) {
            return true;
        }
    }
    return false;
}

/* False if it starts one with arguments, which a scene would rather give itself. */
static bool find_doing(World *world, Template *template) {
    for (const Node *node = template->node; node;) {
        const Node *doing = node_find(node, "doing");
        for (size_t i = 0; i < node_count(doing); i++) {
            const Action *action = world_action(world, doing->items[i].text);
            if (!action || template->doing.count == MAX_CURRENT_ACTIONS) {
                return false;
            }
            template->doing.items[template->doing.count++] = action;
        }
        const Node *parent = node_find(node, "extends");
        node = parent ? content_item(world->content, "entities", parent->text, NULL) : NULL;
    }
    return true;
}

/* NOBODY on failure. */
static Entity make_sample(World *world, const Node *node) {
    Entity sample = entity_create(world, NOBODY);
    Identity *identity = state_write(world, sample, &identity_state);
    if (!identity) {
        return NOBODY;
    }
    identity->space = NOBODY;
    if (node && !factory_load(&(Loader){world, .error = &(Error){{0}}}, node, sample)) {
        entity_destroy(world, sample);
        return NOBODY;
    }
    return sample;
}

Templates templates_sample(World *world) {
    Templates templates = {0};
    ARRAY_PUSH(templates, (Template){.sample = make_sample(world, NULL)});
    size_t count = 0;
    const ContentItem *items = content_items(world->content, "entities", &count);
    for (size_t i = 0; i < count; i++) {
        Template template = {items[i].id, items[i].root,
                             .sample = make_sample(world, items[i].root)};
        if (!entity_is_nobody(template.sample) && find_doing(world, &template)) {
            ARRAY_PUSH(templates, template);
        }
    }
    return templates;
}

/* The others have keys of their own in a file. */
static bool belongs_under_states(World *world, const Store *store, Entity entity) {
    return store != store_of(world, &abilities_state) && store != store_of(world, &doing_state) &&
           store != store_of(world, &level_state) &&
           !(store == store_of(world, &space_state) && entity_equal(entity, world->game));
}

bool recipe_mentions(const Recipe *recipe, const Store *store, const Field *field) {
    for (size_t i = 0; i < recipe->mentions.count; i++) {
        Mention mention = recipe->mentions.items[i];
        if (mention.store == store && (!field || mention.field == field)) {
            return true;
        }
    }
    return false;
}

/* False if the sample has a value that no file could take away. */
static bool mention_fields(World *world, Recipe *recipe, const Store *store, const void *item,
                           const void *other) {
    bool is_possible = true;
    for (size_t i = 0;
         store->state.in_scenes == SCENE_KEEPS_STATE && i < store->state.record.field_count; i++) {
        const Field *field = &store->state.record.fields[i];
        const void *value = field_value(field, item);
        if (!field_is_staged(field) || recipe_mentions(recipe, store, field) ||
            values_agree(world, field, value, field_value(field, other))) {
            continue;
        }
        if (value_can_be_written(world, field, value)) {
            ARRAY_PUSH(recipe->mentions, (Mention){store, field});
        } else {
            is_possible = false;
        }
    }
    return is_possible;
}

static bool mention_state(World *world, Recipe *recipe, const Store *store, const void *item) {
    if (!recipe_mentions(recipe, store, NULL)) {
        ARRAY_PUSH(recipe->mentions, (Mention){store, NULL});
    }
    void *defaults = memory_new(1, store->state.record.size);
    record_reset(&store->state.record, defaults);
    bool is_possible = mention_fields(world, recipe, store, item, defaults);
    free(defaults);
    return is_possible;
}

/* Adds what sets the entity apart from a sample. False if that would not be enough. */
static bool mention_differences(World *world, Recipe *recipe, Entity entity, Entity sample) {
    bool is_enough = true;
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        const void *item = store_read(world, store, entity);
        const void *other = store_read(world, store, sample);
        if (item && belongs_under_states(world, store, entity)) {
            is_enough &= other ? mention_fields(world, recipe, store, item, other)
                               : mention_state(world, recipe, store, item);
        }
    }
    return is_enough;
}

/* A file can add to its template, but takes nothing away. */
static bool has_all_of(World *world, Entity entity, const Template *template) {
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        if (store->state.in_scenes != SCENE_OMITS_STATE &&
            store_read(world, store, template->sample) && !store_read(world, store, entity)) {
            return false;
        }
    }
    const Abilities *abilities = state_read(world, template->sample, &abilities_state);
    for (size_t i = 0; abilities && i < abilities->actions.count; i++) {
        if (!action_is_possible(world, entity, abilities->actions.items[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < template->doing.count; i++) {
        if (!action_current(world, entity, template->doing.items[i]->name)) {
            return false;
        }
    }
    return true;
}

/* Roughly, the words that it would take. SIZE_MAX if the template will not do. */
static size_t cost_of(World *world, const Template *template, Entity entity) {
    if (!has_all_of(world, entity, template)) {
        return SIZE_MAX;
    }
    Recipe recipe = {.template = template};
    bool will_do = mention_differences(world, &recipe, entity, template->sample);
    free(recipe.mentions.items);
    const Abilities *own = state_read(world, entity, &abilities_state);
    const Abilities *given = state_read(world, template->sample, &abilities_state);
    size_t actions = (own ? own->actions.count : 0) - (given ? given->actions.count : 0);
    return will_do ? recipe.mentions.count + actions + MAX_CURRENT_ACTIONS - template->doing.count
                   : SIZE_MAX;
}

static const Template *choose_template(World *world, const Templates *templates, Entity entity) {
    const Template *best = templates->items;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < templates->count; i++) {
        size_t cost = cost_of(world, &templates->items[i], entity);
        if (cost < least) {
            least = cost;
            best = &templates->items[i];
        }
    }
    return best;
}

/* False if some state has no room. */
static bool copy_mentions(World *world, const Recipe *recipe, Entity entity, Entity made) {
    for (size_t i = 0; i < recipe->mentions.count; i++) {
        const Field *field = recipe->mentions.items[i].field;
        const Store *store = recipe->mentions.items[i].store;
        void *item = state_add(world, made, &store->state);
        if (!item) {
            return false;
        }
        if (field) {
            memcpy(field_value(field, item), field_value(field, store_read(world, store, entity)),
                   field->size);
        }
    }
    return true;
}

/* What loading the recipe would make. NOBODY if there is no room. */
static Entity follow(World *world, const Recipe *recipe, Entity entity) {
    Entity made = make_sample(world, recipe->template->node);
    if (!copy_mentions(world, recipe, entity, made)) {
        entity_destroy(world, made);
        return NOBODY;
    }
    equipment_fit(&(Loader){world, .error = &(Error){{0}}}, made, NULL);
    copy_mentions(world, recipe, entity, made);
    states_fit(world, made, false);
    return made;
}

/* Most of what differs from the bare template is there because it was fitted, and will be again. So
 * the recipe starts from what fitting needs, and grows by what still comes out wrong. */
static void begin_recipe(World *world, Recipe *recipe, Entity entity) {
    Recipe whole = {.template = recipe->template};
    mention_differences(world, &whole, entity, recipe->template->sample);
    for (size_t i = 0; i < whole.mentions.count; i++) {
        Mention mention = whole.mentions.items[i];
        const State *state = &mention.store->state;
        if (mention.store == store_of(world, &form_state) || (!state->fit && mention.field)) {
            ARRAY_PUSH(recipe->mentions, mention);
        }
    }
    free(whole.mentions.items);
}

Recipe recipe_find(World *world, const Templates *templates, Entity entity) {
    Recipe recipe = {.template = choose_template(world, templates, entity)};
    begin_recipe(world, &recipe, entity);
    for (size_t fittings = 0, known = SIZE_MAX;
         fittings < MOST_FITTINGS && known != recipe.mentions.count; fittings++) {
        known = recipe.mentions.count;
        Entity made = follow(world, &recipe, entity);
        mention_differences(world, &recipe, entity,
                            entity_is_nobody(made) ? recipe.template->sample : made);
        entity_destroy(world, made);
        spaces_let_go(world);
        entities_reap(world);
    }
    return recipe;
}
