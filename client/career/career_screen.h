/* The career's screen, as the flight sees it. */
#pragma once

#include "client/app/app.h"
#include "client/ui/feed.h"

/* Whether the server has given this player a career. */
bool career_is_played(const App *app);
/* It opens at the page that was last shown, or on docking at the first. It sets `*wants_shipyard`,
 * which must outlast it, and closes, if the player asks for that. */
Screen *career_screen(App *app, const Feed *feed, bool has_just_docked, bool *wants_shipyard);
