/* Pilots who shoot as a fighter does, but fly one cheap trick each. The tournament sets them on a
 * fighter to show that neither trick is enough. */
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"

#define SNIPING_SHARE 0.85 /* of its guns' range */
#define RANGE_GAIN 0.3     /* m/s for each metre that it is off that */

/* Returns its target's form, or NULL. */
static const Form *open_fire(const Thought *thought, Craft *craft) {
    Entity target = targeting_target(thought->world, thought->self);
    if (!pilot_read_craft(thought, craft) || !enemy_is_fair_game(thought, target)) {
        return NULL;
    }
    thought->table->fire(thought, thought->table->bring_weapons_to_bear(thought, target));
    systems_launch_missiles(thought, target);
    systems_drop_decoys(thought);
    return form_of(thought->world, target);
}

static const char *charge(const Thought *thought) {
    Craft craft;
    const Form *target = open_fire(thought, &craft);
    if (target) {
        Vec3 line = vec3_unit(vec3_sub(target->position, craft.form->position));
        Vec3 velocity = vec3_scale(line, craft.flight->speed_limit);
        steering_fly(&craft, (Course){.velocity = velocity}, true);
    }
    return NULL;
}

static const char *snipe(const Thought *thought) {
    Craft craft;
    const Form *target = open_fire(thought, &craft);
    if (target) {
        Vec3 offset = vec3_sub(target->position, craft.form->position);
        double spare = vec3_length(offset) - SNIPING_SHARE * gunnery_range(thought);
        Vec3 velocity = vec3_add_scaled(target->velocity, vec3_unit(offset), RANGE_GAIN * spare);
        steering_fly(&craft, (Course){.velocity = velocity}, true);
    }
    return NULL;
}

/* Neither names a stance, so each stays in its parent's first, which does nothing. */
void sparring_declare(World *world) {
    engine->declare_behaviour(world,
                              &(Behaviour){.name = "charger", .parent = "pilot", .behave = charge});
    engine->declare_behaviour(world,
                              &(Behaviour){.name = "sniper", .parent = "pilot", .behave = snipe});
}
