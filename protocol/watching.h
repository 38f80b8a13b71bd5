/* The messages of watching a world: where a spectator looks from, and how its time runs. */
#pragma once

#include "protocol/messages.h"

#define SLOWEST_SPEED 0.1
#define FASTEST_SPEED 8.0

typedef struct {
    Vec3 eye;
    int64_t followed; /* a serial, or 0 */
} WireViewpoint;

void wire_viewpoint_write(Writer *writer, const WireViewpoint *viewpoint);
void wire_viewpoint_read(Reader *reader, WireViewpoint *viewpoint);

/* The ticks of messages only ever rise, so a jump in either direction is a leap forward in them. */
typedef struct {
    int64_t tick; /* the last that was published */
    int64_t lead; /* by which the ticks of messages are ahead of the world's own */
    double speed;
    bool paused;
    int64_t jumps; /* so far */
} WireClock;

void wire_clock_write(Writer *writer, const WireClock *clock);
void wire_clock_read(Reader *reader, WireClock *clock);
