/* Each part wears by itself, and comes off with whatever it held on. */
#include "server/game/damage/damage.h"
#include "server/game/missions/log.h"

static int64_t condition_of(const Parts *parts, const Design *design, size_t part) {
    double left = design->parts[part].lost ? 0 : 1 - parts->wear.items[part];
    return (int64_t)ceil(left * SOUND_CONDITION - 1e-9);
}

static void fit_parts(World *world, Entity entity, void *state) {
    Parts *parts = state;
    Form *form = engine->write(world, entity, engine->form_state);
    const Design *design = form->design;
    bool is_same_design = parts->wear.count == design->part_count;
    parts->wear.count = design->part_count;
    parts->condition.count = design->part_count;
    for (size_t i = 0; i < design->part_count; i++) {
        parts->wear.items[i] = is_same_design ? parts->wear.items[i] : 0;
        parts->condition.items[i] = condition_of(parts, design, i);
        parts->is_breaking |= !design->parts[i].lost && parts->wear.items[i] >= 1;
    }
    /* What breaks off starts among the parts that stay, and must not jam there. */
    form->kin = form->kin ? form->kin : identity_of(world, entity)->serial;
}

static const Field a_share[] = {VALUE(double, FIELD_NUMBER, .max = 1)};
static const Field a_condition[] = {VALUE(int64_t, FIELD_INTEGER, .max = SOUND_CONDITION)};

static const Field parts_fields[] = {
    FIELD(Parts, cockpit_armour, FIELD_NUMBER, .initial = 4, .min = 0.01, .max = 1e6),
    FIELD(Parts, debris, FIELD_TEXT, .folder = "entities", .initial_text = "debris"),
    FIELD(Parts, kick, FIELD_NUMBER, .initial = 5, .max = 1000),
    FIELD(Parts, wreckage, FIELD_INTEGER, .initial = 4, .max = 32),
    LIST_FIELD(Parts, wear, a_share, ),
    LIST_FIELD(Parts, condition, a_condition, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Parts, is_breaking, FIELD_FLAG, .working = true),
};

const State parts_state = {
    .name = "parts", .record = RECORD(Parts, parts_fields), .of_form = true, .fit = fit_parts};

static bool is_vital(const Design *design, size_t part) {
    return design->whole->is_ship ? design->parts[part].part->cockpit : part == design->root;
}

void parts_harm(World *world, Entity entity, size_t part, double points) {
    Parts *parts = engine->write(world, entity, &parts_state);
    if (!parts || part >= parts->wear.count) {
        return;
    }
    const Design *design = form_of(world, entity)->design;
    double armour = is_vital(design, part) ? parts->cockpit_armour : 1;
    double *wear = &parts->wear.items[part];
    *wear = clamp(*wear + points / (armour * design->parts[part].part->strength), 0, 1);
    parts->condition.items[part] = condition_of(parts, design, part);
    parts->is_breaking |= *wear >= 1;
}

/* The group of the first vital part that is still whole, or SIZE_MAX. */
static size_t living_group(const Design *design, const size_t groups[MAX_PARTS]) {
    for (size_t i = 0; i < design->part_count; i++) {
        if (groups[i] != SIZE_MAX && is_vital(design, i)) {
            return groups[i];
        }
    }
    return SIZE_MAX;
}

static void show_break(World *world, Entity entity, const PlacedPart *part) {
    Motion motion = form_motion_at(form_of(world, entity), part->center);
    engine->effect(world, &(Effect){.name = "break",
                                    .space = identity_of(world, entity)->space,
                                    .delay = TICK_SECONDS,
                                    .position = motion.position,
                                    .velocity = motion.velocity,
                                    .size = part->radius});
}

/* A destroyed part holds nothing together, and leaves as a piece of its own. */
static void break_up(World *world, Entity entity, const Parts *parts) {
    const Design *design = form_of(world, entity)->design;
    bool gone[MAX_PARTS];
    for (size_t i = 0; i < design->part_count; i++) {
        gone[i] = design->parts[i].lost || parts->wear.items[i] >= 1;
    }
    size_t groups[MAX_PARTS];
    size_t count = design_groups(design, gone, groups);
    size_t kept = living_group(design, groups);
    if (kept == SIZE_MAX) {
        health_harm(world, entity, entity, 0, INFINITY);
        return;
    }
    int64_t shed = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        shed += !design->parts[i].lost && groups[i] != kept;
        if (gone[i] && !design->parts[i].lost) {
            groups[i] = count++;
            show_break(world, entity, &design->parts[i]);
        }
    }
    if (count > 1) {
        log_add(world, entity, (Log){.parts_lost = shed});
        debris_shed(world, entity, groups, count, kept);
    }
}

void parts_break(World *world) {
    StateArray all = engine->all(world, &parts_state);
    const Parts *items = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (items[i].is_breaking && health_is_alive(world, all.entities[i])) {
            Parts *parts = engine->write(world, all.entities[i], &parts_state);
            parts->is_breaking = false;
            break_up(world, all.entities[i], parts);
        }
    }
}

void parts_repair(World *world, Entity entity) {
    Parts *parts = engine->write(world, entity, &parts_state);
    if (!parts) {
        return;
    }
    const Design *design = form_of(world, entity)->design;
    Variation variation;
    for (size_t i = 0; i < design->part_count; i++) {
        parts->wear.items[i] = 0;
        variation.lost[i] = false;
        variation.loads[i] = (design->parts[i].lost ? design->whole : design)->parts[i].load;
    }
    engine->reshape(world, entity, &variation);
}

void parts_declare(World *world) {
    engine->declare_state(world, &parts_state);
}
