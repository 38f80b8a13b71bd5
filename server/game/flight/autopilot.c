/* The autopilot is six actions, of which one runs at a time. Each leaves a motion for `thrust` to
 * hold in place of what the controls ask. */
#include <stdio.h>

#include "common/text.h"
#include "server/game/combat/combat.h"
#include "server/game/flight/navigation.h"
#include "server/game/places/places.h"

#define TURNING_DISTANCE 40.0 /* nearer than this it slides in without turning */
#define ARRIVED 5.0           /* metres */
#define AS_GOOD_AS_THERE 60.0 /* metres, for a ship that cannot do better */
#define SLIPPING_BACK 12.0    /* metres */
#define CIRCLING_SPEED 5.0    /* m/s, at the most */
#define STAND_OFF 80.0        /* metres between its sphere and a target's */
#define PASSING_ROOM 450.0    /* metres in which it could stop after flying through a gate */
#define NUDGE 0.01            /* radians by which the aim must move to count as a touch */
#define PATIENCE 45.0         /* seconds with no progress, besides those that braking takes */
#define NEWS_SECONDS 8.0      /* for which the status says why it gave up */

typedef struct {
    const Action *program; /* NULL when it is off */
    char status[128];      /* what it is doing, or why it gave up; otherwise empty */
    double status_until;
    int64_t began; /* the program's */
    int64_t tick;  /* for which the next two hold */
    Vec3 velocity;
    Vec3 spin;
    Entity target;
    Vec3 aim; /* the pilot's, when it took over */
    double least_to_go;
    double deadline; /* for doing better than that */
} Autopilot;

static const Field autopilot_fields[] = {
    FIELD(Autopilot, program, FIELD_ACTION),
    FIELD(Autopilot, status, FIELD_TEXT, .seen_by = SEEN_BY_OWNER),
    FIELD(Autopilot, status_until, FIELD_NUMBER),
    FIELD(Autopilot, began, FIELD_INTEGER),
    FIELD(Autopilot, tick, FIELD_INTEGER),
    FIELD(Autopilot, velocity, FIELD_VECTOR),
    FIELD(Autopilot, spin, FIELD_VECTOR),
    FIELD(Autopilot, target, FIELD_ENTITY),
    FIELD(Autopilot, aim, FIELD_VECTOR),
    FIELD(Autopilot, least_to_go, FIELD_NUMBER),
    FIELD(Autopilot, deadline, FIELD_NUMBER),
};

static const State autopilot_state = {.name = "autopilot",
                                      .record = RECORD(Autopilot, autopilot_fields),
                                      .of_form = true,
                                      .in_scenes = SCENE_RESETS_STATE};

/* One tick of a program. */
typedef struct {
    Craft craft;
    Autopilot *autopilot;
    const Form *target;
} Job;

static const char target_is_gone[] = "The target is gone.";

const char *autopilot_inability(const Craft *craft) {
    if (craft->form->held) {
        return "Launch first.";
    }
    if (craft->flight->power <= 0) {
        return "The engines have no power.";
    }
    if (!craft->slides && !craft_can_steer(craft)) {
        return "The ship cannot be steered with the thrusters that it has.";
    }
    if (craft->braking < 0.05) {
        return "The ship has too little thrust that does not spin it.";
    }
    bool is_too_heavy =
        vec3_length(gravity_on(craft->world, craft->self)) > vec3_length(craft->drive);
    return is_too_heavy ? "The pull here is stronger than the engines." : NULL;
}

static void say(Autopilot *autopilot, const char *status) {
    text_copy_printable(autopilot->status, sizeof autopilot->status, status);
}

static ActionResult finish(const Job *job) {
    *job->autopilot = (Autopilot){0};
    return ACTION_DONE;
}

static void apologise(World *world, Autopilot *autopilot, const char *reason) {
    *autopilot = (Autopilot){.status_until = now(world) + NEWS_SECONDS};
    snprintf(autopilot->status, sizeof autopilot->status, "Autopilot off. %s", reason);
}

static ActionResult give_up(const Job *job, const char *reason) {
    apologise(job->craft.world, job->autopilot, reason);
    return ACTION_DONE;
}

/* A zero `facing` holds the present attitude. */
static ActionResult steer(const Job *job, Course course, Vec3 facing, const char *status) {
    const Craft *craft = &job->craft;
    Helm helm = {.spin =
                     craft->slides ? computer_spin_toward(craft, VEC3_NOSE, facing) : VEC3_ZERO};
    helm_follow(craft, course, &helm);
    job->autopilot->velocity = helm.velocity;
    job->autopilot->spin = helm.spin;
    job->autopilot->tick = engine->tick(craft->world);
    say(job->autopilot, status);
    return ACTION_GOES_ON;
}

static bool makes_progress(const Job *job, double to_go) {
    const Craft *craft = &job->craft;
    Autopilot *autopilot = job->autopilot;
    if (autopilot->deadline == 0 || to_go < fmax(autopilot->least_to_go - 1, ARRIVED)) {
        double stopping = 3 * vec3_length(craft->form->velocity) / craft->braking;
        autopilot->least_to_go = to_go;
        autopilot->deadline =
            now(craft->world) + PATIENCE + stopping + 4 * computer_flip_seconds(craft);
    }
    return now(craft->world) < autopilot->deadline;
}

static ActionResult lose_heart(const Job *job) {
    return give_up(job, job->craft.slides ? "It can find no way there."
                                          : "The ship handles too badly to get there.");
}

/* A ship whose every turn shoves it aside may get near, and then circle for ever. */
static bool is_circling(const Job *job, double to_go) {
    double least = job->autopilot->least_to_go;
    return !job->craft.slides && job->craft.sway > 0 && least > ARRIVED &&
           to_go > least + SLIPPING_BACK && to_go < AS_GOOD_AS_THERE &&
           vec3_length(job->craft.form->velocity) < CIRCLING_SPEED;
}

/* Nose first, and at the end facing as it is told. */
static ActionResult travel(const Job *job, Goal goal, Vec3 facing, const char *status) {
    const Craft *craft = &job->craft;
    Passage passage;
    if (lane_leave(craft, &passage)) {
        return steer(job, passage.course, passage.facing, "Leaving the hangar");
    }
    Vec3 corner = path_plot(craft, goal.point);
    goal.speed = fmin(goal.speed, path_safe_speed(craft));
    Course course = helm_arrive(craft, goal, corner);
    lookout_keep_clear(craft, &course);
    bool is_far = vec3_distance(goal.point, craft->form->position) > TURNING_DISTANCE;
    return steer(job, course, is_far ? vec3_sub(corner, craft->form->position) : facing, status);
}

static bool is_touched(Autopilot *autopilot, const Controls *controls) {
    if (vec3_is_zero(controls->aim)) {
        autopilot->aim = VEC3_ZERO;
    }
    return !vec3_is_zero(controls->thrust) || !vec3_is_zero(controls->turn) ||
           vec3_distance(controls->aim, autopilot->aim) > NUDGE;
}

Entity autopilot_host(World *world, Entity ship) {
    const Autopilot *autopilot = engine->read(world, ship, &autopilot_state);
    const Invocation *docking = engine->current(world, ship, "dock");
    return autopilot && docking && autopilot->program == docking->action ? autopilot->target
                                                                         : NOBODY;
}

static Entity target_for(const ActionCall *call) {
    return call->invocation->targets.count ? call->target
                                           : targeting_target(call->world, call->user);
}

/* A target that was not named is only a hint. */
static Entity host_for(const ActionCall *call) {
    Entity target = target_for(call);
    bool will_do =
        call->invocation->targets.count || !hangar_refusal(call->world, target, call->user);
    return will_do ? target : lane_nearest_host(call->world, call->user);
}

/* False if this request is a second press of the key, which switches it off. */
static bool engage(const ActionCall *call, Autopilot *autopilot, const Controls *controls) {
    const Invocation *request = call->invocation;
    const char *name = request->action->name;
    bool is_again = autopilot->program == request->action;
    bool is_goto = text_equal(name, "goto");
    if (is_again && !request->targets.count && !is_goto) {
        return false;
    }
    if (autopilot->program && !is_again) {
        engine->cancel(call->world, call->user, autopilot->program->name);
    }
    Entity target = text_equal(name, "dock") ? host_for(call) : target_for(call);
    *autopilot = (Autopilot){.program = request->action,
                             .began = request->began,
                             .target = is_goto ? NOBODY : target,
                             .aim = controls->aim};
    return true;
}

static ActionResult run_program(const ActionCall *call,
                                ActionResult (*program)(const Job *, const Invocation *)) {
    World *world = call->world;
    const Controls *controls = engine->read(world, call->user, engine->controls_state);
    Job job = {.autopilot = engine->add(world, call->user, &autopilot_state)};
    bool is_new = job.autopilot->program != call->invocation->action ||
                  job.autopilot->began != call->invocation->began;
    if (!craft_read(world, call->user, &job.craft) || job.craft.form->held ||
        (is_new && !engage(call, job.autopilot, controls)) || is_touched(job.autopilot, controls)) {
        return finish(&job);
    }
    const char *inability = autopilot_inability(&job.craft);
    const Form *target = form_of(world, job.autopilot->target);
    bool is_here =
        target && target->physical && share_a_space(world, call->user, job.autopilot->target);
    job.target = is_here ? target : NULL;
    return inability ? give_up(&job, inability) : program(&job, call->invocation);
}

static bool is_inside_scenery(const Craft *craft, Vec3 point) {
    double size = 0.5 * craft->form->design->radius;
    Trace trace = {.space = identity_of(craft->world, craft->self)->space,
                   .from = point,
                   .to = point,
                   .half_size = {size, size, size},
                   .ignore = craft->self};
    TraceHit hit;
    const Form *form =
        engine->trace(craft->world, &trace, &hit) ? form_of(craft->world, hit.entity) : NULL;
    return form && form->fixed;
}

static ActionResult go_to(const Job *job, const Invocation *request) {
    const Craft *craft = &job->craft;
    double distance = vec3_distance(craft->form->position, request->point);
    if (job->autopilot->deadline == 0 && is_inside_scenery(craft, request->point)) {
        return give_up(job, "Something solid is at that point.");
    }
    if (!makes_progress(job, distance)) {
        return lose_heart(job);
    }
    if (is_circling(job, distance)) {
        return give_up(job, "This is as near as its thrusters can bring it.");
    }
    return travel(job, (Goal){request->point, VEC3_ZERO, craft->flight->speed_limit}, VEC3_ZERO,
                  distance < ARRIVED ? "Holding position" : "Flying to the point");
}

/* On the line between the two, so that a target that turns does not whip its follower about. */
static Goal beside_target(const Job *job) {
    const Form *form = job->craft.form;
    double gap = form->design->radius + job->target->design->radius + STAND_OFF;
    Vec3 side = vec3_unit(vec3_sub(form->position, job->target->position));
    return (Goal){vec3_add_scaled(job->target->position, side, gap), job->target->velocity,
                  job->craft.flight->speed_limit};
}

static Vec3 toward_target(const Job *job) {
    return vec3_sub(job->target->position, job->craft.form->position);
}

static ActionResult approach(const Job *job, const Invocation *request) {
    (void)request;
    if (!job->target) {
        return give_up(job, target_is_gone);
    }
    const Form *form = job->craft.form;
    Goal goal = beside_target(job);
    double distance = vec3_distance(form->position, goal.point);
    if (distance < ARRIVED && vec3_distance(form->velocity, goal.velocity) < 1) {
        return finish(job);
    }
    if (!makes_progress(job, distance)) {
        return lose_heart(job);
    }
    return travel(job, goal, toward_target(job), "Approaching the target");
}

static ActionResult follow(const Job *job, const Invocation *request) {
    (void)request;
    if (!job->target) {
        return give_up(job, target_is_gone);
    }
    return travel(job, beside_target(job), toward_target(job), "Following the target");
}

static ActionResult match_speed(const Job *job, const Invocation *request) {
    (void)request;
    if (!job->target) {
        return give_up(job, target_is_gone);
    }
    Course course = {.velocity = job->target->velocity};
    lookout_keep_clear(&job->craft, &course);
    return steer(job, course, toward_target(job), "Matching the target's speed");
}

static ActionResult dock(const Job *job, const Invocation *request) {
    static const char *const statuses[] = {[LANE_FINDING] = "Flying to the hangar",
                                           [LANE_WAITING] = "Waiting for a turn to dock",
                                           [LANE_INSIDE] = "Docking"};
    (void)request;
    const Craft *craft = &job->craft;
    const char *refusal = hangar_refusal(craft->world, job->autopilot->target, craft->self);
    if (!job->target || refusal) {
        return give_up(job, job->target ? refusal : "The hangar is gone.");
    }
    Passage passage;
    if (lane_leave(craft, &passage) && !entity_equal(passage.left, job->autopilot->target)) {
        return steer(job, passage.course, passage.facing, "Leaving the hangar");
    }
    passage = lane_enter(craft, job->autopilot->target);
    if (passage.stage == LANE_WAITING) {
        job->autopilot->deadline = 0;
    }
    if (!makes_progress(job, passage.to_go)) {
        return lose_heart(job);
    }
    return steer(job, passage.course, passage.facing, statuses[passage.stage]);
}

/* It heads for a point on the gate's axis that slides to the middle as the ship nears that line,
 * and no faster than leaves time to kill its slip. */
static ActionResult fly_through(const Job *job, const Invocation *request) {
    (void)request;
    if (!job->target) {
        return give_up(job, target_is_gone);
    }
    const Craft *craft = &job->craft;
    Passage passage;
    if (lane_leave(craft, &passage)) {
        return steer(job, passage.course, passage.facing, "Leaving the hangar");
    }
    Vec3 axis = nose_of(job->target);
    Vec3 offset = vec3_sub(craft->form->position, job->target->position);
    double distance = vec3_length(offset);
    if (!makes_progress(job, distance)) {
        return lose_heart(job);
    }
    double lead = copysign(0.5 * vec3_length(across(offset, axis)), vec3_dot(offset, axis));
    Vec3 corner = path_plot(craft, vec3_add_scaled(job->target->position, axis, lead));
    Vec3 heading = vec3_unit(vec3_sub(corner, craft->form->position));
    double mending = 2 * vec3_length(across(craft->form->velocity, heading)) / craft->braking;
    double speed = fmin(craft->flight->speed_limit, path_safe_speed(craft));
    speed = fmin(speed, helm_safe_speed(craft, heading, distance + PASSING_ROOM, 0));
    Course course = {.velocity = vec3_scale(heading, fmin(speed, distance / (mending + 0.1)))};
    lookout_keep_clear(craft, &course);
    return steer(job, course, heading, "Flying to the gate");
}

static const char *refuse_flight(const ActionCall *call) {
    Craft craft;
    return craft_read(call->world, call->user, &craft) ? autopilot_inability(&craft) : NULL;
}

static const char *refuse_chase(const ActionCall *call) {
    Entity target = target_for(call);
    bool has_target = form_of(call->world, target) && !entity_equal(target, call->user);
    return has_target ? refuse_flight(call) : "Choose a target first.";
}

static const char *refuse_dock(const ActionCall *call) {
    if (form_of(call->world, call->user)->held) {
        return "You are already docked.";
    }
    Entity host = host_for(call);
    const Allegiance *allegiance = engine->read(call->world, call->user, &allegiance_state);
    if (entity_is_nobody(host) && allegiance && allegiance->barred_by) {
        return "No station here will let you dock: your standing is too low.";
    }
    const char *refusal = entity_is_nobody(host) ? "No hangar here will take this ship."
                                                 : hangar_refusal(call->world, host, call->user);
    return refusal ? refusal : refuse_flight(call);
}

static ActionResult run_goto(const ActionCall *call) {
    return run_program(call, go_to);
}

static ActionResult run_approach(const ActionCall *call) {
    return run_program(call, approach);
}

static ActionResult run_follow(const ActionCall *call) {
    return run_program(call, follow);
}

static ActionResult run_match_speed(const ActionCall *call) {
    return run_program(call, match_speed);
}

static ActionResult run_dock(const ActionCall *call) {
    return run_program(call, dock);
}

static ActionResult run_fly_through(const ActionCall *call) {
    return run_program(call, fly_through);
}

/* A program that is cancelled, or loses a named target, is not told, so this is where its end is
 * noticed. */
bool autopilot_helm(World *world, Entity ship, Helm *helm) {
    const Autopilot *autopilot = engine->read(world, ship, &autopilot_state);
    if (autopilot && autopilot->program && autopilot->tick == engine->tick(world)) {
        *helm = (Helm){autopilot->velocity, autopilot->spin};
        return true;
    }
    if (autopilot && autopilot->status[0] && now(world) >= autopilot->status_until) {
        Autopilot *ended = engine->write(world, ship, &autopilot_state);
        if (entity_is_nobody(ended->target) || engine->exists(world, ended->target)) {
            *ended = (Autopilot){0};
        } else {
            apologise(world, ended, target_is_gone);
        }
    }
    return false;
}

#define PROGRAM PHASE_DECIDE, .needs = {"flight", "controls"}

static const Action actions[] = {
    {"goto", PROGRAM, .refuse = refuse_flight, .run = run_goto},
    {"approach", PROGRAM, .refuse = refuse_chase, .run = run_approach},
    {"follow", PROGRAM, .refuse = refuse_chase, .run = run_follow},
    {"match_speed", PROGRAM, .refuse = refuse_chase, .run = run_match_speed},
    {"fly_through", PROGRAM, .refuse = refuse_chase, .run = run_fly_through},
    {"dock", PROGRAM, .refuse = refuse_dock, .run = run_dock},
};

void autopilot_switch_off(World *world, Entity ship) {
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        engine->cancel(world, ship, actions[i].name);
    }
    Autopilot *autopilot = engine->write(world, ship, &autopilot_state);
    if (autopilot) {
        *autopilot = (Autopilot){0};
    }
}

void autopilot_declare(World *world) {
    engine->declare_state(world, &autopilot_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
