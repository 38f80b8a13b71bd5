#include "client/shipyard/yard.h"

void yard_edit(Yard *yard, Blueprint changed, const char *what) {
    (void)what;
    yard_open(yard, changed);
}

void yard_open(Yard *yard, Blueprint ship) {
    blueprint_free(&yard->ship);
    yard->ship = ship;
    yard->revision++;
}

void yard_take(Yard *yard, const Part *part) {
    static const Mat3 upright = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    blueprint_free(&yard->hand);
    blueprint_add(&yard->hand, part_placed(part, upright, VEC3_ZERO));
    yard->hand_fits = yard->ship.parts.count == 0;
    blueprint_free(&yard->trial);
    yard->trial = blueprint_copy(&yard->ship);
    blueprint_add(&yard->trial, yard->hand.parts.items[0]);
    yard->hand_revision++;
}

void yard_free(Yard *yard) {
    blueprint_free(&yard->ship);
    blueprint_free(&yard->hand);
    blueprint_free(&yard->trial);
}

bool yard_project(const Yard *yard, const Canvas *canvas, Vec3 point, Point *place) {
    Vec3 seen = camera_relative(&yard->camera, point);
    double scale = canvas->height / 2 / (yard->camera.slope * -seen.z);
    *place = (Point){canvas->width / 2 + seen.x * scale, canvas->height / 2 - seen.y * scale};
    return seen.z < -yard->camera.near;
}
