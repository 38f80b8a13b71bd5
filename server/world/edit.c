/* What every edit goes through. */
#include <inttypes.h>
#include <string.h>

#include "common/text.h"
#include "server/world/edit_private.h"

static const char *const kind_names[] = {"set",    "add_state", "remove_state", "invoke",
                                         "cancel", "spawn",     "delete",       "move",
                                         "turn",   "form",      "behaviour",    NULL};

static bool (*const makers[])(Editing *editing) = {
    [EDIT_SET] = edit_set,
    [EDIT_ADD_STATE] = edit_add_state,
    [EDIT_REMOVE_STATE] = edit_remove_state,
    [EDIT_INVOKE] = edit_invoke,
    [EDIT_CANCEL] = edit_cancel,
    [EDIT_SPAWN] = edit_spawn,
    [EDIT_DELETE] = edit_delete,
    [EDIT_MOVE] = edit_move,
    [EDIT_TURN] = edit_turn,
    [EDIT_FORM] = edit_form,
    [EDIT_BEHAVIOUR] = edit_behaviour,
};

static const Field edit_fields[] = {
    FIELD(WorldEdit, kind, FIELD_CHOICE, .choices = kind_names),
    FIELD(WorldEdit, serial, FIELD_INTEGER),
    FIELD(WorldEdit, subject, FIELD_TEXT),
    FIELD(WorldEdit, value, FIELD_TEXT),
    FIELD(WorldEdit, point, FIELD_VECTOR),
    FIELD(WorldEdit, has_point, FIELD_FLAG),
};

const Record edit_record = RECORD(WorldEdit, edit_fields);

static Entity entity_with_serial(World *world, int64_t serial) {
    StateArray all = state_all(world, &identity_state);
    const Identity *identities = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (identities[i].serial == serial) {
            return all.entities[i];
        }
    }
    return NOBODY;
}

Entity edit_entity_called(World *world, const char *word) {
    const char *digits = word + (word[0] == '#');
    if (digits[0] && !digits[strspn(digits, "0123456789")]) {
        return entity_with_serial(world, strtoll(digits, NULL, 10));
    }
    return text_equal(word, "game") ? world->game : entity_find(world, word);
}

/* A check may try a template out, so whatever it makes is unmade. */
static bool passes_check(const Editing *editing, const State *state, Error *error) {
    World *world = editing->world;
    const void *item = state->check ? state_read(world, editing->entity, state) : NULL;
    if (!item) {
        return true;
    }
    Undo *undo = undo_create(world, editing->entity);
    Error spawn_error = {""};
    world->spawn_error = &spawn_error;
    bool passes = state->check(world, editing->entity, item, error);
    world->spawn_error = NULL;
    undo_apply(undo);
    undo_destroy(undo);
    return passes && (!spawn_error.message[0] || error_set(error, "%s", spawn_error.message));
}

/* A state that play has already taken past its `check` must not stand in the way of every edit. */
static void find_checked(const Editing *editing, bool passes[MAX_STATES]) {
    for (size_t i = 0; i < editing->world->stores.count; i++) {
        passes[i] = passes_check(editing, &editing->world->stores.items[i]->state, &(Error){{0}});
    }
}

static bool still_passes(const Editing *editing, const bool passed[MAX_STATES]) {
    for (size_t i = 0; i < editing->world->stores.count; i++) {
        const State *state = &editing->world->stores.items[i]->state;
        if (passed[i] && !passes_check(editing, state, editing->error)) {
            return false;
        }
    }
    return true;
}

/* Only a change to a state's fields is checked; what an action does is the game's own affair. */
static bool make_or_undo(Editing *editing) {
    EditKind kind = editing->edit->kind;
    bool passed[MAX_STATES] = {0};
    if (kind == EDIT_SET || kind == EDIT_ADD_STATE) {
        find_checked(editing, passed);
    }
    Undo *undo = undo_create(editing->world, editing->entity);
    bool is_made = makers[kind](editing) && still_passes(editing, passed);
    if (!is_made) {
        undo_apply(undo);
    }
    undo_destroy(undo);
    return is_made;
}

/* As the end of a tick does. Caches follow from states, but from none that moves in flight. */
static void settle(const Editing *editing) {
    World *world = editing->world;
    actions_tidy(world);
    spaces_let_go(world);
    entities_reap(world);
    EditKind kind = editing->edit->kind;
    const Form *form = state_read(world, editing->entity, &form_state);
    if ((kind != EDIT_MOVE && kind != EDIT_TURN) || form->fixed) {
        caches_clear(world);
    }
}

bool world_edit(World *world, const WorldEdit *edit, Entity *edited, Error *error) {
    Editing editing = {world, edit, entity_with_serial(world, edit->serial), error};
    if (entity_is_nobody(editing.entity) && (edit->serial || edit->kind != EDIT_SPAWN)) {
        return error_set(error, "there is no entity %" PRId64, edit->serial);
    }
    if (!world->was_edited) {
        world->was_edited = true;
        world->effects.count = 0;
        world->notices.count = 0;
    }
    bool was_touched = world->touched;
    bool is_made = make_or_undo(&editing);
    if (is_made) {
        settle(&editing);
    }
    world->touched = was_touched;
    if (is_made && world->watcher.took_at_once) {
        world->watcher.took_at_once(world->watcher.context,
                                    &(Input){.kind = INPUT_EDIT, .edit = edit});
    }
    if (edited) {
        *edited = editing.entity;
    }
    return is_made;
}
