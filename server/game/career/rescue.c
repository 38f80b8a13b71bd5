/* The ways out: insurance for a ship that is lost, a tug for one that is stuck, and a starter for a
 * pilot whose ship can earn nothing. Each costs something, and none needs money. */
#include "common/content/handling.h"
#include "server/game/career/property.h"
#include "server/game/missions/missions.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

#define WEAR_OF_A_SECOND_STARTER 0.5
#define CRIPPLED_THRUST 0.5 /* of a whole ship's, forwards */

#define LEAST_USEFUL_BRAKING 1.0 /* m/s² */

enum { LEAST_USEFUL_HOLD = 10 }; /* units */

/* A career's, while a tug is on its way. */
typedef struct {
    double due; /* seconds */
    Entity ship;
} Tow;

static const Field tow_fields[] = {FIELD(Tow, due, FIELD_NUMBER), FIELD(Tow, ship, FIELD_ENTITY)};

static const State tow_state = {.name = "tow", .record = RECORD(Tow, tow_fields)};

/* One that is besieged or hostile will do only if all are. */
static int64_t haven_cost(World *world, Entity career, NearSystem near, int64_t station) {
    return 2 * near.gates + (station != career_at(world, career)->home) +
           (security_at(world, near.system)->besieger != NONE ? 1 << 16 : 0) +
           (standing_allows_docking(world, career, station) ? 0 : 1 << 20);
}

int64_t rescue_haven(World *world, Entity career) {
    const Career *life = career_at(world, career);
    int64_t best = life->home;
    int64_t lowest = INT64_MAX;
    for (size_t rank = 0;; rank++) {
        NearSystem near = route_outward(world, life->system, rank);
        if (near.system == NONE || 2 * near.gates > lowest) {
            return best;
        }
        const System *system = system_at(world, near.system);
        for (size_t i = 0; i < system->stations.count; i++) {
            int64_t station = system->stations.items[i];
            int64_t cost = haven_cost(world, career, near, station);
            if (cost < lowest || (cost == lowest && station < best)) {
                best = station;
                lowest = cost;
            }
        }
    }
}

static void move_to(World *world, Entity career, int64_t station) {
    Career *life = engine->write(world, career, &career_state);
    life->system = station_at(world, station)->system;
    life->station = station;
    life->home = station;
}

/* It is worn and unarmed, and made of any issued parts that the pilot had kept, so that nobody
 * gains by asking for another. */
static void issue_starter(World *world, Entity career, Vessel *vessel) {
    spares_reclaim_issued(world, career);
    vessel_renew(world, vessel, tariff_of(world)->starter, TITLE_ISSUED);
    vessel->harm = WEAR_OF_A_SECOND_STARTER;
    for (size_t i = 0; i < vessel->fittings.count; i++) {
        Fitting *fitting = &vessel->fittings.items[i];
        *fitting = vessel->design->parts[i].part->gun_count
                       ? (Fitting){.title = TITLE_LOST}
                       : (Fitting){WEAR_OF_A_SECOND_STARTER, .title = TITLE_ISSUED};
    }
    vessel_patch(vessel);
}

int64_t rescue_excess(World *world, const Vessel *vessel) {
    return (int64_t)ceil(tariff_of(world)->excess * (double)vessel_price(vessel->design));
}

/* A wreck that is worth little is given back for whatever the pilot has. */
static bool is_uninsured(World *world, Entity career, const Vessel *vessel) {
    int64_t excess = rescue_excess(world, vessel);
    return money_of(world, career) < excess && vessel_value(world, vessel) > 3 * excess;
}

void rescue_warn(World *world, Entity career) {
    const Vessel *vessel = vessel_record(world, career);
    if (is_uninsured(world, career, vessel)) {
        career_tell(world, career,
                    "You could not pay the insurance excess of %s. If %s is wrecked, it is gone.",
                    credits_text(rescue_excess(world, vessel)).text, vessel->name);
    }
}

/* The insurer keeps the wreck, and pays half of what is left of its value after the excess. */
static void forfeit(World *world, Entity career, Vessel *wreck) {
    int64_t scrap = (vessel_value(world, wreck) - rescue_excess(world, wreck)) / 2;
    money_mint(world, career, scrap, "ships and parts");
    career_confirm(world, career,
                   "Lost %s for good, with its cargo: you could not pay the excess of %s. The "
                   "insurer paid %s for the wreck.",
                   wreck->name, credits_text(rescue_excess(world, wreck)).text,
                   credits_text(scrap).text);
    if (garage_of(world, career)->vessels.count == 1) {
        issue_starter(world, career, wreck);
        return;
    }
    Entity lost = vessel_flown(world, career);
    garage_remove(world, career, lost);
    engine->destroy(world, lost);
    vessel_record(world, career)->station = NONE;
}

void rescue_from_loss(World *world, Entity career) {
    const Career *life = career_at(world, career);
    double wakes_at = now(world) + tariff_of(world)->waking;
    Vessel *wreck = vessel_record(world, career);
    roster_report_death(world, life->player);
    body_remove(world, career);
    body_forget_cargo(world, career);
    Garage *garage = engine->write(world, career, &garage_state);
    garage->wakes_at = wakes_at;
    garage->haven = rescue_haven(world, career);
    ((Career *)engine->write(world, career, &career_state))->station = NONE;
    ((Pilot *)engine->write(world, life->player, &pilot_state))->respawn_at = wakes_at;
    journal_count(world, career, TALLY_LOSSES);

    vessel_patch(wreck);
    int64_t excess = rescue_excess(world, wreck);
    if (is_uninsured(world, career, wreck)) {
        forfeit(world, career, wreck);
        return;
    }
    excess = lesser(excess, money_of(world, career));
    money_burn(world, career, excess, "insurance");
    career_confirm(world, career,
                   "%s was wrecked, and its cargo lost. The insurer took %s, and brought it to %s "
                   "barely fit to fly.",
                   wreck->name, credits_text(excess).text, station_at(world, garage->haven)->name);
}

void rescue_wake(World *world, Entity career) {
    const Garage *garage = garage_of(world, career);
    if (now(world) < garage->wakes_at) {
        return;
    }
    if (garage->haven != NONE) {
        move_to(world, career, garage->haven);
        career_tell(world, career,
                    "You wake at %s. The Hangar has your ship, and the Journal the bill.",
                    station_at(world, garage->haven)->name);
        ((Garage *)engine->write(world, career, &garage_state))->haven = NONE;
    }
    body_launch(world, career);
}

int64_t rescue_tow_fee(World *world, Entity career, int64_t station) {
    int64_t gates =
        route_length(world, career_at(world, career)->system, station_at(world, station)->system);
    return lesser(tariff_of(world)->tow_fee * (1 + gates), money_of(world, career));
}

/* A call is for one body, so it lapses with a loss or a visit. */
double rescue_tow_seconds(World *world, Entity career) {
    const Tow *tow = engine->read(world, career, &tow_state);
    bool is_called = tow && entity_equal(tow->ship, career_at(world, career)->ship);
    return is_called ? fmax(TICK_SECONDS, tow->due - now(world)) : 0;
}

static double thrust_of(const Design *design) {
    double newtons = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        for (size_t k = 0; !placed->lost && k < placed->part->thruster_count; k++) {
            newtons += fmax(0, -mat3_apply(&placed->basis, placed->part->thrusters[k].force).z);
        }
    }
    return newtons;
}

static void suggest_a_tug(World *world, Entity career) {
    const Career *life = career_at(world, career);
    const Design *design = form_of(world, life->ship)->design;
    bool is_crippled = life->station == NONE && !design_is_intact(design) &&
                       thrust_of(design) < CRIPPLED_THRUST * thrust_of(design->whole);
    if (is_crippled != garage_of(world, career)->is_crippled) {
        ((Garage *)engine->write(world, career, &garage_state))->is_crippled = is_crippled;
        if (is_crippled) {
            career_tell(world, career,
                        "Your engines are crippled. The Hangar page can call a tug.");
        }
    }
}

void rescue_update(World *world, Entity career) {
    suggest_a_tug(world, career);
    const Tow *tow = engine->read(world, career, &tow_state);
    bool is_wanted =
        tow && rescue_tow_seconds(world, career) > 0 && career_at(world, career)->station == NONE;
    if (!tow || (is_wanted && now(world) < tow->due)) {
        return;
    }
    engine->remove(world, career, &tow_state);
    if (is_wanted) {
        int64_t haven = rescue_haven(world, career);
        int64_t fee = rescue_tow_fee(world, career, haven);
        money_burn(world, career, fee, "tows");
        body_note(world, career);
        body_remove(world, career);
        move_to(world, career, haven);
        body_launch(world, career);
        career_confirm(world, career, "Towed to %s for %s.", station_at(world, haven)->name,
                       credits_text(fee).text);
    }
}

static const char *refuse_tow(const ActionCall *call) {
    const char *refusal = deal_refusal(call, false);
    if (refusal) {
        return refusal;
    }
    bool is_docked = career_at(call->world, career_of(call->world, call->user))->station != NONE;
    return is_docked ? "You are at a station already." : NULL;
}

/* Asked again, it sends the tug away. It is paid when it has done its work. */
static ActionResult run_tow(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    bool was_called = rescue_tow_seconds(world, career) > 0;
    double seconds = tariff_of(world)->tow_seconds;
    *(Tow *)engine->add(world, career, &tow_state) =
        (Tow){now(world) + seconds, was_called ? NOBODY : career_at(world, career)->ship};
    if (was_called) {
        deal_done(call, "Sent the tug away.");
    } else {
        deal_done(call, "Called a tug, which will come in %.0f seconds.", seconds);
    }
    return ACTION_DONE;
}

/* Its hold takes the smallest loads, and the autopilot could bring it to a dock. */
static bool can_earn(const Design *design, const Design *starter) {
    Handling handling = handling_of(design);
    Vec3 agility = handling.agility;
    bool steers = (agility.x > 0) + (agility.y > 0) + (agility.z > 0) >= 2;
    return vessel_hold(design) >= lesser(LEAST_USEFUL_HOLD, vessel_hold(starter)) && steers &&
           handling_braking(&handling, design) >= LEAST_USEFUL_BRAKING &&
           2 * vessel_price(design) >= vessel_price(starter);
}

bool rescue_is_grounded(World *world, Entity career) {
    const Design *design = vessel_at(world, vessel_flown(world, career))->design;
    return !can_earn(design, tariff_of(world)->starter);
}

/* What a ship is worth helps only a pilot who can pay to mend it, and so can take it apart. */
const char *rescue_starter_refusal(World *world, Entity career) {
    if (!rescue_is_grounded(world, career)) {
        return "Your ship can earn its keep.";
    }
    if (garage_of(world, career)->vessels.count > 1) {
        return "You have another ship.";
    }
    Vessel vessel;
    vessel_survey(world, career, vessel_flown(world, career), &vessel);
    bool has_means = money_of(world, career) >= repair_bill(world, &vessel).total &&
                     holdings_worth(world, career) >= vessel_price(tariff_of(world)->starter);
    return has_means ? "You can afford to buy a ship." : NULL;
}

static const char *refuse_starter(const ActionCall *call) {
    const char *refusal = deal_refusal(call, true);
    refusal =
        refusal ? refusal : rescue_starter_refusal(call->world, career_of(call->world, call->user));
    if (refusal) {
        return refusal;
    }
    Entity ship = career_at(call->world, career_of(call->world, call->user))->ship;
    return freight_units(call->world, ship) ? "Empty the hold first." : NULL;
}

static ActionResult run_starter(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    body_note(world, career);
    body_remove(world, career);
    Vessel *vessel = vessel_record(world, career);
    int64_t value = vessel_value(world, vessel);
    money_mint(world, career, value, "ships and parts");
    deal_done(call, "Handed in %s for %s, and was issued a used %s.", vessel->name,
              credits_text(value).text, tariff_of(world)->starter->name);
    issue_starter(world, career, vessel);
    body_launch(world, career);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"call_tow", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_tow, .run = run_tow},
    {"claim_starter", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_starter,
     .run = run_starter},
};

void rescue_declare(World *world) {
    engine->declare_state(world, &tow_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
