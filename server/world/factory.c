/* Entities from YAML templates. */
#include "common/log.h"
#include "common/text.h"
#include "server/world/private.h"

enum { MAX_ANCESTORS = 16 };

/* A template and those that it extends, the most distant first. */
typedef struct {
    const Node *nodes[MAX_ANCESTORS + 1];
    size_t first;
} Lineage;

static bool trace_lineage(const Loader *loader, const Node *node, Lineage *lineage) {
    lineage->first = MAX_ANCESTORS;
    lineage->nodes[MAX_ANCESTORS] = node;
    for (const Node *extends; (extends = node_find(node, "extends"));) {
        char id[CONTENT_ID_SIZE];
        if (!node_text(extends, id, sizeof id, loader->error)) {
            return false;
        }
        node = content_item(loader->world->content, "entities", id, loader->error);
        if (!node) {
            return node_fail(extends, loader->error, "%s", loader->error->message);
        }
        if (!lineage->first) {
            return node_fail(extends, loader->error,
                             "templates extend each other in a circle, or more than %d deep",
                             MAX_ANCESTORS);
        }
        lineage->nodes[--lineage->first] = node;
    }
    return true;
}

static const Store *find_store(const Loader *loader, const Node *node) {
    const World *world = loader->world;
    const Store *store = store_named(world, node->key);
    if (store == store_of(loader->world, &doing_state)) {
        node_fail(node, loader->error, "'doing' belongs beside 'states', not inside it");
        return NULL;
    }
    if (!store) {
        Suggestion suggestion = {.wrong = node->key};
        for (size_t i = 0; i < world->stores.count; i++) {
            suggestion_offer(&suggestion, world->stores.items[i]->state.name);
        }
        node_fail(node, loader->error, "unknown state '%s'%s", node->key,
                  undeclared_hint(&suggestion));
    }
    return store;
}

bool factory_load_state(const Loader *loader, const State *state, const Node *node,
                        const char *const *other_keys, Entity entity) {
    void *scratch = loader->checking ? memory_new(1, state->record.size) : NULL;
    void *data = scratch ? scratch : state_add(loader->world, entity, state);
    if (!data) {
        return node_fail(node, loader->error, "only %zu entities can have the state '%s'",
                         state->most, state->name);
    }
    bool loaded = record_load(loader, &state->record, node, other_keys, data);
    free(scratch);
    return loaded;
}

static bool load_state(const Loader *loader, const Node *node, Entity entity) {
    const Store *store = find_store(loader, node);
    return store && factory_load_state(loader, &store->state, node, NULL, entity);
}

static bool load_action(const Loader *loader, const Node *node, const Action **action) {
    static const Field name[] = {VALUE(const Action *, FIELD_ACTION)};
    return record_load(loader, &(Record)RECORD(const Action *, name), node, NULL, action);
}

static bool load_ability(const Loader *loader, const Node *node, Entity entity) {
    const Action *action = NULL;
    if (!load_action(loader, node, &action)) {
        return false;
    }
    if (loader->checking || action_is_possible(loader->world, entity, action)) {
        return true;
    }
    Abilities *abilities = state_add(loader->world, entity, &abilities_state);
    if (abilities->actions.count == MAX_POSSIBLE_ACTIONS) {
        return node_fail(node, loader->error, "an entity may have at most %d possible actions",
                         MAX_POSSIBLE_ACTIONS);
    }
    abilities->actions.items[abilities->actions.count++] = action;
    return true;
}

/* An action's name, or a map of it and its arguments. */
static bool start_action(const Loader *loader, const Node *node, Entity entity) {
    Invocation invocation = {0};
    bool loaded = node->kind == NODE_MAP
                      ? node_require(node, "action", loader->error) &&
                            record_load(loader, &invocation_record, node, NULL, &invocation)
                      : load_action(loader, node, &invocation.action);
    if (!loaded || loader->checking) {
        return loaded;
    }
    const char *name = invocation.action->name;
    const char *refusal = action_invoke(loader->world, entity, name, &invocation);
    return !refusal || node_fail(node, loader->error,
                                 "'%s' cannot start; has the entity the states that it needs? %s",
                                 name, refusal);
}

typedef bool (*ItemLoader)(const Loader *loader, const Node *item, Entity entity);

/* Loads every item under one key, of each template of a lineage in turn. */
static bool load_section(const Loader *loader, const Node *node, Entity entity, const char *key,
                         NodeKind kind, ItemLoader load_item) {
    Lineage lineage;
    if (!trace_lineage(loader, node, &lineage)) {
        return false;
    }
    for (size_t i = lineage.first; i <= MAX_ANCESTORS; i++) {
        const Node *section = node_find(lineage.nodes[i], key);
        if (kind == NODE_MAP ? !node_expect_map(section, NULL, loader->error)
                             : !node_expect_list(section, MAX_POSSIBLE_ACTIONS, loader->error)) {
            return false;
        }
        for (size_t k = 0; section && k < section->count; k++) {
            if (!load_item(loader, &section->items[k], entity)) {
                return false;
            }
        }
    }
    return true;
}

bool factory_load(const Loader *loader, const Node *node, Entity entity) {
    return load_section(loader, node, entity, "states", NODE_MAP, load_state) &&
           load_section(loader, node, entity, "actions", NODE_LIST, load_ability);
}

static bool check_form(const Loader *loader, const Node *node, Entity entity) {
    World *world = loader->world;
    const Form *form = state_write(world, entity, &form_state);
    if (form) {
        return form->design || node_fail(node, loader->error, "the entity's form needs a design");
    }
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        if (store->state.of_form && store_find(store, entity) != SIZE_MAX) {
            return node_fail(node, loader->error, "the state '%s' needs the entity to have a form",
                             store->state.name);
        }
    }
    return true;
}

static bool check_states(const Loader *loader, const Node *node, Entity entity) {
    World *world = loader->world;
    for (size_t i = 0; i < world->stores.count; i++) {
        const State *state = &world->stores.items[i]->state;
        const void *item = state->check ? state_read(world, entity, state) : NULL;
        Error cause;
        if (item && !state->check(world, entity, item, &cause)) {
            const Node *own = node_find(node_find(node, "states"), state->name);
            return node_fail(own ? own : node, loader->error, "%s", cause.message);
        }
    }
    return true;
}

/* What a file says of a state comes before what a part gives. */
static bool reload_if_given(const Loader *loader, const Node *node, Entity entity) {
    const Store *store = store_named(loader->world, node->key);
    return !equipment_giver(loader->world, entity, &store->state) ||
           load_state(loader, node, entity);
}

bool factory_start(const Loader *loader, const Node *node, Entity entity) {
    if (!loader->checking) {
        if (!check_form(loader, node, entity) || !equipment_fit(loader, entity, NULL) ||
            !load_section(loader, node, entity, "states", NODE_MAP, reload_if_given)) {
            return false;
        }
        states_fit(loader->world, entity, false);
        if (!check_states(loader, node, entity)) {
            return false;
        }
    }
    return load_section(loader, node, entity, "doing", NODE_LIST, start_action);
}

bool factory_name(const Loader *loader, const Node *node, Entity entity) {
    static const char *const keys[] = {"name", TEMPLATE_KEYS NULL};
    Identity unused;
    Identity *identity =
        loader->checking ? &unused : state_write(loader->world, entity, &identity_state);
    return node_expect_map(node, keys, loader->error) &&
           node_text(node_find(node, "name"), identity->name, NAME_SIZE, loader->error);
}

static void place(World *world, Entity entity, const Placement *placement) {
    Form *form = state_add(world, entity, &form_state);
    form->position = placement->position;
    form->orientation = quat_unit(placement->orientation);
    if (placement->design) {
        form->design = catalogue_adopt(world, placement->design);
    }
}

/* What is left of a failure must not run or be seen for the rest of the tick. */
static void abandon(World *world, Entity entity) {
    for (size_t i = 0; i < world->stores.count; i++) {
        Store *store = world->stores.items[i];
        if (store != store_of(world, &identity_state)) {
            store_remove(store, entity);
        }
    }
    entity_destroy(world, entity);
}

static bool build(const Loader *loader, const Node *node, Entity entity,
                  const Placement *placement) {
    if (!factory_name(loader, node, entity) || !factory_load(loader, node, entity)) {
        return false;
    }
    if (placement) {
        place(loader->world, entity, placement);
    }
    return factory_start(loader, node, entity);
}

void factory_report_failure(World *world, const char *id, const Error *error) {
    if (!world->spawn_error) {
        log_warning("cannot spawn '%s': %s", id, error->message);
    } else if (!world->spawn_error->message[0]) {
        *world->spawn_error = *error;
    }
}

Entity factory_spawn(World *world, const char *template_id, const Placement *placement) {
    Error error;
    Loader loader = {.world = world, .error = &error};
    const Node *node = content_item(world->content, "entities", template_id, &error);
    Entity entity = node ? entity_create(world, placement ? placement->space : NOBODY) : NOBODY;
    if (node && entity_is_nobody(entity)) {
        return NOBODY;
    }
    /* The new entity acts, so that it reads its own states while the world is frozen. */
    Entity actor = world->actor;
    world->actor = entity;
    bool built = node && build(&loader, node, entity, placement);
    world->actor = actor;
    if (!built) {
        factory_report_failure(world, template_id, &error);
        abandon(world, entity);
    }
    return built ? entity : NOBODY;
}
