#include "assets/pipeline/equipment.h"

#include <stdio.h>

#include "common/content/outfit.h"

static bool has_equipment(const Design *design, const Outfit *outfit) {
    return design->gun_count || outfit->watts > 0 || outfit->shield_points > 0 ||
           outfit->stock[STOCK_ROUNDS] || outfit->stock[STOCK_MISSILES] ||
           outfit->stock[STOCK_DECOYS];
}

static const char *kind_of(const Gun *gun) {
    return gun->kind == GUN_BEAM ? "beam" : "cannon";
}

/* From cold, at an even share of power; infinite if it never does. */
static double seconds_to_overheat(const Gun *gun) {
    double rise = gun->heat / gun->interval - gun->cooling;
    return rise > 0 ? 1 / rise : INFINITY;
}

static double stocked_mass(const Design *design) {
    double mass = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        mass += design->parts[i].part->stocked;
    }
    return mass;
}

static double recharge_rate(const Outfit *outfit) {
    double watts = outfit_even_watts(outfit);
    return outfit->shield_points > 0 ? watts * outfit->shield_points / outfit->shield_joules : 0;
}

static void print_gun(const Design *design, const Gun *gun) {
    char rounds[24] = "-";
    char overheats[24] = "never";
    if (gun->ammunition[0]) {
        snprintf(rounds, sizeof rounds, "%lld", (long long)outfit_rounds(design, gun));
    }
    if (isfinite(seconds_to_overheat(gun))) {
        snprintf(overheats, sizeof overheats, "%.1f s", seconds_to_overheat(gun));
    }
    printf("  %-6s %-7s %9.1f %8.0f %7s %10s %6.2f  %s\n", kind_of(gun),
           gun->turret.turns ? "turret" : "", gun->damage / gun->interval, gun->range, rounds,
           overheats, gun->energy / gun->interval / 1e6, design->parts[gun->part].part->id);
}

void equipment_print(const Design *design) {
    Outfit outfit = outfit_of(design);
    if (!has_equipment(design, &outfit)) {
        return;
    }
    printf("\n%-16s %.2f MW\n", "Reactors", outfit.watts / 1e6);
    printf("%-16s %.0f points, and %.1f a second back\n", "Shield", outfit.shield_points,
           recharge_rate(&outfit));
    printf("%-16s %lld rounds, %lld missiles, %lld decoys: %.0f kg of the mass\n", "Stores",
           (long long)outfit.stock[STOCK_ROUNDS], (long long)outfit.stock[STOCK_MISSILES],
           (long long)outfit.stock[STOCK_DECOYS], stocked_mass(design));
    if (design->gun_count) {
        printf("\n%-16s %9s %8s %7s %10s %6s\n", "Guns", "points/s", "range, m", "rounds",
               "overheats", "MW");
    }
    for (size_t i = 0; i < design->gun_count; i++) {
        print_gun(design, &design->guns[i]);
    }
    printf("\nThe rates are with power shared evenly.\n");
}

static json_t *gun_json(const Design *design, const Gun *gun) {
    json_t *rounds = gun->ammunition[0] ? json_integer(outfit_rounds(design, gun)) : json_null();
    return json_pack("{ss ss sb sf sf sf so}", "part", design->parts[gun->part].part->id, "kind",
                     kind_of(gun), "turret", gun->turret.turns, "points_per_second",
                     gun->damage / gun->interval, "range", gun->range, "watts",
                     gun->energy / gun->interval, "rounds", rounds);
}

void equipment_add_json(const Design *design, json_t *report) {
    Outfit outfit = outfit_of(design);
    if (!has_equipment(design, &outfit)) {
        return;
    }
    json_t *guns = json_array();
    for (size_t i = 0; i < design->gun_count; i++) {
        json_array_append_new(guns, gun_json(design, &design->guns[i]));
    }
    json_object_set_new(report, "equipment",
                        json_pack("{sf sf sf sI sI sI sf so}", "reactor_watts", outfit.watts,
                                  "shield_points", outfit.shield_points, "shield_recharge",
                                  recharge_rate(&outfit), "rounds",
                                  (json_int_t)outfit.stock[STOCK_ROUNDS], "missiles",
                                  (json_int_t)outfit.stock[STOCK_MISSILES], "decoys",
                                  (json_int_t)outfit.stock[STOCK_DECOYS], "stores_mass",
                                  stocked_mass(design), "guns", guns));
}
