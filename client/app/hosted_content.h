/* What the player's own server has read from disk is the player's own: unlike what is fetched, it
 * brings its shaders, and it stays when the game is left. */
#pragma once

#include "client/app/screen.h"

/* At the end of each frame, after visiting_follow. */
void hosted_content_follow(App *app);
