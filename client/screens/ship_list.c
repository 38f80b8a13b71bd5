#include "client/screens/ship_list.h"

static int compare_masses(const void *a, const void *b) {
    const Design *const *first = a;
    const Design *const *second = b;
    return COMPARE((*first)->mass.mass, (*second)->mass.mass);
}

ShipList ship_list_gather(const App *app) {
    size_t count = 0;
    const ContentItem *items = content_items(app->content, "ships", &count);
    ShipList ships = {memory_new(count + 1, sizeof *ships.designs),
                      memory_new(count + 2, sizeof *ships.names), 0};
    if (app->own_ship) {
        ships.designs[ships.count++] = app->own_ship;
    }
    size_t first_stock = ships.count;
    for (size_t i = 0; i < count; i++) {
        const Design *design = content_design(app->content, items[i].id, NULL);
        if (design && design != app->own_ship) {
            ships.designs[ships.count++] = design;
        }
    }
    qsort(ships.designs + first_stock, ships.count - first_stock, sizeof *ships.designs,
          compare_masses);
    for (size_t i = 0; i < ships.count; i++) {
        ships.names[i] = ships.designs[i]->name;
    }
    return ships;
}

void ship_list_free(ShipList *ships) {
    free(ships->designs);
    free(ships->names);
}

const char *ship_list_request(const ShipList *ships, size_t index, const App *app) {
    return ships->designs[index] == app->own_ship ? app->launch.ship : ships->designs[index]->id;
}
