/* Whom a spectator can follow: each pilot, wherever its ship is, and the other ships in sight. */
#pragma once

#include "client/ui/widgets.h"

/* The pilot of that name, or else the first of the cast. NULL if there is nobody. */
const ReplicaEntity *cast_find(const Replica *replica, const char *pilot);
/* The one after, or before, the one with that key, going round. NULL if there is nobody. */
const ReplicaEntity *cast_next(const Replica *replica, uint64_t key, bool backward);
/* Its pilot, or if it has none the ship itself. */
const ReplicaEntity *cast_member_of(const Replica *replica, const ReplicaEntity *ship);

/* The ship that is drawn at that point, or NULL. */
const ReplicaEntity *cast_ship_at(const Replica *replica, const Camera *camera,
                                  const Canvas *canvas, Point point);
/* Names every ship in the picture but the subject, and rings `pointed`, which may be NULL. */
void cast_draw_names(const Replica *replica, const Camera *camera, const ReplicaEntity *pointed,
                     Ui *ui);
