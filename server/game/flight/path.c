/* The way round rocks and stations. A trace says whether something is in the way, and its bounding
 * sphere suggests the ways past it, which further traces check. */
#include "server/game/flight/navigation.h"

#define SKIN 2.0       /* metres added to the ship's outline */
#define CLEARANCE 25.0 /* metres kept from the sphere of what it goes round */
#define SHORTEST_LEG 60.0
#define TURNING_ROOM 80.0
#define HORIZON 2500.0 /* metres, at the least, to which it plans */
#define SMALL 50.0     /* the radius of the largest thing that is dodged and not planned round */
#define MOVING 5.0     /* m/s */

enum { PLOT_TICKS = 30, WAYS_ROUND = 6, MOST_PASSED = 4, MOST_HULKS = 256 };

typedef struct {
    int64_t plotted; /* a tick */
    Vec3 goal;
    bool is_detour;
    Vec3 corner;
    Vec3 barrier; /* where the straight line is blocked */
} Path;

static const Field path_fields[] = {
    FIELD(Path, plotted, FIELD_INTEGER), FIELD(Path, goal, FIELD_VECTOR),
    FIELD(Path, is_detour, FIELD_FLAG),  FIELD(Path, corner, FIELD_VECTOR),
    FIELD(Path, barrier, FIELD_VECTOR),
};

static const State path_state = {.name = "path",
                                 .record = RECORD(Path, path_fields),
                                 .of_form = true,
                                 .in_scenes = SCENE_OMITS_STATE};

/* A form that is not fixed, but is too large or too slow to be left to the lookout for traffic. */
typedef struct {
    Entity entity;
    Vec3 position;
    double radius;
} Hulk;

/* Those of this tick. A way that passes none need only be traced through the scenery. */
typedef struct {
    bool are_all_listed;
    size_t count;
    Hulk items[MOST_HULKS];
} Hulks;

static Hulks *hulks_of(World *world) {
    return engine->cache(world, "hulks", sizeof(Hulks));
}

static bool is_passing(const Form *form) {
    return !vec3_is_shorter(form->velocity, MOVING) && form->design->radius < SMALL;
}

void path_list_hulks(World *world) {
    StateArray all = engine->all(world, engine->form_state);
    const Form *forms = all.items;
    Hulks *hulks = hulks_of(world);
    hulks->count = 0;
    hulks->are_all_listed = false;
    for (size_t i = 0; i < all.count; i++) {
        const Form *form = &forms[i];
        if (form->physical && !form->fixed && form->design && !is_passing(form)) {
            if (hulks->count == MOST_HULKS) {
                return;
            }
            hulks->items[hulks->count++] =
                (Hulk){all.entities[i], form->position, form->design->radius};
        }
    }
    hulks->are_all_listed = true;
}

static bool may_meet_a_hulk(const Craft *craft, Vec3 heading, double length, double reach) {
    const Hulks *hulks = hulks_of(craft->world);
    bool may = !hulks->are_all_listed;
    for (size_t i = 0; !may && i < hulks->count; i++) {
        const Hulk *hulk = &hulks->items[i];
        Vec3 offset = vec3_sub(hulk->position, craft->form->position);
        double along = smaller(larger(vec3_dot(offset, heading), 0), length);
        may = vec3_is_shorter(vec3_add_scaled(offset, heading, -along), reach + hulk->radius) &&
              !entity_equal(hulk->entity, craft->self);
    }
    return may;
}

static bool will_be_gone(const Craft *craft, Entity entity) {
    const Form *form = form_of(craft->world, entity);
    return !form || entity_equal(entity, craft->self) ||
           (form->kin && form->kin == craft->form->kin) || is_passing(form);
}

/* The outline is a flat plate, so that a ship close to a wall is free to leave it. If even that
 * starts in a wall, a smaller one must do. */
bool path_is_blocked(const Craft *craft, Vec3 heading, double length, TraceHit *hit) {
    Vec3 start = craft->form->position;
    double size = craft->form->design->radius + SKIN;
    Trace trace = {.space = identity_of(craft->world, craft->self)->space,
                   .from = start,
                   .to = vec3_add_scaled(start, heading, length),
                   .half_size = {size, size, 0.1},
                   .orientation = quat_between(VEC3_NOSE, heading),
                   .ignore = craft->self};
    trace.fixed_only = !may_meet_a_hulk(craft, heading, length, vec3_length(trace.half_size));
    for (int passed = 0; passed <= MOST_PASSED && engine->trace(craft->world, &trace, hit);
         passed++) {
        if (will_be_gone(craft, hit->entity)) {
            trace.from = hit->point;
            trace.ignore = hit->entity;
        } else if (hit->share == 0 && passed < MOST_PASSED - 1) {
            trace.half_size = vec3_scale(trace.half_size, 0.6);
        } else {
            return true;
        }
    }
    return false;
}

/* Tries cones round the line to the obstacle, from the one that grazes its sphere to straight back,
 * and in each the directions from the preferred one outward. */
static Vec3 find_way_round(const Craft *craft, const Form *obstacle, Vec3 preferred) {
    static const double widenings[] = {0, 0.08, 0.2, 0.4, 0.65, 1};
    Vec3 position = craft->form->position;
    Vec3 line = vec3_unit(vec3_sub(obstacle->position, position));
    double distance = vec3_distance(obstacle->position, position);
    double berth = obstacle->design->radius + 1.5 * craft->form->design->radius + CLEARANCE;
    double grazing = asin(smaller(1, berth / larger(distance, 1e-9)));
    double leg = larger(distance * cos(grazing), SHORTEST_LEG) + craft->form->design->radius;
    Vec3 side = across(preferred, line);
    side = vec3_length(side) > 1e-3 ? vec3_unit(side) : vec3_perpendicular(line);
    for (size_t cone = 0; cone < COUNT_OF(widenings); cone++) {
        double angle = grazing + widenings[cone] * (PI - grazing);
        for (int way = 0; way < WAYS_ROUND; way++) {
            int steps = (way + 1) / 2;
            double around = (way % 2 ? 2 : -2) * PI * steps / WAYS_ROUND;
            Vec3 out = quat_rotate(quat_from_turn(vec3_scale(line, around)), side);
            Vec3 heading = vec3_add_scaled(vec3_scale(line, cos(angle)), out, sin(angle));
            if (!path_is_blocked(craft, heading, leg, &(TraceHit){0})) {
                return vec3_add_scaled(position, heading, 2 * leg);
            }
        }
    }
    return vec3_add_scaled(position, line, -leg);
}

/* It leans toward the side that it has already taken, or it would dither before a symmetric thing.
 */
static void plot(const Craft *craft, Path *path, Vec3 goal) {
    const Form *form = craft->form;
    Vec3 heading = vec3_unit(vec3_sub(goal, form->position));
    double horizon = larger(HORIZON, 2 * craft->flight->braking_distance);
    double length = smaller(vec3_distance(goal, form->position), horizon);
    Vec3 taken = path->is_detour ? vec3_unit(vec3_sub(path->corner, form->position)) : VEC3_ZERO;
    TraceHit hit;
    *path = (Path){.plotted = engine->tick(craft->world), .goal = goal};
    path->is_detour = length > SKIN && path_is_blocked(craft, heading, length, &hit);
    if (path->is_detour) {
        Vec3 drift = vec3_scale(form->velocity, 0.3 / craft->flight->speed_limit);
        Vec3 preferred = vec3_add(vec3_add_scaled(heading, taken, 0.5), drift);
        path->corner = find_way_round(craft, form_of(craft->world, hit.entity), preferred);
        path->barrier = hit.point;
        lane_note_obstacle(craft, hit.entity);
    }
}

Vec3 path_plot(const Craft *craft, Vec3 goal) {
    const Path *path = engine->read(craft->world, craft->self, &path_state);
    double allowance = SHORTEST_LEG + 0.2 * vec3_distance(goal, craft->form->position);
    if (!path || engine->tick(craft->world) - path->plotted > PLOT_TICKS ||
        is_my_turn(craft->world, craft->self, PLOT_TICKS) ||
        vec3_distance(goal, path->goal) > allowance) {
        Path *fresh = engine->add(craft->world, craft->self, &path_state);
        plot(craft, fresh, goal);
        path = fresh;
    }
    return path->is_detour ? path->corner : goal;
}

bool path_is_detour(const Craft *craft) {
    const Path *path = engine->read(craft->world, craft->self, &path_state);
    return path && path->is_detour;
}

/* What lies past the barrier is not yet known, so it gets there slowly enough to turn again. */
double path_safe_speed(const Craft *craft) {
    const Path *path = engine->read(craft->world, craft->self, &path_state);
    if (!path || !path->is_detour) {
        return INFINITY;
    }
    Vec3 offset = vec3_sub(path->barrier, craft->form->position);
    double passing = helm_safe_speed(craft, vec3_unit(offset), TURNING_ROOM, 0);
    return helm_safe_speed(craft, vec3_unit(offset), 0.5 * vec3_length(offset), passing);
}

void path_declare(World *world) {
    engine->declare_state(world, &path_state);
}
