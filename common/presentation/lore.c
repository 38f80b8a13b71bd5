#include "common/presentation/lore.h"

#include <string.h>

static bool read_path(const Node *node, char path[FIELD_PATH_SIZE], Error *error) {
    if (!node_text(node, path, FIELD_PATH_SIZE, error)) {
        return false;
    }
    const char *dot = strchr(path, '.');
    return !node || (dot && dot > path && dot[1]) ||
           node_fail(node, error, "'%s' should be STATE.FIELD", path);
}

static bool read_route(const Node *node, RouteKind *kind, Error *error) {
    static const char *const keys[] = {"points", "passed", "loop", "flown_by", NULL};
    return node_expect_map(node, keys, error) && node_require(node, "points", error) &&
           read_path(node_find(node, "points"), kind->points, error) &&
           read_path(node_find(node, "passed"), kind->passed, error) &&
           read_path(node_find(node, "loop"), kind->loop, error) &&
           node_text(node_find(node, "flown_by"), kind->flown_by, sizeof kind->flown_by, error);
}

bool lore_read(Lore *lore, const Node *section, Error *error) {
    static const char *const keys[] = {"titles", "routes", NULL};
    const Node *titles = node_find(section, "titles");
    const Node *routes = node_find(section, "routes");
    bool is_sound = node_expect_map(section, keys, error) &&
                    node_expect_list(titles, MAX_TITLES - lore->title_count, error) &&
                    node_expect_list(routes, MAX_ROUTE_KINDS - lore->route_count, error);
    for (size_t i = 0; is_sound && i < node_count(titles); i++) {
        is_sound = read_path(&titles->items[i], lore->titles[lore->title_count++], error);
    }
    for (size_t i = 0; is_sound && i < node_count(routes); i++) {
        is_sound = read_route(&routes->items[i], &lore->routes[lore->route_count++], error);
    }
    return is_sound;
}

void lore_gather(Lore *lore, const Content *content) {
    size_t count = 0;
    const ContentItem *files = content_items(content, "interface", &count);
    Error checked_before;
    *lore = (Lore){0};
    for (size_t i = 0; i < count; i++) {
        lore_read(lore, node_find(files[i].root, "game_master"), &checked_before);
    }
}
