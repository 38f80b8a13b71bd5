/* Rounds, missiles and decoys are counted here, by part, and weigh on the part that stores them.
 * A new shape is costly to work out and to send, so the mass follows the count in steps. */
#include "common/content/outfit.h"
#include "server/game/combat/combat.h"

typedef struct {
    const Design *design;          /* the whole one that the list is of */
    double step;                   /* the share of the ship's mass that is spent between shapes */
    double unweighed;              /* kg that the form's design is out by */
    bool is_due;                   /* whatever that comes to */
    LIST(int64_t, MAX_PARTS) left; /* by part */
} Magazines;

static double load_of(const Magazines *magazines, const Design *design, size_t part) {
    return (double)magazines->left.items[part] * design->parts[part].part->magazine.mass;
}

/* The totals are shown by the states of the weapons. */
static void take_stock(World *world, Entity ship, Magazines *magazines) {
    const Design *design = form_of(world, ship)->design;
    int64_t totals[STOCK_KINDS] = {0};
    magazines->unweighed = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        const Magazine *magazine = &design->parts[i].part->magazine;
        if (magazine->count) {
            totals[magazine->stock] += magazines->left.items[i];
            magazines->unweighed += fabs(design->parts[i].load - load_of(magazines, design, i));
        }
    }
    Guns *guns = engine->write(world, ship, &guns_state);
    Missiles *missiles = engine->write(world, ship, &missiles_state);
    Decoys *decoys = engine->write(world, ship, &decoys_state);
    if (guns) {
        guns->rounds = totals[STOCK_ROUNDS];
    }
    if (missiles) {
        missiles->count = totals[STOCK_MISSILES];
    }
    if (decoys) {
        decoys->count = totals[STOCK_DECOYS];
    }
}

static void fit_magazines(World *world, Entity ship, void *state) {
    const Design *design = form_of(world, ship)->design;
    Magazines *magazines = state;
    bool is_new = magazines->design != design->whole;
    magazines->design = design->whole;
    magazines->left.count = design->part_count;
    for (size_t i = 0; i < design->part_count; i++) {
        int64_t left = is_new ? design->parts[i].part->magazine.count : magazines->left.items[i];
        magazines->left.items[i] = design->parts[i].lost ? 0 : left;
    }
    take_stock(world, ship, magazines);
}

static const Field a_count[] = {VALUE(int64_t, FIELD_INTEGER, .max = 1e6)};

static const Field magazines_fields[] = {
    FIELD(Magazines, design, FIELD_DESIGN),
    FIELD(Magazines, step, FIELD_NUMBER, .initial = 0.002, .min = 1e-4, .max = 1),
    FIELD(Magazines, unweighed, FIELD_NUMBER),
    FIELD(Magazines, is_due, FIELD_FLAG),
    LIST_FIELD(Magazines, left, a_count, ),
};

const State magazines_state = {.name = "magazines",
                               .record = RECORD(Magazines, magazines_fields),
                               .of_form = true,
                               .fit = fit_magazines,
                               .in_scenes = SCENE_OMITS_STATE};

/* The fullest magazine that holds that stock, so that a ship stays balanced; SIZE_MAX if all are
 * empty. Rounds must suit `gun`. */
static size_t fullest(World *world, Entity ship, Stock stock, const Gun *gun) {
    const Magazines *magazines = engine->read(world, ship, &magazines_state);
    const Design *design = form_of(world, ship)->design;
    size_t best = SIZE_MAX;
    int64_t most = 0;
    for (size_t i = 0; magazines && i < design->part_count; i++) {
        const Part *part = design->parts[i].part;
        if (magazines->left.items[i] > most && part->magazine.stock == stock &&
            (!gun || outfit_feeds(part, gun))) {
            most = magazines->left.items[i];
            best = i;
        }
    }
    return best;
}

static void take_one(World *world, Entity ship, size_t part, bool is_due) {
    Magazines *magazines = engine->write(world, ship, &magazines_state);
    magazines->left.items[part]--;
    magazines->is_due |= is_due || !magazines->left.items[part];
    take_stock(world, ship, magazines);
}

int64_t magazines_left(World *world, Entity ship, size_t part) {
    const Magazines *magazines = engine->read(world, ship, &magazines_state);
    return magazines ? magazines->left.items[part]
                     : form_of(world, ship)->design->parts[part].part->magazine.count;
}

void magazines_set(World *world, Entity ship, size_t part, int64_t left) {
    Magazines *magazines = engine->write(world, ship, &magazines_state);
    if (magazines && magazines->left.items[part] != left) {
        magazines->left.items[part] = left;
        magazines->is_due = true;
        take_stock(world, ship, magazines);
    }
}

bool magazines_feed(World *world, Entity ship, const Gun *gun) {
    return !gun->ammunition[0] || fullest(world, ship, STOCK_ROUNDS, gun) != SIZE_MAX;
}

void magazines_take_round(World *world, Entity ship, const Gun *gun) {
    if (gun->ammunition[0]) {
        take_one(world, ship, fullest(world, ship, STOCK_ROUNDS, gun), false);
    }
}

/* It starts with the motion of its place on the ship, and its push has an opposite there. */
static void throw_out(World *world, Entity ship, Entity thing, const Motion *place, Vec3 velocity) {
    const Form *form = form_of(world, ship);
    Form *thrown = engine->write(world, thing, engine->form_state);
    thrown->velocity = vec3_add(place->velocity, velocity);
    thrown->spin = place->spin;
    thrown->kin = form->kin;
    Vec3 force = vec3_scale(velocity, -thrown->design->mass.mass / TICK_SECONDS);
    engine->push(world, ship, force, vec3_cross(vec3_sub(place->position, form->position), force));
}

Entity magazines_eject(World *world, Entity ship, Stock stock, const char *template_id) {
    size_t index = fullest(world, ship, stock, NULL);
    if (index == SIZE_MAX) {
        return NOBODY;
    }
    Form *form = engine->write(world, ship, engine->form_state);
    form->kin = form->kin ? form->kin : identity_of(world, ship)->serial;
    const PlacedPart *placed = &form->design->parts[index];
    const Magazine *rack = &placed->part->magazine;
    Motion place = form_motion_at(form, vec3_add(placed->at, mat3_apply(&placed->basis, rack->at)));
    Placement start = {NULL, identity_of(world, ship)->space, place.position, place.orientation};
    Entity thing = engine->spawn(world, template_id, &start);
    if (!entity_is_nobody(thing)) {
        Vec3 velocity = mat3_apply(&placed->basis, rack->velocity);
        throw_out(world, ship, thing, &place, quat_rotate(form->orientation, velocity));
        shots_sign(world, ship, thing);
        /* Or its luck would depend on who else created something first in this tick. */
        *random_of(world, thing) = random_stream(random_bits(random_of(world, ship)), 0);
        take_one(world, ship, index, true);
    }
    return thing;
}

static void weigh(World *world, Entity ship) {
    const Design *design = form_of(world, ship)->design;
    Magazines *magazines = engine->write(world, ship, &magazines_state);
    Variation variation;
    design_variation(design, &variation);
    for (size_t i = 0; i < design->part_count; i++) {
        if (design->parts[i].part->magazine.count) {
            variation.loads[i] = load_of(magazines, design, i);
        }
    }
    magazines->is_due = false;
    engine->reshape(world, ship, &variation);
}

static bool is_far_out(World *world, Entity ship, const Magazines *magazines) {
    return magazines->unweighed > 0 &&
           magazines->unweighed >= magazines->step * form_of(world, ship)->design->mass.mass;
}

void magazines_weigh(World *world) {
    StateArray all = engine->all(world, &magazines_state);
    const Magazines *magazines = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (magazines[i].is_due || is_far_out(world, all.entities[i], &magazines[i])) {
            weigh(world, all.entities[i]);
        }
    }
}

static ActionResult run_rearm(const ActionCall *call) {
    const Design *design = form_of(call->world, call->user)->design;
    Magazines *magazines = engine->write(call->world, call->user, &magazines_state);
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        magazines->left.items[i] = placed->lost ? 0 : placed->part->magazine.count;
    }
    magazines->is_due = true;
    take_stock(call->world, call->user, magazines);
    return ACTION_DONE;
}

void magazines_declare(World *world) {
    static const Action rearm = {"rearm", PHASE_AT_ONCE, .needs = {"magazines"}, .run = run_rearm};
    engine->declare_state(world, &magazines_state);
    engine->declare_action(world, &rearm);
}
