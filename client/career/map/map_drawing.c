/* The map's picture, from the dust at the back to the signs on top. */
#include "client/career/map/starmap.h"
#include "common/random.h"

enum { MOTES_A_STAR = 9, MOST_MOTES = 4000 };

static const Color VOID = {0.012, 0.018, 0.042, 1};
static const Color DUST = {0.72, 0.8, 1, 1};

static Point shifted(Point at, double x, double y) {
    return (Point){at.x + x, at.y + y};
}

static void draw_line(const Starmap *map, Canvas *canvas, Point from, Point to, double width,
                      Color color) {
    if (line_clip(&from, &to, map->box)) {
        canvas_line(canvas, from, to, width, color);
    }
}

static void draw_circle(const Starmap *map, Canvas *canvas, Point at, double radius, double stroke,
                        Color color) {
    if (map_shows(map, at, radius)) {
        canvas_circle(canvas, at, radius, stroke, color);
    }
}

/* From 0 to 1 and back. */
static double pulse(const Starmap *map, const Canvas *canvas) {
    return canvas->is_steady ? 0.7 : 0.5 + 0.5 * sin(3.5 * map->now);
}

/* Stars too faint for a gate, which give the arms their body. */
static void draw_dust(const Starmap *map, Canvas *canvas) {
    Random random = random_stream(1, 1);
    for (int i = 0; i < map->count * MOTES_A_STAR && i < MOST_MOTES; i++) {
        double reach = (i % MOTES_A_STAR ? 9 : 70) * random_between(&random, 0.1, 1);
        Vec3 offset = vec3_scale(random_direction(&random), reach);
        double glow = pow(random_between(&random, 0, 1), 3);
        const MapStar *star = &map->stars[random_below(&random, (uint32_t)map->count)];
        draw_circle(map, canvas, map_project(map, shifted(star->place, offset.x, offset.z)),
                    0.6 + 0.45 * glow, 0, color_faded(DUST, 0.13 + 0.3 * glow));
    }
}

Color map_price_color(const Starmap *map, double price) {
    double dearness = clamp(3 * log(price / map->usual_price), -1, 1);
    return color_mixed(COLOR_QUIET, dearness < 0 ? COLOR_GOOD : COLOR_TARGET, fabs(dearness));
}

static Color tint_of(const Starmap *map, const MapStar *star) {
    if (map->layer == LAYER_DANGER) {
        double danger = star->pirates + (star->besieger != NOWHERE ? 4 : 0) + 2 * star->is_front;
        return danger > 0 ? color_faded(COLOR_DANGER, fmin(0.12 + 0.06 * danger, 0.5))
                          : color_faded(COLOR_QUIET, 0.045);
    }
    if (map->layer == LAYER_PRICES) {
        double price = fmax(star->buy, star->sell);
        return price > 0 ? color_faded(map_price_color(map, price), 0.26)
                         : color_faded(COLOR_QUIET, 0.045);
    }
    return color_faded(starmap_power(map, star->holder)->color, 0.15);
}

static Cell territory_in_view(const Starmap *map, const MapStar *star) {
    Cell cell = star->territory;
    for (size_t i = 0; i < cell.count; i++) {
        cell.corners[i] = map_project(map, cell.corners[i]);
    }
    cell_clip(&cell, map->box);
    return cell;
}

/* Each side draws its own line, just inside. */
static void draw_border(const Starmap *map, Canvas *canvas, const MapStar *star, const Cell *cell,
                        size_t edge) {
    int beyond = cell->beyond[edge];
    int other = beyond >= 0 ? map->stars[beyond].holder : NOWHERE;
    if (beyond == OUT_OF_VIEW || other == star->holder) {
        return;
    }
    const MapPower *power = starmap_power(map, star->holder);
    Point from = cell->corners[edge];
    Point to = cell->corners[(edge + 1) % cell->count];
    double length = fmax(hypot(to.x - from.x, to.y - from.y), 1e-9);
    Point in = {0.8 * (from.y - to.y) / length, 0.8 * (to.x - from.x) / length};
    double strength =
        (beyond == OPEN_SPACE ? 0.42 : 0.85) * (map->layer == LAYER_BORDERS ? 1 : 0.4);
    /* It is opaque, or the joints would show as beads. */
    Color color = color_mixed(VOID, power->color, strength);
    if (other != NOWHERE && power->is_at_war[other]) {
        color = color_mixed(VOID, COLOR_DANGER, 0.75 + 0.25 * pulse(map, canvas));
        canvas_line(canvas, from, to, 7, color_faded(COLOR_DANGER, 0.1));
    }
    canvas_line(canvas, shifted(from, in.x, in.y), shifted(to, in.x, in.y), 1.4, color);
}

static void draw_territories(const Starmap *map, Canvas *canvas) {
    for (int i = 0; i < map->count; i++) {
        Cell cell = territory_in_view(map, &map->stars[i]);
        canvas_polygon(canvas, cell.corners, cell.count, tint_of(map, &map->stars[i]));
    }
    for (int i = 0; i < map->count; i++) {
        Cell cell = territory_in_view(map, &map->stars[i]);
        for (size_t edge = 0; edge < cell.count; edge++) {
            draw_border(map, canvas, &map->stars[i], &cell, edge);
        }
    }
}

static Point spot_of(const Starmap *map, int star) {
    return map_project(map, map->stars[star].place);
}

static void draw_gates(const Starmap *map, Canvas *canvas) {
    for (int i = 0; i < map->count; i++) {
        for (size_t k = 0; k < map->stars[i].gate_count; k++) {
            int other = map->stars[i].gates[k];
            bool is_lit = i == map->chosen || other == map->chosen;
            if (other > i) {
                draw_line(map, canvas, spot_of(map, i), spot_of(map, other), 1,
                          color_faded(DUST, is_lit ? 0.6 : 0.26));
            }
        }
    }
}

static void draw_course(const Starmap *map, Canvas *canvas) {
    for (size_t i = 0; i < map->course.count; i++) {
        Point from = spot_of(map, i ? map->course.stars[i - 1] : map->here);
        Point to = spot_of(map, map->course.stars[i]);
        draw_line(map, canvas, from, to, 8, color_faded(COLOR_ACCENT, 0.16));
        draw_line(map, canvas, from, to, 2.6, COLOR_ACCENT);
    }
}

/* Dots that run toward the goal. */
static void draw_plan(const Starmap *map, Canvas *canvas) {
    double phase = canvas->is_steady ? 0.5 : fmod(1.5 * map->now, 1);
    for (size_t i = 0; i < map->plan.count; i++) {
        Point from = spot_of(map, i ? map->plan.stars[i - 1] : map->here);
        Point to = spot_of(map, map->plan.stars[i]);
        int dots = (int)clamp(hypot(to.x - from.x, to.y - from.y) / 8, 1, 200);
        for (int dot = 0; dot < dots; dot++) {
            draw_circle(map, canvas, point_between(from, to, (dot + phase) / dots), 1.6, 0,
                        COLOR_TEXT);
        }
    }
}

double map_star_radius(const Starmap *map, const MapStar *star) {
    return (1.5 + 0.35 * (double)star->stations) * clamp(sqrt(map->view.zoom / 5), 0.55, 2.2);
}

static void draw_star(const Starmap *map, Canvas *canvas, const MapStar *star) {
    Point at = map_project(map, star->place);
    double radius = map_star_radius(map, star);
    draw_circle(map, canvas, at, 2.7 * radius, 0, color_faded(star->color, 0.06));
    draw_circle(map, canvas, at, 1.7 * radius, 0, color_faded(star->color, 0.14));
    draw_circle(map, canvas, at, radius, 0, star->color);
    draw_circle(map, canvas, at, 0.55 * radius, 0, (Color){1, 1, 1, 0.85});
}

static void draw_emblem(Canvas *canvas, Point at, const Point *outline, size_t count, Color color) {
    Point corners[4];
    for (size_t i = 0; i < count; i++) {
        corners[i] = shifted(at, outline[i].x, outline[i].y);
    }
    canvas_loop(canvas, corners, count, 4, VOID);
    canvas_polygon(canvas, corners, count, color);
    canvas_loop(canvas, corners, count, 1.2, color);
}

static void draw_swords(Canvas *canvas, Point at) {
    canvas_circle(canvas, at, 8.5, 0, VOID);
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(canvas, shifted(at, -5 * side, 5), shifted(at, 5 * side, -5), 1.8,
                    COLOR_DANGER);
        canvas_line(canvas, shifted(at, -5 * side, 0.6), shifted(at, -0.6 * side, 5), 1.5,
                    COLOR_DANGER);
    }
}

/* Each has a shape of its own, for players who cannot tell their colours apart. */
void map_draw_sign(Canvas *canvas, MapSign sign, Point at) {
    static const Point pin[] = {{-5.5, -5}, {5.5, -5}, {0, 5}};
    static const Point diamond[] = {{0, -6}, {5, 0}, {0, 6}, {-5, 0}};
    static const Point warning[] = {{0, -3.5}, {3.5, 3}, {-3.5, 3}};
    if (sign == SIGN_HERE) {
        draw_emblem(canvas, at, pin, COUNT_OF(pin), COLOR_ACCENT);
    } else if (sign == SIGN_MISSION) {
        draw_emblem(canvas, at, diamond, COUNT_OF(diamond), COLOR_TARGET);
    } else if (sign == SIGN_PIRATES) {
        draw_emblem(canvas, at, warning, COUNT_OF(warning), COLOR_DANGER);
    } else if (sign == SIGN_WAR) {
        draw_swords(canvas, at);
    } else {
        canvas_outline(canvas, (Box){at.x - 6.5, at.y - 6.5, 13, 13}, 2, COLOR_TEXT);
    }
}

static void draw_sign_if(const Starmap *map, Canvas *canvas, bool is_so, MapSign sign, Point at) {
    if (is_so && map_shows(map, at, 9)) {
        map_draw_sign(canvas, sign, at);
    }
}

static void draw_signs(const Starmap *map, Canvas *canvas, int number) {
    const MapStar *star = &map->stars[number];
    Point at = spot_of(map, number);
    double edge = map_star_radius(map, star) + 4;
    if (star->besieger != NOWHERE) {
        draw_circle(map, canvas, at, edge + 2 + 2 * pulse(map, canvas), 2, COLOR_DANGER);
    }
    draw_sign_if(map, canvas, starmap_power(map, star->holder)->capital == number, SIGN_CAPITAL,
                 at);
    draw_sign_if(map, canvas, star->pirates > 0, SIGN_PIRATES, shifted(at, edge + 2, -edge + 1));
    draw_sign_if(map, canvas, star->is_front, SIGN_WAR, shifted(at, -edge - 12, 0));
    draw_sign_if(map, canvas, star->has_mission, SIGN_MISSION,
                 shifted(at, number == map->here ? edge + 9 : 0, -edge - 8));
}

static void draw_choices(const Starmap *map, Canvas *canvas) {
    if (map->pointed != NOWHERE) {
        draw_circle(map, canvas, spot_of(map, map->pointed), 11, 1, COLOR_QUIET);
    }
    if (map->chosen != NOWHERE) {
        draw_circle(map, canvas, spot_of(map, map->chosen), 11, 1.8, COLOR_TEXT);
    }
    Point here = spot_of(map, map->here);
    draw_circle(map, canvas, here, 14 + 4 * pulse(map, canvas), 0, color_faded(COLOR_ACCENT, 0.18));
    draw_sign_if(map, canvas, true, SIGN_HERE, shifted(here, 0, -19));
}

void map_draw(const Starmap *map, Ui *ui) {
    Canvas *canvas = ui->canvas;
    canvas_fill(canvas, map->box, 4, VOID);
    draw_dust(map, canvas);
    draw_territories(map, canvas);
    draw_gates(map, canvas);
    draw_course(map, canvas);
    draw_plan(map, canvas);
    for (int i = 0; i < map->count; i++) {
        draw_star(map, canvas, &map->stars[i]);
    }
    for (int i = 0; i < map->count; i++) {
        draw_signs(map, canvas, i);
    }
    draw_choices(map, canvas);
    map_draw_labels(map, ui);
    canvas_outline(canvas, map->box, 4, color_faded(COLOR_QUIET, 0.3));
}
