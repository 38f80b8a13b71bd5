/* How rich, how guarded and how dangerous each system is. */
#include "server/game/universe/politics/private.h"

#define TRADE_FOLLOWS 0.15 /* the weight of one day in the running mean */
#define FEAR_LINGERS 0.7   /* the share of yesterday's danger that outlasts the pirates */

static const Field a_fleet[] = {VALUE(Entity, FIELD_ENTITY)};

static const Field security_fields[] = {
    FIELD(Security, trade, FIELD_NUMBER, .internal = true),
    FIELD(Security, danger, FIELD_NUMBER, .internal = true),
    FIELD(Security, guard, FIELD_INTEGER, .internal = true),
    FIELD(Security, besieger, FIELD_INTEGER, .initial = NONE, .internal = true,
          .seen_by = SEEN_BY_ALL),
    FIELD(Security, siege, FIELD_INTEGER, .internal = true),
    FIELD(Security, hunger, FIELD_NUMBER, .internal = true),
    FIELD(Security, pirates, FIELD_INTEGER, .internal = true),
    FIELD(Security, passed, FIELD_NUMBER, .internal = true),
    LIST_FIELD(Security, fleets, a_fleet, .internal = true),
};

const State security_state = {.name = "security", .record = RECORD(Security, security_fields)};

const Security *security_at(World *world, int64_t system) {
    StateArray all = engine->all(world, &security_state);
    return (size_t)system < all.count ? (const Security *)all.items + system : NULL;
}

Security *security_write(World *world, int64_t system) {
    return engine->write(world, system_entity(world, system), &security_state);
}

void security_note_trade(World *world, int64_t system, double credits) {
    if (credits > 0) {
        security_write(world, system)->passed += credits;
    }
}

int64_t security_ships(World *world, int64_t system, int64_t government) {
    const Security *security = security_at(world, system);
    int64_t ships = 0;
    for (size_t i = 0; i < security->fleets.count; i++) {
        const Fleet *fleet = fleet_of(world, security->fleets.items[i]);
        ships += fleet && fleet->government == government ? fleet->ships : 0;
    }
    return ships;
}

double security_threat(World *world, const Security *security) {
    double odds = (double)security->pirates / (double)(1 + 2 * security->guard);
    return politics_of(world)->raid_chance * fmin(odds, MAX_FLEET_SHIPS);
}

void security_muster(World *world, int64_t system) {
    Security *security = security_write(world, system);
    size_t kept = 0;
    for (size_t i = 0; i < security->fleets.count; i++) {
        const Fleet *fleet = fleet_of(world, security->fleets.items[i]);
        if (fleet && fleet->post == system) {
            security->fleets.items[kept++] = security->fleets.items[i];
        }
    }
    security->fleets.count = kept;
    security->guard = security_ships(world, system, system_at(world, system)->government);
    security->pirates = security_ships(world, system, NONE);
    security->danger = fmax(security->danger, security_threat(world, security));
}

void security_reckon(World *world, int64_t system) {
    Security *security = security_write(world, system);
    security->trade += TRADE_FOLLOWS * (security->passed - security->trade);
    security->passed = 0;
    security->danger = security->danger > 1e-4 ? security->danger * FEAR_LINGERS : 0;
    security_muster(world, system);
}
