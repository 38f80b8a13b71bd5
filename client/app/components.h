/* A frame is these components, in order, each run for every screen whose plan has it. */
#pragma once

#include "client/app/screen.h"

void components_process(App *app);
/* Empties the canvas, and fits it to the display and the settings. */
Ui components_begin_interface(App *app, const InputFrame *input, UiMemory *memory);
