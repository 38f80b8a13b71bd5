/* Where two bodies' hulls touch. */
#pragma once

#include "server/physics/shapes.h"

enum { MAX_CONTACTS = 12 };

/* The deepest that were found. Normals point from the second body into the first. */
typedef struct {
    dContactGeom items[MAX_CONTACTS];
    size_t count;
} Contacts;

/* How far any point of one body can move against the other in that time. */
double contacts_relative_travel(const Body *a, const Body *b, double seconds);
/* False if the two surely stay apart for that long. */
bool contacts_possible(const Body *a, const Body *b, double seconds);
void contacts_find(Shapes *shapes, const Body *a, const Body *b, Contacts *contacts);
