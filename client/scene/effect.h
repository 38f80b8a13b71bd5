/* Draws an effect. Its sprites are a function of its age alone, so it
 * plays by the clock and keeps nothing from frame to frame. */
#pragma once

#include "client/scene/scene.h"

/* One showing of an effect. */
typedef struct {
    Vec3 position; /* where it began */
    Vec3 velocity;
    Vec3 axis; /* what a layer's `length` is a multiple of, besides the size */
    double size;
    double seconds;
    double age;
    double strength; /* 0 to 1 */
    uint64_t seed;
} EffectShowing;

/* From 0 to 1, and new 40 times a second, unless the scene is to have fewer flashes. */
double effect_flicker(const Scene *scene, double time, uint64_t source);
void effect_draw(const Effect *effect, const EffectShowing *showing, Scene *scene);
