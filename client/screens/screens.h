/* Every screen. Each function makes one for the stack to own. */
#pragma once

#include "client/screens/bulletin.h"
#include "client/screens/flown_ship.h"

#define RECONNECTING_TEXT "Connection lost. Reconnecting…"

Screen *main_menu_screen(App *app);
Screen *scenario_screen(App *app);
Screen *ship_screen(App *app, const ContentItem *scenario);
Screen *shipyard_screen(App *app);
/* Opens on the ship that is docked, over its flight. */
Screen *docked_shipyard_screen(App *app, FlownShip *docked);
Screen *join_screen(App *app);
Screen *host_screen(App *app);
Screen *career_list_screen(void);
Screen *new_career_screen(App *app);
/* These two play it: alone, and with friends. */
Screen *career_launch_screen(App *app, const SavedCareer *career);
Screen *career_host_screen(App *app, const SavedCareer *career);
Screen *connecting_screen(const Trip *trip);
/* Each asks a question, and then tries the trip again. */
Screen *password_screen(const Trip *trip, const char *reason);
Screen *key_warning_screen(const Trip *trip, const char *new_key);
Screen *backup_offer_screen(const Trip *trip, const Link *link);
Screen *message_screen(const char *title, const char *text);
Screen *detailed_message_screen(const char *title, const char *text, const char *detail);
/* After a visit to another's server, it also offers to join that again. */
Screen *trip_message_screen(const char *title, const char *text, const Trip *trip);

enum { MAX_ANSWERS = 2, NO_ANSWER = -1 };

typedef struct {
    const char *title;
    char text[sizeof(Error)];
    const char *answers[MAX_ANSWERS]; /* besides Cancel; the first must lose nothing */
} Question;

/* Sets `answer` to the index of the one chosen, or NO_ANSWER. */
Screen *question_screen(const Question *question, int *answer);

/* Takes over the open visit. */
Screen *flight_screen(App *app, const Trip *trip);
/* A line to type for the binding's action. */
Screen *prompt_screen(const Binding *binding);
/* It sets `wants_shipyard` if the player chooses that. */
Screen *pause_screen(App *app, const Trip *trip, bool *wants_shipyard);
Screen *kick_screen(void);
Screen *console_screen(void);
/* For screens that take input as menus do, where bindings do not react. A key that types a letter
 * or works the menu does not count. */
bool console_key_is_pressed(const App *app);
Screen *your_key_screen(void);
Screen *mods_screen(App *app);
/* One of them, by its place in the list. */
Screen *mod_screen(size_t index);
Screen *options_screen(App *app);
Screen *controls_screen(App *app);
/* The bulletin must outlast it. */
Screen *result_screen(App *app, const Trip *trip, const Bulletin *bulletin);
Screen *scores_screen(void);

/* The plan of a menu that composes a scene of its own. */
FramePlan showcase_plan(const Screen *screen, const App *app);
/* The plan of a menu that stands in front of the main menu's scene. */
FramePlan menu_plan(const Screen *screen, const App *app);
/* The plan of a menu behind which the flight goes on. */
FramePlan overlay_plan(const Screen *screen, const App *app);
/* Whether the top screen is a prompt. */
bool prompt_is_open(const App *app);
/* Adds a button that closes the screen, as Escape does. */
void menu_back_button(Screen *screen, Ui *ui, const char *label);
/* A footnote of how to work the menu, in the words of the device in use; going back does `back`. */
void menu_hints(Ui *ui, const App *app, const char *back);
/* What is printed on the player's pad for a button such as "Pad A". Good until the next call. */
const char *menu_pad_label(const App *app, const char *button);
/* The top of a column that tells how far some long work has got. */
void menu_progress(Ui *ui, const char *title, const char *step, double share);
/* Starts a panel at the page's bottom right, with a heading and a text, and `extra` room under
 * them. */
UiPanel menu_card_begin(Ui *ui, const char *heading, const char *text, double extra);
/* Of the text on such a panel. */
double menu_card_width(const Ui *ui);
/* What is pasted often comes with spaces round it. */
void menu_trim_spaces(char *text);
/* Enough of a server's key for two people to compare. */
void menu_key_figure(Ui *ui, const char *name, const char *key);
