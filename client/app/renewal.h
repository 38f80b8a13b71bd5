/* How the app takes up another set of content while it runs. */
#pragma once

#include "client/app/app.h"

/* Between two frames: takes up the mods anew if a screen has changed them. */
void renewal_follow_mods(App *app);
/* Lets go of each earlier set whose screens have all closed. */
void renewal_release_unused(App *app);
