#include "common/content/shaping.h"

#include <string.h>

#include "common/content/machinery.h"
#include "common/content/shape.h"
#include "common/text_buffer.h"

enum { ROUND_SIDES = 16, PETALS = 12, MOST_NOZZLES = 4 };

static const double GUN_ROOM_SHARE = 0.8; /* the rest is its magazine */
static const double SECONDS_OF_ROUNDS = 135;
static const double LONGEST_BARREL = 3;

typedef struct {
    const Rules *rules;
    const PartRecipe *recipe;
    TextBuffer text;
    double room;   /* m³ within the walls */
    double detail; /* metres: the depth of its ribs and grooves */
} Shaper;

/* A cross-section, by its middle. */
typedef struct {
    double y, z, width, height;
} Section;

/* A stretch of the body, from 0 at the front to 1 at the back. */
typedef struct {
    double from, to;
    double sunk;    /* in details */
    double lowered; /* the share of its height that is cut from its top */
} Band;

static bool is_round(const PartRecipe *recipe) {
    return recipe->form == FORM_CYLINDER || recipe->form == FORM_CONE;
}

static Section section_at(const PartRecipe *recipe, double along) {
    Vec3 size = recipe->size;
    bool stands =
        recipe->kind != KIND_HULL && recipe->kind != KIND_ENGINE && recipe->kind != KIND_HOLD;
    double share = form_narrows(recipe->form) ? recipe->tip + (1 - recipe->tip) * along : 1;
    Section section = {.z = (along - (recipe->kind == KIND_ENGINE ? 0 : 0.5)) * size.z,
                       .width = recipe->form == FORM_WEDGE ? size.x : size.x * share,
                       .height = size.y * share};
    if (stands || recipe->form == FORM_WEDGE) {
        section.y = (section.height - (stands ? 0 : size.y)) / 2;
    }
    return section;
}

static void write_section(Shaper *shaper, Section section, double cut) {
    text_append(&shaper->text, "{z: %.9g, y: %.9g, ", section.z, section.y);
    if (is_round(shaper->recipe)) {
        text_append(&shaper->text, "radius: [%.9g, %.9g]}, ", section.width / 2,
                    section.height / 2);
    } else {
        text_append(&shaper->text, "size: [%.9g, %.9g], cut: %.3g}, ", section.width,
                    section.height, fmin(cut, fmin(section.width, section.height) / 4));
    }
}

/* Ends a shape with a material: one of the rules' looks, or the walls' own, painted or bare. */
static void finish(Shaper *shaper, const char *look) {
    const Node *named = node_find(shaper->rules->looks, look);
    text_append(&shaper->text, "material: ");
    text_append_quoted(&shaper->text, named ? named->text : shaper->recipe->material);
    if (!named) {
        bool painted = strcmp(look, "paint") == 0;
        text_append(&shaper->text,
                    painted ? ", painted: true, surface: plated, metal: 0.25" : ", painted: false");
    }
    text_append(&shaper->text, "}\n");
}

static void add_band(Shaper *shaper, Band band, const char *look) {
    const PartRecipe *recipe = shaper->recipe;
    double thinnest = (band.to - band.from) * recipe->size.z;
    text_append(&shaper->text, "  - {loft: [");
    for (int end = 0; end < 2; end++) {
        Section section = section_at(recipe, end ? band.to : band.from);
        double depth = fmin(shaper->detail, fmin(section.width, section.height) / 20) * band.sunk;
        section.y -= section.height * band.lowered / 2;
        section.width -= 2 * depth;
        section.height = section.height * (1 - band.lowered) - 2 * depth;
        thinnest = fmin(thinnest, fmin(section.width, section.height));
        write_section(shaper, section, 3 * shaper->detail);
    }
    text_append(&shaper->text, "], sides: %d, ", ROUND_SIDES);
    if (!is_round(recipe)) {
        text_append(&shaper->text, "bevel: %.3g, ", fmin(shaper->detail, thinnest / 8));
    }
    finish(shaper, look);
}

/* A cone that points backward, or up. */
static void add_tube(Shaper *shaper, Vec3 at, bool upright, Vec3 radii_and_length,
                     const char *look) {
    text_append(&shaper->text,
                "  - {cylinder: {radius: %.4g, end_radius: %.4g, length: %.4g}, "
                "at: [%.5g, %.5g, %.5g], %s",
                radii_and_length.x, radii_and_length.y, radii_and_length.z, at.x, at.y, at.z,
                upright ? "rotate: [-90, 0, 0], " : "");
    finish(shaper, look);
}

/* The share of the length that a rib takes. */
static double rib_share(const Shaper *shaper) {
    return fmin(0.12, 6 * shaper->detail / shaper->recipe->size.z);
}

static void add_frame(Shaper *shaper, const char *look) {
    double rib = rib_share(shaper);
    add_band(shaper, (Band){0, rib, 0, 0}, look);
    add_band(shaper, (Band){1 - rib, 1, 0, 0}, look);
}

static void shape_hull(Shaper *shaper) {
    double rib = rib_share(shaper) / 2;
    add_band(shaper, (Band){0, rib, 0, 0}, "bare");
    add_band(shaper, (Band){rib / 2, 1 - rib / 2, 1.5, 0}, "works");
    add_band(shaper, (Band){rib, 1 - 3 * rib, 0, 0}, "paint");
    add_band(shaper, (Band){1 - 2.5 * rib, 1, 0, 0}, "bare");
}

static void shape_armour(Shaper *shaper) {
    int slabs = (int)clamp(round(shaper->recipe->size.z / 0.7), 2, 5);
    double gap = rib_share(shaper) / 12;
    add_band(shaper, (Band){gap, 1 - gap, 1.5, 0}, "works");
    for (int i = 0; i < slabs; i++) {
        Band slab = {(double)i / slabs + (i ? gap : 0), (i + 1.0) / slabs, 0, 0};
        add_band(shaper, slab, i == slabs - 1 ? "paint" : "bare");
    }
}

static void shape_hold(Shaper *shaper) {
    double rib = rib_share(shaper);
    add_frame(shaper, "trim");
    add_band(shaper, (Band){rib / 2, 1 - rib / 2, 1.5, 0}, "paint");
    add_band(shaper, (Band){0.42, 0.58, 0.5, 0}, "bare");
    add_band(shaper, (Band){0.26, 0.26 + rib / 3, 0.5, 0}, "paint");
    add_band(shaper, (Band){0.74 - rib / 3, 0.74, 0.5, 0}, "paint");
    double capacity = machinery_output(shaper->rules, MACHINE_HOLD, shaper->room);
    text_append(&shaper->text, "hold: %.0f\n", clamp(floor(capacity), 1, 1e9));
}

static void shape_reactor(Shaper *shaper) {
    add_band(shaper, (Band){0, 0.26, 0, 0}, "paint");
    add_band(shaper, (Band){0.2, 0.8, 0.8, 0}, "heat");
    for (int i = 0; i < 3; i++) {
        add_band(shaper, (Band){0.31 + 0.143 * i, 0.404 + 0.143 * i, 0, 0}, "trim");
    }
    add_band(shaper, (Band){0.74, 1, 0, 0}, "bare");
    double watts = machinery_output(shaper->rules, MACHINE_REACTOR, shaper->room);
    text_append(&shaper->text, "reactor: {output: %.0f}\n", clamp(floor(watts), 1, 1e15));
}

/* Each of `count` nozzles' newtons. */
static double nozzle_force(const Shaper *shaper, int count) {
    return clamp(floor(machinery_output(shaper->rules, MACHINE_JET, shaper->room / count)), 1,
                 1e12);
}

static void add_petals(Shaper *shaper, Vec3 first, Vec3 step, int count, double radius,
                       double length) {
    for (int i = 0; i < PETALS; i++) {
        text_append(&shaper->text,
                    "  - {loft: [{z: %.4g, y: %.4g, size: [%.3g, %.3g]}, "
                    "{z: 0, y: %.4g, size: [%.3g, %.3g]}], rotate: [0, 0, %d], "
                    "at: [%.5g, %.5g, %.5g], repeat: {count: %d, step: [%.5g, %.5g, 0]}, ",
                    -length, 0.72 * radius, 0.4 * radius, 0.14 * radius, 0.94 * radius,
                    0.48 * radius, 0.04 * radius, 360 / PETALS * i, first.x, first.y, first.z,
                    count, step.x, step.y);
        finish(shaper, "nozzle");
    }
}

/* A flat engine has a row of nozzles. */
static void shape_engine(Shaper *shaper) {
    Vec3 size = shaper->recipe->size;
    double across = fmax(size.x, size.y) * (is_round(shaper->recipe) ? 0.8 : 1);
    int count = (int)clamp(floor(across / fmin(size.x, size.y) + 0.25), 1, MOST_NOZZLES);
    double bell = fmin(0.4 * size.z, 0.8 * fmin(size.x, size.y));
    double cowl = 1 - bell / size.z;
    Section tail = section_at(shaper->recipe, cowl);
    double pitch = across / fmax(size.x, size.y) * fmax(tail.width, tail.height) / count;
    double radius = fmin(fmin(tail.width, tail.height), count > 1 ? pitch : INFINITY) / 2;
    Vec3 step = vec3_scale(vec3_axis(size.x < size.y), pitch);
    Vec3 first = vec3_add_scaled(vec3_of(0, tail.y, size.z), step, (1 - count) / 2.0);
    add_band(shaper, (Band){0, 0.2 * cowl, 0, 0}, "bare");
    add_band(shaper, (Band){0.2 * cowl, 0.75 * cowl, 0, 0}, "paint");
    add_band(shaper, (Band){0.7 * cowl, 0.9 * cowl, 2.5, 0}, "works");
    add_band(shaper, (Band){0.85 * cowl, cowl, 0, 0}, "trim");
    add_petals(shaper, first, step, count, radius, bell);
    for (int i = 0; i < count; i++) {
        Vec3 at = vec3_add_scaled(first, step, i);
        at.z -= 0.75 * bell;
        add_tube(shaper, at, false, vec3_of(0.66 * radius, 0.72 * radius, bell / 2), "flame");
    }
    text_append(&shaper->text, "thrusters:\n");
    for (int i = 0; i < count; i++) {
        Vec3 at = vec3_add_scaled(first, step, i);
        text_append(&shaper->text, "  - {at: [%.9g, %.9g, %.9g], force: [0, 0, %.0f]}\n", at.x,
                    at.y, at.z - 0.1 * bell, -nozzle_force(shaper, count));
    }
}

/* Its jets stand in a row on its top, and push toward its underside. */
static void shape_thruster(Shaper *shaper) {
    const PartRecipe *recipe = shaper->recipe;
    double most = shaper->rules->machines[MACHINE_JET].up_to;
    int count = 1;
    while (count < MOST_NOZZLES && nozzle_force(shaper, count) > 1.1 * most) {
        count++;
    }
    bool abreast = recipe->size.x > recipe->size.z && !is_round(recipe);
    add_band(shaper, (Band){0, 1, 0, 0.55}, "trim");
    add_band(shaper, (Band){0.06, 0.94, 2, 0.3}, "paint");
    Vec3 mouths[MOST_NOZZLES];
    for (int i = 0; i < count; i++) {
        double place = (i + 0.5) / count;
        Section under = section_at(recipe, abreast ? 0.5 : place);
        double radius = 0.32 * fmin(under.width / (abreast ? count : 1),
                                    recipe->size.z / (abreast ? 1 : count));
        Vec3 at = {abreast ? (place - 0.5) * under.width : 0, 0.7 * under.height, under.z};
        add_tube(shaper, at, true, vec3_of(0.6 * radius, radius, 0.58 * under.height), "nozzle");
        at.y = 0.99 * under.height;
        add_tube(shaper, at, true, vec3_of(0.82 * radius, 0.82 * radius, 0.02 * under.height),
                 "jet");
        mouths[i] = vec3_of(at.x, under.height, at.z);
    }
    text_append(&shaper->text, "thrusters:\n");
    for (int i = 0; i < count; i++) {
        text_append(&shaper->text, "  - {at: [%.9g, %.9g, %.9g], force: [0, %.0f, 0]}\n",
                    mouths[i].x, mouths[i].y, mouths[i].z, -nozzle_force(shaper, count));
    }
}

/* A slender gun shoots fast and far; a stout one hits harder and less often. */
static void arm(Shaper *shaper, Vec3 muzzle) {
    const Rules *rules = shaper->rules;
    Vec3 size = shaper->recipe->size;
    double girth = sqrt(size.x * size.y);
    double slender = clamp(size.z / girth / 4, 0, 1);
    Gun gun = {.speed = round(rules->limits.speed * (0.5 + 0.5 * slender)),
               .range = ceil(rules->limits.range * (0.6 + 0.4 * slender))};
    double rate = machinery_output(rules, MACHINE_GUN, GUN_ROOM_SHARE * shaper->room) /
                  machinery_gun_weight(rules, &gun);
    double interval = clamp(0.4 * girth, rules->limits.interval, 1);
    const Ammunition *round = rules->ammunitions;
    while (rate * interval > round->damage &&
           round + 1 < rules->ammunitions + rules->ammunition_count) {
        round++;
    }
    interval = clamp(round->damage / rate, rules->limits.interval, interval);
    double stored = machinery_output(rules, MACHINE_MAGAZINE, (1 - GUN_ROOM_SHARE) * shaper->room);
    text_append(&shaper->text,
                "guns:\n  - {at: [0, %.9g, %.9g], speed: %g, range: %g, damage: %.4g, "
                "interval: %.3g, effect: ",
                muzzle.y, muzzle.z, gun.speed, gun.range,
                clamp(rate * interval, 0.01, round->damage), interval);
    text_append_quoted(&shaper->text, round->effect);
    text_append(&shaper->text, ", ammunition: ");
    text_append_quoted(&shaper->text, round->id);
    text_append(&shaper->text, "}\nmagazine: {count: %.0f, mass: %.9g, ammunition: ",
                clamp(floor(stored / round->mass), 1, SECONDS_OF_ROUNDS / interval), round->mass);
    text_append_quoted(&shaper->text, round->id);
    text_append(&shaper->text, "}\n");
}

static void shape_gun(Shaper *shaper) {
    Section front = section_at(shaper->recipe, 0);
    double length = fmin(1.3 * shaper->recipe->size.z, LONGEST_BARREL);
    double bore = 0.17 * fmin(front.width, front.height);
    add_band(shaper, (Band){0, 0.3, 0, 0}, "trim");
    add_band(shaper, (Band){0.25, 0.4, 2, 0}, "lamp");
    add_band(shaper, (Band){0.32, 0.8, 0, 0}, "paint");
    add_band(shaper, (Band){0.8, 1, 0, 0}, "bare");
    add_tube(shaper, vec3_of(0, front.y, front.z - 0.18 * length), false,
             vec3_of(1.5 * bore, 1.9 * bore, 0.36 * length), "works");
    add_tube(shaper, vec3_of(0, front.y, front.z - 0.62 * length), false,
             vec3_of(bore, bore, 0.56 * length), "nozzle");
    add_tube(shaper, vec3_of(0, front.y, front.z - 0.94 * length), false,
             vec3_of(1.4 * bore, 1.4 * bore, 0.12 * length), "works");
    arm(shaper, vec3_of(0, front.y, front.z - length));
}

/* Writes the one solid, and measures the room in it. */
static bool add_shell(Shaper *shaper, const Node *source, Error *error) {
    const PartRecipe *recipe = shaper->recipe;
    text_append(&shaper->text, "solids:\n  - {loft: [");
    write_section(shaper, section_at(recipe, 0), 0);
    write_section(shaper, section_at(recipe, 1), 0);
    text_append(&shaper->text, "], sides: %d, wall: %.17g, ", ROUND_SIDES, recipe->wall);
    finish(shaper, "bare");
    Document *document =
        document_parse(source->file, shaper->text.items, shaper->text.count, error);
    Shape shape = {0};
    bool ok = document && shape_read(node_find(document_root(document), "solids")->items, &shape,
                                     &(Budget){.limit = DESIGN_MAX_STEPS}, error);
    document_destroy(document);
    if (ok) {
        Solid shell;
        solid_measure(&shell, &shape.hull, recipe->wall, 1);
        shaper->room = shell.inside.mass;
        hull_free(&shape.hull);
    }
    return ok;
}

char *shaping_write(const Rules *rules, const PartRecipe *recipe, const Node *source,
                    Error *error) {
    static void (*const shapers[PART_KINDS])(Shaper *) = {
        shape_hull,    shape_armour, shape_engine, shape_thruster,
        shape_reactor, shape_hold,   shape_gun};
    Vec3 size = recipe->size;
    Shaper shaper = {rules, recipe, .detail = fmin(0.03 * fmin(size.x, size.y), 0.08)};
    if (!add_shell(&shaper, source, error)) {
        free(shaper.text.items);
        return NULL;
    }
    text_append(&shaper.text, "category: %s\nmodel:\n", PART_KIND_NAMES[recipe->kind]);
    shapers[recipe->kind](&shaper);
    return shaper.text.items;
}
