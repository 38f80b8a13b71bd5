/* Where two bodies' hulls touch. */
#pragma once

#include "server/physics/shapes.h"

enum { MAX_CONTACTS = 12 };

typedef struct {
    dContactGeom geom; /* its normal points from the second body into the first */
    size_t parts[2];
    double closing;          /* m/s */
    dJointFeedback feedback; /* filled in by a step */
} Contact;

/* The deepest that were found. */
typedef struct {
    Contact items[MAX_CONTACTS];
    size_t count;
} Contacts;

/* Asks ODE about at most `most_tests` pairs of hulls. Returns a time, up to `seconds`, for which
 * the bodies surely do not touch. */
double contacts_find(Shapes *shapes, const Body *a, const Body *b, double seconds,
                     size_t most_tests, Contacts *contacts);
/* What a contact did in the step of that length that has just ended. */
Blow contact_blow(const Contact *contact, const Body *a, const Body *b, double seconds);
