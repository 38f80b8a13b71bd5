#include "range.h"

#include "common/text.h"
#include "testing.h"

static const Engine *const services = &engine_services;

Entity range_spawn(const char *template_id, const char *design, Vec3 position) {
    Placement place = {.design = design ? content_design(world_content(match), design, NULL) : NULL,
                       .position = position,
                       .orientation = QUAT_IDENTITY};
    Entity entity = services->spawn(match, template_id, &place);
    assert_true(services->exists(match, entity));
    return entity;
}

Form *range_form(Entity entity) {
    Form *form = services->write(match, entity, services->form_state);
    assert_non_null(form);
    return form;
}

size_t range_count_forms(void) {
    return services->all(match, services->form_state).count;
}

static void add_part(Momentum *total, const Form *form, const PlacedPart *placed) {
    const MassProperties *body = &placed->part->mass;
    double mass = body->mass + placed->load;
    Motion motion = form_motion_at(form, placed->center);
    Mat3 back = mat3_transpose(&placed->basis);
    Vec3 spin = mat3_apply(&back, quat_unrotate(form->orientation, form->spin));
    Vec3 own = mat3_apply(&placed->basis, mat3_apply(&body->inertia, spin));
    Vec3 linear = vec3_scale(motion.velocity, mass);
    total->mass += mass;
    total->linear = vec3_add(total->linear, linear);
    total->angular = vec3_add(total->angular, vec3_cross(motion.position, linear));
    total->angular =
        vec3_add_scaled(total->angular, quat_rotate(form->orientation, own), mass / body->mass);
}

Momentum range_momentum(void) {
    Momentum total = {0};
    StateArray all = services->all(match, services->form_state);
    const Form *forms = all.items;
    for (size_t i = 0; i < all.count; i++) {
        for (size_t part = 0; part < forms[i].design->part_count; part++) {
            if (!forms[i].design->parts[part].lost) {
                add_part(&total, &forms[i], &forms[i].design->parts[part]);
            }
        }
    }
    return total;
}

size_t range_part(Entity entity, const char *id, int nth) {
    const Design *design = range_form(entity)->design;
    for (size_t i = 0; i < design->part_count; i++) {
        if (text_equal(design->parts[i].part->id, id) && nth-- == 0) {
            return i;
        }
    }
    fail_msg("no part is %s", id);
    return 0;
}

void range_hit(Entity entity, size_t part, double points) {
    Invocation blow = {.targets = {1, {entity}}, .amount = points, .part = (int64_t)part + 1};
    assert_null(services->invoke(match, entity, "damage", &blow));
}

double range_harm(Entity entity) {
    return world_number(match, entity, "health.max") - world_number(match, entity, "health.points");
}
