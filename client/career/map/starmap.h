/* The galaxy as the client knows it, and the part of it that is in view. Places are in light years.
 * The Map and the News page each keep one, which starts as zeros. */
#pragma once

#include "client/career/map/cell.h"
#include "client/career/page.h"

enum { NOWHERE = -1, MAP_NAME_SIZE = 64 };
enum { MOST_STATIONS = 4, MOST_GATES = 6, MOST_POWERS = 16, MOST_LEGS = 128 };

typedef struct {
    char name[MAP_NAME_SIZE];
    char kind[MAP_NAME_SIZE];
    Point place;
    Color color;
    int gates[MOST_GATES];
    size_t gate_count;
    double station_numbers[MOST_STATIONS];
    size_t stations;
    Cell territory;
    /* These change: */
    int holder, besieger; /* powers, or NOWHERE */
    int pirates;
    bool is_front, has_mission;
    double buy, sell; /* the best that are known for the map's good, or 0 */
} MapStar;

/* A government. */
typedef struct {
    const char *name, *character; /* which last for the frame */
    Color color;
    int capital;
    int stars;
    Point middle;
    bool is_at_war[MOST_POWERS];
} MapPower;

typedef struct {
    int stars[MOST_LEGS];
    size_t count;
} MapWay;

typedef struct {
    Point center;
    double zoom; /* canvas units a light year */
} MapView;

typedef enum { LAYER_BORDERS, LAYER_DANGER, LAYER_PRICES } MapLayer;

typedef struct {
    MapStar *stars;
    int count;
    double arrived; /* the share of the systems that the server has sent */
    double radius;  /* of a square about the origin that holds it all */
    MapPower powers[MOST_POWERS];
    int here;
    MapWay course;

    Box box;
    MapView view, wanted; /* the first glides toward the second */
    double now;

    /* The page's choices: */
    MapLayer layer;
    int good;
    double usual_price;
    int chosen, pointed; /* stars, or NOWHERE */
    MapWay plan;         /* to the chosen one */
} Starmap;

/* starmap.c */

/* Each frame. It asks for the galaxy, and is false until that is whole and the player is in it. */
bool starmap_read(Starmap *map, const Folio *folio);
void starmap_free(Starmap *map);
/* The star that a field names, or NOWHERE. */
int starmap_star(const Starmap *map, const ReplicaEntity *entity, const char *field);
MapWay starmap_way(const Starmap *map, const ReplicaEntity *entity, const char *field);
/* Of the map's good, in a row of the report `prices`; `side` is "buy" or "sell". 0 if unknown. */
double starmap_price(const Starmap *map, const ReplicaEntity *row, const char *side);
/* A nameless grey one for NOWHERE. */
const MapPower *starmap_power(const Starmap *map, int number);

/* map_view.c */

Point map_project(const Starmap *map, Point place);
/* Whether a disc lies wholly in view. */
bool map_shows(const Starmap *map, Point at, double radius);
/* Fits the map to a box, and moves the view on by a frame. */
void map_glide(Starmap *map, Box box, double seconds);
void map_pan(Starmap *map, Point by);
/* What is under `pivot` stays there. */
void map_zoom(Starmap *map, Point pivot, double factor);
/* Moves only if the star is out of view, or near its edge. */
void map_reveal(Starmap *map, int star);
/* Moves, and draws back if need be, until both are in view. */
void map_frame(Starmap *map, int first, int second);
int map_star_near(const Starmap *map, Point at);
/* The next that way, or the same one if there is none. */
int map_star_toward(const Starmap *map, int from, Point direction);

/* map_drawing.c */

void map_draw(const Starmap *map, Ui *ui);
/* Canvas units. */
double map_star_radius(const Starmap *map, const MapStar *star);
Color map_price_color(const Starmap *map, double price);

typedef enum { SIGN_HERE, SIGN_MISSION, SIGN_PIRATES, SIGN_WAR, SIGN_CAPITAL } MapSign;

void map_draw_sign(Canvas *canvas, MapSign sign, Point at);

/* map_labels.c */

void map_draw_labels(const Starmap *map, Ui *ui);
