#include "protocol/watching.h"

void wire_viewpoint_write(Writer *writer, const WireViewpoint *viewpoint) {
    message_begin(writer, MESSAGE_VIEWPOINT, 2);
    write_vec3(writer, viewpoint->eye);
    write_integer(writer, viewpoint->followed);
}

void wire_viewpoint_read(Reader *reader, WireViewpoint *viewpoint) {
    viewpoint->eye = read_vec3(reader, LARGEST_COORDINATE);
    viewpoint->followed = read_integer(reader, 0, INT64_MAX);
}

void wire_clock_write(Writer *writer, const WireClock *clock) {
    message_begin(writer, MESSAGE_CLOCK, 5);
    write_integer(writer, clock->tick);
    write_integer(writer, clock->lead);
    write_double(writer, clock->speed);
    write_flag(writer, clock->paused);
    write_integer(writer, clock->jumps);
}

void wire_clock_read(Reader *reader, WireClock *clock) {
    clock->tick = read_integer(reader, 0, LARGEST_TICK);
    clock->lead = read_integer(reader, -LARGEST_TICK, LARGEST_TICK);
    clock->speed = clamp(read_number(reader, LARGEST_COORDINATE), SLOWEST_SPEED, FASTEST_SPEED);
    clock->paused = read_flag(reader);
    clock->jumps = read_integer(reader, 0, INT64_MAX);
}
