/* The words by which commands name what is in a world, and their completion. */
#pragma once

#include "server/admin/orders.h"
#include "server/world/edit.h"

static inline World *order_world(const Order *order) {
    return order->admin->host->world;
}

/* The one that an argument names. */
bool order_entity(const Order *order, size_t index, Entity *entity, Error *error);
bool order_number(const Order *order, size_t index, double *number, Error *error);
const Identity *entity_identity(World *world, Entity entity);
/* Answers with what is at a path, as `get` does. */
bool order_answer_value(const Order *order, Entity entity, const char *path, Error *error);

Completer complete_entities, complete_states, complete_templates, complete_designs,
    complete_behaviours;
/* These go by the entity in the first argument, and the last by the path in the second. */
Completer complete_own_states, complete_other_states, complete_actions, complete_current_actions,
    complete_paths, complete_editable_paths, complete_values;
