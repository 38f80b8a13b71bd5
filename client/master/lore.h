/* Names entities as the packs tell the game master's view to. */
#pragma once

#include "client/net/replica.h"
#include "common/presentation/lore.h"

/* The first of its titles that is not empty, or "". The entity may be NULL. */
const char *lore_title(const Lore *lore, const ReplicaEntity *entity);
