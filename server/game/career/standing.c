/* What each government thinks of a career, and what follows from that. */
#include "server/game/career/standing.h"

#include "common/text.h"

#define MOST_POINTS 100.0
#define SPREAD_TO_ALLIES 0.5
#define SPREAD_TO_ENEMIES (-0.3)

/* The game entity's: the figures that tune standing. */
typedef struct {
    double healing; /* points a day */
    int64_t fine;   /* credits a point */
    double hauler_kill, warship_kill, pirate_kill;
    double credits_a_point; /* of trade */
} Reputation;

static const Field reputation_fields[] = {
    FIELD(Reputation, healing, FIELD_NUMBER, .initial = 3, .min = 0.01, .max = 100),
    FIELD(Reputation, fine, FIELD_INTEGER, .initial = 120, .min = 1, .max = 1e6),
    FIELD(Reputation, hauler_kill, FIELD_NUMBER, .initial = -25, .min = -100, .max = 100),
    FIELD(Reputation, warship_kill, FIELD_NUMBER, .initial = -12, .min = -100, .max = 100),
    FIELD(Reputation, pirate_kill, FIELD_NUMBER, .initial = 2, .min = -100, .max = 100),
    FIELD(Reputation, credits_a_point, FIELD_NUMBER, .initial = 20000, .min = 1, .max = 1e9),
};

static const State reputation_state = {.name = "reputation",
                                       .record = RECORD(Reputation, reputation_fields),
                                       .most = 1,
                                       .permanent = true};

static const Field regard_fields[] = {
    FIELD(Regard, points, FIELD_NUMBER),
    FIELD(Regard, day, FIELD_NUMBER),
    FIELD(Regard, change, FIELD_NUMBER),
    FIELD(Regard, reason, FIELD_TEXT),
};

static const Field standing_fields[] = {
    LIST_FIELD(Standing, regards, regard_fields, .internal = true),
};

const State standing_state = {
    .name = "standing", .record = RECORD(Standing, standing_fields), .most = MAX_CAREERS};

static const Reputation *reputation_of(World *world) {
    const Reputation *reputation = engine->read(world, engine->game(world), &reputation_state);
    return reputation ? reputation : engine->add(world, engine->game(world), &reputation_state);
}

static double points_now(World *world, Entity career, int64_t government) {
    const Standing *standing = engine->read(world, career, &standing_state);
    if (!standing || (size_t)government >= standing->regards.count) {
        return 0;
    }
    const Regard *regard = &standing->regards.items[government];
    if (regard->points >= 0) {
        return regard->points;
    }
    double healed = reputation_of(world)->healing * (universe_day(world) - regard->day);
    return fmin(0, regard->points + healed);
}

/* The government that minds a career least never turns it away, so it always has a port. */
static bool is_refuge(World *world, Entity career, int64_t government) {
    int64_t kindest = 0;
    for (int64_t i = 1; i < government_count(world); i++) {
        if (points_now(world, career, i) > points_now(world, career, kindest)) {
            kindest = i;
        }
    }
    return kindest == government;
}

double standing_with(World *world, Entity career, int64_t government) {
    double points = points_now(world, career, government);
    bool is_spared = points <= STANDING_BARRED && is_refuge(world, career, government);
    return is_spared ? STANDING_BARRED + 1 : points;
}

static void shift(World *world, Entity career, int64_t government, double change,
                  const char *reason) {
    double before = points_now(world, career, government);
    Standing *standing = engine->add(world, career, &standing_state);
    if (!standing) {
        return;
    }
    while (standing->regards.count <= (size_t)government) {
        standing->regards.items[standing->regards.count++] = (Regard){0};
    }
    Regard *regard = &standing->regards.items[government];
    regard->points = clamp(before + change, -MOST_POINTS, MOST_POINTS);
    regard->day = universe_day(world);
    regard->change = change;
    text_copy_printable(regard->reason, sizeof regard->reason, reason);
}

void standing_change(World *world, Entity career, int64_t government, double change,
                     const char *reason) {
    if (!government_at(world, government) || change == 0 || !isfinite(change)) {
        return;
    }
    shift(world, career, government, change, reason);
    for (int64_t other = 0; other < government_count(world); other++) {
        Terms terms = government_terms(world, government, other);
        if (terms == TERMS_ALLIANCE) {
            shift(world, career, other, change * SPREAD_TO_ALLIES,
                  change > 0 ? "You helped its ally" : "You harmed its ally");
        } else if (terms == TERMS_WAR) {
            shift(world, career, other, change * SPREAD_TO_ENEMIES,
                  change > 0 ? "You helped its enemy" : "You harmed its enemy");
        }
    }
}

static int64_t holder_of(World *world, int64_t station) {
    const Station *place = station_at(world, station);
    return place ? system_at(world, place->system)->government : NONE;
}

double standing_favour(World *world, Entity career, int64_t station) {
    return standing_with(world, career, holder_of(world, station)) / MOST_POINTS;
}

bool standing_allows_docking(World *world, Entity career, int64_t station) {
    return standing_with(world, career, holder_of(world, station)) > STANDING_BARRED;
}

bool standing_is_hostile(World *world, Entity career, int64_t government) {
    return government == NONE || standing_with(world, career, government) <= STANDING_HUNTED;
}

void standing_note_kill(World *world, Entity career, Entity subject) {
    const Reputation *reputation = reputation_of(world);
    const Fleet *fleet = engine->read(world, subject, &fleet_state);
    const Hauler *hauler = engine->read(world, subject, &hauler_state);
    const Journey *journey = journey_of(world, subject);
    if (hauler) {
        standing_change(world, career, hauler->government, reputation->hauler_kill,
                        "You destroyed its hauler");
    } else if (fleet && fleet->government != NONE) {
        standing_change(world, career, fleet->government, reputation->warship_kill,
                        "You destroyed its warship");
    } else if (fleet) {
        standing_change(world, career, system_at(world, journey->system)->government,
                        reputation->pirate_kill, "You destroyed a pirate");
    }
}

/* Trade alone makes a pilot trusted, and no more. It is too small a thing for others to mind. */
void standing_note_trade(World *world, Entity career, int64_t station, int64_t credits) {
    int64_t government = holder_of(world, station);
    double room = STANDING_TRUSTED - points_now(world, career, government);
    double change = fmin(room, (double)credits / reputation_of(world)->credits_a_point);
    if (government != NONE && change > 0) {
        shift(world, career, government, change, "You traded at its stations");
    }
}

double standing_days_until(World *world, Entity career, int64_t government, double points) {
    return fmax(0, points - points_now(world, career, government)) / reputation_of(world)->healing;
}

int64_t standing_fine(World *world, Entity career, int64_t government) {
    return (int64_t)fmax(0, round(-points_now(world, career, government))) *
           reputation_of(world)->fine;
}

void standing_pardon(World *world, Entity career, int64_t government) {
    shift(world, career, government, -points_now(world, career, government), "You paid its fine");
}

void standing_declare(World *world) {
    engine->declare_state(world, &reputation_state);
    engine->declare_state(world, &standing_state);
}
