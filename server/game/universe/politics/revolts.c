/* Realms that have outgrown their grip come apart. */
#include "server/game/universe/politics/private.h"

#define UNREST_A_DAY 0.04 /* at full strain, for a government of middling loyalty */
#define CALM_A_DAY 0.001
#define CUT_OFF_CHANCE 0.03 /* in a day */
#define PROVINCE_SHARE 0.3  /* of the realm */

static int64_t farthest_system(World *world, int64_t government) {
    int64_t capital = government_at(world, government)->capital;
    int64_t farthest = NONE;
    int64_t most = 0;
    for (int64_t system = 0; system < system_count(world); system++) {
        bool may_rise =
            system_at(world, system)->government == government && !war_over(world, system);
        int64_t gates = may_rise ? route_gates_from(world, capital, system) : 0;
        if (gates > most) {
            most = gates;
            farthest = system;
        }
    }
    return farthest;
}

/* Of the other governments at its gates, the smallest; NONE if there is none. */
static int64_t smallest_neighbour(World *world, int64_t number) {
    const System *system = system_at(world, number);
    int64_t smallest = NONE;
    for (size_t i = 0; i < system->gates.count; i++) {
        int64_t other = system_at(world, system->gates.items[i])->government;
        if (other != system->government &&
            (smallest == NONE ||
             realm_at(world, other)->systems < realm_at(world, smallest)->systems)) {
            smallest = other;
        }
    }
    return smallest;
}

/* The revolt spreads gate by gate from its seat. Returns how many systems it took. */
static int64_t spread(World *world, int64_t seat, int64_t heir, int64_t most) {
    int64_t ruler = system_at(world, seat)->government;
    ARRAY(int64_t) risen = {0};
    ARRAY_PUSH(risen, seat);
    government_annex(world, heir, seat);
    for (size_t next = 0; next < risen.count; next++) {
        const System *from = system_at(world, risen.items[next]);
        for (size_t i = 0; i < from->gates.count && (int64_t)risen.count < most; i++) {
            int64_t system = from->gates.items[i];
            if (system_at(world, system)->government == ruler && !war_over(world, system) &&
                system != government_at(world, ruler)->capital) {
                government_annex(world, heir, system);
                ARRAY_PUSH(risen, system);
            }
        }
    }
    free(risen.items);
    return (int64_t)risen.count;
}

/* The patrols that were there, and its share of the treasury, go with a province. */
static void divide_spoils(World *world, int64_t ruler, int64_t heir, double share) {
    Entity treasury = government_entity(world, ruler);
    money_pay(world, treasury, government_entity(world, heir),
              (int64_t)(share * (double)money_of(world, treasury)));
    StateArray all = engine->all(world, &fleet_state);
    for (size_t i = 0; i < all.count; i++) {
        const Fleet *fleet = fleet_of(world, all.entities[i]);
        if (fleet->government == ruler && fleet->post != NONE &&
            fleet_is_idle(world, all.entities[i]) &&
            system_at(world, fleet->post)->government == heir) {
            realm_write(world, ruler)->ships -= fleet->ships;
            realm_write(world, heir)->ships += fleet->ships;
            ((Fleet *)engine->write(world, all.entities[i], &fleet_state))->government = heir;
            security_muster(world, fleet->post);
        }
    }
}

/* It joins a small neighbour. Failing that it stands alone, if the universe has room. */
static int64_t choose_heir(World *world, int64_t seat, int64_t ruler) {
    int64_t neighbour = smallest_neighbour(world, seat);
    double size = neighbour == NONE
                      ? INFINITY
                      : realm_at(world, neighbour)->share / realm_at(world, ruler)->share;
    int64_t founded = size < 0.4 ? NONE : government_found(world, seat);
    return founded != NONE ? founded : size < 0.7 ? neighbour : NONE;
}

/* With no room for a new government, the revolt begins where it can find a protector. */
static int64_t weakest_border(World *world, int64_t ruler) {
    int64_t best = NONE;
    int64_t least = INT64_MAX;
    for (int64_t system = 0; system < system_count(world); system++) {
        bool may_rise = system_at(world, system)->government == ruler && !war_over(world, system) &&
                        system != government_at(world, ruler)->capital;
        int64_t neighbour = may_rise ? smallest_neighbour(world, system) : NONE;
        if (neighbour != NONE && realm_at(world, neighbour)->systems < least) {
            least = realm_at(world, neighbour)->systems;
            best = system;
        }
    }
    return best;
}

static bool break_away(World *world, int64_t ruler) {
    int64_t before = realm_at(world, ruler)->systems;
    int64_t most = llround(PROVINCE_SHARE * (double)before);
    bool may_stand_alone = government_count(world) < MAX_GOVERNMENTS && most >= 4;
    int64_t seat = may_stand_alone ? farthest_system(world, ruler) : weakest_border(world, ruler);
    int64_t heir = seat == NONE ? NONE : choose_heir(world, seat, ruler);
    if (heir == NONE) {
        return false;
    }
    bool is_new = realm_at(world, heir)->systems == 0;
    int64_t taken = spread(world, seat, heir, most);
    divide_spoils(world, ruler, heir, (double)taken / (double)before);
    Event about = {
        .kind = "revolt", .cause = realm_at(world, ruler)->last_gain, .system = seat, .weight = 3};
    int64_t event = chronicle_add(
        world, about, "The %s has grown too large to rule. %s has risen%s, and %s the %s.",
        government_name(world, ruler), system_name(world, seat),
        taken > 1 ? phrase(" with %s", phrase_count(taken - 1, "other system").text).text : "",
        is_new ? "proclaimed" : "gone over to", government_name(world, heir));
    realm_write(world, heir)->last_gain = event;
    if (government_terms(world, ruler, heir) != TERMS_WAR) {
        government_set_terms(world, ruler, heir, TERMS_EMBARGO, event);
    }
    return true;
}

void revolt_brew(World *world, int64_t government) {
    double strain = government_strain(world, government);
    double growth =
        UNREST_A_DAY * strain * strain * (1.5 - character_of(world, government)->loyalty);
    Realm *realm = realm_write(world, government);
    realm->unrest = clamp(realm->unrest + growth * (1 + realm->weariness) - CALM_A_DAY, 0, 1);
    if (realm->unrest >= 1) {
        realm->unrest = realm->systems > 2 && break_away(world, government) ? 0 : 0.9;
    }
}

void revolt_if_cut_off(World *world, int64_t system) {
    int64_t ruler = system_at(world, system)->government;
    if (government_gates_from(world, ruler, system) ||
        government_at(world, ruler)->capital == system || war_over(world, system) ||
        !chance(world, system_entity(world, system), CUT_OFF_CHANCE)) {
        return;
    }
    int64_t heir = smallest_neighbour(world, system);
    if (heir == NONE || government_strain(world, heir) >= 1) {
        return;
    }
    Event about = {
        .kind = "revolt", .cause = realm_at(world, heir)->last_gain, .system = system, .weight = 2};
    chronicle_add(world, about,
                  "Cut off from the rest of the %s, %s has stopped waiting for orders and gone "
                  "over to the %s.",
                  government_name(world, ruler), system_name(world, system),
                  government_name(world, heir));
    government_annex(world, heir, system);
}
