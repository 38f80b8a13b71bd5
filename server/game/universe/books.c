/* The economy as a whole: its settings, its figures, and the people's savings. */
#include "server/game/universe/commerce.h"
#include "server/game/universe/ledger.h"

#define SAVINGS_PER_RESERVE 0.25
/* The share of the gap to the usual savings that is closed in a day. */
#define STEADYING_RATE 0.1

const Economy *economy_of(World *world) {
    return engine->read(world, engine->game(world), &economy_state);
}

const Books *books_of(World *world) {
    return engine->read(world, engine->game(world), &books_state);
}

Books *books_write(World *world) {
    return engine->write(world, engine->game(world), &books_state);
}

void books_open(World *world) {
    Books *books = engine->add(world, engine->game(world), &books_state);
    int64_t reserves = 0;
    for (int64_t station = 0; station < station_count(world); station++) {
        reserves += market_at(world, station)->reserve;
        books->basket += market_at(world, station)->basket;
    }
    books->first_basket = books->basket;
    books->people = engine->create(world, NOBODY);
    books->usual_savings = (int64_t)((double)reserves * SAVINGS_PER_RESERVE);
    money_mint(world, books->people, books->usual_savings, "founding");
}

void books_steady_savings(World *world, double days) {
    const Books *books = books_of(world);
    int64_t gap = books->usual_savings - money_of(world, books->people);
    int64_t credits = (int64_t)((double)gap * STEADYING_RATE * days);
    if (credits > 0) {
        money_mint(world, books->people, credits, "borrowing");
    } else if (credits < 0) {
        money_burn(world, books->people, -credits, "repayment");
    }
}

static const Field economy_fields[] = {
    FIELD(Economy, spread, FIELD_NUMBER, .initial = 0.025, .min = 0.005, .max = 0.2),
    FIELD(Economy, stock_days, FIELD_NUMBER, .initial = 5, .min = 1, .max = 30),
    FIELD(Economy, headroom, FIELD_NUMBER, .initial = 1.5, .min = 1.05, .max = 5),
    FIELD(Economy, haulage, FIELD_NUMBER, .initial = 1, .max = 3),
    FIELD(Economy, margin, FIELD_NUMBER, .initial = 0.08, .max = 2),
    FIELD(Economy, embargo_margin, FIELD_NUMBER, .initial = 0.35, .max = 10),
    FIELD(Economy, war_margin, FIELD_NUMBER, .initial = 0.55, .max = 10),
    FIELD(Economy, fear_days, FIELD_NUMBER, .initial = 5, .max = 100),
};

const State economy_state = {
    .name = "economy",
    .record = RECORD(Economy, economy_fields),
    .most = 1,
    .permanent = true,
};

static const Field books_fields[] = {
    FIELD(Books, price_index, FIELD_NUMBER, .initial = 1, .internal = true),
    FIELD(Books, starving, FIELD_INTEGER, .internal = true),
    FIELD(Books, trades, FIELD_INTEGER, .internal = true),
    FIELD(Books, basket, FIELD_INTEGER, .internal = true),
    FIELD(Books, first_basket, FIELD_INTEGER, .internal = true),
    FIELD(Books, people, FIELD_ENTITY, .internal = true),
    FIELD(Books, usual_savings, FIELD_INTEGER, .internal = true),
};

const State books_state = {.name = "books", .record = RECORD(Books, books_fields), .most = 1};
