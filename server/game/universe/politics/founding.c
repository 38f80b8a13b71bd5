/* The political map on the first day. */
#include "server/game/universe/politics/private.h"

static int64_t governments_wanted(int64_t systems) {
    int64_t wanted = systems < 64 ? 6 : systems < 1024 ? 8 : 10;
    return wanted < systems ? wanted : systems;
}

/* The best of a few systems by their distance from the nearest capital. The very farthest would
 * all lie on the rim. */
static int64_t choose_capital(World *world, Random *random) {
    int64_t best = NONE;
    double farthest = 0;
    for (int tries = 0; tries < 12 || best == NONE; tries++) {
        const System *system =
            system_at(world, random_below(random, (uint32_t)system_count(world)));
        double distance = system->government == NONE ? INFINITY : 0;
        for (int64_t i = 0; i < government_count(world); i++) {
            const System *capital = system_at(world, government_at(world, i)->capital);
            distance = fmin(distance, vec3_distance(system->place, capital->place));
        }
        if (distance > farthest) {
            farthest = distance;
            best = system->number;
        }
    }
    return best;
}

/* The systems that a government has claimed, in order; those before `next` have no free gates. */
typedef struct {
    ARRAY(int64_t) systems;
    size_t next;
} Claims;

static bool claim_one(World *world, int64_t government, Claims *claims) {
    for (; claims->next < claims->systems.count; claims->next++) {
        const System *from = system_at(world, claims->systems.items[claims->next]);
        for (size_t i = 0; i < from->gates.count; i++) {
            if (system_at(world, from->gates.items[i])->government == NONE) {
                government_annex(world, government, from->gates.items[i]);
                ARRAY_PUSH(claims->systems, from->gates.items[i]);
                return true;
            }
        }
    }
    return false;
}

/* Each takes a system in turn, outward from its capital, so each is in one piece. */
static void share_out_systems(World *world) {
    Claims claims[MAX_GOVERNMENTS] = {0};
    int64_t count = government_count(world);
    for (int64_t i = 0; i < count; i++) {
        ARRAY_PUSH(claims[i].systems, government_at(world, i)->capital);
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int64_t i = 0; i < count; i++) {
            has_grown |= claim_one(world, i, &claims[i]);
        }
    }
    for (int64_t i = 0; i < count; i++) {
        free(claims[i].systems.items);
    }
}

void governments_generate(World *world) {
    engine->load_folder(world, &character_state);
    for (int64_t i = 0; i < system_count(world); i++) {
        ((System *)engine->write(world, system_entity(world, i), &system_state))->government = NONE;
        engine->add(world, system_entity(world, i), &security_state);
    }
    for (int64_t i = 0; i < governments_wanted(system_count(world)); i++) {
        int64_t capital = choose_capital(world, random_of(world, engine->game(world)));
        if (government_found(world, capital) != NONE) {
            government_annex(world, i, capital);
        }
    }
    share_out_systems(world);
    for (int64_t i = 0; i < government_count(world); i++) {
        int64_t reserve = treasury_reserve(world, i);
        money_mint(world, government_entity(world, i), reserve, "treasuries");
    }
}

/* Spread evenly through its systems. */
static void launch_navy(World *world, int64_t government) {
    double fleets_a_system = (double)navy_wanted(world, government) / SQUADRON /
                             (double)realm_at(world, government)->systems;
    double owed = 0.5;
    for (int64_t system = 0; system < system_count(world); system++) {
        owed += system_at(world, system)->government == government ? fleets_a_system : 0;
        while (owed >= 1) {
            fleet_create(world, government, system, SQUADRON);
            owed--;
        }
    }
}

/* The governments are at different points on the way to their next war. Pirates gather by
 * themselves, as soon as there is trade to draw them. */
void fleets_generate(World *world) {
    for (int64_t i = 0; i < government_count(world); i++) {
        launch_navy(world, i);
        double aggression = character_of(world, i)->aggression;
        Random *random = random_of(world, government_entity(world, i));
        realm_write(world, i)->ambition = random_between(random, aggression / 2, 1);
    }
}
