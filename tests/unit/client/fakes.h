/* The rig's services. Each reads and writes its own fields of `rig`. */
#pragma once

#include "rig.h"

extern Display fake_display;
extern Album fake_album;
extern Input fake_input;
extern Storage fake_storage;
extern Saves fake_saves;
extern Network fake_network;
extern Scout fake_scout;
