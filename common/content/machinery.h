/* What a part's equipment takes in mass, room and credits. Private to this folder. */
#pragma once

#include "common/content/rules.h"

typedef struct {
    double mass;  /* kg */
    double room;  /* m³ */
    double price; /* credits */
} Machinery;

Machinery machinery_of(const Rules *rules, const Part *part);
/* The units that one such machine gives in so many m³. */
double machinery_output(const Rules *rules, Machine machine, double room);
/* What each point a second counts for, by the gun's reach and mounting. */
double machinery_gun_weight(const Rules *rules, const Gun *gun);
/* Holds the equipment to the rules' limits, then weakens all of it alike until it fits in so many
 * m³. False if not even its fittings do. */
bool machinery_fit(const Rules *rules, Part *part, double room);
/* A part's price, without any markup, given what its materials cost. */
double machinery_price(const Rules *rules, const Part *part, double materials);
