/* Ping, loss, rate and delay over the last fifteen seconds. */
#pragma once

#include "client/ui/widgets.h"

enum { LINK_MEASURES = 4, LINK_SAMPLES = 60 };

/* All zeros is an empty one. */
typedef struct {
    double samples[LINK_MEASURES][LINK_SAMPLES]; /* the latest last */
    double next_sample;                          /* when it is due */
} LinkGraph;

/* Call it every frame, shown or not. */
void link_graph_record(LinkGraph *graph, const SessionStats *stats, double now);
void link_graph_draw(const LinkGraph *graph, double foot, Ui *ui);
