#include "common/text.h"
#include "server/game/flight/navigation.h"

typedef struct {
    LIST(double, MAX_THRUSTERS) throttles; /* also the allocator's warm start */
} Thrusters;

static const char *const mode_names[] = {"assist", "newtonian", "dampener", NULL};

static bool has_dampener(World *world, Entity ship) {
    return form_of(world, ship)->design->dampener.drag > 0;
}

static double speed_limit_of(const Craft *craft) {
    return handling_speed_limit(craft->braking, craft->flight->braking_distance);
}

static void fit_flight(World *world, Entity ship, void *state) {
    Flight *flight = state;
    handling_measure(world, ship, flight);
    Craft craft;
    flight->speed_limit =
        craft_read(world, ship, &craft) ? speed_limit_of(&craft) : LOWEST_SPEED_LIMIT;
    if (flight->mode == MODE_DAMPENER && !has_dampener(world, ship)) {
        flight->mode = MODE_ASSIST;
    }
}

static const Field flight_fields[] = {
    FIELD(Flight, mode, FIELD_CHOICE, .choices = mode_names, .seen_by = SEEN_BY_OWNER),
    FIELD(Flight, braking_distance, FIELD_NUMBER, .initial = USUAL_BRAKING_DISTANCE, .min = 1,
          .max = 1e6),
    FIELD(Flight, speed_limit, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Flight, power, FIELD_NUMBER, .initial = 1, .max = 10, .working = true),
    FIELD(Flight, lost, FIELD_TEXT, .seen_by = SEEN_BY_OWNER, .working = true),
};

const State flight_state = {
    .name = "flight", .record = RECORD(Flight, flight_fields), .of_form = true, .fit = fit_flight};

/* Spending ammunition reshapes a ship too, and must not make its thrusters blink. */
static void fit_thrusters(World *world, Entity ship, void *state) {
    Thrusters *thrusters = state;
    size_t count = form_of(world, ship)->design->thrust.count;
    if (thrusters->throttles.count != count) {
        *thrusters = (Thrusters){.throttles.count = count};
    }
}

static const Field a_throttle[] = {VALUE(double, FIELD_NUMBER, .max = 1)};

static const Field thrusters_fields[] = {
    LIST_FIELD(Thrusters, throttles, a_throttle, .max = 1, .seen_by = SEEN_BY_ALL, .sampled = true),
};

static const State thrusters_state = {.name = "thrusters",
                                      .record = RECORD(Thrusters, thrusters_fields),
                                      .of_form = true,
                                      .fit = fit_thrusters,
                                      .in_scenes = SCENE_RESETS_STATE};

/* The limit follows the power, in steps that are worth telling the owner of. */
static void follow_power(const Craft *craft) {
    double limit = speed_limit_of(craft);
    if (fabs(limit - craft->flight->speed_limit) > 0.01 * limit) {
        Flight *flight = engine->write(craft->world, craft->self, &flight_state);
        flight->speed_limit = limit;
    }
}

static ActionResult run_thrust(const ActionCall *call) {
    World *world = call->world;
    Craft craft;
    if (!craft_read(world, call->user, &craft)) {
        return ACTION_GOES_ON;
    }
    follow_power(&craft);
    const Form *form = craft.form;
    const Controls *controls = engine->read(world, call->user, engine->controls_state);
    Helm helm;
    bool is_automatic = autopilot_helm(world, call->user, &helm);
    Wrench demand = is_automatic ? computer_hold(&craft, helm) : computer_demand(&craft, controls);

    Thrusters *thrusters = engine->write(world, call->user, &thrusters_state);
    Wrench total =
        craft_allocate(&craft, form->held ? (Wrench){0} : demand, thrusters->throttles.items);
    if (craft.flight->mode == MODE_DAMPENER && !is_automatic) {
        Wrench dampening = computer_dampening(form);
        total.force = vec3_add(total.force, dampening.force);
        total.torque = vec3_add(total.torque, dampening.torque);
    }
    engine->push(world, call->user, quat_rotate(form->orientation, total.force),
                 quat_rotate(form->orientation, total.torque));
    return ACTION_GOES_ON;
}

/* -1 if there is no such mode. */
static int mode_named(const char *name) {
    for (int mode = 0; mode_names[mode]; mode++) {
        if (text_equal(mode_names[mode], name)) {
            return mode;
        }
    }
    return -1;
}

static const char *refuse_mode(const ActionCall *call) {
    int mode = mode_named(call->invocation->text);
    if (mode < 0) {
        return "The flight modes are assist, newtonian and dampener.";
    }
    bool lacks_part = mode == MODE_DAMPENER && !has_dampener(call->world, call->user);
    return lacks_part ? "This ship has no dampener." : NULL;
}

static ActionResult run_set_mode(const ActionCall *call) {
    Flight *flight = engine->write(call->world, call->user, &flight_state);
    flight->mode = (FlightMode)mode_named(call->invocation->text);
    return ACTION_DONE;
}

static ActionResult run_next_mode(const ActionCall *call) {
    Flight *flight = engine->write(call->world, call->user, &flight_state);
    FlightMode last = has_dampener(call->world, call->user) ? MODE_DAMPENER : MODE_NEWTONIAN;
    flight->mode = flight->mode >= last ? MODE_ASSIST : (FlightMode)(flight->mode + 1);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"thrust", PHASE_ACT, .needs = {"flight", "thrusters", "controls"}, .run = run_thrust},
    {"set_flight_mode", PHASE_AT_ONCE, .needs = {"flight"}, .refuse = refuse_mode,
     .run = run_set_mode},
    {"next_flight_mode", PHASE_AT_ONCE, .needs = {"flight"}, .run = run_next_mode},
};

void flight_declare(World *world) {
    engine->declare_state(world, &flight_state);
    engine->declare_state(world, &thrusters_state);
    declare_actions(world, actions, COUNT_OF(actions));
    handling_declare(world);
    path_declare(world);
    lookout_declare(world);
    lanes_declare(world);
    autopilot_declare(world);
}
