/* A running world takes up other content: all of it, or if anything in the world would break, none.
 * So every design that a state names is first given its successor, and only then is one written. */
#include "common/content/design_renew.h"
#include "server/world/renewal_private.h"

typedef struct {
    Store *store;
    Entity entity;
    const Design **place; /* in the state */
    const Design *next;   /* retained */
} Replacement;

typedef struct {
    const Design *old, *next;
} Succession;

typedef struct {
    World *world;
    Renewal *renewal;
    Error *error;
    bool is_saved;
    ARRAY(Replacement) replacements;
    ARRAY(Succession) variants; /* so that none is worked out twice */
    /* Whose fields are being read: */
    Store *store;
    Entity entity;
} Plan;

/* The packs' new design, if it has another list of parts and yet may take this one's place. What a
 * saved world knows of a ship goes by that list, as does any ship's damage. */
static const Design *rearranged(const Plan *plan, const Design *design) {
    const Design *stock = content_design(plan->renewal->content, design->id, NULL);
    bool may = stock && !plan->is_saved && catalogue_is_stock(plan->world, design) &&
               design_is_intact(design) && stock->is_ship == design->whole->is_ship;
    return may && !designs_list_alike(stock, design) ? stock : NULL;
}

static const Design *variant_of(Plan *plan, const Design *whole, const Design *design) {
    for (size_t i = 0; i < plan->variants.count; i++) {
        if (plan->variants.items[i].old == design) {
            return design_retain(plan->variants.items[i].next);
        }
    }
    const Design *next = design_vary_like(whole, design);
    ARRAY_PUSH(plan->variants, (Succession){design, next});
    return next;
}

/* Such a state is left naming the old design, by which its `fit` sees that the form is another. */
static bool is_of_rearranged_form(const Plan *plan) {
    const Form *form = state_read(plan->world, plan->entity, &form_state);
    return plan->store->state.of_form && form && form->design && rearranged(plan, form->design);
}

/* For the caller to release; NULL if there is none. */
static const Design *successor_of(Plan *plan, const Design *design) {
    if (is_of_rearranged_form(plan)) {
        return design_retain(design);
    }
    const Design *stock = plan->store->state.of_form ? NULL : rearranged(plan, design);
    if (stock) {
        return design_retain(stock);
    }
    const Design *whole =
        renewal_rebuild(plan->renewal, plan->world->content, design->whole, plan->error);
    if (!whole || whole == design->whole) {
        return whole ? design_retain(design) : NULL;
    }
    return design == design->whole ? design_retain(whole) : variant_of(plan, whole, design);
}

static bool plan_design(Plan *plan, const Design **place) {
    const Design *next = *place ? successor_of(plan, *place) : NULL;
    if (next) {
        ARRAY_PUSH(plan->replacements, (Replacement){plan->store, plan->entity, place, next});
    }
    return next || !*place;
}

static bool check_file(const Plan *plan, const Field *field, const char *id) {
    return !id[0] || content_item(plan->renewal->content, field->folder, id, NULL) ||
           error_set(plan->error, "%s/%s.yaml is gone, and the state '%s' still needs it",
                     field->folder, id, plan->store->state.name);
}

static bool plan_record(Plan *plan, const Record *record, void *data) {
    bool ok = true;
    for (const Field *field = record->fields; ok && field < record->fields + record->field_count;
         field++) {
        void *value = field_value(field, data);
        if (field->type == FIELD_DESIGN) {
            ok = plan_design(plan, value);
        } else if (field->type == FIELD_TEXT && field->folder) {
            ok = check_file(plan, field, value);
        }
        for (size_t i = 0; ok && field->type == FIELD_LIST && i < list_count(value); i++) {
            ok = plan_record(plan, &field->item, list_item(field, value, i));
        }
    }
    return ok;
}

/* Most states of a large world name neither a design nor a file, and need not be read. */
static bool names_content(const Record *record) {
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        if (field->type == FIELD_DESIGN || field->folder || names_content(&field->item)) {
            return true;
        }
    }
    return false;
}

static bool plan_store(Plan *plan, Store *store) {
    bool ok = true;
    size_t count = names_content(&store->state.record) ? store->count : 0;
    plan->store = store;
    for (size_t i = 0; ok && i < count; i++) {
        plan->entity = store->entities[i];
        ok = plan_record(plan, &store->state.record, store_item(store, i));
    }
    return ok;
}

static bool make_plan(Plan *plan) {
    World *world = plan->world;
    const Level *level = state_read(world, world->game, &level_state);
    plan->is_saved = level && level->saved;
    bool ok =
        !level || content_item(plan->renewal->content, "scenarios", level->scenario, NULL) ||
        error_set(plan->error, "scenarios/%s.yaml is gone, and is being played", level->scenario);
    for (size_t i = 0; ok && i < world->stores.count; i++) {
        ok = plan_store(plan, world->stores.items[i]);
    }
    return ok;
}

/* Its parts stay where they are, wherever the centre of mass goes. Returns whether it differs. */
static bool move_form(Form *form, const Design *next) {
    if (form->design->hash == next->hash) {
        return false;
    }
    Motion motion = form_motion_at(form, next->mass.center);
    form->position = motion.position;
    form->velocity = motion.velocity;
    return true;
}

static void carry_out(const Plan *plan) {
    World *world = plan->world;
    ARRAY(Entity) changed = {0};
    for (size_t i = 0; i < plan->replacements.count; i++) {
        const Replacement *each = &plan->replacements.items[i];
        void *item = state_write(world, each->entity, &each->store->state);
        if (each->store == store_of(world, &form_state) && move_form(item, each->next)) {
            ARRAY_PUSH(changed, each->entity);
        }
        *each->place = catalogue_adopt(world, each->next);
    }
    for (size_t i = 0; i < changed.count; i++) {
        states_fit(world, changed.items[i], true);
    }
    free(changed.items);
}

/* A ship that is waiting for the next tick is not yet in the world, nor in any recording. */
static void renew_waiting(const Plan *plan, const Design **place) {
    const Design *next = *place ? rearranged(plan, *place) : NULL;
    if (*place && !next) {
        next = renewal_rebuild(plan->renewal, plan->world->content, *place, &(Error){{0}});
    }
    if (next) {
        design_retain(next);
        design_release(*place);
        *place = next;
    }
}

/* The old designs are read to the last, and the uploads are listed anew as they are met. */
static void change_over(const Plan *plan) {
    World *world = plan->world;
    Content *old = world->content;
    const Design **uploads = world->uploads.items;
    size_t upload_count = world->uploads.count;
    for (size_t i = 0; i < world->inputs.count; i++) {
        Input *input = &world->inputs.items[i];
        renew_waiting(plan,
                      input->kind == INPUT_JOIN ? &input->player.design : &input->player.offered);
    }
    world->content = content_retain(plan->renewal->content);
    world->uploads.items = NULL;
    world->uploads.count = 0;
    world->uploads.capacity = 0;
    caches_clear(world);
    carry_out(plan);
    for (size_t i = 0; i < upload_count; i++) {
        design_release(uploads[i]);
    }
    free(uploads);
    content_release(old);
}

/* The watcher hears first, while the world still has the content that the new one is told by. */
bool world_renew(World *world, Renewal *renewal, Error *error) {
    Plan plan = {.world = world, .renewal = renewal, .error = error};
    bool is_sound = make_plan(&plan);
    if (is_sound && world->watcher.took_at_once) {
        world->watcher.took_at_once(world->watcher.context,
                                    &(Input){.kind = INPUT_CONTENT, .renewal = renewal});
    }
    if (is_sound) {
        bool was_touched = world->touched;
        change_over(&plan);
        world->touched = was_touched;
    }
    for (size_t i = 0; i < plan.replacements.count; i++) {
        design_release(plan.replacements.items[i].next);
    }
    free(plan.replacements.items);
    free(plan.variants.items);
    return is_sound;
}

void world_use_content(World *world, Content *content) {
    Content *old = world->content;
    world->content = content_retain(content);
    content_release(old);
}
