/* One frame's picture of the world, as plain data for a display to draw. */
#pragma once

#include "client/scene/camera.h"
#include "client/scene/model.h"
#include "common/presentation/effect.h"

/* A model as the display keeps it. */
typedef struct Mesh Mesh;

enum { MAX_SCARS = 3 };

/* Sections of a model that follow each other and are drawn alike. */
typedef struct {
    Triangles triangles;
    double wear; /* 0 to 1: how burnt they look */
    /* A point p of the model is drawn at turn * p + shift. */
    Quat turn;
    Vec3 shift;
} Run;

/* A burn round a place in the model. */
typedef struct {
    Vec3 at;
    double radius; /* 0 if there is none */
} Scar;

typedef struct {
    Mesh *mesh;
    Vec3 position; /* of the whole design's centre of mass, which a break does not move */
    Quat orientation;
    Vec3 paint;                  /* sRGB */
    size_t first_run, run_count; /* of Scene.runs, in the order of their sections */
    bool is_hurt;                /* it has wear or scars */
    Scar scars[MAX_SCARS];
} Body;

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
    uint64_t sky;     /* a seed */
    bool sky_may_lag; /* a new one may take several frames to replace the last */
    bool tames_glare; /* for a player who has asked for fewer flashes */
    ARRAY(Body) bodies;
    ARRAY(Run) runs;
    ARRAY(Sprite) sprites;
} Scene;
