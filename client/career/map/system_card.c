#include "client/career/map/system_card.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/log.h"
#include "common/text.h"

enum { MOST_PLANETS = 6 };

static const double PLANETS_HEIGHT = 50, LINE_HEIGHT = 19, STATION_HEIGHT = 38, NAME_WIDTH = 78;

static void write_line(Ui *ui, double inset, TextStyle style, const char *text) {
    Box row = ui_next_row(ui, LINE_HEIGHT);
    ui_text_within(ui, row_start(row, inset), row.width - inset, style, text);
}

static void append(char text[CANVAS_TEXT_SIZE], const char *joint, const char *more) {
    size_t used = strlen(text);
    snprintf(text + used, CANVAS_TEXT_SIZE - used, "%s%s", used ? joint : "", more);
}

/* At most two lines beside a name. */
static void write_fact(Ui *ui, const char *name, Color color, const char *text) {
    TextStyle style = style_colored(STYLE_NOTE, color);
    canvas_text(ui->canvas, (Point){ui->column.x, ui->column.y + LINE_HEIGHT / 2}, STYLE_CAPTION,
                name);
    size_t length = ui_line_length(ui, style, ui->column.width - NAME_WIDTH, text);
    char line[CANVAS_TEXT_SIZE];
    snprintf(line, sizeof line, "%.*s", (int)length, text);
    write_line(ui, NAME_WIDTH, style, line);
    if (text[length]) {
        write_line(ui, NAME_WIDTH, style, text + length + strspn(text + length, " "));
    }
}

static void draw_title(const Starmap *map, Ui *ui) {
    const MapStar *star = &map->stars[map->chosen];
    const MapPower *power = starmap_power(map, star->holder);
    Box row = ui_next_row(ui, 36);
    canvas_circle(ui->canvas, row_start(row, 10), 11, 0, color_faded(star->color, 0.2));
    canvas_circle(ui->canvas, row_start(row, 10), 6, 0, star->color);
    double kind_width = ui_text_width(ui, STYLE_NOTE, star->kind) + 10;
    ui_text_within(ui, row_start(row, 28), row.width - 28 - kind_width,
                   (TextStyle){24, FONT_TITLE, COLOR_TEXT, ALIGN_LEFT}, star->name);
    canvas_text(ui->canvas, row_start(row, row.width), style_aligned(STYLE_NOTE, ALIGN_RIGHT),
                star->kind);
    char text[CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text, "%s%s", power->capital == map->chosen ? "Capital of the " : "",
             power->name);
    write_line(ui, 0, style_colored(STYLE_BODY, color_mixed(power->color, COLOR_TEXT, 0.4)), text);
    ui_space(ui, 5);
}

static void write_safety(const Starmap *map, const ReplicaEntity *player, Ui *ui) {
    const MapStar *star = &map->stars[map->chosen];
    char text[CANVAS_TEXT_SIZE] = "";
    char part[CANVAS_TEXT_SIZE / 2];
    if (replica_number(player, "survey.is_hostile", 0) != 0) {
        append(text, " ", "You are hunted here.");
    }
    if (star->besieger != NOWHERE) {
        snprintf(part, sizeof part, "Besieged by the %s.",
                 starmap_power(map, star->besieger)->name);
        append(text, " ", part);
    } else if (star->is_front) {
        append(text, " ", "A war is being fought over it.");
    }
    if (star->pirates > 0) {
        snprintf(part, sizeof part, "%d pirate ship%s.", star->pirates,
                 star->pirates > 1 ? "s" : "");
        append(text, " ", part);
    }
    Color color = text[0] ? COLOR_DANGER : COLOR_TEXT;
    double guard = replica_number(player, "survey.guard", 0);
    snprintf(part, sizeof part, "%.0f warship%s on guard.", guard, guard == 1 ? "" : "s");
    append(text, "", text[0] ? "" : "Quiet.");
    append(text, " ", guard > 0 ? part : "No guard.");
    write_fact(ui, "SAFETY", color, text);
}

/* By the first word of its kind, which is also its label. A pack's own kinds are grey. */
static void draw_planet(Ui *ui, Point at, double width, const char *kind) {
    static const struct {
        const char *word;
        Color color;
    } looks[] = {{"Gas", {0.85, 0.66, 0.45, 1}},   {"Ringed", {0.88, 0.76, 0.56, 1}},
                 {"Ocean", {0.28, 0.55, 0.92, 1}}, {"Ice", {0.72, 0.88, 0.95, 1}},
                 {"Desert", {0.85, 0.7, 0.4, 1}},  {"Volcanic", {0.85, 0.35, 0.2, 1}}};
    char word[MAP_NAME_SIZE];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(kind, " "), kind);
    Color color = {0.62, 0.6, 0.58, 1};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        color = text_equal(word, looks[i].word) ? looks[i].color : color;
    }
    double radius = strstr(kind, "giant") ? 11 : (strstr(kind, "world") ? 7 : 4);
    canvas_circle(ui->canvas, at, radius, 0, color_mixed(COLOR_SHADE, color, 0.45));
    canvas_circle(ui->canvas, (Point){at.x - 0.2 * radius, at.y - 0.1 * radius}, 0.78 * radius, 0,
                  color);
    if (text_equal(word, "Ringed")) {
        canvas_line(ui->canvas, (Point){at.x - 19, at.y + 5}, (Point){at.x + 19, at.y - 5}, 2,
                    color_mixed(color, COLOR_TEXT, 0.6));
    }
    ui_text_within(ui, (Point){at.x, at.y + 21}, width,
                   (TextStyle){12, FONT_REGULAR, COLOR_QUIET, ALIGN_CENTER}, word);
}

static void draw_planets(const ReplicaEntity *player, Ui *ui, Box row) {
    double pitch = row.width / MOST_PLANETS;
    canvas_gradient(ui->canvas, (Box){row.x, row.y + 15.5, row.width, 1},
                    color_faded(COLOR_QUIET, 0.4), color_faded(COLOR_QUIET, 0));
    for (size_t i = 0; i < replica_rows(player, "survey.planets") && i < MOST_PLANETS; i++) {
        draw_planet(ui, (Point){row.x + ((double)i + 0.5) * pitch, row.y + 16}, pitch,
                    replica_text(replica_row(player, "survey.planets", i), "kind"));
    }
}

static void write_deposits(const ReplicaEntity *player, Ui *ui) {
    char text[CANVAS_TEXT_SIZE] = "";
    for (size_t i = 0; i < replica_rows(player, "survey.resources"); i++) {
        const ReplicaEntity *resource = replica_row(player, "survey.resources", i);
        double richness = replica_number(resource, "richness", 1);
        append(text, ", ", replica_text(resource, "name"));
        append(text, "", richness > 1.1 ? " (rich)" : (richness < 0.75 ? " (thin)" : ""));
    }
    write_fact(ui, "DEPOSITS", COLOR_TEXT, text[0] ? text : "None");
}

static void write_mission(const Starmap *map, const ReplicaEntity *player, Ui *ui) {
    for (size_t i = 0; i < replica_rows(player, "missions.rows"); i++) {
        const ReplicaEntity *mission = replica_row(player, "missions.rows", i);
        if (starmap_star(map, mission, "system") == map->chosen) {
            write_fact(ui, "MISSION", COLOR_TARGET, replica_text(mission, "title"));
            return;
        }
    }
}

/* Such as "buy 31, sell 28, 2 days ago"; "" if the career has not seen the good there. */
static void describe_prices(const Starmap *map, const ReplicaEntity *player, double station,
                            char text[CANVAS_TEXT_SIZE]) {
    static const char *const sides[] = {"buy", "sell"};
    for (size_t i = 0; i < replica_rows(player, "prices.rows"); i++) {
        const ReplicaEntity *row = replica_row(player, "prices.rows", i);
        char part[64];
        for (size_t k = 0; replica_number(row, "station", -1) == station && k < 2; k++) {
            double price = starmap_price(map, row, sides[k]);
            if (price > 0) {
                snprintf(part, sizeof part, "%s %.0f", sides[k], price);
                append(text, ", ", part);
            }
        }
        if (text[0]) {
            snprintf(part, sizeof part, "day %.0f", floor(replica_number(row, "day", 0)));
            append(text, ", ", part);
            return;
        }
    }
}

static void draw_station(const Starmap *map, const ReplicaEntity *player, Ui *ui, Box row,
                         const ReplicaEntity *station) {
    char text[CANVAS_TEXT_SIZE] = "";
    const char *lacks = replica_text(station, "lacks");
    if (map->layer == LAYER_PRICES) {
        describe_prices(map, player, replica_number(station, "number", -1), text);
    } else if (lacks[0]) {
        snprintf(text, sizeof text, "Short of %s", lacks);
    }
    double width = fmin(ui_text_width(ui, STYLE_NOTE, text), row.width / 2);
    ui_text_within(ui, (Point){row.x + 30, row.y + 12}, row.width - 34, STYLE_BODY,
                   replica_text(station, "name"));
    ui_text_within(ui, (Point){row.x + 30, row.y + 28}, row.width - 44 - width, STYLE_NOTE,
                   replica_text(station, "industry"));
    ui_text_within(ui, (Point){row.x + row.width - 4, row.y + 28}, width + 1,
                   style_aligned(style_colored(STYLE_NOTE, COLOR_TARGET), ALIGN_RIGHT), text);
}

static void present_stations(CardChoices *choices, const Starmap *map, const ReplicaEntity *player,
                             Ui *ui, bool is_surveyed) {
    for (size_t i = 0; i < map->stars[map->chosen].stations; i++) {
        Box row = ui_next_row(ui, STATION_HEIGHT);
        Touch touch = ui_touch(ui, row, true);
        if (ui_is_chosen(ui, touch)) {
            choices->station = i;
        }
        if (touch.focused) {
            ui_draw_highlight(ui, row);
        }
        canvas_circle(ui->canvas, row_start(row, 16), 6, 1.2, COLOR_QUIET);
        if (i == choices->station) {
            canvas_circle(ui->canvas, row_start(row, 16), 3.4, 0, COLOR_ACCENT);
        }
        if (is_surveyed) {
            draw_station(map, player, ui, row, replica_row(player, "survey.stations", i));
        }
    }
}

static void present_way(CardChoices *choices, Starmap *map, const ReplicaEntity *player, Ui *ui,
                        bool is_surveyed) {
    static const char *const names[] = {"Fewest gates", "Safest"};
    ui_long_choice(ui, "Way", names, COUNT_OF(names), &choices->way);
    map->plan.count = 0;
    char text[CANVAS_TEXT_SIZE] = "";
    double perils = 0;
    if (is_surveyed) {
        map->plan = starmap_way(map, player, choices->way ? "survey.safest" : "survey.shortest");
        perils = replica_number(
            player, choices->way ? "survey.safest_perils" : "survey.shortest_perils", 0);
        size_t gates = map->plan.count;
        snprintf(text, sizeof text,
                 perils > 0 ? "%zu gate%s, with danger in %.0f system%s" : "%zu gate%s, all quiet",
                 gates, gates == 1 ? "" : "s", perils, perils == 1 ? "" : "s");
    }
    write_line(ui, UI_INSET, style_colored(STYLE_NOTE, perils > 0 ? COLOR_DANGER : COLOR_QUIET),
               map->chosen == map->here ? "You are in this system" : text);
}

static bool is_on_course(const CardChoices *choices, const Starmap *map,
                         const ReplicaEntity *player, double station) {
    return starmap_star(map, player, "course.goal") == map->chosen &&
           replica_number(player, "course.station", -1) == station &&
           replica_number(player, "course.is_safest", 0) == (double)choices->way;
}

static void present_buttons(CardChoices *choices, const Starmap *map, Folio *folio, Ui *ui) {
    Network *network = folio->app->services.network;
    const MapStar *star = &map->stars[map->chosen];
    double station =
        choices->station < star->stations ? star->station_numbers[choices->station] : -1;
    bool is_set = is_on_course(choices, map, folio->player, station);
    bool is_there =
        folio->is_docked && replica_number(folio->player, "status.station", -1) == station;
    const char *const labels[] = {is_set ? "Clear course" : "Set course", "Go"};
    choices->buttons = ui->count;
    int pressed = ui_button_row(ui, labels, COUNT_OF(labels));
    if (pressed >= 0 && is_there) {
        ui->cue = "refusal";
    } else if (pressed >= 0) {
        bool clears = is_set && pressed == 0;
        network->ask(network, "set_course",
                     (Particulars){.amount = clears ? NOWHERE : map->chosen,
                                   .point = {0, station, (double)choices->way}});
        log_info("course: %s", clears ? "none" : star->name);
        if (pressed == 1) {
            network->request(network, "travel", NULL);
            folio->next = (Transition){SCREEN_POP, NULL};
        }
    }
}

void system_card_present(CardChoices *choices, Starmap *map, Folio *folio, Ui *ui, double foot) {
    const ReplicaEntity *player = folio->player;
    bool is_surveyed = starmap_star(map, player, "survey.system") == map->chosen;
    double way_top = foot - UI_BUTTON_ROW_HEIGHT - UI_ROW_HEIGHT - LINE_HEIGHT + 8;
    draw_title(map, ui);
    Box planets = ui_next_row(ui, PLANETS_HEIGHT);
    present_stations(choices, map, player, ui, is_surveyed);
    ui_space(ui, 8);
    if (is_surveyed) {
        draw_planets(player, ui, planets);
        write_safety(map, player, ui);
        write_deposits(player, ui);
        write_mission(map, player, ui);
    }
    ui->column.y = way_top;
    present_way(choices, map, player, ui, is_surveyed);
    ui_space(ui, -8);
    present_buttons(choices, map, folio, ui);
}
