/* What all bodies of one whole design share, whatever parts they have lost, and how one of them is
 * put into a scene. A break makes no new mesh: it only changes which sections are drawn. */
#pragma once

#include "client/app/services.h"
#include "client/scene/beacons.h"
#include "client/scene/shell.h"
#include "common/content/turret.h"

/* Something with a design, where it is now. */
typedef struct {
    const Design *design;
    Motion motion; /* of that design's centre of mass */
    Vec3 paint;    /* sRGB */
    const double *throttles;
    size_t throttle_count;
    const double *wear;   /* from 0 to 1 for each part; NULL if none is hurt */
    const double *angles; /* of its turrets: yaw, then pitch, by mount */
    size_t angle_count;
    uint64_t key; /* of its entity, or 0 */
} Actor;

typedef struct {
    Mesh *mesh;
    Model model; /* without its vertices and indices, which the mesh has */
    Beacons beacons;
    Shell shell;
} Look;

/* All of a look but its mesh. Any thread may call it. */
Look *look_prepare(const Content *content, const Design *whole);
/* Makes its mesh. */
void look_finish(Look *look, Display *display);
/* `display` is NULL for one that was never finished. */
void look_destroy(Look *look, Display *display);

/* Where a point in the axes of the actor's design is, and how it moves. */
Motion actor_point(const Actor *actor, Vec3 point);
/* Zeros for a gun that is fixed, or whose angles are unknown. */
TurretAngles actor_turret_angles(const Actor *actor, const Gun *gun);
void look_add_body(const Look *look, const Actor *actor, Scene *scene);
