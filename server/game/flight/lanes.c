/* A hangar's lane runs from its bay to open space, and widens there into a funnel. Inside it a ship
 * keeps to the middle and never swerves, and ships enter it one at a time. */
#include "server/game/flight/navigation.h"
#include "server/game/places/places.h"

#define FUNNEL 150.0    /* metres long */
#define LANE_SPEED 30.0 /* m/s against the host */
#define CREEP 2.0       /* m/s at which it nudges what will not clear the lane */
#define TIGHT 10.0      /* with fewer metres to spare than this, it goes in nose first */
#define QUEUE_GAP 30.0
#define COURTESY 700.0 /* metres by which a player may be further off than an AI, and go first */

enum { QUEUE_TICKS = 15 };

/* Of a ship that is using a lane. */
typedef struct {
    Entity host;
    bool is_leaving;
    int64_t tick;  /* at which it last did */
    double to_go;  /* metres to the bay */
    bool is_ahead; /* far enough in for the next ship to follow */
    int64_t queue; /* how many go before it */
    double rank;   /* the least goes first */
} Traffic;

static const Field traffic_fields[] = {
    FIELD(Traffic, host, FIELD_ENTITY),   FIELD(Traffic, is_leaving, FIELD_FLAG),
    FIELD(Traffic, tick, FIELD_INTEGER),  FIELD(Traffic, to_go, FIELD_NUMBER),
    FIELD(Traffic, is_ahead, FIELD_FLAG), FIELD(Traffic, queue, FIELD_INTEGER),
    FIELD(Traffic, rank, FIELD_NUMBER),
};

static const State traffic_state = {.name = "traffic",
                                    .record = RECORD(Traffic, traffic_fields),
                                    .of_form = true,
                                    .in_scenes = SCENE_OMITS_STATE};

/* A lane as one ship sees it. */
typedef struct {
    Entity host;
    const Hangar *hangar;
    Motion bay;
    Vec3 axis;
    double length; /* along it to where the ship is wholly outside */
    double along;
    Vec3 aside;
    Vec3 drift; /* the velocity of the lane where the ship is */
} Lane;

static bool find_lane(const Craft *craft, Entity host, Lane *lane) {
    const Hangar *hangar = engine->read(craft->world, host, &hangar_state);
    if (!hangar) {
        return false;
    }
    Motion bay = form_motion_at(form_of(craft->world, host), hangar->at);
    Vec3 axis = quat_rotate(bay.orientation, hangar->axis);
    Vec3 offset = vec3_sub(craft->form->position, bay.position);
    *lane = (Lane){.host = host,
                   .hangar = hangar,
                   .bay = bay,
                   .axis = axis,
                   .length = hangar->approach + craft->form->design->radius,
                   .along = vec3_dot(offset, axis),
                   .aside = across(offset, axis),
                   .drift = vec3_add(bay.velocity, vec3_cross(bay.spin, offset))};
    return true;
}

static bool is_in_lane(const Lane *lane) {
    return fabs(lane->along) < lane->length && vec3_length(lane->aside) < lane->hangar->room;
}

static bool is_in_funnel(const Lane *lane) {
    double beyond = lane->along - lane->length;
    return beyond >= 0 && beyond < FUNNEL && vec3_length(lane->aside) < lane->hangar->room + beyond;
}

static bool is_using(World *world, const Traffic *traffic, Entity host) {
    return traffic && entity_equal(traffic->host, host) && engine->tick(world) - traffic->tick <= 1;
}

bool lane_is_used_by(const Craft *craft) {
    const Traffic *traffic = engine->read(craft->world, craft->self, &traffic_state);
    return traffic && is_using(craft->world, traffic, traffic->host);
}

bool lane_is_busy(World *world, Entity host, double within) {
    StateArray all = engine->all(world, &traffic_state);
    for (size_t i = 0; i < all.count; i++) {
        const Traffic *traffic = engine->read(world, all.entities[i], &traffic_state);
        if (is_using(world, traffic, host) && traffic->to_go < within) {
            return true;
        }
    }
    return false;
}

static void mark_as_leaving(World *world, Entity host, Entity ship) {
    Traffic *traffic = engine->add(world, ship, &traffic_state);
    *traffic = (Traffic){.host = host, .is_leaving = true, .tick = engine->tick(world)};
}

bool lane_claim_way_out(World *world, Entity host, Entity ship) {
    mark_as_leaving(world, host, ship);
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    StateArray all = engine->all(world, &traffic_state);
    for (size_t i = 0; i < all.count; i++) {
        const Traffic *other = engine->read(world, all.entities[i], &traffic_state);
        if (is_using(world, other, host) && !other->is_leaving && !other->queue &&
            other->to_go < hangar->approach + FUNNEL) {
            return false;
        }
    }
    return true;
}

static int64_t count_those_before(const Craft *craft, const Traffic *own) {
    StateArray all = engine->all(craft->world, &traffic_state);
    int64_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        const Traffic *other = engine->read(craft->world, all.entities[i], &traffic_state);
        count += other != own && is_using(craft->world, other, own->host) &&
                 (other->is_leaving || (!other->is_ahead && other->rank < own->rank));
    }
    return count;
}

/* From 0 to 1: how well the ship is placed to go on along the lane. */
static double readiness(const Craft *craft, const Lane *lane) {
    double radius = craft->form->design->radius;
    double spare = lane->hangar->room - radius;
    Vec3 slip = across(vec3_sub(craft->form->velocity, lane->drift), lane->axis);
    double error = vec3_length(lane->aside) + vec3_length(slip);
    if (spare < TIGHT && craft->slides) {
        error += radius * vec3_length(across(nose_of(craft->form), lane->axis));
    }
    return clamp(2 - error / fmax(2, 0.3 * spare), 0, 1);
}

/* The speed at which it stays short of whatever is ahead in the lane. */
static double following_speed(const Craft *craft, const Lane *lane, Vec3 heading) {
    double radius = craft->form->design->radius;
    Vec3 from = vec3_add_scaled(craft->form->position, heading, radius + 1);
    double length = vec3_dot(heading, lane->axis) > 0 ? lane->length : fabs(lane->along);
    Trace trace = {.space = identity_of(craft->world, craft->self)->space,
                   .from = from,
                   .to = vec3_add_scaled(from, heading, length),
                   .half_size = {radius, radius, 0.1},
                   .orientation = quat_between(VEC3_NOSE, heading),
                   .ignore = lane->host};
    TraceHit hit;
    const Form *other =
        engine->trace(craft->world, &trace, &hit) ? form_of(craft->world, hit.entity) : NULL;
    if (!other) {
        return INFINITY;
    }
    double safe = helm_safe_speed(craft, heading, hit.share * length - TIGHT, 0);
    double receding = vec3_dot(vec3_sub(other->velocity, lane->drift), heading);
    return other->fixed ? safe : fmax(safe + receding, CREEP);
}

static Course keep_to_lane(const Craft *craft, const Lane *lane, Vec3 heading, double speed) {
    Vec3 middle = vec3_sub(craft->form->position, lane->aside);
    speed = fmin(speed, following_speed(craft, lane, heading));
    Vec3 along = vec3_add_scaled(lane->drift, heading, speed);
    Course course = helm_arrive(craft, (Goal){middle, along, LANE_SPEED}, middle);
    course.acceleration = across(course.acceleration, lane->axis);
    return course;
}

/* It goes no further than the funnel until it is lined up. */
static Course go_in(const Craft *craft, const Lane *lane) {
    const Hangar *hangar = lane->hangar;
    Vec3 heading = vec3_scale(lane->axis, lane->along > 0 ? -1 : 1);
    double distance = fabs(lane->along);
    double to_funnel = helm_safe_speed(craft, heading, lane->along - lane->length, 0);
    double to_bay = helm_safe_speed(craft, heading, distance, 0);
    double fastest = fmin(LANE_SPEED, 0.9 * hangar->safe_speed);
    double speed = readiness(craft, lane) * fmin(fastest, to_bay);
    return keep_to_lane(craft, lane, heading, fmax(speed, to_funnel));
}

/* Those who wait do so beside the funnel, each on the side that it came from. */
static Goal way_to_funnel(const Craft *craft, const Lane *lane, int64_t queue) {
    Vec3 offset = vec3_scale(lane->axis, lane->length + 0.3 * FUNNEL);
    if (queue) {
        Vec3 side =
            vec3_length(lane->aside) > 1 ? vec3_unit(lane->aside) : vec3_perpendicular(lane->axis);
        double gap = 2 * lane->hangar->room + QUEUE_GAP;
        offset = vec3_add_scaled(offset, vec3_add(side, lane->axis), gap * (double)queue);
    }
    return (Goal){vec3_add(lane->bay.position, offset), lane->bay.velocity,
                  craft->flight->speed_limit};
}

static const Traffic *join_queue(const Craft *craft, const Lane *lane) {
    Traffic *traffic = engine->add(craft->world, craft->self, &traffic_state);
    Vec3 mouth = vec3_add_scaled(lane->bay.position, lane->axis, lane->length);
    bool is_inside = is_in_lane(lane);
    traffic->host = lane->host;
    traffic->is_leaving = false;
    traffic->tick = engine->tick(craft->world);
    traffic->to_go =
        is_inside ? fabs(lane->along) : lane->length + vec3_distance(craft->form->position, mouth);
    const Mind *mind = engine->read(craft->world, craft->self, engine->mind_state);
    bool gives_way = mind && mind->behaviour && !is_inside;
    traffic->rank = traffic->to_go + (gives_way ? COURTESY : 0);
    traffic->is_ahead = traffic->to_go < lane->length - QUEUE_GAP;
    if (is_inside || is_my_turn(craft->world, craft->self, QUEUE_TICKS)) {
        traffic->queue = is_inside ? 0 : count_those_before(craft, traffic);
    }
    return traffic;
}

Passage lane_enter(const Craft *craft, Entity host) {
    Lane lane;
    if (!find_lane(craft, host, &lane)) {
        return (Passage){0};
    }
    const Traffic *traffic = join_queue(craft, &lane);
    Passage passage = {.to_go = traffic->to_go, .facing = vec3_scale(lane.axis, -1)};
    bool is_inside = is_in_lane(&lane) && lane.along > -lane.hangar->reach;
    if (is_inside || (is_in_funnel(&lane) && !traffic->queue)) {
        passage.stage = LANE_INSIDE;
        passage.course = go_in(craft, &lane);
        return passage;
    }
    Goal goal = way_to_funnel(craft, &lane, traffic->queue);
    Vec3 corner = path_plot(craft, goal.point);
    bool is_near = vec3_distance(craft->form->position, goal.point) < FUNNEL;
    passage.stage = traffic->queue && is_near ? LANE_WAITING : LANE_FINDING;
    goal.speed = fmin(goal.speed, path_safe_speed(craft));
    passage.course = helm_arrive(craft, goal, corner);
    passage.facing = is_near ? passage.facing : vec3_sub(corner, craft->form->position);
    lookout_keep_clear(craft, &passage.course);
    return passage;
}

void lane_note_obstacle(const Craft *craft, Entity obstacle) {
    Lane lane;
    if (find_lane(craft, obstacle, &lane) && is_in_lane(&lane)) {
        mark_as_leaving(craft->world, obstacle, craft->self);
    }
}

bool lane_leave(const Craft *craft, Passage *passage) {
    const Docking *docking = engine->read(craft->world, craft->self, &docking_state);
    if (docking && !entity_is_nobody(docking->left)) {
        lane_note_obstacle(craft, docking->left);
    }
    const Traffic *traffic = engine->read(craft->world, craft->self, &traffic_state);
    Lane lane;
    if (!traffic || !traffic->is_leaving || !is_using(craft->world, traffic, traffic->host) ||
        !find_lane(craft, traffic->host, &lane) || !is_in_lane(&lane)) {
        return false;
    }
    lane_note_obstacle(craft, lane.host);
    double speed = LANE_SPEED * (craft->slides ? 2 : 1) * fmax(readiness(craft, &lane), 0.1);
    *passage = (Passage){.stage = LANE_INSIDE,
                         .course = keep_to_lane(craft, &lane, lane.axis, speed),
                         .facing = lane.axis,
                         .left = lane.host};
    return true;
}

Entity lane_nearest_host(World *world, Entity ship) {
    StateArray all = engine->all(world, &hangar_state);
    Entity nearest = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; i < all.count; i++) {
        Entity host = all.entities[i];
        const Form *form = form_of(world, host);
        double distance =
            form ? vec3_distance(form->position, form_of(world, ship)->position) : INFINITY;
        if (distance < least && share_a_space(world, host, ship) &&
            !hangar_refusal(world, host, ship)) {
            least = distance;
            nearest = host;
        }
    }
    return nearest;
}

void lanes_declare(World *world) {
    engine->declare_state(world, &traffic_state);
}
