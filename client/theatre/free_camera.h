/* A camera that belongs to no ship. It flies in real time, whatever the world's clock does. */
#pragma once

#include "client/net/replica.h"
#include "client/scene/viewpoint.h"

typedef struct {
    Camera camera;
    double pace; /* the wheel's factor on its speed */
} FreeCamera;

/* At rest, where that one is. */
FreeCamera free_camera_from(Camera camera);
void free_camera_fly(FreeCamera *flyer, const ViewInput *input, const Replica *replica,
                     double seconds);
