#include "client/app/dropping.h"

#include <string.h>

#include "client/app/own_ships.h"
#include "client/screens/screens.h"
#include "common/log.h"
#include "common/text.h"

static void open_screen(App *app, Screen *screen) {
    screens_push(&app->screens, screen);
    log_info("screen: %s", screen->kind->name);
}

void dropping_take(App *app) {
    bool has_shipyard = false;
    bool is_visiting = false;
    for (size_t i = 0; i < app->screens.count; i++) {
        has_shipyard |= text_equal(app->screens.items[i]->kind->name, "shipyard");
        is_visiting |= (app->screens.items[i]->running & RUN_NETWORK) != 0;
    }
    /* The flight says so itself. */
    if (!app->input.dropped[0] || (is_visiting && !has_shipyard)) {
        return;
    }
    Blueprint ship;
    Error error;
    size_t size = 0;
    char *text = ship_file_load(app->content, app->input.dropped, &ship, &size, &error);
    if (!text) {
        open_screen(app, message_screen("Cannot open it", error.message));
        return;
    }
    free(text);
    blueprint_free(&ship);
    memcpy(app->dropped, app->input.dropped, sizeof app->dropped);
    if (!has_shipyard) {
        open_screen(app, shipyard_screen(app));
    }
}
