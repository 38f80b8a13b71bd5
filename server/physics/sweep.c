#include "server/physics/sweep.h"

#include "server/physics/geometry.h"

#define ROUNDING_METRES 1e-6
/* Unit vectors whose product is less than this are at right angles. */
#define SQUARE 1e-12

/* The sweep in a design's axes. */
typedef struct {
    Vec3 start;
    Vec3 travel;
    double per_length_squared; /* of that */
    Quat to_world;
    double radius;
    Vec3 half_size;
    Vec3 axes[3];
} Path;

/* The shares of a path that lie inside every half-space met so far. */
typedef struct {
    double enter, leave;
    Vec3 normal; /* of any length */
} Span;

/* Keeps the part of the span where dot(normal, point) <= offset. False if none is left. */
static inline bool clip(Span *span, const Path *path, Vec3 normal, double offset) {
    double outside = vec3_dot(normal, path->start) - offset;
    double rate = vec3_dot(normal, path->travel);
    /* Most planes leave both ends inside, and then no division or guess at its sign is needed. */
    double at_enter = outside + rate * span->enter;
    double at_leave = outside + rate * span->leave;
    if (greater(at_enter, at_leave) < -ROUNDING_METRES) {
        return true;
    }
    if (rate == 0) {
        return outside <= 0;
    }
    double crossing = -outside / rate;
    if (rate > 0) {
        span->leave = lesser(crossing, span->leave);
    } else if (crossing > span->enter) {
        span->enter = crossing;
        span->normal = normal;
    }
    return span->enter <= span->leave;
}

static inline double box_reach(const Path *path, Vec3 direction) {
    return fabs(vec3_dot(path->axes[0], direction)) * path->half_size.x +
           fabs(vec3_dot(path->axes[1], direction)) * path->half_size.y +
           fabs(vec3_dot(path->axes[2], direction)) * path->half_size.z;
}

/* Clips to the slab along a box's axis in which the box overlaps the hull. */
static bool clip_to_slab(Span *span, const Path *path, const Hull *hull, Vec3 axis) {
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < hull->point_count; i++) {
        double along = vec3_dot(axis, hull->points[i]);
        low = along < low ? along : low;
        high = along > high ? along : high;
    }
    double reach = box_reach(path, axis);
    return clip(span, path, axis, high + reach) &&
           clip(span, path, vec3_scale(axis, -1), reach - low);
}

/* A box's edges along an axis can meet only those of the hull's outline, as seen along that axis.
 * They are held off along the blend of the edge's two faces' normals that is square to the axis. */
static bool clip_to_outline(Span *span, const Path *path, const Hull *hull, const HullEdge *edge,
                            Vec3 axis) {
    Vec3 left = hull->faces[edge->left].normal;
    Vec3 right = hull->faces[edge->right].normal;
    Vec3 normal = vec3_add_scaled(vec3_scale(left, fabs(vec3_dot(right, axis))), right,
                                  fabs(vec3_dot(left, axis)));
    double offset = vec3_dot(normal, hull->points[edge->from]) + box_reach(path, normal);
    return clip(span, path, normal, offset);
}

/* Bit i says that it points along the box's axis i, and bit 3 + i that it points against it. */
static inline uint8_t leanings_of(const Path *path, Vec3 normal) {
    unsigned leanings = 0;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        double along = vec3_dot(path->axes[i], normal);
        leanings |= (unsigned)(along > SQUARE) << i | (unsigned)(along < -SQUARE) << (3 + i);
    }
    return (uint8_t)leanings;
}

/* A box can be held off by the hull's faces, by its own, and edge against edge. */
static bool clip_box(Span *span, const Path *path, const Hull *hull) {
    uint8_t leanings[hull->face_count];
    for (size_t i = 0; i < hull->face_count; i++) {
        const HullFace *face = &hull->faces[i];
        leanings[i] = leanings_of(path, face->normal);
        if (!clip(span, path, face->normal, face->offset + box_reach(path, face->normal))) {
            return false;
        }
    }
    for (const HullEdge *edge = hull->edges; edge < hull->edges + hull->edge_count; edge++) {
        unsigned left = leanings[edge->left];
        unsigned right = leanings[edge->right];
        for (unsigned axes = (left & right >> 3) | (left >> 3 & right); axes; axes &= axes - 1) {
            if (!clip_to_outline(span, path, hull, edge, path->axes[__builtin_ctz(axes)])) {
                return false;
            }
        }
    }
    return clip_to_slab(span, path, hull, path->axes[0]) &&
           clip_to_slab(span, path, hull, path->axes[1]) &&
           clip_to_slab(span, path, hull, path->axes[2]);
}

static bool clip_ray(Span *span, const Path *path, const Hull *hull) {
    for (size_t i = 0; i < hull->face_count; i++) {
        if (!clip(span, path, hull->faces[i].normal, hull->faces[i].offset)) {
            return false;
        }
    }
    return true;
}

/* How the body was turned when the path came nearest to it. Taking each end at the orientation of
 * its own moment would swing a long path wide of a body that spins. */
static Quat orientation_when_passed(const Body *body, Vec3 start, Vec3 travel) {
    double length_squared = vec3_dot(travel, travel);
    double share = length_squared > 0 ? clamp(-vec3_dot(start, travel) / length_squared, 0, 1) : 1;
    /* A blend of the two needs no trigonometry, and over a step's turn is as good as an arc. */
    Quat p = body->before.orientation;
    Quat q = body->pose.orientation;
    double rest = p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w < 0 ? share - 1 : 1 - share;
    return quat_unit((Quat){p.x * rest + q.x * share, p.y * rest + q.y * share,
                            p.z * rest + q.z * share, p.w * rest + q.w * share});
}

/* From `start` by `travel`, which are relative to the body's centre of mass, in world axes. */
static Path path_seen_by(const Sweep *sweep, const Body *body, Vec3 start, Vec3 travel) {
    bool turned = sweep->swept && !body->fixed;
    Quat turn = turned ? orientation_when_passed(body, start, travel) : body->pose.orientation;
    Path path = {.start = vec3_add(body->design->mass.center, quat_unrotate(turn, start)),
                 .travel = quat_unrotate(turn, travel),
                 .per_length_squared = 1 / (vec3_dot(travel, travel) + 1e-200),
                 .to_world = turn,
                 .radius = vec3_length(sweep->half_size),
                 .half_size = sweep->half_size};
    for (int axis = 0; path.radius > 0 && axis < 3; axis++) {
        path.axes[axis] = quat_unrotate(turn, quat_rotate(sweep->orientation, vec3_axis(axis)));
    }
    return path;
}

/* Whether the path comes near enough to the hull's sphere by that share. */
static inline bool nears(const Path *path, const Hull *hull, double last) {
    Vec3 offset = vec3_sub(hull->center, path->start);
    double share = vec3_dot(offset, path->travel) * path->per_length_squared;
    Vec3 miss = vec3_add_scaled(offset, path->travel, -lesser(greater(share, 0), last));
    double reach = hull->radius + path->radius + ROUNDING_METRES;
    return vec3_dot(miss, miss) <= reach * reach;
}

/* A share before which a box cannot meet the hull's sphere; INFINITY if it never does. A box is
 * often flat, and its own sphere then says little. */
static double box_earliest(const Path *path, const Hull *hull) {
    Span span = {.leave = 1};
    for (int i = 0; i < 3; i++) {
        Vec3 axis = path->axes[i];
        double middle = vec3_dot(axis, hull->center);
        double reach = box_reach(path, axis) + hull->radius + ROUNDING_METRES;
        if (!clip(&span, path, axis, middle + reach) ||
            !clip(&span, path, vec3_scale(axis, -1), reach - middle)) {
            return INFINITY;
        }
    }
    return span.enter;
}

static inline bool is_sooner(double share, const Body *body, const SweepHit *hit) {
    return !hit->body || share < hit->share ||
           (share == hit->share && body_compare(body, hit->body) < 0);
}

/* What lies beyond an earlier hit cannot matter. */
static inline double last_share(const SweepHit *hit) {
    return hit->body ? hit->share : 1;
}

static void sweep_hull(const Path *path, const Body *body, const PlacedHull *placed,
                       SweepHit *hit) {
    Span span = {.leave = last_share(hit)};
    bool meets = (path->radius > 0 ? clip_box : clip_ray)(&span, path, &placed->hull);
    if (meets && is_sooner(span.enter, body, hit)) {
        Vec3 normal = vec3_unit(span.enter > 0 ? span.normal : vec3_scale(path->travel, -1));
        *hit = (SweepHit){.body = body,
                          .part = placed->part,
                          .share = span.enter,
                          .normal = quat_rotate(path->to_world, normal)};
    }
}

static void sweep_ray(const Path *path, const Body *body, SweepHit *hit) {
    const PlacedHull *end = body->design->hulls + body->design->hull_count;
    for (const PlacedHull *placed = body->design->hulls; placed < end; placed++) {
        if (nears(path, &placed->hull, last_share(hit))) {
            sweep_hull(path, body, placed, hit);
        }
    }
}

/* A box is dear to clip, so the foremost hull goes first, and a hit on it rules out most others. */
static void sweep_box(const Path *path, const Body *body, SweepHit *hit) {
    const Design *design = body->design;
    double earliest[MAX_HULLS];
    size_t foremost = 0;
    for (size_t i = 0; i < design->hull_count; i++) {
        const Hull *hull = &design->hulls[i].hull;
        earliest[i] = nears(path, hull, 1) ? box_earliest(path, hull) : INFINITY;
        foremost = earliest[i] < earliest[foremost] ? i : foremost;
    }
    for (size_t turn = 0; turn < design->hull_count; turn++) {
        size_t i = turn == 0 ? foremost : turn - (turn <= foremost);
        if (earliest[i] <= 1 && is_sooner(earliest[i], body, hit)) {
            sweep_hull(path, body, &design->hulls[i], hit);
        }
    }
}

void sweep_body(const Sweep *sweep, const Body *body, SweepHit *hit) {
    if (!is_sooner(0, body, hit)) {
        return;
    }
    Vec3 start = vec3_sub(sweep->from, sweep->swept ? body->before.position : body->pose.position);
    Vec3 travel = vec3_sub(vec3_sub(sweep->to, body->pose.position), start);
    double reach = body->design->radius + vec3_length(sweep->half_size) + ROUNDING_METRES;
    if (path_meets_sphere(start, vec3_scale(travel, last_share(hit)), VEC3_ZERO, reach)) {
        Path path = path_seen_by(sweep, body, start, travel);
        (path.radius > 0 ? sweep_box : sweep_ray)(&path, body, hit);
    }
}
