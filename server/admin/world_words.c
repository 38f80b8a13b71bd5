#include "server/admin/world_words.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "common/text.h"
#include "server/world/fields.h"
#include "server/world/store.h"

/* A universe has thousands, which would fill a terminal. */
enum { MOST_OFFERED_ENTITIES = 200 };

static const Engine *const engine = &engine_services;

const Identity *entity_identity(World *world, Entity entity) {
    return engine->read(world, entity, engine->identity_state);
}

bool order_entity(const Order *order, size_t index, Entity *entity, Error *error) {
    const char *word = order_argument(order, index);
    *entity = edit_entity_called(order_world(order), word);
    if (!entity_is_nobody(*entity)) {
        return true;
    }
    Suggestion suggestion = {.wrong = word};
    StateArray all = engine->all(order_world(order), engine->identity_state);
    const Identity *identities = all.items;
    for (size_t i = 0; i < all.count && isalpha((unsigned char)word[0]); i++) {
        if (identities[i].name[0]) {
            suggestion_offer(&suggestion, identities[i].name);
        }
    }
    return error_set(error, "There is no entity '%s'%s", word,
                     suggestion.hint[0] ? suggestion.hint : "; 'entities' lists them.");
}

bool order_number(const Order *order, size_t index, double *number, Error *error) {
    const char *word = order_argument(order, index);
    Node node = {.kind = NODE_SCALAR, .file = "", .text = word};
    return node_number(&node, -1e300, 1e300, number, error) ||
           error_set(error, "'%s' is not a number.", word);
}

static World *world_of(const Completion *completion) {
    return order_world(completion->order);
}

static Entity subject_of(const Completion *completion) {
    return edit_entity_called(world_of(completion), order_argument(completion->order, 0));
}

static bool has_one_of(World *world, Entity entity, const char *const *states) {
    for (const char *const *name = states; name && *name; name++) {
        const State *state = edit_find_state(world, *name, &(Error){{0}});
        if (state && engine->read(world, entity, state)) {
            return true;
        }
    }
    return !states;
}

/* Each by its name, unless it has none or a number is being typed. */
static void offer_entities(Completion *completion, const char *const *having) {
    World *world = world_of(completion);
    StateArray all = engine->all(world, engine->identity_state);
    const Identity *identities = all.items;
    bool wants_serials = isdigit((unsigned char)completion->typed[0]);
    for (size_t i = 0;
         i < all.count && json_object_size(completion->candidates) < MOST_OFFERED_ENTITIES; i++) {
        char serial[WORD_SIZE];
        snprintf(serial, sizeof serial, "%" PRId64, identities[i].serial);
        if (has_one_of(world, all.entities[i], having)) {
            bool by_name = identities[i].name[0] && !wants_serials;
            completion_offer(completion, by_name ? identities[i].name : serial);
        }
    }
}

void complete_entities(Completion *completion) {
    offer_entities(completion, NULL);
}

static void offer_states(Completion *completion, Entity entity, bool are_own) {
    size_t count = 0;
    Store *const *stores = world_stores(world_of(completion), &count);
    for (size_t i = 0; i < count; i++) {
        if ((engine->read(world_of(completion), entity, &stores[i]->state) != NULL) == are_own) {
            completion_offer(completion, stores[i]->state.name);
        }
    }
}

void complete_states(Completion *completion) {
    offer_states(completion, NOBODY, false);
}

void complete_own_states(Completion *completion) {
    offer_states(completion, subject_of(completion), true);
}

void complete_other_states(Completion *completion) {
    offer_states(completion, subject_of(completion), false);
}

/* Offers the ids of a folder of the content. */
static void complete_folder(Completion *completion, const char *folder) {
    size_t count = 0;
    const ContentItem *items = content_items(world_content(world_of(completion)), folder, &count);
    for (size_t i = 0; i < count; i++) {
        char id[CONTENT_ID_SIZE];
        text_copy_printable(id, sizeof id, items[i].id);
        completion_offer(completion, id);
    }
}

void complete_templates(Completion *completion) {
    complete_folder(completion, "entities");
}

void complete_designs(Completion *completion) {
    complete_folder(completion, "ships");
    complete_folder(completion, "structures");
}

void complete_behaviours(Completion *completion) {
    size_t count = 0;
    const Behaviour *const *behaviours = world_behaviours(world_of(completion), &count);
    for (size_t i = 0; i < count; i++) {
        completion_offer(completion, behaviours[i]->name);
    }
}

/* NOBODY has every need met. */
static void offer_actions(Completion *completion, Entity user) {
    size_t count = 0;
    const Action *const *actions = world_actions(world_of(completion), &count);
    for (size_t i = 0; i < count; i++) {
        const char *const *needs = actions[i]->needs;
        bool is_able = !actions[i]->internal;
        for (size_t k = 0; k < COUNT_OF(actions[i]->needs) && needs[k]; k++) {
            is_able &= entity_is_nobody(user) ||
                       has_one_of(world_of(completion), user, (const char *[]){needs[k], NULL});
        }
        if (is_able) {
            completion_offer(completion, actions[i]->name);
        }
    }
}

void complete_actions(Completion *completion) {
    offer_actions(completion, subject_of(completion));
}

void complete_current_actions(Completion *completion) {
    Entity user = subject_of(completion);
    size_t count = 0;
    const Action *const *actions = world_actions(world_of(completion), &count);
    for (size_t i = 0; i < count; i++) {
        if (engine->current(world_of(completion), user, actions[i]->name)) {
            completion_offer(completion, actions[i]->name);
        }
    }
}

/* What may follow a path and a dot. */
static void offer_steps(Completion *completion, const char *stem, bool editable_only) {
    FieldPlace place;
    if (!edit_find_place(world_of(completion), subject_of(completion), stem, &place,
                         &(Error){{0}}) ||
        (editable_only && place.locked)) {
        return;
    }
    char path[EDIT_SUBJECT_SIZE + NAME_SIZE];
    for (size_t i = 0; !place.field && i < place.record->field_count; i++) {
        if (!editable_only || field_is_editable(&place.record->fields[i])) {
            snprintf(path, sizeof path, "%s.%s", stem, place.record->fields[i].name);
            completion_offer(completion, path);
        }
    }
    bool is_list = place.field && place.field->type == FIELD_LIST;
    for (size_t i = 0; is_list && i < list_count(place.value); i++) {
        snprintf(path, sizeof path, "%s.%zu", stem, i);
        completion_offer(completion, path);
    }
}

static void offer_paths(Completion *completion, bool editable_only) {
    const char *dot = strrchr(completion->typed, '.');
    if (dot) {
        char stem[EDIT_SUBJECT_SIZE];
        snprintf(stem, sizeof stem, "%.*s", (int)(dot - completion->typed), completion->typed);
        offer_steps(completion, stem, editable_only);
        return;
    }
    size_t count = 0;
    Store *const *stores = world_stores(world_of(completion), &count);
    for (size_t i = 0; i < count; i++) {
        offer_steps(completion, stores[i]->state.name, editable_only);
    }
}

void complete_paths(Completion *completion) {
    offer_paths(completion, false);
}

void complete_editable_paths(Completion *completion) {
    offer_paths(completion, true);
}

static void offer_words(Completion *completion, const char *const *words) {
    while (*words) {
        completion_offer(completion, *words++);
    }
}

static void offer_values(Completion *completion, const Field *field) {
    if (field->type == FIELD_FLAG) {
        offer_words(completion, (const char *[]){"true", "false", NULL});
    } else if (field->type == FIELD_CHOICE) {
        offer_words(completion, field->choices);
    } else if (field->type == FIELD_ENTITY) {
        offer_entities(completion, field->having);
    } else if (field->type == FIELD_DESIGN) {
        complete_designs(completion);
    } else if (field->type == FIELD_ACTION) {
        offer_actions(completion, NOBODY);
    } else if (field->type == FIELD_BEHAVIOUR) {
        complete_behaviours(completion);
    } else if (field->folder) {
        complete_folder(completion, field->folder);
    } else if (field->type == FIELD_LIST && record_is_bare(&field->item)) {
        offer_values(completion, field->item.fields);
    }
}

void complete_values(Completion *completion) {
    FieldPlace place;
    if (edit_find_place(world_of(completion), subject_of(completion),
                        order_argument(completion->order, 1), &place, &(Error){{0}}) &&
        place.field) {
        offer_values(completion, place.field);
    }
}
