/* The records of owned ships, and how a body's condition passes to and from them. */
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/combat/combat.h"
#include "server/game/missions/log.h"

const char *const title_names[] = {"owned", "issued", "lent", "lost", NULL};

static const Field fitting_fields[] = {
    FIELD(Fitting, wear, FIELD_NUMBER),
    FIELD(Fitting, spent, FIELD_INTEGER),
    FIELD(Fitting, title, FIELD_CHOICE, .choices = title_names),
};

static const Field vessel_fields[] = {
    FIELD(Vessel, name, FIELD_TEXT),
    FIELD(Vessel, design, FIELD_DESIGN, .settled = true),
    LIST_FIELD(Vessel, fittings, fitting_fields, .internal = true),
    FIELD(Vessel, harm, FIELD_NUMBER),
    FIELD(Vessel, station, FIELD_INTEGER, .initial = NONE, .settled = true),
    FIELD(Vessel, built, FIELD_NUMBER),
    FIELD(Vessel, distance, FIELD_NUMBER),
    FIELD(Vessel, kills, FIELD_INTEGER),
    FIELD(Vessel, parts_lost, FIELD_INTEGER),
};

const State vessel_state = {.name = "vessel",
                            .record = RECORD(Vessel, vessel_fields),
                            .most = 2 * (size_t)MAX_CAREERS,
                            .permanent = true};

static const Field an_entity[] = {VALUE(Entity, FIELD_ENTITY)};

static const Field garage_fields[] = {
    LIST_FIELD(Garage, vessels, an_entity, .internal = true),
    FIELD(Garage, position, FIELD_VECTOR),
    FIELD(Garage, velocity, FIELD_VECTOR),
    FIELD(Garage, spin, FIELD_VECTOR),
    FIELD(Garage, orientation, FIELD_ROTATION),
    FIELD(Garage, drained, FIELD_NUMBER),
    FIELD(Garage, hurt_at, FIELD_NUMBER),
    FIELD(Garage, absent_since, FIELD_NUMBER),
    FIELD(Garage, wakes_at, FIELD_NUMBER),
    FIELD(Garage, haven, FIELD_INTEGER, .initial = NONE, .settled = true),
    FIELD(Garage, strength, FIELD_NUMBER),
    FIELD(Garage, kills, FIELD_INTEGER),
    FIELD(Garage, is_crippled, FIELD_FLAG),
};

const State garage_state = {.name = "garage",
                            .record = RECORD(Garage, garage_fields),
                            .most = MAX_CAREERS,
                            .permanent = true};

const Garage *garage_of(World *world, Entity career) {
    return engine->read(world, career, &garage_state);
}

const Vessel *vessel_at(World *world, Entity vessel) {
    return engine->read(world, vessel, &vessel_state);
}

Entity vessel_flown(World *world, Entity career) {
    return garage_of(world, career)->vessels.items[0];
}

static void survey_parts(World *world, Entity ship, Vessel *vessel) {
    const Design *design = form_of(world, ship)->design;
    const Parts *parts = engine->read(world, ship, &parts_state);
    for (size_t i = 0; i < vessel->fittings.count; i++) {
        Fitting *fitting = &vessel->fittings.items[i];
        if (design->parts[i].lost || parts->wear.items[i] >= 1) {
            *fitting = (Fitting){.title = TITLE_LOST};
        } else {
            fitting->wear = parts->wear.items[i];
            fitting->spent = design->parts[i].part->magazine.count - magazines_left(world, ship, i);
        }
    }
}

static void survey(World *world, Entity ship, Vessel *vessel) {
    const Health *health = engine->read(world, ship, &health_state);
    const Log *log = engine->read(world, ship, &log_state);
    if (health) {
        survey_parts(world, ship, vessel);
        vessel->harm = 1 - health->points / health->max;
        vessel->distance = log->distance;
        vessel->kills = log->kills;
        vessel->parts_lost = log->parts_lost;
    }
}

void vessel_survey(World *world, Entity career, Entity vessel, Vessel *out) {
    *out = *vessel_at(world, vessel);
    if (entity_equal(vessel, vessel_flown(world, career))) {
        survey(world, career_at(world, career)->ship, out);
    }
}

Vessel *vessel_record(World *world, Entity career) {
    Vessel *vessel = engine->write(world, vessel_flown(world, career), &vessel_state);
    survey(world, career_at(world, career)->ship, vessel);
    return vessel;
}

static void apply_parts(World *world, Entity ship, const Vessel *vessel) {
    const Design *design = form_of(world, ship)->design;
    Parts *parts = engine->write(world, ship, &parts_state);
    Variation variation;
    for (size_t i = 0; i < design->part_count; i++) {
        parts->wear.items[i] = vessel->fittings.items[i].wear;
        variation.lost[i] = vessel->fittings.items[i].title == TITLE_LOST;
        variation.loads[i] = (design->parts[i].lost ? design->whole : design)->parts[i].load;
    }
    engine->reshape(world, ship, &variation);
    for (size_t i = 0; i < design->part_count; i++) {
        int64_t capacity = design->parts[i].part->magazine.count;
        if (capacity && !variation.lost[i]) {
            magazines_set(world, ship, i, capacity - vessel->fittings.items[i].spent);
        }
    }
}

void vessel_apply(World *world, Entity career) {
    Entity ship = career_at(world, career)->ship;
    const Vessel *vessel = vessel_at(world, vessel_flown(world, career));
    apply_parts(world, ship, vessel);
    Health *health = engine->write(world, ship, &health_state);
    health->points = health->max * (1 - vessel->harm);
    Log *log = engine->write(world, ship, &log_state);
    log->distance = vessel->distance;
    log->kills = vessel->kills;
    log->parts_lost = vessel->parts_lost;
}

int64_t vessel_count_parts(const Vessel *vessel, Title title) {
    int64_t count = 0;
    for (size_t i = 0; i < vessel->fittings.count; i++) {
        count += vessel->fittings.items[i].title == title;
    }
    return count;
}

void vessel_renew(World *world, Vessel *vessel, const Design *design, Title title) {
    *vessel = (Vessel){.design = design, .station = NONE, .built = universe_day(world)};
    text_copy_printable(vessel->name, sizeof vessel->name, design->name);
    vessel->fittings.count = design->part_count;
    for (size_t i = 0; i < design->part_count; i++) {
        vessel->fittings.items[i].title = title;
    }
}

Entity vessel_build(World *world, Entity career, const Design *design, Title title) {
    Garage *garage = engine->add(world, career, &garage_state);
    if (!garage || garage->vessels.count == MAX_VESSELS) {
        return NOBODY;
    }
    Entity entity = engine->create(world, NOBODY);
    Vessel *vessel = engine->add(world, entity, &vessel_state);
    if (!vessel) {
        engine->destroy(world, entity);
        return NOBODY;
    }
    vessel_renew(world, vessel, design, title);
    garage->vessels.items[garage->vessels.count++] = entity;
    return entity;
}

void garage_remove(World *world, Entity career, Entity vessel) {
    Garage *garage = engine->write(world, career, &garage_state);
    size_t kept = 0;
    for (size_t i = 0; i < garage->vessels.count; i++) {
        if (!entity_equal(garage->vessels.items[i], vessel)) {
            garage->vessels.items[kept++] = garage->vessels.items[i];
        }
    }
    garage->vessels.count = kept;
}

void vessels_declare(World *world) {
    engine->declare_state(world, &vessel_state);
    engine->declare_state(world, &garage_state);
}
