#include "client/app/mods.h"
#include "client/screens/scenario_list.h"
#include "client/screens/screens.h"

typedef struct {
    Screen screen;
    ScenarioList scenarios;
    size_t current;
} ScenarioChoice;

static void present(Screen *screen, App *app, Ui *ui) {
    ScenarioChoice *choice = (ScenarioChoice *)screen;
    const ScenarioList *scenarios = &choice->scenarios;
    ui_side_column(ui, "Scenario");
    if (ui_list(ui, scenarios->names, scenarios->count, &choice->current)) {
        /* A career has its own ships. */
        const ContentItem *scenario = scenarios->items[choice->current];
        Screen *next = scenario_is_saved(app->content, scenario->id)
                           ? connecting_screen(&(Trip){.scenario = scenario->id})
                           : ship_screen(app, scenario);
        screen->chosen = (Transition){SCREEN_PUSH, next};
    }
    ui_space(ui, 12);
    menu_back_button(screen, ui, "Back");
    if (scenarios->count > 0) {
        const char *text = scenario_text(scenarios->items[choice->current], "description", "");
        ui_panel_end(ui, menu_card_begin(ui, scenarios->names[choice->current], text, 0));
    }
    menu_hints(ui, app, "go back");
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    scenario_list_free(&((ScenarioChoice *)screen)->scenarios);
}

Screen *scenario_screen(App *app) {
    static const ScreenKind kind = {
        .name = "scenario choice", .plan = menu_plan, .present = present, .close = close_screen};
    ScenarioChoice *choice = screen_new(&kind, sizeof *choice);
    choice->scenarios = scenario_list_gather(app->content, app->services.mods->def.modules);
    return &choice->screen;
}
