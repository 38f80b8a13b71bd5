/* The last word on a course. A path says where to go, but momentum decides where a ship does go, so
 * a few times a second this looks along that for a wall, and round about for traffic. */
#include "server/game/flight/navigation.h"

#define WALL_GAP 3.0     /* metres short of a wall at which it means to have stopped */
#define TRAFFIC_GAP 12.0 /* metres kept between two bounding spheres */
#define TRAFFIC_SECONDS 6.0
#define FASTEST_TRAFFIC 1000.0 /* m/s */
#define WATCH_AHEAD 1.0        /* seconds of flight to the middle of what it watches in a crowd */
#define HARMLESS_MASS 0.01     /* of the ship's own */
#define SWERVING_SPEED 12.0    /* m/s below which braking is enough */

enum { LOOK_TICKS = 12, TRAFFIC_TICKS = 2 * LOOK_TICKS, MOST_WATCHED = 16 };

typedef struct {
    int64_t looked; /* a tick */
    Entity wall;
    Vec3 heading; /* that leads to the wall */
    Vec3 contact; /* where the ship would then be, from the wall's position */
    Entity traffic;
} Lookout;

static const Field lookout_fields[] = {
    FIELD(Lookout, looked, FIELD_INTEGER), FIELD(Lookout, wall, FIELD_ENTITY),
    FIELD(Lookout, heading, FIELD_VECTOR), FIELD(Lookout, contact, FIELD_VECTOR),
    FIELD(Lookout, traffic, FIELD_ENTITY),
};

static const State lookout_state = {.name = "lookout",
                                    .record = RECORD(Lookout, lookout_fields),
                                    .of_form = true,
                                    .in_scenes = SCENE_OMITS_STATE};

static double turning_seconds(const Craft *craft) {
    return craft->slides ? 0 : computer_flip_seconds(craft);
}

static bool look_for_a_wall(const Craft *craft, Vec3 velocity, Lookout *lookout) {
    double speed = vec3_length(velocity);
    double stopping = speed * speed / (1.2 * larger(craft->braking, 0.1));
    double length = 2 * craft->form->design->radius + 20 + speed * (1.5 + turning_seconds(craft));
    TraceHit hit;
    if (speed < 0.1 || !path_is_blocked(craft, vec3_unit(velocity), length + stopping, &hit)) {
        return false;
    }
    lookout->wall = hit.entity;
    lookout->heading = vec3_unit(velocity);
    lookout->contact = vec3_sub(hit.point, form_of(craft->world, hit.entity)->position);
    lane_note_obstacle(craft, hit.entity);
    return true;
}

static double berth_for(const Form *form, const Form *other) {
    return form->design->radius + other->design->radius + TRAFFIC_GAP;
}

/* Until something at that offset is within the berth; infinite if it never is. */
static inline double seconds_to_meet(Vec3 offset, Vec3 closing, double berth) {
    double toward = vec3_dot(offset, closing);
    double square = vec3_dot(closing, closing);
    double root = toward * toward - square * (vec3_dot(offset, offset) - berth * berth);
    return root > 0 && toward > 0 ? (toward - sqrt(root)) / square : INFINITY;
}

static bool is_traffic(const Form *form, const Form *other) {
    return (!form->kin || other->kin != form->kin) &&
           other->design->mass.mass > HARMLESS_MASS * form->design->mass.mass;
}

static double seconds_to_meet_either_way(const Form *form, Vec3 wanted, const Form *other) {
    Vec3 offset = vec3_sub(other->position, form->position);
    double berth = berth_for(form, other);
    double as_it_is = seconds_to_meet(offset, vec3_sub(form->velocity, other->velocity), berth);
    double as_wanted = seconds_to_meet(offset, vec3_sub(wanted, other->velocity), berth);
    return as_it_is < as_wanted ? as_it_is : as_wanted;
}

/* In a crowd it can watch only so many: those nearest to where it is about to be. */
static Entity look_for_traffic(const Craft *craft, Vec3 wanted) {
    const Form *form = craft->form;
    double soonest = TRAFFIC_SECONDS + turning_seconds(craft);
    Vicinity vicinity = {.space = identity_of(craft->world, craft->self)->space,
                         .center = vec3_add_scaled(form->position, form->velocity, WATCH_AHEAD),
                         .radius = soonest * (vec3_length(form->velocity) + FASTEST_TRAFFIC),
                         .ignore = craft->self,
                         .moving_only = true};
    Neighbour watched[MOST_WATCHED];
    size_t count = engine->nearby(craft->world, &vicinity, watched, MOST_WATCHED);
    const Form *others[MOST_WATCHED];
    forms_of_neighbours(craft->world, watched, count, others);
    Entity traffic = NOBODY;
    for (size_t i = 0; i < count; i++) {
        double seconds = others[i] ? seconds_to_meet_either_way(form, wanted, others[i]) : INFINITY;
        if (seconds < soonest && is_traffic(form, others[i])) {
            soonest = seconds;
            traffic = watched[i].entity;
        }
    }
    return traffic;
}

/* If its present line is clear, it looks along the one that it will have in a moment. */
static void look(const Craft *craft, Vec3 wanted, Lookout *lookout) {
    Vec3 velocity = craft->form->velocity;
    Vec3 change = vec3_limit(vec3_sub(wanted, velocity), 1.5 * craft->braking);
    int64_t tick = engine->tick(craft->world);
    if (!lookout->looked || tick - lookout->looked > LOOK_TICKS ||
        is_my_turn(craft->world, craft->self, TRAFFIC_TICKS)) {
        lookout->traffic = look_for_traffic(craft, wanted);
    }
    lookout->looked = tick;
    lookout->wall = NOBODY;
    if (!look_for_a_wall(craft, velocity, lookout) && vec3_length(change) > 1) {
        look_for_a_wall(craft, vec3_add(velocity, change), lookout);
    }
}

static Vec3 away_from(const Form *form, const Form *other, Vec3 line) {
    Vec3 away = across(vec3_sub(form->position, other->position), line);
    return vec3_length(away) > 0.01 ? vec3_unit(away) : vec3_perpendicular(line);
}

/* Raises the course's speed along a direction to at least that. */
static bool insist(Course *course, Vec3 direction, double speed) {
    double lack = speed - vec3_dot(course->velocity, direction);
    if (lack > 0) {
        course->velocity = vec3_add_scaled(course->velocity, direction, lack);
    }
    return lack > 0;
}

static bool keep_off_wall(const Craft *craft, const Lookout *lookout, Course *course) {
    const Form *form = craft->form;
    const Form *wall = form_of(craft->world, lookout->wall);
    if (!wall) {
        return false;
    }
    Vec3 heading = lookout->heading;
    Vec3 contact = vec3_add(wall->position, lookout->contact);
    double free = vec3_dot(vec3_sub(contact, form->position), heading) - form->design->radius;
    double safe = helm_safe_speed(craft, heading, free - WALL_GAP, 0);
    double closing = vec3_dot(vec3_sub(form->velocity, wall->velocity), heading);
    if (closing > larger(safe, SWERVING_SPEED) * 1.1) {
        Vec3 away = away_from(form, wall, heading);
        insist(course, away, vec3_dot(form->velocity, away) + 0.3 * closing);
    }
    insist(course, vec3_scale(heading, -1), -safe - vec3_dot(wall->velocity, heading));
    return closing > 0.9 * safe;
}

/* The velocities that would hit it make a cone. It keeps outside the nearest side of that, or else
 * closes slowly enough to stop short. */
static bool give_way(const Craft *craft, const Form *other, Course *course) {
    const Form *form = craft->form;
    Vec3 line = vec3_unit(vec3_sub(other->position, form->position));
    double distance = larger(vec3_distance(other->position, form->position), 1e-9);
    double berth = berth_for(form, other);
    Vec3 motion = vec3_sub(form->velocity, other->velocity);
    Vec3 wanted = vec3_sub(course->velocity, other->velocity);
    double safe = helm_safe_speed(craft, line, distance - berth, 0);
    if (larger(vec3_dot(motion, line), vec3_dot(wanted, line)) <= safe) {
        return false;
    }
    Vec3 side = across(vec3_add_scaled(motion, wanted, 0.05), line);
    side = vec3_length(side) > 0.01 ? vec3_unit(side) : vec3_perpendicular(line);
    double sine = smaller(1, berth / distance);
    Vec3 out = vec3_add_scaled(vec3_scale(side, sqrt(1 - sine * sine)), line, -sine);
    double urgency = larger(0, -vec3_dot(motion, out));
    return insist(course, out, vec3_dot(other->velocity, out) + urgency) && urgency > 0;
}

bool lookout_keep_clear(const Craft *craft, Course *course) {
    World *world = craft->world;
    const Lookout *lookout = engine->read(world, craft->self, &lookout_state);
    if (!lookout || engine->tick(world) - lookout->looked > LOOK_TICKS ||
        is_my_turn(world, craft->self, LOOK_TICKS)) {
        Lookout *fresh = engine->add(world, craft->self, &lookout_state);
        look(craft, course->velocity, fresh);
        lookout = fresh;
    }
    const Form *traffic = form_of(world, lookout->traffic);
    bool gave_way = traffic && give_way(craft, traffic, course);
    return keep_off_wall(craft, lookout, course) || gave_way;
}

void lookout_declare(World *world) {
    engine->declare_state(world, &lookout_state);
}
