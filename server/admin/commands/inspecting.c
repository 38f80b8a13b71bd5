/* Looking at a world's entities. */
#include <string.h>
#include <strings.h>

#include "common/text.h"
#include "server/admin/columns.h"
#include "server/admin/world_words.h"
#include "server/host/state_json.h"
#include "server/world/store.h"

enum { MOST_LISTED = 5000, SHOWN_DIGITS = 8, SHOWN_STATES = 6 };

static const Engine *const engine = &engine_services;

/* For people. The caller frees it. */
static char *spell(const json_t *value) {
    return json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(SHOWN_DIGITS));
}

/* Null if there is no such thing. */
static json_t *value_at(World *world, Entity entity, const char *path) {
    FieldPlace place;
    return edit_find_place(world, entity, path, &place, &(Error){{0}}) ? place_json(world, &place)
                                                                       : json_null();
}

static bool contains(const char *text, const char *part) {
    for (; *text; text++) {
        if (!strncasecmp(text, part, strlen(part))) {
            return true;
        }
    }
    return false;
}

/* `state` is the one that the filter names, or NULL. */
static bool passes(World *world, Entity entity, const char *filter, const State *state) {
    if (state) {
        return engine->read(world, entity, state) != NULL;
    }
    const Form *form = engine->read(world, entity, engine->form_state);
    return !filter[0] || contains(entity_identity(world, entity)->name, filter) ||
           (form && contains(form->design->id, filter));
}

static json_t *state_names(World *world, Entity entity) {
    json_t *names = json_array();
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (store_find(stores[i], entity) != SIZE_MAX) {
            json_array_append_new(names, json_string(stores[i]->state.name));
        }
    }
    return names;
}

static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* Every entity's first state is its identity. */
static void add_row(Columns *columns, const json_t *entry, const Form *form) {
    TextBuffer rest = {0};
    text_append(&rest, "%s", "");
    if (form) {
        text_append(&rest, "%.0f %.0f %.0f", form->position.x, form->position.y, form->position.z);
    }
    const json_t *states = json_object_get(entry, "states");
    size_t count = json_array_size(states);
    text_append(&rest, "\t");
    for (size_t i = 1; i < count && i <= SHOWN_STATES; i++) {
        text_append(&rest, "%s%s", i > 1 ? " " : "", json_string_value(json_array_get(states, i)));
    }
    columns_add(columns, "%lld\t%s\t%s\t%s%s", json_integer_value(json_object_get(entry, "serial")),
                text_in(entry, "name"), text_in(entry, "design"), rest.items,
                count > SHOWN_STATES + 1 ? " ..." : "");
    free(rest.items);
}

static json_t *list_entity(World *world, Entity entity, Columns *columns) {
    const Form *form = engine->read(world, entity, engine->form_state);
    json_t *entry = json_pack(
        "{sI so so so so so}", "serial", (json_int_t)entity_identity(world, entity)->serial, "name",
        value_at(world, entity, "identity.name"), "space",
        value_at(world, entity, "identity.space"), "design", value_at(world, entity, "form.design"),
        "position", value_at(world, entity, "form.position"), "states", state_names(world, entity));
    add_row(columns, entry, form);
    return entry;
}

typedef struct {
    int64_t serial;
    Entity entity;
} Listed;

static int compare_serials(const void *a, const void *b) {
    return COMPARE(((const Listed *)a)->serial, ((const Listed *)b)->serial);
}

static bool run_entities(const Order *order, Error *error) {
    World *world = order_world(order);
    const char *filter = order_argument(order, 0);
    const State *state = edit_find_state(world, filter, error);
    StateArray all = engine->all(world, engine->identity_state);
    const Identity *identities = all.items;
    ARRAY(Listed) found = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (passes(world, all.entities[i], filter, state)) {
            ARRAY_PUSH(found, (Listed){identities[i].serial, all.entities[i]});
        }
    }
    ARRAY_SORT(found, compare_serials);
    Columns columns = {0};
    json_t *list = json_array();
    for (size_t i = 0; i < found.count && i < MOST_LISTED; i++) {
        json_array_append_new(list, list_entity(world, found.items[i].entity, &columns));
    }
    char footer[TEXT_SIZE];
    snprintf(footer, sizeof footer, "%zu %s%s", found.count,
             found.count == 1 ? "entity" : "entities",
             found.count > MOST_LISTED ? ", of which these are the oldest; give a FILTER." : ".");
    free(found.items);
    return order_answer_columns(
        order, json_pack("{so sI}", "entities", list, "count", (json_int_t)found.count), &columns,
        footer);
}

static void add_fields(Columns *columns, const char *state, json_t *fields) {
    if (!json_object_size(fields)) {
        columns_add(columns, "%s", state);
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(fields, name, value) {
        char *text = spell(value);
        columns_add(columns, "%s.%s\t%s", state, name, text);
        free(text);
    }
}

static bool run_inspect(const Order *order, Error *error) {
    World *world = order_world(order);
    Entity entity;
    if (!order_entity(order, 0, &entity, error)) {
        return false;
    }
    Columns columns = {0};
    json_t *states = json_object();
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        const char *name = stores[i]->state.name;
        if (store_find(stores[i], entity) != SIZE_MAX) {
            json_object_set_new(states, name, value_at(world, entity, name));
            add_fields(&columns, name, json_object_get(states, name));
        }
    }
    json_t *object =
        json_pack("{sI so so}", "serial", (json_int_t)entity_identity(world, entity)->serial,
                  "name", value_at(world, entity, "identity.name"), "states", states);
    return order_answer_columns(order, object, &columns, "");
}

bool order_answer_value(const Order *order, Entity entity, const char *path, Error *error) {
    World *world = order_world(order);
    FieldPlace place;
    if (!edit_find_place(world, entity, path, &place, error)) {
        return false;
    }
    json_t *value = place_json(world, &place);
    char *text = spell(value);
    order_answer(order,
                 json_pack("{sI ss so}", "serial",
                           (json_int_t)entity_identity(world, entity)->serial, "path", path,
                           "value", value),
                 "%s", text);
    free(text);
    return true;
}

static bool run_get(const Order *order, Error *error) {
    Entity entity;
    return order_entity(order, 0, &entity, error) &&
           order_answer_value(order, entity, order_argument(order, 1), error);
}

const Verb INSPECTING_VERBS[] = {
    {"entities",
     "[FILTER]",
     "List entities, by a state or by part of a name or design",
     0,
     1,
     run_entities,
     {complete_states}},
    {"inspect", "ENTITY", "Show all an entity's states", 1, 1, run_inspect, {complete_entities}},
    {"get",
     "ENTITY STATE.FIELD",
     "Show one field",
     2,
     2,
     run_get,
     {complete_entities, complete_paths}},
    {0},
};
