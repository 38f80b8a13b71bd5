/* Names on the map. The most wanted go on first, and none may cover another. */
#include <stdio.h>

#include "client/career/map/starmap.h"
#include "client/ui/text_fit.h"

enum { MOST_LABELS = 200 };

/* Farther out than this, governments are named in place of lesser stars. */
static const double NAMING_ZOOM = 7.5;

typedef struct {
    const Starmap *map;
    Ui *ui;
    Box taken[MOST_LABELS];
    size_t count;
} Labeller;

static bool overlap(Box a, Box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool take(Labeller *labeller, Box box) {
    bool is_free = labeller->count < MOST_LABELS &&
                   map_shows(labeller->map, (Point){box.x, box.y}, 1) &&
                   map_shows(labeller->map, (Point){box.x + box.width, box.y + box.height}, 1);
    for (size_t i = 0; is_free && i < labeller->count; i++) {
        is_free = !overlap(box, labeller->taken[i]);
    }
    if (is_free) {
        labeller->taken[labeller->count++] = box;
    }
    return is_free;
}

/* `top` is the middle of its upper edge. */
static bool write_label(Labeller *labeller, Point top, TextStyle style, const char *text) {
    double width = ui_text_width(labeller->ui, style, text) + 6;
    double height = style.size + 2;
    if (!take(labeller, (Box){top.x - width / 2, top.y, width, height})) {
        return false;
    }
    canvas_text(labeller->ui->canvas, (Point){top.x, top.y + height / 2},
                style_aligned(style, ALIGN_CENTER), text);
    return true;
}

static bool hides_a_star(const Starmap *map, Box box) {
    for (int i = 0; i < map->count; i++) {
        if (box_contains(box, map_project(map, map->stars[i].place))) {
            return true;
        }
    }
    return false;
}

static void write_prices(Labeller *labeller, Point top, const MapStar *star) {
    char text[64];
    if (star->buy > 0 && star->sell > 0) {
        snprintf(text, sizeof text, "%.0f / %.0f", star->buy, star->sell);
    } else {
        snprintf(text, sizeof text, star->buy > 0 ? "%.0f / –" : "– / %.0f",
                 star->buy + star->sell);
    }
    Color color = map_price_color(labeller->map, fmax(star->buy, star->sell));
    write_label(labeller, top, style_colored(STYLE_CAPTION, color_mixed(color, COLOR_TEXT, 0.3)),
                text);
}

/* A star that is named twice is refused the second time, for its place is taken. */
static void name_star(Labeller *labeller, int number, bool is_notable) {
    const Starmap *map = labeller->map;
    if (number == NOWHERE) {
        return;
    }
    const MapStar *star = &map->stars[number];
    Point top = map_project(map, star->place);
    if (!map_shows(map, top, 0)) {
        return;
    }
    bool is_ringed = number == map->chosen || number == map->pointed;
    top.y += is_ringed ? 12 : fmax(map_star_radius(map, star) + 3, 7);
    TextStyle style = {is_notable ? 13 : 12, FONT_REGULAR, is_notable ? COLOR_TEXT : COLOR_QUIET,
                       ALIGN_CENTER};
    double width = ui_text_width(labeller->ui, style, star->name) + 8;
    if (!is_notable && hides_a_star(map, (Box){top.x - width / 2, top.y - 2, width, 19})) {
        return;
    }
    bool has_prices = map->layer == LAYER_PRICES && star->buy + star->sell > 0;
    if (write_label(labeller, top, style, star->name) && has_prices) {
        write_prices(labeller, (Point){top.x, top.y + style.size + 2.1}, star);
    }
}

static void name_power(Labeller *labeller, const MapPower *power) {
    static const double shifts[] = {-8, -26, 10, -44, 28};
    TextStyle style = {14, FONT_BOLD, color_mixed(power->color, COLOR_TEXT, 0.45), ALIGN_CENTER};
    Point middle = map_project(labeller->map, power->middle);
    for (size_t i = 0; power->name && power->stars > 0 && i < COUNT_OF(shifts); i++) {
        if (write_label(labeller, (Point){middle.x, middle.y + shifts[i]}, style, power->name)) {
            Box box = labeller->taken[labeller->count - 1];
            canvas_fill(labeller->ui->canvas, box, 4, color_faded(COLOR_SHADE, 0.62));
            return;
        }
    }
}

void map_draw_labels(const Starmap *map, Ui *ui) {
    Labeller labeller = {.map = map, .ui = ui};
    bool is_close = map->view.zoom >= NAMING_ZOOM;
    name_star(&labeller, map->pointed, true);
    name_star(&labeller, map->chosen, true);
    name_star(&labeller, map->here, true);
    name_star(&labeller, map->course.count ? map->course.stars[map->course.count - 1] : NOWHERE,
              true);
    for (int i = 0; i < map->count; i++) {
        const MapStar *star = &map->stars[i];
        bool has_prices = map->layer == LAYER_PRICES && star->buy + star->sell > 0;
        if (star->has_mission || star->is_front || has_prices) {
            name_star(&labeller, i, true);
        }
    }
    for (int i = 0; !is_close && map->layer == LAYER_BORDERS && i < MOST_POWERS; i++) {
        name_power(&labeller, &map->powers[i]);
    }
    for (int i = 0; is_close && i < map->count; i++) {
        name_star(&labeller, i, false);
    }
}
