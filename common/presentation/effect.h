/* An effect, as effects/NAME.yaml describes it. */
#pragma once

#include "common/content/part.h"
#include "common/document.h"

/* Drawn in this order. */
typedef enum { SPRITE_SMOKE, SPRITE_FIRE, SPRITE_RING, SPRITE_GLOW, SPRITE_SHAPES } SpriteShape;

enum { MAX_EFFECT_LAYERS = 12 };

/* Lengths are in multiples of the effect's size, and times are shares of its length. */
typedef struct {
    SpriteShape shape;
    int count;
    Vec3 color, end_color; /* linear */
    double strength;
    double fade; /* strength falls as what is left of its life, to this power */
    double radius, end_radius;
    double least_radius; /* a share of the picture's height */
    double travel;       /* the farthest that a sprite flies from the centre */
    double life, delay;  /* each sprite takes between half and all of these, unless it is alone */
    double streak;       /* seconds of its motion that it smears over */
    double length;       /* along the effect's axis */
    double taper;        /* its tail's radius, as a share of its head's */
    double tail;         /* its tail's strength, likewise */
    bool is_flash;       /* it is dimmed for a player who has asked for fewer flashes */
} EffectLayer;

/* How an effect spreads over the shield that it begins on. */
typedef struct {
    Vec3 color;      /* linear */
    double strength; /* 0 if it does not */
    double spread;   /* radians round the shell */
    double seconds;
} RippleStyle;

typedef struct {
    double seconds;
    double size;                   /* metres */
    double drag;                   /* per second, on the velocity that it starts with */
    double shake;                  /* 0 to 1: of the camera, at its start and close by */
    double every;                  /* seconds between showings, where something gives it off */
    char follows[CONTENT_ID_SIZE]; /* a state; every entity that has it gives the effect off */
    /* Each a "STATE.FIELD", or "". It is drawn from every entity whose first names another, and
     * starts at the point of its design that the second gives. */
    char reaches[2 * CONTENT_ID_SIZE], from[2 * CONTENT_ID_SIZE];
    RippleStyle ripple;
    EffectLayer layers[MAX_EFFECT_LAYERS];
    size_t layer_count;
} Effect;

bool effect_read(Effect *effect, const Node *root, Error *error);
