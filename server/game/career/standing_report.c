/* What a player is told of the governments and of its standing with them, and the paying of fines.
 */
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/career/standing.h"
#include "server/game/universe/ledger.h"

typedef enum {
    RANK_HUNTED,
    RANK_BARRED,
    RANK_SUSPECT,
    RANK_NEUTRAL,
    RANK_TRUSTED,
    RANK_HONOURED
} Rank;

static const char *const rank_names[] = {"Hunted",  "Barred",   "Suspect", "Neutral",
                                         "Trusted", "Honoured", NULL};

static const char *const rank_meanings[] = {
    "Its warships shoot at you, and its stations will not let you dock.",
    "Its stations will not let you dock. Its warships hold their fire, for now.",
    "You may dock at its stations, but their prices are a little worse for you.",
    "You may dock at its stations, and trade at the usual prices.",
    "Its stations give you better prices.",
    "Its stations give you their best prices.",
};

typedef struct {
    int64_t number;
    char name[NAME_SIZE];
    char character[WORD_SIZE];
    char description[TEXT_SIZE];
    Vec3 color;
    char capital[WORD_SIZE];
    int64_t systems, ships;
    double tax;
    char wars[TEXT_SIZE], allies[TEXT_SIZE], embargoes[TEXT_SIZE];
    bool is_here;
    int64_t points;
    Rank rank;
    char meaning[TEXT_SIZE];
    char last_change[2 * NAME_SIZE];
    int64_t fine;
    int64_t minutes_to_heal;
} Dossier;

typedef struct {
    LIST(Dossier, MAX_GOVERNMENTS) governments;
} Standings;

static const Field dossier_fields[] = {
    FIELD(Dossier, number, FIELD_INTEGER),
    FIELD(Dossier, name, FIELD_TEXT),
    FIELD(Dossier, character, FIELD_TEXT),
    FIELD(Dossier, description, FIELD_TEXT),
    FIELD(Dossier, color, FIELD_VECTOR),
    FIELD(Dossier, capital, FIELD_TEXT),
    FIELD(Dossier, systems, FIELD_INTEGER),
    FIELD(Dossier, ships, FIELD_INTEGER),
    FIELD(Dossier, tax, FIELD_NUMBER),
    FIELD(Dossier, wars, FIELD_TEXT),
    FIELD(Dossier, allies, FIELD_TEXT),
    FIELD(Dossier, embargoes, FIELD_TEXT),
    FIELD(Dossier, is_here, FIELD_FLAG),
    FIELD(Dossier, points, FIELD_INTEGER),
    FIELD(Dossier, rank, FIELD_CHOICE, .choices = rank_names),
    FIELD(Dossier, meaning, FIELD_TEXT),
    FIELD(Dossier, last_change, FIELD_TEXT),
    FIELD(Dossier, fine, FIELD_INTEGER),
    FIELD(Dossier, minutes_to_heal, FIELD_INTEGER),
};

static const Field standings_fields[] = {
    LIST_FIELD(Standings, governments, dossier_fields, .internal = true, .seen_by = SEEN_BY_OWNER),
};

static const State standings_state = {
    .name = "standings", .record = RECORD(Standings, standings_fields), .most = MAX_REPORTS};

static Rank rank_of(double points) {
    if (points <= STANDING_SUSPECT) {
        return points <= STANDING_HUNTED   ? RANK_HUNTED
               : points <= STANDING_BARRED ? RANK_BARRED
                                           : RANK_SUSPECT;
    }
    return points >= STANDING_HONOURED  ? RANK_HONOURED
           : points >= STANDING_TRUSTED ? RANK_TRUSTED
                                        : RANK_NEUTRAL;
}

static void list_others(World *world, int64_t government, Terms terms, char *text) {
    for (int64_t other = 0; other < government_count(world); other++) {
        size_t length = strlen(text);
        if (government_terms(world, government, other) == terms) {
            snprintf(text + length, TEXT_SIZE - length, "%s%s", length ? ", " : "",
                     government_at(world, other)->name);
        }
    }
}

static void describe_government(World *world, int64_t number, Dossier *dossier) {
    const Government *government = government_at(world, number);
    dossier->number = number;
    text_copy_printable(dossier->name, sizeof dossier->name, government->name);
    text_copy_printable(dossier->character, sizeof dossier->character, government->character);
    text_copy_printable(dossier->description, sizeof dossier->description, government->description);
    text_copy_printable(dossier->capital, sizeof dossier->capital,
                        system_at(world, government->capital)->name);
    dossier->color = government->color;
    dossier->tax = government->tax;
    dossier->systems = realm_at(world, number)->systems;
    dossier->ships = realm_at(world, number)->ships;
    list_others(world, number, TERMS_WAR, dossier->wars);
    list_others(world, number, TERMS_ALLIANCE, dossier->allies);
    list_others(world, number, TERMS_EMBARGO, dossier->embargoes);
}

static void describe_standing(World *world, Entity career, int64_t number, Dossier *dossier) {
    const System *here = system_at(world, career_at(world, career)->system);
    const Universe *universe = engine->read(world, engine->game(world), &universe_state);
    double points = standing_with(world, career, number);
    dossier->is_here = here && here->government == number;
    dossier->points = llround(points);
    dossier->rank = rank_of(points);
    text_copy_printable(dossier->meaning, sizeof dossier->meaning, rank_meanings[dossier->rank]);
    dossier->fine = standing_fine(world, career, number);
    /* In steps of five, so that the report is not sent anew all the time. */
    double minutes = standing_days_until(world, career, number, 0) * universe->day_seconds / 60;
    dossier->minutes_to_heal = 5 * (int64_t)ceil(minutes / 5);

    const Standing *standing = engine->read(world, career, &standing_state);
    const Regard *regard = standing && (size_t)number < standing->regards.count
                               ? &standing->regards.items[number]
                               : NULL;
    if (regard && regard->reason[0]) {
        snprintf(dossier->last_change, sizeof dossier->last_change, "Day %.0f: %s (%+.*f)",
                 floor(regard->day), regard->reason, fabs(regard->change) < 1, regard->change);
    }
}

static void announce_ranks(World *world, Entity career, const Standings *old,
                           const Standings *fresh) {
    for (size_t i = 0; old && i < old->governments.count; i++) {
        const Dossier *dossier = &fresh->governments.items[i];
        if (dossier->rank != old->governments.items[i].rank) {
            career_tell(world, career, "Your standing with the %s is now %s. %s", dossier->name,
                        rank_names[dossier->rank], dossier->meaning);
        }
    }
}

static void report(World *world, Entity career, bool announces) {
    Standings standings;
    memset(&standings, 0, sizeof standings);
    standings.governments.count = (size_t)government_count(world);
    for (int64_t i = 0; i < government_count(world); i++) {
        describe_government(world, i, &standings.governments.items[i]);
        describe_standing(world, career, i, &standings.governments.items[i]);
    }
    Entity player = career_at(world, career)->player;
    if (announces) {
        announce_ranks(world, career, engine->read(world, player, &standings_state), &standings);
    }
    career_report(world, player, &standings_state, &standings);
}

void standings_update(World *world) {
    StateArray all = engine->all(world, &career_state);
    const Career *careers = all.items;
    for (size_t i = 0; i < all.count; i++) {
        bool is_due = (engine->tick(world) + (int64_t)i) % TICKS_PER_SECOND == 0;
        if (!entity_is_nobody(careers[i].player) &&
            (is_due || !engine->read(world, careers[i].player, &standings_state))) {
            report(world, all.entities[i], true);
        }
    }
}

/* It needs no dock, since one who is barred can find none. */
static const char *refuse_fine(const ActionCall *call) {
    const char *refusal = deal_refusal(call, false);
    int64_t government = NONE;
    if (refusal) {
        return refusal;
    }
    if (!deal_number(call->invocation->amount, 0, government_count(call->world) - 1, &government)) {
        return "There is no such government.";
    }
    Entity career = career_of(call->world, call->user);
    int64_t fine = standing_fine(call->world, career, government);
    if (fine == 0) {
        return "You owe that government nothing.";
    }
    return fine > money_of(call->world, career)
               ? "You cannot afford the fine. It shrinks as time passes."
               : NULL;
}

static ActionResult run_pay_fine(const ActionCall *call) {
    World *world = call->world;
    Entity career = career_of(world, call->user);
    int64_t government = (int64_t)call->invocation->amount;
    int64_t fine = standing_fine(world, career, government);
    money_pay(world, career, government_entity(world, government), fine);
    standing_pardon(world, career, government);
    deal_done(call, "Paid a fine of %s. The %s has cleared your name.", credits_text(fine).text,
              government_at(world, government)->name);
    report(world, career, false);
    return ACTION_DONE;
}

void standings_declare(World *world) {
    static const Action pay_fine = {"pay_fine", PHASE_AT_ONCE, .needs = {"player"},
                                    .refuse = refuse_fine, .run = run_pay_fine};
    engine->declare_state(world, &standings_state);
    engine->declare_action(world, &pay_fine);
}
