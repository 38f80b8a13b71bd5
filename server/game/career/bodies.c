/* A career's ship is in the world only while it is flown. Between visits its record stands for it.
 */
#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"
#include "server/game/places/places.h"
#include "server/game/presence/presence.h"

/* A career's: the cargo of its stowed ship, as a Freight. Nothing that tends holds looks at it. */
static const State stowage_state = {.name = "stowage"};

void body_note(World *world, Entity career) {
    Entity ship = career_at(world, career)->ship;
    const Form *form = form_of(world, ship);
    vessel_record(world, career);
    Garage *garage = engine->write(world, career, &garage_state);
    garage->position = form->position;
    garage->orientation = form->orientation;
    garage->velocity = form->velocity;
    garage->spin = form->spin;
    garage->drained = 1 - shield_charge(world, ship);
    const Freight *freight = engine->read(world, ship, &freight_state);
    *(Freight *)engine->add(world, career, &stowage_state) = freight ? *freight : (Freight){0};
}

void body_forget_cargo(World *world, Entity career) {
    *(Freight *)engine->add(world, career, &stowage_state) = (Freight){0};
}

static void seat(World *world, Entity player, Entity ship) {
    Player *seated = engine->write(world, player, engine->player_state);
    Pilot *pilot = engine->write(world, player, &pilot_state);
    if (seated && pilot) {
        seated->avatar = ship;
        pilot->ship = ship;
        pilot->respawn_at = 0;
    }
}

void body_remove(World *world, Entity career) {
    Career *life = engine->write(world, career, &career_state);
    hangar_vacate(world, life->ship);
    engine->destroy(world, life->ship);
    life->ship = NOBODY;
    seat(world, life->player, NOBODY);
}

void body_board(World *world, Entity career) {
    const Career *life = career_at(world, career);
    const Player *player = engine->read(world, life->player, engine->player_state);
    seat(world, life->player, life->ship);
    ((Owned *)engine->add(world, life->ship, &owned_state))->owner = life->player;
    Label *label = engine->add(world, life->ship, &label_state);
    text_copy_printable(label->text, sizeof label->text, player->name);
}

static bool is_clear(World *world, Entity ship, Vec3 place) {
    double radius = form_of(world, ship)->design->radius;
    Trace box = {.space = identity_of(world, ship)->space,
                 .from = place,
                 .to = vec3_add_scaled(place, VEC3_UP, 0.01),
                 .half_size = vec3_of(radius, radius, radius),
                 .orientation = QUAT_IDENTITY,
                 .ignore = ship};
    return !engine->trace(world, &box, &(TraceHit){0});
}

/* Where it was, unless something else has come there since. */
static void put_back(World *world, Entity ship, const Garage *garage) {
    Vec3 place = garage->position;
    Vec3 away = quat_rotate(garage->orientation, VEC3_UP);
    while (!is_clear(world, ship, place)) {
        place = vec3_add_scaled(place, away, form_of(world, ship)->design->radius);
    }
    Form *form = engine->write(world, ship, engine->form_state);
    form->position = place;
    form->orientation = garage->orientation;
    form->velocity = garage->velocity;
    form->spin = garage->spin;
    Shield *shield = engine->write(world, ship, &shield_state);
    shield->charge = fmin(shield->charge, 1 - garage->drained);
}

void body_launch(World *world, Entity career) {
    const Career *life = career_at(world, career);
    Placement placement = {vessel_at(world, vessel_flown(world, career))->design,
                           presence_open(world, life->system), .orientation = QUAT_IDENTITY};
    Entity host = presence_body(world, station_entity(world, life->station));
    if (entity_is_nobody(placement.space) || (life->station != NONE && entity_is_nobody(host))) {
        return;
    }
    Entity ship = engine->spawn(world, "career-ship", &placement);
    if (entity_is_nobody(ship)) {
        return;
    }
    ((Career *)engine->write(world, career, &career_state))->ship = ship;
    ((Enrolment *)engine->add(world, ship, &enrolment_state))->career = career;
    vessel_apply(world, career);
    Garage *garage = engine->write(world, career, &garage_state);
    garage->kills = vessel_at(world, vessel_flown(world, career))->kills;
    garage->strength = 0; /* so that a weaker ship is not taken for a hit */
    freight_stow(world, ship, engine->read(world, career, &stowage_state));
    if (life->station == NONE) {
        put_back(world, ship, garage);
    } else {
        hangar_berth(world, host, ship);
    }
    body_board(world, career);
}

void bodies_declare(World *world) {
    State stowage = stowage_state;
    stowage.record = freight_state.record;
    stowage.most = MAX_CAREERS;
    engine->declare_state(world, &stowage);
}
