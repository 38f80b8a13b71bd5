/* Where a pilot got its goods, so that a station's own stock is never sold back to it as relief. */
#include <string.h>

#include "server/game/contracts/kinds.h"

typedef struct {
    int64_t station, good, units;
} Purchase;

/* A career's. */
typedef struct {
    LIST(Purchase, 48) purchases; /* oldest first; together they are the pilot's own goods */
} Provenance;

static const Field purchase_fields[] = {
    FIELD(Purchase, station, FIELD_INTEGER),
    FIELD(Purchase, good, FIELD_INTEGER),
    FIELD(Purchase, units, FIELD_INTEGER),
};

static const Field provenance_fields[] = {
    LIST_FIELD(Provenance, purchases, purchase_fields, .internal = true)};

static const State provenance_state = {
    .name = "provenance", .record = RECORD(Provenance, provenance_fields), .most = MAX_CAREERS};

void provenance_declare(World *world) {
    engine->declare_state(world, &provenance_state);
}

static void strike_out(Provenance *provenance, size_t index) {
    Purchase *purchase = &provenance->purchases.items[index];
    provenance->purchases.count--;
    memmove(purchase, purchase + 1, (provenance->purchases.count - index) * sizeof *purchase);
    provenance->purchases.items[provenance->purchases.count] = (Purchase){0};
}

static void gain(Provenance *provenance, Purchase gained) {
    for (size_t i = 0; i < provenance->purchases.count; i++) {
        Purchase *purchase = &provenance->purchases.items[i];
        if (purchase->station == gained.station && purchase->good == gained.good) {
            purchase->units += gained.units;
            return;
        }
    }
    /* Goods that are not on the list count as foreign to no station. */
    if (provenance->purchases.count < COUNT_OF(provenance->purchases.items)) {
        provenance->purchases.items[provenance->purchases.count++] = gained;
    }
}

/* What was got elsewhere goes first: otherwise selling it and buying it back would launder it. */
static void lose(Provenance *provenance, Purchase lost) {
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = provenance->purchases.count; i-- > 0;) {
            Purchase *purchase = &provenance->purchases.items[i];
            if (purchase->good != lost.good || (!pass && purchase->station == lost.station)) {
                continue;
            }
            int64_t units = lesser(purchase->units, lost.units);
            lost.units -= units;
            purchase->units -= units;
            if (!purchase->units) {
                strike_out(provenance, i);
            }
        }
    }
}

void provenance_watch(World *world, Entity career) {
    const Career *pilot = career_at(world, career);
    const Provenance *provenance = engine->read(world, career, &provenance_state);
    const Freight *freight = engine->read(world, pilot->ship, &freight_state);
    int64_t changes[MAX_GOODS] = {0};
    for (size_t i = 0; freight && i < freight->lots.count; i++) {
        const Lot *lot = &freight->lots.items[i];
        if (!lot->contract && lot->good != NONE) {
            changes[lot->good] += lot->units;
        }
    }
    for (size_t i = 0; provenance && i < provenance->purchases.count; i++) {
        changes[provenance->purchases.items[i].good] -= provenance->purchases.items[i].units;
    }
    for (int64_t good = 0; good < MAX_GOODS; good++) {
        if (changes[good] > 0) {
            gain(engine->add(world, career, &provenance_state),
                 (Purchase){pilot->station, good, changes[good]});
        } else if (changes[good] < 0) {
            lose(engine->write(world, career, &provenance_state),
                 (Purchase){pilot->station, good, -changes[good]});
        }
    }
}

int64_t provenance_foreign(World *world, Entity career, int64_t station, int64_t good) {
    const Provenance *provenance = engine->read(world, career, &provenance_state);
    int64_t units = 0;
    for (size_t i = 0; provenance && i < provenance->purchases.count; i++) {
        const Purchase *purchase = &provenance->purchases.items[i];
        units += purchase->good == good && purchase->station != station ? purchase->units : 0;
    }
    return lesser(units, freight_count(world, career_at(world, career)->ship, good, 0));
}
