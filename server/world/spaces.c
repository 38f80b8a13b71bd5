/* Spaces that forms hold, such as hangars. A member's form always reads in the world's axes, so
 * nothing that looks at it needs to know where it is. */
#include "server/world/private.h"

static Entity holder_of(World *world, Entity space) {
    const Space *held = state_read(world, space, &space_state);
    return held ? held->holder : NOBODY;
}

static Entity space_of(World *world, Entity entity) {
    const Identity *identity = state_read(world, entity, &identity_state);
    return identity ? identity->space : NOBODY;
}

/* A holder may not end up inside itself, so this ends. */
Entity world_open_space(World *world, Entity entity) {
    Entity space = space_of(world, entity);
    while (entity_exists(world, holder_of(world, space))) {
        space = space_of(world, holder_of(world, space));
    }
    return space;
}

static bool is_within(World *world, Entity space, Entity holder) {
    Entity around = holder_of(world, space);
    while (entity_exists(world, around) && !entity_equal(around, holder)) {
        around = holder_of(world, space_of(world, around));
    }
    return entity_exists(world, around);
}

static void carry(Form *form, const Form *holder) {
    Vec3 center =
        vec3_add(form->held_at, quat_rotate(form->held_facing, form->design->mass.center));
    Motion motion = form_motion_at(holder, center);
    form->position = motion.position;
    form->orientation = quat_mul(holder->orientation, form->held_facing);
    form->velocity = motion.velocity;
    form->spin = motion.spin;
}

void space_transfer(World *world, Entity entity, Entity space) {
    if (world->frozen) {
        module_slip(world, "'transfer' is called in PHASE_DECIDE or PHASE_ACT");
        return;
    }
    Identity *identity = state_write(world, entity, &identity_state);
    if (!identity || !state_read(world, space, &space_state) || is_within(world, space, entity)) {
        return;
    }
    identity->space = space;
    Form *form = state_write(world, entity, &form_state);
    const Form *holder = state_read(world, holder_of(world, space), &form_state);
    if (form && holder) {
        form->held_at = form_locate(holder, form_motion_at(form, VEC3_ZERO).position);
        form->held_facing = quat_mul(quat_inverse(holder->orientation), form->orientation);
        carry(form, holder);
    }
    if (form && form->held != (holder != NULL)) {
        form->held = holder != NULL;
        form->physical = !form->held;
    }
}

/* A holder may itself be held, and then moves first. */
static void carry_entity(World *world, Entity entity) {
    Entity holder = holder_of(world, space_of(world, entity));
    const Form *outer = state_read(world, holder, &form_state);
    if (outer && outer->held) {
        carry_entity(world, holder);
    }
    if (outer) {
        carry(state_write(world, entity, &form_state), outer);
    }
}

void spaces_carry(World *world) {
    StateArray all = state_all(world, &form_state);
    const Form *forms = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (forms[i].held) {
            carry_entity(world, all.entities[i]);
        }
    }
}

static void let_go(World *world, Entity space, Entity outside) {
    StateArray all = state_all(world, &identity_state);
    const Identity *identities = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (entity_equal(identities[i].space, space)) {
            space_transfer(world, all.entities[i], outside);
        }
    }
    entity_destroy(world, space);
}

void spaces_let_go(World *world) {
    StateArray all = state_all(world, &space_state);
    const Space *spaces = all.items;
    for (size_t i = 0; i < all.count; i++) {
        Entity holder = spaces[i].holder;
        if (entity_exists(world, holder) && world->slots.items[holder.slot].doomed) {
            let_go(world, all.entities[i], world_open_space(world, holder));
        }
    }
}

static bool has_a_way_out(World *world, Entity space, size_t most_steps) {
    for (size_t steps = 0; entity_exists(world, holder_of(world, space)); steps++) {
        const Form *holder = state_read(world, holder_of(world, space), &form_state);
        if (steps == most_steps || (holder && !holder->design)) {
            return false;
        }
        space = space_of(world, holder_of(world, space));
    }
    return true;
}

bool spaces_are_sound(World *world) {
    bool are_sound = true;
    StateArray spaces = state_all(world, &space_state);
    for (size_t i = 0; are_sound && i < spaces.count; i++) {
        are_sound = has_a_way_out(world, spaces.entities[i], spaces.count);
    }
    StateArray all = state_all(world, &form_state);
    const Form *forms = all.items;
    for (size_t i = 0; are_sound && i < all.count; i++) {
        are_sound = !forms[i].held || forms[i].design;
    }
    return are_sound;
}
