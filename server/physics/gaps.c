#include "server/physics/gaps.h"

#include "server/physics/geometry.h"

/* Of the search for the widest gap between two hulls. */
enum { MOST_TRIES = 5 };
enum { HOSTS_AT_ONCE = 64 };

/* Once two hulls may touch, the rest are asked only whether they stay apart for this long. */
#define INSTANT 1e-12

/* Two bodies, in the axes of b's design. */
typedef struct {
    const Design *a, *b;
    Mat3 turn; /* a point p of a's design lies at turn * p + shift */
    Mat3 turn_back;
    Vec3 shift;
    Vec3 velocity; /* of a's centre of mass */
    Vec3 heading;  /* its direction */
    double speed;
    double spin_a, spin_b;
    double margin;  /* hulls this near count as touching */
    double seconds; /* for which all hulls seen so far stay apart */
    NoGap *report;  /* without one, it ends at the first hulls that cut that time short */
    void *context;
} Survey;

/* One of a's hulls, or of b's, in those axes. */
typedef struct {
    const Hull *hull;
    Vec3 center;
    double radius;
    double swing;         /* the speed that its body's turning can give it */
    const HullFace *face; /* of one of b's: the last that was found to look toward a */
    size_t number;
} Piece;

static inline Vec3 placed(const Survey *survey, Vec3 point) {
    return vec3_add(mat3_apply(&survey->turn, point), survey->shift);
}

static Survey survey_of(const Body *a, const Body *b, double margin, double seconds) {
    Quat turn = quat_mul(quat_inverse(b->pose.orientation), a->pose.orientation);
    Mat3 back = {{quat_rotate(turn, vec3_axis(0)), quat_rotate(turn, vec3_axis(1)),
                  quat_rotate(turn, vec3_axis(2))}};
    Vec3 center = world_to_design(b->design, &b->pose, a->pose.position);
    Vec3 velocity = quat_unrotate(b->pose.orientation, vec3_sub(a->velocity, b->velocity));
    return (Survey){.a = a->design,
                    .b = b->design,
                    .turn = mat3_transpose(&back),
                    .turn_back = back,
                    .shift = vec3_sub(center, quat_rotate(turn, a->design->mass.center)),
                    .velocity = velocity,
                    .heading = vec3_unit(velocity),
                    .speed = vec3_length(velocity),
                    .spin_a = vec3_length(a->spin),
                    .spin_b = vec3_length(b->spin),
                    .margin = margin,
                    .seconds = seconds};
}

static inline Piece piece_of(const Design *design, size_t number, double spin) {
    const Hull *hull = &design->hulls[number].hull;
    double arm = vec3_distance(hull->center, design->mass.center) + hull->radius;
    double swing = spin * lesser(arm, design->radius);
    return (Piece){hull, hull->center, hull->radius, swing, NULL, number};
}

/* Whether the sphere of a's piece can reach that of b's in the time that is still in question. */
static inline bool may_reach(const Survey *survey, const Piece *guest, const Piece *host) {
    Vec3 offset = vec3_sub(host->center, guest->center);
    double ahead = vec3_dot(offset, survey->heading);
    double along = lesser(greater(ahead, 0), survey->speed * survey->seconds);
    Vec3 miss = vec3_add_scaled(offset, survey->heading, -along);
    double reach = guest->radius + host->radius + survey->margin +
                   (guest->swing + host->swing) * survey->seconds;
    return vec3_dot(miss, miss) <= reach * reach;
}

/* How long a gap lasts along a unit axis that points from b to a. */
static inline double lifetime(const Survey *survey, double swing, Vec3 axis, double gap) {
    double closing = swing - vec3_dot(survey->velocity, axis);
    if (gap <= survey->margin) {
        return 0;
    }
    return closing > 0 ? (gap - survey->margin) / closing : INFINITY;
}

static inline Vec3 farthest_along(const Hull *hull, Vec3 direction) {
    size_t best = 0;
    double farthest = -INFINITY;
    for (size_t i = 0; i < hull->point_count; i++) {
        double along = vec3_dot(hull->points[i], direction);
        best = along > farthest ? i : best;
        farthest = along > farthest ? along : farthest;
    }
    return hull->points[best];
}

/* The face that a point lies farthest outside. */
static inline const HullFace *facing(const Hull *hull, Vec3 point) {
    const HullFace *best = hull->faces;
    double farthest = -INFINITY;
    for (const HullFace *face = hull->faces; face < hull->faces + hull->face_count; face++) {
        double outside = vec3_dot(face->normal, point) - face->offset;
        best = outside > farthest ? face : best;
        farthest = outside > farthest ? outside : farthest;
    }
    return best;
}

/* The guest's point that is least far along an axis. */
static inline Vec3 foremost(const Survey *survey, const Piece *guest, Vec3 axis) {
    Vec3 back = mat3_apply(&survey->turn_back, vec3_scale(axis, -1));
    return placed(survey, farthest_along(guest->hull, back));
}

/* How long the guest's sphere stays outside the host's `face`. */
static inline double sphere_time_outside(const Survey *survey, const Piece *guest,
                                         const Piece *host) {
    double gap = vec3_dot(host->face->normal, guest->center) - host->face->offset - guest->radius;
    return lifetime(survey, guest->swing + host->swing, host->face->normal, gap);
}

static double time_outside(const Survey *survey, const Piece *guest, const Piece *host) {
    double time = sphere_time_outside(survey, guest, host);
    if (time >= survey->seconds) {
        return time;
    }
    Vec3 normal = host->face->normal;
    double gap = vec3_dot(normal, foremost(survey, guest, normal)) - host->face->offset;
    return lifetime(survey, guest->swing + host->swing, normal, gap);
}

static Vec3 nearest_to_origin(Vec3 from, Vec3 to) {
    Vec3 line = vec3_sub(to, from);
    double length_squared = vec3_dot(line, line);
    double share = length_squared > 0 ? clamp(-vec3_dot(from, line) / length_squared, 0, 1) : 0;
    return vec3_add_scaled(from, line, share);
}

/* Tries the guest's likeliest face, and then the axes of Gilbert's walk toward the shortest span.
 */
static double time_by_search(const Survey *survey, const Piece *guest, const Piece *host) {
    Vec3 seen = mat3_apply(&survey->turn_back, vec3_sub(host->center, survey->shift));
    Vec3 axis = vec3_scale(mat3_apply(&survey->turn, facing(guest->hull, seen)->normal), -1);
    Vec3 shortest = vec3_sub(guest->center, host->center);
    double best = 0;
    for (int tries = 0; tries < MOST_TRIES && best < survey->seconds; tries++) {
        Vec3 span = vec3_sub(foremost(survey, guest, axis), farthest_along(host->hull, axis));
        best =
            greater(best, lifetime(survey, guest->swing + host->swing, axis, vec3_dot(span, axis)));
        shortest = nearest_to_origin(shortest, span);
        axis = vec3_unit(shortest);
    }
    return best;
}

/* How long two hulls surely stay apart. A gap along any axis gives such a time, so the cheapest are
 * tried first, until one lasts long enough. */
static double time_apart(const Survey *survey, const Piece *guest, Piece *host) {
    const HullFace *tried = host->face;
    double best = tried ? time_outside(survey, guest, host) : 0;
    if (best < survey->seconds) {
        host->face = facing(host->hull, guest->center);
        best = host->face == tried ? best : greater(best, time_outside(survey, guest, host));
    }
    return best < survey->seconds ? greater(best, time_by_search(survey, guest, host)) : best;
}

/* Whether any of a can reach the host. A large one, such as a rock, is judged by a face as well. */
static bool is_in_reach(const Survey *survey, const Piece *all_of_a, Piece *host) {
    if (!may_reach(survey, all_of_a, host)) {
        return false;
    }
    if (host->radius < all_of_a->radius) {
        return true;
    }
    host->face = facing(host->hull, all_of_a->center);
    return sphere_time_outside(survey, all_of_a, host) < survey->seconds;
}

/* This and the next return whether the survey should go on. */
static bool survey_pair(Survey *survey, const Piece *guest, Piece *host) {
    double time = time_apart(survey, guest, host);
    if (time >= survey->seconds) {
        return true;
    }
    survey->seconds = lesser(survey->seconds, greater(time, INSTANT));
    return survey->report &&
           (time > 0 || survey->report(survey->context, guest->number, host->number));
}

static bool survey_hosts(Survey *survey, Piece *hosts, size_t count) {
    Piece all_of_b = {.center = survey->b->mass.center, .radius = survey->b->radius};
    for (size_t i = 0; count && i < survey->a->hull_count; i++) {
        Piece guest = piece_of(survey->a, i, survey->spin_a);
        guest.center = placed(survey, guest.center);
        size_t hosts_to_try = may_reach(survey, &guest, &all_of_b) ? count : 0;
        for (Piece *host = hosts; host < hosts + hosts_to_try; host++) {
            if (may_reach(survey, &guest, host) && !survey_pair(survey, &guest, host)) {
                return false;
            }
        }
    }
    return true;
}

static void run(Survey *survey) {
    Piece all_of_a = {.center = placed(survey, survey->a->mass.center),
                      .radius = survey->a->radius};
    Piece hosts[HOSTS_AT_ONCE];
    for (size_t next = 0; next < survey->b->hull_count;) {
        size_t count = 0;
        for (; next < survey->b->hull_count && count < HOSTS_AT_ONCE; next++) {
            hosts[count] = piece_of(survey->b, next, survey->spin_b);
            count += is_in_reach(survey, &all_of_a, &hosts[count]);
        }
        if (!survey_hosts(survey, hosts, count)) {
            return;
        }
    }
}

double gaps_relative_speed(const Body *a, const Body *b) {
    return vec3_distance(a->velocity, b->velocity) + vec3_length(a->spin) * a->design->radius +
           vec3_length(b->spin) * b->design->radius;
}

bool gaps_may_close(const Body *a, const Body *b, double seconds) {
    Survey survey = survey_of(a, b, THRUST_METRES, seconds);
    run(&survey);
    return survey.seconds < seconds;
}

double gaps_survey(const Body *a, const Body *b, double seconds, NoGap *report, void *context) {
    Survey survey = survey_of(a, b, 0, seconds);
    survey.report = report;
    survey.context = context;
    run(&survey);
    return survey.seconds;
}
