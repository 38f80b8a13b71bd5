/* driftyard-tool ship: the figures that decide how a ship flies. */
#include <jansson.h>
#include <stdio.h>

#include "assets/pipeline/commands.h"
#include "assets/pipeline/equipment.h"
#include "assets/pipeline/performance.h"
#include "common/content/authority.h"
#include "common/content/content.h"
#include "common/log.h"
#include "common/memory.h"

static const char *const AXIS_KEYS[] = {"+x", "-x", "+y", "-y", "+z", "-z"};

static json_t *authority_json(const Design *design, Way first) {
    json_t *object = json_object();
    for (Way i = 0; i < COUNT_OF(AXIS_KEYS); i++) {
        json_object_set_new(object, AXIS_KEYS[i],
                            json_real(authority_along(&design->thrust.authority, first + i)));
    }
    return object;
}

static json_t *thrusters_json(const Design *design, const double *throttles) {
    json_t *list = json_array();
    for (size_t i = 0; i < design->thrust.count; i++) {
        const Thruster *thruster = &design->thrusters[i];
        json_array_append_new(list,
                              json_pack("{so so sf}", "at", vector_json(thruster->at), "force",
                                        vector_json(thruster->force), "throttle", throttles[i]));
    }
    return list;
}

/* `throttles` is NULL unless there was a demand. */
static void print_json(const Design *design, const double *throttles) {
    const Vec3 *inertia = design->mass.inertia.row;
    json_t *report = json_pack(
        "{ss sf so s[ooo] so so}", "name", design->name, "mass", design->mass.mass,
        "center_of_mass", vector_json(design->mass.center), "inertia", vector_json(inertia[0]),
        vector_json(inertia[1]), vector_json(inertia[2]), "force",
        authority_json(design, WAY_RIGHT), "torque", authority_json(design, WAY_PITCH_UP));
    equipment_add_json(design, report);
    performance_add_json(design, report);
    if (throttles) {
        json_object_set_new(report, "thrusters", thrusters_json(design, throttles));
    }
    json_dumpf(report, stdout, JSON_INDENT(2));
    json_decref(report);
    printf("\n");
}

/* Rounds first, so that no "-0.000" is printed. */
static void print_vector(const char *label, Vec3 v, const char *unit) {
    printf("%-16s", label);
    for (int axis = 0; axis < 3; axis++) {
        printf(" %14.3f", round(vec3_get(v, axis) * 1000) / 1000 + 0.0);
    }
    printf("%s\n", unit);
}

static Vec3 overall_size(const Design *design) {
    Vec3 low = design->hulls[0].hull.center;
    Vec3 high = low;
    design_widen_box(design, &low, &high);
    return vec3_sub(high, low);
}

static void print_authority(const Design *design) {
    printf("\n%-16s %14s %14s\n", "Force", "kN", "m/s2");
    for (Way way = WAY_RIGHT; way < WAY_PITCH_UP; way++) {
        double force = authority_along(&design->thrust.authority, way);
        printf("  %s %-11s %14.2f %14.2f\n", AXIS_KEYS[way], way_name(way), force / 1000,
               force / design->mass.mass);
    }
    printf("\n%-16s %14s %14s\n", "Torque", "kN m", "rad/s2");
    for (Way way = WAY_PITCH_UP; way < WAYS; way++) {
        int axis = way_axis(way);
        double torque = authority_along(&design->thrust.authority, way);
        printf("  %s %-11s %14.2f %14.2f\n", AXIS_KEYS[way - WAY_PITCH_UP], way_name(way),
               torque / 1000, torque * vec3_get(design->inverse_inertia.row[axis], axis));
    }
    printf("\nEach is the most that the thrusters give while the other five stay zero.\n");
}

static void print_throttles(const Design *design, const double *throttles) {
    printf("\nFor the demand, with each thruster's place in the ship:\n");
    size_t next = 0;
    for (size_t index = 0; index < design->part_count; index++) {
        const Part *part = design->parts[index].part;
        for (size_t i = 0; i < part->thruster_count; i++, next++) {
            char throttle[32];
            char owner[CONTENT_ID_SIZE + 4];
            snprintf(throttle, sizeof throttle, "%7.1f%%", 100 * throttles[next]);
            snprintf(owner, sizeof owner, " m  %s", part->id);
            print_vector(throttle, design->thrusters[next].at, owner);
        }
    }
    Wrench total = thrust_total(&design->thrust, throttles);
    print_vector("Force given", vec3_scale(total.force, 0.001), " kN");
    print_vector("Torque given", vec3_scale(total.torque, 0.001), " kN m");
}

static void print_table(const Design *design, const double *throttles) {
    printf("%s\n", design->name);
    if (design->description[0]) {
        printf("%s\n", design->description);
    }
    printf("Parts: %zu   Thrusters: %zu   Guns: %zu   Dampener: %s\n\n", design->part_count,
           design->thrust.count, design->gun_count, design->dampener.drag > 0 ? "yes" : "no");
    printf("%-16s %14.3f kg\n", "Mass", design->mass.mass);
    printf("%-16s %14s %14s %14s\n", "", "x", "y", "z");
    print_vector("Size", overall_size(design), " m");
    print_vector("Centre of mass", design->mass.center, " m");
    print_vector("Inertia", design->mass.inertia.row[0], " kg m2");
    print_vector("", design->mass.inertia.row[1], "");
    print_vector("", design->mass.inertia.row[2], "");
    print_authority(design);
    equipment_print(design);
    performance_print(design);
    if (throttles) {
        print_throttles(design, throttles);
    }
}

static Wrench parse_demand(const Command *command, const char *text) {
    double components[WRENCH_SIZE];
    const char *at = text;
    for (int i = 0; i < WRENCH_SIZE; i++) {
        char *end = NULL;
        components[i] = strtod(at, &end);
        if (end == at || !isfinite(components[i]) || *end != (i + 1 < WRENCH_SIZE ? ',' : '\0')) {
            command_refuse(command, "--demand takes six numbers with commas between, not '%s'",
                           text);
        }
        at = end + 1;
    }
    return wrench_of(components);
}

static void print_report(const Design *design, const Wrench *demand, bool json) {
    double throttles[MAX_THRUSTERS] = {0};
    if (demand) {
        thrust_allocate(&design->thrust, *demand, throttles);
    }
    (json ? print_json : print_table)(design, demand ? throttles : NULL);
}

/* Structures have figures too. */
static const Design *open_design(const Content *content, const char *name, Error *error) {
    if (design_names_file(name)) {
        return design_open_ship(content, name, error);
    }
    const Design *design = content_design(content, name, error);
    return design ? design_retain(design) : NULL;
}

int ship_command(int argc, char **argv) {
    bool json = false;
    const char *demand_text = NULL;
    Words mods = {0};
    Words operands = {0};
    const Option options[] = {
        {"--json", NULL, "print one JSON object", .flag = &json},
        {"--demand", "X,Y,Z,X,Y,Z", "show the throttles for this force (N) and torque (N m)",
         .text = &demand_text},
        {"--mod", "PATH", "lay a pack over the base pack (may be repeated)", .words = &mods},
    };
    const Command command = {
        .program = "driftyard-tool ship",
        .usage = "ID_OR_FILE [--json] [--demand X,Y,Z,X,Y,Z] [--mod PATH]",
        .summary =
            "Shows a ship's mass, inertia, thrust in each direction, equipment, cost and warnings.",
        .options = options,
        .option_count = COUNT_OF(options),
        .operands = &operands,
    };
    command_parse(&command, argc, argv);
    if (operands.count != 1) {
        command_refuse(&command, "give one ship: an id such as 'interceptor', or a file");
    }
    Wrench demand = demand_text ? parse_demand(&command, demand_text) : (Wrench){0};

    Error error;
    Content *content = content_load(&mods, &error);
    const Design *design = content ? open_design(content, operands.items[0], &error) : NULL;
    content_release(content);
    if (!design) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    print_report(design, demand_text ? &demand : NULL, json);
    design_release(design);
    return EXIT_SUCCESS;
}
