/* From a command's words to an edit of the world. */
#include <inttypes.h>
#include <string.h>

#include "common/text.h"
#include "server/admin/world_words.h"

static bool take_word(const Order *order, size_t index, char *out, size_t size, Error *error) {
    return (size_t)snprintf(out, size, "%s", order_argument(order, index)) < size ||
           error_set(error, "'%.40s...' is too long.", out);
}

static bool take_entity(const Order *order, size_t index, WorldEdit *edit, Error *error) {
    Entity entity;
    if (!order_entity(order, index, &entity, error)) {
        return false;
    }
    edit->serial = entity_identity(order_world(order), entity)->serial;
    return true;
}

static bool take_point(const Order *order, size_t first, WorldEdit *edit, Error *error) {
    edit->has_point = true;
    return order_number(order, first, &edit->point.x, error) &&
           order_number(order, first + 1, &edit->point.y, error) &&
           order_number(order, first + 2, &edit->point.z, error);
}

/* ENTITY [SUBJECT [VALUE...]] */
static bool take_words(const Order *order, WorldEdit *edit, Error *error) {
    return take_entity(order, 0, edit, error) &&
           take_word(order, 1, edit->subject, sizeof edit->subject, error) &&
           order_join(order, 2, "value", edit->value, sizeof edit->value, error);
}

static bool answer(const Order *order, const char *what, int64_t serial) {
    return order_answer(order, json_pack("{sI}", "serial", (json_int_t)serial), "%s %" PRId64 ".",
                        what, serial);
}

static bool make(const Order *order, EditKind kind, const char *what, Error *error) {
    WorldEdit edit = {.kind = kind};
    return take_words(order, &edit, error) && host_edit(order->admin->host, &edit, NULL, error) &&
           answer(order, what, edit.serial);
}

static bool run_set(const Order *order, Error *error) {
    WorldEdit edit = {.kind = EDIT_SET};
    Entity entity;
    if (!take_words(order, &edit, error) || !host_edit(order->admin->host, &edit, &entity, error)) {
        return false;
    }
    /* The state may have worked its list out again, without that item. */
    return order_answer_value(order, entity, edit.subject, error) ||
           answer(order, "Changed", edit.serial);
}

static bool run_state_add(const Order *order, Error *error) {
    return make(order, EDIT_ADD_STATE, "Added it to", error);
}

static bool run_state_remove(const Order *order, Error *error) {
    return make(order, EDIT_REMOVE_STATE, "Removed it from", error);
}

static bool run_invoke(const Order *order, Error *error) {
    return make(order, EDIT_INVOKE, "Invoked it for", error);
}

static bool run_cancel(const Order *order, Error *error) {
    return make(order, EDIT_CANCEL, "Cancelled it for", error);
}

static bool run_delete(const Order *order, Error *error) {
    return make(order, EDIT_DELETE, "Deleted", error);
}

static bool run_form(const Order *order, Error *error) {
    return make(order, EDIT_FORM, "Swapped the form of", error);
}

static bool run_behaviour(const Order *order, Error *error) {
    return make(order, EDIT_BEHAVIOUR, "Swapped the behaviour of", error);
}

static bool place(const Order *order, EditKind kind, const char *what, Error *error) {
    WorldEdit edit = {.kind = kind};
    return take_entity(order, 0, &edit, error) && take_point(order, 1, &edit, error) &&
           host_edit(order->admin->host, &edit, NULL, error) && answer(order, what, edit.serial);
}

static bool run_move(const Order *order, Error *error) {
    return place(order, EDIT_MOVE, "Moved", error);
}

static bool run_turn(const Order *order, Error *error) {
    return place(order, EDIT_TURN, "Turned", error);
}

/* How many words are left says which of the parts are there. */
static bool take_spawn(const Order *order, WorldEdit *edit, Error *error) {
    size_t count = order_argument_count(order);
    if (count >= 3 && text_equal(order_argument(order, count - 2), "near")) {
        if (!take_entity(order, count - 1, edit, error)) {
            return false;
        }
        count -= 2;
    }
    if (count == 3 || count > 5) {
        return error_set(error, "Usage: spawn %s", order->verb->usage);
    }
    bool has_design = count == 2 || count == 5;
    return take_word(order, 0, edit->subject, sizeof edit->subject, error) &&
           (count < 4 || take_point(order, 1, edit, error)) &&
           (!has_design || take_word(order, count - 1, edit->value, sizeof edit->value, error));
}

static bool run_spawn(const Order *order, Error *error) {
    WorldEdit edit = {.kind = EDIT_SPAWN};
    Entity entity;
    if (!take_spawn(order, &edit, error) || !host_edit(order->admin->host, &edit, &entity, error)) {
        return false;
    }
    /* What its template does at once may have been to end it. */
    const Identity *identity = entity_identity(order_world(order), entity);
    return answer(order, "Spawned", identity ? identity->serial : 0);
}

static void complete_spawn(Completion *completion) {
    const CommandLine *line = &completion->order->line;
    size_t before = order_argument_count(completion->order) - 1;
    if (text_equal(command_line_word(line, line->count - 2), "near")) {
        complete_entities(completion);
        return;
    }
    if (before == 1 || before == 4) {
        complete_designs(completion);
    }
    if (before != 3) {
        completion_offer(completion, "near");
    }
}

const Verb EDITING_VERBS[] = {
    {"set",
     "ENTITY STATE.FIELD VALUE",
     "Change a field; VALUE is YAML",
     3,
     ANY_NUMBER,
     run_set,
     {complete_entities, complete_editable_paths, complete_values}},
    {"state add",
     "ENTITY STATE [FIELDS]",
     "Give an entity a state",
     2,
     ANY_NUMBER,
     run_state_add,
     {complete_entities, complete_other_states}},
    {"state remove",
     "ENTITY STATE",
     "Take one away",
     2,
     2,
     run_state_remove,
     {complete_entities, complete_own_states}},
    {"invoke",
     "ENTITY ACTION [ARGUMENTS]",
     "Have it act, as on a target or with 'point: [0, 0, 9]'",
     2,
     ANY_NUMBER,
     run_invoke,
     {complete_entities, complete_actions, complete_entities}},
    {"cancel",
     "ENTITY ACTION",
     "End a current action",
     2,
     2,
     run_cancel,
     {complete_entities, complete_current_actions}},
    {"spawn",
     "TEMPLATE [X Y Z] [SHIP] [near ENTITY]",
     "Make an entity",
     1,
     7,
     run_spawn,
     {complete_templates, complete_spawn, complete_spawn, complete_spawn, complete_spawn,
      complete_spawn, complete_spawn}},
    {"delete", "ENTITY", "Remove an entity", 1, 1, run_delete, {complete_entities}},
    {"move", "ENTITY X Y Z", "Put it there, at rest", 4, 4, run_move, {complete_entities}},
    {"turn", "ENTITY X Y Z", "Face it so, in degrees", 4, 4, run_turn, {complete_entities}},
    {"form",
     "ENTITY SHIP",
     "Swap its design",
     2,
     2,
     run_form,
     {complete_entities, complete_designs}},
    {"behaviour",
     "ENTITY NAME",
     "Swap its AI",
     2,
     2,
     run_behaviour,
     {complete_entities, complete_behaviours}},
    {0},
};
