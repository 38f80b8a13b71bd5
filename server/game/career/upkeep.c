/* What a vessel is worth, and what it costs to put right. A dealer takes the cost of repairs off
 * the price before taking a share, so repairing in order to sell always loses. */
#include "server/game/career/property.h"
#include "server/game/combat/combat.h"
#include "server/game/places/places.h"
#include "server/game/universe/ledger.h"

#define PATCHED_HULL 0.35 /* the share of a hull, or of a lent part, that costs nothing */

static double wear_cost(const Tariff *tariff, Fitting fitting, double price) {
    return price * tariff->mending * fitting.wear;
}

static double reload_cost(const Tariff *tariff, Fitting fitting, double price, int64_t capacity) {
    return capacity ? price * tariff->reloading * (double)fitting.spent / (double)capacity : 0;
}

/* Forgives the rounding of a share that has been through a body and back. */
static int64_t charge(double credits) {
    return (int64_t)ceil(credits - 1e-6);
}

int64_t vessel_price(const Design *design) {
    int64_t price = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        price += part_cost(design->parts[i].part);
    }
    return price;
}

int64_t vessel_hold(const Design *design) {
    return (int64_t)(cargo_room_of(design) / UNIT_MASS + 1e-6);
}

RepairBill repair_bill(World *world, const Vessel *vessel) {
    const Tariff *tariff = tariff_of(world);
    RepairBill bill = {0};
    for (size_t i = 0; i < vessel->fittings.count; i++) {
        Fitting fitting = vessel->fittings.items[i];
        const Part *part = vessel->design->parts[i].part;
        if (fitting.title >= TITLE_LENT) {
            bill.lost += part_cost(part);
        } else {
            bill.wear += charge(wear_cost(tariff, fitting, part->price));
            bill.ammunition +=
                charge(reload_cost(tariff, fitting, part->price, part->magazine.count));
        }
    }
    bill.hull = charge((double)vessel_price(vessel->design) * tariff->plating * vessel->harm);
    bill.total = bill.hull + bill.wear + bill.lost + bill.ammunition;
    return bill;
}

int64_t fitting_value(World *world, Fitting fitting, double price, int64_t capacity) {
    const Tariff *tariff = tariff_of(world);
    double sound =
        price - wear_cost(tariff, fitting, price) - reload_cost(tariff, fitting, price, capacity);
    return fitting.title == TITLE_OWNED ? (int64_t)(tariff->resale * sound) : 0;
}

int64_t vessel_value(World *world, const Vessel *vessel) {
    int64_t value = -(int64_t)(tariff_of(world)->resale * (double)repair_bill(world, vessel).hull);
    for (size_t i = 0; i < vessel->fittings.count; i++) {
        const Part *part = vessel->design->parts[i].part;
        value += fitting_value(world, vessel->fittings.items[i], part->price, part->magazine.count);
    }
    return value > 0 ? value : 0;
}

/* For each part, the next on the shortest way to the root. */
static void trace_to_root(const Design *design, size_t toward[MAX_PARTS]) {
    size_t queue[MAX_PARTS] = {design->root};
    for (size_t i = 0; i < design->part_count; i++) {
        toward[i] = i == design->root ? i : SIZE_MAX;
    }
    for (size_t next = 0, count = 1; next < count; next++) {
        for (const PartJoin *join = design->joins; join < design->joins + design->join_count;
             join++) {
            size_t other = join->a == queue[next] ? join->b : join->a;
            if ((join->a == queue[next] || join->b == queue[next]) && toward[other] == SIZE_MAX) {
                toward[other] = queue[next];
                queue[count++] = other;
            }
        }
    }
}

static bool has_hold(const Vessel *vessel) {
    for (size_t i = 0; i < vessel->fittings.count; i++) {
        if (vessel->design->parts[i].part->hold > 0 &&
            vessel->fittings.items[i].title != TITLE_LOST) {
            return true;
        }
    }
    return false;
}

static bool is_needed(const Vessel *vessel, size_t index) {
    const Part *part = vessel->design->parts[index].part;
    return vessel->fittings.items[index].title != TITLE_LOST || index == vessel->design->root ||
           part->thruster_count || (part->hold > 0 && !has_hold(vessel));
}

bool vessel_patch(Vessel *vessel) {
    const Design *design = vessel->design;
    size_t toward[MAX_PARTS];
    size_t groups[MAX_PARTS];
    bool lost[MAX_PARTS];
    trace_to_root(design, toward);
    for (size_t i = 0; i < design->part_count; i++) {
        lost[i] = vessel->fittings.items[i].title == TITLE_LOST;
    }
    design_groups(design, lost, groups);
    bool changed = vessel->harm > 1 - PATCHED_HULL + 1e-9;
    vessel->harm = fmin(vessel->harm, 1 - PATCHED_HULL);
    for (size_t i = 0; i < design->part_count; i++) {
        bool is_joined = !lost[i] && groups[i] == groups[design->root];
        size_t at = !is_joined && is_needed(vessel, i) ? i : SIZE_MAX;
        for (; at != SIZE_MAX; at = at == design->root ? SIZE_MAX : toward[at]) {
            if (vessel->fittings.items[at].title == TITLE_LOST) {
                vessel->fittings.items[at] =
                    (Fitting){1 - PATCHED_HULL, design->parts[at].part->magazine.count, TITLE_LENT};
                changed = true;
            }
        }
    }
    return changed;
}

static int64_t price_of(RepairBill bill, Repair repair) {
    const int64_t prices[] = {[REPAIR_ALL] = bill.total,
                              [REPAIR_DAMAGE] = bill.hull + bill.wear,
                              [REPAIR_AMMUNITION] = bill.ammunition,
                              [REPAIR_PATCH] = 0};
    return prices[repair];
}

static const char *refuse_repair(const ActionCall *call) {
    World *world = call->world;
    const char *refusal = deal_refusal(call, true);
    int64_t repair = 0;
    if (refusal || !deal_number(call->invocation->amount, 0, REPAIR_PATCH, &repair)) {
        return refusal ? refusal : "There is no such repair.";
    }
    Entity career = career_of(world, call->user);
    Vessel vessel;
    vessel_survey(world, career, vessel_flown(world, career), &vessel);
    RepairBill bill = repair_bill(world, &vessel);
    if (repair == REPAIR_PATCH) {
        if (!vessel_patch(&vessel)) {
            return "The ship can fly as it is.";
        }
        return money_of(world, career) < bill.total ? NULL : "You can pay for a proper repair.";
    }
    int64_t price = price_of(bill, (Repair)repair);
    if (!price) {
        return "There is nothing to repair.";
    }
    return money_of(world, career) >= price ? NULL : "You cannot pay for that repair.";
}

static void mend(Vessel *vessel, Repair repair) {
    vessel->harm = repair == REPAIR_AMMUNITION ? vessel->harm : 0;
    for (size_t i = 0; i < vessel->fittings.count; i++) {
        Fitting *fitting = &vessel->fittings.items[i];
        if (fitting->title < TITLE_LENT) {
            fitting->wear = repair == REPAIR_AMMUNITION ? fitting->wear : 0;
            fitting->spent = repair == REPAIR_DAMAGE ? fitting->spent : 0;
        } else if (repair == REPAIR_ALL) {
            *fitting = (Fitting){.title = TITLE_OWNED};
        }
    }
}

static ActionResult run_repair(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    Repair repair = (Repair)call->invocation->amount;
    Vessel *vessel = vessel_record(world, career);
    int64_t price = price_of(repair_bill(world, vessel), repair);
    if (repair == REPAIR_PATCH) {
        vessel_patch(vessel);
        deal_done(call, "The dock crew patched up %s for nothing.", vessel->name);
    } else {
        money_burn(world, career, price, "repairs");
        mend(vessel, repair);
        deal_done(call, "%s %s for %s.", repair == REPAIR_AMMUNITION ? "Rearmed" : "Repaired",
                  vessel->name, credits_text(price).text);
    }
    vessel_apply(world, career);
    shield_restore(world, career_at(world, career)->ship);
    return ACTION_DONE;
}

void upkeep_declare(World *world) {
    static const Action repair = {"repair_ship", PHASE_AT_ONCE, .needs = {"player"},
                                  .refuse = refuse_repair, .run = run_repair};
    engine->declare_action(world, &repair);
}
