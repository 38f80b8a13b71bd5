#include "server/game/ai/ai.h"
#include "server/game/flight/flight.h"

#define CLEARANCE 12.0     /* metres kept from what it passes */
#define SHORTEST_LOOK 60.0 /* metres */
#define WAYPOINT_REACH 120.0

static const Field patrol_fields[] = {
    FIELD(Patrol, center, FIELD_VECTOR),
    FIELD(Patrol, radius, FIELD_NUMBER, .initial = 900, .min = 200, .max = 1e6),
    FIELD(Patrol, speed, FIELD_NUMBER, .initial = 90, .max = 1e4),
    FIELD(Patrol, waypoint, FIELD_VECTOR),
};

static const State patrol_state = {.name = "patrol", .record = RECORD(Patrol, patrol_fields)};

bool pilot_can_fly(const Thought *thought) {
    return engine->read(thought->world, thought->self, &flight_state) &&
           engine->read(thought->world, thought->self, engine->controls_state);
}

static Controls *controls_of(const Thought *thought) {
    return engine->write(thought->world, thought->self, engine->controls_state);
}

static void ask_velocity(const Thought *thought, Vec3 velocity) {
    const Flight *flight = engine->read(thought->world, thought->self, &flight_state);
    const Form *form = form_of(thought->world, thought->self);
    controls_of(thought)->thrust = computer_thrust_for(form, flight, velocity);
}

static void move_to(const Thought *thought, Vec3 point, double speed) {
    pilot_fly(thought, autopilot_approach(form_of(thought->world, thought->self), point, speed));
}

static void turn_to(const Thought *thought, Vec3 direction) {
    Controls *controls = controls_of(thought);
    controls->aim = vec3_unit(direction);
    controls->turn = VEC3_ZERO;
}

/* Whether the ship, with room to spare, would meet something between here and there. */
static bool look_ahead(const Thought *thought, Vec3 to, TraceHit *hit) {
    const Form *form = form_of(thought->world, thought->self);
    double size = form->design->radius + CLEARANCE / 2;
    Trace trace = {.space = identity_of(thought->world, thought->self)->space,
                   .from = form->position,
                   .to = to,
                   .half_size = {size, size, size},
                   .orientation = form->orientation,
                   .ignore = thought->self};
    return engine->trace(thought->world, &trace, hit);
}

/* The direction across a line of travel that leads away from an obstacle's middle. */
static Vec3 way_around(const Form *form, Vec3 heading, const Form *obstacle) {
    Vec3 away = vec3_sub(form->position, obstacle->position);
    Vec3 across = vec3_add_scaled(away, heading, -vec3_dot(away, heading));
    return vec3_length(across) > 0.1 ? vec3_unit(across) : vec3_perpendicular(heading);
}

static Vec3 plot_path(const Thought *thought, Vec3 goal) {
    const Form *form = form_of(thought->world, thought->self);
    TraceHit hit;
    if (!look_ahead(thought, goal, &hit)) {
        return goal;
    }
    const Form *obstacle = form_of(thought->world, hit.entity);
    Vec3 heading = vec3_unit(vec3_sub(goal, form->position));
    double berth = obstacle->design->radius + form->design->radius + 2 * CLEARANCE;
    return vec3_add_scaled(obstacle->position, way_around(form, heading, obstacle), berth);
}

/* It heads for a turning point without braking for it. */
static void follow_path(const Thought *thought, Vec3 goal, double speed) {
    Vec3 position = form_of(thought->world, thought->self)->position;
    Vec3 heading = vec3_unit(vec3_sub(thought->table->plot_path(thought, goal), position));
    thought->table->turn_to(thought, heading);
    thought->table->move_to(
        thought, vec3_add_scaled(position, heading, vec3_distance(position, goal)), speed);
}

/* Looks along where the ship is really going, as far as it needs to stop. */
void pilot_fly(const Thought *thought, Vec3 velocity) {
    const Form *form = form_of(thought->world, thought->self);
    double speed = vec3_length(form->velocity);
    Vec3 heading = vec3_unit(speed > 1 ? form->velocity : velocity);
    double stopping = speed * speed / (2 * fmax(computer_braking(form->design), 1));
    Vec3 ahead = vec3_add_scaled(form->position, heading, SHORTEST_LOOK + stopping);
    TraceHit hit;
    if (look_ahead(thought, ahead, &hit)) {
        const Form *obstacle = form_of(thought->world, hit.entity);
        double closing = vec3_dot(vec3_sub(form->velocity, obstacle->velocity), heading);
        Vec3 swerve = vec3_scale(way_around(form, heading, obstacle), 20 + fabs(closing));
        velocity = vec3_add_scaled(swerve, heading, speed * hit.share - 10 * (1 - hit.share));
    }
    ask_velocity(thought, velocity);
}

static void fire(const Thought *thought, bool firing) {
    engine->hold(thought->world, thought->self, "shoot", firing);
}

const char *pilot_patrol(const Thought *thought) {
    if (!pilot_can_fly(thought)) {
        return NULL;
    }
    if (pilot_do_duty(thought)) {
        thought->table->fire(thought, false);
        return NULL;
    }
    Patrol *patrol = engine->add(thought->world, thought->self, &patrol_state);
    Vec3 position = form_of(thought->world, thought->self)->position;
    if (thought->seconds <= TICK_SECONDS ||
        vec3_distance(position, patrol->waypoint) < WAYPOINT_REACH) {
        Vec3 direction = random_direction(random_of(thought->world, thought->self));
        patrol->waypoint = vec3_add_scaled(patrol->center, direction, patrol->radius);
    }
    thought->table->follow_path(thought, patrol->waypoint, patrol->speed);
    thought->table->fire(thought, false);
    /* A waypoint may lie inside a rock. Starting again picks another. */
    return thought->seconds > 4 * patrol->radius / fmax(patrol->speed, 1) ? "patrol" : NULL;
}

void pilot_declare(World *world) {
    static const Stance stances[] = {{"patrol", pilot_patrol}};
    static const Behaviour pilot = {.name = "pilot",
                                    .stances = stances,
                                    .stance_count = COUNT_OF(stances),
                                    .move_to = move_to,
                                    .turn_to = turn_to,
                                    .plot_path = plot_path,
                                    .follow_path = follow_path,
                                    .fire = fire};
    engine->declare_state(world, &patrol_state);
    engine->declare_behaviour(world, &pilot);
}
