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

/* How far any point of one body can move against the other in that time. */
double contacts_relative_travel(const Body *a, const Body *b, double seconds);
/* False if the two surely stay apart for that long. */
bool contacts_possible(const Body *a, const Body *b, double seconds);
void contacts_find(Shapes *shapes, const Body *a, const Body *b, Contacts *contacts);
/* What a contact did in the step of that length that has just ended. */
Blow contact_blow(const Contact *contact, const Body *a, const Body *b, double seconds);
