/* Gives each station an industry, and builds each works as large as the stations near it need. */
#include "common/text.h"
#include "server/game/universe/commerce.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

/* Gates within which whatever is used must also be made. Haulers are built from further off. */
enum { SUPPLY_RANGE = 3, SHIPYARD_RANGE = 6 };
/* Targets, in units: deep enough that a courier moves the price a little, and shallow enough that
 * a freighter moves it a lot. */
enum { LEAST_TARGET = 550, MOST_TARGET = 1500, MOST_INPUT_TARGET = 3000 };
enum { LEAST_RESERVE = 300000 };

#define LEAST_OUTPUT 80.0    /* units a day */
#define HULLS_PER_SYSTEM 8.0 /* a day, for new haulers and warships */
#define INPUT_COVER 1.6      /* inputs are kept for this many times as long as other goods */
#define TWIN_ODDS 0.15       /* against a second station of one kind in a system */

typedef struct {
    World *world;
    const Industry *industries;
    int64_t industry_count;
    double (*needs)[MAX_GOODS]; /* units a day that each station is expected to use */
} Survey;

/* 1 for what needs no deposit, and 0 if the system lacks it. */
static double ground_for(World *world, const System *system, int64_t good) {
    if (good == NONE || good_at(world, good)->deposit <= 0) {
        return 1;
    }
    for (size_t i = 0; i < system->deposits.count; i++) {
        if (system->deposits.items[i].good == good) {
            return system->deposits.items[i].richness;
        }
    }
    return 0;
}

static double odds_of(const Survey *survey, const System *system, const Industry *industry) {
    double odds = industry->share * ground_for(survey->world, system, industry->product);
    for (size_t i = 0; i < system->stations.count; i++) {
        const Market *other = market_at(survey->world, system->stations.items[i]);
        if (text_equal(other->industry, industry->name)) {
            odds *= TWIN_ODDS;
        }
    }
    return odds;
}

/* Of those that make a good, or of all for NONE. It is NONE if there is no such industry. */
static int64_t draw_industry(const Survey *survey, int64_t station, int64_t product) {
    World *world = survey->world;
    const System *system = system_at(world, station_at(world, station)->system);
    Random *random = random_of(world, station_entity(world, station));
    int64_t drawn = NONE;
    double total = 0;
    for (int64_t i = 0; i < survey->industry_count; i++) {
        const Industry *industry = &survey->industries[i];
        if (product == NONE || industry->product == product) {
            double odds = product == NONE ? odds_of(survey, system, industry) : industry->share;
            total += odds;
            drawn = random_between(random, 0, total) < odds ? i : drawn;
        }
    }
    return drawn;
}

/* It is sized later, but counts as a supplier from now on. */
static void found_works(const Survey *survey, int64_t station, int64_t industry) {
    Market *market = market_write(survey->world, station);
    market->works.items[market->works.count++] = (Works){.industry = industry};
    market->stalls.items[survey->industries[industry].product].made = 1;
}

static void settle(const Survey *survey, int64_t station, int64_t number) {
    World *world = survey->world;
    const Industry *industry = &survey->industries[number];
    Random *random = random_of(world, station_entity(world, station));
    Market *market = market_write(world, station);
    double size = random_between(random, 0.8, 1.3);
    text_copy_printable(market->industry, sizeof market->industry, industry->name);
    market->people = (int64_t)((double)industry->people * size);
    for (size_t i = 0; i < industry->uses.count; i++) {
        const Use *use = &industry->uses.items[i];
        if (use->number != NONE && random_between(random, 0, 1) < use->chance) {
            market->stalls.items[use->number].wanted += use->units * size;
            survey->needs[station][use->number] += use->units * size;
        }
    }
    if (industry->product != NONE) {
        found_works(survey, station, number);
    }
}

static bool is_capital_port(World *world, int64_t station) {
    const System *system = system_at(world, station_at(world, station)->system);
    const Government *government = government_at(world, system->government);
    return government && government->capital == system->number &&
           system->stations.items[0] == station;
}

static void settle_all(const Survey *survey) {
    World *world = survey->world;
    int64_t hulls = good_named(world, "hulls");
    for (int64_t station = 0; station < station_count(world); station++) {
        int64_t industry =
            draw_industry(survey, station, is_capital_port(world, station) ? hulls : NONE);
        if (industry != NONE) {
            settle(survey, station, industry);
        }
    }
}

/* The best station in range for another works: on a deposit, not busy, and near. */
static int64_t find_site(World *world, int64_t system, int64_t good, int64_t range) {
    size_t count = 0;
    const NearSystem *near = route_neighbours(world, system, &count);
    int64_t best = NONE;
    double best_merit = -INFINITY;
    for (size_t i = 0; i < count && near[i].gates <= range; i++) {
        const System *other = system_at(world, near[i].system);
        double ground = ground_for(world, other, good) > 0 ? 4 * MAX_WORKS : 0;
        for (size_t k = 0; k < other->stations.count; k++) {
            size_t works = market_at(world, other->stations.items[k])->works.count;
            double merit = ground - 3 * (double)works - fabs((double)near[i].gates - 1);
            if (works < MAX_WORKS && merit > best_merit) {
                best = other->stations.items[k];
                best_merit = merit;
            }
        }
    }
    return best;
}

/* Where nothing in range makes a good, a station takes it up beside its own trade. */
static void ensure_supply(const Survey *survey, int64_t system, int64_t good, int64_t range) {
    Suppliers suppliers = suppliers_near(survey->world, system, good);
    if (suppliers.count && suppliers.items[0].gates <= range) {
        return;
    }
    int64_t site = find_site(survey->world, system, good, range);
    int64_t industry = site == NONE ? NONE : draw_industry(survey, site, good);
    if (industry != NONE) {
        found_works(survey, site, industry);
    }
}

static void share_out(World *world, int64_t system, int64_t good, double units, double *custom) {
    Suppliers suppliers = suppliers_near(world, system, good);
    for (size_t i = 0; i < suppliers.count; i++) {
        custom[suppliers.items[i].station] += units * supplier_share(world, &suppliers, i, good);
    }
}

/* `custom` is the units a day that other stations will want of it. */
static void size_works(const Survey *survey, int64_t station, int64_t good, double custom) {
    Market *market = market_write(survey->world, station);
    for (size_t i = 0; i < market->works.count; i++) {
        Works *works = &market->works.items[i];
        const Industry *industry = &survey->industries[works->industry];
        if (industry->product != good) {
            continue;
        }
        double units = fmax(custom, LEAST_OUTPUT) + survey->needs[station][good];
        double usual_batches = units / (double)industry->batch;
        works->batches = usual_batches * economy_of(survey->world)->headroom;
        for (size_t k = 0; k < industry->inputs.count; k++) {
            const Ingredient *input = &industry->inputs.items[k];
            survey->needs[station][input->number] += usual_batches * (double)input->units;
        }
    }
}

static void supply_good(const Survey *survey, int64_t good) {
    World *world = survey->world;
    int64_t stations = station_count(world);
    int64_t yard_systems = good == good_named(world, "hulls") ? system_count(world) : 0;
    for (int64_t station = 0; station < stations; station++) {
        if (survey->needs[station][good] > 0) {
            ensure_supply(survey, station_at(world, station)->system, good, SUPPLY_RANGE);
        }
    }
    for (int64_t system = 0; system < yard_systems; system++) {
        ensure_supply(survey, system, good, SHIPYARD_RANGE);
    }

    double *custom = memory_new((size_t)stations, sizeof *custom);
    for (int64_t station = 0; station < stations; station++) {
        double needs = survey->needs[station][good];
        if (needs > 0 && market_at(world, station)->stalls.items[good].made <= 0) {
            share_out(world, station_at(world, station)->system, good, needs, custom);
        }
    }
    for (int64_t system = 0; system < yard_systems; system++) {
        share_out(world, system, good, HULLS_PER_SYSTEM, custom);
    }
    for (int64_t station = 0; station < stations; station++) {
        size_works(survey, station, good, custom[station]);
    }
    free(custom);
}

/* Finished goods come first, since the size of their works decides the need for their inputs. */
static void supply_all(const Survey *survey) {
    World *world = survey->world;
    int64_t depths[MAX_GOODS] = {0};
    for (int64_t good = 0; good < good_count(world); good++) {
        depths[good] = industries_depth(world, good_at(world, good)->id);
    }
    for (int64_t depth = MAX_INDUSTRIES; depth >= 0; depth--) {
        for (int64_t good = 0; good < good_count(world); good++) {
            if (depths[good] == depth) {
                supply_good(survey, good);
            }
        }
    }
}

static void raise_target(Stall *stall, double units, int64_t most) {
    int64_t target = lesser((int64_t)fmax(units, LEAST_TARGET), most);
    stall->target = target > stall->target ? target : stall->target;
}

static void lay_out_works(const Survey *survey, int64_t station, const Works *works) {
    const Industry *industry = &survey->industries[works->industry];
    Stall *stalls = market_write(survey->world, station)->stalls.items;
    double days = economy_of(survey->world)->stock_days;
    double units = works->batches * (double)industry->batch;
    stalls[industry->product].made += units;
    /* However busy it is, a day's output must fit. */
    raise_target(&stalls[industry->product], units * days / 2, (int64_t)fmax(MOST_TARGET, units));
    for (size_t i = 0; i < industry->inputs.count; i++) {
        const Ingredient *input = &industry->inputs.items[i];
        double needs = survey->needs[station][input->number];
        stalls[input->number].made -= works->batches * (double)input->units;
        raise_target(&stalls[input->number], needs * days * INPUT_COVER,
                     (int64_t)fmax(MOST_INPUT_TARGET, needs * days));
        if (input->substitute_number != NONE) {
            raise_target(&stalls[input->substitute_number], 0, LEAST_TARGET);
        }
    }
}

/* Stocks begin about where they settle, so that the price index starts from a usual day. */
static void open_market(const Survey *survey, int64_t station) {
    World *world = survey->world;
    Market *market = market_write(world, station);
    Random *random = random_of(world, station_entity(world, station));
    for (size_t i = 0; i < market->stalls.count; i++) {
        Stall *stall = &market->stalls.items[i];
        stall->made = -stall->wanted;
        if (stall->wanted > 0) {
            raise_target(stall, stall->wanted * economy_of(world)->stock_days, MOST_TARGET);
        }
    }
    for (size_t i = 0; i < market->works.count; i++) {
        lay_out_works(survey, station, &market->works.items[i]);
    }
    market->reserve = LEAST_RESERVE;
    for (size_t i = 0; i < market->stalls.count; i++) {
        Stall *stall = &market->stalls.items[i];
        double fill = stall->made > 0 ? 1.45 : (stall->made < 0 ? 0.8 : 0);
        stall->stock = (int64_t)((double)stall->target * fill * random_between(random, 0.75, 1.25));
        market->reserve += stall->target * good_at(world, (int64_t)i)->price / 2;
    }
    market->basket = market_basket(world, market);
    money_mint(world, station_entity(world, station), market->reserve, "founding");
}

void markets_generate(World *world) {
    engine->add(world, engine->game(world), &economy_state);
    int64_t stations = station_count(world);
    for (int64_t station = 0; station < stations; station++) {
        Market *market = engine->add(world, station_entity(world, station), &market_state);
        market->stalls.count = (size_t)good_count(world);
        engine->add(world, station_entity(world, station), &orders_state);
    }
    Survey survey = {.world = world, .needs = memory_new((size_t)stations, sizeof *survey.needs)};
    survey.industries = industries_all(world, &survey.industry_count);
    settle_all(&survey);
    supply_all(&survey);
    for (int64_t station = 0; station < stations; station++) {
        open_market(&survey, station);
    }
    free(survey.needs);
    books_open(world);
}
