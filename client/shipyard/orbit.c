#include "client/shipyard/orbit.h"

static const double SLOPE = 0.4;
static const double DEGREES_A_UNIT = 0.4;
static const double NOTCH = 0.87;
static const double NEAREST = 1.5;
static const double FARTHEST = 30000;
/* A lone cockpit is shown with room to build round it. */
static const double ROOM_TO_BUILD = 1;
static const double LEAST_RADIUS = 4.5;
static const double RADII_AWAY = 3.2;
static const double GLIDE_SECONDS = 0.07;

void orbit_frame(Orbit *orbit, const BlueprintFit *ship) {
    /* A ship is built from its cockpit backward, so an empty yard is seen from behind. */
    if (orbit->distance == 0) {
        *orbit = (Orbit){.yaw = ship->parts.count ? 125 : 45, .pitch = -25};
    }
    Vec3 low = ship->parts.count ? ship->parts.items[0].low : VEC3_ZERO;
    Vec3 high = low;
    for (size_t i = 0; i < ship->parts.count; i++) {
        const FittedPart *part = &ship->parts.items[i];
        low = vec3_of(fmin(low.x, part->low.x), fmin(low.y, part->low.y), fmin(low.z, part->low.z));
        high = vec3_of(fmax(high.x, part->high.x), fmax(high.y, part->high.y),
                       fmax(high.z, part->high.z));
    }
    double distance = RADII_AWAY * fmax(vec3_distance(low, high) / 2 + ROOM_TO_BUILD, LEAST_RADIUS);
    orbit_center_on(orbit, vec3_lerp(low, high, 0.5));
    orbit->distance_lag += orbit->distance > 0 ? orbit->distance - distance : 0;
    orbit->distance = distance;
    orbit->is_placed = false;
}

void orbit_center_on(Orbit *orbit, Vec3 point) {
    orbit->target_lag = vec3_add(orbit->target_lag, vec3_sub(orbit->target, point));
    orbit->target = point;
    orbit->is_placed = true;
}

void orbit_glide(Orbit *orbit, double seconds) {
    double lag = vec3_length(orbit->target_lag) + fabs(orbit->distance_lag);
    double left = lag > 1e-3 * orbit->distance ? exp(-seconds / GLIDE_SECONDS) : 0;
    orbit->target_lag = vec3_scale(orbit->target_lag, left);
    orbit->distance_lag *= left;
}

static Quat orientation_of(const Orbit *orbit) {
    return quat_from_degrees(vec3_of(orbit->pitch, orbit->yaw, 0));
}

/* From canvas units to metres at the target's distance, in the camera's own axes. */
static Vec3 across(const Orbit *orbit, Point offset, const Canvas *canvas) {
    double metres = 2 * SLOPE * orbit->distance / fmax(canvas->height, 1);
    return vec3_of(offset.x * metres, -offset.y * metres, 0);
}

void orbit_turn(Orbit *orbit, Point drag) {
    orbit->yaw = remainder(orbit->yaw - drag.x * DEGREES_A_UNIT, 360);
    orbit->pitch = clamp(orbit->pitch - drag.y * DEGREES_A_UNIT, -90, 90);
}

void orbit_pan(Orbit *orbit, Point drag, const Canvas *canvas) {
    Vec3 shift = quat_rotate(orientation_of(orbit), across(orbit, drag, canvas));
    orbit->target = vec3_sub(orbit->target, shift);
    orbit->is_placed = true;
}

void orbit_zoom(Orbit *orbit, double notches) {
    orbit->distance = clamp(orbit->distance * pow(NOTCH, notches), NEAREST, FARTHEST);
    orbit->is_placed |= notches != 0;
}

Camera orbit_camera(const Orbit *orbit, const Canvas *canvas, Box view) {
    Point off_center = {canvas->width / 2 - (view.x + view.width / 2),
                        canvas->height / 2 - (view.y + view.height / 2)};
    double distance = fmax(orbit->distance + orbit->distance_lag, NEAREST);
    Vec3 boom = vec3_add(across(orbit, off_center, canvas), vec3_of(0, 0, distance));
    Vec3 target = vec3_add(orbit->target, orbit->target_lag);
    Quat orientation = orientation_of(orbit);
    return (Camera){.position = vec3_add(target, quat_rotate(orientation, boom)),
                    .orientation = orientation,
                    .slope = SLOPE,
                    .near = distance / 50};
}

Ray camera_ray(const Camera *camera, const Canvas *canvas, Point through) {
    double scale = 2 * camera->slope / canvas->height;
    Vec3 seen = {(through.x - canvas->width / 2) * scale, (canvas->height / 2 - through.y) * scale,
                 -1};
    return (Ray){camera->position, vec3_unit(quat_rotate(camera->orientation, seen))};
}
