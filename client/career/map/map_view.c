/* Which part of the galaxy shows, and which star is meant. */
#include "client/career/map/starmap.h"

static const double GREATEST_ZOOM = 36, GLIDE_SECONDS = 0.09, POINTER_REACH = 20;

static Point middle_of(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static Point project(Box box, MapView view, Point place) {
    Point middle = middle_of(box);
    return (Point){middle.x + (place.x - view.center.x) * view.zoom,
                   middle.y + (place.y - view.center.y) * view.zoom};
}

Point map_project(const Starmap *map, Point place) {
    return project(map->box, map->view, place);
}

bool map_shows(const Starmap *map, Point at, double radius) {
    Box box = map->box;
    Box inner = {box.x + radius, box.y + radius, box.width - 2 * radius, box.height - 2 * radius};
    return box_contains(inner, at);
}

static double least_zoom(const Starmap *map) {
    return fmin(fmin(map->box.width, map->box.height) / (2 * map->radius), GREATEST_ZOOM / 4);
}

/* The farther out the view, the nearer the middle it keeps, until the whole galaxy just fits. */
static void keep_in_bounds(const Starmap *map, MapView *view) {
    view->zoom = clamp(view->zoom, least_zoom(map), GREATEST_ZOOM);
    double reach = map->radius * fmin(1, 1.6 * (1 - least_zoom(map) / view->zoom));
    view->center.x = clamp(view->center.x, -reach, reach);
    view->center.y = clamp(view->center.y, -reach, reach);
}

void map_glide(Starmap *map, Box box, double seconds) {
    double share = 1 - exp(-seconds / GLIDE_SECONDS);
    map->box = box;
    keep_in_bounds(map, &map->wanted);
    map->view.center = point_between(map->view.center, map->wanted.center, share);
    /* Easing the breadth in view, not the zoom, keeps a pivot still. */
    map->view.zoom = 1 / ((1 - share) / map->view.zoom + share / map->wanted.zoom);
}

void map_pan(Starmap *map, Point by) {
    map->wanted.center.x -= by.x / map->wanted.zoom;
    map->wanted.center.y -= by.y / map->wanted.zoom;
    keep_in_bounds(map, &map->wanted);
}

void map_zoom(Starmap *map, Point pivot, double factor) {
    MapView *view = &map->wanted;
    Point middle = middle_of(map->box);
    double zoom = clamp(view->zoom * factor, least_zoom(map), GREATEST_ZOOM);
    view->center.x += (pivot.x - middle.x) * (1 / view->zoom - 1 / zoom);
    view->center.y += (pivot.y - middle.y) * (1 / view->zoom - 1 / zoom);
    view->zoom = zoom;
}

void map_reveal(Starmap *map, int star) {
    Point place = map->stars[star].place;
    if (!map_shows(map, project(map->box, map->wanted, place), 70)) {
        map->wanted.center = place;
    }
}

void map_frame(Starmap *map, int first, int second) {
    Point a = map->stars[first].place;
    Point b = map->stars[second].place;
    double fit = 0.72 / fmax(fabs(a.x - b.x) / map->box.width, fabs(a.y - b.y) / map->box.height);
    map->wanted = (MapView){point_between(a, b, 0.5), fmin(map->wanted.zoom, fit)};
}

int map_star_near(const Starmap *map, Point at) {
    int nearest = NOWHERE;
    double least = POINTER_REACH;
    for (int i = 0; i < map->count; i++) {
        Point star = map_project(map, map->stars[i].place);
        double distance = hypot(star.x - at.x, star.y - at.y);
        if (distance < least && map_shows(map, star, 0)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int map_star_toward(const Starmap *map, int from, Point direction) {
    Point start = map->stars[from].place;
    int best = from;
    double least = INFINITY;
    for (int i = 0; i < map->count; i++) {
        Point offset = {map->stars[i].place.x - start.x, map->stars[i].place.y - start.y};
        double ahead = offset.x * direction.x + offset.y * direction.y;
        double aside = fabs(offset.x * direction.y - offset.y * direction.x);
        if (ahead > 0.6 * aside && ahead + 1.5 * aside < least) {
            least = ahead + 1.5 * aside;
            best = i;
        }
    }
    return best;
}
