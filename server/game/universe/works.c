/* A station's shift: its works make goods, its people use them, and the money goes round. */
#include "server/game/universe/commerce.h"
#include "server/game/universe/ledger.h"

enum { TABLES_AHEAD = 24 }; /* stations */

#define SHIFT_DAYS (1.0 / SHIFTS_A_DAY)
/* Fills. A works slows as its own goods pile up, and as an input runs low. */
#define SLOWS_ABOVE 1.0
#define IDLES_ABOVE 2.2
#define RATIONS_BELOW 0.35
#define STOPS_BELOW 0.0175
/* Of the cost of what is made. */
#define WAGE_SHARE 0.3
/* The share of the gap between a purse and its reserve that is closed in a shift. */
#define SETTLING_RATE 0.12

typedef struct {
    Market *market;
    const Good *goods;
    double dither; /* from 0 to 1: rounds rates to whole units with no bias */
    double wages, spending;
} Shift;

static int64_t stock_of(const Market *market, const Ingredient *input) {
    const Stall *stalls = market->stalls.items;
    bool has_substitute = input->substitute_number != NONE;
    return stalls[input->number].stock +
           (has_substitute ? stalls[input->substitute_number].stock : 0);
}

/* The share of full output that the scarcest input allows. */
static double ration_of(const Market *market, const Industry *industry) {
    double fill = RATIONS_BELOW;
    for (size_t i = 0; i < industry->inputs.count; i++) {
        const Ingredient *input = &industry->inputs.items[i];
        double target = (double)market->stalls.items[input->number].target;
        fill = fmin(fill, (double)stock_of(market, input) / target);
    }
    return fill < STOPS_BELOW ? 0 : fill / RATIONS_BELOW;
}

static void use_input(Market *market, const Ingredient *input, int64_t units) {
    if (input->substitute_number != NONE) {
        Stall *substitute = &market->stalls.items[input->substitute_number];
        int64_t taken = lesser(units, substitute->stock);
        substitute->stock -= taken;
        units -= taken;
    }
    market->stalls.items[input->number].stock -= units;
}

/* Returns the share of full output that it made. */
static double run_works(Shift *shift, const Works *works, const Industry *industry) {
    Market *market = shift->market;
    Stall *product = &market->stalls.items[industry->product];
    double ration = ration_of(market, industry);
    double demand = (IDLES_ABOVE - stall_fill(product)) / (IDLES_ABOVE - SLOWS_ABOVE);
    double output = fmax(0, fmin(ration, demand));
    market->is_starving |= ration <= 0;

    int64_t batches = (int64_t)(works->batches * output * SHIFT_DAYS + shift->dither);
    batches = lesser(batches, stall_room(product) / industry->batch);
    for (size_t i = 0; i < industry->inputs.count; i++) {
        const Ingredient *input = &industry->inputs.items[i];
        batches = lesser(batches, stock_of(market, input) / input->units);
    }
    for (size_t i = 0; i < industry->inputs.count; i++) {
        use_input(market, &industry->inputs.items[i], batches * industry->inputs.items[i].units);
    }
    int64_t units = batches * industry->batch;
    product->stock += units;
    shift->wages += (double)(units * shift->goods[industry->product].price) * WAGE_SHARE;
    return output;
}

/* People use more of what is plentiful and cheap, and make what is scarce last. */
static void serve_people(Shift *shift) {
    for (size_t i = 0; i < shift->market->stalls.count; i++) {
        Stall *stall = &shift->market->stalls.items[i];
        if (stall->wanted > 0) {
            double fill = stall_fill(stall);
            double appetite = stall->made > 0 ? fmin(fill, 1) : 0.3 + 0.875 * fill;
            int64_t units = (int64_t)(stall->wanted * appetite * SHIFT_DAYS + shift->dither);
            units = lesser(units, stall->stock);
            stall->stock -= units;
            shift->spending += (double)(units * shift->goods[i].price) * price_at_fill(fill);
        }
    }
}

/* The people own the stations: they take what a purse holds beyond its reserve, and make up what
 * it lacks. That, their spending and their wages are settled in one payment. */
static void settle_up(World *world, Entity station, const Shift *shift) {
    Entity people = books_of(world)->people;
    int64_t purse = money_of(world, station);
    double earned = shift->spending - shift->wages;
    double lacking = (double)(shift->market->reserve - purse) - earned;
    int64_t owed = (int64_t)(earned + lacking * SETTLING_RATE);
    if (owed > 0) {
        money_pay(world, people, station, lesser(owed, money_of(world, people)));
    } else {
        money_pay(world, station, people, lesser(-owed, purse));
    }
}

static void enter_in_books(World *world, Market *market, bool was_starving) {
    Books *books = books_write(world);
    int64_t basket = market_basket(world, market);
    books->basket += basket - market->basket;
    market->basket = basket;
    books->price_index = (double)books->basket / fmax((double)books->first_basket, 1);
    books->starving += market->is_starving - was_starving;
}

static void work_shift(World *world, int64_t station) {
    Entity entity = station_entity(world, station);
    Market *market = engine->write(world, entity, &market_state);
    Shift shift = {
        .market = market,
        .goods = good_at(world, 0),
        .dither = random_between(random_of(world, books_of(world)->people), 0, 1),
    };
    int64_t count = 0;
    const Industry *industries = industries_all(world, &count);
    bool was_starving = market->is_starving;
    market->is_starving = false;
    for (size_t i = 0; i < market->works.count; i++) {
        const Works *works = &market->works.items[i];
        double output = run_works(&shift, works, &industries[works->industry]);
        market->output = i == 0 ? output : market->output;
    }
    serve_people(&shift);
    settle_up(world, entity, &shift);
    shortages_review(world, station, market);
    orders_post(world, station);
    enter_in_books(world, market, was_starving);
}

void markets_step(World *world) {
    size_t goods = (size_t)good_count(world);
    StateArray all = engine->all(world, &station_state);
    const Market *markets = market_at(world, 0);
    const Orders *orders = orders_all(world);
    int64_t last = (int64_t)all.count - 1;
    Turns turns = universe_turns(world, last + 1, SHIFTS_A_DAY);
    for (int64_t station = turns.first; station < turns.count; station++) {
        const Market *next = &markets[lesser(station + 1, last)];
        prefetch_range(next, &next->stalls.items[goods]);
        __builtin_prefetch(&all.entities[lesser(station + TABLES_AHEAD, last)]);
        __builtin_prefetch(&orders[lesser(station + TABLES_AHEAD, last)]);
        work_shift(world, station);
    }
    books_steady_savings(world, 1.0 / STEPS_A_DAY);
}
