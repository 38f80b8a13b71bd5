/* The allocator finds the throttles u, each from 0 to 1, that minimise
 *
 *     |weights * (total(u) - wanted)|² + sum of share * u²
 *
 * by an active-set method: thrusters at a bound are held there while the free ones are solved for.
 * That solve has six unknowns however many are free: the `prices` y, with u = effect . y / share.
 */
#include "common/content/thrust.h"

#include <string.h>

#include "common/content/authority.h"
#include "common/memory.h"

/* An error of the ship's whole force or torque costs the square of these; all thrusters at full
 * throttle cost 1. Larger weights leave too few digits in the solve. */
static const double FORCE_WEIGHT = 8e3;
static const double TORQUE_WEIGHT = 2e6;
/* Demands are cut to this many times what the ship has. */
static const double MAX_DEMAND = 8;
/* The least torque that an axis is scaled by, as a share of force times arm. */
static const double MIN_TORQUE_SCALE = 1e-3;
static const double ROUNDING = 4e-16;

typedef struct {
    size_t count;
    double columns[MAX_THRUSTERS][WRENCH_SIZE]; /* weighted effects */
    double wanted[WRENCH_SIZE];                 /* weighted */
    const double *shares;
    double *throttles;
    bool is_free[MAX_THRUSTERS];
    size_t free[MAX_THRUSTERS]; /* those that were free when the prices were set */
    size_t free_count;
    bool is_barred[MAX_THRUSTERS]; /* freeing it led nowhere */
    double prices[WRENCH_SIZE];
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

Wrench thrust_total(const ThrustModel *model, const double *throttles) {
    Wrench total = {0};
    for (size_t i = 0; i < model->count; i++) {
        total.force = vec3_add_scaled(total.force, model->effects[i].force, throttles[i]);
        total.torque = vec3_add_scaled(total.torque, model->effects[i].torque, throttles[i]);
    }
    return total;
}

/* Solves in place by L D Lᵀ, from the lower triangle. The matrix is the identity plus squares, so
 * no true pivot is under 1. */
static void solve_symmetric(double matrix[WRENCH_SIZE][WRENCH_SIZE], double vector[WRENCH_SIZE]) {
    double inverses[WRENCH_SIZE];
    for (int k = 0; k < WRENCH_SIZE; k++) {
        inverses[k] = 1 / (matrix[k][k] > 1 ? matrix[k][k] : 1);
        for (int row = k + 1; row < WRENCH_SIZE; row++) {
            double factor = matrix[row][k] * inverses[k];
            for (int column = k + 1; column <= row; column++) {
                matrix[row][column] -= factor * matrix[column][k];
            }
            vector[row] -= factor * vector[k];
        }
    }
    for (int k = WRENCH_SIZE - 1; k >= 0; k--) {
        for (int row = k + 1; row < WRENCH_SIZE; row++) {
            vector[k] -= matrix[row][k] * vector[row];
        }
        vector[k] *= inverses[k];
    }
}

static void update_prices(Problem *problem) {
    double matrix[WRENCH_SIZE][WRENCH_SIZE] = {0};
    double prices[WRENCH_SIZE];
    for (int row = 0; row < WRENCH_SIZE; row++) {
        matrix[row][row] = 1;
        prices[row] = problem->wanted[row];
    }
    problem->free_count = 0;
    for (size_t i = 0; i < problem->count; i++) {
        const double *effect = problem->columns[i];
        if (problem->is_free[i]) {
            problem->free[problem->free_count++] = i;
            double inverse_share = 1 / problem->shares[i];
            for (int row = 0; row < WRENCH_SIZE; row++) {
                double scaled = effect[row] * inverse_share;
                for (int column = 0; column <= row; column++) {
                    matrix[row][column] += scaled * effect[column];
                }
            }
        } else if (problem->throttles[i] > 0) {
#pragma GCC unroll WRENCH_SIZE
            for (int row = 0; row < WRENCH_SIZE; row++) {
                prices[row] -= effect[row];
            }
        }
    }
    memcpy(problem->prices, prices, sizeof prices);
    solve_symmetric(matrix, problem->prices);
}

/* The throttle that the prices ask of a thruster, if it had no bounds. */
static double asked_throttle(const Problem *problem, size_t thruster) {
    double worth = 0;
#pragma GCC unroll WRENCH_SIZE
    for (int row = 0; row < WRENCH_SIZE; row++) {
        worth += problem->columns[thruster][row] * problem->prices[row];
    }
    return worth / problem->shares[thruster];
}

/* Moves the free throttles toward what is asked of them. Returns the share of the way that they
 * went; if that is under 1, `stopper` met a bound and is now held. */
static double move_free(Problem *problem, size_t *stopper) {
    double asked[MAX_THRUSTERS];
    double *throttles = problem->throttles;
    double way = 1;
    for (size_t slot = 0; slot < problem->free_count; slot++) {
        size_t i = problem->free[slot];
        asked[slot] = asked_throttle(problem, i);
        double room = clamp(asked[slot], 0, 1) - throttles[i];
        if ((asked[slot] < 0 || asked[slot] > 1) && room / (asked[slot] - throttles[i]) < way) {
            way = room / (asked[slot] - throttles[i]);
            *stopper = i;
        }
    }
    for (size_t slot = 0; slot < problem->free_count; slot++) {
        size_t i = problem->free[slot];
        double moved = throttles[i] + way * (asked[slot] - throttles[i]);
        bool stopped = way < 1 && i == *stopper;
        throttles[i] = clamp(stopped ? asked[slot] : moved, 0, 1);
        problem->is_free[i] = !stopped;
    }
    return way;
}

/* The held thruster that most wants to leave its bound; `count` if none does. */
static size_t choose_to_free(const Problem *problem) {
    size_t best = problem->count;
    double best_pull = 0;
    for (size_t i = 0; i < problem->count; i++) {
        if (problem->is_free[i] || problem->is_barred[i]) {
            continue;
        }
        double asked = asked_throttle(problem, i);
        double pull = problem->throttles[i] > 0 ? 1 - asked : asked;
        if (pull > best_pull) {
            best = i;
            best_pull = pull;
        }
    }
    return best;
}

static void solve(Problem *problem) {
    size_t freed = problem->count;
    for (size_t round = 0; round < 64 + 4 * problem->count; round++) {
        update_prices(problem);
        size_t stopper = problem->count;
        double way = move_free(problem, &stopper);
        if (way < 1) {
            /* Only rounding sends a thruster straight back to the bound that it just left. */
            problem->is_barred[stopper] = stopper == freed && way <= ROUNDING;
            freed = problem->count;
            continue;
        }
        freed = choose_to_free(problem);
        if (freed == problem->count) {
            return;
        }
        problem->is_free[freed] = true;
    }
}

static Vec3 weighted(Vec3 value, Vec3 weights) {
    return vec3_of(value.x * weights.x, value.y * weights.y, value.z * weights.z);
}

static void store(double out[WRENCH_SIZE], Vec3 force, Vec3 torque) {
    for (int axis = 0; axis < 3; axis++) {
        out[axis] = vec3_get(force, axis);
        out[3 + axis] = vec3_get(torque, axis);
    }
}

void thrust_allocate(const ThrustModel *model, Wrench wanted, double *throttles) {
    const Wrench *weights = &model->weights;
    Vec3 force = vec3_limit(weighted(wanted.force, weights->force), MAX_DEMAND * FORCE_WEIGHT);
    Vec3 torque = vec3_limit(weighted(wanted.torque, weights->torque), MAX_DEMAND * TORQUE_WEIGHT);
    bool idle = (vec3_is_zero(force) && vec3_is_zero(torque)) || !vec3_is_finite(force) ||
                !vec3_is_finite(torque);
    for (size_t i = 0; i < model->count; i++) {
        throttles[i] = idle || !(throttles[i] > 0) ? 0 : clamp(throttles[i], 0, 1);
    }
    if (idle) {
        return;
    }
    /* Left uninitialised: clearing it would cost more than a warm solve. */
    Problem problem;
    problem.count = model->count;
    problem.shares = model->shares;
    problem.throttles = throttles;
    store(problem.wanted, force, torque);
    for (size_t i = 0; i < model->count; i++) {
        store(problem.columns[i], weighted(model->effects[i].force, weights->force),
              weighted(model->effects[i].torque, weights->torque));
        problem.is_free[i] = throttles[i] > 0 && throttles[i] < 1;
        problem.is_barred[i] = false;
    }
    solve(&problem);
}
