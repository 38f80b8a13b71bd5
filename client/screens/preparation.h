/* Makes a flight's sky and meshes over its first few frames, so that the wait can show progress. */
#pragma once

#include "client/app/app.h"

/* All zeros is a fresh one. */
typedef struct {
    int frames;
    bool is_showing;
    size_t built, total; /* of the things in sight */
} Preparation;

/* Once a frame, before the other two, which are for when it is true. */
bool preparation_goes_on(Preparation *preparation, const App *app);
/* The sky alone. Needs a replica. */
const Scene *preparation_compose(Preparation *preparation, App *app);
void preparation_draw(const Preparation *preparation, Ui *ui);
