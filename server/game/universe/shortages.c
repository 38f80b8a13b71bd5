/* Tells the chronicle when a station runs short of a good, and why. */
#include <stdio.h>

#include "server/game/universe/chronicle.h"
#include "server/game/universe/commerce.h"
#include "server/game/universe/politics.h"

#define FEARED_DANGER 0.05

typedef struct {
    World *world;
    int64_t station, system, good;
    Suppliers suppliers;
    int64_t cause;
    char reason[TEXT_SIZE];
} Inquiry;

static bool blame_siege_of(Inquiry *inquiry, int64_t system, const char *whose) {
    const Security *security = security_at(inquiry->world, system);
    if (security->besieger == NONE) {
        return false;
    }
    inquiry->cause = security->siege;
    snprintf(inquiry->reason, TEXT_SIZE, "%s%s is under blockade", whose,
             system_at(inquiry->world, system)->name);
    return true;
}

static bool blame_loss(Inquiry *inquiry) {
    World *world = inquiry->world;
    const Stall *stall = &market_at(world, inquiry->station)->stalls.items[inquiry->good];
    if (universe_day(world) >= stall->feared_until) {
        return false;
    }
    inquiry->cause = stall->loss;
    snprintf(inquiry->reason, TEXT_SIZE,
             "a hauler that was bringing more was lost, and others fear the run");
    return true;
}

static bool blame_upstream(Inquiry *inquiry, int64_t supplier) {
    World *world = inquiry->world;
    const Market *market = market_at(world, supplier);
    int64_t count = 0;
    const Industry *industries = industries_all(world, &count);
    for (size_t i = 0; i < market->works.count; i++) {
        const Industry *industry = &industries[market->works.items[i].industry];
        for (size_t k = 0; industry->product == inquiry->good && k < industry->inputs.count; k++) {
            int64_t input = industry->inputs.items[k].number;
            if (market->stalls.items[input].shortage) {
                inquiry->cause = market->stalls.items[input].shortage;
                snprintf(inquiry->reason, TEXT_SIZE, "its supplier, %s, lacks %s",
                         station_at(world, supplier)->name, good_noun(world, input));
                return true;
            }
        }
    }
    return false;
}

static bool blame_quarrel(Inquiry *inquiry, int64_t supplier) {
    World *world = inquiry->world;
    const Government *ours = government_at(world, market_holder(world, inquiry->station));
    const Government *theirs = government_at(world, market_holder(world, supplier));
    if (!ours || !theirs || government_terms(world, ours->number, theirs->number) < TERMS_EMBARGO) {
        return false;
    }
    const Relation *relation = &ours->relations.items[theirs->number];
    inquiry->cause = relation->event;
    snprintf(inquiry->reason, TEXT_SIZE, "%s cuts it off from %s",
             relation->terms == TERMS_WAR ? "the war" : "an embargo",
             station_at(world, supplier)->name);
    return true;
}

static bool blame_supplier(Inquiry *inquiry, int64_t supplier) {
    int64_t system = station_at(inquiry->world, supplier)->system;
    return blame_upstream(inquiry, supplier) ||
           blame_siege_of(inquiry, system, "its supplier in ") || blame_quarrel(inquiry, supplier);
}

static void blame_state_of_things(Inquiry *inquiry) {
    World *world = inquiry->world;
    if (!inquiry->suppliers.count) {
        snprintf(inquiry->reason, TEXT_SIZE, "no station nearby makes any");
        return;
    }
    const Station *nearest = station_at(world, inquiry->suppliers.items[0].station);
    const Stall *stall = &market_at(world, nearest->number)->stalls.items[inquiry->good];
    const Lane *lane = lane_between(world, nearest->number, inquiry->station, inquiry->good);
    if (lane && lane_danger(world, lane) > FEARED_DANGER) {
        snprintf(inquiry->reason, TEXT_SIZE, "haulers fear the way from %s", nearest->name);
    } else if (stall_fill(stall) < 1) {
        snprintf(inquiry->reason, TEXT_SIZE, "%s cannot keep up with its orders", nearest->name);
    } else {
        snprintf(inquiry->reason, TEXT_SIZE, "too few haulers come from %s", nearest->name);
    }
}

static void find_cause(Inquiry *inquiry) {
    if (blame_siege_of(inquiry, inquiry->system, "") || blame_loss(inquiry)) {
        return;
    }
    inquiry->suppliers = suppliers_near(inquiry->world, inquiry->system, inquiry->good);
    for (size_t i = 0; i < inquiry->suppliers.count; i++) {
        if (blame_supplier(inquiry, inquiry->suppliers.items[i].station)) {
            return;
        }
    }
    blame_state_of_things(inquiry);
}

static int64_t announce_shortage(World *world, const Station *station, int64_t good) {
    Inquiry inquiry = {
        .world = world, .station = station->number, .system = station->system, .good = good};
    find_cause(&inquiry);
    Event about = {
        .kind = "shortage", .cause = inquiry.cause, .system = station->system, .weight = 1};
    return chronicle_add(world, about, "%s is short of %s: %s.", station->name,
                         good_noun(world, good), inquiry.reason);
}

static void announce_end(World *world, const Station *station, int64_t good, int64_t shortage) {
    Event about = {.kind = "resupply", .cause = shortage, .system = station->system, .weight = 1};
    chronicle_add(world, about, "%s has enough %s again, now that deliveries have come through.",
                  station->name, good_noun(world, good));
}

void shortages_review(World *world, int64_t station, Market *market) {
    for (size_t good = 0; good < market->stalls.count; good++) {
        Stall *stall = &market->stalls.items[good];
        if (stall->made >= 0) {
            continue;
        }
        double fill = stall_fill(stall);
        if (!stall->shortage && fill < SHORT_BELOW) {
            stall->shortage = announce_shortage(world, station_at(world, station), (int64_t)good);
        } else if (stall->shortage && fill > SUPPLIED_ABOVE) {
            announce_end(world, station_at(world, station), (int64_t)good, stall->shortage);
            stall->shortage = 0;
        }
    }
}
