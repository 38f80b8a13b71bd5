/* The loops that entities give off: engines, thrusters, beams, and whatever follows a state. */
#pragma once

#include "client/audio/mixer.h"
#include "client/scene/camera.h"

void machinery_hold(Mixer *mixer, const Sounds *sounds, const Replica *replica, const Camera *ear);
