/* Makes the map from the seed: stars, planets, stations, and what is in the ground. */
#include <stdio.h>
#include <string.h>

#include "common/sky_seed.h"
#include "common/text.h"
#include "server/game/universe/economy.h"
#include "server/game/universe/names.h"
#include "server/game/universe/spiral.h"

enum { SKY_COUNT = 1000000, MOST_KINDS = 16, SWELLS = 3 };

typedef struct {
    char kind[WORD_SIZE];
    Vec3 color;
    double share;
} StarKind;

typedef struct {
    char kind[WORD_SIZE];
} PlanetName;

/* The game entity's. */
typedef struct {
    LIST(StarKind, MOST_KINDS) stars;
    LIST(PlanetName, MOST_KINDS) outer_planets;
    double deposit_chance; /* that a system has a good whose `deposit` is 1 */
    double deposit_span;   /* light years from one region that is rich in a good to the next */
} Cosmology;

static const Field star_kind_fields[] = {
    FIELD(StarKind, kind, FIELD_TEXT),
    FIELD(StarKind, color, FIELD_VECTOR, .max = 1),
    FIELD(StarKind, share, FIELD_NUMBER, .initial = 1, .min = 0.001, .max = 1000),
};

static const Field a_planet_name[] = {VALUE(PlanetName, FIELD_TEXT)};

static const Field cosmology_fields[] = {
    LIST_FIELD(Cosmology, stars, star_kind_fields, ),
    LIST_FIELD(Cosmology, outer_planets, a_planet_name, ),
    FIELD(Cosmology, deposit_chance, FIELD_NUMBER, .initial = 0.4, .max = 1),
    FIELD(Cosmology, deposit_span, FIELD_NUMBER, .initial = 45, .min = 1, .max = 1e4),
};

static const State cosmology_state = {.name = "cosmology",
                                      .record = RECORD(Cosmology, cosmology_fields),
                                      .most = 1,
                                      .permanent = true};

void generator_declare(World *world) {
    engine->declare_state(world, &cosmology_state);
    names_declare(world);
}

typedef struct {
    World *world;
    Random *random;
    const Cosmology *cosmology;
    Namer *namer;
} Maker;

static Maker maker_of(World *world) {
    Entity game = engine->game(world);
    return (Maker){world, random_of(world, game), engine->add(world, game, &cosmology_state), NULL};
}

static void choose_star(const Maker *maker, System *system) {
    StarKind chosen = {"Star", {1, 1, 1}, 0};
    double shares = 0;
    for (size_t i = 0; i < maker->cosmology->stars.count; i++) {
        const StarKind *kind = &maker->cosmology->stars.items[i];
        shares += kind->share;
        chosen = random_between(maker->random, 0, shares) < kind->share ? *kind : chosen;
    }
    memcpy(system->star, chosen.kind, sizeof system->star);
    system->color = chosen.color;
}

static void add_planet(System *system, const char *numeral, const char *kind) {
    Planet *planet = &system->planets.items[system->planets.count++];
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s %s", system->name, numeral);
    text_copy_printable(planet->name, sizeof planet->name, name);
    text_copy_printable(planet->kind, sizeof planet->kind, kind);
}

/* The first three are those that its sky shows. */
static void add_planets(const Maker *maker, System *system) {
    static const char *const sights[] = {[SIGHT_GAS_GIANT] = "Gas giant",
                                         [SIGHT_RINGED_GIANT] = "Ringed giant",
                                         [SIGHT_OCEAN] = "Ocean world",
                                         [SIGHT_BARREN] = "Barren world"};
    static const char *const numerals[] = {"III", "IV", "V"};
    SkySight sight = sky_sight((uint64_t)system->sky);
    bool is_giant = sight == SIGHT_GAS_GIANT || sight == SIGHT_RINGED_GIANT;
    add_planet(system, "I", sights[sight]);
    add_planet(system, "Ia", "Moon");
    add_planet(system, "II", sights[is_giant ? SIGHT_OCEAN : SIGHT_GAS_GIANT]);
    uint32_t kinds = (uint32_t)maker->cosmology->outer_planets.count;
    uint32_t more = kinds ? random_below(maker->random, COUNT_OF(numerals) + 1) : 0;
    for (size_t i = 0; i < more && i < COUNT_OF(numerals); i++) {
        add_planet(system, numerals[i],
                   maker->cosmology->outer_planets.items[random_below(maker->random, kinds)].kind);
    }
}

/* The first is named after its system. */
static void add_station(const Maker *maker, System *system, size_t region) {
    int64_t number = station_count(maker->world);
    Station *station =
        engine->add(maker->world, engine->create(maker->world, NOBODY), &station_state);
    char name[WORD_SIZE];
    memcpy(name, system->name, sizeof name);
    if (system->stations.count) {
        namer_coin(maker->namer, region, name);
    }
    *station = (Station){.number = number, .system = system->number};
    snprintf(station->name, sizeof station->name, "%s %s", name,
             namer_station_word(maker->namer, region));
    system->stations.items[system->stations.count++] = number;
}

static void add_system(const Maker *maker, const Site *site) {
    /* Crossroads have more stations than dead ends. */
    static const uint32_t fewest_stations[MAX_GATES + 1] = {1, 1, 1, 1, 2, 2, 2};
    static const uint32_t most_stations[MAX_GATES + 1] = {3, 3, 3, 4, 4, 4, 4};
    int64_t number = system_count(maker->world);
    System *system = engine->add(maker->world, engine->create(maker->world, NOBODY), &system_state);
    system->number = number;
    system->place = site->place;
    system->sky = random_below(maker->random, SKY_COUNT);
    system->gates.count = site->gates.count;
    memcpy(system->gates.items, site->gates.items, sizeof system->gates.items);
    namer_coin(maker->namer, site->region, system->name);
    choose_star(maker, system);
    add_planets(maker, system);
    uint32_t fewest = fewest_stations[site->gates.count];
    uint32_t choices = most_stations[site->gates.count] - fewest + 1;
    for (uint32_t left = fewest + random_below(maker->random, choices); left > 0; left--) {
        add_station(maker, system, site->region);
    }
}

void galaxy_generate(World *world) {
    const Universe *universe = engine->read(world, engine->game(world), &universe_state);
    size_t count = (size_t)universe->systems;
    Maker maker = maker_of(world);
    maker.namer = namer_create(world, maker.random, count * MAX_SYSTEM_STATIONS);
    Site *sites = spiral_lay_out(maker.random, count);
    for (size_t i = 0; i < count; i++) {
        add_system(&maker, &sites[i]);
    }
    free(sites);
    namer_destroy(maker.namer);
}

/* A good is plentiful where a few long waves across the map meet at their crests. */
typedef struct {
    Vec3 heading; /* radians a light year */
    double phase;
} Swell;

/* From 0 to 1. */
static double plenty_at(const Swell swells[SWELLS], Vec3 place) {
    double sum = 0;
    for (size_t i = 0; i < SWELLS; i++) {
        sum += sin(vec3_dot(swells[i].heading, place) + swells[i].phase);
    }
    return clamp(0.5 + 0.8 * sum / SWELLS, 0, 1);
}

static bool add_deposit(const Maker *maker, int64_t number, int64_t good, double plenty) {
    System *system =
        engine->write(maker->world, system_entity(maker->world, number), &system_state);
    if (system->deposits.count == MAX_DEPOSITS) {
        return false;
    }
    double richness = 0.65 + 0.5 * plenty + random_between(maker->random, -0.15, 0.15);
    system->deposits.items[system->deposits.count++] = (Deposit){good, richness};
    return true;
}

static void spread_good(const Maker *maker, int64_t good, double chance) {
    Swell swells[SWELLS];
    double bearing = random_between(maker->random, 0, PI);
    for (int i = 0; i < SWELLS; i++) {
        double angle = bearing + PI * i / SWELLS + random_between(maker->random, -0.3, 0.3);
        double span = maker->cosmology->deposit_span * random_between(maker->random, 0.75, 1.35);
        swells[i].heading = vec3_scale(vec3_of(cos(angle), 0, sin(angle)), 2 * PI / span);
        swells[i].phase = random_between(maker->random, 0, 2 * PI);
    }
    int64_t count = system_count(maker->world);
    bool is_anywhere = false;
    for (int64_t i = 0; i < count; i++) {
        double plenty = plenty_at(swells, system_at(maker->world, i)->place);
        if (random_between(maker->random, 0, 1) < chance * (0.2 + 2.4 * plenty * plenty)) {
            is_anywhere |= add_deposit(maker, i, good, plenty);
        }
    }
    int64_t first = random_below(maker->random, (uint32_t)count);
    for (int64_t i = 0; !is_anywhere && i < count; i++) {
        is_anywhere = add_deposit(maker, (first + i) % count, good, 1);
    }
}

void deposits_generate(World *world) {
    Maker maker = maker_of(world);
    for (int64_t good = 0; good < good_count(world); good++) {
        double deposit = good_at(world, good)->deposit;
        if (deposit > 0) {
            spread_good(&maker, good, deposit * maker.cosmology->deposit_chance);
        }
    }
}
