/* The objective `practise`: each pilot tries controls and flight modes, one after another. */
#include <stdio.h>

#include "common/control_names.h"
#include "server/game/flight/flight.h"
#include "server/game/missions/story.h"

#define HOLD_SECONDS 0.8
#define LEAST_PUSH 0.3  /* of a control's travel */
#define LEAST_TURN 0.08 /* rad/s, for a turn that is made with the mouse */

enum { FIRST_TURN = DIRECTION_COUNT / 2 };

const char *const drill_names[] = {DIRECTION_NAMES, "assist", "newtonian", "dampener", NULL};

/* The controls that do each direction, in the order of DIRECTION_NAMES. */
static Controls controls_for(Drill drill) {
    Vec3 way = vec3_scale(vec3_axis(drill / 2 % 3), drill % 2 ? -1 : 1);
    return drill < FIRST_TURN ? (Controls){.thrust = {-way.x, way.y, -way.z}}
                              : (Controls){.turn = way};
}

static bool is_steering(World *world, Entity ship, Drill drill) {
    const Controls *controls = engine->read(world, ship, engine->controls_state);
    const Form *form = form_of(world, ship);
    Controls wanted = controls_for(drill);
    double push = vec3_dot(controls->thrust, wanted.thrust) + vec3_dot(controls->turn, wanted.turn);
    double turn = vec3_dot(quat_unrotate(form->orientation, form->spin), wanted.turn);
    bool by_mouse = !vec3_is_zero(controls->aim) && wanted.turn.z == 0 && turn > LEAST_TURN;
    return push > LEAST_PUSH || by_mouse;
}

/* A mode that the ship lacks is passed over. */
static double judge_drill(const Task *task, Entity pilot, Entity ship, size_t step) {
    (void)pilot;
    World *world = task->world;
    Drill drill = task->objective->practise.items[step];
    const Flight *flight = engine->read(world, ship, &flight_state);
    if (!flight || !engine->read(world, ship, engine->controls_state)) {
        return 0;
    }
    if (drill < DIRECTION_COUNT) {
        return is_steering(world, ship, drill) ? TICK_SECONDS / HOLD_SECONDS : 0;
    }
    FlightMode mode = (FlightMode)(drill - DIRECTION_COUNT);
    bool lacks_it = mode == MODE_DAMPENER && form_of(world, ship)->design->dampener.drag == 0;
    return flight->mode == mode || lacks_it;
}

static bool is_practise(const Objective *objective) {
    return objective->practise.count > 0;
}

static Verdict judge_practise(const Task *task) {
    return progress_judge(task, task->objective->practise.count, judge_drill);
}

static void advise_practise(World *world, const Objective *objective, Entity pilot,
                            Advice *advice) {
    static const char *const purposes[DIRECTION_COUNT] = {
        "slide left",    "slide right",    "rise",      "sink",       "go forward", "go back",
        "lift the nose", "lower the nose", "turn left", "turn right", "roll left",  "roll right"};
    Drill drill = objective->practise.items[progress_step(world, objective, pilot)];
    advice->drill = drill;
    if (drill < DIRECTION_COUNT) {
        snprintf(advice->prompt, sizeof advice->prompt, "Hold <%s> to %s", drill_names[drill],
                 purposes[drill]);
    } else {
        snprintf(advice->prompt, sizeof advice->prompt,
                 "Press <next_flight_mode> until the mode is %s", drill_names[drill]);
    }
}

const ObjectiveKind practise_kind = {"practise", is_practise, .judge = judge_practise,
                                     .advise = advise_practise};

/* Of a ship whose AI is at a drill. */
typedef struct {
    Drill drill;
    const Behaviour *usual;
} Pupil;

static const Field pupil_fields[] = {
    FIELD(Pupil, drill, FIELD_CHOICE, .choices = drill_names),
    FIELD(Pupil, usual, FIELD_BEHAVIOUR),
};

static const State pupil_state = {
    .name = "pupil", .record = RECORD(Pupil, pupil_fields), .in_scenes = SCENE_OMITS_STATE};

/* It presses what a player would. */
static const char *behave_as_pupil(const Thought *thought) {
    const Pupil *pupil = engine->read(thought->world, thought->self, &pupil_state);
    Controls *controls = engine->write(thought->world, thought->self, engine->controls_state);
    if (pupil && controls) {
        *controls = pupil->drill < DIRECTION_COUNT ? controls_for(pupil->drill) : (Controls){0};
        if (pupil->drill >= DIRECTION_COUNT) {
            engine->request(thought->world, thought->self, "next_flight_mode", NULL);
        }
    }
    return NULL;
}

void drill_assign(World *world, Entity ship, Drill drill) {
    const Mind *mind = engine->read(world, ship, engine->mind_state);
    Pupil *pupil = engine->write(world, ship, &pupil_state);
    if (drill != NO_DRILL && !pupil) {
        pupil = engine->add(world, ship, &pupil_state);
        pupil->usual = mind->behaviour;
        engine->set_behaviour(world, ship, "pupil");
        engine->hold(world, ship, "shoot", false);
    }
    if (drill != NO_DRILL) {
        pupil->drill = drill;
    } else if (pupil && pupil->usual) {
        engine->set_behaviour(world, ship, pupil->usual->name);
        engine->request(world, ship, "set_flight_mode", &(Invocation){.text = "assist"});
        engine->remove(world, ship, &pupil_state);
    }
}

void drills_declare(World *world) {
    engine->declare_state(world, &pupil_state);
    engine->declare_behaviour(world, &(Behaviour){.name = "pupil", .behave = behave_as_pupil});
}
