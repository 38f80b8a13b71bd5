/* The allocator finds the throttles u, each from 0 to 1, that minimise
 *
 *     |weights * (total(u) - wanted)|² + sum of share * u²
 *
 * by an active-set method: thrusters at a bound are held there while the free ones are solved for.
 * That solve has six unknowns however many are free: the `prices` y, with u = effect . y / share.
 *
 * Every ship runs it in every tick, most often for one round. So its loops over a wrench are
 * unrolled, and those over the thrusters avoid branches, which no processor could foresee. */
#include "common/content/thrust.h"

#include <stdint.h>

#include "common/content/authority.h"
#include "common/memory.h"
#include "common/quick_math.h"

#define UNROLLED _Pragma("GCC unroll 6")

/* An error of the ship's whole force or torque costs the square of these; all thrusters at full
 * throttle cost 1. Larger weights leave too few digits in the solve. */
static const double FORCE_WEIGHT = 8e3;
static const double TORQUE_WEIGHT = 2e6;
/* Demands are cut to this many times what the ship has. */
static const double MAX_DEMAND = 8;
/* The least torque that an axis is scaled by, as a share of force times arm. */
static const double MIN_TORQUE_SCALE = 1e-3;
static const double ROUNDING = 4e-16;

/* Two numbers at once, which every x86-64 and 64-bit Arm processor has instructions for. */
typedef double Pair __attribute__((vector_size(2 * sizeof(double))));

enum { PAIRS = WRENCH_SIZE / 2 };

/* A wrench, as such instructions take it. */
typedef struct {
    Pair pairs[PAIRS];
} Six;

typedef struct {
    const ThrustModel *model;
    size_t count;
    double *throttles;
    Six tolerances; /* 1 / weight² */
    Six remaining;  /* what is wanted, less what the thrusters held at 1 give */
    size_t free_count;
    uint16_t free[MAX_THRUSTERS];
    /* 1 if it is held at 0, and -1 at 1. 0 if it is free, or if freeing it led nowhere. */
    double way_out[MAX_THRUSTERS];
    double asked[MAX_THRUSTERS]; /* of a free one, by the prices, if it had no bounds */
} Problem;

static double larger_side(const Wrench *effects, size_t count, int component) {
    double sides[2] = {0};
    for (size_t i = 0; i < count; i++) {
        double value = wrench_get(&effects[i], component);
        sides[value > 0] += fabs(value);
    }
    return fmax(sides[0], sides[1]);
}

/* Forces share one scale, so that a force out of reach is met by the nearest in any direction. */
static Wrench choose_weights(const Wrench *effects, size_t count, double arm) {
    double force = 0;
    for (int axis = 0; axis < 3; axis++) {
        force = fmax(force, larger_side(effects, count, axis));
    }
    force = force > 0 ? force : 1;
    double weights[WRENCH_SIZE];
    for (int axis = 0; axis < 3; axis++) {
        double torque = larger_side(effects, count, 3 + axis);
        weights[axis] = FORCE_WEIGHT / force;
        weights[3 + axis] = TORQUE_WEIGHT / fmax(torque, MIN_TORQUE_SCALE * force * arm);
    }
    return wrench_of(weights);
}

ThrustModel thrust_model_create(const Thruster *thrusters, size_t count,
                                const MassProperties *body) {
    ThrustModel model = {.effects = memory_new(count, sizeof *model.effects),
                         .shares = memory_new(count, sizeof *model.shares),
                         .count = count};
    double newtons = 0;
    for (size_t i = 0; i < count; i++) {
        Vec3 lever = vec3_sub(thrusters[i].at, body->center);
        model.effects[i] = (Wrench){thrusters[i].force, vec3_cross(lever, thrusters[i].force)};
        newtons += vec3_length(thrusters[i].force);
    }
    for (size_t i = 0; i < count; i++) {
        model.shares[i] = vec3_length(thrusters[i].force) / newtons;
    }
    const Vec3 *inertia = body->inertia.row;
    double arm = sqrt((inertia[0].x + inertia[1].y + inertia[2].z) / (2 * body->mass));
    model.weights = choose_weights(model.effects, count, arm);
    model.authority = authority_solve(model.effects, count, arm);
    return model;
}

void thrust_model_destroy(ThrustModel *model) {
    free(model->effects);
    free(model->shares);
    *model = (ThrustModel){0};
}

static inline Six six_of(const Wrench *wrench) {
    Vec3 force = wrench->force;
    Vec3 torque = wrench->torque;
    return (Six){{{force.x, force.y}, {force.z, torque.x}, {torque.y, torque.z}}};
}

static inline double six_get(const Six *six, int component) {
    return six->pairs[component / 2][component % 2];
}

static inline void six_add(Six *sum, const Wrench *wrench, double factor) {
    Six six = six_of(wrench);
    UNROLLED for (int pair = 0; pair < PAIRS; pair++) {
        sum->pairs[pair] += six.pairs[pair] * factor;
    }
}

static inline double six_dot(const Six *a, const Six *b) {
    Pair sum = a->pairs[0] * b->pairs[0] + a->pairs[1] * b->pairs[1] + a->pairs[2] * b->pairs[2];
    return sum[0] + sum[1];
}

Wrench thrust_total(const ThrustModel *model, const double *throttles) {
    Six total = {0};
    for (size_t i = 0; i < model->count; i++) {
        six_add(&total, &model->effects[i], throttles[i]);
    }
    return (Wrench){{six_get(&total, 0), six_get(&total, 1), six_get(&total, 2)},
                    {six_get(&total, 3), six_get(&total, 4), six_get(&total, 5)}};
}

/* Only the upper triangle counts, here and below. */
static inline void add_to_row(Six matrix[WRENCH_SIZE], int row, const Six *six, double factor) {
    UNROLLED for (int pair = row / 2; pair < PAIRS; pair++) {
        matrix[row].pairs[pair] += six->pairs[pair] * factor;
    }
}

/* By L D Lᵀ. The matrix is the diagonal `least` plus squares, so no true pivot is under that. */
static inline Six solve_symmetric(Six matrix[WRENCH_SIZE], const Six *least, const Six *given) {
    double inverses[WRENCH_SIZE];
    double x[WRENCH_SIZE];
    UNROLLED for (int k = 0; k < WRENCH_SIZE; k++) {
        x[k] = six_get(given, k);
    }
    UNROLLED for (int k = 0; k < WRENCH_SIZE; k++) {
        inverses[k] = 1 / larger(six_get(&matrix[k], k), six_get(least, k));
        UNROLLED for (int row = k + 1; row < WRENCH_SIZE; row++) {
            double factor = -six_get(&matrix[k], row) * inverses[k];
            add_to_row(matrix, row, &matrix[k], factor);
            x[row] += factor * x[k];
        }
    }
    UNROLLED for (int k = WRENCH_SIZE - 1; k >= 0; k--) {
        UNROLLED for (int column = WRENCH_SIZE - 1; column > k; column--) {
            x[k] -= six_get(&matrix[k], column) * x[column];
        }
        x[k] *= inverses[k];
    }
    return (Six){{{x[0], x[1]}, {x[2], x[3]}, {x[4], x[5]}}};
}

static Six find_prices(const Problem *problem) {
    const ThrustModel *model = problem->model;
    const Pair *least = problem->tolerances.pairs;
    Six matrix[WRENCH_SIZE];
    UNROLLED for (int row = 0; row < WRENCH_SIZE; row++) {
        matrix[row] = (Six){0};
        matrix[row].pairs[row / 2] = least[row / 2] * (Pair){row % 2 == 0, row % 2 == 1};
    }
    for (size_t slot = 0; slot < problem->free_count; slot++) {
        size_t i = problem->free[slot];
        Six effect = six_of(&model->effects[i]);
        Six scaled = {0};
        six_add(&scaled, &model->effects[i], 1 / model->shares[i]);
        UNROLLED for (int row = 0; row < WRENCH_SIZE; row++) {
            add_to_row(matrix, row, &scaled, six_get(&effect, row));
        }
    }
    return solve_symmetric(matrix, &problem->tolerances, &problem->remaining);
}

static inline double worth_of(const Problem *problem, const Six *prices, size_t thruster) {
    Six effect = six_of(&problem->model->effects[thruster]);
    return six_dot(&effect, prices);
}

/* The held thruster that gains most by leaving its bound; the count of thrusters if none does. */
static size_t choose_to_free(const Problem *problem, const Six *prices) {
    const ThrustModel *model = problem->model;
    size_t keenest = problem->count;
    double most = 0;
    for (size_t i = 0; i < problem->count; i++) {
        double cost = model->shares[i] * problem->throttles[i];
        double gain = problem->way_out[i] * (worth_of(problem, prices, i) - cost);
        keenest = gain > most ? i : keenest;
        most = larger(gain, most);
    }
    return keenest;
}

/* Moves the free throttles toward what is asked of them. Returns the share of the way that they
 * went; if that is under 1, the one at `stopper` in the free list met a bound. */
static double move_free(Problem *problem, const Six *prices, size_t *stopper) {
    double *throttles = problem->throttles;
    double way = 1;
    for (size_t slot = 0; slot < problem->free_count; slot++) {
        size_t i = problem->free[slot];
        double asked = worth_of(problem, prices, i) / problem->model->shares[i];
        problem->asked[i] = asked;
        if (asked < 0 || asked > 1) {
            double share = ((asked > 1) - throttles[i]) / (asked - throttles[i]);
            *stopper = share < way ? slot : *stopper;
            way = smaller(share, way);
        }
    }
    for (size_t slot = 0; slot < problem->free_count; slot++) {
        size_t i = problem->free[slot];
        double moved = throttles[i] + way * (problem->asked[i] - throttles[i]);
        throttles[i] = smaller(larger(moved, 0), 1);
    }
    return way;
}

static void hold(Problem *problem, size_t slot, bool for_good) {
    size_t i = problem->free[slot];
    problem->free[slot] = problem->free[--problem->free_count];
    problem->throttles[i] = problem->asked[i] > 1;
    problem->way_out[i] = for_good ? 0 : 1 - 2 * problem->throttles[i];
    six_add(&problem->remaining, &problem->model->effects[i], -problem->throttles[i]);
}

static void set_free(Problem *problem, size_t i) {
    problem->free[problem->free_count++] = (uint16_t)i;
    problem->way_out[i] = 0;
    six_add(&problem->remaining, &problem->model->effects[i], problem->throttles[i]);
}

static void solve(Problem *problem) {
    size_t count = problem->count;
    size_t freed = count;
    for (size_t round = 0; round < 64 + 4 * count; round++) {
        Six prices = find_prices(problem);
        size_t stopper = problem->free_count;
        double way = move_free(problem, &prices, &stopper);
        if (stopper < problem->free_count) {
            /* Only rounding sends a thruster straight back to the bound that it just left. */
            hold(problem, stopper, problem->free[stopper] == freed && way <= ROUNDING);
            freed = count;
            continue;
        }
        freed = choose_to_free(problem, &prices);
        if (freed == count) {
            return;
        }
        set_free(problem, freed);
    }
}

/* Those that the last answer left between their bounds start free. */
static void start_warm(Problem *problem, const Wrench *wanted) {
    const ThrustModel *model = problem->model;
    Six remaining = six_of(wanted);
    size_t free_count = 0;
    for (size_t i = 0; i < problem->count; i++) {
        double last = problem->throttles[i];
        if (!(last >= 0 && last <= 1)) {
            last = problem->throttles[i] = last > 1;
        }
        int is_off = last <= 0;
        int is_full = last >= 1;
        problem->way_out[i] = is_off - is_full;
        problem->free[free_count] = (uint16_t)i;
        free_count += (size_t)(1 - is_off - is_full);
        six_add(&remaining, &model->effects[i], -is_full);
    }
    problem->remaining = remaining;
    problem->free_count = free_count;
}

/* Shortens a demand until its weighted length is at most `most`. */
static inline Vec3 cut_demand(Vec3 demand, Vec3 weights, double most) {
    Vec3 weighted = {demand.x * weights.x, demand.y * weights.y, demand.z * weights.z};
    double square = vec3_dot(weighted, weighted);
    return square > most * most ? vec3_scale(demand, most / sqrt(square)) : demand;
}

void thrust_allocate(const ThrustModel *model, Wrench wanted, double *throttles) {
    wanted.force = cut_demand(wanted.force, model->weights.force, MAX_DEMAND * FORCE_WEIGHT);
    wanted.torque = cut_demand(wanted.torque, model->weights.torque, MAX_DEMAND * TORQUE_WEIGHT);
    if ((vec3_is_zero(wanted.force) && vec3_is_zero(wanted.torque)) ||
        !vec3_is_finite(wanted.force) || !vec3_is_finite(wanted.torque)) {
        for (size_t i = 0; i < model->count; i++) {
            throttles[i] = 0;
        }
        return;
    }
    /* Left uninitialised: clearing it would cost more than a warm solve. */
    Problem problem;
    problem.model = model;
    problem.count = model->count;
    problem.throttles = throttles;
    Six weights = six_of(&model->weights);
    UNROLLED for (int pair = 0; pair < PAIRS; pair++) {
        problem.tolerances.pairs[pair] = 1 / (weights.pairs[pair] * weights.pairs[pair]);
    }
    start_warm(&problem, &wanted);
    solve(&problem);
}
