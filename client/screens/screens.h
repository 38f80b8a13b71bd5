/* Every screen. Each function makes one for the stack to own. */
#pragma once

#include "client/app/app.h"

/* Where to fly, and in what. The texts must outlast the screen that is given them. */
typedef struct {
    const char *scenario; /* NULL to join `address` */
    const char *address;
    const char *ship; /* an id or a file; NULL for the scenario's own */
    bool is_launch;   /* the command line asked for it, so failing ends the program */
} Trip;

Screen *main_menu_screen(App *app);
Screen *scenario_screen(App *app);
Screen *ship_screen(App *app, const ContentItem *scenario);
Screen *join_screen(App *app);
Screen *connecting_screen(Trip trip);
Screen *message_screen(const char *title, const char *text);
/* Takes over the open visit. */
Screen *flight_screen(void);
Screen *pause_screen(App *app);
Screen *result_screen(App *app);

/* The plan of a menu that stands in front of the main menu's scene. */
FramePlan menu_plan(const Screen *screen, const App *app);
/* The plan of a menu behind which the flight goes on. */
FramePlan overlay_plan(const Screen *screen, const App *app);
/* Adds a button that closes the screen, as Escape does. */
void menu_back_button(Screen *screen, Ui *ui, const char *label);
