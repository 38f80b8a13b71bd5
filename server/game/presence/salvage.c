/* Wrecks' bodies, and taking their goods aboard. */
#include <inttypes.h>
#include <stdio.h>

#include "server/game/career/career.h"
#include "server/game/contracts/contracts.h"
#include "server/game/missions/missions.h"
#include "server/game/presence/layout.h"
#include "server/game/presence/parts.h"
#include "server/game/universe/politics.h"

/* Metres between the two hulls: */
#define SALVAGE_RANGE 130.0
#define PROMPT_RANGE 700.0
#define CLEARANCE 60.0
#define SALVAGE_SPEED 20.0 /* m/s */

enum { GRABS_TO_FILL = 40 }; /* so that a larger hold comes with larger grapples */

/* The game entity's: how many of a wreck's units are used up for each sound one. */
typedef struct {
    int64_t by_grapple;
    int64_t by_beam; /* for a ship that has one to cut with */
} Salvaging;

static const Field salvaging_fields[] = {
    FIELD(Salvaging, by_grapple, FIELD_INTEGER, .initial = 1, .min = 1, .max = 1000),
    FIELD(Salvaging, by_beam, FIELD_INTEGER, .initial = 1, .min = 1, .max = 1000),
};

static const State salvaging_state = {.name = "salvaging",
                                      .record = RECORD(Salvaging, salvaging_fields),
                                      .most = 1,
                                      .permanent = true};

/* Of a wreck that has had a body. */
typedef struct {
    Vec3 place;
} Grave;

static const Field grave_fields[] = {FIELD(Grave, place, FIELD_VECTOR, .internal = true)};

static const State grave_state = {.name = "grave", .record = RECORD(Grave, grave_fields)};

/* It marks a wreck's body. */
static const State hulk_state = {.name = "hulk", .marker_seen_by = SEEN_BY_ALL, .of_form = true};

void salvage_pin(World *world, Entity wreck, Vec3 place) {
    Grave *grave = engine->add(world, wreck, &grave_state);
    if (grave) {
        grave->place = place;
    }
}

static const Wreck *wreck_of(World *world, Entity hulk) {
    const Wreck *wreck = engine->read(world, body_subject(world, hulk), &wreck_state);
    return wreck && wreck->units > 0 ? wreck : NULL;
}

static void label_hulk(World *world, Entity hulk, const Wreck *wreck) {
    body_label(world, hulk, "Wreck of %s · %" PRId64 " %s", wreck->name, wreck->units,
               good_at(world, wreck->good)->name);
}

static void lay_hulk(World *world, Entity space, Entity entity, const Wreck *wreck) {
    const System *system = system_at(world, wreck->system);
    const Grave *grave = engine->read(world, entity, &grave_state);
    int64_t key = identity_of(world, entity)->serial;
    Random random = layout_random(system, (uint64_t)key);
    Placement placement = {NULL, space, grave ? grave->place : layout_haunt(system, key),
                           random_orientation(&random)};
    placement.position = scenery_find_room(world, space, placement.position, CLEARANCE, &random);
    salvage_pin(world, entity, placement.position);
    label_hulk(world, body_spawn(world, "hulk", &placement, entity), wreck);
}

void salvage_furnish(World *world) {
    StateArray hulks = engine->all(world, &hulk_state);
    for (size_t i = 0; i < hulks.count; i++) {
        if (!wreck_of(world, hulks.entities[i])) {
            engine->destroy(world, hulks.entities[i]);
        }
    }
    StateArray all = engine->all(world, &wreck_state);
    const Wreck *wrecks = all.items;
    for (size_t i = (size_t)engine->tick(world) % LOOK_TICKS; i < all.count; i += LOOK_TICKS) {
        Entity wreck = all.entities[i];
        Entity space = wrecks[i].units > 0 ? locale_find(world, wrecks[i].system) : NOBODY;
        if (!entity_is_nobody(space) && entity_is_nobody(presence_body(world, wreck))) {
            lay_hulk(world, space, wreck, &wrecks[i]);
        }
    }
}

static double gap_between(World *world, Entity ship, Entity hulk) {
    const Form *own = form_of(world, ship);
    const Form *form = form_of(world, hulk);
    return vec3_distance(own->position, form->position) - own->design->radius -
           form->design->radius;
}

static Entity nearest_hulk(World *world, Entity ship) {
    StateArray all = engine->all(world, &hulk_state);
    Entity nearest = NOBODY;
    double least = PROMPT_RANGE;
    for (size_t i = 0; i < all.count; i++) {
        if (wreck_of(world, all.entities[i]) && share_a_space(world, ship, all.entities[i]) &&
            gap_between(world, ship, all.entities[i]) < least) {
            nearest = all.entities[i];
            least = gap_between(world, ship, nearest);
        }
    }
    return nearest;
}

static bool is_alongside(World *world, Entity ship, Entity hulk) {
    return gap_between(world, ship, hulk) < SALVAGE_RANGE &&
           vec3_length(form_of(world, ship)->velocity) < SALVAGE_SPEED;
}

static bool has_a_beam(const Design *design) {
    for (size_t i = 0; i < design->gun_count; i++) {
        if (design->guns[i].kind == GUN_BEAM) {
            return true;
        }
    }
    return false;
}

/* What a mission asks for is all there, for its crew. */
static int64_t units_for_a_sound_one(World *world, Entity ship, Entity hulk) {
    const Salvaging *salvaging = engine->read(world, engine->game(world), &salvaging_state);
    if (!salvaging || salvage_is_wanted(world, body_subject(world, hulk), career_of(world, ship))) {
        return 1;
    }
    return has_a_beam(form_of(world, ship)->design) ? salvaging->by_beam : salvaging->by_grapple;
}

static int64_t sound_units(const Wreck *wreck, int64_t each) {
    return (wreck->units + each - 1) / each;
}

void salvage_serve(World *world, Entity ship) {
    Entity hulk = nearest_hulk(world, ship);
    const Wreck *wreck = wreck_of(world, hulk);
    if (!wreck || !is_alongside(world, ship, hulk)) {
        return;
    }
    Entity subject = body_subject(world, hulk);
    int64_t each = units_for_a_sound_one(world, ship, hulk);
    int64_t sound = sound_units(wreck, each);
    int64_t grab = (freight_capacity(world, ship) + GRABS_TO_FILL - 1) / GRABS_TO_FILL;
    int64_t units =
        freight_load(world, ship, (Lot){.good = wreck->good, .units = grab < sound ? grab : sound});
    if (!units) {
        return;
    }
    ((Wreck *)engine->write(world, subject, &wreck_state))->units =
        units < sound ? wreck->units - units * each : 0;
    label_hulk(world, hulk, wreck);
    engine->invoke(world, ship, "deed_salvage",
                   &(Invocation){.targets = {1, {subject}}, .amount = (double)units});
    if (!wreck->units) {
        career_tell(world, career_of(world, ship), "You have emptied the wreck of the %s.",
                    wreck->name);
    }
}

bool salvage_prompt(World *world, Entity ship, char *text, size_t size) {
    Entity hulk = nearest_hulk(world, ship);
    const Wreck *wreck = wreck_of(world, hulk);
    if (!wreck || !freight_capacity(world, ship)) {
        return false;
    }
    const char *name = good_noun(world, wreck->good);
    if (!freight_room_for(world, ship, wreck->good, 0)) {
        snprintf(text, size, "Your hold is too full to salvage this wreck.");
    } else if (is_alongside(world, ship, hulk)) {
        snprintf(text, size, "Salvaging %s: %" PRId64 " more can be saved", name,
                 sound_units(wreck, units_for_a_sound_one(world, ship, hulk)));
    } else {
        snprintf(text, size, "Stop within %.0f m of the wreck of the %s to salvage its %s.",
                 SALVAGE_RANGE, wreck->name, name);
    }
    return true;
}

void salvage_declare(World *world) {
    engine->declare_state(world, &salvaging_state);
    engine->declare_state(world, &grave_state);
    engine->declare_state(world, &hulk_state);
}
