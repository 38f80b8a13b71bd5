/* A frame is these components, in order, each run for every screen whose plan has it. */
#pragma once

#include "client/app/screen.h"

void components_process(App *app);
