/* The report `dealer`: what a career could buy, sell or give, and where and to whom. */
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"

enum { MOST_PILOTS_LISTED = 32 };

#define SEEN(Struct, member, type) FIELD(Struct, member, type, .seen_by = SEEN_BY_OWNER)

typedef struct {
    int64_t id;
    char part[CONTENT_ID_SIZE];
    char name[NAME_SIZE];
    int64_t count, value;
    double wear;
    bool is_issued;
} SpareRow;

typedef struct {
    char stock[CONTENT_ID_SIZE];
    char name[NAME_SIZE];
    int64_t price, hold;
} OfferRow;

typedef struct {
    int64_t id;
    char name[NAME_SIZE];
    bool is_playing;
} PilotRow;

typedef struct {
    LIST(OfferRow, MAX_STOCK_SHIPS) offers;
    int64_t yard, yard_system, yard_gates; /* the nearest shipyard, or NONE */
    char yard_name[NAME_SIZE];
    LIST(SpareRow, MAX_SPARE_STACKS) spares;
    LIST(PilotRow, MOST_PILOTS_LISTED) pilots;
} Dealings;

static const Field offer_fields[] = {
    FIELD(OfferRow, stock, FIELD_TEXT),
    FIELD(OfferRow, name, FIELD_TEXT),
    FIELD(OfferRow, price, FIELD_INTEGER),
    FIELD(OfferRow, hold, FIELD_INTEGER),
};

static const Field spare_fields[] = {
    FIELD(SpareRow, id, FIELD_INTEGER),     FIELD(SpareRow, part, FIELD_TEXT),
    FIELD(SpareRow, name, FIELD_TEXT),      FIELD(SpareRow, count, FIELD_INTEGER),
    FIELD(SpareRow, value, FIELD_INTEGER),  FIELD(SpareRow, wear, FIELD_NUMBER),
    FIELD(SpareRow, is_issued, FIELD_FLAG),
};

static const Field pilot_fields[] = {
    FIELD(PilotRow, id, FIELD_INTEGER),
    FIELD(PilotRow, name, FIELD_TEXT),
    FIELD(PilotRow, is_playing, FIELD_FLAG),
};

static const Field dealings_fields[] = {
    LIST_FIELD(Dealings, offers, offer_fields, .seen_by = SEEN_BY_OWNER),
    SEEN(Dealings, yard, FIELD_INTEGER),
    SEEN(Dealings, yard_system, FIELD_INTEGER),
    SEEN(Dealings, yard_gates, FIELD_INTEGER),
    SEEN(Dealings, yard_name, FIELD_TEXT),
    LIST_FIELD(Dealings, spares, spare_fields, .seen_by = SEEN_BY_OWNER),
    LIST_FIELD(Dealings, pilots, pilot_fields, .seen_by = SEEN_BY_OWNER),
};

static const State dealings_state = {
    .name = "dealer", .record = RECORD(Dealings, dealings_fields), .most = MAX_REPORTS};

static void consider_yard(World *world, Entity career, int64_t station, int64_t gates,
                          Dealings *report) {
    int64_t here = career_at(world, career)->station;
    bool comes_first =
        report->yard == NONE || station == here || (station < report->yard && report->yard != here);
    if (comes_first && dealer_is_at(world, station) &&
        standing_allows_docking(world, career, station)) {
        report->yard = station;
        report->yard_system = station_at(world, station)->system;
        report->yard_gates = gates;
        text_copy_printable(report->yard_name, sizeof report->yard_name,
                            station_at(world, station)->name);
    }
}

static void find_yard(World *world, Entity career, const Career *life, Dealings *report) {
    report->yard = NONE;
    for (size_t rank = 0;; rank++) {
        NearSystem near = route_outward(world, life->system, rank);
        if (near.system == NONE || (report->yard != NONE && near.gates > report->yard_gates)) {
            return;
        }
        const System *system = system_at(world, near.system);
        for (size_t i = 0; i < system->stations.count; i++) {
            consider_yard(world, career, system->stations.items[i], near.gates, report);
        }
    }
}

static void list_pilots(World *world, Entity career, bool playing, Dealings *report) {
    StateArray all = engine->all(world, &career_state);
    const Career *careers = all.items;
    for (size_t i = 0; i < all.count && report->pilots.count < MOST_PILOTS_LISTED; i++) {
        if (entity_equal(all.entities[i], career) || !careers[i].name[0] ||
            entity_is_nobody(careers[i].player) == playing ||
            (!playing && journal_is_blank(world, all.entities[i]))) {
            continue;
        }
        PilotRow *row = &report->pilots.items[report->pilots.count++];
        row->id = identity_of(world, all.entities[i])->serial;
        row->is_playing = playing;
        text_copy_printable(row->name, sizeof row->name, careers[i].name);
    }
}

void showroom_report(World *world, Entity career) {
    const Career *life = career_at(world, career);
    const Tariff *tariff = tariff_of(world);
    const Spares *spares = spares_of(world, career);
    Dealings report;
    memset(&report, 0, sizeof report);
    for (size_t i = 0; i < tariff->stock.count; i++) {
        const Design *design = tariff->stock.items[i];
        OfferRow *row = &report.offers.items[report.offers.count++];
        text_copy_printable(row->stock, sizeof row->stock, design->id);
        text_copy_printable(row->name, sizeof row->name, design->name);
        row->price = vessel_price(design);
        row->hold = vessel_hold(design);
    }
    for (size_t i = 0; i < spares->stacks.count; i++) {
        const Spare *spare = &spares->stacks.items[i];
        SpareRow *row = &report.spares.items[report.spares.count++];
        text_copy_printable(row->part, sizeof row->part, spare->part);
        bool is_orphan = spare->part[0] && !engine->part(world, spare->part);
        char name[TEXT_SIZE];
        snprintf(name, sizeof name, "%s%s", is_orphan ? "Pack missing: " : "", spare->name);
        text_copy_printable(row->name, sizeof row->name, name);
        row->id = spare->id;
        row->count = spare->count;
        row->value = spare_value(world, spare);
        row->wear = spare->wear;
        row->is_issued = spare->title == TITLE_ISSUED;
    }
    find_yard(world, career, life, &report);
    list_pilots(world, career, true, &report);
    list_pilots(world, career, false, &report);
    career_report(world, life->player, &dealings_state, &report);
}

void showroom_declare(World *world) {
    engine->declare_state(world, &dealings_state);
}
