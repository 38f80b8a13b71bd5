#include "assets/pipeline/performance.h"

#include <stdio.h>

#include "common/content/advice.h"
#include "common/content/warnings.h"
#include "common/text.h"

static const char *const SEVERITY_NAMES[SEVERITIES] = {"fault", "weakness", "note"};

/* These are promised to programs, so they do not follow the words on the screen. */
static const char *const WAY_KEYS[WAYS] = {"right",    "left",      "up",        "down",
                                           "back",     "forward",   "pitch_up",  "pitch_down",
                                           "yaw_left", "yaw_right", "roll_left", "roll_right"};

json_t *vector_json(Vec3 v) {
    return json_pack("[fff]", v.x, v.y, v.z);
}

static json_t *ways_json(const Figures *figures) {
    json_t *ways = json_object();
    for (Way way = 0; way < WAYS; way++) {
        const WayFigures *own = &figures->ways[way];
        json_t *entry = json_pack("{sf sf}", "acceleration", own->clean, "assisted", own->assisted);
        if (way_turns(way)) {
            json_object_set_new(entry, "turn_rate", json_real(own->turn_rate));
        }
        json_object_set_new(ways, WAY_KEYS[way], entry);
    }
    return ways;
}

static json_t *drive_json(const Drive *drive) {
    return drive->count == 0 ? json_null()
                             : json_pack("{so so sf}", "force", vector_json(drive->force), "offset",
                                         vector_json(drive->offset), "throttle", drive->throttle);
}

static json_t *warnings_json(const Figures *figures) {
    Warnings warnings;
    warnings_find(figures, &warnings);
    json_t *list = json_array();
    for (size_t i = 0; i < warnings.count; i++) {
        const Warning *warning = &warnings.items[i];
        json_array_append_new(list,
                              json_pack("{ss ss}", "severity", SEVERITY_NAMES[warning->severity],
                                        "text", warning->text));
    }
    return list;
}

static json_t *advice_json(const Figures *figures) {
    Advice advice = advice_of(figures);
    return advice.is_found
               ? json_pack("{so so ss}", "at", vector_json(advice.thruster.at), "force",
                           vector_json(advice.thruster.force), "helps", WAY_KEYS[advice.helps])
               : json_null();
}

static json_t *flight_json(const Figures *figures) {
    double distance = figures->braking_distance;
    return json_pack("{sf so so sf so so so so}", "mass", figures->body.mass.mass, "center_of_mass",
                     vector_json(figures->body.mass.center), "directions", ways_json(figures),
                     "top_speed", figures->top_speed, "braking_distance",
                     isfinite(distance) ? json_real(distance) : json_null(), "main_engines",
                     drive_json(&figures->drive), "warnings", warnings_json(figures), "advice",
                     advice_json(figures));
}

void performance_add_json(const Design *design, json_t *report) {
    if (!design->is_ship) {
        return;
    }
    Figures empty = figures_of(design->parts, design->part_count, HOLDS_EMPTY);
    Figures full = figures_of(design->parts, design->part_count, HOLDS_FULL);
    json_object_update_new(report,
                           json_pack("{sf sf sf s{sf sf} so so}", "cost", empty.cost, "hold",
                                     empty.hold, "firepower", empty.firepower, "power", "made",
                                     empty.outfit.watts, "drawn", empty.gun_watts, "empty",
                                     flight_json(&empty), "loaded", flight_json(&full)));
    figures_free(&empty);
    figures_free(&full);
}

static void print_pair(const char *name, double empty, double full, const char *unit) {
    printf("  %-14s %14.2f %14.2f %s\n", name, empty, full, unit);
}

static void print_flight(const Figures *empty, const Figures *full) {
    printf("\n%-16s %14s %14s\n", "In assist", "empty", "loaded");
    print_pair("mass", empty->body.mass.mass / 1000, full->body.mass.mass / 1000, "t");
    for (Way way = WAY_RIGHT; way < WAY_PITCH_UP; way++) {
        print_pair(way_name(way), empty->ways[way].assisted, full->ways[way].assisted, "m/s2");
    }
    for (Way way = WAY_PITCH_UP; way < WAYS; way++) {
        print_pair(way_name(way), degrees(empty->ways[way].turn_rate),
                   degrees(full->ways[way].turn_rate), "deg/s");
    }
    print_pair("top speed", empty->top_speed, full->top_speed, "m/s");
    print_pair("braking", empty->braking_distance, full->braking_distance, "m from 100 m/s");
    print_pair("main engines", 100 * empty->drive.throttle, 100 * full->drive.throttle, "%");
    print_pair("their offset", vec3_length(empty->drive.offset), vec3_length(full->drive.offset),
               "m");
}

static bool has_warning(const Warnings *warnings, const char *text) {
    for (size_t i = 0; i < warnings->count; i++) {
        if (text_equal(warnings->items[i].text, text)) {
            return true;
        }
    }
    return false;
}

static void print_warnings(const Figures *empty, const Figures *full) {
    Warnings always;
    Warnings loaded;
    warnings_find(empty, &always);
    warnings_find(full, &loaded);
    printf("\n%s\n", always.count || loaded.count ? "Warnings" : "No warnings.");
    for (size_t i = 0; i < always.count; i++) {
        printf("  %s.\n", always.items[i].text);
    }
    for (size_t i = 0; i < loaded.count; i++) {
        if (!has_warning(&always, loaded.items[i].text)) {
            printf("  Loaded: %s.\n", loaded.items[i].text);
        }
    }
}

static void print_advice(const Figures *figures) {
    Advice advice = advice_of(figures);
    if (advice.is_found) {
        Vec3 at = advice.thruster.at;
        printf("A thruster would help most at [%.2f, %.2f, %.2f], pushing %s, for '%s'.\n", at.x,
               at.y, at.z, way_name(way_nearest(advice.thruster.force)), way_name(advice.helps));
    }
}

static void print_equipment_warnings(const Design *design) {
    Figures figures = figures_of(design->parts, design->part_count, HOLDS_EMPTY);
    Warnings warnings;
    warnings_find(&figures, &warnings);
    for (size_t i = 0; i < warnings.count; i++) {
        if (warnings.items[i].way == WAYS) {
            printf("%s.\n", warnings.items[i].text);
        }
    }
    figures_free(&figures);
}

void performance_print(const Design *design) {
    if (!design->is_ship) {
        print_equipment_warnings(design);
        return;
    }
    Figures empty = figures_of(design->parts, design->part_count, HOLDS_EMPTY);
    Figures full = figures_of(design->parts, design->part_count, HOLDS_FULL);
    printf("\n%-16s %.0f credits\n", "Cost", empty.cost);
    printf("%-16s %.0f kg\n", "Hold", empty.hold);
    printf("%-16s %.1f points/s\n", "Firepower", empty.firepower);
    print_flight(&empty, &full);
    print_warnings(&empty, &full);
    print_advice(&empty);
    figures_free(&empty);
    figures_free(&full);
}
