/* The galaxy, a search, and the card of the chosen star. While the map has the focus, the arrows go
 * from star to star. */
#include <stdio.h>
#include <string.h>

#include "client/career/map/system_card.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/log.h"
#include "common/text.h"

enum { MAP_WIDGET, SEARCH_WIDGET };
enum { MOST_GOODS = 32, MOST_FINDS = 8 };

static const double CARD_WIDTH = 340, GUTTER = 20, LEGEND_HEIGHT = 26;
static const double SECONDS_BETWEEN_SURVEYS = 2, ZOOM_STEP = 1.35, STICK_SPEED = 700;

typedef struct {
    Starmap map;
    CardChoices choices;
    size_t layer; /* the first two of MapLayer, and then a good each */
    char sought[MAP_NAME_SIZE], asked[MAP_NAME_SIZE];
    int surveyed;
    double survey_due;
    bool wants_first; /* Enter was pressed, perhaps before the server answered */
    Point grip;       /* where the pointer last held the map */
    double dragged;   /* since it was pressed */
} Memory;

/* `station` may be one of the star's, to dock at; otherwise that is the course's or a mission's. */
static void choose(Memory *memory, const ReplicaEntity *player, int number, double station) {
    const MapStar *star = &memory->map.stars[number];
    for (size_t i = 0; station < 0 && i < replica_rows(player, "missions.rows"); i++) {
        const ReplicaEntity *mission = replica_row(player, "missions.rows", i);
        bool is_here = starmap_star(&memory->map, mission, "system") == number;
        station = is_here ? replica_number(mission, "station", -1) : station;
    }
    if (station < 0 && starmap_star(&memory->map, player, "course.goal") == number) {
        station = replica_number(player, "course.station", -1);
    }
    memory->choices.station = 0;
    for (size_t i = 0; i < star->stations; i++) {
        memory->choices.station = star->station_numbers[i] == station ? i : memory->choices.station;
    }
    memory->map.chosen = number;
    log_info("map: %s", star->name);
}

/* The course's end at first, or whatever another page has pointed out. */
static void choose_what_is_due(Memory *memory, const Folio *folio) {
    Starmap *map = &memory->map;
    int shown = folio->app->career.shown_star - 1;
    folio->app->career.shown_star = 0;
    if (shown >= 0 && shown < map->count) {
        choose(memory, folio->player, shown, -1);
        map->wanted.center = map->stars[shown].place;
    } else if (map->chosen == NOWHERE) {
        int goal = starmap_star(map, folio->player, "course.goal");
        choose(memory, folio->player, goal == NOWHERE ? map->here : goal,
               replica_number(folio->player, goal == NOWHERE ? "status.station" : "course.station",
                              -1));
        memory->choices.way = replica_number(folio->player, "course.is_safest", 0) != 0;
        map_frame(map, map->here, map->chosen);
    }
}

static void take_pointer(Memory *memory, const Folio *folio, Ui *ui, Touch touch) {
    Starmap *map = &memory->map;
    Point pointer = ui_pointer(ui);
    bool is_over = box_contains(map->box, pointer);
    if (ui->input->pointer_moved) {
        map->pointed = is_over ? map_star_near(map, pointer) : NOWHERE;
    }
    if (touch.held && ui->gesture == GESTURE_PRESS) {
        memory->dragged = 0;
    } else if (touch.held) {
        Point by = {pointer.x - memory->grip.x, pointer.y - memory->grip.y};
        memory->dragged += hypot(by.x, by.y);
        map_pan(map, by);
    }
    memory->grip = pointer;
    int clicked = touch.clicked && memory->dragged < 6 ? map_star_near(map, pointer) : NOWHERE;
    if (clicked != NOWHERE) {
        choose(memory, folio->player, clicked, -1);
        memory->sought[0] = '\0';
    } else if (touch.clicked) {
        ui->cue = NULL;
    }
    if (is_over && ui->input->wheel) {
        map_zoom(map, pointer, pow(ZOOM_STEP, ui->input->wheel));
    }
}

static double beyond_rest(double push) {
    return fabs(push) > 0.2 ? push : 0;
}

static void take_sticks(Starmap *map, const Ui *ui, double seconds) {
    for (size_t i = 0; i < MAX_CONTROLLERS; i++) {
        const Controller *pad = &ui->input->controllers[i];
        if (pad->connection && pad->is_pad) {
            double step = STICK_SPEED * seconds;
            double closer = beyond_rest(pad->axes[PAD_RIGHT_TRIGGER] - pad->axes[PAD_LEFT_TRIGGER]);
            map_pan(map, (Point){-step * beyond_rest(pad->axes[PAD_RIGHT_X]),
                                 step * beyond_rest(pad->axes[PAD_RIGHT_Y])});
            map_zoom(map, row_start(map->box, map->box.width / 2), exp(2 * closer * seconds));
        }
    }
}

static void take_keys(Memory *memory, const Folio *folio, Ui *ui) {
    Starmap *map = &memory->map;
    Point way = {(int)ui_take(ui, GESTURE_RIGHT) - (int)ui_take(ui, GESTURE_LEFT),
                 (int)ui_take(ui, GESTURE_DOWN) - (int)ui_take(ui, GESTURE_UP)};
    bool goes_home = ui_take(ui, GESTURE_HOME);
    if (way.x != 0 || way.y != 0 || goes_home) {
        choose(memory, folio->player,
               goes_home ? map->here : map_star_toward(map, map->chosen, way), -1);
        map->pointed = NOWHERE;
        map_reveal(map, map->chosen);
    }
    int closer = (int)ui_take(ui, GESTURE_PAGE_UP) - (int)ui_take(ui, GESTURE_PAGE_DOWN);
    Point pivot = map_project(map, map->stars[map->chosen].place);
    map_zoom(map, map_shows(map, pivot, 0) ? pivot : row_start(map->box, map->box.width / 2),
             pow(ZOOM_STEP, closer));
    if (ui_take(ui, GESTURE_ACCEPT)) {
        ui_focus(ui, memory->sought[0] ? SEARCH_WIDGET : memory->choices.buttons);
    }
}

static void present_map(Memory *memory, const Folio *folio, Ui *ui) {
    Touch touch = ui_touch(ui, memory->map.box, false);
    take_pointer(memory, folio, ui, touch);
    take_sticks(&memory->map, ui, folio->app->seconds);
    if (touch.focused) {
        take_keys(memory, folio, ui);
    }
    map_draw(&memory->map, ui);
    if (touch.focused) {
        canvas_outline(ui->canvas, memory->map.box, 4, color_faded(COLOR_ACCENT, 0.55));
    }
}

/* Returns where it ends. */
static double draw_signs_key(Ui *ui, Point at) {
    static const char *const meanings[] = {[SIGN_HERE] = "You",
                                           [SIGN_MISSION] = "Mission",
                                           [SIGN_PIRATES] = "Pirates",
                                           [SIGN_WAR] = "War",
                                           [SIGN_CAPITAL] = "Capital"};
    for (size_t sign = 0; sign < COUNT_OF(meanings); sign++) {
        map_draw_sign(ui->canvas, (MapSign)sign, (Point){at.x + 8, at.y});
        canvas_text(ui->canvas, (Point){at.x + 20, at.y}, STYLE_NOTE, meanings[sign]);
        at.x += 32 + ui_text_width(ui, STYLE_NOTE, meanings[sign]);
    }
    return at.x;
}

static void draw_legend(const Starmap *map, const App *app, Ui *ui) {
    Point at = {map->box.x, map->box.y + map->box.height + LEGEND_HEIGHT / 2 + 3};
    double right = map->box.x + map->box.width;
    if (map->layer == LAYER_PRICES) {
        char text[CANVAS_TEXT_SIZE];
        snprintf(
            text, sizeof text,
            "Best price to buy / to sell, as last seen. The usual price is %.0f. Dock to learn "
            "more prices.",
            map->usual_price);
        ui_text_within(ui, at, map->box.width, STYLE_NOTE, text);
        return;
    }
    double left = draw_signs_key(ui, at);
    ui_text_within(ui, (Point){right, at.y}, right - left, style_aligned(STYLE_NOTE, ALIGN_RIGHT),
                   app->uses_pad ? "Right stick pans, triggers zoom"
                                 : "Drag to pan. Wheel or Page Up zooms");
}

static void present_layers(Memory *memory, const Folio *folio, Ui *ui) {
    char names[MOST_GOODS][2 * MAP_NAME_SIZE] = {{0}};
    const char *labels[LAYER_PRICES + MOST_GOODS] = {"Governments", "Danger"};
    double usual[MOST_GOODS] = {0};
    size_t count = LAYER_PRICES;
    for (size_t i = 0; i < replica_count(folio->replica); i++) {
        const ReplicaEntity *entity = replica_at(folio->replica, i);
        double number = replica_number(entity, "good.number", -1);
        if (number >= 0 && number < MOST_GOODS) {
            size_t good = (size_t)number;
            snprintf(names[good], sizeof *names, "%s prices", replica_text(entity, "good.name"));
            usual[good] = replica_number(entity, "good.price", 1);
        }
    }
    for (size_t good = 0; good < MOST_GOODS && names[good][0]; good++) {
        labels[count++] = names[good];
    }
    memory->layer = memory->layer < count ? memory->layer : 0;
    ui_long_choice(ui, "Show", labels, count, &memory->layer);
    bool shows_prices = memory->layer >= LAYER_PRICES;
    memory->map.layer = shows_prices ? LAYER_PRICES : (MapLayer)memory->layer;
    memory->map.good = shows_prices ? (int)memory->layer - LAYER_PRICES : 0;
    memory->map.usual_price = fmax(usual[memory->map.good], 1);
}

static void present_finds(Memory *memory, const Folio *folio, Ui *ui, bool wants_first) {
    Starmap *map = &memory->map;
    bool is_answered = text_equal(replica_text(folio->player, "places.sought"), memory->sought);
    size_t count = replica_rows(folio->player, "places.rows");
    ui_space(ui, 6);
    if (is_answered && !count) {
        ui_paragraph(ui, STYLE_NOTE, "No system or station has such a name.");
    }
    for (size_t i = 0; i < count && i < MOST_FINDS; i++) {
        const ReplicaEntity *find = replica_row(folio->player, "places.rows", i);
        int star = starmap_star(map, find, "system");
        double station = replica_number(find, "station", -1);
        Box row = ui_next_row(ui, UI_LIST_ROW_HEIGHT);
        Touch touch = ui_touch(ui, row, true);
        ui_draw_row(ui, row, replica_text(find, "name"),
                    station >= 0 && star != NOWHERE ? map->stars[star].name : "System",
                    touch.focused);
        if (star != NOWHERE &&
            (ui_is_chosen(ui, touch) || (i == 0 && wants_first && is_answered))) {
            choose(memory, folio->player, star, station);
            map_frame(map, map->here, star);
            memory->sought[0] = '\0';
            ui_focus(ui, MAP_WIDGET);
            return;
        }
    }
}

static void present_panel(Memory *memory, Folio *folio, Ui *ui) {
    Box box = folio->box;
    ui->column = (Box){box.x + box.width - CARD_WIDTH, box.y - UI_FIELD_NAME_HEIGHT, CARD_WIDTH, 0};
    if (ui->input->typed[0]) {
        ui_focus(ui, SEARCH_WIDGET);
    }
    bool is_entered =
        ui_text_field(ui, "", "Find a system or station", memory->sought, sizeof memory->sought);
    memory->wants_first = memory->sought[0] && (memory->wants_first || is_entered) &&
                          (is_entered || !ui->input->typed[0]);
    if (memory->sought[0]) {
        present_finds(memory, folio, ui, memory->wants_first);
    } else {
        present_layers(memory, folio, ui);
        system_card_present(&memory->choices, &memory->map, folio, ui, box.y + box.height);
    }
    if (memory->sought[0] && ui_take(ui, GESTURE_BACK)) {
        memory->sought[0] = '\0';
        ui_focus(ui, MAP_WIDGET);
    }
}

static void ask_server(Memory *memory, const App *app) {
    Network *network = app->services.network;
    if (memory->surveyed != memory->map.chosen || app->now >= memory->survey_due) {
        network->ask(network, "survey", (Particulars){.amount = memory->map.chosen});
        memory->surveyed = memory->map.chosen;
        memory->survey_due = app->now + SECONDS_BETWEEN_SURVEYS;
    }
    if (!text_equal(memory->asked, memory->sought)) {
        network->request(network, "find_place", memory->sought);
        memcpy(memory->asked, memory->sought, sizeof memory->asked);
    }
}

static void present(void *kept, Folio *folio, Ui *ui) {
    Memory *memory = kept;
    if (!starmap_read(&memory->map, folio)) {
        char text[CANVAS_TEXT_SIZE];
        snprintf(text, sizeof text, "The map is on its way: %.0f%%", 100 * memory->map.arrived);
        ui_paragraph(ui, STYLE_BODY, text);
        return;
    }
    Box box = folio->box;
    box.width -= CARD_WIDTH + GUTTER;
    box.height -= LEGEND_HEIGHT;
    map_glide(&memory->map, box, folio->app->seconds);
    choose_what_is_due(memory, folio);
    present_map(memory, folio, ui);
    draw_legend(&memory->map, folio->app, ui);
    present_panel(memory, folio, ui);
    ask_server(memory, folio->app);
}

static void close_page(void *kept) {
    starmap_free(&((Memory *)kept)->map);
}

const Page map_page = {
    .name = "Map", .size = sizeof(Memory), .present = present, .close = close_page};
