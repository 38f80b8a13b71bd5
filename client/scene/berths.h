/* A hangar turns no ship away, so in a crowded one some lie in each other. Those are not drawn. */
#pragma once

#include "client/net/replica.h"
#include "common/memory.h"

/* The ships that are drawn in the viewer's hangar so far. Release with free(items). */
typedef struct {
    const ReplicaEntity **items;
    size_t count, capacity;
    const ReplicaEntity *host; /* NULL unless the viewer is docked */
} Berths;

/* With the viewer's own ship, if that is docked. */
Berths berths_begin(const Replica *replica);
/* False if the entity, which must have a design, is berthed where another is drawn already. */
bool berths_admit(Berths *berths, const ReplicaEntity *entity);
