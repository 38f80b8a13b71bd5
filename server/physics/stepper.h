/* An ODE world whose bodies are lent out for one step at a time. */
#pragma once

#include "server/physics/contacts.h"

typedef struct Stepper Stepper;

Stepper *stepper_create(void);
void stepper_destroy(Stepper *stepper);

/* Starts a step. */
void stepper_begin(Stepper *stepper, double seconds);
/* The body must not be fixed, and must stay where it is in memory until the step ends. */
dBodyID stepper_add(Stepper *stepper, Body *body);
/* NULL stands for a fixed body. */
void stepper_join(Stepper *stepper, dBodyID a, dBodyID b, Contacts *contacts);
/* Moves the bodies that were added. */
void stepper_end(Stepper *stepper);
