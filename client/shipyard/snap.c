#include "client/shipyard/snap.h"

#include <assert.h>

#include "common/content/fit.h"
#include "common/content/polygon.h"

static const double PARALLEL = 0.9999; /* a cosine */
static const double LEAST_PULL = 0.6 * GRID_STEP;
/* Shares of the narrower of the two faces. */
static const double CENTER_PULL = 0.3;
static const double EDGE_PULL = 0.15;
/* Faces as alike in width as this are meant for each other, wherever the pointer is. */
static const double MATCHING = 0.85;

/* A face of a part in hand. */
typedef struct {
    const PlacedPart *placed;
    const Hull *hull;
    const HullFace *face;
    Vec3 normal; /* as it was taken */
    double offset, area;
} Mount;

typedef ARRAY(Mount) Mounts;

typedef struct {
    double middle, half;
} Stretch;

double face_area(const Hull *hull, const HullFace *face) {
    Polygon polygon = polygon_of_face(hull, face);
    double area = polygon_area(&polygon);
    free(polygon.items);
    return area;
}

static void list_mounts(const PlacedPart *placed, Mounts *mounts) {
    for (size_t i = 0; i < placed->part->hull_count; i++) {
        const Hull *hull = &placed->part->hulls[i];
        for (size_t j = 0; j < hull->face_count; j++) {
            const HullFace *face = &hull->faces[j];
            Vec3 normal = mat3_apply(&placed->basis, face->normal);
            double offset = face->offset + vec3_dot(normal, placed->at);
            ARRAY_PUSH(*mounts, (Mount){placed, hull, face, normal, offset, face_area(hull, face)});
        }
    }
}

/* A face that needs no tilt wins, unless it is a mere bevel. Otherwise breadth counts too. */
static double merit(const Mount *mount, Vec3 toward, double widest) {
    double cosine = vec3_dot(mount->normal, toward);
    double share = mount->area / widest;
    return cosine + 0.3 * sqrt(share) + (cosine > PARALLEL && share > 0.002 ? 1 : 0);
}

/* Of the faces that look the best way, the one that would touch first. */
static Mount choose_mount(const PlacedPart *parts, size_t count, Vec3 toward) {
    Mounts mounts = {0};
    double widest = 0;
    for (size_t i = 0; i < count; i++) {
        list_mounts(&parts[i], &mounts);
    }
    for (size_t i = 0; i < mounts.count; i++) {
        widest = fmax(widest, mounts.items[i].area);
    }
    assert(mounts.count > 0);
    Mount best = mounts.items[0];
    for (size_t i = 1; i < mounts.count; i++) {
        if (merit(&mounts.items[i], toward, widest) > merit(&best, toward, widest) + 1e-9) {
            best = mounts.items[i];
        }
    }
    for (size_t i = 0; i < mounts.count; i++) {
        const Mount *other = &mounts.items[i];
        if (vec3_dot(other->normal, best.normal) > PARALLEL && other->offset > best.offset + 1e-4) {
            best = *other;
        }
    }
    free(mounts.items);
    return best;
}

static Stretch stretch_of(const Hull *hull, const HullFace *face, Vec3 axis) {
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < face->corner_count; i++) {
        double along = vec3_dot(hull_corner(hull, face, i), axis);
        low = fmin(low, along);
        high = fmax(high, along);
    }
    return (Stretch){(low + high) / 2, (high - low) / 2};
}

/* Along an axis of the ship, once the parts have been turned by `basis`. */
static Stretch mount_stretch(const Mount *mount, const Mat3 *basis, Vec3 axis) {
    Mat3 back = mat3_transpose(basis);
    Mat3 into_part = mat3_transpose(&mount->placed->basis);
    Vec3 as_taken = mat3_apply(&back, axis);
    Stretch stretch = stretch_of(mount->hull, mount->face, mat3_apply(&into_part, as_taken));
    stretch.middle += vec3_dot(mount->placed->at, as_taken);
    return stretch;
}

/* The first runs across the ship wherever the face does. */
static void face_axes(Vec3 normal, Vec3 axes[2]) {
    Vec3 wanted = vec3_axis(fabs(normal.x) < 0.7 ? 0 : 2);
    axes[0] = vec3_unit(vec3_add_scaled(wanted, normal, -vec3_dot(wanted, normal)));
    axes[1] = vec3_cross(normal, axes[0]);
}

/* NAN if nothing is near enough. */
static double pulled(double wanted, Stretch surface, double own_half, bool crosses_middle) {
    double narrower = 2 * fmin(surface.half, own_half);
    double center_pull = fmax(LEAST_PULL, CENTER_PULL * narrower);
    double flush = surface.middle + copysign(surface.half - own_half, wanted - surface.middle);
    /* Half over the middle, it would get no twin and leave the ship lopsided. */
    bool is_over_middle = crosses_middle && fabs(surface.middle) < surface.half;
    if (is_over_middle && fabs(wanted) < fmax(center_pull, MATCHING * own_half)) {
        return 0;
    }
    if (narrower / 2 > MATCHING * fmax(surface.half, own_half)) {
        return surface.middle;
    }
    double to_center = fabs(wanted - surface.middle);
    double to_edge = own_half < surface.half ? fabs(wanted - flush) : INFINITY;
    if (to_center < center_pull && to_center <= to_edge) {
        return surface.middle;
    }
    return to_edge < fmax(LEAST_PULL, EDGE_PULL * narrower) ? flush : NAN;
}

static double slide(double wanted, Stretch surface, double own_half, Vec3 axis, Snap snap) {
    double place = snap == SNAP_PULLED ? pulled(wanted, surface, own_half, axis.x > PARALLEL) : NAN;
    if (!isnan(place) || snap == SNAP_EXACT) {
        return snap == SNAP_EXACT ? wanted : place;
    }
    double step = snap == SNAP_FINE ? FINE_STEP : GRID_STEP;
    return surface.middle + round((wanted - surface.middle) / step) * step;
}

Snapped snap_to_face(const PlacedPart *parts, size_t count, Mat3 basis, double spin,
                     const FaceHit *hit, Snap snap) {
    Vec3 normal = hit->face->normal;
    Vec3 inward = vec3_scale(normal, -1);
    Mat3 back = mat3_transpose(&basis);
    Mount mount = choose_mount(parts, count, mat3_apply(&back, inward));
    Vec3 facing = mat3_apply(&basis, mount.normal);
    Snapped snapped = {.untilted = basis_then(basis, basis_turn(facing, -spin))};
    Pose *pose = &snapped.pose;
    pose->basis = basis_then(snapped.untilted, mat3_from_quat(quat_between(facing, inward)));
    pose->shift = vec3_scale(normal, hit->face->offset + mount.offset);
    Vec3 axes[2];
    face_axes(normal, axes);
    for (int i = 0; i < 2; i++) {
        Stretch own = mount_stretch(&mount, &pose->basis, axes[i]);
        Stretch surface = stretch_of(hit->hull, hit->face, axes[i]);
        double place = slide(vec3_dot(hit->point, axes[i]), surface, own.half, axes[i], snap);
        pose->shift = vec3_add_scaled(pose->shift, axes[i], place - own.middle);
    }
    return snapped;
}

static Vec3 middle_on(const HullFace *surface, const Hull *hull, const HullFace *face) {
    Vec3 axes[2];
    face_axes(surface->normal, axes);
    Vec3 point = vec3_scale(surface->normal, surface->offset);
    for (int i = 0; i < 2; i++) {
        point = vec3_add_scaled(point, axes[i], stretch_of(hull, face, axes[i]).middle);
    }
    return point;
}

static bool find_shared_face(const Hull *own, const Hull *under, FaceHit *seat) {
    for (size_t i = 0; i < own->face_count; i++) {
        Vec3 corner = hull_corner(own, &own->faces[i], 0);
        for (size_t j = 0; j < under->face_count; j++) {
            const HullFace *face = &under->faces[j];
            if (vec3_dot(face->normal, own->faces[i].normal) < -PARALLEL &&
                fabs(vec3_dot(face->normal, corner) - face->offset) < 2 * FIT_TOLERANCE) {
                *seat = (FaceHit){seat->part, under, face, middle_on(face, own, &own->faces[i])};
                return true;
            }
        }
    }
    return false;
}

static FaceHit seat_on(const BlueprintFit *fit, size_t own, size_t under) {
    const FittedPart *parts = fit->parts.items;
    FaceHit seat = {.part = under};
    for (size_t i = 0; i < parts[own].placed.part->hull_count; i++) {
        for (size_t j = 0; j < parts[under].placed.part->hull_count; j++) {
            if (find_shared_face(&parts[own].hulls[i], &parts[under].hulls[j], &seat)) {
                return seat;
            }
        }
    }
    return (FaceHit){.part = NO_PART};
}

/* The earliest part is most likely the one that they were built on. */
FaceHit snap_find_seat(const BlueprintFit *fit, const bool *held, const bool *lifted) {
    FaceHit seat = {.part = NO_PART};
    for (size_t i = 0; i < fit->contacts.count; i++) {
        const PartContact *contact = &fit->contacts.items[i];
        size_t own = held[contact->later] ? contact->later : contact->earlier;
        size_t under = contact->earlier + contact->later - own;
        if (contact->joined && held[own] && !lifted[under] && under < seat.part) {
            FaceHit found = seat_on(fit, own, under);
            seat = found.part == NO_PART ? seat : found;
        }
    }
    return seat;
}
