#include "airfield.h"

#include "common/text.h"
#include "testing.h"

static const Engine *const services = &engine_services;

const char *const stock_ships[6] = {"interceptor", "gunship",    "freighter",
                                    "courier",     "prospector", "corvette"};

void airfield_begin(const char *design) {
    match_end(NULL);
    match_begin("airfield", 0, 0);
    Player player = {
        .number = 1, .name = "P1", .design = content_design(world_content(match), design, NULL)};
    world_input(match, &(Input){.kind = INPUT_JOIN, .player = player});
    match_run(TICK_SECONDS);
}

void airfield_name(Entity entity, const char *name) {
    Identity *identity = services->write(match, entity, services->identity_state);
    text_copy_printable(identity->name, sizeof identity->name, name);
}

void airfield_knock_out(Entity ship, size_t part) {
    typedef struct {
        double points, max;
    } Points;
    static const State health = {.name = "health"};
    static const State lifetime = {.name = "lifetime"};
    Points *hull = services->write(match, ship, &health);
    *hull = (Points){1e8, 1e8};
    range_hit(ship, part, 1e6);
    match_run(TICK_SECONDS);
    StateArray debris = services->all(match, &lifetime);
    for (size_t i = 0; i < debris.count; i++) {
        services->destroy(match, debris.entities[i]);
    }
}

void airfield_steer(Controls controls) {
    world_input(match, &(Input){.kind = INPUT_CONTROLS, .player.number = 1, .controls = controls});
}

const char *airfield_request(const char *action, Invocation invocation) {
    return match_invoke(1, action, invocation);
}

bool airfield_step(Entity entity) {
    world_tick(match);
    size_t count = 0;
    const Collision *collisions = services->collisions(match, &count);
    bool touched = false;
    for (size_t i = 0; i < count; i++) {
        touched |= entity_equal(collisions[i].entities[0], entity) ||
                   entity_equal(collisions[i].entities[1], entity);
    }
    return touched;
}

void airfield_fly(Entity entity, double seconds) {
    for (long left = lround(seconds * TICKS_PER_SECOND); left > 0; left--) {
        assert_false(airfield_step(entity));
    }
}

double airfield_throttle(Entity ship) {
    typedef LIST(double, MAX_THRUSTERS) Throttles;
    static const State thrusters = {.name = "thrusters"};
    const Throttles *throttles = services->read(match, ship, &thrusters);
    double sum = 0;
    for (size_t i = 0; i < throttles->count; i++) {
        sum += throttles->items[i];
    }
    return sum;
}

const Form *airfield_look(Entity entity) {
    const Form *form = services->read(match, entity, services->form_state);
    assert_non_null(form);
    return form;
}

const char *airfield_status(void) {
    return world_text(match, match_ship(1), "autopilot.status");
}
