/* Keeps the view and the chase camera on the replica's subject, which must have a design. */
#pragma once

#include "client/app/app.h"
#include "client/input/steering.h"

void follow_subject(Steering *steering, Chase *chase, const App *app, double seconds);
