#include "client/app/launch.h"

#include "client/app/careers.h"
#include "client/scene/viewpoint.h"

bool launch_check(const Launch *launch, const Content *content, Error *error) {
    if (!viewpoint_begin(&(Viewpoint){0}, launch->camera, error)) {
        return false;
    }
    if (launch->scenario && !content_item(content, "scenarios", launch->scenario, error)) {
        return false;
    }
    if (launch->career && launch->scenario && !scenario_is_saved(content, launch->scenario)) {
        return error_set(error, "the scenario '%s' is not saved, so it can be no career",
                         launch->scenario);
    }
    if (!launch->ship || launch->address) {
        return true; /* another machine's server may have ships and parts that we lack */
    }
    const Design *ship = design_open_ship(content, launch->ship, error);
    bool found = ship != NULL;
    design_release(ship);
    return found;
}

Settings launch_override(const Launch *launch, Settings settings) {
    if (launch->width > 0) {
        settings.display.width = launch->width;
        settings.display.height = launch->height;
        settings.display.full_screen = false;
    }
    return settings;
}

bool launch_is_unattended(const Launch *launch) {
    return launch->quit_after >= 0 || launch->quit_at > 0;
}
