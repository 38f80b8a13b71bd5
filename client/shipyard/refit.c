/* The wait while a server swaps the docked ship for the one in the yard. */
#include <stdio.h>

#include "client/shipyard/clerk.h"

static const double PATIENCE = 30; /* seconds */

typedef struct {
    Screen screen;
    const Work *work;
    int *answer;
    bool is_sent;
    uint64_t old_ship;
    double waited;
} Refit;

static void present(Screen *screen, App *app, Ui *ui) {
    Refit *refit = (Refit *)screen;
    refit->waited += app->seconds;
    menu_progress(ui, "Launching", "The yard is fitting your ship", 1 - exp(-refit->waited));
}

static Transition give_up(const char *reason) {
    return (Transition){
        SCREEN_REPLACE,
        detailed_message_screen("Not launched", reason, "Your work is still in the shipyard.")};
}

static Transition next(Screen *screen, App *app) {
    Refit *refit = (Refit *)screen;
    const Link *link = &app->link;
    Network *network = app->services.network;
    if (link->status != SESSION_PLAYING || refit->waited > PATIENCE) {
        return give_up("The server is not answering.");
    }
    uint64_t ship = replica_key(replica_avatar(link->replica));
    if (!refit->is_sent) {
        network->ask_pause(network, false);
        refit->old_ship = ship;
        refit->is_sent = !link->paused;
        if (refit->is_sent) {
            char file[CONTENT_NAME_SIZE + 8];
            snprintf(file, sizeof file, "%s.yaml", ship_title(&refit->work->yard->ship));
            network->refit(network, file, refit->work->text);
        }
    } else if (link->refusal) {
        return give_up(link->refusal);
    } else if (ship && ship != refit->old_ship) {
        *refit->answer = 0;
        return (Transition){SCREEN_POP, NULL};
    }
    return (Transition){SCREEN_STAY, NULL};
}

Screen *refit_screen(const Work *work, int *answer) {
    static const ScreenKind kind = {
        .name = "refit", .plan = menu_plan, .present = present, .next = next};
    Refit *refit = screen_new(&kind, sizeof *refit);
    refit->work = work;
    refit->answer = answer;
    return &refit->screen;
}
