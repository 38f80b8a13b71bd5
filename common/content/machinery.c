#include "common/content/machinery.h"

#include "common/controls.h"

/* A slower gun than this is charged as if it were not, since it cools between its shots. */
static const double LONGEST_INTERVAL = 2;
static const double LEAST_SHARE = 1e-18;

static void add_tier(Machinery *total, const MachineRate *rate, double amount, double fitting) {
    double mass = amount / rate->per_kg + fitting;
    total->mass += mass;
    total->room += mass / rate->packing;
    total->price += amount * rate->price;
}

static void add_machine(Machinery *total, const Rules *rules, Machine machine, double amount) {
    const MachineRate *rate = &rules->machines[machine];
    if (amount > 0) {
        double fitting = machine == MACHINE_COCKPIT ? 0 : rules->fitting;
        add_tier(total, rate, fmin(amount, rate->up_to), fitting);
    }
    if (amount > rate->up_to) {
        add_tier(total, rate + 1, amount - rate->up_to, 0);
    }
}

double machinery_output(const Rules *rules, Machine machine, double room) {
    const MachineRate *rate = &rules->machines[machine];
    double amount = fmax(0, room * rate->packing - rules->fitting) * rate->per_kg;
    if (amount <= rate->up_to) {
        return amount;
    }
    double room_left = (amount - rate->up_to) / rate->per_kg / rate->packing;
    return rate->up_to + room_left * rate[1].packing * rate[1].per_kg;
}

double machinery_gun_weight(const Rules *rules, const Gun *gun) {
    const EquipmentLimits *limits = &rules->limits;
    double mounting = gun->turret.turns ? limits->turret_weight : 1;
    if (gun->kind == GUN_BEAM) {
        return mounting * limits->beam_weight * (0.5 + 0.5 * gun->range / limits->beam_range);
    }
    return mounting * (0.7 + 0.3 * gun->speed / limits->speed) *
           (0.5 + 0.5 * gun->range / limits->range);
}

/* If each piece of equipment were only `share` of what it is. */
static Machinery machinery_at(const Rules *rules, const Part *part, double share) {
    Machinery total = {0};
    for (size_t i = 0; i < part->thruster_count; i++) {
        add_machine(&total, rules, MACHINE_JET, share * vec3_length(part->thrusters[i].force));
    }
    for (const Gun *gun = part->guns; gun < part->guns + part->gun_count; gun++) {
        double rate = gun->damage / fmin(gun->interval, LONGEST_INTERVAL);
        add_machine(&total, rules, MACHINE_GUN, share * rate * machinery_gun_weight(rules, gun));
    }
    const Magazine *store = &part->magazine;
    double stored = store->stock == STOCK_ROUNDS ? part->stocked : store->count;
    double drag = fmax(part->dampener.drag, part->dampener.spin_drag / rules->limits.spin_drag);
    add_machine(&total, rules, (Machine)(MACHINE_MAGAZINE + (int)store->stock), share * stored);
    add_machine(&total, rules, MACHINE_DAMPENER, share * drag);
    add_machine(&total, rules, MACHINE_REACTOR, share * part->reactor);
    add_machine(&total, rules, MACHINE_SHIELD, share * part->shield.points);
    add_machine(&total, rules, MACHINE_HOLD, share * part->hold);
    add_machine(&total, rules, MACHINE_COCKPIT, part->cockpit);
    return total;
}

Machinery machinery_of(const Rules *rules, const Part *part) {
    return machinery_at(rules, part, 1);
}

double machinery_price(const Rules *rules, const Part *part, double materials) {
    return rules->fee + materials + machinery_of(rules, part).price;
}

static void limit_gun(const Rules *rules, Gun *gun) {
    const EquipmentLimits *limits = &rules->limits;
    if (gun->kind == GUN_BEAM) {
        gun->range = fmin(gun->range, limits->beam_range);
        gun->speed = gun->range / TICK_SECONDS;
    } else {
        const Ammunition *round = rules_ammunition(rules, gun->ammunition);
        gun->range = fmin(gun->range, limits->range);
        gun->speed = fmin(gun->speed, limits->speed);
        gun->damage = fmin(gun->damage, round ? round->damage : limits->damage);
        gun->interval = fmax(gun->interval, limits->interval);
        gun->spread = fmax(gun->spread, radians(limits->spread));
    }
    gun->gimbal = fmin(gun->gimbal, radians(limits->gimbal));
    gun->heat = clamp(limits->heating * gun->interval, gun->heat, 1);
    gun->cooling = fmin(gun->cooling, limits->cooling);
    gun->turret.yaw_rate = fmin(gun->turret.yaw_rate, radians(limits->turret_rate));
    gun->turret.pitch_rate = fmin(gun->turret.pitch_rate, radians(limits->turret_rate));
}

/* Recoil is bounded above as well, or a gun would be an engine. */
static void charge_for_shots(const Rules *rules, Gun *gun) {
    const EquipmentLimits *limits = &rules->limits;
    if (!rules_ammunition(rules, gun->ammunition)) {
        gun->energy = fmax(gun->energy, gun->damage * limits->shot_energy);
    }
    if (gun->kind == GUN_CANNON) {
        double scale = gun->damage / gun->speed;
        gun->shot_mass =
            clamp(gun->shot_mass, limits->least_recoil * scale, limits->most_recoil * scale);
    }
}

static void limit_store(const Rules *rules, Part *part) {
    Magazine *store = &part->magazine;
    const Ammunition *round = rules_ammunition(rules, store->ammunition);
    const double least[STOCK_KINDS] = {(round ? round : rules->ammunitions)->mass,
                                       rules->limits.missile_mass, rules->limits.decoy_mass};
    store->mass =
        store->stock == STOCK_ROUNDS ? fmax(store->mass, least[STOCK_ROUNDS]) : least[store->stock];
    store->velocity = vec3_limit(store->velocity, rules->limits.launch_speed);
    part->stocked = store->count * store->mass;
}

/* Halves the interval between the logarithms, since a claim may be out by any factor. */
static double share_that_fits(const Rules *rules, const Part *part, double room) {
    double low = LEAST_SHARE;
    double high = 1;
    if (machinery_at(rules, part, high).room <= room) {
        return high;
    }
    for (int i = 0; i < 48; i++) {
        double middle = sqrt(low * high);
        *(machinery_at(rules, part, middle).room <= room ? &low : &high) = middle;
    }
    return low;
}

static void weaken(Part *part, double share) {
    for (size_t i = 0; i < part->thruster_count; i++) {
        part->thrusters[i].force = vec3_scale(part->thrusters[i].force, share);
    }
    for (size_t i = 0; i < part->gun_count; i++) {
        part->guns[i].damage *= share;
        part->guns[i].energy *= share;
    }
    part->magazine.count = (int)(part->magazine.count * share);
    part->stocked = part->magazine.count * part->magazine.mass;
    part->dampener.drag *= share;
    part->dampener.spin_drag *= share;
    part->reactor *= share;
    part->shield.points *= share;
    part->hold *= share;
}

bool machinery_fit(const Rules *rules, Part *part, double room) {
    for (size_t i = 0; i < part->gun_count; i++) {
        limit_gun(rules, &part->guns[i]);
    }
    limit_store(rules, part);
    part->shield.energy = fmax(part->shield.energy, rules->limits.shield_energy);
    double share = share_that_fits(rules, part, room);
    weaken(part, share);
    for (size_t i = 0; i < part->gun_count; i++) {
        charge_for_shots(rules, &part->guns[i]);
    }
    return share > LEAST_SHARE;
}
