#include "client/scene/convex.h"

enum { MEETING_STEPS = 10 };

Crossing convex_crossing(const Hull *hull, Vec3 origin, Vec3 direction) {
    Crossing crossing = {0, INFINITY};
    for (size_t i = 0; i < hull->face_count && crossing.enter < crossing.leave; i++) {
        const HullFace *face = &hull->faces[i];
        double room = face->offset - vec3_dot(face->normal, origin);
        double rate = vec3_dot(face->normal, direction);
        if (rate > 0) {
            crossing.leave = fmin(crossing.leave, room / rate);
        } else if (rate < 0) {
            crossing.enter = fmax(crossing.enter, room / rate);
        } else if (room < 0) {
            crossing.leave = 0;
        }
    }
    return crossing;
}

static double height_above(const HullFace *face, Vec3 point) {
    return vec3_dot(face->normal, point) - face->offset;
}

const HullFace *convex_facing(const Hull *hull, Vec3 point) {
    const HullFace *best = hull->faces;
    for (size_t i = 1; i < hull->face_count; i++) {
        if (height_above(&hull->faces[i], point) > height_above(best, point)) {
            best = &hull->faces[i];
        }
    }
    return best;
}

static Vec3 step_inward(const Hull *hull, Vec3 point) {
    const HullFace *face = convex_facing(hull, point);
    return vec3_add_scaled(point, face->normal, -fmax(height_above(face, point), 0));
}

/* Projections onto convex sets, taken in turn, close in on what the sets share. */
Vec3 convex_meeting(const Hull *a, const Hull *b, Vec3 point) {
    for (int i = 0; i < MEETING_STEPS; i++) {
        point = step_inward(a, step_inward(b, point));
    }
    return point;
}
