/* Taxes come in with every trade. What a treasury does not need goes back to its stations. */
#include "server/game/universe/politics/private.h"

#define SURPLUS_SPENT_A_DAY 0.2

/* Even the smallest government keeps as much as if it had a few systems more. */
int64_t treasury_reserve(World *world, int64_t government) {
    return politics_of(world)->reserve * (realm_at(world, government)->systems + 4);
}

bool spend_in_system(World *world, Entity payer, int64_t system, int64_t credits) {
    const System *place = system_at(world, system);
    Entity poorest = NOBODY;
    for (size_t i = 0; i < place->stations.count; i++) {
        Entity station = station_entity(world, place->stations.items[i]);
        if (i == 0 || money_of(world, station) < money_of(world, poorest)) {
            poorest = station;
        }
    }
    return credits <= 0 || entity_is_nobody(poorest) || money_pay(world, payer, poorest, credits);
}

void treasury_spend(World *world, int64_t system) {
    int64_t holder = system_at(world, system)->government;
    Entity government = government_entity(world, holder);
    double surplus = (double)(money_of(world, government) - treasury_reserve(world, holder));
    double share = SURPLUS_SPENT_A_DAY * surplus / (double)realm_at(world, holder)->systems;
    spend_in_system(world, government, system, (int64_t)share);
}
