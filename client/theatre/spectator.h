/* Watching a world with no ship in it: whom to follow, the cameras, and what is drawn over them. It
 * knows nothing of replays; a screen holds one, and calls it from each of its components. */
#pragma once

#include "client/screens/following.h"
#include "client/screens/hud.h"
#include "client/screens/preparation.h"
#include "client/theatre/free_camera.h"

typedef struct {
    char pilot[TITLE_SIZE]; /* to follow, whichever entity has the name; "" to go by `followed` */
    uint64_t followed;      /* the key of a pilot or a ship */
    uint64_t ship;          /* that the cameras are on */
    bool is_free;
    FreeCamera flyer;
    Following following;
    Steering steering;
    Preparation preparation;
    Hud hud;
    int64_t jumps;
    double time; /* that the last frame showed */
} Spectator;

/* It starts out following the pilot who has the player's name. */
void spectator_begin(Spectator *spectator, const App *app);
void spectator_take_input(Spectator *spectator, const App *app);
void spectator_listen(Spectator *spectator, App *app);
const Scene *spectator_compose(Spectator *spectator, App *app);
/* Keeps the lowest `foot` units free. True if the screen's own interface should be drawn too. */
bool spectator_present(Spectator *spectator, App *app, double foot, Ui *ui);
