#include "server/world/scene.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/world/scene_private.h"

enum { LINE_WIDTH = 120, ROOM_FOR_SAMPLES = 1024, ORDER_IN_THE_MENU = 100 };

struct Scene {
    World *copy;
    Writer saved;
    SceneEntities entities;
    Templates templates;
};

Scene *scene_capture(World *world, Error *error) {
    WorldDef def = world_def_of(world);
    def.max_entities += ROOM_FOR_SAMPLES;
    def.overrides.count = 0;
    World *copy = world_create(&def, error);
    if (!copy) {
        return NULL;
    }
    Scene *scene = memory_new(1, sizeof *scene);
    scene->copy = copy;
    world_save(world, &scene->saved);
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene) {
        return;
    }
    world_destroy(scene->copy);
    free(scene->saved.items);
    free(scene->entities.items);
    free(scene->templates.items);
    free(scene);
}

size_t scene_entity_count(const Scene *scene) {
    return scene->entities.count;
}

typedef struct {
    const Field *field;
    const void *value;
} Entry;

typedef ARRAY(Entry) Entries;

/* A list that is too long for its line gets one for each item. */
static void write_entry(World *world, Entry entry, int indent, TextBuffer *text) {
    size_t start = text->count;
    text_append(text, "%*s%s: ", indent, "", entry.field->name);
    size_t after_key = text->count - 1;
    value_write(world, entry.field, entry.value, text);
    if (entry.field->type == FIELD_LIST && text->count - start > LINE_WIDTH) {
        text->count = after_key;
        for (size_t i = 0; i < list_count(entry.value); i++) {
            text_append(text, "\n%*s- ", indent + 2, "");
            record_write(world, &entry.field->item, list_item(entry.field, entry.value, i), text);
        }
    }
    text_append(text, "\n");
}

/* On one line if it fits. It empties the entries. */
static void write_map(World *world, const char *key, Entries *entries, int indent,
                      TextBuffer *text) {
    size_t start = text->count;
    text_append(text, "%*s", indent, "");
    scalar_write(key, text);
    size_t after_key = text->count;
    text_append(text, ": {");
    for (size_t i = 0; i < entries->count; i++) {
        text_append(text, "%s%s: ", i ? ", " : "", entries->items[i].field->name);
        value_write(world, entries->items[i].field, entries->items[i].value, text);
    }
    text_append(text, "}\n");
    if (text->count - start > LINE_WIDTH) {
        text->count = after_key;
        text_append(text, ":\n");
        for (size_t i = 0; i < entries->count; i++) {
            write_entry(world, entries->items[i], indent + 2, text);
        }
    }
    free(entries->items);
    *entries = (Entries){0};
}

static void write_states(World *world, const Recipe *recipe, Entity entity, int indent,
                         TextBuffer *text) {
    if (recipe->mentions.count) {
        text_append(text, "%*sstates:\n", indent, "");
    }
    for (size_t s = 0; s < world->stores.count; s++) {
        const Store *store = world->stores.items[s];
        if (!recipe_mentions(recipe, store, NULL)) {
            continue;
        }
        Entries entries = {0};
        for (size_t i = 0; i < store->state.record.field_count; i++) {
            const Field *field = &store->state.record.fields[i];
            if (recipe_mentions(recipe, store, field)) {
                ARRAY_PUSH(entries,
                           (Entry){field, field_value(field, store_read(world, store, entity))});
            }
        }
        write_map(world, store->state.name, &entries, indent + 2, text);
    }
}

static void begin_item(const char *key, size_t *items, int indent, TextBuffer *text) {
    if ((*items)++) {
        text_append(text, ", ");
    } else {
        text_append(text, "%*s%s: [", indent, "", key);
    }
}

static void write_abilities(World *world, const Template *template, Entity entity, int indent,
                            TextBuffer *text) {
    const Abilities *abilities = state_read(world, entity, &abilities_state);
    size_t items = 0;
    for (size_t i = 0; abilities && i < abilities->actions.count; i++) {
        if (!action_is_possible(world, template->sample, abilities->actions.items[i])) {
            begin_item("actions", &items, indent, text);
            scalar_write(abilities->actions.items[i]->name, text);
        }
    }
    text_append(text, "%s", items ? "]\n" : "");
}

static bool has_arguments(const Invocation *invocation) {
    return invocation->targets.count || invocation->amount != 0 || invocation->part ||
           !vec3_is_zero(invocation->point) || invocation->text[0];
}

static void write_doing(World *world, const Template *template, Entity entity, int indent,
                        TextBuffer *text) {
    const Doing *doing = state_read(world, entity, &doing_state);
    size_t items = 0;
    for (size_t i = 0; doing && i < doing->actions.count; i++) {
        const Invocation *invocation = &doing->actions.items[i];
        if (has_arguments(invocation)) {
            begin_item("doing", &items, indent, text);
            record_write(world, &invocation_record, invocation, text);
        } else if (!template_starts(template, invocation->action)) {
            begin_item("doing", &items, indent, text);
            scalar_write(invocation->action->name, text);
        }
    }
    text_append(text, "%s", items ? "]\n" : "");
}

static void write_template(Scene *scene, Entity entity, int indent, TextBuffer *text) {
    World *world = scene->copy;
    Recipe recipe = recipe_find(world, &scene->templates, entity);
    if (recipe.template->id) {
        text_append(text, "%*sextends: ", indent, "");
        scalar_write(recipe.template->id, text);
        text_append(text, "\n");
    }
    write_states(world, &recipe, entity, indent, text);
    write_abilities(world, recipe.template, entity, indent, text);
    write_doing(world, recipe.template, entity, indent, text);
    free(recipe.mentions.items);
}

/* Those of a state that are not at their defaults. */
static void add_entries(World *world, const Record *record, const void *item, Entries *entries) {
    void *defaults = memory_new(1, record->size);
    record_reset(record, defaults);
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        bool is_said = false;
        for (size_t k = 0; k < entries->count; k++) {
            is_said |= text_equal(entries->items[k].field->name, field->name);
        }
        if (!is_said && field_is_staged(field) &&
            !values_agree(world, field, field_value(field, item), field_value(field, defaults))) {
            ARRAY_PUSH(*entries, (Entry){field, field_value(field, item)});
        }
    }
    free(defaults);
}

static void write_level(World *world, const char *id, TextBuffer *text) {
    Level level = *(const Level *)state_read(world, world->game, &level_state);
    text_copy_printable(level.name, sizeof level.name, id);
    level.order = ORDER_IN_THE_MENU;
    Entries entries = {0};
    add_entries(world, &level_state.record, &level, &entries);
    for (size_t i = 0; i < entries.count; i++) {
        write_entry(world, entries.items[i], 0, text);
    }
    free(entries.items);
    text_append(text, "optional: true\n");
}

static const char *name_in_scene(World *world, Entity entity) {
    return ((const Identity *)state_read(world, entity, &identity_state))->name;
}

static bool is_in_section(World *world, Entity entity, const char *section) {
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        bool is_wanted = state_is_in_section(&store->state, section) ||
                         store == store_of(world, &identity_state);
        if (is_wanted != (store_read(world, store, entity) != NULL)) {
            return false;
        }
    }
    return name_in_scene(world, entity)[0];
}

static void write_section_entry(World *world, Entity entity, TextBuffer *text) {
    Entries entries = {0};
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        const void *item = store->state.sections ? store_read(world, store, entity) : NULL;
        if (item) {
            add_entries(world, &store->state.record, item, &entries);
        }
    }
    write_map(world, name_in_scene(world, entity), &entries, 2, text);
}

/* Takes what it writes out of `listed`. */
static void write_sections(World *world, SceneEntities *listed, TextBuffer *text) {
    KeyList sections = {0};
    sections_add_keys(world, &sections);
    for (size_t s = 0; s < sections.count; s++) {
        size_t kept = 0;
        for (size_t i = 0; i < listed->count; i++) {
            Entity entity = listed->items[i];
            if (!is_in_section(world, entity, sections.items[s])) {
                listed->items[kept++] = entity;
                continue;
            }
            if (kept == i) {
                text_append(text, "\n%s:\n", sections.items[s]);
            }
            write_section_entry(world, entity, text);
        }
        listed->count = kept;
    }
}

/* Names come last, since an entity gets one only when another mentions it. */
static void write_entities(Scene *scene, const SceneEntities *listed, TextBuffer *text) {
    enum { INDENT = 4 };
    TextBuffer *bodies = memory_new(listed->count, sizeof *bodies);
    for (size_t i = 0; i < listed->count; i++) {
        write_template(scene, listed->items[i], INDENT, &bodies[i]);
    }
    text_append(text, "%s", listed->count ? "\nentities:\n" : "");
    for (size_t i = 0; i < listed->count; i++) {
        const char *name = name_in_scene(scene->copy, listed->items[i]);
        if (name[0]) {
            text_append(text, "  - name: ");
            scalar_write(name, text);
            text_append(text, "\n%s", bodies[i].items);
        } else {
            text_append(text, "  - %s", bodies[i].count ? bodies[i].items + INDENT : "{}\n");
        }
        free(bodies[i].items);
    }
    free(bodies);
}

static void write_scenario(Scene *scene, const char *id, TextBuffer *text) {
    World *world = scene->copy;
    scene->entities = scene_rewind(world);
    scene->templates = templates_sample(world);
    SceneEntities listed = {0};
    for (size_t i = 0; i < scene->entities.count; i++) {
        ARRAY_PUSH(listed, scene->entities.items[i]);
    }
    write_level(world, id, text);
    write_template(scene, world->game, 0, text);
    write_sections(world, &listed, text);
    write_entities(scene, &listed, text);
    free(listed.items);
}

static bool try_scenario(World *world, const char *id, const TextBuffer *text, Error *error) {
    char file[CONTENT_ID_SIZE + 8];
    snprintf(file, sizeof file, "%s.yaml", id);
    Document *document = document_parse(file, text->items, text->count, error);
    world_empty(world);
    bool plays = document && level_load(world, id, document_root(document), error);
    document_destroy(document);
    return plays || error_set(error, "as a scenario it would not load: %s", error->message);
}

char *scene_write(Scene *scene, const char *id, Error *error) {
    if (!world_restore(scene->copy, (Bytes){scene->saved.items, scene->saved.count}, error)) {
        return NULL;
    }
    TextBuffer text = {0};
    write_scenario(scene, id, &text);
    if (!try_scenario(scene->copy, id, &text, error)) {
        free(text.items);
        return NULL;
    }
    return text.items;
}
