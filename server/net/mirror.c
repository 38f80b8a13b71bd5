/* Gives entities their network ids, and watches their forms. */
#include "common/content/catalog.h"
#include "server/net/mirror_private.h"
#include "server/net/wire_states.h"

/* A freed id rests until clients have most likely heard that its entity went. */
enum { TICKS_BEFORE_REUSE = 2 * TICKS_PER_SECOND };

/* Most forms are in the same space as the one before. */
typedef struct {
    Entity space, open_space;
} LastSpace;

void mirror_add_news(Mirror *mirror, size_t id) {
    Tracked *tracked = &mirror->tracked.items[id];
    if (tracked->last_news != mirror->revision) {
        tracked->last_news = mirror->revision;
        mirror->news[mirror->news_count++ % NEWS_KEPT] = (uint16_t)id;
    }
}

/* It keeps its last place, for notices about it. */
static void forget(Mirror *mirror, size_t id) {
    Tracked *tracked = &mirror->tracked.items[id];
    mirror_forget_states(mirror, id);
    mirror->movements.items[id] = (Movement){0};
    free(tracked->pose.items);
    free(tracked->samples.elements.items);
    *tracked = (Tracked){.position = tracked->position,
                         .space = tracked->space,
                         .entity = tracked->entity,
                         .freed = mirror->tick};
    mirror_add_news(mirror, id);
}

static void forget_all(Mirror *mirror) {
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        if (mirror->tracked.items[id].serial) {
            forget(mirror, id);
        }
    }
}

void mirror_free(Mirror *mirror) {
    forget_all(mirror);
    free(mirror->tracked.items);
    free(mirror->glances.items);
    free(mirror->movements.items);
    free(mirror->sampled_fields.items);
    free(mirror->ids.items);
    seen_states_free(&mirror->seen_states);
    census_free(&mirror->census);
    for (size_t i = 0; i < EFFECT_TICKS_KEPT; i++) {
        effect_page_free(&mirror->effects[i]);
    }
    free(mirror->scratch.items);
}

/* The leap leaves every baseline behind, and frees the ids that the jump before gave up. */
void mirror_jump(Mirror *mirror) {
    mirror->tick += TICKS_BEFORE_REUSE;
    mirror->lead = mirror->tick - engine_services.tick(mirror->world);
    forget_all(mirror);
}

static bool is_free(const Mirror *mirror, size_t id) {
    const Tracked *tracked = &mirror->tracked.items[id];
    return !tracked->serial && mirror->tick - tracked->freed >= TICKS_BEFORE_REUSE;
}

size_t mirror_track(Mirror *mirror, Entity entity) {
    size_t id = mirror_id(mirror, entity);
    if (id != SIZE_MAX) {
        return id;
    }
    while (mirror->first_free < mirror->tracked.count && !is_free(mirror, mirror->first_free)) {
        mirror->first_free++;
    }
    id = mirror->first_free;
    if (id == MAX_NET_IDS) {
        return SIZE_MAX;
    }
    if (id == mirror->tracked.count) {
        ARRAY_PUSH(mirror->tracked, (Tracked){0});
        ARRAY_PUSH(mirror->movements, (Movement){0});
    }
    while (mirror->ids.count <= entity.slot) {
        ARRAY_PUSH(mirror->ids, 0);
    }
    mirror->ids.items[entity.slot] = (uint32_t)id + 1;
    mirror->tracked.items[id] =
        (Tracked){.serial = wire_serial(mirror->world, entity), .entity = entity};
    mirror_add_news(mirror, id);
    return id;
}

/* A change of load gives another design of the same shape. */
static void note_design(Mirror *mirror, Tracked *tracked, const Design *design) {
    const Design *whole = design->whole;
    if (tracked->whole_design != whole->hash) {
        tracked->whole_design = whole->hash;
        tracked->design_name = digest_bytes(0, design->id, strlen(design->id));
        tracked->anchor = design_is_intact(design) ? whole->mass.center : design->mass.center;
    }
    mirror->scratch.count = 0;
    lost_parts_write(&mirror->scratch, design);
    tracked->shape_digest = digest_bytes(whole->hash, mirror->scratch.items, mirror->scratch.count);
    tracked->design = design->hash;
    tracked->radius = (float)design->radius;
    tracked->is_wreckage = !design->is_ship && !design_is_intact(design);
}

static Body body_of(const Form *form) {
    if (!form || !form->drawn || !form->design) {
        return form ? BODY_HIDDEN : BODY_NONE;
    }
    return form->fixed || (!form->physical && !form->held) ? BODY_STILL : BODY_MOVING;
}

static uint64_t digest_form(const Tracked *tracked) {
    if (tracked->body != BODY_STILL) {
        return tracked->form ? tracked->shape_digest : 0;
    }
    uint64_t digest = digest_bytes(tracked->shape_digest, &tracked->position, sizeof(Vec3));
    return digest_bytes(digest, &tracked->form->orientation, sizeof(Quat));
}

/* Returns whether it has jumped. */
static bool sample_motion_of(Mirror *mirror, size_t id) {
    const Tracked *tracked = &mirror->tracked.items[id];
    Movement *movement = &mirror->movements.items[id];
    movement_sample(movement, mirror->tick, tracked->form, tracked->anchor, tracked->space);
    return movement->epoch_began == mirror->tick;
}

/* `form` is NULL if it has lost that. */
static void watch_form(Mirror *mirror, size_t id, const Form *form, Entity space) {
    Tracked *tracked = &mirror->tracked.items[id];
    Body body = body_of(form);
    bool is_news = body != tracked->body || !entity_equal(space, tracked->space);
    tracked->body = (uint8_t)body;
    tracked->space = space;
    tracked->form = body >= BODY_STILL ? form : NULL;
    tracked->form_seen = mirror->revision;
    if (tracked->form) {
        tracked->position = form->position;
        tracked->sight = form->sight;
        if (tracked->design != form->design->hash) {
            note_design(mirror, tracked, form->design);
        }
        is_news |= body == BODY_MOVING && sample_motion_of(mirror, id);
    }
    uint64_t digest = digest_form(tracked);
    if (digest != tracked->form_digest) {
        tracked->form_digest = digest;
        tracked->form_changed = mirror->revision;
        is_news = true;
    }
    if (is_news) {
        mirror_add_news(mirror, id);
    }
}

static Entity open_space_of(World *world, Entity entity, LastSpace *last) {
    const Identity *identity = engine_services.read(world, entity, engine_services.identity_state);
    if (!entity_equal(identity->space, last->space)) {
        *last = (LastSpace){identity->space, world_open_space(world, entity)};
    }
    return last->open_space;
}

/* Scenery changes only when it is written to, and otherwise needs no closer look. */
static bool stays_still(Mirror *mirror, Entity entity, const Form *form, const Stamps *stamps) {
    bool is_unwritten = !mirror->has_lapsed && stamps->written < mirror->tick - mirror->lead;
    size_t id = is_unwritten && stamps->is_summarised ? mirror_id(mirror, entity) : SIZE_MAX;
    if (id == SIZE_MAX || mirror->tracked.items[id].form != form) {
        return false;
    }
    mirror->tracked.items[id].form_seen = mirror->revision;
    return true;
}

static void watch_forms(Mirror *mirror) {
    const Stamps *stamps = world_form_stamps(mirror->world);
    StateArray all = engine_services.all(mirror->world, engine_services.form_state);
    const Form *forms = all.items;
    LastSpace last = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (stays_still(mirror, all.entities[i], &forms[i], &stamps[i])) {
            continue;
        }
        size_t id = mirror_track(mirror, all.entities[i]);
        if (id != SIZE_MAX) {
            watch_form(mirror, id, &forms[i], open_space_of(mirror->world, all.entities[i], &last));
        }
    }
}

static void notice_losses(Mirror *mirror) {
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        const Tracked *tracked = &mirror->tracked.items[id];
        if (!tracked->serial || tracked->form_seen == mirror->revision) {
            continue;
        }
        if (!engine_services.exists(mirror->world, tracked->entity)) {
            forget(mirror, id);
        } else if (tracked->body != BODY_NONE) {
            watch_form(mirror, id, NULL, NOBODY);
        }
    }
}

static void take_glances(Mirror *mirror) {
    ARRAY_RESERVE(mirror->glances, mirror->tracked.count + 1);
    mirror->glances.count = mirror->tracked.count;
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        const Tracked *tracked = &mirror->tracked.items[id];
        Revision quiet = mirror->revision - tracked->changed.for_all;
        mirror->glances.items[id] = (Glance){tracked->position, tracked->radius,
                                             quiet < UINT16_MAX ? (uint16_t)quiet : UINT16_MAX,
                                             tracked->body == BODY_MOVING, tracked->is_wreckage};
    }
}

void mirror_update(Mirror *mirror) {
    mirror->tick = engine_services.tick(mirror->world) + mirror->lead;
    mirror->revision++;
    mirror->first_free = 0;
    watch_forms(mirror);
    notice_losses(mirror);
    mirror_watch_states(mirror);
    take_glances(mirror);
    census_tend(mirror);
    mirror->has_lapsed = false;
}

static void pack_pose(Tracked *tracked) {
    const Design *design = tracked->form->design;
    Motion motion = form_motion_at(tracked->form, tracked->anchor);
    if (tracked->body == BODY_STILL) {
        motion.velocity = VEC3_ZERO;
        motion.spin = VEC3_ZERO;
    }
    bool is_plain = design_is_intact(design) &&
                    vec3_is_zero(vec3_sub(tracked->anchor, design->whole->mass.center));
    tracked->pose.count = 0;
    tracked->pose_elements = is_plain ? 1 : 3;
    motion_write(&tracked->pose, &motion);
    if (!is_plain) {
        write_vec3(&tracked->pose, tracked->anchor);
        lost_parts_write(&tracked->pose, design);
    }
}

const Writer *mirror_pose(const Mirror *mirror, size_t id) {
    Tracked *tracked = &mirror->tracked.items[id];
    Revision needed = tracked->body == BODY_STILL ? tracked->form_changed : mirror->revision;
    if (tracked->pose_packed < needed) {
        tracked->pose_packed = mirror->revision;
        pack_pose(tracked);
    }
    return &tracked->pose;
}
