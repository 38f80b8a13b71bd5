/* How governments come to be allies, rivals and enemies. */
#include "server/game/universe/politics/private.h"

#define RECOVERY_DAYS 30.0 /* of peace, to get over utter weariness */
#define FIT_FOR_WAR 0.5    /* the most weariness with which one begins a war */
#define MENACE 1.25        /* a neighbour with this many times one's ships is feared */
#define ALLIANCE_DAYS 60.0 /* at least */
#define EMBARGO_DAYS 20.0  /* at least */

static int64_t count_terms(World *world, int64_t government, Terms terms) {
    const Government *self = government_at(world, government);
    int64_t count = 0;
    for (size_t i = 0; i < self->relations.count; i++) {
        count += self->relations.items[i].terms == terms;
    }
    return count;
}

bool government_is_at_war(World *world, int64_t government) {
    return count_terms(world, government, TERMS_WAR) > 0;
}

static Event news_of(World *world, int64_t government, const char *kind, int64_t cause) {
    Event about = {
        .cause = cause, .system = government_at(world, government)->capital, .weight = 2};
    snprintf(about.kind, sizeof about.kind, "%s", kind);
    return about;
}

static void embargo(World *world, int64_t government, const War *war, const char *why) {
    int64_t event =
        chronicle_add(world, news_of(world, government, "embargo", war->event),
                      "%s the %s, the %s has closed its ports to the %s.", why,
                      government_name(world, war->defender), government_name(world, government),
                      government_name(world, war->attacker));
    government_set_terms(world, government, war->attacker, TERMS_EMBARGO, event);
}

static bool join_war(World *world, int64_t ally, const War *war) {
    int64_t front = campaign_choose_front(world, ally, war->attacker, war->front);
    if (front == NONE || realm_at(world, ally)->weariness > FIT_FOR_WAR) {
        return false;
    }
    int64_t event = chronicle_add(
        world, (Event){.kind = "war", .cause = war->event, .system = front, .weight = 3},
        "True to its word to the %s, the %s has declared war on the %s, and is gathering ships "
        "against %s.",
        government_name(world, war->defender), government_name(world, ally),
        government_name(world, war->attacker), system_name(world, front));
    war_begin(world, (War){ally, war->attacker, NONE, front, event, .front = front});
    return true;
}

static void betray(World *world, int64_t ally, const War *war) {
    int64_t event = chronicle_add(
        world, news_of(world, ally, "betrayal", war->event),
        "The %s called on its ally for help against the %s. The %s sent its regrets, and the "
        "alliance is dead.",
        government_name(world, war->defender), government_name(world, war->attacker),
        government_name(world, ally));
    government_set_terms(world, ally, war->defender, TERMS_PEACE, event);
}

/* The victim's allies fight, embargo or break their word. The peaceable may embargo too. */
static void answer_war(World *world, int64_t other, const War *war) {
    Terms terms = government_terms(world, other, war->attacker);
    if (other == war->attacker || other == war->defender || terms == TERMS_WAR ||
        terms == TERMS_ALLIANCE) {
        return;
    }
    const Character *character = character_of(world, other);
    Entity entity = government_entity(world, other);
    Terms with_victim = government_terms(world, other, war->defender);
    if (with_victim != TERMS_ALLIANCE) {
        double outrage = 0.15 * character->loyalty * (1 - character->aggression);
        if (terms == TERMS_PEACE && with_victim == TERMS_PEACE && chance(world, entity, outrage)) {
            embargo(world, other, war, "In protest at the attack on");
        }
    } else if (!chance(world, entity, 0.3 + 0.7 * character->loyalty)) {
        betray(world, other, war);
    } else if (!join_war(world, other, war) && terms == TERMS_PEACE) {
        embargo(world, other, war, "Unable to fight for its ally");
    }
}

static bool declare_war(World *world, int64_t government) {
    Grievance grievance;
    if (!grievance_find(world, government, &grievance)) {
        return false;
    }
    int64_t holder = system_at(world, grievance.prize)->government;
    War war = {government, holder, grievance.good, grievance.prize,
               .front = campaign_choose_front(world, government, holder, grievance.prize)};
    if (war.front == NONE) {
        return false;
    }
    Event about = {.kind = "war", .cause = grievance.cause, .system = war.prize, .weight = 3};
    war.event = chronicle_add(
        world, about, "%s, the %s has declared war on the %s. %s %s, which has %s.",
        grievance.reason.text, government_name(world, government), government_name(world, holder),
        ONE_OF(world, government_entity(world, government), "It means to take",
               "Its admirals have their eye on", "It has found an old claim to"),
        system_name(world, war.prize), good_noun(world, war.good));
    war_begin(world, war);
    for (int64_t other = 0; other < government_count(world); other++) {
        answer_war(world, other, &war);
    }
    return true;
}

static void change_mood(World *world, int64_t government) {
    const Character *character = character_of(world, government);
    const Politics *politics = politics_of(world);
    double strain = government_strain(world, government);
    Realm *realm = realm_write(world, government);
    if (government_is_at_war(world, government)) {
        realm->weariness += (1 + strain) / (politics->war_days * (0.5 + character->endurance));
        return;
    }
    realm->weariness = fmax(0, fmin(1, realm->weariness) - 1 / RECOVERY_DAYS);
    double hunger = (0.1 + 1.8 * character->aggression) * fmax(0, 1 - strain);
    realm->ambition = fmin(1, realm->ambition + hunger / politics->peace_days);
}

static void consider_war(World *world, int64_t government) {
    Realm *realm = realm_write(world, government);
    bool is_ready = realm->ambition >= 1 && realm->weariness < FIT_FOR_WAR &&
                    realm->ships >= SQUADRON && government_strain(world, government) < 1 &&
                    !government_is_at_war(world, government);
    if (is_ready) {
        realm->ambition = declare_war(world, government) ? 0 : 0.9;
    }
}

static bool fears(World *world, int64_t government, int64_t other) {
    return government_terms(world, government, other) != TERMS_ALLIANCE &&
           (double)realm_at(world, other)->ships >
               MENACE * (double)realm_at(world, government)->ships;
}

/* The strongest government that both fear and both border, or NONE. */
static int64_t common_menace(World *world, int64_t a, int64_t b) {
    uint32_t shared = government_neighbours(world, a) & government_neighbours(world, b);
    int64_t menace = NONE;
    for (int64_t other = 0; other < government_count(world); other++) {
        if ((shared >> other & 1) && fears(world, a, other) && fears(world, b, other) &&
            (menace == NONE || realm_at(world, other)->ships > realm_at(world, menace)->ships)) {
            menace = other;
        }
    }
    return menace;
}

static void consider_alliance(World *world, int64_t a, int64_t b) {
    bool are_free =
        count_terms(world, a, TERMS_ALLIANCE) < 2 && count_terms(world, b, TERMS_ALLIANCE) < 2;
    int64_t menace = are_free ? common_menace(world, a, b) : NONE;
    if (menace == NONE) {
        return;
    }
    const Realm *strong = realm_at(world, menace);
    int64_t event =
        chronicle_add(world, news_of(world, a, "alliance", strong->last_gain),
                      "The %s and the %s have sworn to defend each other, for both have counted "
                      "the %s of the %s.",
                      government_name(world, a), government_name(world, b),
                      phrase_count(strong->ships, "warship").text, government_name(world, menace));
    government_set_terms(world, a, b, TERMS_ALLIANCE, event);
}

static void let_lapse(World *world, int64_t a, int64_t b) {
    const Relation *relation = &government_at(world, a)->relations.items[b];
    const char *why =
        relation->terms == TERMS_ALLIANCE
            ? "With no common enemy left to fear, the %s and the %s have let their alliance lapse."
            : "Its merchants have had their way: the %s is trading with the %s again.";
    int64_t event = chronicle_add(world, news_of(world, a, "treaty", relation->event), why,
                                  government_name(world, a), government_name(world, b));
    government_set_terms(world, a, b, TERMS_PEACE, event);
}

static void review_terms(World *world, int64_t government, int64_t other) {
    const Relation *relation = &government_at(world, government)->relations.items[other];
    double age = universe_day(world) - relation->since;
    double loyalty = character_of(world, government)->loyalty;
    Entity entity = government_entity(world, government);
    if (relation->terms == TERMS_PEACE) {
        bool has_cooled = !relation->event || age > EMBARGO_DAYS;
        if (has_cooled && chance(world, entity, 0.02 + 0.08 * loyalty)) {
            consider_alliance(world, government, other);
        }
    } else if (relation->terms == TERMS_ALLIANCE) {
        if (age > ALLIANCE_DAYS && chance(world, entity, 0.3 - 0.25 * loyalty) &&
            common_menace(world, government, other) == NONE) {
            let_lapse(world, government, other);
        }
    } else if (relation->terms == TERMS_EMBARGO && age > EMBARGO_DAYS) {
        let_lapse(world, government, other);
    }
}

void diplomacy_run(World *world, int64_t government) {
    change_mood(world, government);
    consider_war(world, government);
    Random *random = random_of(world, government_entity(world, government));
    int64_t other = random_below(random, (uint32_t)government_count(world));
    if (other != government) {
        review_terms(world, government, other);
    }
}
