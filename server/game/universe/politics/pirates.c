/* Pirates gather where rich trade goes unguarded. */
#include "common/text.h"
#include "server/game/universe/politics/private.h"

static const Field piracy_fields[] = {
    FIELD(Piracy, raids, FIELD_INTEGER, .internal = true),
    FIELD(Piracy, last_raid, FIELD_INTEGER, .internal = true),
    FIELD(Piracy, origin, FIELD_INTEGER, .internal = true),
    FIELD(Piracy, fed_until, FIELD_NUMBER, .internal = true),
};

const State piracy_state = {
    .name = "piracy", .record = RECORD(Piracy, piracy_fields), .most = MAX_FLEETS};

#define GATHERING_DAYS 12.0 /* that it would take to fill an empty universe with bands */
#define FIRST_STORES 15.0   /* days */
#define CAUGHT_CHANCE 0.15  /* in a day spent in a guarded system */
#define ROAMING_CHANCE 0.08 /* in a day with nothing to fear */
#define LOOT_SPENT_A_DAY 0.05
#define RICH_DAYS 25.0 /* of stores in hand, which draw recruits */

enum { LAIRS_WEIGHED = 14, LARGEST_BAND = 4 };

static bool name_is_taken(World *world, const char *name) {
    StateArray all = engine->all(world, &piracy_state);
    for (size_t i = 0; i < all.count && i < 64; i++) {
        if (text_equal(fleet_of(world, all.entities[i])->name, name)) {
            return true;
        }
    }
    return false;
}

static Phrase choose_name(World *world, Entity band) {
    Phrase name;
    do {
        const char *epithet =
            ONE_OF(world, band, "Ashen", "Red", "Hollow", "Grinning", "Cold", "Rust", "Midnight",
                   "Salt", "Broken", "Pale", "Iron", "Hungry", "Gilded", "Silent", "Crooked",
                   "Ember", "Tattered", "Lucky", "Black", "Drowned");
        name = phrase("%s %s", epithet,
                      ONE_OF(world, band, "Jackals", "Knives", "Magpies", "Widows", "Hounds",
                             "Lanterns", "Shrikes", "Saints", "Hooks", "Wasps", "Orphans", "Crows",
                             "Eels", "Tinkers", "Vipers", "Moths", "Barons", "Gulls"));
    } while (name_is_taken(world, name.text));
    return name;
}

Entity pirates_form(World *world, int64_t system, int64_t ships) {
    Entity band = fleet_create(world, NONE, system, ships);
    Fleet *fleet = engine->write(world, band, &fleet_state);
    if (fleet) {
        text_copy_printable(fleet->name, sizeof fleet->name, choose_name(world, band).text);
        Piracy *piracy = engine->add(world, band, &piracy_state);
        piracy->fed_until = universe_day(world) + FIRST_STORES;
    }
    return band;
}

/* The richest pickings nearby that no guard watches and no other band has; NONE if there are none.
 */
static int64_t choose_lair(World *world, Entity chooser, int64_t from, int64_t own_ships) {
    size_t count = 0;
    const NearSystem *near = route_neighbours(world, from, &count);
    int64_t best = NONE;
    double most = 0;
    for (size_t i = 0; i < count && i < LAIRS_WEIGHED; i++) {
        const Security *security = security_at(world, near[i].system);
        bool is_free = security->guard == 0 && security->besieger == NONE &&
                       security->pirates <= (i == 0 ? own_ships : 0);
        double pickings = security->trade * random_between(random_of(world, chooser), 0.6, 1);
        if (is_free && pickings > most) {
            most = pickings;
            best = near[i].system;
        }
    }
    return best;
}

void pirates_gather(World *world, int64_t system) {
    double bands = (double)engine->all(world, &piracy_state).count / (double)system_count(world);
    double room = politics_of(world)->bands_a_system - bands;
    Entity place = system_entity(world, system);
    if (room <= 0 || !chance(world, place, room / GATHERING_DAYS)) {
        return;
    }
    int64_t lair = choose_lair(world, place, system, 0);
    Entity band = lair == NONE ? NOBODY : pirates_form(world, lair, 2 + chance(world, place, 0.4));
    Piracy *piracy = engine->write(world, band, &piracy_state);
    if (piracy) {
        piracy->origin = chronicle_add(
            world, (Event){.kind = "pirates", .system = lair, .weight = 1},
            "Rich cargoes cross %s every day, and the %s has no ship there. %s the %s.",
            system_name(world, lair), government_name(world, system_at(world, lair)->government),
            ONE_OF(world, band, "Word has reached", "It has not escaped",
                   "Now haulers speak in low voices of"),
            fleet_of(world, band)->name);
    }
}

static void starve(World *world, Entity band, const Piracy *piracy) {
    const Fleet *fleet = fleet_of(world, band);
    int64_t system = journey_of(world, band)->system;
    if (fleet->ships == 1) {
        Event about = {.kind = "pirates", .cause = piracy->origin, .system = system, .weight = 1};
        chronicle_add(world, about,
                      "With nothing to rob at %s, the last of the %s have sold their guns and "
                      "looked for honest work.",
                      system_name(world, system), fleet->name);
    }
    fleet_resize(world, band, -1);
}

static void grow_or_starve(World *world, Entity band) {
    const Piracy *piracy = engine->read(world, band, &piracy_state);
    double stores = piracy->fed_until - universe_day(world);
    if (stores < 0 && chance(world, band, 0.15)) {
        starve(world, band, piracy);
    } else if (stores > RICH_DAYS && fleet_of(world, band)->ships < LARGEST_BAND &&
               chance(world, band, 0.2)) {
        ((Piracy *)engine->write(world, band, &piracy_state))->fed_until -= RICH_DAYS / 2;
        fleet_resize(world, band, 1);
    }
}

void pirates_run_band(World *world, Entity band) {
    const Fleet *fleet = fleet_of(world, band);
    int64_t system = journey_of(world, band)->system;
    if (!fleet_is_idle(world, band) || battle_is_live(world, system)) {
        return;
    }
    spend_in_system(world, band, system,
                    (int64_t)(LOOT_SPENT_A_DAY * (double)money_of(world, band)));
    bool is_guarded = security_at(world, system)->guard > 0;
    if (is_guarded && fleet->post != NONE && chance(world, band, CAUGHT_CHANCE)) {
        battle_hunt(world, band);
    } else {
        grow_or_starve(world, band);
    }
    if (fleet->ships > 0 && (is_guarded || chance(world, band, ROAMING_CHANCE))) {
        int64_t lair = choose_lair(world, band, system, fleet->ships);
        fleet_send(world, band, lair == NONE ? system : lair);
    }
}
