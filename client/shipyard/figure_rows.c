#include "client/shipyard/figure_rows.h"

#include <stdio.h>

/* From the row's right edge to that of each column. */
static const double VALUE_COLUMN = 60;
static const double SECOND_COLUMN = 112;
static const double LEAST_PUSH_SCALE = 25; /* m/s² that fill a bar, unless the ship has more */
static const double LEAST_TURN_SCALE = 3;  /* rad/s² */

typedef struct {
    char text[48];
} Number;

static int decimals_for(double value) {
    return fabs(value) < 99.95 ? 1 : 0;
}

/* Short enough for a column, whatever its size. */
static Number number_of(double value, int decimals, const char *prefix) {
    static const char *const multiples[] = {"", "k", "M", "G", "T"};
    size_t multiple = 0;
    for (; value >= (multiple ? 999.5 : 9999.5) && multiple + 1 < COUNT_OF(multiples); multiple++) {
        value /= 1000;
    }
    Number number;
    snprintf(number.text, sizeof number.text, "%s%.*f%s", prefix,
             multiple || decimals ? decimals_for(value) : 0, value, multiples[multiple]);
    return number;
}

static void draw_column(Ui *ui, Box row, double column, Color color, const char *text) {
    TextStyle style = style_aligned(style_colored(STYLE_NOTE, color), ALIGN_RIGHT);
    canvas_text(ui->canvas, (Point){row.x + row.width - column, row.y + 9}, style, text);
}

static void draw_name(Ui *ui, Box row, Color color, const char *name) {
    canvas_text(ui->canvas, (Point){row.x, row.y + 9}, style_colored(STYLE_NOTE, color), name);
}

/* `good` is 1 if more is better, -1 if less is, and 0 if neither. */
static void draw_change(Ui *ui, Box row, double now, double next, int decimals, int good) {
    double change = next - now;
    if (!(fabs(change) >= (decimals ? 0.05 : 0.5))) {
        return;
    }
    Color color = good == 0 ? COLOR_TEXT : (change * good > 0 ? COLOR_GOOD : COLOR_DANGER);
    Number number = isfinite(change)
                        ? number_of(fabs(change), decimals, change > 0 ? "+" : "−")
                        : (isfinite(next) ? number_of(next, decimals, "") : (Number){"never"});
    draw_column(ui, row, 0, color, number.text);
}

static double tonnes(const Figures *figures) {
    return figures->body.mass.mass / 1000;
}

static double cost(const Figures *figures) {
    return figures->cost;
}

static double top_speed(const Figures *figures) {
    return figures->top_speed;
}

static double braking_distance(const Figures *figures) {
    return figures->body.part_count > 0 ? figures->braking_distance : INFINITY;
}

static double megawatts(const Figures *figures) {
    return figures->outfit.watts / 1e6;
}

static double gun_megawatts(const Figures *figures) {
    return figures->gun_watts / 1e6;
}

static double firepower(const Figures *figures) {
    return figures->firepower;
}

static double hold(const Figures *figures) {
    return figures->hold / 1000;
}

static const struct {
    const char *name, *unit;
    double (*measure)(const Figures *figures);
    int decimals, good;
    const char *meaning;
} totals[TOTAL_ROWS] = {
    {"Mass", "t", tonnes, 1, 0,
     "Every tonne slows the ship. Mass far from the centre slows its turns most."},
    {"Cost", "cr", cost, 0, 0, "The price of all the parts. A server may set a limit."},
    {"Top speed", "m/s", top_speed, 0, 1,
     "Assist keeps to a speed from which the ship can stop in a kilometre, so better brakes raise "
     "it. Without assist there is no limit."},
    {"Stop from 100 m/s", "m", braking_distance, 0, -1,
     "The braking distance, nose first. Thrusters that face forward shorten it."},
    {"Power made", "MW", megawatts, 1, 1,
     "From the reactors. Engines, guns and shield each get a third, until you shift it in flight."},
    {"Guns draw", "MW", gun_megawatts, 1, 0,
     "With all of them firing. If this is over a third of the power made, they fire in bursts."},
    {"Firepower", "hull/s", firepower, 0, 1,
     "The damage that the guns do each second, if they have ammunition and power."},
    {"Hold", "t", hold, 1, 1,
     "Room for cargo. Choose Loaded to see how the ship flies with every hold full."},
};

const char *figure_row_meaning(size_t index) {
    return totals[index].meaning;
}

void figure_row_total(Ui *ui, Box row, const Reckoning *reckoning, size_t index) {
    double value = totals[index].measure(&reckoning->ship);
    int decimals = totals[index].decimals;
    char text[64] = "never";
    if (isfinite(value)) {
        snprintf(text, sizeof text, "%s %s", number_of(value, decimals, "").text,
                 totals[index].unit);
    }
    draw_name(ui, row, COLOR_QUIET, totals[index].name);
    draw_column(ui, row, VALUE_COLUMN, COLOR_TEXT, text);
    if (reckoning->has_trial) {
        draw_change(ui, row, value, totals[index].measure(&reckoning->trial), decimals,
                    totals[index].good);
    } else if (reckoning->has_other && totals[index].measure(&reckoning->other) != value) {
        double other = totals[index].measure(&reckoning->other);
        draw_column(ui, row, 0, COLOR_QUIET,
                    isfinite(other) ? number_of(other, decimals, "").text : "never");
    }
}

const char *figure_row_way_name(Way way) {
    static const char *const names[WAYS] = {"Right",    "Left",      "Up",        "Down",
                                            "Brake",    "Forward",   "Pitch up",  "Pitch down",
                                            "Yaw left", "Yaw right", "Roll left", "Roll right"};
    return names[way];
}

void figure_row_heading(Ui *ui, Box row, const Reckoning *reckoning, bool turns) {
    canvas_text(ui->canvas, (Point){row.x, row.y + 9}, style_colored(STYLE_CAPTION, COLOR_ACCENT),
                turns ? "TURN" : "THRUST");
    draw_column(ui, row, VALUE_COLUMN, COLOR_QUIET, turns ? "°/s²" : "m/s²");
    if (turns) {
        draw_column(ui, row, SECOND_COLUMN, COLOR_QUIET, "top °/s");
    }
    if (reckoning->has_trial) {
        draw_column(ui, row, 0, COLOR_QUIET, "change");
    } else if (reckoning->has_other) {
        draw_column(ui, row, 0, COLOR_QUIET, reckoning->holds == HOLDS_FULL ? "empty" : "loaded");
    }
}

static double acceleration(const Figures *figures, Way way) {
    return figures_can(figures, way) ? figures->ways[way].assisted : 0;
}

static double in_shown_units(const Figures *figures, Way way) {
    return way_turns(way) ? degrees(acceleration(figures, way)) : acceleration(figures, way);
}

/* The six bars share a scale. A turn's goes by the root, as its rate does, or a ship's roll would
 * dwarf the rest. */
static double bar_share(const Reckoning *reckoning, const Figures *figures, Way way) {
    double scale = way_turns(way) ? LEAST_TURN_SCALE : LEAST_PUSH_SCALE;
    for (Way other = 0; other < WAYS; other++) {
        if (way_turns(other) == way_turns(way)) {
            scale = fmax(scale, acceleration(&reckoning->ship, other));
            scale = fmax(scale, reckoning->has_other ? acceleration(&reckoning->other, other) : 0);
        }
    }
    double share = fmin(acceleration(figures, way) / scale, 1);
    return way_turns(way) ? sqrt(share) : share;
}

static void draw_bar(Ui *ui, Box row, const Reckoning *reckoning, Way way, Color color) {
    Box bar = {row.x, row.y + 18, row.width, 2};
    double now = bar.width * bar_share(reckoning, &reckoning->ship, way);
    canvas_fill(ui->canvas, bar, 0, color_faded(COLOR_QUIET, 0.16));
    if (now > 0) {
        canvas_fill(ui->canvas, (Box){bar.x, bar.y, now, bar.height}, 0, color);
    }
    if (reckoning->has_trial) {
        double next = bar.width * bar_share(reckoning, &reckoning->trial, way);
        if (fabs(next - now) > 0.5) {
            canvas_fill(ui->canvas, (Box){bar.x + fmin(now, next), bar.y - 1, fabs(next - now), 4},
                        0, next > now ? COLOR_GOOD : COLOR_DANGER);
        }
    } else if (reckoning->has_other) {
        double other = bar.width * bar_share(reckoning, &reckoning->other, way);
        canvas_fill(ui->canvas, (Box){bar.x + other - 1, bar.y - 1.5, 2, 5}, 0, COLOR_TEXT);
    }
}

void figure_row_way(Ui *ui, Box row, const Reckoning *reckoning, Way way) {
    const Figures *ship = &reckoning->ship;
    bool can = figures_can(ship, way);
    bool is_clean = figures_is_clean(ship, way);
    double value = in_shown_units(ship, way);
    int decimals = way_turns(way) && value >= 10 ? 0 : 1;
    Color lack = ship->body.part_count > 0 ? COLOR_DANGER : COLOR_QUIET;
    draw_name(ui, row, COLOR_TEXT, figure_row_way_name(way));
    draw_column(ui, row, VALUE_COLUMN, can ? (is_clean ? COLOR_TEXT : COLOR_TARGET) : lack,
                can ? number_of(value, decimals, is_clean ? "" : "~").text : "none");
    if (can && way_turns(way)) {
        draw_column(ui, row, SECOND_COLUMN, COLOR_QUIET,
                    number_of(degrees(ship->ways[way].turn_rate), 0, "").text);
    }
    if (reckoning->has_trial) {
        draw_change(ui, row, value, in_shown_units(&reckoning->trial, way), decimals, 1);
    } else if (reckoning->has_other) {
        draw_column(ui, row, 0, COLOR_QUIET,
                    number_of(in_shown_units(&reckoning->other, way), decimals, "").text);
    }
    draw_bar(ui, row, reckoning, way, is_clean ? COLOR_ACCENT : COLOR_TARGET);
}
