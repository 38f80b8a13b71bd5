/* Pilots who know one cheap trick each, and aim perfectly. The tournament sets them on a fighter to
 * show that neither trick is enough. */
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"

#define SNIPING_SHARE 0.85 /* of its guns' range */
#define RANGE_GAIN 0.3     /* m/s for each metre that it is off that */

/* NULL if it has no target. */
static const Form *open_fire(const Thought *thought, const Craft *craft) {
    World *world = thought->world;
    const Form *target = form_of(world, targeting_target(world, thought->self));
    const Guns *guns = engine->read(world, thought->self, &guns_state);
    if (!target || !guns) {
        return NULL;
    }
    const Form *form = craft->form;
    Motion mark = form_motion(target);
    Vec3 lead = guns_lead(form, form->position, guns->shot_speed, &mark);
    thought->table->turn_to(thought, lead);
    bool bears = vec3_angle(nose_of(form), lead) < radians(4) &&
                 vec3_distance(form->position, target->position) < guns->range;
    engine->hold(world, thought->self, "shoot", bears);
    return target;
}

static const char *charge(const Thought *thought) {
    Craft craft;
    const Form *target = pilot_read_craft(thought, &craft) ? open_fire(thought, &craft) : NULL;
    if (target) {
        Vec3 line = vec3_unit(vec3_sub(target->position, craft.form->position));
        steering_fly(&craft, (Course){.velocity = vec3_scale(line, craft.flight->speed_limit)},
                     true);
    }
    return NULL;
}

static const char *snipe(const Thought *thought) {
    Craft craft;
    const Form *target = pilot_read_craft(thought, &craft) ? open_fire(thought, &craft) : NULL;
    if (target) {
        Vec3 offset = vec3_sub(target->position, craft.form->position);
        double spare = vec3_length(offset) - SNIPING_SHARE * gunnery_range(thought);
        Vec3 velocity = vec3_add_scaled(target->velocity, vec3_unit(offset), RANGE_GAIN * spare);
        steering_fly(&craft, (Course){.velocity = velocity}, true);
    }
    return NULL;
}

void sparring_declare(World *world) {
    engine->declare_behaviour(
        world, &(Behaviour){.name = "charger", .behave = charge, .turn_to = steering_turn_to});
    engine->declare_behaviour(
        world, &(Behaviour){.name = "sniper", .behave = snipe, .turn_to = steering_turn_to});
}
