#include "server/physics/sweep.h"

#include "server/physics/geometry.h"

/* The sweep in a design's axes. */
typedef struct {
    Vec3 start;
    Vec3 travel;
    double radius;
    Vec3 half_size;
    Vec3 axes[3];
} Path;

/* The shares of a path that lie inside every half-space met so far. */
typedef struct {
    double enter, leave;
    Vec3 normal;
} Span;

/* Keeps the part of the span where dot(normal, point) <= offset. False if none is left. */
static bool clip(Span *span, const Path *path, Vec3 normal, double offset) {
    double outside = vec3_dot(normal, path->start) - offset;
    double rate = vec3_dot(normal, path->travel);
    if (rate == 0) {
        return outside <= 0;
    }
    double crossing = -outside / rate;
    if (rate > 0) {
        span->leave = fmin(span->leave, crossing);
    } else if (crossing > span->enter) {
        span->enter = crossing;
        span->normal = normal;
    }
    return span->enter <= span->leave;
}

static double box_reach(const Path *path, Vec3 direction) {
    return fabs(vec3_dot(path->axes[0], direction)) * path->half_size.x +
           fabs(vec3_dot(path->axes[1], direction)) * path->half_size.y +
           fabs(vec3_dot(path->axes[2], direction)) * path->half_size.z;
}

/* Clips to the slab along `direction` in which the box overlaps the hull. */
static bool clip_to_slab(Span *span, const Path *path, const Hull *hull, Vec3 direction) {
    if (vec3_dot(direction, direction) < 1e-12) {
        return true;
    }
    Vec3 axis = vec3_unit(direction);
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < hull->point_count; i++) {
        double along = vec3_dot(axis, hull->points[i]);
        low = fmin(low, along);
        high = fmax(high, along);
    }
    double reach = box_reach(path, axis);
    return clip(span, path, axis, high + reach) &&
           clip(span, path, vec3_scale(axis, -1), reach - low);
}

/* A box can also be held off by its own faces, and edge against edge. */
static bool clip_to_box_axis(Span *span, const Path *path, const Hull *hull, Vec3 axis) {
    for (size_t f = 0; f < hull->face_count; f++) {
        const uint32_t *corners = hull->corners + hull->faces[f].first_corner;
        uint32_t count = hull->faces[f].corner_count;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t from = corners[i];
            uint32_t to = corners[(i + 1) % count];
            Vec3 edge = vec3_sub(hull->points[to], hull->points[from]);
            if (from < to && !clip_to_slab(span, path, hull, vec3_cross(edge, axis))) {
                return false;
            }
        }
    }
    return clip_to_slab(span, path, hull, axis);
}

static bool clip_to_hull(Span *span, const Path *path, const Hull *hull) {
    bool is_box = path->radius > 0;
    for (size_t i = 0; i < hull->face_count; i++) {
        const HullFace *face = &hull->faces[i];
        double reach = is_box ? box_reach(path, face->normal) : 0;
        if (!clip(span, path, face->normal, face->offset + reach)) {
            return false;
        }
    }
    for (int axis = 0; is_box && axis < 3; axis++) {
        if (!clip_to_box_axis(span, path, hull, path->axes[axis])) {
            return false;
        }
    }
    return true;
}

/* Taking each end at the body's pose of that moment allows for the body's own motion. */
static Path path_seen_by(const Sweep *sweep, const Body *body) {
    const Pose *first = sweep->swept ? &body->before : &body->pose;
    Path path = {.start = world_to_design(body->design, first, sweep->from),
                 .radius = vec3_length(sweep->half_size),
                 .half_size = sweep->half_size};
    path.travel = vec3_sub(world_to_design(body->design, &body->pose, sweep->to), path.start);
    for (int axis = 0; path.radius > 0 && axis < 3; axis++) {
        Vec3 in_world = quat_rotate(sweep->orientation, vec3_axis(axis));
        path.axes[axis] = quat_unrotate(body->pose.orientation, in_world);
    }
    return path;
}

static bool is_sooner(double share, const Body *body, const SweepHit *hit) {
    return !hit->body || share < hit->share ||
           (share == hit->share && body_compare(body, hit->body) < 0);
}

void sweep_body(const Sweep *sweep, const Body *body, SweepHit *hit) {
    const Design *design = body->design;
    Path path = path_seen_by(sweep, body);
    if (!path_meets_sphere(path.start, path.travel, design->mass.center,
                           design->radius + path.radius)) {
        return;
    }
    for (size_t i = 0; i < design->hull_count; i++) {
        const Hull *hull = &design->hulls[i].hull;
        if (!path_meets_sphere(path.start, path.travel, hull->center, hull->radius + path.radius)) {
            continue;
        }
        Span span = {.leave = 1, .normal = vec3_unit(vec3_scale(path.travel, -1))};
        if (clip_to_hull(&span, &path, hull) && is_sooner(span.enter, body, hit)) {
            *hit = (SweepHit){.body = body,
                              .part = design->hulls[i].part,
                              .share = span.enter,
                              .normal = quat_rotate(body->pose.orientation, span.normal)};
        }
    }
}
