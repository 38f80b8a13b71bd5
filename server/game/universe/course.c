#include "server/game/universe/course.h"

#include <assert.h>
#include <string.h>

#include "common/text.h"
#include "server/game/universe/atlas.h"
#include "server/game/universe/politics.h"

/* In gates. */
static const double PERIL_OF_A_PIRATE = 1.5, PERIL_OF_A_SIEGE = 4, PERIL_OF_AN_ENEMY = 12;

/* A career's. */
typedef struct {
    int64_t goal, station;
    bool is_safest;
    int64_t from; /* the system that `way` leads on from */
    Way way;
} Itinerary;

typedef struct {
    int64_t goal, station;
    char goal_name[WORD_SIZE];
    char station_name[NAME_SIZE];
    bool is_safest;
    Way systems;
} CourseReport;

static const Field a_system[] = {VALUE(int64_t, FIELD_INTEGER)};

static const Field itinerary_fields[] = {
    FIELD(Itinerary, goal, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Itinerary, station, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Itinerary, is_safest, FIELD_FLAG, .internal = true),
    FIELD(Itinerary, from, FIELD_INTEGER, .internal = true),
    LIST_FIELD(Itinerary, way, a_system, .internal = true),
};

static const State itinerary_state = {
    .name = "itinerary", .record = RECORD(Itinerary, itinerary_fields), .most = MAX_CAREERS};

static const Field report_fields[] = {
    FIELD(CourseReport, goal, FIELD_INTEGER, REPORTED),
    FIELD(CourseReport, station, FIELD_INTEGER, REPORTED),
    FIELD(CourseReport, goal_name, FIELD_TEXT, REPORTED),
    FIELD(CourseReport, station_name, FIELD_TEXT, REPORTED),
    FIELD(CourseReport, is_safest, FIELD_FLAG, REPORTED),
    LIST_FIELD(CourseReport, systems, a_system, REPORTED),
};

static const State report_state = {
    .name = "course", .record = RECORD(CourseReport, report_fields), .most = MAX_REPORTS};

double course_peril(World *world, Entity career, int64_t system) {
    const Security *security = security_at(world, system);
    int64_t holder = system_at(world, system)->government;
    bool is_enemy = holder != NONE && standing_is_hostile(world, career, holder);
    return PERIL_OF_A_PIRATE * (double)security->pirates +
           (security->besieger != NONE ? PERIL_OF_A_SIEGE : 0) + (is_enemy ? PERIL_OF_AN_ENEMY : 0);
}

typedef struct {
    double toll; /* for entering it */
    double cost; /* of the best way known from it to the goal */
    int64_t next;
    bool is_queued;
    int64_t queued; /* the system at this place in the queue, which is a ring */
} Waypoint;

/* Spreads outward from the goal, and again from wherever a cheaper way turns up. */
static Waypoint *find_safest_ways(World *world, Entity career, int64_t goal) {
    size_t count = (size_t)system_count(world);
    assert(count > 0);
    Waypoint *points = memory_new(count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        points[i].toll = 1 + course_peril(world, career, (int64_t)i);
        points[i].cost = INFINITY;
    }
    points[goal].cost = 0;
    points[0].queued = goal;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        int64_t number = points[head % count].queued;
        const System *system = system_at(world, number);
        double cost = points[number].cost + points[number].toll;
        points[number].is_queued = false;
        for (size_t k = 0; k < system->gates.count; k++) {
            Waypoint *before = &points[system->gates.items[k]];
            if (cost >= before->cost) {
                continue;
            }
            before->cost = cost;
            before->next = number;
            if (!before->is_queued) {
                before->is_queued = true;
                points[tail++ % count].queued = system->gates.items[k];
            }
        }
    }
    return points;
}

Way course_plan(World *world, Entity career, int64_t goal, bool is_safest) {
    Waypoint *points = is_safest ? find_safest_ways(world, career, goal) : NULL;
    Way way = {0};
    for (int64_t at = career_at(world, career)->system; at != goal && way.count < MAX_WAY;) {
        at = points ? points[at].next : route_next(world, at, goal);
        way.items[way.count++] = at;
    }
    free(points);
    return way;
}

void course_set(World *world, Entity career, int64_t goal, int64_t station, bool is_safest) {
    Itinerary *itinerary = engine->add(world, career, &itinerary_state);
    if (!itinerary) {
        return;
    }
    *itinerary = (Itinerary){.goal = goal,
                             .station = goal == NONE ? NONE : station,
                             .is_safest = is_safest,
                             .from = career_at(world, career)->system};
    if (goal != NONE) {
        itinerary->way = course_plan(world, career, goal, is_safest);
    }
}

static const Itinerary *itinerary_of(World *world, Entity career) {
    static const Itinerary none = {.goal = NONE, .station = NONE};
    const Itinerary *itinerary = engine->read(world, career, &itinerary_state);
    return itinerary ? itinerary : &none;
}

/* Planning anew in each system heeds pirates who have moved, and mends a wrong turn. */
static const Itinerary *keep_up(World *world, Entity career) {
    const Itinerary *itinerary = itinerary_of(world, career);
    if (itinerary->goal == NONE) {
        return itinerary;
    }
    const Career *life = career_at(world, career);
    bool has_arrived = life->system == itinerary->goal &&
                       (itinerary->station == NONE || itinerary->station == life->station);
    if (has_arrived || life->system != itinerary->from) {
        course_set(world, career, has_arrived ? NONE : itinerary->goal, itinerary->station,
                   itinerary->is_safest);
    }
    return itinerary;
}

int64_t course_next(World *world, Entity career) {
    const Itinerary *itinerary = itinerary_of(world, career);
    if (itinerary->goal == NONE) {
        return NONE;
    }
    int64_t here = career_at(world, career)->system;
    if (here != itinerary->from) {
        Way way = course_plan(world, career, itinerary->goal, itinerary->is_safest);
        return way.count ? way.items[0] : NONE;
    }
    return itinerary->way.count ? itinerary->way.items[0] : NONE;
}

int64_t course_goal(World *world, Entity career) {
    return itinerary_of(world, career)->goal;
}

int64_t course_station(World *world, Entity career) {
    return itinerary_of(world, career)->station;
}

static bool is_reported(const CourseReport *course, const Itinerary *itinerary) {
    return course && course->goal == itinerary->goal && course->station == itinerary->station &&
           course->is_safest == itinerary->is_safest &&
           course->systems.count == itinerary->way.count &&
           !memcmp(course->systems.items, itinerary->way.items,
                   itinerary->way.count * sizeof(int64_t));
}

static void report(World *world, Entity player, const Itinerary *itinerary) {
    if (is_reported(engine->read(world, player, &report_state), itinerary)) {
        return;
    }
    const System *goal = system_at(world, itinerary->goal);
    const Station *station = station_at(world, itinerary->station);
    CourseReport course;
    memset(&course, 0, sizeof course);
    course.goal = itinerary->goal;
    course.station = itinerary->station;
    course.is_safest = itinerary->is_safest;
    course.systems.count = itinerary->way.count;
    memcpy(course.systems.items, itinerary->way.items, itinerary->way.count * sizeof(int64_t));
    text_copy_printable(course.goal_name, WORD_SIZE, goal ? goal->name : "");
    text_copy_printable(course.station_name, NAME_SIZE, station ? station->name : "");
    career_report(world, player, &report_state, &course);
}

void course_update(World *world) {
    StateArray players = engine->all(world, engine->player_state);
    for (size_t i = 0; i < players.count; i++) {
        Entity career = career_of(world, players.entities[i]);
        if (career_at(world, career)) {
            report(world, players.entities[i], keep_up(world, career));
        }
    }
}

int64_t course_number(double asked, int64_t count) {
    bool is_one = asked >= 0 && asked < (double)count && asked == floor(asked);
    return is_one ? (int64_t)asked : NONE;
}

static const char *refuse_course(const ActionCall *call) {
    World *world = call->world;
    const Invocation *asked = call->invocation;
    int64_t goal = course_number(asked->amount, system_count(world));
    const Station *station = station_at(world, course_number(asked->point.y, station_count(world)));
    if (!career_at(world, career_of(world, call->user))) {
        return "You have no career here.";
    }
    if (asked->amount == NONE) {
        return NULL;
    }
    if (goal == NONE) {
        return "There is no such system.";
    }
    bool fits = asked->point.y == NONE || (station && station->system == goal);
    return fits ? NULL : "That system has no such station.";
}

static ActionResult run_set_course(const ActionCall *call) {
    World *world = call->world;
    const Invocation *asked = call->invocation;
    course_set(world, career_of(world, call->user),
               course_number(asked->amount, system_count(world)),
               course_number(asked->point.y, station_count(world)), asked->point.z == 1);
    return ACTION_DONE;
}

void course_declare(World *world) {
    static const Action set_course = {"set_course", PHASE_AT_ONCE, .needs = {"player"},
                                      .refuse = refuse_course, .run = run_set_course};
    engine->declare_state(world, &itinerary_state);
    engine->declare_state(world, &report_state);
    engine->declare_action(world, &set_course);
}
