#include "client/screens/scenario_list.h"

#include <string.h>

#include "client/screens/trip.h"
#include "common/text.h"

const char *scenario_text(const ContentItem *scenario, const char *key, const char *fallback) {
    const Node *node = node_find(scenario->root, key);
    return node ? node->text : fallback;
}

/* The server is the judge of a scenario's file; one with no sound order just comes last. */
static double order_of(const ContentItem *scenario) {
    double order = INFINITY;
    Error ignored;
    node_number(node_find(scenario->root, "order"), -1e9, 1e9, &order, &ignored);
    return order;
}

static int compare_scenarios(const void *a, const void *b) {
    const ContentItem *const *first = a;
    const ContentItem *const *second = b;
    int order = COMPARE(order_of(*first), order_of(*second));
    return order ? order : strcmp((*first)->id, (*second)->id);
}

ScenarioList scenario_list_gather(const Content *content, const ModuleChoice *modules) {
    ScenarioList list = {0};
    size_t count = 0;
    const ContentItem *items = content_items(content, "scenarios", &count);
    list.items = memory_new(count + 1, sizeof *list.items);
    list.names = memory_new(count + 1, sizeof *list.names);
    for (size_t i = 0; i < count; i++) {
        if (!text_equal(items[i].id, TEST_SCENARIO) &&
            scenario_is_playable(content, modules, items[i].id, &(Error){{0}})) {
            list.items[list.count++] = &items[i];
        }
    }
    if (!list.count && modules->no_base_game) {
        scenario_list_free(&list);
        return scenario_list_gather(content, &(ModuleChoice){0});
    }
    qsort(list.items, list.count, sizeof *list.items, compare_scenarios);
    for (size_t i = 0; i < list.count; i++) {
        list.names[i] = scenario_text(list.items[i], "name", list.items[i]->id);
    }
    return list;
}

const ContentItem *scenario_after(const Content *content, const ModuleChoice *modules,
                                  const char *id) {
    ScenarioList list = scenario_list_gather(content, modules);
    const ContentItem *found = NULL;
    bool is_past = false;
    for (size_t i = 0; i < list.count && !found; i++) {
        found = is_past && !scenario_is_saved(content, list.items[i]->id) ? list.items[i] : NULL;
        is_past |= text_equal(list.items[i]->id, id);
    }
    scenario_list_free(&list);
    return found;
}

void scenario_list_free(ScenarioList *list) {
    free(list->items);
    free(list->names);
}
