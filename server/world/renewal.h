/* What an INPUT_CONTENT brings: another set of content for a running world, and the world's designs
 * built again from it. docs/reloading.md says what becomes of each. */
#pragma once

#include "server/world/world.h"

/* It retains the content. One thread at a time may use it. */
Renewal *renewal_create(Content *content);
/* Accepts NULL. */
void renewal_destroy(Renewal *renewal);
Content *renewal_content(const Renewal *renewal);

/* The world builds what it needs when it takes the input. To spare the tick that work, list its
 * designs, and then have any thread build them. What happens is the same either way. */
typedef struct DesignList DesignList;

DesignList *renewal_list_designs(World *world);
/* Frees the list. `renewal` may be NULL. */
void renewal_prepare(Renewal *renewal, DesignList *list);

/* Between ticks. If something in the world would break, nothing changes and no watcher hears of it.
 */
bool world_renew(World *world, Renewal *renewal, Error *error);

/* For a world with nothing in it. */
void world_use_content(World *world, Content *content);
