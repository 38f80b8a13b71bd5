/* The scene behind the menus: one ship, turning slowly among some rocks. */
#pragma once

#include "client/scene/stage.h"

/* `ship` may be NULL. `aspect` is the picture's width over its height. */
const Scene *showroom_compose(Stage *stage, const Content *content, const Design *ship, double time,
                              double aspect);
