/* The services as a real computer gives them. */
#pragma once

#include "client/app/services.h"
#include "common/content/content.h"
#include "common/module_choice.h"

/* An SDL window with OpenGL or OpenGL ES, drawing with the content's shaders. NULL on failure. */
Display *window_open(Extent extent, bool is_es, Content *content, Error *error);
void window_close(Display *display);

/* That window's keyboard and mouse, and every gamepad and joystick. */
Input *devices_open(void);
void devices_close(Input *input);

/* Files in the player's configuration folder. */
Storage *user_files(void);
/* The folder `photos` in the player's data folder. */
Album *user_album(void);
Saves *user_saves(void);

/* Of the player's identity, which it makes if there is none. */
bool identity_public_key(char key[KEY_DIGITS_SIZE], Error *error);

/* ENet sessions, and the embedded server. Retains `content`, and borrows `mods`. Each scenario that
 * it hosts gets the next seed, starting with this one. */
Network *network_open(Content *content, const Words *mods, const ModuleChoice *modules,
                      uint64_t seed);
void network_close(Network *network);
/* Whether the embedded server would take it. No visit may be open. */
bool network_can_host(Content *content, const ModuleChoice *modules, Error *error);

/* A2S queries by broadcast. It opens no socket until it is asked to search. */
Scout *scout_open(void);
void scout_close(Scout *scout);
