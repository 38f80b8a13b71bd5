/* One thruster seldom makes a new clean direction, so the figures themselves cannot rank places.
 * Instead each of the twelve ways gets a goal, and the ship's shortfall is how far its nearest
 * force and torque miss them, squared and added up. That falls with every useful thruster, and is
 * zero only when all twelve are met cleanly. */
#include "common/content/advice.h"

#include <string.h>

#include "common/content/assembly.h"
#include "common/memory.h"

/* The work of a step, in thrusters allocated from a warm start. */
enum { STEP_WORK = 3000, COLD_START = 12 };
enum { NUDGES = 6 * BERTH_DIRECTIONS };

static const double ADVISED_ACCELERATION = 5; /* m/s² that the new thruster gives alone */
static const double LEAST_GOAL = 0.25;        /* of the yardstick */
static const double STRETCH = 1.5;            /* goals are this many times the weakest way */
static const double WEIGHT = 1e3;             /* of missing a whole goal, against firing at all */
static const double LEAST_GAIN = 0.005;

typedef struct {
    Wrench wanted;
    Wrench weights;
    double throttles[MAX_THRUSTERS]; /* the nearest that the ship comes as it is */
    Wrench missing;                  /* and what that leaves, weighted */
} Goal;

struct AdviceSearch {
    const Figures *figures;
    Wrench effects[MAX_THRUSTERS]; /* the ship's, and then the one on trial */
    double shares[MAX_THRUSTERS];
    Goal goals[WAYS];
    Way goals_set;
    double shortfall;
    bool has_berths;
    Berth berths[MAX_BERTHS];
    size_t berth_count;
    size_t trials; /* so far: of each berth, and then of nudges to the best */
    Berth best_berth;
    Advice best;
};

static Vec3 times(Vec3 a, Vec3 b) {
    return vec3_of(a.x * b.x, a.y * b.y, a.z * b.z);
}

static Wrench weighted(Wrench wrench, const Wrench *weights) {
    return (Wrench){times(wrench.force, weights->force), times(wrench.torque, weights->torque)};
}

static double wrench_dot(Wrench a, Wrench b) {
    return vec3_dot(a.force, b.force) + vec3_dot(a.torque, b.torque);
}

/* Newtons, or newton metres. A big ship is not expected to turn as a fighter does. */
static double yardstick_effort(const Figures *figures, Way way) {
    const MassProperties *mass = &figures->body.mass;
    if (!way_turns(way)) {
        return figures_yardstick(way) * mass->mass;
    }
    double moment = vec3_get(mass->inertia.row[way_axis(way)], way_axis(way));
    double by_size = figures_yardstick(WAY_UP) * sqrt(moment * mass->mass);
    return fmin(figures_yardstick(way) * moment, by_size);
}

static double goal_effort(const Figures *figures, Way way) {
    double weakest = INFINITY;
    for (Way other = 0; other < WAYS; other++) {
        double effort = authority_along(&figures->body.thrust.authority, other);
        weakest = fmin(weakest, effort / yardstick_effort(figures, other));
    }
    double goal = fmax(LEAST_GOAL, STRETCH * weakest) * yardstick_effort(figures, way);
    return way == WAY_FORWARD ? fmax(goal, -figures->drive.force.z) : goal;
}

/* Errors count by the energy of the motion that they cause, as a share of the goal's. */
static Wrench goal_weights(const MassProperties *mass, Wrench wanted) {
    double weights[WRENCH_SIZE];
    for (int axis = 0; axis < 3; axis++) {
        weights[axis] = 1 / sqrt(mass->mass);
        weights[3 + axis] = 1 / sqrt(vec3_get(mass->inertia.row[axis], axis));
    }
    Wrench plain = wrench_of(weights);
    double size = sqrt(wrench_dot(weighted(wanted, &plain), weighted(wanted, &plain)));
    return (Wrench){vec3_scale(plain.force, WEIGHT / size),
                    vec3_scale(plain.torque, WEIGHT / size)};
}

static Wrench miss(AdviceSearch *search, const Goal *goal, size_t count, double *throttles) {
    ThrustModel model = {.effects = search->effects,
                         .count = count,
                         .weights = goal->weights,
                         .shares = search->shares};
    thrust_allocate(&model, goal->wanted, throttles);
    Wrench got = thrust_total(&model, throttles);
    Wrench missing = {vec3_sub(goal->wanted.force, got.force),
                      vec3_sub(goal->wanted.torque, got.torque)};
    return weighted(missing, &goal->weights);
}

static void set_next_goal(AdviceSearch *search) {
    const Design *body = &search->figures->body;
    Way way = search->goals_set++;
    Goal *goal = &search->goals[way];
    goal->wanted = way_wrench(way, goal_effort(search->figures, way));
    goal->weights = goal_weights(&body->mass, goal->wanted);
    goal->missing = miss(search, goal, body->thrust.count, goal->throttles);
    search->shortfall += wrench_dot(goal->missing, goal->missing);
}

static Advice try_thruster(AdviceSearch *search, Thruster thruster) {
    const Design *body = &search->figures->body;
    size_t last = body->thrust.count;
    Vec3 lever = vec3_sub(thruster.at, body->mass.center);
    search->effects[last] = (Wrench){thruster.force, vec3_cross(lever, thruster.force)};
    search->shares[last] = 1 / (double)(last + 1);
    Advice advice = {.thruster = thruster};
    double most = 0;
    for (Way way = 0; way < WAYS; way++) {
        const Goal *goal = &search->goals[way];
        double before = wrench_dot(goal->missing, goal->missing);
        if (wrench_dot(weighted(search->effects[last], &goal->weights), goal->missing) <= 0) {
            continue;
        }
        double throttles[MAX_THRUSTERS];
        memcpy(throttles, goal->throttles, sizeof throttles);
        Wrench missing = miss(search, goal, last + 1, throttles);
        double gain = (before - wrench_dot(missing, missing)) / search->shortfall;
        advice.gain += gain;
        advice.helps = gain > most ? way : advice.helps;
        most = fmax(most, gain);
    }
    advice.is_found = advice.gain > LEAST_GAIN;
    return advice;
}

static void try_berth(AdviceSearch *search, Berth berth) {
    double newtons = ADVISED_ACCELERATION * search->figures->body.mass.mass;
    Advice advice = try_thruster(search, (Thruster){berth.at, vec3_scale(berth.normal, -newtons)});
    /* The margin keeps rounding from choosing between twins. */
    if (advice.is_found && advice.gain > search->best.gain + 1e-6) {
        search->best = advice;
        search->best_berth = berth;
    }
}

/* A lever between the longest and the shortest is often best, so the winner is nudged about, by
 * less and less. */
static void try_next(AdviceSearch *search) {
    const Design *body = &search->figures->body;
    size_t trial = search->trials++;
    if (trial < search->berth_count) {
        try_berth(search, search->berths[trial]);
        return;
    }
    int nudge = (int)(trial - search->berth_count);
    int round = nudge / BERTH_DIRECTIONS;
    double size = sqrt(mat3_trace(&body->mass.inertia) / body->mass.mass);
    Berth berth;
    if (search->best.is_found && berths_beside(body, search->best_berth, nudge % BERTH_DIRECTIONS,
                                               size * pow(0.55, round + 1), &berth)) {
        try_berth(search, berth);
    }
}

AdviceSearch *advice_search_create(const Figures *figures) {
    AdviceSearch *search = memory_new(1, sizeof *search);
    const ThrustModel *thrust = &figures->body.thrust;
    search->figures = figures;
    for (size_t i = 0; i < thrust->count; i++) {
        search->effects[i] = thrust->effects[i];
        search->shares[i] = thrust->shares[i];
    }
    return search;
}

bool advice_search_step(AdviceSearch *search, Advice *advice) {
    const Design *body = &search->figures->body;
    if (!search->has_berths && body->part_count > 0 && body->thrust.count < MAX_THRUSTERS) {
        search->berth_count = berths_find(body, search->berths);
        search->has_berths = true;
        return false;
    }
    size_t size = body->thrust.count + WRENCH_SIZE;
    for (size_t work = 0;
         search->berth_count > 0 && search->trials < search->berth_count + NUDGES;) {
        if (work >= STEP_WORK) {
            return false;
        }
        if (search->goals_set < WAYS) {
            set_next_goal(search);
            work += COLD_START * size;
        } else {
            try_next(search);
            work += WAYS * size;
        }
    }
    *advice = search->best;
    return true;
}

void advice_search_destroy(AdviceSearch *search) {
    free(search);
}

Advice advice_of(const Figures *figures) {
    Advice advice;
    AdviceSearch *search = advice_search_create(figures);
    while (!advice_search_step(search, &advice)) {
    }
    advice_search_destroy(search);
    return advice;
}

double advice_gain(const Figures *figures, Thruster thruster) {
    if (figures->body.part_count == 0 || figures->body.thrust.count == MAX_THRUSTERS) {
        return 0;
    }
    AdviceSearch *search = advice_search_create(figures);
    while (search->goals_set < WAYS) {
        set_next_goal(search);
    }
    double gain = try_thruster(search, thruster).gain;
    advice_search_destroy(search);
    return gain;
}
