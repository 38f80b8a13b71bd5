/* What the files that make edits share. */
#pragma once

#include "server/world/edit.h"
#include "server/world/private.h"

typedef struct {
    World *world;
    const WorldEdit *edit;
    Entity entity;
    Error *error;
} Editing;

/* edit_paths.c */

/* As edit_find_place, in a state that is open for writing. It may add the item after a list's last.
 */
bool edit_open_place(const Editing *editing, const char *path, FieldPlace *place);
/* YAML, over what the place holds. */
bool edit_load(const Editing *editing, const FieldPlace *place, const char *text);

/* edit_states.c */

bool edit_set(Editing *editing);
bool edit_add_state(Editing *editing);
bool edit_remove_state(Editing *editing);
/* Fails if the entity lacks a state that this one needs. */
bool edit_meets_needs(const Editing *editing, const State *state);
/* Fails if some field refers to the entity for having this state. NULL stands for any state. */
bool edit_is_not_relied_on(const Editing *editing, const State *state);

/* edit_entities.c */

/* The first of its states that leaves it to the game alone to make and end it, or NULL. */
const State *edit_binding_state(World *world, Entity entity);
/* What the game keeps flies ships, and no structure. */
bool edit_may_take_design(const Editing *editing, const Design *design);
bool edit_invoke(Editing *editing);
bool edit_cancel(Editing *editing);
bool edit_spawn(Editing *editing);
bool edit_delete(Editing *editing);
bool edit_move(Editing *editing);
bool edit_turn(Editing *editing);
bool edit_form(Editing *editing);
bool edit_behaviour(Editing *editing);

/* edit_undo.c */

/* One entity's states, and which entities there are. */
typedef struct Undo Undo;

Undo *undo_create(World *world, Entity entity);
/* Puts those states back, and unmakes the entities that have been made since. */
void undo_apply(const Undo *undo);
void undo_destroy(Undo *undo);
