/* What a design's equipment adds up to, without its lost parts. */
#pragma once

#include "common/content/design.h"

typedef struct {
    double watts;
    double shield_points;
    double shield_joules;       /* that fill the shield from nothing */
    int64_t stock[STOCK_KINDS]; /* with full magazines */
    size_t beams, turrets;      /* among its guns */
} Outfit;

Outfit outfit_of(const Design *design);
/* Whether the part is a magazine that the gun can draw on. */
bool outfit_feeds(const Part *part, const Gun *gun);
/* That the gun can draw on, whoever it shares them with. */
int64_t outfit_rounds(const Design *design, const Gun *gun);
/* What the engines, the guns and the shield each get while power is shared evenly. */
double outfit_even_watts(const Outfit *outfit);
