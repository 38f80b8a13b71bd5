/* Reads the galaxy from the replica. */
#include "client/career/map/starmap.h"

#include "common/text.h"

enum { MOST_STARS = 10000 };

static const double TERRITORY_RADIUS = 5.6, FIRST_ZOOM = 10.5;

static int number_below(const ReplicaEntity *entity, const char *field, int count) {
    double number = replica_number(entity, field, NOWHERE);
    return number >= 0 && number < count ? (int)number : NOWHERE;
}

int starmap_star(const Starmap *map, const ReplicaEntity *entity, const char *field) {
    return number_below(entity, field, map->count);
}

MapWay starmap_way(const Starmap *map, const ReplicaEntity *entity, const char *field) {
    double numbers[MOST_LEGS];
    size_t count = replica_numbers(entity, field, numbers, MOST_LEGS);
    MapWay way = {0};
    for (size_t i = 0; i < count && numbers[i] >= 0 && numbers[i] < map->count; i++) {
        way.stars[way.count++] = (int)numbers[i];
    }
    return way;
}

const MapPower *starmap_power(const Starmap *map, int number) {
    static const MapPower nobody = {"", "", {0.5, 0.55, 0.6, 1}, .capital = NOWHERE};
    return number != NOWHERE && map->powers[number].name ? &map->powers[number] : &nobody;
}

static Color color_in(const ReplicaEntity *entity, const char *field) {
    Vec3 color = replica_vector(entity, field, vec3_of(1, 1, 1));
    return (Color){color.x, color.y, color.z, 1};
}

static void read_star(const Starmap *map, const ReplicaEntity *entity, MapStar *star) {
    Vec3 place = replica_vector(entity, "system.place", VEC3_ZERO);
    MapWay gates = starmap_way(map, entity, "system.gates");
    text_copy_printable(star->name, sizeof star->name, replica_text(entity, "system.name"));
    text_copy_printable(star->kind, sizeof star->kind, replica_text(entity, "system.star"));
    star->place = (Point){place.x, place.z};
    star->color = color_in(entity, "system.color");
    star->stations =
        replica_numbers(entity, "system.stations", star->station_numbers, MOST_STATIONS);
    for (size_t i = 0; i < gates.count && star->gate_count < MOST_GATES; i++) {
        star->gates[star->gate_count++] = gates.stars[i];
    }
}

/* Each star has the space that is nearer to it than to any other, out to a limit. */
static void divide_space(Starmap *map) {
    for (int i = 0; i < map->count; i++) {
        MapStar *star = &map->stars[i];
        star->territory = cell_round(star->place, TERRITORY_RADIUS);
        for (int k = 0; k < map->count; k++) {
            Point other = map->stars[k].place;
            if (k != i && fabs(other.x - star->place.x) < 2 * TERRITORY_RADIUS &&
                fabs(other.y - star->place.y) < 2 * TERRITORY_RADIUS) {
                cell_share(&star->territory, star->place, other, k);
            }
        }
        double reach = fmax(fabs(star->place.x), fabs(star->place.y)) + 1.5 * TERRITORY_RADIUS;
        map->radius = fmax(map->radius, reach);
    }
}

static void chart(Starmap *map, const Replica *replica, int count) {
    free(map->stars);
    map->stars = memory_new((size_t)count, sizeof *map->stars);
    map->count = count;
    map->chosen = NOWHERE;
    map->pointed = NOWHERE;
    map->plan.count = 0;
    for (size_t i = 0; i < replica_count(replica); i++) {
        int number = starmap_star(map, replica_at(replica, i), "system.number");
        if (number != NOWHERE) {
            read_star(map, replica_at(replica, i), &map->stars[number]);
        }
    }
    divide_space(map);
}

static void read_power(Starmap *map, const ReplicaEntity *entity, MapPower *power) {
    power->name = replica_text(entity, "government.name");
    power->character = replica_text(entity, "government.character");
    power->color = color_in(entity, "government.color");
    power->capital = starmap_star(map, entity, "government.capital");
    for (size_t i = 0; i < MOST_POWERS; i++) {
        const ReplicaEntity *relation = replica_row(entity, "government.relations", i);
        power->is_at_war[i] = text_equal(replica_text(relation, "terms"), "war");
    }
}

static void note_holder(Starmap *map, MapStar *star, int holder) {
    star->holder = holder;
    if (holder != NOWHERE) {
        MapPower *power = &map->powers[holder];
        power->middle = point_between(power->middle, star->place, 1.0 / ++power->stars);
    }
}

static void read_politics(Starmap *map, const Replica *replica) {
    for (size_t i = 0; i < MOST_POWERS; i++) {
        map->powers[i] = (MapPower){.capital = NOWHERE};
    }
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        int star = starmap_star(map, entity, "system.number");
        int power = number_below(entity, "government.number", MOST_POWERS);
        if (star != NOWHERE) {
            note_holder(map, &map->stars[star],
                        number_below(entity, "system.government", MOST_POWERS));
        } else if (power != NOWHERE) {
            read_power(map, entity, &map->powers[power]);
        }
    }
}

static void mark_pirates(const Starmap *map, const ReplicaEntity *row, MapStar *star) {
    (void)map;
    star->pirates = (int)clamp(replica_number(row, "pirates", 0), 0, 999);
    star->besieger = number_below(row, "besieger", MOST_POWERS);
}

static void mark_front(const Starmap *map, const ReplicaEntity *row, MapStar *star) {
    (void)map;
    (void)row;
    star->is_front = true;
}

static void mark_mission(const Starmap *map, const ReplicaEntity *row, MapStar *star) {
    (void)map;
    (void)row;
    star->has_mission = true;
}

double starmap_price(const Starmap *map, const ReplicaEntity *row, const char *side) {
    double prices[64];
    size_t count = replica_numbers(row, side, prices, COUNT_OF(prices));
    return (size_t)map->good < count ? prices[map->good] : 0;
}

static void mark_prices(const Starmap *map, const ReplicaEntity *row, MapStar *star) {
    double buy = starmap_price(map, row, "buy");
    star->buy = buy > 0 && (star->buy == 0 || buy < star->buy) ? buy : star->buy;
    star->sell = fmax(star->sell, starmap_price(map, row, "sell"));
}

static void read_reports(Starmap *map, const ReplicaEntity *player) {
    static const struct {
        const char *rows, *star;
        void (*mark)(const Starmap *map, const ReplicaEntity *row, MapStar *star);
    } reports[] = {
        {"hazards.systems", "system", mark_pirates},
        {"hazards.wars", "front", mark_front},
        {"missions.rows", "system", mark_mission},
        {"prices.rows", "system", mark_prices},
    };
    for (size_t r = 0; r < COUNT_OF(reports); r++) {
        for (size_t i = 0; i < replica_rows(player, reports[r].rows); i++) {
            const ReplicaEntity *row = replica_row(player, reports[r].rows, i);
            int star = starmap_star(map, row, reports[r].star);
            if (star != NOWHERE) {
                reports[r].mark(map, row, &map->stars[star]);
            }
        }
    }
}

static void clear_marks(MapStar *star) {
    star->holder = NOWHERE;
    star->besieger = NOWHERE;
    star->pirates = 0;
    star->is_front = false;
    star->has_mission = false;
    star->buy = 0;
    star->sell = 0;
}

bool starmap_read(Starmap *map, const Folio *folio) {
    Network *network = folio->app->services.network;
    network->consult(network);
    int count = 0;
    for (size_t i = 0; i < replica_count(folio->replica) && count < MOST_STARS; i++) {
        count += replica_has(replica_at(folio->replica, i), "system");
    }
    double whole = replica_number(replica_game(folio->replica), "universe.systems", count);
    map->arrived = whole > count ? count / whole : 1;
    if (map->arrived < 1) {
        return false;
    }
    if (count != map->count) {
        chart(map, folio->replica, count);
    }
    map->here = starmap_star(map, folio->player, "status.system");
    if (map->here == NOWHERE) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        clear_marks(&map->stars[i]);
    }
    read_politics(map, folio->replica);
    read_reports(map, folio->player);
    map->course = starmap_way(map, folio->player, "course.systems");
    map->now = folio->app->now;
    if (map->view.zoom == 0) {
        map->view = (MapView){map->stars[map->here].place, FIRST_ZOOM};
        map->wanted = map->view;
    }
    return true;
}

void starmap_free(Starmap *map) {
    free(map->stars);
}
