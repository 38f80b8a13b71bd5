/* A shield takes weapons' damage before the hull does, and is refilled with the reactor's joules.
 */
#include "common/content/outfit.h"
#include "server/game/combat/combat.h"

#define PUBLISHED_STEPS 8

static void publish(Shield *shield) {
    shield->points = round(shield->max * ceil(shield->charge * PUBLISHED_STEPS) / PUBLISHED_STEPS);
}

static void fit_shield(World *world, Entity ship, void *state) {
    Outfit outfit = outfit_of(form_of(world, ship)->design);
    Shield *shield = state;
    shield->max = outfit.shield_points * shield->strength;
    shield->joules = outfit.shield_joules * shield->strength;
    shield->charge = shield->max > 0 ? shield->charge : 0;
    publish(shield);
}

static const Field shield_fields[] = {
    FIELD(Shield, charge, FIELD_NUMBER, .initial = 1, .max = 1, .seen_by = SEEN_BY_ALL,
          .sampled = true),
    FIELD(Shield, points, FIELD_NUMBER, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Shield, max, FIELD_NUMBER, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Shield, joules, FIELD_NUMBER, .working = true),
    FIELD(Shield, strength, FIELD_NUMBER, .initial = 1, .max = 1000),
    FIELD(Shield, delay, FIELD_NUMBER, .initial = 4, .max = 1e4),
    FIELD(Shield, resumes_at, FIELD_NUMBER, .working = true),
};

const State shield_state = {
    .name = "shield", .record = RECORD(Shield, shield_fields), .of_form = true, .fit = fit_shield};

double shield_charge(World *world, Entity ship) {
    const Shield *shield = engine->read(world, ship, &shield_state);
    return shield ? shield->charge : 0;
}

double shield_absorb(World *world, Entity ship, double damage) {
    Shield *shield = engine->write(world, ship, &shield_state);
    if (!shield || shield->max == 0 || !(damage > 0)) {
        return damage;
    }
    double points = shield->charge * shield->max;
    shield->charge = fmax(0, points - damage) / shield->max;
    shield->resumes_at = now(world) + shield->delay;
    publish(shield);
    return fmax(0, damage - points);
}

void shield_restore(World *world, Entity ship) {
    Shield *shield = engine->write(world, ship, &shield_state);
    if (shield && shield->max > 0) {
        shield->charge = 1;
        publish(shield);
    }
}

static void recharge(World *world, Entity ship) {
    const Power *power = engine->read(world, ship, &power_state);
    if (power) {
        Shield *shield = engine->write(world, ship, &shield_state);
        double joules = power->output * power->shields * TICK_SECONDS;
        shield->charge = fmin(shield->charge + joules / shield->joules, 1);
        publish(shield);
    }
}

void shield_update(World *world) {
    StateArray all = engine->all(world, &shield_state);
    const Shield *shields = all.items;
    double time = now(world);
    for (size_t i = 0; i < all.count; i++) {
        if (shields[i].max > 0 && shields[i].charge < 1 && time >= shields[i].resumes_at) {
            recharge(world, all.entities[i]);
        }
    }
}

void shield_declare(World *world) {
    engine->declare_state(world, &shield_state);
}
