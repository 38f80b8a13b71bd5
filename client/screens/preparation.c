#include "client/screens/preparation.h"

#include "client/screens/arrival.h"
#include <stdio.h>

#include "client/screens/screens.h"

enum { STEPS = 5 }; /* the sky, and all but the last share of the meshes */

/* With nobody there to see progress, the first frame must be the flight's own. */
bool preparation_goes_on(Preparation *preparation, const App *app) {
    preparation->is_showing = preparation->frames < STEPS && !launch_is_unattended(&app->launch);
    return preparation->is_showing;
}

static size_t count_designs(const Replica *replica) {
    size_t count = 0;
    for (size_t i = 0; i < replica_count(replica); i++) {
        count += replica_design(replica_at(replica, i)) != NULL;
    }
    return count;
}

/* The stage makes a mesh for what it is given, and keeps it while each frame gives it again. So
 * each step stands more of the world behind the camera. */
const Scene *preparation_compose(Preparation *preparation, App *app) {
    const Replica *replica = app->link.replica;
    preparation->total = count_designs(replica);
    size_t wanted = preparation->total * (size_t)preparation->frames++ / STEPS;
    Camera camera = {.orientation = QUAT_IDENTITY, .slope = 0.5, .near = 1};
    stage_begin(app->stage, camera, arrival_sky(replica), replica_time(replica));
    preparation->built = 0;
    for (size_t i = 0; preparation->built < wanted; i++) {
        const Design *design = replica_design(replica_at(replica, i));
        if (design) {
            Motion unseen = {.position = {0, 0, 1000 * design->radius},
                             .orientation = QUAT_IDENTITY};
            stage_add_actor(app->stage, &(Actor){.design = design, .motion = unseen});
            preparation->built++;
        }
    }
    return stage_finish(app->stage);
}

void preparation_draw(const Preparation *preparation, Ui *ui) {
    char step[64];
    snprintf(step, sizeof step, "Building ships and places: %zu of %zu", preparation->built,
             preparation->total);
    menu_progress(ui, "Launching", step, 0.7 + 0.3 * (preparation->frames - 1) / STEPS);
}
