/* One frame's picture of the world, as plain data for a display to draw. */
#pragma once

#include "client/scene/camera.h"
#include "client/scene/model.h"

/* A model as the display keeps it. */
typedef struct Mesh Mesh;

typedef struct {
    Mesh *mesh;
    Vec3 position; /* of the centre of mass */
    Quat orientation;
    Vec3 paint; /* sRGB */
} Body;

/* Drawn in this order. */
typedef enum { SPRITE_SMOKE, SPRITE_FIRE, SPRITE_RING, SPRITE_GLOW, SPRITE_SHAPES } SpriteShape;

/* A soft shape that faces the camera, stretched from its head to its tail. */
typedef struct {
    SpriteShape shape;
    Vec3 head, tail;
    double head_radius, tail_radius; /* metres */
    double least_radius;             /* a share of the picture's height, however far it is */
    Vec3 color;                      /* linear */
    double strength;                 /* brightness, or for smoke opacity */
    double tail_strength;            /* a share of that */
    double variation;                /* 0 to 1: which billows fire and smoke have */
} Sprite;

typedef struct {
    Camera camera;
    uint64_t sky; /* a seed */
    ARRAY(Body) bodies;
    ARRAY(Sprite) sprites;
} Scene;
