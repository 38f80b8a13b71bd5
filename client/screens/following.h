/* Keeps the view and the chase camera on the replica's subject, which must have a design. */
#pragma once

#include "client/input/steering.h"
#include "client/net/replica.h"
#include "client/scene/camera.h"

void follow_subject(Steering *steering, Chase *chase, const Replica *replica, double seconds);
