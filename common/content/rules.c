#include "common/content/rules.h"

#include "common/text.h"

enum { MAX_KEYS = 32 };

/* A number that a map must have. */
typedef struct {
    const char *key;
    double min, max;
    double *out;
} Setting;

/* `others`, which ends with NULL, are the keys that the caller reads. They are required too. */
static bool read_settings(const Node *map, const Setting *settings, size_t count,
                          const char *const *others, Error *error) {
    const char *keys[MAX_KEYS] = {0};
    for (size_t i = 0; i < count; i++) {
        keys[i] = settings[i].key;
    }
    for (size_t i = 0; others && others[i]; i++) {
        keys[count + i] = others[i];
    }
    bool ok = node_expect_map(map, keys, error);
    for (size_t i = 0; ok && keys[i]; i++) {
        ok = node_require(map, keys[i], error);
    }
    for (size_t i = 0; ok && i < count; i++) {
        const Setting *setting = &settings[i];
        ok = node_number(node_find(map, setting->key), setting->min, setting->max, setting->out,
                         error);
    }
    return ok;
}

static bool read_machines(const Node *map, MachineRate *rates, Error *error) {
    static const char *const names[MACHINE_KINDS + 1] = {
        "jet",      "engine", "gun",      "big_gun",  "reactor", "shield",
        "dampener", "hold",   "magazine", "missiles", "decoys",  "cockpit"};
    bool ok = read_settings(map, NULL, 0, names, error);
    for (Machine machine = 0; ok && machine < MACHINE_KINDS; machine++) {
        MachineRate *rate = &rates[machine];
        rate->up_to = INFINITY;
        const Setting settings[] = {{"per_kg", 1e-6, 1e6, &rate->per_kg},
                                    {"packing", 1, 1e4, &rate->packing},
                                    {"price", 0, 1e6, &rate->price},
                                    {"up_to", 1e-3, 1e9, &rate->up_to}};
        bool has_tiers = machine == MACHINE_JET || machine == MACHINE_GUN;
        ok =
            read_settings(node_find(map, names[machine]), settings, has_tiers ? 4 : 3, NULL, error);
    }
    return ok;
}

static bool read_limits(const Node *map, EquipmentLimits *limits, Error *error) {
    const Setting settings[] = {
        {"speed", 20, 1e6, &limits->speed},
        {"range", 1, 20000, &limits->range},
        {"beam_range", 1, 20000, &limits->beam_range},
        {"damage", 0.01, 1e6, &limits->damage},
        {"interval", 0.02, 2, &limits->interval},
        {"gimbal", 0, 180, &limits->gimbal},
        {"spread", 0, 45, &limits->spread},
        {"heating", 0, 100, &limits->heating},
        {"cooling", 0.001, 100, &limits->cooling},
        {"least_recoil", 0, 1000, &limits->least_recoil},
        {"most_recoil", 0, 1000, &limits->most_recoil},
        {"shot_energy", 0, 1e9, &limits->shot_energy},
        {"turret_rate", 0.1, 3600, &limits->turret_rate},
        {"turret_weight", 1, 100, &limits->turret_weight},
        {"beam_weight", 0.01, 100, &limits->beam_weight},
        {"shield_energy", 1, 1e12, &limits->shield_energy},
        {"spin_drag", 0.01, 1e6, &limits->spin_drag},
        {"launch_speed", 0, 1000, &limits->launch_speed},
        {"missile_mass", 0.001, 1000, &limits->missile_mass},
        {"decoy_mass", 0.001, 1000, &limits->decoy_mass},
    };
    return read_settings(map, settings, COUNT_OF(settings), NULL, error);
}

static bool read_ammunitions(const Node *map, Rules *rules, Error *error) {
    static const char *const others[] = {"effect", NULL};
    if (!node_expect_map(map, NULL, error)) {
        return false;
    }
    if (map->count == 0 || map->count > MAX_AMMUNITIONS) {
        return node_fail(map, error, "'ammunition' needs from 1 to %d kinds", MAX_AMMUNITIONS);
    }
    bool ok = true;
    for (const Node *entry = map->items; ok && entry < map->items + map->count; entry++) {
        Ammunition *round = &rules->ammunitions[rules->ammunition_count++];
        const Setting settings[] = {{"mass", 0.001, 1000, &round->mass},
                                    {"damage", 0.01, 1e6, &round->damage}};
        Node name = {.file = entry->file, .line = entry->line, .text = entry->key};
        ok = node_text(&name, round->id, sizeof round->id, error) &&
             read_settings(entry, settings, COUNT_OF(settings), others, error) &&
             node_text(node_find(entry, "effect"), round->effect, sizeof round->effect, error);
    }
    return ok;
}

static bool read_materials(const Catalog *catalog, const Node *root, Rules *rules, Error *error) {
    static const char *const looks[] = {"trim", "works", "nozzle", "flame",
                                        "jet",  "heat",  "lamp",   NULL};
    Shelf shelf = catalog->material_files;
    const ContentItem *file = shelf_resolve(shelf, node_find(root, "stand_in"), "material", error);
    rules->looks = node_find(root, "looks");
    bool ok = file && read_settings(rules->looks, NULL, 0, looks, error);
    for (size_t i = 0; ok && i < rules->looks->count; i++) {
        ok = shelf_resolve(shelf, &rules->looks->items[i], "material", error) != NULL;
    }
    if (ok) {
        rules->stand_in = &catalog->materials[file - shelf.items];
        rules->stand_in_id = file->id;
    }
    return ok;
}

bool rules_read(const Catalog *catalog, const Node *root, Rules *rules, Error *error) {
    static const char *const others[] = {"stand_in",   "machinery", "limits",
                                         "ammunition", "looks",     NULL};
    *rules = (Rules){0};
    const Setting settings[] = {{"fee", 0, 1e6, &rules->fee},
                                {"markup", 0.01, 100, &rules->markup},
                                {"largest", 1, 100, &rules->largest},
                                {"thinnest_wall", 1e-4, 0.05, &rules->thinnest_wall},
                                {"strength_per_kg", 1e-3, 1e3, &rules->strength_per_kg},
                                {"machinery_strength", 0, 1, &rules->machinery_strength},
                                {"fitting", 0, 1e4, &rules->fitting}};
    return read_settings(root, settings, COUNT_OF(settings), others, error) &&
           read_materials(catalog, root, rules, error) &&
           read_machines(node_find(root, "machinery"), rules->machines, error) &&
           read_limits(node_find(root, "limits"), &rules->limits, error) &&
           read_ammunitions(node_find(root, "ammunition"), rules, error);
}

const Ammunition *rules_ammunition(const Rules *rules, const char *id) {
    for (size_t i = 0; i < rules->ammunition_count; i++) {
        if (text_equal(rules->ammunitions[i].id, id)) {
            return &rules->ammunitions[i];
        }
    }
    return NULL;
}
