#include "client/shipyard/workshop_form.h"

#include <stdio.h>

#include "client/shipyard/workshop_figures.h"
#include "common/text.h"

enum { MAX_STOPS = 128 };

static const char *const KIND_LABELS[PART_KINDS] = {"Hull",    "Armour", "Engine", "Thruster",
                                                    "Reactor", "Hold",   "Gun"};
static const char *const FORM_LABELS[PART_FORMS] = {"Box", "Wedge", "Taper", "Cylinder", "Cone"};

static const struct {
    const char *name;
    PartForm form;
    Vec3 size;
    const char *material; /* if the packs offer it */
    double wall;
} FIRSTS[PART_KINDS] = {
    [KIND_HULL] = {"Custom hull", FORM_TAPER, {2, 1.5, 3}, "airframe", 0.02},
    [KIND_ARMOUR] = {"Custom armour", FORM_BOX, {2, 0.25, 2}, "armour-plate", 0.02},
    [KIND_ENGINE] = {"Custom engine", FORM_CYLINDER, {1.5, 1.5, 2.5}, "airframe", 0.015},
    [KIND_THRUSTER] = {"Custom thruster", FORM_BOX, {0.75, 0.5, 0.75}, "airframe", 0.006},
    [KIND_REACTOR] = {"Custom reactor", FORM_BOX, {1, 0.5, 1.25}, "airframe", 0.006},
    [KIND_HOLD] = {"Custom hold", FORM_BOX, {2, 2, 4}, "aluminium", 0.02},
    [KIND_GUN] = {"Custom gun", FORM_BOX, {0.5, 0.5, 1.5}, "airframe", 0.008},
};

/* The values that a slider stops at, rising. */
typedef struct {
    double values[MAX_STOPS];
    size_t count;
} Stops;

/* The first if it is not offered. */
static size_t material_index(const WorkshopOffer *offer, const char *id) {
    for (size_t i = 0; i < offer->material_count; i++) {
        if (text_equal(offer->materials[i].id, id)) {
            return i;
        }
    }
    return 0;
}

static void choose_material(const WorkshopOffer *offer, PartRecipe *recipe, size_t index) {
    if (index < offer->material_count) {
        text_copy_printable(recipe->material, sizeof recipe->material, offer->materials[index].id);
    }
}

static Vec3 on_grid(const WorkshopOffer *offer, Vec3 size) {
    double sides[3];
    for (int axis = 0; axis < 3; axis++) {
        double side = round(vec3_get(size, axis) / RECIPE_GRID) * RECIPE_GRID;
        sides[axis] = clamp(side, RECIPE_GRID, offer->largest);
    }
    return vec3_of(sides[0], sides[1], sides[2]);
}

PartRecipe workshop_first_recipe(const WorkshopOffer *offer, PartKind kind) {
    PartRecipe recipe = {.kind = kind,
                         .form = FIRSTS[kind].form,
                         .size = on_grid(offer, FIRSTS[kind].size),
                         .tip = 0.5,
                         .wall = fmax(FIRSTS[kind].wall, offer->thinnest_wall)};
    choose_material(offer, &recipe, material_index(offer, FIRSTS[kind].material));
    return recipe;
}

PartRecipe workshop_recipe_like(const WorkshopOffer *offer, const Part *part) {
    PartRecipe recipe = workshop_first_recipe(offer, workshop_kind_of(part));
    const Design *design = design_of_part(part, false);
    Vec3 low = {INFINITY, INFINITY, INFINITY};
    Vec3 high = vec3_scale(low, -1);
    design_widen_box(design, &low, &high);
    design_release(design);
    recipe.size = on_grid(offer, vec3_sub(high, low));
    return recipe;
}

const char *workshop_usual_name(PartKind kind) {
    return FIRSTS[kind].name;
}

static bool slide(Ui *ui, const char *name, const char *shown, const Stops *stops, double *value) {
    double index = 0;
    while ((size_t)index + 1 < stops->count && stops->values[(size_t)index] < *value - 1e-9) {
        index++;
    }
    bool moves =
        ui_long_slider(ui, name, shown, (SliderRange){0, (double)stops->count - 1, 1}, &index);
    *value = moves ? stops->values[(size_t)index] : *value;
    return moves;
}

/* Large sizes go by larger steps, to leave the small ones room on the track. */
static bool slide_size(Ui *ui, const WorkshopOffer *offer, const char *name, double *metres) {
    Stops stops = {0};
    for (int steps = 1; steps * RECIPE_GRID <= offer->largest && stops.count < MAX_STOPS;) {
        stops.values[stops.count++] = steps * RECIPE_GRID;
        steps += steps < 24 ? 1 : (steps < 40 ? 2 : 4);
    }
    char shown[32];
    snprintf(shown, sizeof shown, "%g m", *metres);
    return slide(ui, name, shown, &stops, metres);
}

static bool slide_wall(Ui *ui, const WorkshopOffer *offer, double *metres) {
    static const double millimetres[] = {1,  2,  3,  4,  5,  6,   8,   10,  12,  15,  20, 25,
                                         30, 40, 50, 60, 80, 100, 125, 150, 200, 300, 500};
    Stops stops = {0};
    for (size_t i = 0; i < COUNT_OF(millimetres); i++) {
        if (millimetres[i] / 1000 >= offer->thinnest_wall) {
            stops.values[stops.count++] = millimetres[i] / 1000;
        }
    }
    char shown[32];
    snprintf(shown, sizeof shown, "%g mm", *metres * 1000);
    return slide(ui, "Wall", shown, &stops, metres);
}

static bool slide_tip(Ui *ui, PartRecipe *recipe) {
    char shown[32];
    snprintf(shown, sizeof shown, "%.0f%%", recipe->tip * 100);
    return ui_long_slider(ui, "Front", shown, (SliderRange){RECIPE_LEAST_TIP, 1, 0.05},
                          &recipe->tip);
}

/* Another kind starts from its own first recipe, unless the player has begun to shape this one. */
static bool choose_kind(Ui *ui, const WorkshopOffer *offer, PartRecipe *recipe) {
    size_t kind = recipe->kind;
    if (!ui_long_choice(ui, "Kind", KIND_LABELS, PART_KINDS, &kind)) {
        return false;
    }
    PartRecipe first = workshop_first_recipe(offer, recipe->kind);
    if (first.form == recipe->form && vec3_distance(first.size, recipe->size) == 0 &&
        first.wall == recipe->wall && text_equal(first.material, recipe->material)) {
        first = workshop_first_recipe(offer, (PartKind)kind);
        recipe->form = first.form;
        recipe->size = first.size;
        recipe->wall = first.wall;
        choose_material(offer, recipe, material_index(offer, first.material));
    }
    recipe->kind = (PartKind)kind;
    return true;
}

static bool offer_materials(Ui *ui, const WorkshopOffer *offer, PartRecipe *recipe) {
    const char *labels[WORKSHOP_MAX_MATERIALS];
    for (size_t i = 0; i < offer->material_count; i++) {
        labels[i] = offer->materials[i].name;
    }
    size_t index = material_index(offer, recipe->material);
    bool changes = offer->material_count > 0 &&
                   ui_long_choice(ui, "Material", labels, offer->material_count, &index);
    if (changes) {
        choose_material(offer, recipe, index);
    }
    return changes;
}

bool workshop_form_present(Ui *ui, const WorkshopOffer *offer, PartRecipe *recipe) {
    bool changes = choose_kind(ui, offer, recipe);
    size_t form = recipe->form;
    changes |= ui_long_choice(ui, "Shape", FORM_LABELS, PART_FORMS, &form);
    recipe->form = (PartForm)form;
    changes |= slide_size(ui, offer, "Width", &recipe->size.x);
    changes |= slide_size(ui, offer, "Height", &recipe->size.y);
    changes |= slide_size(ui, offer, "Length", &recipe->size.z);
    if (form_narrows(recipe->form)) {
        changes |= slide_tip(ui, recipe);
    }
    changes |= offer_materials(ui, offer, recipe);
    changes |= slide_wall(ui, offer, &recipe->wall);
    return changes;
}
