/* A part: what it weighs, what it collides with, how it looks and what it does. */
#pragma once

#include "common/content/hull.h"

enum { CONTENT_ID_SIZE = 64, CONTENT_NAME_SIZE = 96, CONTENT_DESCRIPTION_SIZE = 320 };

typedef struct {
    double mass;  /* kg */
    Vec3 center;  /* of mass */
    Mat3 inertia; /* kg m², about the centre of mass */
} MassProperties;

typedef enum { SURFACE_PLATED, SURFACE_PLAIN, SURFACE_GLASS, SURFACE_ROCK } Surface;

typedef enum { BLINK_NONE, BLINK_PULSE, BLINK_STROBE, BLINK_CHASE, BLINK_SCREEN } BlinkPattern;

/* Light that a piece gives off by the clock, besides its steady glow. */
typedef struct {
    BlinkPattern pattern;
    double seconds; /* of a cycle */
    double phase;   /* the share of a cycle by which it is late */
    Vec3 wave;      /* how far a flash runs along a row of pieces in a cycle; zero if it does not */
    double strength;
    double radius; /* of its halo, in metres; 0 to suit the piece */
} Blink;

/* How a piece of a model takes the light. */
typedef struct {
    Vec3 color;       /* sRGB, 0 to 1 */
    double metal;     /* 0 to 1 */
    double roughness; /* 0 to 1 */
    double glow;      /* light of its own, in multiples of its colour */
    bool painted;     /* shows the owner's paint in place of `color` */
    Surface surface;
    Blink blink;
} Finish;

/* How much of its part's turret a piece turns with; see turret.h. */
typedef enum { JOINT_FIXED, JOINT_YAW, JOINT_PITCH /* and yaw */ } Joint;

typedef struct {
    Hull hull; /* with any bevel already cut */
    Finish finish;
    bool smooth; /* faces that meet at a shallow angle are shaded as one curved surface */
    Joint joint;
} ModelPiece;

typedef struct {
    Vec3 at;
    Vec3 force; /* newtons on the ship at full throttle */
} Thruster;

/* Two joints that cross at a pivot. Angles are radians from the gun's own `direction`. */
typedef struct {
    bool turns; /* false for a fixed gun */
    Vec3 pivot;
    Vec3 up; /* unit, and square to the gun's direction: the axis of yaw */
    double yaw_rate, pitch_rate;
    double yaw_limit; /* to each side; pi goes all the way round */
    double lowest, highest;
} Turret;

/* A beam is a gun that fires every tick, and whose shot crosses its whole range in that time. */
typedef enum { GUN_CANNON, GUN_BEAM } GunKind;

typedef struct {
    GunKind kind;
    Vec3 at;                          /* the muzzle, with any turret at rest */
    Vec3 direction;                   /* unit */
    double speed;                     /* of a shot, m/s relative to the gun */
    double range;                     /* metres of such travel before the shot fades */
    double damage;                    /* hull points a hit */
    double interval;                  /* seconds between shots */
    double gimbal;                    /* radians that it can turn from `direction` */
    double spread;                    /* radians that a shot may stray */
    double shot_mass;                 /* kg, for its recoil */
    double energy;                    /* joules a shot */
    double heat;                      /* a shot, as a share of what overheats it */
    double cooling;                   /* the same share, each second */
    char ammunition[CONTENT_ID_SIZE]; /* what it takes from magazines; "" for nothing */
    char effect[CONTENT_ID_SIZE];     /* what its shots look like */
    Turret turret;
    /* In a design: */
    size_t part;  /* that it is on */
    size_t mount; /* its place among the whole design's guns */
} Gun;

typedef struct {
    double drag;      /* newtons for each m/s */
    double spin_drag; /* newton metres for each rad/s */
} Dampener;

typedef struct {
    double points;
    double energy; /* joules that each takes to restore */
} ShieldGenerator;

typedef enum { STOCK_ROUNDS, STOCK_MISSILES, STOCK_DECOYS, STOCK_KINDS } Stock;

/* What a part stores to be fired. */
typedef struct {
    Stock stock;
    int count;                        /* when new; 0 if the part is no magazine */
    double mass;                      /* kg each */
    char ammunition[CONTENT_ID_SIZE]; /* of rounds */
    Vec3 at;                          /* where a missile or a decoy leaves */
    Vec3 velocity;                    /* and how */
} Magazine;

/* Of the files that a part is drawn from, by a client that has them; see part_mesh.h. */
typedef struct {
    char id[CONTENT_ID_SIZE]; /* "" for none */
    uint64_t hash;
} MeshName;

/* Everything is in the part's own axes. */
typedef struct {
    char id[CONTENT_ID_SIZE];
    char name[CONTENT_NAME_SIZE];
    char description[CONTENT_DESCRIPTION_SIZE];
    char maker[CONTENT_NAME_SIZE];
    char category[CONTENT_ID_SIZE]; /* its shelf in the shipyard's catalogue; "" for none */
    /* Of a part that no pack has: its entry in a ship's `custom_parts`, as YAML. Otherwise NULL. */
    char *recipe;
    bool cockpit;
    double price;        /* credits */
    MassProperties mass; /* empty */
    double stocked;      /* kg that it carries when new */
    double hold;         /* kg of cargo that it has room for */
    double strength;     /* the damage that destroys it */
    Hull *hulls;         /* for collision */
    size_t hull_count;
    ModelPiece *model;
    size_t model_count;
    MeshName mesh;
    Thruster *thrusters;
    size_t thruster_count;
    Gun *guns;
    size_t gun_count;
    Dampener dampener; /* zeros if it has none */
    double reactor;    /* watts */
    ShieldGenerator shield;
    Magazine magazine;
    bool gives; /* its file names states or actions for the entity that carries it */
} Part;

/* Parts are counted, because designs outlive the content. */
const Part *part_retain(const Part *part);
/* Accepts NULL. */
void part_release(const Part *part);
