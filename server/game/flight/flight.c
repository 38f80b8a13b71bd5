#include "server/game/flight/flight.h"

#include "common/text.h"

#define LOWEST_SPEED_LIMIT 10.0

typedef struct {
    LIST(double, MAX_THRUSTERS) throttles; /* also the allocator's warm start */
} Thrusters;

static const char *const mode_names[] = {"assist", "newtonian", "dampener", NULL};

static bool has_dampener(World *world, Entity ship) {
    return form_of(world, ship)->design->dampener.drag > 0;
}

static void fit_flight(World *world, Entity ship, void *state) {
    Flight *flight = state;
    double braking = computer_braking(form_of(world, ship)->design);
    flight->speed_limit = fmax(sqrt(2 * braking * flight->braking_distance), LOWEST_SPEED_LIMIT);
    if (flight->mode == MODE_DAMPENER && !has_dampener(world, ship)) {
        flight->mode = MODE_ASSIST;
    }
}

static const Field flight_fields[] = {
    FIELD(Flight, mode, FIELD_CHOICE, .choices = mode_names, .seen_by = SEEN_BY_OWNER),
    FIELD(Flight, braking_distance, FIELD_NUMBER, .initial = 1000, .min = 1, .max = 1e6),
    FIELD(Flight, speed_limit, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER),
    FIELD(Flight, power, FIELD_NUMBER, .initial = 1, .max = 10),
    FIELD(Flight, lost, FIELD_TEXT, .seen_by = SEEN_BY_OWNER),
};

static const Field autopilot_fields[] = {
    FIELD(Autopilot, status, FIELD_TEXT, .seen_by = SEEN_BY_OWNER),
};

static const State autopilot_state = {
    .name = "autopilot", .record = RECORD(Autopilot, autopilot_fields), .of_form = true};

const State flight_state = {
    .name = "flight", .record = RECORD(Flight, flight_fields), .of_form = true, .fit = fit_flight};

static void fit_thrusters(World *world, Entity ship, void *state) {
    *(Thrusters *)state =
        (Thrusters){.throttles.count = form_of(world, ship)->design->thrust.count};
}

static const Field a_throttle[] = {VALUE(double, FIELD_NUMBER, .max = 1)};

static const Field thrusters_fields[] = {
    LIST_FIELD(Thrusters, throttles, a_throttle, .max = 1, .seen_by = SEEN_BY_ALL, .sampled = true),
};

static const State thrusters_state = {.name = "thrusters",
                                      .record = RECORD(Thrusters, thrusters_fields),
                                      .of_form = true,
                                      .fit = fit_thrusters};

static ActionResult run_thrust(const ActionCall *call) {
    World *world = call->world;
    const Form *form = form_of(world, call->user);
    Flight flight = *(const Flight *)engine->read(world, call->user, &flight_state);
    Controls controls = *(const Controls *)engine->read(world, call->user, engine->controls_state);
    const Invocation *errand = engine->current(world, call->user, "goto");
    if (errand) {
        flight.mode = MODE_ASSIST;
        controls = autopilot_controls(form, &flight, errand->point);
    }
    const Invocation *docking = engine->current(world, call->user, "dock");
    const Form *host = docking ? form_of(world, docking->targets.items[0]) : NULL;
    if (host) {
        Vec3 offset = form_locate(host, form->position);
        double aside = hypot(offset.x, offset.y);
        Vec3 point = vec3_of(0, 0, aside > 8 ? 300 : 0);
        flight.mode = MODE_ASSIST;
        controls = autopilot_controls(form, &flight, form_motion_at(host, point).position);
    }
    if (form->held) {
        engine->cancel(world, call->user, "dock");
        return ACTION_GOES_ON;
    }

    Thrusters *thrusters = engine->write(world, call->user, &thrusters_state);
    const ThrustModel *model = &form->design->thrust;
    thrust_allocate(model, computer_demand(form, &flight, &controls), thrusters->throttles.items);
    Wrench total = thrust_total(model, thrusters->throttles.items);
    if (flight.mode == MODE_DAMPENER) {
        Wrench dampening = computer_dampening(form);
        total.force = vec3_add(total.force, dampening.force);
        total.torque = vec3_add(total.torque, dampening.torque);
    }
    engine->push(world, call->user, quat_rotate(form->orientation, total.force),
                 quat_rotate(form->orientation, total.torque));
    return ACTION_GOES_ON;
}

/* `thrust` does the flying while this is current. Any touch of the controls takes over. */
static ActionResult run_goto(const ActionCall *call) {
    const Controls *controls = engine->read(call->world, call->user, engine->controls_state);
    bool hands_off = vec3_is_zero(controls->thrust) && vec3_is_zero(controls->turn);
    return hands_off ? ACTION_GOES_ON : ACTION_DONE;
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
    {"goto", PHASE_DECIDE, .needs = {"flight", "controls"}, .run = run_goto},
    {"dock", PHASE_DECIDE, .needs = {"flight", "controls"}, .run = run_goto},
    {"approach", PHASE_DECIDE, .needs = {"flight", "controls"}, .run = run_goto},
    {"follow", PHASE_DECIDE, .needs = {"flight", "controls"}, .run = run_goto},
    {"match_speed", PHASE_DECIDE, .needs = {"flight", "controls"}, .run = run_goto},
    {"set_flight_mode", PHASE_AT_ONCE, .needs = {"flight"}, .refuse = refuse_mode,
     .run = run_set_mode},
    {"next_flight_mode", PHASE_AT_ONCE, .needs = {"flight"}, .run = run_next_mode},
};

void flight_declare(World *world) {
    engine->declare_state(world, &flight_state);
    engine->declare_state(world, &thrusters_state);
    engine->declare_state(world, &autopilot_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
