#include "client/shipyard/workshop_figures.h"

#include <stdio.h>

#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

enum { VALUE_SIZE = 64 };

typedef struct {
    const char *figure, *unit; /* what the kind is for */
    double unit_size;
    const char *trade;
} KindWords;

static const KindWords WORDS[PART_KINDS] = {
    [KIND_HULL] = {"STRENGTH", "points", 1,
                   "Four times the wall makes it twice as strong, and four times as heavy."},
    [KIND_ARMOUR] = {"STRENGTH", "points", 1,
                     "A plate stops shots until it is knocked off. Four times the wall lasts twice "
                     "as long."},
    [KIND_ENGINE] = {"THRUST", "kN", 1e3,
                     "Thrust grows with the room inside. Thicker walls take more hits, but leave "
                     "less room and add mass."},
    [KIND_THRUSTER] = {"THRUST", "kN", 1e3,
                       "Small jets are light for their thrust, but dear. A large block of them is "
                       "as heavy as an engine."},
    [KIND_REACTOR] = {"POWER", "MW", 1e6,
                      "Power grows with the room inside. Thicker walls keep it running under fire, "
                      "and leave less room."},
    [KIND_HOLD] = {"CAPACITY", "t", 1e3,
                   "It holds more the more room it has. A plump shape needs the least wall for its "
                   "cargo."},
    [KIND_GUN] = {"DAMAGE", "a second", 1,
                  "A slender gun shoots fast and far; a stout one hits harder. Past a point, size "
                  "adds more mass than damage."},
};

static Vec3 net_force(const Part *part) {
    Vec3 force = VEC3_ZERO;
    for (size_t i = 0; i < part->thruster_count; i++) {
        force = vec3_add(force, part->thrusters[i].force);
    }
    return force;
}

PartKind workshop_kind_of(const Part *part) {
    if (part->gun_count > 0) {
        return KIND_GUN;
    }
    if (part->thruster_count > 0) {
        return vec3_dot(vec3_unit(net_force(part)), VEC3_NOSE) > 0.9 ? KIND_ENGINE : KIND_THRUSTER;
    }
    if (part->reactor > 0 || part->hold > 0) {
        return part->reactor > 0 ? KIND_REACTOR : KIND_HOLD;
    }
    return text_equal(part->category, "armour") ? KIND_ARMOUR : KIND_HULL;
}

/* How much it has of what its kind is for. */
static double output_of(const Part *part, PartKind kind) {
    double output = part->reactor + part->hold;
    for (size_t i = 0; i < part->thruster_count; i++) {
        output += vec3_length(part->thrusters[i].force);
    }
    for (size_t i = 0; i < part->gun_count; i++) {
        output += part->guns[i].damage / part->guns[i].interval;
    }
    return kind == KIND_HULL || kind == KIND_ARMOUR ? part->strength : output;
}

static bool is_comparable(const Part *part, PartKind kind) {
    bool does_more =
        part->cockpit || part->shield.points > 0 || part->dampener.drag > 0 ||
        (kind == KIND_GUN ? part->gun_count && part->guns->turret.turns : part->magazine.count > 0);
    return part->category[0] && !does_more && workshop_kind_of(part) == kind;
}

/* NULL if the packs have none of that kind. */
static const Part *nearest_stock(const Content *content, const Part *made, PartKind kind) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "parts", &count);
    const Part *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const Part *part = content_part(content, items[i].id);
        double gap = fabs(log(output_of(part, kind) / output_of(made, kind))) +
                     fabs(log(part->mass.mass / made->mass.mass)) / 4;
        if (is_comparable(part, kind) && gap < least) {
            least = gap;
            nearest = part;
        }
    }
    return nearest;
}

static void format(char out[VALUE_SIZE], double amount, const char *unit) {
    int decimals = (amount < 10) + (amount < 1);
    snprintf(out, VALUE_SIZE, "%.*f %s", decimals, amount, unit);
}

static void show(Ui *ui, const char *name, double amount, const char *unit) {
    char value[VALUE_SIZE];
    format(value, amount, unit);
    ui_figure(ui, name, value);
}

static void show_caption(Ui *ui, const char *text) {
    ui_text_within(ui, row_start(ui_next_row(ui, 24), 0), ui->column.width,
                   style_colored(STYLE_CAPTION, COLOR_ACCENT), text);
}

static void show_figures(Ui *ui, const PartRecipe *recipe, const Part *part) {
    const KindWords *words = &WORDS[recipe->kind];
    char value[VALUE_SIZE];
    format(value, output_of(part, recipe->kind) / words->unit_size, words->unit);
    show_caption(ui, words->figure);
    canvas_text(ui->canvas, row_start(ui_next_row(ui, 40), 0), STYLE_FIGURE, value);
    double mass = part->mass.mass + part->stocked;
    show(ui, "Mass", mass < 1e4 ? mass : mass / 1000, mass < 1e4 ? "kg" : "t");
    if (recipe->kind != KIND_HULL && recipe->kind != KIND_ARMOUR) {
        show(ui, "Strength", part->strength, "points");
    }
    if (part->gun_count > 0) {
        show(ui, "Each shot", part->guns->damage, "points");
        show(ui, "Shot speed", part->guns->speed, "m/s");
        show(ui, "Range", part->guns->range, "m");
        snprintf(value, sizeof value, "%d %.40s", part->magazine.count, part->magazine.ammunition);
        ui_figure(ui, "Rounds", value);
    }
    show(ui, "Price", part->price, "credits");
}

/* `sense` is 1 if more is better, and -1 if less is. */
static void show_ratio(Ui *ui, const char *name, double ratio, double sense) {
    char value[VALUE_SIZE];
    if (ratio >= 2) {
        snprintf(value, sizeof value, "%.*f times", ratio < 10, ratio);
    } else {
        snprintf(value, sizeof value, "%+d%%", (int)round(100 * (ratio - 1)));
    }
    Color color = (ratio - 1) * sense > 0 ? COLOR_GOOD : COLOR_TARGET;
    color = fabs(ratio - 1) < 0.025 ? COLOR_QUIET : color;
    Box row = ui_next_row(ui, 20);
    canvas_text(ui->canvas, row_start(row, 0), STYLE_NOTE, name);
    canvas_text(ui->canvas, row_start(row, row.width),
                style_aligned(style_colored(STYLE_NOTE, color), ALIGN_RIGHT), value);
}

static void show_comparison(Ui *ui, PartKind kind, const Part *part, const Part *stock) {
    static const char *const outputs[PART_KINDS] = {NULL,    NULL,       "Thrust", "Thrust",
                                                    "Power", "Capacity", "Damage"};
    ui_space(ui, 12);
    show_caption(ui, "BESIDE A STOCK PART");
    ui_text_within(ui, row_start(ui_next_row(ui, 22), 0), ui->column.width, STYLE_BODY,
                   stock->name);
    if (outputs[kind]) {
        show_ratio(ui, outputs[kind], output_of(part, kind) / output_of(stock, kind), 1);
    }
    show_ratio(ui, "Mass", (part->mass.mass + part->stocked) / (stock->mass.mass + stock->stocked),
               -1);
    show_ratio(ui, "Strength", part->strength / stock->strength, 1);
    if (stock->price > 0) {
        show_ratio(ui, "Price", part->price / stock->price, -1);
    }
}

static void show_material(Ui *ui, const OfferedMaterial *material) {
    char text[CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text, "%.96s: %.0f kg/m³, %.0f MPa, %g credits a kg.", material->name,
             material->density, material->strength, material->price);
    ui_space(ui, 6);
    ui_paragraph(ui, STYLE_NOTE, text);
}

void workshop_figures_present(Ui *ui, const Content *content, const WorkshopOffer *offer,
                              const PartRecipe *recipe, const Part *part) {
    show_figures(ui, recipe, part);
    const Part *stock = nearest_stock(content, part, recipe->kind);
    if (stock) {
        show_comparison(ui, recipe->kind, part, stock);
    }
    ui_space(ui, 12);
    show_caption(ui, "THE TRADE");
    ui_paragraph(ui, style_colored(STYLE_NOTE, COLOR_TEXT), WORDS[recipe->kind].trade);
    for (size_t i = 0; i < offer->material_count; i++) {
        if (text_equal(offer->materials[i].id, recipe->material)) {
            show_material(ui, &offer->materials[i]);
        }
    }
}
