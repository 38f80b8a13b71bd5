/* Turrets' angles and beams' lengths arrive in coarse steps, a snapshot apart. This remembers what
 * was drawn of each entity, and eases that toward what arrived. */
#pragma once

#include "client/net/replica.h"
#include "common/memory.h"

typedef struct {
    uint64_t key;
    double time;                 /* when it was last drawn */
    double angles[2 * MAX_GUNS]; /* yaw, then pitch, by mount */
    size_t angle_count;
    double lengths[MAX_GUNS]; /* shares of each beam's range; 0 while it is off */
    size_t length_count;
} Armament;

/* All zeros is an empty one. */
typedef ARRAY(Armament) Easing;

/* Good until the next call. NULL for an entity that tells of no turret or beam. */
const Armament *easing_follow(Easing *easing, const ReplicaEntity *entity, double time);
/* Forgets all that was not followed at that time. */
void easing_sweep(Easing *easing, double time);
