#include "server/game/universe/spiral.h"

enum { SITES_A_REGION = 14, MOST_CHOSEN_GATES = 5 };

#define LONGEST_GATE (3.4 * STAR_SPACING)
#define CORE_SHARE 0.14 /* of the stars */

typedef struct {
    uint32_t arms;
    double radius;
    double twist; /* radians from the core to the rim */
    double turn;
} Spiral;

static double squared_distance(Vec3 a, Vec3 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/* From -1 to 1, and mostly near 0. */
static double bell(Random *random) {
    double first = random_between(random, -0.5, 0.5);
    return first + random_between(random, -0.5, 0.5);
}

static Vec3 polar(double radius, double angle) {
    return vec3_of(radius * cos(angle), 0, radius * sin(angle));
}

/* `looseness` widens the arms, from 1. */
static Vec3 throw_star(const Spiral *spiral, Random *random, double looseness) {
    double scatter = fabs(bell(random)) * spiral->radius * looseness;
    double bearing = random_between(random, 0, 2 * PI);
    if (random_between(random, 0, 1) < CORE_SHARE) {
        return polar(0.3 * scatter, bearing);
    }
    double along = pow(random_between(random, 0.06, 1), 0.75);
    double arm = 2 * PI * random_below(random, spiral->arms) / spiral->arms;
    Vec3 spine = polar(spiral->radius * along, spiral->turn + arm + spiral->twist * along);
    double width = (0.5 - 0.14 * along) / spiral->arms;
    return vec3_add(spine, polar(width * scatter, bearing));
}

static bool is_clear(const Site *sites, size_t count, Vec3 place) {
    for (size_t i = 0; i < count; i++) {
        if (squared_distance(sites[i].place, place) < STAR_SPACING * STAR_SPACING) {
            return false;
        }
    }
    return true;
}

static int compare_sites(const void *a, const void *b) {
    Vec3 p = ((const Site *)a)->place;
    Vec3 q = ((const Site *)b)->place;
    return p.z != q.z ? COMPARE(p.z, q.z) : COMPARE(p.x, q.x);
}

static void scatter_stars(Site *sites, size_t count, Random *random) {
    Spiral spiral = {.arms = 2 + random_below(random, 3)};
    spiral.radius = 1.08 * STAR_SPACING * sqrt((double)count);
    spiral.twist = random_between(random, 7.5, 9.5) / spiral.arms;
    spiral.twist *= random_below(random, 2) ? 1 : -1;
    spiral.turn = random_between(random, 0, 2 * PI);
    for (size_t i = 0; i < count; i++) {
        int misses = 0;
        do {
            sites[i].place = throw_star(&spiral, random, 1 + 0.015 * misses++);
        } while (!is_clear(sites, i, sites[i].place));
    }
}

/* The stars that were thrown first are a fair sample, so they serve as the regions' centres. */
static void form_regions(Site *sites, size_t count) {
    size_t regions = 1 + count / SITES_A_REGION;
    for (size_t i = 0; i < count; i++) {
        double nearest = INFINITY;
        for (size_t centre = 0; centre < regions; centre++) {
            double distance = squared_distance(sites[i].place, sites[centre].place);
            if (distance < nearest) {
                nearest = distance;
                sites[i].region = centre;
            }
        }
    }
}

static void join(Site *sites, size_t a, size_t b) {
    sites[a].gates.items[sites[a].gates.count++] = (int64_t)b;
    sites[b].gates.items[sites[b].gates.count++] = (int64_t)a;
}

/* The shortest tree that joins them all (Prim). In a plane no star has over six of its edges. */
static void span(Site *sites, size_t count) {
    typedef struct {
        size_t site, nearest;
        double distance;
    } Outsider;
    Outsider *outside = memory_new(count, sizeof *outside);
    for (size_t i = 1; i < count; i++) {
        outside[i - 1] = (Outsider){.site = i, .distance = INFINITY};
    }
    size_t latest = 0;
    for (size_t left = count - 1; left > 0; left--) {
        Outsider *best = outside;
        for (Outsider *other = outside; other < outside + left; other++) {
            double distance = squared_distance(sites[other->site].place, sites[latest].place);
            if (distance < other->distance) {
                *other = (Outsider){other->site, latest, distance};
            }
            best = other->distance < best->distance ? other : best;
        }
        join(sites, best->site, best->nearest);
        latest = best->site;
        *best = outside[left - 1];
    }
    free(outside);
}

/* Whether no star lies in the circle that has the two at opposite ends. Such edges (Gabriel's)
 * never cross each other or the shortest tree. */
static bool has_clear_way(const Site *sites, size_t count, size_t a, size_t b) {
    Vec3 middle = vec3_lerp(sites[a].place, sites[b].place, 0.5);
    double reach = squared_distance(middle, sites[a].place);
    size_t i = a;
    while (i > 0 && middle.z - sites[i - 1].place.z < LONGEST_GATE / 2) {
        i--;
    }
    for (; i < count && sites[i].place.z - middle.z < LONGEST_GATE / 2; i++) {
        if (i != a && i != b && squared_distance(sites[i].place, middle) <= reach) {
            return false;
        }
    }
    return true;
}

static bool can_join(const Site *sites, size_t count, size_t a, size_t b) {
    for (size_t i = 0; i < sites[a].gates.count; i++) {
        if (sites[a].gates.items[i] == (int64_t)b) {
            return false;
        }
    }
    return sites[a].gates.count < MOST_CHOSEN_GATES && sites[b].gates.count < MOST_CHOSEN_GATES &&
           squared_distance(sites[a].place, sites[b].place) < LONGEST_GATE * LONGEST_GATE &&
           has_clear_way(sites, count, a, b);
}

/* Many ways round within a region, and few between two, which makes chokepoints. */
static void add_loops(Site *sites, size_t count, Random *random) {
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a + 1; b < count && sites[b].place.z - sites[a].place.z < LONGEST_GATE;
             b++) {
            double chance = sites[a].region == sites[b].region ? 0.7 : 0.35;
            if (can_join(sites, count, a, b) && random_between(random, 0, 1) < chance) {
                join(sites, a, b);
            }
        }
    }
}

/* How far along a Hilbert curve over a grid of 2^16 squares a side. */
static uint64_t along_curve(Vec3 place) {
    enum { SIDE = 1 << 16 };
    uint32_t x = (uint32_t)(place.x + SIDE / 2.0);
    uint32_t z = (uint32_t)(place.z + SIDE / 2.0);
    uint64_t distance = 0;
    for (uint32_t half = SIDE / 2; half > 0; half /= 2) {
        bool is_right = x & half;
        bool is_far = z & half;
        distance = 4 * distance + ((3U * is_right) ^ is_far);
        if (!is_far) {
            uint32_t old_x = is_right ? ~x : x;
            x = is_right ? ~z : z;
            z = old_x;
        }
    }
    return distance;
}

typedef struct {
    uint64_t distance;
    size_t site;
} Milestone;

static int compare_milestones(const void *a, const void *b) {
    return COMPARE(((const Milestone *)a)->distance, ((const Milestone *)b)->distance);
}

static Site *in_curve_order(const Site *sites, size_t count) {
    Milestone *order = memory_new(count, sizeof *order);
    int64_t *numbers = memory_new(count, sizeof *numbers);
    Site *ordered = memory_new(count, sizeof *ordered);
    for (size_t i = 0; i < count; i++) {
        order[i] = (Milestone){along_curve(sites[i].place), i};
    }
    qsort(order, count, sizeof *order, compare_milestones);
    for (size_t i = 0; i < count; i++) {
        numbers[order[i].site] = (int64_t)i;
    }
    for (size_t i = 0; i < count; i++) {
        ordered[i] = sites[order[i].site];
        for (size_t k = 0; k < ordered[i].gates.count; k++) {
            ordered[i].gates.items[k] = numbers[ordered[i].gates.items[k]];
        }
    }
    free(order);
    free(numbers);
    return ordered;
}

Site *spiral_lay_out(Random *random, size_t count) {
    Site *sites = memory_new(count, sizeof *sites);
    scatter_stars(sites, count, random);
    form_regions(sites, count);
    qsort(sites, count, sizeof *sites, compare_sites);
    span(sites, count);
    add_loops(sites, count, random);
    Site *ordered = in_curve_order(sites, count);
    free(sites);
    return ordered;
}
