/* What the files that write a scene share. All of them work on a copy of the world, and change it
 * as they please. */
#pragma once

#include "common/text_buffer.h"
#include "server/world/private.h"

typedef ARRAY(Entity) SceneEntities;

/* scene_rewind.c */

/* Leaves only what a scenario can say. Returns the entities to write, the oldest first, without the
 * game's own. */
SceneEntities scene_rewind(World *world);

/* scene_values.c: the reverse of fields_load.c */

/* Whether a scene has anything to do with the field. */
bool field_is_staged(const Field *field);
/* False for what YAML has no word for, such as nobody. */
bool value_can_be_written(World *world, const Field *field, const void *value);
/* Whether the two are written alike. */
bool values_agree(World *world, const Field *field, const void *a, const void *b);
/* Gives a name to any entity that it mentions. */
void value_write(World *world, const Field *field, const void *value, TextBuffer *text);
/* On one line, with the fields that are not at their defaults. */
void record_write(World *world, const Record *record, const void *data, TextBuffer *text);
/* Quotes it only if it must. */
void scalar_write(const char *scalar, TextBuffer *text);

/* scene_templates.c: saying no more of an entity than its template does not */

typedef struct {
    const char *id; /* NULL for no template at all */
    const Node *node;
    Entity sample; /* has its states and possible actions, not yet fitted */
    LIST(const Action *, MAX_CURRENT_ACTIONS) doing;
} Template;

typedef ARRAY(Template) Templates;

typedef struct {
    const Store *store;
    const Field *field; /* NULL only gives it the state */
} Mention;

/* What a file must say to make an entity. */
typedef struct {
    const Template *template;
    ARRAY(Mention) mentions;
} Recipe;

Templates templates_sample(World *world);
/* The caller frees its mentions. */
Recipe recipe_find(World *world, const Templates *templates, Entity entity);
bool recipe_mentions(const Recipe *recipe, const Store *store, const Field *field);
bool template_starts(const Template *template, const Action *action);
