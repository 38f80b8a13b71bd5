#include <string.h>

#include "client/screens/screens.h"

typedef struct {
    Screen screen;
    const ContentItem **scenarios;
    const char **names;
    size_t count;
    size_t current;
} ScenarioChoice;

static const char *text_of(const ContentItem *scenario, const char *key, const char *fallback) {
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

static void present(Screen *screen, App *app, Ui *ui) {
    ScenarioChoice *choice = (ScenarioChoice *)screen;
    ui_side_column(ui, "Scenario");
    if (ui_list(ui, choice->names, choice->count, &choice->current)) {
        Screen *next = ship_screen(app, choice->scenarios[choice->current]);
        screen->chosen = (Transition){SCREEN_PUSH, next};
    }
    ui_space(ui, 12);
    menu_back_button(screen, ui, "Back");
    ui_space(ui, 24);
    if (choice->count > 0) {
        ui_paragraph(ui, STYLE_BODY,
                     text_of(choice->scenarios[choice->current], "description", ""));
    }
    ui_footnote(ui, "Arrows or mouse to choose  ·  Enter to go on  ·  Esc to go back");
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    ScenarioChoice *choice = (ScenarioChoice *)screen;
    free(choice->scenarios);
    free(choice->names);
}

Screen *scenario_screen(App *app) {
    static const ScreenKind kind = {
        .name = "scenario choice", .plan = menu_plan, .present = present, .close = close_screen};
    ScenarioChoice *choice = screen_new(&kind, sizeof *choice);
    const ContentItem *items = content_items(app->content, "scenarios", &choice->count);
    choice->scenarios = memory_new(choice->count + 1, sizeof *choice->scenarios);
    choice->names = memory_new(choice->count + 1, sizeof *choice->names);
    for (size_t i = 0; i < choice->count; i++) {
        choice->scenarios[i] = &items[i];
    }
    qsort(choice->scenarios, choice->count, sizeof *choice->scenarios, compare_scenarios);
    for (size_t i = 0; i < choice->count; i++) {
        choice->names[i] = text_of(choice->scenarios[i], "name", choice->scenarios[i]->id);
    }
    return &choice->screen;
}
