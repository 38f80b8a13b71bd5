/* A new display, which goes back to the old unless the player can see to keep it. */
#pragma once

#include "client/app/app.h"

typedef enum { TRIAL_NONE, TRIAL_PASSED, TRIAL_FAILED } TrialOutcome;

/* Puts `wanted` in force at once, and sets `*outcome` when it closes. It saves nothing. */
Screen *display_trial_screen(App *app, const DisplaySettings *wanted, TrialOutcome *outcome);
