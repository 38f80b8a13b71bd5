#include "common/content/berths.h"

#include "common/content/assembly.h"
#include "common/content/authority.h"
#include "common/content/fit.h"
#include "common/memory.h"

enum { SIDES = 6, SECTORS = 8, MIDDLE = SECTORS };

static const double INSET = 0.35;        /* metres from a face's edge */
static const double FOOT = 0.15;         /* metres of level surface round a berth */
static const double ROOM = 0.245;        /* metres of open space round a berth */
static const double LEAST_AREA = 0.12;   /* m² of a face that a thruster can stand on */
static const double CLEARANCE = 0.45;    /* metres from another thruster's exhaust */
static const double LEAST_FACING = 0.55; /* cosine; every face is this near to some side */

typedef struct {
    const Design *body;
    Vec3 points[SIDES][SECTORS + 1];
    double worths[SIDES][SECTORS + 1];
} Survey;

static bool is_taken(const Design *body, Vec3 point, Vec3 outward) {
    for (size_t i = 0; i < body->thrust.count; i++) {
        const Thruster *thruster = &body->thrusters[i];
        Vec3 aside = vec3_cross(vec3_sub(thruster->at, point), outward);
        if (vec3_dot(aside, aside) < CLEARANCE * CLEARANCE &&
            vec3_dot(vec3_unit(thruster->force), outward) < -LEAST_FACING) {
            return true;
        }
    }
    return false;
}

static void offer(Survey *survey, Way side, Vec3 point) {
    Vec3 lever = vec3_sub(point, survey->body->mass.center);
    double u = vec3_get(lever, (way_axis(side) + 1) % 3);
    double v = vec3_get(lever, (way_axis(side) + 2) % 3);
    /* Of places equally far out, the one nearest the middle has the fewest side effects. */
    double off_u = 0.01 * fabs(u);
    double off_v = 0.01 * fabs(v);
    double worths[SECTORS + 1] = {u - off_v, -u - off_v, v - off_u, -v - off_u,      u + v,
                                  u - v,     v - u,      -u - v,    -(u * u + v * v)};
    bool is_free = false;
    for (int sector = 0; sector <= MIDDLE; sector++) {
        if (worths[sector] > survey->worths[side][sector] + 1e-6) {
            is_free = is_free || !is_taken(survey->body, point, way_vector(side));
            if (!is_free) {
                return;
            }
            survey->worths[side][sector] = worths[sector];
            survey->points[side][sector] = point;
        }
    }
}

static Vec3 inset(Vec3 point, Vec3 middle) {
    return vec3_add(point, vec3_limit(vec3_scale(vec3_sub(middle, point), 0.7), INSET));
}

static double face_area(const Hull *hull, const HullFace *face) {
    Vec3 twice = VEC3_ZERO;
    for (size_t i = 0; i < face->corner_count; i++) {
        twice =
            vec3_add(twice, vec3_cross(hull_corner(hull, face, i), hull_corner(hull, face, i + 1)));
    }
    return vec3_length(twice) / 2;
}

/* Nothing should stand on a gun, unless that is built into a cockpit. */
static bool bears_a_thruster(const Part *part, const Hull *hull, const HullFace *face) {
    return (part->gun_count == 0 || part->cockpit) && face_area(hull, face) >= LEAST_AREA;
}

static void survey_face(Survey *survey, const PlacedPart *placed, const Hull *hull,
                        const HullFace *face) {
    Way side = way_nearest(mat3_apply(&placed->basis, face->normal));
    Vec3 middle = VEC3_ZERO;
    for (size_t i = 0; i < face->corner_count; i++) {
        middle = vec3_add_scaled(middle, hull_corner(hull, face, i), 1.0 / face->corner_count);
    }
    offer(survey, side, placed_point(placed, middle));
    for (size_t i = 0; i < face->corner_count; i++) {
        Vec3 corner = hull_corner(hull, face, i);
        Vec3 edge = vec3_lerp(corner, hull_corner(hull, face, i + 1), 0.5);
        offer(survey, side, placed_point(placed, inset(corner, middle)));
        offer(survey, side, placed_point(placed, inset(edge, middle)));
    }
}

static void survey_part(Survey *survey, const PlacedPart *placed) {
    for (size_t index = 0; index < placed->part->hull_count; index++) {
        const Hull *hull = &placed->part->hulls[index];
        for (size_t i = 0; i < hull->face_count; i++) {
            if (bears_a_thruster(placed->part, hull, &hull->faces[i])) {
                survey_face(survey, placed, hull, &hull->faces[i]);
            }
        }
    }
}

/* The face by which a line leaves the hull, and how far along; NULL if it misses. */
static const HullFace *exit_face(const Hull *hull, Vec3 from, Vec3 heading, double *distance) {
    const HullFace *last = NULL;
    double entry = -INFINITY;
    *distance = INFINITY;
    for (size_t i = 0; i < hull->face_count; i++) {
        const HullFace *face = &hull->faces[i];
        double room = face->offset - vec3_dot(face->normal, from);
        double rate = vec3_dot(face->normal, heading);
        if (fabs(rate) < 1e-9) {
            entry = room < 0 ? INFINITY : entry;
        } else if (rate < 0) {
            entry = fmax(entry, room / rate);
        } else if (room / rate < *distance) {
            *distance = room / rate;
            last = face;
        }
    }
    return entry <= *distance ? last : NULL;
}

/* Where a line outward through the point leaves the ship for good. False if that is no berth. It
 * leaves `berth` alone if the line misses. */
static bool surface_over(const Design *body, Vec3 point, Vec3 outward, Berth *berth) {
    double farthest = -INFINITY;
    bool is_usable = false;
    for (size_t index = 0; index < body->part_count; index++) {
        const PlacedPart *placed = &body->parts[index];
        Mat3 back = mat3_transpose(&placed->basis);
        Vec3 from = mat3_apply(&back, vec3_sub(point, placed->at));
        Vec3 heading = mat3_apply(&back, outward);
        for (size_t i = 0; i < placed->part->hull_count; i++) {
            const Hull *hull = &placed->part->hulls[i];
            Vec3 aside = vec3_cross(vec3_sub(hull->center, from), heading);
            double distance = 0;
            const HullFace *face = vec3_dot(aside, aside) <= hull->radius * hull->radius
                                       ? exit_face(hull, from, heading, &distance)
                                       : NULL;
            if (face && distance > farthest) {
                farthest = distance;
                *berth = (Berth){vec3_add_scaled(point, outward, distance),
                                 mat3_apply(&placed->basis, face->normal)};
                is_usable = vec3_dot(berth->normal, outward) >= LEAST_FACING &&
                            bears_a_thruster(placed->part, hull, face);
            }
        }
    }
    return is_usable;
}

static Vec3 along_side(Way side, int direction) {
    return vec3_scale(vec3_axis((way_axis(side) + 1 + direction / 2) % 3), direction % 2 ? -1 : 1);
}

/* Whether nothing rises over the rim of a small thruster that stands there. */
static bool has_room(const Design *body, Berth berth, Way side) {
    static const int rim[][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(rim); i++) {
        Vec3 aside = vec3_add_scaled(vec3_scale(along_side(side, 0), rim[i][0]),
                                     along_side(side, 2), rim[i][1]);
        Berth over = berth;
        surface_over(body, vec3_add_scaled(berth.at, aside, ROOM), way_vector(side), &over);
        if (vec3_dot(vec3_sub(over.at, berth.at), berth.normal) > FIT_TOLERANCE) {
            return false;
        }
    }
    return true;
}

static bool is_listed(const Berth *berths, size_t count, Berth berth) {
    for (size_t i = 0; i < count; i++) {
        if (vec3_distance(berths[i].at, berth.at) < 1e-6) {
            return true;
        }
    }
    return false;
}

size_t berths_find(const Design *body, Berth berths[MAX_BERTHS]) {
    Survey survey = {.body = body};
    for (Way side = 0; side < WAY_PITCH_UP; side++) {
        for (int sector = 0; sector <= MIDDLE; sector++) {
            survey.worths[side][sector] = -INFINITY;
        }
    }
    for (size_t i = 0; i < body->part_count; i++) {
        survey_part(&survey, &body->parts[i]);
    }
    size_t count = 0;
    for (Way side = 0; side < WAY_PITCH_UP; side++) {
        Berth berth;
        if (surface_over(body, body->mass.center, way_vector(side), &berth)) {
            offer(&survey, side, berth.at);
        }
        for (int sector = 0; sector <= MIDDLE; sector++) {
            if (isfinite(survey.worths[side][sector]) &&
                surface_over(body, survey.points[side][sector], way_vector(side), &berth) &&
                !is_listed(berths, count, berth) && has_room(body, berth, side)) {
                berths[count++] = berth;
            }
        }
    }
    return count;
}

bool berths_beside(const Design *body, Berth from, int direction, double distance, Berth *berth) {
    Way side = way_nearest(from.normal);
    Vec3 outward = way_vector(side);
    Vec3 point = vec3_add_scaled(from.at, along_side(side, direction), distance);
    bool is_usable = !is_taken(body, point, outward) && surface_over(body, point, outward, berth);
    for (int i = 0; is_usable && i < BERTH_DIRECTIONS; i++) {
        Berth foot;
        Vec3 beside = vec3_add_scaled(point, along_side(side, i), FOOT);
        is_usable = surface_over(body, beside, outward, &foot) &&
                    fabs(vec3_dot(vec3_sub(foot.at, berth->at), berth->normal)) < FOOT / 2;
    }
    return is_usable && has_room(body, *berth, side);
}
