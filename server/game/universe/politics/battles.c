/* Fights that no player sees. Ships fall one at a time, and the side with more guns is likelier to
 * land each blow, until one side has lost over half and breaks. */
#include "common/text.h"
#include "server/game/universe/politics/private.h"

/* What one ship counts for. */
#define AT_HOME 1.15
#define SCOUTED 1.5
#define PIRATE 0.3

enum { UNITS_A_WRECK = 8 }; /* for each ship that was lost */

typedef struct {
    int64_t ships, lost;
    double edge;
} Side;

static bool is_broken(const Side *side) {
    return 2 * side->lost > side->ships;
}

static void exchange_fire(Random *random, Side *a, Side *b) {
    while (!is_broken(a) && !is_broken(b)) {
        double guns_a = a->edge * (double)(a->ships - a->lost);
        double guns_b = b->edge * (double)(b->ships - b->lost);
        (random_between(random, 0, guns_a + guns_b) < guns_a ? b : a)->lost++;
    }
}

bool battle_is_live(World *world, int64_t system) {
    const Security *security = security_at(world, system);
    for (size_t i = 0; i < security->fleets.count; i++) {
        const Journey *journey = journey_of(world, security->fleets.items[i]);
        if (journey && journey->is_live) {
            return true;
        }
    }
    return false;
}

/* Its first fleet in the system, which the news speaks of. */
static const Fleet *flagship_of(World *world, int64_t system, int64_t government) {
    const Security *security = security_at(world, system);
    for (size_t i = 0; i < security->fleets.count; i++) {
        const Fleet *fleet = fleet_of(world, security->fleets.items[i]);
        if (fleet && fleet->government == government) {
            return fleet;
        }
    }
    return NULL;
}

static void take_losses(World *world, int64_t system, int64_t government, int64_t ships) {
    const Security before = *security_at(world, system);
    for (size_t i = 0; i < before.fleets.count && ships > 0; i++) {
        const Fleet *fleet = fleet_of(world, before.fleets.items[i]);
        if (fleet && fleet->government == government) {
            int64_t lost = ships < fleet->ships ? ships : fleet->ships;
            fleet_suffer(world, before.fleets.items[i], lost);
            ships -= lost;
        }
    }
}

static void leave_wreck(World *world, const Fleet *loser, int64_t system, int64_t ships,
                        int64_t event) {
    int64_t scrap = good_named(world, "scrap");
    Wreck wreck = {.system = system,
                   .good = scrap != NONE ? scrap : navy_good(world, STORE_HULLS),
                   .units = UNITS_A_WRECK * ships,
                   .event = event};
    text_copy_printable(wreck.name, sizeof wreck.name, phrase("%s flagship", loser->name).text);
    if (wreck.good != NONE) {
        wreck_leave(world, wreck);
    }
}

static Phrase toll_of(const Side *winner, const Side *loser) {
    Phrase destroyed = phrase_count(loser->lost, "ship");
    const char *verb = winner->ships < loser->ships ? "Though outnumbered, they" : "They";
    return winner->lost ? phrase("%s destroyed %s and lost %s", verb, destroyed.text,
                                 phrase_number(winner->lost).text)
                        : phrase("%s destroyed %s without loss", verb, destroyed.text);
}

int64_t battle_fight(World *world, War *war) {
    int64_t system = war->front;
    int64_t holder = war_enemy(war, war->assailant);
    Side attack = {security_ships(world, system, war->assailant), 0, war->is_scouted ? SCOUTED : 1};
    Side defence = {security_ships(world, system, holder), 0, AT_HOME};
    exchange_fire(random_of(world, system_entity(world, system)), &attack, &defence);

    bool has_held = is_broken(&attack);
    int64_t winner = has_held ? holder : war->assailant;
    bool is_siege = security_at(world, system)->besieger != NONE;
    const char *deed =
        has_held ? (is_siege ? "broke the siege of" : "threw back the attack on")
                 : (is_siege ? "beat off the fleet sent to relieve" : "scattered the guard of");
    const Fleet *loser = flagship_of(world, system, war_enemy(war, winner));
    Event about = {.kind = "battle", .cause = war->last_event, .system = system, .weight = 2};
    war->last_event = chronicle_add(
        world, about, "The %s of the %s %s %s. %s.", flagship_of(world, system, winner)->name,
        government_name(world, winner), deed, system_name(world, system),
        (has_held ? toll_of(&defence, &attack) : toll_of(&attack, &defence)).text);
    war->ships_lost += attack.lost + defence.lost;
    leave_wreck(world, loser, system, attack.lost + defence.lost, war->last_event);
    take_losses(world, system, war->assailant, attack.lost);
    take_losses(world, system, holder, defence.lost);
    return winner;
}

void battle_hunt(World *world, Entity band) {
    const Fleet *pirates = fleet_of(world, band);
    const Piracy *piracy = engine->read(world, band, &piracy_state);
    int64_t system = pirates->post;
    int64_t holder = system_at(world, system)->government;
    Side hunters = {security_ships(world, system, holder), 0, 1};
    Side hunted = {pirates->ships, 0, PIRATE};
    exchange_fire(random_of(world, band), &hunters, &hunted);

    Phrase end = is_broken(&hunters)           ? phrase("but were beaten off, and lost %s",
                                                        phrase_count(hunters.lost, "ship").text)
                 : hunted.lost == hunted.ships ? phrase("and none got away")
                                               : phrase("and destroyed %s before the rest fled",
                                                        phrase_count(hunted.lost, "ship").text);
    Event about = {.kind = "battle", .cause = piracy_latest(piracy), .system = system, .weight = 1};
    int64_t event = chronicle_add(world, about, "The %s %s the %s at %s, %s.",
                                  flagship_of(world, system, holder)->name,
                                  ONE_OF(world, band, "ran down", "surprised", "cornered"),
                                  pirates->name, system_name(world, system), end.text);
    leave_wreck(world, hunted.lost ? pirates : flagship_of(world, system, holder), system,
                hunters.lost + hunted.lost, event);
    take_losses(world, system, holder, hunters.lost);
    fleet_suffer(world, band, hunted.lost);
}
