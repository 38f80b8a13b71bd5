/* Who supplies whom. It follows from the map and from what stations make, which never change. */
#include "server/game/universe/commerce.h"

/* A maker that is this much further off than the nearest is no supplier. */
enum { FURTHEST_DETOUR = 2 };

Suppliers suppliers_near(World *world, int64_t system, int64_t good) {
    const System *systems = system_at(world, 0);
    const Market *markets = market_at(world, 0);
    size_t count = 0;
    const NearSystem *near = route_neighbours(world, system, &count);
    Suppliers found = {0};
    for (size_t i = 0; good != NONE && i < count && found.count < MAX_SUPPLIERS; i++) {
        if (found.count && near[i].gates > found.items[0].gates + FURTHEST_DETOUR) {
            break;
        }
        const System *other = &systems[near[i].system];
        for (size_t k = 0; k < other->stations.count && found.count < MAX_SUPPLIERS; k++) {
            int64_t station = other->stations.items[k];
            if (markets[station].stalls.items[good].made > 0) {
                found.items[found.count++] = (Supplier){station, near[i].gates};
            }
        }
    }
    return found;
}

/* Near makers and rich deposits draw the most custom. */
static double supplier_pull(World *world, Supplier supplier, int64_t good) {
    const System *system = system_at(world, station_at(world, supplier.station)->system);
    double richness = 0.5;
    for (size_t i = 0; i < system->deposits.count; i++) {
        if (system->deposits.items[i].good == good) {
            richness += system->deposits.items[i].richness;
        }
    }
    double distance = (double)supplier.gates + 1.5;
    return richness / (distance * distance);
}

double supplier_share(World *world, const Suppliers *suppliers, size_t which, int64_t good) {
    double total = 0;
    for (size_t i = 0; i < suppliers->count; i++) {
        total += supplier_pull(world, suppliers->items[i], good);
    }
    return supplier_pull(world, suppliers->items[which], good) / total;
}

typedef ARRAY(Lane) LaneList;

static void list_lanes_to(World *world, int64_t buyer, int64_t good, LaneList *list) {
    int64_t system = station_at(world, buyer)->system;
    Suppliers suppliers = suppliers_near(world, system, good);
    for (size_t i = 0; i < suppliers.count && suppliers.items[i].gates <= LONGEST_LANE; i++) {
        Lane lane = {
            .seller = (int32_t)suppliers.items[i].station,
            .buyer = (int32_t)buyer,
            .good = (int16_t)good,
            .gates = (int16_t)suppliers.items[i].gates,
            .share = (float)supplier_share(world, &suppliers, i, good),
        };
        lane.way[0] = (int16_t)station_at(world, lane.seller)->system;
        for (int k = 0; k < lane.gates; k++) {
            lane.way[k + 1] = (int16_t)route_next(world, lane.way[k], system);
        }
        ARRAY_PUSH(*list, lane);
    }
}

static LaneList list_lanes(World *world) {
    LaneList list = {0};
    for (int64_t buyer = 0; buyer < station_count(world); buyer++) {
        const Market *market = market_at(world, buyer);
        for (size_t good = 0; good < market->stalls.count; good++) {
            if (market->stalls.items[good].made < 0) {
                list_lanes_to(world, buyer, (int64_t)good, &list);
            }
        }
    }
    return list;
}

/* A counting sort by the seller's system. `first` has room for two more than there are systems. */
static void sort_lanes(World *world, const LaneList *list, Lane *sorted, int32_t *first) {
    for (size_t i = 0; i < list->count; i++) {
        first[list->items[i].way[0] + 2]++;
    }
    for (int64_t system = 0; system < system_count(world); system++) {
        first[system + 2] += first[system + 1];
    }
    for (size_t i = 0; i < list->count; i++) {
        sorted[first[list->items[i].way[0] + 1]++] = list->items[i];
    }
}

static const Want *list_wants(World *world, const Lane *lanes, size_t count) {
    _Static_assert(MAX_SYSTEMS * MAX_SYSTEM_STATIONS <= UINT16_MAX, "a Want holds any station");
    Want *wants = engine->cache(world, "lane wants", (count + 1) * sizeof *wants);
    for (size_t i = 0; i < count; i++) {
        wants[i] = (Want){(uint16_t)lanes[i].buyer, (uint16_t)lanes[i].good};
    }
    return wants;
}

Lanes lanes_of(World *world) {
    Lanes *lanes = engine->cache(world, "lanes", sizeof *lanes);
    if (!lanes->items) {
        LaneList list = list_lanes(world);
        size_t places = (size_t)system_count(world) + 2;
        Lane *sorted = engine->cache(world, "lane list", (list.count + 1) * sizeof *sorted);
        int32_t *first = engine->cache(world, "lane index", places * sizeof *first);
        sort_lanes(world, &list, sorted, first);
        free(list.items);
        *lanes = (Lanes){sorted, list_wants(world, sorted, list.count), first};
    }
    return *lanes;
}

const Lane *lane_between(World *world, int64_t seller, int64_t buyer, int64_t good) {
    Lanes lanes = lanes_of(world);
    int64_t system = station_at(world, seller)->system;
    for (int32_t i = lanes.first[system]; i < lanes.first[system + 1]; i++) {
        Want want = lanes.wants[i];
        if (want.buyer == buyer && want.good == good && lanes.items[i].seller == seller) {
            return &lanes.items[i];
        }
    }
    return NULL;
}
