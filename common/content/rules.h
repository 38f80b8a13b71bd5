/* The workshop's rules, as a pack's rules/workshop.yaml gives them. Private to this folder. */
#pragma once

#include "common/content/catalog.h"

/* A row with an `up_to` is followed by the one that takes over. */
typedef enum {
    MACHINE_JET,
    MACHINE_ENGINE,
    MACHINE_GUN,
    MACHINE_BIG_GUN,
    MACHINE_REACTOR,
    MACHINE_SHIELD,
    MACHINE_DAMPENER,
    MACHINE_HOLD,
    MACHINE_MAGAZINE, /* these three in the order of Stock */
    MACHINE_MISSILES,
    MACHINE_DECOYS,
    MACHINE_COCKPIT,
    MACHINE_KINDS
} Machine;

typedef struct {
    double per_kg;  /* units that it gives: newtons, watts and so on */
    double packing; /* kg/m³ */
    double price;   /* credits a unit */
    double up_to;   /* units; infinite for most */
} MachineRate;

/* In the units of part files, so angles are degrees. */
typedef struct {
    double speed, range, beam_range, damage, interval, gimbal, spread, heating, cooling;
    double least_recoil, most_recoil, shot_energy, turret_rate, turret_weight, beam_weight;
    double shield_energy, spin_drag, launch_speed, missile_mass, decoy_mass;
} EquipmentLimits;

enum { MAX_AMMUNITIONS = 16 };

typedef struct {
    char id[CONTENT_ID_SIZE];
    char effect[CONTENT_ID_SIZE];
    double mass, damage;
} Ammunition;

/* It borrows from the catalog and the file that it was read from. */
struct Rules {
    double fee, markup, largest, thinnest_wall, strength_per_kg, machinery_strength, fitting;
    const Material *stand_in;
    const char *stand_in_id;
    MachineRate machines[MACHINE_KINDS];
    EquipmentLimits limits;
    Ammunition ammunitions[MAX_AMMUNITIONS];
    size_t ammunition_count; /* at least 1 */
    const Node *looks;       /* a material's id for each of trim, works, nozzle and so on */
};

/* The catalog needs only its materials. */
bool rules_read(const Catalog *catalog, const Node *root, Rules *rules, Error *error);
/* NULL if the rules know no such round. */
const Ammunition *rules_ammunition(const Rules *rules, const char *id);
