/* The simplex method with bounded variables. Each thruster's variable is its output in newtons, so
 * every column has about unit length, however much the thrusters differ in strength. */
#include "common/content/authority.h"

enum { ROWS = WRENCH_SIZE - 1, NO_THRUSTER = -1, MAX_PIVOTS = 16 * MAX_THRUSTERS };

static const double NEGLIGIBLE = 1e-9;

typedef struct {
    int count;
    double rows[ROWS][MAX_THRUSTERS]; /* the five components that must stay zero */
    double gains[MAX_THRUSTERS];      /* in the objective, for a unit more of each variable */
    double values[MAX_THRUSTERS];
    double limits[MAX_THRUSTERS];
    int basis[ROWS]; /* each row starts on a slack that is fixed at zero: NO_THRUSTER */
} Tableau;

/* The variable that gains most by leaving its bound, or else the first that gains at all, which
 * cannot cycle. Basic variables gain nothing. */
static int choose_entering(const Tableau *tableau, bool first) {
    int best = NO_THRUSTER;
    double best_gain = NEGLIGIBLE;
    for (int i = 0; i < tableau->count && !(first && best != NO_THRUSTER); i++) {
        double gain = tableau->values[i] > 0 ? -tableau->gains[i] : tableau->gains[i];
        if (gain > best_gain) {
            best = i;
            best_gain = gain;
        }
    }
    return best;
}

/* How far the entering variable can move before the row's own, moving at `rate`, meets a bound. */
static double room_in_row(const Tableau *tableau, int row, double rate) {
    int basic = tableau->basis[row];
    if (fabs(rate) <= NEGLIGIBLE) {
        return INFINITY;
    }
    if (basic == NO_THRUSTER) {
        return 0;
    }
    double bound = rate > 0 ? tableau->limits[basic] : 0;
    return fmax(0, (bound - tableau->values[basic]) / rate);
}

static void eliminate(double *target, const double *row, int column, int count) {
    double factor = target[column];
    for (int i = 0; i < count; i++) {
        target[i] -= factor * row[i];
    }
}

static void pivot(Tableau *tableau, int row, int column) {
    double *chosen = tableau->rows[row];
    double divisor = chosen[column];
    for (int i = 0; i < tableau->count; i++) {
        chosen[i] /= divisor;
    }
    for (int other = 0; other < ROWS; other++) {
        if (other != row) {
            eliminate(tableau->rows[other], chosen, column, tableau->count);
        }
    }
    eliminate(tableau->gains, chosen, column, tableau->count);
    tableau->basis[row] = column;
}

/* The row that stops the move first, or -1 if the entering variable's own bound does. Ties go to
 * the lowest variable in `strict` mode, and otherwise to the largest pivot. */
static int choose_leaving(const Tableau *tableau, const double rates[ROWS], bool strict,
                          double *step) {
    int leaving = -1;
    for (int row = 0; row < ROWS; row++) {
        double room = room_in_row(tableau, row, rates[row]);
        bool wins_tie = leaving >= 0 && (strict ? tableau->basis[row] < tableau->basis[leaving]
                                                : fabs(rates[row]) > fabs(rates[leaving]));
        if (room < *step || (room == *step && wins_tie)) {
            leaving = row;
            *step = room;
        }
    }
    return leaving;
}

/* Returns how far the entering variable moved. */
static double enter(Tableau *tableau, int entering, bool strict) {
    double direction = tableau->values[entering] > 0 ? -1 : 1;
    double rates[ROWS];
    for (int row = 0; row < ROWS; row++) {
        rates[row] = -direction * tableau->rows[row][entering];
    }
    double step = tableau->limits[entering];
    int leaving = choose_leaving(tableau, rates, strict, &step);
    tableau->values[entering] += direction * step;
    for (int row = 0; row < ROWS; row++) {
        int basic = tableau->basis[row];
        if (basic != NO_THRUSTER) {
            double bound = rates[row] > 0 ? tableau->limits[basic] : 0;
            double moved = tableau->values[basic] + rates[row] * step;
            tableau->values[basic] = row == leaving ? bound : moved;
        }
    }
    if (leaving >= 0) {
        pivot(tableau, leaving, entering);
    }
    return step;
}

static void fill_tableau(Tableau *tableau, const Wrench *effects, double arm, int wanted,
                         double sign) {
    for (int row = 0; row < ROWS; row++) {
        tableau->basis[row] = NO_THRUSTER;
    }
    for (int i = 0; i < tableau->count; i++) {
        double newtons = vec3_length(effects[i].force);
        Wrench unit = {vec3_scale(effects[i].force, 1 / newtons),
                       vec3_scale(effects[i].torque, 1 / (newtons * arm))};
        for (int row = 0; row < ROWS; row++) {
            tableau->rows[row][i] = wrench_get(&unit, row < wanted ? row : row + 1);
        }
        tableau->gains[i] = sign * wrench_get(&unit, wanted);
        tableau->values[i] = 0;
        tableau->limits[i] = newtons;
    }
}

static double solve(const Wrench *effects, int count, double arm, int wanted, double sign) {
    Tableau tableau;
    tableau.count = count;
    fill_tableau(&tableau, effects, arm, wanted, sign);
    int stalled = 0;
    for (int i = 0; i < MAX_PIVOTS; i++) {
        bool strict = stalled > 8 * ROWS;
        int entering = choose_entering(&tableau, strict);
        if (entering == NO_THRUSTER) {
            break;
        }
        stalled = enter(&tableau, entering, strict) > 0 ? 0 : stalled + 1;
    }
    double total = 0;
    double newtons = 0;
    for (int i = 0; i < count; i++) {
        total += sign * wrench_get(&effects[i], wanted) * tableau.values[i] / tableau.limits[i];
        newtons += tableau.limits[i];
    }
    return total > NEGLIGIBLE * newtons * (wanted < 3 ? 1 : arm) ? total : 0;
}

Authority authority_solve(const Wrench *effects, size_t count, double arm) {
    double positive[WRENCH_SIZE];
    double negative[WRENCH_SIZE];
    for (int component = 0; component < WRENCH_SIZE; component++) {
        positive[component] = solve(effects, (int)count, arm, component, 1);
        negative[component] = solve(effects, (int)count, arm, component, -1);
    }
    return (Authority){wrench_of(positive), wrench_of(negative)};
}

const char *way_name(Way way) {
    static const char *const names[WAYS] = {"right",    "left",      "up",        "down",
                                            "back",     "forward",   "pitch up",  "pitch down",
                                            "yaw left", "yaw right", "roll left", "roll right"};
    return names[way];
}

Way way_nearest(Vec3 vector) {
    Way best = WAY_RIGHT;
    for (Way way = WAY_LEFT; way < WAY_PITCH_UP; way++) {
        best = vec3_dot(vector, way_vector(way)) > vec3_dot(vector, way_vector(best)) ? way : best;
    }
    return best;
}
