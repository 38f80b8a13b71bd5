#include "client/screens/ship_list.h"

#include "common/text.h"

static ListedShip of_design(const Design *design, const char *request) {
    return (ListedShip){.request = memory_copy_text(request),
                        .blueprint = blueprint_of_design(design),
                        .design = design_retain(design)};
}

static ListedShip of_file(const Content *content, const char *path) {
    ListedShip ship = {.request = memory_copy_text(path)};
    size_t size = 0;
    char *text = ship_file_load(content, path, &ship.blueprint, &size, &ship.trouble);
    ship.is_damaged = !text;
    free(text);
    return ship;
}

static void add_own_ships(ShipList *ships, FolderEntries files, const App *app) {
    for (size_t i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        own_ship_path(app->services.data_folder, files.items[i].name, path);
        if (!app->own_ship || !text_equal(path, app->launch.ship)) {
            ships->items[ships->count++] = of_file(app->content, path);
        }
    }
}

static int compare_masses(const void *a, const void *b) {
    const ListedShip *first = a;
    const ListedShip *second = b;
    return COMPARE(first->design->mass.mass, second->design->mass.mass);
}

static void add_stock_ships(ShipList *ships, const ContentItem *items, size_t count,
                            const App *app) {
    size_t first = ships->count;
    for (size_t i = 0; i < count; i++) {
        const Design *design = content_design(app->content, items[i].id, NULL);
        if (design && design != app->own_ship) {
            ships->items[ships->count++] = of_design(design, design->id);
        }
    }
    qsort(ships->items + first, ships->count - first, sizeof *ships->items, compare_masses);
}

/* The player's ships show their files, which tell two of one name apart. */
static void label(ShipList *ships, size_t index, const char *data) {
    ListedShip *ship = &ships->items[index];
    ship->file = own_ship_file(data, ship->request);
    if (ship->file || !design_names_file(ship->request)) {
        ship->log = ship_log_load(data, ship->file ? ship->file : ship->request);
    }
    ships->names[index] = ship->is_damaged ? "Cannot be read" : ship_title(&ship->blueprint);
    ships->details[index] = ship->file;
}

ShipList ship_list_gather(const App *app) {
    size_t stock_count = 0;
    const ContentItem *stock = content_items(app->content, "ships", &stock_count);
    FolderEntries files = own_ships_list(app->services.data_folder);
    size_t room = stock_count + files.count + 2;
    ShipList ships = {.items = memory_new(room, sizeof *ships.items),
                      .names = memory_new(room, sizeof *ships.names),
                      .details = memory_new(room, sizeof *ships.details)};
    if (app->own_ship) {
        ships.items[ships.count++] = of_design(app->own_ship, app->launch.ship);
    }
    add_own_ships(&ships, files, app);
    add_stock_ships(&ships, stock, stock_count, app);
    for (size_t i = 0; i < ships.count; i++) {
        label(&ships, i, app->services.data_folder);
    }
    free(files.items);
    return ships;
}

void ship_list_free(ShipList *ships) {
    for (size_t i = 0; i < ships->count; i++) {
        free(ships->items[i].request);
        blueprint_free(&ships->items[i].blueprint);
        design_release(ships->items[i].design);
    }
    free(ships->items);
    free(ships->names);
    free(ships->details);
    *ships = (ShipList){0};
}

const ListedShip *ship_list_show(ShipList *ships, size_t index, App *app) {
    ListedShip *ship = &ships->items[index];
    if (!ship->design && !ship->trouble.message[0]) {
        Error cause;
        ship->design = blueprint_build(app->content, &ship->blueprint, &cause);
        if (!ship->design) {
            error_set(&ship->trouble, "It cannot fly yet: %s.", cause.message);
        }
    }
    app_show_ship(app, ship->design);
    return ship;
}

const Design *lightest_stock_ship(const Content *content) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "ships", &count);
    const Design *lightest = NULL;
    for (size_t i = 0; i < count; i++) {
        const Design *design = content_design(content, items[i].id, NULL);
        lightest = !lightest || design->mass.mass < lightest->mass.mass ? design : lightest;
    }
    return lightest;
}
