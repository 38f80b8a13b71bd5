/* The report `yard_stock`: the parts at hand, from which the shipyard works out a bill. */
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"

typedef struct {
    LIST(PartCount, MAX_PARTS + MAX_SPARE_STACKS) parts;
    int64_t hull; /* credits that any refit costs, for mending it */
    char name[NAME_SIZE];
} YardStock;

static const Field count_fields[] = {FIELD(PartCount, kind, FIELD_INTEGER),
                                     FIELD(PartCount, count, FIELD_INTEGER)};

static const Field stock_fields[] = {
    LIST_FIELD(YardStock, parts, count_fields, .seen_by = SEEN_BY_OWNER),
    FIELD(YardStock, hull, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
    FIELD(YardStock, name, FIELD_TEXT, .seen_by = SEEN_BY_OWNER),
};

static const State stock_state = {
    .name = "yard_stock", .record = RECORD(YardStock, stock_fields), .most = MAX_REPORTS};

static void count_in(YardStock *stock, int64_t kind, int64_t count) {
    size_t at = 0;
    while (at < stock->parts.count && stock->parts.items[at].kind != kind) {
        at++;
    }
    stock->parts.count += at == stock->parts.count;
    stock->parts.items[at].kind = kind;
    stock->parts.items[at].count += count;
}

void yard_stock_report(World *world, Entity career) {
    const Spares *spares = spares_of(world, career);
    Vessel vessel;
    YardStock stock;
    memset(&stock, 0, sizeof stock);
    vessel_survey(world, career, vessel_flown(world, career), &vessel);
    text_copy_printable(stock.name, sizeof stock.name, vessel.name);
    stock.hull = repair_bill(world, &vessel).hull;
    for (size_t i = 0; i < vessel.fittings.count; i++) {
        if (vessel.fittings.items[i].title < TITLE_LENT) {
            count_in(&stock, part_kind(vessel.design->parts[i].part), 1);
        }
    }
    for (size_t i = 0; i < spares->stacks.count; i++) {
        count_in(&stock, spares->stacks.items[i].kind, spares->stacks.items[i].count);
    }
    career_report(world, career_at(world, career)->player, &stock_state, &stock);
}

void yard_stock_declare(World *world) {
    engine->declare_state(world, &stock_state);
}
