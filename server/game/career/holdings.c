/* The reports of a career's ships. A player has them, and the showroom's, while it keeps asking
 * with `view_ship`; the yard's stock it has whenever it is docked. */
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/universe/ledger.h"

enum { TICKS_BETWEEN_VIEWS = 10, PLAN_CORNERS = 8 };

#define SECONDS_IN_VIEW 5.0
#define SEEN(Struct, member, type) FIELD(Struct, member, type, .seen_by = SEEN_BY_OWNER)

typedef struct {
    double ship; /* an id */
    double until;
} Viewing;

static const Field viewing_fields[] = {FIELD(Viewing, ship, FIELD_NUMBER),
                                       FIELD(Viewing, until, FIELD_NUMBER)};

static const State viewing_state = {.name = "viewing", .record = RECORD(Viewing, viewing_fields)};

typedef struct {
    int64_t id;
    char name[NAME_SIZE];
    char model[NAME_SIZE];
    char stock[CONTENT_ID_SIZE]; /* the design's id, if the packs have it */
    int64_t station, system;     /* NONE for the one that is flown */
    char place[NAME_SIZE];
    double hull, built, kilometres;
    int64_t kills, parts_lost, hold;
    int64_t lost, lent, issued; /* parts */
    int64_t value, fetch_fee, excess;
} ShipRow;

typedef struct {
    LIST(ShipRow, MAX_VESSELS) ships;
    /* For the one that is flown: */
    int64_t repair_all, repair_damage, repair_ammunition;
    bool can_patch, can_claim_starter;
    char haven[NAME_SIZE];
    int64_t tow_fee;
    int64_t tow_seconds;
} Holdings;

/* A part seen from above. */
typedef struct {
    LIST(int64_t, 2 * PLAN_CORNERS) outline; /* x and z of each corner, in centimetres */
    int64_t wear;                            /* per cent; 100 if it is lost */
} PlanRow;

typedef struct {
    int64_t ship;
    LIST(PlanRow, MAX_PARTS) parts;
} Inspection;

static const Field ship_fields[] = {
    FIELD(ShipRow, id, FIELD_INTEGER),      FIELD(ShipRow, name, FIELD_TEXT),
    FIELD(ShipRow, model, FIELD_TEXT),      FIELD(ShipRow, stock, FIELD_TEXT),
    FIELD(ShipRow, station, FIELD_INTEGER), FIELD(ShipRow, system, FIELD_INTEGER),
    FIELD(ShipRow, place, FIELD_TEXT),      FIELD(ShipRow, hull, FIELD_NUMBER),
    FIELD(ShipRow, built, FIELD_NUMBER),    FIELD(ShipRow, kilometres, FIELD_NUMBER),
    FIELD(ShipRow, kills, FIELD_INTEGER),   FIELD(ShipRow, parts_lost, FIELD_INTEGER),
    FIELD(ShipRow, hold, FIELD_INTEGER),    FIELD(ShipRow, lost, FIELD_INTEGER),
    FIELD(ShipRow, lent, FIELD_INTEGER),    FIELD(ShipRow, issued, FIELD_INTEGER),
    FIELD(ShipRow, value, FIELD_INTEGER),   FIELD(ShipRow, fetch_fee, FIELD_INTEGER),
    FIELD(ShipRow, excess, FIELD_INTEGER),
};

static const Field holdings_fields[] = {
    LIST_FIELD(Holdings, ships, ship_fields, .seen_by = SEEN_BY_OWNER),
    SEEN(Holdings, repair_all, FIELD_INTEGER),
    SEEN(Holdings, repair_damage, FIELD_INTEGER),
    SEEN(Holdings, repair_ammunition, FIELD_INTEGER),
    SEEN(Holdings, can_patch, FIELD_FLAG),
    SEEN(Holdings, can_claim_starter, FIELD_FLAG),
    SEEN(Holdings, haven, FIELD_TEXT),
    SEEN(Holdings, tow_fee, FIELD_INTEGER),
    SEEN(Holdings, tow_seconds, FIELD_INTEGER),
};

static const Field a_length[] = {VALUE(int64_t, FIELD_INTEGER)};

static const Field plan_fields[] = {
    LIST_FIELD(PlanRow, outline, a_length, ),
    FIELD(PlanRow, wear, FIELD_INTEGER),
};

static const Field inspection_fields[] = {
    SEEN(Inspection, ship, FIELD_INTEGER),
    LIST_FIELD(Inspection, parts, plan_fields, .seen_by = SEEN_BY_OWNER),
};

static const State holdings_state = {
    .name = "holdings", .record = RECORD(Holdings, holdings_fields), .most = MAX_REPORTS};
static const State inspection_state = {
    .name = "inspection", .record = RECORD(Inspection, inspection_fields), .most = MAX_REPORTS};

int64_t holdings_worth(World *world, Entity career) {
    const Garage *garage = garage_of(world, career);
    const Spares *spares = spares_of(world, career);
    int64_t worth = money_of(world, career);
    for (size_t i = 0; i < garage->vessels.count; i++) {
        Vessel vessel;
        vessel_survey(world, career, garage->vessels.items[i], &vessel);
        worth += vessel_value(world, &vessel);
    }
    for (size_t i = 0; i < spares->stacks.count; i++) {
        worth += spares->stacks.items[i].count * spare_value(world, &spares->stacks.items[i]);
    }
    return worth;
}

static void describe_ship(World *world, Entity career, const Vessel *vessel, ShipRow *row) {
    const Station *station = station_at(world, vessel->station);
    bool is_stock = engine->is_stock(world, vessel->design);
    text_copy_printable(row->name, sizeof row->name, vessel->name);
    text_copy_printable(row->model, sizeof row->model, is_stock ? vessel->design->name : "");
    text_copy_printable(row->stock, sizeof row->stock, is_stock ? vessel->design->id : "");
    text_copy_printable(row->place, sizeof row->place, station ? station->name : "");
    row->station = vessel->station;
    row->system = station ? station->system : NONE;
    row->hull = 1 - vessel->harm;
    row->built = vessel->built;
    row->kilometres = floor(vessel->distance / 1000);
    row->kills = vessel->kills;
    row->parts_lost = vessel->parts_lost;
    row->hold = vessel_hold(vessel->design);
    row->lost = vessel_count_parts(vessel, TITLE_LOST);
    row->lent = vessel_count_parts(vessel, TITLE_LENT);
    row->issued = vessel_count_parts(vessel, TITLE_ISSUED);
    row->value = vessel_value(world, vessel);
    row->fetch_fee = station ? dealer_fetch_fee(world, career, vessel) : 0;
    row->excess = rescue_excess(world, vessel);
}

static void report_ships(World *world, Entity career, const Career *life) {
    const Garage *garage = garage_of(world, career);
    Holdings report;
    Vessel vessel;
    memset(&report, 0, sizeof report);
    report.ships.count = garage->vessels.count;
    for (size_t i = 0; i < garage->vessels.count; i++) {
        vessel_survey(world, career, garage->vessels.items[i], &vessel);
        report.ships.items[i].id = identity_of(world, garage->vessels.items[i])->serial;
        describe_ship(world, career, &vessel, &report.ships.items[i]);
    }
    vessel_survey(world, career, vessel_flown(world, career), &vessel);
    RepairBill bill = repair_bill(world, &vessel);
    report.repair_all = bill.total;
    report.repair_damage = bill.hull + bill.wear;
    report.repair_ammunition = bill.ammunition;
    report.can_patch = money_of(world, career) < bill.total && vessel_patch(&vessel);
    report.can_claim_starter = !rescue_starter_refusal(world, career);
    if (life->station == NONE) {
        int64_t haven = rescue_haven(world, career);
        text_copy_printable(report.haven, sizeof report.haven, station_at(world, haven)->name);
        report.tow_fee = rescue_tow_fee(world, career, haven);
        report.tow_seconds = (int64_t)ceil(rescue_tow_seconds(world, career));
    }
    career_report(world, life->player, &holdings_state, &report);
}

static Vec3 farthest_point(const PlacedPart *placed, Vec3 direction) {
    Vec3 best = placed->center;
    for (size_t i = 0; i < placed->part->hull_count; i++) {
        const Hull *hull = &placed->part->hulls[i];
        for (size_t k = 0; k < hull->point_count; k++) {
            Vec3 point = vec3_add(placed->at, mat3_apply(&placed->basis, hull->points[k]));
            best = vec3_dot(point, direction) > vec3_dot(best, direction) ? point : best;
        }
    }
    return best;
}

static void trace_part(const PlacedPart *placed, Fitting fitting, PlanRow *row) {
    /* Each is just off an axis, to find both ends of an edge that is nearly square to it. */
    static const Vec3 directions[PLAN_CORNERS] = {{5, 0, 1},   {1, 0, 5},   {-1, 0, 5}, {-5, 0, 1},
                                                  {-5, 0, -1}, {-1, 0, -5}, {1, 0, -5}, {5, 0, -1}};
    for (size_t i = 0; i < PLAN_CORNERS; i++) {
        Vec3 corner = farthest_point(placed, directions[i]);
        int64_t *next = &row->outline.items[row->outline.count];
        int64_t x = llround(100 * corner.x);
        int64_t z = llround(100 * corner.z);
        if (i == 0 || x != next[-2] || z != next[-1]) {
            next[0] = x;
            next[1] = z;
            row->outline.count += 2;
        }
    }
    row->wear = fitting.title == TITLE_LOST ? 100 : (int64_t)fmin(ceil(100 * fitting.wear), 99);
}

/* Clients are sent the designs of bodies only, and a stored ship has none. */
static void report_plan(World *world, Entity career, const Career *life, double id) {
    Entity chosen = garage_find(world, career, id);
    const Vessel *vessel = vessel_at(world, chosen);
    if (!vessel || vessel->station == NONE) {
        return;
    }
    Inspection report;
    memset(&report, 0, sizeof report);
    report.ship = identity_of(world, chosen)->serial;
    report.parts.count = vessel->fittings.count;
    for (size_t i = 0; i < vessel->fittings.count; i++) {
        trace_part(&vessel->design->parts[i], vessel->fittings.items[i], &report.parts.items[i]);
    }
    career_report(world, life->player, &inspection_state, &report);
}

static void report_view(World *world, Entity career, double ship) {
    const Career *life = career_at(world, career);
    report_ships(world, career, life);
    showroom_report(world, career);
    report_plan(world, career, life, ship);
}

void holdings_report(World *world, Entity career) {
    const Career *life = career_at(world, career);
    const Viewing *viewing = engine->read(world, life->player, &viewing_state);
    bool is_due = (engine->tick(world) + career.slot) % TICKS_BETWEEN_VIEWS == 0;
    if (is_due && viewing && now(world) < viewing->until) {
        report_view(world, career, viewing->ship);
    }
    if (is_due && life->station != NONE) {
        yard_stock_report(world, career);
    }
}

static const char *refuse_view(const ActionCall *call) {
    int64_t id = 0;
    if (entity_is_nobody(career_of(call->world, call->user))) {
        return "You have no career here.";
    }
    return deal_number(call->invocation->amount, 0, INT64_MAX / 2, &id) ? NULL
                                                                        : "You have no such ship.";
}

static ActionResult run_view(const ActionCall *call) {
    *(Viewing *)engine->add(call->world, call->user, &viewing_state) =
        (Viewing){call->invocation->amount, now(call->world) + SECONDS_IN_VIEW};
    return ACTION_DONE;
}

void holdings_declare(World *world) {
    static const State *const states[] = {&viewing_state, &holdings_state, &inspection_state};
    static const Action view = {"view_ship", PHASE_AT_ONCE, .needs = {"player"},
                                .refuse = refuse_view, .run = run_view};
    declare_states(world, states, COUNT_OF(states));
    engine->declare_action(world, &view);
    showroom_declare(world);
    yard_stock_declare(world);
}
