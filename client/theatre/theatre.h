/* The screens of replays. */
#pragma once

#include "client/screens/trip.h"

Screen *replay_list_screen(void);
/* Opens the file, and then plays it. */
Screen *replay_launch_screen(App *app, const char *path, bool is_launch);
/* Takes over the open visit. */
Screen *replay_screen(App *app, const Trip *trip);
/* While a match is being recorded, adds a button that leaves it to watch it. */
void replay_offer_button(Screen *screen, App *app, Ui *ui, const char *label);
