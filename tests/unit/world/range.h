/* Things placed by hand in the empty scenario `range`; see match.h. */
#pragma once

#include "match.h"

typedef struct {
    double mass;
    Vec3 linear;
    Vec3 angular; /* about the origin */
} Momentum;

/* A NULL design keeps the template's. */
Entity range_spawn(const char *template_id, const char *design, Vec3 position);
Form *range_form(Entity entity);
size_t range_count_forms(void);
/* Of all forms, summed part by part, with no use of their designs' totals. */
Momentum range_momentum(void);
/* The nth part of that id, counting both from 0. */
size_t range_part(Entity entity, const char *id, int nth);
/* Takes effect in the next run. */
void range_hit(Entity entity, size_t part, double points);
double range_harm(Entity entity);
