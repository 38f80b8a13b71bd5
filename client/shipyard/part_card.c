#include "client/shipyard/part_card.h"

#include <stdarg.h>
#include <stdio.h>

#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/content/design.h"

enum { MAX_FACTS = 16, VALUE_SIZE = 96 };

static const double WIDTH = 280, PADDING = 14, GAP = 8;
static const double PICTURE_SIZE = 112, TITLE_HEIGHT = 26, FACT_HEIGHT = 21;

typedef struct {
    const char *name;
    char value[VALUE_SIZE];
} Fact;

typedef struct {
    Fact items[MAX_FACTS];
    size_t count;
} Facts;

PRINTF_LIKE(3) static void add_fact(Facts *facts, const char *name, const char *format, ...) {
    if (facts->count == MAX_FACTS) {
        return;
    }
    Fact *fact = &facts->items[facts->count++];
    fact->name = name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fact->value, sizeof fact->value, format, arguments);
    va_end(arguments);
}

static void add_mass(Facts *facts, const char *name, double kilograms) {
    if (kilograms < 999.5) { /* above that, three digits would give 1e+03 */
        add_fact(facts, name, "%.3g kg", kilograms);
    } else {
        add_fact(facts, name, "%.1f t", kilograms / 1000);
    }
}

static void add_size(Facts *facts, const Part *part) {
    const Design *design = design_of_part(part, false);
    Vec3 low = {INFINITY, INFINITY, INFINITY};
    Vec3 high = vec3_scale(low, -1);
    design_widen_box(design, &low, &high);
    design_release(design);
    Vec3 size = vec3_sub(high, low);
    add_fact(facts, "Size", "%.3g × %.3g × %.3g m", size.x, size.y, size.z);
}

/* Which way it pushes a ship, when it is upright. */
static void add_thrust(Facts *facts, const Part *part) {
    static const struct {
        const char *name;
        Vec3 way;
    } ways[] = {{"Pushes forward", {0, 0, -1}}, {"Pushes back", {0, 0, 1}},
                {"Pushes up", {0, 1, 0}},       {"Pushes down", {0, -1, 0}},
                {"Pushes left", {-1, 0, 0}},    {"Pushes right", {1, 0, 0}}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        double force = 0;
        for (size_t j = 0; j < part->thruster_count; j++) {
            force += fmax(vec3_dot(part->thrusters[j].force, ways[i].way), 0);
        }
        if (force >= 1) {
            add_fact(facts, ways[i].name, force < 1e4 ? "%.2g kN" : "%.0f kN", force / 1000);
        }
    }
}

static void add_guns(Facts *facts, const Part *part) {
    double damage = 0;
    double range = 0;
    double watts = 0;
    for (size_t i = 0; i < part->gun_count; i++) {
        const Gun *gun = &part->guns[i];
        damage += gun->damage / gun->interval;
        watts += gun->energy / gun->interval;
        range = fmax(range, gun->range);
    }
    if (part->gun_count > 0) {
        add_fact(facts, "Damage", "%.0f a second, to %.0f m", damage, range);
    }
    if (watts > 0) {
        add_fact(facts, "Draws", "%.3g MW", watts / 1e6);
    }
}

static void add_equipment(Facts *facts, const Part *part) {
    static const char *const stocks[STOCK_KINDS] = {"Rounds", "Missiles", "Decoys"};
    const Magazine *magazine = &part->magazine;
    if (magazine->count > 0) {
        add_fact(facts, stocks[magazine->stock], "%d%s%s", magazine->count,
                 magazine->ammunition[0] ? " " : "", magazine->ammunition);
    }
    if (part->hold > 0) {
        add_mass(facts, "Holds", part->hold);
    }
    if (part->reactor > 0) {
        add_fact(facts, "Power", "%.3g MW", part->reactor / 1e6);
    }
    if (part->shield.points > 0) {
        add_fact(facts, "Shield", "%.0f points", part->shield.points);
    }
    if (part->dampener.drag > 0) {
        add_fact(facts, "Dampens", "%.3g kN per m/s", part->dampener.drag / 1000);
    }
}

static Facts facts_of(const Part *part) {
    Facts facts = {0};
    add_mass(&facts, "Mass", part->mass.mass + part->stocked);
    add_size(&facts, part);
    add_fact(&facts, "Price", "%.0f credits", part->price);
    add_fact(&facts, "Strength", "%.0f points", part->strength);
    add_thrust(&facts, part);
    add_guns(&facts, part);
    add_equipment(&facts, part);
    if (part->maker[0]) {
        add_fact(&facts, "Maker", "%s", part->maker);
    }
    return facts;
}

static void draw_fact(Ui *ui, const Fact *fact) {
    Box row = ui_next_row(ui, FACT_HEIGHT);
    TextStyle value = style_aligned(style_colored(STYLE_NOTE, COLOR_TEXT), ALIGN_RIGHT);
    canvas_fill(ui->canvas, (Box){row.x, row.y, row.width, 1}, 0, color_faded(COLOR_QUIET, 0.14));
    canvas_text(ui->canvas, row_start(row, 0), STYLE_NOTE, fact->name);
    ui_text_within(ui, row_start(row, row.width),
                   row.width - ui_text_width(ui, STYLE_NOTE, fact->name) - GAP, value, fact->value);
}

void part_card_draw(const Ui *ui, Portraits *portraits, const Part *part, Box room, double top) {
    Facts facts = facts_of(part);
    double inner = WIDTH - 2 * PADDING;
    double height = 2 * PADDING + PICTURE_SIZE + TITLE_HEIGHT + GAP +
                    ui_paragraph_height(ui, STYLE_NOTE, inner, part->description) +
                    FACT_HEIGHT * (double)facts.count;
    top = fmax(fmin(top, room.y + room.height - GAP - height), room.y + GAP);
    Box box = {room.x + GAP, top, WIDTH, height};
    Ui card = *ui;
    ui_hide_labels(&card, box);
    canvas_fill(card.canvas, box, 4, color_mixed(COLOR_SHADE, COLOR_QUIET, 0.05));
    canvas_outline(card.canvas, box, 4, color_faded(COLOR_QUIET, 0.35));

    card.column = (Box){box.x + PADDING, box.y + PADDING, inner, 0};
    portraits_draw(portraits, card.canvas, part,
                   row_start(ui_next_row(&card, PICTURE_SIZE), inner / 2), PICTURE_SIZE);
    ui_text_within(&card, row_start(ui_next_row(&card, TITLE_HEIGHT), 0), inner, STYLE_ROW,
                   part->name);
    ui_paragraph(&card, STYLE_NOTE, part->description);
    ui_space(&card, GAP);
    for (size_t i = 0; i < facts.count; i++) {
        draw_fact(&card, &facts.items[i]);
    }
}
