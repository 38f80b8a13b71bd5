/* The lots in a ship's holds. They are its load, so they change how it flies. */
#include <string.h>

#include "server/game/career/career.h"
#include "server/game/places/places.h"

static const Field lot_fields[] = {
    FIELD(Lot, good, FIELD_INTEGER, .min = NONE, .max = MAX_GOODS),
    FIELD(Lot, units, FIELD_INTEGER),
    FIELD(Lot, paid, FIELD_INTEGER),
    FIELD(Lot, contract, FIELD_INTEGER),
};

static const Field freight_fields[] = {LIST_FIELD(Freight, lots, lot_fields, .internal = true)};

const State freight_state = {
    .name = "freight", .record = RECORD(Freight, freight_fields), .most = 4 * (size_t)MAX_CAREERS};

/* Allows for the rounding of a load that is shared among holds. */
static int64_t whole_units(double mass) {
    return (int64_t)floor(mass / UNIT_MASS + 1e-6);
}

static int64_t units_in(const Freight *freight) {
    int64_t units = 0;
    for (size_t i = 0; freight && i < freight->lots.count; i++) {
        units += freight->lots.items[i].units;
    }
    return units;
}

/* The count of lots if there is no such lot. */
static size_t lot_index(const Freight *freight, int64_t good, int64_t contract) {
    size_t i = 0;
    while (i < freight->lots.count &&
           (freight->lots.items[i].good != good || freight->lots.items[i].contract != contract)) {
        i++;
    }
    return i;
}

static void weigh(World *world, Entity ship) {
    const Cargo *cargo = engine->read(world, ship, &cargo_state);
    double change = cargo ? (double)freight_units(world, ship) * UNIT_MASS - cargo->mass : 0;
    if (fabs(change) > 1e-6) {
        engine->invoke(world, ship, "load_cargo", &(Invocation){.amount = change});
    }
}

/* What was paid for them goes with them. */
static void take_from(Freight *freight, size_t index, int64_t units) {
    Lot *lot = &freight->lots.items[index];
    lot->paid -= lot->paid * units / lot->units;
    lot->units -= units;
    if (!lot->units) {
        freight->lots.count--;
        memmove(lot, lot + 1, (freight->lots.count - index) * sizeof *lot);
        freight->lots.items[freight->lots.count] = (Lot){0};
    }
}

int64_t freight_units(World *world, Entity ship) {
    return units_in(engine->read(world, ship, &freight_state));
}

int64_t freight_capacity(World *world, Entity ship) {
    const Cargo *cargo = engine->read(world, ship, &cargo_state);
    return cargo ? whole_units(cargo->room) : 0;
}

int64_t freight_room(World *world, Entity ship) {
    int64_t room = freight_capacity(world, ship) - freight_units(world, ship);
    return room > 0 ? room : 0;
}

Lot freight_lot(World *world, Entity ship, int64_t good, int64_t contract) {
    const Freight *freight = engine->read(world, ship, &freight_state);
    size_t index = freight ? lot_index(freight, good, contract) : 0;
    bool is_aboard = freight && index < freight->lots.count;
    return is_aboard ? freight->lots.items[index] : (Lot){.good = good, .contract = contract};
}

int64_t freight_count(World *world, Entity ship, int64_t good, int64_t contract) {
    return freight_lot(world, ship, good, contract).units;
}

int64_t freight_room_for(World *world, Entity ship, int64_t good, int64_t contract) {
    const Freight *freight = engine->read(world, ship, &freight_state);
    bool has_no_place =
        freight && lot_index(freight, good, contract) == COUNT_OF(freight->lots.items);
    return has_no_place ? 0 : freight_room(world, ship);
}

int64_t freight_load(World *world, Entity ship, Lot lot) {
    int64_t room = freight_room_for(world, ship, lot.good, lot.contract);
    int64_t units = lot.units < room ? lot.units : room;
    Freight *freight = units > 0 ? engine->add(world, ship, &freight_state) : NULL;
    if (!freight) {
        return 0;
    }
    size_t index = lot_index(freight, lot.good, lot.contract);
    if (index == freight->lots.count) {
        freight->lots.items[freight->lots.count++] = (Lot){lot.good, .contract = lot.contract};
    }
    freight->lots.items[index].units += units;
    freight->lots.items[index].paid += lot.paid * units / lot.units;
    weigh(world, ship);
    return units;
}

int64_t freight_unload(World *world, Entity ship, int64_t good, int64_t contract, int64_t units) {
    int64_t aboard = freight_count(world, ship, good, contract);
    int64_t moved = units < aboard ? units : aboard;
    if (moved <= 0) {
        return 0;
    }
    Freight *freight = engine->write(world, ship, &freight_state);
    take_from(freight, lot_index(freight, good, contract), moved);
    weigh(world, ship);
    return moved;
}

void freight_stow(World *world, Entity ship, const Freight *freight) {
    for (size_t i = 0; freight && i < freight->lots.count; i++) {
        freight_load(world, ship, freight->lots.items[i]);
    }
}

/* Every lot is spread over all holds, so each loses the same share. */
static void spill(World *world, Entity ship, int64_t lost) {
    Freight *freight = engine->write(world, ship, &freight_state);
    int64_t left = units_in(freight);
    for (size_t i = freight->lots.count; i-- > 0;) {
        int64_t units = freight->lots.items[i].units;
        int64_t share = lost * units / left;
        left -= units;
        lost -= share;
        take_from(freight, i, share);
    }
    weigh(world, ship);
}

void freight_update(World *world) {
    StateArray all = engine->all(world, &freight_state);
    const Freight *freights = all.items;
    for (size_t i = 0; i < all.count; i++) {
        const Cargo *cargo = engine->read(world, all.entities[i], &cargo_state);
        int64_t lost = cargo ? units_in(&freights[i]) - whole_units(cargo->mass) : 0;
        if (lost > 0) {
            spill(world, all.entities[i], lost);
        }
    }
}

void freight_declare(World *world) {
    engine->declare_state(world, &freight_state);
}
