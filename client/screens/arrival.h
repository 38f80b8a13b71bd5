/* Coming out of a gate into another star system. */
#pragma once

#include "client/app/app.h"

/* All zeros is a fresh one. */
typedef struct {
    double jumps;
    double veil;  /* from 1 to 0 */
    double until; /* when its caption has faded */
} Arrival;

/* The seed of the sky over the player's system, or else the level's. */
uint64_t arrival_sky(const Replica *replica);
/* Comes before the frame's effects are started, since it stops those of the system that was left.
 */
void arrival_follow(Arrival *arrival, App *app);
/* Whether the picture is still veiled, so that the new sky may be painted a little at a time. */
bool arrival_is_veiled(const Arrival *arrival);
/* The same, but only while the veil is at its thickest. */
bool arrival_hides_all(const Arrival *arrival);
void arrival_draw(const Arrival *arrival, const App *app, Ui *ui);
