/* The part of the HUD that lies over things in the world: sights, brackets and arrows. */
#pragma once

#include "client/ui/widgets.h"

typedef struct {
    const Replica *replica;
    Network *network;
    Camera camera;
    Vec3 aim;        /* zero unless the mouse leads */
    double distance; /* metres ahead at which the sights are drawn */
    double hit_glow; /* 1 as a shot of the player's lands, fading to 0 */
} MarkerView;

/* Whether other ships and places are marked: not in port, nor with nothing to look from. */
bool markers_show_surroundings(const MarkerView *view);
void markers_draw(const MarkerView *view, Ui *ui);
